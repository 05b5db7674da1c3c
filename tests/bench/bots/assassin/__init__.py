"""How strong the bots of Assassin are."""

from tests.bench.bots.assassin import exploits, habits
from tests.bench.strength import against_tricks, ladder, usual_pairings


def measure():
    usual_pairings("assassin", 2500)
    ladder("assassin", habits.HABITS, 1000)
    habits.tendencies(200)
    against_tricks("assassin", exploits.TRICKS, 500)
    exploits.measure()
