"""The ring of squares. It is laid out twice, wide and tall, and the style sheet picks one."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.core.log import Listed, Who
from cloakdice.drawing import parts
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin import names, odds
from cloakdice.games.assassin.components import Good, Square
from cloakdice.games.assassin.drawing import cards, cities, rolls
from cloakdice.games.assassin.rules.choices import ROLL_TO_MOVE, Attack
from cloakdice.games.assassin.state import Phase, View

ROLL_TOTALS = range(2, 13)


def ring_size(squares: int) -> tuple[int, int]:
    """The long and the short side of the smallest ring that holds this many squares."""
    sides = (squares + 1) // 2 + 2
    short = max(3, round(sides * 3 / 8))
    return sides - short, short


def cell(index: int, columns: int, rows: int) -> str:
    """A square's row and column, counterclockwise from the lower left corner."""
    across = columns - 1
    up = rows - 1
    if index < across:
        return f"{rows}/{index + 1}"
    if index < across + up:
        return f"{rows - index + across}/{columns}"
    if index < 2 * across + up:
        return f"1/{columns - index + across + up}"
    return f"{index - 2 * across - up + 1}/1"


def marker(scene: Scene[View], seat: int) -> Node:
    return h.span(".as-marker", data_seat=seat, data_text=_initial(scene, seat), aria_hidden="true")


def _initial(scene: Scene[View], seat: int) -> str:
    initials = [scene.name(other)[0].upper() for other in range(len(scene.view.players))]
    return initials[seat] if len(set(initials)) == len(initials) else str(seat + 1)


def landmark(square: Square) -> Node:
    return parts.icon(cards.SIGHTS if square.assassination else cities.look_of(square.name).landmark)


def tint(square: Square) -> str:
    return f"--hue:{cities.look_of(square.name).hue}"


def _uses(square: Square) -> str:
    if square.assassination:
        return "From here you can attack any rival."
    buy = Listed(square.buy) if square.buy else "nothing"
    sell = Listed(square.sell) if square.sell else "nothing"
    return f"Buy {buy}. Sell {sell}."


def _square_words(square: Square, start: bool) -> str:
    return f"{square.name}{', the start' if start else ''}\n{_uses(square)}"


@lru_cache(maxsize=512)
def square_face(square: Square, start: bool, wanted: frozenset[Good]) -> Node:
    """What is printed on a square. The markets for what the reader holds are ringed."""
    if square.assassination:
        return Markup(h.fragment[h.b[square.name], landmark(square)])
    market = h.div(".as-market", role="img", aria_label=_uses(square))[
        h.span[[cards.chip(good, "buy") for good in square.buy]],
        h.span[[cards.chip(good, "sell wanted" if good in wanted else "sell") for good in square.sell]],
    ]
    return Markup(h.fragment[h.b[square.name, start and " ›"], landmark(square), market])


def _piece(scene: Scene[View], seat: int) -> Node:
    attack = Attack(seat)
    attributes: Attributes = {"role": "img", "aria-label": f"The marker of {scene.name(seat)}"}
    if scene.allows(attack):
        attributes = {**scene.control(attack, repeat=False), "aria-label": f"Attack {scene.name(seat)}"}
    attempt = scene.view.attempt
    is_target = attempt is not None and attempt.outcome is None and attempt.victim == seat
    return h.span(
        attributes,
        parts.tip(_player_words(scene, seat)),
        class_=["as-marker piece", {"active": seat == scene.view.active, "target": is_target}],
        data_seat=seat,
        data_piece=names.marker(seat),
        data_spot=names.player(seat),
        data_text=_initial(scene, seat),
    )


def _player_words(scene: Scene[View], seat: int) -> str:
    view = scene.view
    player = view.players[seat]
    role = "" if player.character is None else f", {view.box.characters[player.character].name}"
    goods = [f"{len(held)} × {good}" for good, held in view.hands[seat].items()]
    return f"{scene.name(seat)}{role}\n{parts.money(player.cash)}, {', '.join(goods) or 'no cards'}"


