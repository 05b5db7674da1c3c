"""Diagrams of moving. Every number in them is the rules' own count of moves."""

from htpy import Node

from cloakdice.drawing import diagram
from cloakdice.drawing.diagram import Step
from cloakdice.drawing.parts import count
from cloakdice.games.mobopoly.drawing.sketch import RIVAL, YOU, Sketch
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.state import Piece

TWO_LANES = (".....", ".....", "#####")
"""The blank row keeps the street away from the Freeway, which would be a way round."""


def _reach(sketch: Sketch, piece: Piece, moves: int, label: str) -> Node:
    return sketch.picture(label, sketch.numbers(sketch.reach(piece, moves)))


def one_move(rules: Rules) -> Node:
    sketch = Sketch(rules, (".....", ".....", "....."))
    thug = sketch.put(YOU, 2, 1)
    return _reach(sketch, thug, 2, "A Thug, with the moves that it takes to reach each space round him")


def blocking(rules: Rules) -> Node:
    panels = []
    for blockers, title in ((1, "One piece"), (2, "Two side by side")):
        sketch = Sketch(rules, TWO_LANES)
        thug = sketch.put(YOU, 0, 0)
        for row in range(blockers):
            sketch.put(RIVAL, 2, row)
        gets_past = sketch.space(3, 0) in sketch.reach(thug, 6)
        verdict = "You can go round him." if gets_past else "The street is blocked."
        panels.append(Step(_reach(sketch, thug, 6, verdict), title, verdict))
    return diagram.cases(*panels)


def boss_passes(rules: Rules) -> Node:
    panels = []
    for is_boss in (False, True):
        sketch = Sketch(rules, TWO_LANES)
        piece = sketch.put(YOU, 0, 0, is_boss)
        sketch.put(YOU, 2, 0)
        sketch.put(YOU, 2, 1)
        gets_past = sketch.space(3, 0) in sketch.reach(piece, 5)
        verdict = "He walks through your Thugs." if gets_past else "Your own Thugs block him."
        panels.append(Step(_reach(sketch, piece, 5, verdict), f"Your {piece.rank}", verdict))
    return diagram.cases(*panels)


def _trip(sketch: Sketch, piece: Piece, column: int, row: int) -> Node:
    path = sketch.way(piece, column, row)
    return sketch.picture(f"A trip of {count(len(path) - 1, 'move')}", sketch.route(path))


def next_door(rules: Rules) -> Node:
    sketch = Sketch(rules, ("BBKK", "....", "####"))
    return _trip(sketch, sketch.put(YOU, 1, 0), 3, 0)


def freeway(rules: Rules) -> Node:
    sketch = Sketch(rules, (".###", ".###"), districts=2, freeway=True)
    sketch.put(RIVAL, 2, 2)
    return _trip(sketch, sketch.put(YOU, 0, 1), 4, 1)


def subway(rules: Rules) -> Node:
    sketch = Sketch(rules, ("UU##", "..##", "####"), districts=2)
    return _trip(sketch, sketch.put(YOU, 1, 1), 5, 1)
