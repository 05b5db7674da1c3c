"""Runs in the browser's Python before the engine is imported, to make that import quick, and then passes messages.

Each pack carries its modules in one table, which spares the search of files. It also carries the methods that
`dataclasses` writes for each class, since compiling those would be most of the import.
"""

import marshal
import sys

TYPE_CHECKING = False  # `typing` itself is in a pack
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
    from typing import Any
else:
    ModuleSpec, ModuleType = type(sys.__spec__), type(sys)

MESSAGE = "/message"
"""The file through which everything passes between the worker and Python."""
MODULES: "dict[str, CodeType]" = {}
METHODS: "dict[str, CodeType]" = {}
"""By the source that `dataclasses` would compile."""


class _Packed:
    """The finder and loader of the modules in the packs."""

    def find_spec(self: "Any", name: str, path: object, target: object = None) -> "ModuleSpec | None":
        if name not in MODULES:
            return None
        origin = f"/app/{MODULES[name].co_filename}"
        folder, _, file = origin.rpartition("/")
        spec = ModuleSpec(name, self, origin=origin)
        spec.has_location, spec.cached = True, origin
        spec.submodule_search_locations = [folder] if file == "__init__.py" else None
        return spec

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(MODULES[module.__name__], vars(module))


def import_from_packs() -> None:
    sys.meta_path.insert(0, _Packed())


def _exec(source: str, *scopes: "Any") -> None:
    exec(METHODS.get(source) or source, *scopes)


def use_compiled_methods() -> None:
    import dataclasses

    vars(dataclasses)["exec"] = _exec


def prepare() -> None:
    import_from_packs()
    use_compiled_methods()

    import quick_html

    quick_html.install()


def add_pack() -> None:
    with open(MESSAGE, "rb") as file:  # noqa: PTH123
        modules, methods = marshal.loads(file.read())
    MODULES.update(modules)
    METHODS.update(methods)


def answer(respond: "Callable[[str], str | None]") -> None:
    with open(MESSAGE, "r+b") as file:  # noqa: PTH123
        reply = respond(file.read().decode()) or ""
        file.seek(0)
        file.write(reply.encode(errors="replace"))
        file.truncate()
