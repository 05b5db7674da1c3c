"""Assassin's calculators. Each asks the game's own rules, and gives chances as exact fractions."""

from cloakdice.games.assassin.calculators.attempt import ATTEMPT
from cloakdice.games.assassin.calculators.board import LANDING, NOW, SETUP
from cloakdice.games.assassin.calculators.hiring import BODYGUARD, BRIBE, HIRE
from cloakdice.games.assassin.calculators.market import TRADE

CALCULATORS = (ATTEMPT, HIRE, BRIBE, BODYGUARD, TRADE, LANDING, NOW, SETUP)
