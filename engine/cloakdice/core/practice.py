"""Endless practice: questions from real positions, with the rules that a learner misses coming back more often."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from cloakdice.core import scenario
from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.game import AnyGame
from cloakdice.core.pending import Decision, Over

MISS_WEIGHT = 3
"""A rule is asked this many times more often for each miss that has not been made good."""
STEPS_PER_QUESTION = 80
POSITIONS_KEPT = 300


class Practice:
    def __init__(self, game: AnyGame, seed: int) -> None:
        self.game = game
        self.rng = Random(seed)
        self._positions: deque[tuple[Any, int]] = deque(maxlen=POSITIONS_KEPT)
        self._staged: list[tuple[Any, int]] = []
        self._state: Any = None

    def pick(self, misses: Mapping[str, int]) -> Quiz[Any]:
        weights = [1 + MISS_WEIGHT * misses.get(quiz.rule, 0) for quiz in self.game.quizzes]
        return self.rng.choices(self.game.quizzes, weights)[0]

    def next(self, misses: Mapping[str, int]) -> tuple[str, Question[Any]]:
        """A rule, and a question on it."""
        for _ in range(100):
            quiz = self.pick(misses)
            if question := self.ask(quiz):
                return quiz.rule, question
        raise LookupError(f"no quiz of {self.game.id} suits any position")

    def ask(self, quiz: Quiz[Any]) -> Question[Any] | None:
        """Looks in games between bots first, and then in the scenarios, where the rarer rules come up."""
        self._play_on()
        return self._find(quiz, list(self._positions)) or self._find(quiz, self._scenario_positions())

    def _find(self, quiz: Quiz[Any], positions: list[tuple[Any, int]]) -> Question[Any] | None:
        for state, seat in self.rng.sample(positions, len(positions)):
            question = quiz.ask(clone(state), seat, self.rng)
            if question and (wrong := [text for text in dict.fromkeys(question.wrong) if text != question.right]):
                return replace(question, wrong=wrong[:3])
        return None

    def _play_on(self) -> None:
        game = self.game
        for _ in range(STEPS_PER_QUESTION):
            if self._state is None or self._state.result:
                edition = game.edition(seats=self.rng.choice(game.seats[:3]))
                self._state = game.setup(edition.options, edition.box)
            pending = game.settle(self._state)
            if isinstance(pending, Decision):
                self._positions.append((clone(self._state), pending.seat))
                game.apply(self._state, game.bot_choice("easy", self._state, pending, self.rng))
            elif not isinstance(pending, Over):
                game.apply(self._state, pending.sample(self.rng))

    def _scenario_positions(self) -> list[tuple[Any, int]]:
        if not self._staged:
            for each in scenario.load_all(self.game):
                attempt = scenario.run(self.game, each, ())
                for move in each.solution:
                    self._staged.append((clone(attempt.state), each.seat))
                    attempt.play(move)
                    attempt.advance()
        return self._staged
