"""The core, proved on a toy game."""

import json
from fractions import Fraction
from random import Random

import pytest

from cloakdice.core.chance import Cards
from cloakdice.core.clone import clone
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.log import Listed, Who, speak
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Over
from cloakdice.formats import save
from cloakdice.formats.editions import read_edition
from cloakdice.search.simulate import Simulation
from tests.core.toys.heist import Brag, Heist

GAME = Heist()


def played(*moves, seed=1, bots=(None, None), **options):
    match = Match(GAME, read_edition(GAME, options), [Seat("A", bots[0]), Seat("B", bots[1])], seed)
    for move in moves:
        match.play(move)
    return match


def stored(match):
    return json.loads(json.dumps(save.dump(match)))


def test_a_reaction_belongs_to_the_other_seat_and_then_the_turn_goes_on():
    match = played("3", "cash")
    assert match.pending.seat == 1
    assert GAME.why_not(match.state, 0, "allow").reason == "It is not your decision right now."
    match.play("allow")
    assert match.state.loot == [3, 0]
    assert match.pending.seen_by == (1,)


def test_a_reaction_can_change_the_step_it_interrupts():
    assert played("3", "cash", "block").state.loot == [0, 0]


def test_a_refusal_cites_its_rule_and_changes_nothing():
    match = played("3", "cash", "block", "1", "bury", "2", "cash")
    before = clone(match.state)
    with pytest.raises(Illegal) as refused:
        match.play("block")
    assert refused.value.refusal == ("heist.block", "Your block is spent.")
    assert match.state == before


def test_a_save_made_inside_a_reaction_opens_inside_it():
    loaded = save.load(GAME, stored(played("3", "cash")))
    loaded.play("block")
    assert loaded.state == played("3", "cash", "block").state


def test_buried_cards_come_up_in_order_once_the_stock_is_gone():
    match = played("2", "bury")
    assert match.pending.odds() == {"1": Fraction(1, 2), "3": Fraction(1, 2)}
    for move in ("3", "cash", "allow", "1", "bury"):
        match.play(move)
    for card in "231":
        assert match.pending.odds() == {card: 1}
        match.play(card)
        match.play("bury")


def test_a_buried_card_is_known_only_to_those_who_saw_it():
    pile = played("2", "bury", "3", "cash", "allow", "1", "bury").state.pile
    assert pile.view(0).bottom == ("2", "3", "1")
    assert pile.view(1).bottom == (None, "3", None)
    assert pile.view(0).odds([]) == {"2": 1}
    assert pile.view(1).odds(["1", "2"]) == {"1": Fraction(1, 2), "2": Fraction(1, 2)}
    assert pile.view(1).imagine(["2", "1"]).cards() == ["1", "3", "2"]


def test_a_private_event_reaches_only_its_seat():
    match = played("2")
    assert [speak(event.text, "AB", 0) for event in match.events(0)] == ["You drew a 2."]
    assert match.events(1) == match.events(None) == []


def test_an_amount_covers_its_range_and_nothing_else():
    decision = played("2").pending
    assert all(decision.find(f"brag:{n}") == Brag(n) for n in (10, 30, 50))
    assert not any(map(decision.find, ["brag:15", "brag:60", "brag:010", "brag:", "brag:\u0661\u0660", "10"]))


def test_undo_goes_back_through_own_choices_as_far_as_chance():
    match = played("2", "brag:10", "brag:20")
    match.undo()
    match.undo()
    assert match.state == played("2").state
    with pytest.raises(BadInput, match="no move that can be taken back"):
        match.undo()


def test_undo_stops_at_a_reveal_and_at_another_seats_decision():
    assert played("2", "cash").undo_seat == 0
    assert played("2", "cash", "allow").undo_seat is None


def test_a_late_choice_becomes_the_default_and_the_time_is_saved():
    match = played("3", "cash", timed=True)
    match.play("block", ms=1500)
    assert (match.journal[-1].move, match.state.loot, match.state.clock) == ("allow", [3, 0], 1000)
    assert save.load(GAME, stored(match)).state == match.state


def test_a_reload_changes_neither_the_next_roll_nor_a_bots_move():
    whole = played(bots=("random", "random"))
    whole.advance()
    match = played(bots=("random", "random"))
    while not isinstance(match.pending, Over):
        match = save.load(GAME, stored(match))
        match.play(match.automatic_move())
    assert match.journal == whole.journal


def test_after_a_rule_correction_a_save_opens_at_its_last_turn_with_its_history():
    data = stored(played("3", "cash", "allow", "1", "brag:10", "brag:20"))
    data["rules_version"] = 0
    data["journal"][1]["move"] = data["journal"][5]["move"] = "no-longer-legal"
    match = save.load(GAME, data)
    assert match.state == played("3", "cash", "allow", "1", "brag:10").state
    assert len(match.journal) == 5
    assert save.load(GAME, stored(match)).state == match.state


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda data: data.update(format=3), "save.format: this version reads format 2"),
        (lambda data: data.update(rules_version=9), "saved by a newer version"),
        (lambda data: data.update(game="chess"), 'a save of "chess"'),
        (lambda data: data["journal"].pop(), "should hold 4 steps, but holds 3"),
        (lambda data: data["journal"][1].update(move="fly"), r"save.journal\[1\]"),
        (lambda data: data["snapshot"]["state"].update(loot=[7, 0]), "edited or damaged"),
        (lambda data: data["seats"].pop(), "call for 2 seats"),
        (lambda data: data.pop("seed"), "save.seed: is missing"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(edit, message):
    data = stored(played("3", "cash", "allow", "1"))
    edit(data)
    with pytest.raises(BadInput, match=message):
        save.load(GAME, data)


def test_a_clone_shares_nothing_that_changes():
    match = played("3", "cash")
    copy = clone(match.state)
    match.play("block")
    assert copy == played("3", "cash").state


def test_a_simulation_counts_every_game_and_can_keep_each_one():
    simulation, kept = Simulation(GAME, read_edition(GAME), ["random", "random"], 5), []
    for _ in range(6):
        simulation.play_next(kept.append)
    tally = simulation.tally
    assert tally.wins_by_seat == [sum(match.pending.winners == (seat,) for match in kept) for seat in (0, 1)]
    assert tally.wins[0] == sum(match.pending.winners == (number % 2,) for number, match in enumerate(kept))
    assert tally.steps == sum(len(match.journal) for match in kept)


def test_weighted_chance_is_sampled_by_its_weights():
    chance = played().pending.weighted("r", {"a": 1, "never": 0, "b": 3}, Cards("deck"))
    rng = Random(0)
    assert chance.odds() == {"a": Fraction(1, 4), "b": Fraction(3, 4)}
    assert 0.72 < sum(chance.sample(rng) == "b" for _ in range(4000)) / 4000 < 0.78


def test_a_line_is_put_into_each_readers_words():
    line = "{0} took {1:'s} card. {1} {1:is/are} out, unlike {2}.".format(Who(0), Who(1), Listed([Who(0), "x", "y"]))
    assert speak(line, ["A", "B"], 1) == "A took your card. You are out, unlike A, x and y."
    assert speak(line, ["A", "B"], 0) == "You took B's card. B is out, unlike you, x and y."
