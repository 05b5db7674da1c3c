"""Turns a line of play into a scenario. The line is its solution, so every goal on offer can be reached."""

from collections.abc import Mapping
from typing import NamedTuple

from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.core.log import speak
from cloakdice.core.match import Match
from cloakdice.core.pending import Over
from cloakdice.formats.data import Json
from cloakdice.formats.line import Line
from cloakdice.formats.typed.fields import read_fields
from cloakdice.teaching import scenario
from cloakdice.teaching.scenario import Scenario

NAME = "puzzle"


class Goal(NamedTuple):
    condition: str
    words: str


def solver(match: Match) -> int | None:
    """The seat that the puzzle is for: the first to decide anything in the line."""
    return next((entry.seat for entry in match.journal if entry.seat is not None), None)


def goals(match: Match, measure_words: Mapping[str, str]) -> list[Goal]:
    """What the line achieves for the solver."""
    seat = solver(match)
    if seat is None:
        return []
    found = []
    if isinstance(match.pending, Over) and seat in match.pending.winners:
        found.append(Goal("won", "Win the game."))
    before = match.game.measures(match.first_moment().state, seat)
    after = match.game.measures(match.state, seat)
    for name, words in measure_words.items():
        if after[name] > before[name]:
            found.append(Goal(f"{name} >= {after[name]}", f"{words.format(after[name])}."))
    names = [place.name for place in match.seats]
    first_move = next(at for at, entry in enumerate(match.journal) if entry.seat == seat)
    cited = {str(event.rule) for entry in match.journal[:first_move] for event in entry.events}
    for event in (event for entry in match.journal[first_move:] for event in entry.events):
        if event.rule not in cited and event.visible_to(seat):
            cited.add(event.rule)
            found.append(Goal(f"cited {event.rule}", f"Bring this about: {speak(event.text, names, seat)}"))
    return found


def make(match: Match, line: Line, goal: Goal, title: str, brief: str, first_move_words: str) -> Json:
    """A scenario file's fields. Raises BadInput if the line does not make a puzzle."""
    seat = solver(match)
    script: dict[str, list[str]] = {}
    for entry in match.journal:
        script.setdefault("chance" if entry.seat is None else str(entry.seat), []).append(entry.move)
    moves = script.pop(str(seat))
    first_move = next(at for at, entry in enumerate(match.journal) if entry.seat == seat)
    data = {
        "title": title,
        "teaches": [str(match.branch(first_move).pending.rule)],
        "brief": brief,
        "goal": goal.words,
        "win": [goal.condition],
        "until": [f"turn > {match.turns[len(match.journal)]}"],
        "hints": [f"Begin with “{first_move_words}”."],
        "solution": moves,
        "success": "That reaches the goal.",
        "seat": seat,
        "names": [place.name for number, place in enumerate(match.seats) if number != seat],
        "options": line.options,
        "box": line.box,
        "position": line.position,
        "script": script,
    }
    data["solution"] = _until_solved(match.game, read(match.game, data), moves)
    return data


def _until_solved(game: AnyGame, puzzle: Scenario, moves: list[str]) -> list[str]:
    """The goal may be reached before the line ends."""
    attempt = scenario.run(game, puzzle, ())
    for count, move in enumerate(moves, 1):
        if attempt.decided:
            break
        attempt.play(move)
        attempt.advance()
        if attempt.verdict is not None and attempt.verdict.solved:
            return moves[:count]
    raise BadInput("", "the solver's own moves do not reach this goal; choose another")


def read(game: AnyGame, data: Json) -> Scenario:
    return read_fields(Scenario, data, "puzzle", {"id": f"{game.id}.{NAME}"})
