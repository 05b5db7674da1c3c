import pytest

from cloakdice.publish.build import build
from cloakdice.publish.project import Project


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="play the golden games afresh and rewrite them")


def pytest_configure(config):
    # Parallel workers would otherwise race to build the site.
    if getattr(config.option, "numprocesses", None) and not hasattr(config, "workerinput"):
        build(Project.find(), Project.find().served)


@pytest.fixture(scope="session")
def built():
    """The folder of the built site."""
    project = Project.find()
    build(project, project.served)
    return project.served
