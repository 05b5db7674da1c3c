"""The blast painter, the Enemy Phase stepper and the Mission maps."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.drawing import controls, parts
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.exhibit import Form
from cloakdice.games.crows.calculators import maps, positions
from cloakdice.games.crows.calculators.maps import Briefing, Brush, Chronicle, Detonation, Patrol, Wreckage
from cloakdice.games.crows.drawing import briefing, cards, city, key, tokens
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import setup
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.streets import Direction, Edge, edge

_BRUSHES = {
    Brush.CROSSBOWMAN: "Crossbowman",
    Brush.SEEKER: "Seeker",
    Brush.INCOGNITO: "Incognito",
    Brush.EXPOSED: "Exposed",
    Brush.RED_BASE: "Red base",
    Brush.BODY: "Body",
    Brush.ERASE: "Erase",
}


def _target(action: Attributes, name: str) -> Attributes:
    return {**action, "role": "button", "tabindex": "0", "aria-label": name}


def _wall_handle(gap: Edge) -> Node:
    switch = _target(controls.flip("walls", "|".join(gap)), f"Wall between {gap[0]} and {gap[1]}")
    return city.on_edge(gap, "cr-handle", h.rect(switch, x=-17, y=-30, width=34, height=60), h.path(d="M0-14v28"))


def _painter(detonation: Detonation, rules: Rules) -> Node:
    state = setup.lay_out(rules.options, rules.box, detonation.yard())
    streets = state.mission.streets
    try:
        result = maps.blast(detonation, rules)
    except BadInput:
        return None
    tone = "gas" if detonation.automaton(rules).gas else "fire"
    shading = [city.cell(square, {}, f"cr-blast {tone}") for square in result.hit]
    shading += [city.cell(square, {}, "cr-blast sheltered") for square in result.sheltered]
    squares = [
        city.cell(square, _target(controls.set_to("at", square), f"Put it on {square}"), "cr-square")
        for square in streets.terrain
    ]
    gaps = {edge(square, to) for way in Direction for square, to in streets.ahead[way].items() if to in streets.terrain}
    handles = [_wall_handle(gap) for gap in sorted(gaps)]
    marker = tokens.at(
        *city.centre(detonation.at), "cr-prop assassins", h.circle(r=22), parts.glyph(cards.AUTOMATON, 0, 0, 34)
    )
    return h.div(".cr-yard")[city.plain_map(state, "The blast", squares, handles, marker, under=shading)]


def _blast_inputs(detonation: Detonation, rules: Rules) -> Node:
    names = {name: name for name in rules.box.automaton}
    return [
        controls.row(
            controls.segments("Automaton", "card", detonation.card or rules.box.automatons[0].name, names),
            controls.segments("Squares", "gas", detonation.gas, {None: "As on the card", False: "Red", True: "Green"}),
        ),
        _painter(detonation, rules),
        h.p(".cd-note")["Click a square to move the Automaton, or the line between two squares for a wall."],
    ]


def _spread(who: str, odds: Mapping[int, Fraction], tone: str) -> Node:
    return [parts.odds(f"{who}: {Some(hits, 'hit')}", chance, tone) for hits, chance in odds.items()]


def _blast_answer(detonation: Detonation, result: Wreckage, rules: Rules) -> Node:
    card = detonation.automaton(rules)
    safe = f"; walls shelter {', '.join(result.sheltered)}" if result.sheltered else ""
    return [
        parts.headline(f"{Some(len(result.hit), 'square')}", f"hit: {', '.join(result.hit)}{safe}"),
        h.p[cards.automaton_words(card)],
        _spread("Each Character", result.character_damage, "bad"),
        _spread("The Tower, once", result.tower_damage, "") if result.tower_hit else h.p["The Tower is unharmed."],
        parts.stand_in("The diagrams, the Enemy die and every card but the Suicidio are ours."),
    ]


def _paint(patrol: Patrol, square: str, rng: Random) -> Patrol:
    changes: dict[str, Any]
    if patrol.brush is Brush.ERASE:
        changes = {brush: tuple(at for at in getattr(patrol, brush) if at != square) for brush in maps.PIECE_BRUSHES}
    else:
        squares = (*getattr(patrol, patrol.brush), square)
        changes = {patrol.brush: squares[-2:] if patrol.brush in (Brush.INCOGNITO, Brush.EXPOSED) else squares}
    return replace(patrol, shown=0, **changes)


def _reroll(patrol: Patrol, value: str, rng: Random) -> Patrol:
    return replace(patrol, seed=rng.randrange(10**6), shown=0)


def _patrol_inputs(patrol: Patrol, rules: Rules) -> Node:
    frames = maps.play_out(patrol, rules)
    shown = min(patrol.shown, len(frames))
    state = frames[shown - 1].after if shown else maps.sketch(patrol, rules)
    squares = [
        city.cell(square, _target(controls.perform("paint", square), city.describe(state, square)), "cr-square")
        for square in state.mission.streets.terrain
    ]
    return [
        controls.row(
            controls.button("Next", controls.set_to("shown", shown + 1), "primary", disabled=shown == len(frames)),
            controls.button("Back", controls.set_to("shown", max(0, shown - 1)), disabled=not shown),
            controls.button("Other dice", controls.perform("reroll")),
            controls.select(
                "The Event points", "direction", patrol.direction, {way: way.capitalize() for way in Direction}
            ),
            controls.switch("Alert", "alert", patrol.alert),
        ),
        city.plain_map(state, "The Enemy Phase", squares),
        controls.segments("A click on the map adds", "brush", patrol.brush, _BRUSHES),
    ]


def _patrol_answer(patrol: Patrol, result: Chronicle, rules: Rules) -> Node:
    lines = [h.li(data_rule=event.rule)[parts.cite(event.rule, event.text)] for event in result.lines[: patrol.shown]]
    left = len(result.lines) - len(lines)
    return [
        parts.headline(
            f"{len(lines)} of {len(result.lines)}", "Press Next to go on." if left else "The phase is over."
        ),
        lines and h.ol(".cd-story")[lines],
        parts.stand_in("Cards and dice are ours. Where the Initiative would choose, the first option is taken."),
    ]


def _briefing_inputs(chosen: Briefing, rules: Rules) -> Node:
    mission = maps.mission(chosen, rules)
    state = setup.lay_out(rules.options, rules.box, mission)
    tips = [
        h.g[h.title[city.describe(state, square)], city.cell(square, {}, "cr-square")]
        for square in mission.streets.terrain
    ]
    numbers = {number: str(number) for number in range(1, len(rules.box.missions) + 1)}
    return [
        controls.segments("Mission", "mission", chosen.mission, numbers),
        city.plain_map(state, f"The map of {mission.name}", tips),
    ]


def _briefing_answer(chosen: Briefing, mission: Mission, rules: Rules) -> Node:
    goals: dict[str, Node] = {
        f"{goal.square}: {goal.name}": f"{Some(goal.cost, 'cube')} for {goal.xp} XP" for goal in mission.objectives
    }
    special_rules = briefing.special_rules(setup.lay_out(rules.options, rules.box, mission))
    pieces = {"Crossbowmen": mission.crossbowmen, "Seekers": mission.seekers, "Chests": mission.chests}
    return [
        h.p(".cd-subhead")[mission.name],
        [h.p[parts.cite(rule, words)] for rule, words in special_rules.items()],
        parts.ledger(goals | {name: len(squares) for name, squares in pieces.items()}),
        key.legend(),
        parts.stand_in("We had the booklet’s text but not its pictures, so this map is ours."),
    ]


BLAST_FORM = Form(
    maps.BLAST,
    "Blast painter",
    Detonation(walls=("b3|c3",)),
    _blast_inputs,
    _blast_answer,
    position=positions.of_detonation,
)
PATROL_FORM = Form(
    maps.ENEMY_PHASE,
    "Enemy Phase, step by step",
    Patrol(crossbowmen=("a2", "a2", "d3", "e2"), seekers=("c3",), incognito=("b2",), exposed=("d2",)),
    _patrol_inputs,
    _patrol_answer,
    {"paint": _paint, "reroll": _reroll},
    position=positions.of_patrol,
)
MISSION_FORM = Form(
    maps.MISSION, "Mission maps", Briefing(), _briefing_inputs, _briefing_answer, position=positions.of_briefing
)
