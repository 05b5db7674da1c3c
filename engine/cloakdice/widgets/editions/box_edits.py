"""Changes to the draft of a box, and the box as text."""

from cloakdice.core.box import LARGEST_BOX
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.schema import Size
from cloakdice.drawing.actions import Edit, Set
from cloakdice.drawing.box_forms import AddRow, Target
from cloakdice.formats.data import Json
from cloakdice.formats.editing import with_value
from cloakdice.formats.typed.outline import Part, Shape, from_sheet


def edited(root: Part, action: Edit | AddRow) -> Json:
    """The draft after one edit. The first key of an edit's path is a `Target`."""
    if isinstance(action, AddRow):
        return with_value(root.data, action.path, _with_another_row(root.find(action.path)))
    target, path = Target(action.path[0]), action.path[1:]
    if isinstance(action, Set):
        if isinstance(action.value, str):
            Size(0, LARGEST_BOX).check(action.value, "text")
        if target is Target.SHEET:
            return with_value(root.data, path, from_sheet(root.find(path), action.value))
        if target is Target.ROW_NAME:
            table = root.find(path[:-1])
            return with_value(root.data, table.path, _renamed(table.data, int(path[-1]), action.value))
    return action.applied({Target.BOX.value: root.data})[Target.BOX.value]


def _with_another_row(table: Part) -> Json:
    """The new row is a copy of the last one."""
    rows = table.children()
    row = rows[-1].data if rows else _blank(table.at(0))
    if table.shape is not Shape.TABLE:
        return [*table.data, row]
    name = str(rows[-1].path[-1]) if rows else "new"
    while name in table.data:
        name = str(int(name) + 1) if name.isdecimal() else f"{name}-copy"
    return {**table.data, name: row}


def _blank(row: Part) -> Json:
    if row.typed:
        return ""
    return [] if row.shape is Shape.LIST else {}


def _renamed(table: dict[str, Json], index: int, name: str) -> Json:
    rows = [(name if place == index else key, row) for place, (key, row) in enumerate(table.items())]
    if len(dict(rows)) < len(rows):
        raise BadInput("name", f"{quote(name)} is already in this table")
    return dict(rows)


def differences(original: Part, box: Json) -> str:
    """Where a box differs from the site's own, so that earlier boxes can be told apart."""
    theirs = Part(original.annotation, box)
    sections = [part.title.lower() for part in original.children() if part.data != theirs.at(part.path[-1]).data]
    return f"It has its own {', '.join(sections)}." if sections else ""


def as_toml(box: Json) -> str:
    import tomli_w

    return tomli_w.dumps(_without_nulls(box), multiline_strings=True)


def _without_nulls(data: Json) -> Json:
    """TOML has no null: a field without a value is left out, and an empty text stands for one in a list."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    if isinstance(data, list):
        return [_without_nulls(item) for item in data]
    return "" if data is None else data
