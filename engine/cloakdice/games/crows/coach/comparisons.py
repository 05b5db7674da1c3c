"""Says how one choice falls short of another, by the part of the rating in which it loses most."""

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.crows.bots.goals import Purpose
from cloakdice.games.crows.bots.judgement import score_options
from cloakdice.games.crows.bots.style import HARD
from cloakdice.games.crows.coach import explosions
from cloakdice.games.crows.coach.plans import Plan, plan_of
from cloakdice.games.crows.coach.reasons import goal_words
from cloakdice.games.crows.rules.about import Acting, Placing
from cloakdice.games.crows.rules.choices import JoinWith, StartOn
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import View


def compare(view: View, decision: Decision, better: Choice, worse: Choice) -> str:
    if isinstance(view.about, Acting):
        me = view.figures[view.about.board]
        threats = explosions.threats(view, me, worse)
        if threats and not explosions.threats(view, me, better):
            return f"It leaves {me.character} in {explosions.blast_of(threats)}."
    are_starts = isinstance(view.about, Placing) and isinstance(better, StartOn) and isinstance(worse, StartOn)
    if isinstance(view.about, Acting) or are_starts:
        return _between_plans(plan_of(view, better), plan_of(view, worse))
    ratings = score_options(view, decision, HARD)
    gap = ratings[better] - ratings[worse]
    if isinstance(worse, JoinWith):
        return f"It adds {Some(round(gap), 'die')} less."
    return f"The coach puts it about {gap:.1f} XP lower."


def _between_plans(better: Plan, worse: Plan) -> str:
    shortfalls = [
        (better.gain - worse.gain, _gains_less),
        (better.later - worse.later, _leaves_less),
        (better.safety - worse.safety, _risks_more),
    ]
    _, describe = max(shortfalls, key=lambda shortfall: shortfall[0])
    return describe(better, worse)


def _gains_less(better: Plan, worse: Plan) -> str:
    missed = [goal for goal in better.goals if goal not in worse.goals]
    if any(goal.purpose is Purpose.THROW for goal in worse.goals):
        missed = [goal for goal in missed if goal.purpose is not Purpose.THROW]
    if missed:
        return f"It passes up {goal_words(better.planner.table, missed[0])} for now."
    return f"The coach puts what it achieves about {better.gain - worse.gain:.1f} XP lower."


def _leaves_less(better: Plan, worse: Plan) -> str:
    """A plan may go on after its first choice, so nothing about its end is blamed on that choice."""
    table = better.planner.table
    goal = better.next_goal()
    # Each square to start on has a search of its own, with its own goals.
    is_same_search = better.planner.now == worse.planner.now
    if goal is not None and is_same_search and worse.cubes_to(goal) > better.cubes_to(goal):
        further = Some(worse.cubes_to(goal) - better.cubes_to(goal), "move")
        return f"The best plan that way ends {further} further from {goal_words(table, goal)}."
    return "The coach sees less to gain later that way."


def _risks_more(better: Plan, worse: Plan) -> str:
    name = worse.planner.me.character
    if worse.chance_unseen < better.chance_unseen:
        higher = 1 - worse.chance_unseen
        lower = 1 - better.chance_unseen
        return f"That way the chance of being exposed is {higher:.0%}, not {lower:.0%}."
    if worse.end.exposed and not better.end.exposed:
        return f"The best plan that way ends with {name} exposed on {worse.end.square}."
    return f"The coach sees more danger for {name} that way."
