"""What a position between rounds is worth, in points."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.rules.scoring import face_value, match_total
from cloakdice.games.top_secret.state import Player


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
    rivals = [player for player in players if player is not me]
    rival_cards = [card for rival in rivals for card in rival.hand]
    unplayed = max(1, len(rival_cards))
    bomb_threat = min(1, rival_cards.count(Agent.ASSASSIN) * len(rivals) / unplayed)
    mole_threat = min(1, rival_cards.count(Agent.MOLE) * len(rivals) / unplayed)
    prey = sum(map(face_value, rival_cards)) / unplayed
    exposed = sum(face_value(rival.waiting) for rival in rivals) / len(rivals)

    documents = [card for card in me.hand if isinstance(card, int)]
    points = sum(documents)
    best_document = max(documents, default=0)
    twins = sum(value * (documents.count(value) // 2) for value in set(documents))
    waiting = face_value(me.waiting)
    waiting_with_twin = waiting if waiting in documents else 0
    special_agents = me.hand.count(Agent.SPECIAL)
    moles = me.hand.count(Agent.MOLE)
    assassins = me.hand.count(Agent.ASSASSIN)
    return Features(
        waiting=waiting,
        waiting_with_twin=waiting_with_twin,
        twin_under_bombs=waiting_with_twin * bomb_threat,
        twin_under_moles=waiting_with_twin * mole_threat,
        waiting_with_agent=waiting if special_agents else 0,
        agent_waiting=best_document if me.waiting is Agent.SPECIAL else 0,
        documents=points,
        documents_under_bombs=points * bomb_threat,
        documents_under_moles=points * mole_threat,
        twins=twins,
        twins_under_bombs=twins * bomb_threat,
        twins_under_moles=twins * mole_threat,
        agent=special_agents * best_document,
        moles=moles,
        moles_with_prey=moles * prey,
        moles_under_bombs=moles * bomb_threat,
        assassins=assassins,
        assassins_with_prey=assassins * prey,
        assassin_in_time=exposed if assassins else 0,
    )


def prospects(players: Sequence[Player]) -> list[float]:
    """Each player's points so far, and a guess at those to come."""
    return [match_total(player) + _points_to_come(players, seat) for seat, player in enumerate(players)]


def _points_to_come(players: Sequence[Player], seat: int) -> float:
    return fsum(map(mul, WEIGHTS, features(players, seat)))


def lead(players: Sequence[Player], seat: int) -> float:
    """How far a seat's prospects are above the average rival's."""
    worth = prospects(players)
    average_rival = (fsum(worth) - worth[seat]) / (len(players) - 1)
    return worth[seat] - average_rival
