"""The middle of the board between attempts: the characters, the piles, the roll and a city's market."""

from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.games.assassin import knowledge, odds
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.drawing import cards, track
from cloakdice.games.assassin.drawing.labels import label
from cloakdice.games.assassin.drawing.portraits import portrait
from cloakdice.games.assassin.rules.prices import CARD_PRICE
from cloakdice.games.assassin.rules.targets import target_refusal
from cloakdice.games.assassin.rules.trade import TakeCard
from cloakdice.games.assassin.rules.turn import VISIT
from cloakdice.games.assassin.state import View
from cloakdice.widgets import controls, parts
from cloakdice.widgets.scene import Scene


def characters(scene: Scene[View]) -> Node:
    taken = {player.character: seat for seat, player in enumerate(scene.view.players)}
    roles = [
        h.button(".as-role", scene.control(f"character:{index}", repeat=False), type="button")[
            portrait(character.name, character.woman),
            h.span[
                h.strong[character.name],
                h.i["woman" if character.woman else "man"],
                h.small[character.story],
            ],
            index in taken and track.marker(scene, taken[index]),
        ]
        for index, character in enumerate(scene.view.box.characters)
    ]
    return [
        h.div(".as-roles")[roles],
        h.p(".as-aside")["Our stand-ins. They play alike, but one assassin will not attack a woman."],
    ]


def piles(scene: Scene[View]) -> Node:
    """The seven piles, which are also the key to the icons on the squares."""
    stacks = [
        h.span(class_=["as-pile", {"empty": not len(pile)}], data_piece=f"pile-{good}")[
            parts.icon(cards.GOOD_ICONS[good]), h.b[len(pile)], h.small[good.value]
        ]
        for good, pile in scene.view.commodities.items()
    ]
    return h.div(".as-piles", role="group", aria_label="The commodity piles")[stacks]


def travel(scene: Scene[View]) -> Node:
    view = scene.view
    square = view.box.track[view.players[view.active].square]
    dice = view.dice and cards.dice(view.dice)
    good = view.landing.bought
    if good is not None and VISIT in view.steps and TakeCard(good) not in view.steps:
        dice = h.div(".as-wares")[_just_bought(view, good)]
    if scene.allows("roll"):
        dice = h.button(".as-throw-me", scene.control("roll", repeat=False), type="button")[
            h.span(aria_hidden="true")[cards.dice(view.dice or (3, 4))], label(scene, "roll")
        ]
    return [
        h.div(".as-travel")[
            dice,
            h.p(".as-title")[track.marker(scene, view.active), square.name],
        ],
        scene.allows("roll") and _next_roll(scene),
        h.p(".as-aside")[h.span(".as-chip.buy"), " buy, lower left  ", h.span(".as-chip.sell"), " sell, lower right"],
    ]


def _next_roll(scene: Scene[View]) -> Node:
    view, box = scene.view, scene.view.box
    here, cash, hand = view.players[view.active].square, view.players[view.active].cash, view.hands[view.active]
    rivals = [player.square for seat, player in enumerate(view.players) if not target_refusal(view, seat)]
    goals = {f"a buyer of {good}": box.markets[good] for good in hand}
    if rivals and (cash or hand):
        deadly = [at for at, square in enumerate(box.track) if square.assassination]
        goals["a square to attack from"] = (*rivals, *deadly)
    chances = [
        h.span[words, " ", h.b[parts.percent(odds.chance_to_reach(box, here, squares))]]
        for words, squares in goals.items()
    ]
    return chances and h.p(".as-outlook")["Your chance to land on: ", chances]


def market(scene: Scene[View]) -> Node:
    view = scene.view
    square, hand = view.box.track[view.players[view.active].square], view.hands[view.active]
    rivals = [seat for seat, player in enumerate(view.players) if player.alive and seat != view.active]
    targets = [seat for seat in rivals if scene.allows(f"attack:{seat}")]
    attacks = [
        controls.button([parts.icon(cards.SIGHTS), label(scene, choice)], scene.control(choice, repeat=False), "as-hit")
        for choice in (f"attack:{seat}" for seat in targets)
    ]
    return [
        h.p(".as-title")[view.dice and cards.dice(view.dice), square.name],
        [_seller(scene, good) for good in square.buy],
        [_buyer(scene, good) for good in square.sell if good in hand],
        attacks and h.div(".as-targets")[attacks],
    ]


def _stall(good: Good, style: str, words: str, note: Node, wares: Node) -> Node:
    return h.div(class_=f"as-stall {style}", data_spot=f"{style}-{good}")[
        cards.chip(good, style), h.p[h.strong[words], " ", h.small[note]], h.div(".as-wares")[wares]
    ]


def _just_bought(view: View, good: Good) -> Node:
    return [
        h.span(data_piece=f"new-{good}{index}", data_from=f"pile-{good}")[cards.commodity(good, value)]
        for index, value in enumerate(view.hands[view.active][good][-view.landing.cards :])
    ]


def _seller(scene: Scene[View], good: Good) -> Node:
    view, landing = scene.view, scene.view.landing
    if landing.bought is good:
        more = controls.button("More?", scene.control(f"buy:{good}:1"), "small")
        return _stall(
            good,
            "buy",
            f"You bought {good}",
            nearest_markets(view, view.active, good),
            [_just_bought(view, good), more],
        )
    pile, unplaced = knowledge.from_the_top(view, good), knowledge.unplaced(view, good)
    if not pile:
        return _stall(good, "buy", f"Buy {good}", "The pile is empty.", None)
    if scene.decision and not scene.allows(f"buy:{good}:1"):
        why = controls.button("Why not?", scene.control(f"buy:{good}:1"), "small")
        return _stall(good, "buy", f"You cannot buy {good} now", nearest_markets(view, view.active, good), why)
    counts = []
    for count, value in enumerate(pile, 1):
        choice = f"buy:{good}:{count}"
        words = f"Buy {count} × {good} for {parts.money(count * CARD_PRICE)}"
        words += "" if value is None else f". The last is worth {parts.money(value)}"
        counts.append(
            h.button(".as-count", scene.control(choice, repeat=False), type="button", aria_label=words, title=words)[
                h.b[count], h.small(data_text="?" if value is None else cards.short_money(value))
            ]
        )
    mean = None in pile and f"Unseen, one averages {cards.short_money(Fraction(sum(unplaced), len(unplaced)))}. "
    return _stall(
        good,
        "buy",
        f"Buy {good}: how many?",
        [f"{cards.short_money(CARD_PRICE)} each. ", mean, nearest_markets(view, view.active, good)],
        counts,
    )


def nearest_markets(view: View, seat: int, good: Good) -> str:
    box, here = view.box, view.players[seat].square
    ahead = sorted(((at - here - 1) % len(box.track) + 1, box.track[at].name) for at in box.markets[good])
    nearest = ", ".join(f"{name} ({distance} on)" for distance, name in ahead[:2])
    return f"Sells in {nearest}{f' and {len(ahead) - 2} more' if len(ahead) > 2 else ''}."


def _buyer(scene: Scene[View], good: Good) -> Node:
    values = sorted((value or 0 for value in scene.view.hands[scene.view.active][good]), reverse=True)
    faces = [
        cards.commodity(good, value, scene.control(choice, repeat=False), label(scene, choice))
        for value, choice in ((value, f"sell:{good}:{value}") for value in values)
    ]
    whole = f"sell:{good}"
    everything = scene.allows(whole) and controls.button(
        label(scene, whole), scene.control(whole, repeat=False), "primary"
    )
    return _stall(good, "sell", f"Sell {good}", "One card at a time, or all at once.", [faces, everything])
