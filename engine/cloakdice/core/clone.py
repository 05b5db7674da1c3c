"""Cheap deep copies of game state, derived from type annotations. Immutable parts are shared."""

import dataclasses
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin

from cloakdice.core.schema import bare, hints

T = TypeVar("T")
Copier = Callable[[Any], Any]


def clone(value: T) -> T:
    """An independent copy. Frozen dataclasses and tuples are shared, so they must hold nothing that changes."""
    copier = _copier(cast(Any, type(value)))
    return value if copier is None else cast(T, copier(value))


@cache
def _copier(kind: Any) -> Copier | None:
    """How to copy a value of this type, or None if it can be shared."""
    kind = bare(kind)
    origin, args = get_origin(kind) or kind, get_args(kind)
    if origin is Union or origin is UnionType:
        arms = [(get_origin(bare(arm)) or bare(arm), copier) for arm in args if (copier := _copier(arm))]
        return (
            (lambda value: next((copy(value) for arm, copy in arms if isinstance(value, arm)), value)) if arms else None
        )
    if origin is set:
        return set.copy
    if origin is list:
        each = _copier(args[0])
        return list.copy if each is None else lambda items: [each(item) for item in items]
    if origin is dict:
        entry = _copier(args[1])
        return dict.copy if entry is None else lambda table: {key: entry(item) for key, item in table.items()}
    if (
        isinstance(origin, type)
        and dataclasses.is_dataclass(origin)
        and not cast(Any, origin).__dataclass_params__.frozen
    ):
        return _record_copier(origin)
    return None


def _record_copier(kind: type) -> Copier:
    # Generated source, as dataclasses does it: a loop over getattr and setattr is several times slower.
    scope: dict[str, Any] = {"new": object.__new__, "kind": kind}
    lines = ["def copy(old):", " made = new(kind)"]
    for name, hint in hints(kind).items():
        copier = scope[f"copy_{name}"] = _copier(hint)
        lines.append(f" made.{name} = " + (f"copy_{name}(old.{name})" if copier else f"old.{name}"))
    exec("\n".join([*lines, " return made"]), scope)
    return cast(Copier, scope["copy"])
