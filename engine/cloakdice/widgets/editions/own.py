"""The way this reader's table plays a game: their house rules and their box."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.drawing import parts
from cloakdice.formats.editions import read_edition
from cloakdice.formats.options import describe
from cloakdice.formats.records import HouseRules, OwnBox
from cloakdice.widgets.messages import Visit
from cloakdice.widgets.unreadable import warning


@dataclass(frozen=True)
class OwnEdition:
    options: Mapping[str, Any] = field(default_factory=dict)
    box: Any = None
    rules_warning: Node = None
    box_warning: Node = None

    @classmethod
    def read(cls, game: AnyGame, visit: Visit) -> "OwnEdition":
        own = cls()
        try:
            options = HouseRules.read(visit.stored).options
            read_edition(game, options)
            own = replace(own, options=options)
        except BadInput as error:
            own = replace(own, rules_warning=warning(HouseRules.key, "Your house rules cannot be used.", error))
        try:
            box = OwnBox.read(visit.stored).box
            read_edition(game, own.options, box)
            return replace(own, box=box)
        except BadInput as error:
            return replace(own, box_warning=warning(OwnBox.key, "Your box cannot be used.", error))

    def edition(self, game: AnyGame, options: Mapping[str, Any] | None = None) -> Edition[Any, Any]:
        return read_edition(game, {**self.options, **(options or {})}, self.box)

    def note(self, game: AnyGame) -> Node:
        """Says how this differs from the site's own edition, if it does."""
        changes = ["your box"] if self.box else []
        changes += [f"your {words}" for words in changed_rules(game, self.options)]
        using = changes and h.p(".cd-note.cd-yours")[parts.stamp("yours"), f" Using {'; '.join(changes)}."]
        return [self.rules_warning, self.box_warning, using]


def changed_rules(game: AnyGame, options: Mapping[str, Any]) -> list[str]:
    """Each option that is not at its default, in words."""
    changes = []
    for option in describe(game.options_type):
        value = options.get(option.name, option.default)
        if value != option.default:
            kind = "printed rule" if value == option.printed else "house rule"
            changes.append(f"{kind} “{option.label}: {option.values.get(value, value)}”")
    return changes
