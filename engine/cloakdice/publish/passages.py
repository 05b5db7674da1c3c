"""A page's Markdown as plain passages and sentences, which the search matches and quotes."""

import re
from dataclasses import dataclass

from markdown import Markdown
from markupsafe import Markup

from cloakdice import games
from cloakdice.drawing.exhibit import FIGURE, StandIn
from cloakdice.publish.rule_index import FENCE, QUESTION

_INLINE = Markdown(extensions=["attr_list", "smarty"])
_LIST_ITEM = re.compile(r"^ *(?:[-*]|\d+\.) ", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?:(?<=[.?!])|(?<=[.?!][”)]))(?<!\bSt\.)\s+(?=[A-Z0-9$“(])")


@dataclass(frozen=True)
class Passage:
    """A paragraph, an item of a list, a row of a table, or a question with its answer."""

    sentences: list[str]
    question: str = ""


def with_figures(markdown: str) -> str:
    """Fills in the engine's figures as plain words."""

    def fill(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        value = games.exhibit(found[1]).figure(found[2])
        return f"{value.text} (a stand-in)" if isinstance(value, StandIn) else str(value)

    return re.sub(r"`[^`\n]+`|" + FIGURE, fill, markdown)


def plain(markdown: str) -> str:
    return Markup(_INLINE.reset().convert(" ".join(markdown.split()))).striptags()


def passages(markdown: str) -> list[Passage]:
    found: list[Passage] = []
    for block in re.split(r"\n\s*\n", with_figures(FENCE.sub("", markdown)).strip()):
        if question := QUESTION.match(block):
            found.append(Passage(_sentences(question[2]), plain(question[1])))
        elif block.startswith("|"):
            found += [Passage([row]) for row in _rows(block)]
        elif not block.startswith("{{"):
            found += [Passage(_sentences(item)) for item in _LIST_ITEM.split(block) if plain(item)]
    return found


def _sentences(markdown: str) -> list[str]:
    return _SENTENCE_END.split(plain(markdown))


def _rows(table: str) -> list[str]:
    """Each row with its columns' headings, so that it can be read alone."""
    headings, _, *rows = ([plain(cell) for cell in line.strip("| ").split("|")] for line in table.splitlines())
    labels = [f"{heading}: " if heading else "" for heading in headings]
    return [" · ".join(label + cell for label, cell in zip(labels, row, strict=False) if cell) for row in rows]
