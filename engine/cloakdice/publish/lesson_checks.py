"""What must hold of a game's lessons, scenarios and guide: they are true on every line, and plain."""

import re
from collections.abc import Iterator
from pathlib import Path

from cloakdice import games
from cloakdice.core.game import AnyGame
from cloakdice.drawing.exhibit import FIGURE
from cloakdice.publish.rule_index import QUESTION
from cloakdice.teaching import exploring, guide, scenario
from cloakdice.teaching.scenario import Scenario

LINES_IN_A_BUILD = 20
MOST_WORDS_IN_A_BEAT = 22
MOST_WORDS_IN_A_NOTE = 30
_TYPED_NUMBER = re.compile(r"\$[0-9]|[0-9]%|[0-9]{3}")


def faults(docs: Path, game: AnyGame, most_lines: int = LINES_IN_A_BUILD) -> Iterator[str]:
    for each in scenario.load_all(game):
        yield from _typed_numbers(each.id, each.texts())
        yield from exploring.explore(game, each, most_lines).faults
    yield from _course_faults(docs, game)
    if guide.exists(game):
        yield from _guide_faults(game)


def _typed_numbers(where: str, texts: list[str]) -> Iterator[str]:
    for text in texts:
        if _TYPED_NUMBER.search(re.sub(FIGURE, "", text)):
            yield f"{where}: quote a figure or a measure instead of typing a number: “{text}”"


def _course_faults(docs: Path, game: AnyGame) -> Iterator[str]:
    glossary = docs / game.id / "glossary.md"
    entries = QUESTION.findall(glossary.read_text("utf-8")) if glossary.is_file() else []
    untaught = [[spelling.strip() for spelling in term.split(" / ")] for term, _ in entries]
    for lesson in scenario.lessons(game):
        if not lesson.beats:
            yield f"{lesson.id}: a lesson needs beats"
        for beat in lesson.beats:
            if _word_count(beat.say) > MOST_WORDS_IN_A_BEAT:
                yield f"{lesson.id}: a beat has {MOST_WORDS_IN_A_BEAT} words at most: “{beat.say}”"
            if beat.term and not _uses(beat.say, [beat.term]):
                yield f"{lesson.id}: the beat that teaches “{beat.term}” does not use it"
            untaught = [spellings for spellings in untaught if not _uses(beat.term, spellings)]
            yield from _early_terms(lesson, beat.say, untaught)
        for text in lesson.texts()[len(lesson.beats) :]:
            yield from _early_terms(lesson, text, untaught)


def _word_count(text: str) -> int:
    return len(re.sub(FIGURE, "x", text).split())


def _uses(text: str, spellings: list[str]) -> bool:
    pattern = rf"\b(?:{'|'.join(map(re.escape, spellings))})(?:s|es)?\b"
    return re.search(pattern, re.sub(FIGURE, "", text), re.IGNORECASE) is not None


def _early_terms(lesson: Scenario, text: str, untaught: list[list[str]]) -> Iterator[str]:
    for spellings in untaught:
        if _uses(text, spellings):
            yield f"{lesson.id}: “{spellings[0]}” is used before a beat teaches it: “{text}”"


def _guide_faults(game: AnyGame) -> Iterator[str]:
    loaded = guide.load(game)
    guide.begin(game)
    texts = [loaded.welcome, *loaded.notes.values()]
    yield from _typed_numbers(f"{game.id} guide", texts)
    yield from (
        f"{game.id} guide: the engine never cites {rule}" for rule in loaded.notes if rule not in list(game.rules)
    )
    for text in texts:
        games.exhibit(game.id).quoting(text)
        if _word_count(text) > MOST_WORDS_IN_A_NOTE:
            yield f"{game.id} guide: a note has {MOST_WORDS_IN_A_NOTE} words at most: “{text}”"
