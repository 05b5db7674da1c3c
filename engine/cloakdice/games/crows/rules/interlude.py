"""C6: saved cubes between the Enemy steps."""

from dataclasses import dataclass, replace
from typing import Annotated

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.schema import Size
from cloakdice.core.state import Step
from cloakdice.games.crows.rules import acting
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.choices import Defer, GoFirst, Pass, Rest
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Board, Figure, Phase, State, Table

_COMING = {
    Phase.REINFORCEMENT: "reinforcements arrive",
    Phase.MOVEMENT: "the Enemies move",
    Phase.COMBAT: "the Enemies attack",
    Phase.END: "the turn ends",
}
_REST = Rest()
_DEFER = Defer()
_CANNOT_DEFER = Refusal(Rule.INTERLUDE, "Only the Initiative orders saved cubes, once, while others wait to spend one.")


def _is_asked(table: Table, me: Figure) -> bool:
    if me.saved and not me.resting:
        return True
    # Any face-down card might be a Smoke Bomb, so asking only those who hold one would give it away.
    return me.exposed and table.phase is Phase.COMBAT and bool(me.inventory)


def boards_to_ask(table: Table) -> list[int]:
    figures = table.boards(table.initiative) + table.rival_boards(table.initiative)
    return [figure.number for figure in figures if _is_asked(table, figure)]


def _could_hide(table: Table, me: Figure) -> bool:
    return not me.hidden and me.square in table.mission.hiding_spots


@dataclass(frozen=True, slots=True)
class Pause(Step[State]):
    """Before each Enemy step, and after the last, saved cubes may be spent."""

    before: Phase

    def run(self, state: State, log: Log) -> None:
        state.phase = self.before
        queue = boards_to_ask(state)
        if queue:
            state.push(Interlude(tuple(queue)))


@dataclass(frozen=True, slots=True)
class Interlude(Step[State]):
    queue: Annotated[tuple[Board, ...], Size(1, 4)]
    """The boards still to be asked, the one being asked first."""
    deferred: tuple[Board, ...] = ()
    """The boards whose place the Initiative has fixed."""
    contested: bool = False
    """The Initiative has spent a cube in this pause, so it orders the other faction's too."""

    @property
    def board(self) -> int:
        return self.queue[0]

    def about(self, state: State) -> Acting:
        return Acting(self.board, Occasion.INTERLUDE)

    def _may_reorder(self, state: State, me: Figure) -> bool:
        return me.saved > 0 and me.seat == state.initiative and len(self.queue) > 1 and me.number not in self.deferred

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if not _is_asked(state, me) and not _could_hide(state, me):
            return None
        choices = acting.offers(state, me)
        choices.append(acting.PASS)
        if me.saved and state.phase is not Phase.END:
            choices.append(_REST)
        if self._may_reorder(state, me):
            choices.append(_DEFER)
            if len(self.queue) > 2:
                choices += [GoFirst(board) for board in self.queue[1:] if state.figures[board].saved]
        means = "spend the saved cube" if me.saved else "take a free action"
        prompt = f"{me.character} may {means} before {_COMING[state.phase]}."
        return Decision(me.seat, Rule.INTERLUDE, prompt, choices)

    def run(self, state: State, log: Log) -> None:
        self._ask_the_next(state)

    def _ask_the_next(self, state: State) -> None:
        if len(self.queue) == 1:
            return
        rest = replace(self, queue=self.queue[1:])
        state.push(OrderSavedCubes(rest) if self.contested else rest)

    def put_first(self, board: int) -> "Interlude":
        others = [other for other in self.queue if other != board]
        return replace(self, queue=(board, *others), deferred=(*self.deferred, board))

    def apply(self, state: State, choice: Choice, log: Log) -> None:
        me = state.figures[self.board]
        match choice:
            case Defer():
                state.push(replace(self, queue=(*self.queue[1:], self.board), deferred=(*self.deferred, self.board)))
            case GoFirst(board):
                state.push(self.put_first(board))
            case Pass() | Rest():
                me.resting = isinstance(choice, Rest)
                self._ask_the_next(state)
            case _:
                spends_the_cube = acting.price(state, me, choice) > 0
                if spends_the_cube:
                    log.tell(Rule.INTERLUDE, "{} spent the saved cube.", me.character)
                state.push(replace(self, contested=True) if spends_the_cube and me.seat == state.initiative else self)
                acting.perform(state, me, choice, log)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Defer):
            return _CANNOT_DEFER
        return acting.refusal(state, state.figures[self.board], choice)


@dataclass(frozen=True, slots=True)
class OrderSavedCubes(Step[State]):
    """Only the other faction is left to be asked, and both of its Characters have a saved cube."""

    rest: Interlude

    def pending(self, state: State) -> Decision | None:
        waiting = [state.figures[board] for board in self.rest.queue]
        if len(waiting) < 2 or any(figure.seat == state.initiative or not figure.saved for figure in waiting):
            return None
        choices = [GoFirst(figure.number) for figure in waiting]
        prompt = "Which Opponent may spend a saved cube first?"
        return Decision(state.initiative, Rule.INTERLUDE, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        state.push(self.rest)

    def apply(self, state: State, choice: GoFirst, log: Log) -> None:
        state.push(self.rest.put_first(choice.board))
