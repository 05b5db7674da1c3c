"""The pictures and tables beside MOBopoly's rules."""

from cloakdice.drawing.diagram import Diagram
from cloakdice.games.mobopoly.drawing import (
    attempt_diagrams,
    box_tables,
    control_diagrams,
    move_diagrams,
    turn_diagrams,
)

DIAGRAMS = {
    "home": Diagram("A home district at the start. The map is a stand-in.", turn_diagrams.home_district),
    "seats": Diagram("The printed seats for two and three, and our ruling for four and five.", turn_diagrams.seats),
    "turn": Diagram("", turn_diagrams.turn),
    "roll": Diagram("", turn_diagrams.cards_by_roll),
    "moves": Diagram("The numbers count moves. A diagonal neighbour takes two.", move_diagrams.one_move),
    "blocking": Diagram("", move_diagrams.blocking),
    "boss-passes": Diagram("", move_diagrams.boss_passes),
    "next-door": Diagram("To reach the property next door, go by the street.", move_diagrams.next_door),
    "freeway": Diagram("On at one junction, past a rival, and off at the next junction.", move_diagrams.freeway),
    "subway": Diagram("Into a Station, one move to any other Station, and out.", move_diagrams.subway),
    "seizing": Diagram("", control_diagrams.seizing),
    "buying": Diagram("", control_diagrams.buying),
    "by-force": Diagram("", control_diagrams.taking_by_force),
    "street-hit": Diagram("", attempt_diagrams.on_the_street),
    "indoor-hit": Diagram("", attempt_diagrams.indoors),
    "boss-hit": Diagram("", attempt_diagrams.on_a_boss),
    "doors": Diagram("", attempt_diagrams.guarded_doors),
    "charts": Diagram("", box_tables.charts),
    "pay-table": Diagram("", box_tables.pay_table),
}
