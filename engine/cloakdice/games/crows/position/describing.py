"""From a state to a position."""

from dataclasses import replace

from cloakdice.core.errors import Illegal
from cloakdice.games.crows.components import Feat, Kind
from cloakdice.games.crows.position import timing
from cloakdice.games.crows.position.arranging import arrange
from cloakdice.games.crows.position.records import Board, Pieces, Placed, PlacedDottore, Position, Standing
from cloakdice.games.crows.rules import setup, squads
from cloakdice.games.crows.state import Figure, Phase, Side, State
from cloakdice.games.crows.streets import Square

_FOLLOW_FROM_THE_RIVAL = (Feat.TOWER_CUBES, Feat.ELIMINATIONS)


def position_of(state: State) -> Position | None:
    if state.result is not None or state.phase is Phase.SETUP or state.shaken or state.struck_back is not None:
        return None
    position = with_table(timing.read_steps(state), state)
    try:
        again = arrange(state.options, state.box, position)
    except Illegal:
        # In the middle of a move, an inventory or a square can hold too much.
        return None
    return position if again.steps == state.steps else None


def with_table(position: Position, state: State) -> Position:
    """The timing of `position`, with all that lies on the table in `state`."""
    box = state.box
    pieces = _pieces(state)
    in_reserve = squads.in_reserve(state, Kind.CROSSBOWMAN)
    is_reserve_cut = in_reserve + len(pieces.crossbowmen) < box.crossbowman.miniatures
    events_not_past = [*state.events, state.event]
    return replace(
        position,
        mission=None if state.mission == box.missions[state.options.mission - 1] else state.mission,
        faction=state.sides[0].faction,
        alert=state.alert,
        direction=state.direction,
        boards=tuple(map(_board, state.figures)),
        sides=tuple(map(_standing, state.sides)),
        pieces=pieces,
        planted=tuple(Placed(*planted) for planted in state.planted),
        bodies=tuple(square for square in sorted(state.bodies) for _ in range(state.bodies[square])),
        red_bases=tuple(state.red_bases),
        traitor_cubes=state.traitor_cubes or None,
        reserve=in_reserve if is_reserve_cut else None,
        event=state.event,
        past_events=tuple(name for name in setup.event_deck(box, state.mission) if name not in events_not_past),
        past_reinforcements=tuple(name for name in box.reinforcement if name not in state.reinforcements),
        discards=tuple(state.discards + [card for side in state.sides for card in side.passed_over]),
    )


def _board(figure: Figure) -> Board:
    weapons = tuple(figure.weapons[slot] for slot in sorted(figure.weapons))
    empty = Board(weapons=weapons, inventory=tuple(figure.inventory), due=figure.due)
    if not figure.health:
        return empty
    return replace(
        empty,
        character=figure.character,
        square=figure.square,
        atop=figure.atop,
        health=figure.health,
        cubes=figure.cubes,
        saved=bool(figure.saved),
        exposed=figure.exposed,
        hidden=figure.hidden,
        automaton=figure.automaton,
        chest=figure.chest,
        dashed=figure.dashed,
        stepped_out=figure.stepped_out,
        resting=figure.resting,
    )


def _standing(side: Side) -> Standing:
    return Standing(
        tower=side.tower,
        objective_xp=tuple(side.objective_xp),
        secrets=tuple(side.secrets),
        feats={feat: side.feats[feat] for feat in Feat if side.feats.get(feat) and feat not in _FOLLOW_FROM_THE_RIVAL},
        eliminated=tuple(side.lost),
        mission_xp=side.mission_xp,
        effect=side.effect,
        leader=side.leader,
        spent=tuple(side.exploded + side.scrapped),
        buried=tuple(buried.card for buried in side.stock.bottom),
    )


def _squares_of(state: State, kind: Kind) -> tuple[Square, ...]:
    """In the order of the miniatures' numbers, so that each keeps its name while others are moved."""
    placed = [(enemy, square) for square, squad in state.enemies.items() for enemy in squad if enemy.kind is kind]
    return tuple(square for _, square in sorted(placed))


def _pieces(state: State) -> Pieces:
    return Pieces(
        crossbowmen=_squares_of(state, Kind.CROSSBOWMAN),
        seekers=_squares_of(state, Kind.SEEKER),
        traitor=_squares_of(state, Kind.TRAITOR),
        chests=tuple(state.chests),
        objectives=tuple(state.objectives.values()),
        dottori=tuple(PlacedDottore(each.square, each.escort, each.met, each.relayed) for each in state.dottori),
    )
