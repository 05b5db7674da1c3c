"""Refuses a box that cannot be played, and warns of one that contradicts the rulebook."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cloakdice.core.box import contradictions
from cloakdice.core.dice import chance_of_totals
from cloakdice.core.errors import BadInput, quote
from cloakdice.games.mobopoly.city import DISTRICTS, LANDMARKS, START, STREET, Kind, slug
from cloakdice.games.mobopoly.components import (
    BOOTLEGGING_PAY,
    COUNTED_EFFECTS,
    HELD_EFFECTS,
    MOST_ATTACKERS,
    RED_EFFECTS,
    STARTING_THUGS,
    Box,
    Business,
    Card,
    Effect,
    Public,
    Rank,
)
from cloakdice.games.mobopoly.routes import distances

LARGEST_COUNT = 20
STRENGTHS = range(1, MOST_ATTACKERS + 1)


def check_box(box: Box) -> list[str]:
    _check_legend(box)
    _check_map(box)
    _check_charts(box)
    _check_deck(box, "white", box.white, [effect for effect in Effect if effect not in HELD_EFFECTS])
    _check_deck(box, "red", box.red, RED_EFFECTS)
    return contradictions(_printed_facts(box).items())


def _check_legend(box: Box) -> None:
    letters = {START, *LANDMARKS}
    names = {slug(name) for _, name in LANDMARKS.values()}
    lists: dict[str, Sequence[Business | Public]] = {"businesses": box.businesses, "public": box.public}
    for title, places in lists.items():
        for index, place in enumerate(places):
            field = f"box.{title}[{index}]"
            letter = place.letter.upper()
            name = slug(place.name)
            if not re.fullmatch("[A-Z]", letter) or letter in letters:
                raise BadInput(f"{field}.letter", f"{quote(place.letter)} is taken, or is not a letter from A to Z")
            if name in names or re.fullmatch(r"|[a-z][0-9]+|freeway-[0-9]+", name):
                raise BadInput(f"{field}.name", f"{quote(place.name)} cannot be told from the name of another space")
            if letter not in box.map.upper():
                raise BadInput(f"{field}.letter", f"{letter} is not on the map")
            letters.add(letter)
            names.add(name)


def _check_map(box: Box) -> None:
    city = box.city
    for letter, (_, name) in LANDMARKS.items():
        if not city.marked(letter, 0):
            raise BadInput("box.map", f"has no {name}; mark it with {letter}")
    starts = len(city.marked(START, 0))
    if starts != STARTING_THUGS:
        raise BadInput("box.map", f"needs {STARTING_THUGS} spaces marked {START} for the first Thugs, got {starts}")
    if not {STREET, START} & set(city.grid[-1]):
        raise BadInput("box.map", "needs a street in its bottom row, where the Freeway joins")
    reached = distances(city, city.penthouses[0])
    for number, space in enumerate(city.spaces):
        if number not in reached:
            raise BadInput("box.map", f"{space.name} cannot be reached from the Penthouse")


def _check_charts(box: Box) -> None:
    for victim in Rank:
        for attackers in STRENGTHS:
            found = sum(chart.victim is victim and chart.attackers == attackers for chart in box.charts)
            if found != 1:
                raise BadInput("box.charts", f"needs one row for {attackers} against a {victim}, got {found}")


def _check_deck(box: Box, title: str, cards: Sequence[Card], effects: Sequence[Effect]) -> None:
    if not any(card.copies for card in cards):
        raise BadInput(f"box.{title}", "needs at least one card")
    names = {""}
    for index, card in enumerate(cards):
        field = f"box.{title}[{index}]"
        if slug(card.name) in names:
            raise BadInput(f"{field}.name", f"{quote(card.name)} is listed twice, or has no letters")
        names.add(slug(card.name))
        if card.effect not in effects:
            raise BadInput(f"{field}.effect", f"a {title} card can be {', '.join(effects)}, but not {card.effect}")
        if card.effect in COUNTED_EFFECTS and card.amount > LARGEST_COUNT:
            raise BadInput(f"{field}.amount", f"must be from 0 to {LARGEST_COUNT}, got {card.amount:,}")
        places = box.city.marked(card.place.upper(), 0) if card.place else []
        if card.effect is Effect.PAY_OFF and (not places or places[0] in box.city.streets):
            raise BadInput(f"{field}.place", f"must be the letter of a property on the map, got {quote(card.place)}")


def _printed_facts(box: Box) -> dict[str, bool]:
    """What the rulebook says of the components, and whether each thing holds for this box."""
    city = box.city
    businesses = box.businesses
    facts = {f"there are at least {DISTRICTS} kinds of business": len(businesses) >= DISTRICTS}

    bootlegging = next((business for business in businesses if slug(business.name) == "bootlegging"), None)
    for sites, pay in BOOTLEGGING_PAY.items():
        holds = bootlegging is not None and bootlegging.pays(sites) == pay
        facts[f"Bootlegging pays ${pay:,} for {sites} of its sites"] = holds
    best_singles = sorted(business.pays(1) for business in businesses)[-DISTRICTS:]
    smallest_set = min(business.pays(DISTRICTS) for business in businesses)
    facts["a full set pays more than six different businesses"] = smallest_set > sum(best_singles)
    facts["more sites never pay less"] = all(sorted(business.pay) == list(business.pay) for business in businesses)

    facts["more attackers kill more often"] = _numbers_tell(box, boss=False) and _numbers_tell(box, boss=True)
    facts["the White deck holds Pay Day"] = box.pay_days > 0
    doors = set(city.adjacent[city.penthouses[0]])
    facts[f"the {START} spaces are next to the Penthouse"] = doors >= set(city.marked(START, 0))
    facts["the city has public property"] = bool(city.of_kind(Kind.PUBLIC))
    return facts


def _numbers_tell(box: Box, boss: bool) -> bool:
    """Whether each further attacker makes a kill likelier."""
    chances = [chance_of_totals(box.chart(boss, attackers).victim_dies) for attackers in STRENGTHS]
    return all(fewer < more for fewer, more in pairwise(chances))
