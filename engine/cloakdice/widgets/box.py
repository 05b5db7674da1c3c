"""The box widget. Edits go into a draft, which becomes the reader's box whenever it can be played."""

import json
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.box import LARGEST_BOX
from cloakdice.core.codec import Json, Size, encode, parse_toml
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.outline import Key, Part, Shape, from_sheet
from cloakdice.widgets import controls, parts
from cloakdice.widgets.box_forms import Sheet, loose_title, sections, title
from cloakdice.widgets.exhibit import Exhibit
from cloakdice.widgets.reply import Action, Frame, Reply, Visit, Widget
from cloakdice.widgets.stored import Home, OwnBox
from cloakdice.widgets.trial import Trial


class BoxWidget(Widget):
    def __init__(self, exhibit: Exhibit[Any], visit: Visit) -> None:
        self.exhibit = exhibit
        self.game = game = exhibit.game
        self.home = Home.read(game, visit)
        self.original = Part(game.box_type, encode(game.default_box, for_browser=False))
        self.box, self.draft = game.default_box, self.original.data
        self.kept = OwnBox()
        self.warnings: list[str] = []
        self.refusal = ""
        self.pasted: str | None = None
        self.trial = Trial(game)
        self.trouble: Node = None
        try:
            self.kept = OwnBox.read(visit)
        except BadInput as error:
            self.trouble = OwnBox.trouble("Your stored box cannot be read, so changes here are not kept.", error)
        try:
            self.draft = self.kept.box or self.draft
            self._adopt(self.draft)
        except BadInput as error:
            self.refusal = str(error)
        loose = bool(loose_title(self.original))
        self.tabs: list[tuple[Key, ...]] = [*(part.path for part in sections(self.original)), *[()] * loose]
        self.path = self.tabs[0]

    def open(self) -> Reply:
        return Reply([Frame.of(self._draw())], job=self.trial.job())

    def act(self, action: Action) -> Reply:
        kept = self.kept
        try:
            if action.do == "export":
                return replace(self.open(), file=(f"{self.game.id}-box.toml", self._as_toml()))
            self._change(action)
        except BadInput as error:
            self.refusal = str(error)
        return replace(self.open(), store={} if self.trouble or self.kept == kept else self.kept.written())

    def _change(self, action: Action) -> None:
        if action.do == "section":
            self.path, self.pasted = action.path, None
        elif action.do == "trial":
            options = self.home.options
            self.trial.start(
                [self.game.edition(options), self.game.edition(options, self.kept.box)], ["Our box", "Your box"]
            )
        elif action.do == "discard":
            self._adopt(self.kept.box or self.original.data)
        elif action.do == "reset":
            self._swap(self.original.data)
        elif action.do == "bring-back":
            self._swap(self.kept.previous)
        elif action.do == "upload":
            self._swap(parse_toml(action.upload(LARGEST_BOX), action.flag))
        elif action.do in (*controls.EDITS, "grow"):
            self.pasted = action.value if action.path[:1] == ("sheet",) else None
            self.draft = self._edited(action)
            self._adopt(self.draft)
        self.trial.act(action)

    def _edited(self, action: Action) -> Json:
        root = Part(self.game.box_type, self.draft)
        if isinstance(action.value, str):
            Size(0, LARGEST_BOX).check(action.value, "text")
        if action.do == "grow":
            return controls.edited(self.draft, "set", action.path, _grown(root.find(action.path)))
        target, *path = action.path
        if target == "sheet":
            return controls.edited(self.draft, "set", path, from_sheet(root.find(path), action.value))
        if target == "key":
            return controls.edited(
                self.draft, "set", path[:-1], _renamed(root.find(path[:-1]).data, path[-1], action.value)
            )
        return controls.edited(self.draft, action.do, path, action.value)

    def _adopt(self, data: Json) -> None:
        """Makes `data` the reader's box, or raises BadInput and leaves the box as it was."""
        if len(json.dumps(data, default=str)) > LARGEST_BOX:
            raise BadInput("box", f"is larger than the limit of {LARGEST_BOX:,} bytes")
        self.box = self.game.read_box(data)
        self.warnings = self.game.check_box(self.box)
        self.draft, self.refusal = encode(self.box, for_browser=False), ""
        self.kept = replace(self.kept, box=None if self.draft == self.original.data else self.draft)
        self.trial.clear()

    def _swap(self, data: Json) -> None:
        before = self.kept.box or self.kept.previous
        self._adopt(data)
        self.kept = replace(self.kept, previous=None if before == self.kept.box else before)
        self.path, self.pasted = self.path[:1], None

    def _as_toml(self) -> str:
        import tomli_w

        return tomli_w.dumps(_without_nulls(self.kept.box or self.original.data), multiline_strings=True)

    def _draw(self) -> Node:
        own = self.kept.box is not None
        root = Part(self.game.box_type, self.draft)
        tabs = [
            h.button(controls.act("section", path=tab), controls.pressed(tab == self.path[:1]), type="button")[
                title(tab[0]) if tab else loose_title(self.original)
            ]
            for tab in self.tabs
        ]
        trail = [
            controls.button(f"‹ {title(key)}", controls.act("section", path=self.path[:depth]), "small")
            for depth, key in enumerate(self.path[:-1], 1)
        ]
        shown = root.find(self.path)
        picture = self.exhibit.preview(self.box, [str(key) for key in self.path])
        return [
            h.div(".cd-head.cd-course")[
                h.span(".cd-kind")["Box"],
                h.strong["Your box is in use" if own else "Our box is in use"],
                h.div(".cd-tools")[
                    controls.button("Export", controls.act("export"), "small"),
                    controls.upload("Import", LARGEST_BOX),
                    controls.button("Reset", controls.act("reset"), "small", disabled=not own),
                    self.kept.previous
                    and controls.button("Bring back your last box", controls.act("bring-back"), "small"),
                    own and self.trial.button(),
                ],
            ],
            h.div(".cd-inputs")[
                self.trouble,
                self.trial.draw(),
                h.div(".cd-segments", role="group", aria_label="Components")[tabs],
                trail and controls.row(trail, h.p(".cd-subhead")[title(self.path[-1])]),
                h.div(class_=["cd-editor", {"pictured": picture is not None and shown.shape is Shape.RECORD}])[
                    h.div(".cd-editor-forms")[Sheet(root, self.original, self.box).draw(shown, self.pasted)],
                    picture and h.div(".cd-editor-picture")[picture],
                ],
                h.div(".cd-verdicts", aria_live="polite")[self._verdicts()],
            ],
        ]

    def _verdicts(self) -> Node:
        if self.refusal:
            discard = controls.button("Discard the change", controls.act("discard"), "small")
            return parts.alert([f"Not in use: {self.refusal}. The previous box stays. ", discard])
        return self.warnings and h.p(".cd-hint")[h.strong["Playable, but not as printed. "], " ".join(self.warnings)]


def _grown(table: Part) -> Json:
    """The table with a copy of its last row added."""
    rows = table.children()
    last = rows[-1] if rows else table.at(0)
    row: Json = last.data if rows else "" if last.typed else [] if last.shape is Shape.LIST else {}
    if table.shape is not Shape.TABLE:
        return [*table.data, row]
    name = str(last.path[-1]) if rows else "new"
    while name in table.data:
        name = str(int(name) + 1) if name.isdecimal() else f"{name}-copy"
    return {**table.data, name: row}


def _renamed(table: dict[str, Json], index: int, name: str) -> Json:
    rows = [(name if place == index else key, row) for place, (key, row) in enumerate(table.items())]
    if len(dict(rows)) < len(rows):
        raise BadInput("name", f"{quote(name)} is already in this table")
    return dict(rows)


def _without_nulls(data: Json) -> Json:
    """TOML has no null: a field without a value is left out, and an empty text stands for one in a list."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return [_without_nulls(item) for item in data] if isinstance(data, list) else "" if data is None else data
