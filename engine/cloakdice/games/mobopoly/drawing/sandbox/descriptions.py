"""What a tapped piece, space or card is. A space also says who can get there, and at what cost."""

from cloakdice.core.log import Who
from cloakdice.drawing.parts import count, money
from cloakdice.drawing.sandbox import Tap
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.city import Kind
from cloakdice.games.mobopoly.drawing.sandbox import taps
from cloakdice.games.mobopoly.rules import control, movement
from cloakdice.games.mobopoly.rules.about import Acting, Moving
from cloakdice.games.mobopoly.state import Piece, State

_KINDS = {
    Kind.STREET: "has room for one piece",
    Kind.FREEWAY: "has room for any number of pieces",
    Kind.PENTHOUSE: "is a Boss's home, which anyone may enter",
    Kind.AGENCY: "is where a family's new Thugs start",
    Kind.STATION: "is one move from every other Station",
    Kind.PUBLIC: "is public property, and pays nothing",
    Kind.BUSINESS: "is a business that nobody controls",
}


def describe(state: State, tap: Tap) -> str:
    piece = taps.piece_named(state, tap.piece)
    if piece is not None:
        return _piece_words(state, piece)
    if card_words := _card_words(state, tap.piece):
        return card_words
    space = taps.space_tapped(state, tap)
    if space is not None:
        return f"{_space_words(state, space)} {_journey_words(state, space)}".strip()
    seat = taps.seat_named(state, tap.spot)
    if seat is not None:
        return _family_words(state, seat)
    if tap.spot == names.WHITE_DECK:
        return f"The White deck has {count(len(state.white), 'card')}. An odd total draws one."
    if tap.spot == names.RED_DECK:
        return f"The Red deck has {count(len(state.red), 'card')}. A double draws one, and more can be bought."
    return f"It is {Who(state.active):'s} turn, in round {state.round}."


def _piece_words(state: State, piece: Piece) -> str:
    words = [f"This is {Who(piece.seat):'s} {piece.rank} at {state.box.city.name(piece.at)}."]
    holder = state.holders.get(piece.at)
    if holder is not None:
        words.append(f"{Who(holder.seat)} controls this business.")
    if piece.seat in state.now.lenders and not piece.boss:
        words.append(f"He is lent to {Who(state.active)} for this turn.")
    if piece.id in state.now.spent:
        words.append("He cannot join another attempt this turn.")
    if piece.id in state.now.targeted:
        words.append("He has been attacked this turn.")
    return " ".join(words)


def _card_words(state: State, name: str) -> str:
    box = state.box
    for card_id, card in box.whites.items():
        if name == names.white_card(card_id):
            return f"The White card {card.name} says: {box.text(card)}"
    held = taps.card_named(state, name)
    if held is None:
        return ""
    return f"The Red card {box.reds[held.card].name} says: {box.text(box.reds[held.card])}"


def _family_words(state: State, seat: int) -> str:
    if state.players[seat].out:
        return f"This family, {Who(seat)}, is out."
    thugs = count(len(state.thugs(seat)), "Thug")
    cards = count(len(state.hands[seat]), "Red card")
    pay = money(control.incomes(state)[seat])
    return f"This is {Who(seat):'s} family: {money(state.players[seat].cash)}, {thugs}, {cards} and {pay} a Pay Day."


def _space_words(state: State, space: int) -> str:
    city = state.box.city
    holder = state.holders.get(space)
    if holder is not None:
        return f"{city.name(space)} is controlled by {Who(holder.seat)}."
    return f"{city.name(space)} {_KINDS[city.spaces[space].kind]}."


def _nearest(state: State, pieces: list[Piece], space: int) -> Piece | None:
    """Of those who are elsewhere and have an open way there."""
    ways = [(movement.moves_to(state, piece).get(space), piece) for piece in pieces]
    open_ways = [(moves, piece) for moves, piece in ways if moves]
    return min(open_ways)[1] if open_ways else None


def _journey_words(state: State, space: int) -> str:
    if state.result is not None:
        return ""
    if space in movement.closed(state):
        return movement.OFF_THE_CUT.reason
    if space in movement.blocked(state):
        return "It is taken, so no other piece can stop there."
    about = state.about
    if isinstance(about, Moving):
        return _trip_words(state, about.piece, space, f"The {about.piece.rank} in hand")
    if about is not None and not isinstance(about, Acting):
        return "No piece can walk anywhere at this point in the turn."
    pieces = movement.commanded(state)
    thug = _nearest(state, [piece for piece in pieces if not piece.boss], space)
    words = []
    if thug is None:
        words.append(f"None of {Who(state.active):'s} Thugs has an open way there.")
    else:
        start = state.box.city.name(thug.at)
        words.append(_trip_words(state, thug, space, f"{Who(thug.seat):'s} nearest Thug, at {start},"))
    words += [_trip_words(state, piece, space, "The Boss") for piece in pieces if piece.boss]
    return " ".join(words)


def _trip_words(state: State, piece: Piece, space: int, who: str) -> str:
    moves = movement.moves_to(state, piece).get(space)
    if moves is None:
        return f"{who} cannot get there: every way is blocked."
    if not moves:
        return f"{who} is there already."
    trip = count(moves, "move")
    if state.about is None:
        return f"{who} is {trip} away."
    if moves > movement.reach(state):
        return f"{who} cannot get there: it takes {trip}, and only {movement.reach(state)} can be had."
    fare = movement.fare(moves, state.now.moves)
    if not fare:
        return f"{who} can get there in {trip}, at no cost."
    return f"{who} can get there in {trip}, for {money(fare)} in bought moves."
