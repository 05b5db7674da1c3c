"""The outlook for one Character from a square, with some cubes still to spend.

With a horizon of 0 the outlook is a rule of thumb. With more, every way of spending that many further cubes is tried
on a sketch of the position, using the exact odds of each Detection Test.
"""

from functools import cached_property
from typing import NamedTuple

from cloakdice.games.crows.bots import goals, values
from cloakdice.games.crows.bots.danger import Danger
from cloakdice.games.crows.bots.goals import PATIENCE, Goal, Purpose, Task, whereabouts
from cloakdice.games.crows.bots.style import Style
from cloakdice.games.crows.components import CUBES
from cloakdice.games.crows.rules import enemy_fire, movement, stealth
from cloakdice.games.crows.rules.action import spendable_cubes
from cloakdice.games.crows.state import Figure, Table
from cloakdice.games.crows.streets import Square

_RACES = (Purpose.OBJECTIVE, Purpose.CHEST, Purpose.ESCORT)
IDLE = -0.05
"""What an action with no point of its own scores, so that doing nothing is preferred."""
MOVE_COST = 0.02
"""Keeps a Character from walking for nothing."""


class Sketch(NamedTuple):
    """All that the search changes. The rest of the table stays as it is."""

    square: Square
    cubes: int
    exposed: bool
    reached: frozenset[Goal] = frozenset()
    cubes_from_cards: int = 0
    """Those that a card has just given, and so will not give later."""
    hunters: int = 0
    """The Enemies that have followed it onto this square."""
    on_red_base: bool = False
    """It has turned incognito on this square."""


class Attraction(NamedTuple):
    worth: float
    cubes_needed: int
    goal: Goal


class Outcome(NamedTuple):
    gain: float
    reached: Goal | None = None
    exposed: bool | None = None
    """None if the action does not change it."""
    extra_cubes: int = 0
    cubes_from_cards: int = 0
    also: Goal | None = None
    """Its side effect."""


