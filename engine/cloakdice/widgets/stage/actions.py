"""What people can do at a stage."""

from dataclasses import dataclass
from enum import Enum

from cloakdice.drawing.actions import Action, Toggle
from cloakdice.drawing.choices import Choose
from cloakdice.drawing.log import LogCommand
from cloakdice.widgets.messages import JobDone


@dataclass(frozen=True)
class TimeOut(Action):
    DO = "timeout"
    at: int


class StageCommand(Enum):
    PLAY_ON = "tick"
    HAND_OVER = "take"
    THROW = "throw"
    UNDO = "undo"
    SKIP = "skip"


STAGE_ACTIONS = (Choose, TimeOut, StageCommand, JobDone, Toggle, LogCommand)
