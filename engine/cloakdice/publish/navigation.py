"""The menu, made from the docs folder so that a new game needs no entry anywhere else."""

from pathlib import Path
from typing import Any

from mkdocs.utils.meta import get_data

from cloakdice import games


def menu(docs: Path) -> list[Any]:
    exhibits = sorted(map(games.exhibit, games.ids()), key=lambda exhibit: exhibit.order)
    tabs = [{exhibit.game.title: _section(docs, docs / exhibit.game.id)} for exhibit in exhibits]
    return [{"Home": "index.md"}, *tabs, {"Backup": "backup.md"}, {"Manual": _section(docs, docs / "manual")}]


def _section(docs: Path, folder: Path) -> list[Any]:
    """A folder's pages by the `order` in their front matter, and then its sub-folders. `menu: false` hides one."""
    pages = [(get_data(file.read_text("utf-8"))[1], file) for file in sorted(folder.glob("*.md"))]
    pages.sort(key=lambda page: (page[1].stem != "index", page[0].get("order", 0)))
    entries: list[Any] = []
    for meta, file in pages:
        path = file.relative_to(docs).as_posix()
        if meta.get("menu") is not False:
            entries.append({meta["menu"]: path} if "menu" in meta else path)
    folders = [child for child in sorted(folder.glob("*/")) if any(child.glob("*.md"))]
    return entries + [{child.name.capitalize(): _section(docs, child)} for child in folders]
