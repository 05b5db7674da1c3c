"""The daily challenge: a day's deal, its par, the reader's result, and the days before."""

from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.core.options import PLAYERS
from cloakdice.drawing import complaints, controls, parts
from cloakdice.drawing.actions import Action, AnyAction
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats.data import decode
from cloakdice.formats.options import describe
from cloakdice.formats.results import Finish, Pars
from cloakdice.widgets.challenges.deal import FIRST_DAY, ONE_DAY, PAR_BOT, deal, options_of, read_day
from cloakdice.widgets.challenges.results import MARK_WORDS, Results, in_words
from cloakdice.widgets.challenges.tallies import daily_streak
from cloakdice.widgets.challenges.tasks import ParSoFar, PlayPar
from cloakdice.widgets.challenges.words import day_words, mark_tags, rival_card
from cloakdice.widgets.messages import Frame, Job, JobDone, Reply, Visit, Widget
from cloakdice.widgets.unreadable import read_or_warn

WEEK = 7


@dataclass(frozen=True)
class OpenDay(Action):
    DO = "day"
    date: str


class DailyCommand(Enum):
    SHARE = "share"


class DailyWidget(Widget):
    ACTIONS = (OpenDay, DailyCommand, JobDone)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.visit = visit
        self.today = self.day = visit.date or FIRST_DAY
        self.results = Results.read(visit.stored).dailies()
        self.begun = {save["daily"] for save in visit.saves if not save["over"] and not save["deleted"]}
        self.pars, self.warning = read_or_warn(Pars, visit, "Pars are not being kept.")
        self.par_game = ParSoFar()

    def open(self) -> Reply:
        if self.visit.date is None:
            return Reply([Frame.of([_head("Today"), h.p(".cd-starting")["Dealing today’s game…"]])])
        return self._open_day(self.visit.query.get("date") or str(self.today))

    def act(self, action: AnyAction) -> Reply:
        match action:
            case OpenDay(text):
                return self._open_day(text)
            case DailyCommand.SHARE:
                address = f"{self.exhibit.game.id}/daily/?date={self.day}"
                return replace(self._reply(), share=address, share_words=self._summary())
            case JobDone(ticket, so_far) if ticket == self.day.toordinal():
                return self._take_par(decode(ParSoFar, so_far))
        return self._reply()

    def _open_day(self, text: str) -> Reply:
        notice = None
        try:
            self.day = read_day(text, self.today)
        except BadInput as error:
            notice = parts.alert(complaints.sentence(error))
        self.par_game = ParSoFar()
        return replace(self._reply(notice), query={"date": None if self.day == self.today else str(self.day)})

    def _take_par(self, so_far: ParSoFar) -> Reply:
        self.par_game = so_far
        if so_far.finish is None:
            return self._reply()
        self.pars = replace(self.pars, days={**self.pars.days, str(self.day): so_far.finish})
        return replace(self._reply(), store={} if self.warning else self.pars.written())

    @property
    def _par(self) -> Finish | None:
        return self.pars.days.get(str(self.day))

    def _reply(self, notice: Node = None) -> Reply:
        is_played = str(self.day) in self.results
        columns = [self._scores(), self._deal()] if is_played else [self._deal(), self._scores()]
        sections = h.div(".cd-record-columns")[columns]
        body = h.div(".cd-inputs.cd-daily")[notice, self.warning, sections, self._week()]
        reply = Reply([Frame.of([_head(day_words(self.day)), body])])
        if self._par is None:
            task = PlayPar(str(self.day), self.par_game.moves)
            reply.job = Job.of(self.day.toordinal(), task, in_background=True)
        return reply

    def _deal(self) -> Node:
        game = self.exhibit.game
        match = deal(self.exhibit, self.day)
        terms = [f"{len(match.seats)} players, with you in seat 1"]
        dealt = options_of(self.exhibit, self.day)
        for option in describe(game.options_type):
            if option.name in dealt and option.name != PLAYERS:
                terms.append(f"{option.label} {option.values[dealt[option.name]]}")
        rivals = [rival for rival in (game.rival(seat.bot) for seat in match.seats) if rival is not None]
        if str(self.day) in self.begun:
            words, style = "Continue", "primary"
        elif str(self.day) in self.results:
            words, style = "Try it again", ""
        else:
            words, style = "Play", "primary"
        return h.section[
            h.p(".cd-subhead")["The table"],
            h.p[" · ".join(terms)],
            [h.div(".cd-rival")[rival_card(rival, h.span[rival.habit])] for rival in rivals],
            h.a(class_=f"cd-button {style}", href=f"../play/?daily={self.day}")[words],
        ]

    def _scores(self) -> Node:
        result, par = self.results.get(str(self.day)), self._par
        if par is None:
            reached = f"{self.exhibit.game.turn_word} {self.par_game.turn}"
            par_words = f"The {PAR_BOT} bot is playing your seat: {reached}…"
        else:
            par_words = in_words(par)
        own: Node = "Begun, not finished" if str(self.day) in self.begun else "Not played yet"
        if result is not None and result.finish is not None:
            own = [h.b[in_words(result.finish)], mark_tags(result.marks)]
        verdict = self._verdict(self.day)
        share = "Copy my result" if result else "Copy a link to this deal"
        return h.section[
            h.p(".cd-subhead")["The score"],
            verdict and h.p(".cd-headline")[h.strong[verdict]],
            parts.ledger({"Par": par_words, "You": own}),
            h.p(".cd-note")[f"Par is how the {PAR_BOT} bot does in your seat. Only your first try counts."],
            controls.button(share, controls.act(DailyCommand.SHARE), "primary" if result else ""),
        ]

    def _verdict(self, day: date) -> str:
        result, par = self.results.get(str(day)), self.pars.days.get(str(day))
        if result is None or result.finish is None or par is None:
            return ""
        if result.finish.rank == par.rank:
            return "Level with par"
        return "Better than par" if result.finish.rank > par.rank else "Short of par"

    def _summary(self) -> str:
        """What is pasted to friends. It gives nothing of the deal away."""
        sentences = [f"{self.exhibit.game.title} daily, {day_words(self.day)}"]
        result = self.results.get(str(self.day))
        if result is not None and result.finish is not None:
            aids = ", ".join(MARK_WORDS[mark] for mark in result.marks)
            sentences.append(in_words(result.finish) + (f" ({aids})" if aids else ""))
            sentences.append(self._verdict(self.day))
        return " ".join(f"{sentence}." for sentence in sentences if sentence)

    def _week(self) -> Node:
        """Weeks are counted back from today."""
        weeks_back = max(0, (self.today - self.day).days // WEEK)
        last = self.today - weeks_back * WEEK * ONE_DAY
        days = [last - back * ONE_DAY for back in reversed(range(WEEK))]
        streak = daily_streak(self.results.values(), self.today)
        earlier = controls.act(OpenDay(str(days[0] - ONE_DAY)))
        later = controls.act(OpenDay(str(min(last + WEEK * ONE_DAY, self.today))))
        return h.section[
            h.p(".cd-subhead")["Past days", streak > 0 and f" · {parts.count(streak, 'day')} in a row"],
            h.div(".cd-week")[[self._day_button(day) for day in days]],
            controls.row(
                controls.button("‹ Earlier", earlier, "small", disabled=days[0] <= FIRST_DAY),
                controls.button("Later ›", later, "small", disabled=weeks_back == 0),
            ),
        ]

    def _day_button(self, day: date) -> Node:
        result = self.results.get(str(day))
        if result is not None:
            standing = "Won" if result.is_win else "Played"
        else:
            standing = "Begun" if str(day) in self.begun else ""
        attributes = {**controls.act(OpenDay(str(day))), **controls.pressed(day == self.day)}
        return h.button(attributes, type="button", class_=standing.lower(), disabled=day < FIRST_DAY)[
            h.small["Today" if day == self.today else f"{day:%a}"], h.b[day.day], h.small[standing or f"{day:%b}"]
        ]


def _head(title: str) -> Node:
    return h.div(".cd-head")[h.span(".cd-kind")["Daily"], h.strong[title]]
