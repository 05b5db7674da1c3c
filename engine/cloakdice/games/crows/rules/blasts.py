"""C10: what sets an Automaton off, and what an explosion does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Faces
from cloakdice.core.log import Log
from cloakdice.core.state import Step
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import Automaton, DiceCount, Explosive, Hits, Kind, Trigger
from cloakdice.games.crows.rules import damage, dice, names, scoring, squads
from cloakdice.games.crows.rules.choices import Casualties
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import SEATS, Board, Figure, Planted, Seat, State, Table, rival_of, seat_of
from cloakdice.games.crows.streets import Square, Streets, coordinates, square_at


def diagram_squares(box: Box, streets: Streets, card: Automaton, origin: Square) -> dict[Square, bool]:
    """Each square under the card's diagram, and whether the blast reaches it. Walls stop all but gas."""
    return dict(_reach(streets, box.diagram(card).offsets, card.gas, origin))


@lru_cache(maxsize=1024)
def _reach(
    streets: Streets, offsets: tuple[tuple[int, int], ...], gas: bool, origin: Square
) -> tuple[tuple[Square, bool], ...]:
    x, y = coordinates(origin)
    reached = {}
    for dx, dy in offsets:
        square = square_at(x + dx, y + dy)
        if square in streets.terrain:
            reached[square] = gas or streets.in_the_clear(origin, dx, dy)
    return tuple(reached.items())


def blast_area(table: Table, card: Explosive, origin: Square) -> list[Square]:
    if not isinstance(card, Automaton):
        return [origin]
    reach = _reach(table.mission.streets, table.box.diagram(card).offsets, card.gas, origin)
    return [square for square, hit in reach if hit]


def towers_hit(table: Table, card: Explosive, area: Sequence[Square]) -> list[int]:
    """A Tower is hit once, however many of its foot squares are."""
    if not card.tower_hits and not card.tower_dice:
        return []
    return [seat for seat in SEATS if any(square in area for square in table.foot(seat))]


def hits_the_incognito(table: Table, card: Explosive) -> bool:
    """By C12, only an Automaton can hit an Opponent who is not exposed."""
    return isinstance(card, Automaton) or table.options.bombs_hit_unseen


def characters_hit(table: Table, seat: int, card: Explosive, area: Sequence[Square]) -> list[Figure]:
    """Whom an explosion of `seat`'s would catch, Opponents first."""
    opponents = [figure for figure in table.rival_boards(seat) if figure.exposed or hits_the_incognito(table, card)]
    return [figure for figure in opponents + table.boards(seat) if figure.square in area]


def explode(state: State, seat: int, card: Explosive, origin: Square, log: Log) -> None:
    """Every victim has a roll of its own, and the game can end only when all are made."""
    area = blast_area(state, card, origin)
    log.blasted(area)
    rolls: list[Step[State]] = []
    for owner in towers_hit(state, card, area):
        rolls.append(TowerBlast(card.tower_hits, card.tower_dice, owner))
    if card.hits or card.dice:
        for figure in characters_hit(state, seat, card, area):
            rolls.append(FigureBlast(card.hits, card.dice, figure.number, hostile=figure.seat != seat))
        for square in area:
            _kill_without_a_roll(state, seat, square, card.hits, log)
            rolls += [EnemyBlast(card.hits, card.dice, seat, square, kind) for kind in squads.kinds_on(state, square)]
    state.push(*rolls, scoring.CheckVictory())


def _kill_without_a_roll(state: State, seat: int, square: Square, certain_hits: int, log: Log) -> None:
    doomed = [kind for kind in squads.kinds_on(state, square) if certain_hits >= state.box.enemy[kind].toughness]
    guards = Casualties(doomed.count(Kind.CROSSBOWMAN), doomed.count(Kind.SEEKER))
    damage.inflict(state, seat, square, guards, Rule.BLAST, log)


