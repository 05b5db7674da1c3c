#!/usr/bin/env python3
"""Sets up what is missing, then builds, serves, tests or measures Cloak & Dice.

python3 build.py [build] [--out DIR] [--site-url URL]
python3 build.py serve [--port N]
python3 build.py test [PYTEST ARGUMENTS]
python3 build.py bench [PART ...] [--game GAME]
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
NODE_BIN = ROOT / "site" / "node_modules" / ".bin"
OLDEST_PYTHON = (3, 11)


def say(message: str) -> None:
    print(f"· {message}", file=sys.stderr, flush=True)


def run(program: str | Path, *arguments: str | Path, cwd: Path = ROOT) -> None:
    status = subprocess.call([shutil.which(str(program)) or program, *arguments], cwd=cwd)
    if status:
        sys.exit(status)


def install(extra: str = "") -> None:
    """Makes .venv with the pinned packages, unless it already has them."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(pins + bytes(ROOT)).hexdigest()
    stamp = VENV / f".installed-{extra or 'site'}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    if not shutil.which(str(BIN / "pip")):
        say("Making .venv")
        if subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True).returncode:
            sys.exit("Python's venv module is missing; install it (on Debian or Ubuntu: apt install python3-venv)")
    say("Installing Python packages")
    target = f".[{extra}]" if extra else "."
    run(BIN / "python", "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt", "--editable", target)
    for done in {stamp, VENV / ".installed-site"}:
        done.write_text(wanted)


def install_browser() -> None:
    if shutil.which("chromium") or shutil.which("chromium-browser"):
        return
    say("Installing Chromium")
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium", "chromium-headless-shell")
    else:
        run(BIN / "playwright", "install", "chromium")


def test(arguments: list[str]) -> None:
    install("test")
    install_browser()
    # mypy's first run is slow, so its cache is filled on the other core while the site is built.
    warming = None if arguments else subprocess.Popen([BIN / "mypy"], cwd=ROOT, stdout=subprocess.DEVNULL)
    run(BIN / "cloakdice", "build")
    if warming is not None:
        warming.wait()
    checks: list[list[str | Path]] = [
        [BIN / "ruff", "check", "--quiet"],
        [BIN / "ruff", "format", "--check", "--quiet"],
        [BIN / "mypy"],
        [BIN / "lint-imports", "--no-logo"],
        [NODE_BIN / "biome", "ci", "--error-on-warnings"],
        [NODE_BIN / "tsc", "--project", "site"],
    ]
    for check in [] if arguments else checks:
        say(f"Running {Path(check[0]).name}")
        run(*check)
    run(BIN / "pytest", "--quiet", "--numprocesses", "2", "--dist", "worksteal", *arguments)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Python {}.{} or newer is needed; install it from https://www.python.org".format(*OLDEST_PYTHON))
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return
    command, *rest = arguments if arguments and not arguments[0].startswith("-") else ["build", *arguments]
    if command not in ("build", "serve", "test", "bench"):
        print(f"build.py: unknown command {command!r}; choose from build, serve, test, bench", file=sys.stderr)
        sys.exit(2)
    if not shutil.which("node") or not shutil.which("npm"):
        sys.exit("Node is missing; install Node 20 or newer, with npm, from https://nodejs.org")
    if command == "test":
        test(rest)
        return
    if command == "bench":
        install("bench")
        install_browser()
        run(BIN / "python", "-m", "tests.bench", *rest)
        return
    install()
    default_out = ["--out", str(ROOT / "dist")] if command == "build" else []
    program = [str(BIN / "cloakdice"), command, *default_out, *rest]
    if os.name == "nt":
        run(*program, cwd=Path.cwd())
    else:
        # Becoming the command, rather than waiting on it, lets a signal to this process stop the server.
        os.execv(program[0], program)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
