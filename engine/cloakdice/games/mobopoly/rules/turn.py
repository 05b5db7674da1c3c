"""Who starts, and the steps of a turn."""

from dataclasses import dataclass
from enum import StrEnum

from cloakdice.core.dice import TWO_DICE, roll_two_dice
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.rules import buying, cards, deals
from cloakdice.games.mobopoly.rules.asking import Question, ask
from cloakdice.games.mobopoly.rules.attempts import Crew, Declare, hit_refusal, victims
from cloakdice.games.mobopoly.rules.endings import count_the_money, richest
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import Move, movable, pick_refusal
from cloakdice.games.mobopoly.rules.white import DrawWhite
from cloakdice.games.mobopoly.state import Stage, State, Turn


class Deck(StrEnum):
    WHITE = "white"
    RED = "red"


def deck_for(first: int, second: int) -> Deck | None:
    """The deck that a roll draws from."""
    if first == second:
        return Deck.RED
    return Deck.WHITE if (first + second) % 2 else None


@dataclass(frozen=True, slots=True)
class RollOff(Step[State]):
    contenders: tuple[int, ...]
    totals: tuple[int, ...] = ()

    def pending(self, state: State) -> Chance:
        return roll_two_dice(Rule.FIRST)

    def apply(self, state: State, choice: str, log: Log) -> None:
        totals = (*self.totals, sum(TWO_DICE[choice]))
        if len(totals) < len(self.contenders):
            state.push(RollOff(self.contenders, totals))
            return
        best = tuple(self.contenders[index] for index in richest(totals))
        if len(best) > 1:
            log.tell(Rule.FIRST, "{} tied on {} and rolled again.", Listed([Who(seat) for seat in best]), max(totals))
            state.push(RollOff(best))
        else:
            log.tell(Rule.FIRST, "{} rolled highest, with {}, and went first.", Who(best[0]), max(totals))
            state.first = state.active = best[0]
            state.turn = 1
            state.push(Roll())


@dataclass(frozen=True, slots=True)
class Roll(Step[State]):
    def pending(self, state: State) -> Chance:
        return roll_two_dice(Rule.ROLL)

    def apply(self, state: State, choice: str, log: Log) -> None:
        dice = TWO_DICE[choice]
        state.now, state.last_shot = Turn(dice, moves=sum(dice)), ()
        if state.turn > 1:
            state.cut = ()
        state.push(Act(), EndTurn())
        # A roll that draws a card is told together with that card.
        if (deck := deck_for(*dice)) is None:
            log.tell(Rule.ROLL, "{} rolled {}.", Who(state.active), sum(dice))
        else:
            state.push(DrawWhite() if deck is Deck.WHITE else cards.DrawRed(for_double=True))


@dataclass(frozen=True, slots=True)
class Act(Question):
    """The body of a turn. It asks again after everything but an attempt."""

    def pending(self, state: State) -> Decision | None:
        seat, now = state.active, state.now
        if now.stage is Stage.ATTEMPTS or now.stopped or state.players[seat].out:
            return None
        choices = [f"pick:{token}" for token in movable(state)]
        if buying.hire_refusal(state) is None:
            choices.append("hire")
        if buying.red_refusal(state) is None:
            choices.append("red")
        if buying.purchase_refusal(state) is None:
            choices.append("buy")
        choices += [f"play:{card}" for card in cards.playable(state)]
        choices += [f"deal:{rival}" for rival in deals.partners(state, seat)]
        choices += [f"hit:{token}" for token in victims(state)]
        return ask(state, seat, Rule.MOVES, "Move a piece, spend money or end your turn.", [*choices, "end"])

    def run(self, state: State, log: Log) -> None:
        if state.now.stage is Stage.ATTEMPTS:
            state.push(Declare())

    def choose(self, state: State, choice: str, log: Log) -> None:
        verb, _, detail = choice.partition(":")
        if verb == "end":
            return
        state.push(self)
        match verb:
            case "pick":
                state.push(Move(movable(state)[detail]))
            case "hire":
                self._hire(state, log)
            case "red":
                state.push(cards.DrawRed(buying.pay_for_red(state)))
            case "buy":
                state.push(buying.Purchase())
            case "play":
                cards.play(state, detail, log)
            case "deal":
                state.push(deals.Propose(state.active, int(detail)))
            case "hit":
                state.push(Crew(victims(state)[detail]))

    def _hire(self, state: State, log: Log) -> None:
        thug = buying.hire(state)
        # A new Thug is nearly always moved at once, so he is put in hand, unless moving would end the hiring.
        if state.options.strict_order or thug not in movable(state).values():
            log.tell(Rule.HIRE, "{} hired a Thug.", Who(state.active))
        else:
            state.push(Move(thug, hired=True))

    def why_not(self, state: State, choice: str) -> Refusal | None:
        match choice.split(":", 1):
            case ["pick", token]:
                return pick_refusal(state, token)
            case ["hire"]:
                return buying.hire_refusal(state)
            case ["red"]:
                return buying.red_refusal(state)
            case ["buy"]:
                return buying.purchase_refusal(state)
            case ["play", card] if card in state.players[state.active].cards:
                return cards.play_refusal(state, state.box.reds[card])
            case ["play", _]:
                return Refusal(Rule.PLAY_RED, "You do not hold that card.")
            case ["deal", _]:
                return deals.deal_refusal(state)
            case ["hit", token]:
                return hit_refusal(state, token)
            case ["to", _]:
                return Refusal(Rule.MOVES, "Choose one of your pieces first, then its destination.")
        return None


@dataclass(frozen=True, slots=True)
class EndTurn(Step[State]):
    def run(self, state: State, log: Log) -> None:
        deals.age_promises(state)
        seat, new_round = state.active, False
        while seat == state.active or state.players[seat].out:
            seat = (seat + 1) % len(state.players)
            new_round |= seat == state.first
        if state.now.stopped or (new_round and state.time_up):
            count_the_money(state, "clock", log)
        elif new_round and state.round >= state.options.rounds:
            count_the_money(state, "round limit", log)
        else:
            state.active, state.now = seat, Turn()
            state.round += new_round
            state.turn += 1
            state.push(Roll())
