"""C6: when a Character may act: in a step, as a reaction, and between the Enemy steps."""

from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.pending import Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.crows.rules import automatons, combat, equipment, errands, movement
from cloakdice.games.crows.rules.action import Action, pay, purse
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.scoring import check_victory
from cloakdice.games.crows.state import Figure, Phase, State

_ALL: tuple[Action, ...] = (
    errands.Complete(),
    errands.Escort(),
    errands.LiftChest(),
    errands.DropChest(),
    errands.OpenChest(),
    errands.Search(),
    combat.PoisonBlade(),
    combat.Attack(),
    combat.CoordinatedAttack(),
    automatons.Take(),
    automatons.Plant(),
    equipment.UseItem(),
    equipment.Throw(),
    equipment.Equip(),
    equipment.Trade(),
    equipment.Discard(),
    movement.Hide(),
    movement.StepOut(),
    movement.Climb(),
    movement.Leap(),
    movement.Move(),
)
ACTIONS = {action.verb: action for action in _ALL}
_ONE_CUBE = Refusal(Rule.REACTION, "A reaction is one action, by the Character attacked, that costs one cube.")
_NOT_YET = Refusal(Rule.STEPS, "It is not this Character’s step, so it may spend only a saved cube.")
_TOO_DEAR = Refusal(Rule.CUBES, "This Character has too few action cubes left.")


def price(state: State, me: Figure, choice: str, reacting: bool = False) -> int:
    """What a legal action costs. A reaction takes a cube even if the action is usually free."""
    verb, _, target = choice.partition(":")
    return 1 if reacting else ACTIONS[verb].cost(state, me, target)


def _forbids(state: State, me: Figure, action: Action, target: str, reacting: bool) -> Refusal | None:
    if refusal := action.refusal(state, me, target):
        return refusal
    cost = action.cost(state, me, target)
    if reacting:
        return _ONE_CUBE if cost > 1 or isinstance(action, combat.CoordinatedAttack) else None
    if cost <= purse(state, me):
        return None
    return _NOT_YET if cost <= me.cubes + me.saved else _TOO_DEAR


def offers(state: State, me: Figure, reacting: bool = False) -> list[str]:
    return [
        f"{action.verb}:{target}" if target else action.verb
        for action in _ALL
        for target in action.targets(state, me)
        if _forbids(state, me, action, target, reacting) is None
    ]


def refusal(state: State, me: Figure, choice: str, reacting: bool = False) -> Refusal | None:
    verb, _, target = choice.partition(":")
    return _forbids(state, me, ACTIONS[verb], target, reacting) if verb in ACTIONS else None


def _perform(state: State, me: Figure, choice: str, log: Log, reacting: bool = False) -> None:
    verb, _, target = choice.partition(":")
    pay(state, me, price(state, me, choice, reacting), reacting)
    state.push(Aftermath(reacting))
    ACTIONS[verb].perform(state, me, target, log)


@dataclass(frozen=True, slots=True)
class Act(Step[State]):
    """A faction's step. Its Characters may take turns in any order."""

    board: int
    unfinished: tuple[int, ...]
    """The boards whose step this is, and that have not ended it."""

    def may_switch(self, state: State) -> bool:
        ally = state.figures[self.board ^ 1]
        return ally.health > 0 and (ally.number in self.unfinished or purse(state, ally) > 0)

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if not me.health:
            return None
        choices = [*offers(state, me), *["switch"] * self.may_switch(state), "end"]
        return Decision(me.seat, Rule.STEPS, f"{me.character} acts. Cubes to spend: {purse(state, me)}.", choices)

    def run(self, state: State, log: Log) -> None:
        if left := tuple(board for board in self.unfinished if board != self.board):
            state.push(Act(left[0], left))

    def apply(self, state: State, choice: str, log: Log) -> None:
        if choice == "end":
            self.run(state, log)
        elif choice == "switch":
            state.push(Act(self.board ^ 1, self.unfinished))
        else:
            state.push(self)
            _perform(state, state.figures[self.board], choice, log)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        if choice == "switch":
            return Refusal(Rule.STEPS, "Your other Character has no cube that it may spend in this step.")
        return refusal(state, state.figures[self.board], choice)


