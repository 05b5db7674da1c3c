"""A few spaces drawn flat, for a diagram. They make a real position, so the rules can be asked about it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import htpy as h
from htpy import Node

from cloakdice.core.log import SILENT
from cloakdice.drawing import parts
from cloakdice.games.mobopoly.city import START, Kind
from cloakdice.games.mobopoly.components import Public
from cloakdice.games.mobopoly.drawing.counters import placed
from cloakdice.games.mobopoly.drawing.figures import figure
from cloakdice.games.mobopoly.drawing.geometry import Bounds, Point, points
from cloakdice.games.mobopoly.drawing.streets import LANDMARKS, trade_icon, words
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules import control, crews, movement, seating
from cloakdice.games.mobopoly.state import Piece

CELL = 36
LARGEST_SCALE = 1.25
YOU = 0
RIVAL = 1
TICK = "M-3.2 0l2.3 2.6 4.1-5.2"
CROSS = "M-2.7-2.7l5.4 5.4m0-5.4l-5.4 5.4"


class Sketch:
    """`rows` is a map as in a box, with B for a business and K for a park. It is repeated for each district shown.

    A space is named by one of its cells, as a column and a row. The Freeway is the row below the map.
    """

    def __init__(self, rules: Rules, rows: Sequence[str], districts: int = 1, freeway: bool = False) -> None:
        box = replace(
            rules.box,
            map="\n".join(rows),
            freeway=len(rows[0]),
            businesses=(replace(rules.box.businesses[0], letter="B"),),
            public=(Public("K", "Park"),),
        )
        self.city = box.city
        self.state = seating.empty_table(replace(rules.options, players=2, truce=False), box)
        self.state.cut = tuple(range(districts))
        self._space_at = {
            (space.district * self.city.columns + column, row): number
            for number, space in enumerate(self.city.spaces)
            for column, row in space.cells
            if space.district < districts and (freeway or space.kind is not Kind.FREEWAY)
        }
        self.spaces = sorted(set(self._space_at.values()))

    def space(self, column: int, row: int) -> int:
        return self._space_at[column, row]

    def put(self, seat: int, column: int, row: int, boss: bool = False) -> Piece:
        return control.add_piece(self.state, seat, self.space(column, row), boss)

    def carry(self, piece: Piece, column: int, row: int) -> Piece:
        control.carry_piece(self.state, piece, self.space(column, row), SILENT)
        return self.state.pieces[-1]

    def reach(self, piece: Piece, moves: int) -> Mapping[int, int]:
        """The moves that it takes to each space in the picture where the piece can stop."""
        self.state.now.moves = moves
        found = movement.destinations(self.state, piece)
        return {space: needed for space, needed in found.items() if space in self.spaces}

    def way(self, piece: Piece, column: int, row: int) -> tuple[int, ...]:
        self.state.now.moves = len(self.spaces)
        [path] = movement.ways(self.state, piece, [self.space(column, row)])
        return path

    def numbers(self, moves_to: Mapping[int, int]) -> Node:
        """Lights these spaces as the table does."""
        return [self._number(space, moves) for space, moves in moves_to.items()]

    def route(self, path: Sequence[int]) -> Node:
        """A line along a path, with the count of moves at each space."""
        corners = [self._standing_place(path[0])]
        for space in path[1:]:
            x, y = self._standing_place(space)
            # A slanting line would look like a diagonal move.
            corners += [(corners[-1][0], y), (x, y)]
        line = h.polyline(".mb-way", points=points(corners))
        return [line, self.numbers({space: moves for moves, space in enumerate(path) if moves})]

    def attack(self, victim: Piece) -> Node:
        """Rings the victim. Each of your pieces gets a tick if it can join an attempt on him, and a cross if not."""
        places = self._places()
        able = {piece for crew in crews.crews(self.state, victim).values() for piece in crew}
        marks: list[Node] = [h.circle(".mb-aim", r=17, transform=placed(places[victim]))]
        for piece, (x, y) in places.items():
            if piece.seat == YOU:
                marks.append(_verdict((x + 10, y - 10), piece in able))
        return marks

    def picture(self, label: str, under: Node = None, over: Node = None) -> Node:
        """Marks go `under` the pieces or `over` them."""
        width = max(column + 1 for column, _ in self._space_at) * CELL + 2
        height = max(row + 1 for _, row in self._space_at) * CELL + 2
        streets_first = sorted(self.spaces, key=lambda space: space not in self.city.streets)
        pieces = [
            h.g(".mb-counter", data_seat=piece.seat, transform=placed(at))[figure(piece.seat, piece.boss)]
            for piece, at in self._places().items()
        ]
        frame = h.svg(
            ".mb-city.mb-sketch",
            viewBox=f"-1 -1 {width} {height}",
            width=round(width * LARGEST_SCALE),
            role="img",
            aria_label=label,
        )
        return frame[[self._ground(space) for space in streets_first], under, pieces, over]

    def _bounds(self, space: int) -> Bounds:
        cells = [cell for cell, number in self._space_at.items() if number == space]
        left, top = min(cells)
        right, bottom = max(cells)
        return Bounds(left * CELL, top * CELL, (right + 1) * CELL, (bottom + 1) * CELL)

    def _standing_place(self, space: int) -> Point:
        """At one end of a property, which leaves the other for its sign. In a Penthouse, the foot of the triangle."""
        left, _, right, bottom = self._bounds(space)
        ends = {Kind.PENTHOUSE: (left + right) / 2, Kind.PUBLIC: left + CELL / 2}
        return ends.get(self.city.spaces[space].kind, right - CELL / 2), bottom - CELL / 2

    def _places(self) -> dict[Piece, Point]:
        """Pieces that share a space stand in a row, in the order of their arrival."""
        places = {}
        for space in self.spaces:
            inside = [piece for piece in self.state.pieces if piece.at == space]
            x, y = self._standing_place(space)
            gap = CELL * 0.9
            if self.city.spaces[space].kind is Kind.PUBLIC:
                x += gap * (len(inside) - 1)
            if space in self.city.freeways:
                gap = CELL * 0.6
                x += gap * (len(inside) - 1) / 2
            for index, piece in enumerate(inside):
                places[piece] = (x - gap * index, y + 1)
        return places

    def _number(self, space: int, moves: int) -> Node:
        return h.g(".mb-lamp", transform=placed(self._standing_place(space)))[h.circle(r=10), h.text[moves]]

    def _ground(self, number: int) -> Node:
        space = self.city.spaces[number]
        left, top, right, bottom = self._bounds(number)
        corners = points([(left, top), (right, top), (right, bottom), (left, bottom)])
        if holder := self.state.holders.get(number):
            return h.g(".mb-held", data_seat=holder.seat)[h.polygon(points=corners), self._sign(number)]
        block = h.g(".mb-spaces")[h.polygon(class_=f"mb-{space.kind}", points=corners)]
        if space.kind is Kind.FREEWAY and not self.city.streets.isdisjoint(self.city.adjacent[number]):
            middle = left + CELL / 2
            ramp = points([(middle - 9, top - 6), (middle + 9, top - 6), (middle, top + 5)])
            return [block, h.polygon(".mb-junction", points=corners), h.polygon(".mb-ramp", points=ramp)]
        if space.kind is Kind.PENTHOUSE:
            tower = points([(left, bottom), ((left + right) / 2, top), (right, bottom)])
            return [block, h.polygon(".mb-tower", points=tower)]
        if space.letter == START:
            return [block, words(START, self._standing_place(number), "mb-start")]
        return [block, h.g(class_=f"mb-sign on-{space.kind}")[self._sign(number)]]

    def _sign(self, number: int) -> Node:
        space = self.city.spaces[number]
        icon = trade_icon(space.short_name, 0) if space.kind is Kind.BUSINESS else LANDMARKS.get(space.kind)
        left, top, right, _ = self._bounds(number)
        x = right - CELL / 2 if space.kind is Kind.PUBLIC else left + CELL / 2
        return icon and parts.glyph(icon, x, top + CELL / 2, 24)


def _verdict(at: Point, is_yes: bool) -> Node:
    style = "mb-verdict yes" if is_yes else "mb-verdict"
    return h.g(class_=style, transform=placed(at))[h.circle(r=7), h.path(d=TICK if is_yes else CROSS)]
