"""What a Character stands to lose where a plan ends, with the hunters and the red base that the plan brings along."""

from functools import cached_property
from math import fsum
from typing import NamedTuple

from cloakdice.games.crows.bots import danger, goals, values
from cloakdice.games.crows.components import CUBES, Trigger
from cloakdice.games.crows.rules import blasts, enemy_fire, squads
from cloakdice.games.crows.state import Figure, Phase, Table
from cloakdice.games.crows.streets import Square

DICE_PER_ATTACK = 2.0
"""An Opponent's attack, in Enemy dice, allowing for the chance that it has better things to do."""
GETTING_AWAY = 0.3
"""What it costs to begin the next step exposed."""
HUNTER_DICE = 1


class Hazard(NamedTuple):
    loss: float = 0
    chance_of_elimination: float = 0

    def times(self, chance: float) -> "Hazard":
        return Hazard(self.loss * chance, self.chance_of_elimination * chance)


class Hazards:
    def __init__(self, table: Table, me: Figure) -> None:
        self.table = table
        self.me = me
        self._under_fire: dict[int, Hazard] = {}
        self._exposed: dict[tuple[Square, int], Hazard] = {}
        self._incognito: dict[tuple[Square, bool], Hazard] = {}

    def under_fire(self, count: int) -> Hazard:
        if count not in self._under_fire:
            table = self.table
            needed = self.me.health + enemy_fire.hits_ignored(table, self.me)
            fatal = fsum(chance for hits, chance in values.enemy_hits(table.box.enemy_die, count) if hits >= needed)
            getting_away = GETTING_AWAY if goals.cubes_to_come(table, self.me) else 0
            self._under_fire[count] = Hazard(values.under_fire(table, self.me, count) + getting_away, fatal)
        return self._under_fire[count]

    def if_exposed(self, square: Square, hunters: int) -> Hazard:
        if (square, hunters) not in self._exposed:
            table = self.table
            count = self._opponents_dice(square)
            if table.phase is not Phase.END:
                count += danger.enemy_dice_at(table, square) + HUNTER_DICE * hunters
                count += self._reinforcements_may_come and square in table.mission.entrances
                if table.rival_side(self.me.seat).leader == square:
                    count += enemy_fire.opposing_leader(table, self.me).dice
            self._exposed[square, hunters] = self.under_fire(min(count, danger.MOST_DICE))
        return self._exposed[square, hunters]

    def _opponents_dice(self, square: Square) -> int:
        """They can shoot from the next square."""
        table = self.table
        attacks = 0
        for other in table.rival_boards(self.me.seat):
            if other.health and (values.turns_left(table) or values.yet_to_play(table, other)):
                walk = table.mission.streets.distance[square][goals.whereabouts(table, other)]
                attacks += max(0, CUBES - max(0, walk - 1))
        return int(DICE_PER_ATTACK * min(attacks, CUBES))

    @cached_property
    def _reinforcements_may_come(self) -> bool:
        return self.table.phase not in (Phase.MOVEMENT, Phase.COMBAT, Phase.END)

    @cached_property
    def _patrols(self) -> dict[Square, int]:
        return danger.patrols(self.table)

    def if_incognito(self, square: Square, on_red_base: bool) -> Hazard:
        """Only Enemies who arrive bring a test, and a red base draws those beside it."""
        if (square, on_red_base) not in self._incognito:
            table = self.table
            arrivals = self._patrols.get(square, 0)
            if on_red_base and table.phase not in (Phase.COMBAT, Phase.END):
                arrivals = sum(squads.free_to_leave(table, origin) for origin in table.mission.streets.on_foot[square])
            chance = values.exposure(table.box.detection_die, min(arrivals, squads.room(table, square)), table.alert)
            if self._reinforcements_may_come and square in table.mission.entrances:
                chance += (1 - chance) * values.exposure(table.box.detection_die, 1, table.alert) / 2
            if square in table.mission.hiding_spots:
                chance /= 4
            self._incognito[square, on_red_base] = self.if_exposed(square, 0).times(chance) if chance else Hazard()
        return self._incognito[square, on_red_base]

    @cached_property
    def from_fuses(self) -> dict[Square, float]:
        """An Automaton that lies face down is taken for any of theirs that would reach this side's Tower from there."""
        table = self.table
        found: dict[Square, float] = {}
        theirs = table.rival_side(self.me.seat)
        for planted in table.planted:
            is_mine = planted.seat == self.me.seat
            unseen = [name for name in table.box.stock(theirs.faction) if name not in theirs.exploded]
            cards = [table.box.automaton[name] for name in ([planted.card] if is_mine else unseen)]
            areas = [(card, blasts.blast_area(table, card, planted.square)) for card in cards]
            if not is_mine:
                areas = [(card, area) for card, area in areas if self.me.seat in blasts.towers_hit(table, card, area)]
            for card, area in areas:
                if card.trigger is Trigger.FUSE:
                    loss = values.blast_harm(table, self.me, card) / len(areas)
                    for square in area:
                        found[square] = found.get(square, 0) + loss
        return found
