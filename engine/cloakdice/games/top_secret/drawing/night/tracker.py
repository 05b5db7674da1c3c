"""Keeps a match: forgotten shouts as they happen, the safes after each game, and the standings."""

from dataclasses import replace
from random import Random

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.core.log import Listed
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Bump
from cloakdice.drawing.night import Party, Tracker
from cloakdice.games.top_secret.drawing.night.sheet import Entry, MatchSheet
from cloakdice.games.top_secret.drawing.pad_form import match_verdict
from cloakdice.games.top_secret.drawing.safe_form import ADD_AT_DOUBLE, add_at_double, safe_inputs
from cloakdice.games.top_secret.drawing.scores import signed
from cloakdice.games.top_secret.drawing.stand_ins import has_our_values
from cloakdice.games.top_secret.options import MATCH_TARGET, SHOUT_PENALTY
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import leaders, penalty

FINISH_GAME = "finish-game"


class MatchTracker(Tracker[MatchSheet]):
    sheet_type = MatchSheet
    restart = "New match"

    def start(self, party: Party) -> MatchSheet:
        return MatchSheet((Entry(),) * len(party.names))

    def check(self, sheet: MatchSheet, party: Party) -> None:
        if len(sheet.players) != len(party.names) or (sheet.counting or 0) >= len(party.names):
            raise BadInput("", "this sheet is for another number of players")
        if any(len(entry.finished) != sheet.games_finished for entry in sheet.players):
            raise BadInput("", "every player needs a score for each finished game")

    def perform(self, sheet: MatchSheet, party: Party, name: str, value: str) -> MatchSheet:
        if name == ADD_AT_DOUBLE and sheet.counting is not None:
            entries = list(sheet.players)
            entry = entries[sheet.counting]
            entries[sheet.counting] = replace(entry, safe=add_at_double(entry.safe, value, Random()))
            return replace(sheet, players=tuple(entries))
        if name == FINISH_GAME:
            missing = [who for who, entry in zip(party.names, sheet.players, strict=True) if entry.safe_total is None]
            if missing:
                raise BadInput("", f"enter a score for {Listed(missing)}, even if it is 0")
            return sheet.with_game_finished()
        return sheet

    def draw(self, sheet: MatchSheet, party: Party) -> Node:
        if sheet.counting is not None:
            work = _open_safe(sheet, party, sheet.counting)
        elif sheet.standings.match_winner is not None:
            ending = h.p[f"The match is over. “{self.restart}” starts another. ", parts.cite(Rule.MATCH)]
            work = [ending, _games(sheet, party)]
        else:
            work = [_this_game(sheet, party), _games(sheet, party)]
        return h.div(".ts-match")[_standings(sheet, party), h.div(".ts-match-work")[work]]


def _standings(sheet: MatchSheet, party: Party) -> Node:
    result = sheet.standings
    best_first = sorted(range(len(party.names)), key=lambda seat: -result.totals[seat])
    bars = []
    for seat in best_first:
        total = result.totals[seat]
        bars.append(h.div(data_seat=seat)[parts.bar(party.names[seat], total / MATCH_TARGET, h.b[signed(total)])])
    return h.div(".ts-match-standings", role="group", aria_label="Standings")[match_verdict(party.names, result), bars]


def _this_game(sheet: MatchSheet, party: Party) -> Node:
    number = sheet.games_finished + 1
    rows = [_entry(entry, seat, party.names[seat]) for seat, entry in enumerate(sheet.players)]
    headings = [h.th(scope="col")[words] for words in (f"Game {number}", "Forgot “Boom!”")]
    return [
        h.table(".ts-entries")[
            h.thead[h.tr[headings, h.th(scope="col", colspan=2)["Safe: type or count"]]], h.tbody[rows]
        ],
        controls.button(f"Finish game {number}", {**controls.perform(FINISH_GAME), "data-once": True}, "primary"),
    ]


def _entry(entry: Entry, seat: int, name: str) -> Node:
    missed = entry.safe.missed_shouts
    one_more = controls.act(Bump(("players", seat, "safe", "missed_shouts"), 1, 0, 99))
    shouts = f"{signed(-penalty(missed))} so far" if missed else signed(-SHOUT_PENALTY)
    style = "ts-penalised" if missed else ""
    if entry.has_cards:
        total: Node = h.b[entry.safe_total]
    else:
        total = _number(f"players.{seat}.typed_total", entry.typed_total, f"{name}'s safe")
    return h.tr(data_seat=seat)[
        h.th(scope="row")[name],
        h.td[controls.button(shouts, one_more, style, aria_label=f"{name} forgot to shout. So far: {missed}")],
        h.td[total],
        h.td[controls.button("Count", controls.set_to("counting", seat), aria_label=f"Count {name}'s safe")],
    ]


def _number(path: str, value: int | None, label: str, keyboard: str = "numeric") -> Node:
    text = "" if value is None else str(value)
    return h.input(
        controls.field(path), type="text", inputmode=keyboard, value=text, aria_label=label, autocomplete="off"
    )


def _open_safe(sheet: MatchSheet, party: Party, seat: int) -> Node:
    following = seat + 1
    buttons = [
        following < len(party.names) and controls.button("Next ›", controls.set_to("counting", following), "small"),
        controls.button("Done", controls.set_to("counting", None), "small primary"),
    ]
    other_values = "If your cards have other values, choose Done and type the total."
    return [
        h.p(".cd-inspected", data_seat=seat)[h.strong[f"{party.names[seat]}'s safe"], h.span(".cd-row")[buttons]],
        safe_inputs(sheet.players[seat].safe, party.edition, f"players.{seat}.safe."),
        has_our_values(party.edition.box) and h.p(".cd-note")[other_values],
    ]


def _games(sheet: MatchSheet, party: Party) -> Node:
    """The finished games, newest first. Each score can be corrected."""
    return [_game(sheet, party, index) for index in reversed(range(sheet.games_finished))]


def _game(sheet: MatchSheet, party: Party, index: int) -> Node:
    scores = [entry.finished[index] for entry in sheet.players]
    winners = [party.names[seat] for seat in leaders(scores)]
    outcome = f"{winners[0]} is the Master Spy" if len(winners) == 1 else f"{Listed(winners)} are level"
    fields = []
    for seat, name in enumerate(party.names):
        # A score may be negative, and a phone's number pad has no minus sign.
        box = _number(f"players.{seat}.finished.{index}", scores[seat], f"{name}, game {index + 1}", "text")
        fields.append(h.label(".cd-field")[h.span[name], box])
    return h.div(".ts-finished")[h.p[h.b[f"Game {index + 1}: "], outcome], h.div[fields]]
