"""Moving, with the Hunt that follows an exposed Character; Hiding Spots; Towers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.pending import Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, Feat
from cloakdice.games.crows.rules import errands, squads, stealth
from cloakdice.games.crows.rules.action import IN_HIDING, PLAIN, Action, out_of_reach
from cloakdice.games.crows.rules.blasts import Tread
from cloakdice.games.crows.rules.damage import LeaderAttack
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.stealth import DetectionTest
from cloakdice.games.crows.rules.words import Troop
from cloakdice.games.crows.state import NOWHERE, SEATS, Figure, Squad, State
from cloakdice.games.crows.streets import Square, Terrain, edge


def hunter_count(state: State, me: Figure, to: Square) -> int:
    """Half of the Enemies that are free to go, rounded up, if they can get there."""
    origin = me.square
    if not me.exposed or origin not in state.enemies or to not in state.mission.streets.on_foot[origin]:
        return 0
    if origin in state.red_bases or any(o.exposed and o.square == origin and o is not me for o in state.figures):
        return 0
    return min((squads.free_to_leave(state, origin) + 1) // 2, squads.room(state, to))


def enter(state: State, me: Figure, square: Square, log: Log, hunters: Squad = ()) -> None:
    """All that follows from coming onto a square: tests first, then Automatons."""
    me.square, me.atop, me.hidden = square, None, False
    if me.exposed and not stealth.among_hostiles(state, me, square):
        stealth.vanish(state, me, log)
    if state.planted:
        state.push(Tread(square, me.seat, bool(hunters)))
    state.push(
        *stealth.tests_on_arrival(state, me, hunters), *(stealth.body_tests(state, square, hunters) if hunters else ())
    )
    errands.meet_dottori(state, me)


class Move(Action):
    """Also climbs down a Tower, and steps out of a Hiding Spot when nobody is there to see it."""

    verb = "move"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return state.mission.streets.nearby[me.square] if me.atop is None else state.foot(me.atop)

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if target in self.targets(state, me):
            return IN_HIDING if me.hidden and stealth.newcomer_dice(state, me, me.square) else None
        if me.atop is not None:
            return Refusal(Rule.CLIMB, "From a Tower you come down onto one of the four squares at its foot.")
        if edge(me.square, target) in state.mission.streets.walls:
            return Refusal(Rule.MOVE, "A wall is in the way.")
        return Refusal(Rule.MOVE, "A move goes one square north, south, east or west.")

    def cost(self, state: State, me: Figure, target: str) -> int:
        return 0 if _dashes(state, me, target) else 1

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        me.dashed = me.dashed or _dashes(state, me, target)
        state.push(Leave(me.number, target))
        if me.exposed and state.sides[1 - me.seat].leader == me.square:
            state.push(LeaderAttack(me.number))


def _dashes(state: State, me: Figure, to: Square) -> bool:
    return (
        state.mission.streets.terrain[to] is Terrain.ROOF
        and not me.dashed
        and state.ability(me) is Ability.ROOF_RUNNER
        and me.number in state.active
    )


@dataclass(frozen=True, slots=True)
class Leave(Step[State]):
    board: int
    to: Square

    def packs(self, state: State) -> Mapping[str, Squad]:
        me = state.figures[self.board]
        count = hunter_count(state, me, self.to)
        return squads.detachments(state.enemies[me.square], count) if count else {"": ()}

    def pending(self, state: State) -> Decision | None:
        packs = self.packs(state)
        if len(packs) == 1:
            return None
        prompt = f"Which Enemies Hunt {state.figures[self.board].character} to {self.to}?"
        return Decision(state.initiative, Rule.HUNT, prompt, [f"hunt:{pack}" for pack in packs], in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        if state.figures[self.board].health:
            self._go(state, next(iter(self.packs(state).values())), log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        self._go(state, self.packs(state)[choice.partition(":")[2]], log)

    def _go(self, state: State, hunters: Squad, log: Log) -> None:
        me = state.figures[self.board]
        log.tell(Rule.MOVE, "{} moved to {}.", me.character, self.to)
        if hunters:
            squads.take(state, me.square, hunters)
            squads.put(state, self.to, hunters)
            log.tell(Rule.HUNT, "{:^} gave chase.", Troop(squads.kinds(hunters)))
        errands.lead_dottore(state, me, self.to, log)
        enter(state, me, self.to, log, hunters)


def _spot_refusal(state: State, square: Square) -> Refusal | None:
    if square not in state.mission.hiding_spots:
        return Refusal(Rule.HIDE, "There is no Hiding Spot on that square.")
    if any(figure.hidden and figure.square == square for figure in state.figures):
        return Refusal(Rule.HIDE, "A Hiding Spot holds only one Character.")
    return None


class Hide(Action):
    verb = "hide"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if me.square in state.mission.hiding_spots else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if me.hidden:
            return Refusal(Rule.HIDE, "This Character is already hidden.")
        if me.stepped_out:
            return Refusal(Rule.HIDE, "You have only just stepped out. Spend a cube before hiding again.")
        return out_of_reach(me) or _spot_refusal(state, me.square) or stealth.blocked(state, me)

    def cost(self, state: State, me: Figure, target: str) -> int:
        return 0

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        me.hidden = True
        log.tell(Rule.HIDE, "{} hid.", me.character)
        stealth.vanish(state, me, log)


class StepOut(Action):
    verb = "emerge"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if me.hidden else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        return None if me.hidden else Refusal(Rule.HIDE, "This Character is not hidden.")

    def cost(self, state: State, me: Figure, target: str) -> int:
        return 0

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        me.hidden, me.stepped_out = False, True
        log.tell(Rule.HIDE, "{} stepped out of hiding.", me.character)
        state.push(*stealth.tests_on_arrival(state, me))


def tower_beside(state: State, me: Figure) -> int | None:
    for seat in SEATS:
        if me.square in state.foot(seat):
            return seat
    return None


class Climb(Action):
    verb = "climb"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return () if tower_beside(state, me) is None else PLAIN

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if refusal := out_of_reach(me):
            return refusal
        tower = tower_beside(state, me)
        if tower is None:
            return Refusal(Rule.CLIMB, "A Tower is climbed from one of the four squares at its foot.")
        if tower in [figure.atop for figure in state.figures]:
            return Refusal(Rule.CLIMB, "There is room for only one on a Tower.")
        return stealth.blocked(state, me)

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        tower = tower_beside(state, me)
        assert tower is not None
        log.tell(Rule.CLIMB, "{} climbed the Tower of the {}.", me.character, state.sides[tower].faction)
        stealth.vanish(state, me, log)
        errands.lead_dottore(state, me, NOWHERE, log)
        me.square, me.atop = NOWHERE, tower
        if tower != me.seat:
            state.sides[me.seat].record(Feat.CLIMBS)


def leap_dice(state: State, me: Figure, to: Square) -> int:
    return stealth.adjusted(state, me, len(state.enemies.get(to, ())))


class Leap(Action):
    """From a Tower into a Hiding Spot at its foot. Only Enemies get a look."""

    verb = "leap"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return () if me.atop is None else state.foot(me.atop)

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if target not in self.targets(state, me):
            return Refusal(Rule.CLIMB, "A leap goes from the top of a Tower to a square at its foot.")
        return _spot_refusal(state, target)

    def cost(self, state: State, me: Figure, target: str) -> int:
        return 0

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        me.square, me.atop, me.hidden = target, None, True
        log.tell(Rule.CLIMB, "{} leapt into the Hiding Spot on {}.", me.character, target)
        state.push(Tread(target, me.seat, False))
        if count := leap_dice(state, me, target):
            state.push(DetectionTest(me.number, count, state.alert))
