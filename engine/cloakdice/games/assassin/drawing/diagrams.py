"""The pictures beside Assassin's rules."""

from cloakdice.drawing.diagram import Diagram
from cloakdice.games.assassin.drawing import attempt_diagrams, board_diagrams

DIAGRAMS = {
    "piles": Diagram("The twelve piles, with the number of cards in each.", board_diagrams.piles),
    "move": Diagram("", board_diagrams.move),
    "turn": Diagram("", board_diagrams.one_turn),
    "city": Diagram("", board_diagrams.city),
    "purchase": Diagram("", board_diagrams.purchase),
    "markets": Diagram("", board_diagrams.markets),
    "square": Diagram("", board_diagrams.from_the_square),
    "same-city": Diagram("", board_diagrams.from_a_city),
    "lap": Diagram("", board_diagrams.lap),
    "attempt": Diagram("", attempt_diagrams.order),
    "wrong-place": Diagram("The assassin needs a weapon that the location allows.", attempt_diagrams.wrong_place),
    "match": Diagram("The poison dart is on all three cards, so it is designated.", attempt_diagrams.match),
    "no-match": Diagram("The knife and the rifle are each on only two cards.", attempt_diagrams.no_match),
    "roll": Diagram("", attempt_diagrams.roll),
    "home-cities": Diagram("", attempt_diagrams.home_cities),
    "bribe": Diagram("", attempt_diagrams.bribe),
    "bodyguard": Diagram("", attempt_diagrams.bodyguard),
    "two-hits": Diagram("Both rolls use the same cards and the same numbers.", attempt_diagrams.two_hits),
}
