"""The buttons around a whole game, and the scene that ends it."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.match import Match
from cloakdice.drawing import controls, standings
from cloakdice.drawing.actions import Action, Toggle
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround, back_label
from cloakdice.drawing.scene import Scene
from cloakdice.drawing.scorecard import has_won
from cloakdice.widgets.stage.pacing import Pace
from cloakdice.widgets.table.settings import Settings

SHOW_BOARD = "final-board"
"""The display switch that takes the final standings off the board."""


class GameCommand(Enum):
    LEAVE = "leave"
    REMATCH = "rematch"
    EXPORT = "export"
    SHARE = "share"
    TOGGLE_COACH = "coach"
    LOOK_BACK = "look-back"
    SET_UP_FOR_ME = "set-up-for-me"
    FINISH_FOR_ME = "finish-for-me"
    CONCEDE = "concede"
    PLAY_ON = "play-on"
    OPEN_IN_SANDBOX = "sandbox"


@dataclass(frozen=True)
class Challenge(Action):
    """Starts a two-player game against a rival."""

    DO = "challenge"
    rival: str


def back_button() -> Node:
    why = "Start or resume another game. This one stays saved."
    return controls.button(back_label("Leave"), controls.act(GameCommand.LEAVE), "small cd-back", title=why)


def tools(settings: Settings, may_give_up: bool, exhibit: Exhibit[Any]) -> Node:
    finish = controls.button(
        "Skip to the result",
        controls.showing_board(controls.once(GameCommand.FINISH_FOR_ME)),
        "small",
        title="A bot plays your seat to the end, in a copy of this game.",
    )
    concede = controls.button("Concede", controls.showing_board(controls.once(GameCommand.CONCEDE)), "small")
    menu = h.div(".cd-menu")[
        controls.select("Pace", "pace", settings.pace, {pace: pace.capitalize() for pace in Pace}),
        exhibit.has_dice and controls.switch("Roll my own dice", "own_dice", settings.own_dice),
        controls.switch("Pass when I have no choice", "pass_when_idle", settings.pass_when_idle),
        controls.button("Send as a link", controls.act(GameCommand.SHARE), "small"),
        exhibit.has_sandbox and sandbox_button(),
        h.button(".cd-button.small", type="button", data_search_open=True)["Search the rules"],
        h.a(".cd-button.small", href="../record/")["Your record"],
        controls.button("Export", controls.act(GameCommand.EXPORT), "small"),
        controls.button("Full screen", {"data-fullscreen": True}, "small"),
        # To watch a bot finish a daily challenge would give its deal away.
        may_give_up and not settings.daily and finish,
        may_give_up and concede,
    ]
    return [
        controls.button(
            "Coach", {**controls.act(GameCommand.TOGGLE_COACH), **controls.pressed(settings.coach)}, "small"
        ),
        controls.button([h.span(".on")["Sound on"], h.span(".off")["Sound off"]], {"data-mute": True}, "small"),
        h.details(".cd-more")[h.summary["More"], menu],
    ]


def sandbox_button() -> Node:
    why = "Try things out from this position. The game stays saved, and its secrets stay hidden."
    return controls.button("Open in the sandbox", controls.once(GameCommand.OPEN_IN_SANDBOX), "small", title=why)


def replay_button() -> Node:
    why = "See again what happened since your last move"
    return controls.button("Replay", {"data-replay": True}, "small", title=why)


def next_game_button(match: Match, settings: Settings) -> Node:
    """Once a game is finished: the day's par, the next rung of the ladder, or else a rematch."""
    if settings.daily:
        return h.a(".cd-button.primary", href=f"../daily/?date={settings.daily}")["Compare with par"]
    ladder = [rival.id for rival in match.game.rivals]
    losers = [place.bot for seat, place in enumerate(match.seats) if not has_won(match.state, seat)]
    if match.decided and len(match.seats) == 2 and match.people and len(losers) == 1 and losers[0] in ladder[:-1]:
        following = match.game.rivals[ladder.index(losers[0]) + 1]
        return controls.button(f"Next: {following.name}", controls.once(Challenge(following.id)), "primary")
    return controls.button("Rematch", controls.once(GameCommand.REMATCH), "primary")


def with_ending(surround: Surround, exhibit: Exhibit[Any], scene: Scene[Any], next_game: Node) -> Surround:
    """For a game that is over, or else conceded."""
    is_board_shown = SHOW_BOARD in scene.flags
    buttons = [
        next_game,
        controls.button("Review the game", {**controls.act(GameCommand.LOOK_BACK), "data-drawer": True}),
        controls.button("Standings" if is_board_shown else "See the board", controls.act(Toggle(SHOW_BOARD))),
    ]
    if scene.over is None:
        banner = h.p(".cd-prompt.cd-result", data_outcome="lost")[h.strong["You conceded."]]
        surround = replace(surround, banner=banner)
        buttons.append(controls.button("Play on after all", controls.act(GameCommand.PLAY_ON)))
    winners = () if scene.over is None else scene.over.winners
    conceder = scene.you if scene.over is None else None
    cover = None if is_board_shown else standings.final(scene, exhibit.standings(scene), winners, conceder)
    return replace(surround, buttons=buttons, cover=cover)
