"""Every task that a Character could fit into the rest of the game. Some open the way to others."""

from collections.abc import Iterator
from functools import cached_property
from math import fsum

from cloakdice.games.crows.bots import danger, goals, values
from cloakdice.games.crows.bots.goals import Goal, Purpose, Task
from cloakdice.games.crows.bots.strategy.siege import Siege, bombs_of, chance_of_going_off
from cloakdice.games.crows.components import Ability, Automaton, Bomb, Deck, Feat, Trigger
from cloakdice.games.crows.rules import blasts, combat, scoring, squads
from cloakdice.games.crows.rules.action import spendable_cubes
from cloakdice.games.crows.rules.choices import Casualties
from cloakdice.games.crows.state import Figure, Table
from cloakdice.games.crows.streets import Square

DENIAL = 1.1
"""A prize that one side takes is also lost to the other."""
FOUND_BOMB = 0.3
"""The share of a newly drawn bomb's damage that is expected to reach the Tower."""
CARRIER = 1.4
"""An attack counts for this much more on an Opponent who carries an Automaton, a Chest or a Dottore."""

TAKE = Goal(Purpose.TAKE)
PLANT = Goal(Purpose.PLANT)
HOME = Goal(Purpose.HOME)
ESCORT = Goal(Purpose.ESCORT)
LOADED = Goal(Purpose.LOADED)
_PLANT_THE_NEXT = Goal(Purpose.PLANT, "next")
_BRING_THE_NEXT = Goal(Purpose.HOME, "next")


