"""Draws one part of a box as a form or a table."""

from dataclasses import dataclass
from enum import Enum

import htpy as h
from htpy import Node

from cloakdice.core.box import Box
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import Action
from cloakdice.formats.data import Json
from cloakdice.formats.editing import Key
from cloakdice.formats.typed.outline import Part, Shape, as_sheet, key_column, value_column

HOUSEKEEPING = ("game", "format", "sources")


class Target(Enum):
    """The first key in the path of a field of the editor, which says what the rest leads to."""

    BOX = "box"
    SHEET = "sheet"
    """A whole table, as text."""
    ROW_NAME = "key"
    """The name of a table's row, by the row's number."""


@dataclass(frozen=True)
class OpenSection(Action):
    DO = "section"
    path: tuple[Key, ...]


@dataclass(frozen=True)
class AddRow(Action):
    DO = "grow"
    path: tuple[Key, ...]


def _components(root: Part) -> list[Part]:
    return [part for part in root.children() if part.path[0] not in HOUSEKEEPING]


def tabs(root: Part) -> list[tuple[Key, ...]]:
    """A path for each list or table. The empty path stands for the box's single values together."""
    paths = [part.path for part in _components(root) if not part.typed]
    return [*paths, ()] if any(part.typed for part in _components(root)) else paths


def _tab_title(root: Part, tab: tuple[Key, ...]) -> str:
    if tab:
        return root.find(tab).title
    names = [part.title.lower() for part in _components(root) if part.typed]
    return ", ".join(names[:2]).capitalize() + ("…" if names[2:] else "")


def navigation(root: Part, shown: Part) -> Node:
    """The tabs, and the way back up from within one."""
    path = shown.path
    buttons = [
        h.button(controls.act(OpenSection(tab)), controls.pressed(tab == path[:1]), type="button")[
            _tab_title(root, tab)
        ]
        for tab in tabs(root)
    ]
    trail = [
        controls.button(f"‹ {root.find(path[:depth]).title}", controls.act(OpenSection(path[:depth])), "small")
        for depth in range(1, len(path))
    ]
    return [
        h.div(class_=["cd-segments", {"cd-beside-a-card": bool(trail)}], role="group", aria_label="Components")[
            buttons
        ],
        trail and controls.row(trail, h.p(".cd-subhead")[_card_name(shown)]),
    ]


def _card_name(row: Part) -> str:
    """Its own name if it has one, and else its key or its number."""
    names = [row.data.get(field) for field in ("name", "title")] if isinstance(row.data, dict) else []
    return next((name for name in names if name and isinstance(name, str)), row.title)


def _likeness(one: Json, other: Json) -> int:
    """How many fields two rows share."""
    if isinstance(one, dict) and isinstance(other, dict):
        return sum(other.get(name) == value for name, value in one.items())
    return int(one == other)


def _long(part: Part) -> bool:
    return "\n" in part.text()


