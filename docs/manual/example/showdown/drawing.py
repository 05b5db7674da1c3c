"""How Showdown appears on the site."""

from cloakdice.games.showdown.game import GAME, View

from cloakdice.widgets import parts
from cloakdice.widgets.exhibit import Exhibit, StandIn
from cloakdice.widgets.scene import Picture, Scene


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
    label=lambda scene, choice: choice.capitalize(),
    forms=(),
    figures=lambda edition: {"cards": StandIn(str(len(edition.box.cards)))},
)
