"""Three cards and the dice."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.dice import chance_of_totals
from cloakdice.core.schema import Label, Range, Size
from cloakdice.games.assassin import printed
from cloakdice.games.assassin.components import Numbers, Weapon
from cloakdice.games.assassin.options import Options, Rules
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.matching import Quirk
from cloakdice.games.assassin.state import Outcome

Face = Annotated[int, Range(1, 6)]
HitNumbers = Annotated[Numbers, Label("Numbers that hit with the {}")]
Listing = Annotated[tuple[Weapon, ...], Size(0, 100)]


@dataclass(frozen=True)
class Cards:
    assassin: Annotated[Mapping[Weapon, HitNumbers], Label("Assassin file")]
    location: Listing
    weapons: Listing
    bodyguard: bool = False
    special: Annotated[Quirk | None, Label("Special assassin")] = None
    """Set when a special assassin's rule applies to this victim."""
    rolls: Annotated[tuple[tuple[Face, Face], ...], Size(0, 2)] = ()

    @property
    def known(self) -> frozenset[Weapon]:
        """As on a dossier in the box, a weapon with no numbers is not known."""
        return frozenset(weapon for weapon, numbers in self.assassin.items() if numbers)


def printed_example(weapon_card: Collection[Weapon]) -> Cards:
    """Montrose in the Restaurant. The rulebook gives his numbers for the poison dart only."""
    return Cards({Weapon.POISON_DART: printed.MONTROSE_DART}, printed.RESTAURANT_WEAPONS, tuple(weapon_card))


@dataclass(frozen=True)
class Verdict:
    designated: tuple[Weapon, ...]
    fails_at: Outcome | None
    kill: Fraction
    numbers: tuple[int, ...]
    rolls_needed: int
    kill_unguarded: Fraction
    kill_guarded: Fraction
    guard_only: Fraction
    """The chance that the bodyguard falls and the victim lives."""
    hits: tuple[bool, ...]
    """Whether each given roll hit, up to the one that settled the attempt."""


def _fails_at(cards: Cards, designated: frozenset[Weapon], guarded: bool, options: Options) -> Outcome | None:
    quirk = matching.in_force(cards.special, options)
    if quirk is Quirk.FAILS:
        return Outcome.REFUSED
    if not matching.needs_cards(quirk, guarded, options):
        return None
    if not matching.suits_location(cards.known, frozenset(cards.location)):
        return Outcome.WRONG_PLACE
    return None if designated else Outcome.NO_WEAPON


def _kill_chance(cards: Cards, shared: frozenset[Weapon], guarded: bool, options: Options) -> Fraction:
    if _fails_at(cards, shared, guarded, options) is not None:
        return Fraction()
    hit = chance_of_totals(matching.hit_numbers(cards.assassin, shared))
    return hit ** matching.rolls_needed(matching.in_force(cards.special, options), guarded, options)


def _judge_rolls(rolls: Sequence[tuple[int, int]], numbers: Collection[int]) -> tuple[bool, ...]:
    """Whether each roll hit, up to the first miss."""
    hits = []
    for roll in rolls:
        hits.append(sum(roll) in numbers)
        if not hits[-1]:
            break
    return tuple(hits)


def attempt(cards: Cards, rules: Rules) -> Verdict:
    options = rules.options
    quirk = matching.in_force(cards.special, options)
    shared = matching.designated_weapons(cards.known, frozenset(cards.location), frozenset(cards.weapons))
    fails_at = _fails_at(cards, shared, cards.bodyguard, options)
    cards_count = fails_at is None and matching.needs_cards(quirk, cards.bodyguard, options)
    designated = tuple(sorted(shared)) if cards_count else ()
    numbers = tuple(sorted(matching.hit_numbers(cards.assassin, designated)))
    rolls_needed = 0 if fails_at else matching.rolls_needed(quirk, cards.bodyguard, options)
    kill_unguarded = _kill_chance(cards, shared, False, options)
    kill_guarded = _kill_chance(cards, shared, True, options)
    return Verdict(
        designated=designated,
        fails_at=fails_at,
        kill=kill_guarded if cards.bodyguard else kill_unguarded,
        numbers=numbers,
        rolls_needed=rolls_needed,
        kill_unguarded=kill_unguarded,
        kill_guarded=kill_guarded,
        # The first success, which would have killed an unguarded victim, is the one that fells a bodyguard.
        guard_only=kill_unguarded - kill_guarded if cards.bodyguard else Fraction(),
        hits=_judge_rolls(cards.rolls[:rolls_needed], numbers),
    )


ATTEMPT = Calculator("attempt", Cards, attempt)
