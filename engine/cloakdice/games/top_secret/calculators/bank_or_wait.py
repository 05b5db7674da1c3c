"""Whether to bank a document or to let it wait for its partner."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.errors import Illegal, Refusal
from cloakdice.core.schema import Label, Range, Size
from cloakdice.games.top_secret.calculators.odds import RivalHand, fate_of_loot
from cloakdice.games.top_secret.calculators.round import Play, Plays, resolve
from cloakdice.games.top_secret.components import COLOURS, Agent, Card, Document
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value


@dataclass(frozen=True)
class Gamble:
    """You have `value` face up, and will play its twin or a special agent next."""

    value: Annotated[Document, Label("Your face-up document")]
    cards_left: Annotated[int, Range(1, 60), Label("Cards left in each hand")]
    rivals: Annotated[tuple[RivalHand, ...], Size(1, COLOURS - 1)]
    with_agent: Annotated[bool, Label("Your next card")] = False


@dataclass(frozen=True)
class Prospects:
    bomb: Fraction
    stolen: Fraction
    undisturbed: Fraction
    bank: Fraction
    """The points to expect from the two cards."""
    wait: Fraction


def weigh(gamble: Gamble, rules: Rules) -> Prospects:
    """Looks one round ahead. Rivals play any of their cards, and moles take any card, with equal chance."""
    _check_hands(gamble)
    bomb, stolen, undisturbed = fate_of_loot(gamble.rivals, gamble.cards_left, rules.options)

    def expected_points(waiting: Card | None) -> Fraction:
        return (
            bomb * _points_kept(gamble, waiting, Agent.ASSASSIN, rules)
            + stolen * _points_kept(gamble, waiting, Agent.MOLE, rules)
            + undisturbed * _points_kept(gamble, waiting, gamble.value, rules)
        )

    bank = gamble.value + expected_points(waiting=None)
    wait = expected_points(waiting=gamble.value)
    return Prospects(bomb, stolen, undisturbed, bank, wait)


def _check_hands(gamble: Gamble) -> None:
    for index, rival in enumerate(gamble.rivals):
        if rival.assassins + rival.moles > gamble.cards_left:
            reason = f"Rival {index + 1} cannot hold more assassins and moles than the {gamble.cards_left} cards left."
            raise Illegal(f"rivals[{index}]", Refusal(Rule.CHOOSE, reason))


def _points_kept(gamble: Gamble, waiting: Card | None, rival_card: Card, rules: Rules) -> int:
    """What the round leaves you against one rival who plays this card, a card still face up included."""
    partner = Agent.SPECIAL if gamble.with_agent else gamble.value
    plays = Plays((Play(partner, waiting), Play(rival_card)))
    outcome = resolve(plays, rules).players[0]
    return outcome.banked + face_value(outcome.waiting)


BANK_OR_WAIT = Calculator("bank-or-wait", Gamble, weigh)
