"""C1, C9 and C13: the three ways to win."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Over
from cloakdice.core.state import Step
from cloakdice.games.crows.components import TOWER_HEALTH, TURNS, Feat, SecretObjective
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import SEATS, Side, State

ELIMINATION_XP = 2
CHEST_HOME_XP = 3
DOTTORE_XP = 4


class Sheet(NamedTuple):
    """XP by source."""

    tower: int
    objectives: int
    chests: int
    eliminations: int
    mission: int
    secrets: int


def sheet(
    tower_cubes: int, objectives: Sequence[int], opened: int, eliminated: int, home: int, mission: int, secrets: int
) -> Sheet:
    return Sheet(
        tower_cubes, sum(objectives), opened, ELIMINATION_XP * eliminated, CHEST_HOME_XP * home + mission, secrets
    )


def chests_home(state: State, seat: int) -> int:
    if not state.mission.carry_chests:
        return 0
    foot = state.foot(seat)
    carried = sum(figure.chest and figure.square in foot for figure in state.boards(seat))
    return carried + sum(square in foot for square in state.chests)


def achieved(side: Side, card: SecretObjective) -> bool:
    return side.feats.get(card.feat, 0) >= card.count


def standing(state: State, seat: int) -> Sheet:
    """What a seat would score if the game ended now. In a view, Secret Objectives that are face down count nothing."""
    side, rival = state.sides[seat], state.sides[1 - seat]
    cards = (state.box.secret_objective.get(name) for name in side.secrets)
    return sheet(
        TOWER_HEALTH - rival.tower,
        side.objective_xp,
        side.feats.get(Feat.CHESTS, 0),
        len(rival.lost),
        chests_home(state, seat),
        side.mission_xp,
        sum(card.xp for card in cards if card and achieved(side, card)),
    )


def xp(state: State, seat: int) -> int:
    return sum(standing(state, seat))


def first_initiative(state: State) -> int:
    return state.initiative if state.turn % 2 or not state.turn else 1 - state.initiative


def winner_on_xp(totals: Sequence[int], started: int) -> int:
    """`started` had the Initiative on the first turn, and so loses a tie."""
    return started if totals[started] > totals[1 - started] else 1 - started


def check_victory(state: State, log: Log) -> None:
    beaten = [seat for seat in SEATS if not state.sides[seat].tower or _wiped_out(state, seat)]
    if not beaten:
        return
    ending = "eliminations" if all(side.tower for side in state.sides) else "tower"
    if len(beaten) == len(SEATS):
        log.tell(Rule.GOAL, "Both factions fell at once, so XP decided.")
        _count_xp(state, ending, log)
        return
    loser = state.sides[beaten[0]]
    fate = "The {} had no Character left." if loser.tower else "The Tower of the {} fell."
    log.reveal(Rule.GOAL, fate, loser.faction)
    state.result = Over(Rule.GOAL, ending, (1 - beaten[0],))


def _wiped_out(state: State, seat: int) -> bool:
    number = 2 * seat
    return not (state.figures[number].character or state.figures[number + 1].character or state.sides[seat].bench)


@dataclass(frozen=True, slots=True)
class CheckVictory(Step[State]):
    def run(self, state: State, log: Log) -> None:
        check_victory(state, log)


@dataclass(frozen=True, slots=True)
class CountXp(Step[State]):
    def run(self, state: State, log: Log) -> None:
        log.tell(Rule.XP, "Turn {} ended with both Towers standing.", TURNS)
        _count_xp(state, "xp", log)


def _count_xp(state: State, ending: str, log: Log) -> None:
    for seat, side in enumerate(state.sides):
        for card in map(state.box.secret_objective.__getitem__, side.secrets):
            line = "{:'s} Secret Objective “{}” " + ("earned {} XP." if achieved(side, card) else "was not met.")
            log.reveal(Rule.SECRETS, line, Who(seat), card.name, card.xp)
    totals = [xp(state, seat) for seat in SEATS]
    winner, tied = winner_on_xp(totals, first_initiative(state)), totals[0] == totals[1]
    log.reveal(Rule.XP, "{} scored {} XP and {} {}.", Who(0), totals[0], Who(1), totals[1])
    if tied:
        log.tell(Rule.TIE, "{} began without the Initiative, and so took the tie.", Who(winner))
    state.result = Over(Rule.TIE if tied else Rule.XP, ending, (winner,))
