"""A round for three or more players. There are too many ways for it to go, so the solver asks only about some."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import fsum

from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.holdings import HARMLESS, Holding, after_round
from cloakdice.games.top_secret.components import Agent, Card, is_loot
from cloakdice.search.regrets import Strategy, solve_by_sampling

MOST_ITERATIONS = 300
FEWEST_ITERATIONS = 20


@lru_cache(maxsize=16)
def solve_crowd(judge: Judge, holdings: tuple[Holding, ...], effort: int) -> list[Strategy]:
    """`effort` bounds how many players' payoffs are worked out. The answer is the same for every seat that asks."""
    crowd = Crowd(judge, holdings)
    hands = [holding.cards for holding in holdings]
    counts = [len(cards) for cards in hands]

    def payoffs(picks: tuple[int, ...]) -> Sequence[float]:
        return crowd.payoffs([cards[pick] for cards, pick in zip(hands, picks, strict=True)])

    iterations = min(MOST_ITERATIONS, effort // (sum(counts) * len(counts)))
    return solve_by_sampling(counts, payoffs, max(FEWEST_ITERATIONS, iterations))


def last_round(judge: Judge, holdings: Sequence[Holding]) -> list[float]:
    """The payoffs where everyone has one card left."""
    return Crowd(judge, holdings).payoffs([holding.hand[0] for holding in holdings])


class Crowd:
    """To each player a round is as if their card had met one other: a bomb, a thief, their loot, or nothing much.

    The moles are taken to race at random and to choose in turn, whichever house rules are in force.
    """

    def __init__(self, judge: Judge, holdings: Sequence[Holding]) -> None:
        self.judge = judge
        self.holdings = holdings
        self._outcome = cache(self._best_outcome)
        self._theft_merit = cache(self._merit_of_theft)
        self._payoffs_after = cache(self._judge_outcomes)

    def payoffs(self, cards: Sequence[Card]) -> list[float]:
        """What each player can expect if these cards are played."""
        found = [self._payoffs_after(outcomes) for outcomes in self.outcomes(cards)]
        if len(found) == 1:
            return found[0]
        return [fsum(each) / len(found) for each in zip(*found, strict=True)]

    def outcomes(self, cards: Sequence[Card]) -> list[tuple[Holding, ...]]:
        """What the players hold after the round, in each of the equally likely ways for it to go."""
        return [
            tuple([self._outcome(seat, card, met[seat])[0] for seat, card in enumerate(cards)])
            for met in self.meetings(cards)
        ]

    def meetings(self, cards: Sequence[Card]) -> list[list[Card]]:
        """The card that each player's card meets. Each mole in turn is the quickest."""
        if Agent.ASSASSIN in cards:
            return [[Agent.ASSASSIN] * len(cards)]
        moles = [seat for seat, card in enumerate(cards) if card is Agent.MOLE]
        return [self._raid(cards, moles[first:] + moles[:first]) for first in range(max(1, len(moles)))]

    def _raid(self, cards: Sequence[Card], thieves: Sequence[int]) -> list[Card]:
        met: list[Card] = [HARMLESS] * len(cards)
        victims = [seat for seat, card in enumerate(cards) if is_loot(card)]
        for thief in thieves:
            if not victims:
                met[thief] = Agent.MOLE
                continue
            merits = [self._theft_merit(thief, victim, cards[victim]) for victim in victims]
            victim = victims.pop(merits.index(max(merits)))
            met[thief] = cards[victim]
            met[victim] = Agent.MOLE
        return met

    def _merit_of_theft(self, thief: int, victim: int, loot: Card) -> float:
        """What the thief then has, and the victim's loss as a share among all the rivals."""
        loss = self._outcome(victim, loot, HARMLESS)[1] - self._outcome(victim, loot, Agent.MOLE)[1]
        return self._outcome(thief, Agent.MOLE, loot)[1] + loss / (len(self.holdings) - 1)

    def _best_outcome(self, seat: int, card: Card, met: Card) -> tuple[Holding, float]:
        """A player's holding after the better way to bank, and its merit."""
        ways = after_round(self.holdings[seat], card, met, self.judge.options)
        return max(((way, self._merit(seat, way)) for way in ways), key=lambda found: found[1])

    def _merit(self, seat: int, holding: Holding) -> float:
        """The player's lead in points, give or take a constant, with the rivals left as they were before the round."""
        if not holding.hand:
            return holding.points
        return self.judge.evaluator.lead([*self.holdings[:seat], holding, *self.holdings[seat + 1 :]], seat)

    def _judge_outcomes(self, outcomes: tuple[Holding, ...]) -> list[float]:
        return payoffs_between_rounds(self.judge, outcomes)


def payoffs_between_rounds(judge: Judge, holdings: Sequence[Holding]) -> list[float]:
    """The last round leaves nobody a choice of card, so it is played out instead of being estimated."""
    if len(holdings[0].hand) == 1:
        return last_round(judge, holdings)
    return judge.payoffs(holdings)
