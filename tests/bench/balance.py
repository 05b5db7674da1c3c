"""Whether the stand-in boxes make good games, between `normal` bots."""

import statistics
from collections import Counter
from functools import partial

from cloakdice.core.choice import id_of
from cloakdice.games.crows.streets import Faction
from tests.bench.bots.mobopoly.tricks import TRICKS
from tests.bench.contest import on_both_cores, play, rate, series, win_rate
from tests.bench.report import row, table

ROUNDS = 40


def _assassin_game(played):
    return played.state.turn, played.ending, {id_of(choice) for choice in played.choices}


def assassin(count=500):
    turns, endings, choices = zip(*series(_assassin_game, "assassin", ["normal"] * 4, count), strict=True)
    table(f"Assassin: {count} games of four", "Measure", "Found")
    row("Median turns", statistics.median(turns))
    row("Stalled", f"{sum(ending in ('stalled', 'unfinished') for ending in endings) / count:.1%}")
    seen = {"a bodyguard": "guard", "a bribe offered": "bribe", "a bribe accepted": "accept"}
    for words, choice in (seen | {f"Class {grade}": f"hire:{grade}" for grade in "ABC"}).items():
        row(f"Games with {words}", f"{sum(choice in made for made in choices) / count:.0%}")


def settled_in_time(played):
    return played.ending == "assassination" and played.state.round <= ROUNDS


def _dies_before_a_turn(players, seed):
    started = set()

    def first_round_over(state):
        started.update([state.active] if state.turn else [])
        return state.round > 1

    state = play("mobopoly", ["normal"] * players, seed, watch=first_round_over).state
    return any(player.out and seat not in started for seat, player in enumerate(state.players))


def mobopoly(count=100, openings=500):
    columns = f"Won by assassination within {ROUNDS} rounds, of {count}", f"A Boss dies before his turn, of {openings}"
    table("MOBopoly", "Players", *columns)
    for players in range(2, 7):
        settled = sum(series(settled_in_time, "mobopoly", ["normal"] * players, count)) if players < 5 else "–"
        row(players, settled, sum(on_both_cores(partial(_dies_before_a_turn, players), openings)))
    table(f"MOBopoly: one-track strategies against `normal`, {count} games", "Strategy", "Wins")
    for name, trick in TRICKS.items():
        row(name, win_rate("mobopoly", (trick, "normal"), count))


def _crows_game(played):
    return played.state.sides[played.state.result.winners[0]].faction is Faction.ASSASSINS, played.ending


def crows(count=400):
    table(f"Creed Versus Crows: {count} games a mission", "Mission", "Assassins win", "Tower", "Eliminations", "XP")
    for mission in range(1, 9):
        wins, endings = zip(*series(_crows_game, "crows", ["normal"] * 2, count, {"mission": mission}), strict=True)
        row(mission, rate(sum(wins), count), *map(Counter(endings).__getitem__, ("tower", "eliminations", "xp")))


def measure(game_ids):
    for game_id, report in {"assassin": assassin, "mobopoly": mobopoly, "crows": crows}.items():
        if game_id in game_ids:
            report()
