"""The pieces, and what a click on each of them means."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.core.choice import Choice
from cloakdice.drawing import parts
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.drawing.destinations import drops
from cloakdice.games.mobopoly.drawing.figures import figure, tag
from cloakdice.games.mobopoly.drawing.geometry import PIECE, Point, plan_of
from cloakdice.games.mobopoly.drawing.labels import asked_about, crew_letters, label
from cloakdice.games.mobopoly.drawing.puzzle_aids import must_stay
from cloakdice.games.mobopoly.rules.about import Aiming, Attacking, Buying, Losing, Moving, Owing, Stationing
from cloakdice.games.mobopoly.rules.choices import CANCEL, Dismiss, Hit, Lose, Pick, Send, Target, naming, token_of
from cloakdice.games.mobopoly.rules.movement import within_cut
from cloakdice.games.mobopoly.state import Piece
from cloakdice.games.mobopoly.view import View

Stack = list[Piece]
"""Like pieces on one space, which are drawn as one counter with a number."""


class Ring(NamedTuple):
    """What lies under a piece. It takes the clicks, and shows when there is something to click for."""

    style: str
    radius: float
    control: tuple[tuple[str, str], ...] = ()


def placed(at: Point, scale: float = 1) -> str:
    transform = f"translate({at[0]:.1f} {at[1]:.1f})"
    return f"{transform} scale({scale:.2f})" if scale < 1 else transform


def _stacks_by_space(view: View) -> dict[int, list[Stack]]:
    alike: dict[tuple[int, int, bool], Stack] = {}
    for piece in within_cut(view, view.pieces):
        alike.setdefault((piece.at, piece.seat, piece.boss), []).append(piece)
    by_space: dict[int, list[Stack]] = {}
    for stack in alike.values():
        by_space.setdefault(stack[0].at, []).append(stack)
    return by_space


def pieces(scene: Scene[View]) -> Node:
    view = scene.view
    plan = plan_of(view.box.city)
    about = asked_about(scene)
    letters = crew_letters(view, about.victim) if isinstance(about, Attacking) else {}

    drawn = {}
    for space, stacks in _stacks_by_space(view).items():
        places, scale = plan.slots(space, len(stacks))
        for stack, at in zip(stacks, places, strict=True):
            top = stack[-1]
            letter = letters.get(token_of(view, top)) if letters else None
            ring = _ring(scene, top, _meaning(scene, stack), lit=letter is not None)
            drawn[top.id] = _piece(tuple(stack), placed(at, scale), ring, letter, _explanation(scene, stack))
    return Markup().join(drawn[piece_id] for piece_id in sorted(drawn))


def _explanation(scene: Scene[View], stack: Stack) -> str:
    view = scene.view
    top = stack[-1]
    owner = "Your" if top.seat == scene.you else f"{scene.name(top.seat)}'s"
    rank = top.rank if len(stack) == 1 else f"{len(stack)} Thugs"
    words = f"{owner} {rank} at {view.box.city.name(top.at)}."
    if view.holders.get(top.at) in stack:
        words += "\nIn control of this business."
    if must_stay(scene, top):
        words += "\nHe stays where he is in this puzzle."
    if top.boss:
        words += "\nThe family is out if he dies."
    return words


def _ring(scene: Scene[View], piece: Piece, choice: Choice | None, lit: bool) -> Ring | None:
    radius = PIECE + (8 if piece.boss else 4.5)
    if must_stay(scene, piece):
        return Ring("handle stays", PIECE)
    if scene.is_puzzle and choice == CANCEL and isinstance(scene.view.about, Moving):
        # A touch is moved to the nearest control, unless it lands on something that can take the focus.
        return Ring("handle chosen", radius, _frozen({"tabindex": -1, **drops(scene, scene.view.about.piece, ())}))
    if choice is None:
        if lit:
            return Ring("halo", radius)
        # A handle with no choice serves only the tip, so it is left off whenever it could cover a space to click.
        return Ring("handle", PIECE) if scene.decision is None else None
    control = dict(scene.control(choice))
    if not scene.allows(choice):
        return Ring("handle", PIECE, _frozen(control))
    style = "halo target" if isinstance(choice, Hit | Target) else "halo"
    about = scene.view.about
    if isinstance(choice, Pick):
        control |= drops(scene, piece, (choice,))
    elif choice == CANCEL:
        style = "halo chosen"
        # Putting a piece down again keeps its button among the main ones.
        del scene.on_board[CANCEL]
        if isinstance(about, Moving):
            control |= drops(scene, about.piece, ())
    control["aria-label"] = label(scene, choice)
    return Ring(style, radius, _frozen(control))


def _frozen(attributes: Attributes) -> tuple[tuple[str, str], ...]:
    return tuple((name, str(value)) for name, value in attributes.items())


@lru_cache(maxsize=256)
def _piece(stack: tuple[Piece, ...], transform: str, ring: Ring | None, letter: str | None, tip: str) -> Markup:
    *covered, top = stack
    under = ring and h.circle(dict(ring.control), class_=ring.style, r=f"{ring.radius:g}")
    hidden = [h.circle(".mb-anchor", r=1, transform=transform, data_piece=names.piece(piece)) for piece in covered]
    tags = [tag(len(stack), 10) if covered else None, tag(letter, -10) if letter else None]
    shown = h.g(parts.tip(tip), data_piece=names.piece(top), data_seat=top.seat)[
        h.g(".mb-counter", transform=transform)[under, figure(top.seat, top.boss), tags]
    ]
    return Markup(h.fragment[hidden, shown])


def _meaning(scene: Scene[View], stack: Stack) -> Choice | None:
    """The choice that a click on a counter tries. While a space is wanted, clicks fall through to the map."""
    if scene.decision is None:
        return None
    view = scene.view
    piece = stack[-1]
    match view.about:
        case Moving(chosen) | Attacking(chosen):
            return CANCEL if chosen in stack else None
        case Aiming(None):
            return naming(Target, view, piece)
        case Aiming() | Buying():
            return None
        case Stationing():
            return naming(Send, view, piece)
        case Owing():
            return naming(Dismiss, view, piece)
        case Losing():
            return naming(Lose, view, piece)
    pick = naming(Pick, view, piece)
    if piece.seat == scene.decision.seat or scene.allows(pick):
        return pick
    return naming(Hit, view, piece)
