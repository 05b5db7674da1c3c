"""Diagrams of the cards themselves: what there is, who takes what, and what it scores."""

import htpy as h
from htpy import Node

from cloakdice.drawing import diagram
from cloakdice.games.top_secret.calculators.setup import Preparation, Seating, prepare
from cloakdice.games.top_secret.components import Agent, hand_order
from cloakdice.games.top_secret.drawing.cards import minis, safe
from cloakdice.games.top_secret.drawing.diagrams.pieces import (
    document_values,
    labelled,
    pile,
    row,
    still,
    two_documents,
)
from cloakdice.games.top_secret.drawing.stand_ins import agents_note, stand_in_note
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.rules.scoring import pair_points, score, single_points
from cloakdice.games.top_secret.state import Player


def kinds_of_card(rules: Rules) -> Node:
    document, _ = two_documents(rules)
    agents = [labelled(still(agent), f"{agent}") for agent in (Agent.ASSASSIN, Agent.SPECIAL, Agent.MOLE)]
    kinds = row(labelled(still(document), "secret document"), labelled(safe(0), "safe"), *agents)
    return [kinds, stand_in_note(rules.box, document)]


def one_colour(rules: Rules) -> Node:
    box = rules.box
    cards = [still(face) for face in sorted(box.colour(), key=hand_order)]
    return [
        row(safe(0), *cards),
        stand_in_note(box, *document_values(box)),
        agents_note(box),
    ]


def table_sizes(rules: Rules) -> Node:
    """Player counts that are set up alike share a row."""
    counts: dict[Preparation, list[int]] = {}
    for players in GAME.seats:
        counts.setdefault(prepare(Seating(players), rules), []).append(players)
    rows = []
    for setup, alike in counts.items():
        name = str(alike[0]) if len(alike) == 1 else f"{alike[0]} to {alike[-1]}"
        removed = row(minis(setup.left_out)) if setup.left_out else "Nothing"
        added = row(minis(setup.borrowed)) if setup.borrowed else "Nothing"
        rows.append([name, removed, added, setup.cards])
    return diagram.table(["Players", "Each removes", "Each adds", "Cards each"], rows)


def full_safe(rules: Rules) -> Node:
    paired, single = two_documents(rules)
    pair = (paired, paired)
    player = Player(single=[single], double=[pair])
    left = labelled(still(single), [h.b["×1 side"], f"{single_points(player.single)} points"])
    right = labelled(pile(*map(still, pair)), [h.b["×2 side"], f"{pair_points(pair)} points"])
    picture = h.div(".ts-both-sides")[left, labelled(safe(score(player)), [h.b["Safe"], "total"]), right]
    return [picture, stand_in_note(rules.box, paired, single)]


def points(rules: Rules) -> Node:
    values = document_values(rules.box)
    rows = [[value, single_points([value]), pair_points((value, value))] for value in values]
    headings = ["Document", "Alone, at ×1", "Its pair, at ×2"]
    return [diagram.table(headings, rows), stand_in_note(rules.box, *values)]
