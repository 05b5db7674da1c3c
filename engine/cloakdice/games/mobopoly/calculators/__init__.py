"""The calculators. Each runs the game's own rules on the reader's figures."""

from cloakdice.games.mobopoly.calculators.attempt import ATTEMPT
from cloakdice.games.mobopoly.calculators.money import BUDGET, DEBT, PAY_DAY, TIMED_SCORE
from cloakdice.games.mobopoly.calculators.route import ROUTE
from cloakdice.games.mobopoly.calculators.turn import CARDS, ROLL, SETUP

CALCULATORS = (SETUP, ROLL, CARDS, BUDGET, PAY_DAY, ATTEMPT, ROUTE, DEBT, TIMED_SCORE)