class Agenda:
    def __init__(self, table: Table, me: Figure, siege: Siege) -> None:
        self.table = table
        self.me = me
        self.siege = siege
        self.here = goals.whereabouts(table, me)
        self.distance = table.mission.streets.distance[self.here]
        self.cubes = spendable_cubes(table, me)

    def lasting_tasks(self) -> list[Task]:
        """Those that may be left for a later step."""
        makers = (self._objectives, self._chests, self._deliveries, self._automatons, self._bombs, self._searches)
        tasks = [task for make in makers for task in make()]
        return [*tasks, *self._climbs_for_xp()]

    def passing_tasks(self) -> list[Task]:
        """Those against people, who will have moved on by the next step."""
        fights = [
            task._replace(worth=task.worth * self.stakes(task.goal.target))
            for task in goals.fights(self.table, self.me)
        ]
        return [*(task for task in fights if task.worth > 0), *self._poisonings()]

    def stakes(self, square: Square) -> float:
        """What the worth of an attack on a square is multiplied by."""
        victims = combat.attackable(self.table, self.me.seat, square)
        is_laden = any(victim.automaton or victim.chest or self.table.escorted(victim) for victim in victims)
        return CARRIER + self.siege.threat if is_laden else 1

    def _feat(self, what: Feat, count: float = 1) -> float:
        return values.feat(self.table, self.me.seat, what, count)

    def _cost(self, ability: Ability) -> int:
        return goals.cost_unless(ability, self.table, self.me)

    def _draw(self, deck: Deck) -> float:
        """The worth of a card from a deck, going by all that the box puts in it."""
        table = self.table
        names = table.box.deck(deck)
        worths = []
        for name in dict.fromkeys(names):
            card = table.box.gear[name]
            if isinstance(card, Bomb):
                worth = FOUND_BOMB * self.siege.worth_of_a_hit * self.siege.damage(card)
            else:
                worth = 0.7 * values.card_worth(table, name)
            worths.append(worth * names.count(name))
        usefulness = min(1, 0.2 + 0.4 * values.turns_left(table))
        return usefulness * fsum(worths) / max(1, len(names)) + self._feat(Feat.CARDS_HELD)

    @cached_property
    def _search_worth(self) -> float:
        return self._draw(Deck.EQUIPMENT) + self._feat(Feat.SEARCHES)

    def _objectives(self) -> Iterator[Task]:
        covert = not self.table.options.contested_objectives
        for square, objective in self.table.objectives.items():
            yield Task(Goal(Purpose.OBJECTIVE, square), square, objective.cost, DENIAL * objective.xp, covert)

    def _chests(self) -> Iterator[Task]:
        table = self.table
        me = self.me
        if not table.chests:
            return
        opened = scoring.CHEST_XP + self._draw(Deck.CHEST) + self._feat(Feat.CHESTS)
        can_carry = table.mission.carry_chests
        for square in dict.fromkeys(table.chests):
            if can_carry and square in table.foot(me.seat):
                continue
            goal = Goal(Purpose.CHEST, square)
            theft = scoring.CHEST_HOME_XP if can_carry and square in table.rival_foot(me.seat) else 0
            yield Task(goal, square, self._cost(Ability.SCAVENGER), theft + opened, covert=True)
            if can_carry:
                yield Task(goal, square, 1, theft, after=self._freeing_the_hands(), also=LOADED)

    def _freeing_the_hands(self) -> Goal | None:
        if self.me.automaton:
            return PLANT
        return HOME if self.me.chest else None

    def _deliveries(self) -> Iterator[Task]:
        table = self.table
        me = self.me
        is_escorting = table.escorted(me) is not None
        waiting = [dottore for dottore in table.dottori if dottore.escort is None]
        for dottore in waiting:
            yield Task(ESCORT, dottore.square, 0, 0.3, after=HOME if is_escorting else None)
        for square in table.foot(me.seat):
            if is_escorting:
                yield Task(HOME, square, 0, DENIAL * scoring.DOTTORE_XP, on_foot=True)
            elif me.chest:
                yield Task(HOME, square, 0, DENIAL * scoring.CHEST_HOME_XP)
            if waiting:
                yield Task(_BRING_THE_NEXT, square, 0, DENIAL * scoring.DOTTORE_XP, on_foot=True, after=ESCORT)
            elif table.mission.carry_chests:
                yield Task(_BRING_THE_NEXT, square, 0, DENIAL * scoring.CHEST_HOME_XP, after=LOADED)

    def _automatons(self) -> Iterator[Task]:
        table = self.table
        me = self.me
        placed = self._feat(Feat.AUTOMATONS)
        card = table.box.automaton.get(me.automaton)
        if card is not None:
            for square in dict.fromkeys((self.here, *self._around_their_tower)):
                worth = self._placing(card, square) + placed
                if worth > 0.1 or square == self.here:
                    yield Task(PLANT, square, 1, worth, also=Goal(Purpose.PLACED, square))
        if not self.siege.draws or (table.mission.carry_chests and goals.can_fetch_a_chest(table, me)):
            return
        for square in table.foot(me.seat):
            yield Task(TAKE, square, self._cost(Ability.TINKER), 0, after=self._freeing_the_hands())
        worth = self.siege.worth_of_next_automaton() + placed
        for square in table.rival_foot(me.seat):
            yield Task(_PLANT_THE_NEXT, square, 1, worth, after=TAKE)

    @cached_property
    def _around_their_tower(self) -> list[Square]:
        distance = self.table.mission.streets.distance
        foot = self.table.rival_foot(self.me.seat)
        return sorted({square for origin in foot for square, walk in distance[origin].items() if walk <= 2})

    @cached_property
    def _patrols(self) -> dict[Square, int]:
        return danger.patrols(self.table)

    def _placing(self, card: Automaton, square: Square) -> float:
        table = self.table
        area = blasts.blast_area(table, card, square)
        worth = self.siege.worth_on_towers(card, area)
        is_in_this_step = self.distance[square] < self.cubes
        if card.trigger is Trigger.FUSE:
            return worth + (self._on_characters(card, area) if is_in_this_step else 0)
        if is_in_this_step and card.trigger is Trigger.ANYONE and self._patrols.get(square):
            return 0.9 * worth
        return chance_of_going_off(table, card) * worth

    def _on_characters(self, card: Automaton, area: list[Square]) -> float:
        """Of a fuse. Whoever has cubes left will probably walk away."""
        worth = 0.0
        for figure in blasts.characters_hit(self.table, self.me.seat, card, area):
            if figure.number != self.me.number:
                can_leave = values.yet_to_play(self.table, figure) or (
                    figure.cubes and figure.number in self.table.active
                )
                harm = values.blast_harm(self.table, figure, card) * (0.2 if can_leave else 0.6 if figure.saved else 1)
                worth += -harm if figure.seat == self.me.seat else harm
        return worth

    def _bombs(self) -> Iterator[Task]:
        table = self.table
        in_range = table.mission.streets.in_range
        squares = sorted({square for origin in table.rival_foot(self.me.seat) for square in in_range[origin]})
        goals_so_far: list[Goal] = []
        for bomb in bombs_of(table, self.me):
            goal = Goal(Purpose.THROW, bomb.name)
            while goal in goals_so_far:
                goal = Goal(Purpose.THROW, f"another {goal.target}")
            goals_so_far.append(goal)
            if worth := self.siege.worth(bomb):
                yield from (Task(goal, square, 1, worth) for square in squares)

    def _searches(self) -> Iterator[Task]:
        for square in self.table.bodies:
            yield self._search(square)

    def _search(self, square: Square) -> Task:
        return Task(
            Goal(Purpose.SEARCH, square), square, self._cost(Ability.SCAVENGER), self._search_worth, covert=True
        )

    def _climbs_for_xp(self) -> Iterator[Task]:
        if worth := self._feat(Feat.CLIMBS):
            for square in self.table.rival_foot(self.me.seat):
                yield Task(Goal(Purpose.CLIMB), square, 1, worth, covert=True, also=Goal(Purpose.ATOP, square))

    @cached_property
    def poisoning_a_guard(self) -> float:
        return values.casualties_worth(self.table, self.me.seat, Casualties(crossbowmen=1)) + self._feat(
            Feat.POISONINGS
        )

    def _poisonings(self) -> Iterator[Task]:
        """A poisoned Guard leaves a Body to search."""
        table = self.table
        for square in table.enemies:
            if self.distance[square] < self.cubes and not squads.boss_dice(table, square):
                goal = Goal(Purpose.GUARD, square)
                yield Task(goal, square, 1, self.poisoning_a_guard, covert=True)
                if square not in table.bodies:
                    yield self._search(square)._replace(after=goal)
