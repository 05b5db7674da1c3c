"""What the table shows."""

import pytest

from cloakdice.games.mobopoly.drawing import EXHIBIT
from cloakdice.games.mobopoly.drawing.table import DANGER
from cloakdice.widgets import layout
from cloakdice.widgets.scene import Scene
from tests.door import attribute
from tests.games.mobopoly.tables import GAME, Table


def drawn(table, **more):
    scene = Scene(GAME.view(table.state, 0), 0, ["Ann", "Bo"], 0, table.pending, 0, **more)
    return str(layout.stage(EXHIBIT, scene, layout.Trim()))


def test_a_piece_in_hand_shows_the_moves_and_price_of_each_destination():
    labels = attribute(drawn(Table({"cash": 300}, dice=(1, 3)).play("hire")), "aria-label")
    assert {"Uptown Loan Office: 3 moves", "Uptown Casino: 6 moves, $200"} <= set(labels)


@pytest.mark.parametrize(
    ("guards", "warning", "style"),
    [
        (["1-b3", "1-c3"], "Bo (roll 6+) can reach your Boss!", "mb-danger"),
        (["1-b3", "1-c3", "1-d3"], "Without a guard, Bo could get in.", "mb-danger maybe"),
    ],
)
def test_the_danger_overlay_names_who_can_reach_the_boss_and_draws_their_way(guards, warning, style):
    table = Table({"thugs": guards}, {"thugs": ["1-loan-office", "1-boxing-club"]})
    html = drawn(table, flags={DANGER})
    assert warning in html
    assert f'<polyline class="{style}"' in html
    assert "mb-danger" not in drawn(table)


def test_a_rivals_red_cards_show_only_with_open_hands():
    table = Table({}, {"cards": ["violin-case"]})
    assert "Violin Case" not in drawn(table)
    assert "Violin Case" in drawn(table, open_hands={1: GAME.view(table.state, 1)})
