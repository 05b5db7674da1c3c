"""The stand-in city gives every way of travelling its use."""

from collections import Counter
from statistics import mean

from cloakdice.formats.boxes import default_box, site_box
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.routes import distances
from tests.games.mobopoly.tables import CITY, GAME


def trips(city):
    """From each street and property of the first district to each one elsewhere. All districts are alike."""
    ends = [space for space in range(len(city.spaces)) if space not in city.freeways]
    return [(a, b) for a in ends for b in ends if city.spaces[a].district == 0 < city.spaces[b].district]


def quickest_shares(city):
    """A way counts for a trip only if it is quicker than both others."""
    above_ground = city.without_subway()
    from_freeway = [distances(above_ground, space) for space in sorted(city.freeways)]
    from_station = [distances(city, station) for station in city.stations]
    quickest = Counter()
    for start, goal in trips(city):
        moves = {
            "foot": distances(above_ground, start, city.freeways)[goal],
            "freeway": min(found[start] + found[goal] for found in from_freeway),
            "subway": min(found[start] for found in from_station) + 1 + min(found[goal] for found in from_station),
        }
        best, second, _ = sorted(moves, key=moves.get)
        quickest[best] += moves[best] < moves[second]
    return {way: quickest[way] / len(trips(city)) for way in moves}


def test_walking_the_freeway_and_the_subway_are_each_quickest_for_a_fifth_of_trips_between_sections():
    assert min(quickest_shares(CITY).values()) >= 1 / 5
    assert quickest_shares(site_box(GAME, 1).city)["freeway"] == 0


def test_a_farther_section_takes_more_moves():
    by_distance = {1: [], 2: [], 3: []}
    for start, goal in trips(CITY):
        district = CITY.spaces[goal].district
        by_distance[min(district, DISTRICTS - district)].append(distances(CITY, start)[goal])
    next_door, beyond, opposite = (mean(moves) for moves in by_distance.values())
    assert next_door + 2 < beyond < opposite


def test_every_space_of_the_first_city_is_still_on_the_map():
    assert set(site_box(GAME, 1).city.ids) <= set(default_box(GAME).city.ids)
