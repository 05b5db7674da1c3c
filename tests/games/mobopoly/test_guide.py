"""The prepared first game."""

from random import Random

from cloakdice.core.choice import id_of
from cloakdice.core.pending import Over
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.teaching import guide


def test_a_newcomer_who_follows_the_hints_soon_kills_the_rival_boss():
    match = guide.begin(GAME)
    moves = []
    while not isinstance(match.pending, Over):
        advice = GAME.coach.advise(GAME.view(match.state, 0), match.pending, Random(0))
        moves.append(id_of(advice.choice))
        match.play(moves[-1])
        match.advance()
    assert moves[:2] == ["hire", "to:1-loan-office"]
    assert len(moves) <= 40
    assert (match.pending.rule, match.pending.winners) == (Rule.LAST_BOSS, (0,))
