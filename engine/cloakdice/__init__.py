"""Cloak & Dice: one rules engine behind a rulebook you can play.

What this module exports is the public Python interface. Everything in the sub-packages may change.
"""

from cloakdice.core.errors import BadInput
from cloakdice.core.pending import Over
from cloakdice.decision import Amount, Decision
from cloakdice.session import Session, calculate

__all__ = ["Amount", "BadInput", "Decision", "Over", "Session", "calculate"]
