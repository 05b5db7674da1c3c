"""The project outside this checkout: installed, extended with a game, and used from Python."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from cloakdice import BadInput, Session, calculate, games
from cloakdice.publish.project import Project

ROOT = Project.find().root
LEFT_BEHIND = shutil.ignore_patterns(".*_cache", ".cache", ".git", ".venv", "dist", "node_modules", "__pycache__")


def run(*command, **settings):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def manual_example():
    return re.search(r"```python\n(.*?)```", (ROOT / "docs/manual/interface.md").read_text("utf-8"), re.DOTALL)[1]


def test_an_installed_copy_builds_serves_and_plays_and_a_wheel_holds_the_same_files(tmp_path):
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=LEFT_BEHIND)
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All"],
    ):
        run("git", *command, cwd=source)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "clean")
    programs, pip = tmp_path / "clean" / "bin", [sys.executable, "-m", "pip"]
    run(
        *pip,
        "--python",
        programs / "python",
        "install",
        "--no-compile",
        "-c",
        ROOT / "constraints.txt",
        f"git+{source.as_uri()}",
    )
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    shutil.rmtree(source)

    installed = next((tmp_path / "clean").glob("lib/*/site-packages"))
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = {name: wheel.read(name) for name in wheel.namelist() if name.startswith("cloakdice/")}
    files = (file for file in (installed / "cloakdice").rglob("*") if file.is_file())
    assert packed == {file.relative_to(installed).as_posix(): file.read_bytes() for file in files}
    assert "cloakdice/py.typed" in packed

    outside = {"cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}}
    assert "scored" in run(programs / "python", "-c", manual_example(), **outside)
    with subprocess.Popen(
        [programs / "cloakdice", "serve", "--port", "0"], stdout=subprocess.PIPE, text=True, **outside
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert b"<td>280</td>" in urlopen(f"{address}top-secret/rules/scoring/").read()
        finally:
            server.terminate()


def test_the_manuals_example_game_is_added_without_touching_shared_code(tmp_path, built):
    copy = shutil.copytree(ROOT, tmp_path / "copy", ignore=LEFT_BEHIND)
    (copy / "site/node_modules").symlink_to(ROOT / "site/node_modules")
    shutil.copytree(ROOT / "docs/manual/example/showdown", copy / "engine/cloakdice/games/showdown")
    shutil.copytree(ROOT / "docs/manual/example/pages", copy / "docs/showdown")
    there = {"cwd": copy, "env": os.environ | {"PYTHONPATH": str(copy / "engine")}}
    run(sys.executable, "-c", "import sys, cloakdice.cli; sys.exit(cloakdice.cli.main(['build']))", **there)
    assert 'href="showdown/play/?now=on"' in (copy / "dist/index.html").read_text("utf-8")
    assert "Keep your card, or swap it?" in (copy / "dist/showdown/rules/cards/index.html").read_text("utf-8")
    report = run(sys.executable, "-m", "pytest", "-q", "tests/contract", "-k", "showdown", "--update-golden", **there)
    assert int(re.search(r"(\d+) passed", report)[1]) >= 15


@pytest.mark.parametrize("game_id", games.ids())
def test_a_session_plays_saves_and_refuses(game_id):
    session = Session(game_id, [None, "easy"], seed=4)
    session.play(session.decision.choices[0])
    with pytest.raises(BadInput, match=rf"\(rule {game_id}\."):
        session.play("fly")
    again = Session.load(session.save())
    assert (again.decision, again.log(0)) == (session.decision, session.log(0))
    assert Session(game_id, ["easy", "easy"]).result is not None


def test_calculate_gives_what_the_command_does():
    assert calculate("top-secret.score", {"double": [[20, 20]]})["total"] == 80
