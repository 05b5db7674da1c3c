"""The sandbox while a position is being played on: every seat by hand, chance by hand, and steps back and on."""

from dataclasses import replace
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from cloakdice.core.bot import BotName
from cloakdice.core.chance import Chance, Dice
from cloakdice.core.choice import id_of
from cloakdice.core.clone import clone
from cloakdice.core.errors import BadInput
from cloakdice.core.match import Match, Seat
from cloakdice.core.pending import Decision
from cloakdice.drawing import controls, parts
from cloakdice.drawing.actions import AnyAction, Set
from cloakdice.drawing.choices import Choose
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.drawing.layout import Surround, way_out
from cloakdice.drawing.sandbox import Editor, Risk, Tap
from cloakdice.drawing.scene import Scene
from cloakdice.formats import line as lines
from cloakdice.formats import link, save
from cloakdice.formats.data import Json, encode
from cloakdice.formats.line import Line
from cloakdice.formats.typed.fields import read_fields
from cloakdice.teaching import puzzle
from cloakdice.widgets.messages import Reply
from cloakdice.widgets.sandbox import editing, puzzle_form
from cloakdice.widgets.sandbox.actions import LineCommand, PickFace, SandboxCommand
from cloakdice.widgets.sandbox.answers import Answers
from cloakdice.widgets.sandbox.puzzle_form import PuzzleForm
from cloakdice.widgets.stage.hiding import OpenTable
from cloakdice.widgets.stage.pacing import Pace
from cloakdice.widgets.stage.sources import Source
from cloakdice.widgets.stage.stage import Stage

OPPONENT: BotName = "normal"


