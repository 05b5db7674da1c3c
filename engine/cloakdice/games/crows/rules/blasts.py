"""C10: what sets an Automaton off, and what an explosion does."""

from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.pending import Chance
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Automaton, Box, Explosive, Kind, Trigger
from cloakdice.games.crows.rules import damage, dice, squads
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.scoring import CheckVictory
from cloakdice.games.crows.rules.squads import Toll
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import SEATS, Planted, Roll, State
from cloakdice.games.crows.streets import Square, Streets, coordinates, square_at


def diagram_squares(box: Box, streets: Streets, card: Automaton, origin: Square) -> dict[Square, bool]:
    """Each square under the card's diagram, and whether the blast reaches it. Walls stop all but gas."""
    x, y = coordinates(origin)
    return {
        square: card.gas or streets.in_the_clear(origin, dx, dy)
        for dx, dy in box.diagram(card).offsets
        if (square := square_at(x + dx, y + dy)) in streets.terrain
    }


def blast_area(state: State, card: Explosive, origin: Square) -> list[Square]:
    if not isinstance(card, Automaton):
        return [origin]
    return [square for square, hit in diagram_squares(state.box, state.mission.streets, card, origin).items() if hit]


def towers_hit(state: State, card: Explosive, area: list[Square]) -> list[int]:
    """A Tower is hit once, however many of its foot squares are."""
    harmful = card.tower_hits or card.tower_dice
    return [seat for seat in SEATS if harmful and any(square in area for square in state.foot(seat))]


def explode(state: State, seat: int, card: Explosive, origin: Square, log: Log) -> None:
    """Every victim has a roll of its own, and the game can end only when all are made."""
    area = blast_area(state, card, origin)
    rolls: list[Step[State]] = [
        TowerBlast(card.tower_hits, card.tower_dice, owner) for owner in towers_hit(state, card, area)
    ]
    if card.hits or card.dice:
        caught = [figure for figure in state.boards(1 - seat) + state.boards(seat) if figure.square in area]
        rolls += [FigureBlast(card.hits, card.dice, figure.number, figure.seat != seat) for figure in caught]
        for square in area:
            present = squads.kinds(state.enemies.get(square, ()))
            doomed = [
                kind for kind in present if kind is not Kind.TRAITOR and card.hits >= state.box.enemy[kind].toughness
            ]
            if doomed:
                toll = Toll(doomed.count(Kind.CROSSBOWMAN), doomed.count(Kind.SEEKER))
                damage.exact_toll(state, seat, square, toll, Rule.BLAST, log)
            rolls += [EnemyBlast(card.hits, card.dice, seat, square, kind) for kind in present if kind not in doomed]
    state.push(*rolls, CheckVictory())


@dataclass(frozen=True, slots=True)
class _Blast(Step[State]):
    hits: int
    count: int

    def pending(self, state: State) -> Chance | None:
        return dice.roll(Rule.BLAST, state.box.enemy_die, self.count) if self.count else None

    def run(self, state: State, log: Log) -> None:
        self.strike(state, self.hits, log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.roll = Roll("enemy", choice)
        self.strike(state, self.hits + dice.enemy_hits(choice), log)

    def strike(self, state: State, hits: int, log: Log) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class TowerBlast(_Blast):
    owner: int

    def strike(self, state: State, hits: int, log: Log) -> None:
        damage.damage_tower(state, self.owner, hits)
        side = state.sides[self.owner]
        log.tell(Rule.TOWER, "The Tower of the {} took {}, leaving {}.", side.faction, Some(hits, "hit"), side.tower)


@dataclass(frozen=True, slots=True)
class FigureBlast(_Blast):
    board: int
    hostile: bool

    def strike(self, state: State, hits: int, log: Log) -> None:
        figure = state.figures[self.board]
        log.tell(Rule.BLAST, "{} took {} from the blast.", figure.character, Some(hits, "hit"))
        damage.wound(state, figure, hits, log, provoked=self.hostile)


@dataclass(frozen=True, slots=True)
class EnemyBlast(_Blast):
    seat: int
    square: Square
    kind: Kind

    def strike(self, state: State, hits: int, log: Log) -> None:
        (toll,) = squads.tolls(state.box, [self.kind], state.traitor_cubes, hits)
        if not any(toll):
            log.tell(Rule.BLAST, "{:^} on {} withstood {}.", Troop([self.kind]), self.square, Some(hits, "hit"))
        damage.exact_toll(state, self.seat, self.square, toll, Rule.BLAST, log)


def _set_off(state: State, planted: Planted, log: Log) -> None:
    state.planted.remove(planted)
    side = state.sides[planted.seat]
    if state.options.recycle:
        side.stock.bury(planted.card)
    else:
        side.exploded.append(planted.card)
    log.reveal(Rule.TRIGGER, "The {} of the {} exploded on {}.", planted.card, side.faction, planted.square)
    explode(state, planted.seat, state.box.automaton[planted.card], planted.square, log)


@dataclass(frozen=True, slots=True)
class Tread(Step[State]):
    """Someone has entered a square that holds Automatons."""

    square: Square
    seat: int | None
    """The faction of the Character that came in, if one did."""
    enemies: bool

    def run(self, state: State, log: Log) -> None:
        here = [planted for planted in state.planted if planted.square == self.square]
        for planted in here:
            trigger = state.box.automaton[planted.card].trigger
            by_opponent = self.seat == 1 - planted.seat and trigger is not Trigger.FUSE
            if by_opponent or (self.enemies and trigger is Trigger.ANYONE):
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
