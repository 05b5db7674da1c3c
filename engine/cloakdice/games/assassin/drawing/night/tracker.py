"""Keeps each player's bonus attempt for the lap, and who is out."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput, Illegal, Refusal
from cloakdice.core.log import SILENT
from cloakdice.core.schema import Size
from cloakdice.drawing import controls, parts
from cloakdice.drawing.night import Party, Tracker
from cloakdice.games.assassin.components import MARKERS, MOST_CASH, Grade
from cloakdice.games.assassin.drawing import cards
from cloakdice.games.assassin.options import INCOME
from cloakdice.games.assassin.rules import prices, targets, turn
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.opening import lay_out
from cloakdice.games.assassin.state import Count, State


@dataclass(frozen=True)
class Progress:
    laps: Count = 0
    """How many are finished."""
    bonus_used: bool = False
    """In the lap that is under way."""
    out: bool = False


@dataclass(frozen=True)
class Sheet:
    players: Annotated[tuple[Progress, ...], Size(2, MARKERS)]


class Entry(StrEnum):
    LAP = "lap"
    BONUS = "bonus"


def _table(sheet: Sheet, party: Party, active: int) -> State:
    """The sheet as a game, so that the rules can judge it. Cash is on the real table, so here nobody is short."""
    state = lay_out(party.edition.options, party.edition.box)
    state.active = active
    for player, progress in zip(state.players, sheet.players, strict=True):
        is_earned = player.bonus_ready or progress.laps > 0
        player.bonus_ready = is_earned and not progress.bonus_used
        player.laps = progress.laps
        player.alive = not progress.out
        player.cash = MOST_CASH
    return state


def _bonus_refusal(state: State) -> Refusal | None:
    """None if the active player may make a bonus attempt on somebody."""
    refusals = [targets.bonus_refusal(state, rival) for rival in state.rivals(state.active)]
    return None if None in refusals else next(iter(refusals), Refusal(Rule.WINNER, "The game is over."))


class LapTracker(Tracker[Sheet]):
    sheet_type = Sheet

    def start(self, party: Party) -> Sheet:
        return Sheet((Progress(),) * len(party.names))

    def check(self, sheet: Sheet, party: Party) -> None:
        if len(sheet.players) != len(party.names):
            raise BadInput("players", f"needs {len(party.names)} players")
        if all(progress.out for progress in sheet.players):
            raise Illegal("players", Refusal(Rule.WINNER, "The last player left has won, and cannot be put out."))

    def perform(self, sheet: Sheet, party: Party, name: str, value: str) -> Sheet:
        seat = int(value)
        state = _table(sheet, party, seat)
        players = list(sheet.players)
        if Entry(name) is Entry.LAP:
            turn.finish_lap(state, SILENT)
            player = state.players[seat]
            players[seat] = replace(players[seat], laps=player.laps, bonus_used=not player.bonus_ready)
        elif refusal := _bonus_refusal(state):
            raise Illegal("players", refusal)
        else:
            players[seat] = replace(players[seat], bonus_used=True)
        return Sheet(tuple(players))

    def draw(self, sheet: Sheet, party: Party) -> Node:
        start = party.edition.box.track[0].name
        survivors = [name for name, progress in zip(party.names, sheet.players, strict=True) if not progress.out]
        is_won = len(survivors) == 1
        income = party.edition.options.income and f" That player also collects {parts.money(INCOME)}."
        return [
            is_won and parts.headline(f"{survivors[0]} wins", ["Nobody else is left. ", parts.cite(Rule.WINNER)]),
            h.div(".as-laps")[[_player(sheet, party, seat, is_won) for seat in range(len(party.names))]],
            h.p(".cd-note")[
                f"Tap New lap when a marker reaches or passes {start}.", income, " ", parts.cite(Rule.BONUS_RENEWAL)
            ],
            _prices(),
        ]


def _player(sheet: Sheet, party: Party, seat: int, is_won: bool) -> Node:
    name = party.names[seat]
    progress = sheet.players[seat]
    path = f"players.{seat}.out"
    if progress.out:
        back_in = controls.button("Back in", controls.set_to(path, False), "small", aria_label=f"Back in: {name}")
        return h.div(".out", data_seat=seat)[h.p[h.strong[name], h.b[parts.icon(cards.SKULL), " Out"]], back_in]
    state = _table(sheet, party, seat)
    is_ready = state.players[seat].bonus_ready
    status = "Bonus used" if progress.bonus_used else "Bonus ready" if is_ready else "No bonus yet"
    truce = party.edition.options.truce and progress.laps == 0 and ", truce"

    def entry(words: str, kind: Entry) -> Node:
        attributes = {**controls.perform(kind, seat), "data-once": True}
        return controls.button(words, attributes, aria_label=f"{words}: {name}")

    put_out = {**controls.set_to(path, True), "data-once": True}
    buttons = [
        entry("New lap", Entry.LAP),
        entry("Use bonus", Entry.BONUS),
        controls.button("Out", put_out, aria_label=f"Out: {name}"),
    ]
    return h.div(data_seat=seat)[
        h.p[h.strong[name], h.span[f"Lap {progress.laps + 1}", truce], h.b(class_={"ready": is_ready})[status]],
        not is_won and buttons,
    ]


def _prices() -> Node:
    head = h.tr[[h.th(scope="col")[words] for words in ("Class", "Fee", "Bonus attempt", "Bodyguard")]]
    rows = []
    for grade in Grade:
        amounts = (prices.FEES[grade], prices.attempt_price(grade, bonus=True), prices.guard_price(grade))
        rows.append(h.tr[h.th(scope="row")[grade.value], [h.td[parts.money(amount)] for amount in amounts]])
    return h.table(".cd-diagram-table")[h.thead[head], h.tbody[rows]]
