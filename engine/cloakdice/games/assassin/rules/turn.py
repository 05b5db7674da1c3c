"""A turn: a bonus attempt, or a roll and whatever the square allows."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.dice import SIX_SIDED_PAIR, two_dice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.assassin import names
from cloakdice.games.assassin.components import MARKERS
from cloakdice.games.assassin.options import INCOME
from cloakdice.games.assassin.rules import ending, targets, trade
from cloakdice.games.assassin.rules.attempt import DrawDossier
from cloakdice.games.assassin.rules.bank import collect_from_bank
from cloakdice.games.assassin.rules.choices import (
    FINISH_TURN,
    ROLL_TO_MOVE,
    Attack,
    BonusAttack,
    Buy,
    FinishTurn,
    RollToMove,
    Sale,
    SellAll,
    SellCard,
)
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.state import Attempt, Landing, Phase, State

_ATTACKS = [Attack(seat) for seat in range(MARKERS)]
_MOVEMENT = two_dice(Rule.MOVE)
_ONLY_ROLL = [Decision(seat, Rule.MOVE, "Roll and move.", (ROLL_TO_MOVE,), in_the_open=True) for seat in range(MARKERS)]


def is_doubles(dice: tuple[int, int]) -> bool:
    return dice[0] == dice[1]


def begin_turn(state: State, seat: int) -> None:
    state.active = seat
    state.turn += 1
    state.push(TURN, END_TURN)


def skip_to_landing(state: State, always_ask: bool) -> None:
    """For a staged position: the turn that has just begun goes on as if the marker had moved to where it stands."""
    is_idle = always_ask and VISIT.pending(state) is None
    state.steps = [END_TURN, IDLE_VISIT if is_idle else VISIT]


def skip_to_attempt(state: State, attempt: Attempt, steps: Sequence[Step[State]]) -> None:
    """For a staged position: the turn that has just begun goes on with these last steps of an attempt."""
    state.attempt = attempt
    state.steps = [END_TURN] if attempt.bonus else [END_TURN, VISIT]
    state.push(*steps)


def skip_to_the_file(state: State, attempt: Attempt) -> None:
    """For a staged position: the turn that has just begun goes on with this attempt, hired and paid for."""
    state.attempt = attempt
    state.steps = [END_TURN, DrawDossier()]


@dataclass(frozen=True, slots=True)
class Turn(Step[State]):
    def about(self, state: State) -> Phase:
        return Phase.BEFORE_ROLL

    def pending(self, state: State) -> Decision:
        seat = state.active
        if targets.bonus_price_refusal(state.players[seat], state.options):
            return _ONLY_ROLL[seat]
        bonuses = [BonusAttack(victim) for victim in state.rivals(seat) if not targets.bonus_refusal(state, victim)]
        if not bonuses:
            return _ONLY_ROLL[seat]
        prompt = "Roll and move, or stay and pay for a bonus attempt."
        return Decision(seat, Rule.MOVE, prompt, (ROLL_TO_MOVE, *bonuses), in_the_open=True)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        match choice:
            case BonusAttack(victim):
                return targets.bonus_refusal(state, victim)
            case Buy() | SellAll() | SellCard() | Attack():
                return Refusal(Rule.LANDING, "You trade and attack on the square where you land. Roll first.")
            case FinishTurn():
                return Refusal(Rule.MOVE, "You cannot pass. Only a bonus attempt lets you stay where you are.")
        return None

    def apply(self, state: State, choice: RollToMove | BonusAttack, log: Log) -> None:
        state.free_turn = False
        state.attempt = None
        state.landing = Landing()
        if isinstance(choice, BonusAttack):
            targets.bonus_attack(state, choice.victim, log)
        else:
            state.steps.append(MOVE)


@dataclass(frozen=True, slots=True)
class Move(Step[State]):
    def pending(self, state: State) -> Chance:
        return _MOVEMENT

    def apply(self, state: State, dice: tuple[int, int], log: Log) -> None:
        player = state.players[state.active]
        start = player.square
        end = start + sum(dice)
        player.square = end % len(state.box.track)
        state.free_turn = is_doubles(dice)
        if log.listening:
            _report_move(state, dice, start, log)
        if end >= len(state.box.track):
            finish_lap(state, log)
        state.steps.append(VISIT)


def _report_move(state: State, dice: tuple[int, int], start: int, log: Log) -> None:
    seat = state.active
    squares = names.squares(state.box.track)
    path = [squares[(start + step) % len(squares)] for step in range(sum(dice) + 1)]
    destination = state.box.track[state.players[seat].square]
    log.rolled(SIX_SIDED_PAIR, dice, seat)
    log.moved(names.marker(seat), *path)
    log.tell(Rule.MOVE, "{} rolled {} and {}, and moved to {}.", Who(seat), dice[0], dice[1], destination.name)


def finish_lap(state: State, log: Log) -> None:
    seat = state.active
    player = state.players[seat]
    player.laps += 1
    if not player.bonus_ready:
        player.bonus_ready = True
        log.tell(Rule.BONUS_LAP, "{} finished a lap, which brought a new bonus attempt.", Who(seat))
    if state.options.income:
        collect_from_bank(state, seat, INCOME, log)
        log.tell(Rule.INCOME, "{} drew ${:,} for the lap.", Who(seat), INCOME)


@dataclass(frozen=True, slots=True)
class Visit(Step[State]):
    """Asks again after each deal or attempt, for as long as anything is left to do."""

    def about(self, state: State) -> Phase:
        return Phase.LANDED

    def pending(self, state: State) -> Decision | None:
        seat = state.active
        hand = state.hands[seat]
        square = state.box.track[state.players[seat].square]
        choices: list[Choice] = []
        # There is always time to look at cards just drawn.
        must_ask = state.landing.bought is not None or state.landing.attempts > 0
        for good in square.buy:
            if not trade.buy_refusal(state, good):
                choices += trade.purchases(good, trade.most_to_buy(state, good))
        for good in square.sell:
            if good in hand and not trade.market_refusal(state, good):
                choices += trade.sales(state, good)
                # Passing over a seller would betray that the cards are all worthless.
                must_ask = True
        for victim in range(len(state.players)):
            if victim != seat and not targets.attack_refusal(state, victim):
                choices.append(_ATTACKS[victim])
        if not choices and not must_ask:
            return None
        choices.append(FINISH_TURN)
        shows_no_card = not hand or square.assassination
        return Decision(seat, Rule.LANDING, "Use this square, or end your turn.", choices, in_the_open=shows_no_card)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        match choice:
            case Buy(good, count):
                return trade.buy_refusal(state, good, count)
            case SellAll() | SellCard():
                return trade.sale_refusal(state, choice)
            case Attack(victim):
                return targets.attack_refusal(state, victim)
            case BonusAttack():
                return Refusal(Rule.BONUS, "A bonus attempt takes the place of your roll, and you have rolled.")
            case RollToMove() if state.free_turn:
                return Refusal(Rule.DOUBLES, "End this turn first. Your doubles then give you a free turn.")
            case RollToMove():
                return Refusal(Rule.DOUBLES, "Only a move on doubles earns another roll.")
        return None

    def apply(self, state: State, choice: Buy | Sale | Attack | FinishTurn, log: Log) -> None:
        if isinstance(choice, FinishTurn):
            return
        state.steps.append(self)
        if isinstance(choice, Buy):
            trade.buy(state, choice.good, choice.count, log)
        elif isinstance(choice, Attack):
            targets.attack(state, choice.victim, log)
        else:
            trade.sell(state, choice, log)


@dataclass(frozen=True, slots=True)
class IdleVisit(Visit):
    """A staged landing that allows nothing. Play would pass over it, and leave no moment at which to ask why."""

    def pending(self, state: State) -> Decision:
        return Decision(state.active, Rule.LANDING, "End your turn.", (FINISH_TURN,), in_the_open=True)


@dataclass(frozen=True, slots=True)
class EndTurn(Step[State]):
    def run(self, state: State, log: Log) -> None:
        seat = state.active
        if state.players[seat].cash == 0:
            ending.end_if_stalled(state, log)
            if state.result is not None:
                return
        if not state.free_turn or state.options.short_ban:
            state.bribed = False
        if state.free_turn:
            log.tell(Rule.DOUBLES, "Doubles gave {} a free turn.", Who(seat))
            begin_turn(state, seat)
        else:
            _pass_the_dice(state, log)


def _pass_the_dice(state: State, log: Log) -> None:
    seat = state.active
    while True:
        seat = (seat + 1) % len(state.players)
        if seat == state.first:
            if state.round == state.options.round_cap:
                ending.end_on_net_worth(state, log)
                return
            state.round += 1
        if state.players[seat].alive:
            begin_turn(state, seat)
            return


TURN = Turn()
MOVE = Move()
VISIT = Visit()
IDLE_VISIT = IdleVisit()
END_TURN = EndTurn()
