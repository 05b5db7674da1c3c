"""Draws one part of a box as a form or a table."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from cloakdice.core.box import Box
from cloakdice.core.outline import Key, Part, Shape, as_sheet, key_column, value_column
from cloakdice.widgets import controls, parts

HOUSEKEEPING = ("game", "format", "sources")


def title(key: Key) -> str:
    return f"No. {key + 1}" if isinstance(key, int) else key[:1].upper() + key[1:].replace("_", " ")


def sections(root: Part) -> list[Part]:
    return [part for part in root.children() if not part.typed and part.path[0] not in HOUSEKEEPING]


def loose_title(root: Part) -> str:
    """A name for the box's single values together, or nothing if it has none."""
    names = [str(part.path[0]) for part in root.children() if part.typed and part.path[0] not in HOUSEKEEPING]
    return title(", ".join(names[:2]) + ("…" if names[2:] else ""))


def _long(part: Part) -> bool:
    return "\n" in part.text()


@dataclass(frozen=True)
class Sheet:
    """The forms for a draft, stamped by comparing it with the site's own box."""

    root: Part
    original: Part
    box: Box

    def draw(self, part: Part, pasted: str | None) -> Node:
        if part.shape is Shape.RECORD:
            return self._record(part)
        text = as_sheet(part) if pasted is None else pasted
        area = h.textarea(
            controls.field(("sheet", *part.path)),
            rows=10,
            wrap="off",
            spellcheck="false",
            aria_label="The table as text",
        )
        return [
            self._table(part),
            h.div[controls.button("Add a row", controls.act("grow", path=part.path), "small")],
            h.details(".cd-fold")[
                h.summary["Edit as text, or paste from a spreadsheet"],
                h.p(".cd-note")["Keep the header row. Tabs, commas or semicolons may part the cells."],
                area[text],
            ],
        ]

    def stamp(self, part: Part) -> Node:
        if part.data != self.original.find(part.path).data:
            return parts.stamp("yours")
        return parts.stamp(self.box.source(self._source_path(part)))

    def _source_path(self, part: Part) -> str:
        """An entry of a list is known by its `id` or `name` if the box's sources speak of it so, else by its number."""
        names: list[str] = []
        for depth, key in enumerate(part.path, 1):
            data = self.root.find(part.path[:depth]).data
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
            label = title(part.path[-1])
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
            name = title(row.path[-1])
            cells = [row.at(column) for column in columns] if spread else [row]
            own = self._source_path(row)
            stamped = spread and any(path.startswith(f"{own}.") for path in self.box.sources)
            heading = key and h.input(
                controls.field(("key", *table.path, index)),
                type="text",
                value=row.path[-1],
                size=max(6, len(name)),
                aria_label=f"{name}: {key}",
            )
            body.append(
                h.tr[
                    h.th(scope="row")[heading or index + 1],
                    [
                        h.td[self._cell(cell, f"{name}: {column}", row), stamped and self.stamp(cell)]
                        for column, cell in zip(columns, cells, strict=True)
                    ],
                    h.td[not stamped and self.stamp(row)],
                    h.td[
                        controls.button(
                            "Remove", controls.remove(("box", *row.path)), "small quiet", aria_label=f"Remove {name}"
                        )
                    ],
                ]
            )
        head = [h.th(scope="col")[title(column)] for column in (key or "no.", *columns, "source", "action")]
        return h.div(".cd-sheet")[h.table(".cd-grid")[h.thead[h.tr[head]], h.tbody[body]]]

    def _cell(self, part: Part, label: str, row: Part | None = None) -> Node:
        if row is not None and part is not row and _long(part) and part.typed:
            return controls.button(
                "Open ›", controls.act("section", path=row.path), "small", aria_label=f"Open {label}"
            )
        if not part.typed:
            inside = ", ".join(str(child.path[-1]) for child in part.children()) if part.shape is Shape.TABLE else ""
            words = inside if 0 < len(inside) <= 50 else parts.count(len(part.children()), "entry", "entries")
            return part.data is not None and controls.button(
                f"{words} ›", controls.act("section", path=part.path), "small", title=f"Open {label}"
            )
        field, text = controls.field(("box", *part.path)), part.text()
        if choices := part.choices():
            options = {
                choice: {True: "yes", False: "no", None: "none"}.get(choice, choice) for choice in (*choices, part.data)
            }
            return controls.dropdown(("box", *part.path), part.data, options, label)
        if _long(part):
            return h.textarea(field, rows=text.count("\n") + 2, wrap="off", spellcheck="false", aria_label=label)[
                "\n", text
            ]
        return h.input(
            field, type="text", value=text, size=max(3, min(len(text), 34)), aria_label=label, autocomplete="off"
        )
