"""C6: a Character's actions, in its faction's step and as a reaction."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.rules import (
    attacking,
    automatons,
    dottori,
    equipment,
    hiding,
    movement,
    poison,
    prizes,
    replacement,
    trade,
)
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.action import Action, Need, pay, spendable_cubes
from cloakdice.games.crows.rules.choices import CoordinatedAttack, End, GoFirst, Pass, Switch
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.scoring import check_victory
from cloakdice.games.crows.state import Board, Figure, State, Table, ally_of

_ACTIONS: tuple[Action[Any], ...] = (
    prizes.Completing(),
    dottori.Escorting(),
    prizes.LiftingAChest(),
    prizes.DroppingAChest(),
    prizes.OpeningAChest(),
    prizes.Searching(),
    poison.PoisoningAGuard(),
    poison.PoisoningAnOpponent(),
    attacking.Attacking(),
    attacking.AttackingTogether(),
    automatons.Taking(),
    automatons.Planting(),
    equipment.Using(),
    equipment.Throwing(),
    equipment.Equipping(),
    trade.Trading(),
    equipment.Discarding(),
    hiding.Hiding(),
    hiding.SteppingOut(),
    hiding.Climbing(),
    hiding.Leaping(),
    movement.Moving(),
)
"""In the order in which they are offered."""
_ACTION_FOR = {action.choice_type: action for action in _ACTIONS}
_ONE_CUBE = Refusal(Rule.REACTION, "A reaction is one action, by the Character attacked, that costs one cube.")
_NOT_YET = Refusal(Rule.STEPS, "It is not this Character’s step, so it may spend only a saved cube.")
_TOO_DEAR = Refusal(Rule.CUBES, "This Character has too few action cubes left.")
_SWITCH = Switch()
_END = End()
PASS = Pass()


def is_action(choice: Choice) -> bool:
    return type(choice) in _ACTION_FOR


def price(table: Table, me: Figure, choice: Choice, reacting: bool = False) -> int:
    """What a legal action costs. A reaction takes a cube even if the action is usually free."""
    return 1 if reacting else _ACTION_FOR[type(choice)].cost(table, me, choice)


def _can_pay(cost: int, cubes: int, choice: Choice, reacting: bool) -> bool:
    if reacting:
        return cost <= 1 and not isinstance(choice, CoordinatedAttack)
    return cost <= cubes


@cache
def _actions_to_try(
    has_cubes: bool, card: bool, load: bool, prize: bool, tower: bool, hiding_spot: bool
) -> tuple[Action[Any], ...]:
    """Listing the offers is most of the work of a playout, so it skips what is out of the question."""
    at_hand = {Need.CARD: card, Need.LOAD: load, Need.PRIZE: prize, Need.TOWER: tower, Need.HIDING_SPOT: hiding_spot}
    return tuple(
        action
        for action in _ACTIONS
        if (has_cubes or action.can_be_free) and (action.needs is None or at_hand[action.needs])
    )


def offers(table: Table, me: Figure, reacting: bool = False) -> list[Choice]:
    cubes = spendable_cubes(table, me, reacting)
    square = me.square
    mission = table.mission
    card = bool(me.inventory)
    load = mission.carry_chests or bool(table.dottori) or me.chest
    prize = square in table.objectives or square in table.chests or square in table.bodies
    tower = square in mission.streets.all_feet or me.atop is not None
    can_pay_one = cubes > 0 and not reacting
    found = []
    for action in _actions_to_try(cubes > 0, card, load, prize, tower, square in mission.hiding_spots):
        for choice in action.candidates(table, me):
            is_paid_for = can_pay_one and action.always_costs_one_at_most
            if not is_paid_for and not _can_pay(action.cost(table, me, choice), cubes, choice, reacting):
                continue
            if action.refusal(table, me, choice) is None:
                found.append(choice)
    return found


def refusal(table: Table, me: Figure, choice: Choice, reacting: bool = False) -> Refusal | None:
    action = _ACTION_FOR.get(type(choice))
    if action is None:
        return None
    if refused := action.refusal(table, me, choice):
        return refused
    cost = action.cost(table, me, choice)
    if _can_pay(cost, spendable_cubes(table, me), choice, reacting):
        return None
    if reacting:
        return _ONE_CUBE
    return _NOT_YET if cost <= me.cubes + me.saved else _TOO_DEAR


def perform(state: State, me: Figure, choice: Choice, log: Log, reacting: bool = False) -> None:
    pay(state, me, price(state, me, choice, reacting), log, reacting)
    state.push(Aftermath(reacting))
    _ACTION_FOR[type(choice)].perform(state, me, choice, log)


def actor(state: State) -> int | None:
    """The board whose action is awaited or under way."""
    if state.result is not None:
        return None
    for step in reversed(state.steps):
        about = step.about(state)
        if isinstance(about, Acting):
            return about.board
    return None


@dataclass(frozen=True, slots=True)
class Act(Step[State]):
    """A faction's step. Its Characters may take turns in any order."""

    board: Board
    unfinished: tuple[Board, ...]
    """The boards whose step this is, and that have not ended it."""

    def about(self, state: State) -> Acting:
        return Acting(self.board, Occasion.STEP)

    def may_switch(self, state: State) -> bool:
        ally = state.figures[ally_of(self.board)]
        if ally.number in self.unfinished:
            return ally.health > 0 or ally.due
        return spendable_cubes(state, ally) > 0

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if not me.health:
            return None
        choices = offers(state, me)
        if self.may_switch(state):
            choices.append(_SWITCH)
        choices.append(_END)
        prompt = f"{me.character} acts. Cubes to spend: {spendable_cubes(state, me)}."
        return Decision(me.seat, Rule.STEPS, prompt, choices)

    def run(self, state: State, log: Log) -> None:
        me = state.figures[self.board]
        ally = state.ally(me)
        if me.due:
            state.push(replacement.Replace(self.board), Aftermath(), self)
        elif ally.saved and ally.number not in state.active and self.unfinished:
            # Nobody is there to play this step, but the Character who waits may still spend a saved cube in it.
            state.push(Act(ally.number, ()))
        else:
            self._finish(state)

    def _finish(self, state: State) -> None:
        others = tuple(board for board in self.unfinished if board != self.board)
        if others:
            state.push(Act(others[0], others))

    def apply(self, state: State, choice: Choice, log: Log) -> None:
        if isinstance(choice, End):
            self._finish(state)
        elif isinstance(choice, Switch):
            state.push(Act(ally_of(self.board), self.unfinished))
        else:
            state.push(self)
            perform(state, state.figures[self.board], choice, log)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Switch):
            return Refusal(Rule.STEPS, "Your other Character has no cube that it may spend in this step.")
        return refusal(state, state.figures[self.board], choice)


