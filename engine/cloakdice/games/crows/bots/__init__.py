"""Opponents. Each sees only its seat's view, and all of them share one sense of what things are worth."""

from cloakdice.core.bot import Bot
from cloakdice.games.crows.bots.judgement import bot_with
from cloakdice.games.crows.bots.style import EASY, HARD, NORMAL
from cloakdice.games.crows.state import View

BOTS: dict[str, Bot[View]] = {"easy": bot_with(EASY), "normal": bot_with(NORMAL), "hard": bot_with(HARD)}
