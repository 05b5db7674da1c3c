"""Trading between Allies on one square."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.rules import equipment, names
from cloakdice.games.crows.rules.about import Helping
from cloakdice.games.crows.rules.action import Action, not_in_the_open
from cloakdice.games.crows.rules.choices import Done, GiveCard, GiveLoad, GiveWeapon, Trade
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Board, Figure, State, Table

_TRADE = (Trade(),)


def _has_anything(figure: Figure) -> bool:
    return bool(figure.inventory or figure.weapons or figure.automaton or figure.chest)


class Trading(Action[Trade]):
    choice_type = Trade

    def candidates(self, table: Table, me: Figure) -> Sequence[Trade]:
        return _TRADE if table.ally(me).square == me.square else ()

    def refusal(self, table: Table, me: Figure, choice: Trade) -> Refusal | None:
        ally = table.ally(me)
        if me.square and ally.square != me.square:
            return Refusal(Rule.TRADE, "Your Ally must be on the same square.")
        if not _has_anything(me) and not _has_anything(ally):
            return Refusal(Rule.TRADE, "Neither of you has anything to trade.")
        return not_in_the_open(me)

    def perform(self, state: State, me: Figure, choice: Trade, log: Log) -> None:
        ally = state.ally(me)
        log.tell(Rule.TRADE, "{} traded with {}.", me.character, ally.character)
        boards = (me.number, ally.number)
        state.push(*map(HandOver, boards), *map(equipment.MakeRoom, boards))


@dataclass(frozen=True, slots=True)
class HandOver(Step[State]):
    """One half of a trade."""

    board: Board

    def about(self, state: State) -> Helping:
        return Helping(self.board)

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if not _has_anything(me):
            return None
        choices: list[Choice] = [GiveCard(place) for place in range(len(me.inventory))]
        choices += [GiveWeapon(slot) for slot in sorted(me.weapons)]
        if me.automaton or me.chest:
            choices.append(GiveLoad())
        choices.append(Done())
        return Decision(me.seat, Rule.TRADE, f"What does {me.character} hand to {state.ally(me).character}?", choices)

    def apply(self, state: State, choice: GiveCard | GiveWeapon | GiveLoad | Done, log: Log) -> None:
        me = state.figures[self.board]
        match choice:
            case Done():
                return
            case GiveCard(place):
                _give_card(state, me, me.inventory.pop(place), log)
            case GiveWeapon(slot):
                _give_card(state, me, me.weapons.pop(slot), log)
            case GiveLoad():
                _exchange_loads(me, state.ally(me), log)
                if me.automaton or me.chest:
                    # Asking again could pass the two loads back and forth for ever.
                    return
        state.push(self)


def _give_card(state: State, me: Figure, card: str, log: Log) -> None:
    ally = state.ally(me)
    ally.inventory.append(card)
    names.report_secret_card(log, card, me.seat, names.board(me.number), names.board(ally.number))
    log.tell(Rule.TRADE, "{} handed over a card.", me.character)


def _exchange_loads(me: Figure, ally: Figure, log: Log) -> None:
    """An exchange, so that nobody ends up with two."""
    for giver, taker in ((me, ally), (ally, me)):
        path = (names.board(giver.number), names.board(taker.number))
        if giver.automaton:
            names.report_secret_card(log, giver.automaton, giver.seat, *path)
        if giver.chest:
            log.moved(names.chest(giver.square), *path)
    log.tell(Rule.TRADE, "{} handed over {}.", me.character, "a Chest" if me.chest else "an Automaton")
    me.automaton, ally.automaton = ally.automaton, me.automaton
    me.chest, ally.chest = ally.chest, me.chest
