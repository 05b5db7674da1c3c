"""What a table might ask at each decision. The rules say which of these are allowed."""

from collections.abc import Sequence

from cloakdice.core.pending import Decision
from cloakdice.drawing.parts import money
from cloakdice.drawing.sandbox import Question
from cloakdice.games.assassin import names
from cloakdice.games.assassin.components import Good, Grade
from cloakdice.games.assassin.drawing import contract, market
from cloakdice.games.assassin.rules import trade
from cloakdice.games.assassin.rules.choices import (
    ACCEPT_BRIBE,
    CALL_GUARD,
    FINISH_TURN,
    ROLL_TO_HIT,
    ROLL_TO_MOVE,
    Attack,
    BonusAttack,
    Bribe,
    Buy,
    HireClass,
    PlayCharacter,
    SellAll,
    SellCard,
    offered,
)
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import FEES
from cloakdice.games.assassin.state import Phase, State


def questions(state: State, seat_names: Sequence[str]) -> list[Question]:
    decision = state.waiting_for()
    if not isinstance(decision, Decision):
        return []
    if offered(decision, PlayCharacter):
        return [Question(f"Play {each.name}", PlayCharacter(at)) for at, each in enumerate(state.box.characters)]
    if state.about is Phase.BEFORE_ROLL:
        return _before_the_roll(state, seat_names)
    if state.about is Phase.LANDED:
        return _on_landing(state, decision, seat_names)
    if decision.seat == state.open_attempt.victim:
        return _for_the_victim(state)
    return _for_the_attacker(state, decision, seat_names[state.open_attempt.victim])


def _square_of(state: State, seat: int) -> str:
    return names.squares(state.box.track)[state.players[seat].square]


def _whereabouts(state: State, seat: int) -> list[str]:
    return [names.marker(seat), _square_of(state, seat)]


def _attacks(state: State, seat_names: Sequence[str]) -> list[Question]:
    is_deadly = state.box.track[state.players[state.active].square].assassination
    rule = Rule.SQUARE if is_deadly else Rule.SAME_CITY
    return [
        Question(f"Attack {seat_names[seat]}", Attack(seat), _whereabouts(state, seat), rule)
        for seat in state.rivals(state.active)
    ]


def _before_the_roll(state: State, seat_names: Sequence[str]) -> list[Question]:
    own_marker = [names.marker(state.active)]
    square = state.box.track[state.players[state.active].square]
    bonuses = [
        Question(f"Bonus attempt on {seat_names[seat]}", BonusAttack(seat), [names.marker(seat)], Rule.BONUS)
        for seat in state.rivals(state.active)
    ]
    return [
        Question("Roll and move", ROLL_TO_MOVE, own_marker, Rule.DOUBLES if state.free_turn else Rule.MOVE),
        *bonuses,
        *_attacks(state, seat_names),
        *(_purchase(state, good) for good in square.buy),
        *(_sale(state, good) for good in state.hands[state.active]),
        Question("Pass", FINISH_TURN, own_marker),
    ]


def _on_landing(state: State, decision: Decision, seat_names: Sequence[str]) -> list[Question]:
    seat = state.active
    own_marker = [names.marker(seat)]
    square = state.box.track[state.players[seat].square]
    asked = _attacks(state, seat_names)
    for good in square.buy:
        asked.append(_purchase(state, good))
        if decision.allows(Buy(good, 1)):
            too_many = trade.most_to_buy(state, good) + 1
            asked.append(Question(f"Buy {too_many} × {good}", Buy(good, too_many), market.stall_spots(good, "buy")))
    for good in state.hands[seat]:
        asked.append(_sale(state, good))
        if good in square.sell and 0 in trade.held_values(state, good):
            about = [names.commodity_card(good, 0), names.held_card(seat, good)]
            asked.append(Question(f"Hand back worthless {good} alone", SellCard(good, 0), about, Rule.WORTHLESS))
    # These are listed only so that each cites its own rule.
    asked += [Question("", each, rule=Rule.BUY) for each in offered(decision, Buy)]
    asked += [Question("", each, rule=Rule.SELL) for each in offered(decision, SellCard) if each.value]
    return [
        *asked,
        Question("Make a bonus attempt", BonusAttack(state.rivals(seat)[0]), own_marker),
        Question("Roll again now", ROLL_TO_MOVE, own_marker),
        Question("End the turn", FINISH_TURN, own_marker),
    ]


def _purchase(state: State, good: Good) -> Question:
    about = [names.commodity_pile(good), *market.stall_spots(good, "buy"), _square_of(state, state.active)]
    has_bought = state.about is Phase.LANDED and state.landing.bought is good
    return Question(f"Buy more {good}" if has_bought else f"Buy {good}", Buy(good, 1), about, Rule.BUY)


def _sale(state: State, good: Good) -> Question:
    seat = state.active
    about = [
        names.commodity_pile(good),
        names.held_card(seat, good),
        *market.stall_spots(good, "sell"),
        market.HAND,
        _square_of(state, seat),
    ]
    return Question(f"Sell {good}", SellAll(good), about, Rule.SELL)


def _for_the_victim(state: State) -> list[Question]:
    victim = state.open_attempt.victim
    about = [names.marker(victim), contract.TARGET]
    sales = [
        Question(f"Sell {good} to raise cash", SellAll(good), [names.held_card(victim, good)])
        for good in state.hands[victim]
    ]
    return [
        Question("Offer a bribe", Bribe(), about, Rule.BRIBE),
        Question("Hire a bodyguard", CALL_GUARD, about, Rule.BODYGUARD),
        *sales,
    ]


def _for_the_attacker(state: State, decision: Decision, victim_name: str) -> list[Question]:
    attempt = state.open_attempt
    about = [names.marker(attempt.victim), contract.TARGET]
    bribe = Question(f"Take a bribe from {victim_name}", ACCEPT_BRIBE, about, Rule.BRIBE)
    roll = Question("Roll for the kill", ROLL_TO_HIT, [names.HIT_DICE])
    if decision.allows(ACCEPT_BRIBE):
        return [bribe, roll]
    guard = Question(f"Let {victim_name} hire a bodyguard now", CALL_GUARD, about)
    if attempt.grade is not None:
        return [roll, bribe, guard, Question("Hire another assassin", HireClass(attempt.grade), [names.FILE_SLOT])]
    hires = [
        Question(f"Hire class {grade} for {money(FEES[grade])}", HireClass(grade), [names.file_pile(grade)])
        for grade in Grade
    ]
    return [*hires, bribe, guard]
