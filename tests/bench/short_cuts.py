"""What each short cut in `site/tools` gains. The runtime is built again without it, and both are run in Node."""

import gzip
import json
import shutil
import statistics
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from cloakdice.publish import assets, toolchain
from cloakdice.publish.project import Project
from tests.bench.report import row, table
from tests.door import Client

RUNS = 7
MOVES = 20
AS_FILES = """for path, code in modules.items():
        __import__("os").makedirs(f"/app/{path}".rpartition("/")[0], exist_ok=True)
        with open(f"/app/{path}c", "wb") as out:
            out.write(sys.modules["_frozen_importlib_external"].MAGIC_NUMBER + bytes(12) + code)"""
WITHOUT = {
    "`trim.cjs`: only the symbols in use": [("trim.cjs", "words.has(name) ||", "true ||")],
    "`pack.py`: lean bytecode": [
        ("pack.py", "for node in ast.walk(tree):", "for node in ():"),
        ("pack.cjs", ', PYTHONNODEBUGRANGES: "1"', ""),
    ],
    "`quick_start.py`: one table of modules": [
        ("pack.py", "{name: code[name] for", "{code[name].co_filename: marshal.dumps(code[name]) for"),
        ("quick_start.py", "MODULES.update(modules)", AS_FILES),
        ("quick_start.py", "sys.meta_path.insert(0, _Packed())", 'sys.path.insert(0, "/app")'),
    ],
    "`quick_start.py`: compiled `dataclass` methods": [("pack.py", "(modules, methods)", "(modules, {})")],
    "`quick_html.py`": [("quick_start.py", "quick_html.install()", "pass")],
}
"""The edits that take each short cut out: a file, its text, and what replaces that."""


def runtime_with(project, edits, folder):
    tools = shutil.copytree(project.site / "tools", folder / "site" / "tools")
    shutil.copy(project.site / "package-lock.json", tools.parent)
    for name, old, new in edits:
        text = (tools / name).read_text("utf-8")
        assert text.count(old) == 1, f"{name} no longer has {old!r} once"
        (tools / name).write_text(text.replace(old, new), "utf-8")
    return assets.python_runtime(replace(project, root=folder, cache=folder))


def requests_of_a_game(game_id):
    """The opening of a table, and then what is asked for each of some random moves."""
    query = {"seed": "7", "bots": "easy", "pace": "instant"}
    client, rng = Client("table", game_id, query=query), Random(0)
    door, moves = client.door, []
    client.door = lambda text: moves[-1].append(text) or door(text)
    while len(moves) < MOVES and client.choices():
        moves.append([])
        client.choose(rng.choice(client.choices()))
    opening = {"widget": 1, "spec": {"kind": "table", "game": game_id}, "visit": {"query": query, "entropy": 1}}
    return json.dumps(opening), moves


def packs_of_a_table(runtime, game_id):
    wanted = json.loads((runtime / ".wanted.json").read_text("utf-8"))
    return [f"{name}.pack" for owner in ("engine", game_id) for name in (owner, *wanted[owner].get("table", []))]


def gzipped_size(runtime, packs):
    size = sum((runtime / name).stat().st_size for name in ("stdlib.pack", *packs))
    return size + sum(len(gzip.compress((runtime / name).read_bytes(), 6)) for name in ("pyodide.wasm", ".pyodide.mjs"))


def run_in_node(runtime, game_id, opening, moves):
    """CPU milliseconds to start and open the table, and for the mean move."""
    job = {"runtime": str(runtime), "packs": packs_of_a_table(runtime, game_id), "opening": opening, "moves": moves}
    command = ["node", str(Path(__file__).with_suffix(".cjs"))]
    return json.loads(
        subprocess.run(command, input=json.dumps(job), stdout=subprocess.PIPE, text=True, check=True).stdout
    )


def measure(game_ids):
    project, game_id = Project.find(), game_ids[-1]
    toolchain.install(project)
    opening, moves = requests_of_a_game(game_id)
    with tempfile.TemporaryDirectory() as folder:
        runtimes = {"": assets.python_runtime(project)}
        for number, (name, edits) in enumerate(WITHOUT.items()):
            runtimes[name] = runtime_with(project, edits, Path(folder) / str(number))
        runs = {name: [] for name in runtimes}
        for _ in range(RUNS):
            for name, runtime in runtimes.items():
                runs[name].append(run_in_node(runtime, game_id, opening, moves))
        sizes = {name: gzipped_size(runtime, packs_of_a_table(runtime, game_id)) for name, runtime in runtimes.items()}
    start = {name: statistics.median(run["start"] for run in runs[name]) for name in runs}
    move = {name: statistics.median(run["move"] for run in runs[name]) for name in runs}
    table(f"What each short cut saves at the table of {game_id}", "Short cut", "Start", "Move", "Gzipped")
    row("With all of them", f"{start['']:,.0f} ms", f"{move['']:.1f} ms", f"{sizes[''] / 1000:,.0f} kB")
    for name in WITHOUT:
        kilobytes = (sizes[name] - sizes[""]) / 1000
        row(name, f"{start[name] - start['']:,.0f} ms", f"{move[name] - move['']:.1f} ms", f"{kilobytes:,.0f} kB")
