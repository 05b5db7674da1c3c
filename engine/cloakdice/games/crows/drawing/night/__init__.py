"""Creed Versus Crows on game night."""

from cloakdice.drawing.night import GameNight
from cloakdice.games.crows.drawing.night import set_up, teaching
from cloakdice.games.crows.drawing.night.tracker import CrowsTracker

NIGHT = GameNight(
    players=range(2, 5),
    options=lambda players: {},
    components=set_up.components,
    set_up=set_up.slides,
    script=teaching.script,
    first_round=teaching.first_round,
    calculators=("allowed", "detection", "attack", "blast", "steps"),
    tracker=CrowsTracker(),
    asked_options=("mission",),
)