class Planner:
    def __init__(self, table: Table, me: Figure, style: Style, reacting: bool = False) -> None:
        self.table = table
        self.me = me
        self.style = style
        self.horizon = style.horizon
        self.reacting = reacting
        self.streets = table.mission.streets
        self.cubes = 1 if reacting else spendable_cubes(table, me)
        self.cubes_to_come = goals.cubes_to_come(table, me)
        self.now = Sketch(whereabouts(table, me), self.cubes, me.exposed)
        self.danger = Danger(table, me, wary=style.horizon > 0)
        self.exits = self.streets.on_foot if table.escorted(me) else self.streets.nearby
        self._outlooks: dict[tuple[Sketch, int], float] = {}
        self._risks: dict[Square, float] = {}
        self._attractions: dict[Square, list[Attraction]] = {}

    @cached_property
    def tasks(self) -> list[Task]:
        return self.to_taste(goals.tasks(self.table, self.me))

    def to_taste(self, tasks: list[Task]) -> list[Task]:
        if not self.style.tastes:
            return tasks
        return [task._replace(worth=task.worth * self.style.taste(task.goal.purpose)) for task in tasks]

    @cached_property
    def tasks_at(self) -> dict[Square, list[Task]]:
        found: dict[Square, list[Task]] = {}
        for task in self.tasks:
            found.setdefault(task.square, []).append(task)
        return found

    @cached_property
    def prospects(self) -> list[tuple[Task, float]]:
        """Each task with what it is worth if left for later, when someone else may have got there."""
        return [(task, task.worth * self.chance_it_waits(task)) for task in self.tasks]

    def chance_it_waits(self, task: Task) -> float:
        if task.goal.purpose is Purpose.FIGHT:
            return 0.8 if self.table.traitor_cubes else 0.4
        if task.goal.purpose not in _RACES:
            return 1
        distance = self.streets.distance[task.square]
        mine = distance[self.now.square]
        chance = 1.0
        for other in self.table.figures:
            if not other.health or other.number == self.me.number:
                continue
            theirs = distance[whereabouts(self.table, other)]
            if other.seat == self.me.seat:
                if (theirs, other.number) < (mine, self.me.number):
                    chance *= 0.5
            elif self.horizon and theirs + task.cost <= CUBES + other.saved:
                chance *= 0.45
            elif self.horizon and theirs < mine - 2:
                chance *= 0.7
        return chance

    def attractions_from(self, square: Square) -> list[Attraction]:
        """The best way to each goal, the most attractive first."""
        if square not in self._attractions:
            best: dict[Goal, Attraction] = {}
            for task, worth in self.prospects:
                routes = self.streets.distance_on_foot if task.on_foot else self.streets.distance
                needed = routes[square][task.square] + task.cost
                found = Attraction(worth * PATIENCE**needed, needed, task.goal)
                if task.goal not in best or found > best[task.goal]:
                    best[task.goal] = found
            self._attractions[square] = sorted(best.values(), reverse=True)
        return self._attractions[square]

    def _attraction(self, square: Square, cubes: int, reached: frozenset[Goal]) -> float:
        """The worth of the best goals that there is still time for. Each counts less than the last."""
        total = 0.0
        weight = 1.0
        cubes_left = cubes + self.cubes_to_come
        for worth, needed, goal in self.attractions_from(square):
            if needed > cubes_left or goal in reached:
                continue
            total += weight * worth
            if not self.horizon or weight < 0.3:
                break
            weight *= 0.45
            cubes_left -= 2
        return total

    def stopping(self, sketch: Sketch) -> float:
        """The worth of stopping here, with one leftover cube saved."""
        saved = min(sketch.cubes, 1)
        wasted = sketch.cubes - saved
        worth = PATIENCE ** (wasted + 1) * self._attraction(sketch.square, saved, sketch.reached) * (1 + 0.1 * saved)
        if saved and self.cubes_to_come and self.horizon:
            worth += 0.12
        return worth - self.danger_in(sketch)

    def danger_in(self, sketch: Sketch) -> float:
        return self.danger.at(sketch.square, sketch.exposed)

    def staying(self) -> float:
        """The worth of doing nothing more."""
        out_of_sight = self.me.hidden or self.me.atop is not None
        return self.stopping(self.now) + (self.danger.at(self.now.square, False) if out_of_sight else 0)

    def can_do(self, task: Task, sketch: Sketch) -> bool:
        return task.cost <= sketch.cubes and task.goal not in sketch.reached and not (task.covert and sketch.exposed)

    def stakes(self, square: Square) -> float:
        """What the worth of an attack on a square is multiplied by."""
        return 1

    def cost_of_losing_a_card(self) -> float:
        return 0

    def delivery(self) -> float:
        """The gain from paying for an Automaton now, wherever the Character is."""
        table = self.table
        walk = goals.distance_to(table, self.now.square, table.rival_foot(self.me.seat))
        return 1.0 - 0.4 * walk if walk < CUBES * values.turns_left(table) + self.me.saved else -1

    def outlook(self, sketch: Sketch, depth: int) -> float:
        key = (sketch, min(depth, sketch.cubes + 1))
        if key not in self._outlooks:
            self._outlooks[key] = self._search(sketch, depth) if depth else self.rule_of_thumb(sketch)
        return self._outlooks[key]

    def rule_of_thumb(self, sketch: Sketch) -> float:
        square, cubes, exposed, reached, *_ = sketch
        if not cubes:
            return self.stopping(sketch)
        going_on = PATIENCE * self._attraction(square, cubes, reached) - 0.4 * self.danger.at(square, exposed)
        return max(self.stopping(sketch), going_on)

    def _search(self, sketch: Sketch, depth: int) -> float:
        best = self.stopping(sketch)
        for task in self.tasks_at.get(sketch.square, ()):
            if self.can_do(task, sketch):
                best = max(best, self.doing(task, sketch, depth))
        if sketch.cubes:
            paid = sketch._replace(cubes=sketch.cubes - 1)
            for to in self.exits[sketch.square]:
                best = max(best, self.moving(paid, to, depth - 1))
        return best

    def doing(self, task: Task, sketch: Sketch, depth: int) -> float:
        gain, after = self.after_doing(task, sketch)
        return gain + self.outlook(after, depth - 1 if task.cost else depth)

    def after_doing(self, task: Task, sketch: Sketch) -> tuple[float, Sketch]:
        """What a task gains, and where it leaves the Character."""
        square, cubes, exposed, reached, *_ = sketch
        goal = task.goal
        certainty = 0.98
        if goal.purpose is Purpose.FIGHT:
            exposed = exposed or goal.target == square
            first_blow = Goal(Purpose.FIRST_BLOW, goal.target)
            if first_blow in reached:
                certainty = 0.7
            else:
                goal = first_blow
        reached |= {goal} if task.also is None else {goal, task.also}
        after = sketch._replace(cubes=cubes - task.cost, exposed=exposed, reached=reached)
        return task.worth * certainty, after

    def is_hunted(self, origin: Square, to: Square) -> bool:
        return movement.hunters_from(self.table, self.me, origin, to) > 0

    def stays_exposed(self, origin: Square, to: Square) -> bool:
        return self.is_hunted(origin, to) or stealth.among_hostiles(self.table, self.me, to)

    def risk(self, to: Square) -> float:
        """The chance of being exposed on arriving incognito."""
        if to not in self._risks:
            table = self.table
            count = stealth.newcomer_dice(table, self.me, to)
            self._risks[to] = values.exposure(table.box.detection_die, count, table.alert)
        return self._risks[to]

    def fleeing(self, sketch: Sketch, to: Square) -> Sketch:
        """Where a move leaves a Character who is exposed."""
        return sketch._replace(square=to, exposed=self.stays_exposed(sketch.square, to))

    def cost_of_a_hunt(self, origin: Square, to: Square) -> float:
        return 0.3 if self.is_hunted(origin, to) else 0

    def moving(self, sketch: Sketch, to: Square, depth: int) -> float:
        """The outlook after a move that has been paid for."""
        table = self.table
        me = self.me
        origin, cubes, exposed, reached, from_cards, _, _ = sketch
        traps = sum(planted.square == to and planted.seat != me.seat for planted in table.planted)
        loss = MOVE_COST + 0.7 * traps
        if exposed:
            loss += self.cost_of_a_hunt(origin, to)
            if table.rival_side(me.seat).leader == origin:
                loss += values.under_fire(table, me, enemy_fire.opposing_leader(table, me).dice)
            return self.outlook(self.fleeing(sketch, to), depth) - loss
        risk = self.risk(to)
        worth = (1 - risk) * self.outlook(Sketch(to, cubes, False, reached, from_cards), depth)
        if risk:
            worth += risk * (self.outlook(Sketch(to, cubes, True, reached, from_cards), depth) - self.style.shyness)
        return worth - loss
