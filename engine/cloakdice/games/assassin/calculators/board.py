"""Setting up, where the dice lead, and what a square allows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range
from cloakdice.core.dice import TWO_DICE
from cloakdice.core.log import Listed
from cloakdice.core.pending import Refusal
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.components import MARKERS, NOTE, Cash, Goods
from cloakdice.games.assassin.options import Players, Rules
from cloakdice.games.assassin.position import square_named
from cloakdice.games.assassin.rules import defences, prices, targets, trade
from cloakdice.games.assassin.rules.attempt import affordable
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.opening import lay_out
from cloakdice.games.assassin.rules.turn import is_doubles
from cloakdice.games.assassin.state import Held

FARTHEST = 64
FREE_TURN = Fraction(sum(map(is_doubles, TWO_DICE.values())), len(TWO_DICE))


@dataclass(frozen=True)
class Distance:
    ahead: Annotated[int, Range(1, FARTHEST)]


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
        odds.landing_chance(square, False), odds.landing_chance(square, True), FREE_TURN, 1 / (1 - FREE_TURN)
    )


@dataclass(frozen=True)
class Situation:
    at: int | str
    cash: Cash = prices.STARTING_CASH
    holding: Goods = ()
    rival_here: bool = False
    bonus_ready: bool = True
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
    return Possibility(action, False, *refusal) if refusal else Possibility(action, True, rule, detail)


def _classes(cash: int) -> str:
    return f"You can pay for class {Listed(affordable(cash))}."


def now(situation: Situation, rules: Rules) -> Possibilities:
    box, cash = rules.box, situation.cash
    at = square_named(box, situation.at, "at")
    state, square = lay_out(replace(rules.options, players=2), box), box.track[at]
    me, rival = state.players
    me.square, me.cash = at, cash
    me.bonus_ready = situation.bonus_ready and (me.bonus_ready or not situation.first_lap)
    rival.square, rival.laps = at if situation.rival_here else (at + 1) % len(box.track), int(not situation.first_lap)
    state.hands[0] = {good: [Held(NOTE, None)] for good in situation.holding}
    buys = [
        _judged(
            f"Buy {good}", trade.buy_refusal(state, good), Rule.BUY, f"Up to {trade.most_to_buy(state, good)}, unseen."
        )
        for good in square.buy
    ]
    sales = [
        _judged(f"Sell {good}", trade.market_refusal(state, good), Rule.SELL, "Any or all, in place of buying.")
        for good in state.hands[0]
    ]
    whom, rule = ("anyone", Rule.SQUARE) if square.assassination else ("a rival", Rule.SAME_CITY)
    return Possibilities(
        (*buys, *sales, _judged(f"Attack {whom}", targets.attack_refusal(state, 1), rule, _classes(cash))),
        (_judged("Bonus attempt", targets.bonus_refusal(state, 1), Rule.BONUS, _classes(cash - prices.BONUS_PRICE)),),
        (
            _judged("Offer a bribe", defences.bribe_refusal(cash, False), Rule.BRIBE, "Not against a bonus attempt."),
            _judged(
                "Hire a bodyguard",
                defences.guard_refusal(cash, True, None),
                Rule.BODYGUARD,
                f"Against a bonus attempt only. {_classes(cash - prices.GUARD_PRICE)}",
            ),
        ),
    )


@dataclass(frozen=True)
class Table:
    players: Players = MARKERS


@dataclass(frozen=True)
class Layout:
    cash_each: int
    cash_in_all: int
    start: str
    piles: Mapping[str, int]


def setup(table: Table, rules: Rules) -> Layout:
    state = lay_out(replace(rules.options, players=table.players), rules.box)
    decks, cash = state.decks, [player.cash for player in state.players]
    piles = {
        **{f"class {grade}": pile for grade, pile in decks.dossiers.items()},
        "locations": decks.locations,
        "weapon cards": decks.weapon_cards,
        **{good.value: pile for good, pile in state.commodities.items()},
    }
    return Layout(cash[0], sum(cash), rules.box.track[0].name, {name: len(pile) for name, pile in piles.items()})


SETUP = Calculator("setup", Table, setup)
LANDING = Calculator("landing", Distance, landing)
NOW = Calculator("now", Situation, now)
