"""Slow work, which the browser runs in a second worker so that widgets stay quick. A job carries all that it needs."""

import time
from random import Random
from typing import Any

from cloakdice.core import review, save
from cloakdice.core.codec import Json, encode
from cloakdice.core.game import AnyGame
from cloakdice.core.pending import Decision
from cloakdice.core.simulate import Simulation

BATCH_SECONDS = 0.4


def run(game: AnyGame, job: Json) -> Json:
    return {"think": _think, "review": _review, "trial": _trial}[job["kind"]](game, job)


def _think(game: AnyGame, job: Json) -> Json:
    edition = game.edition(**job["edition"])
    state = save.restore(game, edition.options, edition.box, job["state"])
    decision = game.pending(state)
    assert isinstance(decision, Decision)
    return game.bot_choice(job["bot"], state, decision, Random(job["seed"]))


def _review(game: AnyGame, job: Json) -> Json:
    return encode(review.review(save.load(game, job["save"]), job["seat"]))


def _trial(game: AnyGame, job: Json) -> Json:
    """Plays the next few games under each edition. The clock sets only how many: a game depends on its number alone."""
    simulations = []
    for data in job["editions"]:
        edition = game.edition(**data)
        simulations.append(Simulation(game, edition, ["normal"] * game.seat_count(edition.options), 0))
    results: list[list[Any]] = [[] for _ in simulations]
    started = time.perf_counter()
    for number in range(job["first"], job["last"]):
        for simulation, played in zip(simulations, results, strict=True):
            played.append(encode(simulation.sample(number)))
        if time.perf_counter() - started > BATCH_SECONDS:
            break
    return results
