"""Refuses a box that cannot be played, and warns of one that contradicts the rulebook."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cloakdice.core.box import contradictions
from cloakdice.core.errors import BadInput, quote, unknown
from cloakdice.core.log import Listed
from cloakdice.formats.typed.reading import plain
from cloakdice.games.assassin.components import Box, Dossier, Good, Grade
from cloakdice.games.assassin.printed import (
    ASSASSINATION_SQUARES,
    CARTIER,
    DOSSIERS_PER_GRADE,
    EXAMPLE_CARDS,
    HOME_CITIES,
    LOCATIONS,
    MARKETS,
    MONTROSE,
    MONTROSE_DART,
    RESTAURANT,
    RESTAURANT_WEAPONS,
    SET_SIZES,
    SET_TOTALS,
    START,
    WEAPON_CARDS,
    WEAPONS_KNOWN,
)
from cloakdice.games.assassin.rules.matching import designated_weapons
from cloakdice.games.assassin.rules.prices import CARD_PRICE, FEES, STARTING_CASH


def check_box(box: Box) -> list[str]:
    _check_track(box)
    _check_cards(box)
    facts = (*_board_facts(box), *_commodity_facts(box), *_dossier_facts(box), *_deck_facts(box))
    return contradictions(facts)


def _names(names: Iterable[str]) -> set[str]:
    return set(map(plain, names))


def _check_distinct(names: Iterable[str], field: str) -> None:
    seen = set()
    for index, name in enumerate(names):
        if not plain(name):
            raise BadInput(f"{field}[{index}].name", "is blank")
        if plain(name) in seen:
            raise BadInput(f"{field}[{index}].name", f"{quote(name)} is used twice")
        seen.add(plain(name))


def _check_track(box: Box) -> None:
    if box.track[0].assassination:
        raise BadInput("box.track[0]", "the first square is the start, and must be a city")
    for index, square in enumerate(box.track):
        if square.assassination and (square.buy or square.sell):
            raise BadInput(f"box.track[{index}]", "an assassination square is not a city, so it has no market")
        if len(set(square.buy)) < len(square.buy) or len(set(square.sell)) < len(square.sell):
            raise BadInput(f"box.track[{index}]", f"{quote(square.name)} lists a commodity twice")
    for good in Good:
        if good not in box.commodities:
            raise BadInput(f"box.commodities.{good}", "is missing")
        if not any(good in square.buy for square in box.track):
            raise BadInput("box.track", f"{good} cannot be bought in any city")
        if not box.markets[good]:
            raise BadInput("box.track", f"{good} cannot be sold in any city")


def _check_cards(box: Box) -> None:
    _check_distinct((character.name for character in box.characters), "box.characters")
    _check_distinct((dossier.name for dossier in box.dossiers), "box.dossiers")
    _check_distinct((location.name for location in box.locations), "box.locations")
    cities = [square.name for square in box.track]
    for index, dossier in enumerate(box.dossiers):
        if not dossier.weapons:
            raise BadInput(f"box.dossiers[{index}]", f"{quote(dossier.name)} has no numbers beside any weapon")
        if dossier.succeeds_in and plain(dossier.succeeds_in) not in _names(cities):
            raise unknown(f"box.dossiers[{index}].succeeds_in", "city", dossier.succeeds_in, cities)
    for grade in Grade:
        if not any(dossier.grade is grade for dossier in box.dossiers):
            raise BadInput("box.dossiers", f"class {grade} has no assassin")


def _can_match(box: Box, dossier: Dossier) -> bool:
    return any(
        designated_weapons(dossier.weapons, permitted, available)
        for permitted in box.permitted.values()
        for available in box.available.values()
    )


def check_winnable(box: Box) -> None:
    """Whichever characters are chosen, it must be possible to eliminate all of them but one."""
    if not any(_can_match(box, dossier) for dossier in box.dossiers):
        raise BadInput("box.weapon_cards", "no weapon is on a dossier, a location and a weapon card, so nobody can win")
    killers = [dossier for dossier in box.dossiers if dossier.succeeds_in or _can_match(box, dossier)]

    trade_can_pay = any(max(values) > CARD_PRICE for values in box.commodities.values())
    if not trade_can_pay:
        killers = [dossier for dossier in killers if FEES[dossier.grade] <= STARTING_CASH]
    if not killers:
        cause = "no card resells at a profit, and the starting cash hires no assassin who can kill, so nobody can win"
        raise BadInput("box.commodities", cause)

    women = [character.name for character in box.characters if character.woman]
    if len(women) > 1 and all(dossier.spares_women for dossier in killers):
        pair = f"{quote(women[0])} and {quote(women[1])}"
        cause = f"no assassin who can be hired is able to kill a woman, so nobody can win a game with {pair} in it"
        raise BadInput("box.dossiers", cause)


def _board_facts(box: Box) -> Iterator[tuple[str, bool]]:
    yield f"the track starts in {START}", plain(box.track[0].name) == plain(START)
    marked = sum(square.assassination for square in box.track)
    yield f"there are {ASSASSINATION_SQUARES} assassination squares", marked == ASSASSINATION_SQUARES
    for good, cities in MARKETS.items():
        yield f"{good} can be sold in {Listed(cities)} only", _names(box.market_names(good)) == _names(cities)


def _commodity_facts(box: Box) -> Iterator[tuple[str, bool]]:
    for good, values in box.commodities.items():
        yield f"the {good} set has {SET_SIZES[good]} cards", len(values) == SET_SIZES[good]
        yield f"the {good} set resells for ${SET_TOTALS[good]:,}", sum(values) == SET_TOTALS[good]
    yield "some commodity cards are worthless", any(0 in values for values in box.commodities.values())


def _dossier_facts(box: Box) -> Iterator[tuple[str, bool]]:
    sizes = Counter(dossier.grade for dossier in box.dossiers)
    for grade in Grade:
        yield f"class {grade} has {DOSSIERS_PER_GRADE} assassins", sizes[grade] == DOSSIERS_PER_GRADE
    for dossier in box.dossiers:
        known = WEAPONS_KNOWN[dossier.grade]
        yield f"{dossier.name}, in class {dossier.grade}, knows {known} weapons", len(dossier.weapons) == known
    montrose = next((each for each in box.dossiers if plain(each.name) == plain(MONTROSE)), None)
    yield (
        f"{MONTROSE} is in class A and hits on {MONTROSE_DART[0]} to {MONTROSE_DART[-1]} with the poison dart",
        montrose is not None and montrose.grade is Grade.A and set(montrose.poison_dart) == set(MONTROSE_DART),
    )
    homes = {plain(each.name): plain(each.succeeds_in) for each in box.dossiers if each.succeeds_in}
    for name, city in HOME_CITIES.items():
        yield f"{name} always succeeds in {city}", homes.get(plain(name)) == plain(city)
    yield "no other assassin succeeds automatically", set(homes) <= _names(HOME_CITIES)
    sparing = _names(each.name for each in box.dossiers if each.spares_women)
    yield f"{CARTIER}, and nobody else, fails against a woman", sparing == {plain(CARTIER)}


def _deck_facts(box: Box) -> Iterator[tuple[str, bool]]:
    yield f"there are {LOCATIONS} locations", len(box.locations) == LOCATIONS
    yield f"there are {WEAPON_CARDS} weapon cards", len(box.weapon_cards) == WEAPON_CARDS
    permitted = {plain(name): weapons for name, weapons in box.permitted.items()}
    yield (
        f"the {RESTAURANT} allows {Listed(RESTAURANT_WEAPONS)}",
        permitted.get(plain(RESTAURANT)) == frozenset(RESTAURANT_WEAPONS),
    )
    for weapons in EXAMPLE_CARDS:
        yield f"one weapon card lists {Listed(weapons)}", frozenset(weapons) in box.available.values()
    yield (
        "an attempt can fail at the location, so some location allows none of some assassin's weapons",
        any(dossier.weapons.isdisjoint(place) for dossier in box.dossiers for place in permitted.values()),
    )
