"""Practice questions. Each stages something in a real turn, and lets the rules say what follows."""

from collections.abc import Callable
from random import Random

from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.dice import TWO_DICE
from cloakdice.core.log import SILENT, Who
from cloakdice.core.state import apply, settle
from cloakdice.games.mobopoly.components import (
    MOVE_PRICE,
    RED_PRICES,
    THUG_ALLOWANCE,
    THUG_REFUND,
    THUGS_FOR_A_BOSS,
)
from cloakdice.games.mobopoly.rules import attempts, control, endings, movement
from cloakdice.games.mobopoly.rules.buying import pay_for_red
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.turn import Act, Deck, deck_for
from cloakdice.games.mobopoly.state import BANK, Piece, State, Turn

Asker = Callable[[State, int, Random], Question[State] | None]
_DRAWS = {Deck.WHITE: "A White card", Deck.RED: "A Red card", None: "No card"}


def _dollars(*amounts: int) -> list[str]:
    return [f"${amount:,}" for amount in amounts]


def _mark(state: State, space: int) -> str:
    """Puts the cross-hairs on a space, and names it."""
    state.last_shot, state.now.trail = (space,), ()
    return state.box.city.name(space)


def _roll(state: State, seat: int, rng: Random) -> Question[State]:
    first, second = rng.choice(list(TWO_DICE.values()))
    state.now = Turn((first, second), moves=first + second)
    why = "An odd total draws a White card, a double draws a Red one, and any other roll draws nothing."
    wrong = [*_DRAWS.values(), "A Red card, and you roll again"]
    return Question(
        state, seat, f"You roll {first} and {second}. What do you draw?", _DRAWS[deck_for(first, second)], wrong, why
    )


def _pay_day(state: State, seat: int, rng: Random) -> Question[State] | None:
    sites, businesses = control.holdings(state)[seat], state.box.businesses
    if max(sites) < 2:
        return None
    paid = clone(state)
    control.pay_day(paid, SILENT)
    gain = paid.players[seat].cash - state.players[seat].cash
    singly = sum(business.pays(1) * count for business, count in zip(businesses, sites, strict=True))
    text = f"{Who(rng.choice(state.rivals(seat)))} draws Pay Day. What do you collect?"
    why = "Everyone is paid, whoever draws the card, and sites of one kind are worth more together."
    return Question(state, seat, text, f"${gain:,}", _dollars(0, singly, 2 * gain + 100), why)


