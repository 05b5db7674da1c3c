"""A player who computes a bot's mixed strategy, though not its draw, and makes the best reply to it."""

from collections import Counter
from functools import partial
from itertools import product
from math import prod

from cloakdice.games.top_secret import bots, knowledge
from cloakdice.games.top_secret.bots import planning
from cloakdice.games.top_secret.bots.crowd import Crowd
from cloakdice.games.top_secret.bots.duel import solve_duel
from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.holdings import after_round, holdings_of
from cloakdice.games.top_secret.rules.choices import PlayCard
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.search.playing import run_to_wait
from cloakdice.search.regrets import dot, matrix_value
from cloakdice.search.sealed import after, sealed_decisions
from tests.bench.bots.top_secret import released

CLOSE = 3
"""A card is looked at for a second round if the first leaves it within this many percentage points of the best."""
DEEP_CARDS = 11
"""With larger hands a second round changes next to nothing, and takes long."""
RELEASED_DRAWS = 40


def mix_of_hard(view, decision, rng):
    return bots.strategy(view, decision, rng).mix


def mix_of_released(view, decision, rng):
    ratings = released.rate(view, decision, rng)
    picks = Counter(released.pick(ratings, rng) for _ in range(RELEASED_DRAWS))
    return {choice: picks[choice] / RELEASED_DRAWS for choice in decision.choices}


def reader(mix_of):
    """`mix_of` takes a bot's arguments, and gives the share of each choice."""
    return partial(_read, mix_of)


def _read(mix_of, view, decision, rng):
    if len(decision.choices) == 1:
        return decision.choices[0]
    if not decision.secret and len(view.players) > 2:
        return bots.hard(view, decision, rng)
    state = knowledge.imagine(view, rng)
    knowledge.reopen(state)
    judge = Judge.of(view)
    if decision.rule == Rule.BANK_OR_WAIT:
        worths = _banking_worths(mix_of, judge, state, decision.seat, rng)
    elif len(view.players) == 2:
        worths = _two_round_worths(mix_of, judge, state, decision.seat, rng)
    else:
        worths = _card_worths(mix_of, judge, state, decision.seat, rng)
    return max(worths, key=worths.get)


def _replies(mix_of, state, seat, rng):
    """The seat's choices in this round, and every way in which the rivals may choose, by seat, with its chance."""
    offered = ()
    mixes = {}
    for decision in sealed_decisions(state):
        if decision.seat == seat:
            offered = decision.choices
        else:
            mix = mix_of(knowledge.view(state, decision.seat), decision, rng)
            mixes[decision.seat] = [(choice, share) for choice, share in mix.items() if share]
        # The bot's strategy does not depend on what has been sealed, but it must be asked at its own decision.
        state = after(state, decision.choices[:1])
    replies = []
    for picks in product(*mixes.values()):
        choices = dict(zip(mixes, (choice for choice, _ in picks), strict=True))
        replies.append((choices, prod(share for _, share in picks)))
    return offered, replies


def _in_order(choices):
    return [choices[seat] for seat in sorted(choices)]


def _card_worths(mix_of, judge, state, seat, rng):
    """Exact against the rivals' mixes, for one round."""
    holdings = holdings_of(state.players)
    offered, replies = _replies(mix_of, state, seat, rng)
    if len(holdings) == 2:
        matrix = solve_duel(judge, *holdings).matrix_for(seat)
        chances = {choices[1 - seat].card: chance for choices, chance in replies}
        mix = [chances.get(card, 0) for card in holdings[1 - seat].cards]
        return {PlayCard(card): dot(row, mix) for card, row in zip(holdings[seat].cards, matrix, strict=True)}
    crowd = Crowd(judge, holdings)

    def payoff(choices):
        return crowd.payoffs([choice.card for choice in _in_order(choices)])[seat]

    return {own: sum(chance * payoff(choices | {seat: own}) for choices, chance in replies) for own in offered}


def _two_round_worths(mix_of, judge, state, seat, rng):
    """Solves the next round too, which shows where the bot's evaluator errs until the bot does the same."""
    first_look = _card_worths(mix_of, judge, state, seat, rng)
    close = [choice for choice, worth in first_look.items() if worth >= max(first_look.values()) - CLOSE]
    if len(close) == 1 or state.cards_left > DEEP_CARDS:
        return first_look
    holdings = holdings_of(state.players)
    _, replies = _replies(mix_of, state, seat, rng)

    def payoff(card, reply):
        own_ways = after_round(holdings[seat], card, reply, judge.options)
        rival_ways = after_round(holdings[1 - seat], reply, card, judge.options)
        return matrix_value([[solved({seat: own, 1 - seat: rival}) for rival in rival_ways] for own in own_ways])

    def solved(by_seat):
        return planning.round_payoffs(judge, _in_order(by_seat))[seat]

    return {own: sum(chance * payoff(own.card, choices[1 - seat].card) for choices, chance in replies) for own in close}


def _banking_worths(mix_of, judge, state, seat, rng):
    offered, replies = _replies(mix_of, state, seat, rng)

    def payoff(choices):
        banked = after(state, _in_order(choices))
        run_to_wait(banked)
        return planning.round_payoffs(judge, holdings_of(banked.players))[seat]

    return {own: sum(chance * payoff(choices | {seat: own}) for choices, chance in replies) for own in offered}
