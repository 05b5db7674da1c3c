"""Puzzles about the rest of one Character's step. Every choice is measured exactly."""

from collections.abc import Mapping
from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Analyst, Worth
from cloakdice.games.crows import knowledge
from cloakdice.games.crows.components import MISSIONS
from cloakdice.games.crows.puzzles import cubes, words
from cloakdice.games.crows.puzzles.aims import Aim, aims_in, most_cubes, shortest_walk
from cloakdice.games.crows.puzzles.solver import NEEDS_THE_ALLY, Solution, Solver, Unsolved
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.choices import Attack, Leap, Move, Throw
from cloakdice.games.crows.state import Figure, State, View

MOST_CUBES = 4
"""With more, the tree is seldom small enough."""
ASSUMPTIONS = "Assume that your Ally takes no part, nobody reacts, and no new card is used."


def analyse(view: View, decision: Decision, rng: Random) -> Analysis | None:
    about = view.about
    if not isinstance(about, Acting) or about.occasion is not Occasion.STEP or about.board not in view.active:
        return None
    me = view.figures[about.board]
    if not 0 < most_cubes(view, me) <= MOST_CUBES or _may_meet_a_secret(view, me):
        return None
    state = without_new_cards(knowledge.imagine(view, rng))
    solver = Solver(me.number)
    for aim in aims_in(state, state.figures[me.number]):
        if aim.ceiling(state) <= aim.reached(state):
            continue
        try:
            solutions = solver.solve(state, decision, aim)
        except Unsolved:
            return None
        if _is_a_puzzle(aim, solutions):
            return _analysis(aim, solutions)
    return None


def without_new_cards(state: State) -> State:
    state.equipment.clear()
    state.treasures.clear()
    state.set_aside.clear()
    return state


def _may_meet_a_secret(view: View, me: Figure) -> bool:
    """The other faction's Automatons lie face down."""
    theirs = [planted.square for planted in view.planted if planted.seat != me.seat]
    return any(shortest_walk(view, me, square) <= most_cubes(view, me) for square in theirs)


def _ranked(solutions: Mapping[Choice, Solution]) -> list[Choice]:
    return sorted(solutions, key=lambda choice: -solutions[choice].value)


def _is_a_puzzle(aim: Aim, solutions: Mapping[Choice, Solution]) -> bool:
    """One choice must stand out, and it must not be the only one that a player would think of."""
    best, *others = _ranked(solutions)
    if solutions[best].value - solutions[others[0]].value < aim.MARGIN:
        return False
    by_doing_nothing = aim.reached(aim.start)
    tempting = [choice for choice in others if solutions[choice].value > by_doing_nothing]
    return not aim.is_obvious(solutions[best].line, tempting)


def _analysis(aim: Aim, solutions: Mapping[Choice, Solution]) -> Analysis:
    worths = {}
    for choice, solution in solutions.items():
        verdict = "Needs your Ally" if isinstance(choice, NEEDS_THE_ALLY) else aim.worth(solution.value)
        worths[choice] = Worth(float(solution.value), verdict)
    line = solutions[_ranked(solutions)[0]].line
    plan = words.listed([words.action(played, aim.board) for played in line])
    why = " ".join([aim.why(line), *cubes.savings(line, aim.board), f"If all goes well: {plan}."])
    squares = [choice.square for _, choice in line if isinstance(choice, Move | Leap | Attack | Throw)]
    return Analysis(
        f"{aim.question()} {ASSUMPTIONS}",
        worths,
        aim.MARGIN,
        aim.RULE,
        why,
        question_points=(aim.point(),),
        answer_points=tuple(dict.fromkeys([aim.point(), *squares])),
    )


def _any_mission(rng: Random) -> Mapping[str, object]:
    return {"mission": rng.randint(1, MISSIONS)}


ANALYST = Analyst(analyse, _any_mission)
