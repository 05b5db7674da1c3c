"""The Markdown extension: rule headings, links to rules, the engine's figures, glossary terms and widgets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import urlencode
from xml.etree.ElementTree import Element, SubElement

import htpy as h
from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.drawing import parts
from cloakdice.drawing.exhibit import FIGURE, StandIn
from cloakdice.publish import baking, booklet, glossary, listings, one_page, rule_index
from cloakdice.publish.passages import with_figures
from cloakdice.publish.project import BuildError
from cloakdice.publish.rule_index import FENCE, HEADING, Rule
from cloakdice.teaching.showing import Showing
from cloakdice.widgets.lessons.show import SEPARATOR

_CODE = r"`[^`\n]+`|"
_FIGURE = re.compile(_CODE + FIGURE)
_LINK = re.compile(_CODE + r"\]\(rule:([^)]*)\)")
_LISTING = re.compile(
    r"^\{\{ *(rulings|scenarios|games|today|booklet|names|progress|switches)(?: +([a-z0-9.-]+))? *\}\}$", re.MULTILINE
)
_END_OF_RULE = re.compile(r"^(?:#+ |```|</section>)|\Z", re.MULTILINE)


@dataclass(frozen=True)
class Library:
    """What every page may draw on."""

    docs: Path
    icons: Path
    rules: Mapping[str, Rule]
    showings: Mapping[str, Showing]


@dataclass
class _Page:
    rules: dict[str, Rule] = field(default_factory=dict)
    """Those stated on it, by anchor."""
    keys: set[str] = field(default_factory=set)
    icons: set[str] = field(default_factory=set)
    is_rulebook: bool = False
    """It holds all of a game's rules, so its links to rules stay on it and its widgets are folded."""


def _figure(found: re.Match[str]) -> str | int | StandIn:
    return found[0] if found[1] is None else games.exhibit(found[1]).figure(found[2])


