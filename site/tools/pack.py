"""Runs in Pyodide at build time. Compiles `/packs/*` and the part of the standard library that they use into `/out`.

A pack is gzip over a line of JSON, `[[path, size], ...]`, followed by those files' bytes.
"""

import sys

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
# Imported by the standard library itself, and only when a file is decoded or a fault is reported.
LATE = ["encodings.cp1252", "encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le"]
LATE += ["ast", "copy", "linecache", "tokenize", "unicodedata", "warnings", "_colorize"]


def modules_in_use() -> dict[str, str]:
    """Imports all that the packs import, at any depth, and returns the library's files that this loaded."""
    import ast
    from importlib import import_module
    from pathlib import Path

    sys.path.insert(0, "/app")
    wanted = list(LATE)
    for file in sorted(Path("/app/cloakdice").rglob("*.py")):
        wanted.append(".".join(file.relative_to("/app").with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                wanted += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                wanted.append(node.module)
    for name in wanted:
        import_module(name)
    origins = {
        name: getattr(getattr(module, "__spec__", None), "origin", "") or "" for name, module in sys.modules.items()
    }
    return {name: origin.removeprefix(f"{STDLIB}/") for name, origin in origins.items() if origin.startswith(STDLIB)}


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    import marshal
    from importlib.util import MAGIC_NUMBER

    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))


def main() -> None:
    used = sorted(set(modules_in_use().values()))

    import gzip
    import json
    import zipfile
    from pathlib import Path

    with zipfile.ZipFile(STDLIB) as whole, zipfile.ZipFile("/out/stdlib.zip", "w") as trimmed:
        for name in used:
            # Pyodide reads its own docstrings; nothing reads the library's.
            code = bytecode(whole.read(name), name, 0 if "pyodide" in name else 2)
            trimmed.writestr(zipfile.ZipInfo(f"{name}c"), code, zipfile.ZIP_DEFLATED, 9)

    for pack in Path("/packs").iterdir():
        contents: dict[str, bytes] = {}
        for file in sorted(file for file in pack.rglob("*") if file.is_file()):
            name, data = str(file.relative_to(pack)), file.read_bytes()
            contents |= {f"{name}c": bytecode(data, name, 0)} if file.suffix == ".py" else {name: data}
        listing = json.dumps([[name, len(data)] for name, data in contents.items()]).encode()
        Path(f"/out/{pack.name}.pack").write_bytes(
            gzip.compress(b"".join([listing, b"\n", *contents.values()]), mtime=0)
        )


main()
