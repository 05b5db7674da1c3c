"""Runs in the browser's Python before the engine is imported, to make that import quick, and then passes messages.

Each pack carries its modules in one table, which spares the search of files. It also carries the methods that
`dataclasses` writes for each class, since compiling those would be most of the import.
"""

import marshal
import sys

TYPE_CHECKING = False  # `typing` itself is best imported from a pack
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
    from typing import Any
else:
    ModuleSpec, ModuleType = type(sys.__spec__), type(sys)

MODULES: "dict[str, tuple[str, bytes]]" = {}
"""Each module's path and marshalled code, by its name."""
METHODS: "dict[str, CodeType]" = {}


class _Packed:
    """The finder and loader of the modules in the packs."""

    def find_spec(self: "Any", name: str, path: object, target: object = None) -> "ModuleSpec | None":
        if name not in MODULES:
            return None
        folder, _, file = MODULES[name][0].rpartition("/")
        spec = ModuleSpec(name, self, origin=MODULES[name][0])
        spec.has_location, spec.cached = True, spec.origin
        spec.submodule_search_locations = [folder] if file == "__init__.py" else None
        return spec

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(MODULES[module.__name__][1]), vars(module))


def _exec(source: str, *scopes: "Any") -> None:
    if source not in METHODS:
        METHODS[source] = compile(source, "<dataclass>", "exec")
    exec(METHODS[source], *scopes)


def _no_signature(kind: type) -> None:
    raise ValueError("it would only go into a docstring")


def prepare() -> None:
    sys.meta_path.insert(0, _Packed())
    # `inspect` is the largest module in the way, and is wanted only for docstrings and deprecation notices.
    stand_in = sys.modules["inspect"] = ModuleType("inspect")
    vars(stand_in).update(signature=_no_signature, unwrap=lambda function: function)
    import dataclasses
    import warnings

    del sys.modules["inspect"]
    vars(dataclasses)["exec"] = _exec
    vars(warnings)["deprecated"] = lambda *message, **how: lambda function: function

    import quick_html

    quick_html.install()


def add_pack(name: str) -> None:
    with open(f"/app/{name}.code", "rb") as file:  # noqa: PTH123
        modules, methods = marshal.loads(file.read())
    MODULES.update(modules)
    METHODS.update(methods)


def answer(door: "Any") -> None:
    with open("/message", "r+b") as file:  # noqa: PTH123
        reply = door(file.read().decode()).encode(errors="replace")
        file.seek(0)
        file.write(reply)
        file.truncate()
