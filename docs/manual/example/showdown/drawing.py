"""How Showdown appears on the site."""

from cloakdice.games.showdown.game import GAME, View
from cloakdice.games.showdown.rules import Swap

from cloakdice.drawing import parts
from cloakdice.drawing.exhibit import Exhibit, StandIn
from cloakdice.drawing.scene import Picture, Scene


def draw(scene: Scene[View]) -> Picture:
    hands = enumerate(scene.view.hands)
    return Picture([parts.headline(hand[-1] or "?", scene.name(seat)) for seat, hand in hands if hand])


EXHIBIT = Exhibit(
    GAME,
    pitch="Keep your card or swap it. The higher one wins.",
    players="2",
    credit="An example",
    order=9,
    emblem="card-draw",
    icons=(),
    draw=draw,
    label=lambda scene, choice: "Swap" if isinstance(choice, Swap) else "Keep",
    forms=(),
    figures=lambda edition: {"cards": StandIn(str(len(edition.box.cards)))},
)
