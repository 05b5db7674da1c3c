"""Exact chances: of a kill over the cards that can come next, and of landing on a square."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from cloakdice.core.dice import TWO_DICE, chance_of_totals
from cloakdice.core.pile import Pile
from cloakdice.games.assassin.components import Box, Grade
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.matching import Mark, Quirk
from cloakdice.games.assassin.rules.turn import is_doubles
from cloakdice.games.assassin.state import Attempt, Decks, Guard, View

ROLLS = len(TWO_DICE)


@dataclass(frozen=True, slots=True)
class Funnel:
    """The chance that an attempt is still alive after each step."""

    dossier: Fraction
    location: Fraction
    weapon: Fraction
    kill: Fraction


@cache
def hitting_rolls(numbers: frozenset[int]) -> int:
    return int(chance_of_totals(numbers) * ROLLS)


def next_cards(pile: Pile) -> Sequence[str]:
    """The equally likely next draws: a single card, once the shuffled ones have run out."""
    return pile.draw(Rule.DOSSIER).outcomes


def funnel(box: Box, options: Options, decks: Decks, grade: Grade, mark: Mark, guarded: bool) -> Funnel:
    dossiers = [box.dossier[name] for name in next_cards(decks.dossiers[grade])]
    places = [box.permitted[name] for name in next_cards(decks.locations)]
    cards = [box.available[name] for name in next_cards(decks.weapon_cards)]
    deals = len(places) * len(cards)
    # Many deals leave the same weapons in play, so each such set is judged once.
    in_play = Counter([place & card for place in places for card in cards])
    willing = placed = armed = kills = 0
    for dossier in dossiers:
        quirk = matching.quirk_of(dossier, mark, options)
        if quirk is Quirk.FAILS:
            continue
        willing += deals
        if not matching.needs_cards(quirk, guarded, options):
            placed, armed, kills = placed + deals, armed + deals, kills + deals * ROLLS**2
            continue
        rolls = matching.rolls_needed(quirk, guarded, options)
        placed += len(cards) * sum([matching.suits_location(dossier.weapons, place) for place in places])
        for weapons, count in in_play.items():
            if designated := matching.designated_weapons(dossier.weapons, weapons, weapons):
                armed += count
                hitting = hitting_rolls(matching.hit_numbers(dossier.hits, designated))
                kills += count * hitting**rolls * ROLLS ** (2 - rolls)
    total = deals * len(dossiers)
    return Funnel(
        Fraction(willing, total), Fraction(placed, total), Fraction(armed, total), Fraction(kills, total * ROLLS**2)
    )


def kill_chance(view: View, victim: int, grade: Grade, guarded: bool = False) -> Fraction:
    """Before hiring, from all that has been shown at this table."""
    mark = matching.mark_of(view.box, view.players[victim])
    return funnel(view.box, view.options, view.decks, grade, mark, guarded).kill


def final_chance(view: View, attempt: Attempt) -> Fraction:
    """With all three cards face up, the chance that the victim dies if the attempt goes on."""
    box, guarded = view.box, attempt.guard is Guard.STANDING
    mark = matching.mark_of(box, view.players[attempt.victim])
    quirk = matching.quirk_of(box.dossier[attempt.dossier or ""], mark, view.options)
    rolls = 1 if attempt.guard is Guard.DOWN else matching.rolls_needed(quirk, guarded, view.options)
    return chance_of_totals(matching.numbers_in(box, attempt)) ** rolls


@lru_cache(maxsize=512)
def landing_chance(distances: frozenset[int], with_doubles: bool) -> Fraction:
    """The chance of stopping at one of these distances ahead, in one roll or anywhere in a chain of free turns."""
    farthest = max(distances, default=0)

    @cache
    def onward(moved: int) -> Fraction:
        stops = [(moved + sum(dice), with_doubles and is_doubles(dice)) for dice in TWO_DICE.values()]
        later = (onward(at) for at, again in stops if again and at < farthest and at not in distances)
        return Fraction(sum(later, sum(at in distances for at, _ in stops))) / ROLLS

    return onward(0)


def chance_to_reach(box: Box, start: int, squares: Collection[int], with_doubles: bool = False) -> Fraction:
    """The same for squares of the track, on their next coming round."""
    return landing_chance(frozenset((square - start - 1) % len(box.track) + 1 for square in squares), with_doubles)
