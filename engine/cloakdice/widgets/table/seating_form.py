"""The form that sets up a game."""

from dataclasses import dataclass
from enum import Enum

import htpy as h
from htpy import Node

from cloakdice.core.bot import BOT_NAMES
from cloakdice.core.game import AnyGame
from cloakdice.core.options import PLAYERS
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action
from cloakdice.formats.options import Option, describe
from cloakdice.widgets.challenges.words import rival_card
from cloakdice.widgets.table.seating import Seating, default_names
from cloakdice.widgets.table.tools import Challenge


@dataclass(frozen=True)
class Resize(Action):
    DO = "resize"
    value: int
    """The number of seats."""


class SetUpCommand(Enum):
    START = "start"


def draw(game: AnyGame, seating: Seating, notice: Node) -> Node:
    counts = [
        h.button(controls.act(Resize(count)), controls.pressed(count == len(seating.places)), type="button")[count]
        for count in game.seats
    ]
    unnamed = default_names(game, seating)
    who: dict[str | None, str] = {None: "Person"} | {bot: f"Bot: {bot}" for bot in BOT_NAMES}
    who |= {rival.id: f"{rival.name}, {rival.style}" for rival in game.rivals}
    places = [
        h.div(".cd-place")[
            controls.select(f"Seat {index + 1}", f"places.{index}.bot", place.bot, who),
            controls.text("Name", f"places.{index}.name", place.name, unnamed[index]),
        ]
        for index, place in enumerate(seating.places)
    ]
    options = [option for option in describe(game.options_type) if option.name != PLAYERS]
    house = [_option(option, seating) for option in options if _is_house_rule(option)]
    changed = sum(
        _is_house_rule(option) and seating.options.get(option.name, option.default) != option.default
        for option in options
    )
    return h.div(".cd-setup")[
        h.section[
            h.p(".cd-subhead")["Who plays"],
            len(counts) > 1 and h.div(".cd-segments", role="group", aria_label="Number of players")[counts],
            places,
            h.p(".cd-note")["With two or more people, pass the device; secrets are hidden in between."],
        ],
        h.section[
            h.p(".cd-subhead")["How"],
            [_option(option, seating) for option in options if not _is_house_rule(option)],
            controls.switch("Coach: explains each rule as it comes up, and gives hints", "coach", seating.coach),
            house and h.details(".cd-fold")[h.summary["House rules", changed > 0 and f" ({changed} changed)"], house],
        ],
        h.div(".cd-start")[
            notice,
            controls.button("Start the game", {**controls.act(SetUpCommand.START), "data-choice": "start"}, "primary"),
        ],
    ]


def ladder(game: AnyGame) -> Node:
    rungs = [
        h.button(".cd-rival", controls.once(Challenge(rival.id)), parts.tip(rival.habit), type="button")[
            rival_card(rival)
        ]
        for rival in game.rivals
    ]
    heading = controls.row(
        h.p(".cd-subhead")["Or take on a rival, weakest first"],
        h.a(".cd-button.small", href="../record/")["Your record"],
        h.a(".cd-button.small", href="../daily/")["Today’s challenge"],
    )
    return rungs and h.div(".cd-shelf")[heading, h.div(".cd-ladder.compact")[rungs]]


def _option(option: Option, seating: Seating) -> Node:
    value = seating.options.get(option.name, option.default)
    values = option.values if value in option.values else {**option.values, value: str(value)}
    return h.div(".cd-option")[
        controls.select(option.label, ("options", option.name), value, values), parts.cite(option.rule)
    ]


def _is_house_rule(option: Option) -> bool:
    return option.house_rule and option.printed is None
