"""Node and the pinned npm packages."""

import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from importlib.metadata import version as installed_version

from cloakdice.publish.project import BuildError, Project, fingerprint, progress, stamped

OLDEST_NODE = 20
_MANIFESTS = ("package.json", "package-lock.json")
FITTED_TO = {
    "pyodide": ("314.0.8", "interpreter.cjs, trim.cjs, without-gc.cjs and quick_start.py"),
    "htpy": ("26.5.1", "quick_html.py"),
}
"""The packages whose internals `site/tools` leans on: the version that it was checked against, and the files."""


def _program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise BuildError(f"{name} is missing; install Node {OLDEST_NODE} or newer, with npm, from https://nodejs.org")
    return found


def install(project: Project) -> None:
    version = _run(project, [_program("node"), "--version"], "Node").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node {version} is too old; install Node {OLDEST_NODE} or newer from https://nodejs.org")
    stamp, wanted = (
        project.node / "node_modules" / ".cloakdice",
        fingerprint(project.site / name for name in _MANIFESTS),
    )
    if stamped(stamp, wanted):
        return
    progress("Installing Pyodide and the other npm packages")
    apart = project.node != project.site
    if apart:
        for name in _MANIFESTS:
            shutil.copyfile(project.site / name, project.node / name)
    checks = "--omit=dev" if apart else "--include=dev"
    _run(project, [_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", checks], "npm ci")
    stamp.write_text(wanted)


def check_pins(project: Project) -> None:
    """A short cut that no longer fits might go wrong in silence, so any other version is refused."""
    pyodide = json.loads((project.node / "node_modules/pyodide/package.json").read_text("utf-8"))
    installed = {"pyodide": pyodide["version"], "htpy": installed_version("htpy")}
    for package, (fitted, tools) in FITTED_TO.items():
        if installed[package] != fitted:
            raise BuildError(
                f"{package} is at {installed[package]}, but the short cuts in site/tools were fitted to {fitted}; "
                f"check {tools} against it, and then change FITTED_TO in cloakdice/publish/toolchain.py"
            )


def run_tool(project: Project, script: str, argument: str) -> str:
    """Runs one of `site/tools/`, and returns what it prints."""
    return _run(project, [_program("node"), str(project.site / "tools" / script), argument], script)


def _run(project: Project, command: Sequence[str], what: str) -> str:
    project.node.mkdir(parents=True, exist_ok=True)
    environment = os.environ | {"NODE_PATH": str(project.node / "node_modules")}
    done = subprocess.run(command, cwd=project.node, env=environment, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(f"{what} failed:\n{done.stderr.strip()[-3000:]}")
    return done.stdout
