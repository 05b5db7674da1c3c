"""What a table might ask at each decision. The rules say which of it is allowed."""

from collections.abc import Sequence

from cloakdice.core.pending import Decision
from cloakdice.drawing.sandbox import Question
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Agent, WithArticle
from cloakdice.games.top_secret.rules.choices import (
    BANK,
    SHOUT,
    WAIT,
    Keep,
    Pass,
    PlayCard,
    StealFrom,
    TakeWaiting,
    Unbank,
)
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.state import State


def questions(state: State, names: Sequence[str]) -> list[Question]:
    decision = state.waiting_for()
    if not isinstance(decision, Decision):
        return []
    seat = decision.seat
    match decision.rule:
        case Rule.CHOOSE:
            asked = [*_plays(state, seat), Question("Play no card", Pass())]
        case Rule.BANK_OR_WAIT:
            asked = [*_waits(state, seat), _next_card(state, seat)]
        case Rule.SHOUT:
            asked = [Question("Shout “Boom!”", SHOUT), *_thefts(state, seat, names)]
        case _:
            asked = [*_thefts(state, seat, names), Question("Steal nothing", Pass(), [places.played_slot(seat)])]
    # At the end of a round, a face-up card may have been played in it, and the moles are done.
    waiting = [] if decision.rule == Rule.BANK_OR_WAIT else _waiting_cards(state, seat, names)
    return [*asked, *_banking(state, seat), *waiting, *_safes(state, seat, names)]


def _plays(state: State, seat: int) -> list[Question]:
    faces = dict.fromkeys([*state.players[seat].hand, *starting_hand(state.box, len(state.players))])
    return [
        Question(f"Play {WithArticle(face)}", PlayCard(face), [places.card_at(places.hand(seat), face)])
        for face in faces
    ]


def _next_card(state: State, seat: int) -> Question:
    return Question("Play the next card first", PlayCard(state.players[seat].hand[0]), [places.hand(seat)])


def _face_up_pieces(state: State, seat: int) -> list[str]:
    return places.cards_at(places.spot(seat), state.players[seat].face_up)


def _banking(state: State, seat: int) -> list[Question]:
    face_up = state.players[seat].face_up
    if not face_up:
        return []
    words = f"Bank the {face_up[0]} now" if len(face_up) == 1 else "Bank both cards now"
    return [Question(words, BANK, _face_up_pieces(state, seat))]


def _waits(state: State, seat: int) -> list[Question]:
    face_up = state.players[seat].face_up
    pieces = _face_up_pieces(state, seat)
    if len(face_up) == 1:
        return [Question(f"Let the {face_up[0]} wait", WAIT, pieces)]
    keeps = [
        Question(f"Let the {face} wait", Keep(index), [pieces[index]], Rule.MISMATCH)
        for index, face in enumerate(face_up)
    ]
    return [*keeps, Question("Let both cards wait", WAIT, pieces)]


def _thefts(state: State, thief: int, names: Sequence[str]) -> list[Question]:
    asked = []
    for seat, player in enumerate(state.players):
        if seat == thief:
            continue
        if player.played is not None:
            words = f"Take {names[seat]}'s {player.played}"
        elif player.has_stolen:
            words = f"Take what {names[seat]} stole"
        else:
            words = f"Take the card that {names[seat]} played"
        asked.append(Question(words, StealFrom(seat), [places.played_slot(seat)], Rule.MOLE))
    return asked


def _waiting_cards(state: State, seat: int, names: Sequence[str]) -> list[Question]:
    """Only a player who has a mole, in hand or played, would ask. A thief's loot is among the thefts."""
    me = state.players[seat]
    if Agent.MOLE not in (*me.hand, me.played):
        return []
    asked = []
    for rival, player in enumerate(state.players):
        if rival == seat or player.waiting is None:
            continue
        if player.has_stolen and me.played is Agent.MOLE:
            continue
        words = f"Steal {names[rival]}'s waiting {player.waiting}"
        asked.append(Question(words, TakeWaiting(rival), _face_up_pieces(state, rival)))
    return asked


def _safes(state: State, seat: int, names: Sequence[str]) -> list[Question]:
    """One question for the player's own safe, and one for all the others."""
    filled = [owner for owner, player in enumerate(state.players) if player.single or player.double]
    rivals = [owner for owner in filled if owner != seat]
    asked = []
    if seat in filled:
        asked.append(Question("Make a pair with a banked card", Unbank(seat), _safe_spots(seat)))
    if rivals:
        spots = [spot for rival in rivals for spot in _safe_spots(rival)]
        whose = f"{names[rivals[0]]}'s" if len(rivals) == 1 else "a rival's"
        asked.append(Question(f"Take a card from {whose} safe", Unbank(rivals[0]), spots))
    return asked


def _safe_spots(seat: int) -> list[str]:
    return [places.safe(seat), places.single_side(seat), places.double_side(seat)]
