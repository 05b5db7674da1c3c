"""Refuses a stored state that refers to what is not there, or from which the game could not go on."""

from collections.abc import Iterable

from cloakdice.core.errors import BadInput
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.options import MOVE_CAP
from cloakdice.games.mobopoly.rules.about import Deal, Offer, who_sees_the_card
from cloakdice.games.mobopoly.rules.attempts import Casualty, ChooseCrew, Declare, Shoot
from cloakdice.games.mobopoly.rules.buying import Purchase, Station, for_sale, purchase_refusal
from cloakdice.games.mobopoly.rules.cards import AIMED, Aim, DrawRed, play_refusal, targets
from cloakdice.games.mobopoly.rules.crews import victims
from cloakdice.games.mobopoly.rules.deals import Answer, AnswerBid, Propose
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import Move, commanded
from cloakdice.games.mobopoly.rules.turn import Act, EndTurn, Resume, Roll, RollOff
from cloakdice.games.mobopoly.rules.white import DrawWhite
from cloakdice.games.mobopoly.state import Attempt, Piece, State

_BETWEEN_TURNS = (RollOff, Roll, Resume)
_CAN_WAIT = (Act, Declare, Shoot, Debt)
"""The steps that may lie between the end of the turn and the step in hand."""


def check_state(state: State) -> None:
    _check_seats(state)
    _check_pieces(state)
    _check_cards(state)
    _check_turn(state)
    if state.result is None:
        _check_steps(state)
    else:
        _require(state.result.rule in (Rule.LAST_BOSS, Rule.TIMED), "result", "no rule ends the game like this")


def _require(holds: bool, field: str, cause: str) -> None:
    if not holds:
        raise BadInput(field, cause)


def _are_seats(state: State, seats: Iterable[int]) -> bool:
    return all(seat in range(len(state.players)) for seat in seats)


def _is_on_board(state: State, piece: Piece) -> bool:
    return _are_seats(state, [piece.seat]) and piece.at in range(len(state.box.city.spaces))


def _check_seats(state: State) -> None:
    seats = state.options.players
    _require(len(state.players) == len(state.hands) == seats, "players", f"needs {seats} families, each with a hand")
    _require(_are_seats(state, [state.active, state.first]), "active", "the turn belongs to no family")
    _require(state.result is not None or len(state.living()) > 1, "players", "too few families are left to play on")
    cash = sum(player.cash for player in state.players)
    _require(state.bank + cash == 0, "bank", "the families' cash is not what the bank has paid out")
    for promise in state.promises:
        _require(_are_seats(state, [promise.by, promise.to]), "promises", "a promise is not between two families")


def _check_pieces(state: State) -> None:
    pieces = state.pieces
    on_board = all(_is_on_board(state, piece) for piece in pieces)
    _require(on_board, "pieces", "a piece belongs to no family, or stands on no space")
    ids = {piece.id for piece in pieces if 1 <= piece.id <= state.pieces_made}
    _require(len(ids) == len(pieces), "pieces", "each piece needs a number of its own")
    on_streets = [piece.at for piece in pieces if piece.at in state.box.city.streets]
    _require(len(set(on_streets)) == len(on_streets), "pieces", "two pieces stand on one street space")
    bosses = sorted(piece.seat for piece in pieces if piece.boss)
    _require(bosses == state.living(), "pieces", "each family in the game needs one Boss")
    _require(not any(state.players[piece.seat].out for piece in pieces), "pieces", "a family that is out has a piece")
    occupied = {piece.at for piece in pieces if piece.at in state.box.city.sites}
    inside = all(piece in pieces and piece.at == site for site, piece in state.holders.items())
    _require(inside and occupied == set(state.holders), "holders", "each occupied business needs one holder inside")