class Analysis(Stage):
    def __init__(self, exhibit: Exhibit[Any], editor: Editor[Any, Any], line: Line, pace: Pace, rng: Random) -> None:
        super().__init__(exhibit, lines.play(exhibit.game, line), pace)
        self.editor = editor
        self.start = line
        self.rng = rng
        self.device = OpenTable()
        self.painter.open_hands = True
        self.sources.chance_by_hand = True
        self.rules_note: Node = None
        self.has_earlier_position = False
        self.tapped: Tap | None = None
        self.form = PuzzleForm()
        self.is_form_open = False
        self._longest = line.moves
        """The line as far as it went before any steps back."""
        self._faces: list[int | str] = []
        """What the first dice of the roll that is due have shown."""
        self._risks: tuple[tuple[str, ...], list[Risk]] | None = None

    @property
    def line(self) -> Line:
        return replace(self.start, moves=tuple(entry.move for entry in self.match.journal))

    def offered(self) -> Decision | None:
        """No clock runs in the sandbox."""
        decision = super().offered()
        return decision and decision._replace(timer=None)

    def act(self, action: AnyAction) -> Reply:
        self.tapped = action if isinstance(action, Tap) and action != self.tapped else None
        pending = self.match.pending
        made = len(self.match.journal)
        match action:
            case Choose():
                return self._make(action)
            case PickFace(face, self.serial) if isinstance(pending, Chance):
                return self._pick(pending, face)
            case LineCommand.AT_RANDOM if isinstance(pending, Chance):
                return self._make(Choose(id_of(pending.sample(self.rng))))
            case LineCommand.STEP_ON if made < len(self._longest):
                return self._make(Choose(self._longest[made]))
            case LineCommand.STEP_BACK:
                self._step_back()
            case LineCommand.PLAY_BOTS:
                return Reply(goto=f"{self.match.game.id}/play/#game={self._game_against_bots()}")
            case LineCommand.PUZZLE_FORM:
                self.is_form_open = not self.is_form_open
            case Set(typing=True):
                return Reply()
            case Set() | LineCommand.SEND_PUZZLE | LineCommand.EXPORT_PUZZLE:
                return self._work_on_puzzle(action)
        return super().act(action)

    def _make(self, move: Choose) -> Reply:
        self._faces = []
        return super().act(replace(move, ms=0))

    def _step_back(self) -> None:
        if self._faces:
            self._faces.pop()
        elif self.match.journal:
            self.match = self.match.branch(len(self.match.journal) - 1)
        self.serial += 1

    def _pick(self, chance: Chance, face: int | str) -> Reply:
        self._faces.append(face)
        self.serial += 1
        assert isinstance(chance.source, Dice)
        if len(self._faces) < chance.source.number:
            return self.reply()
        # Some rolls list their outcomes in one order only.
        alike = [roll for roll in chance.outcomes if sorted(map(str, roll)) == sorted(map(str, self._faces))]
        in_order = [roll for roll in alike if list(roll) == self._faces]
        return self._make(Choose(id_of(next(iter(in_order or alike), tuple(self._faces)))))

    def _game_against_bots(self) -> str:
        match = self.match
        you = self.device.viewer(match.pending)
        seats = [Seat("You") if seat == you else Seat(each.name, OPPONENT) for seat, each in enumerate(match.seats)]
        game = Match(match.game, match.edition, seats, self.rng.getrandbits(48), clone(match.state))
        return link.pack(save.dump(game))

    def _work_on_puzzle(self, action: AnyAction) -> Reply:
        try:
            if isinstance(action, Set):
                self.form = read_fields(PuzzleForm, action.applied(encode(self.form)))
                return self.reply()
            made = self._puzzle()
        except BadInput as error:
            return self.reply(notice=editing.complaint(error, action))
        if action is LineCommand.EXPORT_PUZZLE:
            return replace(self.reply(), file=(f"{self.match.game.id}-puzzle.toml", puzzle_form.as_toml(made)))
        return replace(self.reply(), share=f"{self.match.game.id}/show/#game={link.pack(made)}")

    def _puzzle(self) -> Json:
        match = self.match
        goals = puzzle.goals(match, self.editor.measures)
        if not goals:
            raise BadInput("", "play the solution first")
        if self.start.state is not None:
            raise BadInput("", "a puzzle cannot begin in the middle of a move; choose Edit, then play the solution")
        first = next(at for at, entry in enumerate(match.journal) if entry.seat is not None)
        before = match.branch(first)
        assert isinstance(before.pending, Decision)
        scene = self.scene(before.state, before.pending.seat)
        scene.decision = before.pending
        choice = before.pending.find(match.journal[first].move)
        assert choice is not None
        words = self.exhibit.words(scene, choice)
        return puzzle.make(match, self.line, self.form.chosen(goals), self.form.title, self.form.brief, words)

    def surround(self, surround: Surround, scene: Scene[Any], settled: bool) -> Surround:
        moves = self.line.moves
        if moves != self._longest[: len(moves)]:
            self._longest = moves
        pending = self.match.pending
        if settled and self.source is Source.BY_HAND and isinstance(pending, Chance):
            surround = replace(surround, buttons=self._chance_buttons(pending, surround.buttons))
            if isinstance(pending.source, Dice):
                surround = replace(surround, banner=self._dice_prompt(pending, pending.source))
        if settled and isinstance(pending, Decision) and pending.timer is not None and pending.timer.reflex:
            too_slow = controls.button("Let the time run out", {"data-choice": id_of(pending.timer.default)})
            surround = replace(surround, buttons=None if pending.timer.default in pending.choices else too_slow)
        steps = [
            controls.button(
                "‹ Back", controls.act(LineCommand.STEP_BACK), "small", disabled=not (moves or self._faces)
            ),
            controls.button("On ›", controls.act(LineCommand.STEP_ON), "small", disabled=moves == self._longest),
            controls.button("Edit", controls.once(SandboxCommand.EDIT), "small"),
        ]
        return replace(
            surround,
            name="sandbox",
            back=way_out(),
            buttons=[surround.buttons, h.span(".cd-aside")[steps]],
            tools=self._tools(),
            aside=h.div(".cd-sandbox-side")[self._answers(scene) if settled else None],
            point=[self.tapped.piece or self.tapped.spot] if self.tapped else (),
            topic=f"{self.serial} {self.tapped} {self.is_form_open}",
            takes="taps",
        )

    def _chance_buttons(self, chance: Chance, every_outcome: Node) -> Node:
        dice = chance.source
        attributes = {**controls.act(LineCommand.AT_RANDOM), "data-choice": "throw-dice"}
        at_random = controls.button("Roll" if isinstance(dice, Dice) else "At random", attributes, "primary")
        if not isinstance(dice, Dice):
            return [at_random, every_outcome]
        faces = [
            h.button(
                ".cd-face", controls.act(PickFace(face, self.serial)), type="button", aria_label=dice.label([face])
            )[self.exhibit.die(dice, face)]
            for face in dict.fromkeys(dice.sides)
        ]
        return [at_random, h.span(".cd-faces")[faces]]

    def _dice_prompt(self, chance: Chance, dice: Dice) -> Node:
        if self._faces:
            words = f"So far: {dice.label(self._faces)}. Tap die {len(self._faces) + 1} of {dice.number}."
        else:
            words = f"{dice.question} Tap {'each' if dice.number > 1 else 'its'} face, or roll."
        return h.p(".cd-prompt")[words, " ", parts.cite(chance.rule)]

    def _tools(self) -> Node:
        is_over = self.match.decided
        return [
            controls.button("Send as a link", controls.act(SandboxCommand.SHARE), "small"),
            controls.button("Play on against bots", controls.once(LineCommand.PLAY_BOTS), "small", disabled=is_over),
            controls.button("Make a puzzle", controls.act(LineCommand.PUZZLE_FORM), "small"),
            self.has_earlier_position
            and controls.button("Previous position", controls.once(SandboxCommand.UNDO_EDIT), "small"),
        ]

    def _answers(self, scene: Scene[Any]) -> Node:
        match = self.match
        if self.is_form_open:
            solver = scene.name(puzzle.solver(match) or 0)
            return self.form.draw(puzzle.goals(match, self.editor.measures), solver)
        answers = Answers(self.exhibit, self.editor, match, scene, self.serial)
        if self._risks is None or self._risks[0] != self.line.moves:
            self._risks = self.line.moves, [] if match.decided else list(self.editor.risks(match.state))
        guessed = "This comes from a game in progress. What you could not know there is guessed."
        return [
            answers.for_tap(self.tapped) if self.tapped else None,
            self.start.is_guessed and h.p(".cd-note")[parts.stamp("guessed"), " ", guessed],
            answers.may_and_may_not(),
            answers.chances(self._risks[1]),
            self.rules_note,
        ]
