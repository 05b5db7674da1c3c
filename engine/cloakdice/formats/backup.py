"""One file with everything that a reader keeps. The shell writes it; this reads it and merges its records."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cloakdice.core.errors import BadInput
from cloakdice.core.match import Seat
from cloakdice.formats.data import Json, check_format, decode
from cloakdice.formats.record_kinds import kind_of
from cloakdice.formats.records import FROM_A_BACKUP, EarlierBoxes, OwnBox
from cloakdice.formats.save import game_of

BACKUP_FORMAT = 1
LARGEST_BACKUP = 200_000_000
"""Bytes."""
MARK = "cloakdice-backup"


@dataclass(frozen=True)
class BackedUpGame:
    id: str
    turn: int
    over: bool
    updated: int
    save: Any


@dataclass(frozen=True)
class Backup:
    kind: str
    format: int
    records: Mapping[str, str]
    """By game and name, such as `crows/progress`."""
    games: tuple[BackedUpGame, ...]


@dataclass
class Merge:
    changes: dict[str, str] = field(default_factory=dict)
    """The records to write."""
    skipped: list[str] = field(default_factory=list)
    """The names of those that cannot be read here or in the backup. They stay as they are in both."""


def read_backup(data: Json) -> Backup:
    if not isinstance(data, dict) or data.get("kind") != MARK:
        raise BadInput("", "this is not a Cloak & Dice backup; a single game or box is imported on its own page")
    check_format(data.get("format"), BACKUP_FORMAT, "backup")
    backup = decode(Backup, data, "backup")
    for index, game in enumerate(backup.games):
        # The list of games needs this much. The rest of a save is checked when it is opened.
        place = f"backup.games[{index}]"
        game_of(game.save)
        decode(tuple[Seat, ...], game.save.get("seats"), f"{place}.seats")
        decode(list[Any], game.save.get("journal"), f"{place}.journal")
        decode(str, game.save.get("name", ""), f"{place}.name")
    return backup


def merge_records(here: Mapping[str, str], backed_up: Mapping[str, str]) -> Merge:
    """Adds the backup's records to this browser's. Nothing that is here is lost."""
    merged = dict(here)
    merge = Merge()
    for key in backed_up:
        try:
            merged |= _merged(merged, backed_up, key)
        except BadInput:
            merge.skipped.append(key)
    merge.changes = {key: text for key, text in merged.items() if here.get(key) != text}
    return merge


def _merged(here: Mapping[str, str], backed_up: Mapping[str, str], key: str) -> dict[str, str]:
    game_id, _, name = key.partition("/")
    kind = kind_of(name)
    if kind is None:
        raise BadInput(key, "is not a record that this version knows")
    ours, theirs = kind.read(here, key), kind.read(backed_up, key)
    merged = ours.merged(theirs)
    changes = {} if merged == ours else merged.written(key)
    if isinstance(merged, OwnBox) and isinstance(theirs, OwnBox) and merged != theirs:
        history_key = f"{game_id}/{EarlierBoxes.key}"
        history = EarlierBoxes.read(here, history_key)
        for box in (theirs.previous, theirs.box):
            if box != merged.box:
                history = history.adding(box, FROM_A_BACKUP)
        changes |= history.written(history_key)
    return changes
