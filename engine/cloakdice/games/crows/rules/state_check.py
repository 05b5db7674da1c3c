"""What a stored position must satisfy, beyond the types and bounds that its fields declare."""

import dataclasses
from collections.abc import Collection, Iterable
from typing import Any

from cloakdice.core.errors import BadInput, quote
from cloakdice.core.state import Step
from cloakdice.games.crows.components import CROWD, TURNS, Deck, Kind
from cloakdice.games.crows.rules import (
    attacking,
    automatons,
    blasts,
    combat,
    enemy_combat,
    enemy_fire,
    events,
    march,
    movement,
    replacement,
    setup,
    squads,
    stealth,
    strikes,
    turn,
)
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import BOARDS, SEATS, Figure, State, seat_of
from cloakdice.games.crows.streets import Faction, Square

_SQUARE_FIELDS = ("square", "to", "origin", "squares", "goals", "marks", "seekers", "crossbowmen")
"""The fields of steps that hold squares."""


def _require(holds: object, field: str, cause: str) -> None:
    if not holds:
        raise BadInput(field, cause)


def _require_known(found: Iterable[str], known: Collection[str], field: str, what: str) -> None:
    for name in found:
        _require(name in known, field, f"{quote(name)} is not {what}")


def check_state(state: State) -> None:
    _require([side.faction for side in state.sides] in _SEATINGS, "sides", "must be the Assassins and the Crows")
    boards = [(figure.number, figure.seat) for figure in state.figures]
    _require(boards == [(board, seat_of(board)) for board in BOARDS], "figures", "must be the four boards, in order")
    _require(len(state.mission.streets.feet) == len(Faction), "mission.map", "needs both Towers")
    _require(len(state.mission.leaders) != 1, "mission.leaders", "needs a square for each Leader, or none")
    _require(state.turn <= TURNS, "turn", f"a game has only {TURNS} turns")
    _check_squares(state)
    _check_enemies(state)
    _check_decks(state)
    for seat in SEATS:
        _check_side(state, seat)
    for figure in state.figures:
        _check_figure(state, figure)
    if state.result is None:
        _check_steps(state)
    else:
        _require_known([state.result.rule], set(Rule), "result", "a rule of this game")


_SEATINGS = [[faction, faction.rival] for faction in Faction]


def _check_squares(state: State) -> None:
    on_the_map: dict[str, Iterable[Square]] = {
        "figures": [figure.square for figure in state.figures if figure.square],
        "sides": [side.leader for side in state.sides if side.leader or state.mission.leaders],
        "enemies": state.enemies,
        "bodies": state.bodies,
        "red_bases": state.red_bases,
        "chests": state.chests,
        "objectives": state.objectives,
        "planted": [planted.square for planted in state.planted],
        "dottori": [dottore.square for dottore in state.dottori],
        "arrivals": state.arrivals,
        "incoming": state.incoming,
    }
    for field, squares in on_the_map.items():
        _require_known(squares, state.mission.streets.terrain, field, "a square of the map")
    for dottore in state.dottori:
        is_with_him = dottore.escort is None or state.figures[dottore.escort].square == dottore.square
        _require(is_with_him, "dottori", "an escort must stand on the Dottore’s square")
    exposed = [figure.square for figure in state.figures if figure.exposed]
    _require_known(state.incoming, exposed, "incoming", "the square of an exposed Character")


def _check_enemies(state: State) -> None:
    for square, squad in state.enemies.items():
        _require(1 <= len(squad) <= CROWD, "enemies", f"{square} must hold 1 to {CROWD} Enemies")
        _require(list(squad) == sorted(squad), "enemies", f"those on {square} are out of order")
    for squad in state.arrivals.values():
        _require(1 <= len(squad) <= CROWD, "arrivals", f"1 to {CROWD} Enemies can arrive on a square")
    traitors = sum(len(squads.of_kind(state, square, Kind.TRAITOR)) for square in state.enemies)
    _require(traitors == min(1, state.traitor_cubes), "traitor_cubes", "the Traitor has cubes just while he is in play")
    _require(state.traitor_cubes <= len(state.box.traitor.xp), "traitor_cubes", "is more than his card gives him")
    _require(not squads.in_reserve(state, Kind.TRAITOR), "reserve", "holds only Guards")


def _check_decks(state: State) -> None:
    box = state.box
    _require_known(state.equipment, box.deck(Deck.EQUIPMENT), "equipment", "an Equipment card")
    _require_known(state.treasures, box.deck(Deck.CHEST), "treasures", "a Chest card")
    _require_known(state.set_aside + state.discards, box.gear, "discards", "a card of the box")
    _require_known(state.secret_deck, box.secret_objective, "secret_deck", "a Secret Objective")
    _require_known(state.reinforcements, box.reinforcement, "reinforcements", "a Reinforcement card")
    _require_known(state.events, box.event, "events", "an Event")
    _require_known([state.event], {"", *box.event}, "event", "an Event")
    _require(len(state.events) >= TURNS - state.turn, "events", "too few are left for the turns to come")
    _require_known([planted.card for planted in state.planted], box.automaton, "planted", "an Automaton")


