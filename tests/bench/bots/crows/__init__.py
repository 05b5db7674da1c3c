"""How strong the bots of Creed Versus Crows are, over all eight missions."""

import statistics
from functools import partial

from cloakdice.games.crows.bots.judgement import choose
from cloakdice.games.crows.bots.rivals import RIVALS
from cloakdice.games.crows.bots.style import TACTICAL
from cloakdice.games.crows.components import MISSIONS
from cloakdice.games.crows.streets import Faction
from cloakdice.search.rollouts import Estimate
from tests.bench import shared_search
from tests.bench.bots.crows import exploits
from tests.bench.bots.crows.missions import ROUND, series, win_rate
from tests.bench.report import row, table

RELEASED_HARD = partial(choose, TACTICAL)
PAIRINGS = [("hard", "random", 3 * ROUND), ("hard", "normal", 10 * ROUND), ("normal", "easy", 10 * ROUND)]
HABITS = {
    "Attacks": "attacks",
    "Chests and searches": "loot",
    "Automatons taken": "automatons",
    "Times exposed": "exposures",
    "XP": "xp",
}


def against_the_released_hard(count):
    results = series(("hard", RELEASED_HARD), count)
    parts = {"All": results}
    for faction in Faction:
        parts[f"As the {faction}"] = [result for result in results if result.faction is faction]
    for mission in range(1, MISSIONS + 1):
        parts[f"Mission {mission}"] = [result for result in results if result.mission == mission]
    table("Creed Versus Crows: `hard` against the released `hard`", "Games", "Number", "`hard` wins")
    for name, part in parts.items():
        row(name, len(part), win_rate(part))


def pairings():
    table("Creed Versus Crows: all missions", "Pairing", "Games", "The first wins")
    for first, second, count in PAIRINGS:
        row(f"`{first}` v `{second}`", count, win_rate(series((first, second), count)))


def ladder(count):
    table(f"Creed Versus Crows: the ladder against `normal`, {count} games each", "Rival", "Wins", *HABITS)
    for rival in RIVALS:
        results = series((rival.id, "normal"), count)
        habits = [[getattr(result, name) for result in results] for name in HABITS.values()]
        cells = [f"{statistics.mean(each):.1f} ± {2 * Estimate.of(each).error:.1f}" for each in habits]
        row(f"{rival.name}, {rival.style}", win_rate(results), *cells)


def measure():
    against_the_released_hard(25 * ROUND)
    pairings()
    ladder(10 * ROUND)
    exploits.measure(6 * ROUND)
    shared_search.against_normal("crows", 30)
