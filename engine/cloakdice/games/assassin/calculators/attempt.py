"""Three cards and the dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range, Size
from cloakdice.core.dice import chance_of_totals
from cloakdice.games.assassin.components import Numbers, Weapon
from cloakdice.games.assassin.options import Options, Rules
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.matching import Quirk
from cloakdice.games.assassin.state import Outcome

Face = Annotated[int, Range(1, 6)]
Listing = Annotated[tuple[Weapon, ...], Size(0, 100)]


@dataclass(frozen=True)
class Cards:
    assassin: Mapping[Weapon, Numbers]
    location: Listing
    weapons: Listing
    bodyguard: bool = False
    special: Quirk | None = None
    """Set when a special assassin's rule applies to this victim."""
    rolls: Annotated[tuple[tuple[Face, Face], ...], Size(0, 2)] = ()

    @property
    def known(self) -> frozenset[Weapon]:
        """As on a dossier in the box, a weapon with no numbers is not known."""
        return frozenset(weapon for weapon, numbers in self.assassin.items() if numbers)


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


def attempt(cards: Cards, rules: Rules) -> Verdict:
    options, quirk = rules.options, matching.in_force(cards.special, rules.options)
    shared = matching.designated_weapons(cards.known, frozenset(cards.location), frozenset(cards.weapons))
    hit = chance_of_totals(matching.hit_numbers(cards.assassin, shared))

    def kill(guarded: bool) -> Fraction:
        failed = _fails_at(cards, shared, guarded, options)
        return Fraction() if failed else hit ** matching.rolls_needed(quirk, guarded, options)

    fails_at = _fails_at(cards, shared, cards.bodyguard, options)
    drawn = fails_at is None and matching.needs_cards(quirk, cards.bodyguard, options)
    designated = tuple(sorted(shared)) if drawn else ()
    numbers = tuple(sorted(matching.hit_numbers(cards.assassin, designated)))
    needed = 0 if fails_at else matching.rolls_needed(quirk, cards.bodyguard, options)
    hits = [sum(roll) in numbers for roll in cards.rolls[:needed]]
    return Verdict(
        designated,
        fails_at,
        kill(cards.bodyguard),
        numbers,
        needed,
        kill(False),
        kill(True),
        # The first success, which would have killed an unguarded victim, is the one that fells a bodyguard.
        kill(False) - kill(True) if cards.bodyguard else Fraction(),
        tuple(hits[: hits.index(False) + 1] if False in hits else hits),
    )


ATTEMPT = Calculator("attempt", Cards, attempt)
