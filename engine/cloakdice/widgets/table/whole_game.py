"""A whole game at the table, with its tools: saving, the coach, sending it on, and looking back."""

import json
from dataclasses import replace
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.facts import Damaged, Moved
from cloakdice.core.match import Match
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import AnyAction, Set
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround
from cloakdice.drawing.log import LookAt
from cloakdice.drawing.portrait import portrait
from cloakdice.drawing.scene import Scene
from cloakdice.formats import line, link, save
from cloakdice.formats.boxes import number_of
from cloakdice.formats.data import Json, decode, encode
from cloakdice.formats.results import Mark, Result
from cloakdice.teaching import guide
from cloakdice.widgets.challenges.results import result_of
from cloakdice.widgets.challenges.words import rival_card
from cloakdice.widgets.messages import Reply
from cloakdice.widgets.stage.actions import STAGE_ACTIONS, StageCommand
from cloakdice.widgets.stage.sources import Source
from cloakdice.widgets.stage.stage import Stage
from cloakdice.widgets.table import tools
from cloakdice.widgets.table.coaching import CoachCommand, Coaching
from cloakdice.widgets.table.guiding import Guiding
from cloakdice.widgets.table.retrospect import RETROSPECT_ACTIONS, Retrospect, RetrospectCommand
from cloakdice.widgets.table.settings import Settings
from cloakdice.widgets.table.tools import GameCommand

GAME_ACTIONS = (*STAGE_ACTIONS, *RETROSPECT_ACTIONS, GameCommand, CoachCommand)