class _Expand(Preprocessor):
    def __init__(self, md: Markdown, library: Library) -> None:
        super().__init__(md)
        self.library = library
        self.page = _Page()

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        self.page = _Page(is_rulebook=bool(one_page.INCLUDE.search(FENCE.sub("", text))))
        try:
            if self.page.is_rulebook:
                text = one_page.INCLUDE.sub(self._included_rule, text)
            text = self._expand(text)
            sprite = (
                self.md.htmlStash.store(baking.sprite(self.library.icons, self.page.icons)) if self.page.icons else ""
            )
        except (BadInput, BuildError) as error:
            title = next((line for line in lines if line.startswith("# ")), "# a page")[2:]
            raise BuildError(f"in “{title}”: {error}") from None
        return f"{text}\n\n{sprite}".split("\n")

    def _included_rule(self, found: re.Match[str]) -> str:
        rules = self.library.rules
        return f"\n{one_page.entry(rule_index.require(rules, found[1], 'the rulebook'), rules)}\n"

    def _expand(self, text: str) -> str:
        pieces, done = [], 0
        for fence in FENCE.finditer(text):
            pieces.append(self._prose(text[done : fence.start()]))
            pieces.append(self._widget(fence[3]) if fence[2] == "widget" else fence[0])
            done = fence.end()
        return "".join([*pieces, self._prose(text[done:])])

    def _prose(self, text: str) -> str:
        if listing := _LISTING.search(text):
            written = self._listing(listing[1], listing[2] or "")
            return self._expand(text[: listing.start()] + written + text[listing.end() :])
        while heading := HEADING.search(text):
            text = text[: heading.start()] + self._rule(heading, text[heading.end() :])
        return _LINK.sub(self._link, _FIGURE.sub(self._marked_figure, text))

    def _rule(self, heading: re.Match[str], rest: str) -> str:
        """A rule's heading and what follows it, with the switch of any house rule that changes it after its text."""
        rule = self.library.rules[heading[3]]
        self.page.rules[rule.anchor] = rule
        # The one-page rulebook keeps a printed rule clear of controls.
        switches = "" if self.page.is_rulebook else self._switches(rule.id)
        end = next(_END_OF_RULE.finditer(rest)).start()
        return "\n".join([f"{heading[1]} {heading[2]} {{#{rule.anchor}}}{rest[:end]}", switches, rest[end:]])

    def _switches(self, rule_id: str) -> str:
        rule = self.library.rules[rule_id]
        return "\n".join(self._widget(f'switch = "{rule.game}.{each.name}"') for each in rule_index.switches(rule))

    def _listing(self, name: str, subject: str) -> str:
        docs, rules = self.library.docs, self.library.rules
        if name == "games":
            self.page.icons |= {games.exhibit(each).emblem for each in games.ids()}
            return listings.game_cards(docs)
        if name == "today":
            return listings.today(docs)
        if name == "switches":
            return self._switches(subject)
        game = games.game(subject)
        if name == "booklet":
            return listings.booklet_index(booklet.index(docs, game.id, rules))
        if name == "names":
            return listings.public_names(game)
        if name == "progress":
            return listings.progress(game, rules)
        return listings.rulings(game, rules) if name == "rulings" else listings.scenarios(game)

    def _link(self, found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        rule = rule_index.require(self.library.rules, found[1], "a link")
        return f"](#{rule.anchor})" if self.page.is_rulebook else f"](/{rule.page}#{rule.anchor})"

    def _marked_figure(self, found: re.Match[str]) -> str:
        value = _figure(found)
        if isinstance(value, StandIn):
            return self.md.htmlStash.store(str(h.span[value.text, " ", parts.stamp("stand-in")]))
        return str(value)

    def _widget(self, block: str) -> str:
        spec = baking.read_spec(block)
        if self.page.is_rulebook and baking.query_key(spec) in self.page.keys:
            spec = replace(spec, key=f"{spec.name}-{len(self.page.keys)}")
        if key := baking.query_key(spec):
            if key in self.page.keys:
                raise BadInput("widget", f'two calculators keep their input under "{key}"; give one its own key')
            self.page.keys.add(key)
        if spec.kind not in ("switch", "backup"):
            exhibit = games.exhibit(spec.game)
            self.page.icons |= {exhibit.emblem, *exhibit.icons}
        is_folded = self.page.is_rulebook and spec.kind != "diagram"
        html = baking.defer(spec) if is_folded else baking.bake(spec)
        return f"\n{self.md.htmlStash.store(html)}\n"


class _Annotate(Treeprocessor):
    """Adds stamps, "Show me" and glossary terms. It runs late, so that they stay out of the table of contents."""

    def __init__(self, md: Markdown, expand: _Expand) -> None:
        super().__init__(md)
        self.expand = expand

    def run(self, root: Element) -> None:
        library, rules = self.expand.library, self.expand.page.rules
        for heading in root.iter():
            if heading.tag in ("h2", "h3", "h4") and (rule := rules.get(heading.get("id", ""))):
                stamp = SubElement(heading, "small", {"class": "cd-stamp", "data-source": rule.source})
                stamp.text = parts.source_words(rule.source)
                if rule.printed_at:
                    stamp.text += f" · {rule.printed_at}"
                if rule.id in library.showings:
                    href = f"/{rule.game}/show.md?{show_query(rule, library.showings[rule.id])}"
                    SubElement(heading, "a", {"class": "cd-show", "href": href}).text = "Show me"
        for table in root.iter("table"):
            # A wide table scrolls sideways on a phone, which a keyboard can do only if it can reach it.
            if len(table.findall("thead/tr/th")) > 2:
                table.set("tabindex", "0")
        terms = library.docs / next(iter(rules.values())).game / "glossary.md" if rules else None
        if terms and terms.is_file():
            glossary.explain_terms(root, glossary.entries(with_figures(terms.read_text("utf-8"))))


def show_query(rule: Rule, showing: Showing) -> str:
    """The query with which the "Show me" page plays out a rule."""
    query = {
        "rule": rule.id,
        "scenario": showing.scenario,
        "moves": SEPARATOR.join(showing.before),
        "move": showing.move,
    }
    return urlencode({name: value for name, value in query.items() if value})


class Rulebook(Extension):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library

    def extendMarkdown(self, md: Markdown) -> None:
        expand = _Expand(md, self.library)
        # Between whitespace normalisation (30) and fenced code (25).
        md.preprocessors.register(expand, "cloakdice", 27)
        md.treeprocessors.register(_Annotate(md, expand), "cloakdice-annotations", 4)
