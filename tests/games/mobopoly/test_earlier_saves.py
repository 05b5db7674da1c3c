"""Saves from rules version 1."""

import pytest

from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput
from cloakdice.formats import save
from cloakdice.formats.boxes import site_box
from cloakdice.formats.snapshot import read_state, write_state
from tests.formats.test_release_1 import frozen
from tests.games.mobopoly.tables import GAME, Table

SAVES = [row["save"] for row in frozen("mobopoly.saves")]


def has_a_takeover(data):
    return any(event["rule"] == "mobopoly.takeover" for entry in data["journal"] for event in entry["events"])


def test_a_game_with_a_takeover_replays_from_its_start_on_its_own_map_and_with_its_limit_on_refusals():
    games = [data for data in SAVES if has_a_takeover(data) and data["box"] is None]
    assert games
    for data in games:
        match = save.load(GAME, data)
        assert match.origin is None
        assert match.edition.box is site_box(GAME, 1)
        assert match.edition.options.refusal_limit


def test_another_holder_makes_another_position():
    one = Table({"holds": ["1-casino"]}, {"thugs": ["1-casino"]}).state
    other = Table({"holds": ["1-casino"]}, {"thugs": ["1-casino"]}).state
    other.pieces.reverse()
    assert GAME.same_position(one, other)
    [(site, _)] = other.holders.items()
    other.holders[site] = other.thugs(1)[0]
    assert not GAME.same_position(one, other)


def test_a_holder_who_is_not_inside_is_refused():
    state = Table({"holds": ["1-casino"]}).state
    data = write_state(state)
    [holder] = data["holders"].values()
    holder[2] += 1
    with pytest.raises(BadInput, match="one holder inside"):
        GAME.check_state(read_state(GAME, Edition(state.options, state.box), data))
