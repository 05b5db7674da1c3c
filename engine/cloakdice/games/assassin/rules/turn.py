"""A turn: a bonus attempt, or a roll and whatever the square allows."""

from dataclasses import dataclass

from cloakdice.core.dice import TWO_DICE, roll_two_dice
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.assassin.components import GOODS, MARKERS
from cloakdice.games.assassin.options import INCOME
from cloakdice.games.assassin.rules import ending, targets, trade
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.state import Dice, Landing, State

_ATTACKS = [f"attack:{seat}" for seat in range(MARKERS)]
_BONUSES = [f"bonus:{seat}" for seat in range(MARKERS)]
_MOVEMENT = roll_two_dice(Rule.MOVE)


def is_doubles(dice: Dice) -> bool:
    return dice[0] == dice[1]


def begin_turn(state: State, seat: int) -> None:
    state.active = seat
    state.turn += 1
    state.push(TURN, END_TURN)


@dataclass(frozen=True, slots=True)
class Turn(Step[State]):
    def pending(self, state: State) -> Decision:
        choices = ["roll"]
        for seat in range(len(state.players)):
            if not targets.bonus_refusal(state, seat):
                choices.append(_BONUSES[seat])
        prompt = "Roll and move, or stay and pay for a bonus attempt." if len(choices) > 1 else "Roll and move."
        return Decision(state.active, Rule.MOVE, prompt, choices, (), False, True)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        verb, _, detail = choice.partition(":")
        if verb == "bonus":
            return targets.bonus_refusal(state, targets.seat_named(state, detail))
        if verb in ("buy", "sell", "attack"):
            return Refusal(Rule.LANDING, "You trade and attack on the square where you land. Roll first.")
        return None

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.free_turn, state.attempt, state.landing = False, None, Landing()
        if choice == "roll":
            state.steps.append(MOVE)
        else:
            targets.bonus_attack(state, int(choice[-1]), log)


@dataclass(frozen=True, slots=True)
class Move(Step[State]):
    def pending(self, state: State) -> Chance:
        return _MOVEMENT

    def apply(self, state: State, choice: str, log: Log) -> None:
        player, track, who = state.players[state.active], state.box.track, Who(state.active)
        dice = state.dice = TWO_DICE[choice]
        state.free_turn = is_doubles(dice)
        lapped, player.square = divmod(player.square + sum(dice), len(track))
        log.tell(Rule.MOVE, "{} rolled {} and {}, and moved to {}.", who, dice[0], dice[1], track[player.square].name)
        if lapped:
            player.laps += 1
            if not player.bonus_ready:
                player.bonus_ready = True
                log.tell(Rule.BONUS_LAP, "{} finished a lap, which brought a new bonus attempt.", who)
            if state.options.income:
                player.cash += INCOME
                log.tell(Rule.INCOME, "{} drew ${:,} for the lap.", who, INCOME)
        state.steps.append(VISIT)


@dataclass(frozen=True, slots=True)
class Visit(Step[State]):
    """Asks again after each deal or attempt, for as long as anything is left to do."""

    def pending(self, state: State) -> Decision | None:
        hand, landing = state.hands[state.active], state.landing
        square = state.box.track[state.players[state.active].square]
        choices: list[str] = []
        # There is always time to look at cards just drawn. That a seller's cards are all worthless is a secret.
        asked = landing.bought is not None or landing.attempts > 0
        for good in square.buy:
            if not trade.buy_refusal(state, good):
                choices += trade.purchases(good, trade.most_to_buy(state, good))
        for good in square.sell:
            if good in hand and not trade.market_refusal(state, good):
                choices += trade.sales(state, good)
                asked = True
        for seat in range(len(state.players)):
            if not targets.attack_refusal(state, seat):
                choices.append(_ATTACKS[seat])
        if not choices and not asked:
            return None
        choices.append("end")
        public = not hand or square.assassination
        return Decision(state.active, Rule.LANDING, "Use this square, or end your turn.", choices, (), False, public)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        verb, _, detail = choice.partition(":")
        name, _, digits = detail.partition(":")
        number = int(digits) if digits.isdecimal() and len(digits) < 20 else None
        if verb == "buy" and name in GOODS:
            return trade.buy_refusal(state, GOODS[name], number or 1)
        if verb == "sell" and name in GOODS:
            return trade.sale_refusal(state, GOODS[name], number)
        if verb == "attack":
            return targets.attack_refusal(state, targets.seat_named(state, detail))
        if verb == "bonus":
            return Refusal(Rule.BONUS, "A bonus attempt takes the place of your roll, and you have rolled.")
        return None

    def apply(self, state: State, choice: str, log: Log) -> None:
        if choice == "end":
            return
        state.steps.append(self)
        verb, name, *number = choice.split(":")
        if verb == "buy":
            trade.buy(state, GOODS[name], int(number[0]), log)
        elif verb == "sell":
            trade.sell(state, GOODS[name], int(number[0]) if number else None, log)
        else:
            targets.attack(state, int(name), log)


@dataclass(frozen=True, slots=True)
class EndTurn(Step[State]):
    def run(self, state: State, log: Log) -> None:
        seat = state.active
        if not state.players[seat].cash:
            ending.end_if_stalled(state, log)
            if state.result is not None:
                return
        state.bribed &= state.free_turn and not state.options.short_ban
        if state.free_turn:
            log.tell(Rule.DOUBLES, "Doubles gave {} a free turn.", Who(seat))
            begin_turn(state, seat)
            return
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


TURN, MOVE, VISIT, END_TURN = Turn(), Move(), Visit(), EndTurn()
