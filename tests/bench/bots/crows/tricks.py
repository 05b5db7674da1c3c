"""Crows players with one idea."""

from functools import partial

from cloakdice.core.choice import id_of
from cloakdice.games.crows.bots.goals import distance_to, whereabouts
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.choices import Move
from tests.bench.tricks import insisting


def heading_for(goal, *wanted):
    """Does one of `wanted` if it can, and otherwise walks straight to the squares of `goal`."""
    return partial(_head_for, goal, wanted)


def _head_for(goal, wanted, view, decision, rng):
    choice = insisting("crows", *wanted)(view, decision, rng)
    may_walk = isinstance(view.about, Acting) and view.about.occasion is not Occasion.INTERLUDE
    if not may_walk or id_of(choice).startswith(wanted):
        return choice
    me = view.figures[view.about.board]
    squares = goal(view, me)
    from_here = distance_to(view, whereabouts(view, me), squares)
    moves = [move for move in decision.choices if isinstance(move, Move)]
    nearer = [move for move in moves if distance_to(view, move.square, squares) < from_here]
    return rng.choice(nearer) if nearer else choice


def _towers(state, me):
    return state.foot(1 - me.seat if me.automaton or not state.sides[me.seat].stock else me.seat)


def _opponents(state, me):
    return tuple(other.square for other in state.boards(1 - me.seat) if other.square)


TRICKS = {
    "rush the Tower": heading_for(_towers, "take"),
    "hunt the Opponents": heading_for(_opponents, "objective"),
    "hide": insisting("crows", "hide", "climb", "end", "pass"),
}
