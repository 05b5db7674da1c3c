"""Where the site's sources are, in a checkout or in an installed copy, and where the build may keep things."""

import hashlib
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_NOT_SOURCE = {"__pycache__", "node_modules"}


class BuildError(Exception):
    """The site cannot be built, for the reason given."""


@dataclass(frozen=True)
class Project:
    root: Path
    """Holds `docs/`, `site/` and `mkdocs.yml`."""
    cache: Path
    node: Path
    """Where the npm packages are installed."""
    served: Path
    """Where `serve` builds to."""

    @classmethod
    def find(cls) -> "Project":
        root = PACKAGE.parents[1]
        if PACKAGE.parent.name == "engine" and (root / "mkdocs.yml").is_file():
            return cls(root, root / ".cache", root / "site", root / "dist")
        # An installed copy may be read-only, so it works in the user's cache, apart from other copies.
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        cache = home / "cloakdice" / hashlib.sha256(bytes(PACKAGE)).hexdigest()[:12]
        return cls(PACKAGE / "project", cache, cache / "node", cache / "dist")

    @property
    def docs(self) -> Path:
        return self.root / "docs"

    @property
    def site(self) -> Path:
        return self.root / "site"


def files(path: Path) -> Iterator[Path]:
    """The source files at or under `path`, in a fixed order."""
    if path.is_dir():
        for child in sorted(path.iterdir()):
            if child.name not in _NOT_SOURCE:
                yield from files(child)
    elif path.is_file():
        yield path


def fingerprint(paths: Iterable[Path], extra: str = "") -> str:
    digest = hashlib.sha256(extra.encode())
    for path in paths:
        for file in files(path):
            digest.update(file.relative_to(path.parent).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()[:12]


def stamped(stamp: Path, value: str) -> bool:
    """Whether the work that `stamp` records was done for these very inputs."""
    return stamp.is_file() and stamp.read_text() == value


def progress(message: str) -> None:
    print(f"· {message}", file=sys.stderr, flush=True)
