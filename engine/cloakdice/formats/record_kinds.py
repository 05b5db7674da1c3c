"""Every kind of record that a reader can have stored."""

from cloakdice.formats.records import (
    EarlierBoxes,
    HouseRules,
    LastLine,
    LastSetUp,
    Misses,
    Night,
    OwnBox,
    Progress,
    Record,
    Sheet,
)
from cloakdice.formats.results import Pars, Puzzles, Result

RECORD_KINDS = (Progress, Misses, HouseRules, OwnBox, EarlierBoxes, LastSetUp, Sheet, LastLine, Night, Pars, Puzzles)


def kind_of(name: str) -> type[Record] | None:
    """The kind of record that is stored under a name."""
    for kind in (Sheet, Result):
        if name.startswith(f"{kind.key}-"):
            return kind
    return next((kind for kind in RECORD_KINDS if kind.key == name), None)
