"""Looks one round ahead, for the hard bot and the coach. Worth is counted in points of lead over the rivals."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision, Over
from cloakdice.core.state import apply
from cloakdice.games.top_secret import knowledge
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.habits import appetites, rule_of_thumb
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair, score
from cloakdice.games.top_secret.state import Player, State, View

DRAWS = 200
"""How many times the rivals' cards are guessed."""
DISTINCT_GUESSES = 24
"""How many of the likeliest guesses are played out."""
SURPRISE = 0.15
"""How often a rival is expected to ignore the rules of thumb."""

W = {"doc": 0.9, "twin": 0.7, "agent": 1.3, "mole": 45, "bomb": 50, "wait": 0.6, "wt": 0.7}


def prospects(player: Player) -> float:
    """Points banked, and a guess at what the face-up card and the hand will still bring."""
    hand, waiting = player.hand, player.waiting
    points = float(player.earlier + score(player) + face_value(waiting))
    documents = [card for card in hand if isinstance(card, int)]
    best = max([face_value(waiting), *documents])
    if any(is_pair(waiting, card) for card in hand):
        points += (
            W["wt"] * face_value(waiting) * 2 if waiting in documents else W["wait"] * (face_value(waiting) or 3 * best)
        )
    for value in set(documents):
        points += value * (W["doc"] * documents.count(value) + W["twin"] * (documents.count(value) // 2))
    points += W["agent"] * best * hand.count(Agent.SPECIAL)
    return points + W["mole"] * hand.count(Agent.MOLE) + W["bomb"] * hand.count(Agent.ASSASSIN)


def lead(players: Sequence[Player], seat: int) -> float:
    worth = [prospects(player) for player in players]
    return worth[seat] - (sum(worth) - worth[seat]) / (len(players) - 1)


def rate(view: View, decision: Decision, rng: Random) -> dict[str, float]:
    """The lead to expect at the end of the round, after each choice."""
    start = knowledge.imagine(view, rng)
    guesses = _guesses(view, decision.seat, rng) if decision.rule == Rule.CHOOSE else [((), 1)]
    total = sum(weight for _, weight in guesses)
    return {
        choice: sum(weight * _play_out(clone(start), decision, choice, dict(plays), rng) for plays, weight in guesses)
        / total
        for choice in decision.choices
    }


def _guesses(view: View, seat: int, rng: Random) -> list[tuple[tuple[tuple[int, str], ...], int]]:
    """Likely plays of all the rivals together, each with how often it was drawn."""
    columns = []
    for rival, player in enumerate(view.players):
        if rival != seat:
            keen = appetites(view.players, rival)
            weights = [(1 - SURPRISE) * each / sum(keen) + SURPRISE / len(keen) for each in keen]
            columns.append(rng.choices([(rival, f"play:{card!s}") for card in player.hand], weights, k=DRAWS))
    return Counter(zip(*columns, strict=True)).most_common(DISTINCT_GUESSES)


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
