"""From a position to a state, and back."""

from collections import Counter
from dataclasses import replace

from cloakdice.core.state import settle
from cloakdice.games.top_secret.components import Box, Card, hand_order
from cloakdice.games.top_secret.options import Options, RaceStyle
from cloakdice.games.top_secret.position import Moment, Place, Position
from cloakdice.games.top_secret.position_check import cards_in_play, check_position
from cloakdice.games.top_secret.rules.banking import BankOrWait, banking_steps, holders
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.round import Round, rest_of_round
from cloakdice.games.top_secret.state import Phase, Player, State


def arrange(options: Options, box: Box, position: Position) -> State:
    check_position(options, box, position)
    return lay_out(options, box, position)


def lay_out(options: Options, box: Box, position: Position) -> State:
    """The state of a position, unchecked."""
    state = State(
        options=options,
        box=box,
        players=[_player_at(place) for place in position.players],
        discard=_discards(box, position) if position.has_discards else [],
        game_number=position.game_number,
        turn=position.first_in_line + 1,
    )
    if position.moment is Moment.BANKING:
        first = position.next_to_bank if options.bank_in_turn else 0
        undecided = [seat for seat in holders(state) if seat >= first]
        state.phase = Phase.BANK
        state.push(*banking_steps(state, undecided), Round())
        return state
    for seat, place in enumerate(position.players):
        if place.chosen is not None:
            state.face_down[seat] = place.chosen
    state.push(*rest_of_round(state))
    return state


def _player_at(place: Place) -> Player:
    return Player(
        hand=sorted(place.hand, key=hand_order),
        face_up=place.face_up,
        single=list(place.single),
        double=list(place.double),
        missed_shouts=place.missed_shouts,
        earlier=place.earlier,
    )


def _discards(box: Box, position: Position) -> list[Card]:
    players = len(position.players)
    dealt = Counter(starting_hand(box, players) * players)
    return list((dealt - cards_in_play(position)).elements())


def position_of(state: State) -> Position | None:
    """None once a revealed card has begun to act, and while some of the sealed banking choices are made."""
    if state.result is not None or state.sealed_banking or state.sealed_aims or not state.turn:
        return None
    is_rotating = state.options.race is RaceStyle.ROTATING
    position = Position(
        players=tuple(_place_of(state, seat) for seat in range(len(state.players))),
        first_in_line=(state.turn - 1) % len(state.players) if is_rotating else 0,
        game_number=state.game_number,
        has_discards=bool(state.discard),
    )
    match state.phase, state.steps:
        case Phase.CHOOSE, _:
            return position
        case Phase.BANK, [*_, BankOrWait(seat)]:
            return replace(position, moment=Moment.BANKING, next_to_bank=seat if state.options.bank_in_turn else 0)
        case Phase.RESOLVE, _ if _is_just_revealed(state, position):
            return position
    return None


def _place_of(state: State, seat: int) -> Place:
    """A card that has been revealed counts as chosen, and so as one of the hand."""
    player = state.players[seat]
    hand = player.hand if player.played is None else [*player.hand, player.played]
    return Place(
        hand=tuple(sorted(hand, key=hand_order)),
        waiting=player.waiting,
        single=tuple(player.single),
        double=tuple(player.double),
        earlier=player.earlier,
        chosen=state.face_down.get(seat, player.played),
        unmatched=player.face_up[1] if len(player.face_up) == 2 else None,
        missed_shouts=player.missed_shouts,
    )


def _is_just_revealed(state: State, position: Position) -> bool:
    """Whether revealing the position's cards leads straight to this state."""
    if any(player.played is None for player in state.players):
        return False
    revealed = lay_out(state.options, state.box, position)
    settle(revealed)
    return revealed.steps == state.steps and revealed.players == state.players
