"""Paying a bill, raising the money for it, and going broke."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.components import THUG_REFUND
from cloakdice.games.mobopoly.rules import cards
from cloakdice.games.mobopoly.rules.about import Owing
from cloakdice.games.mobopoly.rules.asking import Question, ask, must_wait
from cloakdice.games.mobopoly.rules.choices import RETIRE, DealWith, Dismiss, Play, Retire, named, naming_each
from cloakdice.games.mobopoly.rules.control import first_to_leave, remove_piece
from cloakdice.games.mobopoly.rules.deals import Propose, buyers
from cloakdice.games.mobopoly.rules.endings import check_last_boss, disband
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import within_cut
from cloakdice.games.mobopoly.state import BANK, Cash, Piece, State, Table

_REMEDIES = {
    Dismiss: f"let Thugs go at ${THUG_REFUND} each",
    Play: "play a Red card",
    DealWith: "sell a Red card",
    Retire: "go broke",
}


def thugs_needed(owed: int, cash: int) -> int:
    """How many Thugs must be let go to cover a debt."""
    shortfall = max(0, owed - cash)
    return (shortfall + THUG_REFUND - 1) // THUG_REFUND


def dismissable(table: Table, seat: int) -> list[Piece]:
    """One of each set of like Thugs that a debtor could let go."""
    return first_to_leave(table, within_cut(table, table.thugs(seat)))


def remedies(choices: Sequence[Choice]) -> str:
    """What a debtor is told to do. It names only what is on offer."""
    kinds = {type(choice) for choice in choices}
    *others, last = [words for kind, words in _REMEDIES.items() if kind in kinds]
    advice = f"{', '.join(others)} or {last}" if others else last
    return f"You can {advice}."


@dataclass(frozen=True, slots=True)
class Debt(Question):
    """It is paid as soon as there is cash enough. Nobody is asked who has no way to raise it."""

    seat: int
    amount: Cash
    creditor: int | None = BANK

    def about(self, state: State) -> Owing:
        return Owing(self.seat, self.amount)

    def _can_pay(self, table: Table) -> bool:
        return table.players[self.seat].cash >= self.amount

    def _has_lapsed(self, table: Table) -> bool:
        """A debt ends with either family."""
        return table.players[self.seat].out or (self.creditor is not None and table.players[self.creditor].out)

    def pending(self, state: State) -> Decision | None:
        if self._can_pay(state) or self._has_lapsed(state):
            return None
        thugs = within_cut(state, state.thugs(self.seat))
        thugs_suffice = thugs_needed(self.amount, state.players[self.seat].cash) <= len(thugs)
        rivals = buyers(state, self.seat)
        # Whether a card would help is a secret, so anyone who might play one is asked.
        might_play = self.seat == state.active and bool(state.hands[self.seat])
        if not (thugs_suffice or rivals or might_play):
            return None

        choices: list[Choice] = []
        if might_play:
            choices += [Play(card) for card in cards.playable(state) if state.box.reds[card].effect in cards.EARNERS]
        choices += naming_each(Dismiss, state, dismissable(state, self.seat))
        choices += [DealWith(rival) for rival in rivals]
        if not thugs_suffice:
            choices.append(RETIRE)
        return ask(state, self.seat, Rule.DEBT, f"You owe more than you have. {remedies(choices)}", choices)

    def run(self, state: State, log: Log) -> None:
        if self._has_lapsed(state):
            return
        if self._can_pay(state):
            state.pay(self.seat, self.creditor, self.amount, log)
        else:
            self._retire(state, log)

    def choose(self, state: State, choice: Play | Dismiss | DealWith | Retire, log: Log) -> None:
        if isinstance(choice, Retire):
            self._retire(state, log)
            return
        state.push(self)
        match choice:
            case Play(card):
                cards.play_card(state, card, log)
            case DealWith(rival):
                state.push(Propose(self.seat, rival, in_debt=True))
            case Dismiss(token):
                log.tell(Rule.DEBT, "{} let a Thug go for ${}.", Who(self.seat), THUG_REFUND)
                remove_piece(state, named(state, dismissable(state, self.seat), token), log)
                state.pay(BANK, self.seat, THUG_REFUND, log)

    def _retire(self, state: State, log: Log) -> None:
        log.tell(Rule.BROKE, "{} could not pay ${:,} and went broke.", Who(self.seat), self.amount)
        disband(state, self.seat, log, self.creditor)
        check_last_boss(state, "bankruptcy", log)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        match choice:
            case Retire():
                return Refusal(Rule.DEBT, "Letting Thugs go would cover the debt, so you are not broke.")
            case Dismiss():
                return Refusal(Rule.DEBT, "The bank pays only for your own Thugs.")
            case Play() if self.seat != state.active:
                return Refusal(
                    Rule.PLAY_RED, "A Red card is played only in your own turn. In a rival's, it can be sold."
                )
            case Play():
                return Refusal(Rule.DEBT, "While you owe, you can play only a card that brings money or Thugs now.")
            case DealWith():
                return Refusal(Rule.OFFERS, "You have no card to sell, or that family has heard enough.")
        return must_wait(choice, "Settle your debt first.")
