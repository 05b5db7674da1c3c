"""The pair-scoring demo and the score pad, which share one safe that cards are put into."""

from dataclasses import replace
from random import Random

import htpy as h
from htpy import Node

from cloakdice.games.top_secret.calculators import LETTERS, PAD, SCORE, Column, Pad, Safe, Score, Standings
from cloakdice.games.top_secret.calculators import score as score_safe
from cloakdice.games.top_secret.components import COLOURS, Agent, Card, card_from
from cloakdice.games.top_secret.drawing.cards import card, safe
from cloakdice.games.top_secret.options import MATCH_TARGET, Rules
from cloakdice.games.top_secret.rules.scoring import is_pair
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Form

STAND_IN_VALUES = "Document values above 20 are ours."


def bankable(rules: Rules) -> list[Card]:
    return [*sorted(rules.box.documents), Agent.SPECIAL]


def _safe_inputs(contents: Safe, rules: Rules, at: str = "") -> Node:
    singles = [
        card(face, controls.remove(f"{at}single.{index}"), f"Take the {face} off the ×1 side")
        for index, face in enumerate(contents.single)
    ]
    pairs = [
        h.span(".ts-pair")[
            [card(face, controls.remove(f"{at}double.{index}"), f"Take away this {face} pair") for face in pair]
        ]
        for index, pair in enumerate(contents.double)
    ]
    waiting = (
        contents.waiting is not None
        and h.span(".ts-pair")[
            card(contents.waiting, controls.set_to(f"{at}waiting", None), f"Take away the {contents.waiting}"),
            h.span(".ts-card.gap")["?"],
        ]
    )
    left = [card(face, controls.append(f"{at}single", face), f"Add {face} at ×1", "mini") for face in bankable(rules)]
    right = [card(face, controls.perform("pair", face), f"Add {face} at ×2", "mini") for face in bankable(rules)]
    second = "Now add its partner. If they do not match, both slide to ×1."
    return [
        h.div(".ts-table.ts-demo")[
            h.div(".ts-vault")[
                h.div(".ts-side.left")[h.i["×1"], singles],
                safe(score_safe(contents, rules).total),
                h.div(".ts-side")[h.i["×2"], pairs, waiting],
            ],
            h.div(".ts-palettes")[h.div[h.small["Add at ×1"], left], h.div[h.small["Add at ×2"], right]],
            h.p["Tap a card beside the safe to take it away." if contents.waiting is None else second],
        ],
        controls.row(
            controls.stepper("Forgotten shouts", f"{at}missed_shouts", contents.missed_shouts, 0, 99),
            parts.stand_in(STAND_IN_VALUES),
        ),
    ]


def _add_to_pair(contents: Safe, text: str, rng: Random) -> Safe:
    first, second = contents.waiting, card_from(text)
    if first is None:
        return replace(contents, waiting=second)
    if is_pair(first, second):
        return replace(contents, waiting=None, double=(*contents.double, (first, second)))
    return replace(contents, waiting=None, single=(*contents.single, first, second))


def _score_answer(contents: Safe, result: Score, rules: Rules) -> Node:
    lines: dict[str, Node] = {"×1 side, at face value": result.single_points}
    for number, ((first, second), points) in enumerate(zip(contents.double, result.pair_points, strict=True), 1):
        lines[f"Pair {number}: {first} and {second}, each doubled"] = points
    if result.penalty:
        lines[parts.count(contents.missed_shouts, "forgotten shout")] = f"−{result.penalty}"
    return parts.ledger(lines, ("Score", result.total))


def _name(pad: Pad, seat: int) -> str:
    return pad.players[seat].name.strip() or LETTERS[seat]


def _editing(pad: Pad) -> int:
    return min(pad.editing, len(pad.players) - 1)


def _pad_inputs(pad: Pad, rules: Rules) -> Node:
    seat, count = _editing(pad), len(pad.players)
    column = pad.players[seat]
    return [
        controls.row(
            controls.segments("Whose safe", "editing", seat, {other: _name(pad, other) for other in range(count)}),
            count < COLOURS and controls.button("Add a player", controls.append("players", Column()), "small"),
            count > 2 and controls.button(f"Remove {_name(pad, seat)}", controls.remove(f"players.{seat}"), "small"),
        ),
        controls.row(
            controls.text("Name", f"players.{seat}.name", column.name, LETTERS[seat]),
            controls.text("Finished games", f"players.{seat}.earlier", ", ".join(map(str, column.earlier)), "380, 420"),
        ),
        _safe_inputs(column.safe, rules, f"players.{seat}.safe."),
    ]


def _pad_pair(pad: Pad, text: str, rng: Random) -> Pad:
    columns = list(pad.players)
    columns[_editing(pad)] = replace(columns[_editing(pad)], safe=_add_to_pair(columns[_editing(pad)].safe, text, rng))
    return replace(pad, players=tuple(columns))


def _pad_answer(pad: Pad, result: Standings, rules: Rules) -> Node:
    bars = [
        parts.bar(
            _name(pad, seat), total / MATCH_TARGET, [h.b[total], " ", h.small[f"this game {result.scores[seat]}"]]
        )
        for seat, total in enumerate(result.totals)
    ]
    if result.match_winner is not None:
        verdict = parts.headline(_name(pad, result.match_winner), "wins the match")
    elif len(result.leaders) == 1:
        verdict = parts.headline(_name(pad, result.leaders[0]), f"leads the race to {MATCH_TARGET}")
    else:
        verdict = parts.headline("Level", f"in the race to {MATCH_TARGET}")
    closed = Pad(
        tuple(Column(old.name, (*old.earlier, new)) for old, new in zip(pad.players, result.scores, strict=True))
    )
    return [verdict, bars, controls.button("Finish this game and clear the safes", controls.set_to("", closed))]


SCORE_FORM = Form(
    SCORE,
    "What is this safe worth?",
    Safe((20, 30), ((20, 20), (50, Agent.SPECIAL))),
    _safe_inputs,
    _score_answer,
    {"pair": _add_to_pair},
)
PAD_FORM = Form(PAD, "Score pad", Pad((Column(), Column(), Column())), _pad_inputs, _pad_answer, {"pair": _pad_pair})
