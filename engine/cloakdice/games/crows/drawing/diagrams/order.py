"""Diagrams of what happens in which order."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.drawing import diagram, parts
from cloakdice.drawing.diagram import Step
from cloakdice.games.crows.components import Kind
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.drawing.diagrams import sketch
from cloakdice.games.crows.drawing.diagrams.sketch import ASSASSINS, CROWS
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import turn
from cloakdice.games.crows.state import boards_of, seat_of
from cloakdice.games.crows.streets import Faction

_FACTIONS = {ASSASSINS: Faction.ASSASSINS, CROWS: Faction.CROWS}
_WHO = {ASSASSINS: "Assassin", CROWS: "Crow"}


def _boards_in_order() -> list[tuple[int, ...]]:
    first, _ = boards_of(ASSASSINS)
    return list(turn.steps_in_order(first).values())


def _emblem(board: int) -> Node:
    faction = _FACTIONS[seat_of(board)]
    return h.span(class_=f"cr-emblem {faction.value}")[parts.icon(cards.FACTIONS[faction])]


def _who(boards: Sequence[int]) -> str:
    noun = _WHO[seat_of(boards[0])]
    if len(boards) > 1:
        return f"Both {noun}s"
    is_first = boards[0] == boards_of(seat_of(boards[0]))[0]
    return f"One {noun}" if is_first else f"The other {noun}"


def steps(rules: Rules) -> Node:
    panels = [Step([_emblem(board) for board in boards], _who(boards)) for boards in _boards_in_order()]
    return h.div(".cr-row-of-steps")[diagram.steps(*panels)]


def placement(rules: Rules) -> Node:
    """Characters are placed in the order in which they play."""
    state = sketch.lay_out(rules, ". . ~ . .", " A     C", ". . ~ . .")
    numbers = []
    boards = [board for step in _boards_in_order() for board in step]
    for turn_to_place, board in enumerate(boards, 1):
        seat = seat_of(board)
        north_west, *_, south_east = state.foot(seat)
        square = north_west if board == boards_of(seat)[0] else south_east
        sketch.add_character(state, seat, square)
        numbers.append(sketch.number(square, turn_to_place))
    order = ", ".join(_WHO[seat_of(board)] for board in boards)
    return sketch.picture(state, f"Characters are placed around their Towers in this order: {order}.", over=numbers)


def phases(rules: Rules) -> Node:
    factions = [parts.icon(icon) for icon in cards.FACTIONS.values()]
    return diagram.steps(
        Step(parts.icon(cards.SCROLL), "Event", "Keep it or give it away."),
        Step(factions, "Characters", "Each spends its action cubes."),
        Step(parts.icon(cards.ENEMIES[Kind.SEEKER]), "Enemies", "They arrive, move and attack."),
        Step(parts.icon(cards.BLADE), "End", "The Initiative changes sides."),
    )


def enemy_steps(rules: Rules) -> Node:
    panels = diagram.steps(
        Step(parts.icon(cards.BELL), "Arrive", "More come during the Alert."),
        Step(parts.icon(cards.ENEMIES[Kind.SEEKER]), "Move", "Each goes one square."),
        Step(parts.icon(cards.ENEMIES[Kind.CROSSBOWMAN]), "Attack", "Only the exposed are hit."),
    )
    return h.div(".cr-row-of-steps")[panels]
