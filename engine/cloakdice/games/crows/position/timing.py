"""How far a turn has gone: from a position's fields to the open steps, and back."""

from dataclasses import replace

from cloakdice.core.log import SILENT
from cloakdice.games.crows.position.checks import impossible
from cloakdice.games.crows.position.records import Position
from cloakdice.games.crows.rules import interlude, turn
from cloakdice.games.crows.rules.acting import Act, Aftermath, React
from cloakdice.games.crows.rules.events import DrawEvent, KeepOrGive
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.interlude import Interlude, Pause
from cloakdice.games.crows.state import BOARDS, ENEMY_PHASE, Phase, State, ally_of, boards_of, seat_of


def reinforcements_drawn(position: Position) -> int:
    is_drawn_this_turn = position.phase in ENEMY_PHASE and position.phase is not Phase.REINFORCEMENT
    return position.turn if is_drawn_this_turn else position.turn - 1


def is_in_a_step(position: Position) -> bool:
    """Whether a faction's step is under way."""
    return position.phase in (Phase.FIRST, Phase.SECOND, Phase.THIRD) and not position.choose_lead


def steps_left(position: Position) -> list[turn.BeginStep]:
    """The step that is under way, and those that follow it."""
    first, second = boards_of(position.initiative)
    order = turn.steps_in_order(second if position.second_leads else first)
    steps = [turn.BeginStep(phase, boards) for phase, boards in order.items()]
    return steps[list(order).index(position.phase) :]


def boards_yet_to_play(position: Position) -> list[int]:
    if position.phase is Phase.EVENT or position.choose_lead:
        return list(BOARDS)
    if position.phase in ENEMY_PHASE:
        return []
    now, *later = steps_left(position)
    unfinished = [board for board in now.boards if board not in position.done]
    return unfinished + [board for step in later for board in step.boards]


def open_steps(state: State, position: Position) -> None:
    for figure in state.figures:
        if figure.due and figure.number not in boards_yet_to_play(position):
            raise impossible(Rule.REPLACEMENT, "A replacement arrives in its own step, and that is over.")
    state.push(turn.EndTurn())
    if position.phase is Phase.EVENT:
        state.push(KeepOrGive() if state.event else DrawEvent(), Aftermath(), turn.Lead(), turn.EnemyPhase())
    elif position.choose_lead:
        state.push(turn.Lead(), turn.EnemyPhase())
    elif position.phase in ENEMY_PHASE:
        _open_enemy_phase(state, position)
    else:
        _open_step(state, position)
    for board in reversed(position.reacting):
        if not state.figures[board].health:
            raise impossible(Rule.REACTION, "Only a Character who has survived an attack can react.")
        state.push(React(board))


def _open_enemy_phase(state: State, position: Position) -> None:
    pause = turn.ENEMY_STEPS.index(Pause(position.phase))
    state.push(*turn.ENEMY_STEPS[pause + 1 :])
    queue = [board for board in interlude.boards_to_ask(state) if board not in position.done]
    if queue:
        state.push(Interlude(tuple(queue)))


def _open_step(state: State, position: Position) -> None:
    now, *later = steps_left(position)
    state.push(*later, turn.EnemyPhase())
    if position.acting is None and not position.done:
        now.run(state, SILENT)
        return
    unfinished = tuple(board for board in now.boards if board not in position.done)
    acting = position.acting
    if acting is None:
        acting = (unfinished or now.boards)[0]
    if seat_of(acting) != seat_of(now.boards[0]):
        raise impossible(Rule.STEPS, "In the other faction’s step a Character can only react.")
    state.active = now.boards
    state.push(Act(acting, unfinished), turn.EndStep())


def read_steps(state: State) -> Position:
    """A position with only its timing filled in. It is right only if `open_steps` would give these very steps."""
    steps = list(state.steps)
    reacting = []
    while isinstance(top := steps.pop(), React):
        reacting.append(top.board)
    position = Position(phase=state.phase, turn=state.turn, initiative=state.initiative, reacting=tuple(reacting))
    if isinstance(top, turn.Lead):
        return replace(position, phase=Phase.FIRST, choose_lead=True)
    if state.phase in ENEMY_PHASE:
        queue = top.queue if isinstance(top, Interlude) else ()
        return replace(position, done=tuple(board for board in interlude.boards_to_ask(state) if board not in queue))
    if state.active:
        position = replace(position, second_leads=_leader_of_the_turn(state) == boards_of(state.initiative)[1])
    if isinstance(top, Act):
        done = tuple(board for board in state.active if board not in top.unfinished)
        return replace(position, acting=top.board, done=done)
    return position


def _leader_of_the_turn(state: State) -> int:
    """The board that plays the first step is the Ally of the one that plays the third."""
    for step in state.steps:
        if isinstance(step, turn.BeginStep) and step.phase is Phase.THIRD:
            return ally_of(step.boards[0])
    return ally_of(state.active[0])
