"""A safe that cards are put into. It is the scoring calculator, and a part of the score pad."""

from dataclasses import replace
from random import Random

import htpy as h
from htpy import Node

from cloakdice.core.choice import id_of
from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.top_secret.calculators.safes import SCORE, Safe, Score
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.drawing.cards import bankable, card, safe
from cloakdice.games.top_secret.drawing.stand_ins import values_note
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.rules.scoring import is_pair

ADD_AT_DOUBLE = "pair"
"""The name of the action that `add_at_double` carries out."""


def safe_inputs(contents: Safe, rules: Rules, path: str = "") -> Node:
    """`path` leads to the safe within the form's input, and ends in a dot."""
    if contents.waiting is None:
        advice = "Tap a card beside the safe to take it away."
    else:
        advice = "Now add its partner. If they do not match, both slide to ×1."
    return [
        h.div(".ts-table.ts-demo")[
            h.div(".ts-vault")[_single_side(contents, path), safe(contents.points), _double_side(contents, path)],
            _palettes(rules, path),
            h.p[advice],
        ],
        controls.row(
            controls.stepper("Forgotten shouts", f"{path}missed_shouts", contents.missed_shouts, 0, 99),
            values_note(rules.box),
        ),
    ]


def _single_side(contents: Safe, path: str) -> Node:
    cards = [
        card(face, controls.remove(f"{path}single.{index}"), f"Take the {face} off the ×1 side")
        for index, face in enumerate(contents.single)
    ]
    return h.div(".ts-side.left")[h.i["×1"], cards]


def _double_side(contents: Safe, path: str) -> Node:
    pairs = []
    for index, pair in enumerate(contents.double):
        take_away = controls.remove(f"{path}double.{index}")
        pairs.append(h.span(".ts-pair")[[card(face, take_away, f"Take away this {face} pair") for face in pair]])
    if contents.waiting is not None:
        lone_card = card(contents.waiting, controls.set_to(f"{path}waiting", None), f"Take away the {contents.waiting}")
        pairs.append(h.span(".ts-pair")[lone_card, h.span(".ts-card.gap")["?"]])
    return h.div(".ts-side")[h.i["×2"], pairs]


def _palettes(rules: Rules, path: str) -> Node:
    at_single = []
    at_double = []
    for face in bankable(rules):
        at_single.append(card(face, controls.append(f"{path}single", face), f"Add {face} at ×1", "mini"))
        at_double.append(card(face, controls.perform(ADD_AT_DOUBLE, id_of(face)), f"Add {face} at ×2", "mini"))
    return h.div(".ts-palettes")[h.div[h.small["Add at ×1"], at_single], h.div[h.small["Add at ×2"], at_double]]


def add_at_double(contents: Safe, card_text: str, rng: Random) -> Safe:
    """A first card waits for its partner. A second makes the pair, or sends both to the ×1 side."""
    first = contents.waiting
    second = read_fields(Safe, {"waiting": card_text}).waiting
    if first is None or second is None:
        return replace(contents, waiting=first or second)
    if is_pair(first, second):
        return replace(contents, waiting=None, double=(*contents.double, (first, second)))
    return replace(contents, waiting=None, single=(*contents.single, first, second))


def _answer(contents: Safe, result: Score, rules: Rules) -> Node:
    lines: dict[str, Node] = {"×1 side, at face value": result.single_points}
    for index, (first, second) in enumerate(contents.double):
        lines[f"Pair {index + 1}: {first} and {second}, each doubled"] = result.pair_points[index]
    if result.penalty:
        lines[parts.count(contents.missed_shouts, "forgotten shout")] = f"−{result.penalty}"
    return parts.ledger(lines, ("Score", result.total))


_EXAMPLE = Safe(single=(20, 30), double=((20, 20), (50, Agent.SPECIAL)))
SCORE_FORM = Form(SCORE, "What is this safe worth?", _EXAMPLE, safe_inputs, _answer, {ADD_AT_DOUBLE: add_at_double})
