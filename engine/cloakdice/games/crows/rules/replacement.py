"""C5 and C12: bringing a Character into play, at the start or in place of one who was eliminated."""

from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import CUBES, FULL_HEALTH
from cloakdice.games.crows.rules import movement, names
from cloakdice.games.crows.rules.about import Placing, Replacing
from cloakdice.games.crows.rules.action import gain_cubes
from cloakdice.games.crows.rules.choices import Enlist, StartOn, Switch
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Board, Figure, State, ally_of, seat_of


def _cards_on(figure: Figure) -> int:
    return len(figure.inventory) + len(figure.weapons)


def call_replacements(state: State, seat: int) -> None:
    """With one Character left for two empty boards, it gets the better stocked one."""
    empty = [figure for figure in state.boards(seat) if not figure.health]
    empty.sort(key=_cards_on, reverse=True)
    for figure in empty[: len(state.sides[seat].bench)]:
        figure.due = True


@dataclass(frozen=True, slots=True)
class Replace(Step[State]):
    board: Board
    may_wait: bool = False
    """Its step is just beginning, so its player may let the Ally act first."""

    def _choices(self, state: State) -> list[Enlist | Switch]:
        choices: list[Enlist | Switch] = [Enlist(name) for name in state.sides[seat_of(self.board)].bench]
        if self.may_wait and self._ally_can_go_first(state):
            choices.append(Switch())
        return choices

    def _ally_can_go_first(self, state: State) -> bool:
        ally = state.figures[ally_of(self.board)]
        if ally.number not in state.active:
            return ally.saved > 0
        is_asked_next = ally.due and ally.number > self.board
        return ally.health > 0 or is_asked_next

    def about(self, state: State) -> Replacing:
        return Replacing(self.board)

    def pending(self, state: State) -> Decision | None:
        choices = self._choices(state)
        if len(choices) == 1:
            return None
        return Decision(seat_of(self.board), Rule.REPLACEMENT, "Who replaces your eliminated Character?", choices)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, self._choices(state)[0], log)

    def apply(self, state: State, choice: Enlist | Switch, log: Log) -> None:
        if isinstance(choice, Switch):
            return
        me = state.figures[self.board]
        state.sides[me.seat].bench.remove(choice.character)
        me.character = choice.character
        me.due = False
        names.report_open_card(log, me.character, names.side(me.seat), names.board(me.number))
        gain_cubes(me, CUBES - me.cubes, log)
        state.push(Place(self.board, Rule.REPLACEMENT))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Enlist):
            return Refusal(Rule.REPLACEMENT, "A replacement is one of your Characters who has not yet been in play.")
        return None


@dataclass(frozen=True, slots=True)
class Place(Step[State]):
    board: Board
    rule: Rule

    def about(self, state: State) -> Placing:
        return Placing(self.board)

    def pending(self, state: State) -> Decision:
        me = state.figures[self.board]
        choices = [StartOn(square) for square in state.foot(me.seat)]
        return Decision(me.seat, self.rule, f"Place {me.character} at the foot of your Tower.", choices)

    def apply(self, state: State, choice: StartOn, log: Log) -> None:
        me = state.figures[self.board]
        news = movement.news_of_arrival(state, me, choice.square)
        log.tell(self.rule, "{} came into play on {}.{}", me.character, choice.square, news)
        movement.put_figure(state, me, choice.square, log)
        me.health = FULL_HEALTH
        log.damaged(names.figure(me.number), -FULL_HEALTH)
        movement.arrive(state, me, log)

    def why_not(self, state: State, choice: Choice) -> Refusal:
        return Refusal(self.rule, "A Character comes into play on one of the four squares around its own Tower.")
