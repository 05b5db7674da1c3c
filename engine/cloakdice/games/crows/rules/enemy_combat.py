"""The Enemy Phase's third step: Enemies and Leaders attack the exposed."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.schema import Size
from cloakdice.core.state import Step
from cloakdice.games.crows.components import DiceCount
from cloakdice.games.crows.rules import names, squads
from cloakdice.games.crows.rules.about import Shot
from cloakdice.games.crows.rules.enemy_choices import AimAt
from cloakdice.games.crows.rules.enemy_fire import LeaderAttack, Volley
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, State, Table
from cloakdice.games.crows.streets import Square


@dataclass(frozen=True, slots=True)
class EnemyCombat(Step[State]):
    def run(self, state: State, log: Log) -> None:
        attacks = aims(state)
        if not attacks:
            log.tell(Rule.ENEMY_ATTACK, "No Enemy had an exposed Character in reach.")
        state.push(*attacks, OpenFire(), LeadersFight())


def aims(table: Table) -> list["Aim"]:
    """One for each Enemy who has an exposed Character in reach."""
    exposed = {figure.square for figure in table.figures if figure.exposed}
    if not exposed:
        return []
    return [aim for origin in sorted(table.enemies) for aim in _aims_from(table, origin, exposed)]


def _aims_from(table: Table, origin: Square, exposed: set[Square]) -> list["Aim"]:
    """An Enemy attacks its own square if it can, and otherwise one Nearby if it has a ranged weapon."""
    at_range = origin not in exposed
    targets = tuple(to for to in table.mission.streets.nearby[origin] if to in exposed) if at_range else (origin,)
    if not targets:
        return []
    counts = [squads.attack_dice(table.box, [kind], at_range) for kind in squads.kinds_on(table, origin)]
    return [Aim(origin, count, targets) for count in counts if count]


@dataclass(frozen=True, slots=True)
class Aim(Step[State]):
    origin: Square
    count: DiceCount
    marks: Annotated[tuple[Square, ...], Size(1, 4)]
    """The squares that it can attack."""

    def about(self, state: State) -> Shot:
        return Shot(self.count)

    def pending(self, state: State) -> Decision | None:
        if len(self.marks) == 1:
            return None
        prompt = f"An Enemy on {self.origin} has {Some(self.count, 'die')} and several targets. Where does it shoot?"
        choices = [AimAt(square) for square in self.marks]
        return Decision(state.initiative, Rule.ENEMY_ATTACK, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, AimAt(self.marks[0]), log)

    def apply(self, state: State, choice: AimAt, log: Log) -> None:
        state.incoming[choice.square] = state.incoming.get(choice.square, 0) + self.count
        log.moved(names.shot(self.origin, choice.square), self.origin, choice.square)

    def why_not(self, state: State, choice: Choice) -> Refusal:
        return Refusal(Rule.ENEMY_ATTACK, "An Enemy shoots only at a Nearby square that holds an exposed Character.")


@dataclass(frozen=True, slots=True)
class OpenFire(Step[State]):
    def run(self, state: State, log: Log) -> None:
        volleys = []
        for square, count in sorted(state.incoming.items()):
            targets = tuple(figure.number for figure in state.figures if figure.exposed and figure.square == square)
            volleys.append(Volley(Rule.ENEMY_ATTACK, count, targets, boss_dice=squads.boss_dice(state, square)))
        state.incoming = {}
        state.push(*volleys)


def faces_their_leader(table: Table, figure: Figure) -> bool:
    return figure.exposed and figure.square == table.rival_side(figure.seat).leader


@dataclass(frozen=True, slots=True)
class LeadersFight(Step[State]):
    def run(self, state: State, log: Log) -> None:
        state.push(*[LeaderAttack(figure.number) for figure in state.figures if faces_their_leader(state, figure)])
