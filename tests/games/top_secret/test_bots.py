"""What the hard bot must notice, and that its shortcuts agree with the rules."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from cloakdice.core.chance import Chance
from cloakdice.core.clone import clone
from cloakdice.formats.editions import read_edition
from cloakdice.games.top_secret import bots
from cloakdice.games.top_secret.bots import planning
from cloakdice.games.top_secret.bots.crowd import Crowd
from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.holdings import after_round, holdings_of
from cloakdice.games.top_secret.bots.reading import RISK
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.rules.choices import BANK, WAIT, PlayCard
from cloakdice.games.top_secret.rules.scoring import score
from cloakdice.search.playing import run_to_wait
from cloakdice.search.regrets import worst_case
from cloakdice.search.sealed import after, solve_round
from tests.bench import contest
from tests.bench.bots.top_secret import TRICKS
from tests.games.top_secret.tables import reveal, table


@pytest.mark.parametrize("trick", ["moles first, then assassins", "assassins first, then moles"])
def test_the_hard_bot_sees_through_a_rival_who_leads_with_every_agent(trick):
    assert sum(contest.play("top-secret", ["hard", TRICKS[trick]], seed).score for seed in range(10)) >= 8


def strategy(match):
    return bots.strategy(GAME.view(match.state, match.pending.seat), match.pending, Random(0))


def round_ends(state, turn):
    """Everything that the players can hold once the round is over, by the rules."""
    pending = run_to_wait(state, until=lambda now: now.turn != turn)
    if pending is None:
        return {holdings_of(state.players)}
    moves = pending.outcomes if isinstance(pending, Chance) else pending.choices
    return set().union(*(round_ends(after(state, [move]), turn) for move in moves))


@pytest.mark.parametrize("options", [{}, {"keep_one": True, "loot_apart": False}])
@pytest.mark.parametrize("waiting", [(30, "agent"), ("agent", 40, 30)])
def test_the_shortcut_through_a_round_ends_where_the_rules_do(waiting, options):
    state = table(*[(card, [30, "agent", "mole", "assassin"]) for card in waiting], spare=[], **options).state
    holdings = holdings_of(state.players)
    crowd = Crowd(Judge.of(state), holdings)
    for cards in product(*(holding.cards for holding in holdings)):
        by_the_rules = round_ends(after(state, list(map(PlayCard, cards))), state.turn)
        by_the_shortcut = set()
        for met in [cards[::-1]] if len(cards) == 2 else crowd.meetings(cards):
            ways = [after_round(*each, state.options) for each in zip(holdings, cards, met, strict=True)]
            by_the_shortcut |= set(product(*ways))
        has_choice_of_loot = len(cards) == 3 and cards.count(Agent.MOLE) == 1 and Agent.ASSASSIN not in cards
        assert by_the_shortcut < by_the_rules if has_choice_of_loot else by_the_shortcut == by_the_rules


def chance_to_win(state):
    """The first player's, in percent, by solving every round to the end through the rules themselves."""
    if run_to_wait(state) is None:
        return 100 * (0 in state.result.winners) / len(state.result.winners)

    def outcome(choices):
        first = chance_to_win(after(state, list(choices.values())))
        return [100 - first if seat else first for seat in choices]

    seat, plan = next(iter(solve_round(state, outcome, 0).items()))
    return 100 - plan.value if seat else plan.value


@pytest.mark.parametrize(
    "players",
    [
        ((50, [50, "mole", "assassin"]), (60, [60, "mole", "assassin"])),
        ((50, [50, "mole", "mole", "assassin"]), (60, [60, "mole", "assassin", "assassin"])),
        (("agent", [40, "mole", "assassin"]), (30, [30, "mole", "assassin"])),
    ],
)
def test_the_last_rounds_are_worth_what_the_rules_tree_says(players):
    state = table(*players, spare=[]).state
    exact = chance_to_win(clone(state))
    assert 5 < exact < 95
    assert planning.card_plans(state)[0].value == pytest.approx(exact, abs=1.5)


def test_reading_a_rivals_habits_gives_away_no_more_than_the_risk():
    match = table((50, [50, 60, "mole", "assassin"]), (60, [60, 40, "mole", "assassin"]))
    matrix = planning.solve_duel(Judge.of(match.state), *holdings_of(match.state.players)).matrix
    safe = list(planning.card_plans(match.state)[0].mix.values())
    played = list(strategy(match).mix.values())
    assert played != safe
    assert sum(share > 0 for share in played) > 1
    assert worst_case(matrix, played) >= worst_case(matrix, safe) - RISK - 1e-9


@pytest.mark.parametrize("seats", [2, 4])
def test_the_mix_does_not_depend_on_a_sealed_card(seats):
    mixes = []
    for sealed in ("mole", "assassin"):
        match = reveal(table(*[(50, [50, "mole", "assassin"])] * seats, spare=[]), sealed)
        mixes.append(strategy(match).mix)
    assert mixes[0] == mixes[1]


@pytest.mark.parametrize(("last_card", "choice"), [("assassin", BANK), (30, WAIT)])
def test_a_card_waits_for_its_twin_unless_a_bomb_is_sure(last_card, choice):
    match = reveal(table([50, 50], [40, last_card], spare=[]), 50, 40)
    assert strategy(match).mix[choice] == 1


def test_a_box_that_pays_a_hundred_times_as_much_is_played_the_same_way():
    edition = read_edition(GAME, seats=2)
    scores = []
    for factor in (1, 100):
        documents = {value * factor: 2 for value in (30, 40, 50)}
        state = GAME.setup(edition.options, replace(edition.box, documents=documents))
        pending, rng = GAME.settle(state), Random(5)
        while state.result is None:
            pending = GAME.apply(state, GAME.bot_choice("hard", state, pending, rng))
        scores.append([score(player) / factor for player in state.players])
    assert scores[0] == scores[1]
