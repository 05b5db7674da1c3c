"""What people can do in the sandbox."""

from dataclasses import dataclass
from enum import Enum

from cloakdice.drawing.actions import Action


class SandboxCommand(Enum):
    EDIT = "edit"
    ASK = "ask"
    UNDO_EDIT = "undo-edit"
    REDO_EDIT = "redo-edit"
    START_AFRESH = "start-afresh"
    USE_OWN_RULES = "own-rules"
    SHARE = "share"


class LineCommand(Enum):
    STEP_BACK = "step-back"
    STEP_ON = "step-on"
    AT_RANDOM = "at-random"
    PLAY_BOTS = "play-bots"
    PUZZLE_FORM = "puzzle-form"
    SEND_PUZZLE = "send-puzzle"
    EXPORT_PUZZLE = "export-puzzle"


@dataclass(frozen=True)
class OpenPanel(Action):
    DO = "open-panel"
    number: int


@dataclass(frozen=True)
class ChangeOption(Action):
    DO = "change-option"
    name: str
    number: int
    """The place of its new value among those that a form offers."""


@dataclass(frozen=True)
class PickFace(Action):
    """What the next die shows at the real table."""

    DO = "pick-face"
    face: int | str
    at: int
