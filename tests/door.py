"""Stands in for the browser's shell, so that widgets can be tested through the JSON door."""

import base64
import json
import re
from html import unescape
from itertools import count

from cloakdice.api import Door

SAVE_IDS = count(1000)


def attribute(html, name):
    return [unescape(value) for value in re.findall(rf' {name}="([^"]*)"', html)]


class Client:
    def __init__(self, kind, game, name="", query=None, whole_saves=None, jobs=10_000, **visit):
        self.door = Door()
        self.query = dict(query or {})
        self.game = game
        self.frames = []
        self.facts = []
        self.held_ms = 0
        self.jobs_left = jobs
        self.stored = dict(visit.get("stored", {}))
        self.save = visit.get("save")
        self.saves = whole_saves or {}
        """By id, for a widget that asks for one."""
        self.save_id = "0"
        self._ask(spec={"kind": kind, "game": game, "name": name}, visit={"query": self.query, "entropy": 1, **visit})

    @property
    def html(self):
        return self.frames[-1]

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def choices(self):
        return list(dict.fromkeys(attribute(self.html, "data-choice")))

    def choose(self, choice, **more):
        own = re.search(rf'data-act="([^"]*)" data-choice="{re.escape(choice)}"', self.html)
        self.act(**(json.loads(unescape(own[1])) if own else {"do": "choose", "choice": choice, **more}))

    def press(self, words):
        """Clicks the first enabled button with these words on it."""
        found = [tag for tag, text in re.findall(r"(<button [^>]*>)([^<]*)<", self.html) if unescape(text) == words]
        enabled = [tag for tag in found if " disabled" not in tag]
        assert enabled, f"no button “{words}” in: {self.text[:600]}"
        self.act(**json.loads(attribute(enabled[0], "data-act")[0]))

    def undo(self):
        """Takes up the offer to undo a removal."""
        self.act(**self.reply["undo"]["action"])

    def upload(self, raw):
        self.act("upload", name="file", base64=base64.b64encode(raw).decode())

    def act(self, do, **more):
        self._ask(action={"do": do, **more})

    def _ask(self, **request):
        while request:
            reply = self.reply = json.loads(self.door(json.dumps({"widget": 1, **request})))
            assert "error" not in reply, reply.get("report") or reply["error"]
            self.facts += [fact for frame in reply["frames"] for fact in frame["facts"]]
            self.held_ms += sum(frame["hold"] for frame in reply["frames"])
            self.frames += [frame["html"] for frame in reply["frames"]]
            self.query = {key: value for key, value in (self.query | reply["query"]).items() if value is not None}
            if change := reply["save"]:
                self.save_id = str(next(SAVE_IDS)) if change["fresh"] else self.save_id
                kept = self.save["journal"][: change["from"]] if self.save else []
                self.save = change["head"] | {"journal": kept + change["entries"]}
                if change["result"] is not None:
                    self.stored[f"result-{self.save_id}"] = change["result"]
            self.stored |= reply["store"]
            request = reply["follow"] and {"action": reply["follow"]}
            if wanted := reply["fetch"]:
                request = {"action": {"do": "fetched", "id": wanted, "save": self.saves.get(wanted)}}
            if (job := reply["job"]) and self.jobs_left:
                self.jobs_left -= 1
                done = json.loads(self.door(json.dumps({"game": self.game, "job": job["text"]})))
                assert "error" not in done, done.get("report") or done["error"]
                request = {"action": {"do": "job", "ticket": job["ticket"], "result": done["result"]}}
