"""Runs in Pyodide at build time. Compiles `/packs/*` and the part of the standard library that they use into `/out`.

A pack is gzip over a line of JSON, `[[path, size], ...]`, followed by those files' bytes. The library is a zip without
compression, gzipped whole, which is both smaller and quicker to import from.
"""

import ast
import marshal
import sys
from importlib import import_module
from pathlib import Path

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
    from importlib.util import MAGIC_NUMBER

    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))


def main() -> None:
    quick_start.prepare()
    packs = sorted(Path("/packs").iterdir(), key=lambda pack: (pack.name != "engine", pack.name))
    for pack in packs:
        import_all(pack)
        (pack / f"{pack.name}.methods").write_bytes(marshal.dumps(quick_start.METHODS))
        quick_start.METHODS.clear()
    for name in LATE:
        import_module(name)
    origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in sys.modules.values()]
    used = sorted({origin.removeprefix(f"{STDLIB}/") for origin in origins if origin.startswith(STDLIB)})

    import gzip
    import io
    import json
    import zipfile

    library = io.BytesIO()
    with zipfile.ZipFile(STDLIB) as whole, zipfile.ZipFile(library, "w") as trimmed:
        for name in used:
            trimmed.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(whole.read(name), name, 2))
    Path("/out/stdlib.pack").write_bytes(gzip.compress(library.getvalue(), mtime=0))

    for pack in packs:
        contents: dict[str, bytes] = {}
        for file in sorted(file for file in pack.rglob("*") if file.is_file()):
            name, data = str(file.relative_to(pack)), file.read_bytes()
            contents |= {f"{name}c": bytecode(data, name, 0)} if file.suffix == ".py" else {name: data}
        listing = json.dumps([[name, len(data)] for name, data in contents.items()]).encode()
        Path(f"/out/{pack.name}.pack").write_bytes(
            gzip.compress(b"".join([listing, b"\n", *contents.values()]), mtime=0)
        )


main()
