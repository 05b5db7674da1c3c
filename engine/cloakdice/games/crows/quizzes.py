"""Practice questions. Each takes a position from a real game, nudges it if need be, and asks the rules."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.log import SILENT, Who
from cloakdice.games.crows.components import CUBES, Ability, Effect, Slot
from cloakdice.games.crows.rules import acting, blasts, damage, march, movement, scoring, squads, stealth, turn
from cloakdice.games.crows.rules.about import Acting, Occasion
from cloakdice.games.crows.rules.action import not_in_the_open
from cloakdice.games.crows.rules.choices import Attack, OpenChest
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, Phase, State, rival_of


class Asked(NamedTuple):
    text: str
    right: str
    wrong: Sequence[str]
    why: str


def _is_a_plain_case(state: State, me: Figure) -> bool:
    """No ability, Leader or Event changes the answer."""
    if any(side.leader for side in state.sides) or not_in_the_open(me):
        return False
    return state.ability(me) is not Ability.SHADOW and state.sides[me.seat].effect not in (Effect.STEALTH, Effect.GLARE)


def _about_the_actor(rule: Rule, ask: Callable[[State, Figure, Random], Asked | None]) -> Quiz[State]:
    def question(state: State, seat: int, rng: Random) -> Question[State] | None:
        about = state.about
        if not isinstance(about, Acting) or about.occasion is not Occasion.STEP:
            return None
        me = state.figures[about.board]
        asked = ask(state, me, rng) if _is_a_plain_case(state, me) else None
        return None if asked is None else Question(state, seat, *asked)

    return Quiz(rule, question)


def _count(number: int, noun: str) -> str:
    return f"{Some(number, noun)}".capitalize()


def _give_the_step(state: State, me: Figure) -> None:
    me.cubes = CUBES
    state.active = (me.number,)


def _detection(state: State, me: Figure, rng: Random) -> Asked | None:
    guarded = [to for to in state.mission.streets.nearby[me.square] if to in state.enemies]
    if me.exposed or not guarded:
        return None
    to = rng.choice(guarded)
    if state.opponents(me, to):
        return None
    count = stealth.newcomer_dice(state, me, to)
    wordings = [
        f"{me.character} moves to {to}. How many detection dice are rolled?",
        f"How many dice would {me.character} face in the Detection Test on {to}?",
    ]
    return Asked(
        rng.choice(wordings),
        _count(count, "die"),
        [_count(number, "die") for number in (1, 0, count + 1, count + 2)],
        "There is one die for each Enemy on the square entered, whatever its kind. Those beside it roll nothing.",
    )


def _two_way(state: State, me: Figure, rng: Random) -> Asked | None:
    rival = rng.choice(state.rival_boards(me.seat))
    if me.exposed or rival.hidden or rival.square not in state.mission.streets.nearby[me.square]:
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
    return Asked(
        f"{me.character} moves to {rival.square}, where {rival.character} stands. Which of them takes a test?",
        answers[me.number in tested, rival.number in tested],
        list(answers.values()),
        "Meeting an Opponent tests both sides, but nobody who is already exposed needs a test.",
    )


def _stand_among_enemies(state: State, me: Figure, rng: Random) -> bool:
    crowds = [square for square, squad in state.enemies.items() if len(squad) > 1 and square not in state.objectives]
    if not crowds or state.escorted(me):
        return False
    me.square = rng.choice(sorted(crowds))
    stealth.expose(state, me, SILENT)
    return True


def _hunt(state: State, me: Figure, rng: Random) -> Asked | None:
    if not _stand_among_enemies(state, me, rng):
        return None
    to = rng.choice(state.mission.streets.nearby[me.square])
    everyone = len(state.enemies[me.square])
    wordings = [
        f"{me.character} is exposed, and moves from {me.square} to {to}. How many Enemies follow?",
        f"How many Enemies Hunt the exposed {me.character} from {me.square} to {to}?",
    ]
    return Asked(
        rng.choice(wordings),
        _count(movement.hunter_count(state, me, to), "Enemy"),
        [_count(number, "Enemy") for number in (everyone, 0, 1, 2)],
        "Half of them follow, rounded up, unless stopped by a roof with no ladder, a full square or another red base.",
    )


def _vanish(state: State, me: Figure, rng: Random) -> Asked | None:
    if not me.exposed:
        return None
    to = rng.choice(state.mission.streets.nearby[me.square])
    wordings = [
        f"{me.character} is exposed, and moves to {to}. What then?",
        f"The exposed {me.character} tries to get away to {to}. What is the result?",
    ]
    return Asked(
        rng.choice(wordings),
        "Still exposed" if movement.stays_exposed(state, me, to) else "Incognito at once",
        ["Incognito at once", "Still exposed", "A Detection Test decides"],
        "You turn incognito on reaching a square with no Enemy or Opponent, if no hunter comes with you.",
    )


def _blocked(state: State, me: Figure, rng: Random) -> Asked | None:
    if not _stand_among_enemies(state, me, rng):
        return None
    me.exposed = rng.random() < 0.6
    _give_the_step(state, me)
    state.chests.append(me.square)
    stance = "exposed" if me.exposed else "incognito"
    return Asked(
        f"{me.character} is {stance} on {me.square}. Can the Chest there be opened?",
        "It cannot be opened" if acting.refusal(state, me, OpenChest()) else "It can be opened at once",
        ["It can be opened at once", "It cannot be opened", "Only after a Detection Test"],
        "Enemies keep you from opening a Chest only while you are exposed.",
    )


def _duel(state: State, me: Figure, rng: Random) -> Asked | None:
    rival = rng.choice(state.rival_boards(me.seat))
    if not rival.square or rival.hidden or rival.square in state.enemies or state.ally(rival).square == rival.square:
        return None
    if Slot.MELEE not in me.weapons or state.escorted(me):
        return None
    me.square = rival.square
    _give_the_step(state, me)
    if rng.random() < 0.5:
        stealth.expose(state, rival, SILENT)
    wordings = [
        f"Can {me.character} attack {rival.character} now?",
        f"{me.character} and {rival.character} share {me.square}. May {me.character} attack?",
    ]
    return Asked(
        rng.choice(wordings),
        "No attack is allowed" if acting.refusal(state, me, Attack(Slot.MELEE, me.square)) else "A weapon may be used",
        ["A weapon may be used", "No attack is allowed", "Only with the Poison Blade"],
        "An Opponent can be attacked only while exposed, which the red base shows.",
    )


def _march(state: State, me: Figure, rng: Random) -> Asked | None:
    if state.direction is None or not state.enemies:
        return None
    origin = rng.choice(sorted(state.enemies))
    squares = march.heading(state, origin, march.red_bases(state)).goals
    free = squads.free_to_leave(state, origin)
    might_split = len(squares) > 1 or any(to in state.enemies for to in squares)
    if might_split or 0 < free < len(state.enemies[origin]):
        return None
    stay = f"They stay on {origin}"
    return Asked(
        f"The Event points {state.direction}. If the Enemies moved now, where would those on {origin} go?",
        f"To {squares[0]}" if squares and free else stay,
        [stay, *(f"To {to}" for to in state.mission.streets.nearby[origin])],
        "A Nearby red base draws them; otherwise they follow the Event. Walls, roofs and Objective bases hold them.",
    )


def _blast(state: State, me: Figure, rng: Random) -> Asked | None:
    card = state.box.automaton.get(me.automaton)
    if card is None:
        return None
    is_hit = blasts.diagram_squares(state.box, state.mission.streets, card, me.square)
    others = sorted(is_hit.keys() - {me.square})
    if not others:
        return None
    sheltered = [square for square in others if not is_hit[square]]
    square = rng.choice(sheltered or others)
    colour = "green" if card.gas else "red"
    return Asked(
        f"The {card.name} explodes on {me.square}. Its {colour} diagram covers {square}. What happens there?",
        "Everyone there is hit" if is_hit[square] else "Nobody is hit there",
        ["Nobody is hit there", "Everyone there is hit", "Only Opponents there are hit", "Only the exposed are hit"],
        "An Automaton hits everyone that it reaches. Walls stop red squares, but not green gas.",
    )


def _steps(state: State, me: Figure, rng: Random) -> Asked | None:
    if state.phase is not Phase.FIRST or not all(figure.health for figure in state.figures):
        return None
    first = state.figures[state.active[0]]
    next_up = [state.figures[board].character for board in turn.steps_in_order(first.number)[Phase.SECOND]]
    wordings = [
        f"{first.character} opens this turn for the side with the Initiative. Who plays in the next step?",
        f"{first.character} is the first to play this turn. Whose step comes after that?",
    ]
    return Asked(
        rng.choice(wordings),
        " and ".join(next_up),
        [state.ally(first).character, f"Only {next_up[0]}", "The Enemies"],
        "The steps go 1, 2, 1: one Character with the Initiative, both of the others, then the last.",
    )


def _elimination(state: State, me: Figure, rng: Random) -> Asked | None:
    if not me.exposed:
        return None
    rival = rival_of(me.seat)
    after = clone(state)
    damage.wound(after, after.figures[me.number], me.health, SILENT)
    gain = scoring.standing(after, rival).eliminations - scoring.standing(state, rival).eliminations
    cause = rng.choice(["a Guard", "an Opponent", "a friendly Automaton"])
    return Asked(
        f"Suppose that {cause} eliminates {me.character}. What does {Who(rival)} score for it?",
        f"{gain} XP",
        ["Nothing", "1 XP", "4 XP"],
        "Every elimination scores for the other faction, whoever caused it.",
    )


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
