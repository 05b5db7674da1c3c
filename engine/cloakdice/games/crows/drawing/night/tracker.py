"""The tracker: the turn, the step, the Initiative, the Towers and XP."""

from dataclasses import replace

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.night import Party, Tracker
from cloakdice.games.crows.components import CHARACTERS, TOWER_HEALTH, TURNS
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.drawing.night import teams
from cloakdice.games.crows.drawing.night.sheet import PHASES_OF_A_TURN, Sheet
from cloakdice.games.crows.rules import turn
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import SEATS, Phase, boards_of, rival_of, seat_of

NEXT = "next"
_MOST = 99
_TITLES = {
    Phase.EVENT: "Event",
    Phase.FIRST: "Step 1",
    Phase.SECOND: "Step 2",
    Phase.THIRD: "Step 3",
    Phase.REINFORCEMENT: "Guards arrive",
    Phase.MOVEMENT: "Guards move",
    Phase.COMBAT: "Guards attack",
    Phase.END: "End of turn",
}
_PLAYED = {Phase.FIRST: "one Character", Phase.SECOND: "both Characters", Phase.THIRD: "the other Character"}


class CrowsTracker(Tracker[Sheet]):
    sheet_type = Sheet

    def start(self, party: Party) -> Sheet:
        return Sheet()

    def perform(self, sheet: Sheet, party: Party, name: str, value: str) -> Sheet:
        return sheet.advanced() if name == NEXT else sheet

    def draw(self, sheet: Sheet, party: Party) -> Node:
        if sheet.phase is Phase.SETUP:
            return [_sides(sheet, party), controls.button("Start turn 1", controls.perform(NEXT), "primary cr-next")]
        is_over = sheet.is_counting or sheet.has_a_side_fallen
        now = _result(sheet, party) if is_over else _now(sheet, party)
        corrections = h.details(".cr-fold")[
            h.summary["Correct the turn or the sides"], h.div[_corrections(sheet, party)]
        ]
        return [h.div(".cr-tracker")[now, _scores(sheet, party, is_over)], corrections]


def _sides(sheet: Sheet, party: Party) -> Node:
    names = {team: teams.name(party, team) for team in SEATS}
    return [
        controls.segments("Who has the Initiative on turn 1?", "first_initiative", sheet.first_initiative, names),
        controls.segments("Who plays the Assassins?", "assassins", sheet.assassins, names),
    ]


def _corrections(sheet: Sheet, party: Party) -> Node:
    resume = controls.set_to("", replace(sheet, is_counting=False))
    return [
        sheet.is_counting and controls.button("The game is not over", resume),
        controls.segments("Turn", "turn", sheet.turn, {number: str(number) for number in range(1, TURNS + 1)}),
        controls.segments("Step", "phase", sheet.phase, _TITLES),
        _sides(sheet, party),
    ]


def _to_do(sheet: Sheet, party: Party) -> str:
    holder = teams.name(party, sheet.initiative)
    playing = turn.steps_in_order(boards_of(sheet.initiative)[0])
    if sheet.phase in playing:
        return f"{teams.name(party, seat_of(playing[sheet.phase][0]))}: play {_PLAYED[sheet.phase]}."
    if sheet.phase is Phase.END and sheet.turn == TURNS:
        return "That was the last turn. Count XP next."
    return {
        Phase.EVENT: f"{holder}: draw it, then keep it or give it.",
        Phase.REINFORCEMENT: f"{holder}: draw a card. The Alert is {'on' if sheet.alert else 'off'}.",
        Phase.MOVEMENT: "To a Nearby red base, or else as the Event points.",
        Phase.COMBAT: "They attack only the exposed.",
        Phase.END: f"Clear loose red bases. Pass the blade to {teams.name(party, rival_of(sheet.initiative))}.",
    }[sheet.phase]


def _now(sheet: Sheet, party: Party) -> Node:
    ticks = [h.i(class_={"now": phase is sheet.phase}) for phase in PHASES_OF_A_TURN]
    alert = h.button(
        controls.set_to("alert", not sheet.alert),
        controls.pressed(sheet.alert),
        class_=["cr-bell", {"on": sheet.alert}],
        type="button",
    )[parts.icon(cards.BELL), "Alert" if sheet.alert else "Calm"]
    return h.div(".cr-now")[
        h.p(".cr-now-title")[h.strong[f"Turn {sheet.turn}/{TURNS}"], h.b[_TITLES[sheet.phase]], alert],
        h.div(".cr-ticks", aria_hidden="true")[ticks],
        h.p(".cr-to-do", role="status")[_to_do(sheet, party)],
        controls.button("Next step ›", controls.perform(NEXT), "primary cr-next"),
    ]


def _result(sheet: Sheet, party: Party) -> Node:
    verdict = sheet.verdict(0, party.edition)
    winner = 0 if verdict.wins else 1
    rule, how = Rule.XP, "They have more XP."
    if verdict.outright:
        rule, how = Rule.GOAL, "The other side has lost its Tower or its last Character."
    elif verdict.total == verdict.rival_total:
        rule, how = Rule.TIE, "A tie goes to the side that began without the Initiative."
    return h.div(".cr-now", role="status")[
        h.p(".cr-now-title")[h.strong[f"The {sheet.faction(winner)} win"], h.b[teams.name(party, winner)]],
        h.p[how, " ", parts.cite(rule)],
        not verdict.outright and h.p[h.b["Reveal your Secret Objectives, and enter their XP."]],
    ]


def _team_heading(sheet: Sheet, party: Party, team: int, is_over: bool) -> Node:
    faction = sheet.faction(team)
    has_initiative = team == sheet.initiative and not is_over
    return h.div(class_=f"cr-team {faction.value}")[
        h.span[parts.icon(cards.FACTIONS[faction]), f" {teams.name(party, team)}"],
        h.strong[f"{sheet.verdict(team, party.edition).total} XP"],
        h.small[[parts.icon(cards.BLADE), " Initiative"] if has_initiative else f"{faction}"],
    ]


def _scores(sheet: Sheet, party: Party, is_over: bool) -> Node:
    mission = teams.mission(party)
    rows = [
        ("tower", "Tower cubes", TOWER_HEALTH, True),
        ("characters", "Characters left", CHARACTERS, True),
        ("objective_xp", "Objective XP", _MOST, True),
        ("chests_opened", "Chests opened", _MOST, True),
        ("chests_home", "Chests at home", _MOST, mission.carry_chests),
        ("dottori_home", "Dottore home", _MOST, bool(mission.dottori)),
        ("traitor_xp", "Traitor XP", _MOST, bool(mission.traitor)),
        ("secret_xp", "Secret XP", _MOST, is_over),
    ]
    cells: list[Node] = [h.span, [_team_heading(sheet, party, team, is_over) for team in SEATS]]
    for field, label, most, applies in rows:
        values = [getattr(team, field) for team in sheet.teams]
        # What was entered for another Mission still counts, so it stays in sight.
        if applies or any(values):
            cells.append(h.span[label])
            cells += [
                controls.stepper(f"{sheet.faction(team)}: {label}", f"teams.{team}.{field}", value, 0, most)
                for team, value in enumerate(values)
            ]
    return h.div(".cr-scores")[cells]
