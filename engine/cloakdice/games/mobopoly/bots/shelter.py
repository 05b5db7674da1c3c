"""Where a Boss should shelter from the frame-ups that his rivals may hold, and how his guards get into place."""

from collections.abc import Iterator

from cloakdice.games.mobopoly.bots.counting import CardCount
from cloakdice.games.mobopoly.bots.judgement import BOSS, CERTAIN, Judge
from cloakdice.games.mobopoly.bots.plans import Organiser, Plan, Purpose
from cloakdice.games.mobopoly.bots.stronghold import Stronghold, behind_doors, strongholds
from cloakdice.games.mobopoly.components import MOVE_PRICE, RED_PRICES, THUG_PRICE, Effect
from cloakdice.games.mobopoly.danger import Approach
from cloakdice.games.mobopoly.routes import distances
from cloakdice.games.mobopoly.rules.control import holds
from cloakdice.games.mobopoly.state import State

ASSAULT_FARES = 1000
"""What a rival needs for an assault, beyond the price of his frame-ups."""
WINDFALL = 700
"""What a rival may come by in his turn, beyond half a Pay Day."""
LOSS_BEHIND_DOORS = BOSS * 2 // 3
LOSS_IN_THE_STREET = BOSS // 3
"""What an assault is expected to cost. One open door lets three attackers in, but two gaps in the street only two."""
SHORT_OF_CASH = 5
"""A rival who lacks the money is taken to be this many times less of a danger."""


def best_shelter(judge: Judge, count: CardCount) -> Stronghold:
    """The one whose danger and cost are least together."""
    state = judge.state
    penthouse = state.penthouse(judge.seat)
    at_home = behind_doors(judge.city, penthouse)
    stronger = strongholds(judge.city, penthouse, state.agency(judge.seat))
    intruders = {piece.at for piece in state.pieces if piece.seat != judge.seat}

    def drawback(shelter: Stronghold) -> int:
        if shelter.boss in intruders:
            return 3 * BOSS
        gaps = len(intruders.intersection([penthouse, *shelter.guards]) | _shut_off(judge, shelter))
        frame_ups_needed = (2 if shelter in stronger else 1) - gaps
        if frame_ups_needed <= 0:
            return BOSS + _cost(judge, shelter)
        loss = LOSS_IN_THE_STREET if shelter in stronger else LOSS_BEHIND_DOORS
        return _chance_of_assault(judge, count, frame_ups_needed) * loss // CERTAIN + _cost(judge, shelter)

    return min([at_home, *stronger], key=drawback)


def _shut_off(judge: Judge, shelter: Stronghold) -> set[int]:
    """Its empty places that besiegers keep any guard from reaching."""
    state = judge.state
    rivals = judge.city.streets.intersection([piece.at for piece in state.pieces if piece.seat != judge.seat])
    reached = distances(judge.city, state.agency(judge.seat), rivals | {shelter.boss})
    return {place for place in shelter.guards if place not in judge.taken and place not in reached}


def _next_turn_is_in_round_one(state: State, rival: int) -> bool:
    """The police take no orders then."""
    seats = len(state.players)
    return state.round == 1 and (rival - state.first) % seats > (state.active - state.first) % seats


def _chance_of_assault(judge: Judge, count: CardCount, frame_ups_needed: int) -> int:
    state = judge.state
    fee = min((card.amount for card in state.box.red if card.effect is Effect.FRAME_UP), default=0)
    total = 0
    for rival in judge.rivals:
        if _next_turn_is_in_round_one(state, rival):
            continue
        chance = count.chance_of(rival, Effect.FRAME_UP, frame_ups_needed, draws=len(RED_PRICES))
        means = state.players[rival].cash + judge.income(rival) // 2 + WINDFALL
        if means < frame_ups_needed * fee + ASSAULT_FARES:
            chance //= SHORT_OF_CASH
        total += chance
    return min(total, CERTAIN)


def _cost(judge: Judge, shelter: Stronghold) -> int:
    """Of filling its empty places. One that cannot be filled in this turn is no shelter."""
    state = judge.state
    starts = [thug.at for thug in state.thugs(judge.seat) if thug.at not in shelter.guards and not holds(state, thug)]
    moves = int(judge.boss.at != shelter.boss)
    wages = 0
    for place in shelter.guards:
        if place in judge.taken and place != judge.boss.at:
            continue
        moves_from = distances(judge.city, place)
        from_agency = moves_from[state.agency(judge.seat)]
        nearest = min(starts, key=lambda start: moves_from[start], default=None)
        if nearest is not None and moves_from[nearest] <= from_agency + 1:
            starts.remove(nearest)
            moves += moves_from[nearest]
        else:
            moves += from_agency
            wages += THUG_PRICE
    cost = wages + moves * MOVE_PRICE
    if cost - min(moves, state.now.moves) * MOVE_PRICE > judge.player.cash:
        return BOSS + cost
    return cost


def shifting_plans(family: Organiser) -> Iterator[Plan]:
    """A place that other guards shut off is filled by one of them, whose own place is then filled from behind."""
    sources = [family.moves_from(spare.start) for spare in family.spare_thugs]

    def can_be_filled(place: int) -> bool:
        return any(place in moves_to for moves_to in sources)

    shut_off = [place for place in family.doors if place not in family.taken and not can_be_filled(place)]
    for guard in family.state.thugs(family.seat):
        if not shut_off or guard.at not in family.doors or not can_be_filled(guard.at):
            continue
        moves_to = family.moves_from(guard.at)
        for place in shut_off:
            if place in moves_to:
                walk = Approach(guard, guard.at, place, moves_to[place])
                yield Plan(BOSS // 4 - walk.moves * MOVE_PRICE, Purpose.GUARD, family.actions_for(walk), place)
