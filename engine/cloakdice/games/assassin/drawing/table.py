"""The whole table: the board, what is happening in its middle, and the players beside it."""

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.core.log import Who
from cloakdice.games.assassin.components import Good
from cloakdice.games.assassin.drawing import cards, hit, stalls, track
from cloakdice.games.assassin.drawing.portraits import portrait
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.attempt import affordable
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, BRIBE
from cloakdice.games.assassin.state import Guard, View
from cloakdice.widgets import controls, parts
from cloakdice.widgets.scene import Picture, Scene

LAST_ATTEMPT = "last-attempt"


def draw(scene: Scene[View]) -> Picture:
    return Picture(track.board(scene, _centre(scene)), _prompt(scene), _panel(scene))


def _centre(scene: Scene[View]) -> Node:
    view, attempt = scene.view, scene.view.attempt
    if any(player.character is None for player in view.players):
        return stalls.characters(scene)
    if attempt is None:
        if scene.allows("end"):
            return [h.div(".as-spare")[stalls.piles(scene)], stalls.market(scene)]
        return [stalls.piles(scene), stalls.travel(scene)]
    if scene.decision is None or not scene.allows("end") or len(scene.decision.choices) == 1:
        return hit.draw(scene, attempt)
    assert attempt.outcome is not None
    review = controls.button("See the cards", scene.toggle(LAST_ATTEMPT), "small")
    return [
        LAST_ATTEMPT in scene.flags and hit.draw(scene, attempt),
        h.p(".as-outlook")[hit.ENDINGS[attempt.outcome], review],
        stalls.market(scene),
    ]


def _prompt(scene: Scene[View]) -> str | None:
    view, attempt, decision = scene.view, scene.view.attempt, scene.decision
    if decision is None:
        return None
    if decision.rule == Rule.MOVE and view.free_turn:
        return f"Doubles: a free turn. {decision.prompt}"
    if decision.rule == Rule.MOVE and not view.players[view.active].cash and not view.hands[view.active]:
        return "You have no cash and no cards, but you are still in the game. Roll and move."
    if decision.rule == Rule.LANDING:
        verbs = dict.fromkeys(choice.partition(":")[0] for choice in decision.choices)
        deeds = ", ".join(verb for verb in verbs if verb != "end")
        return f"{deeds.capitalize()}, or end your turn." if deeds else "Nothing more can be done here. End your turn."
    if attempt is None:
        return None
    if scene.allows("accept"):
        return f"{Who(attempt.victim)} offers {parts.money(BRIBE)}. Take it, or go on to the roll?"
    if scene.allows("strike"):
        lead = {Guard.STANDING: "First the bodyguard.", Guard.DOWN: "The bodyguard is down."}
        needed = spans(matching.numbers_in(view.box, attempt))
        return f"{lead.get(attempt.guard, 'The cards match.')} You need {needed}."
    return None


def _panel(scene: Scene[View]) -> Node:
    view, seat = scene.view, scene.seat
    cap = view.options.round_cap
    holdings = [] if seat is None else [_holding(scene, seat, good) for good in Good if good in view.hands[seat]]
    return [
        h.div(".as-players")[[_player(scene, each) for each in range(len(view.players))]],
        holdings and h.div(".as-holdings", role="group", aria_label="Your cards")[holdings],
        h.p(".cd-note")[
            cap > 0 and f"Round {view.round} of {cap}. ",
            parts.stamp("stand-in"),
            " The track and most cards are ",
            parts.cite("assassin.stand-ins", "our own"),
            ".",
        ],
    ]


def _player(scene: Scene[View], seat: int) -> Node:
    view, player = scene.view, scene.view.players[seat]
    character = None if player.character is None else view.box.characters[player.character]
    goods = [_tally(scene, seat, good) for good in view.hands[seat]]
    status: Node = [parts.icon(cards.SKULL), " eliminated"]
    if player.alive:
        armed = player.bonus_ready and bool(affordable(player.cash - BONUS_PRICE))
        notes = {
            "truce": view.options.truce and not player.laps,
            "bonus ready": armed,
            "no bonus": not player.bonus_ready,
        }
        status = [goods or h.i["no cards"], [h.i(".as-flag")[note] for note, applies in notes.items() if applies]]
    return h.div(
        class_=["as-player", {"active": seat == view.active and view.turn > 0, "out": not player.alive}],
        data_seat=seat,
        data_spot=f"player{seat}",
    )[
        portrait("?", False) if character is None else portrait(character.name, character.woman),
        h.p[track.marker(scene, seat), h.strong[scene.name(seat)], h.small[character is not None and character.name]],
        h.b[parts.money(player.cash)],
        h.p(".as-status")[status],
        _grudge(scene, seat),
    ]


def _tally(scene: Scene[View], seat: int, good: Good) -> Node:
    """How many cards of a good a player holds, which is public. With open hands, their values too."""
    held = scene.open_hands.get(seat, scene.view).hands[seat][good]
    values = seat in scene.open_hands and f" ({', '.join(cards.short_money(value or 0) for value in held)})"
    return h.span(role="img", aria_label=f"{len(held)} × {good}{values or ''}", title=good.value)[
        parts.icon(cards.GOOD_ICONS[good]), len(held), values
    ]


def _grudge(scene: Scene[View], seat: int) -> Node:
    """A way to ask why a rival cannot be attacked just now. A legal attack has its own button."""
    choice = f"{'bonus' if scene.allows('roll') else 'attack'}:{seat}"
    my_turn = scene.allows("roll") or scene.allows("end")
    if not my_turn or seat == scene.view.active or not scene.view.players[seat].alive or scene.allows(choice):
        return None
    return h.button(scene.control(choice), type="button", aria_label=f"Attack? {scene.name(seat)}")["Attack?"]


def _holding(scene: Scene[View], seat: int, good: Good) -> Node:
    view, sale = scene.view, f"sell:{good}"
    values = sorted((value or 0 for value in view.hands[seat][good]), reverse=True)
    attempt_sale = scene.control(sale, repeat=False) if scene.allows("roll") or scene.allows("end") else {}
    return (h.button(attempt_sale, type="button") if attempt_sale else h.div)[
        h.span[cards.chip(good, "sell"), h.strong[good.value.capitalize()], h.b[parts.money(sum(values))]],
        h.span(".as-values")[[h.i[cards.short_money(value)] for value in values]],
        h.small[stalls.nearest_markets(view, seat, good)],
    ]
