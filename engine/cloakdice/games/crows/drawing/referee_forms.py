"""The calculators that settle a question: may I, whose step is it, and who has won."""

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.games.crows.calculators import positions
from cloakdice.games.crows.calculators.referee import (
    ALLOWED,
    STEPS,
    XP,
    Clock,
    Company,
    Deeds,
    Load,
    Moment,
    Order,
    Rulings,
    Situation,
    Stance,
    Tally,
    Verdict,
)
from cloakdice.games.crows.components import CHARACTERS, CROWD, CUBES, TOWER_HEALTH, TURNS
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.streets import Faction

_MOMENTS = {
    Moment.OWN_STEP: "In my own step",
    Moment.ALLY_STEP: "In my Ally’s step",
    Moment.REACTION: "Reacting to an attack",
    Moment.ENEMY_PHASE: "In the Enemy Phase",
}
_SPENDING = {"all": "Any of its cubes", "saved": "Only a saved cube", "reaction": "Only to react"}


def _situation_inputs(situation: Situation, rules: Rules) -> Node:
    stances = {stance: stance.replace("on-tower", "on a Tower").capitalize() for stance in Stance}
    return [
        controls.segments("I am", "stance", situation.stance, stances),
        controls.row(
            controls.stepper("Guards here", "guards", situation.guards, 0, CROWD),
            controls.segments("Opponent here", "opponent", situation.opponent, {c: c.capitalize() for c in Company}),
        ),
        controls.row(
            controls.select("When", "moment", situation.moment, _MOMENTS),
            controls.select("Carrying", "carrying", situation.carrying, {load: load.capitalize() for load in Load}),
        ),
        controls.row(
            controls.stepper("Cubes left", "cubes", situation.cubes, 0, CUBES),
            controls.stepper("Objective’s number", "objective_cost", situation.objective_cost, 1, CUBES),
            controls.switch("A saved cube", "saved", situation.saved),
        ),
    ]


def _situation_answer(situation: Situation, result: Rulings, rules: Rules) -> Node:
    def line(allowed: bool, action: str, detail: Node) -> Node:
        return h.li(class_="yes" if allowed else "no")[
            h.b["Yes" if allowed else "No"], h.span[h.strong[action], " ", detail]
        ]

    lines = [
        line(True, each.action, f"for {Some(each.cost, 'cube')}" if each.cost else "for free")
        if each.rule is None
        else line(False, each.action, parts.cite(each.rule, each.reason))
        for each in result.actions
    ]
    note = "The square is taken to have a Chest, a Body, a Hiding Spot, an Objective and your own Tower."
    return [h.ul(".cr-rulings")[lines], h.p(".cd-note")[note]]


def _clock_inputs(clock: Clock, rules: Rules) -> Node:
    return controls.row(
        controls.segments("First Initiative", "started", clock.started, {side: f"{side}" for side in Faction}),
        controls.segments("Turn", "turn", clock.turn, {turn: str(turn) for turn in range(1, TURNS + 1)}),
        controls.segments("Step", "step", clock.step, {step: str(step) for step in (1, 2, 3)}),
    )


def _clock_answer(clock: Clock, order: Order, rules: Rules) -> Node:
    boxes = [
        h.span(class_=[side.value, {"now": number == clock.step}])[
            [parts.icon(cards.FACTIONS[side])] * count, h.small[f"{number}: {side}"]
        ]
        for number, (side, count) in enumerate(order.steps, 1)
    ]
    lead = order.initiative
    who = ("their first Character", "both Characters", "their second Character")
    names = (f"{lead}: first Character", f"{lead}: second Character", f"{lead.rival}: each Character")
    return [
        parts.headline(f"{order.playing}", f"play {who[clock.step - 1]}"),
        h.div(".cr-order")[boxes],
        parts.ledger({name: _SPENDING[may] for name, may in zip(names, order.may_spend, strict=False)}),
        h.p(".cd-note")[f"The {lead} have the Initiative. The {order.wins_ties} win a tie on XP."],
    ]


def _deeds(deeds: Deeds, title: str, at: str) -> Node:
    return [
        h.p(".cd-subhead")[title],
        controls.row(
            controls.stepper("Tower cubes taken", f"{at}tower_cubes", deeds.tower_cubes, 0, TOWER_HEALTH),
            controls.stepper("Chests opened", f"{at}chests_opened", deeds.chests_opened, 0, 99),
            controls.stepper("Opponents eliminated", f"{at}eliminated", deeds.eliminated, 0, CHARACTERS),
            controls.stepper("Secret Objective XP", f"{at}secret_xp", deeds.secret_xp, 0, 99),
            controls.stepper("Chests brought home", f"{at}chests_home", deeds.chests_home, 0, 99),
            controls.stepper("Dottore or Traitor XP", f"{at}mission_xp", deeds.mission_xp, 0, 99),
            controls.text("XP on each Objective", f"{at}objective_xp", ", ".join(map(str, deeds.objective_xp)), "2, 3"),
        ),
    ]


def _tally_inputs(tally: Tally, rules: Rules) -> Node:
    if tally.rival is None:
        add = controls.button("Add the other faction", controls.set_to("rival", Deeds()), "small")
        return [_deeds(tally, "Your faction", ""), controls.row(add)]
    return [
        _deeds(tally, "Your faction", ""),
        _deeds(tally.rival, "The other faction", "rival."),
        controls.switch("You had the Initiative on turn 1", "started", tally.started),
    ]


def _tally_answer(tally: Tally, verdict: Verdict, rules: Rules) -> Node:
    sheets = [tally.sheet()]
    if tally.rival is not None:
        sheets.append(tally.rival.sheet())
    sources = ("Tower cubes", "Objectives", "Chests opened", "Eliminations", "The Mission", "Secret Objectives")
    lines: dict[str, Node] = {}
    for name, *points in zip(sources, *sheets, strict=True):
        lines[name] = " to ".join(map(str, points))
    how = "on the tie-break" if verdict.total == verdict.rival_total else "on XP"
    if verdict.outright:
        how = "outright"
    return [
        verdict.wins is not None and parts.headline("You win" if verdict.wins else "They win", how),
        parts.ledger(lines, ("XP", " to ".join(str(sum(each)) for each in sheets))),
    ]


ALLOWED_FORM = Form(
    ALLOWED,
    "Can I do this here?",
    Situation(Stance.EXPOSED, 0, Company.INCOGNITO),
    _situation_inputs,
    _situation_answer,
    position=positions.of_situation,
)
STEPS_FORM = Form(STEPS, "Whose step is it?", Clock(), _clock_inputs, _clock_answer)
XP_FORM = Form(XP, "XP sheet", Tally(3, (2,), 2, 1), _tally_inputs, _tally_answer)
