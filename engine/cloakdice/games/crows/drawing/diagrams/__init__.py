"""The pictures and tables beside the rules of Creed Versus Crows."""

from cloakdice.drawing.diagram import Diagram
from cloakdice.games.crows.drawing.diagrams import components, enemies, order, places, stealth

DIAGRAMS = {
    "key": Diagram("How this site draws the map and its pieces.", components.map_key),
    "dice": Diagram("", components.dice),
    "automatons": Diagram("The dot marks the Automaton’s own square.", components.automatons),
    "boss": Diagram("", components.boss),
    "placement": Diagram("Here the Assassins have the Initiative.", order.placement),
    "phases": Diagram("", order.phases),
    "steps": Diagram("Here the Assassins have the Initiative. Next turn the factions swap places.", order.steps),
    "enemy-steps": Diagram("", order.enemy_steps),
    "move": Diagram("One move reaches any lit square, even the roof. The thick line is a wall.", places.move),
    "reach": Diagram("The lit squares are in reach. The thick line is a wall.", places.reach),
    "foot": Diagram("The four lit squares are the foot of the Tower.", places.foot),
    "blast": Diagram("", places.blast),
    "tower": Diagram("", places.tower),
    "escort": Diagram("", places.escort),
    "detection": Diagram("", stealth.detection),
    "meeting": Diagram("The booklet’s example: an Assassin joins two Guards and a Crow.", stealth.meeting),
    "vanish": Diagram("", stealth.vanish),
    "hunt": Diagram("", stealth.hunt),
    "march": Diagram("The Event points east. The dashed ring is a red base.", enemies.march),
    "targets": Diagram("", enemies.targets),
}
