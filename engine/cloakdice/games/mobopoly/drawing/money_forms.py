"""The calculators that deal in dice and dollars."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import htpy as h
from htpy import Node

from cloakdice.core.dice import ROLLS
from cloakdice.core.log import Listed
from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.drawing.parts import count, money
from cloakdice.formats.typed import reading
from cloakdice.games.mobopoly.calculators.money import (
    BUDGET,
    DEBT,
    MOST_SITES,
    PAY_DAY,
    TIMED_SCORE,
    Budget,
    Fortune,
    Fortunes,
    Holding,
    Holdings,
    Rescue,
    Shopping,
    Standings,
    Takings,
    Trouble,
)
from cloakdice.games.mobopoly.calculators.turn import CARDS, ROLL, Dice, Draws, Finds, Reading
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import RED_PRICES, THUG_ALLOWANCE, THUG_REFUND
from cloakdice.games.mobopoly.drawing.streets import trade_icon
from cloakdice.games.mobopoly.drawing.tray import card_face
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules.turn import Deck, deck_for

MOST_CASH = 1_000_000
_DRAWS = {Deck.WHITE: "a White card", Deck.RED: "a Red card", None: "no card"}


def _roll_inputs(dice: Dice, rules: Rules) -> Node:
    cells = [
        h.button(
            controls.set_to("", Dice(*roll)),
            controls.pressed(roll == (dice.first, dice.second)),
            class_=deck_for(*roll) or "none",
            type="button",
        )[f"{roll[0]}+{roll[1]}", h.small[(deck_for(*roll) or "–").capitalize()]]
        for roll in ROLLS
    ]
    return controls.row(
        h.div(".mb-rolls", role="group", aria_label="The 36 rolls")[cells],
        controls.button("Roll", controls.perform("roll")),
    )


def _roll(dice: Dice, text: str, rng: Random) -> Dice:
    return Dice(*rng.choice(ROLLS))


def _roll_answer(dice: Dice, result: Reading, rules: Rules) -> Node:
    return [
        h.p[parts.die(dice.first), " ", parts.die(dice.second)],
        parts.headline(count(result.moves, "move"), f"and {_DRAWS[result.card]}"),
        parts.odds(f"Rolls that draw {_DRAWS[result.card]}", result.chance),
    ]


def _cards_inputs(draws: Draws, rules: Rules) -> Node:
    return controls.row(
        controls.segments("Deck", "deck", draws.deck, {deck: deck.title() for deck in Deck}),
        controls.stepper("Cards drawn", "cards", draws.cards, 1, 10),
    )


def _cards_answer(draws: Draws, result: Finds, rules: Rules) -> Node:
    cards = [
        h.div[
            card_face(rules.box, card),
            h.small[f"{count(card.copies, 'copy', 'copies')} · {parts.percent(result.chances[card.name])}"],
        ]
        for card in (rules.box.white if draws.deck is Deck.WHITE else rules.box.red)
    ]
    note = f"Every card but Pay Day is ours. Each shows the chance of finding it in {count(draws.cards, 'draw')}."
    return [h.div(class_=f"mb-deck {draws.deck}")[cards], parts.stand_in(note)]


def _budget_inputs(plan: Shopping, rules: Rules) -> Node:
    return controls.row(
        controls.stepper("Cash", "cash", plan.cash, 0, MOST_CASH, 100),
        controls.stepper("Thugs to hire", "thugs", plan.thugs, 0, 999),
        controls.stepper("Red cards", "red_cards", plan.red_cards, 0, len(RED_PRICES) + 1),
        controls.stepper("Extra moves", "moves", plan.moves, 0, 999),
        controls.stepper("Businesses", "businesses", plan.businesses, 0, MOST_SITES),
        rules.options.free_rehire and controls.stepper("Dead Thugs", "fallen", plan.fallen, 0, 999),
    )


def _budget_answer(plan: Shopping, result: Budget, rules: Rules) -> Node:
    costs = {
        count(plan.thugs, "Thug"): result.thugs,
        count(plan.red_cards, "Red card"): result.red_cards,
        count(plan.moves, "extra move"): result.moves,
        count(plan.businesses, "business", "businesses"): result.businesses,
    }
    lines: dict[str, Node] = {"Cash": money(plan.cash), **{item: money(-cost) for item, cost in costs.items() if cost}}
    return [
        parts.ledger(lines, ("Left" if result.left >= 0 else "Short by", money(abs(result.left)))),
        result.left < 0 and h.p(".cd-note")["The bank gives no credit, so something has to go."],
    ]


def _rows(given: Holdings, rules: Rules) -> list[Holding]:
    """The reader's rows, then the box's other businesses."""
    listed = {reading.plain(row.business): row for row in given.holdings}
    known = [listed.pop(reading.plain(each.name), Holding(each.name, 0)) for each in rules.box.businesses]
    return known + list(listed.values())


def _known_pay(row: Holding, rules: Rules) -> tuple[int, ...]:
    tables = {reading.plain(each.name): each.pay for each in rules.box.businesses}
    return row.pay or tables.get(reading.plain(row.business), (0,) * DISTRICTS)


def _pay_inputs(given: Holdings, rules: Rules) -> Node:
    rows = _rows(given, rules)

    def with_sites(index: int, sites: int) -> Holdings:
        changed = list(rows)
        changed[index] = replace(rows[index], sites=sites)
        return Holdings(tuple(changed))

    def ladder(index: int, row: Holding) -> Node:
        steps = [
            h.button(
                controls.set_to("", with_sites(index, 0 if sites == row.sites else sites)),
                controls.pressed(sites == row.sites),
                class_={"held": sites <= row.sites},
                type="button",
            )[h.b[sites], " ", h.small[pay]]
            for sites, pay in enumerate(_known_pay(row, rules), 1)
        ]
        return h.div(".mb-ladder", role="group", aria_label=f"{row.business} sites and pay")[
            h.span[parts.icon(trade_icon(row.business, index)), " ", row.business], steps
        ]

    own = [
        controls.text(row.business, f"holdings.{index}.pay", " ".join(map(str, _known_pay(row, rules))))
        for index, row in enumerate(given.holdings)
    ]
    return [
        h.p(".cd-note")["Tap the number of sites you control. Tap it again for none."],
        h.div(".mb-ladders")[[ladder(index, row) for index, row in enumerate(rows)]],
        h.details(".cd-fold")[h.summary["Type in your own pay table, for 1 to 6 sites"], controls.row(own)],
    ]


def _pay_answer(given: Holdings, result: Takings, rules: Rules) -> Node:
    lines: dict[str, Node] = {}
    for row, pay, more in zip(given.holdings, result.each, result.one_more, strict=True):
        if row.sites:
            hint = "" if more is None else f" (one more adds {money(more)})"
            lines[f"{row.business} × {row.sites}{hint}"] = money(pay)
    note = "Only the Bootlegging pay for 1, 2, 5 and 6 sites is printed."
    return [parts.ledger(lines, ("Pay Day", money(result.total))), parts.stand_in(note)]


def _debt_inputs(trouble: Trouble, rules: Rules) -> Node:
    return controls.row(
        controls.stepper("Owed", "owed", trouble.owed, 0, MOST_CASH, 50),
        controls.stepper("Cash", "cash", trouble.cash, 0, MOST_CASH, 50),
        controls.stepper("Thugs", "thugs", trouble.thugs, 0, 999),
        controls.text("Offers for your Red cards", "card_offers", " ".join(map(str, trouble.card_offers)), "150 100"),
    )


def _debt_answer(trouble: Trouble, result: Rescue, rules: Rules) -> Node:
    if not result.survives:
        return parts.headline("Broke", f"You can raise only {money(result.most)} of {money(trouble.owed)}.")
    steps = []
    if result.cards_sold:
        steps.append(f"sell {count(result.cards_sold, 'Red card')}")
    if result.thugs_dismissed:
        steps.append(f"let {count(result.thugs_dismissed, 'Thug')} go at ${THUG_REFUND}")
    return parts.headline("Still in", f"if you {Listed([*steps, 'pay'])}. That leaves {money(result.left)}.")


def _name(fortunes: Fortunes, seat: int) -> str:
    return fortunes.players[seat].name.strip() or f"Player {'ABCDEF'[seat]}"


def _score_inputs(fortunes: Fortunes, rules: Rules) -> Node:
    players = fortunes.players
    rows = [
        controls.row(
            controls.text("Name", f"players.{seat}.name", player.name, _name(fortunes, seat)),
            controls.stepper("Cash", f"players.{seat}.cash", player.cash, 0, MOST_CASH, 50),
            controls.stepper("Thugs", f"players.{seat}.thugs", player.thugs, 0, 999),
            len(players) > 2 and controls.button("Remove", controls.remove(f"players.{seat}"), "small quiet"),
        )
        for seat, player in enumerate(players)
    ]
    add = controls.button("Add a player", controls.append("players", Fortune()), "small")
    return [rows, len(players) < DISTRICTS and controls.row(add)]


def _score_answer(fortunes: Fortunes, result: Standings, rules: Rules) -> Node:
    winners = [_name(fortunes, seat) for seat in result.winners]
    top = max(1, *result.totals)
    return [
        parts.headline(f"{Listed(winners)}", "wins" if len(winners) == 1 else "share the win"),
        [
            parts.bar(_name(fortunes, seat), Fraction(total, top), h.b[money(total)], "" if total == top else "plain")
            for seat, total in enumerate(result.totals)
        ],
        h.p(".cd-note")[f"Cash plus ${THUG_ALLOWANCE} a Thug. Hiring at the last minute changes nothing."],
    ]


ROLL_FORM = Form(ROLL, "What does this roll give?", Dice(3, 4), _roll_inputs, _roll_answer, {"roll": _roll})
CARDS_FORM = Form(CARDS, "What is in the decks?", Draws(), _cards_inputs, _cards_answer)
BUDGET_FORM = Form(
    BUDGET, "Can I afford this turn?", Shopping(thugs=2, red_cards=2, moves=3), _budget_inputs, _budget_answer
)
PAY_DAY_FORM = Form(
    PAY_DAY,
    "What do I collect on Pay Day?",
    Holdings((Holding("Bootlegging", 5),)),
    _pay_inputs,
    _pay_answer,
)
DEBT_FORM = Form(DEBT, "Can I raise the money?", Trouble(400, 100, 3), _debt_inputs, _debt_answer)
SCORE_FORM = Form(
    TIMED_SCORE,
    "Who wins when time is called?",
    Fortunes((Fortune(1500, 3), Fortune(1200, 7))),
    _score_inputs,
    _score_answer,
)
