"""A mined puzzle's answer wins against every reply, and no other choice does."""

import re
from random import Random

import pytest

from cloakdice.core.clone import clone
from cloakdice.core.log import speak
from cloakdice.core.match import CODE_NAMES
from cloakdice.core.pending import Decision, Over
from cloakdice.games.top_secret import knowledge
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.drawing.hands import FEW_CARDS
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.puzzles import ANALYST
from cloakdice.games.top_secret.puzzles.explaining import Explainer
from cloakdice.games.top_secret.puzzles.worst_case import worst_cases
from cloakdice.games.top_secret.rules.choices import WAIT, PlayCard, StealFrom
from cloakdice.teaching.mining import clear_answer, mine
from tests.games.top_secret.tables import reveal, table


@pytest.fixture(scope="module")
def finds():
    return [find for seed in range(40) for find in mine(GAME, ANALYST, seed)]


def is_sure(states, seat):
    """Whether one way of playing on wins in all these states, which the seat cannot tell apart."""
    waiting = {}
    for state in states:
        for stop in stops(state, seat):
            if stop.result is None:
                waiting.setdefault(repr(GAME.view(stop, seat)), []).append(stop)
            elif stop.result.winners != (seat,):
                return False
    return all(
        any(is_sure([moved(state, choice) for state in alike], seat) for choice in GAME.pending(alike[0]).choices)
        for alike in waiting.values()
    )


def stops(state, seat):
    """Wherever the rivals and chance can take the game before the seat's next decision."""
    pending = GAME.pending(state)
    if isinstance(pending, Over) or (isinstance(pending, Decision) and pending.seat == seat):
        return [state]
    moves = pending.choices if isinstance(pending, Decision) else pending.outcomes
    return [stop for move in moves for stop in stops(moved(state, move), seat)]


def moved(state, move):
    state = clone(state)
    GAME.apply(state, move)
    return state


def test_only_the_answer_wins_whatever_the_rivals_have_sealed_or_go_on_to_do(finds):
    for find in finds:
        decision = GAME.pending(find.state)
        start = clone(find.state)
        knowledge.reopen(start)
        possible = stops(start, decision.seat)
        for choice in decision.choices:
            assert is_sure([moved(state, choice) for state in possible], decision.seat) == (choice == find.answer)


def test_cards_thefts_and_banking_all_come_up(finds):
    rules = {GAME.pending(find.state).rule for find in finds}
    assert rules == {"top-secret.choose", "top-secret.mole", "top-secret.bank-or-wait"}


def test_every_hand_is_on_show_and_the_explanation_gives_the_result(finds):
    for find in finds:
        why = speak(find.analysis.why, CODE_NAMES, GAME.pending(find.state).seat)
        assert find.state.cards_left <= FEW_CARDS
        own, rival = re.search(r"At worst you win (\d+) to (\d+)\.$", why).groups()
        assert int(own) - int(rival) == find.analysis.worths[find.answer].value


def test_each_wrong_choice_is_told_its_own_result(finds):
    for find in finds:
        for choice, worth in find.analysis.worths.items():
            if choice == find.answer:
                assert not worth.fault
            else:
                own, rival = re.search(r"You (?:lose|draw) (\d+) to (\d+)\.$", worth.fault).groups()
                assert int(own) - int(rival) == worth.value


def test_a_fault_tells_what_could_follow_that_choice_with_a_line_for_each_round():
    match = table([60, "mole", "assassin"], ["agent", "mole", "assassin"], spare=[])
    lines = worst_cases(match.state, 0)
    explainer = Explainer(match.state, 0, lines, PlayCard(60))
    assassin, mole = (speak(explainer.fault(PlayCard(card)), CODE_NAMES, 0) for card in (Agent.ASSASSIN, Agent.MOLE))
    assert assassin.splitlines()[:3] == [
        "If you play the assassin, Lynx can beat you.",
        "Suppose that Lynx plays a special agent. Your bomb destroys nothing.",
        "In the next round, Lynx's mole steals your 60. Lynx pairs a 60 with a special agent for 240.",
    ]
    assert mole.splitlines()[1] == "Suppose that Lynx plays an assassin. Lynx's bomb destroys your mole."


def test_no_puzzle_asks_whether_to_bank_a_special_agent_for_nothing():
    def analysis(card):
        match = reveal(table([card, 50], (30, [40, 60]), spare=[]), card, 40)
        return ANALYST.analyse(GAME.view(match.state, 0), match.pending, Random(0))

    assert clear_answer(analysis(50)) == WAIT
    assert analysis("agent") is None


def test_the_reason_for_a_theft_says_what_it_prevents_and_does_not_repeat_it():
    match = reveal(table(["mole"], [50], [40], spare=[]), "mole", 50, 40)
    _, why = Explainer(match.state, 0, worst_cases(match.state, 0), StealFrom(1)).why()
    words = speak(why, CODE_NAMES, 0)
    assert "Otherwise you run the risk that Lynx banks 50." in words
    assert "you bank" not in words.lower()
