"""Moles: who grabs first, and what can be taken."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Chance, Decision, Refusal, Timer
from cloakdice.core.state import Step
from cloakdice.games.top_secret.components import A, Agent, is_loot
from cloakdice.games.top_secret.options import RaceStyle
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import is_pair
from cloakdice.games.top_secret.state import Player, State

CLICKER = 0
"""The seat of the person in a real-time race."""
BOT_DELAYS = range(1000, 2800, 300)
"""How many milliseconds a bot's hand may take."""


def targets(players: Sequence[Player]) -> list[int]:
    """The seats whose card a mole can take. A thief played a mole, so is never among them."""
    return [seat for seat, player in enumerate(players) if is_loot(player.played)]


def why_not_steal(players: Sequence[Player], thief: int, victim: int) -> Refusal | None:
    if victim in targets(players):
        return None
    if victim == thief:
        return Refusal(Rule.MOLE, "A mole steals from a rival, never from its own player.")
    if players[victim].robbed is not None:
        return Refusal(Rule.MUST_STEAL, "That player's mole got there first, and loot cannot be stolen again.")
    if players[victim].played is None:
        return Refusal(Rule.RACE, "That card has already gone to a quicker mole.")
    return Refusal(Rule.MOLE, "A mole takes only a document or a special agent.")


@dataclass(frozen=True, slots=True)
class Race(Step[State]):
    """Finds the quickest of the moles that have yet to steal."""

    moles: tuple[int, ...]

    def pending(self, state: State) -> Chance | None:
        if len(self.moles) == 1 or not targets(state.players) or state.options.race is RaceStyle.ROTATING:
            return None
        if not self._is_real_time(state):
            return Chance(Rule.RACE_ORDER, [f"first:{seat}" for seat in self.moles])
        # Each bot has its own delay and only the shortest matters, so it is drawn directly.
        rivals, count = [seat for seat in self.moles if seat != CLICKER], len(BOT_DELAYS)
        weights = {
            f"reach:{seat}:{delay}": (count - rank) ** len(rivals) - (count - rank - 1) ** len(rivals)
            for seat in rivals
            for rank, delay in enumerate(BOT_DELAYS)
        }
        return Chance.weighted(Rule.RACE_ORDER, weights)

    def run(self, state: State, log: Log) -> None:
        if targets(state.players):
            _go_first(
                state, min(self.moles, key=lambda seat: (seat - state.turn + 1) % len(state.players)), self.moles, log
            )
            return
        for seat in self.moles:
            _spend_mole(state, seat)
            log.tell(Rule.MUST_STEAL, "{:'s} mole found nothing to take.", Who(seat))

    def apply(self, state: State, choice: str, log: Log) -> None:
        seat, *delay = map(int, choice.split(":")[1:])
        if delay:
            state.push(Steal(CLICKER, Rival(seat, delay[0], self.moles)))
        else:
            _go_first(state, seat, self.moles, log)

    def _is_real_time(self, state: State) -> bool:
        return state.options.race is RaceStyle.CLICK and CLICKER in self.moles


def _go_first(state: State, seat: int, moles: tuple[int, ...], log: Log) -> None:
    if len(moles) > 1:
        log.tell(Rule.RACE, "{:'s} mole was the quickest.", Who(seat))
    _race_on(state, seat, moles)
    state.push(Steal(seat))


def _race_on(state: State, done: int, moles: tuple[int, ...]) -> None:
    if rest := tuple(mole for mole in moles if mole != done):
        state.push(Race(rest))


def _spend_mole(state: State, seat: int) -> None:
    state.players[seat].played = None
    state.discard.append(Agent.MOLE)


@dataclass(frozen=True, slots=True)
class Rival:
    """The bot's hand that a person has to beat."""

    seat: int
    ms: int
    moles: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Steal(Step[State]):
    seat: int
    rival: Rival | None = None

    def pending(self, state: State) -> Decision:
        choices = [f"steal:{victim}" for victim in targets(state.players)]
        if self.rival is None:
            return Decision(self.seat, Rule.MOLE, "Your mole strikes. Take a card that was just played.", choices)
        prompt = "Another mole is reaching. Grab a card!"
        return Decision(self.seat, Rule.RACE, prompt, choices, timer=Timer(self.rival.ms, "too-slow"))

    def why_not(self, state: State, choice: str) -> Refusal | None:
        verb, _, victim = choice.partition(":")
        if verb == "steal" and victim in map(str, range(len(state.players))):
            return why_not_steal(state.players, self.seat, int(victim))
        if verb == "take-waiting":
            return Refusal(Rule.MOLE_FRESH, "A mole can take only a card played this round, not one that was waiting.")
        if verb == "unbank":
            return Refusal(Rule.SAFE, "Nothing in a safe can be stolen.")
        return Refusal(Rule.MUST_STEAL, "Your mole has to take a card first.")

    def apply(self, state: State, choice: str, log: Log) -> None:
        if self.rival is not None and choice == "too-slow":
            _go_first(state, self.rival.seat, self.rival.moles, log)
            return
        if self.rival is not None:
            _race_on(state, self.seat, self.rival.moles)
        victim = int(choice.removeprefix("steal:"))
        thief, card = state.players[self.seat], state.players[victim].played
        assert card is not None
        state.players[victim].played = None
        _spend_mole(state, self.seat)
        thief.robbed = victim
        log.tell(Rule.MOLE, "{:'s} mole stole {} from {}.", Who(self.seat), A(card), Who(victim))
        if thief.face_up and not is_pair(thief.waiting, card):
            if state.options.loot_apart:
                thief.single.append(card)
                log.tell(Rule.LOOT, "It did not match, so it went straight to ×1.")
                return
            log.tell(Rule.LOOT, "It landed on the waiting {}, which it does not match.", thief.waiting)
        thief.face_up.append(card)
