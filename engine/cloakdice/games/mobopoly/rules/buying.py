"""What the bank sells: Thugs, Red cards and businesses."""

from dataclasses import dataclass

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision, Refusal
from cloakdice.games.mobopoly.components import RED_PRICES, SITE_PRICE, THUG_PRICE
from cloakdice.games.mobopoly.options import Options
from cloakdice.games.mobopoly.rules.asking import CANCEL, Question, ask
from cloakdice.games.mobopoly.rules.control import holder, holders, put
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import OFF_THE_CUT, closed
from cloakdice.games.mobopoly.state import BANK, Piece, Stage, State

NEW_THUG = "new"
TOO_MANY_REDS = Refusal(Rule.BUY_RED, f"You may buy at most {len(RED_PRICES)} Red cards in a turn.")
_TOO_LATE = Refusal(Rule.ORDER, "This table keeps the printed order: hire, then buy Red cards, then move.")
_NO_WAGE = Refusal(Rule.HIRE, f"A Thug costs ${THUG_PRICE}, which is more than you have.")
_NO_DEPOSIT = Refusal(Rule.PURCHASE, f"A business costs ${SITE_PRICE:,}, which is more than you have.")
_NO_RED_MONEY = Refusal(Rule.BUY_RED, "The next Red card costs more than you have.")


def wages(options: Options, thugs: int, fallen: int) -> int:
    return (max(0, thugs - fallen) if options.free_rehire else thugs) * THUG_PRICE


def thug_price(state: State, seat: int) -> int:
    return wages(state.options, 1, state.players[seat].fallen)


def hire_refusal(state: State, already_owed: int = 0) -> Refusal | None:
    if state.options.strict_order and state.now.stage > Stage.HIRING:
        return _TOO_LATE
    if state.agency(state.active) in closed(state):
        return OFF_THE_CUT
    return _NO_WAGE if state.players[state.active].cash < already_owed + thug_price(state, state.active) else None


def hire(state: State) -> Piece:
    seat, player = state.active, state.players[state.active]
    state.pay(seat, BANK, thug_price(state, seat))
    player.fallen = max(0, player.fallen - 1)
    return state.add(seat, state.agency(seat))


def red_refusal(state: State) -> Refusal | None:
    if state.now.reds_bought == len(RED_PRICES):
        return TOO_MANY_REDS
    if state.options.strict_order and state.now.stage > Stage.BUYING:
        return _TOO_LATE
    if state.players[state.active].cash < RED_PRICES[state.now.reds_bought]:
        return _NO_RED_MONEY
    return None if len(state.red) else Refusal(Rule.BUY_RED, "The Red deck is empty.")


def pay_for_red(state: State) -> int:
    now = state.now
    price = RED_PRICES[now.reds_bought]
    state.pay(state.active, BANK, price)
    now.reds_bought += 1
    now.stage = max(now.stage, Stage.BUYING)
    return price


def for_sale(state: State) -> list[int]:
    gone = closed(state).union(holders(state), state.now.sites_bought)
    return [site for site in state.box.city.sites if site not in gone]


def caretakers(state: State) -> dict[str, Piece | None]:
    """The Thugs who could be stationed on a purchase, by token. None is one who is new to the board."""
    found: dict[str, Piece | None] = {
        state.token(thug): thug for thug in state.thugs(state.active) if thug.at not in closed(state)
    }
    if state.options.thug_included or hire_refusal(state, SITE_PRICE) is None:
        found[NEW_THUG] = None
    return found


def purchase_refusal(state: State) -> Refusal | None:
    if state.players[state.active].cash < SITE_PRICE:
        return _NO_DEPOSIT
    if not for_sale(state):
        return Refusal(Rule.PURCHASE, "No unoccupied business is left to buy this turn.")
    return None if caretakers(state) else Refusal(Rule.PURCHASE, "You have no Thug to station there.")


@dataclass(frozen=True, slots=True)
class Purchase(Question):
    def pending(self, state: State) -> Decision:
        choices = [f"site:{state.box.city.ids[site]}" for site in for_sale(state)]
        return ask(state, state.active, Rule.PURCHASE, "Choose an empty business to buy.", [*choices, CANCEL])

    def choose(self, state: State, choice: str, log: Log) -> None:
        if choice != CANCEL:
            state.push(Station(state.box.city.numbers[choice.removeprefix("site:")]))

    def why_not(self, state: State, choice: str) -> Refusal | None:
        city = state.box.city
        space = city.numbers.get(choice.partition(":")[2])
        if space is None or space in for_sale(state):
            return None
        if space not in city.sites:
            return Refusal(Rule.PURCHASE, "Only a business can be bought.")
        if holder(state, space) is not None:
            return Refusal(Rule.PURCHASE, "Someone is inside. Only an unoccupied business can be bought.")
        if space in state.now.sites_bought:
            return Refusal(Rule.PURCHASE, "One business cannot be bought twice in a turn.")
        return OFF_THE_CUT


@dataclass(frozen=True, slots=True)
class Station(Question):
    site: int

    def pending(self, state: State) -> Decision:
        choices = [f"send:{token}" for token in caretakers(state)]
        return ask(state, state.active, Rule.PURCHASE, "Choose the Thug to station there.", [*choices, CANCEL])

    def choose(self, state: State, choice: str, log: Log) -> None:
        if choice == CANCEL:
            return
        seat, thug = state.active, caretakers(state)[choice.removeprefix("send:")]
        if thug is None:
            thug = state.add(seat, state.agency(seat)) if state.options.thug_included else hire(state)
        state.pay(seat, BANK, SITE_PRICE)
        state.now.sites_bought += (self.site,)
        state.now.trail = ()
        log.tell(Rule.PURCHASE, "{} bought {}.", Who(seat), state.box.city.name(self.site))
        put(state, thug, self.site, log)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        if choice == f"send:{NEW_THUG}":
            return hire_refusal(state, SITE_PRICE)
        return Refusal(Rule.PURCHASE, "Only one of your own Thugs can be stationed, and never the Boss.")
