"""What has not changed is neither drawn nor sent again."""

import htpy as h
from markupsafe import Markup

from cloakdice import api
from cloakdice.drawing import caching
from cloakdice.drawing.actions import Perform
from cloakdice.drawing.caching import cached_markup
from cloakdice.widgets.messages import Visit


def test_a_cached_picture_is_drawn_once_and_the_oldest_is_forgotten():
    drawn = []

    @cached_markup
    def number(value):
        drawn.append(value)
        return h.b[value]

    for value in (0, 0, *range(1, caching.MOST_PICTURES + 1), 1, 0):
        assert number(value) == f"<b>{value}</b>"
    assert (drawn.count(0), drawn.count(1)) == (2, 1)


def test_arguments_that_are_equal_but_drawn_differently_are_cached_apart():
    span = cached_markup(lambda attributes, words: h.span(attributes)[words])
    assert span({"x": 1}, Markup("<br>")) == '<span x="1"><br></span>'
    assert span({"x": 1}, "<br>") == '<span x="1">&lt;br&gt;</span>'
    assert span({"x": True}, "<br>") == "<span x>&lt;br&gt;</span>"


def test_an_argument_that_cannot_be_hashed_is_drawn_afresh():
    size = cached_markup(lambda things: h.b[len(things)])
    assert [str(size(things)) for things in ({1}, {1, 2})] == ["<b>1</b>", "<b>2</b>"]


def test_the_route_calculator_sends_its_map_once_and_again_when_it_is_redrawn():
    widget = api.create(api.Spec("calculator", "mobopoly", "route"), Visit())
    replies = [widget.open(), widget.act(Perform("place", "2-agency")), widget.redraw()]
    frames = [reply.frames[-1].html for reply in replies]
    assert ["mb-water" in frame for frame in frames] == [True, False, True]
    assert all("data-keep" in frame for frame in frames)
