"""The assassin's shout and bomb, and what a special agent saves from it."""

from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision, Timer
from cloakdice.core.state import Step
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Agent, Card, WithArticle
from cloakdice.games.top_secret.options import SHOUT_PENALTY
from cloakdice.games.top_secret.rules.choices import FORGET, SHOUT, Forget, ShoutBoom, StealFrom
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.refusals import out_of_place
from cloakdice.games.top_secret.state import Player, State

SHOUT_TIME = Timer(3000, FORGET)


@dataclass(frozen=True, slots=True)
class Shout(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        prompt = "You played an assassin. Shout, quickly!"
        return Decision(self.seat, Rule.SHOUT, prompt, (SHOUT,), in_the_open=True, timer=SHOUT_TIME)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, StealFrom):
            return Refusal(Rule.MOLE_BOMBED, "An assassin has been played, so nothing can be stolen this round.")
        return out_of_place(choice)

    def apply(self, state: State, choice: ShoutBoom | Forget, log: Log) -> None:
        if isinstance(choice, ShoutBoom):
            log.tell(Rule.SHOUT, "{} shouted “Boom!”", Who(self.seat))
            return
        state.players[self.seat].missed_shouts += 1
        log.scored(self.seat, -SHOUT_PENALTY)
        log.tell(Rule.SHOUT, "{} forgot to shout and lost {} points.", Who(self.seat), SHOUT_PENALTY)


@dataclass(frozen=True, slots=True)
class Bomb(Step[State]):
    """However many assassins there are, there is one blast."""

    def run(self, state: State, log: Log) -> None:
        if log.listening:
            assassins = [Who(seat) for seat in state.who_played(Agent.ASSASSIN)]
            log.tell(Rule.BOMB, "Boom! {} set off a bomb.", Listed(assassins))
            log.blasted([places.spot(seat) for seat in range(len(state.players))])
        for seat, player in enumerate(state.players):
            lost = _destroyed(player)
            if log.listening:
                _report_blast(player, seat, lost, log)
            if lost:
                player.played = None
                player.face_up = [card for card in player.face_up if card not in lost]
                state.discard += lost


def _destroyed(player: Player) -> list[Card]:
    """A bomb spares only a special agent and the card under her."""
    if player.played is Agent.SPECIAL:
        return []
    return [card for card in player.in_front if card is not Agent.SPECIAL]


def _report_blast(player: Player, seat: int, lost: list[Card], log: Log) -> None:
    for piece in places.cards_at(places.spot(seat), lost):
        log.removed(piece, places.spot(seat))

    who = Who(seat)
    played = player.played
    waiting = player.waiting
    lost_documents = [WithArticle(card) for card in lost if isinstance(card, int)]
    if played is Agent.MOLE:
        log.tell(Rule.MOLE_BOMBED, "{:'s} mole was blown up before it could steal.", who)
    if played is Agent.SPECIAL and isinstance(waiting, int):
        log.tell(Rule.AGENT_OVER, "{:'s} special agent shielded the {} under her.", who, waiting)
    elif waiting is Agent.SPECIAL and lost_documents:
        log.tell(Rule.AGENT_UNDER, "{:'s} special agent survived, but the {} on top of her did not.", who, played)
    elif Agent.SPECIAL in player.in_front:
        log.tell(Rule.AGENT_IMMUNE, "{:'s} special agent was unharmed.", who)
    elif played is Agent.ASSASSIN and lost_documents:
        log.tell(Rule.OWN_BOMB, "{:'s} own bomb destroyed the waiting {}.", who, waiting)
    elif lost_documents:
        log.tell(Rule.BOMB, "{} lost {}.", who, Listed(lost_documents))
