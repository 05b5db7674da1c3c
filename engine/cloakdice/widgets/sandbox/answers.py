"""What the rules say about a position: what may be done, what may not and why, and the chances."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.choice import Choice, id_of
from cloakdice.core.errors import Refusal
from cloakdice.core.game import NOT_NOW
from cloakdice.core.match import Match
from cloakdice.core.pending import Decision
from cloakdice.drawing import controls, parts
from cloakdice.drawing.choices import Choose
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.sandbox import Editor, Question, Risk, Tap
from cloakdice.drawing.scene import Scene

MOST_UNFOLDED = 3


class Answers:
    def __init__(
        self, exhibit: Exhibit[Any], editor: Editor[Any, Any], match: Match, scene: Scene[Any], serial: int
    ) -> None:
        self.exhibit = exhibit
        self.editor = editor
        self.match = match
        self.scene = scene
        self.serial = serial
        self.questions = editor.questions(match.state, scene.names) if isinstance(match.pending, Decision) else ()

    def _refusal(self, choice_id: str) -> Refusal | None:
        seat = self.match.pending.seat if isinstance(self.match.pending, Decision) else 0
        return self.match.game.why_not(self.match.state, seat, choice_id)

    def for_tap(self, tap: Tap) -> Node:
        asked = [each for each in self.questions if tap.piece in each.about or tap.spot in each.about]
        allowed = [each for each in asked if self._refusal(id_of(each.choice)) is None]
        refusal = self._refusal(tap.tried) if tap.tried and not asked else None
        has_reason = refusal is not None and not refusal.reason.startswith(NOT_NOW)
        return h.div(".cd-tapped", role="status")[
            h.p[self.scene.say(self.editor.describe(self.match.state, tap))],
            h.ul(".cd-answers")[
                [self._allowed(each.words, each.choice, each.rule) for each in allowed],
                self._refused(asked),
                refusal and has_reason and _refused_line("", refusal),
            ],
        ]

    def may_and_may_not(self) -> Node:
        decision = self.match.pending
        if not isinstance(decision, Decision):
            return None
        rules = {each.choice: each.rule for each in self.questions}
        by_kind: dict[type, list[Node]] = {}
        for choice in decision.choices:
            line = self._allowed(self.exhibit.words(self.scene, choice), choice, rules.get(choice))
            by_kind.setdefault(type(choice), []).append(line)
        allowed = [_folded(lines) for lines in by_kind.values()]
        for run in decision.amounts:
            words = f"{self.exhibit.label(self.scene, run.lowest)} ({run.low:,} to {run.high:,}) "
            allowed.append(h.li(".may")[words, parts.cite(rules.get(run.lowest) or decision.rule)])
        name = self.scene.name(decision.seat)
        refused = self._refused(self.questions)
        return [
            h.div(".cd-may")[h.p(".cd-subhead")[f"{name} may"], h.ul(".cd-answers")[allowed]],
            refused and h.div[h.p(".cd-subhead")[f"{name} may not"], h.ul(".cd-answers")[refused]],
        ]

    def _allowed(self, words: str, choice: Choice, rule: str | None) -> Node:
        make_it = controls.button(words, controls.once(Choose(id_of(choice), at=self.serial)), "quiet small")
        return h.li(".may")[make_it, " ", parts.cite(rule or self.match.pending.rule)]

    def _refused(self, questions: Sequence[Question]) -> list[Node]:
        """Things that are refused for one reason share a line."""
        by_reason: dict[Refusal, list[str]] = {}
        for question in questions:
            refusal = self._refusal(id_of(question.choice))
            if refusal is not None:
                by_reason.setdefault(refusal, []).append(question.words)
        return [
            _refused_line(f"{'; '.join(words)}. ", refusal._replace(reason=self.scene.say(refusal.reason)))
            for refusal, words in by_reason.items()
        ]

    def chances(self, risks: Sequence[Risk]) -> Node:
        return risks and h.div(".cd-chances")[h.p(".cd-subhead")["Chances"], [self._risk(risk) for risk in risks]]

    def _risk(self, risk: Risk) -> Node:
        chances, trials = risk.outlook
        if trials is None:
            bars = [parts.odds(self.scene.say(words), chance) for words, chance in chances.items()]
        else:
            bars = [parts.bar(self.scene.say(words), share, parts.percent(share)) for words, share in chances.items()]
        how = "Exact." if trials is None else f"Estimated from {trials:,} trials."
        return h.div(".cd-risk")[h.p[h.b[self.scene.say(risk.title)], " ", h.small[how]], bars]


def _refused_line(words: str, refusal: Refusal) -> Node:
    return h.li(".may-not", data_rule=str(refusal.rule))[h.b[words], refusal.reason, " ", parts.cite(refusal.rule)]


def _folded(lines: list[Node]) -> Node:
    """Many choices of one kind are shown by the first of them."""
    if len(lines) <= MOST_UNFOLDED:
        return lines
    first, *rest = lines
    return [first, h.li[h.details[h.summary[f"{len(rest)} more like it"], h.ul(".cd-answers")[rest]]]]
