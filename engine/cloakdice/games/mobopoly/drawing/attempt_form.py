"""The attempt builder: a street corner to put pieces on."""

from dataclasses import replace
from random import Random

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.drawing.parts import count
from cloakdice.games.mobopoly.calculators import positions
from cloakdice.games.mobopoly.calculators.attempt import (
    ATTACKERS,
    ATTEMPT,
    VICTIM,
    Ambush,
    Figure,
    Prospects,
    Tool,
    corner,
    corner_spaces,
    row_for,
)
from cloakdice.games.mobopoly.city import Kind, Space
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, Chart, Rank
from cloakdice.games.mobopoly.drawing import streets
from cloakdice.games.mobopoly.drawing.panel import chart_grid
from cloakdice.games.mobopoly.options import Rules

MOST_FIGURES = 12
_ICONS = {Kind.BUSINESS: "martini", **streets.LANDMARKS}


def _chip(seat: int, figure: Figure) -> Node:
    part = "victim" if seat == VICTIM else "attacker"
    hat = parts.icon("fedora") if figure.rank is Rank.BOSS else None
    return h.i(
        class_=["mb-chip", figure.rank.value], data_seat=seat, role="img", aria_label=f"{part}, a {figure.rank}"
    )[hat, part[0].upper()]


def _grid_area(space: Space) -> str:
    left, top = min(space.cells)
    right, bottom = max(space.cells)
    if space.kind is Kind.FREEWAY:
        # The junction lies under the ramps and to their right, and the open road to their left.
        is_junction = left == 0
        left, right = (2, 4) if is_junction else (0, 1)
    return f"{top + 1}/{left + 1}/{bottom + 2}/{right + 2}"


def _caption(space: Space) -> Node:
    if space.kind is Kind.FREEWAY:
        place, _ = space.cells[0]
        return "Freeway" if place else "Junction"
    icon = _ICONS.get(space.kind)
    return [icon and parts.icon(icon), " ", space.short_name]


def _corner(ambush: Ambush) -> Node:
    cells = []
    for name, number in corner_spaces().items():
        space = corner().city.spaces[number]
        chips = [_chip(VICTIM, ambush.victim)] if ambush.victim.at == name else []
        chips += [_chip(ATTACKERS, figure) for figure in ambush.attackers if figure.at == name]
        cell = h.button(
            controls.perform("place", name),
            class_=f"is-{space.kind}",
            type="button",
            style=f"grid-area:{_grid_area(space)}",
        )
        cells.append(cell[h.small[_caption(space)], chips])
    return h.div(".mb-corner", role="group", aria_label="A street corner")[cells]


def _place(ambush: Ambush, name: str, rng: Random) -> Ambush:
    """A click puts a piece down, or clears the space if no more would count there."""
    is_street = corner_spaces().get(name) in corner().city.streets
    elsewhere = tuple(figure for figure in ambush.attackers if figure.at != name)
    if ambush.placing is Tool.VICTIM:
        attackers = elsewhere if is_street else ambush.attackers
        return replace(ambush, victim=replace(ambush.victim, at=name), attackers=attackers)
    if is_street and ambush.victim.at == name:
        return ambush
    room = 1 if is_street else MOST_ATTACKERS
    if len(ambush.attackers) - len(elsewhere) >= room:
        return replace(ambush, attackers=elsewhere)
    if ambush.placing is Tool.BOSS:
        thugs = [figure for figure in ambush.attackers if figure.rank is Rank.THUG]
        attackers = (*thugs, Figure(name, Rank.BOSS))
    else:
        attackers = (*ambush.attackers, Figure(name))
    return replace(ambush, attackers=attackers[-MOST_FIGURES:])


def _row_words(victim: Rank, attackers: int) -> str:
    return f"{attackers} on a {victim.title()}"


def _chart_fields(ambush: Ambush, chart: Chart) -> Node:
    """One row of the reader's charts. An empty field shows the box's totals, faintly."""
    row = row_for(chart.victim, chart.attackers)
    title = _row_words(chart.victim, chart.attackers)
    kills = spans(ambush.victim_dies_by_row.get(row) or ())
    backfires = spans(ambush.attacker_dies_by_row.get(row) or ())
    return controls.row(
        controls.text(f"{title}: the victim dies on", ("victim_dies_by_row", row), kills, spans(chart.victim_dies)),
        controls.text(
            f"{title}: an attacker dies on", ("attacker_dies_by_row", row), backfires, spans(chart.attacker_dies)
        ),
    )


def _whose_chart(ambush: Ambush, attackers: int) -> Node:
    """Says where the totals came from, so that none are taken for another row's."""
    title = _row_words(ambush.victim.rank, attackers)
    if ambush.victim_dies is not None or ambush.attacker_dies is not None:
        drop = controls.set_to("", replace(ambush, victim_dies=None, attacker_dies=None))
        words = "This link's totals name no row of the chart, so they are used however many attack. "
        return h.p(".cd-note")[words, controls.button("Drop them", drop, "small")]
    kills, backfires = ambush.typed_totals(row_for(ambush.victim.rank, attackers))
    if kills is not None and backfires is not None:
        return h.p(".cd-note")[f"This is your chart for {title}."]
    if kills is not None or backfires is not None:
        return parts.stand_in(f"You typed half of the chart for {title}. The other half is the box's.")
    if any(ambush.victim_dies_by_row.values()) or any(ambush.attacker_dies_by_row.values()):
        return parts.stand_in(f"You typed no chart for {title}, so this is the box's.")
    return parts.stand_in("The charts are not in the rulebook.")


def _inputs(ambush: Ambush, rules: Rules) -> Node:
    ranks = {rank: rank.title() for rank in Rank}
    tools = {Tool.THUG: "Your Thug", Tool.BOSS: "Your Boss", Tool.VICTIM: "The victim"}
    return [
        h.div(".mb-builder")[
            _corner(ambush),
            h.div[
                controls.segments("The victim is a", "victim.rank", ambush.victim.rank, ranks),
                controls.segments("A click places", "placing", ambush.placing, tools),
                controls.row(
                    controls.stepper("Card bonus", "edge", ambush.edge, 0, 10),
                    controls.button("Clear", controls.set_to("attackers", ()), "small"),
                ),
                h.p(".cd-note")["A is an attacker and V the victim. Click a full space to empty it."],
            ],
        ],
        h.details(".cd-fold")[
            h.summary["Type in the charts from your board"],
            [_chart_fields(ambush, chart) for chart in rules.box.charts],
        ],
    ]


def _answer(ambush: Ambush, result: Prospects, rules: Rules) -> Node:
    if not result.legal:
        return [
            parts.headline("No attempt", ""),
            h.p(data_rule=result.rule)[result.reason, " ", parts.cite(result.rule)],
        ]
    idle = len(ambush.attackers) - result.strength
    chart = Chart(ambush.victim.rank, result.strength, result.kill_totals, result.death_totals)
    return [
        parts.headline(
            count(result.strength, "attacker"), f"in position; {idle} not counted." if idle else "in position."
        ),
        parts.odds("The victim dies", result.kill, "good"),
        parts.odds("An attacker dies", result.attacker_dies, "bad"),
        chart_grid(chart, ambush.edge),
        _whose_chart(ambush, result.strength),
    ]


ATTEMPT_FORM = Form(
    ATTEMPT,
    "Is this attempt legal, and will it work?",
    Ambush(Figure("c2"), (Figure("business"), Figure("c3"), Figure("d3"))),
    _inputs,
    _answer,
    {"place": _place},
    position=positions.before_the_attempt,
)
