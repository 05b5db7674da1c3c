"""How everybody stands: the strip that is always in sight, and the scene that ends a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.drawing.scene import Scene


@dataclass(frozen=True)
class ScoreLine:
    """One part of a score, or one fact about how a seat's game ended."""

    words: str
    figure: str
    rule: str


@dataclass(frozen=True)
class Standing:
    seat: int
    figure: str
    """The seat's cash or score as it is shown, such as `$1,200` or `7 XP`."""
    rank: int
    """Among those who did not win, a higher one stands higher."""
    lines: Sequence[ScoreLine] = ()
    is_out: bool = False


def wallet(seat: int) -> dict[str, str]:
    """Attributes for an element that shows a seat's cash or score. Payments fly to it, and its number counts."""
    return {"data-wallet": str(seat)}


def strip(scene: Scene[Any], standings: Sequence[Standing]) -> Node:
    seats = [
        h.li(
            class_={
                "deciding": standing.seat == scene.deciding,
                "out": standing.is_out,
                "own": standing.seat == scene.seat,
            },
            data_seat=standing.seat,
        )[
            h.span[scene.faces.get(standing.seat), scene.name(standing.seat)],
            h.b(wallet(standing.seat))["Out" if standing.is_out else standing.figure],
        ]
        for standing in standings
    ]
    return seats and h.ul(".cd-strip", aria_label="Players")[seats]


def final(
    scene: Scene[Any], standings: Sequence[Standing], winners: Sequence[int], conceder: int | None = None
) -> Node:
    def order(standing: Standing) -> tuple[bool, bool, int]:
        return standing.seat in winners, standing.seat != conceder, standing.rank

    rows = []
    for standing in sorted(standings, key=order, reverse=True):
        place = 1 + sum(order(other) > order(standing) for other in standings)
        has_won = standing.seat in winners
        lines = [h.tr[h.td[parts.cite(line.rule, scene.say(line.words))], h.td[line.figure]] for line in standing.lines]
        heading = h.p[
            h.span(".cd-place-number")[1 if has_won else place],
            scene.faces.get(standing.seat),
            h.strong[scene.name(standing.seat)],
            has_won and h.span(".cd-stamp")["Winner"],
            standing.seat == conceder and h.span(".cd-mark")["conceded"],
            h.b[standing.figure],
        ]
        row = h.li(data_seat=standing.seat, class_={"own": standing.seat == scene.you})
        rows.append(row[heading, lines and h.table(".cd-ledger")[h.tbody[lines]]])
    return (
        rows and h.section(".cd-standings", data_standings=True, aria_label="Final standings", tabindex=0)[h.ol[rows]]
    )
