"""MOBopoly beside a real box."""

from cloakdice.drawing.night import GameNight
from cloakdice.games.mobopoly.drawing.night import slides
from cloakdice.games.mobopoly.drawing.night.tracker import BankersTracker
from cloakdice.games.mobopoly.game import GAME

NIGHT = GameNight(
    players=GAME.seats,
    options=lambda players: {"players": players},
    components=slides.components,
    set_up=slides.set_up,
    script=slides.script,
    first_round=slides.first_round,
    calculators=("attempt", "budget", "pay-day", "debt"),
    tracker=BankersTracker(),
)
