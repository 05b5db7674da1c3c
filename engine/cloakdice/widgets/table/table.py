"""The table widget: set up a game, or pick one up from the shelf, a file or a link."""

from dataclasses import replace
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.errors import BadInput
from cloakdice.core.match import Match
from cloakdice.drawing import complaints, parts
from cloakdice.drawing.actions import EDITS, AnyAction, Edit, Set
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats import link, save
from cloakdice.formats.data import Json, encode, parse_json
from cloakdice.formats.records import LastSetUp
from cloakdice.formats.results import Mark
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import read_fields
from cloakdice.teaching import guide
from cloakdice.widgets.challenges import deal
from cloakdice.widgets.editions.own import OwnEdition
from cloakdice.widgets.messages import Frame, Reply, Upload, Visit, Widget
from cloakdice.widgets.table import seating, seating_form, shelf
from cloakdice.widgets.table.retrospect import PlayFrom
from cloakdice.widgets.table.seating import Seating
from cloakdice.widgets.table.seating_form import Resize, SetUpCommand
from cloakdice.widgets.table.settings import Settings
from cloakdice.widgets.table.shelf import ChangeShelf, Resume, Shelf, ShelfCommand
from cloakdice.widgets.table.tools import Challenge, GameCommand
from cloakdice.widgets.table.whole_game import GAME_ACTIONS, WholeGame
from cloakdice.widgets.unreadable import read_or_warn


