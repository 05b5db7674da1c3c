"""The table's prompt, and each choice in words."""

from cloakdice.core.choice import Choice
from cloakdice.drawing.scene import Scene
from cloakdice.games.top_secret.components import Agent, WithArticle
from cloakdice.games.top_secret.rules.choices import Bank, Keep, PlayCard, ShoutBoom, StealFrom, Wait
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import is_pair, pair_points, single_points
from cloakdice.games.top_secret.state import View


def label(scene: Scene[View], choice: Choice) -> str:
    players = scene.view.players
    chooser = scene.decision.seat if scene.decision else scene.deciding or 0
    face_up = players[chooser].face_up
    match choice:
        case PlayCard(card):
            return f"Play {WithArticle(card)}"
        case StealFrom(victim):
            return f"Take {scene.name(victim)}'s {players[victim].played}"
        case Bank():
            return f"Bank for {single_points(face_up)}"
        case Keep(index):
            return f"Let the {face_up[index]} wait"
        case Wait():
            return "Wait for a pair"
        case ShoutBoom():
            return "Boom!"
    raise AssertionError(f"no decision offers {choice}")


def prompt(scene: Scene[View]) -> str | None:
    """Names the waiting card, if there is one. Otherwise the decision's own prompt will do."""
    decision = scene.decision
    if decision is None:
        return None
    me = scene.view.players[decision.seat]
    if len(me.face_up) != 1:
        return None
    waiting = me.face_up[0]
    if decision.rule == Rule.CHOOSE:
        return f"Your {waiting} is waiting. Choose your next card."
    if decision.rule != Rule.BANK_OR_WAIT:
        return None
    possible_pairs = [pair_points((waiting, held)) for held in me.hand if is_pair(waiting, held)]
    if possible_pairs:
        return f"Bank your {waiting}, or wait and try for {max(possible_pairs)}?"
    if Agent.MOLE not in me.hand:
        return f"Bank your {waiting}, or let it wait?"
    return f"Bank your {waiting}, or wait? Only a stolen card could pair with it."
