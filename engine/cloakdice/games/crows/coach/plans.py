"""Retraces the planner's search, to find the line of play that gave an action its rating."""

from dataclasses import dataclass, field, replace

from cloakdice.core.choice import Choice
from cloakdice.games.crows.bots import actions, judgement
from cloakdice.games.crows.bots.goals import SIDE_EFFECTS, Goal, Purpose
from cloakdice.games.crows.bots.planner import MOVE_COST, Sketch
from cloakdice.games.crows.bots.strategy.strategist import Strategist
from cloakdice.games.crows.bots.style import HARD
from cloakdice.games.crows.components import CUBES
from cloakdice.games.crows.rules import acting
from cloakdice.games.crows.rules.about import Acting, Occasion, Placing
from cloakdice.games.crows.rules.choices import End, Leap, Move, StartOn, Throw
from cloakdice.games.crows.state import Phase, View
from cloakdice.games.crows.streets import Square


@dataclass
class Plan:
    """What a Character does with its cubes if no test exposes it. `gain`, `later` and `safety` add up to `worth`."""

    planner: Strategist
    worth: float
    end: Sketch
    goals: list[Goal] = field(default_factory=list)
    """Those that it reaches, in order."""
    gain: float = 0
    moves: int = 0
    chance_unseen: float = 1
    """Of passing every Detection Test on the way."""

    @property
    def later(self) -> float:
        """The worth of what is left within reach, and of a saved cube."""
        end = self.end
        return self.planner.stopping(end) + self.planner.danger_in(end) - MOVE_COST * self.moves

    @property
    def safety(self) -> float:
        """What tests, hunters, traps and attacks are expected to cost, as a negative number."""
        return self.worth - self.gain - self.later

    def next_goal(self) -> Goal | None:
        """The first of those that make up `later`."""
        return self.planner.next_goal(self.end)

    def cubes_to(self, goal: Goal) -> int:
        """From the end of the plan."""
        tasks = [task for task in self.planner.tasks if task.goal == goal]
        return min(self.planner.itinerary.walk(self.end.square, task) + task.cost for task in tasks)

    def move(self, to: Square, cubes_left: int) -> None:
        paid = self.end._replace(cubes=cubes_left)
        if paid.exposed:
            self.end = self.planner.fleeing(paid, to)
        else:
            self.end = paid._replace(square=to, on_red_base=False)
            self.chance_unseen *= 1 - self.planner.risk(to)
        self.moves += 1

    def act(self, gain: float, after: Sketch) -> None:
        for goal in after.reached - self.end.reached:
            if goal.purpose in SIDE_EFFECTS:
                continue
            is_an_attack = goal.purpose is Purpose.FIRST_BLOW
            self.goals.append(Goal(Purpose.FIGHT, goal.target) if is_an_attack else goal)
        self.gain += gain
        self.end = after


def staying(planner: Strategist) -> Plan:
    return Plan(planner, planner.stopping(planner.now), planner.now)


def plan_of(view: View, choice: Choice) -> Plan:
    """For a choice of an action, or of a square to start on."""
    about = view.about
    if isinstance(about, Placing):
        assert isinstance(choice, StartOn)
        return _starting(view, about.board, choice.square)
    assert isinstance(about, Acting)
    planner = Strategist(view, view.figures[about.board], HARD, about.occasion is Occasion.REACTION)
    plan = Plan(planner, actions.score(planner, choice), planner.now)
    if not acting.is_action(choice):
        return plan
    if isinstance(choice, Move | Leap):
        plan.move(choice.square, actions.cubes_after(planner, choice))
    else:
        plan.act(*actions.after_acting(planner, choice))
        if isinstance(choice, Throw) and choice.square not in view.rival_foot(planner.me.seat):
            plan.goals = [Goal(Purpose.FIGHT, choice.square)]
    _follow(plan, HARD.horizon)
    return plan


def plan_if_leading(view: View, board: int) -> Plan:
    """The plan behind the first hint that a Character would get if it went first."""
    leading = replace(view, phase=Phase.FIRST, active=(board,), about=Acting(board, Occasion.STEP))
    choices = [*acting.offers(leading, leading.figures[board]), End()]
    return max((plan_of(leading, choice) for choice in choices), key=lambda plan: plan.worth)


def _starting(view: View, board: int, square: Square) -> Plan:
    planner = Strategist(view, judgement.placed_on(view, board, square), HARD)
    start = Sketch(square, CUBES, False)
    plan = Plan(planner, planner.moving(start, square, HARD.horizon), start)
    plan.move(square, CUBES)
    _follow(plan, HARD.horizon)
    return plan


def _follow(plan: Plan, depth: int) -> None:
    """Extends the plan by the step whose worth the search kept, until that step is to stop."""
    planner = plan.planner
    here = plan.end
    best = planner.outlook(here, depth)
    if not depth or best == planner.stopping(here):
        return
    for task in planner.tasks_at.get(here.square, ()):
        if planner.can_do(task, here) and planner.doing(task, here, depth) == best:
            plan.act(*planner.after_doing(task, here))
            _follow(plan, depth - 1 if task.cost else depth)
            return
    paid = here._replace(cubes=here.cubes - 1)
    if here.cubes:
        to = max(planner.exits[here.square], key=lambda square: planner.moving(paid, square, depth - 1))
        plan.move(to, paid.cubes)
        _follow(plan, depth - 1)
