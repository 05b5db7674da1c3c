"""What the hard bot must notice."""

import pytest

from tests.bench import contest


@pytest.mark.parametrize("trick", ["moles first, then assassins", "assassins first, then moles"])
def test_the_hard_bot_sees_through_a_rival_who_leads_with_every_agent(trick):
    assert sum(contest.play("top-secret", ["hard", trick], seed).score for seed in range(10)) >= 8
