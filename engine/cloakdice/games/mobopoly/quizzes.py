"""Practice questions. Each stages something in a real turn, and lets the rules say what follows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.dice import ROLLS
from cloakdice.core.log import SILENT, Listed, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.components import (
    MOVE_PRICE,
    RED_PRICES,
    THUG_ALLOWANCE,
    THUG_REFUND,
    THUGS_FOR_A_BOSS,
)
from cloakdice.games.mobopoly.rules import control, crews, endings, movement
from cloakdice.games.mobopoly.rules.about import Acting, Asking, Owing
from cloakdice.games.mobopoly.rules.buying import pay_for_red
from cloakdice.games.mobopoly.rules.choices import Dismiss
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.turn import Deck, deck_for
from cloakdice.games.mobopoly.state import BANK, Piece, State, Turn
from cloakdice.search.playing import play_on

Asker = Callable[[State, int, Random], Question[State] | None]
_DRAWS = {Deck.WHITE: "A White card", Deck.RED: "A Red card", None: "No card"}


@dataclass(frozen=True, slots=True)
class PointOut(Step[State]):
    """Tells the drawing which space a question is about."""

    space: int

    def about(self, state: State) -> Asking:
        return Asking(self.space)


def _dollars(*amounts: int) -> list[str]:
    return [f"${amount:,}" for amount in amounts]


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _point_out(state: State, space: int) -> str:
    """Marks a space, and names it."""
    state.push(PointOut(space))
    return state.box.city.name(space)


def _roll(state: State, seat: int, rng: Random) -> Question[State]:
    first, second = rng.choice(ROLLS)
    state.now = Turn(moves=first + second)
    text = rng.choice(
        [
            f"You roll {first} and {second}. What do you draw?",
            f"Your dice show {first} and {second}. Which card do you take?",
        ]
    )
    wrong = [*_DRAWS.values(), "A Red card, and you roll again"]
    why = "An odd total draws a White card, a double draws a Red one, and any other roll draws nothing."
    return Question(state, seat, text, _DRAWS[deck_for(first, second)], wrong, why)


def _pay_day(state: State, seat: int, rng: Random) -> Question[State] | None:
    sites = control.holdings(state)[seat]
    if max(sites) < 2:
        return None
    paid = clone(state)
    control.pay_day(paid, SILENT)
    gain = paid.players[seat].cash - state.players[seat].cash
    singly = sum(business.pays(1) * count for business, count in zip(state.box.businesses, sites, strict=True))
    drawer = Who(rng.choice(state.rivals(seat)))
    text = rng.choice(
        [
            f"{drawer} draws Pay Day. What do you collect?",
            "You draw Pay Day. What does the bank pay you?",
        ]
    )
    held = [(business, count) for business, count in zip(state.box.businesses, sites, strict=True) if count]
    sums = Listed([f"${business.pays(count):,} for {count} × {business.name}" for business, count in held])
    why = f"Everyone is paid, whoever draws the card. You get {sums}."
    return Question(state, seat, text, f"${gain:,}", _dollars(0, singly, 2 * gain + 100), why)


def _bought_moves(state: State, seat: int, rng: Random) -> Question[State] | None:
    free = state.now.moves
    reach = movement.reach(state)
    if not movement.movable(state) or not free or reach < free + 2:
        return None
    moves = rng.randint(free + 1, min(free + 6, reach))
    price = movement.fare(moves, free)
    text = rng.choice(
        [
            f"You have {_counted(free, 'move')} left, and want to make {moves}. What does that cost?",
            f"A walk takes {moves} moves, and you have {free}. What do you pay the bank?",
        ]
    )
    wrong = [*_dollars(moves * MOVE_PRICE, price // 2), "It is not allowed"]
    why = f"Only the moves beyond those you have are bought, at ${MOVE_PRICE} each."
    return Question(state, seat, text, f"${price:,}", wrong, why)


def _red_prices(state: State, seat: int, rng: Random) -> Question[State] | None:
    count = rng.randint(2, len(RED_PRICES))
    if state.now.reds_bought or state.players[seat].cash < sum(RED_PRICES):
        return None
    shopping = clone(state)
    spent = sum(pay_for_red(shopping, SILENT) for _ in range(count))
    last_price = RED_PRICES[count - 1]
    wrong = _dollars(count * RED_PRICES[0], last_price, count * last_price)
    why = "Each Red card bought in a turn costs more than the one before."
    text = rng.choice(
        [
            f"You buy {count} Red cards in one turn. What do you pay in all?",
            f"What do {count} Red cards cost together, if you buy them now?",
        ]
    )
    return Question(state, seat, text, f"${spent:,}", wrong, why)


def _holder_words(state: State, site: int, seat: int) -> str:
    holder = state.holders.get(site)
    if holder is None:
        return "Nobody"
    return "You" if holder.seat == seat else f"{Who(holder.seat)}"


def _walk_in(state: State, seat: int, rng: Random) -> Question[State] | None:
    """The walk is made on a copy, since the map shows who holds each business."""
    taken = [piece.at for piece in state.holders.values() if piece.seat != seat]
    empty = [site for site in state.box.city.sites if site not in state.holders]
    sites = rng.choice([taken, taken, empty])
    if not sites:
        return None
    site = rng.choice(sites)
    walkers = rng.randint(1, 3)
    entered = clone(state)
    for _ in range(walkers):
        control.add_piece(entered, seat, site)
    who = "One of your Thugs walks" if walkers == 1 else f"{walkers} of your Thugs walk"
    text = f"{who} into {_point_out(state, site)}. Who controls it then?"
    wrong = ["You", "Nobody", "You share it" if site in taken else "Nobody, until it is bought"]
    why = "The first piece to enter a business takes it for nothing, and keeps it for as long as it stays."
    return Question(state, seat, text, _holder_words(entered, site, seat), wrong, why)


def _walk_out(state: State, seat: int, rng: Random) -> Question[State] | None:
    own = [piece for piece in state.holders.values() if piece.seat == seat]
    if not own:
        return None
    holder = rng.choice(own)
    rival = rng.choice(state.rivals(seat))
    for visitor in rng.choice([[], [rival], [rival, seat], [seat, rival]]):
        control.add_piece(state, visitor, holder.at)
    left = clone(state)
    control.remove_piece(left, holder, SILENT)

    others = [f"{Who(piece.seat):'s} {piece.rank}" for piece in left.pieces if piece.at == holder.at]
    order = f" Also inside, in order of arrival: {', then '.join(others)}." if others else ""
    text = f"The piece that holds {_point_out(state, holder.at)} for you walks out.{order} Who controls it then?"
    why = "There are no deeds. A business goes to the piece that has been inside longest, or to nobody."
    return Question(state, seat, text, _holder_words(left, holder.at, seat), ["You", "Nobody", f"{Who(rival)}"], why)


def _surround(state: State, seat: int, victim: Piece, rng: Random) -> None:
    """Puts a few Thugs near a victim, some of them where they count."""
    city = state.box.city
    near = {victim.at, *city.adjacent[victim.at]}
    if victim.at in city.streets:
        for street in city.streets.intersection(city.adjacent[victim.at]):
            near.update(city.adjacent[street])
    for space in rng.choices(sorted(near), k=4):
        if space not in movement.blocked(state):
            control.add_piece(state, seat, space)


def _strength(state: State, seat: int, rng: Random, *, on_street: bool) -> Question[State] | None:
    thugs = [piece for piece in state.pieces if piece.seat != seat and not piece.boss]
    suitable = [thug for thug in thugs if crews.on_the_street(state, thug) == on_street]
    if not suitable:
        return None
    victim = rng.choice(suitable)
    _surround(state, seat, victim, rng)
    target = f"{Who(victim.seat):'s} Thug at {_point_out(state, victim.at)}"
    text = rng.choice(
        [
            f"How many of your pieces can now attack {target}?",
            f"You call an attempt on {target}. How many attackers can count?",
        ]
    )
    if on_street:
        why = "Attackers stand beside him, not diagonally, and each space counts once."
    else:
        why = "Only pieces on his own space count, and at most three of them."
    return Question(state, seat, text, str(crews.strength(state, victim)), ["0", "1", "2", "3"], why)


def _boss_hit(state: State, seat: int, rng: Random) -> Question[State] | None:
    victim = state.boss(rng.choice(state.rivals(seat)))
    if crews.on_the_street(state, victim) or crews.in_position(state, victim):
        return None
    count = rng.choice([1, 1, THUGS_FOR_A_BOSS, THUGS_FOR_A_BOSS + 1])
    for _ in range(count):
        control.add_piece(state, seat, victim.at)
    who = "One of your Thugs is" if count == 1 else f"{count} of your Thugs are"
    text = f"{who} inside {_point_out(state, victim.at)} with {Who(victim.seat):'s} Boss. May you attack him?"
    too_few = "No, it takes a second Thug"
    right = "Yes" if crews.crews(state, victim) else too_few
    wrong = ["Yes", "No, a Boss is safe indoors", "No, only a Boss may attack a Boss"]
    if count <= THUGS_FOR_A_BOSS:
        wrong.insert(1, "No, it takes three")
    return Question(
        state, seat, text, right, wrong, "It takes two Thugs to attack a Boss, and no property protects him."
    )


def _inherit(state: State, seat: int, rng: Random) -> Question[State] | None:
    rival = rng.choice(state.rivals(seat))
    own = len(state.thugs(seat))
    theirs = len(state.thugs(rival))
    done = clone(state)
    control.remove_piece(done, done.boss(rival), SILENT)
    endings.inherit(done, seat, rival, SILENT)
    text = f"You have {_counted(own, 'Thug')} and {Who(rival)} has {theirs}. "
    text += f"You kill {Who(rival):'s} Boss without a loss. How many Thugs do you have then?"
    wrong = [str(own), str(own + theirs // 2), str(own + theirs + 1)]
    why = "The killer takes over every Thug of the dead Boss, with all of his cash and Red cards."
    return Question(state, seat, text, str(len(done.thugs(seat))), wrong, why)


def _let_a_thug_go(state: State, pending: Decision | Chance) -> Choice | None:
    if not isinstance(pending, Decision) or not isinstance(state.about, Owing):
        return None
    return next(choice for choice in pending.choices if isinstance(choice, Dismiss))


def _bill(state: State, seat: int, rng: Random) -> Question[State] | None:
    thugs = len(state.thugs(seat))
    if state.hands[seat] or thugs < 2:
        return None
    cash = THUG_REFUND * rng.randint(0, 4)
    state.pay(seat, BANK, state.players[seat].cash - cash)
    owed = cash + THUG_REFUND * rng.randint(2, thugs + 3)
    done = clone(state)
    done.push(Debt(seat, owed))
    play_on(done, _let_a_thug_go)

    broke = "You are broke, and out"
    right = broke if done.players[seat].out else f"You let {thugs - len(done.thugs(seat))} Thugs go"
    text = f"You owe ${owed:,}, and have ${cash:,}, {thugs} Thugs and no cards. What happens?"
    wrong = [broke, f"You let {max(2, (owed - cash) // THUG_ALLOWANCE)} Thugs go", "You pay what you have"]
    why = f"Each Thug raises ${THUG_REFUND}. If that is not enough, you are out."
    return Question(state, seat, text, right, wrong, why)


def _count(state: State, seat: int, rng: Random) -> Question[State] | None:
    cash = state.players[seat].cash
    thugs = len(state.thugs(seat))
    income = control.incomes(state)[seat]
    if not thugs or not income:
        return None
    total = endings.score(state, seat)
    text = f"Time is called. You have ${cash:,}, {_counted(thugs, 'Thug')} and a Pay Day of ${income:,}. "
    text += rng.choice(["What is your total?", "What do you count?"])
    wrong = _dollars(cash, total + income, cash + thugs * THUG_REFUND)
    why = f"Only cash and Thugs count, at ${THUG_ALLOWANCE} a Thug."
    return Question(state, seat, text, f"${total:,}", wrong, why)


def _in_an_ordinary_turn(rule: Rule, asker: Asker) -> Quiz[State]:
    def ask(state: State, seat: int, rng: Random) -> Question[State] | None:
        if not isinstance(state.about, Acting) or state.cut or crews.ceasefire(state):
            return None
        return asker(state, seat, rng)

    return Quiz(rule, ask)


QUIZZES = (
    _in_an_ordinary_turn(Rule.ROLL, _roll),
    _in_an_ordinary_turn(Rule.PAY_DAY, _pay_day),
    _in_an_ordinary_turn(Rule.BUY_MOVES, _bought_moves),
    _in_an_ordinary_turn(Rule.BUY_RED, _red_prices),
    _in_an_ordinary_turn(Rule.SEIZE, _walk_in),
    _in_an_ordinary_turn(Rule.CONTROL, _walk_out),
    _in_an_ordinary_turn(Rule.STREET_HIT, partial(_strength, on_street=True)),
    _in_an_ordinary_turn(Rule.INDOOR_HIT, partial(_strength, on_street=False)),
    _in_an_ordinary_turn(Rule.BOSS_HIT, _boss_hit),
    _in_an_ordinary_turn(Rule.INHERIT, _inherit),
    _in_an_ordinary_turn(Rule.BROKE, _bill),
    _in_an_ordinary_turn(Rule.TIMED, _count),
)