@dataclass(frozen=True, slots=True)
class _Blast(Step[State]):
    hits: Hits
    count: DiceCount

    def pending(self, state: State) -> Chance | None:
        return dice.roll(Rule.BLAST, state.box.enemy_die, self.count) if self.count else None

    def run(self, state: State, log: Log) -> None:
        self.strike(state, self.hits, log)

    def apply(self, state: State, faces: Faces, log: Log) -> None:
        dice.report(log, state.box.enemy_die, faces, *self.roller_and_place(state))
        self.strike(state, self.hits + dice.enemy_hits(faces), log)

    def roller_and_place(self, state: State) -> tuple[int, str]:
        """As in the booklet's example, each player rolls for what is theirs."""
        raise NotImplementedError

    def strike(self, state: State, hits: int, log: Log) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class TowerBlast(_Blast):
    owner: Seat

    def roller_and_place(self, state: State) -> tuple[int, str]:
        return self.owner, names.tower(self.owner)

    def strike(self, state: State, hits: int, log: Log) -> None:
        damage.damage_tower(state, self.owner, hits, log)
        side = state.sides[self.owner]
        log.tell(Rule.TOWER, "The Tower of the {} took {}, leaving {}.", side.faction, Some(hits, "hit"), side.tower)


@dataclass(frozen=True, slots=True)
class FigureBlast(_Blast):
    board: Board
    hostile: bool

    def roller_and_place(self, state: State) -> tuple[int, str]:
        return seat_of(self.board), state.figures[self.board].square

    def strike(self, state: State, hits: int, log: Log) -> None:
        figure = state.figures[self.board]
        log.tell(Rule.BLAST, "{} took {} from the blast.", figure.character, Some(hits, "hit"))
        damage.wound(state, figure, hits, log, may_react=self.hostile)


@dataclass(frozen=True, slots=True)
class EnemyBlast(_Blast):
    seat: Seat
    square: Square
    kind: Kind

    def roller_and_place(self, state: State) -> tuple[int, str]:
        return self.seat, self.square

    def strike(self, state: State, hits: int, log: Log) -> None:
        (casualties,) = squads.ways_to_spend(state.box, [self.kind], state.traitor_cubes, hits)
        if casualties == squads.NO_CASUALTIES:
            log.tell(Rule.BLAST, "{:^} on {} withstood {}.", Troop([self.kind]), self.square, Some(hits, "hit"))
        damage.inflict(state, self.seat, self.square, casualties, Rule.BLAST, log)


def _set_off(state: State, planted: Planted, log: Log) -> None:
    state.planted.remove(planted)
    side = state.sides[planted.seat]
    if state.options.recycle:
        side.stock.bury(planted.card)
    else:
        side.exploded.append(planted.card)
    log.turned_up([planted.card], [planted.square])
    log.removed(names.automaton(planted.seat, planted.square), planted.square)
    log.moved(names.CARD, planted.square, names.stock(planted.seat) if state.options.recycle else names.DISCARDS)
    log.reveal(Rule.TRIGGER, "The {} of the {} exploded on {}.", planted.card, side.faction, planted.square)
    explode(state, planted.seat, state.box.automaton[planted.card], planted.square, log)


@dataclass(frozen=True, slots=True)
class Tread(Step[State]):
    """Someone has entered a square that holds Automatons."""

    square: Square
    seat: Seat | None
    """The faction of the Character that came in, if one did."""
    enemies: bool

    def _sets_off(self, trigger: Trigger, owner: int) -> bool:
        by_opponent = self.seat == rival_of(owner)
        if trigger is Trigger.ANYONE:
            return by_opponent or self.enemies
        return by_opponent and trigger is Trigger.OPPONENT

    def run(self, state: State, log: Log) -> None:
        here = [planted for planted in state.planted if planted.square == self.square]
        for planted in here:
            if self._sets_off(state.box.automaton[planted.card].trigger, planted.seat):
                state.push(self)
                _set_off(state, planted, log)
                return
        if any(self.enemies or self.seat != planted.seat for planted in here):
            # That it did not go off says something about the card, so this cannot be undone.
            log.reveal(Rule.TRIGGER, "The Automaton on {} did not stir.", self.square)


@dataclass(frozen=True, slots=True)
class BurnFuses(Step[State]):
    def run(self, state: State, log: Log) -> None:
        for planted in state.planted:
            if state.box.automaton[planted.card].trigger is Trigger.FUSE:
                state.push(self)
                _set_off(state, planted, log)
                return
