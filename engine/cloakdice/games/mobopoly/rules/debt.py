"""Paying a bill, raising the money for it, and going broke."""

from dataclasses import dataclass

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision, Refusal
from cloakdice.games.mobopoly.components import THUG_REFUND
from cloakdice.games.mobopoly.rules import cards
from cloakdice.games.mobopoly.rules.asking import Question, ask
from cloakdice.games.mobopoly.rules.control import lift
from cloakdice.games.mobopoly.rules.deals import Propose, buyers
from cloakdice.games.mobopoly.rules.endings import check_last_boss, disband
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import closed
from cloakdice.games.mobopoly.state import BANK, Piece, State


def thugs_needed(owed: int, cash: int) -> int:
    """How many Thugs must be let go to cover a debt."""
    return max(0, -((cash - owed) // THUG_REFUND))


@dataclass(frozen=True, slots=True)
class Debt(Question):
    """It is paid as soon as there is cash enough. Nobody is asked who has no way to raise it."""

    seat: int
    amount: int
    creditor: int | None = BANK

    def shortfall(self, state: State) -> int:
        return self.amount - state.players[self.seat].cash

    def spare_thugs(self, state: State) -> list[Piece]:
        return [thug for thug in state.thugs(self.seat) if thug.at not in closed(state)]

    def _void(self, state: State) -> bool:
        return any(seat is not None and state.players[seat].out for seat in (self.seat, self.creditor))

    def pending(self, state: State) -> Decision | None:
        if self.shortfall(state) <= 0 or self._void(state):
            return None
        thugs = self.spare_thugs(state)
        enough = thugs_needed(self.amount, state.players[self.seat].cash) <= len(thugs)
        own_turn = self.seat == state.active
        # Whether a card would help is a secret, so anyone who holds one is asked.
        if not enough and not buyers(state, self.seat) and not (own_turn and state.players[self.seat].cards):
            return None
        held = cards.playable(state) if own_turn else []
        choices = [f"play:{card}" for card in held if state.box.reds[card].effect in cards.EARNERS]
        choices += [f"dismiss:{token}" for token in dict.fromkeys(map(state.token, thugs))]
        choices += [f"deal:{rival}" for rival in buyers(state, self.seat)]
        prompt = "You owe more than you have. Let Thugs go, or use a Red card."
        return ask(state, self.seat, Rule.DEBT, prompt, choices if enough else [*choices, "retire"])

    def run(self, state: State, log: Log) -> None:
        if self._void(state):
            return
        if self.shortfall(state) > 0:
            self._retire(state, log)
        else:
            state.pay(self.seat, self.creditor, self.amount)

    def choose(self, state: State, choice: str, log: Log) -> None:
        verb, _, detail = choice.partition(":")
        if verb == "retire":
            self._retire(state, log)
        elif verb == "play":
            state.push(self)
            cards.play(state, detail, log)
        elif verb == "deal":
            state.push(Propose(self.seat, int(detail), in_debt=True), self)
        else:
            log.tell(Rule.DEBT, "{} let a Thug go for ${}.", Who(self.seat), THUG_REFUND)
            lift(state, {state.token(thug): thug for thug in self.spare_thugs(state)}[detail], log)
            state.pay(BANK, self.seat, THUG_REFUND)
            state.push(self)

    def _retire(self, state: State, log: Log) -> None:
        log.tell(Rule.BROKE, "{} could not pay ${:,} and went broke.", Who(self.seat), self.amount)
        disband(state, self.seat, log, self.creditor)
        check_last_boss(state, "bankruptcy", log)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        if choice == "retire":
            return Refusal(Rule.DEBT, "Letting Thugs go would cover the debt, so you are not broke.")
        if choice.startswith("dismiss:"):
            return Refusal(Rule.DEBT, "The bank pays only for your own Thugs.")
        if choice.startswith("play:"):
            return Refusal(Rule.DEBT, "Only a card that brings money or Thugs now can be played, in your own turn.")
        if choice.startswith("deal:"):
            return Refusal(Rule.OFFERS, "You have no card to sell, or that family has heard enough.")
        return None