def _bought_moves(state: State, seat: int, rng: Random) -> Question[State] | None:
    pieces, free = list(movement.movable(state).values()), state.now.moves
    if not pieces or not free or movement.reach(state) < free + 2:
        return None
    moves = rng.randint(free + 1, min(free + 6, movement.reach(state)))
    price = movement.fare(moves, free)
    text = f"You have {free} left of your moves, and want to make {moves}. What does that cost?"
    why = f"Only the moves beyond those you have are bought, at ${MOVE_PRICE} each."
    return Question(
        state, seat, text, f"${price:,}", [*_dollars(moves * MOVE_PRICE, price // 2), "It is not allowed"], why
    )


def _red_prices(state: State, seat: int, rng: Random) -> Question[State] | None:
    count, cash = rng.randint(2, len(RED_PRICES)), state.players[seat].cash
    if state.now.reds_bought or cash < sum(RED_PRICES):
        return None
    shopping = clone(state)
    spent = sum(pay_for_red(shopping) for _ in range(count))
    wrong = _dollars(count * RED_PRICES[0], RED_PRICES[count - 1], count * RED_PRICES[count - 1])
    why = "Each Red card bought in a turn costs more than the one before."
    return Question(state, seat, f"You buy {count} Red cards. What do you pay in all?", f"${spent:,}", wrong, why)


def _holder_words(state: State, site: int, seat: int) -> str:
    holder = control.holder(state, site)
    return "Nobody" if holder is None else "You" if holder.seat == seat else f"{Who(holder.seat)}"


def _walk_in(state: State, seat: int, rng: Random) -> Question[State] | None:
    rivals = [piece for piece in control.holders(state).values() if piece.seat != seat]
    if not rivals:
        return None
    holder = rng.choice(rivals)
    state.add(seat, holder.at)
    text = f"Your Thug has just walked into {_mark(state, holder.at)}. Who controls it now?"
    why = "The first piece to enter keeps control for as long as it stays. "
    return Question(state, seat, text, _holder_words(state, holder.at, seat), ["You", "Nobody", "You share it"], why)


def _walk_out(state: State, seat: int, rng: Random) -> Question[State] | None:
    mine = [piece for piece in control.holders(state).values() if piece.seat == seat]
    if not mine:
        return None
    holder, rival = rng.choice(mine), rng.choice(state.rivals(seat))
    for visitor in rng.choice([[], [rival], [rival, seat], [seat, rival]]):
        state.add(visitor, holder.at)
    others = [f"{Who(piece.seat):'s}" for piece in state.pieces if piece.at == holder.at and piece != holder]
    order = f" After him came {' Thug, then '.join(others)} Thug." if others else ""
    left = clone(state)
    control.lift(left, holder, SILENT)
    text = f"The piece that holds {_mark(state, holder.at)} for you walks out.{order} Who controls it then?"
    why = "There are no deeds. A business goes to the piece that has been inside longest, or to nobody."
    return Question(state, seat, text, _holder_words(left, holder.at, seat), ["You", "Nobody", f"{Who(rival)}"], why)


def _surround(state: State, seat: int, victim: Piece, rng: Random) -> None:
    """Puts a few Thugs near a victim, some of them where they count."""
    city = state.box.city
    near = {victim.at, *city.adjacent[victim.at]}
    near |= {space for beside in near & city.streets for space in city.adjacent[beside] if victim.at in city.streets}
    for space in rng.choices(sorted(near), k=4):
        if space not in movement.blocked(state):
            state.add(seat, space)


def _strength(on_street: bool, why: str) -> Asker:
    def ask(state: State, seat: int, rng: Random) -> Question[State] | None:
        streets = state.box.city.streets
        rivals = [piece for piece in state.pieces if piece.seat != seat and (piece.at in streets) == on_street]
        if not (thugs := [piece for piece in rivals if not piece.boss]):
            return None
        victim = rng.choice(thugs)
        _surround(state, seat, victim, rng)
        strength = max(map(len, attempts.crews(state, victim).values()), default=0)
        text = f"How many of your pieces can now attack {Who(victim.seat):'s} Thug at {_mark(state, victim.at)}?"
        return Question(state, seat, text, str(strength), ["0", "1", "2", "3"], why)

    return ask


def _boss_hit(state: State, seat: int, rng: Random) -> Question[State] | None:
    victim = state.boss(rng.choice(state.rivals(seat)))
    if victim.at in state.box.city.streets or attempts.in_position(state, victim):
        return None
    count = rng.randint(1, THUGS_FOR_A_BOSS)
    for _ in range(count):
        state.add(seat, victim.at)
    answers = ["No, he needs a second Thug", "Yes", "No, it takes three", "No, a Boss is safe indoors"]
    who = "One of your Thugs is" if count == 1 else f"{count} of your Thugs are"
    text = f"{who} inside {_mark(state, victim.at)} with {Who(victim.seat):'s} Boss. May you attack him?"
    why = "It takes two Thugs to attack a Boss, and no property protects him."
    return Question(state, seat, text, answers[bool(attempts.crews(state, victim))], answers, why)


def _inherit(state: State, seat: int, rng: Random) -> Question[State] | None:
    rival = rng.choice(state.rivals(seat))
    mine, theirs = len(state.thugs(seat)), len(state.thugs(rival))
    done = clone(state)
    done.pieces.remove(done.boss(rival))
    endings.inherit(done, seat, rival, SILENT)
    text = (
        f"You have {mine} Thugs and {Who(rival)} has {theirs}. You kill {Who(rival):'s} Boss. How many have you then?"
    )
    why = "The killer takes over every Thug of the dead Boss, with all of his cash and Red cards."
    wrong = [str(mine), str(mine + theirs // 2), str(mine + theirs + 1)]
    return Question(state, seat, text, str(len(done.thugs(seat))), wrong, why)


def _bill(state: State, seat: int, rng: Random) -> Question[State] | None:
    player, thugs = state.players[seat], len(state.thugs(seat))
    if player.cards or thugs < 2:
        return None
    state.pay(seat, BANK, player.cash - THUG_REFUND * rng.randint(0, 4))
    owed = player.cash + THUG_REFUND * rng.randint(2, thugs + 3)
    done = clone(state)
    done.push(Debt(seat, owed))
    settle(done)
    while done.result is None and isinstance(done.steps[-1], Debt):
        apply(done, f"dismiss:{done.token(done.thugs(seat)[0])}")
    broke = "You are broke, and out"
    right = broke if done.players[seat].out else f"You let {thugs - len(done.thugs(seat))} Thugs go"
    text = f"You owe ${owed:,}, and have ${player.cash:,}, {thugs} Thugs and no cards. What happens?"
    wrong = [broke, f"You let {max(2, (owed - player.cash) // THUG_ALLOWANCE)} Thugs go", "You pay what you have"]
    return Question(
        state, seat, text, right, wrong, f"Each Thug raises ${THUG_REFUND}. If that is not enough, you are out."
    )


def _count(state: State, seat: int, rng: Random) -> Question[State] | None:
    cash, thugs, income = state.players[seat].cash, len(state.thugs(seat)), control.incomes(state)[seat]
    total = endings.score(state, seat)
    text = f"Time is called. You have ${cash:,}, {thugs} Thugs and a Pay Day of ${income:,}. What is your total?"
    why = f"Only cash and Thugs count, at ${THUG_ALLOWANCE} a Thug."
    wrong = _dollars(cash, total + income, cash + thugs * THUG_REFUND)
    return Question(state, seat, text, f"${total:,}", wrong, why) if thugs and income else None


def _in_a_turn(rule: Rule, asker: Asker) -> Quiz[State]:
    def ask(state: State, seat: int, rng: Random) -> Question[State] | None:
        return (
            asker(state, seat, rng)
            if isinstance(state.steps[-1], Act) and not state.cut and not attempts.ceasefire(state)
            else None
        )

    return Quiz(rule, ask)


QUIZZES = (
    _in_a_turn(Rule.ROLL, _roll),
    _in_a_turn(Rule.PAY_DAY, _pay_day),
    _in_a_turn(Rule.BUY_MOVES, _bought_moves),
    _in_a_turn(Rule.BUY_RED, _red_prices),
    _in_a_turn(Rule.SEIZE, _walk_in),
    _in_a_turn(Rule.CONTROL, _walk_out),
    _in_a_turn(
        Rule.STREET_HIT, _strength(True, "Attackers stand beside him, not diagonally, and each space counts once.")
    ),
    _in_a_turn(Rule.INDOOR_HIT, _strength(False, "Only pieces on his own space count, and at most three of them.")),
    _in_a_turn(Rule.BOSS_HIT, _boss_hit),
    _in_a_turn(Rule.INHERIT, _inherit),
    _in_a_turn(Rule.BROKE, _bill),
    _in_a_turn(Rule.TIMED, _count),
)
