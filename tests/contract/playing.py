"""Seeded games for the contract suite, which every game under cloakdice.games gets without asking."""

from dataclasses import dataclass
from functools import cache

import pytest

from cloakdice import games
from cloakdice.core.clone import clone
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.core.options import PLAYERS
from cloakdice.formats.editions import read_edition
from cloakdice.formats.options import describe


@dataclass(frozen=True)
class Variant:
    game_id: str
    seats: int
    options: tuple = ()
    seed: int = 1

    def __str__(self):
        return "-".join([self.game_id, f"{self.seats}p", *(f"{name}={value}" for name, value in self.options)])

    @property
    def game(self):
        return games.game(self.game_id)

    def start(self, bot="random"):
        edition = read_edition(self.game, dict(self.options), seats=self.seats)
        return Match(self.game, edition, [Seat(name, bot) for name in CODE_NAMES[: self.seats]], self.seed)


def variants(game_id):
    """Every player count, and every value of every option."""
    game = games.game(game_id)
    found = [Variant(game_id, seats, seed=seats) for seats in game.seats]
    for option in describe(game.options_type):
        for value in option.values:
            if option.name != PLAYERS and value != option.default:
                seats = game.seats[len(found) % min(3, len(game.seats))]
                found.append(Variant(game_id, seats, ((option.name, value),), len(found)))
    return found


every_game = pytest.mark.parametrize("game_id", games.ids())
every_variant = pytest.mark.parametrize("variant", [each for game in games.ids() for each in variants(game)], ids=str)


@cache
def finished(variant):
    """A whole random game. Do not change it."""
    match = variant.start()
    match.advance()
    return match


def moments(variant, most, wanted=lambda pending: True):
    """Yields (index, state copy, pending) before about `most` of the game's moves, and at its end.

    The moves are spread over the game and take in each rule that it waits on.
    """
    game, journal = variant.game, finished(variant).journal
    state = variant.start().state
    pending, seen, due = game.pending(state), set(), 0
    for index, entry in enumerate([*journal, None]):
        if wanted(pending) and (index >= due or pending.rule not in seen or entry is None):
            seen.add(pending.rule)
            due = index + len(journal) / most
            yield index, clone(state), pending
        if entry is not None:
            pending = game.replay(state, entry.move)
