"""What the evaluator looks at. Points are counted in average documents, so that any box is on the same scale."""

from collections.abc import Sequence
from typing import NamedTuple

from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair

ENOUGH_PARTNERS = 3
"""More documents than this do not make a special agent any easier to pair."""


class Hand(NamedTuple):
    """What a hand holds in store. A name that ends in `by_moles` is scaled by the moles' share of the same hand."""

    any_card: float
    documents: float
    documents_by_moles: float
    documents_by_assassins: float
    document_count: float
    best_document: float
    twins: float
    twins_by_moles: float
    twins_by_assassins: float
    twins_by_twins: float
    best_twin: float
    agent: float
    agent_with_best: float
    agent_with_best_single: float
    agent_by_moles: float
    agent_by_assassins: float
    moles: float
    moles_by_moles: float
    moles_by_assassins: float
    any_mole: float
    assassins: float
    assassins_by_assassins: float
    any_assassin: float
    any_mole_and_assassin: float


class Waiting(NamedTuple):
    """What a waiting card holds in store, with the hand behind it."""

    document: float
    document_by_moles: float
    document_by_assassins: float
    document_near_the_end: float
    any_document: float
    with_twin: float
    with_twin_by_moles: float
    with_twin_near_the_end: float
    with_agent: float
    with_agent_for_best: float
    with_twin_and_agent: float
    agent: float
    agent_with_best: float
    agent_with_partners: float
    agent_by_moles: float
    agent_by_assassins: float


class Threats(NamedTuple):
    """What a player means to the others. Each is a share, a yes or no, or the size of one card."""

    always: float
    bombs: float
    bombs_squared: float
    any_bomb: float
    second_bomb: float
    moles: float
    moles_squared: float
    any_mole: float
    bombs_and_moles: float
    harmless: float
    near_the_end: float
    bombs_near_the_end: float
    moles_near_the_end: float
    prey: float
    twins: float
    agent: float
    exposed: float
    about_to_pair: float
    about_to_pair_with_bombs: float
    agent_waiting: float


class Features(NamedTuple):
    hand: Hand
    waiting: Waiting
    threats: Threats


def features(cards: Sequence[Card], waiting: Card | None, unit: float) -> Features:
    """`cards` is a hand that is not empty, and `unit` is the value of an average document."""
    size = len(cards)
    documents = [card for card in cards if isinstance(card, int)]
    copies = {value: documents.count(value) for value in documents}
    points = sum(documents) / unit
    best = max(documents, default=0) / unit
    twins = sum(value * (count // 2) for value, count in copies.items()) / unit
    twin_share = sum(count // 2 for count in copies.values()) * 2 / size
    best_twin = max((value for value, count in copies.items() if count > 1), default=0) / unit
    best_single = max((value for value, count in copies.items() if count % 2), default=0) / unit
    agents = min(cards.count(Agent.SPECIAL), max(1, len(documents)))
    moles = cards.count(Agent.MOLE)
    assassins = cards.count(Agent.ASSASSIN)
    mole_share = moles / size
    bomb_share = assassins / size

    hand = Hand(
        any_card=1,
        documents=points,
        documents_by_moles=points * mole_share,
        documents_by_assassins=points * bomb_share,
        document_count=len(documents),
        best_document=best,
        twins=twins,
        twins_by_moles=twins * mole_share,
        twins_by_assassins=twins * bomb_share,
        twins_by_twins=twins * twin_share,
        best_twin=best_twin,
        agent=agents,
        agent_with_best=agents * best,
        agent_with_best_single=agents * best_single,
        agent_by_moles=agents * mole_share,
        agent_by_assassins=agents * bomb_share,
        moles=moles,
        moles_by_moles=moles * mole_share,
        moles_by_assassins=moles * bomb_share,
        any_mole=moles > 0,
        assassins=assassins,
        assassins_by_assassins=assassins * bomb_share,
        any_assassin=assassins > 0,
        any_mole_and_assassin=moles > 0 and assassins > 0,
    )

    document = face_value(waiting) / unit
    with_twin = document if waiting in documents else 0
    with_agent = document if agents else 0
    agent_waits = waiting is Agent.SPECIAL
    waiting_card = Waiting(
        document=document,
        document_by_moles=document * mole_share,
        document_by_assassins=document * bomb_share,
        document_near_the_end=document / size,
        any_document=document > 0,
        with_twin=with_twin,
        with_twin_by_moles=with_twin * mole_share,
        with_twin_near_the_end=with_twin / size,
        with_agent=with_agent,
        with_agent_for_best=max(0, best - document) if with_agent else 0,
        with_twin_and_agent=with_twin if agents else 0,
        agent=agent_waits,
        agent_with_best=agent_waits * best,
        agent_with_partners=agent_waits * best * min(len(documents), ENOUGH_PARTNERS),
        agent_by_moles=agent_waits * mole_share,
        agent_by_assassins=agent_waits * bomb_share,
    )

    about_to_pair = document if any(is_pair(waiting, card) for card in cards) else 0
    threats = Threats(
        always=1,
        bombs=bomb_share,
        bombs_squared=bomb_share * bomb_share,
        any_bomb=assassins > 0,
        second_bomb=assassins > 1,
        moles=mole_share,
        moles_squared=mole_share * mole_share,
        any_mole=moles > 0,
        bombs_and_moles=bomb_share * mole_share,
        harmless=moles + assassins == 0,
        near_the_end=1 / size,
        bombs_near_the_end=bomb_share / size,
        moles_near_the_end=mole_share / size,
        prey=points / size,
        twins=twins / size,
        agent=agents > 0,
        exposed=document,
        about_to_pair=about_to_pair,
        about_to_pair_with_bombs=about_to_pair * bomb_share,
        agent_waiting=agent_waits * best,
    )
    return Features(hand, waiting_card, threats)
