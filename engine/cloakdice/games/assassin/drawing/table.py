"""The whole table: the board, what is happening in its middle, and the players beside it."""

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.drawing import controls, parts
from cloakdice.drawing.scene import Picture, Scene
from cloakdice.games.assassin.drawing import contract, hit, market, open_hands, players, track, travel, warnings
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.choices import (
    ACCEPT_BRIBE,
    FINISH_TURN,
    ROLL_TO_HIT,
    ROLL_TO_MOVE,
    Attack,
    Buy,
    SellAll,
    offered,
)
from cloakdice.games.assassin.rules.prices import BRIBE
from cloakdice.games.assassin.state import Guard, View

LAST_ATTEMPT = "last-attempt"
_DEEDS = {Buy: "buy", SellAll: "sell", Attack: "attack"}
_BEFORE_THE_ROLL = {Guard.STANDING: "First the bodyguard.", Guard.DOWN: "The bodyguard is down."}


def draw(scene: Scene[View]) -> Picture:
    centre = [warnings.way_out(scene), _centre(scene)]
    return Picture(track.board(scene, centre), _prompt_with_warning(scene), players.panel(scene))


def _centre(scene: Scene[View]) -> Node:
    attempt = scene.view.attempt
    if any(player.character is None for player in scene.view.players):
        return travel.characters(scene)
    using_the_square = scene.allows(FINISH_TURN)
    if attempt is None:
        if using_the_square:
            return [h.div(".as-spare")[travel.piles(scene)], market.draw(scene), players.hand(scene)]
        if open_hands.is_laid_out(scene):
            return [travel.piles(scene), open_hands.draw(scene)]
        return [travel.piles(scene), travel.draw(scene), players.hand(scene)]
    has_more_to_do = using_the_square and scene.decision is not None and len(scene.decision.choices) > 1
    if not has_more_to_do:
        return hit.draw(scene, attempt)
    assert attempt.outcome is not None
    verdict = contract.epitaph(scene, attempt) or hit.ENDINGS[attempt.outcome]
    review = controls.button("See the cards", scene.toggle(LAST_ATTEMPT), "small")
    return [
        LAST_ATTEMPT in scene.flags and hit.draw(scene, attempt),
        h.p(".as-outlook")[verdict, review],
        market.draw(scene),
        players.hand(scene),
    ]


def _prompt_with_warning(scene: Scene[View]) -> str | None:
    prompt = _prompt(scene)
    warning = warnings.last_dollar(scene)
    if warning is None or scene.decision is None:
        return prompt
    return f"{prompt or scene.decision.prompt} {warning}"


def _prompt(scene: Scene[View]) -> str | None:
    view = scene.view
    decision = scene.decision
    if decision is None:
        return None
    if scene.allows(ROLL_TO_MOVE):
        return _prompt_to_move(view, decision)
    if scene.allows(FINISH_TURN):
        deeds = ", ".join(word for kind, word in _DEEDS.items() if offered(decision, kind))
        return f"{deeds.capitalize()}, or end your turn." if deeds else "Nothing more can be done here. End your turn."
    if scene.allows(ACCEPT_BRIBE):
        return f"{Who(view.open_attempt.victim)} offers {parts.money(BRIBE)}. Take it, or go on to the roll?"
    if scene.allows(ROLL_TO_HIT):
        lead = _BEFORE_THE_ROLL.get(view.open_attempt.guard, "The cards match.")
        return f"{lead} You need {spans(matching.numbers_in(view.box, view.open_attempt))}."
    return None


def _prompt_to_move(view: View, decision: Decision) -> str | None:
    if view.free_turn:
        return f"Doubles: a free turn. {decision.prompt}"
    if view.players[view.active].cash == 0 and not view.hands[view.active]:
        return "You have no cash and no cards, but you are still in the game. Roll and move."
    return None
