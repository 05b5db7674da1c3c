"""A hint is one plan: the next hint continues it, and its words agree with its rating."""

import re
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from cloakdice.core.pending import Decision, Over
from cloakdice.formats.editions import read_edition
from cloakdice.games.mobopoly.coach.rating import Ratings, ratings
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.rules import choices
from cloakdice.games.mobopoly.view import View
from tests.games.mobopoly.tables import Table

COACH = GAME.coach
GAMES = 4


class Hint(NamedTuple):
    view: View
    decision: Decision
    ratings: Ratings

    @property
    def choice(self):
        return max(self.ratings, key=lambda choice: self.ratings[choice].worth)

    @property
    def plan(self):
        return self.ratings[self.choice].plan

    @property
    def reason(self):
        return COACH.explain(self.view, self.decision, self.choice)


@cache
def hints():
    """From short games in which seat 0 does as it is told."""
    found = []
    for seed in range(GAMES):
        rng = Random(seed)
        edition = read_edition(GAME, {"rounds": 10}, seats=2 + seed % 2)
        state = GAME.setup(edition.options, edition.box)
        while not isinstance(pending := GAME.settle(state), Over):
            if not isinstance(pending, Decision):
                GAME.apply(state, pending.sample(rng))
            elif pending.seat:
                GAME.apply(state, GAME.bot_choice("easy", state, pending, rng))
            else:
                view = GAME.view(state, 0)
                hint = Hint(view, pending, ratings(view, pending))
                found.append(hint)
                GAME.apply(state, hint.choice)
    return found


def advise(table):
    return COACH.advise(GAME.view(table.state, 0), table.pending, Random(0))


def test_the_next_hint_continues_the_plan_for_the_same_reason():
    starts = (choices.Hire, choices.Pick, choices.BuyBusiness, choices.Site)
    pairs = [(hint, then) for hint, then in pairwise(hints()) if isinstance(hint.choice, starts)]
    assert len(pairs) > 50
    for hint, then in pairs:
        action = hint.plan.actions[0]
        assert then.choice == action[action.index(hint.choice) + 1]
    for hint, then in pairs[::4]:
        assert then.reason == hint.reason


def test_the_crew_that_is_advised_has_the_odds_that_were_quoted():
    pairs = [(hint, then) for hint, then in pairwise(hints()) if isinstance(hint.choice, choices.Hit)]
    assert len(pairs) > 5
    for hint, then in pairs:
        assert then.reason == hint.reason
        assert then.reason.startswith(f"With {len(then.choice.attackers)} attacking")


def test_no_rating_depends_on_chance():
    for hint in hints()[::20]:
        assert COACH.rate(hint.view, hint.decision, Random(1)) == COACH.rate(hint.view, hint.decision, Random(2))


def test_every_rated_choice_can_be_compared_in_one_sentence():
    for hint in hints()[::10]:
        for other in [choice for choice in hint.ratings if choice != hint.choice][:8]:
            words = COACH.compare(hint.view, hint.decision, hint.choice, other)
            assert re.fullmatch(r"[A-Z][^.{}]+\.", words), words


def test_a_guard_who_is_picked_up_is_put_back():
    table = Table({"cash": 0}, dice=(1, 1)).play("pick:1-c3:0")
    advice = advise(table)
    assert advice.choice == choices.CANCEL
    assert advice.reason == "This Thug is of more use where he stands."
    assert advice.difference == "It takes a guard away from your Boss."


def test_a_smaller_crew_falls_short_by_its_rolls():
    table = Table({"thugs": ["1-casino", "1-casino"]}, {"holds": ["1-casino"]}).play("hit:1-casino:1")
    assert advise(table).difference == "It kills on 11 fewer of the 36 rolls."
