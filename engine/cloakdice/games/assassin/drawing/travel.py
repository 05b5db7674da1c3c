"""The middle of the board before a landing: the characters, the piles and the roll."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.core.log import Listed
from cloakdice.drawing import parts
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin import names, odds
from cloakdice.games.assassin.drawing import cards, market, rolls, track
from cloakdice.games.assassin.drawing.labels import label
from cloakdice.games.assassin.drawing.portraits import portrait
from cloakdice.games.assassin.rules.choices import ROLL_TO_MOVE, PlayCharacter
from cloakdice.games.assassin.rules.targets import target_refusal
from cloakdice.games.assassin.state import Phase, View

RESTING_DICE = (3, 4)
"""What the dice show before they are thrown."""


def characters(scene: Scene[View]) -> Node:
    taken = {player.character: seat for seat, player in enumerate(scene.view.players)}
    roles = [
        h.button(
            ".as-role", scene.control(PlayCharacter(index), repeat=False), parts.tip(character.story), type="button"
        )[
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
    stacks = []
    for good, pile in scene.view.commodities.items():
        name = names.commodity_pile(good)
        buyers = Listed(scene.view.box.market_names(good))
        words = f"{good.value.capitalize()}: {parts.count(len(pile), 'card')} left."
        tip = parts.tip(words if scene.is_quiz else f"{words}\nSells in {buyers}.")
        stack = h.span(tip, class_=["as-pile", {"empty": len(pile) == 0}], data_piece=name, data_spot=name)
        stacks.append(stack[parts.icon(cards.GOOD_ICONS[good]), h.b[len(pile)], h.small[good.value]])
    return h.div(".as-piles", role="group", aria_label="The commodity piles")[stacks]


def draw(scene: Scene[View]) -> Node:
    view = scene.view
    square = view.box.track[view.players[view.active].square]
    postcard = h.p(class_=["as-postcard", {"deadly": square.assassination}], style=track.tint(square))[
        track.landmark(square), h.span[track.marker(scene, view.active), square.name]
    ]
    return [
        h.div(".as-travel", data_verdict=True)[_dice_or_purchase(scene), postcard],
        scene.allows(ROLL_TO_MOVE) and _next_roll(view),
        h.p(".as-aside.key")[
            h.span(".as-chip.buy"), " buy, lower left  ", h.span(".as-chip.sell"), " sell, lower right"
        ],
    ]


def _dice_or_purchase(scene: Scene[View]) -> Node:
    view = scene.view
    dice = rolls.last_move(scene)
    if scene.allows(ROLL_TO_MOVE):
        return h.button(".as-throw-me", scene.control(ROLL_TO_MOVE, repeat=False), type="button")[
            h.span(aria_hidden="true")[cards.dice(dice or RESTING_DICE)], label(scene, ROLL_TO_MOVE)
        ]
    if view.about is Phase.LANDED and view.landing.bought is not None:
        return h.div(".as-wares")[market.just_bought(view, view.landing.bought)]
    return cards.dice(dice or RESTING_DICE)


def _next_roll(view: View) -> Node:
    box = view.box
    player = view.players[view.active]
    hand = view.hands[view.active]
    goals: dict[str, Sequence[int]] = {f"a buyer of {good}": box.markets[good] for good in hand}
    targets = [rival for rival in view.rivals(view.active) if not target_refusal(view, rival)]
    if targets and (player.cash or hand):
        occupied = [view.players[target].square for target in targets]
        deadly = [at for at, square in enumerate(box.track) if square.assassination]
        goals["a square to attack from"] = occupied + deadly
    chances = [
        h.span[words, " ", h.b[parts.percent(odds.chance_to_reach(box, player.square, squares))]]
        for words, squares in goals.items()
    ]
    return chances and h.p(".as-outlook")["Your chance to land on: ", chances]
