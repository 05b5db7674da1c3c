"""Which class to hire, and whether a defence is worth its price."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Size
from cloakdice.core.dice import chance_of_totals
from cloakdice.core.errors import Illegal
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.bots import HARD
from cloakdice.games.assassin.bots.evaluator import Standing, share
from cloakdice.games.assassin.bots.judgement import gamble, paid
from cloakdice.games.assassin.components import MARKERS, Box, Cash, Grade, Numbers
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import Used, put_under, square_named
from cloakdice.games.assassin.rules import prices
from cloakdice.games.assassin.rules.defences import bribe_refusal, guard_refusal
from cloakdice.games.assassin.rules.matching import Mark
from cloakdice.games.assassin.rules.opening import fresh_decks
from cloakdice.games.assassin.state import Decks

ATTACKER, VICTIM = 0, 1


def _mark(box: Box, city: str, woman: bool) -> Mark:
    return Mark(box.track[square_named(box, city, "victim_in")].name if city.strip() else "", woman)


@dataclass(frozen=True)
class Contract:
    bonus: bool = False
    bodyguard: bool = False
    victim_in: str = ""
    victim_is_woman: bool = False
    used: Used = Used()


@dataclass(frozen=True)
class Quote:
    price: int
    funnel: odds.Funnel
    cost_per_kill: int | None
    """To the nearest dollar. None if a kill is impossible."""


@dataclass(frozen=True)
class Quotes:
    classes: Mapping[Grade, Quote]
    likeliest: Grade | None
    best_value: Grade | None


def decks_for(contract: Contract, rules: Rules) -> Decks:
    decks = fresh_decks(rules.box)
    put_under(decks, contract.used, rules.box, "used")
    if rules.options.reshuffle:
        return fresh_decks(rules.box)
    return decks


def hire(contract: Contract, rules: Rules) -> Quotes:
    if contract.bodyguard and (refusal := guard_refusal(prices.guard_price(Grade.A), contract.bonus, None)):
        raise Illegal("bodyguard", refusal)
    decks, mark = decks_for(contract, rules), _mark(rules.box, contract.victim_in, contract.victim_is_woman)
    quotes = {}
    for grade in Grade:
        funnel = odds.funnel(rules.box, rules.options, decks, grade, mark, contract.bodyguard)
        price = prices.attempt_price(grade, contract.bonus)
        quotes[grade] = Quote(price, funnel, round(price / funnel.kill) if funnel.kill else None)
    able = [grade for grade in reversed(Grade) if quotes[grade].funnel.kill]
    return Quotes(
        quotes,
        max(able, key=lambda grade: quotes[grade].funnel.kill, default=None),
        min(able, key=lambda grade: quotes[grade].cost_per_kill or 0, default=None),
    )


@dataclass(frozen=True)
class Prospects:
    """Estimated chances of winning the game, in percent, from the hard bot's evaluator. They are not exact."""

    attacker: int
    victim: int


def _table(*wealth: int) -> dict[int, Standing]:
    return {seat: Standing(cash, 0, 0) for seat, cash in enumerate(wealth)}


def _prospects(table: Mapping[int, Standing], kill: Fraction) -> Prospects:
    return Prospects(*(round(100 * gamble(HARD, table, VICTIM, float(kill), seat)) for seat in (ATTACKER, VICTIM)))


Others = Annotated[tuple[Cash, ...], Size(0, MARKERS - 2)]


@dataclass(frozen=True)
class Offer:
    numbers: Numbers
    """The totals that hit."""
    attacker_cash: Cash = 0
    victim_cash: Cash = prices.BRIBE
    others: Others = ()
    """The cash of each other survivor."""
    bonus: bool = False


@dataclass(frozen=True)
class Bargain:
    kill: Fraction
    wins_the_game: Fraction
    attacker_cash: int
    victim_cash: int
    if_taken: Prospects
    if_refused: Prospects
    take: bool


def bribe(offer: Offer, rules: Rules) -> Bargain:
    if refusal := bribe_refusal(offer.victim_cash, offer.bonus):
        raise Illegal("bonus" if offer.bonus else "victim_cash", refusal)
    kill = chance_of_totals(offer.numbers)
    before = _table(offer.attacker_cash, offer.victim_cash, *offer.others)
    after = paid(paid(before, VICTIM, prices.BRIBE), ATTACKER, -prices.BRIBE)
    return Bargain(
        kill,
        Fraction() if offer.others else kill,
        after[ATTACKER].cash,
        after[VICTIM].cash,
        _prospects(after, Fraction()),
        _prospects(before, kill),
        share(HARD, after, ATTACKER) > gamble(HARD, before, VICTIM, float(kill), ATTACKER),
    )


@dataclass(frozen=True)
class Threat:
    grade: Grade = Grade.A
    victim_cash: Cash = 700_000
    attacker_cash: Cash = 100_000
    """What the attacker has left after paying."""
    others: Others = ()
    victim_in: str = ""
    victim_is_woman: bool = False


@dataclass(frozen=True)
class Protection:
    price: int
    cash_left: int
    kill_unguarded: Fraction
    kill_guarded: Fraction
    saved: Fraction
    """The chance that the bodyguard is what keeps the victim alive."""
    unguarded: Prospects
    guarded: Prospects
    hire: bool


def bodyguard(threat: Threat, rules: Rules) -> Protection:
    if refusal := guard_refusal(threat.victim_cash, True, threat.grade):
        raise Illegal("victim_cash", refusal)
    box, price = rules.box, prices.guard_price(threat.grade)
    mark = _mark(box, threat.victim_in, threat.victim_is_woman)
    bare, guarded = (
        odds.funnel(box, rules.options, fresh_decks(box), threat.grade, mark, guard).kill for guard in (False, True)
    )
    before = _table(threat.attacker_cash, threat.victim_cash, *threat.others)
    after = paid(before, VICTIM, price)
    return Protection(
        price,
        after[VICTIM].cash,
        bare,
        guarded,
        bare - guarded,
        _prospects(before, bare),
        _prospects(after, guarded),
        gamble(HARD, after, VICTIM, float(guarded), VICTIM) > gamble(HARD, before, VICTIM, float(bare), VICTIM),
    )


HIRE = Calculator("hire", Contract, hire)
BRIBE = Calculator("bribe", Offer, bribe)
BODYGUARD = Calculator("bodyguard", Threat, bodyguard)
