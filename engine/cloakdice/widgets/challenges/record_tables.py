"""The parts of the record page. Every list of results is oldest first."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.game import AnyGame
from cloakdice.core.log import Listed
from cloakdice.drawing import parts
from cloakdice.drawing.scorecard import Best, Feats
from cloakdice.formats.results import Mark, Result
from cloakdice.widgets.challenges.results import in_words
from cloakdice.widgets.challenges.tallies import Tally, holder_of, tally_by, winning_streaks
from cloakdice.widgets.challenges.words import bot_words, mark_tags, rival_card, when_words

TABLE = "../play/"


def _section(title: str, *children: Node) -> Node:
    return h.section[h.p(".cd-subhead")[title], children]


def headline(results: Sequence[Result]) -> Node:
    if not results:
        return h.p["No finished game against bots counts yet. The first rival is waiting."]
    streaks = winning_streaks(results)
    figures = {
        "played": len(results),
        "won": sum(result.is_win for result in results),
        "win in a row" if streaks.current == 1 else "wins in a row": streaks.current,
        "longest streak": streaks.longest,
    }
    return h.div(".cd-figures")[[h.p[h.strong[f"{figure:,}"], " ", h.span[words]] for words, figure in figures.items()]]


def ladder(game: AnyGame, results: Sequence[Result]) -> Node:
    tallies = tally_by(results, lambda result: result.opponents)
    unbeaten = [rival for rival in game.rivals if not tallies.get(rival.id, Tally()).won]
    rungs = []
    for rival in game.rivals:
        won, played = tallies.get(rival.id, Tally())
        style = "cd-button small primary" if unbeaten[:1] == [rival] else "cd-button small"
        play = h.a(class_=style, href=f"{TABLE}?rival={rival.id}", aria_label=f"Play {rival.name}")["Play"]
        standing = h.span(".cd-rung-standing")[
            play, won > 0 and h.span(".cd-stamp")["Beaten"], played > 0 and h.small[f"{won} of {played} won"]
        ]
        rungs.append(h.div(".cd-rival")[rival_card(rival, h.span[rival.habit], standing)])
    note = h.p(".cd-note")["Weakest first. The rivals are our own characters, and no part of the published game."]
    return rungs and _section("The ladder", h.div(".cd-ladder")[rungs], note)


def _bar(label: str, tally: Tally) -> Node:
    return parts.bar(label, tally.won / tally.played, f"{tally.won} of {tally.played}")


def wins(game: AnyGame, results: Sequence[Result]) -> Node:
    by_bot = tally_by(results, lambda result: result.opponents)
    by_size = tally_by(results, lambda result: [len(result.opponents) + 1])
    opponents = [_bar(bot_words(game, bot), by_bot[bot]) for bot in game.bot_names if bot in by_bot]
    sizes = [_bar(f"{size} players", by_size[size]) for size in sorted(by_size)]
    return bool(results) and [
        _section("Wins by opponent", opponents),
        len(game.seats) > 1 and _section("Wins by table size", sizes),
    ]


def bests(kinds: Sequence[Best[Any]], results: Sequence[Result]) -> Node:
    lines: dict[str, Node] = {}
    for best in kinds:
        holder = holder_of(best, results)
        if holder is None:
            lines[best.title] = "None yet"
        else:
            lines[best.title] = [h.b[best.words(holder.figures[best.id])], mark_tags(holder.marks)]
    return bool(lines) and _section("Personal bests", parts.ledger(lines))


def feats(grid: Feats[Any], results: Sequence[Result]) -> Node:
    tallies = tally_by(results, lambda result: [result.feat])

    def cell(row: str, column: str) -> Node:
        is_won = tallies.get((row, column), Tally()).won > 0
        query = "&".join(f"{name}={value}" for name, value in grid.options(row, column).items())
        words = "✓ Won" if is_won else "Play"
        label = f"{words}: {grid.rows[row]}, {grid.columns[column]}"
        return h.td[h.a(class_=["cd-feat", {"won": is_won}], href=f"{TABLE}?{query}", aria_label=label)[words]]

    head = h.tr[h.td, [h.th(scope="col")[words] for words in grid.columns.values()]]
    rows = [
        h.tr[h.th(scope="row")[words], [cell(row, column) for column in grid.columns]]
        for row, words in grid.rows.items()
    ]
    return _section(grid.title, h.table(".cd-ledger.cd-feats")[h.thead[head], h.tbody[rows]])


def history(game: AnyGame, results: Mapping[str, Result], most: int, saved: Collection[str]) -> Node:
    newest = list(results.items())[::-1][:most]
    rows = [_game_row(game, result, save_id if save_id in saved else None) for save_id, result in newest]
    return rows and _section("Your games", rows)


def _game_row(game: AnyGame, result: Result, save_id: str | None) -> Node:
    assert result.finish is not None
    words = "Finished" if Mark.NOT_SOLO in result.marks else in_words(result.finish)
    opponents = Listed([bot_words(game, bot) for bot in result.opponents])
    details = [
        when_words(result.when),
        result.opponents and f"against {opponents}",
        result.daily and "daily challenge",
        not result.counts and "not counted",
    ]
    review = h.small["Save deleted"]
    if save_id is not None:
        review = h.a(".cd-button.small", href=f"{TABLE}?save={save_id}&review=on")["Review"]
    return h.div(class_=["cd-past-game", {"won": result.is_win and result.counts}])[
        h.span[h.b[words], mark_tags(result.marks), h.small[" · ".join(each for each in details if each)]], review
    ]
