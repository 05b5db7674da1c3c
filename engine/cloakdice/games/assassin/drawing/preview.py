"""Pictures for the box editor."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.games.assassin.components import Box
from cloakdice.games.assassin.drawing import cards, track
from cloakdice.games.assassin.drawing.portraits import portrait


def preview(box: Box, path: Sequence[str]) -> Node:
    """The dossiers get none, because their table needs the whole width."""
    section = path[0] if path else ""
    faces: list[Node]
    match section:
        case "track":
            key = [h.span[cards.chip(good, "sell"), " ", good.value] for good in box.commodities]
            return track.ring(box.track, h.p(".as-outlook")[key], frozenset(), {})
        case "locations":
            faces = [cards.location_card(location.name, location.weapons) for location in box.locations]
        case "weapon_cards":
            faces = [cards.weapon_card(card.weapons) for card in box.weapon_cards]
        case "characters":
            faces = [h.p[portrait(each.name, each.woman), each.name] for each in box.characters]
        case "commodities":
            faces = [
                h.div(".as-wares")[[cards.commodity(good, value) for value in values]]
                for good, values in box.commodities.items()
            ]
        case _:
            return None
    return h.div(class_=f"as-desk as-gallery {section}", tabindex=0, role="group", aria_label="The cards")[faces]
