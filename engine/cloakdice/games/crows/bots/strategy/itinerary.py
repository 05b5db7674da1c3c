"""The best order in which to do tasks with the cubes of all the turns to come."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cloakdice.games.crows.bots import goals, values
from cloakdice.games.crows.bots.goals import Goal, Purpose, Task
from cloakdice.games.crows.components import CUBES
from cloakdice.games.crows.state import Figure, Table
from cloakdice.games.crows.streets import Square

TRUST = 0.85
"""The share of its worth that any task keeps if it is put off, since a route knows nothing of the dangers on it."""
CUBE = 0.1
"""What each cube on a route is charged, for the use that might turn up for it."""
UNDISPUTED = 0.65
"""The chance that a prize is still there once an Opponent has had just the cubes to take it."""
STILL_THERE = 0.93
"""What each further cube of that Opponent's multiplies the chance by."""
LEFT_TO_THE_ALLY = 0.3
"""What is left of a prize's worth if the Ally means to get there first."""
WIDTHS = (4, 2)
"""How many tasks are tried as the first of a route, and as the second. After that it takes the most promising."""

_SHARED = (Purpose.OBJECTIVE, Purpose.CHEST, Purpose.SEARCH, Purpose.ESCORT)


class Route(NamedTuple):
    worth: float = 0
    task: Task | None = None
    cubes_left: int = 0
    """Once that first task is done."""
    rest: "Route | None" = None

    def stops(self) -> list[tuple[Task, int]]:
        if self.task is None or self.rest is None:
            return []
        return [(self.task, self.cubes_left), *self.rest.stops()]


class _Stop(NamedTuple):
    """A task, made ready for the search. A set of goals is a number with one bit for each."""

    task: Task
    uses_up: int
    needs: int
    promise: float
    """Its worth, with that of the task that it opens the way to."""
    cubes_to_finish: int
    """What that other task takes."""
    worths: dict[int, float]
    """By the cubes left once it is done. It is filled as the search goes."""


_Leg = tuple[int, int, int, int, _Stop]
"""The cubes with those to finish, the goals used up, the goals needed, the cubes alone, and the stop."""
_NOTHING = Route()


class Itinerary:
    def __init__(
        self,
        table: Table,
        me: Figure,
        tasks: Sequence[Task],
        cubes: int,
        patience: float,
        allys_plans: Mapping[tuple[Goal, Square], int],
    ) -> None:
        """`cubes` are those of the later steps. The Ally's plans give the cubes that it has left at each stop."""
        self.table = table
        self.me = me
        self.cubes = cubes
        self.patience = patience
        self.allys_plans = allys_plans
        self._bits: dict[Goal | None, int] = {None: 0}
        self._stops = [self._stop(task, tasks) for task in tasks]
        self._legs: dict[Square, list[_Leg]] = {}
        self._routes: dict[tuple[Square, int, int, int], Route] = {}

    def _bit(self, goal: Goal | None) -> int:
        return self._bits.setdefault(goal, 1 << len(self._bits))

    def walk(self, start: Square, task: Task) -> int:
        streets = self.table.mission.streets
        return (streets.distance_on_foot if task.on_foot else streets.distance)[start][task.square]

    def _stop(self, task: Task, tasks: Sequence[Task]) -> _Stop:
        promise = task.worth
        cubes_to_finish = 0
        if task.goal.purpose in (Purpose.TAKE, Purpose.ESCORT) or task.also == Goal(Purpose.LOADED):
            sequels = [each for each in tasks if each.after is not None and each.after in (task.goal, task.also)]
            promise += max((each.worth for each in sequels), default=0)
            cubes_to_finish = min((self.walk(task.square, each) + each.cost for each in sequels), default=0)
        uses_up = self._bit(task.goal)
        if task.also is not None and task.also.purpose is Purpose.LOADED:
            uses_up |= self._bit(task.also)
        return _Stop(task, uses_up, self._bit(task.after), promise, cubes_to_finish, {})

    def _legs_from(self, square: Square) -> list[_Leg]:
        """The best way to each goal, the most XP for a cube first."""
        if square not in self._legs:
            best: dict[int, tuple[float, int, _Stop]] = {}
            for stop in self._stops:
                cubes = self.walk(square, stop.task) + stop.task.cost
                rate = stop.promise / (1 + cubes + stop.cubes_to_finish)
                if stop.uses_up not in best or rate > best[stop.uses_up][0]:
                    best[stop.uses_up] = (rate, cubes, stop)
            ranked = sorted(best.values(), key=lambda leg: -leg[0])
            self._legs[square] = [
                (cubes + stop.cubes_to_finish, stop.uses_up, stop.needs, cubes, stop) for _, cubes, stop in ranked
            ]
        return self._legs[square]

    def best(self, square: Square, cubes: int, reached: Iterable[Goal]) -> Route:
        done = sum(self._bits.get(goal, 0) for goal in reached)
        return self._best(square, cubes, done, 0)

    def _best(self, square: Square, cubes: int, done: int, depth: int) -> Route:
        key = (square, cubes, done, depth)
        if key in self._routes:
            return self._routes[key]
        best = _NOTHING
        is_wide = depth < len(WIDTHS)
        tries = WIDTHS[depth] if is_wide else 1
        for cubes_in_all, uses_up, needs, cubes_to_do, stop in self._legs_from(square):
            if cubes_in_all > cubes or done & uses_up or needs & ~done:
                continue
            left = cubes - cubes_to_do
            if left not in stop.worths:
                stop.worths[left] = self._worth(stop, left)
            rest = self._best(stop.task.square, left, done | uses_up, depth + is_wide)
            worth = stop.worths[left] + rest.worth - CUBE * cubes_to_do
            if worth > best.worth:
                best = Route(worth, stop.task, left, rest)
            tries -= 1
            if not tries:
                break
        self._routes[key] = best
        return best

    def _worth(self, stop: _Stop, cubes_left: int) -> float:
        """If someone else gets there first, all that the task promised is lost."""
        task = stop.task
        spent = max(0, self.cubes + 1 - cubes_left)
        lost = stop.promise * (1 - self.chance_it_waits(task, cubes_left))
        return round(TRUST * (task.worth - lost) * self.patience ** (spent + 1), 9)

    def chance_it_waits(self, task: Task, cubes_left: int) -> float:
        if task.goal.purpose not in _SHARED:
            return 1
        table = self.table
        chance = 1.0
        if self.allys_plans.get((task.goal, task.square), -1) > cubes_left:
            chance = LEFT_TO_THE_ALLY
        if task.goal.purpose is Purpose.SEARCH:
            return chance
        turns = max(0, (self.cubes - cubes_left + CUBES - 1) // CUBES)
        distance = table.mission.streets.distance[task.square]
        for other in table.rival_boards(self.me.seat):
            cubes = other.saved + max(0, CUBES * turns - 1) + (other.cubes if values.yet_to_play(table, other) else 0)
            spare = cubes - distance[goals.whereabouts(table, other)] - task.cost
            if spare >= 0:
                chance *= UNDISPUTED * STILL_THERE**spare
        return round(chance, 9)
