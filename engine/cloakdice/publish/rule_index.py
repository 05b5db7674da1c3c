"""Finds the rules at their headings, such as `## The shout {top-secret.shout printed: Beginning the Game 2}`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cloakdice import games
from cloakdice.core.errors import unknown
from cloakdice.core.game import AnyGame
from cloakdice.formats.options import Option, describe
from cloakdice.publish.project import BuildError

SOURCES = ("printed", "base-game", "ruling", "stand-in")
HEADING = re.compile(r"^(#{2,4}) (.+?) \{([a-z-]+\.[a-z0-9-]+) +([^\s{}:]+)(?:: *([^{}]+))?\}[ \t]*$", re.MULTILINE)
FENCE = re.compile(r"^(`{3,})(\w*)[^\n]*\n(.*?)^\1[ \t]*$", re.MULTILINE | re.DOTALL)
_FENCE_OR_HEADING = re.compile(FENCE.pattern + r"|^#+ [^\n]*", re.MULTILINE | re.DOTALL)
QUESTION = re.compile(r"^(\S[^\n]*)\n: (.+?)(?=\n\n|\n*\Z)", re.MULTILINE | re.DOTALL)
"""An entry of a definition list: a question with its answer, or a term with its meaning."""


@dataclass(frozen=True)
class Rule:
    id: str
    source: str
    title: str
    page: str
    """Its Markdown file, within the docs."""
    text: str
    """Its Markdown, up to the next heading and without widgets."""
    printed_at: str | None = None
    """Its place in the booklet, such as `General Rules 4C`."""
    parent: str | None = None
    """The rule that it stands under on its page, as a ruling stands under the printed rule that it settles."""
    widgets: tuple[str, ...] = ()
    """The widget blocks that follow its text."""

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def anchor(self) -> str:
        return self.id.partition(".")[2]

    @property
    def url(self) -> str:
        return f"{self.page.removesuffix('.md').removesuffix('/index')}/#{self.anchor}"


def sections(markdown: str) -> list[tuple[str, str]]:
    """Each heading's line, with what follows it up to the next heading."""
    headings = [found for found in _FENCE_OR_HEADING.finditer(markdown) if found[0].startswith("#")]
    ends = [*(found.start() for found in headings[1:]), len(markdown)]
    return [(found[0], markdown[found.end() : end]) for found, end in zip(headings, ends, strict=False)]


def widget_blocks(markdown: str) -> tuple[str, ...]:
    return tuple(fence[3] for fence in FENCE.finditer(markdown) if fence[2] == "widget")


def scan(docs: Path) -> dict[str, Rule]:
    index: dict[str, Rule] = {}
    for file in sorted(file for game_id in games.ids() for file in (docs / game_id).rglob("*.md")):
        page = file.relative_to(docs).as_posix()
        main_rule = None
        for heading, body in sections(file.read_text("utf-8")):
            found = HEADING.fullmatch(heading)
            is_main = heading.startswith("## ")
            if is_main:
                main_rule = found[3] if found else None
            if not found:
                continue
            _, title, rule_id, source, printed_at = found.groups()
            if source not in SOURCES:
                raise BuildError(str(unknown(f"{page}: {rule_id}", "source", source, SOURCES)))
            if source == "printed" and not printed_at:
                raise BuildError(f"{page}: say where {rule_id} is printed, as in {{{rule_id} printed: Set-up 2}}")
            if rule_id in index:
                raise BuildError(f"{page}: the rule {rule_id} is already stated in {index[rule_id].page}")
            text = FENCE.sub("", body).strip()
            parent = None if is_main else main_rule
            index[rule_id] = Rule(rule_id, source, title, page, text, printed_at, parent, widget_blocks(body))
    return index


def require(index: Mapping[str, Rule], rule_id: str, where: str) -> Rule:
    if rule_id not in index:
        raise BuildError(str(unknown(where, "rule", rule_id, index)))
    return index[rule_id]


def switches(rule: Rule) -> list[Option]:
    """The house rules that change a rule."""
    options = describe(games.game(rule.game).options_type)
    return [option for option in options if option.house_rule and option.rule == rule.id]


def check_game(index: Mapping[str, Rule], game: AnyGame) -> None:
    """Every rule that the engine can cite must be stated on a page."""
    for rule_id in (*game.rules, *(option.rule for option in describe(game.options_type))):
        require(index, rule_id, f"the engine of {game.id}")
