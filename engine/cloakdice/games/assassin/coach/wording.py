"""Phrases that reasons and comparisons share."""

from cloakdice.games.assassin.bots.evaluator import Standing
from cloakdice.games.assassin.rules.prices import affordable


def about(amount: float) -> str:
    return f"about ${round(amount, -3):,.0f}"


def unready(better: Standing) -> str:
    """Ends a sentence about a choice that leaves less cash than `better` has."""
    grades = affordable(better.cash)
    assassin = f"class {grades[0]}" if len(grades) > 1 else "an assassin"
    return f"leaves too little for {assassin}, and your next roll lets you attack {better.openings:.0%} of the time."
