"""How MOBopoly appears on the site."""

from collections.abc import Mapping

import htpy as h

from cloakdice.core.log import Listed
from cloakdice.drawing.exhibit import Exhibit, StandIn
from cloakdice.drawing.parts import money
from cloakdice.drawing.scene import Picture, Scene
from cloakdice.games.mobopoly import components, names, options
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.drawing import labels, panel, results, streets, table, tray
from cloakdice.games.mobopoly.drawing.attempt_form import ATTEMPT_FORM
from cloakdice.games.mobopoly.drawing.box_tables import totals_with_chance
from cloakdice.games.mobopoly.drawing.map_forms import ROUTE_FORM, SETUP_FORM
from cloakdice.games.mobopoly.drawing.money_forms import (
    BUDGET_FORM,
    CARDS_FORM,
    DEBT_FORM,
    PAY_DAY_FORM,
    ROLL_FORM,
    SCORE_FORM,
)
from cloakdice.games.mobopoly.drawing.previews import preview
from cloakdice.games.mobopoly.drawing.scorecard import SCORECARD
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules.attempts import odds
from cloakdice.games.mobopoly.rules.deals import NOTE
from cloakdice.games.mobopoly.view import View


def draw(scene: Scene[View]) -> Picture:
    threats = panel.threats_to_boss(scene)
    classes = {"mb-table": True, "cd-holds-map": True, "mb-puzzle": scene.is_puzzle}
    board = h.div(class_=classes)[table.board(scene), tray.tray(scene, boss_in_danger=bool(threats))]
    return Picture(board, labels.prompt(scene), panel.panel(scene, threats))


def figures(rules: Rules) -> Mapping[str, str | int | StandIn]:
    box = rules.box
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
        "refusals": options.REFUSALS_A_TURN,
        "debtors_refusals": options.DEBTORS_REFUSALS,
        "note": money(NOTE),
        "rounds": rules.options.rounds,
        "businesses": StandIn(f"{Listed([business.name for business in box.businesses])}"),
        "freeway": StandIn(str(box.freeway)),
        "pay_days": StandIn(f"{box.pay_days} of the {len(box.white_deck)}"),
        "white_cards": len(box.white_deck),
        "red_cards": len(box.red_deck),
    }
    found |= {f"bootlegging_{sites}": money(pay) for sites, pay in components.BOOTLEGGING_PAY.items()}
    for chart in box.charts:
        found[f"{chart.victim}_{chart.attackers}_kill"] = totals_with_chance(chart.victim_dies, odds(chart).kills)
        found[f"{chart.victim}_{chart.attackers}_needs"] = StandIn(str(min(chart.victim_dies, default="no roll")))
    for business in box.businesses:
        for sites, pay in enumerate(business.pay, start=1):
            found[f"pay.{names.key(business.name)}_{sites}"] = StandIn(money(pay))
    for card in (*box.white, *box.red):
        found[f"card.{names.key(card.name)}"] = StandIn(f"{card.amount:,}")
    return found


EXHIBIT = Exhibit(
    GAME,
    pitch="Send your Thugs to seize the city's rackets, guard your Boss, and get to theirs first.",
    players=f"{GAME.seats[0]} to {GAME.seats[-1]}",
    order=3,
    credit="Creative Strategic Games, 2009",
    emblem="fedora",
    icons=tuple(dict.fromkeys((*streets.ICONS, *table.ICONS, *tray.ICONS))),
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
    standings=results.standings,
    scorecard=SCORECARD,
    preview=preview,
    has_sandbox=True,
)
