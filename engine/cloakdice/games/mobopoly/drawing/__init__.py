"""How MOBopoly appears on the site."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.core.log import Listed
from cloakdice.games.mobopoly import components, options
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import Box, Effect
from cloakdice.games.mobopoly.drawing import labels, panel, streets, table
from cloakdice.games.mobopoly.drawing.map_forms import ATTEMPT_FORM, ROUTE_FORM, SETUP_FORM
from cloakdice.games.mobopoly.drawing.money_forms import (
    BUDGET_FORM,
    CARDS_FORM,
    DEBT_FORM,
    PAY_DAY_FORM,
    ROLL_FORM,
    SCORE_FORM,
)
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules.attempts import odds
from cloakdice.games.mobopoly.rules.deals import NOTE
from cloakdice.games.mobopoly.state import View
from cloakdice.widgets.exhibit import Exhibit, StandIn
from cloakdice.widgets.parts import money, percent
from cloakdice.widgets.scene import Picture, Scene


def draw(scene: Scene[View]) -> Picture:
    return Picture(table.board(scene), labels.prompt(scene), panel.panel(scene))


def preview(box: Box, path: Sequence[str]) -> Node:
    part = path[0] if path else "map"
    if part in ("white", "red"):
        cards = box.white if part == "white" else box.red
        return h.div(class_=f"mb-deck {part}")[[panel.card_face(box, card) for card in cards]]
    return None if part == "charts" else streets.sheet(box, (), streets.ground(box), "The city")


def _spans(totals: Sequence[int], rolls: int) -> str:
    return f"{spans(totals) or 'never'} ({percent(Fraction(rolls, 36))})"


def figures(rules: Rules) -> Mapping[str, str | int | StandIn]:
    box = rules.box
    pay_days = sum(card.copies for card in box.white if card.effect is Effect.PAY_DAY)
    found: dict[str, str | int | StandIn] = {
        "districts": DISTRICTS,
        "cash": money(components.STARTING_CASH),
        "thugs": components.STARTING_THUGS,
        "thug_price": money(components.THUG_PRICE),
        "move_price": money(components.MOVE_PRICE),
        "reds": len(components.RED_PRICES),
        "red_price": money(components.RED_PRICES[0]),
        "red_prices": f"{Listed([money(price) for price in components.RED_PRICES])}",
        "site_price": money(components.SITE_PRICE),
        "site_in_moves": components.SITE_PRICE // components.MOVE_PRICE,
        "refund": money(components.THUG_REFUND),
        "allowance": money(components.THUG_ALLOWANCE),
        "attackers": components.MOST_ATTACKERS,
        "move_cap": options.MOVE_CAP,
        "offers": options.OFFERS_A_TURN,
        "note": money(NOTE),
        "rounds": rules.options.rounds,
        "businesses": StandIn(f"{Listed([business.name for business in box.businesses])}"),
        "freeway": StandIn(str(box.freeway)),
        "pay_days": StandIn(f"{pay_days} of the {len(box.white_deck)}"),
        "white_cards": len(box.white_deck),
        "red_cards": len(box.red_deck),
    }
    found |= {f"bootlegging_{sites}": money(pay) for sites, pay in components.BOOTLEGGING_PAY.items()}
    for chart in box.charts:
        kills, backfires = odds(chart)
        found[f"{chart.victim}_{chart.attackers}_kill"] = _spans(chart.victim_dies, kills)
        found[f"{chart.victim}_{chart.attackers}_loss"] = _spans(chart.attacker_dies, backfires)
    return found


EXHIBIT = Exhibit(
    GAME,
    pitch="Send your Thugs to seize the city's rackets, guard your Boss, and get to theirs first.",
    players=f"{GAME.seats[0]} to {GAME.seats[-1]}",
    order=3,
    credit="Creative Strategic Games, 2009",
    emblem="fedora",
    icons=tuple(dict.fromkeys((*streets.ICONS, *table.ICONS, *panel.ICONS))),
    draw=draw,
    label=labels.label,
    forms=(
        SETUP_FORM,
        ROLL_FORM,
        CARDS_FORM,
        BUDGET_FORM,
        PAY_DAY_FORM,
        ATTEMPT_FORM,
        ROUTE_FORM,
        DEBT_FORM,
        SCORE_FORM,
    ),
    figures=figures,
    first_game="bots=easy&truce=on&rounds=12",
    preview=preview,
)
