"""The pieces, and what a click on each of them means."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.games.mobopoly.drawing.geometry import PIECE, Point, plan_of
from cloakdice.games.mobopoly.drawing.labels import crew_letters, initials, label, open_step
from cloakdice.games.mobopoly.rules import movement
from cloakdice.games.mobopoly.rules.asking import CANCEL
from cloakdice.games.mobopoly.rules.attempts import Crew
from cloakdice.games.mobopoly.rules.movement import Move
from cloakdice.games.mobopoly.state import Piece, View
from cloakdice.widgets import parts
from cloakdice.widgets.scene import Scene

PIECE_VERBS = ("pick", "hit", "send", "target", "dismiss", "lose")


@lru_cache(maxsize=256)
def counter(mark: str, boss: bool = False, count: int = 1) -> Markup:
    """A piece, drawn round the origin."""
    return Markup(h.fragment[_face(mark, boss, count)])


def _face(mark: str, boss: bool, count: int) -> Node:
    if boss:
        return [
            h.circle(".disc.boss", r=f"{PIECE + 2.5:g}"),
            parts.glyph("fedora", 0, -5.5, 19),
            h.text(".small", y="7")[mark],
        ]
    pile = count > 1 and [h.circle(".count", cx=8, cy=-8, r="6.5"), h.text(".count", x=8, y=-8)[count]]
    return [h.circle(".disc", r=f"{PIECE:g}"), h.text[mark], pile]


def placed(at: Point, scale: float = 1) -> str:
    return f"translate({at[0]:.1f} {at[1]:.1f})" + (f" scale({scale:.2f})" if scale < 1 else "")


def pieces(scene: Scene[View]) -> Node:
    state, off = scene.view.table, movement.closed(scene.view.table)
    plan = plan_of(state.box.city)
    stacks: dict[int, dict[str, list[Piece]]] = {}
    for piece in state.pieces:
        if piece.at not in off:
            stacks.setdefault(piece.at, {}).setdefault(state.token(piece), []).append(piece)
    step, marks = open_step(scene), initials(scene)
    letters = crew_letters(state, step.victim) if isinstance(step, Crew) else {}
    chosen = step.piece if isinstance(step, Move) else step.victim if isinstance(step, Crew) else None
    drawn = {}
    for space, groups in stacks.items():
        places, scale = plan.slots(space, len(groups))
        for (token, stack), at in zip(groups.items(), places, strict=True):
            piece = stack[-1]
            choice = CANCEL if chosen in stack else _meaning(scene, piece, token)
            face = counter(letters.get(token, marks[piece.seat]), piece.boss, len(stack))
            ring = _ring(scene, piece, choice, token in letters)
            drawn[piece.id] = _piece(piece.id, piece.seat, placed(at, scale), ring, face)
    origins = [
        h.g(data_piece=f"mb-agency-{seat}")[
            h.circle(".mb-anchor", r=1, transform=placed(plan.spots[state.agency(seat)]))
        ]
        for seat in state.living()
    ]
    return [origins, Markup().join(drawn[piece_id] for piece_id in sorted(drawn))]


class Ring(NamedTuple):
    """What lies under a piece. It takes the clicks, and shows when there is something to click for."""

    style: str
    radius: float
    control: tuple[tuple[str, str], ...] = ()


def _ring(scene: Scene[View], piece: Piece, choice: str | None, lit: bool) -> Ring | None:
    radius = PIECE + 4 + 2 * piece.boss
    if choice is None:
        return Ring("halo", radius) if lit else None
    if not scene.allows(choice):
        return Ring("handle", PIECE, (("data-try", choice),))
    style = "halo chosen" if choice == CANCEL else "halo target" if choice.startswith(("hit", "target")) else "halo"
    # Putting a piece down again keeps its button among the main ones.
    if choice != CANCEL:
        scene.control(choice)
    return Ring(style, radius, (("data-choice", choice), ("role", "button"), ("aria-label", label(scene, choice))))


@lru_cache(maxsize=1024)
def _piece(piece_id: int, seat: int, transform: str, ring: Ring | None, face: Markup) -> Markup:
    under = ring and h.circle(dict(ring.control), class_=ring.style, r=f"{ring.radius:g}")
    return Markup(
        h.g(data_piece=f"mb-{piece_id}", data_from=f"mb-agency-{seat}", data_seat=seat)[
            h.g(".mb-counter", transform=transform)[under, face]
        ]
    )


def _meaning(scene: Scene[View], piece: Piece, token: str) -> str | None:
    """The choice that a click on a piece tries. While a space is wanted, clicks fall through to the map."""
    decision = scene.decision
    if decision is None or decision.choices[0].startswith(("to:", "site:", "crew:")):
        return None
    if legal := [f"{verb}:{token}" for verb in PIECE_VERBS if decision.allows(f"{verb}:{token}")]:
        return legal[0]
    verb = decision.choices[0].partition(":")[0]
    return f"{verb if verb in PIECE_VERBS[2:] else 'pick' if piece.seat == decision.seat else 'hit'}:{token}"
