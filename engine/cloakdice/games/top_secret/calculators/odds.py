"""The chances of the next round, if each rival plays any card and each mole takes any card with equal chance.

They are worked out in closed form, because five rivals make the rules' own tree too large to walk as someone types.
Tests hold the two equal.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Annotated, NamedTuple

from cloakdice.core.schema import Range
from cloakdice.games.top_secret.options import Options


@dataclass(frozen=True)
class RivalHand:
    assassins: Annotated[int, Range(0, 20)]
    moles: Annotated[int, Range(0, 20)]


class LootFate(NamedTuple):
    bomb: Fraction
    stolen: Fraction
    undisturbed: Fraction


class MoleFate(NamedTuple):
    bomb: Fraction
    nothing_to_take: Fraction
    race: Fraction
    free_pick: Fraction


def fate_of_loot(rivals: Sequence[RivalHand], cards_left: int, options: Options) -> LootFate:
    """What becomes of a document or a special agent that is played."""
    thieves = _rival_moles(rivals, cards_left)
    no_bomb = sum(thieves.values(), Fraction())
    stolen = Fraction()
    for number, chance in thieves.items():
        prizes = 1 + len(rivals) - number
        stolen += chance * _chance_of_theft(number, prizes, options)
    return LootFate(1 - no_bomb, stolen, no_bomb - stolen)


def fate_of_mole(rivals: Sequence[RivalHand], cards_left: int) -> MoleFate:
    """What a mole that is played will meet."""
    thieves = _rival_moles(rivals, cards_left)
    no_bomb = sum(thieves.values(), Fraction())
    only_moles = thieves[len(rivals)]
    return MoleFate(1 - no_bomb, only_moles, no_bomb - only_moles - thieves[0], thieves[0])


def _rival_moles(rivals: Sequence[RivalHand], cards_left: int) -> dict[int, Fraction]:
    """For each number of rivals, the chance that so many play a mole and the others a card that can be stolen."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for plays_mole in product((True, False), repeat=len(rivals)):
        chance = Fraction(1)
        for rival, is_thief in zip(rivals, plays_mole, strict=True):
            loot = cards_left - rival.assassins - rival.moles
            chance *= Fraction(rival.moles if is_thief else loot, cards_left)
        chances[plays_mole.count(True)] += chance
    return chances


def _chance_of_theft(thieves: int, prizes: int, options: Options) -> Fraction:
    """That one particular card is among those taken."""
    if options.one_grab:
        all_aim_elsewhere = Fraction(prizes - 1, prizes) ** thieves
        return 1 - all_aim_elsewhere
    return Fraction(min(thieves, prizes), prizes)
