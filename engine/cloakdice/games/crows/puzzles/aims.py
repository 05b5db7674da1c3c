"""What a puzzle can ask of a Character, and how its answer is explained."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from cloakdice.core.choice import Choice
from cloakdice.games.crows.bots.goals import items_of
from cloakdice.games.crows.components import Ability, Automaton, Bomb, Explosive, Item, Slot, Trigger, Use
from cloakdice.games.crows.puzzles import words
from cloakdice.games.crows.puzzles.solver import Played
from cloakdice.games.crows.rules import blasts, combat, dice, equipment, movement, names, poison, squads, stealth
from cloakdice.games.crows.rules.action import free_for, spendable_cubes
from cloakdice.games.crows.rules.choices import (
    Attack,
    Complete,
    Hide,
    LiftChest,
    Move,
    OpenChest,
    PlaceAutomaton,
    PoisonOpponent,
    Throw,
    UseItem,
)
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import SEATS, Figure, State, Table, rival_of
from cloakdice.games.crows.streets import Square

NEVER = Fraction(0)
SURE = Fraction(1)


def most_cubes(table: Table, me: Figure) -> int:
    """With every card that gives more."""
    return spendable_cubes(table, me) + sum(item.amount for item in items_of(table, me) if item.use is Use.HASTE)


def shortest_walk(table: Table, me: Figure, to: Square) -> int:
    """No way there takes fewer cubes. A leap from a Tower is free, and so is a roof runner's first roof."""
    distance = table.mission.streets.distance
    starts = (me.square,) if me.atop is None else table.foot(me.atop)
    walk = min(distance[start][to] for start in starts)
    for seat in SEATS:
        to_the_top = 1 + min(distance[start][square] for start in starts for square in table.foot(seat))
        walk = min(walk, to_the_top + min(distance[square][to] for square in table.foot(seat)))
    can_dash = table.ability(me) is Ability.ROOF_RUNNER and not me.dashed
    return max(0, walk - 1) if can_dash else walk


@dataclass(frozen=True)
class Aim(ABC):
    """Its value is a chance, unless it says otherwise."""

    RULE: ClassVar[Rule]
    MARGIN: ClassVar[float] = 0.08
    LIKELY: ClassVar[tuple[type[Choice], ...]]

    start: State
    board: int

    @property
    def me(self) -> Figure:
        return self.start.figures[self.board]

    @abstractmethod
    def reached(self, state: State) -> Fraction: ...

    @abstractmethod
    def ceiling(self, state: State) -> Fraction: ...

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def point(self) -> str:
        """The spot or piece that the question is about."""

    @abstractmethod
    def why(self, line: Sequence[Played]) -> str: ...

    def is_obvious(self, line: Sequence[Played], others: Sequence[Choice]) -> bool:
        """Given the best line, and the other first choices that achieve anything."""
        return not others

    def worth(self, value: Fraction) -> str:
        if value in (NEVER, SURE):
            return "Sure to succeed" if value else "Cannot succeed"
        return f"Succeeds {words.percent(value)} of the time"


