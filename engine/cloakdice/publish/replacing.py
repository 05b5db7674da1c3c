"""Puts a new build in the place of an earlier one. Only what a build wrote is removed, so the owner's files stay."""

import json
import re
import shutil
from pathlib import Path

from cloakdice.publish.offline import NOT_STORED
from cloakdice.publish.project import files

STAMP = ".cloakdice-build"
"""Holds the fingerprint of the build's sources."""
LISTING = ".cloakdice-files"
"""Lists the files that the build wrote, one on each line."""


def replace_build(out: Path, fresh: Path, fingerprint: str) -> None:
    """Keeps the folder itself, which may be served or mounted."""
    out.mkdir(parents=True, exist_ok=True)
    old = _written_before(out)
    new = [file.relative_to(fresh).as_posix() for file in files(fresh)]
    # If this is interrupted, the next build still knows every file that is its own.
    (out / STAMP).write_text("")
    (out / LISTING).write_text("\n".join([*old, *new]), "utf-8")
    for name in set(old) - set(new):
        _remove(out, name)
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).unlink(missing_ok=True)
        shutil.move(fresh / name, out / name)
    (out / LISTING).write_text("\n".join(new), "utf-8")
    (out / STAMP).write_text(fingerprint)


def _written_before(out: Path) -> list[str]:
    if (out / LISTING).is_file():
        return (out / LISTING).read_text("utf-8").splitlines()
    # The first release kept no listing, but its service worker names the files that it stores.
    worker = out / "sw.js"
    found = re.search(r'paths:(\[".*?"\])', worker.read_text("utf-8")) if worker.is_file() else None
    stored: list[str] = json.loads(found[1]) if found else []
    return [*NOT_STORED, *(f"{path}index.html" if path[-1:] in ("", "/") else path for path in stored)]


def _remove(out: Path, name: str) -> None:
    """Removes a file, and the folders that this leaves empty."""
    file = out / name
    if not file.is_file() or not file.parent.resolve().is_relative_to(out):
        return
    file.unlink()
    folder = file.parent
    while folder != out and not folder.is_symlink() and not any(folder.iterdir()):
        folder.rmdir()
        folder = folder.parent
