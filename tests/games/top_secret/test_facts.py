"""The facts are enough to follow every card and every point, in the order in which hands would move."""

from collections import Counter, defaultdict

import pytest

from cloakdice import games
from cloakdice.core.facts import Blasted, Moved, Removed, Revealed, Scored
from cloakdice.core.log import Log
from cloakdice.core.match import CODE_NAMES
from cloakdice.drawing.scene import Scene
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.rules.scoring import match_total
from tests.contract.playing import finished, variants
from tests.door import attribute
from tests.games.top_secret.tables import reveal, table

FACE_DOWN = "face down"
every_variant = pytest.mark.parametrize("variant", variants("top-secret"), ids=str)


class Onlooker:
    """Keeps a table of its own from the public facts alone."""

    def __init__(self, seats):
        self.cards = defaultdict(Counter)
        self.points = [0] * seats
        self.face_down_cards = {places.face_down_card(seat) for seat in range(seats)}

    def watch(self, fact):
        assert fact.visible_to(None)
        match fact:
            case Moved(piece, (_, spot)) if piece in self.face_down_cards:
                self.cards[spot][FACE_DOWN] += 1
            case Moved(piece, (start, end)):
                self.take(start, places.face_of(piece))
                self.put(end, piece)
            case Revealed(pieces, spots):
                for piece, spot in zip(pieces, spots, strict=True):
                    self.take(spot, FACE_DOWN)
                    self.put(spot, piece)
            case Removed(piece, place):
                self.take(place, places.face_of(piece))
                if place.startswith("spot"):
                    self.cards[places.DISCARD][places.face_of(piece)] += 1
            case Scored(seat, points):
                self.points[seat] += points

    def take(self, place, card):
        assert self.cards[place][card] > 0
        self.cards[place][card] -= 1

    def put(self, place, piece):
        card = places.face_of(piece)
        assert piece == places.card_at(place, card, list(self.cards[place].elements()))
        self.cards[place][card] += 1


@every_variant
def test_the_facts_account_for_every_card_and_point(variant):
    match, onlooker = variant.start(), Onlooker(variant.seats)
    for entry in finished(variant).journal:
        match.play(entry.move)
        for fact in match.facts[len(match.journal)]:
            onlooker.watch(fact)
        state = match.state
        assert onlooker.cards[places.DISCARD] == Counter(state.discard)
        for seat, player in enumerate(state.players):
            face_down = [FACE_DOWN] if seat in state.face_down else []
            assert onlooker.cards[places.spot(seat)] == Counter(player.in_front + face_down)
            assert onlooker.cards[places.single_side(seat)] == Counter(player.single)
            assert onlooker.cards[places.double_side(seat)] == Counter(player.doubled)
            assert onlooker.points[seat] == match_total(player)


@pytest.mark.parametrize("seat", [0, None])
def test_the_table_marks_each_piece_and_place_that_a_step_reports(seat):
    variant = variants("top-secret")[1]
    state = variant.start().state

    def check(log):
        scene = Scene(GAME.view(state, seat), seat, CODE_NAMES[: variant.seats])
        html = str(games.exhibit("top-secret").draw(scene).board)
        pieces, spots = attribute(html, "data-piece"), attribute(html, "data-spot")
        assert len(pieces) == len(set(pieces))
        for fact in log.facts:
            if isinstance(fact, Moved):
                assert set(fact.path) <= set(spots)
                assert fact.piece in pieces or fact.path[-1] == places.DISCARD
            elif isinstance(fact, Revealed):
                assert set(fact.cards) <= set(pieces)
        log.facts.clear()

    for entry in finished(variant).journal:
        log = Log(check)
        GAME.replay(state, entry.move, log)
        check(log)


def all_facts(match):
    return match.facts_between(1, len(match.journal), None)


def test_cards_go_down_and_turn_together_then_the_bomb_goes_off_and_then_survivors_are_banked():
    match = reveal(table((20, ["agent"]), (30, ["assassin"])), "agent", "assassin")
    assert all_facts(match) == [
        Moved("sealed0", ("hand0", "spot0")),
        Moved("sealed1", ("hand1", "spot1")),
        Revealed(("spot0-agent", "spot1-assassin"), ("spot0", "spot1")),
        Blasted(("spot0", "spot1")),
        Removed("spot1-30", "spot1"),
        Removed("spot1-assassin", "spot1"),
        Moved("double0-20", ("spot0", "double0")),
        Moved("double0-agent", ("spot0", "double0")),
        Scored(0, 80),
    ]


def test_a_mole_grabs_and_is_discarded_before_its_loot_is_banked():
    match = reveal(table((20, ["mole"]), [20]), "mole", 20, then=["steal:1"])
    assert all_facts(match)[3:] == [
        Moved("spot0-20-2", ("spot1", "spot0")),
        Moved("discard-mole", ("spot0", "discard")),
        Moved("double0-20", ("spot0", "double0")),
        Moved("double0-20-2", ("spot0", "double0")),
        Scored(0, 80),
    ]
