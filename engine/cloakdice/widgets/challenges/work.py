"""The challenges' slow work, which the second worker does."""

import time
from datetime import date
from itertools import islice
from random import Random
from typing import Any

from cloakdice.core.choice import id_of
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.core.puzzle import Analyst
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats import save
from cloakdice.formats.editions import edition_data
from cloakdice.formats.results import Result
from cloakdice.formats.snapshot import write_state
from cloakdice.formats.typed.fields import read_fields
from cloakdice.teaching.mining import Find, mine
from cloakdice.widgets.challenges.deal import PAR_BOT, deal
from cloakdice.widgets.challenges.results import finish_of, result_of
from cloakdice.widgets.challenges.tasks import MinedPuzzle, MinePuzzles, ParSoFar, PlayPar, SumUp
from cloakdice.widgets.table.settings import Settings

PAR_SECONDS = 1
PUZZLES_A_GAME = 3


def play_par(exhibit: Exhibit[Any], task: PlayPar) -> ParSoFar:
    """The clock sets only how far this call gets: the game depends on its date alone."""
    match = deal(exhibit, date.fromisoformat(task.date), PAR_BOT)
    for move in task.moves:
        match.play(move)
    started = time.perf_counter()
    while not match.decided:
        match.play(match.automatic_move())
        if time.perf_counter() - started > PAR_SECONDS:
            break
    if match.decided:
        return ParSoFar(finish=finish_of(match, 0, exhibit.scorecard))
    return ParSoFar(tuple(entry.move for entry in match.journal), match.state.turn)


def sum_up(exhibit: Exhibit[Any], task: SumUp) -> Result | None:
    """None if the save cannot be opened."""
    try:
        match = save.load(exhibit.game, task.save)
        settings = read_fields(Settings, task.save.get("table") or {})
    except BadInput:
        return None
    if not match.decided and not settings.conceded:
        return Result()
    return result_of(match, exhibit.scorecard, settings.marks, settings.daily, task.when)


def mine_puzzles(game: AnyGame, analyst: Analyst[Any], task: MinePuzzles) -> list[MinedPuzzle]:
    """A few of one game's puzzles, each on a different rule."""
    finds = (find for find in mine(game, analyst, task.seed, task.only_move) if task.grade in (None, find.grade))
    found = list(islice(finds, 1) if task.is_urgent else finds)
    Random(task.seed).shuffle(found)
    one_by_rule = {find.analysis.rule: find for find in found}
    return [_as_data(game, task.seed, find) for find in islice(one_by_rule.values(), PUZZLES_A_GAME)]


def _as_data(game: AnyGame, seed: int, find: Find) -> MinedPuzzle:
    analysis = find.analysis
    offered = {choice: analysis.worths[choice] for choice in analysis.shortlist} or analysis.worths
    ranked = sorted(offered.items(), key=lambda item: -item[1].value)
    return MinedPuzzle(
        name=f"{seed}-{find.number}",
        grade=find.grade,
        edition=edition_data(game, find.edition),
        start=write_state(find.start),
        moves=tuple(map(id_of, find.moves)),
        seat=find.seat,
        question=analysis.question,
        worths={id_of(choice): worth.words for choice, worth in ranked},
        is_exact=not any(worth.error for _, worth in ranked),
        rule=str(analysis.rule),
        why=analysis.why,
        faults={id_of(choice): worth.fault for choice, worth in ranked[1:] if worth.fault},
        question_points=tuple(analysis.question_points),
        answer_points=tuple(analysis.answer_points),
    )
