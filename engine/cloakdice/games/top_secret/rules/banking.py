"""What goes into the safe: pairs and mismatches at once, single cards by choice."""

from dataclasses import dataclass

from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.top_secret.components import A, Card
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import is_pair, pair_points, single_points
from cloakdice.games.top_secret.state import Phase, Player, State

SAFE_IS_SHUT = Refusal(Rule.SAFE, "A card in a safe stays there, on its side, until the end of the game.")


def bank_singly(player: Player, cards: list[Card]) -> int:
    for card in cards:
        player.face_up.remove(card)
    player.single += cards
    return single_points(cards)


def banking_choices(player: Player) -> tuple[str, ...]:
    return ("bank", "wait") if len(player.face_up) == 1 else ("bank", "keep:0", "keep:1")


@dataclass(frozen=True, slots=True)
class ForcedBanking(Step[State]):
    def run(self, state: State, log: Log) -> None:
        for seat, player in enumerate(state.players):
            if player.played is not None:
                player.face_up.append(player.played)
                player.played = None
            if len(player.face_up) < 2:
                continue
            pair = first, second = player.face_up[0], player.face_up[1]
            if is_pair(first, second):
                player.double.append(pair)
                player.face_up = []
                log.tell(
                    Rule.PAIR,
                    "{} paired {} with {}: {} points at ×2.",
                    Who(seat),
                    A(first),
                    A(second),
                    pair_points(pair),
                )
            elif not state.options.keep_one:
                points = bank_singly(player, [first, second])
                log.tell(Rule.MISMATCH, "{:'s} {} were no pair: {} points at ×1.", Who(seat), Listed(pair), points)


@dataclass(frozen=True, slots=True)
class OptionalBanking(Step[State]):
    def run(self, state: State, log: Log) -> None:
        state.phase = Phase.BANK
        holders = [seat for seat, player in enumerate(state.players) if player.face_up]
        if not state.players[0].hand:
            for seat in holders:
                cards = list(state.players[seat].face_up)
                points = bank_singly(state.players[seat], cards)
                log.tell(Rule.LAST_CARDS, "{:'s} last {} went to ×1 for {} points.", Who(seat), Listed(cards), points)
        elif state.options.bank_in_turn or len(holders) < 2:
            state.push(*[BankOrWait(seat, sealed=False) for seat in holders])
        else:
            state.push(*[BankOrWait(seat, sealed=True) for seat in holders], ShowBanking())


@dataclass(frozen=True, slots=True)
class BankOrWait(Step[State]):
    seat: int
    sealed: bool

    def pending(self, state: State) -> Decision:
        choices = banking_choices(state.players[self.seat])
        return Decision(self.seat, Rule.BANK_OR_WAIT, "Bank now, or wait for a pair?", choices, (), self.sealed)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        if choice.startswith("unbank"):
            return SAFE_IS_SHUT
        if choice == "wait":
            return Refusal(Rule.MISMATCH, "At most one card can wait.")
        return Refusal(Rule.BANK_OR_WAIT, "First settle your face-up card: bank it or let it wait.")

    def apply(self, state: State, choice: str, log: Log) -> None:
        if self.sealed:
            state.sealed[self.seat] = choice
        else:
            _carry_out(state.players[self.seat], Who(self.seat), choice, log)


@dataclass(frozen=True, slots=True)
class ShowBanking(Step[State]):
    def run(self, state: State, log: Log) -> None:
        log.reveal(Rule.BANKING_ORDER, "The banking choices were shown.")
        for seat, choice in state.sealed.items():
            _carry_out(state.players[seat], Who(seat), choice, log)
        state.sealed = {}


def _carry_out(player: Player, who: Who, choice: str, log: Log) -> None:
    kept = None if choice == "bank" else int(choice.partition(":")[2] or 0)
    if cards := [card for index, card in enumerate(player.face_up) if index != kept]:
        bank_singly(player, cards)
        log.tell(Rule.BANK_OR_WAIT, "{} banked the {}.", who, Listed(cards))
    if kept is not None:
        log.tell(Rule.BANK_OR_WAIT, "{} left the {} waiting.", who, player.waiting)
