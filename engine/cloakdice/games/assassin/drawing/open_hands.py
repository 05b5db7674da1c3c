"""The middle of the board while a position is laid out: how the turn stands, and everybody's cash and cards."""

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin import names
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.drawing import cards, track
from cloakdice.games.assassin.state import Phase, View

TURN = "turn"
"""The spot of the line that says how the turn stands."""


def is_laid_out(scene: Scene[View]) -> bool:
    """Whether every hand is open, nobody is choosing, and nothing has been played in this turn."""
    is_quiet = scene.decision is None and scene.deciding is None and not scene.turn_facts
    return bool(scene.open_hands) and is_quiet and scene.view.about is not None


def _what_has_happened(view: View) -> list[str]:
    """The things that decide what the active player may still do."""
    has_landed = view.about is Phase.LANDED
    landing = view.landing
    facts = []
    if view.free_turn:
        facts.append("moved on doubles" if has_landed else "on a free turn")
    if has_landed and landing.bought:
        facts.append(f"bought {landing.bought}")
    if has_landed and landing.sold:
        facts.append(f"sold {landing.sold}")
    if has_landed and landing.attempts:
        facts.append("attacked here")
    if view.bribed:
        facts.append("took a bribe")
    return facts


def _badges(view: View) -> Node:
    return [h.span(".as-badge")[fact] for fact in _what_has_happened(view)]


def reminder(scene: Scene[View]) -> Node:
    """A position that was laid out has no log to say that a bribe was taken."""
    is_needed = bool(scene.open_hands) and scene.view.bribed
    return is_needed and h.p(".as-moment", data_spot=TURN)[_badges(scene.view)]


def draw(scene: Scene[View]) -> Node:
    view = scene.view
    moment = "has landed" if view.about is Phase.LANDED else "is about to roll"
    return [
        h.p(".as-moment", data_spot=TURN)[h.strong[f"{scene.name(view.active)} {moment}"], _badges(view)],
        h.div(".as-open-hands")[[_row(scene, seat) for seat in range(len(view.players))]],
    ]


def _row(scene: Scene[View], seat: int) -> Node:
    """Its marker can be dragged too, since markers that share a square on a phone are too small to pick up."""
    player = scene.view.players[seat]
    holdings = [_holding(scene, seat, good) for good in scene.view.hands[seat]]
    return h.div(class_={"out": not player.alive}, data_seat=seat, data_spot=names.hand(seat))[
        h.span(data_piece=player.alive and names.marker(seat))[track.marker(scene, seat)],
        h.strong[scene.name(seat)],
        h.b[cards.short_money(player.cash) if player.alive else "out"],
        holdings,
    ]


def _holding(scene: Scene[View], seat: int, good: Good) -> Node:
    faces = " ".join(cards.short_money(value) for value in scene.open_hands[seat].own_values(seat, good))
    words = f"{good.capitalize()}: {faces}"
    return h.span(".as-held", parts.tip(words), role="img", aria_label=words, data_piece=names.held_card(seat, good))[
        parts.icon(cards.GOOD_ICONS[good]), faces
    ]
