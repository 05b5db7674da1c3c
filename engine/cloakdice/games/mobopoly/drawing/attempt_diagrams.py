"""Diagrams of who can attack whom. The rules give every tick, cross and count."""

from htpy import Node

from cloakdice.drawing import diagram
from cloakdice.drawing.diagram import Step
from cloakdice.drawing.parts import count
from cloakdice.games.mobopoly.drawing.sketch import RIVAL, YOU, Sketch
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules import crews
from cloakdice.games.mobopoly.state import Piece


def _case(sketch: Sketch, victim: Piece, title: str) -> Step:
    attackers = crews.strength(sketch.state, victim)
    verdict = f"Counts as {count(attackers, 'attacker')}." if attackers else "No attempt is allowed."
    return Step(sketch.picture(f"{title}. {verdict}", over=sketch.attack(victim)), title, verdict)


def on_the_street(rules: Rules) -> Node:
    panels = []
    arrangements = {
        "Beside him": [(0, 1), (1, 0), (1, 2)],
        "Diagonal to him": [(0, 2), (2, 2)],
        "Two in one property": [(1, 0), (1, 0)],
    }
    for title, cells in arrangements.items():
        sketch = Sketch(rules, (".KKK", "....", "...."))
        victim = sketch.put(RIVAL, 1, 1)
        for column, row in cells:
            sketch.put(YOU, column, row)
        panels.append(_case(sketch, victim, title))
    return diagram.cases(*panels)


def indoors(rules: Rules) -> Node:
    panels = []
    for title, cells in {"Inside with him": [(0, 0), (0, 0)], "Outside the door": [(2, 1), (3, 1)]}.items():
        sketch = Sketch(rules, ("BBBB", "...."))
        victim = sketch.put(RIVAL, 0, 0)
        for column, row in cells:
            sketch.put(YOU, column, row)
        panels.append(_case(sketch, victim, title))

    sketch = Sketch(rules, ("####", ".KKK"), freeway=True)
    victim = sketch.put(RIVAL, 2, 2)
    sketch.put(YOU, 2, 2)
    sketch.put(YOU, 0, 2)
    panels.append(_case(sketch, victim, "On his Freeway space"))
    return diagram.cases(*panels)


def on_a_boss(rules: Rules) -> Node:
    panels = []
    crews_by_title = {
        "One Thug": [False],
        "Two Thugs": [False, False],
        "Your Boss alone": [True],
    }
    for title, ranks in crews_by_title.items():
        sketch = Sketch(rules, ("...", "..."))
        victim = sketch.put(RIVAL, 1, 1, boss=True)
        for column, is_boss in zip((0, 2), ranks, strict=False):
            sketch.put(YOU, column, 1, is_boss)
        panels.append(_case(sketch, victim, title))
    return diagram.cases(*panels)


def guarded_doors(rules: Rules) -> Node:
    panels = []
    for title, guards in {"Every door guarded": (0, 1, 2), "One guard missing": (0, 1)}.items():
        sketch = Sketch(rules, ("PPP", "PPP", "SSS", "...", "###"))
        boss = sketch.put(RIVAL, 1, 1, boss=True)
        for column in guards:
            sketch.put(RIVAL, column, 2)
        intruder = sketch.put(YOU, 2, 3)
        if boss.at in sketch.reach(intruder, len(sketch.spaces)):
            verdict = "Attackers can walk in."
            route = sketch.route(sketch.way(intruder, 1, 1))
        else:
            verdict = "There is no way in."
            route = None
        panels.append(Step(sketch.picture(f"{title}. {verdict}", route), title, verdict))
    return diagram.cases(*panels)
