"""The middle of the board while a player uses a square: what can be bought and sold, and who can be attacked."""

from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.scene import Destination, Scene
from cloakdice.games.assassin import knowledge, names, odds
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.drawing import cards, open_hands, rolls, track
from cloakdice.games.assassin.drawing.labels import label, proceeds
from cloakdice.games.assassin.rules.choices import Attack, Buy, SellAll, SellCard, offered
from cloakdice.games.assassin.rules.prices import CARD_PRICE
from cloakdice.games.assassin.state import View

MARKETS_NAMED = 2
HAND = "hand"
"""The spot of the reader's own cards, on which a purchase can be dropped."""


def draw(scene: Scene[View]) -> Node:
    view = scene.view
    square = view.box.track[view.players[view.active].square]
    dice = rolls.last_move(scene)
    attacks = [_attack_button(scene, attack) for attack in offered(scene.decision, Attack)]
    return [
        h.p(".as-title", data_verdict=True)[dice and cards.dice(dice), square.name, track.landmark(square)],
        open_hands.reminder(scene),
        # A phone may have room only for the first rows, and buying takes the most.
        [_selling_stall(scene, good) for good in square.sell if good in view.hands[view.active]],
        attacks and h.div(".as-targets", data_verdict=True)[attacks],
        [_buying_stall(scene, good) for good in square.buy],
    ]


def nearest_markets(view: View, seat: int, good: Good) -> str:
    box = view.box
    here = view.players[seat].square
    markets = sorted((odds.squares_ahead(box, here, at), box.track[at].name) for at in box.markets[good])
    nearest = ", ".join(f"{name} ({distance} ahead)" for distance, name in markets[:MARKETS_NAMED])
    more = f" and {len(markets) - MARKETS_NAMED} more" if len(markets) > MARKETS_NAMED else ""
    return f"Sells in {nearest}{more}."


def just_bought(view: View, good: Good) -> Node:
    values = view.hands[view.active][good][-view.landing.cards :]
    pile = names.commodity_pile(good)
    return [
        h.span(data_piece=names.new_card(good, index), data_from=pile)[cards.commodity(good, value)]
        for index, value in enumerate(values)
    ]


def _attack_button(scene: Scene[View], attack: Attack) -> Node:
    face = [parts.icon(cards.SIGHTS), label(scene, attack)]
    return controls.button(face, scene.control(attack, repeat=False), "as-hit")


def _sign(good: Good, style: str) -> str:
    """The spot of a stall's sign. A card is sold by dropping it there, or on its pile."""
    return f"sign-{style}-{good}"


def _stall_spot(good: Good, style: str) -> str:
    return f"{style}-{good}"


def stall_spots(good: Good, style: str) -> list[str]:
    """`style` is `buy` or `sell`."""
    return [_stall_spot(good, style), _sign(good, style)]


def _stall(good: Good, style: str, words: str, note: str, wares: Node) -> Node:
    sign = h.span(".as-sign", data_spot=_sign(good, style))[cards.chip(good, style)]
    return h.div(parts.tip(note), class_=f"as-stall {style}", data_spot=_stall_spot(good, style), data_verdict=True)[
        sign, h.p[h.strong[words], " ", h.small[note]], h.div(".as-wares")[wares]
    ]


def _buying_stall(scene: Scene[View], good: Good) -> Node:
    view = scene.view
    markets = nearest_markets(view, view.active, good)
    one_card = Buy(good, 1)
    if view.landing.bought is good:
        more = controls.button("More?", scene.control(one_card), "small")
        return _stall(good, "buy", f"You bought {good}", markets, [just_bought(view, good), more])
    pile = knowledge.from_the_top(view, good)
    if not pile:
        return _stall(good, "buy", f"Buy {good}", "The pile is empty.", None)
    if not scene.allows(one_card):
        why_not = controls.button("Why not?", scene.control(one_card), "small")
        return _stall(good, "buy", f"You cannot buy {good} now", markets, why_not)
    note = "How many? "
    if None in pile:
        unplaced = knowledge.unplaced(view, good)
        note += f"A card sells for {cards.short_money(Fraction(sum(unplaced), len(unplaced)))} on average. "
    counts = [_count_button(scene, Buy(good, count), value) for count, value in enumerate(pile, 1)]
    return _stall(good, "buy", f"Buy {good} at {cards.short_money(CARD_PRICE)} each", note + markets, counts)


def _count_button(scene: Scene[View], purchase: Buy, last_value: int | None) -> Node:
    """`last_value` is that of the last card of the purchase, if it is known."""
    words = f"Buy {purchase.count} × {purchase.good} for {parts.money(purchase.count * CARD_PRICE)}"
    face = "?"
    if last_value is not None:
        words += f". The last is worth {parts.money(last_value)}"
        face = cards.short_money(last_value)
    attributes = {**scene.control(purchase, repeat=False), **parts.tip(words)}
    if scene.allows(purchase):
        buyer = Destination([purchase], words)
        # The hand is not drawn in a lesson or on a shared device, but the marker always is.
        attributes |= scene.draggable({HAND: buyer, names.player(scene.view.active): buyer})
    return h.button(".as-count", attributes, type="button", aria_label=words)[
        h.b[purchase.count], h.small(data_text=face)
    ]


def _selling_stall(scene: Scene[View], good: Good) -> Node:
    wares = []
    for value in scene.view.own_values(scene.view.active, good):
        sale = SellCard(good, value)
        attributes = {**scene.control(sale, repeat=False), "data-piece": names.commodity_card(good, value)}
        if scene.allows(sale):
            bank = Destination([sale], label(scene, sale))
            attributes |= scene.draggable({names.commodity_pile(good): bank, _sign(good, "sell"): bank})
        wares.append(cards.commodity(good, value, attributes, label(scene, sale)))
    everything = SellAll(good)
    if scene.allows(everything):
        # The stall already names the goods.
        total = proceeds(scene.view, everything)
        words = f"Sell all for {parts.money(total)}" if total else "Hand them back"
        wares.append(controls.button(words, scene.control(everything, repeat=False), "primary"))
    return _stall(good, "sell", f"Sell {good}", "One card at a time, or all at once.", wares)
