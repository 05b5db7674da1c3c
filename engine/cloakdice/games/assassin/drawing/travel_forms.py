"""The trade planner, the landing odds, what a square allows, and the set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.core.log import Listed
from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.games.assassin.calculators import board, market
from cloakdice.games.assassin.calculators.board import Arrival, Distance, Possibilities, Possibility, Situation
from cloakdice.games.assassin.calculators.market import Prospect, Purchase
from cloakdice.games.assassin.components import NOTE, Box, Good
from cloakdice.games.assassin.drawing import cards, form_positions
from cloakdice.games.assassin.drawing.hiring_forms import RICHEST
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.options import Rules

CHARTED_DISTANCES = range(1, 17)
MOST_COLUMNS = 60


def _square(words: str, box: Box, at: int | str) -> Node:
    names = [square.name for square in box.track]
    return controls.select(words, "at", names.index(at) if at in names else at, dict(enumerate(names)))


def _good(good: Good) -> Node:
    return [parts.icon(cards.GOOD_ICONS[good]), " ", good.value]


def _without(values: Sequence[int], value: int) -> tuple[int, ...]:
    at = values.index(value)
    return (*values[:at], *values[at + 1 :])


def _set_of_cards(purchase: Purchase, whole: Sequence[int]) -> Node:
    """Each tap moves a card on: from unseen to the hand, from the hand to under the pile, and back to unseen."""
    held = list(purchase.held)
    sold = list(purchase.sold)
    faces = []
    for value in whole:
        if value in held:
            held.remove(value)
            place = "held"
            after = replace(purchase, held=_without(purchase.held, value), sold=(*purchase.sold, value))
        elif value in sold:
            sold.remove(value)
            place = "sold"
            after = replace(purchase, sold=_without(purchase.sold, value))
        else:
            place = "unseen"
            left_in_pile = len(whole) - len(purchase.held) - 1
            after = replace(purchase, held=(*purchase.held, value), count=max(1, min(purchase.count, left_in_pile)))
        action = {**controls.set_to("", after), "data-place": place}
        faces.append(h.span(".as-placed")[cards.commodity(purchase.good, value, action, place), h.small[place]])
    return h.div(".as-wares")[faces]


def _trade_inputs(purchase: Purchase, rules: Rules) -> Node:
    whole = market.whole_set(purchase, rules)
    goods = []
    for good in Good:
        fresh = Purchase(good, min(purchase.count, len(rules.box.commodities[good])), at=purchase.at)
        button = h.button(controls.set_to("", fresh), controls.pressed(good is purchase.good), type="button")
        goods.append(button[_good(good)])
    own = " ".join(f"{value // 1000}k" for value in purchase.values)
    return [
        h.div(".cd-segments.as-tags", role="group", aria_label="Commodity")[goods],
        h.div(".cd-field")[
            h.span["The set. Tap a card once if you hold it, and twice if you saw it sold."],
            _set_of_cards(purchase, whole),
        ],
        controls.row(
            controls.stepper("Cards to buy", "count", purchase.count, 1, max(1, len(whole) - len(purchase.held))),
            _square("You are in", rules.box, purchase.at),
            controls.text("Your own set", "values", own, "0 20k 50k 100k"),
        ),
    ]


def _spread(returns: Mapping[int, Fraction], cost: int) -> Node:
    """The chance of each total, as columns from nothing up to the best case."""
    best = max(returns)
    width = NOTE * (best // NOTE // MOST_COLUMNS + 1)
    heights = [Fraction()] * (best // width + 1)
    for total, chance in returns.items():
        heights[total // width] += chance
    tallest = max(heights)
    columns = [
        h.span(class_={"loss": index * width < cost}, style=f"height:{float(height / tallest):.0%}")
        for index, height in enumerate(heights)
    ]
    words = f"The resale value runs from {parts.money(min(returns))} to {parts.money(best)}."
    return h.div[
        h.div(".as-spread", role="img", aria_label=words)[columns],
        h.p(".as-axis")[h.span["$0"], h.span["how likely each resale value is"], h.span[cards.short_money(best)]],
    ]


def _trade_answer(purchase: Purchase, result: Prospect, rules: Rules) -> Node:
    lines: dict[str, Node] = {
        "Cost": parts.money(result.cost),
        "An unseen card, on average": parts.money(round(result.mean_card)),
        "Resale, on average": parts.money(round(result.mean_return)),
        "Worst and best": f"{parts.money(min(result.returns))} to {parts.money(max(result.returns))}",
    }
    return [
        parts.headline(parts.money(round(result.mean_profit)), "average profit"),
        _spread(result.returns, result.cost),
        parts.ledger(lines),
        parts.odds("A loss", result.loss, "bad"),
        parts.odds("A market next turn", result.market_next_turn, "good"),
        parts.stand_in(
            f"Sells in {Listed(result.markets)}. Set totals are printed; single values and the track are ours."
        ),
    ]


def _landing_inputs(distance: Distance, rules: Rules) -> Node:
    arrivals = {ahead: board.landing(Distance(ahead), rules) for ahead in CHARTED_DISTANCES}
    tallest = max(arrival.with_doubles for arrival in arrivals.values())
    columns = [
        h.button(
            controls.set_to("ahead", ahead),
            controls.pressed(ahead == distance.ahead),
            type="button",
            aria_label=f"{ahead} ahead: {parts.percent(arrival.with_doubles)}",
        )[
            h.span(".extra", style=f"height:{float((arrival.with_doubles - arrival.one_roll) / tallest) * 80:.1f}%"),
            h.span(style=f"height:{float(arrival.one_roll / tallest) * 80:.1f}%"),
            h.b[ahead],
        ]
        for ahead, arrival in arrivals.items()
    ]
    return [
        h.div(".as-distances", role="group", aria_label="Chance by distance")[columns],
        controls.row(
            controls.stepper("Squares ahead", "ahead", distance.ahead, 1, board.FARTHEST),
            h.p(".cd-note")["The striped tips are what doubles add."],
        ),
    ]


def _landing_answer(distance: Distance, result: Arrival, rules: Rules) -> Node:
    ahead = distance.ahead
    return h.div(".as-verdict")[
        parts.dice_grid(lambda total: "good" if total == ahead else "", f"The 36 rolls, with each {ahead} shaded."),
        h.div[
            parts.headline(str(result.one_roll), f"to land {ahead} ahead with one roll"),
            parts.odds("One roll", result.one_roll),
            parts.odds("With doubles", result.with_doubles),
            h.p(".cd-note")[
                f"Doubles come {result.free_turn} of the time, so you roll {result.mean_rolls} times a go on average."
            ],
        ],
    ]


def _now_inputs(situation: Situation, rules: Rules) -> Node:
    goods = [
        h.button(controls.flip("holding", good), controls.pressed(good in situation.holding), type="button")[
            _good(good)
        ]
        for good in Good
    ]
    return [
        controls.row(
            _square("You land on", rules.box, situation.at),
            controls.stepper("Your cash", "cash", situation.cash, 0, RICHEST, 5 * NOTE),
        ),
        h.div(".cd-field")[
            h.span["You hold"], h.div(".cd-segments.as-tags", role="group", aria_label="You hold")[goods]
        ],
        controls.row(
            controls.switch("A rival is here", "rival_here", situation.rival_here),
            controls.switch("Bonus unused this lap", "bonus_ready", situation.bonus_ready),
            controls.switch("First lap", "first_lap", situation.first_lap),
        ),
    ]


def _possibilities(words: str, lines: Sequence[Possibility]) -> Node:
    rows = [
        h.p(class_=["as-may", {"not": not line.allowed}])[
            h.b["Yes" if line.allowed else "No"],
            h.span[h.strong[line.action, ". "], line.detail, " ", parts.cite(line.rule)],
        ]
        for line in lines
    ]
    return [h.p(".cd-subhead")[words], rows]


def _now_answer(situation: Situation, result: Possibilities, rules: Rules) -> Node:
    return [
        _possibilities("On landing", result.on_landing),
        _possibilities("In place of a roll", result.instead_of_rolling),
        _possibilities("If you are attacked", result.when_attacked),
        parts.stand_in("The track is ours, and so is every market but those for selling diamonds and plutonium."),
    ]


def _setup_inputs(company: board.Company, rules: Rules) -> Node:
    return controls.segments("Players", "players", company.players, {count: str(count) for count in GAME.seats})


def _setup_answer(company: board.Company, result: board.Layout, rules: Rules) -> Node:
    piles = [f"{name} ({size})" for name, size in result.piles.items()]
    return [
        h.p[
            h.strong[f"{company.players} markers"],
            f" start on {result.start}. Deal ",
            h.strong[parts.money(result.cash_each)],
            f" to each player, {parts.money(result.cash_in_all)} in all.",
        ],
        h.p[h.strong[f"{len(piles)} piles"], f", shuffled and face down: {Listed(piles)}."],
    ]


SETUP_FORM = Form(board.SETUP, "Set-up", board.Company(), _setup_inputs, _setup_answer)
TRADE_FORM = Form(
    market.TRADE,
    "Trade planner",
    Purchase(Good.DIAMONDS, 5, at=5),
    _trade_inputs,
    _trade_answer,
    position=form_positions.trade,
)
LANDING_FORM = Form(board.LANDING, "Will I land on it?", Distance(4), _landing_inputs, _landing_answer)
NOW_FORM = Form(
    board.NOW,
    "What can I do now?",
    Situation(12, 550_000, (Good.DIAMONDS, Good.PLUTONIUM)),
    _now_inputs,
    _now_answer,
    position=form_positions.now,
)
