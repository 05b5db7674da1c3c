"""The facts account for everything that changes on the table, and the drawing bears their names."""

from collections import Counter

import pytest

from cloakdice.core.clone import clone
from cloakdice.core.facts import Moved, Paid, Removed, Revealed, Rolled
from cloakdice.core.match import CODE_NAMES
from cloakdice.core.pending import Decision
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin import names
from cloakdice.games.assassin.drawing import EXHIBIT
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.state import Guard
from tests.contract.playing import finished, variants
from tests.door import attribute
from tests.games.assassin.tables import HIT, MISS, MONTROSE, SQUARE, Table, at


def cards_by_place(state):
    places = Counter({names.commodity_pile(good): len(pile) for good, pile in state.commodities.items()})
    places.update({names.file_pile(grade): len(pile) for grade, pile in state.decks.dossiers.items()})
    places[names.LOCATION_PILE] = len(state.decks.locations)
    places[names.WEAPON_PILE] = len(state.decks.weapon_cards)
    for seat, hand in enumerate(state.hands):
        places[names.player(seat)] = sum(len(cards) for cards in hand.values())
    if state.attempt is not None:
        places.update([names.FILE_SLOT, names.LOCATION_SLOT, names.WEAPON_SLOT][: len(state.attempt.cards_out())])
    return places


def pieces_by_name(state):
    squares = names.squares(state.box.track)
    pieces = {names.marker(seat): squares[state.players[seat].square] for seat in state.survivors()}
    attempt = state.attempt
    if attempt is not None and attempt.outcome is None and attempt.guard is Guard.STANDING:
        pieces[names.BODYGUARD] = names.player(attempt.victim)
    return pieces


def check_facts(before, facts, after):
    """Does to `before` what the facts say, which must give `after`."""
    cash = [player.cash for player in before.players]
    cards, pieces = cards_by_place(before), pieces_by_name(before)
    squares = names.squares(before.box.track)
    roll = None
    for fact in facts:
        match fact:
            case Paid(payer, payee, amount):
                assert amount > 0
                for seat, change in ((payer, -amount), (payee, amount)):
                    if seat is not None:
                        cash[seat] += change
            case Rolled():
                roll = fact
            case Moved(names.BODYGUARD, (place,)):
                pieces[names.BODYGUARD] = place
            case Moved(piece, path) if piece in pieces:
                start = squares.index(pieces[piece])
                assert piece == names.marker(roll.seat)
                assert list(path) == (squares * 2)[start : start + sum(roll.faces) + 1]
                pieces[piece] = path[-1]
            case Moved(_, (source, target)):
                assert cards[source] > 0
                cards[source] -= 1
                cards[target] += 1
            case Removed(piece, place):
                assert pieces.pop(piece) == place
            case _:
                assert isinstance(fact, Revealed)
    assert cash == [player.cash for player in after.players]
    assert cards == cards_by_place(after)
    assert pieces == pieces_by_name(after)


@pytest.mark.parametrize("variant", variants("assassin"), ids=str)
def test_the_facts_of_a_random_game_account_for_all_cash_cards_and_markers(variant):
    match, state = finished(variant), variant.start().state
    for number, entry in enumerate(match.journal[:400], 1):
        before = clone(state)
        GAME.replay(state, entry.move)
        check_facts(before, match.facts[number], state)


@pytest.mark.parametrize(
    ("landed", "moves"),
    [
        (True, ["attack:1", "hire:A", *MONTROSE, "bribe", "accept"]),
        (True, ["attack:1", "hire:A", *MONTROSE, "bribe", "refuse", "strike", HIT]),
        (False, ["bonus:1", "guard", "hire:A", *MONTROSE, "strike", MISS]),
        (False, ["bonus:1", "guard", "hire:A", *MONTROSE, "strike", HIT, "strike", HIT]),
        (False, ["bonus:1", "guard", "hire:A", "Dietrich Mannstadt"]),
    ],
)
def test_the_facts_account_for_bribes_and_bodyguards(landed, moves):
    table = Table(at(SQUARE, 600_000), at("Berlin", 1_000_000, gold=[0, 50_000]), at("Rio"), landed=landed)
    before = clone(table.state)
    table.play(*moves)
    check_facts(before, table.log.facts, table.state)


