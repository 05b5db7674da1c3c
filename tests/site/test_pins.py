"""The short cuts in `site/tools` are never built against a version that they were not fitted to."""

import pytest

from cloakdice.publish import assets, toolchain
from cloakdice.publish.project import BuildError, Project


@pytest.mark.parametrize("package", toolchain.FITTED_TO)
def test_a_pin_that_has_moved_fails_the_build_and_names_what_to_check(package, monkeypatch):
    project = Project.find()
    toolchain.install(project)
    _, tools = toolchain.FITTED_TO[package]
    monkeypatch.setitem(toolchain.FITTED_TO, package, ("0.1", tools))
    with pytest.raises(BuildError, match=f"{package} is at .* fitted to 0.1; check {tools}"):
        assets.python_runtime(project)
