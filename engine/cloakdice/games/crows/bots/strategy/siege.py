"""What harm to the other Tower is worth. The likelier the Tower is to fall in the end, the more each hit counts."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import fsum

from cloakdice.games.crows.bots import goals, values
from cloakdice.games.crows.components import CUBES, Automaton, Bomb, Explosive, Feat, Trigger
from cloakdice.games.crows.rules import automatons, blasts, equipment
from cloakdice.games.crows.state import Figure, Table, rival_of
from cloakdice.games.crows.streets import Square

PRIZE = 32.0
"""The XP that are shared among the hits which are likely to bring the Tower down."""
RACE = 1.0
"""By how much the prize grows if this side's own Tower is sure to fall, since XP then count for nothing."""
LAST_HIT = 6.0
"""What the hit that brings it down is worth besides."""
HOPE = 6.0
"""The Tower is given some chance of falling while the damage in prospect is within this much of its health."""
UNSEEN_CARD = 0.6
"""The damage that is feared from each face-down card on the other side's boards."""
IN_STOCK = 0.9
"""How far an Automaton that has still to be fetched is counted on."""


def chance_of_going_off(table: Table, card: Explosive) -> float:
    if isinstance(card, Automaton) and card.trigger is not Trigger.FUSE:
        return 0.15 + 0.1 * values.turns_left(table)
    return 1


def bombs_of(table: Table, figure: Figure) -> list[Bomb]:
    return [bomb for name in figure.inventory if (bomb := equipment.held(table, figure, name, Bomb))]


def _chance_of_falling(health: int, damage: float) -> float:
    return min(1, max(0, (damage - health + HOPE) / (HOPE + 2)))


class Siege:
    def __init__(self, table: Table, seat: int) -> None:
        self.table = table
        self.seat = seat
        self.health = table.rival_side(seat).tower
        self.fuses = list(self._fuses())
        self._worths: dict[str, float] = {}
        self._damages: dict[str, float] = {}

    def hits_from(self, card: Explosive, square: Square) -> bool:
        return rival_of(self.seat) in blasts.towers_hit(self.table, card, blasts.blast_area(self.table, card, square))

    def _fuses(self) -> Iterator[Automaton]:
        """Those that will hit the Tower at the end of this turn."""
        for planted in self.table.planted:
            card = self.table.box.automaton.get(planted.card)
            if planted.seat != self.seat or card is None:
                continue
            if card.trigger is Trigger.FUSE and self.hits_from(card, planted.square):
                yield card

    def _odds(self, cards: Sequence[Explosive]) -> Sequence[tuple[int, float]]:
        count = sum(card.tower_dice for card in cards)
        certain = sum(card.tower_hits for card in cards)
        return values.enemy_hits(self.table.box.enemy_die, count, certain)

    def damage(self, card: Explosive) -> float:
        """On average."""
        if card.name not in self._damages:
            mean = fsum(hits * chance for hits, chance in self._odds([card]))
            self._damages[card.name] = chance_of_going_off(self.table, card) * mean
        return self._damages[card.name]

    @cached_property
    def draws(self) -> list[Automaton]:
        """For each pair of cards that the Stock may offer next, the one to keep."""
        stock = self.table.sides[self.seat].stock
        names = sorted(stock.shuffled)
        names += [buried.card for buried in stock.bottom][: max(0, automatons.DRAWN - len(names))]
        cards = [self.table.box.automaton[name] for name in names if name in self.table.box.automaton]
        if not cards:
            return []
        return [max(drawn, key=self.damage) for drawn in combinations(cards, min(automatons.DRAWN, len(cards)))]

    def _in_prospect(self, figure: Figure) -> float:
        """The damage that a Character has time to do."""
        table = self.table
        here = goals.whereabouts(table, figure)
        their_foot = table.rival_foot(self.seat)
        this_turn = figure.cubes + figure.saved if table.turn else CUBES
        cubes = this_turn + CUBES * values.turns_left(table)
        walk = goals.distance_to(table, here, their_foot)
        cards: list[Explosive] = [*bombs_of(table, figure)]
        if figure.automaton in table.box.automaton:
            cards.append(table.box.automaton[figure.automaton])
        total = fsum(self.damage(card) for card in cards) if walk <= cubes else 0
        foot = table.foot(self.seat)
        if figure.automaton or not self.draws or not foot:
            return total
        trip = min(
            goals.distance_to(table, here, [square]) + goals.distance_to(table, square, their_foot) for square in foot
        )
        if trip + 2 <= cubes:
            total += IN_STOCK * fsum(map(self.damage, self.draws)) / len(self.draws)
        return total

    @cached_property
    def threat(self) -> float:
        """A guess at the chance that this side's own Tower will fall, from the backs of the other side's cards."""
        table = self.table
        theirs = table.rival_side(self.seat)
        unspent = [table.box.automaton[name] for name in table.box.stock(theirs.faction) if name not in theirs.exploded]
        strongest = sorted(map(self.damage, unspent), reverse=True)
        foot = table.foot(self.seat)
        automatons_near = sum(
            planted.seat != self.seat and goals.distance_to(table, planted.square, foot) <= 2
            for planted in table.planted
        )
        cards = 0
        for other in table.rival_boards(self.seat):
            walk = goals.distance_to(table, goals.whereabouts(table, other), foot)
            if walk < CUBES * values.turns_left(table) + other.cubes:
                may_take_one = table.turn <= 1 and walk <= 2 * CUBES
                automatons_near += bool(other.automaton) or may_take_one
                cards += len(other.inventory)
        damage = 0.9 * fsum(strongest[:automatons_near]) + UNSEEN_CARD * cards
        return _chance_of_falling(table.sides[self.seat].tower, damage)

    @cached_property
    def worth_of_a_hit(self) -> float:
        in_prospect = fsum(map(self._in_prospect, self.table.boards(self.seat))) + fsum(map(self.damage, self.fuses))
        prize = PRIZE * (1 + RACE * self.threat) * _chance_of_falling(self.health, in_prospect)
        secret = values.feat(self.table, self.seat, Feat.TOWER_CUBES)
        return 1 + min(1, secret) + prize / max(3, self.health)

    def _worth_of_all(self, cards: Sequence[Explosive]) -> float:
        return fsum(
            chance * (self.worth_of_a_hit * min(hits, self.health) + LAST_HIT * (hits >= self.health))
            for hits, chance in self._odds(cards)
        )

    def worth(self, card: Explosive) -> float:
        """Of one more explosion that reaches the Tower."""
        if card.name not in self._worths:
            self._worths[card.name] = self._worth_of_all([*self.fuses, card]) - self._worth_of_all(self.fuses)
        return self._worths[card.name]

    def worth_on_towers(self, card: Explosive, area: Sequence[Square]) -> float:
        """A hit on this side's own Tower gives away XP, and brings its fall nearer too."""
        owners = blasts.towers_hit(self.table, card, area)
        return fsum(-2 * self.damage(card) if owner == self.seat else self.worth(card) for owner in owners)

    def worth_of_next_automaton(self) -> float:
        worths = [chance_of_going_off(self.table, card) * self.worth(card) for card in self.draws]
        return fsum(worths) / len(worths)
