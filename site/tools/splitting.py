"""Divides the engine's modules into packs by following their imports, so that a page fetches only what it can use."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

SHARED = "engine"
"""The owner of every module that is not a game's."""


class Split(NamedTuple):
    packs: dict[str, list[str]]
    """The modules in each pack."""
    wanted: dict[str, dict[str, list[str]]]
    """For each owner and each use, the packs to fetch besides the one that is named after the owner."""


def imports_of(node: ast.AST, *, in_functions: bool) -> Iterator[str]:
    """Every name that may be a module which this code imports when it runs."""
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=str(module), names=names, level=0):
            yield module
            yield from (f"{module}.{alias.name}" for alias in names)
        case ast.ImportFrom():
            raise ValueError(f"line {node.lineno} has a relative import, which the build cannot follow")
        case ast.If(test=ast.Name("TYPE_CHECKING"), orelse=otherwise):
            for child in otherwise:
                yield from imports_of(child, in_functions=in_functions)
        case ast.FunctionDef() if not in_functions:
            pass
        case _:
            for inner in ast.iter_child_nodes(node):
                yield from imports_of(inner, in_functions=in_functions)


def reach(graph: Mapping[str, Collection[str]], roots: Iterable[str]) -> set[str]:
    """The roots and all that they import, with the packages around them. Names outside the graph are left out."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in graph and name not in found:
            found.add(name)
            waiting += [*graph[name], name.rpartition(".")[0]]
    return found


def owner_of(module: str) -> str:
    match module.split("."):
        case ["cloakdice", "games", package, *_]:
            return package.replace("_", "-")
    return SHARED


def _name(owner: str, modules: list[str]) -> str:
    """A module is in one pack only, so its name tells that pack from the others."""
    ours = [module for module in modules if module.startswith("cloakdice.")]
    module = (ours or modules)[0].removeprefix("cloakdice.")
    return owner + "." + module.removeprefix(f"games.{owner.replace('-', '_')}.")


def split(always: Collection[str], by_use: Mapping[str, Collection[str]]) -> Split:
    """Modules share a pack if they have one owner and the same uses. So no module is in two packs."""
    groups: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for module in sorted(set(always).union(*by_use.values())):
        uses = () if module in always else tuple(use for use in by_use if module in by_use[use])
        groups[owner_of(module), uses].append(module)
    found = Split({}, {owner: {} for owner, _ in groups})
    for (owner, uses), modules in groups.items():
        name = _name(owner, modules) if uses else owner
        found.packs[name] = modules
        for use in uses:
            found.wanted[owner].setdefault(use, []).append(name)
    return found
