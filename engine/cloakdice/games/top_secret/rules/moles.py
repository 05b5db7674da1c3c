"""What a mole can take, and where its loot goes."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Card, WithArticle, is_loot
from cloakdice.games.top_secret.rules.choices import (
    Pass,
    PlayCard,
    StealFrom,
    Unbank,
    Wait,
    steal_from,
)
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moving import discard_mole, put_on_single_side
from cloakdice.games.top_secret.rules.refusals import out_of_place
from cloakdice.games.top_secret.rules.scoring import is_pair
from cloakdice.games.top_secret.state import Player, State


def targets(players: Sequence[Player]) -> list[int]:
    """The seats whose card a mole can take. A thief played a mole, so is never among them."""
    return [seat for seat, player in enumerate(players) if is_loot(player.played)]


def why_not_steal(players: Sequence[Player], thief: int, victim: int) -> Refusal | None:
    if victim in targets(players):
        return None
    if victim == thief or victim >= len(players):
        return Refusal(Rule.MOLE, "A mole steals from a rival, never from its own player.")
    if players[victim].has_stolen:
        return Refusal(Rule.MUST_STEAL, "That player's mole got there first, and loot cannot be stolen again.")
    if players[victim].played is None:
        return Refusal(Rule.RACE, "That card has already gone to a quicker mole.")
    return Refusal(Rule.MOLE, "A mole takes only a document or a special agent.")


@dataclass(frozen=True, slots=True)
class Steal(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        choices = [steal_from(victim) for victim in targets(state.players)]
        return Decision(self.seat, Rule.MOLE, "Your mole strikes. Take a card that was just played.", choices)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        return why_not_instead_of_stealing(state, self.seat, choice)

    def apply(self, state: State, choice: StealFrom, log: Log) -> None:
        steal(state, self.seat, choice.victim, log)


def why_not_instead_of_stealing(state: State, thief: int, choice: Choice) -> Refusal | None:
    match choice:
        case StealFrom(victim):
            return why_not_steal(state.players, thief, victim)
        case Unbank():
            return Refusal(Rule.SAFE, "A card in a safe stays there. It can be neither stolen nor paired.")
        case PlayCard() | Wait() | Pass():
            return Refusal(Rule.MUST_STEAL, "Your mole has to take a card first.")
    return out_of_place(choice)


def steal(state: State, thief: int, victim: int, log: Log) -> None:
    loot = state.players[victim].played
    assert loot is not None
    state.players[victim].played = None
    state.players[thief].has_stolen = True
    if log.listening:
        log.tell(Rule.MOLE, "{:'s} mole stole {} from {}.", Who(thief), WithArticle(loot), Who(victim))
    _put_down_loot(state, thief, victim, loot, log)
    discard_mole(state, thief, log)


def _put_down_loot(state: State, thief: int, victim: int, loot: Card, log: Log) -> None:
    player = state.players[thief]
    is_unmatched = player.waiting is not None and not is_pair(player.waiting, loot)
    if is_unmatched and state.options.loot_apart:
        put_on_single_side(state, thief, loot, victim, log)
        log.tell(Rule.LOOT, "The stolen card did not match, so it went straight to ×1.")
        return
    if is_unmatched:
        log.tell(Rule.LOOT, "The stolen card landed on the waiting {}, which it does not match.", player.waiting)
    if log.listening:
        spot = places.spot(thief)
        log.moved(places.card_at(spot, loot, player.face_up), places.spot(victim), spot)
    player.face_up.append(loot)
