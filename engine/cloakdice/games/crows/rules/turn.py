"""C6: the game turn, with its steps in the order 1, 2, 1; C12: replacements."""

from dataclasses import dataclass

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, TURNS, Effect
from cloakdice.games.crows.rules import movement
from cloakdice.games.crows.rules.acting import Act, Aftermath, Pause
from cloakdice.games.crows.rules.blasts import BurnFuses
from cloakdice.games.crows.rules.enemies import EnemyCombat, EnemyMovement, Reinforce
from cloakdice.games.crows.rules.events import DrawEvent
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.scoring import CountXp
from cloakdice.games.crows.state import NOWHERE, Figure, Phase, State


def steps_in_order(first: int) -> dict[Phase, tuple[int, ...]]:
    """Whose boards play in each step, when the Initiative leads with board `first`."""
    rival = 2 * (1 - first // 2)
    return {Phase.FIRST: (first,), Phase.SECOND: (rival, rival + 1), Phase.THIRD: (first ^ 1,)}


def initiative_on(turn: int, started: int) -> int:
    return started if turn % 2 else 1 - started


@dataclass(frozen=True, slots=True)
class StartTurn(Step[State]):
    def run(self, state: State, log: Log) -> None:
        if state.turn:
            state.initiative = 1 - state.initiative
        state.turn, state.phase, state.roll = state.turn + 1, Phase.EVENT, None
        log.tell(Rule.INITIATIVE, "Turn {} of {}. {} had the Initiative.", state.turn, TURNS, Who(state.initiative))
        for figure in state.figures:
            figure.cubes = CUBES if figure.health else 0
            figure.dashed = figure.stepped_out = figure.resting = False
        for seat, side in enumerate(state.sides):
            empty = [figure for figure in state.boards(seat) if not figure.health]
            # With one Character left for two empty boards, it gets the better stocked one.
            for figure in sorted(empty, key=lambda each: -len(each.inventory) - len(each.weapons))[: len(side.bench)]:
                figure.due = True
        state.push(DrawEvent(), Aftermath(), Lead(), EnemyPhase(), EndTurn())


@dataclass(frozen=True, slots=True)
class Lead(Step[State]):
    """Leading with an empty board lets a lone Character wait for the third step."""

    def pending(self, state: State) -> Decision | None:
        boards = state.boards(state.initiative)
        if not any(figure.health or figure.due for figure in boards):
            return None
        prompt = "Who goes first? Your other Character plays after both Opponents."
        return Decision(state.initiative, Rule.STEPS, prompt, [f"lead:{figure.number}" for figure in boards])

    def run(self, state: State, log: Log) -> None:
        self.apply(state, f"lead:{2 * state.initiative}", log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.push(*(BeginStep(phase, boards) for phase, boards in steps_in_order(int(choice[-1])).items()))


@dataclass(frozen=True, slots=True)
class BeginStep(Step[State]):
    phase: Phase
    boards: tuple[int, ...]

    def run(self, state: State, log: Log) -> None:
        state.phase, state.active = self.phase, self.boards
        arrivals = [Replace(board) for board in self.boards if state.figures[board].due]
        state.push(*arrivals, Act(self.boards[0], self.boards), EndStep())


def _save_a_cube(figure: Figure, log: Log) -> None:
    """Saving never costs anything, since a saved cube can also pay for a reaction, so it is done unasked."""
    if figure.cubes and not figure.saved:
        figure.cubes, figure.saved = figure.cubes - 1, 1
        log.tell(Rule.SAVE, "{} saved a cube.", figure.character)


@dataclass(frozen=True, slots=True)
class EndStep(Step[State]):
    def run(self, state: State, log: Log) -> None:
        for figure in map(state.figures.__getitem__, state.active):
            _save_a_cube(figure, log)
            if not state.options.hold_cubes:
                figure.cubes = 0
        state.active = ()


@dataclass(frozen=True, slots=True)
class Replace(Step[State]):
    board: int

    def pending(self, state: State) -> Decision | None:
        seat = self.board // 2
        choices = [f"enlist:{name}" for name in state.sides[seat].bench]
        return Decision(seat, Rule.REPLACEMENT, "Who takes the empty board?", choices) if len(choices) > 1 else None

    def run(self, state: State, log: Log) -> None:
        self.apply(state, f"enlist:{state.sides[self.board // 2].bench[0]}", log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        me = state.figures[self.board]
        me.character, me.due, me.cubes = choice.partition(":")[2], False, CUBES
        state.sides[me.seat].bench.remove(me.character)
        state.push(Place(self.board, Rule.REPLACEMENT), Aftermath())


@dataclass(frozen=True, slots=True)
class Place(Step[State]):
    board: int
    rule: Rule

    def pending(self, state: State) -> Decision:
        me = state.figures[self.board]
        choices = [f"place:{square}" for square in state.foot(me.seat)]
        return Decision(me.seat, self.rule, f"Place {me.character} at the foot of your Tower.", choices)

    def apply(self, state: State, choice: str, log: Log) -> None:
        me, square = state.figures[self.board], choice.partition(":")[2]
        me.health = FULL_HEALTH
        log.tell(self.rule, "{} came into play on {}.", me.character, square)
        movement.enter(state, me, square, log)

    def why_not(self, state: State, choice: str) -> Refusal:
        return Refusal(self.rule, "A Character comes into play on one of the four squares around its own Tower.")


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
            _save_a_cube(figure, log)
            figure.cubes = 0
        state.push(*ENEMY_STEPS)


@dataclass(frozen=True, slots=True)
class EndTurn(Step[State]):
    def run(self, state: State, log: Log) -> None:
        state.red_bases.clear()
        state.event, state.direction = "", None
        for side in state.sides:
            side.effect = Effect.NOTHING
            if not state.mission.leaders:
                side.leader = NOWHERE
        state.push(CountXp() if state.turn >= TURNS else StartTurn())
