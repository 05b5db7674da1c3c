"""The save format: a head that stays the same size, and a journal that only grows."""

import json
import re
from dataclasses import dataclass, replace
from typing import Annotated, Any

from cloakdice.core.clone import clone
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.game import AnyGame
from cloakdice.core.log import Event, Log
from cloakdice.core.match import Entry, Match, Moment, Seat
from cloakdice.core.pending import Decision, Over
from cloakdice.core.schema import Range, Size
from cloakdice.formats.data import Json, check_format, decode, encode
from cloakdice.formats.editions import edition_data, read_edition
from cloakdice.formats.migrating import table_at
from cloakdice.formats.snapshot import check_position, read_state, write_state

SAVE_FORMAT = 2
LARGEST_SAVE = 20_000_000
"""Bytes."""
LONGEST_NAME = 60
LARGEST_EXACT_NUMBER = 2**53 - 1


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
    box: Any
    """The number of one of the site's boxes, or an owner's box in full."""
    seats: tuple[Seat, ...]
    seed: int | str
    """Text if it is too large to pass through JavaScript unchanged. A seed is only ever used as text."""
    opening: tuple[Event, ...] | None
    """None in a save without words, whose log is written afresh as it is replayed."""
    snapshot: Snapshot
    steps: int
    journal: tuple[Entry, ...]
    origin: Snapshot | None = None
    name: Annotated[str, Size(0, LONGEST_NAME)] = ""
    """What the player calls the game."""
    table: Any = None
    """How it was being played on the site, such as the pace. The rules never read it."""


def head(match: Match) -> Json:
    """Everything in the save but the journal."""
    game = match.game
    return {
        "format": SAVE_FORMAT,
        "game": game.id,
        "rules_version": game.rules_version,
        **edition_data(game, match.edition),
        "seats": encode(match.seats),
        "seed": match.seed if abs(match.seed) <= LARGEST_EXACT_NUMBER else str(match.seed),
        "opening": encode(match.opening),
        "origin": match.origin and _snapshot(match.origin),
        "snapshot": _snapshot(match.checkpoint),
        "steps": len(match.journal),
        "name": match.name,
    }


def _snapshot(moment: Moment) -> Json:
    return {"at": moment.at, "state": write_state(moment.state)}


def dump(match: Match) -> Json:
    return head(match) | {"journal": encode(match.journal)}


def dump_without_words(match: Match) -> Json:
    """A save that is short enough for a link. Only the moves that cannot be replayed keep their words."""
    start = match.origin.at if match.origin else 0
    moves = [[entry.seat, entry.move, entry.ms] for entry in match.journal[start:]]
    return head(match) | {"opening": None, "journal": encode(match.journal[:start]), "moves": moves}


def _with_moves_in_journal(data: Json) -> Json:
    moves = decode(list[tuple[int | None, str, int]], data["moves"], "save.moves")
    journal = decode(list[Any], data.get("journal"), "save.journal")
    entries = [{"seat": seat, "move": move, "ms": ms} for seat, move, ms in moves]
    return {name: value for name, value in data.items() if name != "moves"} | {"journal": journal + entries}


def game_of(data: Json) -> str:
    """The id of the game that a save belongs to."""
    if isinstance(data, dict) and "records" in data:
        raise BadInput("save", "this is a backup of everything; restore it on the Backup page")
    if not isinstance(data, dict) or "format" not in data or not isinstance(data.get("game"), str):
        raise BadInput("save", "this is not a Cloak & Dice save")
    check_format(data["format"], SAVE_FORMAT, "save.format")
    return str(data["game"])


def load(game: AnyGame, data: Json) -> Match:
    """Opens a save, or raises BadInput.

    Under the rules it was played by, the whole journal is replayed and so checked. So is a game that a later rule
    correction did not touch. Any other opens at its last turn boundary, with its history intact, and keeps as much of
    the open turn as is still legal.
    """
    save = _read(game, data)
    if save.rules_version == game.rules_version:
        return _replay_whole(game, save)
    try:
        return _replay_whole(game, save, same_results=True)
    except BadInput:
        return _replay_open_turn(game, save)


def _read(game: AnyGame, data: Json) -> Save:
    if game_of(data) != game.id:
        raise BadInput("save.game", f"this is a save of {quote(data['game'])}, not {game.id}")
    if "moves" in data:
        data = _with_moves_in_journal(data)
    save = decode(Save, _from_format_1(game, data) if data["format"] == 1 else data, "save")
    if save.rules_version > game.rules_version:
        raise BadInput("save.rules_version", "the game was saved by a newer version; update this one")
    if len(save.journal) != save.steps or max(save.snapshot.at, save.origin.at if save.origin else 0) > save.steps:
        raise BadInput("save.journal", f"should hold {save.steps} steps, but holds {len(save.journal)}")
    return save


