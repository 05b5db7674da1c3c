"""Several moles at once: who gets there first, and what is left for the others."""

from dataclasses import dataclass

from cloakdice.core.chance import Chance, Lot
from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision, Timer
from cloakdice.core.state import Step
from cloakdice.games.top_secret.options import RaceStyle
from cloakdice.games.top_secret.rules.choices import TOO_SLOW, Quickest, Reach, StealFrom, TooSlow, steal_from
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moles import Steal, steal, targets, why_not_instead_of_stealing
from cloakdice.games.top_secret.rules.moving import discard_mole
from cloakdice.games.top_secret.state import State

CLICKER = 0
"""The seat of the person in a real-time race."""
BOT_DELAYS = range(1000, 2800, 300)
"""How many milliseconds a bot's hand may take."""
_QUICKEST_MOLE = Lot("Whose mole is the quickest?", lambda quickest: f"{Who(quickest.seat):'s} mole")
_QUICKEST_BOT = Lot(
    "Which rival mole reaches first, and how soon?",
    lambda reach: f"{Who(reach.seat):'s} mole, in {reach.ms / 1000:.1f} seconds",
)


def raid(state: State, moles: tuple[int, ...]) -> list[Step[State]]:
    """What follows when these seats' moles are revealed, with no bomb."""
    if state.options.one_grab and len(moles) > 1 and len(targets(state.players)) > 1:
        aims = [Aim(seat) for seat in moles]
        return [*aims, ShowAims()]
    return [Race(moles)]


@dataclass(frozen=True, slots=True)
class Race(Step[State]):
    """Finds the quickest of the moles that have yet to steal."""

    moles: tuple[int, ...]
    prize: int | None = None
    """The seat whose card they all aimed at. None leaves each free to take any card."""

    def victims(self, state: State) -> list[int]:
        """The seats whose cards these moles can still take."""
        return [seat for seat in targets(state.players) if self.prize in (None, seat)]

    def pending(self, state: State) -> Chance | None:
        style = state.options.race
        if len(self.moles) == 1 or not self.victims(state) or style is RaceStyle.ROTATING:
            return None
        if style is RaceStyle.CLICK and CLICKER in self.moles:
            return _quickest_bot([seat for seat in self.moles if seat != CLICKER])
        return Chance(Rule.RACE_ORDER, [Quickest(seat) for seat in self.moles], source=_QUICKEST_MOLE)

    def run(self, state: State, log: Log) -> None:
        if self.victims(state):
            self.won_by(state, _with_priority(state, self.moles), log)
            return
        for seat in self.moles:
            discard_mole(state, seat, log)
            if self.prize is None:
                log.tell(Rule.MUST_STEAL, "{:'s} mole found nothing to take.", Who(seat))
            else:
                log.tell(Rule.RACE_LOSER, "{:'s} mole had used its one grab, and got nothing.", Who(seat))

    def apply(self, state: State, outcome: Quickest | Reach, log: Log) -> None:
        if isinstance(outcome, Reach):
            state.push(Grab(self, rival=outcome))
        else:
            self.won_by(state, outcome.seat, log)

    def won_by(self, state: State, seat: int, log: Log) -> None:
        if len(self.moles) > 1:
            log.tell(Rule.RACE, "{:'s} mole was the quickest.", Who(seat))
        state.push(*self.without(seat))
        if self.prize is None:
            state.push(Steal(seat))
        else:
            steal(state, seat, self.prize, log)

    def without(self, seat: int) -> list["Race"]:
        """The race between the other moles, if there are any."""
        others = tuple(mole for mole in self.moles if mole != seat)
        return [Race(others, self.prize)] if others else []


def _with_priority(state: State, moles: tuple[int, ...]) -> int:
    """Priority starts with the first seat, and passes on by one seat each round."""
    first_in_line = state.turn - 1
    return min(moles, key=lambda seat: (seat - first_in_line) % len(state.players))


def _quickest_bot(bots: list[int]) -> Chance:
    """Each bot has a delay of its own and only the shortest matters, so that one is drawn directly."""
    weights = {}
    for seat in bots:
        for rank, delay in enumerate(BOT_DELAYS):
            no_shorter = len(BOT_DELAYS) - rank
            longer = no_shorter - 1
            weights[Reach(seat, delay)] = no_shorter ** len(bots) - longer ** len(bots)
    return Chance.weighted(Rule.RACE_ORDER, weights, _QUICKEST_BOT)


@dataclass(frozen=True, slots=True)
class Grab(Step[State]):
    """In a real-time race, the person tries to steal before the quickest bot's hand lands."""

    race: Race
    rival: Reach

    def pending(self, state: State) -> Decision:
        choices = [steal_from(victim) for victim in self.race.victims(state)]
        timer = Timer(self.rival.ms, TOO_SLOW)
        return Decision(CLICKER, Rule.RACE, "Another mole is reaching. Grab a card!", choices, timer=timer)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, StealFrom) and choice.victim in targets(state.players):
            return Refusal(Rule.RACE_LOSER, "Your mole gets one grab, and has already picked its card.")
        return why_not_instead_of_stealing(state, CLICKER, choice)

    def apply(self, state: State, choice: StealFrom | TooSlow, log: Log) -> None:
        if isinstance(choice, TooSlow):
            self.race.won_by(state, self.rival.seat, log)
            return
        steal(state, CLICKER, choice.victim, log)
        state.push(*self.race.without(CLICKER))


@dataclass(frozen=True, slots=True)
class Aim(Step[State]):
    """Where a mole gets only one grab, it picks its card without knowing which the other moles have picked."""

    seat: int

    def pending(self, state: State) -> Decision:
        choices = [steal_from(victim) for victim in targets(state.players)]
        prompt = "Each mole gets one grab. Pick your card in secret."
        return Decision(self.seat, Rule.RACE_LOSER, prompt, choices, secret=True)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        return why_not_instead_of_stealing(state, self.seat, choice)

    def apply(self, state: State, choice: StealFrom, log: Log) -> None:
        state.sealed_aims[self.seat] = choice.victim


@dataclass(frozen=True, slots=True)
class ShowAims(Step[State]):
    """There is one race for each card that was picked."""

    def run(self, state: State, log: Log) -> None:
        races = []
        for victim in targets(state.players):
            moles = tuple(seat for seat, aim in state.sealed_aims.items() if aim == victim)
            if moles:
                thieves = Listed([Who(seat) for seat in moles])
                log.reveal(Rule.RACE_LOSER, "{} went for {:'s} {}.", thieves, Who(victim), state.players[victim].played)
                races.append(Race(moles, prize=victim))
        state.sealed_aims = {}
        state.push(*races)
