"""Tables as spreadsheets give and take them."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from cloakdice.core.errors import BadInput, quote, unknown

_SEPARATORS = "\t;,"


def write(rows: Sequence[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def read(text: str, column: Callable[[str], str | None], expected: Sequence[str]) -> list[dict[str, str]]:
    """Rows by column name, without their blank cells. `column` gives the proper name of a heading, or None.

    Tabs, semicolons and commas all separate. The header is the row that names most columns; blank rows, and anything
    above the header, and the fences of a Markdown block, are passed over.
    """
    text = re.sub(r"^[ \t]*```\w*[ \t]*$", "", text, flags=re.MULTILINE)
    best: tuple[int, list[list[str]], int] = (0, [], 0)
    for separator in _SEPARATORS:
        try:
            reader = csv.reader(
                io.StringIO(text.lstrip("\ufeff"), newline=None), delimiter=separator, skipinitialspace=True
            )
            rows = [[cell.strip() for cell in row] for row in reader]
        except csv.Error as error:
            raise BadInput("table", f"cannot be read ({error})") from None
        for index, row in enumerate(rows[:20]):
            named = sum(column(cell) is not None for cell in row if cell)
            if named > best[0]:
                best = named, rows, index
    named, rows, top = best
    if not named:
        raise BadInput("table", f"needs a header row with the columns {', '.join(expected)}")

    header = [column(cell) if cell else None for cell in rows[top]]
    for cell, name in zip(rows[top], header, strict=True):
        if cell and name is None:
            raise unknown("table", "column", cell, expected)
        if name and header.count(name) > 1:
            raise BadInput("table", f"the column {quote(name)} is there twice")
    records = []
    for number, row in enumerate(rows[top + 1 :], top + 2):
        cells = [(header[index] if index < len(header) else None, cell) for index, cell in enumerate(row) if cell]
        if stray := [cell for name, cell in cells if name is None]:
            cause = f"{quote(stray[0])} has no column; put quotes round a cell that holds the separator"
            raise BadInput(f"row {number}", cause)
        if cells:
            records.append({str(name): cell for name, cell in cells})
    return records
