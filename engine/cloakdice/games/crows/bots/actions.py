"""Scores a Character's actions: what each gains at once, plus the outlook from where it leaves the Character."""

from cloakdice.core.choice import Choice
from cloakdice.games.crows.bots import goals, values
from cloakdice.games.crows.bots.goals import Goal, Purpose
from cloakdice.games.crows.bots.planner import IDLE, Outcome, Planner, Sketch
from cloakdice.games.crows.bots.strategy import outcomes
from cloakdice.games.crows.bots.strategy.strategist import Strategist
from cloakdice.games.crows.components import FULL_HEALTH, Bomb, Feat, Item, Kind, Trigger, Use
from cloakdice.games.crows.rules import acting, combat, dottori, equipment, poison, stealth
from cloakdice.games.crows.rules.choices import (
    Attack,
    Casualties,
    Climb,
    Complete,
    CoordinatedAttack,
    DropChest,
    Equip,
    Escort,
    Hide,
    Leap,
    LiftChest,
    Move,
    OpenChest,
    PlaceAutomaton,
    PoisonGuard,
    PoisonOpponent,
    Search,
    StepOut,
    TakeAutomaton,
    Throw,
    UseItem,
)
from cloakdice.games.crows.state import Figure
from cloakdice.games.crows.streets import Square


def score(planner: Planner, choice: Choice) -> float:
    if not acting.is_action(choice):
        return planner.staying()
    if isinstance(choice, Move | Leap):
        return _move(planner, choice.square, cubes_after(planner, choice))
    gain, after = after_acting(planner, choice)
    return gain + planner.outlook(after, planner.horizon)


def cubes_after(planner: Planner, choice: Choice) -> int:
    return planner.now.cubes - acting.price(planner.table, planner.me, choice, planner.reacting)


def after_acting(planner: Planner, choice: Choice) -> tuple[float, Sketch]:
    """What an action other than a move gains, and where it leaves the Character."""
    me = planner.me
    cubes = cubes_after(planner, choice)
    outcome = outcomes.outcome(planner, choice) if isinstance(planner, Strategist) else None
    outcome = outcome or _outcome(planner, choice)
    exposed = me.exposed if outcome.exposed is None else outcome.exposed
    reached = frozenset(goal for goal in (outcome.reached, outcome.also) if goal is not None)
    cubes += outcome.extra_cubes
    vanishes = me.exposed and not exposed
    after = Sketch(planner.now.square, cubes, exposed, reached, outcome.cubes_from_cards, on_red_base=vanishes)
    return outcome.gain, after


def _move(planner: Planner, to: Square, cubes: int) -> float:
    table = planner.table
    me = planner.me
    here = planner.now.square
    if table.escorted(me) and not dottori.can_follow(table, here, to):
        return planner.stopping(Sketch(here, 0, me.exposed, frozenset([Goal(Purpose.HOME)]))) - 1
    worth = planner.moving(Sketch(here, cubes, me.exposed), to, planner.horizon)
    brings_it_home = (me.chest or table.escorted(me)) and to in table.foot(me.seat)
    if brings_it_home and not planner.horizon:
        worth += 4  # A search would see the gain for itself.
    return worth


def _worth_here(planner: Planner, goal: Goal) -> float:
    tasks = planner.tasks_at.get(planner.me.square, ())
    return max((task.worth for task in tasks if task.goal == goal), default=IDLE)


def _reaching(planner: Planner, goal: Goal) -> Outcome:
    return Outcome(_worth_here(planner, goal), goal)


def _if_time_is_left(planner: Planner, worth: float) -> float:
    return worth if planner.cubes_to_come else 0


def _outcome(planner: Planner, choice: Choice) -> Outcome:
    me = planner.me
    match choice:
        case Complete():
            return _reaching(planner, Goal(Purpose.OBJECTIVE, me.square))
        case Search():
            return _reaching(planner, Goal(Purpose.SEARCH, me.square))
        case Escort():
            return _reaching(planner, Goal(Purpose.ESCORT))
        case TakeAutomaton():
            return _reaching(planner, Goal(Purpose.TAKE))
        case OpenChest() | LiftChest():
            return Outcome(_chest(planner, lifting=isinstance(choice, LiftChest)), Goal(Purpose.CHEST, me.square))
        case DropChest() if me.square in planner.table.foot(me.seat):
            return _reaching(planner, Goal(Purpose.HOME))
        case DropChest():
            return Outcome(-9, Goal(Purpose.HOME))
        case PlaceAutomaton():
            return _plant(planner)
        case Climb():
            return _climb(planner)
        case Hide():
            gain = 0.01 if me.exposed or planner.cubes < 2 else IDLE
            return Outcome(gain - 2 if _is_busy_here(planner) else gain, exposed=False)
        case StepOut():
            return Outcome(0.02 if _is_busy_here(planner) else IDLE)
        case Attack() | CoordinatedAttack():
            return _attack(planner, choice)
        case PoisonOpponent(board):
            return _poison_opponent(planner, planner.table.figures[board])
        case PoisonGuard(kind):
            return _poison_guard(planner, kind)
        case Throw():
            return _throw(planner, choice)
        case UseItem(card):
            return _item(planner, card)
        case Equip(card):
            return _equip(planner, card)
    return Outcome(IDLE)


