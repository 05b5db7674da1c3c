"""Endless practice: questions from real positions, with the rules that a learner misses coming back more often."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.game import AnyGame
from cloakdice.core.pending import Decision, Over
from cloakdice.formats.editions import read_edition
from cloakdice.teaching import scenario

MISS_WEIGHT = 3
"""A rule is asked this many times more often for each miss that has not been made good."""
STEPS_PER_QUESTION = 80
POSITIONS_KEPT = 300
RULES_BETWEEN_REPEATS = 3
QUESTIONS_BETWEEN_REPEATS = 15
FRESH_TRIES = 8
"""After so many tries, a question that was asked lately will do."""
MOST_TRIES = 100


class Practice:
    def __init__(self, game: AnyGame, seed: int) -> None:
        self.game = game
        self.rng = Random(seed)
        self._positions: deque[tuple[Any, int]] = deque(maxlen=POSITIONS_KEPT)
        self._staged: list[tuple[Any, int]] = []
        self._state: Any = None
        self._recent_rules: deque[str] = deque(maxlen=RULES_BETWEEN_REPEATS)
        self._recent_questions: deque[tuple[str, str]] = deque(maxlen=QUESTIONS_BETWEEN_REPEATS)

    def pick(self, misses: Mapping[str, int]) -> Quiz[Any]:
        """Even a missed rule waits while a few others are asked."""
        rested = [quiz for quiz in self.game.quizzes if quiz.rule not in self._recent_rules] or self.game.quizzes
        weights = [1 + MISS_WEIGHT * misses.get(quiz.rule, 0) for quiz in rested]
        return self.rng.choices(rested, weights)[0]

    def next(self, misses: Mapping[str, int], wanted: str | None = None) -> tuple[str, Question[Any]]:
        """A rule, and a question on it that has not been asked lately. The `wanted` rule is tried first."""
        asked_for = [quiz for quiz in self.game.quizzes if quiz.rule == wanted]
        for tries in range(MOST_TRIES):
            quiz = self.rng.choice(asked_for) if asked_for and tries < FRESH_TRIES else self.pick(misses)
            question = self.ask(quiz)
            if question and (tries >= FRESH_TRIES or (question.text, question.right) not in self._recent_questions):
                self._recent_rules.append(quiz.rule)
                self._recent_questions.append((question.text, question.right))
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
                edition = read_edition(game, seats=self.rng.choice(game.seats[:3]))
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
