"""How each family stands, and what its final total is made of."""

from cloakdice.drawing.parts import count, money
from cloakdice.drawing.scene import Scene
from cloakdice.drawing.standings import ScoreLine, Standing
from cloakdice.games.mobopoly.rules.endings import score
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.view import View


def standings(scene: Scene[View]) -> list[Standing]:
    return [_standing(scene.view, seat) for seat in range(len(scene.view.players))]


def _standing(view: View, seat: int) -> Standing:
    player = view.players[seat]
    if player.out:
        return Standing(seat, "Out", -1, [ScoreLine("Has no Boss left", "", Rule.LAST_BOSS)], is_out=True)
    if view.result is None:
        return Standing(seat, money(player.cash), player.cash)
    if view.result.rule == Rule.LAST_BOSS:
        return Standing(seat, money(player.cash), player.cash, [ScoreLine("The last Boss", "", Rule.LAST_BOSS)])
    total = score(view, seat)
    lines = [
        ScoreLine("Cash", money(player.cash), Rule.TIMED),
        ScoreLine(count(len(view.thugs(seat)), "Thug"), money(total - player.cash), Rule.TIMED),
    ]
    return Standing(seat, money(total), total, lines)
