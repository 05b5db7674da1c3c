"""Game night: the teams, the set-up and the tracker's values."""

from dataclasses import replace

import htpy as h
import pytest

from cloakdice import games
from cloakdice.drawing.night import Party
from cloakdice.formats.editions import read_edition
from cloakdice.games.crows.drawing.night import NIGHT, teams
from cloakdice.games.crows.drawing.night.sheet import Sheet, Team
from cloakdice.games.crows.state import Phase
from tests.games.crows.staging import GAME

RULES = read_edition(GAME, None)
NAMES = ["Ann", "Bob", "Cy", "Di"]


def party(players=2, mission=1):
    return Party(NAMES[:players], read_edition(GAME, {"mission": mission}))


def drawn(sheet, **more):
    return str(h.div[NIGHT.tracker.draw(sheet, party(**more))])


@pytest.mark.parametrize(
    ("players", "sides"), [(2, ["Ann", "Bob"]), (3, ["Ann", "Bob and Cy"]), (4, ["Ann and Bob", "Cy and Di"])]
)
def test_the_table_splits_into_two_sides(players, sides):
    assert [teams.name(party(players), team) for team in (0, 1)] == sides


@pytest.mark.parametrize(("mission", "words"), [(4, "Chests!"), (6, "Maestro!"), (7, "Dottore"), (8, "Traitor")])
def test_a_missions_own_set_up_is_shown_for_it_alone(mission, words):
    def set_up(number):
        return str(h.div[[[slide.words, slide.picture] for slide in NIGHT.set_up(party(mission=number))]])

    assert words in set_up(mission)
    assert words not in set_up(1)
    assert f"Build Mission {mission} from the picture in your booklet" in set_up(mission)


def test_the_steps_run_one_two_one_and_the_initiative_changes_sides_each_turn():
    sheet = Sheet(first_initiative=1)
    players = []
    while not (sheet := sheet.advanced()).is_counting:
        players += [name for name in NAMES if f"{name}: play" in drawn(sheet)]
    assert players == ["Bob", "Ann", "Bob", "Ann", "Bob", "Ann"] * 2 + ["Bob", "Ann", "Bob"]
    assert (sheet.turn, sheet.phase) == (5, Phase.END)


def test_xp_counts_what_the_other_side_has_lost():
    sheet = Sheet(teams=(Team(objective_xp=2, chests_opened=2), Team(tower=5, characters=3, chests_home=2)))
    assert [sheet.verdict(team, RULES).total for team in (0, 1)] == [9, 6]
    mission_xp = Sheet(teams=(Team(dottori_home=2, traitor_xp=5, secret_xp=3), Team()))
    assert mission_xp.verdict(0, RULES).total == 16


@pytest.mark.parametrize(("first", "winners"), [(0, "Crows"), (1, "Assassins")])
def test_a_tie_goes_to_the_side_that_began_without_the_initiative(first, winners):
    assert f"The {winners} win" in drawn(Sheet(first, turn=5, phase=Phase.END, is_counting=True))


@pytest.mark.parametrize("fallen", [Team(tower=0), Team(characters=0)])
def test_a_fallen_tower_or_faction_ends_the_game_whatever_the_xp(fallen):
    sheet = Sheet(assassins=1, phase=Phase.SECOND, teams=(replace(fallen, objective_xp=30), Team()))
    assert "The Assassins win" in drawn(sheet)


def test_what_was_entered_for_another_mission_stays_in_sight():
    sheet = Sheet(phase=Phase.EVENT)
    assert "Chests at home" in drawn(sheet, mission=4)
    assert "Chests at home" not in drawn(sheet)
    assert "Chests at home" in drawn(replace(sheet, teams=(Team(chests_home=1), Team())))


@pytest.mark.parametrize(
    "section",
    ["characters", "leaders", "weapons", "items", "bombs", "automatons", "diagrams", "events", "secret_objectives"],
)
def test_the_box_editor_pictures_one_card_alone(section):
    first, second, *_ = getattr(RULES.box, section)
    picture = str(h.div[games.exhibit("crows").preview(RULES.box, (section, "1"))])
    assert f"<strong>{second.name}</strong>" in picture
    assert first.name not in picture
