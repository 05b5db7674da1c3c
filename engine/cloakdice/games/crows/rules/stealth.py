"""C11: Detection Tests, exposure and the Alert."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Faces
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.schema import Range
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, Effect
from cloakdice.games.crows.rules import blasts, dice, names, squads
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Board, Figure, Squad, State, Table, rival_of
from cloakdice.games.crows.streets import Square

_BLOCKED = Refusal(Rule.BLOCKED, "You are exposed, so you must first clear the square of Enemies and Opponents.")
TestDice = Annotated[int, Range(1, 20)]


def among_hostiles(table: Table, figure: Figure, square: Square) -> bool:
    return (
        square in table.enemies
        or table.rival_side(figure.seat).leader == square
        or bool(table.opponents(figure, square))
    )


def blocked(table: Table, figure: Figure) -> Refusal | None:
    """Why a Character may not search, open a Chest, climb or hide."""
    return _BLOCKED if figure.exposed and among_hostiles(table, figure, figure.square) else None


def raise_alert(state: State, log: Log) -> None:
    if not state.alert:
        state.alert = True
        log.tell(Rule.ALERT, "The Alert was raised.")


def end_alert(state: State, log: Log) -> None:
    if state.alert:
        state.alert = False
        log.tell(Rule.ALERT, "The Alert ended.")


def expose(state: State, figure: Figure, log: Log) -> None:
    figure.exposed = True
    figure.hidden = False
    raise_alert(state, log)


def vanish(state: State, figure: Figure, log: Log) -> None:
    """The red base stays behind as the last known position."""
    if figure.exposed:
        figure.exposed = False
        state.red_bases.append(figure.square)
        log.moved(names.red_base(figure.square), figure.square)
        log.tell(Rule.VANISH, "{} turned incognito, leaving a red base on {}.", figure.character, figure.square)


def dice_of_opponent(table: Table, opponent: Figure) -> int:
    """The dice that a Character adds to a test of the other faction."""
    return 2 if table.ability(opponent) is Ability.WATCHFUL else 1


def dice_of_enemies(table: Table, figure: Figure, newcomers: Squad) -> int:
    """The dice that arriving Enemies roll against a Character."""
    if figure.hidden:
        return sum(table.box.enemy[enemy.kind].finds_hidden for enemy in newcomers)
    return len(newcomers)


def adjusted(table: Table, figure: Figure, count: int) -> int:
    """A test's dice after abilities and the Event, which neither cause a test nor cancel one."""
    if not count:
        return 0
    effect = table.sides[figure.seat].effect
    if effect is Effect.GLARE:
        count += 1
    if effect is Effect.STEALTH:
        count -= 1
    if table.ability(figure) is Ability.SHADOW:
        count -= 1
    return max(1, count)


def newcomer_dice(table: Table, figure: Figure, square: Square) -> int:
    """One test covers everyone who is already there. Only in their own Mission do Leaders test their own faction."""
    count = len(table.enemies.get(square, ()))
    if table.rival_side(figure.seat).leader == square:
        count += 1
    if table.mission.leaders and table.sides[figure.seat].leader == square:
        count += 1
    for opponent in table.opponents(figure, square):
        count += dice_of_opponent(table, opponent)
    return adjusted(table, figure, count)


def tests_on_arrival(table: Table, newcomer: Figure, hunters: Squad = ()) -> list["DetectionTest"]:
    """The newcomer faces the whole square. Nobody who is already there faces its Enemies again."""
    tests = []
    opponents = table.opponents(newcomer, newcomer.square)
    if not newcomer.exposed and (count := newcomer_dice(table, newcomer, newcomer.square)):
        tests.append(DetectionTest(newcomer.number, count, table.alert, two_way=bool(opponents)))
    if not opponents and not hunters:
        return tests
    for resident in table.figures:
        if resident.square != newcomer.square or resident.exposed or resident.number == newcomer.number:
            continue
        from_opponents = _dice_of_the_other_faction(table, resident, newcomer)
        count = adjusted(table, resident, from_opponents + dice_of_enemies(table, resident, hunters))
        if count:
            tests.append(DetectionTest(resident.number, count, table.alert, two_way=from_opponents > 0))
    return tests


