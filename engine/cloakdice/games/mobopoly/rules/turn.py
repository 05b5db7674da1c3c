"""Who starts, and the steps of a turn."""

from dataclasses import dataclass
from enum import StrEnum

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.dice import SIX_SIDED_PAIR, two_dice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.rules import buying, cards, deals
from cloakdice.games.mobopoly.rules.about import Acting
from cloakdice.games.mobopoly.rules.asking import Question, ask
from cloakdice.games.mobopoly.rules.attempts import ChooseCrew, Declare
from cloakdice.games.mobopoly.rules.choices import (
    BUY_BUSINESS,
    BUY_RED,
    END,
    HIRE,
    BuyBusiness,
    BuyRed,
    DealWith,
    End,
    GoTo,
    Hire,
    Hit,
    Pick,
    Play,
    deal_with,
    named,
    naming_each,
    play,
)
from cloakdice.games.mobopoly.rules.crews import hit_refusal, victims
from cloakdice.games.mobopoly.rules.endings import count_the_money, highest
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import Move, movable, movable_among, pick_refusal, picked
from cloakdice.games.mobopoly.rules.promises import age_promises
from cloakdice.games.mobopoly.rules.white import DrawWhite
from cloakdice.games.mobopoly.state import Face, Stage, State, Turn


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
    """Of those who have rolled so far."""

    def pending(self, state: State) -> Chance:
        return two_dice(Rule.FIRST)

    def apply(self, state: State, roll: tuple[int, int], log: Log) -> None:
        roller = self.contenders[len(self.totals)]
        log.rolled(SIX_SIDED_PAIR, roll, roller, names.family(roller))
        totals = (*self.totals, sum(roll))
        if len(totals) < len(self.contenders):
            state.push(RollOff(self.contenders, totals))
            return
        best = tuple(self.contenders[index] for index in highest(totals))
        if len(best) > 1:
            log.tell(Rule.FIRST, "{} tied on {} and rolled again.", Listed([Who(seat) for seat in best]), max(totals))
            state.push(RollOff(best))
        else:
            log.tell(Rule.FIRST, "{} rolled highest, with {}, and went first.", Who(best[0]), max(totals))
            state.first = state.active = best[0]
            state.turn = 1
            state.push(Roll())


def _begin_turn(state: State, roll: tuple[int, int], log: Log) -> None:
    log.rolled(SIX_SIDED_PAIR, roll, state.active, names.PLAZA)
    state.now = Turn(moves=sum(roll))
    state.push(_ACT, _END_TURN)


@dataclass(frozen=True, slots=True)
class Roll(Step[State]):
    def pending(self, state: State) -> Chance:
        return two_dice(Rule.ROLL)

    def apply(self, state: State, roll: tuple[int, int], log: Log) -> None:
        if state.turn > 1:
            state.cut = ()
        _begin_turn(state, roll, log)
        # A roll that draws a card is told together with that card.
        match deck_for(*roll):
            case Deck.WHITE:
                state.push(DrawWhite(sum(roll)))
            case Deck.RED:
                state.push(cards.DrawRed(double=roll[0]))
            case None:
                log.tell(Rule.ROLL, "{} rolled {}.", Who(state.active), sum(roll))


@dataclass(frozen=True, slots=True)
class Resume(Step[State]):
    """A scenario begins after this roll, whose card is done with."""

    roll: tuple[Face, Face]

    def run(self, state: State, log: Log) -> None:
        _begin_turn(state, self.roll, log)


@dataclass(frozen=True, slots=True)
class Act(Question):
    """The body of a turn. It asks again after everything but an attempt."""

    def about(self, state: State) -> Acting:
        return Acting()

    def pending(self, state: State) -> Decision | None:
        seat = state.active
        if state.now.stage is Stage.ATTEMPTS or state.now.stopped or state.players[seat].out:
            return None
        choices = naming_each(Pick, state, movable(state))
        if buying.hire_refusal(state) is None:
            choices.append(HIRE)
        if buying.red_refusal(state) is None:
            choices.append(BUY_RED)
        if buying.purchase_refusal(state) is None:
            choices.append(BUY_BUSINESS)
        if state.hands[seat]:
            choices += map(play, cards.playable(state))
        choices += map(deal_with, deals.partners(state, seat))
        choices += naming_each(Hit, state, victims(state))
        choices.append(END)
        return ask(state, seat, Rule.MOVES, "Move a piece, spend money or end your turn.", choices)

    def run(self, state: State, log: Log) -> None:
        if state.now.stage is Stage.ATTEMPTS:
            state.push(Declare())

    def choose(
        self, state: State, choice: Pick | Hire | BuyRed | BuyBusiness | Play | DealWith | Hit | End, log: Log
    ) -> None:
        if isinstance(choice, End):
            return
        state.push(self)
        match choice:
            case Pick():
                state.push(Move(picked(state, choice.piece)))
            case DealWith():
                state.push(deals.Propose(state.active, choice.rival))
            case Hire():
                self._hire(state, log)
            case BuyRed():
                price = buying.pay_for_red(state, log)
                state.push(cards.DrawRed(price))
            case BuyBusiness():
                state.push(buying.Purchase())
            case Play():
                cards.play_card(state, choice.card, log)
            case Hit():
                state.push(ChooseCrew(named(state, victims(state), choice.piece)))

    def _hire(self, state: State, log: Log) -> None:
        thug = buying.hire(state, log)
        # A new Thug is nearly always moved at once, so he is put in hand, unless moving would end the hiring.
        if state.options.strict_order or not movable_among(state, [thug]):
            log.tell(Rule.HIRE, "{} hired a Thug.", Who(state.active))
        else:
            state.push(Move(thug, hired=True))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        match choice:
            case Pick(token):
                return pick_refusal(state, token)
            case Hire():
                return buying.hire_refusal(state)
            case BuyRed():
                return buying.red_refusal(state)
            case BuyBusiness():
                return buying.purchase_refusal(state)
            case Play(card) if card in state.hands[state.active]:
                return cards.play_refusal(state, state.box.reds[card])
            case Play():
                return Refusal(Rule.PLAY_RED, "You do not hold that card.")
            case DealWith():
                return deals.deal_refusal(state)
            case Hit(token):
                return hit_refusal(state, token)
            case GoTo():
                return Refusal(Rule.MOVES, "Choose one of your pieces first, then its destination.")
        return None


@dataclass(frozen=True, slots=True)
class EndTurn(Step[State]):
    def run(self, state: State, log: Log) -> None:
        age_promises(state)
        seat = state.active
        new_round = False
        while seat == state.active or state.players[seat].out:
            seat = (seat + 1) % len(state.players)
            if seat == state.first:
                new_round = True

        if state.now.stopped or (new_round and state.time_up):
            count_the_money(state, "clock", log)
        elif new_round and state.round >= state.options.rounds:
            count_the_money(state, "round limit", log)
        else:
            if new_round:
                state.round += 1
            state.active = seat
            state.now = Turn()
            state.turn += 1
            state.push(Roll())


_ACT = Act()
_END_TURN = EndTurn()
