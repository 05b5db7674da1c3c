"""Plans for a way to a Boss that needs no card: kill a guard, and stand where his replacement would have to pass."""

from collections.abc import Iterator, Sequence

from cloakdice.games.mobopoly.bots.judgement import Judge
from cloakdice.games.mobopoly.bots.plans import Organiser, Plan, Purpose
from cloakdice.games.mobopoly.components import THUG_PRICE, Effect
from cloakdice.games.mobopoly.danger import Approach
from cloakdice.games.mobopoly.routes import distances
from cloakdice.games.mobopoly.rules import buying
from cloakdice.games.mobopoly.state import Piece

GUARD_WORTH = 2000
"""What it is worth to kill the guard who is under siege, or a Thug who besieges one of one's own."""
POST_WORTH = 1500
"""What each besieger is worth in his place."""
RELIEF_WORTH = 600
"""What each attacker on a besieger is worth."""
KEPT_BACK = 1500
"""A siege is paid for only from cash beyond this."""
KEPT_FOR_A_LONG_SIEGE = 5000
BUSINESSES_FIRST = 3
"""A family takes this many before it thinks of a siege."""
BESIEGERS = 2
"""A guard is besieged only if this many streets lead to him. They are enough to attack the Boss afterwards."""


def _ways_in(judge: Judge, guard: Piece) -> list[int]:
    """The spaces beside a guard that can be reached from the city, past the rest of his family."""
    city = judge.city
    family = city.streets.intersection([piece.at for piece in judge.state.pieces if piece.seat == guard.seat])
    outside = distances(city, min(city.freeways), family)
    return [space for space in city.adjacent[guard.at] if space in outside and space not in family]


def weakest_guard(judge: Judge, rival: int) -> Piece | None:
    """A guard who is reached only by streets, so that the besiegers shut his place off. The nearest is taken."""
    state = judge.state
    city = judge.city
    beside_boss = city.streets.intersection(city.adjacent[state.boss(rival).at])
    own = {thug.at for thug in state.thugs(judge.seat)}
    from_agency = distances(city, state.agency(judge.seat))
    candidates = []
    for guard in state.thugs(rival):
        if guard.at in beside_boss:
            ways = _ways_in(judge, guard)
            if len(ways) == BESIEGERS and city.streets.issuperset(ways):
                candidates.append((-len(own.intersection(ways)), from_agency[guard.at], guard))
    return min(candidates)[-1] if candidates else None


def siege_plans(family: Organiser, guards: Sequence[Piece]) -> Iterator[Plan]:
    if family.rounds_left <= 2 or sum(family.holdings[family.seat]) < BUSINESSES_FIRST:
        return
    for guard in guards:
        # A Boss in the street needs two gaps, and a siege makes only one.
        needs_a_card = family.state.boss(guard.seat).at in family.city.streets and not family.held(Effect.FRAME_UP)
        kept = KEPT_FOR_A_LONG_SIEGE if needs_a_card else KEPT_BACK
        cash = max(0, family.player.cash - kept)
        if not family.cost_of_betraying(guard.seat):
            yield from family.send(Purpose.BESIEGE, dict.fromkeys(_ways_in(family, guard), POST_WORTH), cash)


def besiegers(judge: Judge) -> list[Piece]:
    """The rivals' Thugs who stand in the street beside this family's guards, or in their places."""
    city = judge.city
    near = city.streets.intersection([space for door in judge.doors for space in (door, *city.adjacent[door])])
    return [piece for piece in judge.state.pieces if piece.at in near and piece.seat != judge.seat and not piece.boss]


def relief_plans(family: Organiser, victims: Sequence[Piece]) -> Iterator[Plan]:
    state = family.state
    manned = {thug.at for thug in state.thugs(family.seat)}
    agency = state.agency(family.seat)
    for victim in victims:
        posts = [post for post in family.city.posts[victim.at] if post not in manned]
        yield from family.send(Purpose.RELIEVE, dict.fromkeys(posts, RELIEF_WORTH), family.spendable)
        if agency in posts and buying.hire_refusal(state) is None:
            hire = Approach(None, agency, agency, 0, THUG_PRICE)
            yield Plan(RELIEF_WORTH - THUG_PRICE, Purpose.RELIEVE, family.actions_for(hire), agency)
