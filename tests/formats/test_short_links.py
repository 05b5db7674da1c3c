"""A link carries a game's moves and not its words."""

import pytest

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.formats import link, save
from cloakdice.formats.editions import read_edition
from tests.contract.playing import every_game, finished, variants


@every_game
def test_a_finished_default_game_fits_in_a_link_and_its_log_is_written_again(game_id):
    game = games.game(game_id)
    edition = read_edition(game)
    seats = [Seat(name, "easy") for name in CODE_NAMES[: game.seat_count(edition.options)]]
    match = Match(game, edition, seats, 7)
    match.advance()
    packed = link.pack(save.dump_without_words(match))
    assert match.decided
    assert len(packed) <= link.LONGEST_LINK
    assert save.dump(save.load(game, link.unpack(packed))) == save.dump(match)


@every_game
def test_a_link_whose_moves_were_changed_is_refused(game_id):
    match = finished(variants(game_id)[0])
    data = save.dump_without_words(match)
    data["moves"][3][1] = "nonsense"
    with pytest.raises(BadInput, match=r"journal\[3\]"):
        save.load(match.game, data)
