"""A whole game at the table, with its tools: saving, the coach, sending it on, and looking back."""

import json
from dataclasses import replace
from typing import Any

import htpy as h

from cloakdice.core import link, save
from cloakdice.core.codec import Json, encode
from cloakdice.core.match import Match
from cloakdice.core.pending import Over
from cloakdice.widgets import controls, parts
from cloakdice.widgets.coaching import Coaching
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.layout import Trim
from cloakdice.widgets.reply import Action, Reply
from cloakdice.widgets.retrospect import Retrospect
from cloakdice.widgets.scene import Scene
from cloakdice.widgets.stage import PACES, Stage


class WholeGame(Stage):
    def __init__(self, exhibit: Exhibit[Any], match: Match, pace: str, coached: bool, stored: int | None) -> None:
        super().__init__(exhibit, match, pace)
        self.coaching = Coaching(exhibit, match) if coached else None
        self.retrospect: Retrospect | None = None
        self.stored = stored
        """How many journal entries the shell has, or None if it has no save of this game yet."""

    def open(self) -> Reply:
        return replace(super().open(), save=self._changes())

    def act(self, action: Action) -> Reply:
        if action.do == "look-back" and isinstance(self.match.pending, Over):
            self.retrospect = Retrospect(self)
        elif action.do == "result":
            self.retrospect = None
        if self.retrospect is not None:
            return self.retrospect.act(action)
        if action.do in ("export", "share"):
            return self._send(action.do == "share")
        if action.do == "coach":
            self.coaching = None if self.coaching else Coaching(self.exhibit, self.match)
        elif action.do == "hint" and self.coaching:
            self.coaching.hint_for = self.serial
        elif action.do == "got-it" and self.coaching:
            self.coaching.dismiss()
        reply = replace(super().act(action), save=self._changes())
        if action.do in ("set", "coach"):
            reply.query = {"pace": self.pace, "coach": "on" if self.coaching else None}
        return reply

    def _changes(self) -> Json:
        """What the shell must write. Every input only adds entries or only takes them back, so the count tells."""
        journal = self.match.journal
        if self.stored == len(journal):
            return None
        fresh, kept = self.stored is None, min(self.stored or 0, len(journal))
        self.stored = len(journal)
        summary = {"turn": self.match.state.turn, "over": isinstance(self.match.pending, Over), "fresh": fresh}
        return {"head": save.head(self.match), "from": kept, "entries": encode(journal[kept:]), **summary}

    def _send(self, as_link: bool) -> Reply:
        game_id, data = self.match.game.id, save.dump(self.match)
        packed = link.pack(data) if as_link else ""
        if as_link and len(packed) <= link.LONGEST_LINK:
            return replace(self.reply(), share=f"{game_id}/play/#game={packed}")
        notice = (
            as_link and h.p(".cd-hint", role="status")["This game is too long for a link, so here it is as a file."]
        )
        return replace(
            self.reply(notice=notice), file=(f"{game_id}-turn-{self.match.state.turn}.json", json.dumps(data))
        )

    def trim(self, trim: Trim, scene: Scene[Any], settled: bool) -> Trim:
        leave = controls.act("leave")
        own_box = self.match.edition.box is not self.match.game.default_box
        menu = h.div(".cd-menu")[
            controls.select("Pace", "pace", self.pace, {pace: pace.capitalize() for pace in PACES}),
            controls.button("Send as a link", controls.act("share"), "small"),
            controls.button("Export", controls.act("export"), "small"),
            controls.button("Full screen", {"data-fullscreen": True}, "small"),
        ]
        tools = [
            self.undo_button(settled),
            controls.button("Coach", {**controls.act("coach"), **controls.pressed(self.coaching is not None)}, "small"),
            controls.button("Leave", leave, "small", title="Start or resume another game. This one stays saved."),
            h.details(".cd-more")[h.summary["More"], menu],
        ]
        trim = replace(trim, tools=tools, aside=own_box and h.p(".cd-note")[parts.stamp("yours"), " An edited box."])
        if scene.over is not None:
            review = controls.button("Review the game", controls.act("look-back"), "primary")
            return replace(trim, buttons=[review, controls.button("Play another game", leave)])
        return self.coaching.trim(trim, scene) if self.coaching else trim
