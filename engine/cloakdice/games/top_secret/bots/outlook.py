"""Looks one round ahead, for the hard bot and the coach. Worth is counted in points of lead over the rivals."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from operator import mul
from random import Random
from typing import NamedTuple

from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision, Over
from cloakdice.core.state import apply
from cloakdice.games.top_secret import knowledge
from cloakdice.games.top_secret.bots.habits import appetites, rule_of_thumb
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value, score
from cloakdice.games.top_secret.state import Player, State, View

DRAWS = 200
"""How many times the rivals' cards are guessed."""
DISTINCT_GUESSES = 24
"""How many of the likeliest guesses are played out."""
SURPRISE = 0.15
"""How often a rival is expected to ignore the rules of thumb."""
DOUBT, SHARPNESS = 0.5, 8
"""How many cards it takes to show a rival's leaning, and how strongly one is then believed. Without this, a rival who
simply leads with every agent beats the bot."""


class Features(NamedTuple):
    """What a player's face-up card and hand hold in store. Most are in points; a threat is a share of rivals' cards."""

    waiting: float
    waiting_with_twin: float
    twin_under_bombs: float
    twin_under_moles: float
    waiting_with_agent: float
    agent_waiting: float
    documents: float
    documents_under_bombs: float
    documents_under_moles: float
    twins: float
    twins_under_bombs: float
    twins_under_moles: float
    agent: float
    moles: float
    moles_with_prey: float
    moles_under_bombs: float
    assassins: float
    assassins_with_prey: float
    assassin_in_time: float


WEIGHTS = Features(
    waiting=1.33,
    waiting_with_twin=0.35,
    twin_under_bombs=-1.31,
    twin_under_moles=-0.03,
    waiting_with_agent=0.23,
    agent_waiting=1.71,
    documents=0.32,
    documents_under_bombs=-0.42,
    documents_under_moles=-0.06,
    twins=0.20,
    twins_under_bombs=-0.65,
    twins_under_moles=-0.08,
    agent=0.80,
    moles=45.19,
    moles_with_prey=0.44,
    moles_under_bombs=-65.79,
    assassins=-19.29,
    assassins_with_prey=0.38,
    assassin_in_time=0.17,
)
"""Fitted by least squares to the points still to come, over games between the bots."""


def features(players: Sequence[Player], seat: int) -> Features:
    me = players[seat]
    hand, waiting = me.hand, face_value(me.waiting)
    rivals = [player for player in players if player is not me]
    theirs = [card for rival in rivals for card in rival.hand]
    cards = len(theirs) or 1
    bombs, moles = (min(1, theirs.count(agent) * len(rivals) / cards) for agent in (Agent.ASSASSIN, Agent.MOLE))
    prey = sum(map(face_value, theirs)) / cards
    exposed = sum(face_value(rival.waiting) for rival in rivals) / len(rivals)

    documents = [card for card in hand if isinstance(card, int)]
    points, best = sum(documents), max(documents, default=0)
    twins = sum(value * (documents.count(value) // 2) for value in set(documents))
    twin = waiting * (waiting in documents)
    agents, own_moles, assassins = (hand.count(agent) for agent in Agent)
    return Features(
        *(waiting, twin, twin * bombs, twin * moles, waiting * (agents > 0), best * (me.waiting is Agent.SPECIAL)),
        *(points, points * bombs, points * moles, twins, twins * bombs, twins * moles, agents * best),
        *(own_moles, own_moles * prey, own_moles * bombs),
        *(assassins, assassins * prey, exposed * (assassins > 0)),
    )


def prospects(players: Sequence[Player]) -> list[float]:
    """Each player's points so far, and a guess at those to come."""
    return [
        player.earlier + score(player) + fsum(map(mul, WEIGHTS, features(players, seat)))
        for seat, player in enumerate(players)
    ]


def lead(players: Sequence[Player], seat: int) -> float:
    worth = prospects(players)
    return worth[seat] - (fsum(worth) - worth[seat]) / (len(players) - 1)


def rate(view: View, decision: Decision, rng: Random) -> dict[str, float]:
    """The lead to expect at the end of the round, after each choice."""
    start = knowledge.imagine(view, rng)
    guesses = _guesses(view, decision.seat, rng) if decision.rule == Rule.CHOOSE else [((), 1)]
    total = sum(weight for _, weight in guesses)
    return {
        choice: fsum(weight * _play_out(clone(start), decision, choice, dict(plays), rng) for plays, weight in guesses)
        / total
        for choice in decision.choices
    }


def _guesses(view: View, seat: int, rng: Random) -> list[tuple[tuple[tuple[int, str], ...], int]]:
    """Likely plays of all the rivals together, each with how often it was drawn."""
    columns = []
    for rival, player in enumerate(view.players):
        if rival != seat:
            keen = list(map(mul, appetites(view.players, rival), _leanings(view, player)))
            weights = [(1 - SURPRISE) * each / fsum(keen) + SURPRISE / len(keen) for each in keen]
            columns.append(rng.choices([(rival, f"play:{card!s}") for card in player.hand], weights, k=DRAWS))
    return Counter(zip(*columns, strict=True)).most_common(DISTINCT_GUESSES)


def _leanings(view: View, rival: Player) -> list[float]:
    """For each card in a rival's hand, how much sooner than chance that rival has been playing its kind."""
    dealt = starting_hand(view.box, len(view.players))
    spent = max(0, 1 - len(rival.hand) / len(dealt))

    def leaning(agent: Agent) -> float:
        played = max(0, dealt.count(agent) - rival.hand.count(agent))
        return float(((played + DOUBT) / (spent * dealt.count(agent) + DOUBT)) ** SHARPNESS)

    return [max(1, leaning(card)) if isinstance(card, Agent) else 1 for card in rival.hand]


def _play_out(state: State, decision: Decision, choice: str, plays: dict[int, str], rng: Random) -> float:
    turn = state.turn
    state.sealed |= {seat: play for seat, play in plays.items() if seat in state.sealed}
    pending = apply(state, choice)
    while state.turn == turn and not isinstance(pending, Over):
        if not isinstance(pending, Decision):
            move = pending.sample(rng)
        else:
            move = plays[pending.seat] if pending.rule == Rule.CHOOSE else rule_of_thumb(state.players, pending, rng)
        pending = apply(state, move)
    return lead(state.players, decision.seat)