@dataclass(frozen=True, slots=True)
class Aftermath(Step[State]):
    """Once everything that an action or an Enemy step set off is resolved, the game may end or survivors react."""

    of_reaction: bool = False

    def run(self, state: State, log: Log) -> None:
        if state.sides[0].lost or state.sides[1].lost:
            check_victory(state, log)
        if not state.shaken and state.struck_back is None:
            return
        if state.options.chain_reactions or not self.of_reaction:
            if state.struck_back is not None:
                state.push(React(state.struck_back, to_blow_back=True))
            state.push(OrderReactions(tuple(state.shaken)))
        state.shaken.clear()
        state.struck_back = None


def can_react(table: Table, board: int) -> bool:
    return spendable_cubes(table, table.figures[board], reacting=True) > 0


@dataclass(frozen=True, slots=True)
class OrderReactions(Step[State]):
    boards: tuple[Board, ...]
    """A board is listed once for each attack that its Character survived."""

    def pending(self, state: State) -> Decision | None:
        choices = [GoFirst(board) for board in dict.fromkeys(self.boards) if can_react(state, board)]
        if len(choices) < 2:
            return None
        return Decision(state.initiative, Rule.REACTION, "Who may react first?", choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        state.push(*(React(board) for board in self.boards))

    def apply(self, state: State, choice: GoFirst, log: Log) -> None:
        others = list(self.boards)
        others.remove(choice.board)
        state.push(React(choice.board), OrderReactions(tuple(others)))


@dataclass(frozen=True, slots=True)
class React(Step[State]):
    board: Board
    to_blow_back: bool = False

    def about(self, state: State) -> Acting:
        return Acting(self.board, Occasion.REACTION)

    def pending(self, state: State) -> Decision | None:
        if not can_react(state, self.board):
            return None
        me = state.figures[self.board]
        survived = "survived the blow back" if self.to_blow_back else "survived"
        prompt = f"{me.character} {survived}, and may react: one action for one cube."
        return Decision(me.seat, Rule.REACTION, prompt, [*offers(state, me, reacting=True), PASS])

    def apply(self, state: State, choice: Choice, log: Log) -> None:
        if isinstance(choice, Pass):
            return
        me = state.figures[self.board]
        log.tell(Rule.REACTION, "{} spent a cube to react.", me.character)
        perform(state, me, choice, log, reacting=True)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Switch):
            return _ONE_CUBE
        return refusal(state, state.figures[self.board], choice, reacting=True)
