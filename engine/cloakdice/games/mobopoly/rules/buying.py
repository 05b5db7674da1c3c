"""What the bank sells: Thugs, Red cards and businesses."""

from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.components import RED_PRICES, SITE_PRICE, THUG_PRICE
from cloakdice.games.mobopoly.options import Options
from cloakdice.games.mobopoly.rules.about import Buying, Stationing
from cloakdice.games.mobopoly.rules.asking import Question, ask, must_wait
from cloakdice.games.mobopoly.rules.choices import (
    CANCEL,
    SEND_NEW,
    Cancel,
    GoTo,
    Send,
    SendNew,
    Site,
    named,
    naming_each,
    site_of_each,
)
from cloakdice.games.mobopoly.rules.control import carry_piece, first_to_leave, recruit
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import OFF_THE_CUT, closed, within_cut
from cloakdice.games.mobopoly.state import BANK, Piece, Stage, State, Table

TOO_MANY_REDS = Refusal(Rule.BUY_RED, f"You may buy at most {len(RED_PRICES)} Red cards in a turn.")
NOT_A_BUSINESS = Refusal(Rule.PURCHASE, "Only a business can be bought.")
BOUGHT_TWICE = Refusal(Rule.PURCHASE, "One business cannot be bought twice in a turn.")
_TOO_LATE = Refusal(Rule.ORDER, "This table keeps the printed order: hire, then buy Red cards, then move.")
_NO_WAGE = Refusal(Rule.HIRE, f"A Thug costs ${THUG_PRICE}, which is more than you have.")
_NO_SITE_MONEY = Refusal(Rule.PURCHASE, f"A business costs ${SITE_PRICE:,}, which is more than you have.")
_NO_RED_MONEY = Refusal(Rule.BUY_RED, "The next Red card costs more than you have.")


def wages(options: Options, thugs: int, fallen: int) -> int:
    paid_for = max(0, thugs - fallen) if options.free_rehire else thugs
    return paid_for * THUG_PRICE


def thug_price(table: Table, seat: int) -> int:
    return wages(table.options, 1, table.players[seat].fallen)


def hire_refusal(table: Table, already_owed: int = 0) -> Refusal | None:
    seat = table.active
    if table.options.strict_order and table.now.stage > Stage.HIRING:
        return _TOO_LATE
    if table.cut and table.agency(seat) in closed(table):
        return OFF_THE_CUT
    if table.players[seat].cash < already_owed + thug_price(table, seat):
        return _NO_WAGE
    return None


def hire(state: State, log: Log) -> Piece:
    seat = state.active
    state.pay(seat, BANK, thug_price(state, seat), log)
    player = state.players[seat]
    player.fallen = max(0, player.fallen - 1)
    return recruit(state, seat, log)


def red_refusal(state: State) -> Refusal | None:
    now = state.now
    if now.reds_bought == len(RED_PRICES):
        return TOO_MANY_REDS
    # Even the printed order lets a Boss spend a pay-off on cards in the middle of his trip.
    if state.options.strict_order and now.stage > Stage.BUYING and not now.paid_off:
        return _TOO_LATE
    if state.players[state.active].cash < RED_PRICES[now.reds_bought]:
        return _NO_RED_MONEY
    if not len(state.red):
        return Refusal(Rule.BUY_RED, "The Red deck is empty.")
    return None


def pay_for_red(state: State, log: Log) -> int:
    """Returns the price."""
    now = state.now
    price = RED_PRICES[now.reds_bought]
    state.pay(state.active, BANK, price, log)
    now.reds_bought += 1
    now.stage = max(now.stage, Stage.BUYING)
    return price


def for_sale(table: Table) -> list[int]:
    gone = closed(table).union(table.holders, table.now.sites_bought)
    return [site for site in table.box.city.sites if site not in gone]


def thugs_to_station(table: Table) -> list[Piece]:
    return first_to_leave(table, within_cut(table, table.thugs(table.active)))


def may_station_new_thug(table: Table) -> bool:
    return table.options.thug_included or hire_refusal(table, SITE_PRICE) is None


def purchase_refusal(table: Table) -> Refusal | None:
    if table.players[table.active].cash < SITE_PRICE:
        return _NO_SITE_MONEY
    if not for_sale(table):
        return Refusal(Rule.PURCHASE, "No unoccupied business is left to buy this turn.")
    if not may_station_new_thug(table) and not thugs_to_station(table):
        return Refusal(Rule.PURCHASE, "You have no Thug to station there.")
    return None


@dataclass(frozen=True, slots=True)
class Purchase(Question):
    def about(self, state: State) -> Buying:
        return Buying()

    def pending(self, state: State) -> Decision:
        sites = site_of_each(state.box.city)
        choices = [sites[site] for site in for_sale(state)]
        return ask(state, state.active, Rule.PURCHASE, "Choose an empty business to buy.", [*choices, CANCEL])

    def choose(self, state: State, choice: Site | Cancel, log: Log) -> None:
        if isinstance(choice, Site):
            state.push(Station(state.box.city.numbers[choice.space]))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        # A click on the bare map tries to go there, and means here that space.
        if not isinstance(choice, Site | GoTo):
            return must_wait(choice, "Choose a business to buy, or go back.")
        city = state.box.city
        space = city.numbers.get(choice.space)
        if space is None or space not in city.sites:
            return NOT_A_BUSINESS
        if space in state.holders:
            return Refusal(Rule.PURCHASE, "Someone is inside. Only an unoccupied business can be bought.")
        if space in state.now.sites_bought:
            return BOUGHT_TWICE
        if space in closed(state):
            return OFF_THE_CUT
        return Refusal(Rule.PURCHASE, "Buy the business first. A Thug is then put straight into it.")


@dataclass(frozen=True, slots=True)
class Station(Question):
    site: int

    def about(self, state: State) -> Stationing:
        return Stationing(self.site)

    def pending(self, state: State) -> Decision:
        choices = naming_each(Send, state, thugs_to_station(state))
        if may_station_new_thug(state):
            choices.append(SEND_NEW)
        return ask(state, state.active, Rule.PURCHASE, "Choose the Thug to station there.", [*choices, CANCEL])

    def choose(self, state: State, choice: Send | SendNew | Cancel, log: Log) -> None:
        if isinstance(choice, Cancel):
            return
        seat = state.active
        state.pay(seat, BANK, SITE_PRICE, log)
        if isinstance(choice, Send):
            thug = named(state, thugs_to_station(state), choice.piece)
        elif state.options.thug_included:
            thug = recruit(state, seat, log)
        else:
            thug = hire(state, log)
        state.now.sites_bought += (self.site,)
        log.tell(Rule.PURCHASE, "{} bought {}.", Who(seat), state.box.city.name(self.site))
        carry_piece(state, thug, self.site, log)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, SendNew):
            return hire_refusal(state, SITE_PRICE)
        if isinstance(choice, Send):
            return Refusal(Rule.PURCHASE, "Only one of your own Thugs can be stationed, and never the Boss.")
        return must_wait(choice, "Choose the Thug to station, or go back.")
