"""The calculators. Each runs the game's own rules on the reader's situation."""

from cloakdice.games.crows.calculators.maps import BLAST, ENEMY_PHASE, MISSION
from cloakdice.games.crows.calculators.odds import ATTACK, DETECTION
from cloakdice.games.crows.calculators.referee import ALLOWED, STEPS, XP

CALCULATORS = (DETECTION, BLAST, ATTACK, ALLOWED, STEPS, ENEMY_PHASE, XP, MISSION)
