"""Explores a game's lessons further than the build does: `python -m tests.explore GAME LINES [NAME...]`."""

import sys
import time

from cloakdice import games
from cloakdice.publish import lesson_checks
from cloakdice.publish.project import Project
from cloakdice.teaching import exploring, scenario

FAULTS_SHOWN = 4


def main(game_id, most_lines, *names):
    game = games.game(game_id)
    faults = list(lesson_checks.faults(Project.find().docs, game, most_lines=0))
    print(*faults, sep="\n")
    for each in scenario.load_all(game):
        if names and each.name not in names:
            continue
        scenario.verify(game, each)
        started = time.perf_counter()
        found = exploring.explore(game, each, int(most_lines))
        extent = "all" if found.is_exhaustive else "a sample of"
        seconds = time.perf_counter() - started
        print(f"{each.name}: {extent} {found.lines} lines, {len(found.faults)} faults, {seconds:.1f} s", flush=True)
        for fault in sorted(found.faults, key=len)[:FAULTS_SHOWN]:
            print(f"    {fault}")
        faults += found.faults
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
