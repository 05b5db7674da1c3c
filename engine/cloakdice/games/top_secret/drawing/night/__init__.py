"""Top Secret's game night."""

from cloakdice.drawing.night import GameNight
from cloakdice.games.top_secret.drawing.night import set_up, teaching
from cloakdice.games.top_secret.drawing.night.tracker import MatchTracker
from cloakdice.games.top_secret.game import GAME

NIGHT = GameNight(
    players=GAME.seats,
    options=lambda players: {"players": players},
    components=set_up.components,
    set_up=set_up.slides,
    script=teaching.script,
    first_round=teaching.first_round,
    calculators=("round", "score", "bank-or-wait", "setup"),
    tracker=MatchTracker(),
)
