"""A scenario is one TOML file that is at once a widget, a lesson step and a test."""

import operator
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any

from cloakdice.core.codec import Size, decode, parse_toml
from cloakdice.core.errors import BadInput, quote, unknown
from cloakdice.core.game import AnyGame
from cloakdice.core.match import CODE_NAMES, Match, Seat, Watcher
from cloakdice.core.pending import Decision, Over

Lines = Annotated[tuple[str, ...], Size(1, 200)]
_COMPARE = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}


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
    brief: str
    goal: str
    win: Lines
    """Solved as soon as all of these hold."""
    until: Lines
    """Failed as soon as any of these holds, or the game ends."""
    hints: Lines
    solution: Lines
    success: str
    mistakes: tuple[Mistake, ...] = ()
    refusals: tuple[Refused, ...] = ()
    point: tuple[str, ...] = ()
    """What to look at, by the value of a `data-spot`, `data-piece`, `data-choice` or `data-try` on the table."""
    order: int = 0
    """Its place in the list of scenarios."""
    seat: int = 0
    options: Any = None
    position: Any = None
    """Without one, the scenario starts from the game's own set-up."""
    script: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Moves in order for `chance` and for each other seat, by number. Off the script, seeded chance and bots go on."""

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]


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
    return decode(Scenario, parse_toml(text, full), full, {"id": full})


class Attempt(Match):
    """One try at a scenario. It is judged by the result, not by the moves."""

    def __init__(self, game: AnyGame, scenario: Scenario) -> None:
        edition = game.edition(scenario.options)
        start = None
        if scenario.position is not None:
            position = decode(game.position_type, scenario.position, f"{scenario.id}.position")
            start = game.arrange(edition.options, edition.box, position)
        seats = [Seat(name, "normal") for name in CODE_NAMES[: game.seat_count(edition.options) - 1]]
        seats.insert(scenario.seat, Seat("You"))
        super().__init__(game, edition, seats, 0, start)
        self.scenario = scenario
        self.verdict: Verdict | None = None

    @property
    def automatic(self) -> bool:
        return self.verdict is None and super().automatic

    def automatic_move(self) -> str:
        assert not isinstance(self.pending, Over)
        seat = self.pending.seat if isinstance(self.pending, Decision) else None
        script = list(self.scenario.script.get("chance" if seat is None else str(seat), ()))
        for entry in self.journal:
            if entry.seat == seat and entry.move in script:
                script.remove(entry.move)
        # The first unused move that is possible now, so that a detour by the learner does not derail the rest.
        move = next(filter(self.pending.allows, script), None)
        return super().automatic_move() if move is None else move

    def play(self, move: str, ms: int = 0, watch: Watcher | None = None) -> None:
        super().play(move, ms, watch)
        self.verdict = self._judge()

    def _judge(self) -> Verdict | None:
        scenario = self.scenario
        if all(map(self.holds, scenario.win)):
            return Verdict(True, scenario.success, scenario.teaches[0])
        if not isinstance(self.pending, Over) and not any(map(self.holds, scenario.until)):
            return None
        for mistake in scenario.mistakes:
            if all(map(self.holds, mistake.when)):
                return Verdict(False, mistake.feedback, mistake.rule)
        return Verdict(False, f"That line misses the goal. {scenario.hints[0]}", scenario.teaches[0])

    def holds(self, condition: str) -> bool:
        seat = self.scenario.seat
        match condition.split(maxsplit=1):
            case ["not", rest]:
                return not self.holds(rest)
            case ["over"]:
                return isinstance(self.pending, Over)
            case ["won"]:
                return isinstance(self.pending, Over) and seat in self.pending.winners
            case ["cited", rule]:
                return any(event.rule == self._rule(rule) for entry in self.journal for event in entry.events)
            case ["asked", rule]:
                return self.pending.rule == self._rule(rule) and getattr(self.pending, "seat", None) == seat
            case ["chose", choice]:
                return any(f"{entry.move}:".startswith(f"{choice}:") for entry in self.journal if entry.seat == seat)
        found = re.fullmatch(r"(\S+) (>=|<=|==|!=|>|<) (-?[0-9_]+)", condition)
        if not found:
            raise BadInput(self.scenario.id, f"cannot read the condition {quote(condition)}")
        measures = {"turn": self.state.turn, **self.game.measures(self.state, seat)}
        if found[1] not in measures:
            raise unknown(self.scenario.id, "measure", found[1], measures)
        return bool(_COMPARE[found[2]](measures[found[1]], int(found[3])))

    def _rule(self, rule: str) -> str:
        if rule not in self.game.rules.__members__.values():
            raise unknown(self.scenario.id, "rule", rule, self.game.rules)
        return rule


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
