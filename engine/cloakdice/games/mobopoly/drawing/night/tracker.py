"""Draws the Banker's sheet, and makes the changes that its buttons ask for."""

from dataclasses import replace

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.core.log import Listed
from cloakdice.drawing import controls, parts
from cloakdice.drawing.night import Party, Tracker, countdown
from cloakdice.drawing.parts import count, money
from cloakdice.formats.boxes import default_box
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import MOST_MONEY, THUG_ALLOWANCE
from cloakdice.games.mobopoly.drawing.figures import badge
from cloakdice.games.mobopoly.drawing.night import books
from cloakdice.games.mobopoly.drawing.night.books import Books, ChartRow, Clock, Page
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.rules.ids import Rule

MONEY_STEP = 50
MINUTES_STEP = 5


class BankersTracker(Tracker[Books]):
    sheet_type = Books

    def start(self, party: Party) -> Books:
        return books.opened(party.edition.box, len(party.names))

    def check(self, sheet: Books, party: Party) -> None:
        books.check(sheet, len(party.names))

    def perform(self, sheet: Books, party: Party, name: str, value: str) -> Books:
        match name:
            case "start-clock":
                return replace(sheet, clock=sheet.clock.started(party.now))
            case "pause-clock":
                return replace(sheet, clock=sheet.clock.paused(party.now))
            case "knock-out" | "bring-back" if value in map(str, range(len(party.names))):
                return books.with_family_out(sheet, int(value), out=name == "knock-out")
        raise BadInput("", "that change does not fit this sheet")

    def draw(self, sheet: Books, party: Party) -> Node:
        pages = {Page.PAY_DAY: "Pay Day", Page.FINAL_COUNT: "Final count"}
        tabs = [
            h.button(controls.set_to("page", page), controls.pressed(page is sheet.page), type="button")[words]
            for page, words in pages.items()
        ]
        return h.div(".mb-books")[
            _clock(sheet.clock, party),
            h.div(".cd-segments.mb-pages", role="group", aria_label="Sheet")[tabs],
            _pay_day(sheet, party) if sheet.page is Page.PAY_DAY else _final_count(sheet, party),
        ]


def _clock(clock: Clock, party: Party) -> Node:
    start = controls.perform("start-clock")
    if clock.ends_at is not None:
        at_zero = "Last round" if party.edition.options.finish_round else "Time is up"
        shown = [countdown(clock.ends_at, at_zero), controls.button("Pause", controls.perform("pause-clock"))]
    elif clock.paused_with is not None:
        minutes, seconds = divmod(clock.paused_with, books.SECONDS_PER_MINUTE)
        shown = [
            h.b(".mb-paused")[f"{minutes}:{seconds:02}"],
            controls.button("Reset", controls.set_to("clock", Clock(clock.minutes))),
            controls.button("Resume", start, "primary"),
        ]
    else:
        length = controls.stepper("Minutes", "clock.minutes", clock.minutes, 1, books.MOST_MINUTES, MINUTES_STEP)
        shown = [length, controls.button("Start clock", start)]
    return h.div(".mb-clock")[shown]


def _name(party: Party, seat: int) -> Node:
    return h.span(".mb-name-tag")[badge(seat), h.b[party.names[seat]]]


def _pay_day(sheet: Books, party: Party) -> Node:
    total = sum(sheet.income(seat) for seat in sheet.living())
    summary = f"Anyone's Pay Day pays {money(total)} in all."
    if not total:
        summary = "Tap a family to count its sites." if sheet.counts_sites else "Enter what each family collects, in $."
    draw_family = _counted_income if sheet.counts_sites else _entered_income
    ways = {False: "Entering amounts", True: "Counting sites"}
    return [
        h.p[summary, " ", parts.cite(Rule.PAY_DAY)],
        sheet.counts_sites and _stand_in_note(sheet),
        h.div(".mb-accounts")[[draw_family(sheet, party, seat) for seat in sheet.living()]],
        controls.segments("Keep track by", "counts_sites", sheet.counts_sites, ways),
        sheet.counts_sites and _chart(sheet),
    ]


