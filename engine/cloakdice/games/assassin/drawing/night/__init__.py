"""Assassin's part of game night."""

from cloakdice.drawing.night import GameNight
from cloakdice.games.assassin.drawing.night import set_up, teaching
from cloakdice.games.assassin.drawing.night.tracker import LapTracker
from cloakdice.games.assassin.game import GAME

NIGHT = GameNight(
    players=GAME.seats,
    options=lambda players: {"players": players},
    components=set_up.components,
    set_up=set_up.slides,
    script=teaching.script,
    first_round=teaching.first_round,
    calculators=("attempt", "bribe", "bodyguard", "hire", "landing"),
    tracker=LapTracker(),
)
