"""Setting up a game: the form, and the same thing read from an address."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

import htpy as h
from htpy import Node

from cloakdice.core import reading
from cloakdice.core.codec import Size, decode, encode
from cloakdice.core.errors import BadInput
from cloakdice.core.game import BOTS, AnyGame
from cloakdice.core.match import CODE_NAMES, Match, Seat, Seed
from cloakdice.core.options import PLAYERS, Option, describe
from cloakdice.widgets import controls, parts
from cloakdice.widgets.stored import Home

_WHO = {bot: f"Bot: {bot}" if bot else "Person" for bot in (None, *BOTS)}


@dataclass(frozen=True)
class Place:
    name: Annotated[str, Size(0, 30)] = ""
    bot: Literal["random", "easy", "normal", "hard"] | None = None


@dataclass(frozen=True)
class Seating:
    places: tuple[Place, ...]
    options: Mapping[str, Any]
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    seed: Seed | None = None
    coach: bool = False


def offered_options(game: AnyGame) -> list[Option]:
    return [option for option in describe(game.options_type) if option.name != PLAYERS]


def from_query(game: AnyGame, query: Mapping[str, str], home: Home) -> Seating:
    """Reads `?seed=7&bots=easy,hard&pace=fast` and any of the game's options. Other parameters are not ours."""
    names = {reading.plain(option.name): option.name for option in describe(game.options_type)}
    options = {names[reading.plain(key)]: value for key, value in query.items() if reading.plain(key) in names}
    read = encode(game.edition(options).options)
    rivals = [reading.one_of(bot, BOTS, "bots", "bot") for bot in reading.word_list(query.get("bots", ""))]
    places = [{}, *({"bot": bot} for bot in rivals or ["normal"] * (read.get(PLAYERS, game.seats[0]) - 1))]
    game.edition(options, seats=len(places))
    chosen = {**home.options, **{name: read[name] for name in options if name != PLAYERS}}
    return decode(
        Seating,
        {"places": places, "options": chosen} | {key: query[key] for key in ("seed", "pace", "coach") if key in query},
    )


def begin(game: AnyGame, seating: Seating, home: Home, entropy: int) -> Match:
    seats = [Seat(place.name.strip() or _default_name(seating, i), place.bot) for i, place in enumerate(seating.places)]
    if len({seat.name.casefold() for seat in seats}) < len(seats):
        raise BadInput("names", "two players have the same name")
    edition = game.edition(dict(seating.options), home.box, seats=len(seats))
    match = Match(game, edition, seats, entropy if seating.seed is None else seating.seed)
    game.check_seating(edition.options, match.people)
    return match


def resized(game: AnyGame, seating: Seating, count: int) -> Seating:
    extra = [Place(bot=seating.places[-1].bot)] * game.seats[-1]
    return replace(seating, places=(*seating.places, *extra)[: max(game.seats[0], min(count, game.seats[-1]))])


def _default_name(seating: Seating, index: int) -> str:
    if seating.places[index].bot is None:
        return f"Player {index + 1}"
    return CODE_NAMES[sum(place.bot is not None for place in seating.places[:index])]


def form(game: AnyGame, seating: Seating, notice: Node) -> Node:
    counts = [
        h.button(controls.act("resize", value=count), controls.pressed(count == len(seating.places)), type="button")[
            count
        ]
        for count in game.seats
    ]
    places = [
        h.div(".cd-place")[
            controls.select(f"Seat {index + 1}", f"places.{index}.bot", place.bot, _WHO),
            controls.text("Name", f"places.{index}.name", place.name, _default_name(seating, index)),
        ]
        for index, place in enumerate(seating.places)
    ]
    options = offered_options(game)
    house = [_option(option, seating) for option in options if option.house_rule]
    changed = sum(
        option.house_rule and seating.options.get(option.name, option.default) != option.default for option in options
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
            [_option(option, seating) for option in options if not option.house_rule],
            controls.switch("Coach: explains each rule as it comes up, and gives hints", "coach", seating.coach),
            house and h.details(".cd-fold")[h.summary["House rules", changed > 0 and f" ({changed} changed)"], house],
        ],
        h.div(".cd-start")[
            notice, controls.button("Start the game", {**controls.act("start"), "data-choice": "start"}, "primary")
        ],
    ]


def _option(option: Option, seating: Seating) -> Node:
    value = seating.options.get(option.name, option.default)
    values = option.values if value in option.values else {**option.values, value: str(value)}
    return h.div(".cd-option")[
        controls.select(option.label, ("options", option.name), value, values), parts.cite(option.rule)
    ]
