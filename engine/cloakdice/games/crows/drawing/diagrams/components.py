"""Tables of what the box holds."""

import htpy as h
from htpy import Node

from cloakdice.drawing import diagram, parts
from cloakdice.games.crows.drawing import cards, key
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import squads


def map_key(rules: Rules) -> Node:
    return key.legend()


def dice(rules: Rules) -> Node:
    box = rules.box
    each_die = (box.detection_die, box.attack_die, box.enemy_die)
    return diagram.cases(*(diagram.Step(cards.sides(die), die.NAME.capitalize()) for die in each_die))


def automatons(rules: Rules) -> Node:
    rows: list[list[Node]] = []
    for card in rules.box.automatons:
        name = h.span(".cr-automaton-name")[
            cards.diagram(rules.box, card), f"{card.name} (gas)" if card.gas else card.name
        ]
        to_characters = cards.damage_words(card.hits, card.dice)
        to_towers = cards.damage_words(card.tower_hits, card.tower_dice)
        rows.append([name, cards.TRIGGERS[card.trigger], to_characters, to_towers])
    return diagram.table(["Card", "Explodes", "Character", "Tower"], rows)


def boss(rules: Rules) -> Node:
    rewards = rules.box.traitor.xp
    rows = []
    for lost, xp in enumerate(rewards):
        left = len(rewards) - lost
        cubes = cards.cubes("health", left, len(rewards), "health cube")
        rows.append([cubes, str(squads.boss_price(left, 1)), str(xp)])
    table = diagram.table(["The Traitor’s cubes", "Hits to remove one", "XP"], rows)
    return [table, parts.stand_in("The booklet does not print the Traitor’s card.")]
