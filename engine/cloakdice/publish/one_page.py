"""A game's whole rules on one page. Its `rulebook.md` gives the order, and the topic pages give the words."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import htpy as h

from cloakdice.drawing import parts
from cloakdice.publish import baking, rule_index
from cloakdice.publish.project import BuildError
from cloakdice.publish.rule_index import QUESTION, Rule

FILE = "rulebook.md"
INCLUDE = re.compile(r"^\{\{ *rule +([a-z-]+\.[a-z0-9-]+) *\}\}$", re.MULTILINE)
_FOLDED_SOURCES = ("ruling", "stand-in")


def under(rule: Rule, rules: Mapping[str, Rule]) -> list[Rule]:
    return [each for each in rules.values() if each.parent == rule.id]


def check(docs: Path, game_id: str, rules: Mapping[str, Rule]) -> None:
    """The page must hold each of the game's rules once."""
    file = docs / game_id / FILE
    if not file.is_file():
        return
    where = f"{game_id}/{FILE}"
    named = [rule_index.require(rules, rule_id, where) for rule_id in INCLUDE.findall(file.read_text("utf-8"))]
    held = Counter(each.id for rule in named for each in (rule, *under(rule, rules)))
    if doubled := [rule_id for rule_id, times in held.items() if times > 1]:
        raise BuildError(f"{where} holds these rules twice: {', '.join(doubled)}")
    if missing := [rule.id for rule in rules.values() if rule.game == game_id and rule.id not in held]:
        raise BuildError(f"{where} leaves out these rules: {', '.join(missing)}")


def entry(rule: Rule, rules: Mapping[str, Rule]) -> str:
    """A rule and those under it, as Markdown. What is not printed is folded."""
    family = [rule, *under(rule, rules)]
    stated = [each for each in family if each.source not in _FOLDED_SOURCES]
    folded = [each for each in family if each.source in _FOLDED_SOURCES]
    folds = [_folded_rule(each) for each in folded]
    questions = [found[0] for each in stated for found in QUESTION.finditer(each.text)]
    if questions:
        title = parts.count(len(questions), "question")
        folds.append(_box("details", {"data-fold": "questions"}, str(h.summary[title]), *questions))
    folds += [_example(block) for each in family for block in each.widgets if not _is_diagram(block)]
    pieces = [_stated_rule(each, "###" if each is rule else "####") for each in stated]
    if folds:
        pieces.append(_box("div", {"class": "cd-folds"}, *folds))
    return "\n\n".join(pieces)


def _stated_rule(rule: Rule, level: str) -> str:
    place = f": {rule.printed_at}" if rule.printed_at else ""
    heading = f"{level} {rule.title} {{{rule.id} {rule.source}{place}}}"
    attributes = {"class": "cd-rule", "data-source": rule.source}
    return _box("section", attributes, heading, QUESTION.sub("", rule.text), *_diagrams(rule))


def _folded_rule(rule: Rule) -> str:
    summary = h.summary[rule.title, " ", parts.stamp(rule.source)]
    attributes = {"id": rule.anchor, "data-fold": "rule", "data-source": rule.source}
    page_link = f"<small>[Open its page](/{rule.page}#{rule.anchor})</small>"
    switches = f"{{{{ switches {rule.id} }}}}"
    return _box("details", attributes, str(summary), rule.text, *_diagrams(rule), switches, page_link)


def _example(block: str) -> str:
    summary = h.summary[f"Try it: {baking.title(baking.read_spec(block))}"]
    return _box("details", {"data-fold": "example"}, str(summary), _fenced(block))


def _diagrams(rule: Rule) -> list[str]:
    return [_fenced(block) for block in rule.widgets if _is_diagram(block)]


def _is_diagram(block: str) -> bool:
    return baking.read_spec(block).kind == "diagram"


def _fenced(block: str) -> str:
    return f"```widget\n{block}```"


def _box(tag: str, attributes: Mapping[str, str], *markdown: str) -> str:
    """An HTML element with Markdown inside."""
    written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return "\n\n".join([f"<{tag} {written} markdown>", *markdown, f"</{tag}>"])