class WholeGame(Stage):
    def __init__(
        self, exhibit: Exhibit[Any], match: Match, settings: Settings, stored_entries: int | None, when: str
    ) -> None:
        """`stored_entries` is how much of the journal the shell has, or None if it has no save of this game yet."""
        super().__init__(exhibit, match, settings.pace)
        self.coaching: Coaching | None = None
        self._adopt(settings)
        self.retrospect: Retrospect | None = None
        self._stored_entries = stored_entries
        self._stored_settings = settings
        self._stored_length = None if stored_entries is None else len(match.journal)
        self._stored_as_finished = stored_entries is not None and self.is_finished
        self._when = when

    def _adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.pacer.pace = settings.pace
        self.sources.own_dice = settings.own_dice
        # Between people, a turn that passed by itself would tell the others that its player had no choice.
        self.sources.pass_when_idle = settings.pass_when_idle and not self.device.is_shared
        self.sources.is_stopped = settings.conceded
        if settings.coach != (self.coaching is not None):
            coach = Guiding if settings.guided and guide.exists(self.match.game) else Coaching
            self.coaching = coach(self.exhibit, self.match) if settings.coach else None

    @property
    def is_finished(self) -> bool:
        return self.source is Source.NOBODY

    def begin(self, notice: Node) -> Reply:
        return replace(self.reply(notice=notice), save=self._changes(), query={"coach": self._coach_parameter()})

    def act(self, action: AnyAction) -> Reply:
        if self.retrospect is None and (action is GameCommand.LOOK_BACK or isinstance(action, LookAt)):
            self.retrospect = Retrospect(self, self.is_finished)
        elif action is RetrospectCommand.BACK_TO_RESULT:
            self.retrospect = None
        if self.retrospect is not None and action is GameCommand.OPEN_IN_SANDBOX:
            return self._open_in_sandbox(self.match.branch(self.retrospect.at))
        if self.retrospect is not None:
            return self.retrospect.act(action)

        before = self.settings
        match action:
            case GameCommand.EXPORT:
                return self._as_file()
            case GameCommand.SHARE:
                return self._as_link()
            case GameCommand.OPEN_IN_SANDBOX:
                return self._open_in_sandbox(self.match)
            case GameCommand.TOGGLE_COACH:
                self._adopt(replace(before, coach=not before.coach))
            case GameCommand.CONCEDE:
                self._adopt(replace(before, conceded=True))
            case GameCommand.PLAY_ON if before.conceded:
                # Whoever has conceded may have read the review.
                self._adopt(replace(before.marked(Mark.TAKE_BACKS), conceded=False))
            case GameCommand.SET_UP_FOR_ME:
                self.sources.stand_in_while = self.exhibit.is_set_up
                self.pacer.skip()
            case GameCommand.FINISH_FOR_ME:
                self.sources.stand_in_while = lambda decision: len(self.match.journal) < self.match.game.step_cap
                self.pacer.skip()
                self._stored_entries = self._stored_length = None
                self._mark(Mark.BOT_FINISHED)
            case StageCommand.UNDO if self.can_undo():
                self._mark(Mark.TAKE_BACKS)
            case CoachCommand() if self.coaching is not None:
                self.coaching.act(action, self.serial)
                if action is CoachCommand.HINT:
                    self._mark(Mark.HINTS)
            case Set():
                self._adopt(decode(Settings, action.applied(encode(before))))
        reply = replace(super().act(action), save=self._changes())
        if self.source is Source.PERSON:
            self.sources.stand_in_while = None
        if (self.settings.pace, self.settings.coach) != (before.pace, before.coach):
            reply.query = {"pace": self.pacer.pace, "coach": self._coach_parameter()}
        return reply

    def _mark(self, mark: Mark) -> None:
        if not self.is_finished:
            self.settings = self.settings.marked(mark)

    def _open_in_sandbox(self, moment: Match) -> Reply:
        """The sandbox works out the odds, so a look at it during the game is a hint."""
        self._mark(Mark.HINTS)
        return Reply(goto=self.sandbox_address(moment), save=self._changes())

    def _coach_parameter(self) -> str | None:
        return "on" if self.coaching else None

    def _changes(self) -> Json:
        """What the shell must write. Every input only adds entries or only takes them back, so the count tells."""
        journal = self.match.journal
        if self._stored_length == len(journal) and self._stored_settings == self.settings:
            return None
        kept = min(self._stored_entries or 0, len(journal))
        change = {
            "head": save.head(self.match) | {"table": encode(self.settings)},
            "from": kept,
            "entries": encode(journal[kept:]),
            "turn": self.match.state.turn,
            "over": self.is_finished,
            "fresh": self._stored_entries is None,
            "result": self._result() if self.is_finished != self._stored_as_finished else None,
        }
        self._stored_as_finished = self.is_finished
        self._stored_entries = self._stored_length = len(journal)
        self._stored_settings = self.settings
        return change

    def _result(self) -> str:
        """The record that the shell stores under the save's id. Playing on after conceding empties it."""
        result = Result()
        if self.is_finished:
            result = result_of(self.match, self.exhibit.scorecard, self.settings.marks, self.settings.daily, self._when)
        return result.written()[Result.key]

    def _whole_save(self) -> Json:
        return save.dump(self.match) | {"table": encode(self.settings)}

    def _as_link(self) -> Reply:
        packed = link.pack(save.dump_without_words(self.match) | {"table": encode(self.settings)})
        if len(packed) > link.LONGEST_LINK:
            notice = h.p(".cd-hint", role="status")["This game is too long for a link, so here it is as a file."]
            return self._as_file(notice)
        return replace(self.reply(), share=f"{self.match.game.id}/play/#game={packed}")

    def sandbox_address(self, moment: Match) -> str:
        """`moment` is this game, or a branch of it. While the game goes on, what the viewer cannot know is guessed."""
        game = moment.game
        if self.match.decided:
            turn_start = moment.last_turn_at if moment.decided else moment.checkpoint.at
            return line.address(line.from_match(moment, max(turn_start, moment.first_moment().at)))
        view = game.view(moment.state, self.device.only_person)
        guessed = line.from_state(game, moment.edition, game.imagine(view, Random(len(moment.journal))))
        return line.address(replace(guessed, names=tuple(seat.name for seat in moment.seats), is_guessed=True))

    def _as_file(self, notice: Node = None) -> Reply:
        game = self.match.game
        name = f"{game.id}-{game.turn_word}-{self.match.state.turn}.json"
        return replace(self.reply(notice=notice), file=(name, json.dumps(self._whole_save())))

    def surround(self, surround: Surround, scene: Scene[Any], settled: bool) -> Surround:
        has_own_box = number_of(self.match.game, self.match.edition.box) is None
        box_note = has_own_box and h.p(".cd-note")[parts.stamp("yours"), " An edited box."]
        may_give_up = self.device.only_person is not None and not self.is_finished
        menu = tools.tools(self.settings, may_give_up, self.exhibit)
        rivals = {
            seat: rival for seat, place in enumerate(self.match.seats) if (rival := self.match.game.rival(place.bot))
        }
        scene.faces = {seat: portrait(rival.name, rival.likeness) for seat, rival in rivals.items()}
        cards = [h.div(".cd-rival", parts.tip(rival.habit))[rival_card(rival)] for rival in rivals.values()]
        aside = [cards and h.div(".cd-table-rivals")[cards], box_note]
        surround = replace(surround, back=tools.back_button(), tools=menu, aside=aside, may_look_back=True)
        if settled and self.is_finished:
            return tools.with_ending(surround, self.exhibit, scene, tools.next_game_button(self.match, self.settings))
        if settled and self.source in (Source.PERSON, Source.THROW):
            surround = self._with_aids(surround, scene)
        return self.coaching.surround(surround, scene) if self.coaching else surround

    def _with_aids(self, surround: Surround, scene: Scene[Any]) -> Surround:
        """For a person whose move it is: what has changed since their last one, and the ways to undo and replay."""
        journal = self.match.journal
        last_own = next((at for at in range(len(journal), 0, -1) if journal[at - 1].seat in self.match.people), 0)
        has_watched = last_own > 0 and any(entry.seat is not None for entry in journal[last_own:])
        facts = self.match.facts_between(last_own + 1, len(journal), scene.seat) if has_watched else []
        changed = list(dict.fromkeys(fact.piece for fact in facts if isinstance(fact, Moved | Damaged)))
        is_set_up = scene.decision is not None and self.exhibit.is_set_up(scene.decision)
        aids = [
            is_set_up and controls.button("Set up for me", controls.once(GameCommand.SET_UP_FOR_ME), "small"),
            has_watched and not self.device.is_shared and tools.replay_button(),
            self.can_undo() and self.undo_button(settled=True),
        ]
        return replace(surround, changed=changed, buttons=[surround.buttons, h.span(".cd-aside")[aids]])
