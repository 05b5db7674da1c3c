import pytest

from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput
from cloakdice.formats.editing import with_value
from cloakdice.formats.snapshot import check_position, read_state, write_state
from cloakdice.games.assassin.game import GAME
from tests.games.assassin.tables import HIT, MONTROSE, SQUARE, Table, at

BUYING = ["roll", "1+2", "buy:secrets:2", "0"]
BRIBING = ["roll", "1+3", "attack:1", "hire:A", *MONTROSE, "bribe"]
GUARDING = ["bonus:1", "guard"]


def table_after(moves, **options):
    players = at("Rio", 600_000, gold=[0]), at("Tokyo", 1_000_000), at(SQUARE)
    return Table(*players, landed=False, options=options).play(*moves)


@pytest.mark.parametrize(
    ("moves", "options"),
    [
        ([*BUYING, "10000", "end"], {}),
        ([*BRIBING, "refuse", "strike", HIT, "end"], {}),
        ([*GUARDING, "hire:A", *MONTROSE, "strike", HIT, "strike", HIT], {}),
        (["bonus:1", "hire:A", "guard", *MONTROSE], {"class_before_guard": True}),
    ],
)
def test_every_position_that_play_reaches_is_accepted(moves, options):
    for count in range(len(moves) + 1):
        check_position(GAME, table_after(moves[:count], **options).state, None, "state")


@pytest.mark.parametrize(
    ("moves", "path", "value", "message"),
    [
        ([], "hands.0.gold", [], "holds no card"),
        ([], "hands.0.gold.0.0", 10_000, "do not add up to the set"),
        ([], "players.1.square", 28, "is not on the track"),
        ([], "players.1.cash", -10_000, "must be from 0"),
        ([], "players.1.character", None, "is not in the box"),
        ([], "players.0.alive", False, "is eliminated"),
        ([], "decks.locations.shuffled", [], "does not hold the cards"),
        ([], "steps.1", {"type": "Strike"}, "not steps that a game takes together"),
        ([], "steps.0", {"type": "Turn"}, "not steps that a game takes together"),
        (BUYING, "landing.bought", "oil", "not steps that a game takes together"),
        (BUYING, "landing.cards", 9, "is not the number that was bought"),
        (BRIBING, "attempt.victim", 0, "another player as the victim"),
        (BRIBING, "attempt.grade", "B", "is not a file of the class"),
        (BRIBING, "players.1.cash", 0, "could not make"),
        (BRIBING, "attempt", None, "does not hold the cards"),
        (GUARDING, "players.0.cash", 0, "can hire nobody"),
        (GUARDING, "attempt.bonus", False, "only a bonus attempt"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(moves, path, value, message):
    state = table_after(moves).state
    data = with_value(write_state(state), path.split("."), value)
    with pytest.raises(BadInput, match=message):
        check_position(GAME, read_state(GAME, Edition(state.options, state.box), data), None, "state")
