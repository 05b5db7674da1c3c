"""The Enemy Phase's second step: Enemies go to a red base, or march the way that the Event points."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from cloakdice.core.chance import Chance, Lot
from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.schema import Range, Size
from cloakdice.core.state import Step
from cloakdice.games.crows.components import CROWD
from cloakdice.games.crows.rules import names, squads, stealth
from cloakdice.games.crows.rules.about import Crowding
from cloakdice.games.crows.rules.enemy_choices import DrawFrom, Guide, Send
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Troop
from cloakdice.games.crows.state import SEATS, Seat, Squad, State, Table
from cloakdice.games.crows.streets import Direction, Square

_COMPASS = Chance(Rule.MARCH, tuple(Direction), source=Lot("Which way do the Enemies march?", str.capitalize))


class Heading(NamedTuple):
    lured: bool
    """A red base decides, and not the Event."""
    goals: tuple[Square, ...]


_HELD = Heading(lured=True, goals=())
_STOPPED = Heading(lured=False, goals=())


def red_bases(table: Table) -> set[Square]:
    return {*table.red_bases, *(figure.square for figure in table.figures if figure.exposed)}


def heading(table: Table, origin: Square, bases: set[Square]) -> Heading:
    """Where the Enemies on a square may go. A red base on their own square holds them."""
    streets = table.mission.streets
    if origin in bases:
        return _HELD
    if not bases.isdisjoint(streets.nearby[origin]):
        return Heading(True, tuple(square for square in streets.on_foot[origin] if square in bases))
    if table.direction is None:
        return _STOPPED
    ahead = streets.ahead[table.direction][origin]
    return Heading(False, (ahead,)) if ahead in streets.on_foot[origin] else _STOPPED


@dataclass(frozen=True, slots=True)
class EnemyMovement(Step[State]):
    def pending(self, state: State) -> Chance | None:
        return None if state.direction else _COMPASS

    def apply(self, state: State, direction: Direction, log: Log) -> None:
        state.direction = direction
        self.run(state, log)

    def run(self, state: State, log: Log) -> None:
        assert state.direction is not None
        bases = red_bases(state)
        lured = []
        marching = []
        for origin in state.mission.streets.leading_first(state.enemies, state.direction):
            is_lured, goals = heading(state, origin, bases)
            if goals and is_lured:
                lured.append(Advance(origin, goals, True))
            elif goals:
                marching.append(Advance(origin, goals, False))
        leaders_from = tuple(side.leader for side in state.sides)
        to_red_bases = [Converge(tuple(lured))] if len(lured) > 1 else lured
        state.push(*to_red_bases, *marching, Marched(), *_leader_moves(state, bases), stealth.LookAround(leaders_from))


def _leader_moves(table: Table, bases: set[Square]) -> list["LeaderAdvance"]:
    if not table.mission.leaders:
        return []
    goals = [heading(table, side.leader, bases).goals for side in table.sides]
    return [LeaderAdvance(seat, goals[seat]) for seat in SEATS if goals[seat]]


@dataclass(frozen=True, slots=True)
class Advance(Step[State]):
    origin: Square
    goals: Annotated[tuple[Square, ...], Size(1, 4)]
    lured: bool
    limit: Annotated[int, Range(1, CROWD)] = CROWD
    """The most that may go."""

    def most_that_can_go(self, state: State) -> int:
        room = sum(squads.room(state, goal) for goal in self.goals)
        return min(squads.free_to_leave(state, self.origin), room)

    def _party_size(self, state: State, goal: Square) -> int:
        """Between several red bases they are sent one at a time, so that a squad can be split."""
        count = min(squads.free_to_leave(state, self.origin), squads.room(state, goal), self.limit)
        return count if len(self.goals) == 1 else min(count, 1)

    def _parties(self, state: State) -> list[tuple[Square, Squad]]:
        squad = state.enemies[self.origin]
        found = []
        for goal in self.goals:
            count = self._party_size(state, goal)
            if count == len(squad):
                found.append((goal, squad))
            elif count:
                found += [(goal, party) for party in squads.detachments(squad, count).values()]
        return found

    def pending(self, state: State) -> Decision | None:
        squad = state.enemies[self.origin]
        all_alike = squad[0].kind is squad[-1].kind
        if all_alike and len(self.goals) == 1:
            return None
        parties = self._parties(state)
        if len(parties) < 2:
            return None
        choices = [Send(goal, squads.kinds(party)) for goal, party in parties]
        prompt = f"The Enemies on {self.origin} could move in more than one way. You have the Initiative: choose."
        return Decision(state.initiative, Rule.MARCH, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        for goal, party in self._parties(state):
            self._go(state, goal, party, log)

    def apply(self, state: State, choice: Send, log: Log) -> None:
        party = squads.detachments(state.enemies[self.origin], len(choice.kinds))[choice.kinds]
        self._go(state, choice.square, party, log)

    def _go(self, state: State, goal: Square, party: Squad, log: Log) -> None:
        squads.move(state, self.origin, goal, party, log)
        squads.note_arrival(state, goal, party)
        if len(self.goals) > 1 and self.origin in state.enemies and self.limit > 1:
            state.push(replace(self, limit=self.limit - 1))
        if self.lured:
            log.tell(Rule.MARCH, "The red base on {} drew {} from {}.", goal, Troop(squads.kinds(party)), self.origin)


@dataclass(frozen=True, slots=True)
class Converge(Step[State]):
    """Squads that are drawn to red bases. Where there is no room for all, the Initiative says who takes the places."""

    advances: Annotated[tuple[Advance, ...], Size(1, 126)]

    def _rivals_for(self, state: State, goal: Square) -> list[Advance]:
        return [each for each in self.advances if goal in each.goals and squads.free_to_leave(state, each.origin)]

    def _crowded_goal(self, state: State) -> Square | None:
        """One that the next squad to move must compete for."""
        for goal in self.advances[0].goals:
            rivals = self._rivals_for(state, goal)
            drawn = sum(squads.free_to_leave(state, each.origin) for each in rivals)
            if len(rivals) > 1 and rivals[0] == self.advances[0] and 0 < squads.room(state, goal) < drawn:
                return goal
        return None

    def about(self, state: State) -> Crowding | None:
        goal = self._crowded_goal(state)
        return None if goal is None else Crowding(goal)

    def pending(self, state: State) -> Decision | None:
        goal = self._crowded_goal(state)
        if goal is None:
            return None
        choices = [
            DrawFrom(each.origin, count)
            for each in self._rivals_for(state, goal)
            for count in range(each.most_that_can_go(state), 0, -1)
        ]
        prompt = f"The red base on {goal} draws more Enemies than it has room for. Who moves next?"
        return Decision(state.initiative, Rule.MARCH, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self._send_all_of(state, self.advances[0])

    def apply(self, state: State, choice: DrawFrom, log: Log) -> None:
        advance = next(each for each in self.advances if each.origin == choice.square)
        if choice.count < advance.most_that_can_go(state):
            state.push(replace(advance, limit=choice.count), self)
        else:
            self._send_all_of(state, advance)

    def _send_all_of(self, state: State, advance: Advance) -> None:
        others = tuple(each for each in self.advances if each != advance)
        if others:
            state.push(Converge(others))
        state.push(advance)


@dataclass(frozen=True, slots=True)
class Marched(Step[State]):
    def run(self, state: State, log: Log) -> None:
        log.tell(Rule.MARCH, "Every Enemy that was free to march went {}.", state.direction)


@dataclass(frozen=True, slots=True)
class LeaderAdvance(Step[State]):
    seat: Seat
    goals: Annotated[tuple[Square, ...], Size(1, 4)]

    def _name(self, state: State) -> str:
        return state.box.leader[state.sides[self.seat].faction].name

    def pending(self, state: State) -> Decision | None:
        if len(self.goals) == 1:
            return None
        prompt = f"Which red base draws {self._name(state)}?"
        return Decision(state.initiative, Rule.LEADER, prompt, [Guide(to) for to in self.goals], in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, Guide(self.goals[0]), log)

    def apply(self, state: State, choice: Guide, log: Log) -> None:
        side = state.sides[self.seat]
        log.moved(names.leader(self.seat), side.leader, choice.square)
        side.leader = choice.square
        log.tell(Rule.LEADER, "{} moved to {}.", self._name(state), side.leader)

    def why_not(self, state: State, choice: Choice) -> Refusal:
        return Refusal(Rule.MARCH, "A Leader moves as an Enemy does: onto a red base beside him.")
