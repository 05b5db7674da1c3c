"""One player's place at the table: the name, the safe and the cards in front of it."""

import htpy as h
from htpy import Node

from cloakdice.core.log import Listed
from cloakdice.drawing import parts, standings
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.scene import Scene
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Card
from cloakdice.games.top_secret.drawing import aftermath, dragging, hands
from cloakdice.games.top_secret.drawing.cards import back, card, explanation, safe, unless_quiz
from cloakdice.games.top_secret.drawing.scores import signed
from cloakdice.games.top_secret.drawing.words import label
from cloakdice.games.top_secret.rules.choices import BANK, SHOUT, StealFrom, TakeWaiting, Unbank
from cloakdice.games.top_secret.rules.scoring import match_total, score
from cloakdice.games.top_secret.state import View


def place(scene: Scene[View], seat: int) -> Node:
    mine = seat == scene.seat
    classes = {"ts-place": True, "mine": mine, "deciding": scene.deciding == seat and not mine}
    return h.div(class_=classes, data_seat=seat, role="group", aria_label=scene.name(seat))[
        name_plate(scene, seat),
        vault(scene, seat),
        _spot(scene, seat),
        not mine and hands.rival_hand(scene, seat),
        shout_button(scene, seat),
    ]


def shout_button(scene: Scene[View], seat: int) -> Node:
    if scene.decision is None or scene.decision.seat != seat or not scene.allows(SHOUT):
        return None
    return h.button(".ts-shout", scene.control(SHOUT, repeat=False), type="button")[label(scene, SHOUT)]


def name_plate(scene: Scene[View], seat: int) -> Node:
    player = scene.view.players[seat]
    won = scene.over is not None and seat in scene.over.winners
    return h.div(".ts-name")[
        h.strong[scene.name(seat)],
        won and h.span(".cd-stamp")["Master Spy"],
        scene.view.options.match and h.small["match ", h.span(standings.wallet(seat))[signed(match_total(player))]],
        player.missed_shouts > 0 and h.small[f"{parts.count(player.missed_shouts, 'shout')} missed"],
    ]


def vault(scene: Scene[View], seat: int) -> Node:
    """The safe, with the banked cards on either side."""
    player = scene.view.players[seat]
    singles = _banked_cards(scene, places.single_side(seat), player.single)
    doubled = _banked_cards(scene, places.double_side(seat), player.doubled)
    pairs = [h.span(".ts-pair")[pair] for pair in zip(doubled[0::2], doubled[1::2], strict=True)]
    wallet = None if scene.view.options.match else standings.wallet(seat)
    contents = {**parts.tip(_contents(scene, seat)), **unless_quiz(scene)}
    single_side = h.div(".ts-side.left", data_spot=places.single_side(seat), style=f"--cards:{len(singles)}")
    double_side = h.div(".ts-side", data_spot=places.double_side(seat), style=f"--cards:{len(doubled)}")
    return h.div(".ts-vault", scene.control(Unbank(seat)), contents, data_spot=places.safe(seat))[
        single_side[h.i["×1"], h.span(".ts-banked")[singles]],
        safe(signed(score(player)), wallet),
        double_side[h.i["×2"], h.span(".ts-banked")[pairs]],
    ]


def _is_banked_face_down(scene: Scene[View]) -> bool:
    return hands.from_memory(scene) and scene.over is None


def _contents(scene: Scene[View], seat: int) -> str:
    player = scene.view.players[seat]
    lines = ["A safe. No bomb or mole can reach what is banked."]
    if _is_banked_face_down(scene):
        return lines[0]
    if player.single:
        lines.append(f"×1: {Listed(player.single)}")
    if player.double:
        lines.append("×2: " + ", ".join(f"{first} with {second}" for first, second in player.double))
    return "\n".join(lines)


def _banked_cards(scene: Scene[View], side: str, faces: list[Card]) -> list[Node]:
    cards: list[Node] = []
    for face, piece in zip(faces, places.cards_at(side, faces), strict=True):
        attributes = {**aftermath.arriving(scene, piece), **unless_quiz(scene)}
        cards.append(_banked_card(None if _is_banked_face_down(scene) else face, attributes))
    return cards


@cached_markup
def _banked_card(face: Card | None, attributes: Attributes) -> Node:
    return h.span(".ts-slot")[back(attributes, "mini") if face is None else card(face, attributes, size="mini")]


def _spot(scene: Scene[View], seat: int) -> Node:
    lying = kept_cards(scene, seat)
    if seat in scene.view.face_down:
        lying.append(_face_down_card(scene, seat, scene.view.face_down[seat]))
    elif scene.view.players[seat].played is not None:
        lying.append(played_card(scene, seat))
    return h.div(".ts-spot", data_spot=places.spot(seat))[
        [h.span(".ts-slot")[each] for each in lying] or aftermath.remains(scene, seat),
        aftermath.tags(scene, seat),
        aftermath.burst(scene, seat),
    ]


def kept_cards(scene: Scene[View], seat: int) -> list[Node]:
    """The waiting card, and loot. Banking has a button of its own, so a click here is only ever explained."""
    faces = scene.view.players[seat].face_up
    if seat != scene.seat:
        control = scene.control(TakeWaiting(seat))
    elif scene.allows(BANK):
        control = {}
    else:
        control = scene.control(BANK)
    cards = []
    for index, piece in enumerate(places.cards_at(places.spot(seat), faces)):
        attributes = {**aftermath.arriving(scene, piece), **control, **dragging.kept_card(scene, seat, index)}
        cards.append(card(faces[index], {**attributes, **unless_quiz(scene)}))
    return cards


def _face_down_card(scene: Scene[View], seat: int, face: Card | None) -> Node:
    attributes = {"data-piece": places.face_down_card(seat), **parts.tip("Face down until everyone has chosen.")}
    if seat == scene.seat and face is not None:
        attributes["data-from"] = places.card_at(places.hand(seat), face)
    return back(attributes)


def played_card(scene: Scene[View], seat: int) -> Node:
    """While the cards are being revealed its back lies under it, to be put down and turned over."""
    player = scene.view.players[seat]
    assert player.played is not None
    steal = StealFrom(seat)
    attributes = {
        "data-piece": places.card_at(places.spot(seat), player.played, player.face_up),
        **scene.control(steal, repeat=False),
        **dragging.played_card(scene, seat),
        **parts.tip(explanation(player.played)),
        **unless_quiz(scene),
    }
    face = card(player.played, attributes, label(scene, steal) if scene.allows(steal) else "")
    if not aftermath.is_revealing(scene):
        return face
    reverse = _face_down_card(scene, seat, player.played)
    return [h.span(".ts-reverse", data_back=True, aria_hidden="true")[reverse], face]
