"""The detection and attack calculators."""

from dataclasses import replace

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.games.crows.calculators.odds import (
    ATTACK,
    DETECTION,
    MOST_DICE,
    Arrival,
    Assault,
    Prospects,
    Risk,
    detection,
)
from cloakdice.games.crows.components import CROWD, Die
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules.words import Some

_FACE_NAMES = {"alert_eye": "Eye under Alert"}


def _die_editor(own: Die | None, usual: Die) -> Node:
    sides = (own or usual).faces()
    shown = cards.sides(own or usual)
    if own is None:
        edit = controls.button("Enter your own die", controls.set_to("die", usual), "small")
        return controls.row(shown, parts.stamp("stand-in"), edit)
    steppers = [
        controls.stepper(_FACE_NAMES.get(name, name.capitalize()), f"die.{name}", count, 0, 20)
        for name, count in sides.items()
    ]
    return [
        controls.row(*steppers),
        controls.row(shown, controls.button("Use the box’s die", controls.set_to("die", None), "small")),
    ]


def _caveat(own: Die | None) -> Node:
    return None if own else parts.stand_in("The booklet does not show the die’s faces, so these are not the real odds.")


def _detection_inputs(arrival: Arrival, rules: Rules) -> Node:
    return [
        controls.row(
            controls.stepper("Guards there", "guards", arrival.guards, 0, CROWD),
            controls.stepper("Opponents there", "opponents", arrival.opponents, 0, 2),
            controls.switch("The Alert is on", "alert", arrival.alert),
        ),
        _die_editor(arrival.die, rules.box.detection_die),
    ]


def _detection_answer(arrival: Arrival, risk: Risk, rules: Rules) -> Node:
    if not risk.dice:
        return parts.headline("No test", "Nobody is there to roll.")
    other = detection(replace(arrival, alert=not arrival.alert), rules)
    return [
        parts.headline(f"{Some(risk.dice, 'die')}", "in one test against the newcomer, rolled by the other player"),
        parts.odds("Newcomer exposed", risk.exposed, "bad"),
        parts.odds("If calm" if arrival.alert else "If under Alert", other.exposed, "plain"),
        arrival.opponents > 0 and parts.odds("Each incognito Opponent, on 1 die", risk.each_opponent),
        _caveat(arrival.die),
    ]


def _attack_inputs(assault: Assault, rules: Rules) -> Node:
    mixed = assault.opponent_health > 0 and bool(assault.enemies())
    shares = {count: str(count) for count in range(assault.dice + 1)}
    return [
        controls.row(
            controls.stepper("Attack dice", "dice", assault.dice, 1, MOST_DICE),
            controls.stepper("Special adds", "special", assault.special, 0, 8),
            controls.segments("Weapon", "melee", assault.melee, {True: "Melee", False: "Blade or ranged"}),
            controls.switch("Special parries", "parry", assault.parry),
        ),
        controls.row(
            controls.stepper("Crossbowmen", "crossbowmen", assault.crossbowmen, 0, CROWD),
            controls.stepper("Seekers", "seekers", assault.seekers, 0, CROWD),
            controls.stepper("Boss cubes", "boss_cubes", assault.boss_cubes, 0, 8),
            controls.stepper("Opponent’s health", "opponent_health", assault.opponent_health, 0, 8),
        ),
        mixed and controls.segments("Dice at the Opponent", "at_opponent", assault.at_opponent, shares),
        _die_editor(assault.die, rules.box.attack_die),
    ]


def _attack_answer(assault: Assault, result: Prospects, rules: Rules) -> Node:
    split = result.chosen
    lines: list[Node] = []
    if assault.opponent_health:
        lines += [
            parts.odds("Opponent wounded", split.wounded),
            parts.odds("Opponent eliminated", split.eliminated, "good"),
        ]
        if assault.melee and rules.options.counter:
            lines.append(parts.odds("A blow back, if armed", split.countered, "bad"))
    for lost, (price, chance) in enumerate(zip(result.boss_prices, split.boss_cubes, strict=True), 1):
        lines.append(parts.odds(f"{Some(lost, 'Boss cube')}, for {Some(price, 'hit')}", chance, "good"))
    if assault.crossbowmen or assault.seekers:
        lines += [
            parts.odds("Something falls", split.any_enemy),
            parts.odds("Square cleared", split.all_enemies, "good"),
        ]
    if assault.enemies():
        lines.append(parts.odds("Enemies retaliate", split.retaliation, "bad"))
    if len(result.splits) > 1:
        lines.append(_every_split(result))
    return [lines, _caveat(assault.die)]


def _every_split(result: Prospects) -> Node:
    heads = [h.th(scope="col")[head] for head in ("At the Opponent", "Eliminated", "Square cleared", "Retaliation")]
    rows = [
        h.tr(class_={"chosen": split is result.chosen})[
            h.th(scope="row")[f"{Some(split.at_opponent, 'die')}"],
            [h.td[parts.percent(chance)] for chance in (split.eliminated, split.all_enemies, split.retaliation)],
        ]
        for split in result.splits
    ]
    return h.table(".cd-ledger.cr-grid")[h.thead[h.tr[heads]], h.tbody[rows]]


DETECTION_FORM = Form(DETECTION, "Will I be seen?", Arrival(2, 1), _detection_inputs, _detection_answer)
ATTACK_FORM = Form(
    ATTACK,
    "Attack odds and splitting dice",
    Assault(4, 1, crossbowmen=1, opponent_health=2, at_opponent=3),
    _attack_inputs,
    _attack_answer,
)
