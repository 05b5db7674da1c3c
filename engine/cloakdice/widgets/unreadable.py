"""A stored record that cannot be read is never written over. The reader is told, and may set it aside."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import Action
from cloakdice.formats.data import encode
from cloakdice.formats.records import Record
from cloakdice.widgets.messages import Reply, Visit

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class SetAside(Action):
    DO = "set-aside"
    DESTROYS = True
    key: str


def read_or_warn(kind: type[R], visit: Visit, consequence: str, key: str = "") -> tuple[R, Node]:
    """The record and no warning, or an empty record and a warning. With a warning, it must not be stored."""
    try:
        return kind.read(visit.stored, key), None
    except BadInput as error:
        return kind(), warning(key or kind.key, consequence, error)


def warning(key: str, consequence: str, error: BadInput) -> Node:
    way_out = controls.button("Download it and start afresh", controls.act(SetAside(key)), "small")
    return parts.alert([f"{consequence} {complaints.sentence(error)} ", way_out])


def set_aside(game_id: str, key: str, records: Mapping[str, str]) -> Reply:
    """Hands a record to the reader as a file, and empties it."""
    file = (f"{game_id}-{key}.json", records.get(key, ""))
    return Reply(file=file, store={key: json.dumps(encode(Record()))}, reopen=True)
