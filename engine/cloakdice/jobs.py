"""Carries out the widgets' slow tasks. The browser runs this in a second worker, so that widgets stay quick."""

import time
from random import Random

from cloakdice import games
from cloakdice.core.choice import id_of
from cloakdice.core.game import AnyGame
from cloakdice.core.pending import Decision
from cloakdice.formats import save
from cloakdice.formats.data import Json, decode, encode
from cloakdice.formats.editions import read_edition
from cloakdice.formats.snapshot import read_state, write_state
from cloakdice.search.sampling import Sample, SampleGame
from cloakdice.teaching.review import review
from cloakdice.widgets.challenges import work
from cloakdice.widgets.challenges.tasks import MinePuzzles, PlayPar, SumUp
from cloakdice.widgets.tasks import GamesPlayed, PausedGame, PlayGames, ReviewGame, Task, Think

BATCH_SECONDS = 0.4


def run(game: AnyGame, data: Json) -> Json:
    match decode(Task, data, "job"):
        case Think() as task:
            return _think(game, task)
        case ReviewGame(saved, seat):
            return encode(review(save.load(game, saved), seat))
        case SumUp() as task:
            return encode(work.sum_up(games.exhibit(game.id), task))
        case PlayPar() as task:
            return encode(work.play_par(games.exhibit(game.id), task))
        case MinePuzzles() as task:
            return encode(work.mine_puzzles(game, games.analyst(game.id), task))
        case PlayGames() as task:
            return _play_games(game, task)


def _think(game: AnyGame, task: Think) -> Json:
    state = read_state(game, read_edition(game, **task.edition), task.state)
    decision = game.pending(state)
    assert isinstance(decision, Decision)
    return id_of(game.bot_choice(task.bot, state, decision, Random(task.seed)))


def _play_games(game: AnyGame, task: PlayGames) -> Json:
    """The clock sets only how many legs are played: a game depends on its number alone."""
    editions = [read_edition(game, **data) for data in task.editions]
    samples: list[Sample] = []
    paused = task.paused
    deadline = time.perf_counter() + BATCH_SECONDS
    for index in range(task.played, task.games * len(editions)):
        number, side = divmod(index, len(editions))
        if paused is None:
            playing = SampleGame.begin(game, editions[side], number)
        else:
            playing = SampleGame(game, number, read_state(game, editions[side], paused.state), paused.legs)
            paused = None
        while (sample := playing.play_leg()) is None:
            if time.perf_counter() > deadline:
                return encode(GamesPlayed(tuple(samples), PausedGame(write_state(playing.state), playing.legs)))
        samples.append(sample)
        if time.perf_counter() > deadline:
            break
    return encode(GamesPlayed(tuple(samples), None))
