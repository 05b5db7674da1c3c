"""Facts as the shell gets them. It plays each kind without knowing the game, so words and dice are drawn here."""

from typing import Any

from htpy import fragment

from cloakdice.core.facts import Damaged, Fact, Paid, Rolled, Scored
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats.data import Json, encode


def for_shell(fact: Fact, exhibit: Exhibit[Any]) -> Json:
    data = {"kind": type(fact).__name__.lower(), **encode(fact, omit=["seen_by", "dice"])}
    match fact:
        case Rolled(dice, faces):
            data["pictures"] = [str(fragment[exhibit.die(dice, face)]) for face in faces]
        case Paid(amount=amount):
            data["words"] = exhibit.money(amount)
        case Scored(points=points):
            data["words"] = _signed(points)
        case Damaged(amount=amount):
            data["words"] = _signed(-amount)
    return data


def _signed(number: int) -> str:
    return f"+{number:,}" if number > 0 else f"−{-number:,}"
