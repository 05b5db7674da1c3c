"""Pictures of things as they lie on a table. They show no figure that the booklet does not print."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.drawing.night import Party
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, INVENTORY_SLOTS, TOWER_HEALTH
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.drawing.night import teams
from cloakdice.games.crows.state import SEATS, boards_of
from cloakdice.games.crows.streets import Faction


def spread(*things: Node) -> Node:
    return h.div(".cr-spread")[things]


def thing(picture: Node, caption: Node) -> Node:
    return h.div(".cr-thing")[h.div[picture], h.span[caption]]


def card(icon: str, style: str = "") -> Node:
    """`style` may be `back`, `deck` or `unused`."""
    return h.span(class_=f"cr-playing-card {style}")[parts.icon(icon)]


def event_card(half_to_follow: str) -> Node:
    halves = [h.span(class_={"lit": half == half_to_follow})[half] for half in ("You", "Opponent")]
    return h.span(".cr-playing-card.halves")[halves]


def in_rows(diagram: Node) -> Node:
    """A rule's diagram with its cases one under another, so that each is large enough to show round."""
    return h.div(".cr-in-rows")[diagram]


def token(icon: str, style: str) -> Node:
    return h.span(class_=f"cr-big-token {style}")[parts.icon(icon)]


def miniature(faction: Faction) -> Node:
    return token(cards.FACTIONS[faction], faction.value)


def action_cubes(count: int, slots: int = CUBES) -> Node:
    return cards.cubes("action", count, slots, "action cube")


def tower(faction: Faction) -> Node:
    cubes = cards.cubes("health", TOWER_HEALTH, TOWER_HEALTH, "health cube")
    return h.span(".cr-stack")[token(cards.TOWER, faction.value), cubes]


def seating(party: Party) -> Node:
    """Each team's two Characters, with whoever moves them."""
    rows = []
    for team in SEATS:
        people = teams.members(party, team)
        each = len(boards_of(team)) // len(people)
        figures = [token(cards.FACTIONS[Faction.ASSASSINS], f"team-{team}")] * each
        rows.append(spread(*(thing(figures, h.b[name]) for name in people)))
    return [rows[0], h.p(".cr-versus")["against"], rows[1]]


def sleeves() -> Node:
    arm = "M-24 0h48l-5 84h-38z"
    fist = "M-14 84h28l5 14v18q-4 7-9 0q-5 8-10 0q-5 8-10 0q-5 7-9 0l-6-14zM10 116v-10M0 116v-10M-10 116v-10"
    return h.svg(".cr-sleeves", viewBox="0 0 240 150", role="img", aria_label="Two arms. A blade shows at one wrist.")[
        h.path(".blade", d="M196 70h10v52l-5 22-5-22z"),
        [h.g(transform=f"translate({x} 4)")[h.path(".sleeve", d=arm), h.path(".fist", d=fist)] for x in (56, 184)],
        h.text(x=120, y=86)["?"],
    ]


def character_board() -> Node:
    slots = [card(cards.ARMOR), *(h.span(".cr-playing-card.slot") for _ in range(INVENTORY_SLOTS - 1))]
    return h.div(".cr-mat")[
        spread(
            thing(cards.cubes("health", FULL_HEALTH, FULL_HEALTH, "health cube"), "Health"),
            thing(action_cubes(CUBES), "Actions"),
            thing(action_cubes(1, 1), "Beside it"),
        ),
        thing(slots, "Inventory, with the Roman armor"),
    ]


def menu(actions: Sequence[tuple[str, str]]) -> Node:
    """Things to do, each by its icon and its name."""
    return h.div(".cr-spread.three")[[thing(token(icon, "plain"), words) for icon, words in actions]]


def booklet(heading: str, title: str) -> Node:
    return h.div(".cr-booklet")[h.span[h.b[heading], title], h.span["The printed map"]]
