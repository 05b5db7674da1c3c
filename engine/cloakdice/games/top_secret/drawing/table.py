"""The card table."""

from collections import Counter

import htpy as h
from htpy import Node

from cloakdice.games.top_secret.components import A, Agent, card_from
from cloakdice.games.top_secret.drawing.cards import back, card, minis, safe
from cloakdice.games.top_secret.options import MATCH_TARGET
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import is_pair, pair_points, score, single_points
from cloakdice.games.top_secret.state import Phase, View
from cloakdice.widgets import controls, parts
from cloakdice.widgets.scene import Picture, Scene

COLOUR_RULE = "top-secret.colour"
TRACKER = "tracker"
FEW_CARDS = 3
"""With hands this small, what is left in them is shown without being asked for."""


def draw(scene: Scene[View]) -> Picture:
    view, near = scene.view, scene.seat
    count = len(view.players)
    far = list(range(count)) if near is None else [(near + step) % count for step in range(1, count)]
    blast = any(event.rule == Rule.BOMB for event in scene.news)
    board = h.div(".ts-table")[
        h.div(".ts-rivals", data_count=len(far))[[_place(scene, seat) for seat in far]],
        _middle(scene),
        near is not None and h.div(".ts-near")[_place(scene, near), _hand(scene, near)],
        blast and h.span(".ts-blast", aria_hidden="true")[parts.icon("spiky-explosion"), h.b["Boom!"]],
    ]
    return Picture(board, _prompt(scene), parts.stand_in(parts.cite(COLOUR_RULE, "The mix of cards is ours.")))


def label(scene: Scene[View], choice: str) -> str:
    verb, _, detail = choice.partition(":")
    players = scene.view.players
    face_up = players[scene.deciding or 0].face_up
    if verb == "play":
        return f"Play {A(card_from(detail))}"
    if verb == "steal":
        return f"Take {scene.name(int(detail))}'s {players[int(detail)].played}"
    if verb == "bank":
        return f"Bank for {single_points(face_up)}"
    if verb == "keep":
        return f"Let the {face_up[int(detail)]} wait"
    return {"wait": "Wait for a pair", "shout": "Boom!"}[verb]


def _prompt(scene: Scene[View]) -> str | None:
    if scene.decision is None:
        return None
    me = scene.view.players[scene.decision.seat]
    if me.waiting is None or len(me.face_up) > 1:
        return None
    pairs = [pair_points((me.waiting, held)) for held in me.hand if is_pair(me.waiting, held)]
    if scene.decision.rule == Rule.BANK_OR_WAIT:
        hope = f"wait and try for {max(pairs)}?" if pairs else "wait? Only a stolen card could pair with it."
        return f"Bank your {me.waiting}, or {hope}"
    return f"Your {me.waiting} is waiting. Choose your next card." if scene.decision.rule == Rule.CHOOSE else None


def _middle(scene: Scene[View]) -> Node:
    view = scene.view
    left = len(view.players[0].hand)
    rounds = "No cards left" if not left else f"{parts.count(left, 'card')} each"
    game = f"Game {view.game_number}, to {MATCH_TARGET} · " if view.options.match else ""
    tracker = left > FEW_CARDS and controls.button("Count cards", scene.toggle(TRACKER), "small")
    return h.div(".ts-middle")[
        h.span[game, rounds],
        bool(view.discard) and h.span(".ts-discard")[f"Out: {len(view.discard)}", minis(view.discard[-2:])],
        tracker,
    ]


def _place(scene: Scene[View], seat: int) -> Node:
    view, player = scene.view, scene.view.players[seat]
    mine = seat == scene.seat
    won = scene.over is not None and seat in scene.over.winners
    total = view.options.match and h.small[f"match {player.earlier + score(player)}"]
    missed = player.missed_shouts and h.small[f"{parts.count(player.missed_shouts, 'shout')} missed"]
    return h.div(
        class_=["ts-place", {"mine": mine, "deciding": scene.deciding == seat and not mine}],
        data_seat=seat,
        role="group",
        aria_label=scene.name(seat),
    )[
        h.div(".ts-name")[h.strong[scene.name(seat)], won and h.span(".cd-stamp")["Master Spy"], total, missed or None],
        _vault(scene, seat),
        h.div(".ts-spot", data_piece=f"spot{seat}")[_face_up(scene, seat), _played(scene, seat)],
        not mine and _held(scene, seat),
    ]


