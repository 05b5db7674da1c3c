"""White cards, which act at once."""

from dataclasses import dataclass
from typing import Annotated

from cloakdice.core.chance import Chance
from cloakdice.core.log import Log, Who
from cloakdice.core.schema import Range
from cloakdice.core.state import Step
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.components import Card, Effect
from cloakdice.games.mobopoly.rules.cards import DrawRed, take_effect
from cloakdice.games.mobopoly.rules.control import holdings, pay_day
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import State


@dataclass(frozen=True, slots=True)
class DrawWhite(Step[State]):
    rolled: Annotated[int, Range(2, 12)]
    """The total that drew the card, which is told together with it."""

    def pending(self, state: State) -> Chance:
        return state.white.draw(Rule.WHITE, source=state.box.white_source)

    def apply(self, state: State, card_id: str, log: Log) -> None:
        state.white.bury(state.white.take(card_id))
        if log.listening:
            self._read_out(state, card_id, log)
        _obey(state, state.box.whites[card_id], log)

    def _read_out(self, state: State, card_id: str, log: Log) -> None:
        card = state.box.whites[card_id]
        name = names.white_card(card_id)
        log.moved(name, names.WHITE_DECK, names.PLAZA)
        log.turned_up([name], [names.PLAZA])
        log.moved(name, names.PLAZA, names.WHITE_DECK)
        ending = "!" if card.effect is Effect.PAY_DAY else f": “{state.box.text(card)}”"
        log.tell(Rule.WHITE, "{} rolled {} and drew {}{}", Who(state.active), self.rolled, card.name, ending)


def _obey(state: State, card: Card, log: Log) -> None:
    seat = state.active
    amount = card.amount
    match card.effect:
        case Effect.PAY_DAY:
            pay_day(state, log)
        case Effect.FEWER_MOVES:
            state.now.moves = max(0, state.now.moves - amount)
        case Effect.BILL:
            state.push(Debt(seat, amount))
        case Effect.BILL_PER_THUG:
            state.push(Debt(seat, amount * len(state.thugs(seat))))
        case Effect.BILL_PER_BUSINESS:
            state.push(Debt(seat, amount * sum(holdings(state)[seat])))
        case Effect.COLLECT_FROM_EACH:
            state.push(*(Debt(rival, amount, creditor=seat) for rival in state.rivals(seat)))
        case Effect.PAY_EACH:
            state.push(*(Debt(seat, amount, creditor=rival) for rival in state.rivals(seat)))
        case Effect.RED_CARD:
            state.push(DrawRed())
        case Effect.CRACKDOWN:
            state.now.crackdown = True
        case _:
            take_effect(state, card, log)
