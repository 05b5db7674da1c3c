"""Practice questions. Each takes a position from a real game, nudges it if need be, and asks the rules."""

from collections.abc import Callable
from random import Random

from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.log import SILENT, Who
from cloakdice.games.crows.components import CUBES, Ability, Effect
from cloakdice.games.crows.rules import acting, blasts, damage, enemies, movement, scoring, squads, stealth, turn
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, Phase, State

Asked = tuple[str, str, list[str], str] | None
"""The question, the right answer, the wrong ones and the reason."""


def _about_the_actor(rule: Rule, ask: Callable[[State, Figure, Random], Asked]) -> Quiz[State]:
    """Only plain cases are asked: no ability or Event changes the answer."""

    def question(state: State, seat: int, rng: Random) -> Question[State] | None:
        step = state.steps[-1]
        if not isinstance(step, acting.Act) or state.mission.leaders or any(side.leader for side in state.sides):
            return None
        me = state.figures[step.board]
        if not me.square or me.hidden or state.ability(me) is Ability.SHADOW:
            return None
        if state.sides[seat].effect in (Effect.STEALTH, Effect.GLARE):
            return None
        asked = ask(state, me, rng)
        return asked and Question(state, seat, *asked)

    return Quiz(rule, question)


def _counts(noun: str, *numbers: int) -> list[str]:
    return [f"{Some(number, noun)}".capitalize() for number in numbers if number >= 0]


def _detection(state: State, me: Figure, rng: Random) -> Asked:
    squares = [to for to in state.mission.streets.nearby[me.square] if to in state.enemies]
    if me.exposed or not squares or state.opponents(me, to := rng.choice(squares)):
        return None
    count = stealth.newcomer_dice(state, me, to)
    text = f"{me.character} moves to {to}. How many detection dice are rolled?"
    why = "There is one die for each Enemy on the square entered, whatever its kind. Those beside it roll nothing."
    return text, _counts("die", count)[0], _counts("die", 1, 0, count + 1, count + 2), why


def _two_way(state: State, me: Figure, rng: Random) -> Asked:
    rival = rng.choice(state.boards(1 - me.seat))
    if me.exposed or not rival.square or rival.hidden or rival.square not in state.mission.streets.nearby[me.square]:
        return None
    after = clone(state)
    after.figures[me.number].square = rival.square
    tested = {test.board for test in stealth.tests_on_arrival(after, after.figures[me.number])}
    answers = {
        (True, True): "Both of them",
        (True, False): f"Only {me.character}",
        (False, True): f"Only {rival.character}",
        (False, False): "Neither",
    }
    text = f"{me.character} moves to {rival.square}, where {rival.character} stands. Which of them takes a test?"
    why = "Meeting an Opponent tests both sides, but nobody who is already exposed needs a test."
    return text, answers[me.number in tested, rival.number in tested], list(answers.values()), why


def _stand_among_enemies(state: State, me: Figure, rng: Random) -> bool:
    crowds = [square for square, squad in state.enemies.items() if len(squad) > 1 and square not in state.objectives]
    if not crowds or state.escorted(me):
        return False
    me.square, me.exposed, state.alert = rng.choice(sorted(crowds)), True, True
    return True


def _hunt(state: State, me: Figure, rng: Random) -> Asked:
    if not _stand_among_enemies(state, me, rng):
        return None
    to, crowd = rng.choice(state.mission.streets.nearby[me.square]), len(state.enemies[me.square])
    count = movement.hunter_count(state, me, to)
    text = f"{me.character} is exposed, and moves from {me.square} to {to}. How many Enemies follow?"
    why = (
        "Half of them follow, rounded up, unless a roof without a ladder, a full square or another red base stops them."
    )
    return text, _counts("Enemy", count)[0], _counts("Enemy", crowd, 0, 1, 2), why


def _vanish(state: State, me: Figure, rng: Random) -> Asked:
    if not me.exposed:
        return None
    to = rng.choice(state.mission.streets.nearby[me.square])
    seen = movement.hunter_count(state, me, to) or stealth.among_hostiles(state, me, to)
    answers = ["Incognito at once", "Still exposed", "A Detection Test decides"]
    why = "You turn incognito on reaching a square with no Enemy or Opponent, if no hunter comes with you."
    return f"{me.character} is exposed, and moves to {to}. What then?", answers[bool(seen)], answers, why


