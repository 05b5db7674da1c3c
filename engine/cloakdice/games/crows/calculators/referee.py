"""The questions that stop a table: may I, whose step is it, and who has won."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.choice import Choice
from cloakdice.core.schema import Range, Size
from cloakdice.games.crows.calculators.odds import Few
from cloakdice.games.crows.components import CHARACTERS, CUBES, FULL_HEALTH, TOWER_HEALTH, TURNS, Kind, Slot
from cloakdice.games.crows.mission import Mission, Objective
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import acting, scoring, setup, squads, turn
from cloakdice.games.crows.rules.choices import (
    Attack,
    Climb,
    Complete,
    Hide,
    LiftChest,
    Move,
    OpenChest,
    PlaceAutomaton,
    PoisonGuard,
    PoisonOpponent,
    Search,
    TakeAutomaton,
)
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import NOWHERE, Enemy, Figure, Phase, State, ally_of, boards_of, rival_of, seat_of
from cloakdice.games.crows.streets import Faction

Points = Annotated[int, Range(0, 99)]
HERE = "b1"
BESIDE = "c1"
ME = 0
OPPONENT = 2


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


def stage(situation: Situation, rules: Rules) -> State:
    """A Character with no ability, on a square that offers everything."""
    mission = Mission(
        name="One square",
        map=". . .\n A\n. . .",
        chests=(HERE,),
        hiding_spots=(HERE,),
        objectives=(Objective("Objective", HERE, situation.objective_cost, 0),),
        carry_chests=True,
    )
    state = setup.lay_out(rules.options, rules.box, mission)
    setup.take_sides(state, Faction.ASSASSINS)
    state.bodies[HERE] = 1
    state.figures[ME] = _character(situation, rules)
    if situation.opponent is not Company.NONE:
        exposed = situation.opponent is Company.EXPOSED
        state.figures[OPPONENT] = Figure(OPPONENT, 1, health=FULL_HEALTH, square=HERE, exposed=exposed)
    if situation.moment is Moment.OWN_STEP:
        state.active = (ME,)
    if situation.moment is Moment.ENEMY_PHASE:
        state.phase = Phase.MOVEMENT
    return state


def _character(situation: Situation, rules: Rules) -> Figure:
    on_tower = situation.stance is Stance.ON_TOWER
    return Figure(
        ME,
        seat=0,
        health=FULL_HEALTH,
        square=NOWHERE if on_tower else HERE,
        atop=0 if on_tower else None,
        hidden=situation.stance is Stance.HIDDEN,
        exposed=situation.stance is Stance.EXPOSED,
        cubes=0 if situation.moment is Moment.ENEMY_PHASE else situation.cubes,
        saved=int(situation.saved),
        weapons={Slot.MELEE: rules.box.weapons[0].name},
        automaton=rules.box.automatons[0].name if situation.carrying is Load.AUTOMATON else "",
        chest=situation.carrying is Load.CHEST,
    )


def post_guards(state: State, situation: Situation) -> None:
    squads.put(state, HERE, tuple(Enemy(Kind.CROSSBOWMAN, number) for number in range(situation.guards)))


def allowed(situation: Situation, rules: Rules) -> Rulings:
    state = stage(situation, rules)
    me = state.figures[ME]
    reacting = situation.moment is Moment.REACTION

    def judge(action: str, choice: Choice) -> Ruling:
        refusal = acting.refusal(state, me, choice, reacting)
        if refusal:
            return Ruling(action, False, None, refusal.reason, refusal.rule)
        if reacting and not acting.can_react(state, ME):
            return Ruling(action, False, None, "A reaction needs a cube, and none is left.", Rule.REACTION)
        return Ruling(action, True, acting.price(state, me, choice, reacting), "", None)

    rulings = []
    # Asked before the Guards are placed, since they would make the square a legal target by themselves.
    if situation.opponent is not Company.NONE:
        rulings.append(judge("Attack the Opponent", Attack(Slot.MELEE, HERE)))
        rulings.append(judge("Poison the Opponent", PoisonOpponent(OPPONENT)))
    if situation.guards:
        post_guards(state, situation)
        rulings.append(judge("Attack the Guards", Attack(Slot.MELEE, HERE)))
        rulings.append(judge("Poison a Guard", PoisonGuard(Kind.CROSSBOWMAN)))
    rulings += [
        judge("Move away", Move(BESIDE if me.square else HERE)),
        judge("Complete the Objective", Complete()),
        judge("Open a Chest", OpenChest()),
        judge("Search Bodies", Search()),
        judge("Hide", Hide()),
        judge("Climb a Tower", Climb()),
        judge("Take an Automaton", TakeAutomaton()),
        judge("Place an Automaton", PlaceAutomaton()),
        judge("Pick up a Chest (Mission 4)", LiftChest()),
    ]
    return Rulings(tuple(rulings))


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


def _may_spend(board: int, playing: tuple[int, ...]) -> str:
    if board in playing:
        return "all"
    return "saved" if ally_of(board) in playing else "reaction"


def whose_step(clock: Clock, rules: Rules) -> Order:
    factions = (clock.started, clock.started.rival)
    holder = turn.initiative_on(clock.turn, started=0)
    steps = list(turn.steps_in_order(boards_of(holder)[0]).values())
    playing = steps[clock.step - 1]
    return Order(
        initiative=factions[holder],
        playing=factions[seat_of(playing[0])],
        steps=tuple((factions[seat_of(boards[0])], len(boards)) for boards in steps),
        may_spend=tuple(_may_spend(board, playing) for board in boards_of(holder) + boards_of(rival_of(holder))),
        wins_ties=factions[scoring.winner_on_xp((0, 0), started=0)],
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
            tower_cubes=self.tower_cubes,
            objectives=self.objective_xp,
            opened=self.chests_opened,
            eliminated=self.eliminated,
            home=self.chests_home,
            mission=self.mission_xp,
            secrets=self.secret_xp,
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
