"""A game's printed booklet: its sections in order, from `booklet.toml`, and the rules that state each part."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cloakdice.core.errors import unknown
from cloakdice.formats.typed.fields import parse_toml, read_fields
from cloakdice.publish.project import BuildError
from cloakdice.publish.rule_index import Rule

FILE = "booklet.toml"
_RANGE = re.compile(r"(\d+)–(\d+)")


@dataclass(frozen=True)
class Section:
    title: str
    parts: tuple[str, ...] = ()
    """Its numbered paragraphs, such as `3` and `4A`."""
    about: str = ""
    """What it covers, where its title does not say."""
    also: tuple[str, ...] = ()
    """Other names that a reader may type for it."""


class Place(NamedTuple):
    section: Section
    part: str = ""

    def __str__(self) -> str:
        return f"{self.section.title} {self.part}".strip()


@dataclass(frozen=True)
class Booklet:
    sections: tuple[Section, ...] = ()

    def places(self, rule: Rule) -> list[Place]:
        """Every place that a rule's stamp names. In `Attempts 2, 4–5`, the later numbers are in the same section."""
        places: list[Place] = []
        for cited in rule.printed_at.split(", ") if rule.printed_at and self.sections else ():
            named = [each for each in self.sections if f"{cited} ".startswith(f"{each.title} ")]
            if named:
                section = max(named, key=lambda each: len(each.title))
            elif places and cited[0].isdigit():
                section = places[-1].section
            else:
                raise unknown(rule.id, "section of the booklet", cited, [each.title for each in self.sections])
            numbers = cited.removeprefix(section.title).strip()
            parts = [part for part in section.parts if _covers(numbers, part)] if numbers else [""]
            if not parts:
                raise unknown(rule.id, f"part of “{section.title}”", numbers, section.parts)
            places += [Place(section, part) for part in parts]
        return places

    def index(self, rules: list[Rule]) -> dict[Place, list[Rule]]:
        """The rules at each place, in the booklet's order. Raises BuildError if a place has none."""
        stated: dict[Place, list[Rule]] = {}
        for rule in rules:
            for place in self.places(rule):
                stated.setdefault(place, []).append(rule)
        for place, here in stated.items():
            # A rule that is printed mainly at this place comes before one that only draws on it.
            here.sort(key=lambda rule: self.places(rule).index(place))
        needed = [Place(section, part) for section in self.sections for part in section.parts or ("",)]
        if missing := [str(place) for place in needed if place not in stated]:
            raise BuildError(f"{FILE}: no rule is printed at {'; '.join(missing)}")
        in_order = [Place(section, part) for section in self.sections for part in ("", *section.parts)]
        return {place: stated[place] for place in in_order if place in stated}


def _covers(numbers: str, part: str) -> bool:
    """`4` covers `4A`, and so does `3–5`."""
    number = re.sub(r"\D+$", "", part)
    if span := _RANGE.fullmatch(numbers):
        return number.isdigit() and int(span[1]) <= int(number) <= int(span[2])
    return numbers in (part, number)


def read(docs: Path, game_id: str) -> Booklet:
    """A game that has no printed booklet has no file, and no sections."""
    file = docs / game_id / FILE
    if not file.is_file():
        return Booklet()
    name = f"{game_id}/{FILE}"
    return read_fields(Booklet, parse_toml(file.read_text("utf-8"), name), name)


def index(docs: Path, game_id: str, rules: Mapping[str, Rule]) -> dict[Place, list[Rule]]:
    return read(docs, game_id).index([rule for rule in rules.values() if rule.game == game_id])
