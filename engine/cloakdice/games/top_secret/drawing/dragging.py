"""Where each card can be dragged, and what dropping it there would mean."""

from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.scene import Destination, Scene
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Agent, Card, is_loot
from cloakdice.games.top_secret.drawing.words import label
from cloakdice.games.top_secret.rules.choices import BANK, Keep, PlayCard, StealFrom
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair, pair_points
from cloakdice.games.top_secret.state import View


def from_hand(scene: Scene[View], seat: int, face: Card) -> Attributes:
    choice = PlayCard(face)
    if not scene.allows(choice):
        return {}
    words = label(scene, choice) + _beside_waiting_card(scene, seat, face)
    return scene.draggable(
        {places.spot(seat): Destination([choice], words), places.MIDDLE: Destination([choice], words, lit=False)}
    )


def kept_card(scene: Scene[View], seat: int, index: int) -> Attributes:
    """Of two unmatched cards, the one that is dragged to the safe is banked and the other waits."""
    if scene.decision is None or scene.decision.seat != seat or not scene.allows(BANK):
        return {}
    faces = scene.view.players[seat].face_up
    if len(faces) == 1:
        return scene.draggable({places.safe(seat): Destination([BANK], label(scene, BANK))})
    keep = Keep(1 - index)
    words = f"Bank for {face_value(faces[index])}. {label(scene, keep)}"
    return scene.draggable({places.safe(seat): Destination([keep], words)})


def played_card(scene: Scene[View], seat: int) -> Attributes:
    """A thief can drag the loot home, or the mole to the loot."""
    if scene.decision is None:
        return {}
    thief = scene.decision.seat
    thefts = {
        choice.victim: _theft(scene, thief, choice)
        for choice in scene.decision.choices
        if isinstance(choice, StealFrom)
    }
    if seat == thief and scene.view.players[seat].played is Agent.MOLE:
        return scene.draggable({places.spot(victim): theft for victim, theft in thefts.items()})
    if seat in thefts:
        return scene.draggable({places.spot(thief): thefts[seat]})
    return {}


def _theft(scene: Scene[View], thief: int, choice: StealFrom) -> Destination:
    loot = scene.view.players[choice.victim].played
    assert loot is not None
    return Destination([choice], label(scene, choice) + _beside_waiting_card(scene, thief, loot))


def _beside_waiting_card(scene: Scene[View], seat: int, face: Card) -> str:
    waiting = scene.view.players[seat].waiting
    if waiting is None:
        return ""
    if is_pair(waiting, face):
        return f"\nIt would pair with your {waiting} for {pair_points((waiting, face))}."
    if is_loot(face):
        return f"\nIt does not pair with your {waiting}."
    if face is Agent.ASSASSIN and waiting is not Agent.SPECIAL:
        return f"\nYour own {waiting} would be blown up."
    return ""
