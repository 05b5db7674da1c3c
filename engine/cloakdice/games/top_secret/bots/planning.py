"""How the hard bot and the coach decide: every choice that is made in secret gets a mixed strategy."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret import knowledge
from cloakdice.games.top_secret.bots.crowd import payoffs_between_rounds, solve_crowd
from cloakdice.games.top_secret.bots.duel import WHOLE, round_value, solve_duel
from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.habits import rule_of_thumb
from cloakdice.games.top_secret.bots.holdings import Holding, holdings_of, ways_to_bank
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.rules.choices import play_card
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.state import State, Table, View
from cloakdice.search.opponent import Opponent
from cloakdice.search.rollouts import Rollouts
from cloakdice.search.sealed import Plan

EFFORT = 36_000
"""Bounds the work on a round of three or more players; see `solve_crowd`."""
RACE_TRIALS = 6
"""How often a theft is played out if other moles are still to steal."""
BANKING_ITERATIONS = 30


def card_plans(table: Table, effort: int = EFFORT) -> list[Plan]:
    """How each player should choose a card in this round."""
    judge = Judge.of(table)
    holdings = holdings_of(table.players)
    if len(holdings) == 2:
        strategies = list(solve_duel(judge, *holdings).strategies)
    else:
        strategies = solve_crowd(judge, holdings, effort)
    return [
        Plan.of([play_card(card) for card in holding.cards], strategy)
        for holding, strategy in zip(holdings, strategies, strict=True)
    ]


def plan(view: View, decision: Decision, rng: Random, effort: int = EFFORT) -> Plan:
    """The plan that holds up best against rivals who know it. Worths are as `Judge.payoffs` gives them."""
    if decision.rule == Rule.CHOOSE:
        return card_plans(view, effort)[decision.seat]
    return _after_the_reveal(view).plan(view, decision, rng)


def _after_the_reveal(view: View) -> Opponent[State, View]:
    """Thefts and banking are played through the rules, as far as the start of the next round."""
    judge = Judge.of(view)
    payoffs = cache(partial(round_payoffs, judge))

    def evaluate(state: State, seat: int) -> float:
        return payoffs(holdings_of(state.players))[seat]

    def policy(state: State, decision: Decision, rng: Random) -> Choice:
        if decision.rule == Rule.BANK_OR_WAIT:
            return _likely_banking(judge, state, decision)
        return rule_of_thumb(state, decision, rng)

    is_racing = len(view.who_played(Agent.MOLE)) > 1
    rollouts = Rollouts(knowledge.imagine, evaluate, policy, trials=RACE_TRIALS if is_racing else 1)
    return Opponent(rollouts, knowledge.reopen, iterations=BANKING_ITERATIONS)


def _likely_banking(judge: Judge, table: Table, decision: Decision) -> Choice:
    """The way to bank that the evaluator likes best, if the other cards that are face up stay there."""
    seat = decision.seat
    holdings = holdings_of(table.players)
    ways = ways_to_bank(holdings[seat].points, holdings[seat].hand, table.players[seat].face_up)
    payoffs = [judge.payoffs([*holdings[:seat], way, *holdings[seat + 1 :]])[seat] for way in ways]
    return decision.choices[payoffs.index(max(payoffs))]


def round_payoffs(judge: Judge, holdings: Sequence[Holding]) -> Sequence[float]:
    """What the coming round is worth to each player. For two, it is solved rather than estimated."""
    if len(holdings) == 2:
        first = round_value(judge, *holdings)
        return [first, WHOLE - first]
    return payoffs_between_rounds(judge, holdings)