def _dice_of_the_other_faction(table: Table, resident: Figure, newcomer: Figure) -> int:
    if resident.hidden:
        return 0
    if resident.seat != newcomer.seat:
        return dice_of_opponent(table, newcomer)
    if not table.options.test_ally:
        return 0
    return sum(dice_of_opponent(table, opponent) for opponent in table.opponents(resident, resident.square))


def body_tests(state: State, square: Square, newcomers: Squad, log: Log) -> list["BodyTest"]:
    """Bodies that the newcomers displace are tested too."""
    tests = [BodyTest(square, len(newcomers))] * state.bodies.get(square, 0)
    squads.displace_bodies(state, square, log)
    return tests


@dataclass(frozen=True, slots=True)
class DetectionTest(Step[State]):
    board: Board
    count: TestDice
    alert: bool
    """As it stood before any of the tests that are rolled together with this one."""
    two_way: bool = False

    @property
    def rule(self) -> Rule:
        return Rule.TWO_WAY if self.two_way else Rule.DETECTION

    def pending(self, state: State) -> Chance:
        return dice.roll(self.rule, state.box.detection_die, self.count)

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        figure = state.figures[self.board]
        dice.report(log, state.box.detection_die, faces, rival_of(figure.seat), figure.square)
        if dice.spotted(faces, self.alert):
            log.tell(self.rule, "{} was exposed by a test of {}.", figure.character, Some(self.count, "die"))
            expose(state, figure, log)
        else:
            log.tell(self.rule, "{} stayed incognito against {}.", figure.character, Some(self.count, "die"))


@dataclass(frozen=True, slots=True)
class BodyTest(Step[State]):
    """Finding a Body only raises the Alert, so nobody rolls once it is on."""

    square: Square
    count: TestDice

    def pending(self, state: State) -> Chance | None:
        return None if state.alert else dice.roll(Rule.DETECTION, state.box.detection_die, self.count)

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        dice.report(log, state.box.detection_die, faces, None, self.square)
        if dice.spotted(faces, alert=False):
            log.tell(Rule.DETECTION, "A Body on {} was found.", self.square)
            raise_alert(state, log)
        else:
            log.tell(Rule.DETECTION, "A Body on {} went unnoticed by {}.", self.square, Some(self.count, "die"))


@dataclass(frozen=True, slots=True)
class LookAround(Step[State]):
    """When all Enemies have arrived, they test Characters and Bodies together, and only then do Automatons go off."""

    leaders_from: tuple[Square, ...] = ()
    """Where each seat's Leader stood before the step."""

    def run(self, state: State, log: Log) -> None:
        arrivals = state.arrivals
        state.arrivals = {}
        steps: list[Step[State]] = [*self._tests_of_characters(state, arrivals)]
        for square in sorted(arrivals.keys() & state.bodies.keys()):
            steps += body_tests(state, square, arrivals[square], log)
        for square in sorted({planted.square for planted in state.planted if planted.square in arrivals}):
            steps.append(blasts.Tread(square, None, True))
        state.push(*steps)

    def _tests_of_characters(self, state: State, arrivals: Mapping[Square, Squad]) -> Iterator[DetectionTest]:
        before_and_after = zip(self.leaders_from, state.sides, strict=False)
        leaders_arrived = [side.leader for origin, side in before_and_after if side.leader != origin]
        for figure in state.figures:
            if figure.exposed:
                continue
            count = dice_of_enemies(state, figure, arrivals.get(figure.square, ()))
            if not figure.hidden:
                count += leaders_arrived.count(figure.square)
            if count:
                yield DetectionTest(figure.number, adjusted(state, figure, count), state.alert)
