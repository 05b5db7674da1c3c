"""Turns a widget block into the element that holds its first frame."""

import json
import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

import htpy as h
from markupsafe import Markup

from cloakdice import api, games
from cloakdice.core.errors import BadInput, unknown
from cloakdice.formats.typed.fields import parse_toml, read_fields
from cloakdice.teaching import scenario
from cloakdice.widgets.calculators.sheet import sheet_key
from cloakdice.widgets.messages import Visit

_WHOLE_WINDOW = re.compile(r'class="(cd-stage whole|cd-night)[ "]')
"""The shell marks later frames, in `whole-window.ts`."""
_FAMILY = {
    "course": "lesson",
    "practice": "lesson",
    "mastery": "lesson",
    "show": "scenario",
    "puzzles": "scenario",
    "endless": "scenario",
    "daily": "record",
    "switch": "box",
    "backup": "box",
    "diagram": None,
}
"""The public `data-widget` of the kinds that are a variety of another. A diagram takes no input, and has none."""
_CHANGED_BY = {
    "calculator": "rules box",
    "diagram": "rules box",
    "switch": "rules",
    "table": "? rules box set-up",
    "course": "?lesson progress",
    "puzzles": "?scenario progress",
    "practice": "?rule",
    "mastery": "progress practice",
    "endless": "?puzzle ?grade puzzles",
    "record": "result",
    "show": "?",
    "sandbox": "?game rules box sandbox night",
    "night": "rules box night sheet-night",
    "box": "box earlier-boxes",
}
"""What can make a first frame wrong: stored records, `?name` for a parameter of the address, `?` for any parameter."""


def read_spec(block: str) -> api.Spec:
    """A widget block such as `calculator = "top-secret.score"`, as the engine takes it."""
    data = parse_toml(block, "widget")
    kinds = [kind for kind in api.KINDS if kind in data]
    if len(kinds) != 1:
        raise BadInput("widget", f"needs exactly one of {', '.join(api.KINDS)}")
    game, _, name = str(data.pop(kinds[0])).partition(".")
    return read_fields(api.Spec, {"kind": kinds[0], "game": game, "name": name, **data}, "widget")


def query_key(spec: api.Spec) -> str | None:
    return (spec.key or spec.name) if spec.kind == "calculator" else None


def title(spec: api.Spec) -> str:
    """What a calculator or a scenario is called."""
    if spec.kind == "calculator":
        return games.exhibit(spec.game).form(spec.name).title
    return scenario.load(games.game(spec.game), spec.name).title


def bake(spec: api.Spec) -> str:
    frame = api.create(spec, Visit()).open().frames[-1]
    return str(_holder(spec, Markup(frame.html)))


def defer(spec: api.Spec) -> str:
    """A widget with no first frame, which the shell starts when the fold around it opens."""
    return str(h.div(".cd-deferred")[h.template[_holder(spec, h.p(".cd-starting")["Starting Python…"])]])


def _holder(spec: api.Spec, frame: h.Node) -> h.Element:
    key = query_key(spec)
    root = h.cd_widget(
        data_widget=_FAMILY.get(spec.kind, spec.kind),
        data_state=None if spec.kind == "diagram" else "static",
        data_game=spec.game,
        data_whole=_WHOLE_WINDOW.search(str(frame)) is not None,
        data_changed_by=" ".join(filter(None, [_CHANGED_BY.get(spec.kind), key and f"?{key} {sheet_key(key)}"])),
        data_spec=json.dumps({name: value for name, value in vars(spec).items() if value}),
    )[h.div(".cd-frame")[frame]]
    return h.div(class_=f"cd-holder {spec.kind}")[root]


@cache
def _icon_set(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def sprite(icon_file: Path, names: Collection[str]) -> str:
    """A page's icons, inline so that first frames need no request."""
    icon_set = _icon_set(icon_file)
    if missing := sorted(set(names) - icon_set["icons"].keys()):
        raise unknown("Exhibit.icons", "icon", missing[0], icon_set["icons"])
    box = f"0 0 {icon_set['width']} {icon_set['height']}"
    symbols = [
        h.symbol(id=f"gi-{name}", viewBox=box)[Markup(icon_set["icons"][name]["body"])] for name in sorted(names)
    ]
    return str(h.div(hidden=True)[h.svg[symbols]])
