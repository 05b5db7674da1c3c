"""What every game's box and house rules must allow."""

import json
from random import Random

import pytest

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.formats.boxes import default_box, read_box
from cloakdice.formats.data import encode
from cloakdice.formats.editing import with_value, without
from cloakdice.formats.editions import read_edition
from cloakdice.formats.options import describe
from cloakdice.formats.typed.outline import Part, Shape, as_sheet, from_sheet
from cloakdice.search.simulate import Simulation
from tests.contract.playing import every_game
from tests.contract.test_drawing import HOSTILE, check_markup
from tests.door import Client


def outline(game):
    return Part(game.box_type, encode(default_box(game), for_browser=False))


def containers(part):
    """The first and last of each level's lists, tables and records; the rest are alike."""
    for child in part.children() if part.shape is Shape.RECORD else part.children()[:1] + part.children()[1:][-1:]:
        if not child.typed and child.data and child.path != ("sources",):
            yield child
            yield from containers(child)


@every_game
def test_every_part_of_the_box_can_be_browsed_with_its_source(game_id):
    editor = Client("box", game_id)
    for part in containers(outline(games.game(game_id))):
        editor.act("section", path=part.path)
        check_markup(game_id, editor.html)
        assert "cd-stamp" in editor.html
        assert 'data-source="yours"' not in editor.html


@every_game
def test_every_table_and_the_whole_box_come_back_unchanged_from_text(game_id):
    game = games.game(game_id)
    root = outline(game)
    for part in containers(root):
        if part.shape is not Shape.RECORD:
            assert read_box(game, with_value(root.data, part.path, from_sheet(part, as_sheet(part)))) == default_box(
                game
            )
    editor = Client("box", game_id)
    editor.press("Export")
    editor.upload(editor.reply["file"][1].encode())
    assert "Our box is in use" in editor.text
    assert "cd-alert" not in editor.html


@every_game
def test_a_box_with_any_one_edit_is_refused_with_a_cause_or_can_be_played(game_id):
    game, rng = games.game(game_id), Random(1)
    root = outline(game)
    places = [cell for part in containers(root) for cell in part.children()] + root.children()
    played = 0
    for _ in range(80):
        place = rng.choice(places)
        value = rng.choice(["", "0", "1", "-1", "99", "1000000000", HOSTILE, place.text()[1:], None])
        data = without(root.data, place.path) if value is None else with_value(root.data, place.path, value)
        try:
            read_box(game, data)
            edition = read_edition(game, box=data, seats=game.seats[0])
        except BadInput as error:
            assert error.field
            continue
        if played < 10:
            played += 1
            Simulation(game, edition, ["random", "easy"], played).play_next()
            stored = {"box": json.dumps({"format": 1, "box": data})}
            for calculator in game.calculators:
                check_markup(game_id, Client("calculator", game_id, calculator.name, stored=stored).html)
            check_markup(
                game_id, Client("table", game_id, query={"bots": "easy", "pace": "instant"}, stored=stored).html
            )


@pytest.mark.parametrize(
    ("game_id", "option"),
    [(each, option) for each in games.ids() for option in describe(games.game(each).options_type) if option.house_rule],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_house_rule_reaches_calculators_and_the_saves_of_new_games(game_id, option):
    other = next(value for value in option.values if value != option.default)
    switch = Client("switch", game_id, option.name)
    switch.press(option.values[other])
    for calculator in games.game(game_id).calculators:
        assert (
            f"{option.label}: {option.values[other]}"
            in Client("calculator", game_id, calculator.name, stored=switch.stored).text
        )
    table = Client("table", game_id, query={"bots": "random", "pace": "instant"}, stored=switch.stored)
    assert table.save["options"][option.name] == other


@every_game
def test_a_box_may_name_its_game_in_any_letter_case(game_id):
    game = games.game(game_id)
    assert read_box(game, outline(game).data | {"game": f" {game_id.upper()} "}) == default_box(game)
