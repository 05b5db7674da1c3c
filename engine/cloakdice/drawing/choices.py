"""The buttons for a decision's choices."""

from dataclasses import dataclass
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.choice import Choice, id_of
from cloakdice.core.pending import Amounts, Decision
from cloakdice.drawing import controls
from cloakdice.drawing.actions import Action
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.scene import Scene

MOST_PRIMARY = 3


@dataclass(frozen=True)
class Choose(Action):
    DO = "choose"
    choice: str
    """The id of a choice, or of a chance outcome that is entered by hand."""
    amount: str | None = None
    """What was typed beside a run of amounts. `choice` is then the lowest of the run."""
    then: tuple[str, ...] = ()
    """The choices that follow at once, when one gesture such as a drag makes several."""
    at: int | None = None
    """The serial of the frame that was clicked, so that a second click cannot land on the next decision."""
    ms: int = 0


def buttons(exhibit: Exhibit[Any], scene: Scene[Any], decision: Decision) -> Node:
    """Call it after the board is drawn, since the choices that are on the board get no button of their own."""
    own = [choice for choice in decision.choices if choice not in scene.on_board]
    on_board = [
        _listed(exhibit.label(scene, choice), choice) for choice in decision.choices if scene.on_board.get(choice)
    ]
    # Beside choices on the board, a button is usually the way to stop, which should not look like the way to go on.
    is_all_there_is = len(own) == len(decision.choices) <= MOST_PRIMARY and not decision.amounts
    style = "primary" if is_all_there_is else ""
    folded = on_board and h.details(".cd-move-list")[h.summary[f"List ({len(on_board)})"], h.div[on_board]]
    is_shortlist = scene.is_puzzle and len(decision.choices) <= MOST_PRIMARY
    return [
        [controls.button(exhibit.label(scene, choice), {"data-choice": id_of(choice)}, style) for choice in own],
        [_amounts(exhibit.label(scene, run.lowest), run) for run in decision.amounts],
        on_board if is_shortlist else folded,
    ]


@cached_markup
def _listed(label: str, choice: Choice) -> Node:
    return controls.button(label, controls.act(Choose(id_of(choice))), "small")


def _amounts(label: str, run: Amounts) -> Node:
    box = h.input(type="text", inputmode="numeric", value=f"{run.low:,}", autocomplete="off")
    limits = h.small[f" {run.low:,} to {run.high:,}"]
    button = controls.button("Go", {"data-choice": id_of(run.lowest)}, aria_label=f"Go: {label}")
    return h.span(".cd-amount")[h.label(".cd-field")[h.span[label, limits], box], button]
