"""Everybody's cash during the game, and how each player's game ended."""

from cloakdice.drawing.parts import count, money
from cloakdice.drawing.scene import Scene
from cloakdice.drawing.standings import ScoreLine, Standing
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.state import View


def standings(scene: Scene[View]) -> list[Standing]:
    return [_standing(scene, seat) for seat in range(len(scene.view.players))]


def _standing(scene: Scene[View], seat: int) -> Standing:
    view = scene.view
    player = view.players[seat]
    if not player.alive:
        fate = ScoreLine("Eliminated in", view.box.track[player.square].name, Rule.ELIMINATION)
        if view.box.track[player.square].assassination:
            fate = ScoreLine("Eliminated on", "an assassination square", Rule.ELIMINATION)
        lines = [fate]
        if player.outlived:
            lines.append(ScoreLine("Outlived", count(player.outlived, "rival"), Rule.ELIMINATION))
        # This is below zero, and so below even a survivor with no cash.
        rank = player.outlived - len(view.players)
        return Standing(seat, "Out", rank, lines, is_out=True)
    ending = None if scene.over is None else scene.over.rule
    if ending == Rule.ROUND_CAP:
        return _by_net_worth(view, seat)
    lines = []
    if ending == Rule.WINNER:
        lines.append(ScoreLine("The last one left", f"outlived {len(view.players) - 1}", Rule.WINNER))
    elif ending == Rule.STALL:
        lines.append(ScoreLine("Alive, with nothing to sell", money(0), Rule.STALL))
    return Standing(seat, money(player.cash), player.cash, lines)


def _by_net_worth(view: View, seat: int) -> Standing:
    """This ending turns every hand face up."""
    cash = view.players[seat].cash
    lines = [ScoreLine("Cash", money(cash), Rule.ROUND_CAP)]
    worth = cash
    for good in view.hands[seat]:
        values = view.own_values(seat, good)
        lines.append(ScoreLine(f"{good.capitalize()}, {count(len(values), 'card')}", money(sum(values)), Rule.SELL))
        worth += sum(values)
    return Standing(seat, money(worth), worth, lines)
