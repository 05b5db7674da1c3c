"""A round from choosing to banking, and the end of a game."""

from dataclasses import dataclass
from functools import cache

from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision, Over, Refusal
from cloakdice.core.state import Step
from cloakdice.games.top_secret.components import A, Agent, Card, card_from
from cloakdice.games.top_secret.options import MATCH_TARGET
from cloakdice.games.top_secret.rules.banking import SAFE_IS_SHUT, ForcedBanking, OptionalBanking
from cloakdice.games.top_secret.rules.bomb import Bomb, Shout
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moles import Race
from cloakdice.games.top_secret.rules.scoring import leaders, match_winner, score
from cloakdice.games.top_secret.state import Phase, Player, State


@dataclass(frozen=True, slots=True)
class Deal(Step[State]):
    def run(self, state: State, log: Log) -> None:
        hand = starting_hand(state.box, len(state.players))
        state.players = [Player(list(hand), earlier=player.earlier + score(player)) for player in state.players]
        state.discard = []
        log.tell(Rule.DEAL, "Everyone took the same {} cards.", len(hand))
        state.push(Round())


@dataclass(frozen=True, slots=True)
class Round(Step[State]):
    def run(self, state: State, log: Log) -> None:
        if not state.players[0].hand:
            state.push(FinalScore())
            return
        state.turn += 1
        state.phase = Phase.CHOOSE
        state.push(*_order_of_play(len(state.players)))


@cache
def _order_of_play(players: int) -> tuple[Step[State], ...]:
    return (*map(Choose, range(players)), Reveal(), ForcedBanking(), OptionalBanking(), Round())


@cache
def _play(card: Card) -> str:
    return f"play:{card!s}"


@dataclass(frozen=True, slots=True)
class Choose(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        choices = list(map(_play, dict.fromkeys(state.players[self.seat].hand)))
        return Decision(self.seat, Rule.CHOOSE, "Choose a card. Everyone reveals at once.", choices, (), True)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        verb = choice.partition(":")[0]
        if verb == "unbank":
            return SAFE_IS_SHUT
        if verb == "bank":
            return Refusal(Rule.BANK_OR_WAIT, "A waiting card can be banked only at the end of a round.")
        if verb in ("steal", "take-waiting"):
            return Refusal(Rule.MOLE, "To steal, play a mole. It then takes a card revealed in the same round.")
        return Refusal(Rule.CHOOSE, "Play one of the cards in your hand.")

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.sealed[self.seat] = choice


@dataclass(frozen=True, slots=True)
class Reveal(Step[State]):
    def run(self, state: State, log: Log) -> None:
        for seat, player in enumerate(state.players):
            card = player.played = player.last_played = card_from(state.sealed[seat].removeprefix("play:"))
            player.hand.remove(card)
            player.robbed = None
        state.sealed = {}
        state.phase = Phase.RESOLVE
        log.reveal(Rule.REVEAL, "{}.", _Plays(state.players))
        state.push(*effects(state))


@dataclass(slots=True)
class _Plays:
    """Who played what, put into words only if the line is written."""

    players: list[Player]

    def __format__(self, spec: str) -> str:
        cards = [A(player.played) for player in self.players if player.played is not None]
        return format(Listed([f"{Who(seat)} {'' if seat else 'played '}{card}" for seat, card in enumerate(cards)]))


def effects(state: State) -> list[Step[State]]:
    """What the revealed cards set off. A bomb comes first, and leaves no mole alive."""
    cards = [player.played for player in state.players]
    if Agent.ASSASSIN in cards:
        return [*(map(Shout, _who_played(cards, Agent.ASSASSIN)) if state.options.shout else ()), Bomb()]
    return [Race(_who_played(cards, Agent.MOLE))] if Agent.MOLE in cards else []


def _who_played(cards: list[Card | None], agent: Agent) -> tuple[int, ...]:
    return tuple(seat for seat, card in enumerate(cards) if card is agent)


@dataclass(frozen=True, slots=True)
class FinalScore(Step[State]):
    def run(self, state: State, log: Log) -> None:
        scores = [score(player) for player in state.players]
        for seat, points in enumerate(scores):
            log.tell(Rule.SCORE, "{} scored {}.", Who(seat), points)
        if state.options.match:
            self._tally(state, log)
            return
        best = leaders(scores)
        if len(best) == 1:
            log.tell(Rule.WINNER, "{0} {0:is/are} the Master Spy.", Who(best[0]))
            state.result = Over(Rule.WINNER, "most points", best)
        else:
            log.tell(Rule.TIES, "{} finished level.", Listed([Who(seat) for seat in best]))
            state.result = Over(Rule.TIES, "shared", best)

    def _tally(self, state: State, log: Log) -> None:
        totals = [player.earlier + score(player) for player in state.players]
        winner = match_winner(totals)
        if winner is not None:
            log.tell(Rule.MATCH, "{} won the match with {} points.", Who(winner), totals[winner])
            state.result = Over(Rule.MATCH, "match", (winner,))
            return
        if max(totals) >= MATCH_TARGET:
            log.tell(Rule.TIES, "The leaders are level on {}, so another game follows.", max(totals))
        else:
            log.tell(Rule.MATCH, "Nobody has reached {} yet, so another game follows.", MATCH_TARGET)
        state.game_number += 1
        state.push(Deal())
