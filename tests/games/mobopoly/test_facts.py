"""The facts of a game account for all that changes on the table, and the drawing knows their names."""

from collections import Counter
from itertools import pairwise

import pytest

from cloakdice.core.clone import clone
from cloakdice.core.facts import Moved, Paid, Removed, Revealed
from cloakdice.core.match import CODE_NAMES
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.drawing import EXHIBIT
from cloakdice.games.mobopoly.rules.about import Moving
from cloakdice.games.mobopoly.rules.movement import blocked, walls
from tests.contract.playing import Variant
from tests.door import attribute
from tests.games.mobopoly.tables import CITY, GAME, Table

GAMES = pytest.mark.parametrize(("bot", "seats", "seed"), [("random", 3, 1), ("random", 6, 2), ("normal", 3, 3)])


def moves_of(bot, seats, seed):
    """Yields the state before and after each move, with the move's facts."""
    match = Variant("mobopoly", seats, (("rounds", 12),), seed).start(bot)
    while match.automatic:
        before = clone(match.state)
        match.play(match.automatic_move())
        yield before, match.state, match.facts[len(match.journal)]


def spaces_of(state):
    return {names.piece(piece): CITY.ids[piece.at] for piece in state.pieces}


def red_cards_at(state):
    """A card that is being sold or aimed is still with its owner."""
    counts = Counter({names.family(seat): len(hand) for seat, hand in enumerate(state.hands)})
    if state.on_show is not None:
        counts[names.family(getattr(state.about, "seat", state.active))] += 1
    counts[names.RED_DECK] = len(state.red)
    return counts


@GAMES
def test_the_facts_account_for_every_dollar_piece_and_card(bot, seats, seed):
    kinds = set()
    for before, after, facts in moves_of(bot, seats, seed):
        cash = Counter({seat: player.cash for seat, player in enumerate(before.players)})
        spaces, cards = spaces_of(before), red_cards_at(before)
        for fact in facts:
            kinds.add(type(fact))
            if isinstance(fact, Paid):
                cash[fact.payer] -= fact.amount
                cash[fact.payee] += fact.amount
            elif isinstance(fact, Removed):
                assert spaces.pop(fact.piece) == fact.place
            elif isinstance(fact, Moved) and fact.path[0] in CITY.numbers:
                assert spaces.get(fact.piece) == (fact.path[0] if len(fact.path) > 1 else None)
                spaces[fact.piece] = fact.path[-1]
            elif isinstance(fact, Moved) and names.WHITE_DECK not in fact.path:
                cards[fact.path[0]] -= 1
                cards[fact.path[-1]] += 1
        assert [cash[seat] for seat in range(seats)] == [player.cash for player in after.players]
        assert spaces == spaces_of(after)
        assert cards == red_cards_at(after)
    assert kinds >= {Paid, Removed, Moved, Revealed}


@GAMES
def test_a_move_is_reported_with_a_path_that_can_be_walked(bot, seats, seed):
    walks = 0
    for before, _, facts in moves_of(bot, seats, seed):
        if isinstance(before.about, Moving):
            shut = walls(before, before.about.piece, blocked(before))
            for fact in (fact for fact in facts if isinstance(fact, Moved)):
                path = [CITY.numbers[space] for space in fact.path]
                assert all(step in CITY.exits[space] and step not in shut for space, step in pairwise(path))
                walks += 1
    assert walks > 20


def drawn(table):
    facts = [fact for fact in table.log.facts if fact.visible_to(0)]
    scene = Scene(GAME.view(table.state, 0), 0, CODE_NAMES[:2], turn_facts=facts)
    return str(layout.stage(EXHIBIT, scene, layout.Surround()))


@pytest.mark.parametrize("cut", [[], [1, 2, 3, 4, 5, 6]])
def test_the_drawing_marks_every_piece_and_each_place_once(cut):
    table = Table({"holds": ["1-casino"] * 2, "cards": ["lookout"]}, position={"cut": cut})
    html = drawn(table)
    places = [*CITY.ids, names.PLAZA, names.WHITE_DECK, names.RED_DECK, names.family(0), names.family(1)]
    assert sorted(attribute(html, "data-spot")) == sorted(places)
    assert set(attribute(html, "data-piece")) >= {*spaces_of(table.state), names.red_card("lookout")}


def test_the_dice_the_white_card_the_last_walk_and_the_last_attempt_are_drawn_from_the_facts():
    table = Table({}, {"thugs": ["1-a4"]}, dice=None).play("1+2", "green-lights").move("1-b3", "1-b4")
    html = drawn(table)
    assert {"a die showing 1", "a die showing 2"} <= set(attribute(html, "aria-label"))
    assert "Green Lights" in html
    assert "mb-trail" in html
    html = drawn(table.attack("1-a4:1").play("3+4"))
    assert "mb-shot" in html
    assert "Green Lights" not in html
    assert "mb-shot" not in drawn(table.play("1+3"))
