"""What an action gains at once, where the strategist judges it otherwise than the simpler planner."""

from cloakdice.core.choice import Choice
from cloakdice.games.crows.bots import values
from cloakdice.games.crows.bots.goals import Goal, Purpose
from cloakdice.games.crows.bots.planner import IDLE, Outcome
from cloakdice.games.crows.bots.strategy import agenda
from cloakdice.games.crows.bots.strategy.strategist import Strategist
from cloakdice.games.crows.components import Bomb, Item, Kind, Use
from cloakdice.games.crows.rules import choices, equipment

FLEXIBILITY = 0.2
"""What it is worth to keep a card of extra cubes for the moment when they are needed."""
POINTLESS = -3.0
"""The score of an action that is on no route, such as opening a Chest that is already home."""


def outcome(planner: Strategist, choice: Choice) -> Outcome | None:
    table = planner.table
    me = planner.me
    match choice:
        case choices.OpenChest():
            return _doing(planner, Goal(Purpose.CHEST, me.square))
        case choices.LiftChest():
            return _doing(planner, Goal(Purpose.CHEST, me.square), agenda.LOADED)
        case choices.Escort():
            return _doing(planner, agenda.ESCORT)
        case choices.TakeAutomaton():
            return _doing(planner, agenda.TAKE)
        case choices.PlaceAutomaton():
            return _doing(planner, agenda.PLANT, Goal(Purpose.PLACED, me.square))
        case choices.Climb() if not table.escorted(me):
            return _climb(planner)
        case choices.PoisonGuard(kind):
            tie_break = 0.05 if kind is Kind.SEEKER else 0
            return Outcome(planner.agenda.poisoning_a_guard + tie_break, Goal(Purpose.GUARD, me.square))
        case choices.Hide() if not me.exposed:
            return Outcome(0.01 if _means_to_stay(planner) else IDLE)
        case choices.StepOut():
            return Outcome(0.02 if _must_step_out(planner) else IDLE)
        case choices.Discard(card):
            return Outcome(IDLE - 0.3 * values.card_worth(table, card) - planner.cost_of_losing_a_card())
        case choices.Throw():
            return _throw(planner, choice)
        case choices.UseItem(card) if (item := equipment.held(table, me, card, Item)) and item.use is Use.HASTE:
            return _haste(planner, item)
    return None


def _doing(planner: Strategist, goal: Goal, also: Goal | None = None) -> Outcome:
    """By the task on this square that reaches the goal, with just that side effect."""
    tasks = [task for task in planner.tasks_at.get(planner.me.square, ()) if task.goal == goal and task.also == also]
    return Outcome(tasks[0].worth if tasks else POINTLESS, goal, also=also)


def _climb(planner: Strategist) -> Outcome:
    atop = Goal(Purpose.ATOP, planner.me.square)
    for_xp = _doing(planner, Goal(Purpose.CLIMB), atop)
    return for_xp._replace(exposed=False) if for_xp.gain > 0 else Outcome(IDLE, exposed=False, also=atop)


def _means_to_stay(planner: Strategist) -> bool:
    now = planner.now
    is_in_a_blast = now.square in planner.caution.hazards.from_fuses
    return not is_in_a_blast and planner.outlook(now, planner.horizon) == planner.stopping(now)


def _must_step_out(planner: Strategist) -> bool:
    """To do a task here, or to leave a square on which someone would see it go."""
    now = planner.now
    best = planner.outlook(now, planner.horizon)
    if best == planner.stopping(now):
        return False
    tasks = [task for task in planner.tasks_at.get(now.square, ()) if planner.can_do(task, now)]
    is_busy_here = any(planner.doing(task, now, planner.horizon) == best for task in tasks)
    return is_busy_here or planner.risk(now.square) > 0


def _throw(planner: Strategist, choice: choices.Throw) -> Outcome:
    table = planner.table
    me = planner.me
    bomb = equipment.held(table, me, choice.card, Bomb)
    assert bomb is not None
    gain = values.blast_on_people(table, me, bomb, [choice.square]) * planner.stakes(choice.square)
    gain += planner.siege.worth_on_towers(bomb, [choice.square])
    gain *= planner.style.taste(Purpose.THROW)
    if choice.square == me.square:
        gain -= values.blast_harm(table, me, bomb)
    return Outcome(gain - planner.cost_of_losing_a_card() - 0.01, Goal(Purpose.THROW, bomb.name))


def _haste(planner: Strategist, item: Item) -> Outcome:
    loss = planner.cost_of_losing_a_card()
    if not planner.cubes_to_come:
        return Outcome(-loss - 0.01, extra_cubes=item.amount)
    return Outcome(-loss - FLEXIBILITY, extra_cubes=item.amount, cubes_from_cards=item.amount)
