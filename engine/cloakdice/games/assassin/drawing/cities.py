"""Each city's landmark and colour, which are decoration. A city of an edited box gets them from its name."""

from typing import NamedTuple


class Look(NamedTuple):
    landmark: str
    """An icon."""
    hue: int


_NORTH_AMERICA = 245
_LATIN_AMERICA = 145
_AFRICA = 95
_EUROPE = 300
_MIDDLE_EAST = 60
_ASIA = 5
_PACIFIC = 195

_LOOKS = {
    "St. Louis": Look("paddle-steamer", _NORTH_AMERICA),
    "New York": Look("modern-city", _NORTH_AMERICA),
    "Havana": Look("cigar", _LATIN_AMERICA),
    "Bogota": Look("coffee-cup", _LATIN_AMERICA),
    "Caracas": Look("waterfall", _LATIN_AMERICA),
    "Rio": Look("toucan", _LATIN_AMERICA),
    "Cape Town": Look("lighthouse", _AFRICA),
    "Lagos": Look("djembe", _AFRICA),
    "Lisbon": Look("caravel", _EUROPE),
    "London": Look("tower-bridge", _EUROPE),
    "Paris": Look("arc-triomphe", _EUROPE),
    "Berlin": Look("tv-tower", _EUROPE),
    "Athens": Look("ancient-columns", _EUROPE),
    "Cairo": Look("egyptian-sphinx", _MIDDLE_EAST),
    "Tel Aviv": Look("orange", _MIDDLE_EAST),
    "Bagdad": Look("samara-mosque", _MIDDLE_EAST),
    "Moscow": Look("saint-basil-cathedral", _EUROPE),
    "Bombay": Look("india-gate", _ASIA),
    "Bangkok": Look("elephant", _ASIA),
    "Hong Kong": Look("asian-lantern", _ASIA),
    "Shanghai": Look("pagoda", _ASIA),
    "Tokyo": Look("shinto-shrine", _ASIA),
    "Sydney": Look("sydney-opera-house", _PACIFIC),
    "Honolulu": Look("palm-tree", _PACIFIC),
    "Denver": Look("peaks", _NORTH_AMERICA),
    "Chicago": Look("saxophone", _NORTH_AMERICA),
}
_ANYWHERE = ("modern-city", "lighthouse", "clock-tower", "arch-bridge", "control-tower", "sailboat", "water-tower")
ICONS = tuple(sorted({*(look.landmark for look in _LOOKS.values()), *_ANYWHERE}))


def look_of(city: str) -> Look:
    if city in _LOOKS:
        return _LOOKS[city]
    seed = sum(place * ord(letter) for place, letter in enumerate(city, 1))
    return Look(_ANYWHERE[seed % len(_ANYWHERE)], seed % 360)
