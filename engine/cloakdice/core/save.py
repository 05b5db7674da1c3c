"""The save format: a head that stays the same size, and a journal that only grows."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from cloakdice.core.codec import Json, Range, check_format, decode, encode
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.game import AnyGame
from cloakdice.core.log import Event
from cloakdice.core.match import Entry, Match, Moment, Seat, Seed
from cloakdice.core.pending import Decision

SAVE_FORMAT = 1
LARGEST_SAVE = 20_000_000
"""Bytes."""
_SHARED = ("options", "box")


@dataclass(frozen=True)
class Snapshot:
    at: Annotated[int, Range(0, 10**7)]
    state: Any


@dataclass(frozen=True)
class Save:
    format: int
    game: str
    rules_version: int
    options: Any
    seats: tuple[Seat, ...]
    seed: Seed
    opening: tuple[Event, ...]
    snapshot: Snapshot
    steps: int
    journal: tuple[Entry, ...]
    box: Any = None
    origin: Snapshot | None = None


def snapshot(moment: Moment) -> Snapshot:
    return Snapshot(moment.at, encode(moment.state, omit=_SHARED))


def head(match: Match) -> Json:
    """Everything in the save but the journal."""
    game = match.game
    return {
        "format": SAVE_FORMAT,
        "game": game.id,
        "rules_version": game.rules_version,
        **game.edition_data(match.edition),
        "seats": encode(match.seats),
        "seed": match.seed,
        "opening": encode(match.opening),
        "origin": match.origin and vars(snapshot(match.origin)),
        "snapshot": vars(snapshot(match.checkpoint)),
        "steps": len(match.journal),
    }


def dump(match: Match) -> Json:
    return head(match) | {"journal": encode(match.journal)}


def game_of(data: Json) -> str:
    """The id of the game that a save belongs to."""
    if not isinstance(data, dict) or "format" not in data or not isinstance(data.get("game"), str):
        raise BadInput("save", "this is not a Cloak & Dice save")
    check_format(data["format"], SAVE_FORMAT, "save.format")
    return str(data["game"])


def load(game: AnyGame, data: Json) -> Match:
    """Opens a save, or raises BadInput.

    Under the rules it was played by, the whole journal is replayed and so checked. After a rule correction the game
    opens at its last turn boundary, with its history intact, and keeps as much of the open turn as is still legal.
    """
    if game_of(data) != game.id:
        raise BadInput("save.game", f"this is a save of {quote(data['game'])}, not {game.id}")
    save = decode(Save, data, "save")
    if save.rules_version > game.rules_version:
        raise BadInput("save.rules_version", "the game was saved by a newer version; update this one")
    if len(save.journal) != save.steps or max(save.snapshot.at, save.origin.at if save.origin else 0) > save.steps:
        raise BadInput("save.journal", f"should hold {save.steps} steps, but holds {len(save.journal)}")
    match = Match(game, game.edition(save.options, save.box), save.seats, save.seed)
    match.opening = save.opening
    corrected = save.rules_version < game.rules_version
    try:
        _replay(match, save, save.snapshot if corrected else save.origin, corrected)
    except (
        LookupError,
        AssertionError,
        TypeError,
        AttributeError,
        ArithmeticError,
        StopIteration,
        ValueError,
    ) as error:
        if isinstance(error, BadInput):
            raise
        raise BadInput("save", "its position is one that the rules cannot reach") from error
    return match


def restore(game: AnyGame, options: object, box: object, data: Json) -> Any:
    """The state in a snapshot."""
    return decode(game.state_type, data, "save.state", {"options": options, "box": box})


def _replay(match: Match, save: Save, start: Snapshot | None, corrected: bool) -> None:
    game, edition = match.game, match.edition
    if start is not None:
        match.resume(Moment(start.at, restore(game, edition.options, edition.box, start.state)), save.journal)
    for index in range(len(match.journal), save.steps):
        entry = save.journal[index]
        try:
            if entry.seat != (match.pending.seat if isinstance(match.pending, Decision) else None):
                raise BadInput("", "the move is not that seat's to make")
            match.play(entry.move, entry.ms)
        except BadInput as error:
            if corrected:
                return
            raise BadInput(f"save.journal[{index}]", str(error)) from None
        if not corrected:
            match.journal[-1] = replace(match.journal[-1], events=entry.events)
    if not corrected and match.checkpoint.state != restore(game, edition.options, edition.box, save.snapshot.state):
        raise BadInput("save.snapshot", "does not agree with the journal; the save has been edited or damaged")
    game.view(match.state, None)
