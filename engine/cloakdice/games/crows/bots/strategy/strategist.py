"""A planner that rates each place to stop by the best route from there to the end of the game."""

from functools import cached_property
from math import fsum

from cloakdice.games.crows.bots import goals, values
from cloakdice.games.crows.bots.goals import Goal, Purpose, Task
from cloakdice.games.crows.bots.planner import Planner, Sketch
from cloakdice.games.crows.bots.strategy import agenda
from cloakdice.games.crows.bots.strategy.agenda import Agenda
from cloakdice.games.crows.bots.strategy.caution import Caution
from cloakdice.games.crows.bots.strategy.itinerary import Itinerary, Route
from cloakdice.games.crows.bots.strategy.siege import Siege
from cloakdice.games.crows.components import CUBES, Feat, Use
from cloakdice.games.crows.rules import movement, scoring, stealth
from cloakdice.games.crows.rules.action import spendable_cubes
from cloakdice.games.crows.streets import Square

PATIENCE = 0.95
"""How much of its worth a gain keeps for each cube that must be spent first."""
HURRY = 0.04
"""What is taken off that if this side's Tower is sure to fall."""
SAVED_CUBE = 0.15
"""What it is worth to have a cube for reactions and for the Enemy Phase."""
FRICTION = 0.1
"""The share of the cubes to come that is expected to go on what cannot be foreseen."""
GUARDED = 0.7
"""What being exposed at a later task is expected to cost."""


class Strategist(Planner):
    @cached_property
    def siege(self) -> Siege:
        return Siege(self.table, self.me.seat)

    @cached_property
    def agenda(self) -> Agenda:
        return Agenda(self.table, self.me, self.siege)

    @cached_property
    def _lasting_tasks(self) -> list[Task]:
        return self.to_taste(self.agenda.lasting_tasks())

    @cached_property
    def tasks(self) -> list[Task]:
        return self._lasting_tasks + self.to_taste(self.agenda.passing_tasks()) + self._refuges()

    def _refuges(self) -> list[Task]:
        """The top of a Tower is safe from a blast."""
        if not self.me.automaton and not self.table.planted:
            return []
        feet = self.table.rival_foot(self.me.seat)
        return [Task(Goal(Purpose.SHELTER), square, 1, 0, True, also=Goal(Purpose.ATOP, square)) for square in feet]

    @cached_property
    def _patience(self) -> float:
        """The game may end early, with this side's Tower."""
        return PATIENCE - HURRY * self.siege.threat

    def _allys_plans(self) -> dict[tuple[Goal, Square], int]:
        table = self.table
        ally = table.ally(self.me)
        if not ally.health:
            return {}
        later = self._cubes_for_later + goals.cubes_to_come(table, ally) - self.cubes_to_come
        itinerary = Itinerary(table, ally, Agenda(table, ally, self.siege).lasting_tasks(), later, self._patience, {})
        route = itinerary.best(goals.whereabouts(table, ally), later + spendable_cubes(table, ally), ())
        return {(task.goal, task.square): cubes_left for task, cubes_left in route.stops()}

    def _if_left_for_later(self, task: Task) -> Task:
        if task.goal.purpose is Purpose.FIGHT:
            return task._replace(worth=task.worth * self.chance_it_waits(task))
        if task.goal.purpose is Purpose.OBJECTIVE:
            return task._replace(worth=task.worth - GUARDED * self.risk(task.square))
        return task

    @cached_property
    def itinerary(self) -> Itinerary:
        tasks = [task for task in self.tasks if task.goal.purpose is Purpose.FIGHT] + self._lasting_tasks
        later = [self._if_left_for_later(task) for task in tasks]
        return Itinerary(self.table, self.me, later, self._cubes_for_later, self._patience, self._allys_plans())

    @cached_property
    def _cubes_for_later(self) -> int:
        on_cards = sum(item.amount for item in goals.items_of(self.table, self.me) if item.use is Use.HASTE)
        lost = int(FRICTION * self.cubes_to_come + 0.4)
        return self.cubes_to_come - lost + on_cards if self.cubes_to_come else 0

    def route_from(self, sketch: Sketch) -> Route:
        cubes = min(sketch.cubes, 1) + self._cubes_for_later - sketch.cubes_from_cards
        return self.itinerary.best(sketch.square, cubes, sketch.reached)

    def next_goal(self, sketch: Sketch) -> Goal | None:
        task = self.route_from(sketch).task
        return None if task is None else task.goal

    def _prospects_from(self, sketch: Sketch) -> float:
        saves_a_cube = sketch.cubes and self.cubes_to_come
        return self.route_from(sketch).worth + (SAVED_CUBE if saves_a_cube else 0)

    def stopping(self, sketch: Sketch) -> float:
        return self._prospects_from(sketch) - self.danger_in(sketch)

    def rule_of_thumb(self, sketch: Sketch) -> float:
        cubes = sketch.cubes + self._cubes_for_later - sketch.cubes_from_cards
        going_on = self.itinerary.best(sketch.square, cubes, sketch.reached).worth - 0.4 * self.danger_in(sketch)
        return max(self.stopping(sketch), going_on) if sketch.cubes else self.stopping(sketch)

    def fleeing(self, sketch: Sketch, to: Square) -> Sketch:
        table = self.table
        hunters = movement.hunters_from(table, self.me, sketch.square, to)
        if sketch.hunters and to in self.streets.on_foot[sketch.square]:
            hunters = max(hunters, (sketch.hunters + 1) // 2)
        exposed = hunters > 0 or stealth.among_hostiles(table, self.me, to)
        return Sketch(to, sketch.cubes, exposed, sketch.reached, sketch.cubes_from_cards, hunters, not exposed)

    def cost_of_a_hunt(self, origin: Square, to: Square) -> float:
        """The hunters are counted where the plan ends."""
        return 0

    @cached_property
    def caution(self) -> Caution:
        return Caution(self.table, self.me, self._lasting_tasks, lambda sketch: self.route_from(sketch).worth)

    def danger_in(self, sketch: Sketch) -> float:
        return self.caution.loss_in(sketch)

    def staying(self) -> float:
        return self._prospects_from(self.now) - self.caution.loss_by_staying(self.now)

    def can_do(self, task: Task, sketch: Sketch) -> bool:
        if task.after is not None and task.after not in sketch.reached:
            return False
        if task.also in sketch.reached or Goal(Purpose.ATOP, sketch.square) in sketch.reached:
            return False
        return super().can_do(task, sketch)

    def stakes(self, square: Square) -> float:
        return self.agenda.stakes(square)

    def cost_of_losing_a_card(self) -> float:
        """To a Secret Objective that counts the cards held."""
        table = self.table
        held = scoring.progress(table, self.me.seat, Feat.CARDS_HELD)
        secrets = [card for card in scoring.known_secrets(table, self.me.seat) if card.feat is Feat.CARDS_HELD]
        return fsum(card.xp / (1 + values.turns_left(table)) for card in secrets if held == card.count)

    def delivery(self) -> float:
        """The gain from paying for an Automaton now, wherever the Character is."""
        cubes = self.me.saved + self._cubes_for_later
        square = self.now.square
        with_it = self.itinerary.best(square, cubes - CUBES, [agenda.TAKE])
        return with_it.worth - self.itinerary.best(square, cubes, ()).worth - 0.1
