"""The set-up calculator."""

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.games.top_secret.calculators.setup import SETUP, Preparation, Seating
from cloakdice.games.top_secret.components import COLOURS
from cloakdice.games.top_secret.drawing.cards import card, minis
from cloakdice.games.top_secret.drawing.stand_ins import colour_note
from cloakdice.games.top_secret.options import Rules


def _inputs(seating: Seating, rules: Rules) -> Node:
    return controls.segments("Players", "players", seating.players, {count: count for count in range(2, COLOURS + 1)})


def _answer(seating: Seating, result: Preparation, rules: Rules) -> Node:
    return [
        parts.headline(f"{result.cards} cards", f"each with {seating.players} players, counting the safe"),
        h.ol[
            h.li["Take one whole colour each, and lay down its safe."],
            result.left_out and h.li["Put back in the box: ", minis(result.left_out)],
            result.borrowed and h.li["Add from the spare colours: ", minis(result.borrowed)],
            h.li[f"Hold the rest, one card for each of the {result.rounds} rounds:"],
        ],
        h.div(".ts-table.ts-spread")[[card(face) for face in result.hand]],
        colour_note(rules.box),
    ]


SETUP_FORM = Form(SETUP, "Set up for your table", Seating(4), _inputs, _answer)
