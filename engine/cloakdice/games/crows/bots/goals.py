"""What a Character could set out to do, where, and what each thing would bring."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from math import fsum
from typing import NamedTuple

from cloakdice.games.crows.bots import values
from cloakdice.games.crows.components import CUBES, Ability, Automaton, Bomb, Feat, Item, Kind
from cloakdice.games.crows.rules import automatons, combat, equipment, scoring, squads
from cloakdice.games.crows.rules.action import spendable_cubes
from cloakdice.games.crows.state import Figure, Table, rival_of
from cloakdice.games.crows.streets import Square

PATIENCE = 0.84
"""How much of its worth a gain keeps for each cube that must be spent first."""
DENIAL = 1.25
"""A prize that one side takes is also lost to the other."""


class Purpose(StrEnum):
    OBJECTIVE = "objective"
    CHEST = "chest"
    SEARCH = "search"
    ESCORT = "escort"
    HOME = "home"
    CLIMB = "climb"
    TAKE = "take"
    PLANT = "plant"
    THROW = "throw"
    FIGHT = "fight"
    FIRST_BLOW = "first-blow"
    """Half of a fight: its target may live, and take a second attack."""
    GUARD = "guard"
    SHELTER = "shelter"
    LOADED = "loaded"
    PLACED = "placed"
    ATOP = "atop"


SIDE_EFFECTS = (Purpose.LOADED, Purpose.PLACED, Purpose.ATOP)
"""These are not sought. They record that the hands are full, where an Automaton lies, and where a climb began."""


class Goal(NamedTuple):
    purpose: Purpose
    target: str = ""
    """The square or card that tells it from others of its kind."""


class Task(NamedTuple):
    """One way to reach a goal. Doing it uses up the other ways."""

    goal: Goal
    square: Square
    cost: int
    worth: float
    covert: bool = False
    """It cannot be done while exposed among hostiles."""
    on_foot: bool = False
    after: Goal | None = None
    """What must be reached first."""
    also: Goal | None = None
    """Its side effect."""


def cubes_to_come(table: Table, me: Figure) -> int:
    this_turn = me.cubes if values.yet_to_play(table, me) else 0
    return this_turn + CUBES * values.turns_left(table)


def distance_to(table: Table, start: Square, squares: Sequence[Square], on_foot: bool = False) -> int:
    """To the nearest of `squares`."""
    streets = table.mission.streets
    distances = (streets.distance_on_foot if on_foot else streets.distance)[start]
    return min((distances[square] for square in squares), default=0)


def whereabouts(table: Table, me: Figure) -> Square:
    """A square to measure from, even for a Character who is on a Tower or not yet in play."""
    return me.square or table.foot(me.seat if me.atop is None else me.atop)[0]


def items_of(table: Table, me: Figure) -> list[Item]:
    return [item for name in me.inventory if (item := equipment.held(table, me, name, Item))]


def tasks(table: Table, me: Figure) -> list[Task]:
    makers = (_objectives, _chests, _escorts, _ways_home, _automatons, _bombs, _searches, _climbs, fights)
    return [task for make in makers for task in make(table, me) if task.worth > 0]


def cost_unless(ability: Ability, table: Table, me: Figure) -> int:
    return 0 if table.ability(me) is ability else 1


def _objectives(table: Table, me: Figure) -> Iterator[Task]:
    covert = not table.options.contested_objectives
    for square, objective in table.objectives.items():
        yield Task(Goal(Purpose.OBJECTIVE, square), square, objective.cost, DENIAL * objective.xp, covert)


def _chests(table: Table, me: Figure) -> Iterator[Task]:
    card = values.for_later(table, 1.5 * values.CARD)
    opened = scoring.CHEST_XP + card + values.feat(table, me.seat, Feat.CHESTS)
    cost_to_open = cost_unless(Ability.SCAVENGER, table, me)
    for square in dict.fromkeys(table.chests):
        goal = Goal(Purpose.CHEST, square)
        if not table.mission.carry_chests:
            yield Task(goal, square, cost_to_open, opened, covert=True)
        elif square not in table.foot(me.seat):
            theft = scoring.CHEST_HOME_XP if square in table.rival_foot(me.seat) else 0
            hands_full = me.chest or me.automaton
            carried = 0 if hands_full else _fetched(table, me, square, scoring.CHEST_HOME_XP * DENIAL)
            if carried > opened:
                yield Task(goal, square, 1, theft + carried)
            else:
                yield Task(goal, square, cost_to_open, theft + opened, covert=True)


def can_fetch_a_chest(table: Table, me: Figure) -> bool:
    away = [square for square in table.chests if square not in table.foot(me.seat)]
    return any(_fetched(table, me, square, scoring.CHEST_HOME_XP) for square in away)


def _escorts(table: Table, me: Figure) -> Iterator[Task]:
    if table.escorted(me):
        return
    for dottore in table.dottori:
        if dottore.escort is None:
            worth = _fetched(table, me, dottore.square, scoring.DOTTORE_XP * DENIAL, on_foot=True)
            yield Task(Goal(Purpose.ESCORT), dottore.square, 0, worth)


def _fetched(table: Table, me: Figure, square: Square, worth: float, on_foot: bool = False) -> float:
    """What fetching a Chest, or a Dottore `on_foot`, is worth, given the walk home."""
    way_there = distance_to(table, whereabouts(table, me), [square])
    picking_up = 0 if on_foot else 1
    way_home = distance_to(table, square, table.foot(me.seat), on_foot)
    if way_there + picking_up + way_home > spendable_cubes(table, me) + cubes_to_come(table, me):
        return 0
    return worth * 0.93**way_home


def _ways_home(table: Table, me: Figure) -> Iterator[Task]:
    for square in table.foot(me.seat):
        if table.escorted(me):
            yield Task(Goal(Purpose.HOME), square, 0, 2 * scoring.DOTTORE_XP, on_foot=True)
        elif me.chest:
            yield Task(Goal(Purpose.HOME), square, 0, 2 * scoring.CHEST_HOME_XP)


def _beside_their_tower(table: Table, me: Figure) -> set[Square]:
    return {to for square in table.rival_foot(me.seat) for to in table.mission.streets.nearby[square]}


def _automatons(table: Table, me: Figure) -> Iterator[Task]:
    card = table.box.automaton.get(me.automaton)
    if card is not None:
        yield from _places_to_plant(table, me, card)
    elif not automatons.cannot_carry(table, me):
        yield from _places_to_take(table, me)


def _places_to_plant(table: Table, me: Figure, card: Automaton) -> Iterator[Task]:
    """Weighing a blast is slow, so only the nearest likely squares and the Tower's foot are tried."""
    here = whereabouts(table, me)
    their_foot = table.rival_foot(me.seat)
    likely = {here, *their_foot, *_beside_their_tower(table, me), *table.objectives}
    by_distance = sorted(likely, key=lambda square: (table.mission.streets.distance[here][square], square))
    tried = by_distance[:4] + [square for square in by_distance if square in their_foot][:3]
    for square in dict.fromkeys(tried):
        worth = values.blast(table, me, card, square) + values.feat(table, me.seat, Feat.AUTOMATONS)
        yield Task(Goal(Purpose.PLANT), square, 1, worth)


