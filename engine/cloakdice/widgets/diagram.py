"""Shows one of a game's diagrams."""

import htpy as h
from htpy import Node

from cloakdice.core.game import AnyGame
from cloakdice.drawing.actions import AnyAction
from cloakdice.drawing.diagram import Diagram
from cloakdice.formats.editions import read_edition
from cloakdice.widgets.editions.own import OwnEdition
from cloakdice.widgets.messages import Frame, Reply, Visit, Widget


class DiagramWidget(Widget):
    ACTIONS = ()

    def __init__(self, game: AnyGame, diagram: Diagram, visit: Visit) -> None:
        self.game = game
        self.diagram = diagram
        self.own = OwnEdition.read(game, visit)

    def open(self) -> Reply:
        picture = self.diagram.draw(self.own.edition(self.game))
        caption = self.diagram.caption and h.figcaption[self.diagram.caption]
        figure = h.figure(".cd-diagram")[picture, self._is_changed(picture) and self.own.note(self.game), caption]
        return Reply([Frame.of(figure)])

    def _is_changed(self, picture: Node) -> bool:
        """Whether the reader's box or house rules make any difference to this diagram."""
        if not self.own.box and not self.own.options:
            return False
        usual = self.diagram.draw(read_edition(self.game))
        return str(h.div[picture]) != str(h.div[usual])

    def act(self, action: AnyAction) -> Reply:
        return self.open()
