"""Turns a finished game into its result, and reads the stored results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from zlib import crc32

from cloakdice.core.errors import BadInput
from cloakdice.core.match import Match
from cloakdice.drawing.scorecard import Scorecard
from cloakdice.formats.boxes import number_of
from cloakdice.formats.results import Finish, Mark, Outcome, Result

PREFIX = f"{Result.key}-"
MARK_WORDS = {
    Mark.HINTS: "hints",
    Mark.TAKE_BACKS: "take-backs",
    Mark.OWN_BOX: "edited box",
    Mark.REPLAYED: "second try",
    Mark.SET_POSITION: "set position",
    Mark.BOT_FINISHED: "a bot finished",
    Mark.FROM_A_LINK: "from a link",
    Mark.NOT_SOLO: "not solo",
}
_OUTCOME_WORDS = {
    Outcome.CONCEDED: "Conceded",
    Outcome.LOST: "Lost",
    Outcome.DREW: "Drew",
    Outcome.SHARED: "Shared the win",
    Outcome.WON: "Won",
}


def finish_of(match: Match, seat: int, scorecard: Scorecard[Any]) -> Finish:
    """A game that has no result was conceded."""
    over = match.state.result
    if over is None:
        return Finish(Outcome.CONCEDED)
    if not over.winners:
        outcome = Outcome.DREW
    elif seat not in over.winners:
        outcome = Outcome.LOST
    else:
        outcome = Outcome.WON if len(over.winners) == 1 else Outcome.SHARED
    return Finish(outcome, *scorecard.score(match.state, seat))


def in_words(finish: Finish) -> str:
    return f"{_OUTCOME_WORDS[finish.outcome]} {finish.words}".strip()


def result_of(match: Match, scorecard: Scorecard[Any], marks: Sequence[Mark], daily: str, when: str) -> Result:
    seat = next(iter(match.people), 0)
    found = set(marks)
    if len(match.people) != 1:
        found.add(Mark.NOT_SOLO)
    if number_of(match.game, match.edition.box) is None:
        found.add(Mark.OWN_BOX)
    # A rule correction also gives a game an origin, but never at its very start.
    if match.origin is not None and match.origin.at == 0:
        found.add(Mark.SET_POSITION)
    figures = {best.id: best.figure(match.state, seat) for best in scorecard.bests if match.decided}
    moves = " ".join(entry.move for entry in match.journal)
    return Result(
        finish=finish_of(match, seat, scorecard),
        when=when,
        checksum=crc32(f"{match.seed} {moves}".encode()),
        opponents=tuple(place.bot for place in match.seats if place.bot is not None),
        marks=tuple(mark for mark in Mark if mark in found),
        figures={name: figure for name, figure in figures.items() if figure is not None},
        feat=scorecard.feats.cell(match.state, seat) if scorecard.feats and match.decided else None,
        daily=daily,
    )


@dataclass
class Results:
    """The stored results of one game, by the id of each one's save."""

    by_save: dict[str, Result] = field(default_factory=dict)
    unreadable: dict[str, BadInput] = field(default_factory=dict)

    @classmethod
    def read(cls, stored: Mapping[str, str]) -> "Results":
        results = cls()
        for name in stored:
            if name.startswith(PREFIX):
                try:
                    results.by_save[name.removeprefix(PREFIX)] = Result.read(stored, name)
                except BadInput as error:
                    results.unreadable[name.removeprefix(PREFIX)] = error
        return results

    def in_order(self) -> dict[str, Result]:
        """The finished games, oldest first and without copies."""
        firsts: dict[int, str] = {}
        for save_id, result in sorted(self.by_save.items(), key=lambda item: (item[1].when, item[0])):
            if result.finish is not None:
                firsts.setdefault(result.checksum, save_id)
        return {save_id: self.by_save[save_id] for save_id in firsts.values()}

    def dailies(self) -> dict[str, Result]:
        """The first result of each day's challenge."""
        found: dict[str, Result] = {}
        for result in self.in_order().values():
            if result.daily and result.counts:
                found.setdefault(result.daily, result)
        return found
