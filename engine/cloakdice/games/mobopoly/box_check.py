"""Refuses a box that cannot be played, and warns of one that contradicts the rulebook."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cloakdice.core.box import contradictions
from cloakdice.core.dice import chance_of_totals
from cloakdice.core.errors import BadInput, quote
from cloakdice.games.mobopoly.city import DISTRICTS, LANDMARKS, START, STREET, Kind, distances, slug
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
    letters, names = {START, *LANDMARKS}, {slug(name) for _, name in LANDMARKS.values()}
    lists: dict[str, Sequence[Business | Public]] = {"businesses": box.businesses, "public": box.public}
    for title, places in lists.items():
        for index, place in enumerate(places):
            field, letter, name = f"box.{title}[{index}]", place.letter.upper(), slug(place.name)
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
    if (starts := len(city.marked(START, 0))) != STARTING_THUGS:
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
    city = box.city
    bootlegging = next((business for business in box.businesses if slug(business.name) == "bootlegging"), None)
    singles = sum(sorted(business.pays(1) for business in box.businesses)[-DISTRICTS:])
    kills = [[chance_of_totals(box.chart(boss, n).victim_dies) for n in STRENGTHS] for boss in (False, True)]
    doors = set(city.adjacent[city.penthouses[0]])
    return {
        f"there are at least {DISTRICTS} kinds of business": len(box.businesses) >= DISTRICTS,
        **{
            f"Bootlegging pays ${pay:,} for {sites} of its sites": bool(bootlegging and bootlegging.pays(sites) == pay)
            for sites, pay in BOOTLEGGING_PAY.items()
        },
        "a full set pays more than six different businesses": all(each.pay[-1] > singles for each in box.businesses),
        "more sites never pay less": all(sorted(each.pay) == list(each.pay) for each in box.businesses),
        "more attackers kill more often": all(low < high for row in kills for low, high in pairwise(row)),
        "the White deck holds Pay Day": any(card.effect is Effect.PAY_DAY and card.copies for card in box.white),
        f"the {START} spaces are next to the Penthouse": doors >= set(city.marked(START, 0)),
        "the city has public property": bool(city.of_kind(Kind.PUBLIC)),
    }
