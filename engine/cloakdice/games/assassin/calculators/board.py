"""Setting up, where the dice lead, and what a square allows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.dice import ROLLS
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed
from cloakdice.core.schema import Label, Range
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.components import MARKERS, NOTE, Cash, Goods
from cloakdice.games.assassin.options import Players, Rules
from cloakdice.games.assassin.position import square_named
from cloakdice.games.assassin.rules import defences, prices, targets, trade
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.opening import lay_out
from cloakdice.games.assassin.rules.turn import is_doubles
from cloakdice.games.assassin.state import Held, State

FARTHEST = 64
ASKER = 0
RIVAL = 1
FREE_TURN = Fraction(sum(is_doubles(roll) for roll in ROLLS), len(ROLLS))


@dataclass(frozen=True)
class Distance:
    ahead: Annotated[int, Range(1, FARTHEST), Label("Squares ahead")]


@dataclass(frozen=True)
class Arrival:
    one_roll: Fraction
    with_doubles: Fraction
    """On any roll before the dice pass on."""
    free_turn: Fraction
    mean_rolls: Fraction


def landing(distance: Distance, rules: Rules) -> Arrival:
    square = frozenset([distance.ahead])
    return Arrival(
        one_roll=odds.landing_chance(square, with_doubles=False),
        with_doubles=odds.landing_chance(square, with_doubles=True),
        free_turn=FREE_TURN,
        mean_rolls=1 / (1 - FREE_TURN),
    )


@dataclass(frozen=True)
class Situation:
    at: Annotated[int | str, Label("You land on")]
    cash: Annotated[Cash, Label("Your cash")] = prices.STARTING_CASH
    holding: Annotated[Goods, Label("You hold")] = ()
    rival_here: Annotated[bool, Label("A rival is here")] = False
    bonus_ready: Annotated[bool, Label("Bonus unused this lap")] = True
    first_lap: bool = False


@dataclass(frozen=True)
class Possibility:
    action: str
    allowed: bool
    rule: str
    detail: str


@dataclass(frozen=True)
class Possibilities:
    on_landing: tuple[Possibility, ...]
    instead_of_rolling: tuple[Possibility, ...]
    when_attacked: tuple[Possibility, ...]


def _judged(action: str, refusal: Refusal | None, rule: Rule, detail: str) -> Possibility:
    """`rule` and `detail` describe the action if it is allowed."""
    if refusal is not None:
        return Possibility(action, False, refusal.rule, refusal.reason)
    return Possibility(action, True, rule, detail)


def _classes(cash: int) -> str:
    return f"You can pay for class {Listed(prices.affordable(cash))}."


def _staged(situation: Situation, rules: Rules) -> State:
    """A game of two in which the situation has come about."""
    state = lay_out(replace(rules.options, players=2), rules.box)
    asker = state.players[ASKER]
    asker.square = square_named(rules.box, situation.at, "at")
    asker.cash = situation.cash
    starts_with_bonus = asker.bonus_ready
    asker.bonus_ready = situation.bonus_ready and (starts_with_bonus or not situation.first_lap)
    state.hands[ASKER] = {good: [Held(NOTE, None)] for good in situation.holding}
    rival = state.players[RIVAL]
    rival.square = asker.square if situation.rival_here else (asker.square + 1) % len(rules.box.track)
    rival.laps = 0 if situation.first_lap else 1
    return state


def _on_landing(state: State) -> tuple[Possibility, ...]:
    asker = state.players[ASKER]
    square = state.box.track[asker.square]
    lines = []
    for good in square.buy:
        detail = f"Up to {trade.most_to_buy(state, good)}, unseen."
        lines.append(_judged(f"Buy {good}", trade.buy_refusal(state, good), Rule.BUY, detail))
    for good in state.hands[ASKER]:
        detail = "Any or all, in place of buying."
        lines.append(_judged(f"Sell {good}", trade.market_refusal(state, good), Rule.SELL, detail))
    refusal = targets.attack_refusal(state, RIVAL)
    if square.assassination:
        lines.append(_judged("Attack anyone", refusal, Rule.SQUARE, _classes(asker.cash)))
    else:
        lines.append(_judged("Attack a rival", refusal, Rule.SAME_CITY, _classes(asker.cash)))
    return tuple(lines)


def _when_attacked(cash: int) -> tuple[Possibility, ...]:
    bribe = _judged("Offer a bribe", defences.bribe_refusal(cash, False), Rule.BRIBE, "Not against a bonus attempt.")
    detail = f"Against a bonus attempt only. {_classes(cash - prices.GUARD_PRICE)}"
    guard = _judged("Hire a bodyguard", defences.guard_refusal(cash, True, None), Rule.BODYGUARD, detail)
    return bribe, guard


def now(situation: Situation, rules: Rules) -> Possibilities:
    state = _staged(situation, rules)
    classes = _classes(situation.cash - prices.BONUS_PRICE)
    bonus = _judged("Bonus attempt", targets.bonus_refusal(state, RIVAL), Rule.BONUS, classes)
    return Possibilities(_on_landing(state), (bonus,), _when_attacked(situation.cash))


@dataclass(frozen=True)
class Company:
    players: Players = MARKERS


@dataclass(frozen=True)
class Layout:
    cash_each: int
    cash_in_all: int
    start: str
    piles: Mapping[str, int]


def setup(company: Company, rules: Rules) -> Layout:
    state = lay_out(replace(rules.options, players=company.players), rules.box)
    piles = {f"class {grade}": len(pile) for grade, pile in state.decks.dossiers.items()}
    piles["locations"] = len(state.decks.locations)
    piles["weapon cards"] = len(state.decks.weapon_cards)
    for good, pile in state.commodities.items():
        piles[good.value] = len(pile)
    cash = [player.cash for player in state.players]
    return Layout(cash[0], sum(cash), rules.box.track[0].name, piles)


SETUP = Calculator("setup", Company, setup)
LANDING = Calculator("landing", Distance, landing)
NOW = Calculator("now", Situation, now)
