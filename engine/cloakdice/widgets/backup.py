"""The backup widget: one file for everything that a reader keeps, and a restore that merges."""

from enum import Enum

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import AnyAction
from cloakdice.formats.backup import LARGEST_BACKUP, merge_records, read_backup
from cloakdice.formats.data import encode, parse_json
from cloakdice.formats.records import FROM_A_BACKUP
from cloakdice.widgets.messages import Frame, Reply, Shelve, Upload, Visit, Widget

OTHER_VERSIONS = (
    "It has a box or a sheet that differs from yours. You will find it under “Earlier boxes” or “Earlier sheets”."
)


class Command(Enum):
    BACK_UP = "back-up"


class BackupWidget(Widget):
    """It belongs to no game, so its records are named by game as well: `crows/progress`."""

    ACTIONS = (Command, Upload)

    def __init__(self, visit: Visit) -> None:
        self.records = dict(visit.stored)

    def open(self) -> Reply:
        return _reply()

    def act(self, action: AnyAction) -> Reply:
        if isinstance(action, Upload):
            return self._restore(action)
        reply = _reply(h.p(".cd-hint", role="status")["Look for the backup among your downloads."])
        reply.shelve = Shelve("back-up")
        return reply

    def _restore(self, upload: Upload) -> Reply:
        try:
            backup = read_backup(parse_json(upload.text(LARGEST_BACKUP), upload.name))
        except BadInput as error:
            return _reply(parts.alert(f"Nothing was restored. {complaints.sentence(error)}"))
        merge = merge_records(self.records, backup.records)
        self.records |= merge.changes
        has_others = any(FROM_A_BACKUP in text for text in merge.changes.values())
        held = f"{parts.count(len(backup.games), 'game')} and {parts.count(len(backup.records), 'other record')}"
        skipped = merge.skipped and parts.alert(
            f"These cannot be read, so they were left out: {', '.join(merge.skipped)}."
        )
        reply = _reply(
            [h.p(".cd-hint", role="status")[f"The backup holds {held}. ", has_others and OTHER_VERSIONS], skipped]
        )
        reply.store = merge.changes
        reply.shelve = Shelve("restore", games=encode(backup.games))
        return reply


def _reply(notice: Node = None) -> Reply:
    head = h.div(".cd-head")[h.span(".cd-kind")["Backup"], h.strong["Everything in this browser"]]
    buttons = controls.row(
        controls.button("Download a backup", controls.act(Command.BACK_UP), "primary"),
        controls.upload("Restore from a backup", LARGEST_BACKUP, ""),
    )
    return Reply([Frame.of([head, h.div(".cd-inputs")[buttons, notice]])])
