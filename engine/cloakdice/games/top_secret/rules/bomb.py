"""The assassin's shout and bomb, and what a special agent saves from it."""

from dataclasses import dataclass

from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision, Timer
from cloakdice.core.state import Step
from cloakdice.games.top_secret.components import A, Agent, Card
from cloakdice.games.top_secret.options import SHOUT_PENALTY
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.state import Player, State

SHOUT_TIME = Timer(3000, "forget")


@dataclass(frozen=True, slots=True)
class Shout(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        prompt = "You played an assassin. Shout, quickly!"
        return Decision(self.seat, Rule.SHOUT, prompt, ("shout",), in_the_open=True, timer=SHOUT_TIME)

    def apply(self, state: State, choice: str, log: Log) -> None:
        if choice == "shout":
            log.tell(Rule.SHOUT, "{} shouted “Boom!”", Who(self.seat))
        else:
            state.players[self.seat].missed_shouts += 1
            log.tell(Rule.SHOUT, "{} forgot to shout and lost {} points.", Who(self.seat), SHOUT_PENALTY)


@dataclass(frozen=True, slots=True)
class Bomb(Step[State]):
    """However many assassins there are, there is one blast."""

    def run(self, state: State, log: Log) -> None:
        assassins = [Who(seat) for seat, player in enumerate(state.players) if player.played is Agent.ASSASSIN]
        log.tell(Rule.BOMB, "Boom! {} set off a bomb.", Listed(assassins))
        for seat, player in enumerate(state.players):
            state.discard += _blast(player, Who(seat), log)


def _blast(player: Player, who: Who, log: Log) -> list[Card]:
    """Takes away what the bomb destroys in front of one player, and returns it."""
    played, waiting = player.played, player.waiting
    if played is Agent.SPECIAL:
        if isinstance(waiting, int):
            log.tell(Rule.AGENT_OVER, "{:'s} special agent shielded the {} under her.", who, waiting)
        else:
            log.tell(Rule.AGENT_IMMUNE, "{:'s} special agent was unharmed.", who)
        return []

    lost: list[Card] = [card for card in (waiting, played) if card is not None and card is not Agent.SPECIAL]
    player.played = None
    player.face_up = [card for card in player.face_up if card is Agent.SPECIAL]
    documents = [A(card) for card in lost if isinstance(card, int)]
    if played is Agent.MOLE:
        log.tell(Rule.MOLE_BOMBED, "{:'s} mole was blown up before it could steal.", who)
    if waiting is Agent.SPECIAL and documents:
        log.tell(Rule.AGENT_UNDER, "{:'s} special agent survived, but the {} on top of her did not.", who, played)
    elif waiting is Agent.SPECIAL:
        log.tell(Rule.AGENT_IMMUNE, "{:'s} special agent was unharmed.", who)
    elif documents and played is Agent.ASSASSIN:
        log.tell(Rule.OWN_BOMB, "{:'s} own bomb destroyed the waiting {}.", who, waiting)
    elif documents:
        log.tell(Rule.BOMB, "{} lost {}.", who, Listed(documents))
    return lost
