"""Fits the evaluator's weights by self-play, and writes them into the engine.

    python -m tests.bench.bots.top_secret.fit [SEATS ...]

It goes on from the stored weights, so a second run refines the first. A generation plays games and solves every
round. The solved round is a better guess at each player's lead than the weights gave, so the next weights are fitted
to that. It needs numpy, which the engine does not.
"""

import argparse
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from cloakdice.formats.editions import read_edition
from cloakdice.games.top_secret.bots import weights as stored
from cloakdice.games.top_secret.bots.crowd import Crowd, solve_crowd
from cloakdice.games.top_secret.bots.duel import EXACT_CARDS, estimate, payoff_matrix, round_value
from cloakdice.games.top_secret.bots.evaluation import Evaluator, Judge
from cloakdice.games.top_secret.bots.features import Hand, Threats, Waiting, features
from cloakdice.games.top_secret.bots.holdings import Holding, after_round
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.search.regrets import solve_matrix

GENERATIONS = {
    2: (100, 150, 250, 400, 500, 600, 700, 700),
    3: (60, 100, 150, 200),
    4: (50, 80, 120, 160),
    5: (50, 70, 90),
    6: (40, 50, 60),
}
"""By the number of players, how many games each generation plays."""
EFFORT = 6000
EXPLORING = 0.25
"""How often a choice is made at random, so that the positions after a mistake are judged rightly too."""
TRACE = 0.7
"""How much of a later round's correction is passed back to the round before it."""
MEMORY = 0.4
"""What the last generation's games count for beside this one's."""
LEVEL = 0.05
"""The weight of the players' average score beside their leads. It only tells whether a match is about to end."""
RIDGE = 1
"""How strongly the weights are held where they were."""
SHAPE = (len(Threats._fields), len(Hand._fields) + len(Waiting._fields))


@dataclass(frozen=True)
class PointsJudge(Judge):
    """Plays for the lead in points, whatever the score."""

    def payoffs(self, holdings):
        prospects = self.evaluator.prospects(holdings)
        average = sum(prospects) / len(prospects)
        return [points - average for points in prospects]


def solved(judge, holdings):
    """Each player's mix, and the lead that they can expect."""
    if len(holdings) == 2:
        value = round_value if len(holdings[0].hand) < EXACT_CARDS else estimate
        first, second = solve_matrix(payoff_matrix(judge, *holdings, partial(value, judge)))
        return [first.mix, second.mix], np.array([first.value, -first.value])
    strategies = solve_crowd(judge, holdings, EFFORT)
    leads = np.array([strategy.value for strategy in strategies])
    return [strategy.mix for strategy in strategies], leads - leads.mean()


def next_position(judge, holdings, mixes, rng):
    cards = []
    for holding, mix in zip(holdings, mixes, strict=True):
        is_exploring = rng.random() < EXPLORING
        cards.append(rng.choice(holding.hand) if is_exploring else rng.choices(holding.cards, mix)[0])
    met = rng.choice(Crowd(judge, holdings).meetings(cards))
    ways = [after_round(*each, judge.options) for each in zip(holdings, cards, met, strict=True)]
    position = [own[0] for own in ways]
    for seat, own in enumerate(ways):
        if rng.random() < EXPLORING:
            position[seat] = rng.choice(own)
        else:
            leads = [judge.evaluator.lead([*position[:seat], way, *position[seat + 1 :]], seat) for way in own]
            position[seat] = own[leads.index(max(leads))]
    return tuple(position)


def inputs(holdings, unit):
    """A row for each player: every feature of their own, times every threat of the average rival."""
    found = [features(holding.hand, holding.waiting, unit) for holding in holdings]
    own = np.array([each.hand + each.waiting for each in found], dtype=float)
    threats = np.array([each.threats for each in found], dtype=float)
    faced = (threats.sum(axis=0) - threats) / (len(holdings) - 1)
    return (faced[:, :, None] * own[:, None, :]).reshape(len(holdings), -1)


def one_game(judge, dealt, seats, rng):
    """The rows and targets of one game, and how far each round's solution was from the weights' guess."""
    unit = judge.evaluator.unit
    holdings = (Holding(0, dealt, None),) * seats
    rounds = []
    while holdings[0].hand:
        mixes, leads = solved(judge, holdings)
        rounds.append((holdings, leads))
        holdings = next_position(judge, holdings, mixes, rng)
    final = np.mean([holding.points for holding in holdings])

    rows, targets, errors = [], [], []
    correction = np.zeros(seats)
    for holdings, leads in reversed(rounds):
        points = np.array([holding.points for holding in holdings])
        guess = np.array(judge.payoffs(holdings))
        correction = leads - guess + TRACE * correction
        errors.append(leads - guess)
        each = inputs(holdings, unit)
        rows += [*(each - each.mean(axis=0)), LEVEL * each.mean(axis=0)]
        targets += [*(guess + correction - points + points.mean()), LEVEL * (final - points.mean())]
    return np.array(rows), np.array(targets) / unit, errors


def fit(seats, weights):
    edition = read_edition(GAME, seats=seats)
    dealt = tuple(starting_hand(edition.box, seats))
    unit = float(np.mean([card for card in dealt if isinstance(card, int)]))
    rng = Random(f"fit:{seats}")
    products = np.zeros((weights.size, weights.size))
    sums = np.zeros(weights.size)
    for games in GENERATIONS[seats]:
        judge = PointsJudge(Evaluator(weights.tolist(), unit), edition.options)
        played = [one_game(judge, dealt, seats, rng) for _ in range(games)]
        rows, targets, errors = map(np.concatenate, zip(*played, strict=True))
        products = MEMORY * products + rows.T @ rows
        sums = MEMORY * sums + rows.T @ targets
        weights = np.linalg.solve(products + RIDGE * np.eye(weights.size), sums + RIDGE * weights.ravel())
        weights = weights.reshape(SHAPE)
        print(f"{seats} players, {games} games: a lead was misjudged by {errors.std():.1f} points", flush=True)
    return weights


def write(fitted):
    lines = [
        '"""The evaluator\'s weights, by the number of players. `tests/bench/bots/top_secret/fit.py` writes this file.',
        "",
        "A row is one of the `Threats`. Its columns are the features of the `Hand`, and then of the `Waiting` card.",
        '"""',
        "",
        f"SCALE = {stored.SCALE}",
        "# fmt: off",
        "WEIGHTS: dict[int, tuple[tuple[int, ...], ...]] = {",
    ]
    split = SHAPE[1] // 3 + 1
    for seats, weights in sorted(fitted.items()):
        lines.append(f"    {seats}: (")
        for name, row in zip(Threats._fields, np.rint(weights * stored.SCALE).astype(int), strict=True):
            parts = [", ".join(map(str, row[at : at + split])) for at in range(0, len(row), split)]
            lines += [f"        (  # {name}", *(f"            {part}," for part in parts), "        ),"]
        lines.append("    ),")
    Path(stored.__file__).write_text("\n".join([*lines, "}", "# fmt: on", ""]), "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seats", nargs="*", type=int, default=list(GENERATIONS), help="the table sizes to fit")
    parser.add_argument(
        "--afresh", action="store_true", help="forget the stored weights, as after a change of features"
    )
    args = parser.parse_args()
    fitted = {} if args.afresh else {seats: np.array(rows) / stored.SCALE for seats, rows in stored.WEIGHTS.items()}
    for seats in args.seats:
        start = fitted.get(seats, fitted.get(seats - 1, np.zeros(SHAPE)))
        fitted[seats] = fit(seats, start)
        write(fitted)


if __name__ == "__main__":
    main()
