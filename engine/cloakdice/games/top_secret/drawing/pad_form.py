"""The score pad."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.games.top_secret.calculators.inputs import PLAYER_NAMES
from cloakdice.games.top_secret.calculators.safes import PAD, Column, Pad, Safe, Standings, finish_game
from cloakdice.games.top_secret.components import COLOURS
from cloakdice.games.top_secret.drawing.safe_form import ADD_AT_DOUBLE, add_at_double, safe_inputs
from cloakdice.games.top_secret.options import MATCH_TARGET, Rules
from cloakdice.games.top_secret.rules.ids import Rule


def _name(pad: Pad, seat: int) -> str:
    return pad.players[seat].name.strip() or PLAYER_NAMES[seat]


def _seat_being_edited(pad: Pad) -> int:
    """The last seat, if the chosen one has been removed."""
    return min(pad.editing, len(pad.players) - 1)


def _inputs(pad: Pad, rules: Rules) -> Node:
    seat = _seat_being_edited(pad)
    count = len(pad.players)
    column = pad.players[seat]
    path = f"players.{seat}"
    finished_games = ", ".join(map(str, column.earlier))
    return [
        controls.row(
            controls.segments("Whose safe", "editing", seat, {other: _name(pad, other) for other in range(count)}),
            count < COLOURS and controls.button("Add a player", controls.append("players", Column()), "small"),
            count > 2 and controls.button(f"Remove {_name(pad, seat)}", controls.remove(path), "small"),
        ),
        controls.row(
            controls.text("Name", f"{path}.name", column.name, PLAYER_NAMES[seat]),
            controls.text("Finished games", f"{path}.earlier", finished_games, "380, 420"),
        ),
        safe_inputs(column.safe, rules, f"{path}.safe."),
    ]


def _add_at_double(pad: Pad, card_text: str, rng: Random) -> Pad:
    seat = _seat_being_edited(pad)
    columns = list(pad.players)
    columns[seat] = replace(columns[seat], safe=add_at_double(columns[seat].safe, card_text, rng))
    return replace(pad, players=tuple(columns))


def _answer(pad: Pad, result: Standings, rules: Rules) -> Node:
    names = [_name(pad, seat) for seat in range(len(pad.players))]
    bars = []
    for seat, total in enumerate(result.totals):
        figure: Node = [h.b[total], " ", h.small[f"this game {result.scores[seat]}"]]
        bars.append(parts.bar(names[seat], total / MATCH_TARGET, figure))
    return [match_verdict(names, result), bars, _lone_card_notes(pad), _finish_button(pad)]


def _lone_card_notes(pad: Pad) -> Node:
    notes = []
    for seat, column in enumerate(pad.players):
        if column.safe.waiting is not None:
            words = f"{_name(pad, seat)}'s {column.safe.waiting} has no partner. Finishing the game counts it at ×1. "
            notes.append(h.p(".cd-note")[words, parts.cite(Rule.LAST_CARDS)])
    return notes


def _finish_button(pad: Pad) -> Node:
    """It is off while the safes are empty, so that a double click cannot record a second game."""
    is_blank = all(column.safe == Safe() for column in pad.players)
    finish = controls.set_to("", finish_game(pad))
    return controls.button("Finish this game and clear the safes", finish, disabled=is_blank)


def match_verdict(names: Sequence[str], result: Standings) -> Node:
    if result.match_winner is not None:
        return parts.headline(names[result.match_winner], "wins the match")
    if len(result.leaders) == 1:
        return parts.headline(names[result.leaders[0]], f"leads the race to {MATCH_TARGET}")
    return parts.headline("Level", f"in the race to {MATCH_TARGET}")


def _summary(pad: Pad, rules: Rules) -> str:
    totals = PAD.compute(pad, rules).totals
    return ", ".join(f"{_name(pad, seat)} {total}" for seat, total in enumerate(totals))


_EXAMPLE = Pad((Column(), Column(), Column()))
PAD_FORM = Form(
    PAD, "Score pad", _EXAMPLE, _inputs, _answer, {ADD_AT_DOUBLE: _add_at_double}, kept=True, summary=_summary
)
