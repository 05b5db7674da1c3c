"""Writes `licences.txt`: the notices of everything that the built site carries.

A package's notice is read from the package. Those that come without one, or inside another, are in `site/licences`.
"""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from cloakdice.publish.project import BuildError, Project

PYTHON_PACKAGES = ("cloakdice", "charset-normalizer", "htpy", "MarkupSafe", "mkdocs-material", "tomli-w")
BUILD_TOOLS = ("esbuild", "lightningcss")
"""The npm dependencies of which nothing reaches the site."""
WITHOUT_A_NOTICE = ("pyodide", "@iconify-json/game-icons")
THEME_ICONS = "material/templates/.icons/material/LICENSE"
INTRODUCTION = (
    "Cloak & Dice is unofficial, and the games' names belong to their owners.\n"
    "These are the notices of the software, fonts and icons that this site carries."
)


def write(project: Project, site: Path) -> None:
    kept_here = (file.read_text("utf-8") for file in sorted((project.site / "licences").glob("*.txt")))
    notices = [INTRODUCTION, *_python_notices(), *_npm_notices(project), *kept_here]
    # The byte-order mark tells a browser the encoding, whatever the host says.
    (site / "licences.txt").write_text(f"\n\n{'=' * 80}\n".join(notices), "utf-8-sig")


def _python_notices() -> Iterator[str]:
    for name in PYTHON_PACKAGES:
        package = distribution(name)
        found = [file for file in package.files or () if file.parts[0].endswith(".dist-info") and _is_notice(file.name)]
        if not found:
            raise BuildError(f"the Python package {name} came without its licence")
        yield f"{name} {package.version}\n\n{found[0].read_text('utf-8')}"
    icons = Path(str(distribution("mkdocs-material").locate_file(THEME_ICONS)))
    yield f"Material Design Icons, within Material for MkDocs\n\n{icons.read_text('utf-8')}"


def _npm_notices(project: Project) -> Iterator[str]:
    dependencies = json.loads((project.site / "package.json").read_text("utf-8"))["dependencies"]
    for name, version in dependencies.items():
        if name in (*BUILD_TOOLS, *WITHOUT_A_NOTICE):
            continue
        found = [file for file in (project.node / "node_modules" / name).iterdir() if _is_notice(file.name)]
        if not found:
            raise BuildError(f"the npm package {name} came without its licence; add one to site/licences")
        yield f"{name} {version}\n\n{found[0].read_text('utf-8')}"


def _is_notice(file_name: str) -> bool:
    return file_name.lower().startswith(("license", "licence"))
