"""What a place in some data is called on screen: `Dossier 1 (Montrose), bomb`, never `dossiers[0].bomb[6]`."""

from collections.abc import Sequence

from cloakdice.core.schema import Label, marker
from cloakdice.formats.editing import Key
from cloakdice.formats.typed.outline import Part, Shape


def name_of(root: Part, path: Sequence[Key]) -> str:
    """The name ends at the field that is typed into, so a place within a typed list is called by that list."""
    names: list[str] = []
    part = root
    for key in path:
        if part.typed:
            break
        holder = part
        if holder.shape is Shape.LIST:
            if not str(key).isdecimal():
                break
            part = holder.at(int(key))
            listed = names.pop() if names else "row"
            names.append(f"{_singular(listed)} {int(key) + 1}{_own_name(part)}")
        else:
            part = holder.at(key)
            names.append(part.title.lower() if holder.shape is Shape.RECORD else _entry_name(part, key))
    return ", ".join(names)


def _entry_name(entry: Part, key: Key) -> str:
    """An entry of a table goes by its key, which its label may take in: `Label("Price of {}")`."""
    label = marker(entry.annotation, Label)
    return str(key) if label is None or "{}" not in label.words else label.words.lower().format(key)


def _singular(plural: str) -> str:
    if plural.endswith("ies"):
        return f"{plural[:-3]}y"
    if plural.endswith("sses"):
        return plural[:-2]
    return plural.removesuffix("s")


def _own_name(row: Part) -> str:
    name = row.data.get("name") if isinstance(row.data, dict) else None
    return f" ({name})" if isinstance(name, str) and name.strip() else ""
