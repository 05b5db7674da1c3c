"""People who pass one device round never see each other's secrets."""

from random import Random

import pytest

from cloakdice import games
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.drawing.choices import Choose
from cloakdice.formats.editions import read_edition
from cloakdice.widgets.stage.actions import StageCommand
from cloakdice.widgets.stage.stage import Stage
from tests.door import Client, attribute


def people(count, **options):
    client = Client("table", "top-secret")
    client.act("resize", value=count)
    for seat in range(1, count):
        client.act("set", path=["places", seat, "bot"], value=None)
    for name, value in options.items():
        client.act("set", path=["options", name], value=value)
    client.choose("start")
    return client


def play_in_turn(client, *cards):
    for card in cards:
        client.choose("take-device")
        del client.frames[:-1]
        client.choose(f"play:{card}")


def test_a_hand_is_seen_only_after_taking_the_device_and_gives_nothing_away_about_the_last_one():
    client, other = people(2), people(2)
    assert (client.choices(), "ts-hand" in client.html) == (["take-device"], False)
    play_in_turn(client, "60")
    play_in_turn(other, "mole")
    assert (client.choices(), "ts-hand" in client.html) == (["take-device"], False)
    for each in (client, other):
        each.choose("take-device")
    assert client.frames[-2:] == other.frames[-2:]


def test_nobody_can_undo_a_sealed_card_once_the_device_may_have_changed_hands():
    client = people(2)
    play_in_turn(client, "60")
    client.act("undo")
    client.choose("take-device")
    client.act("undo")
    assert [entry["move"] for entry in client.save["journal"]] == ["play:60"]


@pytest.mark.parametrize("last_card", ["assassin", "mole", "60"])
def test_the_last_choosers_hand_is_put_away_for_the_reveal(last_card):
    client = people(3, shout=True)
    play_in_turn(client, "30", "40", last_card)
    assert not any("ts-hand" in html for html in client.frames[1:])
    assert client.choices() == ["take-device"]


def test_the_fuse_is_lit_only_once_the_device_is_back_on_the_table():
    client = people(3, shout=True)
    play_in_turn(client, "assassin", "40", "assassin")
    assert "data-timer" not in "".join(client.frames)
    client.press("It is on the table")
    for _ in range(2):
        assert (client.choices(), "data-timer" in client.html, "ts-hand" in client.html) == (["shout"], True, False)
        client.choose("shout")


class Watched(Stage):
    """Records whose secrets each frame was drawn from, and who was then being asked in private."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.drawn = []

    def surround(self, surround, scene, settled):
        in_private = scene.decision is not None and not scene.decision.in_the_open
        self.drawn.append((scene.seat, scene.decision.seat if in_private else None))
        return surround


@pytest.mark.parametrize("game_id", games.ids())
def test_secrets_are_drawn_only_for_a_person_who_has_taken_the_device_for_a_private_decision(game_id):
    game, rng = games.game(game_id), Random(2)
    match = Match(game, read_edition(game, seats=2), [Seat(name) for name in CODE_NAMES[:2]], 2)
    stage, taken_by = Watched(games.exhibit(game_id), match), None
    reply = stage.open()
    for _ in range(150):
        choices = attribute(reply.frames[-1].html, "data-choice")
        if choices == ["take-device"]:
            taken_by = match.pending.seat
            reply = stage.act(StageCommand.HAND_OVER)
        else:
            reply = stage.act(Choose(rng.choice(choices)) if choices else StageCommand.PLAY_ON)
        assert stage.drawn[-1][0] in (None, taken_by)
    assert all(seat == asked for seat, asked in stage.drawn)
    assert {seat for seat, _ in stage.drawn} > {None}
