"""C7 and C12: what hits do to Characters, Enemies and Towers."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import FULL_HEALTH, Feat, Kind
from cloakdice.games.crows.rules import names, scoring, squads
from cloakdice.games.crows.rules.choices import Casualties
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import Figure, Pooled, Seat, Squad, State, Table, rival_of
from cloakdice.games.crows.streets import Square


def wound(state: State, figure: Figure, hits: int, log: Log, *, may_react: bool = False) -> None:
    """`may_react` marks an attack by the other faction, to which a survivor may react even if it missed."""
    lost = min(hits, figure.health)
    figure.health -= lost
    log.damaged(names.figure(figure.number), lost)
    if not figure.health:
        _eliminate(state, figure, log)
    elif may_react:
        state.shaken.append(figure.number)


def heal(figure: Figure, amount: int, log: Log) -> None:
    regained = min(amount, FULL_HEALTH - figure.health)
    figure.health += regained
    log.damaged(names.figure(figure.number), -regained)


def _eliminate(state: State, figure: Figure, log: Log) -> None:
    side = state.sides[figure.seat]
    board = names.board(figure.number)
    chests_before = scoring.watch_chests(state, log)
    log.tell(Rule.ELIMINATION, "{} was eliminated.", figure.character)
    log.removed(names.figure(figure.number), names.place_of(figure))
    log.moved(names.CARD, board, names.side(rival_of(figure.seat)))
    log.paid(figure.seat, None, figure.cubes + figure.saved)
    log.scored(rival_of(figure.seat), scoring.ELIMINATION_XP)
    side.lost.append(figure.character)
    state.rival_side(figure.seat).record(Feat.ELIMINATIONS)
    if figure.automaton:
        side.scrapped.append(figure.automaton)
        log.moved(names.CARD, board, names.DISCARDS)
    if figure.chest:
        state.chests.append(figure.square)
        log.moved(names.chest(figure.square), board, figure.square)
    if dottore := state.escorted(figure):
        dottore.escort = None
    empty_board = Figure(figure.number, figure.seat, weapons=figure.weapons, inventory=figure.inventory)
    state.figures[figure.number] = empty_board
    scoring.report_chests(state, chests_before, log)


def damage_tower(state: State, owner: int, hits: int, log: Log) -> None:
    lost = min(hits, state.sides[owner].tower)
    state.sides[owner].tower -= lost
    state.rival_side(owner).record(Feat.TOWER_CUBES, lost)
    log.damaged(names.tower(owner), lost)
    log.scored(rival_of(owner), lost)


def slay(state: State, seat: int, square: Square, guards: Squad, log: Log) -> None:
    """Guards become Bodies, and their miniatures go back to the Reserve."""
    squads.take(state, square, guards)
    state.reserve += guards
    state.bodies[square] = state.bodies.get(square, 0) + len(guards)
    state.sides[seat].record(Feat.GUARDS, len(guards))
    for guard in guards:
        log.removed(names.enemy(guard), square)
        log.moved(names.body(square), square)


def inflict(state: State, seat: int, square: Square, casualties: Casualties, rule: str, log: Log) -> None:
    fallen = squads.of_kind(state, square, Kind.CROSSBOWMAN)[: casualties.crossbowmen]
    fallen += squads.of_kind(state, square, Kind.SEEKER)[: casualties.seekers]
    if fallen:
        slay(state, seat, square, fallen, log)
        log.tell(rule, "{:^} fell on {}.", Troop(squads.kinds(fallen)), square)
    if casualties.boss_cubes:
        _wound_the_traitor(state, seat, square, casualties.boss_cubes, log)


def _wound_the_traitor(state: State, seat: int, square: Square, cubes: int, log: Log) -> None:
    side = state.sides[seat]
    (traitor,) = squads.of_kind(state, square, Kind.TRAITOR)
    earned = traitor_xp(state, cubes)
    side.mission_xp += earned
    state.traitor_cubes -= cubes
    log.damaged(names.enemy(traitor), cubes)
    log.scored(seat, earned)
    if state.traitor_cubes:
        line = "The Traitor lost {}: {} XP to the {}. His next cube takes {} in one attack."
        log.tell(Rule.BOSS, line, Some(cubes, "cube"), earned, side.faction, Some(traitor_price(state), "hit"))
        return
    squads.take(state, square, (traitor,))
    log.removed(names.enemy(traitor), square)
    log.tell(Rule.BOSS, "The Traitor lost {} and fell: {} XP to the {}.", Some(cubes, "cube"), earned, side.faction)


def traitor_price(table: Table) -> int:
    """The hits that his next cube takes."""
    return squads.boss_price(table.traitor_cubes, 1)


def traitor_xp(table: Table, cubes: int) -> int:
    """What the Traitor's next `cubes` cubes are worth."""
    values = table.box.traitor.xp
    already_lost = len(values) - table.traitor_cubes
    return sum(values[already_lost : already_lost + cubes])


@dataclass(frozen=True, slots=True)
class SpendHits(Step[State]):
    """An attacker's hits on the Enemies of one square."""

    seat: Seat
    square: Square
    hits: Pooled

    def _options(self, state: State) -> Sequence[Casualties]:
        return squads.ways_to_spend(state.box, squads.kinds_on(state, self.square), state.traitor_cubes, self.hits)

    def pending(self, state: State) -> Decision | None:
        options = self._options(state)
        if len(options) == 1:
            return None
        return Decision(self.seat, Rule.ATTACK, f"Spend your {self.hits} hits.", options, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, self._options(state)[0], log)

    def apply(self, state: State, choice: Casualties, log: Log) -> None:
        inflict(state, self.seat, self.square, choice, Rule.ATTACK, log)
