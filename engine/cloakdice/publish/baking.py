"""Turns a widget block into the element that holds its first frame."""

import json
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

import htpy as h
from markupsafe import Markup

from cloakdice import api
from cloakdice.core.codec import decode, parse_toml
from cloakdice.core.errors import BadInput, unknown
from cloakdice.widgets.reply import Visit

_FAMILY = {"course": "lesson", "practice": "lesson", "show": "scenario", "switch": "box"}
"""The public `data-widget` of the kinds that are a variety of another."""
_CHANGED_BY = {
    "calculator": "rules box",
    "switch": "rules",
    "table": "? rules box",
    "course": "?lesson progress",
    "show": "?",
    "box": "box",
}
"""What can make a first frame wrong: stored records, `?name` for a parameter of the address, `?` for any parameter."""


def read_spec(block: str) -> api.Spec:
    """A widget block such as `calculator = "top-secret.score"`, as the engine takes it."""
    data = parse_toml(block, "widget")
    kinds = [kind for kind in api.KINDS if kind in data]
    if len(kinds) != 1:
        raise BadInput("widget", f"needs exactly one of {', '.join(api.KINDS)}")
    game, _, name = str(data.pop(kinds[0])).partition(".")
    return decode(api.Spec, {"kind": kinds[0], "game": game, "name": name, **data}, "widget")


def query_key(spec: api.Spec) -> str | None:
    return (spec.key or spec.name) if spec.kind == "calculator" else None


def bake(spec: api.Spec) -> str:
    frame = api.create(spec, Visit()).open().frames[-1]
    key = query_key(spec)
    root = h.cd_widget(
        data_widget=_FAMILY.get(spec.kind, spec.kind),
        data_state="static",
        data_game=spec.game,
        data_changed_by=" ".join(filter(None, [_CHANGED_BY.get(spec.kind), key and f"?{key}"])),
        data_spec=json.dumps({name: value for name, value in vars(spec).items() if value}),
        data_search_exclude=True,
    )[h.div(".cd-frame")[Markup(frame.html)]]
    return str(h.div(class_=f"cd-holder {spec.kind}")[root])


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