@dataclass(frozen=True, slots=True)
class Aftermath(Step[State]):
    """Once everything that an action or an Enemy step set off is resolved, the game may end or survivors react."""

    of_reaction: bool = False

    def run(self, state: State, log: Log) -> None:
        if state.sides[0].lost or state.sides[1].lost:
            check_victory(state, log)
        if state.shaken and (state.options.chain_reactions or not self.of_reaction):
            state.push(OrderReactions(tuple(state.shaken)))
        state.shaken.clear()


def _can_react(state: State, board: int) -> bool:
    return purse(state, state.figures[board], reacting=True) > 0


@dataclass(frozen=True, slots=True)
class OrderReactions(Step[State]):
    boards: tuple[int, ...]

    def pending(self, state: State) -> Decision | None:
        choices = [f"first:{board}" for board in self.boards if _can_react(state, board)]
        if len(choices) < 2:
            return None
        return Decision(state.initiative, Rule.REACTION, "Who may react first?", choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        state.push(*map(React, self.boards))

    def apply(self, state: State, choice: str, log: Log) -> None:
        first = int(choice[-1])
        state.push(React(first), OrderReactions(tuple(board for board in self.boards if board != first)))


@dataclass(frozen=True, slots=True)
class React(Step[State]):
    board: int

    def pending(self, state: State) -> Decision | None:
        if not _can_react(state, self.board):
            return None
        me = state.figures[self.board]
        prompt = f"{me.character} survived, and may react: one action for one cube."
        return Decision(me.seat, Rule.REACTION, prompt, [*offers(state, me, reacting=True), "pass"])

    def apply(self, state: State, choice: str, log: Log) -> None:
        if choice != "pass":
            me = state.figures[self.board]
            log.tell(Rule.REACTION, "{} spent a cube to react.", me.character)
            _perform(state, me, choice, log, reacting=True)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        return refusal(state, state.figures[self.board], choice, reacting=True)


_COMING = {
    Phase.REINFORCEMENT: "reinforcements arrive",
    Phase.MOVEMENT: "the Enemies move",
    Phase.COMBAT: "the Enemies attack",
    Phase.END: "the turn ends",
}


def _is_asked(state: State, me: Figure) -> bool:
    """Any face-down card might be a Smoke Bomb, so asking only those who hold one would give it away."""
    cornered = state.phase is Phase.COMBAT and me.exposed and bool(me.inventory)
    return cornered or (me.saved > 0 and not me.resting)


@dataclass(frozen=True, slots=True)
class Pause(Step[State]):
    """Before each Enemy step, and after the last, saved cubes may be spent."""

    before: Phase

    def run(self, state: State, log: Log) -> None:
        state.phase = self.before
        figures = state.boards(state.initiative) + state.boards(1 - state.initiative)
        if queue := tuple(figure.number for figure in figures if _is_asked(state, figure)):
            state.push(Interlude(queue))


@dataclass(frozen=True, slots=True)
class Interlude(Step[State]):
    queue: tuple[int, ...]
    """The boards still to be asked, the one being asked first."""
    deferred: tuple[int, ...] = ()

    @property
    def board(self) -> int:
        return self.queue[0]

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if not _is_asked(state, me) and (me.hidden or me.square not in state.mission.hiding_spots):
            return None
        choices = [*offers(state, me), "pass"]
        if me.saved and state.phase is not Phase.END:
            choices.append("rest")
        if me.saved and me.seat == state.initiative and len(self.queue) > 1 and self.board not in self.deferred:
            choices.append("defer")
        means = "spend the saved cube" if me.saved else "take a free action"
        prompt = f"{me.character} may {means} before {_COMING[state.phase]}."
        return Decision(me.seat, Rule.INTERLUDE, prompt, choices)

    def run(self, state: State, log: Log) -> None:
        if len(self.queue) > 1:
            state.push(Interlude(self.queue[1:], self.deferred))

    def apply(self, state: State, choice: str, log: Log) -> None:
        me = state.figures[self.board]
        if choice == "defer":
            state.push(Interlude((*self.queue[1:], self.board), (*self.deferred, self.board)))
        elif choice in ("pass", "rest"):
            me.resting = choice == "rest"
            self.run(state, log)
        else:
            if price(state, me, choice):
                log.tell(Rule.INTERLUDE, "{} spent the saved cube.", me.character)
            state.push(self)
            _perform(state, me, choice, log)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        return refusal(state, state.figures[self.board], choice)
