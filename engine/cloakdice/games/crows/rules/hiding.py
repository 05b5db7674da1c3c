"""Getting out of sight: Hiding Spots, and the top of a Tower."""

from collections.abc import Sequence

from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.games.crows.components import Feat
from cloakdice.games.crows.rules import dottori, movement, stealth
from cloakdice.games.crows.rules.action import Action, Need, not_in_the_open
from cloakdice.games.crows.rules.blasts import Tread
from cloakdice.games.crows.rules.choices import Climb, Hide, Leap, StepOut
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import NOWHERE, SEATS, Figure, State, Table
from cloakdice.games.crows.streets import Square

_HIDE = (Hide(),)
_STEP_OUT = (StepOut(),)
_CLIMB = (Climb(),)


def _no_free_spot(table: Table, square: Square) -> Refusal | None:
    if square not in table.mission.hiding_spots:
        return Refusal(Rule.HIDE, "There is no Hiding Spot on that square.")
    if any(figure.hidden and figure.square == square for figure in table.figures):
        return Refusal(Rule.HIDE, "A Hiding Spot holds only one Character.")
    return None


class Hiding(Action[Hide]):
    choice_type = Hide
    needs = Need.HIDING_SPOT
    can_be_free = True

    def candidates(self, table: Table, me: Figure) -> Sequence[Hide]:
        return _HIDE if me.square in table.mission.hiding_spots else ()

    def refusal(self, table: Table, me: Figure, choice: Hide) -> Refusal | None:
        if me.hidden:
            return Refusal(Rule.HIDE, "This Character is already hidden.")
        if me.stepped_out:
            return Refusal(Rule.HIDE, "You have only just stepped out. Spend a cube before hiding again.")
        return not_in_the_open(me) or _no_free_spot(table, me.square) or stealth.blocked(table, me)

    def cost(self, table: Table, me: Figure, choice: Hide) -> int:
        return 0

    def perform(self, state: State, me: Figure, choice: Hide, log: Log) -> None:
        me.hidden = True
        log.tell(Rule.HIDE, "{} hid.", me.character)
        stealth.vanish(state, me, log)


class SteppingOut(Action[StepOut]):
    choice_type = StepOut
    can_be_free = True

    def candidates(self, table: Table, me: Figure) -> Sequence[StepOut]:
        return _STEP_OUT if me.hidden else ()

    def refusal(self, table: Table, me: Figure, choice: StepOut) -> Refusal | None:
        return None if me.hidden else Refusal(Rule.HIDE, "This Character is not hidden.")

    def cost(self, table: Table, me: Figure, choice: StepOut) -> int:
        return 0

    def perform(self, state: State, me: Figure, choice: StepOut, log: Log) -> None:
        me.hidden = False
        me.stepped_out = True
        log.tell(Rule.HIDE, "{} stepped out of hiding.", me.character)
        state.push(*stealth.tests_on_arrival(state, me))


def tower_beside(table: Table, me: Figure) -> int | None:
    for seat in SEATS:
        if me.square in table.foot(seat):
            return seat
    return None


class Climbing(Action[Climb]):
    choice_type = Climb
    needs = Need.TOWER

    def candidates(self, table: Table, me: Figure) -> Sequence[Climb]:
        return _CLIMB if me.square in table.mission.streets.all_feet else ()

    def refusal(self, table: Table, me: Figure, choice: Climb) -> Refusal | None:
        if refusal := not_in_the_open(me):
            return refusal
        tower = tower_beside(table, me)
        if tower is None:
            return Refusal(Rule.CLIMB, "A Tower is climbed from one of the four squares at its foot.")
        for figure in table.figures:
            if figure.atop == tower:
                return Refusal(Rule.CLIMB, "There is room for only one on a Tower.")
        return stealth.blocked(table, me)

    def perform(self, state: State, me: Figure, choice: Climb, log: Log) -> None:
        tower = tower_beside(state, me)
        assert tower is not None
        log.tell(Rule.CLIMB, "{} climbed the Tower of the {}.", me.character, state.sides[tower].faction)
        stealth.vanish(state, me, log)
        movement.put_figure(state, me, NOWHERE, log, atop=tower)
        dottori.follow(state, me, log)
        if tower != me.seat:
            state.sides[me.seat].record(Feat.CLIMBS)


class Leaping(Action[Leap]):
    """From a Tower into a Hiding Spot at its foot. It enters the square, so whoever is there gets a look."""

    choice_type = Leap
    needs = Need.TOWER
    can_be_free = True

    def candidates(self, table: Table, me: Figure) -> Sequence[Leap]:
        if me.atop is None:
            return ()
        return [Leap(square) for square in table.foot(me.atop) if square in table.mission.hiding_spots]

    def refusal(self, table: Table, me: Figure, choice: Leap) -> Refusal | None:
        if me.atop is None or choice.square not in table.foot(me.atop):
            return Refusal(Rule.CLIMB, "A leap goes from the top of a Tower to a square at its foot.")
        return _no_free_spot(table, choice.square)

    def cost(self, table: Table, me: Figure, choice: Leap) -> int:
        return 0

    def perform(self, state: State, me: Figure, choice: Leap, log: Log) -> None:
        news = movement.news_of_arrival(state, me, choice.square)
        log.tell(Rule.CLIMB, "{} leapt into the Hiding Spot on {}.{}", me.character, choice.square, news)
        movement.put_figure(state, me, choice.square, log)
        state.push(*stealth.tests_on_arrival(state, me), Tread(me.square, me.seat, False))
        me.hidden = True
        dottori.meet(state, me, log)
