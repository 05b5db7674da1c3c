"""How much a bot does in one turn, however rich the box makes it."""

from cloakdice.games.mobopoly.bots.plans import Plan, Purpose
from cloakdice.games.mobopoly.components import MOVE_PRICE, SITE_PRICE
from cloakdice.games.mobopoly.rules.choices import HIRE
from cloakdice.games.mobopoly.state import Table, Turn

MORE_FOR_A_BOSS = 6000
"""Once a bot has spent its budget it takes no more businesses. After this much more it stops moving altogether."""
MOST_ATTEMPTS = 16
MOST_IN_THE_AGENCY = 8
"""Nobody is hired while this many Thugs wait there."""
_BUSINESS = (Purpose.SEIZE, Purpose.MUSCLE)


def allow(table: Table, plan: Plan, budget: int) -> bool:
    if plan.actions[0][0] == HIRE:
        agency = table.agency(table.active)
        if sum(thug.at == agency for thug in table.thugs(table.active)) >= MOST_IN_THE_AGENCY:
            return False
    turn = table.now
    spent = turn.moves_bought * MOVE_PRICE + len(turn.sites_bought) * SITE_PRICE
    return spent < (budget if plan.purpose in _BUSINESS else budget + MORE_FOR_A_BOSS)


def has_attacked_enough(turn: Turn) -> bool:
    return len(turn.targeted) >= MOST_ATTEMPTS
