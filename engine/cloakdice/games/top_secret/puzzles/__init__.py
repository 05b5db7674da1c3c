"""Endgames in which exactly one card, theft or banking choice makes sure of the win."""

from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Analyst, Worth
from cloakdice.games.top_secret import knowledge
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.options import Options
from cloakdice.games.top_secret.puzzles.explaining import Explainer
from cloakdice.games.top_secret.puzzles.worst_case import worst_cases
from cloakdice.games.top_secret.rules.choices import BANK, WAIT
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import is_pair, score
from cloakdice.games.top_secret.state import Player, View

MOST_CARDS = {2: 3, 3: 2, 4: 1}
"""By the number of players, the largest hands that a person can think through. The table shows hands this small."""
TABLES = (2, 2, 3, 3, 3, 4, 4)
CLOSE = 200
"""A game in which the player is further than this from the best rival is seldom still open."""
_ASKED: dict[str, str] = {
    Rule.CHOOSE: "Which card",
    Rule.BANK_OR_WAIT: "Bank or wait: which",
    Rule.MOLE: "Which theft",
}


def analyse(view: View, decision: Decision, rng: Random) -> Analysis | None:
    if not _is_close_endgame(view, decision):
        return None
    state = knowledge.imagine(view, rng)
    knowledge.reopen(state)
    lines = worst_cases(state, decision.seat)
    winning = [choice for choice, line in lines.items() if line.lead > 0]
    if len(winning) != 1:
        return None
    [answer] = winning
    if _is_obvious(view.players[decision.seat], answer):
        return None
    explainer = Explainer(state, decision.seat, lines, answer)
    rule, why = explainer.why()
    worths = {
        choice: Worth(line.lead, _at_worst(line.lead), fault="" if choice == answer else explainer.fault(choice))
        for choice, line in lines.items()
    }
    return Analysis(_question(view, decision), worths, 1, rule, why)


def _is_obvious(me: Player, answer: Choice) -> bool:
    """Nobody is tempted to wait without a partner in hand, or to bank a special agent for no points."""
    if answer == BANK:
        return not any(is_pair(me.waiting, card) for card in me.hand)
    return answer == WAIT and me.waiting is Agent.SPECIAL


def _is_close_endgame(view: View, decision: Decision) -> bool:
    seats = len(view.players)
    if decision.rule not in _ASKED or view.cards_left > MOST_CARDS.get(seats, -1):
        return False
    if view.options != Options(players=seats):
        return False
    scores = [score(player) for player in view.players]
    own = scores.pop(decision.seat)
    return abs(own - max(scores)) <= CLOSE


def _question(view: View, decision: Decision) -> str:
    asked = f"{_ASKED[decision.rule]} makes sure that you win outright"
    if len(view.players) == 2:
        return f"{asked}, whatever {Who(1 - decision.seat)} does? You play on as well as you can."
    return f"{asked}, whatever your rivals do and whichever mole is quickest? You play on as well as you can."


def _at_worst(lead: int) -> str:
    if lead == 0:
        return "At worst you only share the win"
    return f"At worst you {'win' if lead > 0 else 'lose'} by {abs(lead)}"


ANALYST = Analyst(analyse, lambda rng: {"players": rng.choice(TABLES)})
