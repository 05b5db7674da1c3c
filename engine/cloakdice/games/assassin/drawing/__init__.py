"""How Assassin appears on the site."""

from collections.abc import Mapping

from cloakdice.core.dice import spans
from cloakdice.core.log import Listed
from cloakdice.drawing.exhibit import Exhibit, StandIn
from cloakdice.drawing.parts import money
from cloakdice.games.assassin import printed
from cloakdice.games.assassin.calculators.attempt import attempt, printed_example
from cloakdice.games.assassin.calculators.board import FREE_TURN
from cloakdice.games.assassin.components import MARKERS, Good, Grade
from cloakdice.games.assassin.drawing import cards, cities, labels, results, table
from cloakdice.games.assassin.drawing.attempt_form import ATTEMPT_FORM
from cloakdice.games.assassin.drawing.hiring_forms import BODYGUARD_FORM, BRIBE_FORM, HIRE_FORM
from cloakdice.games.assassin.drawing.preview import preview
from cloakdice.games.assassin.drawing.scorecard import SCORECARD
from cloakdice.games.assassin.drawing.travel_forms import LANDING_FORM, NOW_FORM, SETUP_FORM, TRADE_FORM
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.options import INCOME, Rules
from cloakdice.games.assassin.rules import prices

Figures = dict[str, str | int | StandIn]


def _class_figures() -> Figures:
    found: Figures = {}
    for grade in Grade:
        key = grade.lower()
        found[f"fee_{key}"] = money(prices.FEES[grade])
        found[f"bonus_{key}"] = money(prices.attempt_price(grade, bonus=True))
        found[f"guard_{key}"] = money(prices.guard_price(grade))
        found[f"weapons_{key}"] = printed.WEAPONS_KNOWN[grade]

    return found


def _market_figures(rules: Rules) -> Figures:
    box = rules.box
    found: Figures = {}
    for good in Good:
        buyers = box.market_names(good)
        found[f"{good}_cards"] = printed.SET_SIZES[good]
        found[f"{good}_cost"] = money(printed.SET_SIZES[good] * prices.CARD_PRICE)
        found[f"{good}_total"] = money(printed.SET_TOTALS[good])
        found[f"{good}_mean"] = money(printed.SET_TOTALS[good] // printed.SET_SIZES[good])
        found[f"{good}_to"] = f"{Listed(buyers)}" if good in printed.MARKETS else StandIn(f"{Listed(buyers)}")
    return found


def figures(rules: Rules) -> Mapping[str, str | int | StandIn]:
    example = attempt(printed_example(printed.EXAMPLE_CARDS[0]), rules)
    return {
        "starting_cash": money(prices.STARTING_CASH),
        "markers": MARKERS,
        "notes": f"{Listed([money(note) for note in printed.NOTES])}",
        "smallest_note": money(min(printed.NOTES)),
        "card_price": money(prices.CARD_PRICE),
        "bonus_price": money(prices.BONUS_PRICE),
        "guard_price": money(prices.GUARD_PRICE),
        "bribe": money(prices.BRIBE),
        "income": money(INCOME),
        "dossiers": printed.DOSSIERS_PER_GRADE * len(Grade),
        "per_class": printed.DOSSIERS_PER_GRADE,
        "locations": printed.LOCATIONS,
        "weapon_cards": printed.WEAPON_CARDS,
        "commodity_cards": sum(printed.SET_SIZES.values()),
        "free_turn": str(FREE_TURN),
        "example_numbers": spans(example.numbers),
        "example_kill": str(example.kill),
        "example_guarded": str(example.kill_guarded),
        **_class_figures(),
        **_market_figures(rules),
    }


EXHIBIT = Exhibit(
    GAME,
    pitch="Smuggle your way round the world, then spend the profit on having your rivals removed.",
    players=f"{GAME.seats[0]} to {GAME.seats[-1]}",
    order=2,
    credit="Doug Byrne; Southold, 1980",
    emblem=cards.SIGHTS,
    icons=(*cards.ICONS, *cities.ICONS),
    draw=table.draw,
    label=labels.label,
    forms=(ATTEMPT_FORM, HIRE_FORM, BRIBE_FORM, BODYGUARD_FORM, TRADE_FORM, LANDING_FORM, NOW_FORM, SETUP_FORM),
    figures=figures,
    standings=results.standings,
    scorecard=SCORECARD,
    has_sandbox=True,
    preview=preview,
)
