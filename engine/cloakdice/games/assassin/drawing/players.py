"""The panel beside the board: what each player has, and the reader's own cards."""

import htpy as h
from htpy import Node

from cloakdice.core.choice import Choice
from cloakdice.core.log import Who
from cloakdice.drawing import parts, standings
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin import names
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.drawing import cards, market, track
from cloakdice.games.assassin.drawing.portraits import portrait_of
from cloakdice.games.assassin.rules.choices import FINISH_TURN, ROLL_TO_MOVE, Attack, BonusAttack, SellAll
from cloakdice.games.assassin.rules.targets import bonus_price_refusal, is_rival
from cloakdice.games.assassin.state import View


def panel(scene: Scene[View]) -> Node:
    view = scene.view
    last_round = view.options.round_cap
    return [
        h.div(".as-players")[[_player(scene, seat) for seat in range(len(view.players))]],
        _holdings(scene),
        h.p(".cd-note")[
            last_round > 0 and f"Round {view.round} of {last_round}. ",
            parts.stamp("stand-in"),
            " The track and most cards are ",
            parts.cite("assassin.stand-ins", "our own"),
            ".",
        ],
    ]


def _player(scene: Scene[View], seat: int) -> Node:
    view = scene.view
    player = view.players[seat]
    character = None if player.character is None else view.box.characters[player.character]
    return h.div(
        class_=["as-player", {"active": seat == view.active and view.turn > 0, "out": not player.alive}],
        data_seat=seat,
    )[
        portrait_of(view, seat),
        h.p[track.marker(scene, seat), h.strong[scene.name(seat)], h.small[character is not None and character.name]],
        h.b(standings.wallet(seat))[parts.money(player.cash)],
        h.p(".as-status")[_status(scene, seat)],
        _why_no_attack(scene, seat),
    ]


def _status(scene: Scene[View], seat: int) -> Node:
    view = scene.view
    player = view.players[seat]
    if not player.alive:
        return [parts.icon(cards.SKULL), " eliminated"]
    flags = []
    if view.options.truce and player.laps == 0:
        flags.append("truce")
    if bonus_price_refusal(player, view.options) is None and not scene.is_quiz:
        flags.append("bonus ready")
    if not player.bonus_ready:
        flags.append("no bonus")
    goods = [_tally(scene, seat, good) for good in view.hands[seat]]
    return [goods or h.i["no cards"], [h.i(".as-flag")[flag] for flag in flags]]


def _tally(scene: Scene[View], seat: int, good: Good) -> Node:
    """How many cards of a good a player holds, which is public. With open hands, their values too."""
    count = len(scene.view.hands[seat][good])
    values = ""
    if seat in scene.open_hands:
        faces = [cards.short_money(value) for value in scene.open_hands[seat].own_values(seat, good)]
        values = f" ({', '.join(faces)})"
    words = f"{count} × {good}{values}"
    return h.span(parts.tip(words), role="img", aria_label=words, data_piece=names.held_card(seat, good))[
        parts.icon(cards.GOOD_ICONS[good]), count, values
    ]


def _is_free_to_act(scene: Scene[View]) -> bool:
    return scene.allows(ROLL_TO_MOVE) or scene.allows(FINISH_TURN)


def _why_no_attack(scene: Scene[View], seat: int) -> Node:
    """A way to ask why a rival cannot be attacked just now. A legal attack has its own button."""
    if not _is_free_to_act(scene) or not is_rival(scene.view, seat):
        return None
    attack: Choice = BonusAttack(seat) if scene.allows(ROLL_TO_MOVE) else Attack(seat)
    if scene.allows(attack):
        return None
    return h.button(scene.control(attack), type="button", aria_label=f"Attack? {scene.name(seat)}")["Attack?"]


def _others_are_watching(scene: Scene[View]) -> bool:
    """On a shared device they watch every attempt, and every decision that is made in the open."""
    if not scene.shared_device:
        return False
    if scene.decision is not None:
        return scene.decision.in_the_open
    return scene.view.landing.bought is None or scene.view.attempt is not None


def hand(scene: Scene[View]) -> Node:
    """The reader's cards in brief, on the board, since a phone keeps the panel in a drawer."""
    view = scene.view
    seat = scene.seat
    if seat is None or not view.players[seat].alive or _others_are_watching(scene):
        return None
    holdings = []
    for good in view.hands[seat]:
        values = view.own_values(seat, good)
        faces = ", ".join(cards.short_money(value) for value in values)
        tip = parts.tip(f"{good.value.capitalize()}: {faces}\n{_where_to_sell(scene, seat, good)}".strip())
        total = h.b[cards.short_money(sum(values))]
        holdings.append(h.span(tip)[cards.chip(good, "sell wanted"), h.i[f"{len(values)} × {good}"], total])
    nothing = scene.say(f"{Who(seat)} {Who(seat):holds/hold} no cards")
    return h.p(class_=["as-hand", {"empty": not holdings}], data_spot=market.HAND)[holdings or nothing]


def _where_to_sell(scene: Scene[View], seat: int, good: Good) -> str:
    return "" if scene.is_quiz else market.nearest_markets(scene.view, seat, good)


def _holdings(scene: Scene[View]) -> Node:
    seat = scene.seat
    if seat is None or not scene.view.hands[seat] or _others_are_watching(scene):
        return None
    holdings = [_holding(scene, seat, good) for good in Good if good in scene.view.hands[seat]]
    return h.div(".as-holdings", role="group", aria_label="Your cards")[holdings]


def _holding(scene: Scene[View], seat: int, good: Good) -> Node:
    values = scene.view.own_values(seat, good)
    face = [
        h.span[cards.chip(good, "sell"), h.strong[good.value.capitalize()], h.b[parts.money(sum(values))]],
        h.span(".as-values")[[h.i[cards.short_money(value)] for value in values]],
        h.small[_where_to_sell(scene, seat, good)],
    ]
    # A legal sale is made on the board. Here one can ask why a sale is not legal.
    if not _is_free_to_act(scene) or scene.allows(SellAll(good)):
        return h.div[face]
    return h.button(scene.control(SellAll(good)), type="button")[face]
