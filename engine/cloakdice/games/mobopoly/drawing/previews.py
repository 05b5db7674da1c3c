"""What the box editor shows above its fields: a whole part of the box, or the one card that is being edited."""

from collections.abc import Sequence
from typing import TypeVar

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.games.mobopoly.components import Box, Business
from cloakdice.games.mobopoly.drawing import panel, streets, tray

T = TypeVar("T")


def preview(box: Box, path: Sequence[str]) -> Node:
    part = path[0] if path else "map"
    row = int(path[1]) if len(path) > 1 and path[1].isdecimal() else None
    if part in ("white", "red"):
        cards = _rows(box.white if part == "white" else box.red, row)
        style = f"mb-deck {part}" if row is None else f"mb-deck {part} single"
        return h.div(class_=style)[[tray.card_face(box, card) for card in cards]]
    if part == "charts":
        return None if row is None else [panel.chart_grid(chart, 0) for chart in _rows(box.charts, row)]
    if part == "businesses" and row is not None:
        return [business_card(business, row) for business in _rows(box.businesses, row)]
    if part == "public" and row is not None:
        return [
            _place_card("oak", place.name, h.p["Public property pays nothing."]) for place in _rows(box.public, row)
        ]
    return streets.sheet(box, (), streets.ground(box), "The city")


def _rows(rows: Sequence[T], row: int | None) -> Sequence[T]:
    return rows if row is None else rows[row : row + 1]


def business_card(business: Business, index: int) -> Node:
    amounts = [
        h.div[h.dt[parts.count(sites, "site")], h.dd[parts.money(pay)]] for sites, pay in enumerate(business.pay, 1)
    ]
    return _place_card(streets.trade_icon(business.name, index), business.name, h.dl[amounts])


def _place_card(icon: str, name: str, body: Node) -> Node:
    return h.div(".mb-place-card")[h.b[parts.icon(icon), name], body]