def _grave(scene: Scene[View], seat: int) -> Node:
    words = scene.say(f"{Who(seat)} {Who(seat):was/were} eliminated here.")
    return h.span(".as-grave", parts.tip(words), data_seat=seat, role="img", aria_label=words)[parts.icon(cards.SKULL)]


@cached_markup
def _square(
    square: Square,
    is_start: bool,
    wanted: frozenset[Good],
    spot: str,
    placing: str,
    attributes: Attributes,
    pieces: Node,
) -> Node:
    return h.div(
        {**parts.tip(_square_words(square, is_start)), **attributes},
        class_=["as-square", {"deadly": square.assassination, "start": is_start}],
        style=f"{placing};{tint(square)}",
        data_spot=spot,
    )[square_face(square, is_start, wanted), pieces]


def ring(
    track: Sequence[Square],
    centre: Node,
    held: frozenset[Good],
    extras: Mapping[int, tuple[Attributes, Node]],
    is_still: bool = False,
) -> Node:
    """`extras` gives some squares further attributes, and things to lie on them.

    On a still board no marker travels, so a page may leave out the empty squares.
    """
    long, short = ring_size(len(track))
    places = names.squares(track)
    squares = []
    for index, square in enumerate(track):
        attributes, pieces = extras.get(index, ({}, None))
        placing = f"--wide:{cell(index, long, short)};--tall:{cell(index, short, long)}"
        wanted = held.intersection(square.sell)
        squares.append(_square(square, index == 0, wanted, places[index], placing, attributes, pieces))
    sides = f"--long:{long - 2};--short:{short - 2}"
    return h.div(".as-mat")[
        h.div(class_=["as-board", {"still": is_still}], style=sides)[h.div(".as-centre")[centre], squares]
    ]


def _reach(scene: Scene[View], index: int) -> Attributes:
    """Before a roll, how far off a square is, and the chance of landing on it."""
    view = scene.view
    here = view.players[view.active].square
    ahead = odds.squares_ahead(view.box, here, index)
    if not scene.allows(ROLL_TO_MOVE) or ahead not in ROLL_TOTALS:
        return {}
    chance = parts.percent(odds.chance_to_reach(view.box, here, [index]))
    words = _square_words(view.box.track[index], index == 0)
    return {"data-ahead": ahead, **parts.tip(f"{words}\nA roll of {ahead} lands here: {chance}.")}


def _lying_on(scene: Scene[View], index: int) -> Node:
    view = scene.view
    seats = [seat for seat, player in enumerate(view.players) if player.square == index]
    pieces = [_piece(scene, seat) for seat in seats if view.players[seat].alive]
    graves = [_grave(scene, seat) for seat in seats if not view.players[seat].alive]
    return [
        view.active in seats and h.span(".as-here", data_verdict=True),
        graves and h.div(".as-graves")[graves],
        pieces and h.div(".as-pieces")[pieces],
    ]


def _is_still(scene: Scene[View]) -> bool:
    """Whether this is a staged position that began after the move, so that the empty squares play no part."""
    view = scene.view
    is_bonus = view.attempt is not None and view.attempt.bonus
    began_before_the_move = is_bonus or rolls.last_move(scene) is not None
    has_landed = view.about is Phase.LANDED or view.attempt is not None
    return view.turn == 1 and has_landed and not began_before_the_move


def board(scene: Scene[View], centre: Node) -> Node:
    view = scene.view
    track = view.box.track
    extras = {index: (_reach(scene, index), _lying_on(scene, index)) for index in range(len(track))}
    # The highlight on a buyer would answer a practice question.
    held = frozenset() if scene.seat is None or scene.is_quiz else frozenset(view.hands[scene.seat])
    return ring(track, centre, held, extras, _is_still(scene))
