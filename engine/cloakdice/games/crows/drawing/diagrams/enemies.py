"""Diagrams of the Enemy Phase."""

from htpy import Node

from cloakdice.drawing import diagram
from cloakdice.drawing.diagram import Step
from cloakdice.games.crows.drawing import moments, previews
from cloakdice.games.crows.drawing.diagrams import sketch
from cloakdice.games.crows.drawing.diagrams.sketch import ASSASSINS, CROWS
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import enemy_combat
from cloakdice.games.crows.rules.march import EnemyMovement
from cloakdice.games.crows.streets import Direction


def march(rules: Rules) -> Node:
    state = sketch.lay_out(rules, ". . .", "", ". . .", "", ". .|.")
    state.direction = Direction.EAST
    state.red_bases = ["a1"]
    for square in ("b1", "b2", "b3"):
        sketch.add_guards(state, square, 1)
    label = "One Guard is beside a red base, one is in the open, and one faces a wall."
    before = Step(sketch.picture(state, label, over=previews.march_arrows(state)), "Before", label)
    sketch.play(state, EnemyMovement())
    words = "The first goes to the red base, the second marches, and the third stays."
    return diagram.steps(before, Step(sketch.picture(state, words), "After", words))


def targets(rules: Rules) -> Node:
    panels = []
    for title, exposed in (("The Assassin is exposed", True), ("The Assassin is incognito", False)):
        state = sketch.lay_out(rules, ". .")
        sketch.add_guards(state, "a1", 1)
        on_his_square = sketch.add_character(state, ASSASSINS, "a1", exposed=exposed)
        sketch.add_character(state, CROWS, "b1", exposed=True)
        marks = [mark for aim in enemy_combat.aims(state) for mark in aim.marks]
        words = "The Guard attacks nobody."
        if on_his_square.square in marks:
            words = "The Guard attacks his own square."
        elif marks:
            words = "The Guard shoots the exposed Crow."
        shots = moments.lines_of_fire([("a1", mark) for mark in marks])
        panels.append(Step(sketch.picture(state, words, under=shots), title, words))
    return diagram.cases(*panels)