@dataclass(frozen=True)
class Sneak(Aim):
    """To take an Objective or a Chest without being exposed."""

    RULE = Rule.DETECTION
    LIKELY = (Complete, LiftChest, OpenChest, Move)
    square: Square
    is_chest: bool

    def _is_taken(self, state: State) -> bool:
        if self.is_chest:
            return state.chests.count(self.square) < self.start.chests.count(self.square)
        return self.square not in state.objectives

    def _was_exposed(self, state: State) -> bool:
        """Whoever turns incognito again leaves a red base."""
        me = state.figures[self.board]
        return me.exposed or not me.health or len(state.red_bases) > len(self.start.red_bases)

    def reached(self, state: State) -> Fraction:
        return Fraction(self._is_taken(state) and not self._was_exposed(state))

    def ceiling(self, state: State) -> Fraction:
        if self._was_exposed(state) or self._is_taken(state):
            return NEVER
        return Fraction(shortest_walk(state, state.figures[self.board], self.square) <= self._cubes_for_walking(state))

    def _cubes_for_walking(self, state: State) -> int:
        me = state.figures[self.board]
        cost = free_for(Ability.SCAVENGER, state, me) if self.is_chest else state.objectives[self.square].cost
        return most_cubes(state, me) - cost

    def may_be_tested(self) -> bool:
        """Whether anyone is watching a square on the way."""
        start = self.start
        me = self.me
        cubes = self._cubes_for_walking(start)
        if me.square == self.square or shortest_walk(start, me, self.square) > cubes:
            return False
        return any(
            shortest_walk(start, me, square) + distance <= cubes and stealth.among_hostiles(start, me, square)
            for square, distance in start.mission.streets.distance[self.square].items()
            if distance <= cubes and square != me.square
        )

    def is_obvious(self, line: Sequence[Played], others: Sequence[Choice]) -> bool:
        return not any(isinstance(choice, Move) for choice in others)

    def point(self) -> str:
        return self.square

    def question(self) -> str:
        deed = "lift or open the Chest" if self.is_chest else "complete the Objective"
        if self.is_chest and not self.start.mission.carry_chests:
            deed = "open the Chest"
        return (
            f"{self.me.character} wants to {deed} on {self.square} in this step, and never be exposed. "
            "Which action, taken first, gives the best chance?"
        )

    def why(self, line: Sequence[Played]) -> str:
        tests = [
            f"{Some(count, 'die')} on {choice.square}"
            for before, choice in line
            if isinstance(choice, Move)
            and (count := stealth.newcomer_dice(before, before.figures[self.board], choice.square))
        ]
        sentences = ["Arriving among Enemies or Opponents brings a test, and the more of them, the more dice."]
        for before, choice in line:
            if isinstance(choice, Attack | Throw):
                sentences.append(f"Whoever falls on {choice.square} first rolls no die.")
            elif isinstance(choice, UseItem) and before.alert and not line[-1].before.alert:
                sentences.append("Without the Alert, fewer faces of the die expose you.")
        has_attacked = any(isinstance(choice, Attack | Throw) for _, choice in line)
        way = "If the attack goes well, this way" if has_attacked else "This way"
        if tests:
            risk = dice.exposure_chance(self.start.box.detection_die, 1, line[-1].before.alert)
            sentences.append(f"{way} faces {words.listed(tests)}, and each exposes {words.times_in(risk)}.")
        else:
            sentences.append(f"{way} can be walked with no test at all.")
        return " ".join(dict.fromkeys(sentences))


@dataclass(frozen=True)
class Escape(Aim):
    RULE = Rule.HUNT
    LIKELY = (Move, UseItem)

    def reached(self, state: State) -> Fraction:
        me = state.figures[self.board]
        return Fraction(me.health > 0 and not me.exposed)

    def ceiling(self, state: State) -> Fraction:
        return SURE

    def is_obvious(self, line: Sequence[Played], others: Sequence[Choice]) -> bool:
        uses_a_card = any(isinstance(choice, UseItem) for _, choice in line)
        return uses_a_card or len(movement.destinations(self.start, self.me)) < 2

    def question(self) -> str:
        return (
            f"{self.me.character} is exposed, and wants to end this step incognito. "
            "Which action, taken first, gives the best chance?"
        )

    def why(self, line: Sequence[Played]) -> str:
        sentences = [
            "When an exposed Character leaves, half of the Enemies who are free to go follow, rounded up.",
            "The exposure ends on reaching a square with no Enemy or Opponent.",
        ]
        has_attacked = False
        for before, choice in line:
            me = before.figures[self.board]
            if isinstance(choice, Move) and me.exposed:
                chase = self._chase(before, me, choice.square)
                # The table still shows those whom the attack removes.
                sentences.append(f"If the attack goes well, {chase}" if has_attacked else chase[0].upper() + chase[1:])
            elif isinstance(choice, Attack | Throw):
                has_attacked = True
                sentences.append(f"Whoever falls on {choice.square} can neither follow nor watch.")
            elif isinstance(choice, Hide):
                sentences.append("With nobody there to see it, hiding ends the exposure.")
        return " ".join(dict.fromkeys(sentences))

    def point(self) -> str:
        return names.place_of(self.me)

    def _chase(self, table: Table, me: Figure, to: Square) -> str:
        hunters = movement.hunter_count(table, me, to)
        if hunters:
            return f"moving to {to} brings {Some(hunters, 'hunter')} along."
        if me.square not in table.enemies:
            return f"no Enemy is left on {me.square} to follow."
        if to not in table.mission.streets.on_foot[me.square]:
            return f"nobody follows to {to}, since Enemies change level only by a ladder."
        if not squads.free_to_leave(table, me.square):
            return f"nobody follows to {to}, since Enemies keep their posts at an Objective."
        if not squads.room(table, to):
            return f"nobody follows to {to}, since it is full."
        return f"nobody follows to {to}, since another red base holds them on {me.square}."


