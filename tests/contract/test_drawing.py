"""What every game's widgets must do, checked through the engine's door without a browser."""

import json
import re
from html import unescape
from random import Random

import pytest

from cloakdice import games
from cloakdice.core.choice import id_of
from cloakdice.core.match import CODE_NAMES
from cloakdice.core.pending import Decision, Over
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from tests.contract.playing import every_game, every_variant, moments
from tests.door import Client, attribute

HOSTILE = "<b id=x>Ann</b>"


class KeptOnScreen:
    """Fills the groups that a calculator sends only once, as the shell does."""

    def __init__(self):
        self.contents = {}

    def fill(self, widget):
        html = widget.html
        for key, content in self.contents.items():
            html = html.replace(f' data-keep="{key}"></g>', f' data-keep="{key}">{content}</g>')
        widget.frames[-1] = html
        self.contents = {}
        for start in re.finditer(' data-keep="([^"]*)">', html):
            depth, rest = 1, html[start.end() :]
            for tag in re.finditer("<g[ >]|</g>", rest):
                depth += -1 if tag[0] == "</g>" else 1
                if depth == 0:
                    self.contents[start[1]] = rest[: tag.start()]
                    break


def check_markup(game_id, html):
    exhibit = games.exhibit(game_id)
    assert set(re.findall(r"#gi-([\w-]+)", html)) <= {exhibit.emblem, *exhibit.icons}
    assert "⟦" not in html
    for tag in re.findall(r"<(?!button)[^>]* data-choice=[^>]*>", html):
        assert 'role="button"' in tag and 'tabindex="0"' in tag, tag
    for tag in re.findall(r"<(?:span|div|g|i|b|p|path|rect|circle|polygon) [^>]*aria-label=[^>]*>", html):
        assert " role=" in tag, tag
    assert HOSTILE not in html


@every_variant
def test_every_moment_can_be_drawn_with_a_control_for_each_legal_choice_and_no_other(variant):
    names = [HOSTILE, *CODE_NAMES[1 : variant.seats]]
    for _, state, pending in moments(variant, 6):
        deciding = pending.seat if isinstance(pending, Decision) else None
        for seat in (deciding or 0, None):
            asked = pending if deciding is not None and (seat == deciding or pending.in_the_open) else None
            over = pending if isinstance(pending, Over) else None
            scene = Scene(variant.game.view(state, seat), seat, names, None, asked, deciding, over)
            html = str(layout.stage(games.exhibit(variant.game_id), scene, layout.Surround()))
            check_markup(variant.game_id, html)
            legal = asked and set(map(id_of, [*asked.choices, *(run.lowest for run in asked.amounts)]))
            assert set(attribute(html, "data-choice")) >= (legal or set())
            assert all(asked and asked.find(choice) is not None for choice in attribute(html, "data-choice"))
            assert ("data-outcome" in html) == (over is not None)


@every_game
def test_two_people_can_play_at_the_usual_pace_and_every_frame_is_sound(game_id):
    table, rng = Client("table", game_id), Random(1)
    table.act("set", path=["places", 1, "bot"], value=None)
    table.act("set", path=["places", 1, "name"], value=HOSTILE)
    for _ in range(60):
        if choices := table.choices():
            table.choose(rng.choice(choices))
    assert "take-device" in attribute("".join(table.frames), "data-choice")
    for html in table.frames:
        check_markup(game_id, html)


@pytest.mark.parametrize(
    ("game_id", "name"),
    [(each, calculator.name) for each in games.ids() for calculator in games.game(each).calculators],
)
def test_a_calculator_answers_whatever_is_clicked_or_typed_and_its_address_brings_it_back(game_id, name):
    widget, rng = Client("calculator", game_id, name), Random(name)
    assert "cd-alert" not in widget.html
    on_screen = KeptOnScreen()
    on_screen.fill(widget)
    for _ in range(60):
        selects = re.findall(r'<select data-field="([^"]*)"(.*?)</select>', widget.html)
        actions = [json.loads(action) for action in attribute(widget.html, "data-act")]
        for path, options in selects:
            value = json.loads(rng.choice(attribute(options, "value")))
            actions.append({"do": "set", "path": json.loads(unescape(path)), "value": value})
        for path in attribute(widget.html, "data-field"):
            typed = rng.choice(["", "0", "1", "2", "-1", "7", "50k", "9" * 30, True, HOSTILE])
            actions.append({"do": "set", "path": json.loads(path), "value": typed})
        widget.act(**rng.choice(actions))
        on_screen.fill(widget)
        check_markup(game_id, widget.html)
        if "data-typed" in widget.html:
            widget.press("Discard the change")
            on_screen.fill(widget)
        if "cd-alert" not in widget.html:
            settled = widget.html, dict(widget.query)
    # A kept sheet's earlier versions are stored, and are no part of its address.
    without_history = re.sub(r'<details class="cd-fold cd-versions">.*?</details>', "", settled[0])
    assert Client("calculator", game_id, name, query=settled[1]).html == without_history
