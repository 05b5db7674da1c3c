"""Diagrams of the set-up, the move, the markets and who can be attacked."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from cloakdice.core.log import SILENT, Listed
from cloakdice.drawing import diagram, parts
from cloakdice.drawing.diagram import Step
from cloakdice.games.assassin.components import Box, Good
from cloakdice.games.assassin.drawing import cards, track
from cloakdice.games.assassin.drawing.diagram_parts import (
    YOU,
    banknote,
    cities,
    face_down,
    marker,
    staged,
    tile,
    whose,
)
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import Place
from cloakdice.games.assassin.rules import targets, turn
from cloakdice.games.assassin.rules.opening import lay_out
from cloakdice.games.assassin.rules.prices import CARD_PRICE

ROLL = (2, 3)
DOUBLES = (4, 4)
_OUR_BOARD = "This is our board. A real one differs."


def piles(rules: Rules) -> Node:
    table = lay_out(rules.options, rules.box)
    decks = table.decks
    for_attempts = [
        _pile("weapons", cards.CASE, "Weapons", len(decks.weapon_cards)),
        _pile("location", cards.ANY_PLACE, "Locations", len(decks.locations)),
        [_pile("dossier", cards.FILE, f"Class {grade}", len(pile)) for grade, pile in decks.dossiers.items()],
    ]
    for_trade = [
        _pile("goods", cards.GOOD_ICONS[good], good.capitalize(), len(pile)) for good, pile in table.commodities.items()
    ]
    return [h.div(".as-layout")[for_attempts], h.div(".as-layout")[for_trade]]


def _pile(kind: str, icon: str, name: str, size: int) -> Node:
    return h.div[face_down(kind, icon, size), name]


def move(rules: Rules) -> Node:
    box = rules.box
    state = staged(rules, Place(at=0), Place(at=0))
    turn.MOVE.apply(state, ROLL, SILENT)
    landing = state.players[YOU].square
    marks: dict[int, Node] = {at: at for at in range(1, landing)}
    marks[landing] = marker(YOU)
    words = f"From {box.track[0].name}, a roll of {sum(ROLL)} takes you to {box.track[landing].name}."
    return [_ring(box, marks, [cards.dice(ROLL), h.span[words]]), whose(box, "track", _OUR_BOARD)]


def lap(rules: Rules) -> Node:
    box = rules.box
    size = len(box.track)
    origin = size - ROLL[0]
    state = staged(rules, Place(at=origin, bonus_ready=False), Place(at=0))
    turn.MOVE.apply(state, ROLL, SILENT)
    player = state.players[YOU]
    marks: dict[int, Node] = {(origin + step) % size: step for step in range(1, sum(ROLL))}
    marks[origin] = h.span(".as-pawn.former", role="img", aria_label="Where you were")
    marks[player.square] = marker(YOU)
    bonus = "have your bonus attempt back" if player.bonus_ready else "still have no bonus attempt"
    words = f"You pass {box.track[0].name}, and {bonus}."
    return [_ring(box, marks, [cards.dice(ROLL), h.span[words]]), whose(box, "track", _OUR_BOARD)]


def _ring(box: Box, marks: Mapping[int, Node], centre: Node) -> Node:
    """The board in outline. A square with no mark shows the way to the next."""
    columns, rows = track.ring_size(len(box.track))
    squares = []
    for at, square in enumerate(box.track):
        face = marks.get(at, _arrow(at, columns, rows))
        if at == 0:
            face = "Start"
        elif square.assassination and at not in marks:
            face = parts.icon(cards.SIGHTS)
        classes = {"start": at == 0, "deadly": square.assassination, "passed": at in marks}
        squares.append(h.span(class_=classes, style=f"grid-area:{track.cell(at, columns, rows)}")[face])
    return h.div(".as-outline", style=f"--columns:{columns};--rows:{rows}")[
        h.div(aria_hidden="true")[squares], h.p[centre]
    ]


def _arrow(at: int, columns: int, rows: int) -> Node:
    corners = (columns - 1, columns + rows - 2, 2 * columns + rows - 3)
    corners_turned = sum(at >= corner for corner in corners)
    return h.i(".as-arrow", style=f"rotate:{-90 * corners_turned}deg")


def one_turn(rules: Rules) -> Node:
    deal = [cards.chip(Good.GOLD, "buy"), cards.chip(Good.OIL, "sell")]
    if rules.options.trade_or_attack:
        use = Step([deal, parts.icon(cards.SIGHTS)], "Trade or attack", "One or the other, if the square allows it.")
    else:
        use = Step([deal, parts.icon(cards.SIGHTS)], "Trade and attack", "If the square allows it.")
    return diagram.steps(
        Step(cards.dice(ROLL), "Roll and move", "Go forward by the total."),
        use,
        Step(cards.dice(DOUBLES), "Go again", "Only if you moved on doubles."),
    )


def city(rules: Rules) -> Node:
    box = rules.box
    square = max((box.track[at] for at in cities(box)), key=lambda each: bool(each.buy) + bool(each.sell))
    return [
        h.div(".as-anatomy")[
            h.p[h.b["Red: buy"], f"{Listed(square.buy)}" if square.buy else "nothing"],
            tile(square),
            h.p[h.b["Black: sell"], f"{Listed(square.sell)}" if square.sell else "nothing"],
        ],
        whose(box, "track", _OUR_BOARD),
    ]


def purchase(rules: Rules) -> Node:
    values = sorted(rules.box.commodities[Good.OIL])
    bought = [values[-1], values[0]][: len(values)]
    unseen = [cards.commodity(Good.OIL, None) for _ in bought]
    seen = [cards.commodity(Good.OIL, value) for value in bought]
    return [
        diagram.steps(
            Step(unseen, "Say how many", f"“{parts.count(len(bought), 'oil card')}, please.”"),
            Step(banknote(len(bought) * CARD_PRICE), "Pay the bank"),
            Step(seen, "Look", "It is too late to buy more."),
        ),
        whose(rules.box, "commodities", "The values of single cards are ours."),
    ]


def markets(rules: Rules) -> Node:
    box = rules.box
    rows: list[Sequence[Node]] = []
    for good in Good:
        sources = [square.name for square in box.track if good in square.buy]
        routes = [h.b["Buy"], h.span[", ".join(sources)], h.b["Sell"], h.span[", ".join(box.market_names(good))]]
        rows.append([good.capitalize(), h.div(".as-trade-routes")[routes]])
    return diagram.table(["Commodity", "Cities"], rows)


def from_the_square(rules: Rules) -> Node:
    box = rules.box
    deadly = [at for at, square in enumerate(box.track) if square.assassination]
    if not deadly:
        return h.p["Your board has no assassination square."]
    towns = cities(box)
    return _who_can_be_attacked(rules, deadly[0], towns[0], towns[-1])


def from_a_city(rules: Rules) -> Node:
    towns = cities(rules.box)
    return _who_can_be_attacked(rules, towns[0], towns[0], towns[-1])


def _who_can_be_attacked(rules: Rules, *squares: int) -> Node:
    """Each seat stands on one of these squares, the reader on the first."""
    state = staged(rules, *(Place(at=at) for at in squares))
    within_reach = [seat for seat in state.rivals(YOU) if targets.attack_refusal(state, seat) is None]
    panels = []
    for at in dict.fromkeys(squares):
        seats = [seat for seat, player in enumerate(state.players) if player.square == at]
        words = "Out of reach"
        if seats == [YOU]:
            words = "You land here"
        elif any(seat in within_reach for seat in seats):
            words = "Can be attacked"
        markers = [marker(seat, seat in within_reach) for seat in seats]
        panels.append(Step(tile(rules.box.track[at], markers), words))
    return [diagram.cases(*panels), whose(rules.box, "track", _OUR_BOARD)]