@dataclass(frozen=True)
class Eliminate(Aim):
    RULE = Rule.DUEL
    LIKELY = (PoisonOpponent, Throw, Attack, Move)
    MARGIN = 0.05
    victim: int

    def reached(self, state: State) -> Fraction:
        return Fraction(not state.figures[self.victim].health)

    def ceiling(self, state: State) -> Fraction:
        me = state.figures[self.board]
        victim = state.figures[self.victim]
        if not victim.health:
            return SURE
        into_range = max(0, shortest_walk(state, me, victim.square) - 1)
        return Fraction(into_range < most_cubes(state, me))

    def question(self) -> str:
        return (
            f"{self.me.character} wants to eliminate {self.start.figures[self.victim].character} in this step, "
            "at any cost. Which action, taken first, gives the best chance?"
        )

    def point(self) -> str:
        return names.figure(self.victim)

    def why(self, line: Sequence[Played]) -> str:
        victim = self.start.figures[self.victim]
        sentences = [f"{victim.character} is exposed and has {victim.health} health, and each hit takes one."]
        for before, choice in line:
            me = before.figures[self.board]
            if isinstance(choice, Attack):
                count = Some(combat.weapon_dice(before, me, choice.slot), "die")
                reach = " on your own square" if choice.slot is Slot.MELEE else ", even from the next square"
                sentences.append(f"The {me.weapons[choice.slot]} rolls {count}{reach}.")
            elif isinstance(choice, PoisonOpponent):
                sentences.append(f"The Poison Blade takes a sure {poison.BLADE_DAMAGE}, but only while incognito.")
            elif isinstance(choice, Throw) and (bomb := equipment.held(before, me, choice.card, Bomb)):
                sentences.append(f"The {bomb.name} does {words.damage(bomb.hits, bomb.dice)}.")
            elif isinstance(choice, UseItem) and me.exposed:
                item = equipment.held(before, me, choice.card, Item)
                if item is not None and item.use is Use.SMOKE:
                    sentences.append(f"The {item.name} makes {me.character} incognito again.")
        return " ".join(dict.fromkeys(sentences))


