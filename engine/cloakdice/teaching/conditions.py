"""The conditions in which a scenario states its goal and its claims. The manual's page on writing lists them."""

import dataclasses
import operator
import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from cloakdice.core import facts
from cloakdice.core.chance import Dice
from cloakdice.core.errors import BadInput, quote, unknown
from cloakdice.core.facts import Fact, Moved, Rolled
from cloakdice.core.match import Match
from cloakdice.core.pending import Over

_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}
_SIGN = "|".join(_COMPARE)
_FACTS: dict[str, type[Fact]] = {
    name.lower(): kind for name, kind in vars(facts).items() if isinstance(kind, type) and Fact in kind.__bases__
}
_DERIVED = {Moved: ("from", "to", "via"), Rolled: ("total",)}
_SEAT_FIELDS = ("seat", "payer", "payee")


def holds(match: Match, seat: int, condition: str) -> bool:
    """Raises BadInput if the condition cannot be read."""
    if " or " in condition:
        verdicts = [holds(match, seat, each) for each in condition.split(" or ")]
        return any(verdicts)
    match condition.split(maxsplit=1):
        case ["not", rest]:
            return not holds(match, seat, rest)
        case ["over"]:
            return isinstance(match.pending, Over)
        case ["won"]:
            return isinstance(match.pending, Over) and seat in match.pending.winners
        case ["cited", rule]:
            _check_rule(match, rule)
            return any(event.rule == rule for entry in match.journal for event in entry.events)
        case ["asked", rule]:
            _check_rule(match, rule)
            return match.pending.rule == rule and getattr(match.pending, "seat", None) == seat
        case ["chose", choice]:
            return any(f"{entry.move}:".startswith(f"{choice}:") for entry in match.journal if entry.seat == seat)
        case ["fact", pattern]:
            return _count(match, seat, pattern) > 0
    found = re.fullmatch(rf"(\S+|count .+) ({_SIGN}) (-?[0-9_]+)", condition)
    if not found:
        raise BadInput("", f"cannot read the condition {quote(condition)}")
    return _COMPARE[found[2]](_number(match, seat, found[1]), int(found[3]))


def measures(match: Match, state: Any, seat: int) -> dict[str, int]:
    return {"turn": state.turn, **match.game.measures(state, seat)}


def _number(match: Match, seat: int, name: str) -> int:
    if name.startswith("count "):
        return _count(match, seat, name.removeprefix("count "))
    known = measures(match, match.state, seat)
    if name not in known:
        raise unknown("", "measure", name, known)
    return known[name]


def _check_rule(match: Match, rule: str) -> None:
    if rule not in match.game.rules.__members__.values():
        raise unknown("", "rule", rule, match.game.rules)


def _count(match: Match, seat: int, pattern: str) -> int:
    """How many facts fit a pattern such as `paid payer=you amount>=100`."""
    name, *tests = pattern.split()
    if name not in _FACTS:
        raise unknown("", "kind of fact", name, _FACTS)
    kind = _FACTS[name]
    fields = [*(field.name for field in dataclasses.fields(kind)), *_DERIVED.get(kind, ())]
    parsed = []
    for test in tests:
        found = re.fullmatch(rf"(\w+)({_SIGN}|=)(\S+)", test)
        if not found:
            raise BadInput("", f"cannot read {quote(test)} in the condition {quote(pattern)}")
        if found[1] not in fields:
            raise unknown("", f"field of {name}", found[1], fields)
        parsed.append(found.groups())
    happened = match.facts_between(1, len(match.journal), seat)
    return sum(isinstance(fact, kind) and all(_fits(fact, seat, *test) for test in parsed) for fact in happened)


def _fits(fact: Fact, seat: int, field: str, sign: str, wanted: str) -> bool:
    values = list(_values(fact, seat, field))
    if sign in ("=", "!="):
        is_found = any(fnmatchcase(str(value).replace(" ", "_"), wanted) for value in values)
        return is_found == (sign == "=")
    if not re.fullmatch(r"-?[0-9_]+", wanted):
        raise BadInput("", f"expected a number after {field}{sign}, got {quote(wanted)}")
    return any(isinstance(value, int) and _COMPARE[sign](value, int(wanted)) for value in values)


def _values(fact: Fact, seat: int, field: str) -> Iterator[object]:
    """A field that holds several things fits if any of them does."""
    if isinstance(fact, Moved) and field in _DERIVED[Moved]:
        yield from {"from": fact.path[:1], "to": fact.path[-1:], "via": fact.path}[field]
    elif isinstance(fact, Rolled) and field == "total":
        yield sum(face for face in fact.faces if isinstance(face, int))
    else:
        value = getattr(fact, field)
        if field in _SEAT_FIELDS:
            yield from ("bank",) if value is None else (value, "you" if value == seat else "rival")
        elif isinstance(value, Dice):
            yield value.name
        else:
            yield from value if isinstance(value, tuple) else (value,)
