"""What all decisions share: the game clock, and whether a shared device must change hands."""

from collections.abc import Sequence

from cloakdice.core.log import Log
from cloakdice.core.pending import Amount, Decision, Timer
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import State

TIME_UP = "time-up"
CANCEL = "cancel"


def ask(
    state: State, seat: int, rule: Rule, prompt: str, choices: Sequence[str], amounts: Sequence[Amount] = ()
) -> Decision:
    minutes = state.options.minutes
    timer = Timer(minutes * 60_000 - state.clock, TIME_UP, reflex=False) if minutes and not state.time_up else None
    # Red cards are the only secret, so someone who holds none can play in front of everybody.
    return Decision(seat, rule, prompt, choices, amounts, False, not state.players[seat].cards, timer)


class Question(Step[State]):
    """A step that a seat answers. If the clock runs out meanwhile, it is asked once more."""

    __slots__ = ()

    def choose(self, state: State, choice: str, log: Log) -> None:
        raise NotImplementedError

    def apply(self, state: State, choice: str, log: Log) -> None:
        if choice == TIME_UP:
            state.time_up = True
            last = "round" if state.options.finish_round else "decision"
            log.reveal(Rule.TIMED, "Time ran out, which left one last {} to finish.", last)
            state.push(self)
            return
        self.choose(state, choice, log)
        if state.time_up and not state.options.finish_round:
            state.now.stopped = True
