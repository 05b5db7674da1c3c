"""The game night widget. It remembers the party and its place, and hands input to the screen that is on show."""

import time
from dataclasses import replace
from typing import Any

from htpy import Node
from markupsafe import Markup

from cloakdice.core.errors import BadInput
from cloakdice.drawing import complaints
from cloakdice.drawing.actions import AnyAction, Edit, Set
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.night import GameNight, Party
from cloakdice.formats.data import encode
from cloakdice.formats.records import Night
from cloakdice.formats.typed.fields import read_fields
from cloakdice.widgets.calculators.calculator import CalculatorWidget
from cloakdice.widgets.editions.own import OwnEdition
from cloakdice.widgets.messages import Frame, Reply, Visit, Widget
from cloakdice.widgets.night import screens
from cloakdice.widgets.night.screens import NightCommand, OpenCalculator, OpenSlide, OpenTab, Screen, Tab
from cloakdice.widgets.night.tracking import TrackCommand, Tracking
from cloakdice.widgets.unreadable import read_or_warn, warning


class NightWidget(Widget):
    ACTIONS = (*CalculatorWidget.ACTIONS, NightCommand, OpenTab, OpenSlide, OpenCalculator, TrackCommand)

    def __init__(self, exhibit: Exhibit[Any], night: GameNight, visit: Visit) -> None:
        self.exhibit = exhibit
        self.night = night
        self.visit = visit
        self.own = OwnEdition.read(exhibit.game, visit)
        self.tracking = Tracking(night.tracker, visit)
        self.calculators: dict[str, CalculatorWidget] = {}
        record, self.warning = read_or_warn(Night, visit, "Your game night is not being kept.")
        try:
            self.record = self._checked(record)
        except BadInput as error:
            self.warning = warning(Night.key, "Your game night cannot be opened.", error)
            self.record = self._checked(Night())

    @property
    def tab(self) -> Tab:
        return next((tab for tab in Tab if tab == self.record.tab), Tab.PLAYERS)

    def _party(self, record: Night) -> Party:
        names: list[str] = []
        for number, typed in enumerate(record.names[: record.players], 1):
            name = typed.strip() or f"Player {number}"
            is_taken = name.casefold() in map(str.casefold, names)
            names.append(f"{name} {number}" if is_taken else name)
        edition = self.own.edition(self.exhibit.game, {**record.options, **self.night.options(record.players)})
        return Party(names, edition, int(time.time()))

    def _checked(self, record: Night) -> Night:
        """With a name for every seat that there could be, so that none is lost when fewer people play."""
        blanks = ("",) * (self.night.players[-1] - len(record.names))
        players = record.players if record.players in self.night.players else self.night.players[0]
        record = replace(record, names=record.names + blanks, players=players)
        self._party(record)
        if any(len(name.strip()) > screens.LONGEST_NAME for name in record.names):
            raise BadInput("", f"a name can have {screens.LONGEST_NAME} letters at most")
        return record

    def open(self) -> Reply:
        return self._reply()

    def act(self, action: AnyAction) -> Reply:
        record = self.record
        match action:
            case NightCommand.SANDBOX:
                return Reply(goto=f"{self.exhibit.game.id}/sandbox/")
            case OpenTab(tab):
                self.record = replace(record, tab=tab)
            case OpenSlide(number):
                self.record = replace(record, slides={**record.slides, self.tab: number})
            case OpenCalculator(name):
                self.record = replace(record, calculator=name)
            case _ if (calculator := self._calculator()) is not None:
                return self._around(calculator.act(action))
            case Set(typing=True):
                return Reply()
            case _ if self.tab is Tab.TRACK:
                self.tracking.act(action, self._party(record))
            case Edit():
                try:
                    self.record = self._checked(read_fields(Night, action.applied(encode(record))))
                except BadInput as error:
                    typed = action.value if isinstance(action, Set) else None
                    return self._reply(complaints.beside(action.path, complaints.sentence(error, ""), typed=typed))
        reply = self._reply()
        reply.store |= self.tracking.kept.changes()
        if not self.warning and self.record != record:
            reply.store |= self.record.written()
        return reply

    def _calculator(self) -> CalculatorWidget | None:
        """The one on show."""
        name = self.record.calculator
        if self.tab is not Tab.ASK or name not in self.night.calculators:
            return None
        if name not in self.calculators:
            form = self.exhibit.form(name)
            self.calculators[name] = CalculatorWidget(self.exhibit.game, form, name, None, None, self.visit)
            self.calculators[name].open()
        return self.calculators[name]

    def _around(self, inner: Reply) -> Reply:
        """A calculator's reply, with its frame inside this widget's."""
        drawn = [screens.calculator(self.record.calculator, Markup(frame.html)) for frame in inner.frames]
        return replace(inner, frames=[self._frame(screen, None) for screen in drawn])

    def _reply(self, notice: Node = None) -> Reply:
        calculator = self._calculator()
        if calculator is not None:
            return self._around(calculator.redraw())
        return Reply([self._frame(self._screen(), notice)])

    def _frame(self, screen: Screen, notice: Node) -> Frame:
        return Frame.of(screens.frame(self.exhibit, self.tab, screen, [self.warning, notice]))

    def _screen(self) -> Screen:
        night = self.night
        party = self._party(self.record)
        slide = self.record.slides.get(self.tab, 0)
        match self.tab:
            case Tab.PLAYERS:
                rules_note = self.own.note(self.exhibit.game)
                return screens.players(self.exhibit, night, party, self.record.names, rules_note)
            case Tab.SET_UP:
                checklist = screens.checklist(night.components(party), self.record.ticked)
                return screens.slides({"Set up": [checklist, *night.set_up(party)]}, slide, Tab.TEACH)
            case Tab.TEACH:
                runs = {"The game": night.script(party), "First round": night.first_round(party)}
                return screens.slides(runs, slide, Tab.TRACK)
            case Tab.ASK:
                return screens.ask(self.exhibit, night)
            case Tab.TRACK:
                return Screen(self.tracking.draw(party), self.tracking.footer())
