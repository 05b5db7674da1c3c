"""Puzzles that set what a trip brings against what its moves cost."""

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Worth
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.bots.planner import after
from cloakdice.games.mobopoly.components import MOVE_PRICE, Effect
from cloakdice.games.mobopoly.puzzles.trying import (
    MARGIN,
    PAY_DAYS,
    best_few,
    best_first,
    counter,
    fare_words,
    gain_words,
    moves_words,
    shortlist,
    signs,
    taking,
)
from cloakdice.games.mobopoly.routes import by_freeway, by_subway
from cloakdice.games.mobopoly.rules import cards, movement
from cloakdice.games.mobopoly.rules.choices import BossOf, GoTo, Pick, Play
from cloakdice.games.mobopoly.rules.control import holds, incomes
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import Piece, State

FEWEST_THAT_GAIN = 3
"""With fewer businesses worth the trip, there is nothing to weigh."""


def _route_rule(state: State, piece: Piece, goal: int, otherwise: Rule) -> tuple[Rule, str]:
    """The rule that the way there turns on, and a few words for it."""
    city = state.box.city
    [path] = movement.ways(state, piece, [goal])
    if by_subway(city, path):
        return Rule.SUBWAY, " by Subway"
    if by_freeway(city, path):
        return Rule.FREEWAY, " by Freeway"
    return otherwise, ""


def seizure(state: State, decision: Decision, thug: Piece) -> Analysis | None:
    """Only where neither the nearest business nor the one that pays most is plainly the answer."""
    if holds(state, thug):
        return None
    seat = decision.seat
    city = state.box.city
    income = incomes(state)[seat]
    more_pay: dict[Choice, int] = {}
    fares: dict[Choice, int] = {}
    worths: dict[Choice, Worth] = {}
    for choice in decision.choices:
        moved = taking(state, choice)
        more_pay[choice] = incomes(moved)[seat] - income
        fares[choice] = state.players[seat].cash - moved.players[seat].cash
        gain = PAY_DAYS * more_pay[choice] - fares[choice]
        worths[choice] = Worth(gain, gain_words(gain))

    gaining = [choice for choice in best_first(worths) if worths[choice].value > 0 and isinstance(choice, GoTo)]
    if len(gaining) < FEWEST_THAT_GAIN:
        return None
    best, second = gaining[:2]
    moves_to = {choice: movement.moves_needed(state, thug)[city.numbers[choice.space]] for choice in gaining}
    is_nearest = moves_to[best] == min(moves_to.values())
    is_richest = more_pay[best] == max(more_pay.values())
    if is_nearest or (is_richest and not fares[best]):
        return None

    def place(choice: GoTo) -> str:
        return city.name(city.numbers[choice.space])

    rule, how = _route_rule(state, thug, city.numbers[best.space], Rule.BUY_MOVES if fares[best] else Rule.PAY_DAY)
    places = best_few(worths, GoTo)
    figures = {
        city.numbers[choice.space]: f"+${more_pay[choice]:,} a Pay Day, {moves_words(moves_to[choice])}"
        for choice in places
    }
    question = (
        f"Which business gains you most over {PAY_DAYS} Pay Days: {shortlist(state, figures)}? "
        f"This Thug has {moves_words(state.now.moves)}, and more cost ${MOVE_PRICE} each. Nothing else happens."
    )
    why = (
        f"{place(best)} adds ${more_pay[best]:,} to each Pay Day. "
        f"It is {moves_words(moves_to[best])} away{how}, which costs {fare_words(fares[best])}. "
        f"That gains ${worths[best].value:,} over {PAY_DAYS} Pay Days. "
        f"The next best, {place(second)}, adds ${more_pay[second]:,} and costs {fare_words(fares[second])}, "
        f"so it gains ${worths[second].value:,}."
    )
    asked = [counter(state, thug), *signs(state, figures)]
    answered = [counter(state, thug), names.sign(best.space)]
    return Analysis(question, worths, MARGIN, rule, why, asked, answered, shortlist=places)


def _round_trip(state: State, boss: Piece, choice: GoTo, pay_offs: list[str]) -> State | None:
    """The Boss goes there, collects all that he can, and walks back. None if he cannot get back."""
    city = state.box.city
    place = city.numbers[choice.space]
    collect = [(Play(card),) for card in pay_offs if cards.is_pay_off_place(state, state.box.reds[card], place)]
    walk_back = (Pick(BossOf(boss.seat)), GoTo(city.ids[boss.at]))
    return after(taking(state, choice), [*collect, walk_back])


def pay_off(state: State, decision: Decision, boss: Piece) -> Analysis | None:
    seat = decision.seat
    city = state.box.city
    effects = {card: state.box.reds[card].effect for card in state.hands[seat]}
    pay_offs = [card for card in state.hands[seat] if effects[card] is Effect.PAY_OFF]
    if not pay_offs or boss.at != state.penthouse(seat):
        return None
    cash = state.players[seat].cash
    worths: dict[Choice, Worth] = {}
    for choice in decision.choices:
        back = _round_trip(state, boss, choice, pay_offs) if isinstance(choice, GoTo) else state
        if back is None:
            worths[choice] = Worth(-cash - MARGIN, "He could not pay for the way home")
        else:
            gain = back.players[seat].cash - cash
            worths[choice] = Worth(gain, gain_words(gain))

    best, second = best_first(worths)[:2]
    if not isinstance(best, GoTo) or not isinstance(second, GoTo) or worths[second].value <= 0:
        return None
    is_next_door = city.spaces[city.numbers[best.space]].district == state.players[seat].home
    if is_next_door and len(set(pay_offs)) == 1:
        return None

    moves_to = movement.moves_needed(state, boss)

    def fare_to(place: int) -> int:
        return movement.fare(2 * moves_to[place], state.now.moves)

    def trip(choice: GoTo) -> str:
        place = city.numbers[choice.space]
        moves = moves_to[place]
        fare = fare_to(place)
        _, how = _route_rule(state, boss, place, Rule.PAY_OFF)
        return (
            f"{city.name(place)} pays ${worths[choice].value + fare:,}. "
            f"It is {moves_words(moves)} each way{how}, which costs {fare_words(fare)}."
        )

    places = best_few(worths, GoTo)
    figures = {}
    for choice in places:
        place = city.numbers[choice.space]
        figures[place] = f"${worths[choice].value + fare_to(place):,}, {moves_words(moves_to[place])} away"
    question = (
        f"Your Boss collects in one place and walks home this turn. Which gains most: {shortlist(state, figures)}? "
        f"You have {moves_words(state.now.moves)}, and more cost ${MOVE_PRICE} each. Play only pay-offs."
    )
    why = f"A Boss collects a pay-off in person, at any place of the kind on the card. {trip(best)} {trip(second)}"
    asked = [names.piece(boss), *signs(state, figures)]
    answered = [names.piece(boss), names.sign(best.space)]
    return Analysis(question, worths, MARGIN, Rule.PAY_OFF, why, asked, answered, shortlist=places)
