"""A stored position is accepted exactly when a game could be there."""

import pytest

from cloakdice.core.errors import BadInput
from cloakdice.formats.snapshot import read_state, write_state
from cloakdice.games.top_secret.game import GAME
from tests.contract.playing import Variant, variants
from tests.games.top_secret.tables import reveal, table

EVERY_SWITCH = (("shout", True), ("race", "click"), ("keep_one", True), ("bank_in_turn", True))
CROWDED = [Variant("top-secret", 6, (*EVERY_SWITCH, ("one_grab", one_grab))) for one_grab in (False, True)]


@pytest.mark.parametrize("variant", [*variants("top-secret"), *CROWDED], ids=str)
def test_every_position_of_a_real_game_is_accepted(variant):
    match = variant.start()
    while match.automatic:
        match.play(match.automatic_move())
        GAME.check_state(match.state)
    assert match.state.result is not None


@pytest.mark.parametrize(
    ("change", "field"),
    [
        (lambda data: data["players"][1]["hand"].clear(), "players[1].hand"),
        (lambda data: data["players"][0]["single"].append("mole"), "players[0]"),
        (lambda data: data["players"][0]["double"].append([20, 30]), "players[0].double"),
        (lambda data: data["players"][0].update(played=20), "players[0].played"),
        (lambda data: data["face_down"].update({"0": 55}), "face_down"),
        (lambda data: data["face_down"].update({"1": 30}), "face_down"),
        (lambda data: data["sealed_aims"].update({"0": 1}), "sealed_aims"),
        (lambda data: data["sealed_banking"].update({"0": {"type": "Bank"}}), "sealed_banking"),
        (lambda data: data["steps"][-1].update(seat=7), "steps"),
        (lambda data: data["steps"].append({"type": "Steal", "seat": 0}), "steps"),
    ],
)
def test_a_position_that_no_game_could_reach_is_refused_at_its_field(change, field):
    match = reveal(table([20], [30]), 20)
    data = write_state(match.state)
    change(data)
    with pytest.raises(BadInput) as error:
        GAME.check_state(read_state(GAME, match.edition, data))
    assert error.value.field == field