def _entered_income(sheet: Books, party: Party, seat: int) -> Node:
    label = f"{party.names[seat]}'s Pay Day, $"
    amount = controls.stepper(label, f"accounts.{seat}.income", sheet.income(seat), 0, MOST_MONEY, MONEY_STEP)
    return h.div(".mb-account.entered", data_seat=seat)[_name(party, seat), amount]


def _counted_income(sheet: Books, party: Party, seat: int) -> Node:
    held = sum(row.sites[seat] for row in sheet.chart)
    steppers = [
        controls.stepper(row.name, f"chart.{index}.sites.{seat}", row.sites[seat], 0, DISTRICTS)
        for index, row in enumerate(sheet.chart)
    ]
    summary = h.summary[_name(party, seat), h.small[count(held, "site")], h.strong[money(sheet.income(seat))]]
    return h.details(".mb-account", data_seat=seat, name="mb-account")[summary, h.div(".mb-sites")[steppers]]


def _stand_in_note(sheet: Books) -> Node:
    ours = {(business.name, business.pay) for business in default_box(GAME).businesses}
    unchanged = [row.name for row in sheet.chart if (row.name, row.pay) in ours]
    if not unchanged:
        return None
    which = "This pay chart" if len(unchanged) == len(sheet.chart) else f"The pay for {Listed(unchanged)}"
    return parts.stand_in(f"{which} has figures of ours. Copy your board's below.")


def _chart(sheet: Books) -> Node:
    rows = [
        h.div(".mb-chart-row")[
            controls.text("Business", f"chart.{index}.name", row.name),
            controls.button("Remove", controls.remove(f"chart.{index}"), "small", disabled=len(sheet.chart) == 1),
            controls.text(f"Pay for 1 to {DISTRICTS} sites", f"chart.{index}.pay", " ".join(map(str, row.pay))),
        ]
        for index, row in enumerate(sheet.chart)
    ]
    blank = ChartRow("New business", (0,) * DISTRICTS, (0,) * len(sheet.accounts))
    is_full = len(sheet.chart) == books.MOST_BUSINESSES
    add = controls.button("Add a business", controls.append("chart", blank), "small", disabled=is_full)
    return h.details(".cd-fold")[h.summary["Your board's pay chart"], rows, add]


def _final_count(sheet: Books, party: Party) -> Node:
    return [
        h.p(".mb-leader", role="status")[_verdict(sheet, party)],
        h.div(".mb-accounts")[[_fortune(sheet, party, seat) for seat in range(len(party.names))]],
        h.p(".cd-hint")[f"Count cash, and {money(THUG_ALLOWANCE)} for each Thug. ", parts.cite(Rule.TIMED)],
    ]


def _verdict(sheet: Books, party: Party) -> str:
    leaders = sheet.leaders()
    who = Listed([party.names[seat] for seat in leaders])
    if len(sheet.living()) == 1:
        return f"{who} has the last Boss, and wins."
    worth = money(sheet.worth(leaders[0]))
    if len(leaders) == len(party.names):
        return f"Everyone is level on {worth}."
    return f"{who} leads with {worth}." if len(leaders) == 1 else f"{who} tie on {worth}."


def _fortune(sheet: Books, party: Party, seat: int) -> Node:
    account = sheet.accounts[seat]
    path = f"accounts.{seat}"
    if account.out:
        bring_back = controls.button("Bring back", controls.perform("bring-back", seat), "small")
        return h.div(".mb-account", data_seat=seat)[_name(party, seat), h.small["is out"], bring_back]
    return h.div(".mb-account", data_seat=seat, role="group", aria_label=party.names[seat])[
        _name(party, seat),
        h.strong[money(sheet.worth(seat))],
        controls.button("Is out", controls.perform("knock-out", seat), "small"),
        controls.row(
            controls.stepper("Cash, $", f"{path}.cash", account.cash, 0, MOST_MONEY, MONEY_STEP),
            controls.stepper("Thugs", f"{path}.thugs", account.thugs, 0, books.MOST_THUGS),
        ),
    ]
