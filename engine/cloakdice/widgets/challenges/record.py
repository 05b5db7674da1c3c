"""The record: the ladder, wins, streaks, personal bests and every finished game."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action, AnyAction, Set
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats.data import decode
from cloakdice.formats.results import Result
from cloakdice.widgets.challenges import record_tables
from cloakdice.widgets.challenges.results import PREFIX, Results
from cloakdice.widgets.challenges.tasks import SumUp
from cloakdice.widgets.messages import Frame, Job, JobDone, Reply, Visit, Widget
from cloakdice.widgets.unreadable import warning

GAMES_AT_ONCE = 15


@dataclass(frozen=True)
class TakeSave(Action):
    """The shell's answer to `Reply.fetch`."""

    DO = "fetched"
    id: str
    save: Any = None


class RecordCommand(Enum):
    MORE_GAMES = "more"


class RecordWidget(Widget):
    ACTIONS = (Set, TakeSave, JobDone, RecordCommand)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.storage_fault = visit.storage_fault
        self.results = Results.read(visit.stored)
        self.saves = {save["id"]: save for save in visit.saves if save["over"] and not save["deleted"]}
        known = self.results.by_save.keys() | self.results.unreadable.keys()
        self.uncounted = [save_id for save_id in self.saves if save_id not in known]
        """Finished games that were saved before results were kept. The first is being summed up."""
        self.failures = 0
        self.job: Job | None = None
        self.is_plain_only = False
        self.games_shown = GAMES_AT_ONCE

    def open(self) -> Reply:
        return self._reply()

    def act(self, action: AnyAction) -> Reply:
        match action:
            case Set(_, value):
                self.is_plain_only = value is True
            case RecordCommand.MORE_GAMES:
                self.games_shown += 3 * GAMES_AT_ONCE
            case TakeSave(save_id, save) if self.uncounted[:1] == [save_id]:
                task = SumUp(save, self.saves[save_id]["updated"])
                self.job = Job.of(len(self.uncounted), task, in_background=True)
                return Reply(job=self.job)
            case JobDone(ticket, summary) if self.job is not None and ticket == self.job.ticket:
                return self._count(decode(Result, summary) if summary else None)
        return self._reply()

    def _count(self, result: Result | None) -> Reply:
        save_id = self.uncounted.pop(0)
        self.job = None
        if result is None:
            self.failures += 1
            return self._reply()
        self.results.by_save[save_id] = result
        return replace(self._reply(), store=result.written(PREFIX + save_id))

    def _reply(self) -> Reply:
        wanted = self.uncounted[0] if self.uncounted and self.job is None else None
        return Reply([Frame.of(self._draw())], job=self.job, fetch=wanted)

    def _draw(self) -> Node:
        game, scorecard = self.exhibit.game, self.exhibit.scorecard
        listed = self.results.in_order()
        if self.is_plain_only:
            listed = {save_id: result for save_id, result in listed.items() if not result.marks}
        counted = [result for result in listed.values() if result.counts]
        more = len(listed) > self.games_shown and controls.button(
            "Show earlier games", controls.act(RecordCommand.MORE_GAMES), "small"
        )
        return [
            h.div(".cd-head")[h.span(".cd-kind")["Record"], h.strong[game.title]],
            h.div(".cd-inputs.cd-tallies")[
                self._notices(),
                record_tables.headline(counted),
                controls.switch("Leave out games with hints, take-backs or other marks", "plain", self.is_plain_only),
                record_tables.ladder(game, counted),
                h.div(".cd-record-columns")[
                    record_tables.wins(game, counted),
                    record_tables.bests(scorecard.bests, counted),
                    scorecard.feats is not None and record_tables.feats(scorecard.feats, counted),
                ],
                record_tables.history(game, listed, self.games_shown, self.saves),
                more,
            ],
        ]

    def _notices(self) -> Node:
        waiting = parts.count(len(self.uncounted), "saved game")
        failed = parts.count(self.failures, "saved game")
        return [
            self.uncounted and h.p(".cd-hint", role="status")[f"Counting {waiting} from earlier…"],
            self.failures > 0 and parts.alert(f"{failed} could not be opened, and so cannot count."),
            self.storage_fault and parts.alert(f"Your saved games could not be read ({self.storage_fault})."),
            [warning(PREFIX + name, "A game is left out.", error) for name, error in self.results.unreadable.items()],
        ]
