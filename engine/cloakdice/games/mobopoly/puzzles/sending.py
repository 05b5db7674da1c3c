"""The puzzle of whom to send for an empty business: a Thug on the board, a new one, or one put in by a purchase."""

from collections.abc import Iterator
from typing import NamedTuple

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Worth
from cloakdice.games.mobopoly.components import MOVE_PRICE
from cloakdice.games.mobopoly.puzzles.trying import (
    CANDIDATES,
    MARGIN,
    PAY_DAYS,
    best_first,
    counter,
    fare_words,
    gain_words,
    is_guard,
    signs,
    taking,
)
from cloakdice.games.mobopoly.rules import cards, movement
from cloakdice.games.mobopoly.rules.choices import BUY_BUSINESS, HIRE, BuyBusiness, Cancel, GoTo, Hire, Pick, Send, Site
from cloakdice.games.mobopoly.rules.control import incomes
from cloakdice.games.mobopoly.rules.crews import victims
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import State

_STAYS = Worth(-1_000_000, "Your Boss and his guards stay")
_SENDS_NOBODY = Worth(0, "Sends nobody")


class Trip(NamedTuple):
    gain: int
    site: int
    more_pay: int
    cost: int


def _offered(state: State) -> list[Choice]:
    decision = state.waiting_for()
    assert isinstance(decision, Decision)
    return [choice for choice in decision.choices if not isinstance(choice, Cancel)]


def _arrivals(state: State, start: Choice) -> Iterator[tuple[int, State]]:
    """Each empty business that this choice can lead to, and the position then."""
    city = state.box.city
    begun = taking(state, start)
    for choice in _offered(begun):
        if not isinstance(choice, GoTo | Site):
            continue
        site = city.numbers[choice.space]
        if site not in city.sites or site in state.holders:
            continue
        chosen = taking(begun, choice)
        if isinstance(choice, GoTo):
            yield site, chosen
            continue
        for thug in _offered(chosen):
            if not isinstance(thug, Send) or not is_guard(state, movement.picked(state, thug.piece)):
                yield site, taking(chosen, thug)


def _best_trip(state: State, start: Choice) -> Trip | None:
    seat = state.active
    income = incomes(state)[seat]
    trips = []
    for site, arrived in _arrivals(state, start):
        more_pay = incomes(arrived)[seat] - income
        cost = state.players[seat].cash - arrived.players[seat].cash
        trips.append(Trip(PAY_DAYS * more_pay - cost, site, more_pay, cost))
    return max(trips, default=None)


def who_goes(state: State, decision: Decision) -> Analysis | None:
    """Only with moves in hand, and no card to play or attempt to make."""
    if not state.now.moves or cards.playable(state) or victims(state):
        return None
    worths: dict[Choice, Worth] = dict.fromkeys(decision.choices, _SENDS_NOBODY)
    trips: dict[Choice, Trip] = {}
    answers = []
    for choice in decision.choices:
        piece = movement.picked(state, choice.piece) if isinstance(choice, Pick) else None
        if piece is not None and (piece.boss or is_guard(state, piece)):
            worths[choice] = _STAYS
        elif isinstance(choice, Pick | Hire | BuyBusiness):
            answers.append(choice)
    for choice in answers:
        if trip := _best_trip(state, choice):
            trips[choice] = trip
            words = f"{gain_words(trip.gain)} at best"
            worths[choice] = Worth(trip.gain, words, fault=_trip_words(state, choice, trip))
    best, second = best_first(worths)[:2]
    if worths[second].value <= 0:
        return None

    # The explanation already tells of these two.
    for choice in (best, second):
        worths[choice] = worths[choice]._replace(fault="")

    question = (
        f"Take one empty business, to gain most over {PAY_DAYS} Pay Days. {_ways_words(trips)}. "
        f"Extra moves cost ${MOVE_PRICE} each. Signs show the pay won or given up. "
        "Your Boss and his guards, drawn pale, stay. Nothing else happens."
    )
    why = f"{_trip_words(state, best, trips[best])} Next best: {_trip_words(state, second, trips[second])}"
    candidates = [choice for choice in best_first(worths)[:CANDIDATES] if worths[choice].value > 0]
    asked = sorted({point for choice in candidates for point in _points(state, choice, trips[choice])})
    answered = _points(state, best, trips[best])
    return Analysis(question, worths, MARGIN, _rule(state, best), why, asked, answered, shortlist=answers)


def _ways_words(trips: dict[Choice, Trip]) -> str:
    """Only the ways that the seat can pay for."""
    ways = ["Send one of your Thugs"]
    if HIRE in trips:
        ways.append("hire a new one")
    if BUY_BUSINESS in trips:
        ways.append("buy the business")
    return ways[0] if len(ways) == 1 else f"{', '.join(ways[:-1])} or {ways[-1]}"


def _points(state: State, choice: Choice, trip: Trip) -> list[str]:
    """Where the trip ends, and the Thug or the Agency that it starts from."""
    points = signs(state, [trip.site])
    if isinstance(choice, Pick):
        thug = movement.picked(state, choice.piece)
        points.append(counter(state, thug))
        if thug.at in state.holders:
            points += signs(state, [thug.at])
    elif isinstance(choice, Hire):
        points.append(state.box.city.ids[state.agency(state.active)])
    return points


def _rule(state: State, choice: Choice) -> Rule:
    if isinstance(choice, Pick):
        return Rule.PAY_DAY if movement.picked(state, choice.piece).at in state.holders else Rule.SEIZE
    return Rule.HIRE if isinstance(choice, Hire) else Rule.PURCHASE


def _trip_words(state: State, choice: Choice, trip: Trip) -> str:
    city = state.box.city
    place = city.name(trip.site)
    cost = f"${trip.cost:,} in all"
    leaving = ""
    if isinstance(choice, Pick):
        start = movement.picked(state, choice.piece).at
        doing = f"The Thug at {city.name(start)} can go to {place}"
        cost = fare_words(trip.cost)
        if start in state.holders:
            leaving = ", after what he leaves behind"
    elif isinstance(choice, Hire):
        doing = f"A new Thug can go to {place}"
    else:
        doing = f"You can buy {place}"
    result = f"That adds ${trip.more_pay:,} to each Pay Day{leaving}, and gains ${trip.gain:,}."
    return f"{doing}, which costs {cost}. {result}"
