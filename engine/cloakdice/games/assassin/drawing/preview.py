"""Pictures for the box editor."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.games.assassin.components import Box, Character, Good
from cloakdice.games.assassin.drawing import cards, track
from cloakdice.games.assassin.drawing.diagram_parts import tile
from cloakdice.games.assassin.drawing.portraits import portrait


def preview(box: Box, path: Sequence[str]) -> Node:
    """A whole section, or the one card or square that the path goes on to name."""
    section = path[0] if path else ""
    faces = _faces(box, section)
    if len(path) > 1:
        # A card that has just been added is not in the box until its fields are valid.
        return _desk(f"{section} single", [faces[path[1]]]) if path[1] in faces else None
    if section == "track":
        key = [h.span[cards.chip(good, "sell"), " ", good.value] for good in box.commodities]
        return track.ring(box.track, h.p(".as-outlook")[key], frozenset(), {})
    # The table of dossiers needs the whole width.
    return _desk(section, list(faces.values())) if faces and section != "dossiers" else None


def _desk(classes: str, faces: Sequence[Node]) -> Node:
    return h.div(class_=f"as-desk as-gallery {classes}", tabindex=0, role="group", aria_label="The cards")[faces]


def _faces(box: Box, section: str) -> dict[str, Node]:
    """Each card of a section, by its key in a path."""
    faces: list[Node] = []
    match section:
        case "track":
            faces = [tile(square) for square in box.track]
        case "dossiers":
            faces = [cards.dossier_card(dossier, (), "", {}) for dossier in box.dossiers]
        case "locations":
            faces = [cards.location_card(location.name, location.weapons) for location in box.locations]
        case "weapon_cards":
            faces = [cards.weapon_card(card.weapons) for card in box.weapon_cards]
        case "characters":
            faces = [_character(character) for character in box.characters]
        case "commodities":
            return {good.value: _set(good, values) for good, values in box.commodities.items()}
    return {str(index): face for index, face in enumerate(faces)}


def _character(character: Character) -> Node:
    words = [h.strong[character.name], h.i["woman" if character.woman else "man"], h.small[character.story]]
    return h.div(".as-role")[portrait(character.name, character.woman), h.span[words]]


def _set(good: Good, values: Sequence[int]) -> Node:
    return h.div(".as-wares")[[cards.commodity(good, value) for value in values]]
