"""From a state back to a position. A position forgets the order of the decks and the time on the clock."""

from cloakdice.games.mobopoly.components import MOST_MONEY
from cloakdice.games.mobopoly.position import Family, Occupant, Peace, Position, Queue, TurnSoFar
from cloakdice.games.mobopoly.rules.control import queue_in
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.turn import Act, EndTurn, Roll
from cloakdice.games.mobopoly.state import BANK, Stage, State


def position_of(state: State) -> Position | None:
    """None while a piece, a card, an offer or an attempt is in hand."""
    if state.result is not None or state.now.stopped or state.now.stage is Stage.ATTEMPTS:
        return None
    if any(player.cash > MOST_MONEY for player in state.players):
        return None
    match state.steps:
        case [Roll()]:
            return laid_out(state, None)
        case [EndTurn(), Act()]:
            return laid_out(state, turn_so_far(state))
        case [EndTurn(), Act(), Debt(state.active, amount, creditor)] if creditor is BANK and not state.now.snubs:
            return laid_out(state, turn_so_far(state, amount))
    return None


def laid_out(state: State, so_far: TurnSoFar | None) -> Position:
    """The pieces, money and cards of a state, whatever steps it has open."""
    living = state.living()
    # A scenario's cut is lifted at the second turn's roll.
    cut = state.cut if state.turn == 1 else ()
    queues = [_queue(state, site) for site in sorted(state.holders)]
    return Position(
        families=tuple(_family(state, seat) for seat in range(len(state.players))),
        cut=tuple(district + 1 for district in cut),
        round=state.round,
        active=state.active,
        first=state.first,
        so_far=so_far,
        queues=tuple(queue for queue in queues if len(set(queue.occupants)) > 1),
        promises=tuple(Peace(by, to, turns) for by, to, turns in state.promises if by in living and to in living),
        time_up=state.time_up,
    )


def _family(state: State, seat: int) -> Family:
    ids = state.box.city.ids
    player = state.players[seat]
    return Family(
        cash=player.cash,
        home=player.home + 1,
        boss=None if player.out else ids[state.boss(seat).at],
        thugs=tuple(sorted(ids[thug.at] for thug in state.thugs(seat))),
        cards=tuple(state.hands[seat]),
        out=player.out,
        fallen=player.fallen,
        broken_promises=player.broken_promises,
    )


def _queue(state: State, site: int) -> Queue:
    occupants = tuple(Occupant(piece.seat, piece.boss) for piece in queue_in(state, site))
    return Queue(state.box.city.ids[site], occupants)


def turn_so_far(state: State, owes: int = 0) -> TurnSoFar:
    now = state.now
    return TurnSoFar(
        moves=now.moves,
        has_moved=now.stage is Stage.MOVING,
        moves_bought=now.moves_bought,
        reds_bought=now.reds_bought,
        sites_bought=tuple(state.box.city.ids[site] for site in now.sites_bought),
        paid_off=now.paid_off,
        offers=now.offers,
        refusals=now.refusals,
        lenders=now.lenders,
        edge=now.edge,
        crackdown=now.crackdown,
        owes=owes,
    )