@dataclass(frozen=True)
class Bombard(Aim):
    """Its value is the health that the other Tower loses."""

    RULE = Rule.TOWER
    LIKELY = (Throw, PlaceAutomaton, Move)
    MARGIN = 0.4

    def _hitting_the_tower(self, state: State) -> Iterator[Automaton]:
        """The faction's Automatons that will explode at the end of the turn."""
        for planted in state.planted:
            card = state.box.automaton[planted.card]
            if planted.seat == self.me.seat and self._hits(state, card, planted.square):
                yield card

    def _hits(self, table: Table, card: Automaton, square: Square) -> bool:
        towers = blasts.towers_hit(table, card, blasts.blast_area(table, card, square))
        return card.trigger is Trigger.FUSE and rival_of(self.me.seat) in towers

    def _lost_after(self, state: State, cards: Sequence[Explosive]) -> Fraction:
        left = state.rival_side(self.me.seat).tower
        count = sum(card.tower_dice for card in cards)
        certain = sum(card.tower_hits for card in cards)
        odds = dice.enemy_odds(state.box.enemy_die, count, certain) if count else {certain: SURE}
        lost_already = self.start.rival_side(self.me.seat).tower - left
        return sum((chance * min(hits, left) for hits, chance in odds.items()), Fraction(lost_already))

    def reached(self, state: State) -> Fraction:
        return self._lost_after(state, list(self._hitting_the_tower(state)))

    def ceiling(self, state: State) -> Fraction:
        me = state.figures[self.board]
        cards: list[Explosive] = [*self._hitting_the_tower(state)]
        walk = min(shortest_walk(state, me, square) for square in state.rival_foot(me.seat))
        cubes = most_cubes(state, me)
        if max(0, walk - 1) < cubes:
            cards += [bomb for name in me.inventory if (bomb := equipment.held(state, me, name, Bomb))]
        carried = state.box.automaton.get(me.automaton)
        if carried and carried.trigger is Trigger.FUSE:
            radius = max(abs(east) + abs(south) for east, south in state.box.diagram(carried).offsets)
            if max(0, walk - radius) < cubes:
                cards.append(carried)
        return self._lost_after(state, cards)

    def question(self) -> str:
        return (
            f"{self.me.character} wants the other Tower to lose the most health, on average, by the end of this turn. "
            "Count thrown bombs, and Automatons that explode at the end of the turn. Which action comes first?"
        )

    def is_obvious(self, line: Sequence[Played], others: Sequence[Choice]) -> bool:
        """To walk up to the Tower and place an Automaton there is no puzzle."""
        ends_at_its_foot = line[-1].before.figures[self.board].square in self.start.rival_foot(self.me.seat)
        return not others and (ends_at_its_foot or len(line) < 3)

    def point(self) -> str:
        return names.tower(rival_of(self.me.seat))

    def worth(self, value: Fraction) -> str:
        return f"The Tower loses {float(value):.1f} on average" if value else "The Tower loses nothing"

    def why(self, line: Sequence[Played]) -> str:
        sentences = ["An explosion harms a Tower if it touches any of the four squares at its foot."]
        for before, choice in line:
            me = before.figures[self.board]
            if isinstance(choice, Throw) and (bomb := equipment.held(before, me, choice.card, Bomb)):
                harm = words.damage(bomb.tower_hits, bomb.tower_dice)
                sentences.append(f"The {bomb.name} can be thrown from the next square, and does {harm}.")
            elif isinstance(choice, PlaceAutomaton):
                card = before.box.automaton[me.automaton]
                harm = words.damage(card.tower_hits, card.tower_dice)
                sentences.append(f"The {card.name} reaches it from {me.square}, and does {harm}.")
        return " ".join(dict.fromkeys(sentences))


def aims_in(state: State, me: Figure) -> Iterator[Aim]:
    """Those that are worth solving here, the rarer kinds first."""
    for victim in state.rival_boards(me.seat):
        if victim.exposed:
            yield Eliminate(state, me.number, victim.number)
    can_take_one = not me.automaton and me.square in state.foot(me.seat)
    if not can_take_one:
        yield Bombard(state, me.number)
    if me.exposed:
        if me.square in state.enemies:
            yield Escape(state, me.number)
    elif not state.ally(me).exposed:
        chests = [square for square in dict.fromkeys(state.chests) if square not in state.foot(me.seat)]
        sneaks = [Sneak(state, me.number, square, is_chest=False) for square in state.objectives]
        sneaks += [Sneak(state, me.number, square, is_chest=True) for square in chests]
        yield from filter(Sneak.may_be_tested, sneaks)
