"""Diagrams of an attempt, the special assassins and the defences."""

from collections.abc import Collection

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.core.log import Listed
from cloakdice.drawing import diagram, parts
from cloakdice.drawing.diagram import Step
from cloakdice.games.assassin import printed
from cloakdice.games.assassin.calculators.attempt import Verdict, attempt, printed_example
from cloakdice.games.assassin.components import Dossier, Grade, Weapon
from cloakdice.games.assassin.drawing import cards
from cloakdice.games.assassin.drawing.diagram_parts import (
    banknote,
    cities,
    dice_for,
    face_down,
    guard,
    marker,
    spread,
    staged,
    three_cards,
    tile,
    whose,
)
from cloakdice.games.assassin.drawing.portraits import portrait
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import Place
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.attempt import DrawDossier, Hire, steps_up_to_the_file
from cloakdice.games.assassin.rules.defences import DeclareGuard, PayGuard
from cloakdice.games.assassin.rules.matching import Mark, Quirk
from cloakdice.games.assassin.rules.prices import BRIBE, FEES, guard_price

RIVAL = 1
_ANY_ROLL = (3, 4)


def order(rules: Rules) -> Node:
    return diagram.steps(
        Step(marker(RIVAL, is_target=True), "Target", "Name one player."),
        Step(banknote(FEES[Grade.B]), "Fee", "Choose a class and pay."),
        Step(face_down("dossier", cards.FILE), "File", "What the assassin can use."),
        Step(face_down("location", cards.ANY_PLACE), "Location", "What is allowed there."),
        Step(face_down("weapons", cards.CASE), "Weapon card", "What is available."),
        Step(cards.dice(_ANY_ROLL), "Roll", "If one weapon is on all three."),
    )


def wrong_place(rules: Rules) -> Node:
    box = rules.box
    for dossier in box.dossiers:
        for location, permitted in box.permitted.items():
            if not matching.suits_location(dossier.weapons, permitted):
                three = [
                    cards.dossier_card(dossier, (), "", {}),
                    cards.location_card(location, permitted, stamp="No match"),
                    h.div(".as-card.back.weapons")[parts.icon(cards.CASE), h.i["Not drawn"]],
                ]
                return [spread(three), whose(box, "dossiers", "These cards are ours.")]
    return h.p["With your cards, every assassin knows a weapon that every location allows."]


def _example(rules: Rules, weapon_card: Collection[Weapon]) -> tuple[Verdict, Node]:
    """The rulebook prints these cards, so they are the same for every box. It omits most of Montrose's numbers."""
    example = printed_example(weapon_card)
    verdict = attempt(example, rules)
    lit = verdict.designated
    lines: dict[Weapon, Node] = {weapon: cards.weapon_name(weapon) for weapon in Weapon}
    for weapon, numbers in example.assassin.items():
        lines[weapon] = [cards.weapon_name(weapon), h.b[spans(numbers)]]
    three = [
        cards.card("dossier", cards.dossier_head(Dossier(printed.MONTROSE, Grade.A)), lines, list(Weapon), lit),
        cards.location_card(printed.RESTAURANT, example.location, lit),
        cards.weapon_card(example.weapons, lit, "No match" if verdict.fails_at else ""),
    ]
    return verdict, spread(three)


def match(rules: Rules) -> Node:
    _, picture = _example(rules, printed.EXAMPLE_CARDS[0])
    return picture


def no_match(rules: Rules) -> Node:
    _, picture = _example(rules, printed.EXAMPLE_CARDS[1])
    return picture


def roll(rules: Rules) -> Node:
    verdict, _ = _example(rules, printed.EXAMPLE_CARDS[0])
    needed = f"With the {Listed(verdict.designated)}, Montrose hits on {spans(verdict.numbers)}."
    return diagram.cases(
        Step(dice_for(max(verdict.numbers)), f"{max(verdict.numbers)} is a hit", needed),
        Step(dice_for(max(verdict.numbers) + 1), f"{max(verdict.numbers) + 1} is a miss", "Higher is not better."),
    )


def home_cities(rules: Rules) -> Node:
    box = rules.box
    panels = []
    for dossier in box.dossiers:
        for square in (box.track[at] for at in cities(box)):
            if matching.quirk_of(dossier, Mark(square.name), rules.options) is Quirk.SUCCEEDS:
                picture = [portrait(dossier.name), tile(square, marker(RIVAL, is_target=True))]
                panels.append(Step(picture, dossier.name, f"The target is in {square.name}."))
    if not panels:
        return h.p["None of your assassins succeeds automatically in a city."]
    return [diagram.cases(*panels), whose(box, "track", "The portraits, and most markets on the squares, are ours.")]


def bribe(rules: Rules) -> Node:
    return diagram.steps(
        Step(three_cards(), "The cards match"),
        Step(banknote(BRIBE), "The target may offer the bribe"),
        Step(cards.dice(_ANY_ROLL), "The attacker rolls", "Unless the bribe is taken."),
    )


def bodyguard(rules: Rules) -> Node:
    grade = Grade.B
    panels = {
        DeclareGuard: Step(guard(), "Ask for a bodyguard", "The target decides."),
        Hire: Step(face_down("dossier", cards.FILE, grade.value), "Choose a class", "The attacker decides."),
        PayGuard: Step(banknote(guard_price(grade)), "Pay the bodyguard", f"This is the price for class {grade}."),
    }
    table = staged(rules, Place(), Place())
    steps = [step for step in steps_up_to_the_file(table, bonus=True) if not isinstance(step, DrawDossier)]
    return diagram.steps(*(panels[type(step)] for step in steps))


def two_hits(rules: Rules) -> Node:
    verdict, _ = _example(rules, printed.EXAMPLE_CARDS[0])
    first_hit, second_hit = verdict.numbers[-2:]
    return diagram.steps(
        Step([dice_for(first_hit), guard(is_down=True)], "The first hit", "The bodyguard is disabled."),
        Step([dice_for(second_hit), parts.icon(cards.SKULL)], "The second hit", "The target is out."),
    )
