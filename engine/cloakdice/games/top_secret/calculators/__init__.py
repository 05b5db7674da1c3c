"""Top Secret's calculators. Each runs the game's own rules on the reader's cards."""

from cloakdice.games.top_secret.calculators.bank_or_wait import BANK_OR_WAIT
from cloakdice.games.top_secret.calculators.round import ROUND
from cloakdice.games.top_secret.calculators.safes import PAD, SCORE
from cloakdice.games.top_secret.calculators.setup import SETUP

CALCULATORS = (SCORE, ROUND, SETUP, PAD, BANK_OR_WAIT)
