"""A scenario is one TOML file that is at once a widget, a lesson step and a test."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import Annotated, Any

from cloakdice.core.errors import BadInput, quote, unknown
from cloakdice.core.game import AnyGame
from cloakdice.core.log import Log
from cloakdice.core.match import CODE_NAMES, Match, Seat, Watcher
from cloakdice.core.pending import Decision, Over
from cloakdice.core.schema import Size
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import parse_toml, read_fields
from cloakdice.teaching import conditions

Lines = Annotated[tuple[str, ...], Size(1, 200)]
_MEASURE = re.compile(r"\{\{ *(start|now|change)\.([\w-]+) *\}\}")
ANOTHER_WAY = "You reached the goal in your own way."


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Beat:
    """One sentence of a lesson, with what it is about pointed out."""

    say: str
    point: tuple[str, ...] = ()
    term: str = ""
    """The term of the glossary that it teaches."""


@dataclass(frozen=True)
class Mistake:
    """A usual way to fail. `moves` is one example of it; `when` recognises it however it came about."""

    when: Lines
    moves: Lines
    feedback: str
    rule: str


@dataclass(frozen=True)
class Refused:
    """Legal moves and then one that `rule` forbids. It lets a rule that only ever refuses be shown."""

    moves: Lines
    rule: str


@dataclass(frozen=True)
class Scenario:
    """A position, a goal and the script around them. The manual's page on writing lists the conditions."""

    id: str
    title: str
    teaches: Lines
    goal: str
    win: Lines
    """Solved as soon as all of these hold."""
    until: Lines
    """Failed as soon as any of these holds, or the game ends."""
    hints: Lines
    solution: Lines
    success: str
    success_when: tuple[str, ...] = ()
    """What `success` claims. A win on which any of these is false gets plain words instead."""
    brief: str = ""
    beats: tuple[Beat, ...] = ()
    """Said one at a time, in place of the brief."""
    best_move: bool = False
    """It asks for the best move, so no worse one may win by the luck of the script."""
    difficulty: Difficulty = Difficulty.EASY
    mistakes: tuple[Mistake, ...] = ()
    refusals: tuple[Refused, ...] = ()
    point: tuple[str, ...] = ()
    """What to look at, by the value of a `data-spot`, `data-piece`, `data-choice` or `data-try` on the table."""
    order: int = 0
    """Its place in the list of scenarios."""
    seat: int = 0
    names: tuple[Annotated[str, Size(1, 30)], ...] = ()
    """Those of the other seats, in order. Without them the usual code names are used."""
    options: Any = None
    box: Any = None
    """An owner's box in full, or the number of one of the site's. Without one, it is the site's newest."""
    position: Any = None
    """Without one, the scenario starts from the game's own set-up."""
    script: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Moves in order for `chance` and for each other seat, by number. Off the script, seeded chance and bots go on."""

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]

    def texts(self) -> list[str]:
        """All that it may say, beginning with its beats."""
        feedback = [mistake.feedback for mistake in self.mistakes]
        return [*(beat.say for beat in self.beats), self.brief, self.goal, *self.hints, self.success, *feedback]


@dataclass(frozen=True)
class Verdict:
    solved: bool
    feedback: str
    rule: str


def names(game: AnyGame, folder: str = "scenarios") -> list[str]:
    return sorted(path.stem for path in (game.folder / folder).glob("*.toml"))


def lessons(game: AnyGame) -> list[Scenario]:
    """The course, in order. A lesson is a scenario in the folder `lessons`; its name is what progress records."""
    return sorted((load(game, name) for name in names(game, "lessons")), key=lambda lesson: lesson.order)


def load_all(game: AnyGame) -> list[Scenario]:
    return [*lessons(game), *(load(game, name) for name in names(game))]


@cache
def load(game: AnyGame, name: str) -> Scenario:
    folders = [folder for folder in ("scenarios", "lessons") if name in names(game, folder)]
    if not folders:
        raise unknown("scenario", "scenario", name, names(game) + names(game, "lessons"))
    full = f"{game.id}.{name}"
    if len(folders) > 1:
        raise BadInput(full, "names both a scenario and a lesson")
    text = (game.folder / folders[0] / f"{name}.toml").read_text("utf-8")
    return read_fields(Scenario, parse_toml(text, full), full, {"id": full})


class Attempt(Match):
    """One try at a scenario. It is judged by the result, not by the moves."""

    def __init__(self, game: AnyGame, scenario: Scenario, chance_seed: int = 0) -> None:
        """With a `chance_seed`, chance ignores the script."""
        edition = read_edition(game, scenario.options, scenario.box)
        start = None
        if scenario.position is not None:
            position = read_fields(game.position_type, scenario.position, f"{scenario.id}.position")
            start = game.arrange(edition.options, edition.box, position)
        seats = [
            Seat(name, "normal") for name in (*scenario.names, *CODE_NAMES)[: game.seat_count(edition.options) - 1]
        ]
        seats.insert(scenario.seat, Seat("You"))
        super().__init__(game, edition, seats, chance_seed, start)
        self.scenario = scenario
        self.verdict: Verdict | None = None

    @property
    def decided(self) -> bool:
        return self.verdict is not None or super().decided

    def automatic_move(self) -> str:
        assert not isinstance(self.pending, Over)
        seat = self.pending.seat if isinstance(self.pending, Decision) else None
        if seat is None and self.seed:
            return super().automatic_move()
        script = list(self.scenario.script.get("chance" if seat is None else str(seat), ()))
        for entry in self.journal:
            if entry.seat == seat and entry.move in script:
                script.remove(entry.move)
        # The first unused move that is possible now, so that a detour by the learner does not derail the rest.
        move = next((move for move in script if self.pending.find(move) is not None), None)
        return super().automatic_move() if move is None else move

    def play(self, move_id: str, ms: int = 0, watch: Watcher | None = None) -> Log:
        log = super().play(move_id, ms, watch)
        self.verdict = self._judge()
        return log

    def _judge(self) -> Verdict | None:
        scenario = self.scenario
        if all(map(self.holds, scenario.win)):
            is_as_told = all(map(self.holds, scenario.success_when))
            return Verdict(True, scenario.success if is_as_told else ANOTHER_WAY, scenario.teaches[0])
        if not isinstance(self.pending, Over) and not any(map(self.holds, scenario.until)):
            return None
        mistake = self.mistake()
        if mistake is None:
            return Verdict(False, f"That line misses the goal. {scenario.hints[0]}", scenario.teaches[0])
        return Verdict(False, mistake.feedback, mistake.rule)

    def mistake(self) -> Mistake | None:
        """The first whose claims hold."""
        return next((each for each in self.scenario.mistakes if all(map(self.holds, each.when))), None)

    def holds(self, condition: str) -> bool:
        try:
            return conditions.holds(self, self.scenario.seat, condition)
        except BadInput as error:
            raise BadInput(self.scenario.id, error.cause) from None

    def with_measures(self, text: str) -> str:
        """Fills in `{{ start.cash }}`, `{{ now.cash }}` and the size of their difference, `{{ change.cash }}`."""

        def fill(found: re.Match[str]) -> str:
            moment, name = found.groups()
            start = conditions.measures(self, self.first_moment().state, self.scenario.seat)
            now = conditions.measures(self, self.state, self.scenario.seat)
            if name not in now:
                raise unknown(self.scenario.id, "measure", name, now)
            values = {"start": start[name], "now": now[name], "change": abs(now[name] - start[name])}
            return f"{values[moment]:,}"

        return _MEASURE.sub(fill, text)


def run(game: AnyGame, scenario: Scenario, moves: Sequence[str]) -> Attempt:
    """Plays the learner's moves, and everything that follows from them."""
    attempt = Attempt(game, scenario)
    attempt.advance()
    for move in moves:
        if attempt.verdict is not None:
            raise BadInput(scenario.id, f"the scenario is already decided before the move {quote(move)}")
        try:
            attempt.play(move)
        except BadInput as error:
            raise BadInput(scenario.id, str(error)) from None
        attempt.advance()
    return attempt


def verify(game: AnyGame, scenario: Scenario) -> None:
    """Raises BadInput unless the solution reaches the goal and each mistake earns its own feedback."""
    solved = run(game, scenario, scenario.solution)
    if solved.verdict is None or not solved.verdict.solved:
        raise BadInput(f"{scenario.id}.solution", "does not reach the goal")
    if solved.verdict.feedback != scenario.success:
        raise BadInput(f"{scenario.id}.success_when", "does not hold after the solution")
    for index, mistake in enumerate(scenario.mistakes):
        verdict = run(game, scenario, mistake.moves).verdict
        if verdict != Verdict(False, mistake.feedback, mistake.rule):
            got = "no verdict" if verdict is None else quote(verdict.feedback)
            raise BadInput(f"{scenario.id}.mistakes[{index}]", f"its moves end in {got}, not in its own feedback")
    for index, refused in enumerate(scenario.refusals):
        refusal = game.why_not(run(game, scenario, refused.moves[:-1]).state, scenario.seat, refused.moves[-1])
        if refusal is None or refusal.rule != refused.rule:
            got = "allowed" if refusal is None else f"refused by {refusal.rule}"
            raise BadInput(f"{scenario.id}.refusals[{index}]", f"its last move is {got}")
