"""C12: whom a Character may attack with a weapon, and with how many dice."""

from cloakdice.games.crows.components import Ability, Effect, Slot
from cloakdice.games.crows.rules.about import Pool
from cloakdice.games.crows.rules.action import not_in_the_open
from cloakdice.games.crows.rules.choices import Attack, CoordinatedAttack
from cloakdice.games.crows.state import ENEMY_PHASE, Figure, Table
from cloakdice.games.crows.streets import Square

_EXPERT_WITH = {Slot.MELEE: Ability.DUELLIST, Slot.RANGED: Ability.MARKSMAN}
Armed = tuple[Figure, Slot]


def weapon_dice(table: Table, me: Figure, slot: Slot) -> int:
    count = table.box.weapon[me.weapons[slot]].dice
    if table.ability(me) is _EXPERT_WITH[slot]:
        count += 1
    if table.sides[me.seat].effect is Effect.FURY:
        count += 1
    return count


def reach(table: Table, square: Square, slot: Slot) -> tuple[Square, ...]:
    return (square,) if slot is Slot.MELEE else table.mission.streets.in_range[square]


def attackable(table: Table, seat: int, square: Square) -> list[Figure]:
    """The Opponents that `seat` may attack on a square."""
    if table.phase in ENEMY_PHASE:
        return []
    return [figure for figure in table.rival_boards(seat) if figure.exposed and figure.square == square]


def slots_reaching(table: Table, me: Figure, square: Square) -> list[Slot]:
    if not_in_the_open(me) or not me.health:
        return []
    return [slot for slot in sorted(me.weapons) if square in reach(table, me.square, slot)]


def pool_dice(table: Table, square: Square, *armed: Armed) -> Pool:
    """Whoever has a melee weapon is listed first, as the one that a blow back would hit."""
    weapons = {me.number: table.box.weapon[me.weapons[slot]] for me, slot in armed}
    in_melee = [me.number for me, slot in armed if slot is Slot.MELEE and not weapons[me.number].blade]
    others = [board for board in weapons if board not in in_melee]
    attackers = (*in_melee, *others)
    return Pool(
        attackers,
        square,
        count=sum(weapon_dice(table, me, slot) for me, slot in armed),
        bonus=max(weapon.special for weapon in weapons.values()),
        melee_dice=sum(weapon_dice(table, me, slot) for me, slot in armed if me.number in in_melee),
        loud=tuple(board for board in attackers if weapons[board].loud),
        ability=weapons[attackers[0]].ability,
    )


def strongest_pool(table: Table, me: Figure, choice: Attack | CoordinatedAttack) -> Pool:
    """The dice of a legal attack, if an Ally who joins in uses the weapon that has the most."""
    if isinstance(choice, Attack):
        return pool_dice(table, choice.square, (me, choice.slot))
    ally = table.ally(me)
    best = max(slots_reaching(table, ally, choice.square), key=lambda slot: weapon_dice(table, ally, slot))
    return pool_dice(table, choice.square, (me, choice.slot), (ally, best))