def _vault(scene: Scene[View], seat: int) -> Node:
    player = scene.view.players[seat]

    def slid(key: str) -> controls.Attributes:
        return {"data-piece": f"safe{seat}{key}", "data-from": f"spot{seat}"}

    singles = [card(face, slid(f"s{index}"), size="mini") for index, face in enumerate(player.single)]
    pairs = [h.span(".ts-pair", slid(f"d{index}"))[minis(pair)] for index, pair in enumerate(player.double)]
    return h.div(".ts-vault", scene.control(f"unbank:{seat}"), data_spot=f"safe{seat}")[
        h.div(".ts-side.left")[h.i["×1"], singles], safe(score(player)), h.div(".ts-side")[h.i["×2"], pairs]
    ]


def _face_up(scene: Scene[View], seat: int) -> Node:
    view, player = scene.view, scene.view.players[seat]
    cards = []
    for index, face in enumerate(player.face_up):
        piece = {"data-piece": f"up{seat}-{index}-{face!s}", "data-from": f"played{seat}"}
        if player.robbed is not None and view.phase is Phase.RESOLVE and index == len(player.face_up) - 1:
            piece["data-from"] = f"played{player.robbed}"
        if seat != scene.seat:
            cards.append(card(face, {**piece, **scene.control(f"take-waiting:{seat}")}))
        else:
            cards.append(card(face, piece if scene.allows("bank") else {**piece, **scene.control("bank")}))
    return cards


def _played(scene: Scene[View], seat: int) -> Node:
    view, face = scene.view, scene.view.players[seat].played
    if view.phase is Phase.CHOOSE and seat in view.sealed:
        return back({"data-piece": f"sealed{seat}"})
    if face is None:
        return None
    steal = f"steal:{seat}"
    piece = {
        "data-piece": f"played{seat}",
        "data-from": f"hand{seat}-{face!s}" if seat == scene.seat else f"held{seat}",
    }
    return card(
        face, {**piece, **scene.control(steal, repeat=False)}, label(scene, steal) if scene.allows(steal) else ""
    )


def _held(scene: Scene[View], seat: int) -> Node:
    """A rival's hand: its backs, or what anyone who has followed the play knows to be in it."""
    player = scene.view.players[seat]
    attributes = {"data-piece": f"held{seat}"}
    if scene.open_hands or TRACKER in scene.flags or len(player.hand) <= FEW_CARDS:
        return h.div(".ts-held", attributes)[player.hand and h.small["Unplayed"], minis(player.hand)]
    last = player.last_played is not None and [h.small["Last"], minis([player.last_played])]
    return h.div(".ts-held", attributes)[h.span(".ts-fan")[[h.i for _ in player.hand]], last]


def _hand(scene: Scene[View], seat: int) -> Node:
    view, player = scene.view, scene.view.players[seat]
    held = Counter(player.hand)
    chosen = view.sealed.get(seat) if view.phase is Phase.CHOOSE else None
    if chosen is not None:
        held[card_from(chosen.removeprefix("play:"))] -= 1
    stacks = []
    for face, copies in (+held).items():
        choice = f"play:{face!s}"
        attributes = {**scene.control(choice, repeat=False), "data-piece": f"hand{seat}-{face!s}"}
        stacks.append(
            h.span(class_=["ts-stack", {"several": copies > 1}])[
                card(face, attributes, f"{label(scene, choice)}{_EFFECTS.get(face, '')}"),
                copies > 1 and h.span(".ts-copies")[f"{copies} left"],
                is_pair(player.waiting, face) and view.phase is not Phase.RESOLVE and h.span(".ts-pairs")["pairs"],
            ]
        )
    return h.div(".ts-hand", role="group", aria_label="Your hand")[stacks]


_EFFECTS: dict[object, str] = {
    Agent.SPECIAL: ": pairs with any document and survives bombs",
    Agent.MOLE: ": steals a card played this round",
    Agent.ASSASSIN: ": blows up what is face up, yours too",
}
