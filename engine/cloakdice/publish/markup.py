"""The Markdown extension: rule headings, links to rules, the engine's figures and widgets."""

import json
import re
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import htpy as h
from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from cloakdice import api, games
from cloakdice.core.codec import decode, parse_toml
from cloakdice.core.errors import BadInput, unknown
from cloakdice.publish import listings, rule_index
from cloakdice.publish.project import BuildError
from cloakdice.publish.rule_index import FENCE, HEADING, Rule
from cloakdice.widgets import parts
from cloakdice.widgets.exhibit import StandIn
from cloakdice.widgets.reply import Visit

_CODE = r"`[^`\n]+`|"
_FIGURE = re.compile(_CODE + r"\{\{ *([a-z-]+)\.([\w.-]+) *\}\}")
_LINK = re.compile(_CODE + r"\]\(rule:([^)]*)\)")
_LISTING = re.compile(r"^\{\{ *(rulings|scenarios|games)(?: +([a-z-]+))? *\}\}$", re.MULTILINE)


def read_spec(block: str) -> api.Spec:
    """A widget block such as `calculator = "top-secret.score"`, as the engine takes it."""
    data = parse_toml(block, "widget")
    kinds = [kind for kind in api.KINDS if kind in data]
    if len(kinds) != 1:
        raise BadInput("widget", f"needs exactly one of {', '.join(api.KINDS)}")
    game, _, name = str(data.pop(kinds[0])).partition(".")
    return decode(api.Spec, {"kind": kinds[0], "game": game, "name": name, **data}, "widget")


@cache
def _figures(game_id: str) -> Mapping[str, str | int | StandIn]:
    exhibit = games.exhibit(game_id)
    return exhibit.figures(exhibit.game.edition())


@cache
def _icon_set(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


class _Expand(Preprocessor):
    def __init__(self, md: Markdown, index: Mapping[str, Rule], icons: Path) -> None:
        super().__init__(md)
        self.index = index
        self.icons = icons

    def run(self, lines: list[str]) -> list[str]:
        self.keys: set[str] = set()
        self.drawn: set[str] = set()
        text = "\n".join(lines)
        try:
            expanded = self._expand(text)
        except BadInput as error:
            title = next((line for line in lines if line.startswith("# ")), "# a page")[2:]
            raise BuildError(f"in “{title}”: {error}") from None
        return f"{expanded}\n\n{self._sprite()}".split("\n")

    def _expand(self, text: str) -> str:
        pieces, done = [], 0
        for fence in FENCE.finditer(text):
            pieces += [
                self._prose(text[done : fence.start()]),
                self._widget(fence[3]) if fence[2] == "widget" else fence[0],
            ]
            done = fence.end()
        return "".join([*pieces, self._prose(text[done:])])

    def _prose(self, text: str) -> str:
        if listing := _LISTING.search(text):
            return self._expand(text[: listing.start()] + self._listing(listing[1], listing[2]) + text[listing.end() :])
        text = HEADING.sub(
            lambda found: f"{found[1]} {found[2]} {{#{self.index[found[3]].anchor} data-source={found[4]}}}", text
        )
        return _LINK.sub(self._link, _FIGURE.sub(self._figure, text))

    def _listing(self, name: str, game_id: str | None) -> str:
        if name == "games":
            self.drawn |= {games.exhibit(each).emblem for each in games.ids()}
            return listings.game_cards()
        game = games.game(game_id or "")
        return listings.rulings(game, self.index) if name == "rulings" else listings.scenarios(game, self.index)

    def _link(self, found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        rule = rule_index.require(self.index, found[1], "a link")
        return f"](/{rule.page}#{rule.anchor})"

    def _figure(self, found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        figures = _figures(found[1])
        if found[2] not in figures:
            raise unknown(found[1], "figure", found[2], figures)
        value = figures[found[2]]
        if isinstance(value, StandIn):
            return self.md.htmlStash.store(str(h.span[value.text, " ", parts.stamp("stand-in")]))
        return str(value)

    def _widget(self, block: str) -> str:
        spec = read_spec(block)
        key = (spec.key or spec.name) if spec.kind == "calculator" else None
        if key in self.keys:
            raise BadInput("widget", f'two calculators keep their input under "{key}"; give one its own key')
        self.keys |= {key} if key else set()
        exhibit = games.exhibit(spec.game)
        self.drawn |= {exhibit.emblem, *exhibit.icons}
        frame = api.create(spec, Visit()).open().frames[-1]
        root = h.cd_widget(
            data_widget=spec.kind,
            data_state="static",
            data_game=spec.game,
            data_key=key,
            data_spec=json.dumps({name: value for name, value in vars(spec).items() if value}),
            data_search_exclude=True,
        )[h.div(".cd-frame")[Markup(frame.html)]]
        return f"\n{self.md.htmlStash.store(str(h.div('.cd-holder')[root]))}\n"

    def _sprite(self) -> str:
        """The page's icons, inline so that first frames need no request."""
        if not self.drawn:
            return ""
        icon_set = _icon_set(self.icons)
        if missing := sorted(self.drawn - icon_set["icons"].keys()):
            raise BuildError(str(unknown("Exhibit.icons", "icon", missing[0], icon_set["icons"])))
        box = f"0 0 {icon_set['width']} {icon_set['height']}"
        symbols = [
            h.symbol(id=f"gi-{name}", viewBox=box)[Markup(icon_set["icons"][name]["body"])]
            for name in sorted(self.drawn)
        ]
        return self.md.htmlStash.store(str(h.div(hidden=True)[h.svg[symbols]]))


class _Stamp(Treeprocessor):
    """Runs after the table of contents is made, so that stamps stay out of it."""

    def run(self, root: Element) -> None:
        for heading in root.findall(".//*[@data-source]"):
            if heading.tag in ("h2", "h3", "h4"):
                source = heading.attrib["data-source"]
                attributes = {"class": "cd-stamp", "data-source": source, "data-search-exclude": ""}
                SubElement(heading, "small", attributes).text = parts.source_words(source)


class Rulebook(Extension):
    def __init__(self, index: Mapping[str, Rule], icons: Path) -> None:
        super().__init__()
        self._expand = partial(_Expand, index=index, icons=icons)

    def extendMarkdown(self, md: Markdown) -> None:
        # Between whitespace normalisation (30) and fenced code (25).
        md.preprocessors.register(self._expand(md), "cloakdice", 27)
        md.treeprocessors.register(_Stamp(md), "cloakdice-stamps", 4)
