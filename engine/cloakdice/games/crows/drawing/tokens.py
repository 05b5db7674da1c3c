"""The pieces on the map. Each is drawn around the point that it is given last."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import htpy as h
from htpy import Attribute, Node

from cloakdice.core.facts import Rolled
from cloakdice.drawing import parts
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.controls import Attributes
from cloakdice.games.crows.components import CUBES, DetectionDie, Kind
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.mission import Objective
from cloakdice.games.crows.rules import names
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Enemy, Figure, Side, Table


@dataclass(frozen=True)
class Spotlight:
    """What sets some figures apart in one frame."""

    acting: int | None = None
    handle: Attributes = field(default_factory=dict)
    """Makes the acting figure draggable."""
    roll: Rolled | None = None
    """Dice that are still tumbling. What they decide waits for them."""
    lost: Mapping[str, int] = field(default_factory=dict)
    """The health that those dice take from each piece."""
    shooters: Collection[Enemy] = ()


NO_SPOTLIGHT = Spotlight()


def at(x: int, y: int, style: str, *children: Node, **more: Attribute) -> Node:
    """The outer group is the one that slides, so that it has no transform of its own."""
    return h.g(class_=style, **more)[h.g(transform=f"translate({x} {y})")[children]]


@cached_markup
def _badge(x: int, y: int, style: str, text: str | int) -> Node:
    return h.g(class_=f"cr-badge {style}")[h.circle(cx=x, cy=y, r=8), h.text(x=x, y=y + 4)[text]]


@cached_markup
def _icon_badge(x: int, y: int, style: str, icon: str) -> Node:
    return h.g(class_=f"cr-badge {style}")[h.circle(cx=x, cy=y, r=9), parts.glyph(icon, x, y, 14)]


def _health(x: int, y: int, health: int, lost: int) -> Node:
    """The earlier number lies under the new one, which waits for the dice."""
    if not lost:
        return _badge(x, y, "health", health)
    return [_badge(x, y, "health", health + lost), h.g(data_verdict=True)[_badge(x, y, "health", health)]]


def stance(character: Figure) -> str:
    if character.exposed:
        return "exposed"
    return "hidden" if character.hidden else "incognito"


@cached_markup
def _cubes(actions: int, saved: int) -> Node:
    """Action cubes are squares, and a saved one stands on its corner."""
    left = -5 * (actions + saved)
    cubes = [h.rect(x=left + 10 * index + 1, y=20, width=8, height=8) for index in range(actions)]
    diamond = bool(saved) and h.path(d=f"M{left + 10 * actions} 24l6-6 6 6-6 6z")
    return h.g(".cr-figure-cubes")[cubes, diamond]


def figure(table: Table, character: Figure, spotlight: Spotlight, x: int, y: int) -> Node:
    faction = table.sides[character.seat].faction
    is_acting = character.number == spotlight.acting
    roll = spotlight.roll
    die = roll.dice.name if roll and roll.place == character.square else None
    is_tested = die == DetectionDie.NAME
    return at(
        x,
        y,
        f"cr-figure {faction.value} {stance(character)}",
        is_acting and h.circle(".cr-halo", r=31),
        character.exposed and h.circle(".cr-base", r=27, data_verdict=is_tested),
        h.circle(".cr-disc", r=21),
        parts.glyph(cards.portrait(table.box, faction, character.character), 0, -1, 33),
        _cubes(min(character.cubes, 2 * CUBES), character.saved),
        _badge(-15, 12, "name", character.character[:1]),
        _health(15, 12, character.health, spotlight.lost.get(names.figure(character.number), 0)),
        character.exposed and h.g(data_verdict=is_tested)[_icon_badge(14, -16, "mark", cards.EYE)],
        character.hidden and _icon_badge(14, -16, "mark", cards.STRAW),
        bool(character.automaton) and _icon_badge(-14, -16, "load", cards.AUTOMATON),
        character.chest and _icon_badge(-14, -16, "load", cards.CHEST),
        data_piece=names.figure(character.number),
        data_seat=character.seat,
        **(spotlight.handle if is_acting else {}),
    )


def enemy(table: Table, miniature: Enemy, spotlight: Spotlight, x: int, y: int) -> Node:
    health = table.traitor_cubes if miniature.kind is Kind.TRAITOR else None
    return _enemy(miniature.kind, names.enemy(miniature), miniature in spotlight.shooters, health, x, y)


@cached_markup
def _enemy(kind: Kind, piece: str, is_firing: bool, health: int | None, x: int, y: int) -> Node:
    return at(
        x,
        y,
        f"cr-enemy {kind.value}",
        is_firing and h.circle(".cr-firing", r=21),
        h.path(d="M-13-14h26v15q0 11-13 15q-13-4-13-15z"),
        parts.glyph(cards.ENEMIES[kind], 0, -1, 20),
        health is not None and _badge(10, 10, "health", health),
        data_piece=piece,
    )


@cached_markup
def disc(style: str, icon: str, radius: int, piece: str | None, x: int, y: int) -> Node:
    return at(x, y, f"cr-prop {style}", h.circle(r=radius), parts.glyph(icon, 0, 0, radius * 1.5), data_piece=piece)


@cached_markup
def objective(token: Objective, x: int, y: int) -> Node:
    return at(
        x,
        y,
        "cr-objective",
        h.rect(x=-29, y=-11, width=58, height=22, rx=11),
        h.rect(".cube", x=-24, y=-7, width=14, height=14, rx=2),
        h.text(".cost", x=-17, y=4)[token.cost],
        h.text(x=8, y=5)[f"{token.xp} XP"],
        data_piece=names.objective(token.square),
    )


@cached_markup
def haystack(x: int, y: int) -> Node:
    stalks = "M-9 10l3-11M0 10v-16M9 10l-3-11M-4-11l-3-4M3-11l3-5"
    return at(x, y, "cr-straw", h.path(d="M-17 12q2-24 17-24t17 24z"), h.path(d=stalks))


@cached_markup
def chest(piece: str | None, x: int, y: int) -> Node:
    bands = h.path(".bands", d="M-14-1h28M-8-11v23M8-11v23M-2-3h4v7h-4z")
    return at(x, y, "cr-chest", h.path(d="M-14 12v-16q0-7 7-7h14q7 0 7 7v16z"), bands, data_piece=piece)


@cached_markup
def entrance(letter: str, x: int, y: int) -> Node:
    return at(x, y, "cr-entrance", h.path(d="M-10 11v-12a10 10 0 0 1 20 0v12z"), h.text(y=6)[letter])


def tower(seat: int, side: Side, spotlight: Spotlight, x: int, y: int) -> Node:
    return at(
        x,
        y,
        f"cr-tower {side.faction.value}",
        h.path(d="M-19-24h9v5h5v-5h10v5h5v-5h9v13l-3 3v32h-32v-32l-3-3z"),
        parts.glyph(cards.FACTIONS[side.faction], 0, -4, 22),
        _health(0, 18, side.tower, spotlight.lost.get(names.tower(seat), 0)),
        data_piece=names.tower(seat),
        data_spot=names.tower(seat),
        data_seat=seat,
        **parts.tip(f"The Tower of the {side.faction}: {Some(side.tower, 'cube')} left."),
    )
