"""What all decisions share: the game clock, and whether a shared device must change hands."""

from collections.abc import Sequence
from typing import Any

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Amounts, Decision, Timer
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.rules.choices import TIME_UP, BuyBusiness, BuyRed, GoTo, Hire, Hit, Pick, Play, TimeUp
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import State

MS_PER_MINUTE = 60_000


def ask(
    state: State, seat: int, rule: Rule, prompt: str, choices: Sequence[Choice], amounts: Sequence[Amounts] = ()
) -> Decision:
    timer = None
    if state.options.minutes and not state.time_up:
        timer = Timer(state.options.minutes * MS_PER_MINUTE - state.clock, TIME_UP, reflex=False)
    # Red cards are the only secret, so someone who has none before them can play in front of everybody.
    in_the_open = not state.hands[seat] and state.on_show is None
    return Decision(seat, rule, prompt, choices, amounts, False, in_the_open, timer)


def must_wait(choice: Choice, first: str) -> Refusal | None:
    """Refuses a move, an attempt, a card or a purchase while something else is open. `first` says what that is."""
    match choice:
        case Pick() | GoTo():
            return Refusal(Rule.MOVES, f"Pieces move in your own turn, when nothing else is open. {first}")
        case Hit():
            return Refusal(Rule.ATTEMPT, f"An attempt comes last in your own turn. {first}")
        case Play():
            return Refusal(Rule.PLAY_RED, f"A Red card is played in your own turn, when nothing else is open. {first}")
        case Hire() | BuyRed() | BuyBusiness():
            return Refusal(Rule.ORDER, f"The bank sells to you in your own turn, when nothing else is open. {first}")
    return None


class Question(Step[State]):
    """A step that a seat answers. If the clock runs out meanwhile, it is asked once more."""

    __slots__ = ()

    def choose(self, state: State, choice: Any, log: Log, /) -> None:
        """Acts on one of the choices that the step offers."""
        raise NotImplementedError

    def apply(self, state: State, choice: Choice, log: Log) -> None:
        if isinstance(choice, TimeUp):
            state.time_up = True
            last = "round" if state.options.finish_round else "decision"
            log.reveal(Rule.TIMED, "Time ran out, which left one last {} to finish.", last)
            state.push(self)
            return
        self.choose(state, choice, log)
        if state.time_up and not state.options.finish_round:
            state.now.stopped = True
