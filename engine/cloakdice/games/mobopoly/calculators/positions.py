"""The inputs of calculators as positions for the sandbox, each with the options that it needs."""

from collections.abc import Mapping
from typing import Any

from cloakdice.core.errors import BadInput
from cloakdice.formats.typed import reading
from cloakdice.games.mobopoly.calculators.attempt import Ambush, Figure, corner, corner_spaces
from cloakdice.games.mobopoly.calculators.route import Trip
from cloakdice.games.mobopoly.calculators.turn import Company
from cloakdice.games.mobopoly.city import City
from cloakdice.games.mobopoly.components import STARTING_CASH, Rank
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.position import Family, Position, TurnSoFar
from cloakdice.games.mobopoly.routes import distances

LaidOut = tuple[Position, Mapping[str, Any]]
_TWO_PLAYERS = {"players": 2}
_NEUTRAL_DISTRICT = 1
"""Neither of two players lives there."""


def at_the_start(company: Company, rules: Rules) -> LaidOut:
    families = (Family(STARTING_CASH),) * company.players
    return Position(families, round=1), {"players": company.players}


def before_the_trip(trip: Trip, rules: Rules) -> LaidOut:
    """The traveller is a Thug, and the other pieces are a rival's."""
    city = rules.box.city
    start = city.find(trip.start, "start")
    others = {city.find(space, "blocked") for space in trip.blocked} - {start}
    traveller = Family(STARTING_CASH, thugs=(city.ids[start],))
    rival = Family(STARTING_CASH, thugs=tuple(city.ids[space] for space in sorted(others)))
    return Position((traveller, rival), so_far=TurnSoFar(moves=trip.moves)), _TWO_PLAYERS


def before_the_attempt(ambush: Ambush, rules: Rules) -> LaidOut:
    """The street corner is no part of the city, so the pieces go where they stand in the same way to the victim."""
    city = rules.box.city
    victim_at = _corner_space(ambush.victim)
    attackers_at = [_corner_space(attacker) for attacker in ambush.attackers]
    for space in range(len(city.spaces)):
        places = _fit(city, space, victim_at, attackers_at)
        if places is not None:
            break
    else:
        raise BadInput("", "the city has no place where pieces can stand like this")
    attackers = _family([(each, city.ids[places[at]]) for each, at in zip(ambush.attackers, attackers_at, strict=True)])
    victim = _family([(ambush.victim, city.ids[places[victim_at]])])
    return Position((attackers, victim), so_far=TurnSoFar(edge=ambush.edge)), _TWO_PLAYERS


def _corner_space(figure: Figure) -> int:
    spaces = corner_spaces()
    return spaces[reading.one_of(figure.at, spaces, "at", "space")]


def _fit(city: City, space: int, victim_at: int, attackers_at: list[int]) -> dict[int, int] | None:
    """A space of the city for each occupied space of the corner, if the victim can be on `space`."""
    model = corner().city
    if city.spaces[space].district != _NEUTRAL_DISTRICT or city.spaces[space].kind is not model.spaces[victim_at].kind:
        return None
    places = {victim_at: space}
    posts = city.posts[space]
    bystanding = [each for each in distances(city, space) if each not in posts and each not in city.penthouses]
    for at in attackers_at:
        if at in places:
            continue
        candidates = posts if at in model.posts[victim_at] else bystanding
        alike = [each for each in candidates if (each in city.streets) == (at in model.streets)]
        free = [each for each in alike if each not in places.values()]
        if not free:
            return None
        places[at] = free[0]
    return places


def _family(figures: list[tuple[Figure, str]]) -> Family:
    boss = next((space for figure, space in figures if figure.rank is Rank.BOSS), None)
    return Family(boss=boss, thugs=tuple(space for figure, space in figures if figure.rank is Rank.THUG))
