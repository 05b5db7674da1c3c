"""Which class to hire, and whether a defence is worth its price."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.dice import chance_of_totals
from cloakdice.core.errors import Illegal
from cloakdice.core.schema import Label, Size
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.bots import HARD
from cloakdice.games.assassin.bots.evaluator import Standing, share
from cloakdice.games.assassin.bots.judgement import Standings, adjusted, after_bribe, share_after_attempt
from cloakdice.games.assassin.components import MARKERS, Box, Cash, Grade, Numbers
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import Used, square_named
from cloakdice.games.assassin.position.arranging import put_under
from cloakdice.games.assassin.rules import prices
from cloakdice.games.assassin.rules.defences import bribe_refusal, guard_refusal
from cloakdice.games.assassin.rules.matching import Mark
from cloakdice.games.assassin.rules.opening import fresh_decks
from cloakdice.games.assassin.state import Decks

ATTACKER = 0
VICTIM = 1

IsBonus = Annotated[bool, Label("Bonus attempt")]
VictimCity = Annotated[str, Label("The victim is in")]
VictimIsWoman = Annotated[bool, Label("The victim's character is a woman")]
VictimCash = Annotated[Cash, Label("Victim's cash")]
Others = Annotated[tuple[Cash, ...], Size(0, MARKERS - 2), Label("Cash of bystander")]
"""The cash of each other survivor."""


def _mark(box: Box, city: str, woman: bool) -> Mark:
    if not city.strip():
        return Mark("", woman)
    return Mark(box.track[square_named(box, city, "victim_in")].name, woman)


@dataclass(frozen=True)
class Contract:
    bonus: IsBonus = False
    bodyguard: bool = False
    victim_in: VictimCity = ""
    victim_is_woman: VictimIsWoman = False
    used: Annotated[Used, Label("Cards already seen")] = Used()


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
    decks = decks_for(contract, rules)
    mark = _mark(rules.box, contract.victim_in, contract.victim_is_woman)
    quotes = {}
    for grade in Grade:
        funnel = odds.funnel(rules.box, rules.options, decks, grade, mark, contract.bodyguard)
        price = prices.attempt_price(grade, contract.bonus)
        quotes[grade] = Quote(price, funnel, round(price / funnel.kill) if funnel.kill else None)
    # Cheapest first, so that the cheaper class wins a tie.
    able = [grade for grade in reversed(Grade) if quotes[grade].funnel.kill]
    return Quotes(
        classes=quotes,
        likeliest=max(able, key=lambda grade: quotes[grade].funnel.kill, default=None),
        best_value=min(able, key=lambda grade: quotes[grade].cost_per_kill or 0, default=None),
    )


@dataclass(frozen=True)
class Prospects:
    """Estimated chances of winning the game, in percent, from the hard bot's evaluator. They are not exact."""

    attacker: int
    victim: int


def _standings(attacker_cash: int, victim_cash: int, others: Sequence[int]) -> Standings:
    purses = (attacker_cash, victim_cash, *others)
    return {seat: Standing(cash, stock=0, openings=0) for seat, cash in enumerate(purses)}


def _share(standings: Standings, kill: Fraction, seat: int) -> float:
    return share_after_attempt(HARD, standings, VICTIM, float(kill), seat)


def _prospects(standings: Standings, kill: Fraction) -> Prospects:
    return Prospects(
        attacker=round(100 * _share(standings, kill, ATTACKER)),
        victim=round(100 * _share(standings, kill, VICTIM)),
    )


@dataclass(frozen=True)
class Offer:
    numbers: Annotated[Numbers, Label("Numbers that hit")]
    attacker_cash: Annotated[Cash, Label("Attacker's cash")] = 0
    victim_cash: VictimCash = prices.BRIBE
    others: Others = ()
    bonus: IsBonus = False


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
    before = _standings(offer.attacker_cash, offer.victim_cash, offer.others)
    after = after_bribe(before, ATTACKER, VICTIM)
    return Bargain(
        kill=kill,
        wins_the_game=Fraction() if offer.others else kill,
        attacker_cash=after[ATTACKER].cash,
        victim_cash=after[VICTIM].cash,
        if_taken=_prospects(after, Fraction()),
        if_refused=_prospects(before, kill),
        take=share(HARD, after, ATTACKER) > _share(before, kill, ATTACKER),
    )


@dataclass(frozen=True)
class Threat:
    grade: Annotated[Grade, Label("Attacking class")] = Grade.A
    victim_cash: VictimCash = 700_000
    attacker_cash: Annotated[Cash, Label("Attacker's cash, after paying")] = 100_000
    others: Others = ()
    victim_in: VictimCity = ""
    victim_is_woman: VictimIsWoman = False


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
    box = rules.box
    price = prices.guard_price(threat.grade)
    mark = _mark(box, threat.victim_in, threat.victim_is_woman)
    decks = fresh_decks(box)
    kill_unguarded = odds.funnel(box, rules.options, decks, threat.grade, mark, guarded=False).kill
    kill_guarded = odds.funnel(box, rules.options, decks, threat.grade, mark, guarded=True).kill
    before = _standings(threat.attacker_cash, threat.victim_cash, threat.others)
    after = adjusted(before, VICTIM, -price)
    return Protection(
        price=price,
        cash_left=after[VICTIM].cash,
        kill_unguarded=kill_unguarded,
        kill_guarded=kill_guarded,
        saved=kill_unguarded - kill_guarded,
        unguarded=_prospects(before, kill_unguarded),
        guarded=_prospects(after, kill_guarded),
        hire=_share(after, kill_guarded, VICTIM) > _share(before, kill_unguarded, VICTIM),
    )


HIRE = Calculator("hire", Contract, hire)
BRIBE = Calculator("bribe", Offer, bribe)
BODYGUARD = Calculator("bodyguard", Threat, bodyguard)
