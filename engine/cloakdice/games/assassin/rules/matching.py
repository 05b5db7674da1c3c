"""How three cards and the dice decide an attempt. The game, the calculators and the bots all ask here."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from cloakdice.formats.typed.reading import plain
from cloakdice.games.assassin.components import Box, Dossier, Weapon
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.state import Attempt, Player, Table


class Quirk(StrEnum):
    """A special assassin's rule, when it applies to this victim."""

    SUCCEEDS = "succeeds"
    FAILS = "fails"


class Mark(NamedTuple):
    """What the special assassins care to know about a victim."""

    city: str = ""
    woman: bool = False


def mark_of(box: Box, victim: Player) -> Mark:
    return Mark(box.track[victim.square].name, box.characters[victim.character or 0].woman)


def in_force(quirk: Quirk | None, options: Options) -> Quirk | None:
    return None if quirk is Quirk.FAILS and options.plain_cartier else quirk


def quirk_of(dossier: Dossier, mark: Mark, options: Options) -> Quirk | None:
    if dossier.spares_women and mark.woman and in_force(Quirk.FAILS, options):
        return Quirk.FAILS
    if dossier.succeeds_in and plain(dossier.succeeds_in) == plain(mark.city):
        return Quirk.SUCCEEDS
    return None


def quirk_in(table: Table, attempt: Attempt) -> Quirk | None:
    """None until the file is face up."""
    if attempt.dossier is None:
        return None
    mark = mark_of(table.box, table.players[attempt.victim])
    return quirk_of(table.box.dossier[attempt.dossier], mark, table.options)


def rolls_needed(quirk: Quirk | None, guarded: bool, options: Options) -> int:
    """How many rolls in a row must hit."""
    if quirk is Quirk.SUCCEEDS:
        return int(guarded and options.guard_absorbs_home)
    return 2 if guarded else 1


def needs_cards(quirk: Quirk | None, guarded: bool, options: Options) -> bool:
    """Whether the location and the weapon card are drawn at all."""
    return options.home_needs_cards or rolls_needed(quirk, guarded, options) > 0


def suits_location(known: frozenset[Weapon], permitted: frozenset[Weapon]) -> bool:
    return not known.isdisjoint(permitted)


def designated_weapons(
    known: frozenset[Weapon], permitted: frozenset[Weapon], available: frozenset[Weapon]
) -> frozenset[Weapon]:
    return known & permitted & available


def hit_numbers(hits: Mapping[Weapon, Sequence[int]], designated: Collection[Weapon]) -> frozenset[int]:
    """One roll serves all the designated weapons."""
    return frozenset(number for weapon in designated for number in hits[weapon])


def designated_in(box: Box, attempt: Attempt) -> frozenset[Weapon]:
    """Empty until all three cards are face up."""
    if attempt.dossier is None or attempt.location is None or attempt.weapon_card is None:
        return frozenset()
    known = box.dossier[attempt.dossier].weapons
    return designated_weapons(known, box.permitted[attempt.location], box.available[attempt.weapon_card])


def numbers_in(box: Box, attempt: Attempt) -> frozenset[int]:
    hits = {} if attempt.dossier is None else box.dossier[attempt.dossier].hits
    return hit_numbers(hits, designated_in(box, attempt))
