"""Draws a match's frames, and remembers what they have already told and sent."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.chance import Chance, Dice
from cloakdice.core.facts import Fact
from cloakdice.core.log import Event, Log
from cloakdice.core.match import Match
from cloakdice.core.pending import Decision
from cloakdice.drawing import controls, layout, parts
from cloakdice.drawing.effects import for_shell
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.log import LOG_LINES
from cloakdice.drawing.scene import Scene
from cloakdice.widgets.messages import Frame
from cloakdice.widgets.stage.actions import StageCommand
from cloakdice.widgets.stage.hiding import Device


class Painter:
    def __init__(self, exhibit: Exhibit[Any], wrap: Callable[[Node], Node]) -> None:
        self.exhibit = exhibit
        self.flags: set[str] = set()
        self.open_hands = False
        self.log_lines = LOG_LINES
        self._wrap = wrap
        self.sent: set[str] = set()
        """The parts of the last frame that need not be drawn again. See `Scene.once`."""

    def scene(self, match: Match, device: Device, state: Any, seat: int | None) -> Scene[Any]:
        """A position as one seat sees it, with nothing to choose."""
        names = [place.name for place in match.seats]
        hands = {other: match.game.view(state, other) for other in range(len(names))} if self.open_hands else {}
        return Scene(
            match.game.view(state, seat),
            seat,
            names,
            device.only_person,
            flags=self.flags,
            open_hands=hands,
            shared_device=device.is_shared,
            sent=self.sent,
        )

    def frame(self, scene: Scene[Any], surround: Surround, hold: int = 0) -> Frame:
        node = self._wrap(layout.stage(self.exhibit, scene, surround))
        self.sent = scene.kept
        return Frame.of(node, hold, [for_shell(fact, self.exhibit) for fact in scene.facts])


class News:
    """What has happened and has not yet been in a frame."""

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._facts: list[Fact] = []
        self._log = Log()
        self._events_noted = 0
        self._facts_noted = 0

    def note(self, log: Log) -> None:
        """Takes what is new in a move's log, which may still be growing."""
        if log is not self._log:
            self._log = log
            self._events_noted = self._facts_noted = 0
        self._events += log.events[self._events_noted :]
        self._facts += log.facts[self._facts_noted :]
        self._events_noted = len(log.events)
        self._facts_noted = len(log.facts)

    def has_words_for(self, seat: int | None) -> bool:
        return any(event.visible_to(seat) for event in self._events)

    def deliver(self, scene: Scene[Any]) -> None:
        scene.news = [event for event in self._events if event.visible_to(scene.seat)]
        scene.facts = [fact for fact in self._facts if fact.visible_to(scene.seat)]
        self._events = []
        self._facts = []


def with_hand_over(surround: Surround, decision: Decision, name: str) -> Surround:
    """Asks for the device to be passed, or put down, before a decision is shown."""
    if decision.in_the_open:
        banner = h.p(".cd-prompt")["Put the device where everyone can reach it. ", h.strong[name], " must be quick."]
        words = "It is on the table"
    else:
        banner = h.p(".cd-prompt")["Pass the device to ", h.strong[name], ". Secrets stay hidden until then."]
        words = f"I am {name}"
    attributes = {**controls.once(StageCommand.HAND_OVER), "data-choice": "take-device"}
    return replace(surround, banner=banner, buttons=controls.button(words, attributes, "primary"))


def with_entry_by_hand(surround: Surround, chance: Chance, scene: Scene[Any]) -> Surround:
    """Asks what came up at the real table."""
    banner = h.p(".cd-prompt")[scene.say(chance.source.question), " ", parts.cite(chance.rule)]
    buttons = [
        controls.button(scene.say(words), {"data-choice": outcome}, "small")
        for outcome, words in chance.labels().items()
    ]
    return replace(surround, banner=banner, buttons=buttons)


def with_throw(surround: Surround, chance: Chance, name: str | None) -> Surround:
    """Asks a person to throw their dice. `name` says who, if there are several people."""
    assert isinstance(chance.source, Dice)
    dice = "the dice" if chance.source.number > 1 else "the die"
    banner = h.p(".cd-prompt")[name and h.strong[name, ": "], f"Roll {dice}. ", parts.cite(chance.rule)]
    attributes = {**controls.act(StageCommand.THROW), "data-choice": "throw-dice"}
    return replace(surround, banner=banner, buttons=controls.button(f"Roll {dice}", attributes, "primary"))


def with_skip(surround: Surround) -> Surround:
    why = "Play on at once until you have something to decide, or the game is over."
    return replace(surround, buttons=controls.button("Skip ahead", controls.act(StageCommand.SKIP), "small", title=why))
