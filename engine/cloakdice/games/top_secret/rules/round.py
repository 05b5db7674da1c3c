"""A round from choosing to banking, and the end of a game."""

from dataclasses import dataclass
from functools import cache

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision, Over
from cloakdice.core.state import Step
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Agent, WithArticle
from cloakdice.games.top_secret.options import MATCH_TARGET
from cloakdice.games.top_secret.rules.banking import ForcedBanking, OptionalBanking
from cloakdice.games.top_secret.rules.bomb import Bomb, Shout
from cloakdice.games.top_secret.rules.choices import Pass, PlayCard, play_card
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.race import raid
from cloakdice.games.top_secret.rules.refusals import out_of_place
from cloakdice.games.top_secret.rules.scoring import leaders, match_total, match_winner, score
from cloakdice.games.top_secret.state import Phase, Player, State


@dataclass(frozen=True, slots=True)
class Deal(Step[State]):
    def run(self, state: State, log: Log) -> None:
        if log.listening:
            _report_deal(state, log)
        hand = starting_hand(state.box, len(state.players))
        state.players = [Player(list(hand), earlier=match_total(player)) for player in state.players]
        state.discard = []
        log.tell(Rule.DEAL, "Everyone took the same {} cards.", len(hand))
        state.push(Round())


def _report_deal(state: State, log: Log) -> None:
    """The cards of the match's last game are cleared away, and everyone picks up a hand."""
    piles = {places.DISCARD: state.discard}
    for seat, player in enumerate(state.players):
        piles[places.single_side(seat)] = player.single
        piles[places.double_side(seat)] = player.doubled
    for place, cards in piles.items():
        for piece in places.cards_at(place, cards):
            log.removed(piece, place)
    for seat in range(len(state.players)):
        log.moved(places.whole_hand(seat), places.hand(seat))


@dataclass(frozen=True, slots=True)
class Round(Step[State]):
    def run(self, state: State, log: Log) -> None:
        if not state.cards_left:
            state.push(FinalScore())
            return
        state.turn += 1
        state.phase = Phase.CHOOSE
        state.push(*order_of_play(len(state.players)))


@cache
def order_of_play(players: int) -> tuple[Step[State], ...]:
    choosing = [Choose(seat) for seat in range(players)]
    return (*choosing, Reveal(), ForcedBanking(), OptionalBanking(), Round())


def rest_of_round(state: State) -> list[Step[State]]:
    """The order of play, without the seats that have chosen."""
    done = [Choose(seat) for seat in state.face_down]
    return [step for step in order_of_play(len(state.players)) if step not in done]


@dataclass(frozen=True, slots=True)
class Choose(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        different_cards = dict.fromkeys(state.players[self.seat].hand)
        choices = list(map(play_card, different_cards))
        return Decision(self.seat, Rule.CHOOSE, "Choose a card. Everyone reveals at once.", choices, secret=True)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, PlayCard):
            return Refusal(Rule.CHOOSE, "Play one of the cards in your hand.")
        if isinstance(choice, Pass):
            return Refusal(Rule.CHOOSE, "Everyone plays one card in every round.")
        return out_of_place(choice)

    def apply(self, state: State, choice: PlayCard, log: Log) -> None:
        seat = self.seat
        state.face_down[seat] = choice.card
        if log.listening:
            log.moved(places.face_down_card(seat), places.hand(seat), places.spot(seat))


@dataclass(frozen=True, slots=True)
class Reveal(Step[State]):
    def run(self, state: State, log: Log) -> None:
        if log.listening:
            _report_reveal(state, log)
        for seat, player in enumerate(state.players):
            card = state.face_down[seat]
            player.hand.remove(card)
            player.played = card
            player.has_stolen = False
        state.face_down = {}
        state.phase = Phase.RESOLVE
        state.push(*effects(state))


def _report_reveal(state: State, log: Log) -> None:
    spots = []
    pieces = []
    plays = []
    for seat, player in enumerate(state.players):
        card = state.face_down[seat]
        spots.append(places.spot(seat))
        pieces.append(places.card_at(places.spot(seat), card, player.face_up))
        verb = "played " if seat == 0 else ""
        plays.append(f"{Who(seat)} {verb}{WithArticle(card)}")
    log.turned_up(pieces, spots)
    log.reveal(Rule.REVEAL, "{}.", Listed(plays))


def effects(state: State) -> list[Step[State]]:
    """What the revealed cards set off. A bomb comes first, and leaves no mole alive."""
    assassins = state.who_played(Agent.ASSASSIN)
    if assassins:
        shouts = [Shout(seat) for seat in assassins] if state.options.shout else []
        return [*shouts, Bomb()]
    moles = state.who_played(Agent.MOLE)
    return raid(state, moles) if moles else []


@dataclass(frozen=True, slots=True)
class FinalScore(Step[State]):
    def run(self, state: State, log: Log) -> None:
        scores = [score(player) for player in state.players]
        for seat, points in enumerate(scores):
            log.tell(Rule.SCORE, "{} scored {}.", Who(seat), points)
        if state.options.match:
            _end_game_of_match(state, log)
            return
        best = leaders(scores)
        if len(best) == 1:
            log.tell(Rule.WINNER, "{0} {0:is/are} the Master Spy.", Who(best[0]))
            state.result = Over(Rule.WINNER, "most points", best)
        else:
            log.tell(Rule.TIES, "{} finished level.", Listed([Who(seat) for seat in best]))
            state.result = Over(Rule.TIES, "shared", best)


def _end_game_of_match(state: State, log: Log) -> None:
    totals = [match_total(player) for player in state.players]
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
