"""A calculator's input as a position for the sandbox. What the input leaves open is filled in plainly."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

from cloakdice.core.dice import spans
from cloakdice.core.errors import BadInput
from cloakdice.games.assassin.calculators.board import Situation
from cloakdice.games.assassin.calculators.hiring import VICTIM, Contract, Offer, Threat
from cloakdice.games.assassin.calculators.market import Purchase, whole_set
from cloakdice.games.assassin.components import Box, Dossier
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import Defence, Place, Position, UnderWay, square_named
from cloakdice.games.assassin.rules import matching, prices

LaidOut = tuple[Position, Mapping[str, int]]
"""With the options that the position needs."""


def _laid_out(position: Position) -> LaidOut:
    return replace(position, always_ask=True), {"players": len(position.players)}


def _victim(box: Box, city: str, is_woman: bool, cash: int) -> Place:
    square = square_named(box, city, "victim_in") if city.strip() else 0
    character = next((each.name for each in box.characters if each.woman == is_woman), None)
    return Place(square, cash, character=character)


def _bystanders(cash: Sequence[int]) -> list[Place]:
    return [Place(cash=amount) for amount in cash]


def now(situation: Situation, rules: Rules) -> LaidOut:
    box = rules.box
    square = square_named(box, situation.at, "at")
    laps = 0 if situation.first_lap else 1
    has_bonus = not (situation.first_lap and rules.options.bonus_after_lap)
    cards = {good: (max(box.commodities[good]),) for good in situation.holding}
    asker = Place(square, situation.cash, cards, bonus_ready=has_bonus and situation.bonus_ready, laps=laps)
    rival_square = square if situation.rival_here else (square + 1) % len(box.track)
    rival = Place(rival_square, bonus_ready=has_bonus, laps=laps)
    return _laid_out(Position((asker, rival), landed=True))


def trade(purchase: Purchase, rules: Rules) -> LaidOut:
    """The buyer stands on the first square, from the given one, that sells the commodity."""
    box = rules.box
    good = purchase.good
    if whole_set(purchase, rules) != sorted(box.commodities[good]):
        raise BadInput("", "the sandbox uses the cards of your box, so enter your own set there first")
    here = square_named(box, purchase.at, "at")
    ahead = [(here + step) % len(box.track) for step in range(len(box.track))]
    square = next((at for at in ahead if good in box.track[at].buy), here)
    buyer = Place(square, purchase.count * prices.CARD_PRICE, {good: purchase.held})
    rival = Place((square + 1) % len(box.track))
    return _laid_out(Position((buyer, rival), landed=True, sold={good: purchase.sold}))


def hire(contract: Contract, rules: Rules) -> LaidOut:
    dearest = max(prices.FEES, key=prices.FEES.__getitem__)
    victim_cash = prices.guard_price(dearest) if contract.bodyguard else prices.STARTING_CASH
    victim = _victim(rules.box, contract.victim_in, contract.victim_is_woman, victim_cash)
    attacker = Place(victim.at, prices.FEES[dearest], bonus_ready=not contract.bonus)
    is_called = contract.bodyguard and not rules.options.class_before_guard
    attempt = UnderWay(VICTIM, defence=Defence.GUARD_CALLED if is_called else Defence.NONE)
    position = Position((attacker, victim), landed=not contract.bonus, attempt=attempt)
    return _laid_out(position if rules.options.reshuffle else replace(position, used=contract.used))


def bodyguard(threat: Threat, rules: Rules) -> LaidOut:
    """The target is about to decide. Unless a house rule has the class chosen first, its fee is still to pay."""
    is_paid = rules.options.class_before_guard
    cash = threat.attacker_cash + (0 if is_paid else prices.FEES[threat.grade])
    attacker = Place(cash=cash, bonus_ready=False)
    victim = _victim(rules.box, threat.victim_in, threat.victim_is_woman, threat.victim_cash)
    attempt = UnderWay(VICTIM, threat.grade if is_paid else None)
    return _laid_out(Position((attacker, victim, *_bystanders(threat.others)), attempt=attempt))


def bribe(offer: Offer, rules: Rules) -> LaidOut:
    dossier, location, weapon_card = _cards_that_hit_on(rules.box, offer.numbers)
    attempt = UnderWay(VICTIM, dossier.grade, dossier.name, location, weapon_card, Defence.BRIBE_OFFERED)
    attacker = Place(cash=offer.attacker_cash, bonus_ready=not offer.bonus)
    players = (attacker, Place(cash=offer.victim_cash), *_bystanders(offer.others))
    return _laid_out(Position(players, landed=not offer.bonus, attempt=attempt))


def _cards_that_hit_on(box: Box, numbers: Sequence[int]) -> tuple[Dossier, str, str]:
    ordinary = [dossier for dossier in box.dossiers if not dossier.succeeds_in and not dossier.spares_women]
    for dossier, location, weapon_card in product(ordinary, box.permitted, box.available):
        designated = matching.designated_weapons(dossier.weapons, box.permitted[location], box.available[weapon_card])
        if designated and matching.hit_numbers(dossier.hits, designated) == set(numbers):
            return dossier, location, weapon_card
    raise BadInput(
        "", f"the sandbox needs three cards that hit on {spans(numbers) or 'no number'}, and the box has none"
    )
