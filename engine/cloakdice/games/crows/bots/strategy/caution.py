"""What the end of a plan is expected to cost: attacks, fuses, and the route that an elimination would cut short."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from math import fsum

from cloakdice.games.crows.bots import goals, values
from cloakdice.games.crows.bots.goals import Goal, Purpose, Task
from cloakdice.games.crows.bots.planner import Sketch
from cloakdice.games.crows.bots.strategy.agenda import HOME, PLANT
from cloakdice.games.crows.bots.strategy.hazards import Hazards
from cloakdice.games.crows.components import Feat, Trigger, Use
from cloakdice.games.crows.rules import blasts, scoring
from cloakdice.games.crows.state import Figure, Table

CAUTION = 1.15
"""What the danger of attacks is multiplied by."""
LOST_WITH_A_LIFE = 0.3
"""The share of a route's worth that a replacement, who starts at home, cannot make up. A load is lost in full."""
LOAD = 0.8
"""The share of its task's worth that a load is reckoned to make up of a route."""
SMOKE = 0.5
"""What it costs to use up a card that turns a Character incognito."""
CLIMBING_DOWN = 0.3


class Caution:
    def __init__(self, table: Table, me: Figure, tasks: Sequence[Task], route_worth: Callable[[Sketch], float]) -> None:
        self.table = table
        self.me = me
        self.route_worth = route_worth
        self.unladen = replace(me, automaton="", chest=False)
        self.hazards = Hazards(table, self.unladen)
        self.on_a_tower = CLIMBING_DOWN if goals.cubes_to_come(table, me) else 0
        self.has_smoke = any(item.use is Use.SMOKE for item in goals.items_of(table, me))
        self.loads: dict[Goal, float] = {}
        for task in tasks:
            if task.goal in (PLANT, HOME):
                self.loads[task.goal] = max(self.loads.get(task.goal, 0), LOAD * task.worth)

    def loss_in(self, sketch: Sketch) -> float:
        if Goal(Purpose.ATOP, sketch.square) in sketch.reached:
            return self.on_a_tower
        loss = self._from_attacks(sketch)
        if sketch.exposed and self.has_smoke:
            loss = min(loss, SMOKE + self._from_attacks(sketch._replace(exposed=False, on_red_base=True)))
        return self._with_fuses(loss, sketch)

    def loss_by_staying(self, now: Sketch) -> float:
        """Nothing reaches the top of a Tower, and only a blast reaches into a Hiding Spot."""
        if self.me.atop is not None:
            return self.on_a_tower
        return self._with_fuses(0 if self.me.hidden else self._from_attacks(now), now)

    def _from_attacks(self, sketch: Sketch) -> float:
        if sketch.exposed:
            hazard = self.hazards.if_exposed(sketch.square, sketch.hunters)
            loss = hazard.loss + self._cost_of_ending_exposed
        else:
            hazard = self.hazards.if_incognito(sketch.square, sketch.on_red_base)
            loss = hazard.loss
        if hazard.chance_of_elimination:
            loss += hazard.chance_of_elimination * self._lost_with_a_life(sketch)
        return CAUTION * loss

    @cached_property
    def _cost_of_ending_exposed(self) -> float:
        if values.turns_left(self.table):
            return 0
        secrets = scoring.known_secrets(self.table, self.me.seat)
        return sum(card.xp for card in secrets if card.feat is Feat.INCOGNITO)

    def _lost_with_a_life(self, sketch: Sketch) -> float:
        worth = self.route_worth(sketch)
        load = min(worth, fsum(each for goal, each in self.loads.items() if goal not in sketch.reached))
        return load + LOST_WITH_A_LIFE * (worth - load)

    def _with_fuses(self, from_attacks: float, sketch: Sketch) -> float:
        """A Character is eliminated only once."""
        from_fuses = self.hazards.from_fuses.get(sketch.square, 0)
        if PLANT in sketch.reached and self._is_in_its_own_blast(sketch):
            from_fuses += self._harm_of_its_own_blast
        if not from_fuses:
            return from_attacks
        return min(from_attacks + from_fuses, max(from_attacks, from_fuses, self._cost_of_elimination))

    def _is_in_its_own_blast(self, sketch: Sketch) -> bool:
        card = self.table.box.automaton[self.me.automaton]
        (origin,) = (goal.target for goal in sketch.reached if goal.purpose is Purpose.PLACED)
        return card.trigger is Trigger.FUSE and sketch.square in blasts.blast_area(self.table, card, origin)

    @cached_property
    def _harm_of_its_own_blast(self) -> float:
        return values.blast_harm(self.table, self.unladen, self.table.box.automaton[self.me.automaton])

    @cached_property
    def _cost_of_elimination(self) -> float:
        return values.harm(self.table, self.unladen, self.me.health)
