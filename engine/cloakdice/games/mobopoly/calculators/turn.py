"""Seating, the roll and the cards."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.dice import ROLLS
from cloakdice.core.schema import Label, Range
from cloakdice.games.mobopoly.options import Players, Rules
from cloakdice.games.mobopoly.rules import seating
from cloakdice.games.mobopoly.rules.turn import Deck, deck_for
from cloakdice.games.mobopoly.state import Face


@dataclass(frozen=True)
class Company:
    players: Players = 3


@dataclass(frozen=True)
class Seats:
    districts: tuple[str, ...]
    cash: int
    thugs: int


def seat(company: Company, rules: Rules) -> Seats:
    state = seating.prepare(replace(rules.options, players=company.players), rules.box)
    names = tuple(rules.box.districts[player.home] for player in state.players)
    return Seats(names, state.players[0].cash, len(state.thugs(0)))


@dataclass(frozen=True)
class Dice:
    first: Face
    second: Face


@dataclass(frozen=True)
class Reading:
    moves: int
    card: Deck | None
    chance: Fraction
    """Of a roll that draws the same."""


def read_roll(dice: Dice, rules: Rules) -> Reading:
    deck = deck_for(dice.first, dice.second)
    alike = sum(deck_for(*roll) is deck for roll in ROLLS)
    return Reading(dice.first + dice.second, deck, Fraction(alike, len(ROLLS)))


@dataclass(frozen=True)
class Draws:
    deck: Deck = Deck.RED
    cards: Annotated[int, Range(1, 10), Label("Cards drawn")] = 1


@dataclass(frozen=True)
class Finds:
    chances: Mapping[str, Fraction]
    """Of finding each card at least once, by its name, in a freshly shuffled deck."""


def draw_cards(draws: Draws, rules: Rules) -> Finds:
    deck = rules.box.white if draws.deck is Deck.WHITE else rules.box.red
    size = sum(card.copies for card in deck)
    drawn = min(draws.cards, size)
    chances = {}
    for card in deck:
        missed = Fraction(comb(size - card.copies, drawn), comb(size, drawn))
        chances[card.name] = 1 - missed
    return Finds(chances)


SETUP = Calculator("setup", Company, seat)
ROLL = Calculator("roll", Dice, read_roll)
CARDS = Calculator("cards", Draws, draw_cards)
