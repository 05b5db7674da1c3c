"""From the state to what one seat knows, and back by guessing."""

from collections.abc import Callable
from random import Random
from typing import Any

from cloakdice.core.clone import clone
from cloakdice.core.pile import Buried, Pile
from cloakdice.core.view import common_state, common_view
from cloakdice.games.crows.components import Deck
from cloakdice.games.crows.rules.acting import actor
from cloakdice.games.crows.state import FACE_DOWN, SEATS, Figure, Planted, Side, State, Table, View

_SECRET_BACK = "secret"
_GEAR_BACK = ""
"""Gear has three backs, one for each deck, so the card itself says which."""
Turn = Callable[[str, str], str]
"""Turns a card, given with the name of its back, face down or face up."""


def view(state: State, seat: int | None) -> View:
    unseen: dict[str, list[str]] = {}

    def turn_down(card: str, back: str) -> str:
        shown = FACE_DOWN + (back or state.box.gear[card].deck)
        unseen.setdefault(shown, []).append(card)
        return shown

    for card in state.equipment + state.treasures:
        turn_down(card, _GEAR_BACK)
    for card in state.secret_deck:
        turn_down(card, _SECRET_BACK)
    table = _table(state, seat, turn_down)
    return View(
        **common_view(state, seat),
        **table,
        actor=actor(state),
        equipment_left=len(state.equipment),
        treasures_left=len(state.treasures),
        secrets_left=len(state.secret_deck),
        unseen={back: sorted(cards) for back, cards in unseen.items()},
    )


def imagine(seen: View, rng: Random) -> State:
    piles = {back: rng.sample(cards, len(cards)) for back, cards in sorted(seen.unseen.items())}

    def turn_up(shown: str, back: str) -> str:
        return piles[shown].pop()

    def deal(back: str, count: int) -> list[str]:
        return [piles[FACE_DOWN + back].pop() for _ in range(count)]

    return State(
        **common_state(seen),
        **_table(seen, seen.seat, turn_up),
        equipment=deal(Deck.EQUIPMENT, seen.equipment_left),
        treasures=deal(Deck.CHEST, seen.treasures_left),
        secret_deck=deal(_SECRET_BACK, seen.secrets_left),
    )


def _leave(card: str, back: str) -> str:
    return card


def _table(table: Table, seat: int | None, turn: Turn) -> dict[str, Any]:
    """All that a view shows, field by field, with each card that `seat` cannot see turned over."""
    turns = [_leave if owner == seat else turn for owner in SEATS]
    return {
        "options": table.options,
        "box": table.box,
        "mission": table.mission,
        "sides": [_side(table, owner, turns[owner]) for owner in SEATS],
        "figures": [_figure(table, figure, turns[figure.seat]) for figure in table.figures],
        "planted": [_planted(planted, turns[planted.seat]) for planted in table.planted],
        "phase": table.phase,
        "revealed": table.revealed,
        "initiative": table.initiative,
        "active": table.active,
        "alert": table.alert,
        "event": table.event,
        "direction": table.direction,
        "enemies": dict(table.enemies),
        "reserve": list(table.reserve),
        "traitor_cubes": table.traitor_cubes,
        "bodies": dict(table.bodies),
        "red_bases": list(table.red_bases),
        "chests": list(table.chests),
        "objectives": dict(table.objectives),
        "dottori": [clone(dottore) for dottore in table.dottori],
        "shaken": list(table.shaken),
        "struck_back": table.struck_back,
        "arrivals": dict(table.arrivals),
        "incoming": dict(table.incoming),
        "set_aside": list(table.set_aside),
        "discards": list(table.discards),
        "events": list(table.events),
        "reinforcements": list(table.reinforcements),
    }


def _automaton_back(owner: int) -> str:
    return f"automaton-{owner}"


def _character_back(owner: int) -> str:
    return f"character-{owner}"


def _planted(planted: Planted, turn: Turn) -> Planted:
    return Planted(planted.seat, planted.square, turn(planted.card, _automaton_back(planted.seat)))


def _side(table: Table, owner: int, turn: Turn) -> Side:
    def turned(cards: list[str], back: str) -> list[str]:
        return [turn(card, back) for card in cards]

    side = table.sides[owner]
    automaton = _automaton_back(owner)
    buried = [Buried(turn(card, automaton), seen_by) for card, seen_by in side.stock.bottom]
    return Side(
        faction=side.faction,
        tower=side.tower,
        bench=list(side.bench) if table.revealed else turned(side.bench, _character_back(owner)),
        lost=list(side.lost),
        hand=turned(side.hand, _GEAR_BACK),
        kept=turned(side.kept, _GEAR_BACK),
        passed_over=turned(side.passed_over, _GEAR_BACK),
        stock=Pile(turned(side.stock.shuffled, automaton), buried),
        blueprints=turned(side.blueprints, automaton),
        scrapped=turned(side.scrapped, automaton),
        exploded=list(side.exploded),
        secrets=list(side.secrets) if table.result else turned(side.secrets, _SECRET_BACK),
        feats=dict(side.feats),
        objective_xp=list(side.objective_xp),
        mission_xp=side.mission_xp,
        effect=side.effect,
        leader=side.leader,
    )


def _figure(table: Table, figure: Figure, turn: Turn) -> Figure:
    character = figure.character
    if character and not table.revealed:
        character = turn(character, _character_back(figure.seat))
    return Figure(
        number=figure.number,
        seat=figure.seat,
        character=character,
        health=figure.health,
        square=figure.square,
        atop=figure.atop,
        hidden=figure.hidden,
        exposed=figure.exposed,
        cubes=figure.cubes,
        saved=figure.saved,
        weapons=dict(figure.weapons),
        inventory=[turn(card, _GEAR_BACK) for card in figure.inventory],
        automaton=turn(figure.automaton, _automaton_back(figure.seat)) if figure.automaton else "",
        chest=figure.chest,
        due=figure.due,
        dashed=figure.dashed,
        stepped_out=figure.stepped_out,
        resting=figure.resting,
    )
