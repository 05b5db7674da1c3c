"""The bank-or-wait calculator."""

from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.games.top_secret.calculators.bank_or_wait import BANK_OR_WAIT, Gamble, Prospects
from cloakdice.games.top_secret.calculators.odds import RivalHand
from cloakdice.games.top_secret.calculators.positions import position_of_gamble
from cloakdice.games.top_secret.components import COLOURS
from cloakdice.games.top_secret.drawing.stand_ins import values_note
from cloakdice.games.top_secret.options import Rules

_NEXT_CARDS = {False: "Its twin", True: "Special agent"}
_ASSUMPTION = "This looks one round ahead and assumes that rivals play and steal at random. People aim better."


def _inputs(gamble: Gamble, rules: Rules) -> Node:
    values = {value: value for value in sorted({*rules.box.documents, gamble.value})}
    count = len(gamble.rivals)
    add_rival = controls.append("rivals", gamble.rivals[-1])
    return [
        controls.row(
            controls.segments("Your face-up document", "value", gamble.value, values),
            controls.segments("Your next card", "with_agent", gamble.with_agent, _NEXT_CARDS),
            controls.stepper("Cards left in each hand", "cards_left", gamble.cards_left, 1, 60),
        ),
        h.div(".ts-rival-hands")[[_rival_inputs(index, rival) for index, rival in enumerate(gamble.rivals)]],
        controls.row(
            controls.button("Add a rival", add_rival, "small", disabled=count == COLOURS - 1),
            controls.button("Remove one", controls.remove("rivals.-1"), "small", disabled=count == 1),
        ),
    ]


def _rival_inputs(index: int, rival: RivalHand) -> Node:
    return controls.row(
        controls.stepper(f"Rival {index + 1}: assassins", f"rivals.{index}.assassins", rival.assassins, 0, 20),
        controls.stepper(f"Rival {index + 1}: moles", f"rivals.{index}.moles", rival.moles, 0, 20),
    )


def _answer(gamble: Gamble, result: Prospects, rules: Rules) -> Node:
    best = max(result.bank, result.wait)
    margin = abs(result.wait - result.bank)
    return [
        parts.headline(_verdict(result), f"{float(margin):.1f} points better on average"),
        _points_bar("Bank now", result.bank, best),
        _points_bar("Wait", result.wait, best),
        h.p(".cd-subhead")["Next round"],
        parts.odds("Undisturbed", result.undisturbed, "good"),
        parts.odds("Card stolen", result.stolen, "plain"),
        parts.odds("Bomb", result.bomb, "bad"),
        h.p(".cd-note")[_ASSUMPTION],
        values_note(rules.box),
    ]


def _verdict(result: Prospects) -> str:
    if result.wait == result.bank:
        return "Either"
    return "Wait" if result.wait > result.bank else "Bank"


def _points_bar(words: str, mean: Fraction, best: Fraction) -> Node:
    return parts.bar(words, mean / best, [h.b[f"{float(mean):.1f}"], " ", h.small["points"]])


_EXAMPLE = Gamble(50, cards_left=8, rivals=(RivalHand(assassins=1, moles=2), RivalHand(assassins=1, moles=1)))
BANK_OR_WAIT_FORM = Form(BANK_OR_WAIT, "Bank or wait?", _EXAMPLE, _inputs, _answer, position=position_of_gamble)