def _from_format_1(game: AnyGame, old: Json) -> Json:
    """Format 1 knew only the site's first box, and its states held things that were only for display."""
    data = json.loads(json.dumps(old))
    if data.get("box") is None:
        data["box"] = 1
    if isinstance(data.get("seed"), float) and data["seed"].is_integer():
        data["seed"] = int(data["seed"])
    game.upgrade_options(table_at(data, "options"))
    for name in ("origin", "snapshot"):
        game.upgrade_state(table_at(data, name, "state"))
    return data


def _seed(save: Save) -> int:
    if not re.fullmatch(r"-?[0-9]{1,4000}", str(save.seed)):
        raise BadInput("save.seed", f"expected a whole number, got {quote(save.seed)}")
    return int(save.seed)


def _begin(game: AnyGame, save: Save, start: Snapshot | None) -> Match:
    """The match at its set-up, or at a stored position."""
    match = Match(game, read_edition(game, save.options, save.box), save.seats, _seed(save))
    if save.opening is not None:
        match.opening = save.opening
    match.name = save.name
    if start is not None:
        state = read_state(game, match.edition, start.state, "save.state")
        # A game that began from a scenario may use only some of the components.
        census = game.census(match.state) if save.origin is None else None
        check_position(game, state, census, "save.state")
        match.resume(Moment(start.at, state), save.journal)
    return match


def _replay_whole(game: AnyGame, save: Save, same_results: bool = False) -> Match:
    match = _begin(game, save, save.origin)
    for index in range(len(match.journal), save.steps):
        entry = save.journal[index]
        if not _fits(match, entry):
            raise BadInput(f"save.journal[{index}]", f"the move {quote(entry.move)} is not legal there")
        match.play(entry.move, entry.ms)
        if save.opening is None:
            continue
        if same_results and _rules_cited(match.journal[-1]) != _rules_cited(entry):
            raise BadInput(f"save.journal[{index}]", "it has another result now")
        match.journal[-1] = replace(match.journal[-1], events=entry.events)
    replayed = match.checkpoint.state
    stored = read_state(game, match.edition, save.snapshot.state, "save.state")
    if not (game.same_position(replayed, stored) if same_results else replayed == stored):
        raise BadInput("save.snapshot", "does not agree with the journal; the save has been edited or damaged")
    return match


def _replay_open_turn(game: AnyGame, save: Save) -> Match:
    match = _begin(game, save, save.snapshot)
    implied = False
    for entry in save.journal[save.snapshot.at :]:
        implied |= _make_implied_moves(match, entry.move)
        if not _fits(match, entry):
            break
        match.play(entry.move, entry.ms)
    else:
        implied |= _make_implied_moves(match, None)
    _keep_stored_words(match, save)
    if implied:
        # The journal lacks the implied moves, so from now on it is history and is not replayed.
        facts = match.facts
        match.resume(Moment(len(match.journal), clone(match.state)), match.journal)
        match.facts = facts
    return match


def _make_implied_moves(match: Match, next_move_id: str | None) -> bool:
    """Answers the decisions that the save's rules version did not ask. Returns whether there were any."""
    made = False
    while isinstance(match.pending, Decision):
        move = match.game.implied_move(match.state, next_move_id)
        if move is None:
            break
        log = Log()
        match.pending = match.game.apply(match.state, move, log)
        if match.journal:
            last = match.journal[-1]
            match.journal[-1] = replace(last, events=(*last.events, *log.events))
        made = True
    return made


def _keep_stored_words(match: Match, save: Save) -> None:
    """A move of the open turn keeps the words that it was told in, unless the correction changed its result."""
    for index in range(save.snapshot.at, len(match.journal)):
        if _rules_cited(match.journal[index]) == _rules_cited(save.journal[index]):
            match.journal[index] = save.journal[index]


def _rules_cited(entry: Entry) -> list[str]:
    return [event.rule for event in entry.events]


def _fits(match: Match, entry: Entry) -> bool:
    pending = match.pending
    if isinstance(pending, Over):
        return False
    mover = pending.seat if isinstance(pending, Decision) else None
    return entry.seat == mover and pending.find(entry.move) is not None
