"""Runs in Pyodide at build time. Compiles `/packs/*` and the part of the standard library that they use into `/out`.

A pack is gzip over a line of JSON, `[[path, size], ...]`, followed by those files' bytes. The library travels in the
engine's pack, all but the encodings, which Python needs in order to start and looks for in a zip.
"""

import ast
import marshal
import sys
from importlib import import_module
from pathlib import Path
from types import CodeType

import quick_start

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
# Imported by the standard library itself, and only when a file is decoded or a fault is reported.
LATE = ["encodings.cp1252", "encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le"]
LATE += ["copy", "inspect", "linecache", "tokenize", "_colorize"]


def import_all(pack: Path) -> None:
    """Imports a pack's own modules, and all that they import at any depth."""
    for file in sorted((pack / "cloakdice").rglob("*.py")):
        import_module(".".join(file.relative_to(pack).with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    import_module(alias.name)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                import_module(node.module)


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    return marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))


def as_file(code: bytes) -> bytes:
    from importlib.util import MAGIC_NUMBER

    return MAGIC_NUMBER + bytes(12) + code


def write_pack(pack: Path, compiled: dict[str, bytes], methods: dict[str, CodeType]) -> None:
    """`compiled` holds the modules that the pack carries besides its own, by path."""
    import gzip
    import json

    contents: dict[str, bytes] = {}
    for file in sorted(file for file in pack.rglob("*") if file.is_file()):
        name, data = str(file.relative_to(pack)), file.read_bytes()
        if name == "quick_start.py":
            contents[f"{name}c"] = as_file(bytecode(data, name, 0))
        elif file.suffix == ".py":
            compiled[name] = bytecode(data, name, 0)
        else:
            contents[name] = data
    modules = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (f"/app/{path}", code)
        for path, code in compiled.items()
    }
    contents[f"{pack.name}.code"] = marshal.dumps((modules, methods))
    listing = json.dumps([[name, len(data)] for name, data in contents.items()]).encode()
    Path(f"/out/{pack.name}.pack").write_bytes(gzip.compress(b"".join([listing, b"\n", *contents.values()]), mtime=0))


def main() -> None:
    quick_start.prepare()
    methods = {}
    for pack in sorted(Path("/packs").iterdir(), key=lambda pack: (pack.name != "engine", pack.name)):
        import_all(pack)
        methods[pack] = dict(quick_start.METHODS)
        quick_start.METHODS.clear()
    for name in LATE:
        import_module(name)
    origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in sys.modules.values()]
    used = sorted({origin.removeprefix(f"{STDLIB}/") for origin in origins if origin.startswith(STDLIB)})

    import gzip
    import io
    import zipfile

    library = io.BytesIO()
    with zipfile.ZipFile(STDLIB) as whole, zipfile.ZipFile(library, "w") as trimmed:
        compiled = {name: bytecode(whole.read(name), name, 2) for name in used}
        for name in used:
            if name.startswith("encodings/"):
                trimmed.writestr(zipfile.ZipInfo(f"{name}c"), as_file(compiled.pop(name)))
    Path("/out/stdlib.pack").write_bytes(gzip.compress(library.getvalue(), mtime=0))
    for pack, made in methods.items():
        write_pack(pack, compiled if pack.name == "engine" else {}, made)


main()
