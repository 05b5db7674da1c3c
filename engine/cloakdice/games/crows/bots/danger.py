"""What a Character stands to lose by ending its step on a square."""

from functools import cached_property

from cloakdice.games.crows.bots import goals, values
from cloakdice.games.crows.components import CUBES, Trigger
from cloakdice.games.crows.rules import blasts, enemy_fire, march, squads
from cloakdice.games.crows.state import Figure, Phase, Table
from cloakdice.games.crows.streets import Square

MOST_DICE = 10
"""More would hardly change the odds of surviving."""


def enemy_dice_at(table: Table, square: Square) -> int:
    """The dice that an exposed Character here would draw in the rest of this turn, from Enemies already on the map."""
    streets = table.mission.streets
    count = squads.attack_dice(table.box, squads.kinds_on(table, square))
    for origin in streets.nearby[square]:
        if origin not in table.enemies:
            continue
        can_come = origin in streets.on_foot[square] and origin not in table.objectives
        will_come = can_come and table.phase is not Phase.COMBAT
        count += squads.attack_dice(table.box, squads.kinds_on(table, origin), at_range=not will_come)
    return count


def patrols(table: Table) -> dict[Square, int]:
    """How many Enemies will walk onto each square in this turn's movement, if there is room."""
    found: dict[Square, int] = {}
    if table.phase in (Phase.COMBAT, Phase.END):
        return found
    bases = march.red_bases(table)
    for origin in table.enemies:
        for goal in march.heading(table, origin, bases).goals:
            found[goal] = found.get(goal, 0) + squads.free_to_leave(table, origin)
    return found


class Danger:
    def __init__(self, table: Table, me: Figure, wary: bool) -> None:
        """One who is `wary` also reckons with the Opponents, their Automatons and the Enemies' march."""
        self.table = table
        self.me = me
        self.wary = wary
        self._known: dict[tuple[Square, bool], float] = {}

    def at(self, square: Square, exposed: bool) -> float:
        if (square, exposed) not in self._known:
            attacks = self._if_exposed(square) if exposed else self._if_incognito(square)
            self._known[square, exposed] = self.blast_losses.get(square, 0) + attacks
        return self._known[square, exposed]

    def _if_exposed(self, square: Square) -> float:
        table = self.table
        me = self.me
        count = self._opponents_dice(square) if self.wary else 0
        if table.phase is not Phase.END:
            count += enemy_dice_at(table, square)
            if table.rival_side(me.seat).leader == square:
                count += enemy_fire.opposing_leader(table, me).dice
        getting_away = 0.1 if goals.cubes_to_come(table, me) else 0
        return values.under_fire(table, me, min(count, MOST_DICE)) + getting_away

    def _opponents_dice(self, square: Square) -> int:
        """A guess, in Enemy dice, at what Opponents can do with the cubes left after walking here."""
        table = self.table
        count = 0
        for other in table.rival_boards(self.me.seat):
            if other.health and (values.turns_left(table) or values.yet_to_play(table, other)):
                walk = table.mission.streets.distance[square][goals.whereabouts(table, other)]
                count += max(0, CUBES - walk) * 3 // 2
        return count

    def _if_incognito(self, square: Square) -> float:
        table = self.table
        if not self.wary or not self._patrols.get(square) or square in table.mission.hiding_spots:
            return 0
        chance = values.exposure(table.box.detection_die, self._patrols[square], table.alert)
        return chance * self.at(square, True) * 0.8

    @cached_property
    def _patrols(self) -> dict[Square, int]:
        return patrols(self.table)

    @cached_property
    def blast_losses(self) -> dict[Square, float]:
        table = self.table
        found: dict[Square, float] = {}
        for planted in table.planted:
            card = table.box.automaton.get(planted.card)
            if card is None and self.wary:
                found |= dict.fromkeys((planted.square, *table.mission.streets.nearby[planted.square]), 0.3)
            elif card is not None and card.trigger is Trigger.FUSE:
                loss = values.blast_harm(table, self.me, card)
                found |= dict.fromkeys(blasts.blast_area(table, card, planted.square), loss)
        return found
