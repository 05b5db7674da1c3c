"""Runs in the browser's Python before the engine is imported, to make that import quick, and then passes messages.

Most of the import would go on compiling the methods that `dataclasses` writes for each class. The build compiles them
instead, and each pack carries its own.
"""

import marshal
import sys
import warnings
from types import CodeType, ModuleType
from typing import Any

METHODS: dict[str, CodeType] = {}


def _exec(source: str, *scopes: Any) -> None:
    if source not in METHODS:
        METHODS[source] = compile(source, "<dataclass>", "exec")
    exec(METHODS[source], *scopes)


def _no_signature(kind: type) -> None:
    raise ValueError("it would only go into a docstring")


def prepare() -> None:
    # `inspect` is the largest module in the way, and is wanted only for docstrings and deprecation notices.
    stand_in = sys.modules["inspect"] = ModuleType("inspect")
    vars(stand_in).update(signature=_no_signature, unwrap=lambda function: function)
    import dataclasses

    del sys.modules["inspect"]
    vars(dataclasses)["exec"] = _exec
    vars(warnings)["deprecated"] = lambda *message, **how: lambda function: function

    import quick_html

    quick_html.install()


def add_pack(name: str) -> None:
    with open(f"/app/{name}.methods", "rb") as file:  # noqa: PTH123
        METHODS.update(marshal.loads(file.read()))


def answer(door: Any) -> None:
    with open("/message", "r+b") as file:  # noqa: PTH123
        reply = door(file.read().decode()).encode(errors="replace")
        file.seek(0)
        file.write(reply)
        file.truncate()