def _is_busy_here(planner: Planner) -> bool:
    me = planner.me
    if any(task.cost <= planner.cubes and task.worth > 0.6 for task in planner.tasks_at.get(me.square, ())):
        return True
    return planner.cubes > 1 and stealth.among_hostiles(planner.table, me, me.square)


def _chest(planner: Planner, lifting: bool) -> float:
    table = planner.table
    me = planner.me
    worth = _worth_here(planner, Goal(Purpose.CHEST, me.square))
    if worth <= 0:
        return -3
    if not table.mission.carry_chests:
        return worth
    cubes_for_walking = planner.cubes - 1 + planner.cubes_to_come
    in_time = goals.distance_to(table, me.square, table.foot(me.seat)) <= cubes_for_walking
    should_lift = in_time and not me.chest and not me.automaton
    return worth if lifting == should_lift else worth - 2


def _plant(planner: Planner) -> Outcome:
    card = planner.table.box.automaton[planner.me.automaton]
    goal = Goal(Purpose.PLANT)
    gain = _worth_here(planner, goal)
    if card.trigger is Trigger.FUSE and planner.cubes < 2:
        gain -= values.harm(planner.table, planner.me, card.hits + 1)
    return Outcome(gain - _if_time_is_left(planner, 0.3), goal)


def _climb(planner: Planner) -> Outcome:
    goal = Goal(Purpose.CLIMB)
    gain = _worth_here(planner, goal) - _if_time_is_left(planner, 0.3)
    if planner.table.escorted(planner.me):
        gain -= 3
    return Outcome(gain, goal, exposed=False)


def _attack(planner: Planner, choice: Attack | CoordinatedAttack) -> Outcome:
    table = planner.table
    me = planner.me
    pool = combat.strongest_pool(table, me, choice)
    gain = values.best_strike(table, pool)
    if isinstance(choice, CoordinatedAttack):
        gain -= values.CUBE
    crowd = len(table.enemies.get(choice.square, ()))
    if me.exposed and crowd:
        gain += 0.3 * planner.danger.at(me.square, True)
    exposed = me.exposed or me.number in pool.loud or crowd > 2
    gain *= planner.style.taste(Purpose.FIGHT) * planner.stakes(choice.square)
    if exposed and not me.exposed:
        gain -= planner.style.shyness
    return Outcome(gain, Goal(Purpose.FIRST_BLOW, choice.square), exposed)


def _poison_opponent(planner: Planner, victim: Figure) -> Outcome:
    survives = victim.health > poison.BLADE_DAMAGE
    goal = Goal(Purpose.FIRST_BLOW if survives else Purpose.FIGHT, victim.square)
    return Outcome(
        values.poisoning(planner.table, planner.me, victim) * planner.stakes(victim.square), goal, exposed=survives
    )


def _poison_guard(planner: Planner, kind: Kind) -> Outcome:
    table = planner.table
    seat = planner.me.seat
    victim = Casualties(seekers=1) if kind is Kind.SEEKER else Casualties(crossbowmen=1)
    return Outcome(values.casualties_worth(table, seat, victim) + values.feat(table, seat, Feat.POISONINGS))


def _throw(planner: Planner, choice: Throw) -> Outcome:
    table = planner.table
    me = planner.me
    bomb = equipment.held(table, me, choice.card, Bomb)
    assert bomb is not None
    gain = values.blast(table, me, bomb, choice.square) * planner.style.taste(Purpose.THROW)
    if choice.square == me.square:
        gain -= values.harm(table, me, bomb.hits + 1)
    return Outcome(gain - _if_time_is_left(planner, 0.15), Goal(Purpose.THROW, bomb.name))


def _item(planner: Planner, name: str) -> Outcome:
    me = planner.me
    item = equipment.held(planner.table, me, name, Item)
    assert item is not None
    worth_if_kept = _if_time_is_left(planner, 0.6 * values.card_worth(planner.table, name)) + 0.01
    worth_if_kept += planner.cost_of_losing_a_card()
    match item.use:
        case Use.HEAL:
            wounds = FULL_HEALTH - me.health
            return Outcome(min(item.amount, wounds) * values.HEALTH * (wounds + 1) / 3 - worth_if_kept)
        case Use.SMOKE:
            return Outcome(-worth_if_kept, exposed=False)
        case Use.HASTE:
            return Outcome(-worth_if_kept, extra_cubes=item.amount)
        case Use.CALM:
            return Outcome(0.15 - worth_if_kept)


def _equip(planner: Planner, name: str) -> Outcome:
    weapons = planner.table.box.weapon
    ready = planner.me.weapons.get(weapons[name].slot)
    more_dice = weapons[name].dice - (weapons[ready].dice if ready else 0)
    return Outcome(0.12 * more_dice + IDLE)
