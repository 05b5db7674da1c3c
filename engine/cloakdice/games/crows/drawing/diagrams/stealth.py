"""Diagrams of being seen, and of getting away."""

import htpy as h
from htpy import Node

from cloakdice.drawing import diagram
from cloakdice.drawing.diagram import Step
from cloakdice.games.crows.components import DetectionDie
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.drawing.diagrams import sketch
from cloakdice.games.crows.drawing.diagrams.sketch import ASSASSINS, CROWS
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import movement, stealth
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, State

_FROM = "a1"
_TO = "b1"


def _about_to_move(state: State, label: str) -> Node:
    return sketch.picture(state, label, over=sketch.arrows([(_FROM, _TO)]))


def _tests_on_entering(state: State, me: Figure) -> list[Step]:
    me.square = _TO
    panels = []
    for test in stealth.tests_on_arrival(state, me):
        dice = h.span(".cr-dice", aria_hidden="true")[[cards.face(DetectionDie.NAME, "eye")] * test.count]
        tested = state.figures[test.board].character
        panels.append(Step(dice, f"{Some(test.count, 'die')}", f"against the {tested}"))
    return panels


def detection(rules: Rules) -> Node:
    state = sketch.lay_out(rules, ". .")
    me = sketch.add_character(state, ASSASSINS, _FROM)
    sketch.add_guards(state, _TO, 2)
    entering = Step(_about_to_move(state, "An Assassin beside two Guards."), "Joining two Guards")
    return diagram.cases(entering, *_tests_on_entering(state, me))


def meeting(rules: Rules) -> Node:
    state = sketch.lay_out(rules, ". .")
    me = sketch.add_character(state, ASSASSINS, _FROM)
    sketch.add_character(state, CROWS, _TO)
    sketch.add_guards(state, _TO, 2)
    entering = _about_to_move(state, "An Assassin beside two Guards and a Crow.")
    return [entering, diagram.cases(*_tests_on_entering(state, me))]


def _stance(me: Figure) -> str:
    return "still exposed" if me.exposed else "incognito"


def vanish(rules: Rules) -> Node:
    state = sketch.lay_out(rules, ". .")
    me = sketch.add_character(state, ASSASSINS, _FROM, exposed=True)
    before = Step(_about_to_move(state, "An exposed Assassin."), "Exposed", "Move to an empty square.")
    sketch.play(state, movement.Leave(me.number, _TO))
    after = sketch.picture(state, "The Assassin has moved.")
    return diagram.steps(before, Step(after, _stance(me).capitalize(), "The red base stays on that square."))


def _among_guards(rules: Rules, map_line: str) -> tuple[State, Figure]:
    state = sketch.lay_out(rules, map_line)
    sketch.add_guards(state, _FROM, 3)
    return state, sketch.add_character(state, ASSASSINS, _FROM, exposed=True)


def _flight(rules: Rules, title: str, map_line: str) -> Step:
    state, me = _among_guards(rules, map_line)
    hunters = movement.hunter_count(state, me, _TO)
    sketch.play(state, movement.Leave(me.number, _TO))
    chase = f"Hunted by {Some(hunters, 'Guard')}" if hunters else "Not hunted"
    words = f"{chase}, and {_stance(me)}."
    return Step(sketch.picture(state, words), title, words)


def hunt(rules: Rules) -> Node:
    state, _ = _among_guards(rules, ". .")
    start = _about_to_move(state, "An exposed Assassin among three Guards.")
    return diagram.cases(
        Step(start, "Leaving three Guards"),
        _flight(rules, "Along the street", ". ."),
        _flight(rules, "Onto a roof with no ladder", ". R"),
    )