def test_everyone_sees_cards_bought_and_only_the_buyer_their_faces_until_they_are_sold():
    table = Table(at("Cape Town"), at("Tokyo"), free_turn=True).play("buy:gold:2", "0", "80000")
    assert table.log.facts == [
        Paid(0, None, 20_000),
        Moved("new-gold0", ("pile-gold", "player0")),
        Moved("new-gold1", ("pile-gold", "player0")),
        Revealed(("gold-0", "gold-80000"), ("player0", "player0"), seen_by=(0,)),
    ]
    assert table.play("end", "roll", "1+1", "sell:gold:80000").log.facts[-3:] == [
        Revealed(("gold-80000",), ("player0",)),
        Paid(None, 0, 80_000),
        Moved("gold-80000", ("player0", "pile-gold")),
    ]


def picture(table, seat=0, **more):
    decision = table.pending if isinstance(table.pending, Decision) else None
    facts = [fact for fact in table.log.facts if fact.visible_to(seat)]
    scene = Scene(GAME.view(table.state, seat), seat, CODE_NAMES, decision=decision, turn_facts=facts, **more)
    return str(layout.stage(EXHIBIT, scene, layout.Surround()))


def test_every_piece_and_place_of_the_facts_is_marked_in_the_drawing():
    table = Table(at("Bangkok", 900_000, oil=[20_000]), at("Rio", 600_000, drugs=[0]), at("Paris"), landed=False)
    travel = ["roll", "1+1", "sell:oil", "roll", "2+2", "buy:munitions:1", "0", "end"]
    pieces, places = set(), set()
    for move in (*travel, "bonus:1", "guard", "hire:A", *MONTROSE, "strike", HIT, "strike", HIT):
        html = picture(table)
        pieces.update(attribute(html, "data-piece"))
        places.update(attribute(html, "data-spot"))
        table.play(move)
    moved = [fact for fact in table.log.facts if isinstance(fact, Moved)]
    assert {fact.piece for fact in moved} <= pieces
    assert {place for fact in moved for place in fact.path} | {names.HIT_DICE} <= places
    assert len(set(names.squares(table.state.box.track))) == len(table.state.box.track)


def dice_shown(table):
    return [int(words[-1]) for words in attribute(picture(table), "aria-label") if words.startswith("a die showing")]


def test_the_dice_on_the_table_are_those_of_the_move_or_of_the_attempt_in_hand():
    table = Table(at("Rio", 200_000), at("Tokyo"), landed=False, options={"repeat_attempts": True})
    assert dice_shown(table.play("roll", "1+3")) == [1, 3]
    assert dice_shown(table.play("attack:1", "hire:A", *MONTROSE, "strike", MISS)) == [1, 3]
    assert 'aria-label="a die showing 5"' in picture(table, flags={"last-attempt"})
    assert dice_shown(table.play("attack:1", "hire:A", "Ophelia Quince", "Harbour", "bomb")) == []
    assert dice_shown(table.play("strike", "1+2")) == [1, 2]


def test_on_a_shared_device_a_hand_is_drawn_only_for_a_private_decision():
    table = Table(at("Berlin", oil=[30_000]), at("Berlin"))
    assert not table.pending.in_the_open
    assert "$30k" in picture(table, shared_device=True)
    assert table.play("attack:1").pending.in_the_open
    assert "$30k" in picture(table)
    assert "$30k" not in picture(table, shared_device=True) + picture(table, seat=None)


def test_a_marker_that_can_be_attacked_is_a_button_in_the_first_frame():
    html = picture(Table(at(SQUARE), at("Tokyo")))
    assert '<span data-choice="attack:1" role="button" tabindex="0" aria-label="Attack Lynx"' in html
