"""Notes that say which of the cards on show are our invention. What an owner has entered gets none."""

from collections.abc import Iterable
from functools import cache

from htpy import Node

from cloakdice.core.box import Source
from cloakdice.core.log import Listed
from cloakdice.drawing import parts
from cloakdice.formats.editions import read_edition
from cloakdice.games.top_secret.components import LOW_DOCUMENT, Box
from cloakdice.games.top_secret.game import GAME


@cache
def _our_box() -> Box:
    box: Box = read_edition(GAME).box
    return box


def _our_values(box: Box, values: Iterable[int]) -> list[int]:
    """An edited box keeps our labels, so only a comparison tells that its documents have been entered."""
    if box.documents != _our_box().documents:
        return []
    return [value for value in values if box.source(f"documents.{value}") is Source.STAND_IN]


def has_our_values(box: Box) -> bool:
    return bool(_our_values(box, box.documents))


def has_our_agents(box: Box) -> bool:
    is_labelled = any(box.source(f"agents.{kind}") is Source.STAND_IN for kind in ("special", "assassins", "moles"))
    return is_labelled and box.agents == _our_box().agents


def stand_in_note(box: Box, *values: int) -> Node:
    """Names those of the values shown that are our invention."""
    ours = _our_values(box, values)
    if not ours:
        return None
    if len(ours) == 1:
        return parts.stand_in(f"The value {ours[0]} is ours.")
    return parts.stand_in(f"The values {Listed(ours)} are ours.")


def values_note(box: Box) -> Node:
    return has_our_values(box) and parts.stand_in(f"Document values above {LOW_DOCUMENT} are ours.")


def agents_note(box: Box) -> Node:
    return has_our_agents(box) and parts.stand_in("The mix of agents is ours.")


def colour_note(box: Box) -> Node:
    """For a picture of a whole colour or hand."""
    if has_our_values(box) and has_our_agents(box):
        return parts.stand_in(f"Document values above {LOW_DOCUMENT} are ours. So is the mix of agents in a colour.")
    return values_note(box) or agents_note(box)
