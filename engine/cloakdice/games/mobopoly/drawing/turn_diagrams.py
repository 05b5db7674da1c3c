"""Diagrams of the set-up and of a turn."""

from dataclasses import replace
from math import cos, sin, tau

import htpy as h
from htpy import Node

from cloakdice.core.dice import ROLLS
from cloakdice.drawing import diagram, parts
from cloakdice.drawing.diagram import Step
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.drawing import streets
from cloakdice.games.mobopoly.drawing.counters import placed
from cloakdice.games.mobopoly.drawing.figures import figure
from cloakdice.games.mobopoly.drawing.geometry import Point, plan_of, points
from cloakdice.games.mobopoly.drawing.table import homes
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules import seating
from cloakdice.games.mobopoly.rules.turn import Deck, deck_for

CITY_RADIUS = 56


def home_district(rules: Rules) -> Node:
    """The first family's district, as the game deals it."""
    box = rules.box
    state = seating.prepare(rules.options, box)
    home = state.players[0].home
    plan = plan_of(box.city)
    left, top, width, height = plan.frame((home,))
    pieces = [
        h.g(".mb-counter", data_seat=0, transform=placed(plan.spots[piece.at]))[figure(0, piece.boss)]
        for piece in state.pieces
        if piece.seat == 0
    ]
    label = "One district, with a Boss in the Penthouse and his Thugs outside"
    frame = h.svg(".mb-city.mb-home-district", viewBox=f"{left} {top} {width} {height}", role="img", aria_label=label)
    return frame[streets.ground(box, (home,)), homes(box, [(0, home)]), pieces]


def _round_the_city(district: float, radius: float) -> Point:
    angle = tau * district / DISTRICTS
    return radius * sin(angle), -radius * cos(angle)


def seating_plan(rules: Rules, players: int) -> Node:
    state = seating.prepare(replace(rules.options, players=players), rules.box)
    wedges = []
    for district in range(DISTRICTS):
        corners = [(0.0, 0.0), *(_round_the_city(district + side, CITY_RADIUS) for side in (-0.5, 0.5))]
        wedges.append(h.polygon(".mb-land", points=points(corners)))
    bosses = [
        h.g(".mb-counter", data_seat=seat, transform=placed(_round_the_city(player.home, CITY_RADIUS * 0.55), 0.8))[
            figure(seat, boss=True)
        ]
        for seat, player in enumerate(state.players)
    ]
    sections = ", ".join(str(player.home + 1) for player in state.players)
    corner = -CITY_RADIUS - 1
    side = 2 * (CITY_RADIUS + 1)
    frame = h.svg(
        ".mb-city.mb-sketch",
        viewBox=f"{corner} {corner} {side} {side}",
        width=side,
        role="img",
        aria_label=f"Sections {sections}",
    )
    return frame[wedges, bosses]


def seats(rules: Rules) -> Node:
    return diagram.cases(*(Step(seating_plan(rules, players), f"{players} players") for players in range(2, DISTRICTS)))


def card_back(deck: Deck) -> Node:
    return h.span(class_=f"mb-card-back {deck}", aria_hidden="true")


def cards_by_roll(rules: Rules) -> Node:
    panels = []
    for title, roll in {"An odd total": (3, 4), "A double": (3, 3), "Any other roll": (2, 6)}.items():
        deck = deck_for(*roll)
        alike = sum(deck_for(*other) is deck for other in ROLLS)
        drawn = "No card" if deck is None else f"A {deck.title()} card"
        picture = [[parts.die(face) for face in roll], deck and card_back(deck)]
        panels.append(Step(picture, title, f"{drawn}, on {alike} of the {len(ROLLS)} rolls."))
    return diagram.cases(*panels)


def turn(rules: Rules) -> Node:
    roll = Step([parts.die(3), parts.die(4)], "Roll")
    draw = Step([card_back(deck) for deck in Deck], "Draw", "On an odd total or a double.")
    attack = Step(parts.icon("crosshair"), "Attack", "Always last.")
    if not rules.options.strict_order:
        spend_and_move = Step([parts.icon("money-stack"), parts.icon("footsteps")], "Spend and move")
        return diagram.steps(roll, draw, spend_and_move, attack)
    hire = Step(parts.icon("briefcase"), "Hire Thugs")
    buy = Step(card_back(Deck.RED), "Buy Red cards")
    return diagram.steps(roll, draw, hire, buy, Step(parts.icon("footsteps"), "Move"), attack)