def _check_cards(state: State) -> None:
    box = state.box
    _require(tuple(sorted(state.red_cards())) == box.red_deck, "red", "the Red cards are not those of the box")
    _require(tuple(sorted(state.white.cards())) == box.white_deck, "white", "the White cards are not those of the box")
    _require(all(card.seen_by is None for card in state.white.bottom), "white", "a White card has been kept secret")
    in_use = bool(who_sees_the_card(state, state.about))
    _require(in_use == (state.on_show is not None), "on_show", "a card is out of a hand only to be sold or aimed")


def _check_turn(state: State) -> None:
    now = state.now
    _require(_are_seats(state, now.lenders), "now.lenders", "Thugs are lent by no family")
    _require(all(site in state.box.city.sites for site in now.sites_bought), "now.sites_bought", "is not a business")
    over_the_cap = state.options.move_cap and now.moves_bought > MOVE_CAP
    _require(not over_the_cap, "now.moves_bought", f"this table allows at most {MOVE_CAP}")
    _require(all(_is_attempt(state, attempt) for attempt in now.declared), "now.declared", "an attempt is impossible")


def _is_attempt(state: State, attempt: Attempt) -> bool:
    victim, crew = attempt
    if not all(_is_on_board(state, piece) for piece in (victim, *crew)):
        return False
    has_chart = any(chart.attackers == len(crew) for chart in state.box.charts)
    in_position = all(piece.at in state.box.city.posts[victim.at] and piece.seat != victim.seat for piece in crew)
    return has_chart and in_position and victim.seat != state.active


def _check_steps(state: State) -> None:
    last, *earlier = state.steps
    if isinstance(last, _BETWEEN_TURNS):
        in_order = not earlier
    else:
        in_order = isinstance(last, EndTurn) and all(isinstance(step, _CAN_WAIT) for step in earlier[:-1])
        in_order = in_order and not any(isinstance(step, (EndTurn, *_BETWEEN_TURNS)) for step in earlier)
    _require(in_order, "steps", "they are not in the order of a turn")
    rolls = sum(isinstance(step, Shoot) for step in state.steps)
    _require(rolls <= len(state.now.declared), "steps", "an attempt is to be rolled that was never called")
    for index, step in enumerate(state.steps):
        _require(_can_be_taken(state, step), f"steps[{index}]", "it does not fit this position")


def _can_be_taken(state: State, step: Step[State]) -> bool:
    living = state.living()
    match step:
        case EndTurn() | Act() | Declare() | Shoot():
            return True
        case Debt(seat, _, creditor):
            return _are_seats(state, [seat] if creditor is None else [seat, creditor])
        case RollOff(contenders, totals):
            return set(contenders) <= set(living) and len(totals) < len(contenders)
        case Propose(seat, rival):
            return seat in living and rival in state.rivals(seat)
        case Answer(offer):
            return offer.deal is not Deal.BID and _is_offer(state, offer)
        case AnswerBid(bid):
            return bid.deal is Deal.BID and not bid.countered and _is_offer(state, bid)
    return state.active in living and _suits_the_active_player(state, step)


def _suits_the_active_player(state: State, step: Step[State]) -> bool:
    match step:
        case Roll() | Resume() | DrawWhite() | DrawRed():
            return True
        case Move(piece):
            return piece in commanded(state)
        case Purchase():
            return purchase_refusal(state) is None
        case Station(site):
            return purchase_refusal(state) is None and site in for_sale(state)
        case Aim(rider):
            card = state.box.reds[state.on_show or ""]
            if card.effect not in AIMED or play_refusal(state, card) is not None:
                return False
            return rider is None or (card.effect is Effect.CAB and rider in targets(state, card))
        case ChooseCrew(victim):
            return victim in victims(state)
        case Casualty(attempt):
            present = all(piece in state.pieces for piece in (attempt.victim, *attempt.crew))
            return present and _is_attempt(state, attempt)
    return False


def _is_offer(state: State, offer: Offer) -> bool:
    if offer.seat not in state.living() or offer.rival not in state.rivals(offer.seat):
        return False
    cash = state.players[offer.payer].cash
    return offer.price <= cash and (offer.earlier or 0) <= cash
