"""Everything the browser loads besides the pages: Python, the engine, the shell and the styles.

Each file is named by its content, so a cache can never pair a page with the wrong engine.
"""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

import htpy
import markupsafe
import tomli_w

from cloakdice import games
from cloakdice.publish import toolchain
from cloakdice.publish.project import PACKAGE, Project, files, fingerprint, progress, stamped
from cloakdice.publish.rule_index import Rule

ASSETS = "assets/cloakdice"


def _browser_files(folder: Path) -> list[Path]:
    return [file for file in files(folder) if file.suffix in (".py", ".toml")]


def _packs() -> dict[str, dict[str, str]]:
    """For the shared engine and for each game: its path in the browser, and its source here, of every file."""
    shared = [PACKAGE / name for name in ("api.py", "jobs.py", "games/__init__.py")]
    shared += _browser_files(PACKAGE / "core") + _browser_files(PACKAGE / "widgets")
    packs = {"engine": {file.relative_to(PACKAGE.parent).as_posix(): str(file) for file in shared}}
    # The package's own `__init__` is the interface for Python programs, which a page should not wait for.
    packs["engine"]["cloakdice/__init__.py"] = str(PACKAGE / "py.typed")
    for library in (htpy, markupsafe, tomli_w):
        folder = Path(str(library.__file__)).parent
        packs["engine"] |= {file.relative_to(folder.parent).as_posix(): str(file) for file in folder.glob("_*.py")}
    for game in map(games.game, games.ids()):
        inside = {file.relative_to(game.folder.parent).as_posix(): str(file) for file in _browser_files(game.folder)}
        packs[game.id] = {f"cloakdice/games/{name}": source for name, source in inside.items()}
    return packs


def python_runtime(project: Project) -> Path:
    """The folder of the trimmed interpreter, and of the library and packs, compiled by Pyodide itself."""
    out, packs = project.cache / "runtime", _packs()
    sources = sorted(Path(source) for pack in packs.values() for source in pack.values())
    wanted = fingerprint([*sources, project.site / "tools", project.site / "package-lock.json"])
    if not stamped(out / ".stamp", wanted):
        progress("Compiling the engine for the browser")
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir(parents=True)
        (out / ".packs").write_text(json.dumps(packs), "utf-8")
        toolchain.run_tool(project, "pack.cjs", str(out))
        toolchain.run_tool(project, "trim.cjs", str(out))
        (out / ".stamp").write_text(wanted)
    return out


def write(project: Project, out: Path, rules: Mapping[str, Rule]) -> dict[str, str]:
    """Fills `out`, and returns each file's name by its plain name."""
    out.mkdir(parents=True)
    links = project.cache / "rules.json"
    runtime = python_runtime(project)
    sources = sorted(runtime.glob("[!.]*"))
    links.write_text(json.dumps({rule.id: rule.url for rule in rules.values()}), "utf-8")
    names = {}
    for file in (*sources, links):
        names[file.name] = f"{file.stem}-{fingerprint([file])}{file.suffix}"
        shutil.copyfile(file, out / names[file.name])
    progress("Bundling the browser shell")
    styles = [str(games.game(game_id).folder / "style.css") for game_id in games.ids()]
    job = {"site": str(project.site), "out": str(out), "files": names, "styles": styles}
    job["pyodide"] = str(runtime / ".pyodide.mjs")
    return names | dict(json.loads(toolchain.run_tool(project, "bundle.cjs", json.dumps(job))))
