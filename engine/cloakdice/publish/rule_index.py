"""Finds the rules where they are stated: at headings such as `## The bomb {top-secret.bomb printed}`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cloakdice import games
from cloakdice.core.errors import unknown
from cloakdice.core.game import AnyGame
from cloakdice.core.options import describe
from cloakdice.publish.project import BuildError

SOURCES = ("printed", "base-game", "ruling", "stand-in")
HEADING = re.compile(r"^(#{2,4}) (.+?) \{([a-z-]+\.[a-z0-9-]+) +([^\s{}]+)\}[ \t]*$", re.MULTILINE)
FENCE = re.compile(r"^(`{3,})(\w*)[^\n]*\n(.*?)^\1[ \t]*$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Rule:
    id: str
    source: str
    title: str
    page: str
    """Its Markdown file, within the docs."""
    text: str
    """Its Markdown, up to the next heading and without widgets."""

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def anchor(self) -> str:
        return self.id.partition(".")[2]

    @property
    def url(self) -> str:
        return f"{self.page.removesuffix('.md').removesuffix('/index')}/#{self.anchor}"


def scan(docs: Path) -> dict[str, Rule]:
    index: dict[str, Rule] = {}
    for file in sorted(file for game_id in games.ids() for file in (docs / game_id).rglob("*.md")):
        page, prose = file.relative_to(docs).as_posix(), FENCE.sub("", file.read_text("utf-8"))
        for found in HEADING.finditer(prose):
            _, title, rule_id, source = found.groups()
            if source not in SOURCES:
                raise BuildError(str(unknown(f"{page}: {rule_id}", "source", source, SOURCES)))
            if rule_id in index:
                raise BuildError(f"{page}: the rule {rule_id} is already stated in {index[rule_id].page}")
            text = re.split(r"^#+ ", prose[found.end() :], maxsplit=1, flags=re.MULTILINE)[0].strip()
            index[rule_id] = Rule(rule_id, source, title, page, text)
    return index


def require(index: Mapping[str, Rule], rule_id: str, where: str) -> Rule:
    if rule_id not in index:
        raise BuildError(str(unknown(where, "rule", rule_id, index)))
    return index[rule_id]


def check_game(index: Mapping[str, Rule], game: AnyGame) -> None:
    """Every rule that the engine can cite must be stated on a page."""
    for rule_id in (*game.rules, *(option.rule for option in describe(game.options_type))):
        require(index, rule_id, f"the engine of {game.id}")
