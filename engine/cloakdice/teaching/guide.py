"""A guided first game, from a game's `guide.toml`: a prepared opening, and a sentence for each rule when it matters."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from cloakdice.core.bot import BotName
from cloakdice.core.game import AnyGame
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import parse_toml, read_fields

FILE = "guide.toml"


@dataclass(frozen=True)
class Guide:
    seed: int
    bots: tuple[BotName, ...]
    welcome: str
    """The goal of the game, said before the first move."""
    notes: Mapping[str, str]
    """By rule. Each is said once, when its rule first applies. Those that come up together are said in this order."""
    led_moves: int
    """For so many of the newcomer's decisions the coach's move is pointed out. After that they ask for hints."""
    options: Any = None
    opening: tuple[str, ...] = ()
    """The newcomer's own choices that are already made, such as those of the set-up."""


def exists(game: AnyGame) -> bool:
    return (game.folder / FILE).is_file()


@cache
def load(game: AnyGame) -> Guide:
    name = f"{game.id} guide"
    return read_fields(Guide, parse_toml((game.folder / FILE).read_text("utf-8"), name), name)


def begin(game: AnyGame) -> Match:
    """The game at the newcomer's first move. It uses the site's own box and rules, for which it was prepared."""
    guide = load(game)
    seats = [Seat("You"), *(Seat(name, bot) for name, bot in zip(CODE_NAMES, guide.bots, strict=False))]
    match = Match(game, read_edition(game, guide.options, seats=len(seats)), seats, guide.seed)
    match.advance()
    for move in guide.opening:
        match.play(move)
        match.advance()
    return match