class TableWidget(Widget):
    ACTIONS = (*EDITS, Resize, SetUpCommand, Upload, Resume, ChangeShelf, ShelfCommand, Challenge, *GAME_ACTIONS)

    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.game = exhibit.game
        self.visit = visit
        self.own = OwnEdition.read(self.game, visit)
        last, self.set_up_warning = read_or_warn(LastSetUp, visit, "Your set-up is not being remembered.")
        self.seating = seating.remembered(self.game, last, self.own)
        self.shelf = Shelf(visit, self.game.turn_word)
        self.playing: WholeGame | None = None

    def open(self) -> Reply:
        visit = self.visit
        try:
            if visit.link:
                return self._open_save(link.unpack(visit.link), is_linked=True)
            if "save" in visit.query:
                return self._open_stored()
            if "guided" in visit.query and guide.exists(self.game):
                return self._start_guided()
            if "daily" in visit.query:
                return self._open_daily(visit.query["daily"])
            if "rival" in visit.query:
                return self._challenge(visit.query["rival"], self._usual_settings())
            if "bots" in visit.query or "seed" in visit.query:
                # The same address starts the same game for everyone, so the last set-up has no say.
                usual = seating.usual(self.game, self.own)
                self.seating = seating.from_query(self.game, visit.query, usual)
                return self._start()
            self.seating = seating.from_query(self.game, visit.query, self.seating)
            if "now" in visit.query:
                return self._play_now()
        except BadInput as error:
            return self._lobby(on_top=parts.alert(f"That game cannot be opened. {complaints.sentence(error)}"))
        return self._lobby()

    def act(self, action: AnyAction) -> Reply:
        cleared: dict[str, str | None] = dict.fromkeys([*self.visit.query, "save", "pace", "coach"])
        match action:
            case GameCommand.LEAVE if self.playing is not None and self.playing.settings.daily:
                return Reply(goto=f"{self.game.id}/daily/?date={self.playing.settings.daily}")
            case GameCommand.LEAVE:
                return Reply(query=cleared, reopen=True)
            case Resume(game_id):
                return Reply(query=cleared | {"save": game_id}, reopen=True)
            case ShelfCommand.READ_AGAIN:
                return Reply(reopen=True)
            case ShelfCommand.OPEN_BACKUP:
                return Reply(goto="backup/")
            case PlayFrom(at) if self.playing is not None:
                settings = replace(self.playing.settings.marked(Mark.REPLAYED), conceded=False)
                return self._seat(self.playing.match.branch(at), settings)
            case Challenge(rival_id) if self.playing is not None:
                return self._challenge(rival_id, self.playing.settings.for_a_new_game(), self.playing.match)
            case GameCommand.REMATCH if self.playing is not None:
                last = self.playing.match
                rematch = Match(self.game, last.edition, last.seats, self._seed_after(last))
                return self._seat(rematch, self.playing.settings.for_a_new_game())
        if self.playing is not None:
            return self.playing.act(action)
        try:
            return self._arrange(action)
        except BadInput as error:
            if isinstance(action, Upload):
                return self._lobby(by_saves=parts.alert(f"That file cannot be opened. {complaints.sentence(error)}"))
            return self._lobby(_complaint(error, action))

    def _arrange(self, action: AnyAction) -> Reply:
        match action:
            case Set(typing=True):
                return Reply()
            case SetUpCommand.START:
                return replace(self._start(), store=self._set_up())
            case Challenge(rival_id):
                return self._challenge(rival_id, self._usual_settings())
            case ShelfCommand.SHOW_MORE:
                self.shelf.show_more()
                return self._lobby()
            case Upload():
                return self._open_save(parse_json(action.text(save.LARGEST_SAVE), action.name))
            case ChangeShelf():
                shelve, undo = self.shelf.change(action)
                return replace(self._lobby(), shelve=shelve, undo=undo)
            case Set((shelf.NAME_FIELD, game_id), name):
                shelve = self.shelf.rename(str(game_id), name)
                return replace(self._lobby(), shelve=shelve)
            case Resize(count):
                self.seating = seating.resized(self.game, self.seating, count)
            case Edit():
                self.seating = read_fields(Seating, action.applied(encode(self.seating)))
            case _:
                return self._lobby()
        return replace(self._lobby(), store=self._set_up())

    def _set_up(self) -> dict[str, str]:
        return {} if self.set_up_warning else seating.to_remember(self.seating, self.own).written()

    def _start(self) -> Reply:
        match = seating.begin(self.game, self.seating, self.own, self.visit.entropy)
        return self._seat(match, Settings(self.seating.pace, self.seating.coach))

    def _seed_after(self, last: Match) -> int:
        return Random(f"{self.visit.entropy}:{last.seed}").getrandbits(48)

    def _usual_settings(self) -> Settings:
        """Those of the last set-up, unless the address says otherwise."""
        asked = seating.from_query(self.game, self.visit.query, self.seating)
        return Settings(asked.pace, asked.coach)

    def _challenge(self, rival_id: str, settings: Settings, last: Match | None = None) -> Reply:
        bot = reading.one_of(rival_id, [rival.id for rival in self.game.rivals], "", "rival")
        seed = self.visit.entropy if last is None else self._seed_after(last)
        reply = self._seat(seating.begin(self.game, seating.duel(self.seating, bot), self.own, seed), settings)
        reply.query["rival"] = None
        return reply

    def _open_daily(self, text: str) -> Reply:
        """A day's challenge is taken up where it was left, so that leaving it cannot bring a second first try."""
        day = deal.read_day(text, self.visit.date or deal.FIRST_DAY)
        tries = self.shelf.of_day(str(day))
        unfinished = next((game for game in tries if not game.over and not game.deleted), None)
        if unfinished is not None:
            return Reply(query={"daily": None, "save": unfinished.id}, reopen=True)
        settings = replace(self._usual_settings(), daily=str(day))
        reply = self._seat(deal.deal(self.exhibit, day), settings.marked(Mark.REPLAYED) if tries else settings)
        reply.query["daily"] = None
        return reply

    def _start_guided(self) -> Reply:
        pace = seating.from_query(self.game, self.visit.query, seating.usual(self.game, OwnEdition())).pace
        reply = self._seat(guide.begin(self.game), Settings(pace, coach=True, guided=True, marks=(Mark.HINTS,)))
        reply.query["guided"] = None
        return reply

    def _play_now(self) -> Reply:
        """One click from the home page: the game in progress, or else a new one with the last set-up."""
        unfinished = self.shelf.unfinished()
        if unfinished is not None:
            return Reply(query={"now": None, "save": unfinished.id}, reopen=True)
        reply = self._start()
        reply.query["now"] = None
        return reply

    def _open_stored(self) -> Reply:
        if self.visit.save is not None:
            reply = self._open_save(self.visit.save, is_stored=True)
            return self._with_review(reply) if "review" in self.visit.query else reply
        if self.visit.storage_fault:
            raise BadInput("", f"this browser's storage could not be read ({self.visit.storage_fault})")
        raise BadInput("", "it is not among the games saved in this browser")

    def _with_review(self, opened: Reply) -> Reply:
        assert self.playing is not None
        self.playing.painter.sent = set()
        review = self.playing.act(GameCommand.LOOK_BACK)
        return replace(review, save=opened.save, query=opened.query | {"review": None})

    def _open_save(self, data: Json, is_stored: bool = False, is_linked: bool = False) -> Reply:
        match = save.load(self.game, data)
        settings = read_fields(Settings, data.get("table") or {}, "save.table")
        asked = {name: self.visit.query[name] for name in ("pace", "coach") if name in self.visit.query}
        settings = read_fields(Settings, encode(settings) | asked)
        if is_linked:
            # It may be a friend's game, which must not pass for the reader's own.
            is_finished = match.decided or settings.conceded
            settings = replace(settings.marked(Mark.FROM_A_LINK) if is_finished else settings, daily="")
        dropped = data["steps"] - len(match.journal)
        if not dropped:
            # Under other rules, the last turn may now be told differently, so all of it is written again.
            is_current = data["rules_version"] == self.game.rules_version
            stored_entries = data["steps"] if is_current else 0
            return self._seat(match, settings, stored_entries if is_stored else None)
        notice = h.p(".cd-hint", role="status")[
            f"A rule has been corrected since this game was saved, so it goes on from {parts.count(dropped, 'move')} "
            f"earlier in the same {self.game.turn_word}. This is a copy; the original is as it was."
        ]
        return self._seat(match, settings, notice=notice)

    def _seat(self, match: Match, settings: Settings, stored_entries: int | None = None, notice: Node = None) -> Reply:
        self.playing = WholeGame(self.exhibit, match, settings, stored_entries, self.visit.now)
        return self.playing.begin(notice)

    def _lobby(self, notice: Node = None, on_top: Node = None, by_saves: Node = None) -> Reply:
        """The lobby is taller than a phone, so each message goes where the reader is looking."""
        head = h.div(".cd-head")[h.span(".cd-kind")["Table"], h.strong["New game"], self.shelf.latest()]
        notes = [replace(self.own, options={}).note(self.game), self.set_up_warning, notice]
        form = seating_form.draw(self.game, self.seating, notes)
        message = on_top and h.div(".cd-shelf")[on_top]
        return Reply([Frame.of([head, message, form, seating_form.ladder(self.game), self.shelf.draw(by_saves)])])


def _complaint(error: BadInput, action: AnyAction) -> Node:
    path = complaints.keys_of(error.field)
    name = "name" if path[-1:] == ["name"] else None
    if isinstance(action, Set):
        return complaints.beside(action.path, complaints.sentence(error, name), typed=action.value)
    return complaints.beside(path, complaints.sentence(error, name))
