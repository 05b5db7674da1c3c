"""C1, C9 and C13: the three ways to win."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Over
from cloakdice.core.state import Step
from cloakdice.games.crows.components import TOWER_HEALTH, TURNS, Feat, SecretObjective
from cloakdice.games.crows.rules import names
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import SEATS, State, Table, rival_of

CHEST_XP = 1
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
    *, tower_cubes: int, objectives: Sequence[int], opened: int, eliminated: int, home: int, mission: int, secrets: int
) -> Sheet:
    return Sheet(
        tower=tower_cubes,
        objectives=sum(objectives),
        chests=CHEST_XP * opened,
        eliminations=ELIMINATION_XP * eliminated,
        mission=CHEST_HOME_XP * home + mission,
        secrets=secrets,
    )


def chests_home(table: Table, seat: int) -> int:
    if not table.mission.carry_chests:
        return 0
    foot = table.foot(seat)
    carried = sum(figure.chest and figure.square in foot for figure in table.boards(seat))
    return carried + sum(square in foot for square in table.chests)


def watch_chests(table: Table, log: Log) -> Sequence[int]:
    """Each seat's Chests at home, for `report_chests` to compare with. They score only while they stay there."""
    if not log.listening or not table.mission.carry_chests:
        return ()
    return [chests_home(table, seat) for seat in SEATS]


def report_chests(table: Table, before: Sequence[int], log: Log) -> None:
    for seat, count in enumerate(before):
        log.scored(seat, CHEST_HOME_XP * (chests_home(table, seat) - count))


def progress(table: Table, seat: int, feat: Feat) -> int:
    side = table.sides[seat]
    match feat:
        case Feat.TOWER_LEFT:
            return side.tower
        case Feat.SURVIVORS:
            return len(side.bench) + sum(bool(figure.character) for figure in table.boards(seat))
        case Feat.INCOGNITO:
            return sum(figure.health > 0 and not figure.exposed for figure in table.boards(seat))
        case Feat.CARDS_HELD:
            return sum(len(figure.inventory) for figure in table.boards(seat))
    return side.feats.get(feat, 0)


def achieved(table: Table, seat: int, card: SecretObjective) -> bool:
    return progress(table, seat, card.feat) >= card.count


def known_secrets(table: Table, seat: int) -> list[SecretObjective]:
    """In a view, the other faction's are face down."""
    cards = table.box.secret_objective
    return [cards[name] for name in table.sides[seat].secrets if name in cards]


def standing(table: Table, seat: int) -> Sheet:
    """What a seat would score if the game ended now. In a view, Secret Objectives that are face down count nothing."""
    side = table.sides[seat]
    rival = table.rival_side(seat)
    return sheet(
        tower_cubes=TOWER_HEALTH - rival.tower,
        objectives=side.objective_xp,
        opened=side.feats.get(Feat.CHESTS, 0),
        eliminated=len(rival.lost),
        home=chests_home(table, seat),
        mission=side.mission_xp,
        secrets=sum(card.xp for card in known_secrets(table, seat) if achieved(table, seat, card)),
    )


def xp(table: Table, seat: int) -> int:
    return sum(standing(table, seat))


def first_initiative(table: Table) -> int:
    is_even_turn = table.turn > 0 and table.turn % 2 == 0
    return rival_of(table.initiative) if is_even_turn else table.initiative


def winner_on_xp(totals: Sequence[int], started: int) -> int:
    """`started` had the Initiative on the first turn, and so loses a tie."""
    other = rival_of(started)
    return started if totals[started] > totals[other] else other


def _is_beaten(table: Table, seat: int) -> bool:
    side = table.sides[seat]
    if not side.tower:
        return True
    return not side.bench and not progress(table, seat, Feat.SURVIVORS)


def check_victory(state: State, log: Log) -> None:
    beaten = [seat for seat in SEATS if _is_beaten(state, seat)]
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
    state.result = Over(Rule.GOAL, ending, (rival_of(beaten[0]),))


@dataclass(frozen=True, slots=True)
class CheckVictory(Step[State]):
    def run(self, state: State, log: Log) -> None:
        check_victory(state, log)


@dataclass(frozen=True, slots=True)
class CountXp(Step[State]):
    def run(self, state: State, log: Log) -> None:
        log.tell(Rule.XP, "Turn {} ended with both Towers standing.", TURNS)
        _count_xp(state, "xp", log)


def _reveal_secrets(state: State, seat: int, log: Log) -> None:
    for card in known_secrets(state, seat):
        log.turned_up([card.name], [names.side(seat)])
        if achieved(state, seat, card):
            log.scored(seat, card.xp)
            log.reveal(Rule.SECRETS, "{:'s} Secret Objective “{}” earned {} XP.", Who(seat), card.name, card.xp)
        else:
            log.reveal(Rule.SECRETS, "{:'s} Secret Objective “{}” was not met.", Who(seat), card.name)


def _count_xp(state: State, ending: str, log: Log) -> None:
    for seat in SEATS:
        _reveal_secrets(state, seat, log)
    totals = [xp(state, seat) for seat in SEATS]
    winner = winner_on_xp(totals, first_initiative(state))
    log.reveal(Rule.XP, "{} scored {} XP and {} {}.", Who(0), totals[0], Who(1), totals[1])
    tied = totals[0] == totals[1]
    if tied:
        log.tell(Rule.TIE, "{} began without the Initiative, and so took the tie.", Who(winner))
    state.result = Over(Rule.TIE if tied else Rule.XP, ending, (winner,))