def _places_to_take(table: Table, me: Figure) -> Iterator[Task]:
    if table.mission.carry_chests and can_fetch_a_chest(table, me):
        return  # An Automaton would fill the hands that the Chest needs.
    stock = [table.box.automaton.get(name) for name in table.sides[me.seat].stock.cards()]
    worths = [2 if card is None else values.automaton_worth(card) for card in stock]
    better_of_two = (max(worths) + fsum(worths) / len(worths)) / 2
    worth = better_of_two + values.feat(table, me.seat, Feat.AUTOMATONS)
    cubes_for_walking = spendable_cubes(table, me) + cubes_to_come(table, me) - 2
    for square in table.foot(me.seat):
        way_there = distance_to(table, whereabouts(table, me), [square])
        way_on = distance_to(table, square, table.rival_foot(me.seat))
        if way_there + way_on <= cubes_for_walking:
            yield Task(Goal(Purpose.TAKE), square, cost_unless(Ability.TINKER, table, me), worth * 0.9**way_on)


def _bombs(table: Table, me: Figure) -> Iterator[Task]:
    for name in dict.fromkeys(me.inventory):
        bomb = equipment.held(table, me, name, Bomb)
        if bomb is not None:
            worth = values.tower_harm(table, rival_of(me.seat), bomb) * 0.9
            for square in sorted(_beside_their_tower(table, me)):
                yield Task(Goal(Purpose.THROW, name), square, 1, worth)


def _searches(table: Table, me: Figure) -> Iterator[Task]:
    worth = values.for_later(table, values.CARD) + values.feat(table, me.seat, Feat.SEARCHES)
    for square in table.bodies:
        yield Task(Goal(Purpose.SEARCH, square), square, cost_unless(Ability.SCAVENGER, table, me), worth, covert=True)


def _climbs(table: Table, me: Figure) -> Iterator[Task]:
    worth = values.feat(table, me.seat, Feat.CLIMBS)
    for square in table.rival_foot(me.seat):
        yield Task(Goal(Purpose.CLIMB), square, 1, worth, covert=True)


def fights(table: Table, me: Figure) -> Iterator[Task]:
    """One attack on each exposed Opponent, and on the Traitor, from wherever it could be made."""
    targets = [other.square for other in table.rival_boards(me.seat) if combat.attackable(table, me.seat, other.square)]
    if table.traitor_cubes:
        targets += [square for square in table.enemies if squads.of_kind(table, square, Kind.TRAITOR)]
    for target in dict.fromkeys(targets):
        goal = Goal(Purpose.FIGHT, target)
        for slot in sorted(me.weapons):
            worth = values.best_strike(table, combat.pool_dice(table, target, (me, slot)))
            for square in combat.reach(table, target, slot):
                yield Task(goal, square, 1, worth)
        if not me.exposed:
            for victim in combat.attackable(table, me.seat, target):
                yield Task(goal, target, 1, values.poisoning(table, me, victim), covert=True)
