"""The errors that bad input raises."""

from collections.abc import Iterable
from typing import NamedTuple


class Refusal(NamedTuple):
    """Why a choice is not allowed, said to the person who tried it."""

    rule: str
    reason: str


class BadInput(ValueError):
    """Something a person supplied cannot be used. `field` names the place and `cause` says why."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"{field}: {cause}" if field else cause)
        self.field = field
        self.cause = cause


class Illegal(BadInput):
    """Input that is well formed, but that a rule refuses."""

    def __init__(self, field: str, refusal: Refusal) -> None:
        super().__init__(field, f"{refusal.reason} (rule {refusal.rule})")
        self.refusal = refusal


def quote(value: object) -> str:
    """A value as an error message shows it: on one line, and short."""
    if isinstance(value, list | tuple | dict):
        return "a table of fields" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "nothing", True: "true", False: "false"}[value]
    text = " ".join(str(value).split())
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def unknown(field: str, what: str, given: object, known: Iterable[str]) -> BadInput:
    """The error for a name that does not exist, offering the nearest one that does."""
    from difflib import get_close_matches

    names = list(known)
    near = get_close_matches(str(given)[:80].lower(), names, n=1, cutoff=0.6 if len(names) <= 12 else 0)
    advice = f'did you mean "{near[0]}"?' if near else f"choose from {', '.join(names) or 'none'}"
    return BadInput(field, f"unknown {what} {quote(given)}; {advice}")
