"""What a tapped card or place is."""

from collections import Counter

from cloakdice.core.log import Listed, Who
from cloakdice.drawing.parts import count
from cloakdice.drawing.sandbox import Tap
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.drawing.cards import explanation
from cloakdice.games.top_secret.drawing.sandbox.finding import Found, Location, Zone, find_piece, find_spot
from cloakdice.games.top_secret.rules.scoring import face_value, pair_points, score, single_points
from cloakdice.games.top_secret.state import State


def describe(state: State, tap: Tap) -> str:
    found = find_piece(state, tap.piece)
    if found is not None and found.zone is not Zone.DISCARD:
        return _card(state, found)
    return _place(state, find_spot(state, tap.spot) or Location(Zone.DISCARD))


def _card(state: State, found: Found) -> str:
    player = state.players[found.seat]
    whose = format(Who(found.seat), "'s")
    face = found.card
    match found.zone:
        case Zone.HAND:
            return f"{whose} {face}, still in hand. {explanation(face)}"
        case Zone.PLAYED if found.seat in state.face_down:
            return f"{whose} {face}, chosen but not yet revealed. {explanation(face)}"
        case Zone.PLAYED:
            return f"{whose} {face}, played in this round. {explanation(face)}"
        case Zone.WAITING if face is Agent.SPECIAL:
            return f"{whose} special agent waits for a document. She survives a bomb, but a document on her does not."
        case Zone.WAITING:
            return f"{whose} {face} waits for a pair. A bomb destroys it unless a special agent is played on it."
        case Zone.SINGLE:
            return f"{whose} {face} is banked at ×1, for {face_value(face)} points."
    first, second = player.double[found.number // 2]
    return f"{whose} {first} and {second} are banked at ×2, for {pair_points((first, second))} points together."


def _place(state: State, location: Location) -> str:
    player = state.players[location.seat]
    whose = format(Who(location.seat), "'s")
    match location.zone:
        case Zone.HAND:
            bombs = count(player.hand.count(Agent.ASSASSIN), "assassin")
            moles = count(player.hand.count(Agent.MOLE), "mole")
            return f"{whose} unplayed cards: {len(player.hand)}, with {bombs} and {moles} among them."
        case Zone.WAITING:
            return f"One of {whose} cards may wait here for a pair, from one round to the next."
        case Zone.PLAYED:
            return f"{whose} card for the round is played here. A mole can take only such a card."
        case Zone.SINGLE | Zone.DOUBLE:
            sides = f"{single_points(player.single)} at ×1 and {sum(map(pair_points, player.double))} at ×2"
            shouts = f", less {count(player.missed_shouts, 'forgotten shout')}" if player.missed_shouts else ""
            return f"{whose} safe scores {score(player)}: {sides}{shouts}."
    cards = [f"{copies} × {face}" for face, copies in Counter(state.discard).items()]
    return f"The discard pile is out of the game. It holds {Listed(cards) if cards else 'nothing'}."
