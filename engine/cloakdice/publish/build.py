"""Writes the static site."""

import logging
import re
import shutil
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from mkdocs.commands.build import build as build_pages
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from cloakdice import games
from cloakdice.core.errors import BadInput, quote
from cloakdice.publish import assets, licences, navigation, offline, toolchain
from cloakdice.publish.checks import check, check_lessons
from cloakdice.publish.markup import Library, Rulebook
from cloakdice.publish.project import PACKAGE, BuildError, Project, fingerprint, progress, stamped
from cloakdice.publish.replacing import STAMP, replace_build


def build(project: Project, out: Path, site_url: str | None = None) -> None:
    """Replaces `out` with the site. A build that fails leaves the previous one as it was."""
    started, out = time.perf_counter(), out.resolve()
    if site_url is not None and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", site_url):
        raise BadInput("--site-url", f"expected an address such as https://example.org/games/, got {quote(site_url)}")
    if out.exists() and not (out / STAMP).is_file() and (not out.is_dir() or any(out.iterdir())):
        raise BadInput("--out", f"{out} holds something other than an earlier build; name a new or empty folder")
    sources = [PACKAGE, project.docs, project.site, project.root / "mkdocs.yml"]
    if any(out.is_relative_to(source) for source in sources):
        raise BadInput("--out", f"{out} lies among the site's own sources")
    wanted = fingerprint([*sources, *(games.game(game_id).folder for game_id in games.ids())], site_url or "")
    if stamped(out / STAMP, wanted):
        progress(f"{out} is up to date")
        return

    toolchain.install(project)
    progress("Checking rules and scenarios")
    rules, showings = check(project.docs)
    check_lessons(project)
    library = Library(project.docs, project.node / "node_modules/@iconify-json/game-icons/icons.json", rules, showings)
    project.cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=project.cache) as scratch:
        fresh = Path(scratch) / "site"
        names = assets.write(project, Path(scratch) / "assets", library)
        progress("Writing the pages")
        _pages(project, fresh, site_url, library, names, wanted)
        (Path(scratch) / "assets").rename(fresh / assets.ASSETS)
        licences.write(project, fresh)
        offline.write(project, fresh, wanted)
        replace_build(out, fresh, wanted)
    progress(f"Built {out} in {time.perf_counter() - started:.1f} s")


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _pages(
    project: Project, out: Path, site_url: str | None, library: Library, names: Mapping[str, str], version: str
) -> None:
    complaints, logger = _Complaints(), logging.getLogger("mkdocs")
    logger.addHandler(complaints)
    try:
        config = load_config(
            str(project.root / "mkdocs.yml"),
            docs_dir=str(project.docs),
            site_dir=str(out),
            site_url=site_url,
            nav=navigation.menu(project.docs),
        )
        config["markdown_extensions"].append(Rulebook(library))
        config["mdx_configs"]["pymdownx.snippets"]["base_path"] = [str(project.docs)]
        config["extra"]["build"] = version
        config["extra"]["games"] = {game_id: games.game(game_id).title for game_id in games.ids()}
        config["extra"]["files"] = {plain: f"{assets.ASSETS}/{name}" for plain, name in names.items()}
        config.plugins.on_startup(command="build", dirty=False)
        build_pages(config)
    except MkDocsException as error:
        complaints.messages.append(str(error))
    finally:
        logger.removeHandler(complaints)
    if complaints.messages:
        raise BuildError("\n".join(complaints.messages))
    shutil.rmtree(out / "assets/javascripts")
    for unused in out.glob("assets/*/**/*.map"):
        unused.unlink()
