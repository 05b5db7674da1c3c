import pytest

from cloakdice.core.errors import Illegal
from cloakdice.drawing.night import Party
from cloakdice.formats.editions import read_edition
from cloakdice.games.assassin.drawing.night import NIGHT
from cloakdice.games.assassin.drawing.night.tracker import Progress, Sheet
from cloakdice.games.assassin.drawing.preview import preview
from cloakdice.games.assassin.game import GAME
from tests.door import Client

TRACKER = NIGHT.tracker


def party(**options):
    return Party(["Ann", "Bo"], read_edition(GAME, options, seats=2))


def after(table, *entries):
    sheet = TRACKER.start(table)
    for name, seat in entries:
        sheet = TRACKER.perform(sheet, table, name, str(seat))
    return sheet


def test_a_bonus_attempt_is_spent_and_comes_back_with_the_next_lap():
    assert after(party(), ("bonus", 1)) == Sheet((Progress(), Progress(bonus_used=True)))
    assert after(party(), ("bonus", 1), ("lap", 0)) == Sheet((Progress(laps=1), Progress(bonus_used=True)))
    assert after(party(), ("bonus", 1), ("lap", 1)) == Sheet((Progress(), Progress(laps=1)))


@pytest.mark.parametrize(
    ("options", "before", "rule", "remedy"),
    [
        ({}, [("bonus", 0)], "bonus-lap", ("lap", 0)),
        ({}, [("lap", 0), ("lap", 0), ("bonus", 0)], "bonus-lap", ("lap", 0)),
        ({"bonus_after_lap": True}, [], "bonus-renewal", ("lap", 0)),
        ({"truce": True}, [], "truce", ("lap", 1)),
    ],
)
def test_a_bonus_attempt_is_refused_with_its_rule_until_a_lap_allows_it(options, before, rule, remedy):
    with pytest.raises(Illegal) as refused:
        after(party(**options), *before, ("bonus", 0))
    assert refused.value.refusal.rule == f"assassin.{rule}"
    assert after(party(**options), *before, remedy, ("bonus", 0)).players[0].bonus_used


def test_the_last_player_left_wins_and_cannot_be_put_out():
    client = Client("night", "assassin")
    client.press("Track")
    assert "A $100,000 $600,000 $600,000" in client.text
    client.press("Out")
    assert "Player 2 wins" in client.text
    client.act("set", path=["players", 1, "out"], value=True)
    assert "cannot be put out" in client.text
    client.press("Back in")
    assert "wins" not in client.text


def test_the_set_up_shows_no_stand_in():
    table = party()
    pictures = "".join(str(part) for slide in NIGHT.set_up(table) for part in [slide.words, slide.picture])
    invented = [each.name for each in (*table.edition.box.characters, *table.edition.box.track[1:])]
    assert [name for name in invented if name in pictures] == []
    assert "65 commodity cards, in 7 sets" in NIGHT.components(table)


@pytest.mark.parametrize("section", ["track", "dossiers", "locations", "characters"])
def test_the_preview_of_one_card_draws_only_that_card(section):
    box = party().edition.box
    names = [each.name for each in getattr(box, section)]
    picture = str(preview(box, (section, "3")))
    assert [name for name in names if name in picture] == [names[3]]
    assert preview(box, (section, "99")) is None
