"""What goes into the safe: pairs and mismatches at once, single cards by choice."""

from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.top_secret.components import WithArticle
from cloakdice.games.top_secret.rules.choices import BANK, WAIT, Bank, Banking, Keep, PlayCard, Wait
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moving import bank_pair, bank_singly
from cloakdice.games.top_secret.rules.refusals import out_of_place
from cloakdice.games.top_secret.rules.scoring import is_pair, pair_points, single_points
from cloakdice.games.top_secret.state import Phase, Player, State

_WITH_ONE_CARD = (BANK, WAIT)
_WITH_TWO_CARDS = (BANK, Keep(0), Keep(1))


def banking_choices(player: Player) -> tuple[Banking, ...]:
    return _WITH_ONE_CARD if len(player.face_up) == 1 else _WITH_TWO_CARDS


def holders(state: State) -> list[int]:
    """The seats that have a card face up."""
    return [seat for seat, player in enumerate(state.players) if player.face_up]


@dataclass(frozen=True, slots=True)
class ForcedBanking(Step[State]):
    """Each card that came through the bomb and the moles joins its owner's waiting card. Two cannot stay out."""

    def run(self, state: State, log: Log) -> None:
        for seat, player in enumerate(state.players):
            if player.played is not None:
                player.face_up.append(player.played)
                player.played = None
            if len(player.face_up) == 2:
                _bank_two(state, seat, log)


def _bank_two(state: State, seat: int, log: Log) -> None:
    first, second = state.players[seat].face_up
    cards = (first, second)
    if is_pair(first, second):
        bank_pair(state, seat, cards, log)
        if log.listening:
            line = "{} paired {} with {}: {} points at ×2."
            log.tell(Rule.PAIR, line, Who(seat), WithArticle(first), WithArticle(second), pair_points(cards))
    elif not state.options.keep_one:
        bank_singly(state, seat, cards, log)
        if log.listening:
            line = "{:'s} {} were no pair: {} points at ×1."
            log.tell(Rule.MISMATCH, line, Who(seat), Listed(cards), single_points(cards))


@dataclass(frozen=True, slots=True)
class OptionalBanking(Step[State]):
    def run(self, state: State, log: Log) -> None:
        state.phase = Phase.BANK
        seats = holders(state)
        if not state.cards_left:
            for seat in seats:
                _bank_last_cards(state, seat, log)
        else:
            state.push(*banking_steps(state, seats))


def banking_steps(state: State, seats: list[int]) -> list[Step[State]]:
    """Asks each of these seats whether to bank."""
    sealed = len(seats) > 1 and not state.options.bank_in_turn
    steps: list[Step[State]] = [BankOrWait(seat, sealed) for seat in seats]
    if sealed:
        steps.append(ShowBanking())
    return steps


def _bank_last_cards(state: State, seat: int, log: Log) -> None:
    cards = list(state.players[seat].face_up)
    bank_singly(state, seat, cards, log)
    log.tell(Rule.LAST_CARDS, "{:'s} last {} went to ×1 for {} points.", Who(seat), Listed(cards), single_points(cards))


@dataclass(frozen=True, slots=True)
class BankOrWait(Step[State]):
    seat: int
    sealed: bool

    def pending(self, state: State) -> Decision:
        choices = banking_choices(state.players[self.seat])
        return Decision(self.seat, Rule.BANK_OR_WAIT, "Bank now, or wait for a pair?", choices, secret=self.sealed)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        match choice:
            case Wait():
                return Refusal(Rule.MISMATCH, "At most one card can wait.")
            case Keep() | PlayCard():
                return Refusal(Rule.BANK_OR_WAIT, "First settle your face-up card: bank it or let it wait.")
        return out_of_place(choice)

    def apply(self, state: State, choice: Banking, log: Log) -> None:
        if self.sealed:
            state.sealed_banking[self.seat] = choice
        else:
            _carry_out(state, self.seat, choice, log)


@dataclass(frozen=True, slots=True)
class ShowBanking(Step[State]):
    def run(self, state: State, log: Log) -> None:
        log.reveal(Rule.BANKING_ORDER, "The banking choices were shown.")
        for seat, choice in state.sealed_banking.items():
            _carry_out(state, seat, choice, log)
        state.sealed_banking = {}


def _carry_out(state: State, seat: int, choice: Banking, log: Log) -> None:
    player = state.players[seat]
    match choice:
        case Bank():
            banked = list(player.face_up)
        case Keep(kept):
            banked = [card for index, card in enumerate(player.face_up) if index != kept]
        case _:
            banked = []
    bank_singly(state, seat, banked, log)
    if not log.listening:
        return
    if banked:
        log.tell(Rule.BANK_OR_WAIT, "{} banked the {}.", Who(seat), Listed(banked))
    if player.face_up:
        log.tell(Rule.BANK_OR_WAIT, "{} left the {} waiting.", Who(seat), player.waiting)
