"""Exact chances: of a kill over the cards that can come next, and of landing on a square.

These are closed forms, because a bot asks for dozens of them at each decision and the rules' chance tree for one
attempt has tens of thousands of leaves. Tests hold each of them equal to that tree.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from cloakdice.core import dice
from cloakdice.core.pile import Pile
from cloakdice.games.assassin.components import Box, Dossier, Grade, Weapon
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.attempt import FILE_PILES, LOCATION_PILE, WEAPON_PILE
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.matching import Mark, Quirk
from cloakdice.games.assassin.rules.turn import is_doubles
from cloakdice.games.assassin.state import Attempt, Decks, Guard, Table

ROLL_COUNT = len(dice.ROLLS)
Pack = tuple[frozenset[Weapon], ...]
"""The weapons on each card that can come next from a pile."""
MOST_ROLLS = 2
"""In one attempt."""


@dataclass(frozen=True, slots=True)
class Funnel:
    """The chance that an attempt is still alive after each step."""

    dossier: Fraction
    location: Fraction
    weapon: Fraction
    kill: Fraction


@cache
def hitting_rolls(numbers: frozenset[int]) -> int:
    return int(dice.chance_of_totals(numbers) * ROLL_COUNT)


def next_files(decks: Decks, grade: Grade) -> Sequence[str]:
    """The equally likely next draws: a single card, once the shuffled ones have run out."""
    return decks.dossiers[grade].draw(Rule.DOSSIER, source=FILE_PILES[grade]).outcomes


@lru_cache(maxsize=16)
def _weapons_in_play(locations: Pack, weapon_cards: Pack) -> Counter[frozenset[Weapon]]:
    """Many deals leave the same weapons in play, so each such set is judged once."""
    return Counter([permitted & available for permitted in locations for available in weapon_cards])


@lru_cache(maxsize=256)
def _matching_deals(dossier: Dossier, locations: Pack, weapon_cards: Pack) -> tuple[int, Counter[int]]:
    """How many deals get past the location, and those that match, counted by how many rolls then hit.

    It is cached because the piles stay the same for every victim and defence, and until the next attempt.
    """
    suitable = [permitted for permitted in locations if matching.suits_location(dossier.weapons, permitted)]
    by_hitting_rolls: Counter[int] = Counter()
    for weapons, deals in _weapons_in_play(locations, weapon_cards).items():
        if designated := matching.designated_weapons(dossier.weapons, weapons, weapons):
            by_hitting_rolls[hitting_rolls(matching.hit_numbers(dossier.hits, designated))] += deals
    return len(suitable) * len(weapon_cards), by_hitting_rolls


def funnel(box: Box, options: Options, decks: Decks, grade: Grade, mark: Mark, guarded: bool) -> Funnel:
    """It counts deals, each a file with a location and a weapon card, and for a kill a pair of rolls as well."""
    dossiers = [box.dossier[name] for name in next_files(decks, grade)]
    next_locations = decks.locations.draw(Rule.LOCATION, source=LOCATION_PILE).outcomes
    next_weapon_cards = decks.weapon_cards.draw(Rule.WEAPON, source=WEAPON_PILE).outcomes
    locations = tuple([box.permitted[name] for name in next_locations])
    weapon_cards = tuple([box.available[name] for name in next_weapon_cards])
    deals_per_file = len(locations) * len(weapon_cards)
    roll_pairs = ROLL_COUNT**MOST_ROLLS

    past_file = past_location = past_weapon = kills = 0
    for dossier in dossiers:
        quirk = matching.quirk_of(dossier, mark, options)
        if quirk is Quirk.FAILS:
            continue
        past_file += deals_per_file
        if not matching.needs_cards(quirk, guarded, options):
            past_location += deals_per_file
            past_weapon += deals_per_file
            kills += deals_per_file * roll_pairs
            continue
        rolls = matching.rolls_needed(quirk, guarded, options)
        suitable, by_hitting_rolls = _matching_deals(dossier, locations, weapon_cards)
        past_location += suitable
        for hitting, deals in by_hitting_rolls.items():
            past_weapon += deals
            kills += deals * hitting**rolls * ROLL_COUNT ** (MOST_ROLLS - rolls)

    all_deals = deals_per_file * len(dossiers)
    return Funnel(
        dossier=Fraction(past_file, all_deals),
        location=Fraction(past_location, all_deals),
        weapon=Fraction(past_weapon, all_deals),
        kill=Fraction(kills, all_deals * roll_pairs),
    )


def funnel_at(table: Table, victim: int, grade: Grade, guarded: bool = False) -> Funnel:
    """Before hiring, from all that has been shown at this table."""
    mark = matching.mark_of(table.box, table.players[victim])
    return funnel(table.box, table.options, table.decks, grade, mark, guarded)


def kill_chance(table: Table, victim: int, grade: Grade, guarded: bool = False) -> Fraction:
    return funnel_at(table, victim, grade, guarded).kill


def funnel_from_here(table: Table, attempt: Attempt) -> Funnel:
    """Once the class is paid for. A card that is face up is counted as a pile of one."""
    assert attempt.grade is not None
    decks = table.decks
    to_come = Decks(
        dossiers={attempt.grade: _drawn_or(attempt.dossier, decks.dossiers[attempt.grade])},
        locations=_drawn_or(attempt.location, decks.locations),
        weapon_cards=_drawn_or(attempt.weapon_card, decks.weapon_cards),
    )
    mark = matching.mark_of(table.box, table.players[attempt.victim])
    guarded = attempt.guard is not Guard.NONE
    return funnel(table.box, table.options, to_come, attempt.grade, mark, guarded)


def _drawn_or(card: str | None, pile: Pile) -> Pile:
    return pile if card is None else Pile([card])


def final_chance(table: Table, attempt: Attempt) -> Fraction:
    """With all three cards face up, the chance that the victim dies if the attempt goes on."""
    if attempt.guard is Guard.DOWN:
        rolls = 1
    else:
        guarded = attempt.guard is Guard.STANDING
        rolls = matching.rolls_needed(matching.quirk_in(table, attempt), guarded, table.options)
    return dice.chance_of_totals(matching.numbers_in(table.box, attempt)) ** rolls


@lru_cache(maxsize=512)
def landing_chance(distances: frozenset[int], with_doubles: bool) -> Fraction:
    """The chance of stopping at one of these distances ahead, in one roll or anywhere in a chain of free turns."""
    farthest = max(distances, default=0)

    @cache
    def chance_from(moved: int) -> Fraction:
        arrivals = 0
        later_arrivals = Fraction()
        for roll in dice.ROLLS:
            stop = moved + sum(roll)
            if stop in distances:
                arrivals += 1
            elif with_doubles and is_doubles(roll) and stop < farthest:
                later_arrivals += chance_from(stop)
        return (arrivals + later_arrivals) / ROLL_COUNT

    return chance_from(0)


def squares_ahead(box: Box, start: int, square: int) -> int:
    """How far it is to a square's next coming round. The square that one stands on is a whole lap away."""
    return (square - start) % len(box.track) or len(box.track)


def chance_to_reach(box: Box, start: int, squares: Collection[int], with_doubles: bool = False) -> Fraction:
    """The chance of stopping on one of these squares, on their next coming round."""
    return landing_chance(frozenset(squares_ahead(box, start, square) for square in squares), with_doubles)


def stops_of_one_roll(box: Box, start: int) -> Counter[int]:
    """How many of the 36 rolls end on each square, nearest first."""
    return Counter((start + total) % len(box.track) for total in sorted(map(sum, dice.ROLLS)))
