"""Moving, with the Hunt that follows an exposed Character."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Ability, Kind
from cloakdice.games.crows.rules import dottori, names, scoring, squads, stealth
from cloakdice.games.crows.rules.about import Hunted
from cloakdice.games.crows.rules.action import IN_HIDING, Action
from cloakdice.games.crows.rules.blasts import Tread
from cloakdice.games.crows.rules.choices import Move
from cloakdice.games.crows.rules.enemy_choices import Hunt
from cloakdice.games.crows.rules.enemy_fire import LeaderAttack
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Troop
from cloakdice.games.crows.state import Board, Figure, Squad, State, Table
from cloakdice.games.crows.streets import Square, edge


def hunters_from(table: Table, me: Figure, origin: Square, to: Square) -> int:
    """How many would follow an exposed `me` between two squares: half of those free to go, rounded up."""
    if origin not in table.enemies or to not in table.mission.streets.on_foot[origin]:
        return 0
    if _held_by_another_red_base(table, me, origin):
        return 0
    half = (squads.free_to_leave(table, origin) + 1) // 2
    return min(half, squads.room(table, to))


def _held_by_another_red_base(table: Table, me: Figure, square: Square) -> bool:
    if square in table.red_bases:
        return True
    return any(other.exposed and other.square == square and other.number != me.number for other in table.figures)


def hunter_count(table: Table, me: Figure, to: Square) -> int:
    return hunters_from(table, me, me.square, to) if me.exposed else 0


def stays_exposed(table: Table, me: Figure, to: Square) -> bool:
    """Whether an exposed Character is still so after a move."""
    return hunter_count(table, me, to) > 0 or stealth.among_hostiles(table, me, to)


def news_of_arrival(table: Table, me: Figure, to: Square) -> str:
    """What the log adds, for the Mission, to the line that brings a Character onto a square."""
    news = dottori.news_of_joining(table, me, to) if table.dottori else ""
    if me.chest:
        home = table.foot(me.seat)
        if to in home and me.square not in home:
            news += f" The Chest is home: {scoring.CHEST_HOME_XP} XP, if it is still there at the end."
        elif me.square in home and to not in home:
            news += " The Chest is no longer home."
    return news


def put_figure(state: State, me: Figure, square: Square, log: Log, atop: int | None = None) -> None:
    """Moves the miniature onto a square or a Tower, and does no more."""
    origin = names.place_of(me)
    chests_before = scoring.watch_chests(state, log)
    me.square = square
    me.atop = atop
    me.hidden = False
    if log.listening:
        log.moved(names.figure(me.number), origin, names.place_of(me))
        scoring.report_chests(state, chests_before, log)


def arrive(state: State, me: Figure, log: Log, hunters: Squad = ()) -> None:
    """All that follows from having come onto a square: tests first, then Automatons."""
    if me.exposed and not stealth.among_hostiles(state, me, me.square):
        stealth.vanish(state, me, log)
    steps: list[Step[State]] = [*stealth.tests_on_arrival(state, me, hunters)]
    if hunters:
        steps += stealth.body_tests(state, me.square, hunters, log)
    if state.planted:
        steps.append(Tread(me.square, me.seat, bool(hunters)))
    state.push(*steps)
    dottori.meet(state, me, log)


def destinations(table: Table, me: Figure) -> tuple[Square, ...]:
    return table.mission.streets.nearby[me.square] if me.atop is None else table.foot(me.atop)


@cache
def _moves_to(squares: tuple[Square, ...]) -> tuple[Move, ...]:
    return tuple(Move(square) for square in squares)


class Moving(Action[Move]):
    """Also climbs down a Tower, and steps out of a Hiding Spot when nobody is there to see it."""

    choice_type = Move
    can_be_free = True

    def candidates(self, table: Table, me: Figure) -> Sequence[Move]:
        return _moves_to(destinations(table, me))

    def refusal(self, table: Table, me: Figure, choice: Move) -> Refusal | None:
        if choice.square in destinations(table, me):
            return IN_HIDING if me.hidden and stealth.newcomer_dice(table, me, me.square) else None
        if me.atop is not None:
            return Refusal(Rule.CLIMB, "From a Tower you come down onto one of the four squares at its foot.")
        if edge(me.square, choice.square) in table.mission.streets.walls:
            return Refusal(Rule.MOVE, "A wall is in the way.")
        return Refusal(Rule.MOVE, "A move goes one square north, south, east or west.")

    def cost(self, table: Table, me: Figure, choice: Move) -> int:
        return 0 if _is_a_roof_run(table, me, choice.square) else 1

    def perform(self, state: State, me: Figure, choice: Move, log: Log) -> None:
        if _is_a_roof_run(state, me, choice.square):
            me.dashed = True
        state.push(Leave(me.number, choice.square))
        if me.exposed and state.rival_side(me.seat).leader == me.square:
            state.push(LeaderAttack(me.number))


def _is_a_roof_run(table: Table, me: Figure, to: Square) -> bool:
    return (
        to in table.mission.streets.roofs
        and not me.dashed
        and table.ability(me) is Ability.ROOF_RUNNER
        and me.number in table.active
    )


@dataclass(frozen=True, slots=True)
class Leave(Step[State]):
    board: Board
    to: Square

    def about(self, state: State) -> Hunted:
        return Hunted(self.board)

    def _hunting_parties(self, state: State) -> Mapping[tuple[Kind, ...], Squad]:
        me = state.figures[self.board]
        count = hunter_count(state, me, self.to)
        return squads.detachments(state.enemies[me.square], count) if count else {(): ()}

    def pending(self, state: State) -> Decision | None:
        if not state.figures[self.board].exposed:
            return None
        parties = self._hunting_parties(state)
        if len(parties) == 1:
            return None
        prompt = f"Which Enemies Hunt {state.figures[self.board].character} to {self.to}?"
        return Decision(state.initiative, Rule.HUNT, prompt, [Hunt(kinds) for kinds in parties], in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        if state.figures[self.board].health:
            (hunters,) = self._hunting_parties(state).values()
            self._go(state, hunters, log)

    def apply(self, state: State, choice: Hunt, log: Log) -> None:
        self._go(state, self._hunting_parties(state)[choice.kinds], log)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if not isinstance(choice, Hunt):
            return None
        count = hunter_count(state, state.figures[self.board], self.to)
        return Refusal(Rule.HUNT, f"Exactly {count} of the Enemies on that square must Hunt.")

    def _go(self, state: State, hunters: Squad, log: Log) -> None:
        me = state.figures[self.board]
        origin = me.square
        log.tell(Rule.MOVE, "{} moved to {}.{}", me.character, self.to, news_of_arrival(state, me, self.to))
        put_figure(state, me, self.to, log)
        if hunters:
            squads.move(state, origin, self.to, hunters, log)
            log.tell(Rule.HUNT, "{:^} gave chase.", Troop(squads.kinds(hunters)))
        dottori.follow(state, me, log)
        arrive(state, me, log, hunters)
