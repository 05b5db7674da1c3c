"""Plans for the family's own Boss: his guards, his pay-offs and his escapes."""

from collections.abc import Iterator, Mapping

from cloakdice.games.mobopoly.bots.judgement import BOSS, CERTAIN
from cloakdice.games.mobopoly.bots.plans import Action, Organiser, Plan, Purpose, cost_of_moves
from cloakdice.games.mobopoly.components import MOVE_PRICE, Effect
from cloakdice.games.mobopoly.routes import distances
from cloakdice.games.mobopoly.rules import cards, movement
from cloakdice.games.mobopoly.rules.choices import BossOf, GoTo, Pick, Play

GETAWAY_WORTH = 200
ALARMING = CERTAIN // 5
"""At a greater risk than this, the Boss looks for somewhere else to stand."""
REFUGES_TRIED = 5


def guard_plans(family: Organiser) -> Iterator[Plan]:
    # The farthest place is filled first, before the nearer ones shut it off.
    moves_to = distances(family.city, family.state.agency(family.seat))
    open_doors = [door for door in family.doors if door not in family.taken]
    worth = {door: BOSS // 6 + 2 * MOVE_PRICE * moves_to[door] for door in open_doors}
    yield from family.send(Purpose.GUARD, worth, family.player.cash)

    home = family.boss.at
    intruders = [piece for piece in family.state.pieces if piece.at == home and piece.seat != family.seat]
    thug = next((piece for piece in intruders if not piece.boss), None)
    if thug is not None:
        yield from family.send(Purpose.GUARD, {home: family.one_more_attacker(thug)}, family.player.cash)


def boss_plans(family: Organiser) -> Iterator[Plan]:
    state = family.state
    posts = family.city.posts[family.boss.at]
    besieged = any(piece.at in posts and piece.seat != family.seat for piece in state.pieces)
    undisturbed = family.boss.at == family.stronghold.boss and not besieged
    if not undisturbed or not family.taken.issuperset(family.doors):
        yield from _escapes(family, movement.destinations(state, family.boss), undisturbed)
    elif family.held(Effect.PAY_OFF):
        yield from _pay_offs(family, movement.destinations(state, family.boss))


def _walk_to(family: Organiser, space: int) -> list[Action]:
    return [(Pick(BossOf(family.seat)), GoTo(family.city.ids[space]))]


def _pay_offs(family: Organiser, moves_to: Mapping[int, int]) -> Iterator[Plan]:
    """Only those from which he can be home again in this turn."""
    state = family.state
    free = state.now.moves
    for card_id in family.held(Effect.PAY_OFF):
        card = family.card(card_id)
        places = [space for space in moves_to if cards.is_pay_off_place(state, card, space)]
        if not places:
            continue
        place = min(places, key=lambda space: (moves_to[space], space))
        trip = moves_to[place] if family.held(Effect.GETAWAY) else 2 * moves_to[place]
        if trip <= free + movement.moves_for_sale(state.options, family.player.cash + card.amount):
            yield Plan(card.amount - cost_of_moves(trip, free), Purpose.PAY_OFF, _walk_to(family, place), place)


def _escapes(family: Organiser, moves_to: Mapping[int, int], undisturbed: bool) -> Iterator[Plan]:
    boss = family.boss
    home = family.stronghold.boss
    free = family.state.now.moves
    risk = family.risk()

    def safety_gained(space: int) -> int:
        return (risk - family.risk(boss._replace(at=space))) * BOSS // CERTAIN

    if boss.at != home:
        gain = safety_gained(home) + BOSS // 4
        getaways = family.held(Effect.GETAWAY)
        if getaways and boss.at != family.state.penthouse(family.seat):
            yield Plan(gain - GETAWAY_WORTH, Purpose.FLEE, [(Play(getaways[0]),)])
        if home in moves_to:
            yield Plan(gain - cost_of_moves(moves_to[home], free), Purpose.FLEE, _walk_to(family, home), home)
    if risk > ALARMING and not undisturbed:
        refuges = [space for space in moves_to if space not in family.city.streets and space != home]
        for space in refuges[:: max(1, len(refuges) // REFUGES_TRIED)]:
            gain = safety_gained(space) - BOSS // 8 - movement.fare(moves_to[space], free)
            yield Plan(gain, Purpose.FLEE, _walk_to(family, space), space)
