"""Looks one round ahead. Worth is counted in points of lead over the rivals."""

from collections import Counter
from math import fsum
from random import Random
from typing import NamedTuple

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret import knowledge
from cloakdice.games.top_secret.bots.habits import appetites, rule_of_thumb
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.rules.choices import play_card
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.state import Player, State, View
from cloakdice.search.playing import play_on
from tests.bench.bots.top_secret.released.evaluation import lead

DRAWS = 200
"""How many times the rivals' cards are guessed."""
DISTINCT_GUESSES = 24
"""How many of the likeliest guesses are played out."""
SURPRISE = 0.15
"""How often a rival is expected to ignore the rules of thumb."""
DOUBT = 0.5
"""How many cards it takes to show a rival's leaning."""
SHARPNESS = 8
"""How strongly a leaning is believed. Without leanings, a rival who simply leads with every agent beats the bot."""


class Guess(NamedTuple):
    cards: dict[int, Card]
    """What each rival plays this round."""
    weight: int


class Ending(NamedTuple):
    """One way in which the round may end."""

    state: State
    weight: int


def rate(view: View, decision: Decision, rng: Random) -> dict[Choice, float]:
    """The lead to expect at the end of the round, after each choice."""
    start = knowledge.imagine(view, rng)
    ratings = {}
    for choice, ends in endings(view, start, decision, rng).items():
        weighted_leads = [end.weight * lead(end.state.players, decision.seat) for end in ends]
        ratings[choice] = fsum(weighted_leads) / sum(end.weight for end in ends)
    return ratings


def endings(view: View, start: State, decision: Decision, rng: Random) -> dict[Choice, list[Ending]]:
    """Plays the round out after each choice, against the same guesses. `start` is a state imagined from the view."""
    guesses = _guesses(view, decision.seat, rng) if decision.rule == Rule.CHOOSE else [Guess({}, 1)]
    return {
        choice: [Ending(_play_out_round(start, choice, guess.cards, rng), guess.weight) for guess in guesses]
        for choice in decision.choices
    }


def _guesses(view: View, seat: int, rng: Random) -> list[Guess]:
    """Likely plays of all the rivals together, each weighted by how often it was drawn."""
    rivals = [rival for rival in range(len(view.players)) if rival != seat]
    draws_by_rival = [rng.choices(view.players[rival].hand, _chances(view, rival), k=DRAWS) for rival in rivals]
    likeliest = Counter(zip(*draws_by_rival, strict=True)).most_common(DISTINCT_GUESSES)
    return [Guess(dict(zip(rivals, cards, strict=True)), times) for cards, times in likeliest]


def _chances(view: View, rival: int) -> list[float]:
    """How likely a rival is to play each card in hand."""
    usual = appetites(view.players, rival)
    leanings = _leanings(view, view.players[rival])
    keenness = [appetite * leaning for appetite, leaning in zip(usual, leanings, strict=True)]
    total = fsum(keenness)
    return [(1 - SURPRISE) * keen / total + SURPRISE / len(keenness) for keen in keenness]


def _leanings(view: View, rival: Player) -> list[float]:
    """For each card in a rival's hand, how much sooner than chance that rival has been playing its kind."""
    dealt = starting_hand(view.box, len(view.players))
    share_spent = max(0, 1 - len(rival.hand) / len(dealt))

    def leaning(agent: Agent) -> float:
        played = max(0, dealt.count(agent) - rival.hand.count(agent))
        expected = share_spent * dealt.count(agent)
        return float(((played + DOUBT) / (expected + DOUBT)) ** SHARPNESS)

    return [max(1, leaning(card)) if isinstance(card, Agent) else 1 for card in rival.hand]


def _play_out_round(start: State, choice: Choice, rival_cards: dict[int, Card], rng: Random) -> State:
    """The position at the end of the round, if the rivals play these cards and all then follow the rules of thumb."""

    def answer(state: State, pending: Decision | Chance) -> Choice:
        if isinstance(pending, Chance):
            outcome: Choice = pending.sample(rng)
            return outcome
        if pending.rule == Rule.CHOOSE:
            return play_card(rival_cards[pending.seat])
        return rule_of_thumb(state, pending, rng)

    state = clone(start)
    for seat in state.face_down:
        state.face_down[seat] = rival_cards[seat]
    state.take(choice)
    play_on(state, answer, until=lambda now: now.turn != start.turn)
    return state
