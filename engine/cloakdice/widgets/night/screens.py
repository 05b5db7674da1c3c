"""Draws the screens of game night."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import way_out
from cloakdice.drawing.night import GameNight, Party, Slide
from cloakdice.formats.data import encode
from cloakdice.formats.options import describe

LONGEST_NAME = 20


class Tab(StrEnum):
    PLAYERS = "players"
    SET_UP = "set-up"
    TEACH = "teach"
    ASK = "ask"
    TRACK = "track"

    @property
    def words(self) -> str:
        return self.replace("-", " ").capitalize()


class NightCommand(Enum):
    SANDBOX = "open-sandbox"


@dataclass(frozen=True)
class OpenTab(Action):
    DO = "open-tab"
    tab: Tab


@dataclass(frozen=True)
class OpenSlide(Action):
    DO = "open-slide"
    number: int


@dataclass(frozen=True)
class OpenCalculator(Action):
    DO = "open-calculator"
    name: str
    """Empty for the list of them."""


class Screen(NamedTuple):
    body: Node
    footer: Node = None
    """Stays in sight, above the tabs."""
    name: str = ""
    """Tells the screens of one tab apart, so that each opens scrolled to its top."""


def frame(exhibit: Exhibit[Any], tab: Tab, screen: Screen, notice: Node) -> Node:
    search = h.button(".cd-button.small", type="button", data_search_open=True)["Search"]
    tabs = [
        h.button(controls.act(OpenTab(each)), controls.pressed(each is tab), type="button")[each.words] for each in Tab
    ]
    return h.div(".cd-night", data_tab=tab)[
        h.cd_stay_awake,
        h.div(".cd-night-top")[way_out(), h.strong[exhibit.game.title], search],
        h.div(".cd-night-body", id=f"night-{tab}-{screen.name}", tabindex=0)[notice, screen.body],
        h.div(".cd-night-footer")[screen.footer],
        h.div(".cd-night-tabs", role="group", aria_label="Game night")[tabs],
    ]


def players(exhibit: Exhibit[Any], night: GameNight, party: Party, typed: Sequence[str], rules_note: Node) -> Screen:
    counts = {count: str(count) for count in night.players}
    names = [
        controls.text(f"Player {seat + 1}", f"names.{seat}", typed[seat], "Name", LONGEST_NAME)
        for seat in range(len(party.names))
    ]
    renamed = [name for name, own in zip(party.names, typed, strict=False) if own.strip() not in ("", name)]
    chosen = encode(party.edition.options)
    options = [
        controls.select(option.label, f"options.{option.name}", chosen[option.name], option.values)
        for option in describe(exhibit.game.options_type)
        if option.name in night.asked_options
    ]
    guests = h.details(".cd-guests")[
        h.summary["Give your guests the player aid"],
        h.cd_qr(data_path=f"{exhibit.game.id}/aid/", role="img", aria_label="A QR code for the player aid"),
    ]
    body = h.div(".cd-inputs")[
        controls.segments("Who is playing? Go round the table.", "players", len(party.names), counts),
        h.div(".cd-names")[names],
        renamed and h.p(".cd-hint", role="status")[f"Two players have one name, so one is shown as {renamed[0]}."],
        options,
        rules_note,
        guests,
    ]
    return Screen(body, controls.button("Set up the game ›", controls.once(OpenTab(Tab.SET_UP)), "primary"))


def checklist(components: Sequence[str], ticked: Collection[str]) -> Slide:
    lines = [
        h.button(".cd-tick", controls.flip("ticked", each), controls.pressed(each in ticked), type="button")[each]
        for each in components
    ]
    found = sum(each in ticked for each in components)
    return Slide("Check the box", f"Tap each part as you find it. Found: {found} of {len(components)}.", lines)


def slides(runs: Mapping[str, Sequence[Slide]], number: int, next_tab: Tab) -> Screen:
    """One slide of several runs that follow each other, such as the script and then the first round."""
    listed = [(title, at, slide) for title, run in runs.items() for at, slide in enumerate(run)]
    number = min(number, len(listed) - 1)
    title, at, slide = listed[number]
    starts = {each: start for start, (each, place, _) in enumerate(listed) if place == 0}
    jumps = [
        h.button(controls.act(OpenSlide(start)), controls.pressed(each == title), type="button")[each]
        for each, start in starts.items()
    ]
    body = h.div(".cd-slide")[
        len(jumps) > 1 and h.div(".cd-segments")[jumps],
        h.p(".cd-slide-title", role="status")[slide.title],
        h.p(".cd-slide-words")[slide.words, slide.rule and [" ", parts.cite(slide.rule)]],
        h.figure(".cd-diagram.cd-slide-picture")[slide.picture],
    ]
    if number + 1 < len(listed):
        onward = controls.button("Next ›", controls.once(OpenSlide(number + 1)), "primary")
    else:
        onward = controls.button(f"{next_tab.words} ›", controls.once(OpenTab(next_tab)), "primary")
    back = controls.button("‹ Back", controls.once(OpenSlide(max(0, number - 1))), disabled=number == 0)
    return Screen(body, [back, h.span(".cd-slide-count")[f"{at + 1} of {len(runs[title])}"], onward], str(number))


def ask(exhibit: Exhibit[Any], night: GameNight) -> Screen:
    calculators = [
        controls.button(exhibit.form(name).title, controls.once(OpenCalculator(name))) for name in night.calculators
    ]
    body = h.div(".cd-inputs.cd-ask")[
        h.button(".cd-button.primary", type="button", data_search_open=True)["Ask about a rule"],
        h.p(".cd-subhead")["Work it out"],
        calculators,
        h.p(".cd-subhead")["Settle a dispute"],
        controls.button("Lay out the position in the sandbox", controls.act(NightCommand.SANDBOX)),
    ]
    return Screen(body)


def calculator(name: str, drawn: Node) -> Screen:
    return Screen(drawn, controls.button("‹ All calculators", controls.once(OpenCalculator("")), "small"), name)
