"""The questions that stop a table: may I, whose step is it, and who has won."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range, Size
from cloakdice.games.crows.calculators.odds import Few
from cloakdice.games.crows.components import (
    CHARACTERS,
    CUBES,
    FULL_HEALTH,
    TOWER_HEALTH,
    TURNS,
    Kind,
    Mission,
    Objective,
    Slot,
)
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import acting, scoring, setup, squads, turn
from cloakdice.games.crows.rules.action import purse
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Enemy, Figure, Phase, State
from cloakdice.games.crows.streets import Faction

Points = Annotated[int, Range(0, 99)]
HERE, BESIDE = "b1", "c1"


class Stance(StrEnum):
    INCOGNITO = "incognito"
    EXPOSED = "exposed"
    HIDDEN = "hidden"
    ON_TOWER = "on-tower"


class Company(StrEnum):
    NONE = "none"
    INCOGNITO = "incognito"
    EXPOSED = "exposed"


class Moment(StrEnum):
    OWN_STEP = "own-step"
    ALLY_STEP = "ally-step"
    REACTION = "reaction"
    ENEMY_PHASE = "enemy-phase"


class Load(StrEnum):
    NOTHING = "nothing"
    AUTOMATON = "automaton"
    CHEST = "chest"


@dataclass(frozen=True)
class Situation:
    """The square is taken to hold whatever an action needs: a Chest, a Body, a Hiding Spot, your Tower's foot."""

    stance: Stance = Stance.INCOGNITO
    guards: Few = 0
    opponent: Company = Company.NONE
    moment: Moment = Moment.OWN_STEP
    cubes: Annotated[int, Range(0, CUBES)] = CUBES
    saved: bool = False
    carrying: Load = Load.NOTHING
    objective_cost: Annotated[int, Range(1, CUBES)] = 2


@dataclass(frozen=True)
class Ruling:
    action: str
    allowed: bool
    cost: int | None
    reason: str
    rule: str | None


@dataclass(frozen=True)
class Rulings:
    actions: tuple[Ruling, ...]


def _stage(situation: Situation, rules: Rules) -> tuple[State, Figure]:
    """A Character with no ability, on a square that offers everything."""
    goal = Objective("Objective", HERE, situation.objective_cost, 0)
    mission = Mission("", ". . .\n A\n. . .", (), (), (), (HERE,), (HERE,), (goal,), carry_chests=True)
    state = setup.lay_out(rules.options, rules.box, mission)
    setup.take_sides(state, Faction.ASSASSINS)
    me, rival = state.figures[0], state.figures[2]
    me.health, me.cubes, me.saved = FULL_HEALTH, situation.cubes, int(situation.saved)
    me.square, me.atop = ("", 0) if situation.stance is Stance.ON_TOWER else (HERE, None)
    me.exposed, me.hidden = situation.stance is Stance.EXPOSED, situation.stance is Stance.HIDDEN
    me.weapons = {Slot.MELEE: rules.box.weapons[0].name}
    me.chest = situation.carrying is Load.CHEST
    me.automaton = rules.box.automatons[0].name * (situation.carrying is Load.AUTOMATON)
    if situation.opponent is not Company.NONE:
        rival.health, rival.square, rival.exposed = FULL_HEALTH, HERE, situation.opponent is Company.EXPOSED
    state.bodies[HERE] = 1
    state.active = (0,) if situation.moment is Moment.OWN_STEP else ()
    if situation.moment is Moment.ENEMY_PHASE:
        state.phase, me.cubes = Phase.MOVEMENT, 0
    return state, me


