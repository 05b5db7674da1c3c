"""A game's `asked.toml`: the ways in which people ask for each rule. The search matches them and never shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cloakdice.formats.typed.fields import parse_toml
from cloakdice.publish import rule_index
from cloakdice.publish.passages import Passage, passages
from cloakdice.publish.project import BuildError
from cloakdice.publish.rule_index import Rule

FILE = "asked.toml"


@dataclass(frozen=True)
class Answer:
    """A sentence of a rule, with the questions that it settles."""

    passage: int
    sentence: int
    questions: Sequence[str]


@dataclass(frozen=True)
class Asked:
    answers: Mapping[str, list[Answer]] = field(default_factory=dict)
    """By the id of their rule."""
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a word of the rules, what people say instead."""


def read(docs: Path, game_id: str, rules: Mapping[str, Rule]) -> Asked:
    file = docs / game_id / FILE
    if not file.is_file():
        return Asked()
    name = f"{game_id}/{FILE}"
    tables = parse_toml(file.read_text("utf-8"), name)
    synonyms = tables.pop("synonyms", {})
    answers = {}
    for anchor, table in tables.items():
        rule = rule_index.require(rules, f"{game_id}.{anchor}", name)
        text = passages(rule.text)
        answers[rule.id] = [_answer(rule, text, quote, questions) for quote, questions in table.items()]
    return Asked(answers, synonyms)


def _answer(rule: Rule, text: Sequence[Passage], quote: str, questions: Sequence[str]) -> Answer:
    """A quote from a question stands for the first sentence of its answer."""
    wanted = _comparable(quote)
    for passage_number, passage in enumerate(text):
        for sentence_number, sentence in enumerate(passage.sentences):
            if wanted in _comparable(sentence):
                return Answer(passage_number, sentence_number, questions)
        if wanted in _comparable(passage.question):
            return Answer(passage_number, 0, questions)
    raise BuildError(f"{rule.game}/{FILE}: no sentence of {rule.id} holds the words “{quote}”")


def _comparable(text: str) -> str:
    return text.casefold().replace("’", "'")
