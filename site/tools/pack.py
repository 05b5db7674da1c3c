"""Runs in Pyodide at build time. Compiles `/app`, and the part of the standard library that it uses, into `/out`.

A pack is gzip over what `quick_start.add_pack` reads. `.wanted.json` says which packs each use needs. A use is a kind
of widget, a job, or an upload.
"""

import ast
import json
import marshal
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any

import quick_start
from splitting import imports_of, reach, split

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
APP = Path("/app")
DOOR = "cloakdice.api"
"""Its functions import every kind of widget, so they are run rather than followed."""
FILE_READER = "cloakdice.formats.typed.files"
"""It is large, and the shell knows when it is wanted, so imports of it are not followed."""
OUTSIDE_PACKS = ("quick_start", "splitting")

methods_by_module: dict[str, dict[str, CodeType]] = defaultdict(dict)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def record_methods(source: str, scope: dict[str, Any], found: dict[str, Any]) -> None:
    """Stands in for the `exec` of `dataclasses`."""
    code = compile(source, "<dataclass>", "exec")
    methods_by_module[scope["__name__"]][source] = code
    exec(code, scope, found)


def import_graph(paths: dict[str, str]) -> dict[str, set[str]]:
    """What each module imports. A library counts as one piece."""
    graph = {}
    for name, path in paths.items():
        package = name.partition(".")[0]
        if package == "cloakdice":
            tree = ast.parse((APP / path).read_bytes())
            graph[name] = set(imports_of(tree, in_functions=name != DOOR)) - {FILE_READER}
        else:
            graph[name] = {other for other in paths if other.partition(".")[0] == package}
    return graph


def opened_with(game_id: str, kind: str) -> set[str]:
    """The modules that opening a widget adds. They are then forgotten, so that the next kind must add its own."""
    before = set(sys.modules)
    import_module(DOOR).prepare(json.dumps({"kind": kind, "game": game_id}))
    added = {name for name in set(sys.modules) - before if name.startswith("cloakdice.")}
    for name in added:
        del sys.modules[name]
    return added


def modules_by_use(graph: dict[str, set[str]]) -> tuple[set[str], dict[str, set[str]]]:
    """The modules that are always needed, and those that each use needs."""
    door, games = import_module(DOOR), import_module("cloakdice.games")
    for game_id in games.ids():
        games.exhibit(game_id)
    always = reach(graph, sys.modules)
    by_use = {}
    for kind in door.KINDS:
        by_use[kind] = reach(graph, [name for game_id in games.ids() for name in opened_with(game_id, kind)])
    by_use["upload"] = reach(graph, [FILE_READER])
    # A job may import by name, so it gets whatever nothing else has claimed.
    unclaimed = set(graph).difference(always, *by_use.values())
    by_use["job"] = reach(graph, ["cloakdice.jobs", *unclaimed])
    return always, by_use


def library_in_use() -> dict[str, str]:
    """The path of each module that has been imported from the standard library's zip."""
    origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in sys.modules.values()]
    paths = [origin.removeprefix(f"{STDLIB}/") for origin in origins if origin.startswith(STDLIB)]
    return {module_name(path): path for path in paths}


def import_all(graph: dict[str, set[str]], names: set[str]) -> None:
    """Imports these modules, and whatever of the standard library their functions may import later."""
    for name in sorted(name for name in names if name.startswith("cloakdice")):
        import_module(name)
        for imported in sorted(graph[name]):
            package = imported.partition(".")[0]
            if package in sys.stdlib_module_names:
                module, _, member = imported.rpartition(".")
                __import__(module or member, fromlist=[member])
            elif imported in graph:
                import_module(imported)


def read_in_every_encoding() -> None:
    """The library imports codecs as it meets the need for them."""
    reader = import_module(FILE_READER)
    for encoding in (*reader.ENCODINGS, "utf_8_sig"):
        reader.file_text(("Café “noir” " * 20).encode(encoding), "", 1000)


def compile_lean(source: bytes, path: str) -> CodeType:
    """Leaves out the functions' annotations and docstrings, which nothing reads. Line numbers and assertions stay."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.Module) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
    return compile(tree, path, "exec", dont_inherit=True)


def write_packs(packs: dict[str, list[str]], paths: dict[str, str], library: dict[str, str]) -> None:
    import gzip
    import io
    import zipfile
    from importlib.util import MAGIC_NUMBER

    with zipfile.ZipFile(STDLIB) as whole:
        code = {name: compile(whole.read(path), path, "exec", optimize=2) for name, path in library.items()}
    code |= {name: compile_lean((APP / path).read_bytes(), path) for name, path in paths.items()}
    for pack, names in packs.items():
        modules = {name: code[name] for name in names}
        methods = {source: made for name in names for source, made in methods_by_module[name].items()}
        Path(f"/out/{pack}.pack").write_bytes(gzip.compress(marshal.dumps((modules, methods)), mtime=0))

    # Python looks in a zip for what it needs before it can read a pack.
    packed = {name for names in packs.values() for name in names}
    first = [module for name, module in code.items() if name not in packed]
    first.append(compile_lean((APP / "quick_start.py").read_bytes(), "quick_start.py"))
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as trimmed:
        for module in first:
            header = MAGIC_NUMBER + bytes(12)
            trimmed.writestr(zipfile.ZipInfo(f"{module.co_filename}c"), header + marshal.dumps(module))
    Path("/out/stdlib.pack").write_bytes(gzip.compress(zipped.getvalue(), mtime=0))


def main() -> None:
    quick_start.prepare()
    vars(import_module("dataclasses"))["exec"] = record_methods
    sources = [file.relative_to(APP).as_posix() for file in sorted(APP.rglob("*.py"))]
    paths = {module_name(path): path for path in sources if module_name(path) not in OUTSIDE_PACKS}
    graph = import_graph(paths)
    always, by_use = modules_by_use(graph)
    if not methods_by_module:
        raise RuntimeError("`dataclasses` has changed: it no longer makes its methods with `exec`")

    import_all(graph, set(graph) - {FILE_READER})
    import_module("traceback")  # for the door's report of a fault
    needed_anyway = library_in_use()
    always |= {name for name in needed_anyway if not name.startswith("encodings")}
    read_in_every_encoding()
    library = library_in_use()
    by_use["upload"] |= library.keys() - needed_anyway.keys()

    found = split(always, by_use)
    write_packs(found.packs, paths, library)
    Path("/out/.wanted.json").write_text(json.dumps(found.wanted))


main()