def _check_side(state: State, seat: int) -> None:
    box = state.box
    side = state.sides[seat]
    field = f"sides[{seat}]"
    _require_known(side.bench + side.lost, box.ability, field, "a Character")
    _require_known(side.hand + side.kept + side.passed_over, box.gear, field, "a card of the box")
    _require_known(side.secrets, box.secret_objective, field, "a Secret Objective")
    automatons = side.stock.cards() + side.blueprints + side.scrapped + side.exploded
    _require_known(automatons, box.automaton, field, "an Automaton")
    due = sum(figure.due for figure in state.boards(seat))
    _require(due <= len(side.bench), field, "has no Character left for a replacement")


def _check_figure(state: State, figure: Figure) -> None:
    box = state.box
    field = f"figures[{figure.number}]"
    _require_known([figure.character], {"", *box.ability}, field, "a Character")
    _require_known([figure.automaton], {"", *box.automaton}, field, "an Automaton")
    _require_known(figure.inventory, box.gear, field, "a card of the box")
    for slot, name in figure.weapons.items():
        _require(name in box.weapon and box.weapon[name].slot is slot, field, f"{quote(name)} is no {slot} weapon")
    places = [bool(figure.square), figure.atop is not None].count(True)
    if figure.health:
        _require(figure.character and places == 1, field, "one who has health needs a name, and a square or a Tower")
        _require(not figure.due, field, "is in play, so it needs no replacement")
    else:
        has_anything = places or figure.saved or figure.chest or figure.automaton
        _require(not has_anything, field, "one who is not in play has no place, load or saved cube")
        _require(figure.character or not figure.cubes, field, "an empty board has no cubes")
    _require(figure.square or not (figure.exposed or figure.hidden), field, "needs a square to be exposed or hidden on")


def _check_steps(state: State) -> None:
    last = state.steps[0]
    if isinstance(last, setup.GuessSleeve):
        is_fresh = state == setup.start(state.options, state.box, state.mission)
        _require(is_fresh, "steps", "the game has not begun, but the table is not as it is set up")
    else:
        _require(isinstance(last, turn.EndTurn | turn.StartTurn), "steps", "must lead to the end of a turn")
        _require(state.turn or isinstance(last, turn.StartTurn), "turn", "is 0, but the set-up is over")
    for step in state.steps:
        _check_references(state, step)
    _require(_can_be_taken(state, state.steps[-1]), "steps", "the next one does not fit the position")


def _check_references(state: State, record: Any) -> None:
    for field in dataclasses.fields(record):
        value = getattr(record, field.name)
        items = value if isinstance(value, tuple) else (value,)
        if field.name in _SQUARE_FIELDS:
            _require_known(items, state.mission.streets.terrain, "steps", "a square of the map")
        for item in items:
            if dataclasses.is_dataclass(item):
                _check_references(state, item)
    match record:
        case setup.ArmBoard(weapon=weapon):
            _require_known([weapon], state.box.weapon, "steps", "a weapon")
        case march.Advance(origin=origin):
            _require(origin in state.enemies, "steps", f"no Enemy is on {origin} to move")
        case enemy_combat.Aim(marks=marks):
            exposed = [figure.square for figure in state.figures if figure.exposed]
            _require_known(marks, exposed, "steps", "the square of an exposed Character")
        case replacement.Place(board=board) if state.revealed:
            figure = state.figures[board]
            _require(figure.character and not figure.health, "steps", "nobody is waiting to be placed")
        case replacement.Replace(board=board):
            _require(state.figures[board].due, "steps", "no replacement is due on that board")
        case strikes.StrikeOpponents(pool=pool, count=count):
            has_a_target = combat.attackable(state, pool.seat, pool.square)
            _require(has_a_target and count <= pool.count, "steps", "an attack has no such target or dice")
        case events.KeepOrGive():
            _require(state.event, "event", "is missing")


def _can_be_taken(state: State, step: Step[State]) -> bool:
    match step:
        case setup.PackCard(seat=seat):
            return bool(state.sides[seat].kept)
        case automatons.DrawBlueprint(seat=seat):
            return bool(state.sides[seat].stock)
        case attacking.JoinIn(board=board, slot=slot):
            return slot in state.figures[board].weapons
        case (
            stealth.DetectionTest(board=board)
            | blasts.FigureBlast(board=board)
            | enemy_fire.EnemyAttack(board=board)
            | enemy_fire.IgnoreHit(board=board)
            | enemy_fire.LeaderAttack(board=board)
            | movement.Leave(board=board)
        ):
            return bool(state.figures[board].square)
    return True
