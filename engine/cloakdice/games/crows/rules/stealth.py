"""C11: Detection Tests, exposure and the Alert."""

from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.pending import Chance, Refusal
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, Effect
from cloakdice.games.crows.rules import dice, squads
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, Roll, Squad, State
from cloakdice.games.crows.streets import Square

_BLOCKED = Refusal(Rule.BLOCKED, "You are exposed, so you must first clear the square of Enemies and Opponents.")


def among_hostiles(state: State, figure: Figure, square: Square) -> bool:
    return (
        square in state.enemies
        or state.sides[1 - figure.seat].leader == square
        or bool(state.opponents(figure, square))
    )


def blocked(state: State, figure: Figure) -> Refusal | None:
    """Why a Character may not search, open a Chest, climb or hide."""
    return _BLOCKED if figure.exposed and among_hostiles(state, figure, figure.square) else None


def raise_alert(state: State, log: Log) -> None:
    if not state.alert:
        state.alert = True
        log.tell(Rule.ALERT, "The Alert was raised.")


def expose(state: State, figure: Figure, log: Log) -> None:
    figure.exposed, figure.hidden = True, False
    raise_alert(state, log)


def vanish(state: State, figure: Figure, log: Log) -> None:
    """The red base stays behind as the last known position."""
    if figure.exposed:
        figure.exposed = False
        state.red_bases.append(figure.square)
        log.tell(Rule.VANISH, "{} turned incognito, leaving a red base on {}.", figure.character, figure.square)


def gaze(state: State, figure: Figure) -> int:
    """The dice that a Character adds to an Opponent's test."""
    return 2 if state.ability(figure) is Ability.WATCHFUL else 1


def adjusted(state: State, figure: Figure, count: int) -> int:
    """A test's dice after abilities and the Event, which neither cause a test nor cancel one."""
    if not count:
        return 0
    effect = state.sides[figure.seat].effect
    count += (effect is Effect.GLARE) - (effect is Effect.STEALTH) - (state.ability(figure) is Ability.SHADOW)
    return max(1, count)


def newcomer_dice(state: State, figure: Figure, square: Square) -> int:
    """One test covers everyone who is already there."""
    count = len(state.enemies.get(square, ())) + (state.sides[1 - figure.seat].leader == square)
    count += bool(state.mission.leaders) and state.sides[figure.seat].leader == square
    for opponent in state.opponents(figure, square):
        count += gaze(state, opponent)
    return adjusted(state, figure, count)


def lookouts(state: State, figure: Figure, newcomers: Squad) -> int:
    """The dice that arriving Enemies roll against a Character."""
    if figure.hidden:
        return sum(state.box.enemy[enemy.kind].finds_hidden for enemy in newcomers)
    return len(newcomers)


def tests_on_arrival(state: State, figure: Figure, hunters: Squad = ()) -> list["DetectionTest"]:
    """The newcomer faces the whole square. Those already there face only who has just come in."""
    square, tests = figure.square, []
    opponents = state.opponents(figure, square)
    if not figure.exposed and (count := newcomer_dice(state, figure, square)):
        tests.append(DetectionTest(figure.number, count, state.alert, bool(opponents)))
    for other in state.figures if opponents or hunters else ():
        if other.square == square and not other.exposed and other is not figure:
            met = other in opponents
            if count := lookouts(state, other, hunters) + met * gaze(state, figure):
                tests.append(DetectionTest(other.number, adjusted(state, other, count), state.alert, met))
    return tests


def body_tests(state: State, square: Square, newcomers: Squad) -> list["BodyTest"]:
    """Bodies that the newcomers displace are tested too."""
    tests = [BodyTest(square, len(newcomers))] * state.bodies.get(square, 0)
    squads.displace_bodies(state, square)
    return tests


@dataclass(frozen=True, slots=True)
class DetectionTest(Step[State]):
    board: int
    count: int
    alert: bool
    """As it stood before any of the tests that are rolled together with this one."""
    two_way: bool = False

    @property
    def rule(self) -> Rule:
        return Rule.TWO_WAY if self.two_way else Rule.DETECTION

    def pending(self, state: State) -> Chance:
        return dice.roll(self.rule, state.box.detection_die, self.count)

    def apply(self, state: State, choice: str, log: Log) -> None:
        figure, state.roll = state.figures[self.board], Roll("detection", choice)
        if dice.spotted(choice, self.alert):
            log.tell(self.rule, "{} was exposed by a test of {}.", figure.character, Some(self.count, "die"))
            expose(state, figure, log)
        else:
            log.tell(self.rule, "{} stayed incognito against {}.", figure.character, Some(self.count, "die"))


@dataclass(frozen=True, slots=True)
class BodyTest(Step[State]):
    """Finding a Body only raises the Alert, so nobody rolls once it is on."""

    square: Square
    count: int

    def pending(self, state: State) -> Chance | None:
        return None if state.alert else dice.roll(Rule.DETECTION, state.box.detection_die, self.count)

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.roll = Roll("detection", choice)
        if dice.spotted(choice, alert=False):
            log.tell(Rule.DETECTION, "A Body on {} was found.", self.square)
            raise_alert(state, log)
        else:
            log.tell(Rule.DETECTION, "A Body on {} went unnoticed by {}.", self.square, Some(self.count, "die"))
