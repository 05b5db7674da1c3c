"""White cards, which act at once."""

from dataclasses import dataclass

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Chance
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.components import Card, Effect, Wording
from cloakdice.games.mobopoly.rules.cards import DrawRed, take_effect
from cloakdice.games.mobopoly.rules.control import holdings, pay_day
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import State


@dataclass(frozen=True, slots=True)
class DrawWhite(Step[State]):
    def pending(self, state: State) -> Chance:
        return state.white.draw(Rule.WHITE)

    def apply(self, state: State, choice: str, log: Log) -> None:
        card = state.box.whites[choice]
        state.white.bury(state.white.take(choice))
        state.now.white = choice
        line = "{} rolled {} and drew {}!" if card.effect is Effect.PAY_DAY else "{} rolled {} and drew {}: “{}”"
        log.tell(Rule.WHITE, line, Who(state.active), sum(state.now.dice), card.name, Wording(state.box, card))
        _obey(state, card, log)


def _obey(state: State, card: Card, log: Log) -> None:
    seat, now, amount = state.active, state.now, card.amount
    match card.effect:
        case Effect.PAY_DAY:
            pay_day(state, log)
        case Effect.FEWER_MOVES:
            now.moves = max(0, now.moves - amount)
        case Effect.BILL:
            state.push(Debt(seat, amount))
        case Effect.BILL_PER_THUG:
            state.push(Debt(seat, amount * len(state.thugs(seat))))
        case Effect.BILL_PER_BUSINESS:
            state.push(Debt(seat, amount * sum(holdings(state)[seat])))
        case Effect.COLLECT_FROM_EACH:
            state.push(*(Debt(rival, amount, seat) for rival in state.rivals(seat)))
        case Effect.PAY_EACH:
            state.push(*(Debt(seat, amount, rival) for rival in state.rivals(seat)))
        case Effect.RED_CARD:
            state.push(DrawRed())
        case Effect.CRACKDOWN:
            now.crackdown = True
        case _:
            take_effect(state, card, log)
