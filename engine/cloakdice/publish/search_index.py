"""What the search box reads: an index for each game and for the manual. `site/src/search/index.ts` mirrors it."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path

from markdown.extensions.toc import slugify
from mkdocs.utils.meta import get_data

from cloakdice import games
from cloakdice.drawing import parts
from cloakdice.formats.data import Json
from cloakdice.formats.options import Option
from cloakdice.publish import asked, booklet, one_page, rule_index
from cloakdice.publish.markup import Library, show_query
from cloakdice.publish.passages import passages, plain
from cloakdice.publish.rule_index import QUESTION, Rule

MANUAL = "manual"


def indexes(library: Library) -> dict[str, Json]:
    """Each index by the folder of the pages that it covers."""
    by_folder = {game_id: _game_index(library, game_id) for game_id in games.ids()}
    manual_sections = list(_manual_sections(library.docs))
    by_folder[MANUAL] = {"title": "Manual", "rules": [], "pages": manual_sections, "synonyms": {}}
    return by_folder


def _game_index(library: Library, game_id: str) -> Json:
    phrasings = asked.read(library.docs, game_id, library.rules)
    printed = booklet.read(library.docs, game_id)
    entries = []
    for rule in (rule for rule in library.rules.values() if rule.game == game_id):
        showing = library.showings.get(rule.id)
        entry = _entry(rule.title, rule.url, rule.text)
        entry["source"] = rule.source
        entry["stamp"] = " · ".join(filter(None, [parts.source_words(rule.source), rule.printed_at]))
        entry["places"] = [name for place in printed.places(rule) for name in _names(place)]
        entry["under"] = plain(library.rules[rule.parent].title) if rule.parent else ""
        entry["show"] = f"{game_id}/show/?{show_query(rule, showing)}" if showing else ""
        entry["answers"] = [asdict(answer) for answer in phrasings.answers.get(rule.id, [])]
        entry["houseRules"] = _house_rules(rule, library.rules)
        entries.append(entry)
    pages = list(_game_pages(library.docs, game_id))
    return {"title": games.game(game_id).title, "rules": entries, "pages": pages, "synonyms": phrasings.synonyms}


def _entry(title: str, url: str, markdown: str) -> Json:
    return {"title": plain(title), "url": url, "passages": [asdict(passage) for passage in passages(markdown)]}


def _names(place: booklet.Place) -> list[str]:
    return [f"{title} {place.part}".strip() for title in (place.section.title, *place.section.also)]


def _house_rules(rule: Rule, rules: Mapping[str, Rule]) -> list[Json]:
    """Those that change a rule, or a ruling under it."""
    family = [rule, *one_page.under(rule, rules)]
    return [_house_rule(option, each) for each in family for option in rule_index.switches(each)]


def _house_rule(option: Option, rule: Rule) -> Json:
    changes = [[value, words] for value, words in option.values.items() if value != option.default]
    return {"name": option.name, "label": option.label, "url": rule.url, "changes": changes}


def _sections(docs: Path, file: Path) -> Iterator[tuple[str, str, str]]:
    """The title, address and Markdown of each section of a page. The first is the page itself."""
    page = file.relative_to(docs).as_posix().removesuffix(".md").removesuffix("/index") + "/"
    for heading, markdown in rule_index.sections(get_data(file.read_text("utf-8"))[0]):
        title = heading.lstrip("# ")
        anchor = "" if heading.startswith("# ") else f"#{slugify(plain(title), '-')}"
        yield title, page + anchor, markdown


def _game_pages(docs: Path, game_id: str) -> Iterator[Json]:
    """A game's pages besides its topic pages, and the terms of its glossary."""
    for file in sorted((docs / game_id).glob("*.md")):
        if get_data(file.read_text("utf-8"))[1].get("menu") is False:
            continue
        title, url, markdown = next(_sections(docs, file))
        yield _entry(title, url, QUESTION.sub("", markdown))
        if file.stem == "glossary":
            yield from (_entry(term, url, meaning) for term, meaning in QUESTION.findall(markdown))


def _manual_sections(docs: Path) -> Iterator[Json]:
    for file in sorted((docs / MANUAL).glob("*.md")):
        yield from (_entry(*section) for section in _sections(docs, file))
