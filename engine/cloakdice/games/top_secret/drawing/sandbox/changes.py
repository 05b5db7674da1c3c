"""What a drag or a button does to the position on the editing table."""

from dataclasses import replace
from enum import StrEnum

from cloakdice.core.choice import id_of
from cloakdice.core.errors import Illegal, Refusal
from cloakdice.drawing import controls
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.sandbox import Draft
from cloakdice.games.top_secret import position_edits as edits
from cloakdice.games.top_secret.arranging import lay_out
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.drawing.sandbox.finding import Found, Location, Zone, find_piece, find_spot
from cloakdice.games.top_secret.position import Moment, Position
from cloakdice.games.top_secret.position_check import why_not_dealt
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.state import State


class Change(StrEnum):
    """The changes that buttons make."""

    CHOOSE = "choose"
    DEAL = "deal"
    EXCHANGE = "exchange"
    HAND_SIZE = "hand-size"
    CLEAR = "clear"
    BANKING = "banking"


def button_for(change: Change, *arguments: Card) -> Attributes:
    """The arguments are numbers, such as a seat, and cards."""
    return controls.perform(change, " ".join(map(id_of, arguments)))


def perform(draft: Draft[Position], name: str, value: str) -> Position:
    position = draft.position
    arguments: list[Card] = [int(word) if word.isdecimal() else Agent(word) for word in value.split()]
    match name, arguments:
        case Change.CHOOSE, [int(seat), card]:
            return edits.choose(position, seat, card)
        case Change.DEAL, [int(seat), card]:
            return edits.deal(position, seat, card)
        case Change.EXCHANGE, [int(seat), old, new] if old in position.players[seat].hand:
            return edits.exchange(position, seat, old, new)
        case Change.HAND_SIZE, [int(size)]:
            return edits.resize_hands(draft.edition.box, position, size)
        case Change.CLEAR, []:
            places = [replace(place, chosen=None, waiting=None, unmatched=None) for place in position.players]
            return replace(position, players=tuple(places), moment=Moment.PLAYING)
        case Change.BANKING, []:
            places = [replace(place, chosen=None) for place in position.players]
            return replace(position, players=tuple(places), moment=Moment.BANKING)
    return position


def state_of(draft: Draft[Position]) -> State:
    return lay_out(draft.edition.options, draft.edition.box, draft.position)


def move(draft: Draft[Position], piece: str, spot: str) -> Position | None:
    """A hand that loses a card is filled up from the discard pile, and one that gains a card discards another."""
    state = state_of(draft)
    found = find_piece(state, piece)
    target = find_spot(state, spot)
    if found is None or target is None or target == (found.zone, found.seat):
        return None
    if {found.zone, target.zone} == {Zone.HAND, Zone.PLAYED} and found.seat == target.seat:
        return edits.choose(draft.position, found.seat, found.card if target.zone is Zone.PLAYED else None)
    position = _put_down(_pick_up(draft.position, found), found.card, target)
    refusal = why_not_dealt(draft.edition.box, position)
    if refusal is not None:
        raise Illegal("", refusal)
    return edits.fill_hands(draft.edition.box, position, state.cards_left, unwanted=[found.card])


def _pick_up(position: Position, found: Found) -> Position:
    seat = found.seat
    place = position.players[seat]
    match found.zone:
        case Zone.HAND:
            return edits.take_from_hand(position, seat, found.card)
        case Zone.PLAYED:
            return edits.take_from_hand(edits.with_place(position, seat, chosen=None), seat, found.card)
        case Zone.WAITING:
            other = next(iter(edits.without(place.face_up, found.card)), None)
            return edits.with_place(position, seat, waiting=other, unmatched=None)
        case Zone.SINGLE:
            return edits.with_place(position, seat, single=edits.without(place.single, found.card))
        case Zone.DOUBLE:
            # Its partner is no longer half of a pair, and slides to the ×1 side.
            pair = place.double[found.number // 2]
            single = (*place.single, *edits.without(pair, found.card))
            return edits.with_place(position, seat, double=edits.without(place.double, pair), single=single)
    return position


def _put_down(position: Position, card: Card, target: Location) -> Position:
    seat = target.seat
    place = position.players[seat]
    match target.zone:
        case Zone.HAND:
            return edits.deal(position, seat, card)
        case Zone.PLAYED:
            return edits.choose(position, seat, card)
        case Zone.WAITING:
            return edits.with_place(position, seat, waiting=card)
        case Zone.SINGLE:
            return edits.with_place(position, seat, single=(*place.single, card))
        case Zone.DOUBLE if card is Agent.SPECIAL:
            raise Illegal("", Refusal(Rule.PAIR, "At ×2 she needs a document. Tap the safe to add such a pair."))
        case Zone.DOUBLE:
            return edits.with_place(position, seat, double=(*place.double, (card, card)))
    return position
