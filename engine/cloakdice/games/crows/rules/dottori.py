"""Mission 7: joining a Dottore and escorting him home."""

from collections.abc import Sequence

from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.games.crows.rules import equipment, names, scoring
from cloakdice.games.crows.rules.action import Action, Need, not_in_the_open
from cloakdice.games.crows.rules.choices import Escort
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Dottore, Figure, State, Table, ally_of
from cloakdice.games.crows.streets import Square

_ESCORT = (Escort(),)


def _available(table: Table, me: Figure) -> Dottore | None:
    """One with no escort, or else an Ally's, who can change hands once on each square."""
    here = [dottore for dottore in table.dottori if dottore.square == me.square]
    for dottore in here:
        if dottore.escort is None:
            return dottore
    for dottore in here:
        if dottore.escort == ally_of(me.number) and not dottore.relayed:
            return dottore
    return None


def meet(state: State, me: Figure, log: Log) -> None:
    """The first Character to join each Dottore takes a card."""
    for dottore in state.dottori:
        if dottore.square != me.square or dottore.met:
            continue
        dottore.met = True
        if state.set_aside:
            card = state.set_aside.pop()
            me.inventory.append(card)
            names.report_open_card(log, card, names.SUPPLY, names.board(me.number))
            state.push(equipment.MakeRoom(me.number))


def news_of_joining(table: Table, me: Figure, square: Square) -> str:
    """What the log adds when `me` is about to `meet` a Dottore."""
    if all(dottore.met or dottore.square != square for dottore in table.dottori):
        return ""
    card = f" and took a {table.set_aside[-1]} card" if table.set_aside else ""
    return f" {me.character} joined a Dottore{card}. Escorted home, he is worth {scoring.DOTTORE_XP} XP."


class Escorting(Action[Escort]):
    choice_type = Escort
    can_be_free = True
    needs = Need.LOAD

    def candidates(self, table: Table, me: Figure) -> Sequence[Escort]:
        return _ESCORT if table.dottori else ()

    def refusal(self, table: Table, me: Figure, choice: Escort) -> Refusal | None:
        if table.escorted(me):
            return Refusal(Rule.ESCORT, "A Character escorts only one Dottore.")
        if _available(table, me):
            return not_in_the_open(me)
        if any(dottore.square == me.square for dottore in table.dottori):
            return Refusal(Rule.ESCORT, "That Dottore already has an escort on his square.")
        return Refusal(Rule.ESCORT, "There is no Dottore on this square.")

    def cost(self, table: Table, me: Figure, choice: Escort) -> int:
        return 0

    def perform(self, state: State, me: Figure, choice: Escort, log: Log) -> None:
        dottore = _available(state, me)
        assert dottore is not None
        dottore.relayed = dottore.escort is not None
        dottore.escort = me.number
        log.tell(Rule.ESCORT, "{} began to escort a Dottore.{}", me.character, news_of_joining(state, me, me.square))
        meet(state, me, log)
        _score_if_home(state, me, dottore, log)


def can_follow(table: Table, origin: Square, to: Square) -> bool:
    return to in table.mission.streets.on_foot[origin]


def follow(state: State, me: Figure, log: Log) -> None:
    """A Dottore follows an escort who has just moved, wherever he can walk. Otherwise he is left behind."""
    dottore = state.escorted(me)
    if dottore is None:
        return
    if not can_follow(state, dottore.square, me.square):
        dottore.escort = None
        log.tell(Rule.ESCORT, "The Dottore could not follow, and stayed on {}.", dottore.square)
        return
    log.moved(names.dottore(dottore.number), dottore.square, me.square)
    dottore.square = me.square
    dottore.relayed = False
    _score_if_home(state, me, dottore, log)


def _score_if_home(state: State, me: Figure, dottore: Dottore, log: Log) -> None:
    if dottore.square not in state.foot(me.seat):
        return
    state.dottori.remove(dottore)
    state.sides[me.seat].mission_xp += scoring.DOTTORE_XP
    log.removed(names.dottore(dottore.number), dottore.square)
    log.scored(me.seat, scoring.DOTTORE_XP)
    log.tell(Rule.ESCORT, "{} brought a Dottore home for {} XP.", me.character, scoring.DOTTORE_XP)
