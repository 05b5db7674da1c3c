"""The division of the engine's modules into packs."""

import ast
import runpy

import pytest

from cloakdice.publish.project import Project

TOOL = runpy.run_path(str(Project.find().site / "tools" / "splitting.py"))
imports_of, reach, split = TOOL["imports_of"], TOOL["reach"], TOOL["split"]
SOURCE = """
import a.b
from c import d
if TYPE_CHECKING:
    import only_for_types
def later():
    import e
"""


def test_imports_inside_functions_count_when_asked_for_and_those_for_types_never_do():
    tree = ast.parse(SOURCE)
    assert set(imports_of(tree, in_functions=True)) == {"a.b", "c", "c.d", "e"}
    assert set(imports_of(tree, in_functions=False)) == {"a.b", "c", "c.d"}


def test_an_import_that_cannot_be_followed_fails_the_build():
    with pytest.raises(ValueError, match="relative import"):
        list(imports_of(ast.parse("from . import sibling"), in_functions=True))


def test_a_module_brings_its_packages_and_whatever_they_import():
    graph = {"p": {"q"}, "p.a": {"p.b", "json"}, "p.b": {"p.a"}, "p.unused": set(), "q": set()}
    assert reach(graph, ["p.a"]) == {"p", "p.a", "p.b", "q"}


def test_each_use_gets_its_own_modules_and_no_others_and_no_module_is_sent_twice():
    always = {"cloakdice.api", "cloakdice.games.new_game.rules"}
    by_use = {
        "table": always | {"cloakdice.stage", "cloakdice.table"},
        "sandbox": always | {"cloakdice.stage", "cloakdice.games.new_game.sandbox"},
    }
    packs, wanted = split(always, by_use)
    for use, modules in by_use.items():
        names = [name for owner in ("engine", "new-game") for name in (owner, *wanted[owner].get(use, []))]
        assert sorted(module for name in names for module in packs[name]) == sorted(modules)
    assert packs["engine"] == ["cloakdice.api"]
    assert sum(map(len, packs.values())) == 5