def allowed(situation: Situation, rules: Rules) -> Rulings:
    state, me = _stage(situation, rules)
    reacting = situation.moment is Moment.REACTION

    def judge(action: str, choice: str) -> Ruling:
        refusal = acting.refusal(state, me, choice, reacting)
        if refusal:
            return Ruling(action, False, None, refusal.reason, refusal.rule)
        if reacting and not purse(state, me, reacting):
            return Ruling(action, False, None, "A reaction needs a cube, and none is left.", Rule.REACTION)
        return Ruling(action, True, acting.price(state, me, choice, reacting), "", None)

    # Asked before the Guards are placed, since they would make the square a legal target by themselves.
    duel = [judge("Attack the Opponent", f"attack:melee:{HERE}"), judge("Poison the Opponent", "blade:2")]
    squads.put(state, HERE, tuple(Enemy(Kind.CROSSBOWMAN, number) for number in range(situation.guards)))
    fight = {"Attack the Guards": f"attack:melee:{HERE}", "Poison a Guard": "blade:crossbowman"}
    choices = {
        **(fight if situation.guards else {}),
        "Move away": f"move:{BESIDE if me.square else HERE}",
        "Complete the Objective": "objective",
        "Open a Chest": "open",
        "Search Bodies": "search",
        "Hide": "hide",
        "Climb a Tower": "climb",
        "Take an Automaton": "take",
        "Place an Automaton": "plant",
        "Pick up a Chest (Mission 4)": "lift",
    }
    rest = [judge(action, choice) for action, choice in choices.items()]
    return Rulings((*(duel if situation.opponent is not Company.NONE else ()), *rest))


@dataclass(frozen=True)
class Clock:
    started: Faction = Faction.ASSASSINS
    """Who had the Initiative on the first turn."""
    turn: Annotated[int, Range(1, TURNS)] = 1
    step: Annotated[int, Range(1, 3)] = 1


@dataclass(frozen=True)
class Order:
    initiative: Faction
    playing: Faction
    steps: tuple[tuple[Faction, int], ...]
    """Each step's faction, and how many of its Characters play their cubes."""
    may_spend: tuple[str, ...]
    """For the Initiative's first and second Character and then the other two: `all`, `saved` or `reaction`."""
    wins_ties: Faction


def whose_step(clock: Clock, rules: Rules) -> Order:
    factions = (clock.started, clock.started.rival)
    seat = turn.initiative_on(clock.turn, 0)
    steps = list(turn.steps_in_order(2 * seat).values())
    now = steps[clock.step - 1]
    boards = (*steps[0], *steps[2], *steps[1])
    return Order(
        factions[seat],
        factions[now[0] // 2],
        tuple((factions[step[0] // 2], len(step)) for step in steps),
        tuple("all" if board in now else "saved" if board ^ 1 in now else "reaction" for board in boards),
        factions[scoring.winner_on_xp((0, 0), 0)],
    )


@dataclass(frozen=True)
class Deeds:
    tower_cubes: Annotated[int, Range(0, TOWER_HEALTH)] = 0
    objective_xp: Annotated[tuple[Points, ...], Size(0, 40)] = ()
    chests_opened: Points = 0
    eliminated: Annotated[int, Range(0, CHARACTERS)] = 0
    chests_home: Points = 0
    mission_xp: Points = 0
    secret_xp: Points = 0

    def sheet(self) -> scoring.Sheet:
        return scoring.sheet(
            self.tower_cubes,
            self.objective_xp,
            self.chests_opened,
            self.eliminated,
            self.chests_home,
            self.mission_xp,
            self.secret_xp,
        )


@dataclass(frozen=True)
class Tally(Deeds):
    rival: Deeds | None = None
    started: bool = True
    """Whether this faction had the Initiative on the first turn."""


@dataclass(frozen=True)
class Verdict:
    total: int
    rival_total: int | None
    wins: bool | None
    outright: bool
    """A Tower or a whole faction has fallen, so XP does not decide."""


def xp(tally: Tally, rules: Rules) -> Verdict:
    sides = [tally] if tally.rival is None else [tally, tally.rival]
    totals = [sum(side.sheet()) for side in sides]
    won = [side.tower_cubes == TOWER_HEALTH or side.eliminated == CHARACTERS for side in sides]
    rival = totals[1] if tally.rival else None
    if won.count(True) == 1:
        return Verdict(totals[0], rival, won[0], True)
    wins = None if rival is None else scoring.winner_on_xp(totals, 0 if tally.started else 1) == 0
    return Verdict(totals[0], rival, wins, False)


ALLOWED = Calculator("allowed", Situation, allowed)
STEPS = Calculator("steps", Clock, whose_step)
XP = Calculator("xp", Tally, xp)
