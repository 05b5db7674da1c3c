"""C6: the game turn, with its steps in the order 1, 2, 1."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.schema import Size
from cloakdice.core.state import Step
from cloakdice.games.crows.components import CUBES, TURNS, Effect
from cloakdice.games.crows.rules import names
from cloakdice.games.crows.rules.acting import Act, Aftermath
from cloakdice.games.crows.rules.action import gain_cubes, lose_cubes
from cloakdice.games.crows.rules.blasts import BurnFuses
from cloakdice.games.crows.rules.choices import LeadWith
from cloakdice.games.crows.rules.enemy_combat import EnemyCombat
from cloakdice.games.crows.rules.events import DrawEvent
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.interlude import Pause
from cloakdice.games.crows.rules.march import EnemyMovement
from cloakdice.games.crows.rules.reinforcement import Reinforce
from cloakdice.games.crows.rules.replacement import Replace, call_replacements
from cloakdice.games.crows.rules.scoring import CountXp
from cloakdice.games.crows.state import (
    NOWHERE,
    SEATS,
    Board,
    Figure,
    Phase,
    State,
    ally_of,
    boards_of,
    rival_of,
    seat_of,
)


def steps_in_order(first: int) -> dict[Phase, tuple[int, ...]]:
    """Whose boards play in each step, when the Initiative leads with board `first`."""
    return {Phase.FIRST: (first,), Phase.SECOND: boards_of(rival_of(seat_of(first))), Phase.THIRD: (ally_of(first),)}


def initiative_on(turn: int, started: int) -> int:
    return started if turn % 2 else rival_of(started)


@dataclass(frozen=True, slots=True)
class StartTurn(Step[State]):
    def run(self, state: State, log: Log) -> None:
        if state.turn:
            holder = rival_of(state.initiative)
            log.moved(names.INITIATIVE_BLADE, names.side(state.initiative), names.side(holder))
            state.initiative = holder
        state.turn += 1
        state.phase = Phase.EVENT
        log.tell(Rule.INITIATIVE, "Turn {} of {}. {} had the Initiative.", state.turn, TURNS, Who(state.initiative))
        for figure in state.figures:
            if figure.health:
                gain_cubes(figure, CUBES, log)
            figure.dashed = False
            figure.stepped_out = False
            figure.resting = False
        for seat in SEATS:
            call_replacements(state, seat)
        state.push(*_TURN)


@dataclass(frozen=True, slots=True)
class Lead(Step[State]):
    """Leading with an empty board lets a lone Character wait for the third step."""

    def pending(self, state: State) -> Decision | None:
        boards = state.boards(state.initiative)
        if not any(figure.health or figure.due for figure in boards):
            return None
        prompt = "Who goes first? Your other Character plays after both Opponents."
        return Decision(state.initiative, Rule.STEPS, prompt, [LeadWith(figure.number) for figure in boards])

    def run(self, state: State, log: Log) -> None:
        self.apply(state, LeadWith(boards_of(state.initiative)[0]), log)

    def apply(self, state: State, choice: LeadWith, log: Log) -> None:
        state.push(*(BeginStep(phase, boards) for phase, boards in steps_in_order(choice.board).items()))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, LeadWith):
            return Refusal(Rule.STEPS, "The first step belongs to a Character of the faction with the Initiative.")
        return None


@dataclass(frozen=True, slots=True)
class BeginStep(Step[State]):
    phase: Phase
    boards: Annotated[tuple[Board, ...], Size(1, 2)]

    def run(self, state: State, log: Log) -> None:
        state.phase = self.phase
        state.active = self.boards
        arrivals: list[Step[State]] = []
        for board in self.boards:
            if state.figures[board].due:
                arrivals += [Replace(board, may_wait=True), Aftermath()]
        first = FirstToAct(self.boards) if arrivals else Act(self.boards[0], self.boards)
        state.push(*arrivals, first, EndStep())


@dataclass(frozen=True, slots=True)
class FirstToAct(Step[State]):
    """If a replacement has been kept waiting, its Ally begins the step."""

    boards: Annotated[tuple[Board, ...], Size(1, 2)]

    def run(self, state: State, log: Log) -> None:
        first = self.boards[0]
        state.push(Act(ally_of(first) if state.figures[first].due else first, self.boards))


def _save_a_cube(figure: Figure, log: Log) -> None:
    """Saving never costs anything, since a saved cube can also pay for a reaction, so it is done unasked."""
    if figure.cubes and not figure.saved:
        figure.cubes -= 1
        figure.saved = 1
        log.tell(Rule.SAVE, "{} saved a cube.", figure.character)


@dataclass(frozen=True, slots=True)
class EndStep(Step[State]):
    def run(self, state: State, log: Log) -> None:
        for board in state.active:
            figure = state.figures[board]
            _save_a_cube(figure, log)
            if not state.options.hold_cubes:
                lose_cubes(figure, figure.cubes, log)
        state.active = ()


ENEMY_STEPS = (
    *(Pause(Phase.REINFORCEMENT), Reinforce(), Aftermath()),
    *(Pause(Phase.MOVEMENT), EnemyMovement(), Aftermath()),
    *(Pause(Phase.COMBAT), EnemyCombat(), Aftermath()),
    *(Pause(Phase.END), BurnFuses(), Aftermath()),
)


@dataclass(frozen=True, slots=True)
class EnemyPhase(Step[State]):
    def run(self, state: State, log: Log) -> None:
        for figure in state.figures:
            if figure.cubes:
                _save_a_cube(figure, log)
                lose_cubes(figure, figure.cubes, log)
        state.push(*ENEMY_STEPS)


@dataclass(frozen=True, slots=True)
class EndTurn(Step[State]):
    def run(self, state: State, log: Log) -> None:
        for square in state.red_bases:
            log.removed(names.red_base(square), square)
        state.red_bases.clear()
        if state.event:
            log.moved(names.CARD, names.EVENT, names.DISCARDS)
        state.event = ""
        state.direction = None
        for seat, side in enumerate(state.sides):
            side.effect = Effect.NOTHING
            if side.leader and not state.mission.leaders:
                log.removed(names.leader(seat), side.leader)
                side.leader = NOWHERE
        state.push(CountXp() if state.turn >= TURNS else StartTurn())


_TURN = (DrawEvent(), Aftermath(), Lead(), EnemyPhase(), EndTurn())
