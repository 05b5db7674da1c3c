"""Diagrams of where a Character, a weapon or a blast can reach."""

from dataclasses import replace

from htpy import Node

from cloakdice.drawing import diagram, parts
from cloakdice.drawing.diagram import Step
from cloakdice.games.crows.components import Automaton, Slot
from cloakdice.games.crows.drawing import cards, city, tokens
from cloakdice.games.crows.drawing.diagrams import sketch
from cloakdice.games.crows.drawing.diagrams.sketch import ASSASSINS, CROWS
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import blasts, combat, movement
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Dottore, State
from cloakdice.games.crows.streets import Square

_CORNER = (". R .", "", ". .|.", "", ". . .")
"""The middle square has a roof to its north and a wall to its east."""
_MIDDLE = "b2"


def move(rules: Rules) -> Node:
    state = sketch.lay_out(rules, *_CORNER)
    me = sketch.add_character(state, ASSASSINS, _MIDDLE)
    squares = movement.destinations(state, me)
    arrows = sketch.arrows((_MIDDLE, square) for square in squares)
    label = f"An Assassin with a roof to the north and a wall to the east has {Some(len(squares), 'move')}."
    return sketch.picture(state, label, under=sketch.shade(squares), over=arrows)


def reach(rules: Rules) -> Node:
    state = sketch.lay_out(rules, *_CORNER)
    sketch.add_character(state, ASSASSINS, _MIDDLE)
    panels = []
    for slot in Slot:
        squares = combat.reach(state, _MIDDLE, slot)
        label = f"A {slot} weapon reaches {Some(len(squares), 'square')}."
        panels.append(Step(sketch.picture(state, label, under=sketch.shade(squares)), f"{slot.capitalize()} weapon"))
    return diagram.cases(*panels)


def foot(rules: Rules) -> Node:
    state = sketch.lay_out(rules, ". . . .", "   A", ". . . .")
    squares = state.foot(ASSASSINS)
    sketch.add_character(state, ASSASSINS, squares[0])
    return sketch.picture(state, "A Tower stands where four squares meet.", under=sketch.shade(squares))


def _explosion(state: State, card: Automaton, origin: Square, label: str) -> Node:
    shading = sketch.shade(blasts.blast_area(state, card, origin), "cr-blast gas" if card.gas else "cr-blast")
    automaton = tokens.disc("assassins", cards.AUTOMATON, 25, None, *city.centre(origin))
    return sketch.picture(state, label, under=[shading, automaton])


def _note_on_the_shape(card: Automaton) -> Node:
    return parts.stand_in(f"We did not have the printed diagram of the {card.name}.")


def blast(rules: Rules) -> Node:
    state = sketch.lay_out(rules, ". . .", "", ". .|.", "", ". . .")
    crow = sketch.add_character(state, CROWS, "c2")
    panels = []
    for title, gas in (("Red squares", False), ("Green squares", True)):
        card = replace(rules.box.automatons[0], gas=gas)
        is_hit = crow in blasts.characters_hit(state, ASSASSINS, card, blasts.blast_area(state, card, _MIDDLE))
        words = f"The Crow behind the wall is {'hit' if is_hit else 'safe'}."
        panels.append(Step(_explosion(state, card, _MIDDLE, words), title, words))
    return [diagram.cases(*panels), _note_on_the_shape(rules.box.automatons[0])]


def _harm_to_the_tower(state: State, card: Automaton, origin: Square) -> Step:
    area = blasts.blast_area(state, card, origin)
    touched = [square for square in state.foot(CROWS) if square in area]
    title = f"{Some(len(touched), 'foot square')} hit" if touched else "No foot square hit"
    words = "The Tower is unharmed."
    if blasts.towers_hit(state, card, area):
        words = f"The Tower takes {cards.damage_words(card.tower_hits, card.tower_dice)}, once."
    return Step(_explosion(state, card, origin, f"The {card.name} explodes near a Tower."), title, words)


def tower(rules: Rules) -> Node:
    state = sketch.lay_out(rules, ". . .", "   C", ". . .", "", ". . .")
    cards_in_the_box = rules.box.automatons
    card = next((each for each in cards_in_the_box if each.tower_hits or each.tower_dice), cards_in_the_box[0])
    panels = [_harm_to_the_tower(state, card, origin) for origin in ("b2", "a2")]
    return [diagram.cases(*panels), _note_on_the_shape(card)]


def _walk_onto_a_roof(rules: Rules, title: str, map_line: str) -> Step:
    state = sketch.lay_out(rules, map_line)
    me = sketch.add_character(state, ASSASSINS, "a1")
    dottore = Dottore("a1", escort=me.number, met=True)
    state.dottori.append(dottore)
    sketch.play(state, movement.Leave(me.number, "b1"))
    words = "The Dottore follows." if dottore.square == me.square else "The Dottore stays behind."
    return Step(sketch.picture(state, words), title, words)


def escort(rules: Rules) -> Node:
    return diagram.cases(
        _walk_onto_a_roof(rules, "Up a ladder", ".HR"), _walk_onto_a_roof(rules, "With no ladder", ". R")
    )
