"""The browser's short cuts through htpy change nothing but the time taken."""

import runpy
from random import Random

import htpy as h
from markupsafe import Markup

from cloakdice import games
from cloakdice.publish.project import Project
from tests.contract.playing import every_game
from tests.door import Client

install = runpy.run_path(str(Project.find().site / "tools" / "quick_html.py"))["install"]
AWKWARD = "<a href='x'>\"&amp;</a>"


def test_awkward_values_are_written_as_htpy_writes_them(monkeypatch):
    def draw():
        plain = h.div(
            "#a.b.c", {"data-x": AWKWARD, "hidden": True, "id": "z"}, for_="", tabindex=0, title=None, lang=Markup("<")
        )
        classes = [h.i(class_=value) for value in ("", AWKWARD, [], [None, AWKWARD, {"a": True, "b": 0}], {"c": True})]
        children = [
            AWKWARD,
            Markup("<b>"),
            0,
            True,
            None,
            h.br,
            (h.p[n] for n in range(2)),
            map(str, [1]),
            lambda: "late",
        ]
        return str(h.fragment[plain[children], classes])

    expected = draw()
    install(monkeypatch.setattr)
    assert draw() == expected


@every_game
def test_every_calculator_the_box_and_a_game_are_drawn_the_same(game_id, monkeypatch):
    def frames():
        table, rng = Client("table", game_id, query={"bots": "random", "seed": "1", "coach": "on"}), Random(1)
        for _ in range(8):
            table.choose(rng.choice(table.choices()))
        forms = [Client("calculator", game_id, each.name).html for each in games.game(game_id).calculators]
        return [*table.frames, *forms, Client("box", game_id).html]

    expected = frames()
    install(monkeypatch.setattr)
    assert frames() == expected