def _blocked(state: State, me: Figure, rng: Random) -> Asked:
    if not _stand_among_enemies(state, me, rng):
        return None
    me.exposed, me.cubes, state.active = rng.random() < 0.6, CUBES, (me.number,)
    state.chests.append(me.square)
    answers = ["Yes", "No", "Only after a Detection Test"]
    text = (
        f"{me.character} is {'exposed' if me.exposed else 'incognito'} on {me.square}. Can the Chest there be opened?"
    )
    why = "Enemies keep you from a Chest only while you are exposed."
    return text, answers[acting.refusal(state, me, "open") is not None], answers, why


def _duel(state: State, me: Figure, rng: Random) -> Asked:
    rival = rng.choice(state.boards(1 - me.seat))
    if not rival.square or rival.hidden or rival.square in state.enemies or "melee" not in me.weapons:
        return None
    if state.ally(rival).square == rival.square or state.escorted(me):
        return None
    me.square, me.cubes, state.active = rival.square, CUBES, (me.number,)
    answers = ["Yes", "No", "Only with the Poison Blade"]
    refused = acting.refusal(state, me, f"attack:melee:{me.square}")
    why = "An Opponent can be attacked only while exposed, which the red base shows."
    return f"Can {me.character} attack {rival.character} now?", answers[refused is not None], answers, why


def _march(state: State, me: Figure, rng: Random) -> Asked:
    if state.direction is None or not state.enemies:
        return None
    origin = rng.choice(sorted(state.enemies))
    goals = enemies.heading(state, origin, enemies.red_bases(state), state.direction)[1]
    if (
        len(goals) > 1
        or any(to in state.enemies for to in goals)
        or 0 < squads.free_to_leave(state, origin) < len(state.enemies[origin])
    ):
        return None
    stay = f"They stay on {origin}"
    right = f"To {goals[0]}" if goals and squads.free_to_leave(state, origin) else stay
    text = f"The Event points {state.direction}. If the Enemies moved now, where would those on {origin} go?"
    why = "A Nearby red base draws them; otherwise they follow the Event. Walls, roofs and Objective bases hold them."
    return text, right, [stay, *(f"To {to}" for to in state.mission.streets.nearby[origin])], why


def _blast(state: State, me: Figure, rng: Random) -> Asked:
    card = state.box.automaton.get(me.automaton)
    if card is None:
        return None
    squares = blasts.diagram_squares(state.box, state.mission.streets, card, me.square)
    others = sorted(squares.keys() - {me.square})
    if not others:
        return None
    square = rng.choice([each for each in others if not squares[each]] or others)
    answers = [
        "Nobody is hit there",
        "Everyone there is hit",
        "Only Opponents there are hit",
        "Only the exposed are hit",
    ]
    colour = "green" if card.gas else "red"
    text = f"The {card.name} explodes on {me.square}. Its {colour} diagram covers {square}. What happens there?"
    why = "A blast hits everyone that it reaches. Walls stop red squares, but not green gas."
    return text, answers[squares[square]], answers, why


def _steps(state: State, me: Figure, rng: Random) -> Asked:
    if state.phase is not Phase.FIRST or not all(figure.health for figure in state.figures):
        return None
    first = state.figures[state.active[0]]
    names = [state.figures[board].character for board in turn.steps_in_order(first.number)[Phase.SECOND]]
    right = " and ".join(names)
    why = "The steps go 1, 2, 1: one Character with the Initiative, both of the others, then the last."
    text = f"{first.character} opens this turn for the side with the Initiative. Who plays in the next step?"
    return text, right, [state.ally(first).character, f"Only {names[0]}", "The Enemies"], why


def _elimination(state: State, me: Figure, rng: Random) -> Asked:
    if not me.exposed:
        return None
    after, rival = clone(state), 1 - me.seat
    after.sides[rival].secrets.clear()
    before = scoring.xp(after, rival)
    damage.wound(after, after.figures[me.number], me.health, SILENT)
    text = f"Suppose that Guards eliminate {me.character}. What does {Who(rival)} score for it?"
    why = "Every elimination scores for the other faction, whoever caused it."
    return text, f"{scoring.xp(after, rival) - before} XP", ["Nothing", "1 XP", "4 XP"], why


QUIZZES = (
    _about_the_actor(Rule.DETECTION, _detection),
    _about_the_actor(Rule.TWO_WAY, _two_way),
    _about_the_actor(Rule.HUNT, _hunt),
    _about_the_actor(Rule.VANISH, _vanish),
    _about_the_actor(Rule.BLOCKED, _blocked),
    _about_the_actor(Rule.DUEL, _duel),
    _about_the_actor(Rule.MARCH, _march),
    _about_the_actor(Rule.BLAST, _blast),
    _about_the_actor(Rule.STEPS, _steps),
    _about_the_actor(Rule.XP, _elimination),
)
