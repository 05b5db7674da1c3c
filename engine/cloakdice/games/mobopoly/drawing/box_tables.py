"""The tables of the box's figures that stand beside the rules and on the aid."""

from collections.abc import Sequence
from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.core.dice import ROLLS, spans
from cloakdice.drawing import diagram, parts
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, Chart, Rank
from cloakdice.games.mobopoly.drawing.streets import trade_icon
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules.attempts import odds


def totals_with_chance(totals: Sequence[int], rolls: int) -> str:
    return f"{spans(totals) or 'never'} ({parts.percent(Fraction(rolls, len(ROLLS)))})"


def _attempt_words(chart: Chart) -> str:
    if chart.victim is Rank.BOSS and chart.attackers == 1:
        return "A lone Boss on a Boss"
    return f"{chart.attackers} on a {chart.victim.title()}"


def charts(rules: Rules) -> Node:
    rows = []
    for victim_is_boss in (False, True):
        for attackers in range(1, MOST_ATTACKERS + 1):
            chart = rules.box.chart(victim_is_boss, attackers)
            kills, backfires = odds(chart)
            victim_dies = totals_with_chance(chart.victim_dies, kills)
            attacker_dies = totals_with_chance(chart.attacker_dies, backfires)
            rows.append([_attempt_words(chart), victim_dies, attacker_dies])
    return h.div(".mb-box-table")[diagram.table(["Attempt", "The victim dies", "An attacker dies"], rows)]


def pay_table(rules: Rules) -> Node:
    counts = range(1, DISTRICTS + 1)
    rows = []
    for index, business in enumerate(rules.box.businesses):
        name = [parts.icon(trade_icon(business.name, index)), " ", business.name]
        rows.append([name, *(f"{business.pays(sites):,}" for sites in counts)])
    return h.div(".mb-box-table.pay")[diagram.table(["$ for sites held", *counts], rows)]
