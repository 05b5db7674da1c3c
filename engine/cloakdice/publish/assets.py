"""Everything the browser loads besides the pages: Python, the engine, the shell and the styles.

Each file is named by its content, so a cache can never pair a page with the wrong engine.
"""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer
import htpy
import markupsafe
import tomli_w

from cloakdice import games
from cloakdice.publish import search_index, toolchain
from cloakdice.publish.markup import Library
from cloakdice.publish.project import PACKAGE, Project, files, fingerprint, progress, stamped

ASSETS = "assets/cloakdice"


def _inside(folder: Path, suffix: str) -> list[Path]:
    return [file for file in files(folder) if file.suffix == suffix]


def _game_files(game_id: str, suffix: str) -> dict[str, Path]:
    folder = games.game(game_id).folder
    return {f"cloakdice/games/{file.relative_to(folder.parent).as_posix()}": file for file in _inside(folder, suffix)}


def _sources() -> dict[str, Path]:
    """Every file that the browser's Python may read, by its path there. `site/tools/pack.py` divides them."""
    shared = [PACKAGE / name for name in ("api.py", "jobs.py", "games/__init__.py")]
    for layer in ("core", "formats", "search", "teaching", "drawing", "widgets"):
        shared += _inside(PACKAGE / layer, ".py")
    sources = {file.relative_to(PACKAGE.parent).as_posix(): file for file in shared}
    # The package's own `__init__` is the interface for Python programs, which a page should not wait for.
    sources["cloakdice/__init__.py"] = PACKAGE / "py.typed"
    for library, pattern in ((htpy, "_*.py"), (markupsafe, "_*.py"), (tomli_w, "_*.py"), (charset_normalizer, "*.py")):
        folder = Path(str(library.__file__)).parent
        modules = [file for file in folder.glob(pattern) if file.stem != "__main__"]
        sources |= {file.relative_to(folder.parent).as_posix(): file for file in modules}
    for game_id in games.ids():
        sources |= _game_files(game_id, ".py") | _game_files(game_id, ".toml")
    return sources


def python_runtime(project: Project) -> Path:
    """The folder of the trimmed interpreter, and of the library and packs, compiled by Pyodide itself."""
    toolchain.check_pins(project)
    out, sources = project.cache / "runtime", _sources()
    wanted = fingerprint([*sorted(sources.values()), project.site / "tools", project.site / "package-lock.json"])
    if not stamped(out / ".stamp", wanted):
        progress("Compiling the engine for the browser")
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir(parents=True)
        (out / ".sources.json").write_text(json.dumps(sources, default=str), "utf-8")
        toolchain.run_tool(project, "pack.cjs", str(out))
        toolchain.run_tool(project, "trim.cjs", str(out))
        (out / ".stamp").write_text(wanted)
    return out


def _data_files(project: Project, library: Library) -> Iterator[Path]:
    """The address of each rule, the search's indexes, and each game's boxes and scenarios."""
    contents = {"rules.json": {rule.id: rule.url for rule in library.rules.values()}}
    contents |= {f"search-{folder}.json": index for folder, index in search_index.indexes(library).items()}
    for game_id in games.ids():
        texts = {path: file.read_text("utf-8") for path, file in _game_files(game_id, ".toml").items()}
        contents[f"data-{game_id}.json"] = texts
    for name, content in contents.items():
        file = project.cache / name
        file.write_text(json.dumps(content, ensure_ascii=False, separators=(",", ":")), "utf-8")
        yield file


def write(project: Project, out: Path, library: Library) -> dict[str, str]:
    """Fills `out`, and returns each file's name by its plain name."""
    out.mkdir(parents=True)
    runtime = python_runtime(project)
    sources = sorted(runtime.glob("[!.]*"))
    names = {}
    for file in (*sources, *_data_files(project, library)):
        names[file.name] = f"{file.stem}-{fingerprint([file])}{file.suffix}"
        shutil.copyfile(file, out / names[file.name])
    progress("Bundling the browser shell")
    styles = [str(games.game(game_id).folder / "style.css") for game_id in games.ids()]
    job = {"site": str(project.site), "out": str(out), "files": names, "styles": styles}
    job["runtime"] = str(runtime)
    return names | dict(json.loads(toolchain.run_tool(project, "bundle.cjs", json.dumps(job))))