@dataclass(frozen=True)
class Sheet:
    """The forms for a draft, stamped by comparing it with the site's own box."""

    root: Part
    original: Part
    box: Box

    def draw(self, part: Part) -> Node:
        if part.shape is Shape.RECORD:
            return [self._row_tools(part), self._record(part)]
        text = as_sheet(part)
        area = h.textarea(
            controls.field((Target.SHEET.value, *part.path)),
            rows=10,
            wrap="off",
            spellcheck="false",
            aria_label="The table as text",
        )
        return [
            self._table(part),
            self._card_list(part),
            h.div[controls.button("Add a row", controls.act(AddRow(part.path)), "small")],
            h.details(".cd-fold")[
                h.summary["Edit as text, or paste from a spreadsheet"],
                h.p(".cd-note")["Keep the header row. Tabs, commas or semicolons may part the cells."],
                area[text],
            ],
        ]

    def _card_list(self, table: Part) -> Node:
        """On a phone this stands in for a table of records, which are then edited one at a time."""
        if table.at(0).shape is not Shape.RECORD:
            return None
        cards = [
            h.li[
                controls.button([_card_name(row), " ›"], controls.once(OpenSection(row.path))),
                parts.stamp("mixed") if self._has_own_sources(row) else self.stamp(row),
            ]
            for row in table.children()
        ]
        return h.ul(".cd-card-list")[cards]

    def _row_tools(self, row: Part) -> Node:
        """For a record that is one of many: the ways to its neighbours, its name, and a way to remove it."""
        table = self.root.find(row.path[:-1])
        paths = [each.path for each in table.children()]
        if not row.path or table.shape is Shape.RECORD or row.path not in paths:
            return None
        at = paths.index(row.path)
        before = paths[max(0, at - 1)]
        after = paths[min(at + 1, len(paths) - 1)]
        key = key_column(table)
        return controls.row(
            controls.button("‹ Previous", controls.act(OpenSection(before)), "small", disabled=before == row.path),
            h.span[f"{at + 1} of {len(paths)}"],
            controls.button("Next ›", controls.act(OpenSection(after)), "small", disabled=after == row.path),
            controls.button("Remove", controls.remove((Target.BOX.value, *row.path)), "small quiet"),
            key and controls.text(key.capitalize(), (Target.ROW_NAME.value, *table.path, at), str(row.path[-1])),
        )

    def stamp(self, part: Part) -> Node:
        counterpart = self._counterpart(part)
        if part.data != counterpart.data:
            return parts.stamp("yours")
        return parts.stamp(self.box.source(self._source_path(counterpart)))

    def _counterpart(self, part: Part) -> Part:
        """The same part of the site's box. Rows may have shifted, so a row's is the one most like it."""
        found = self.original
        for depth, key in enumerate(part.path, 1):
            own = self.root.find(part.path[:depth])
            rows = [found.at(key), *found.children()] if isinstance(key, int) else [found.at(key)]
            likenesses = [_likeness(row.data, own.data) for row in rows]
            found = rows[likenesses.index(max(likenesses))]
        return found

    def _has_own_sources(self, row: Part) -> bool:
        """Whether the fields of a row come from different sources."""
        own = self._source_path(self._counterpart(row))
        return any(path.startswith(f"{own}.") for path in self.box.sources)

    def _source_path(self, part: Part) -> str:
        """An entry of a list is known by its `id` or `name` if the box's sources speak of it so, else by its number."""
        names: list[str] = []
        for depth, key in enumerate(part.path, 1):
            data = self.original.find(part.path[:depth]).data
            aliases = [data.get("id"), data.get("name")] if isinstance(key, int) and isinstance(data, dict) else []
            mentioned = (
                alias
                for alias in aliases
                if any(f"{path}.".startswith(".".join([*names, f"{alias}."])) for path in self.box.sources)
            )
            names.append(str(next(mentioned, key)))
        return ".".join(names)

    def _record(self, record: Part) -> Node:
        fields = []
        for part in record.children():
            if part.path[0] in HOUSEKEEPING or not (part.typed or record.path):
                continue
            label = part.title
            wide = _long(part) or len(part.text()) > 30
            fields.append(
                h.div(class_=["cd-field", {"wide": wide}])[
                    h.span[label, " ", self.stamp(part)], self._cell(part, label)
                ]
            )
        return h.div(".cd-record")[fields]

    def _table(self, table: Part) -> Node:
        rows, key = table.children(), key_column(table)
        spread = table.at(0).shape is Shape.RECORD
        columns = [str(cell.path[-1]) for cell in rows[0].children()] if spread and rows else [value_column(table)]
        body = []
        for index, row in enumerate(rows):
            name = row.title
            cells = [row.at(column) for column in columns] if spread else [row]
            stamped = spread and self._has_own_sources(row)
            heading = key and h.input(
                controls.field((Target.ROW_NAME.value, *table.path, index)),
                type="text",
                value=row.path[-1],
                size=max(6, len(name)),
                aria_label=f"{name}: {key}",
            )
            body.append(
                h.tr[
                    h.th(scope="row")[heading or index + 1],
                    [
                        h.td[
                            self._cell(cell, f"{name}: {cell.title.lower() if spread else column}", row),
                            stamped and self.stamp(cell),
                        ]
                        for column, cell in zip(columns, cells, strict=True)
                    ],
                    h.td[not stamped and self.stamp(row)],
                    h.td[
                        controls.button(
                            "Remove",
                            controls.remove((Target.BOX.value, *row.path)),
                            "small quiet",
                            aria_label=f"Remove {name}",
                        )
                    ],
                ]
            )
        headings = [table.at(0).at(column).title if spread else column.capitalize() for column in columns]
        titles = [(key or "no.").capitalize(), *headings, "Source", "Action"]
        head = [h.th(scope="col")[title] for title in titles]
        return h.div(class_=["cd-sheet", {"records": spread}])[h.table(".cd-grid")[h.thead[h.tr[head]], h.tbody[body]]]

    def _cell(self, part: Part, label: str, row: Part | None = None) -> Node:
        if row is not None and part is not row and _long(part) and part.typed:
            return controls.button("Open ›", controls.act(OpenSection(row.path)), "small", aria_label=f"Open {label}")
        if not part.typed:
            inside = ", ".join(str(child.path[-1]) for child in part.children()) if part.shape is Shape.TABLE else ""
            words = inside if 0 < len(inside) <= 50 else parts.count(len(part.children()), "entry", "entries")
            return part.data is not None and controls.button(
                f"{words} ›", controls.act(OpenSection(part.path)), "small", title=f"Open {label}"
            )
        field, text = controls.field((Target.BOX.value, *part.path)), part.text()
        if choices := part.choices():
            options = {
                choice: {True: "yes", False: "no", None: "none"}.get(choice, choice) for choice in (*choices, part.data)
            }
            return controls.dropdown((Target.BOX.value, *part.path), part.data, options, label)
        if _long(part):
            return h.textarea(field, rows=text.count("\n") + 2, wrap="off", spellcheck="false", aria_label=label)[
                "\n", text
            ]
        return h.input(
            field, type="text", value=text, size=max(3, min(len(text), 34)), aria_label=label, autocomplete="off"
        )
