"""The pictures beside Top Secret's rules."""

from cloakdice.drawing.diagram import Diagram
from cloakdice.games.top_secret.drawing.diagrams import contents, rounds

DIAGRAMS = {
    "cards": Diagram("", contents.kinds_of_card),
    "colour": Diagram("", contents.one_colour),
    "small-tables": Diagram("The number of cards includes the safe.", contents.table_sizes),
    "safe": Diagram("Banked cards lie face down. They are turned up here to show how they count.", contents.full_safe),
    "points": Diagram("", contents.points),
    "round": Diagram("One round with three players.", rounds.whole_round),
    "order": Diagram("You complete a pair as your rivals play a bomb, a mole or neither.", rounds.pair_at_risk),
    "pairs": Diagram("Two ways to make a pair.", rounds.pairs),
    "two-cards": Diagram("Two face-up cards that are not a pair.", rounds.not_pairs),
    "bomb": Diagram("What a rival’s bomb does to the cards in front of you.", rounds.bomb),
    "agent-over": Diagram("", rounds.agent_over),
    "agent-under": Diagram("", rounds.agent_under),
    "mole-fresh": Diagram("A rival’s mole can reach only the card that you have just played.", rounds.fresh_cards),
    "loot": Diagram("Your mole has just stolen a document.", rounds.loot),
}
