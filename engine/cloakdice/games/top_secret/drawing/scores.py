"""Everybody's points, for the players' strip and the final standings."""

from cloakdice.drawing.parts import count
from cloakdice.drawing.scene import Scene
from cloakdice.drawing.standings import ScoreLine, Standing
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import match_total, pair_points, penalty, single_points
from cloakdice.games.top_secret.state import Player, View


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else str(points)


def standings(scene: Scene[View]) -> list[Standing]:
    return [_standing(scene.view, seat) for seat in range(len(scene.view.players))]


def _standing(view: View, seat: int) -> Standing:
    player = view.players[seat]
    total = match_total(player)
    lines = _lines(player)
    if view.options.match:
        lines.append(ScoreLine("Earlier games", signed(player.earlier), Rule.MATCH))
    return Standing(seat, signed(total), total, lines)


def _lines(player: Player) -> list[ScoreLine]:
    doubled = sum(map(pair_points, player.double))
    lines = [
        ScoreLine(f"{count(len(player.single), 'card')} at ×1", str(single_points(player.single)), Rule.SCORE),
        ScoreLine(f"{count(len(player.double), 'pair')} at ×2", str(doubled), Rule.PAIR),
    ]
    if player.missed_shouts:
        lost = signed(-penalty(player.missed_shouts))
        lines.append(ScoreLine(count(player.missed_shouts, "forgotten shout"), lost, Rule.SHOUT))
    return lines
