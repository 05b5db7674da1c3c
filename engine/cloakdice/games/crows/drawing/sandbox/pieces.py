"""Finds a piece on the map by the name that the drawing gives it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from cloakdice.games.crows.rules import names
from cloakdice.games.crows.state import Enemy, Table
from cloakdice.games.crows.streets import Square


class Sort(Enum):
    CHARACTER = auto()
    ENEMY = auto()
    BODY = auto()
    RED_BASE = auto()
    CHEST = auto()
    OBJECTIVE = auto()
    AUTOMATON = auto()
    DOTTORE = auto()
    LEADER = auto()


class Piece(NamedTuple):
    name: str
    sort: Sort
    title: str
    square: Square
    number: int = 0
    """A Character's board, a Leader's seat, or the place of an Automaton or a Dottore in its list."""
    enemy: Enemy | None = None


def on_the_map(table: Table) -> Iterator[Piece]:
    for figure in table.figures:
        if figure.health:
            yield Piece(names.figure(figure.number), Sort.CHARACTER, figure.character, figure.square, figure.number)
    for square, squad in table.enemies.items():
        for enemy in squad:
            yield Piece(names.enemy(enemy), Sort.ENEMY, enemy.kind.capitalize(), square, enemy=enemy)
    for square in table.bodies:
        yield Piece(names.body(square), Sort.BODY, "Body", square)
    for square in table.red_bases:
        yield Piece(names.red_base(square), Sort.RED_BASE, "Red base", square)
    for square in table.chests:
        yield Piece(names.chest(square), Sort.CHEST, "Chest", square)
    for square in table.objectives:
        yield Piece(names.objective(square), Sort.OBJECTIVE, "Objective", square)
    for index, planted in enumerate(table.planted):
        yield Piece(names.automaton(planted.seat, planted.square), Sort.AUTOMATON, planted.card, planted.square, index)
    for index, dottore in enumerate(table.dottori):
        yield Piece(names.dottore(dottore.number), Sort.DOTTORE, "Dottore", dottore.square, index)
    for seat, side in enumerate(table.sides):
        if side.leader:
            yield Piece(names.leader(seat), Sort.LEADER, table.box.leader[side.faction].name, side.leader, seat)


def find(table: Table, name: str) -> Piece | None:
    return next((piece for piece in on_the_map(table) if piece.name == name), None)
