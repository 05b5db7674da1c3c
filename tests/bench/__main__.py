"""Measures speed and bot strength, and prints the tables of the benchmarks page. Nothing else should be running."""

import argparse
import os
import platform

from cloakdice import games
from tests.bench import balance, playouts, search, short_cuts, speed, strength, teaching

PARTS = {
    "speed": speed.measure,
    "short-cuts": short_cuts.measure,
    "search": search.measure,
    "teaching": teaching.measure,
    "playouts": playouts.measure,
    "strength": strength.measure,
    "balance": balance.measure,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"from {', '.join(PARTS)}; all by default")
    parser.add_argument("--game", action="append", choices=games.ids(), help="measure only this game")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, CPython {platform.python_version()}")
    for part in args.parts or PARTS:
        PARTS[part](sorted(args.game or games.ids(), key=lambda game_id: games.exhibit(game_id).order))
