"""From a position to a state. Every card and miniature is taken out of the box, so none can be used twice."""

from collections.abc import Collection, Sequence

from cloakdice.core.errors import BadInput
from cloakdice.formats.typed import reading
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import TOWER_HEALTH, Deck, Feat, Kind
from cloakdice.games.crows.options import Options
from cloakdice.games.crows.position import timing
from cloakdice.games.crows.position.checks import check_map, check_table, impossible
from cloakdice.games.crows.position.records import Board, Pieces, Position, Standing
from cloakdice.games.crows.rules import setup, squads
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Troop
from cloakdice.games.crows.state import ENEMY_PHASE, Dottore, Enemy, Figure, Phase, Planted, State
from cloakdice.games.crows.streets import Square


def arrange(options: Options, box: Box, position: Position) -> State:
    if position.phase is Phase.SETUP:
        raise BadInput("position.phase", "to start from the set-up, leave the position out")
    mission = position.mission or box.missions[options.mission - 1]
    check_map(mission)
    state = setup.lay_out(options, box, mission)
    if position.faction is not None:
        setup.take_sides(state, position.faction)
    state.revealed = True
    state.phase = position.phase
    state.turn = position.turn
    state.initiative = position.initiative
    state.alert = position.alert
    state.direction = position.direction
    if position.pieces is not None:
        _replace_pieces(state, position.pieces)
    gear_piles = _gear_piles(state, position)
    for figure, board in zip(state.figures, position.boards, strict=False):
        _fill_board(state, figure, board, gear_piles)
    state.discards = [_deal_gear(state, gear_piles, name) for name in position.discards]
    for seat, standing in enumerate(position.sides):
        _fill_side(state, seat, standing)
    _fill_map(state, position)
    _draw_events_and_reinforcements(state, position)
    check_table(state)
    timing.open_steps(state, position)
    return state


def starting_cards(box: Box) -> list[str]:
    """The gear that is in neither deck."""
    return box.starting_weapons(True) + box.starting_weapons(False) + box.deck(Deck.START)


def _gear_piles(state: State, position: Position) -> list[list[str]]:
    """A position that lists no pieces is a sketch for a scenario, and may give each board the same starting weapon."""
    sets = len(state.figures) if position.pieces is None else 1
    return [starting_cards(state.box) * sets, state.set_aside, state.treasures, state.equipment]


def _square(state: State, square: str) -> Square:
    return reading.one_of(square, state.mission.streets.terrain, "position", "square")


def _card(name: str, known: Collection[str]) -> str:
    return reading.one_of(name, known, "position", "card")


def _deal(pile: list[str], name: str, known: Collection[str], rule: str) -> str:
    card = _card(name, known)
    if card not in pile:
        raise impossible(rule, f"“{card}” is already somewhere else, or is left out of this game.")
    pile.remove(card)
    return card


def _deal_gear(state: State, piles: Sequence[list[str]], name: str) -> str:
    card = _card(name, state.box.gear)
    for pile in piles:
        if card in pile:
            pile.remove(card)
            return card
    raise impossible(Rule.EQUIPMENT, f"The box has no other {card}. Take one from a board or the discards first.")


def _deal_character(state: State, seat: int, name: str) -> str:
    side = state.sides[seat]
    character = _card(name, state.box.ability)
    if character not in state.box.team(side.faction):
        raise impossible(Rule.SETUP, f"{character} does not play for the {side.faction}.")
    if character not in side.bench:
        raise impossible(Rule.ELIMINATION, f"{character} can be in only one place: on one board, or eliminated.")
    side.bench.remove(character)
    return character


def _deal_automaton(state: State, seat: int, name: str) -> str:
    side = state.sides[seat]
    card = _card(name, state.box.automaton)
    if card not in side.stock.shuffled:
        raise impossible(Rule.TAKE, f"The {side.faction} have no {card} left in their Stock.")
    return side.stock.take(card)


def _replace_pieces(state: State, pieces: Pieces) -> None:
    guards = [enemy for squad in state.enemies.values() for enemy in squad if enemy.kind is not Kind.TRAITOR]
    state.reserve = sorted(state.reserve + guards)
    state.enemies = {}
    for kind, squares in ((Kind.CROSSBOWMAN, pieces.crossbowmen), (Kind.SEEKER, pieces.seekers)):
        for square in squares:
            guard = squads.from_reserve(state, kind)
            if guard is None:
                raise impossible(Rule.RESERVE, f"The box has {Troop([kind] * state.box.enemy[kind].miniatures)}.")
            squads.put(state, _square(state, square), (guard,))
    if len(pieces.traitor) > len(state.mission.traitor):
        raise impossible(Rule.BOSS, "There is one Traitor, and he appears only in his own Mission.")
    for square in pieces.traitor:
        squads.put(state, _square(state, square), (Enemy(Kind.TRAITOR, 0),))
    if not pieces.traitor:
        state.traitor_cubes = 0
    state.chests = [_square(state, square) for square in pieces.chests]
    state.objectives = {_square(state, objective.square): objective for objective in pieces.objectives}
    if len(state.objectives) < len(pieces.objectives):
        raise impossible(Rule.OBJECTIVE, "A square holds only one Objective.")
    state.dottori = [
        Dottore(_square(state, each.square), each.escort, each.met, each.relayed, number)
        for number, each in enumerate(pieces.dottori)
    ]


def _fill_board(state: State, figure: Figure, board: Board, gear_piles: Sequence[list[str]]) -> None:
    for name in board.weapons:
        weapon = state.box.weapon[_card(name, state.box.weapon)]
        if weapon.slot in figure.weapons:
            raise impossible(Rule.EQUIPMENT, f"A board has one slot for a {weapon.slot} weapon.")
        figure.weapons[weapon.slot] = _deal_gear(state, gear_piles, weapon.name)
    figure.inventory = [_deal_gear(state, gear_piles, name) for name in board.inventory]
    if board.due and board.character:
        raise impossible(Rule.REPLACEMENT, "A replacement comes only to an empty board.")
    figure.due = board.due
    if board.character:
        _bring_into_play(state, figure, board)


def _bring_into_play(state: State, figure: Figure, board: Board) -> None:
    if bool(board.square) == (board.atop is not None):
        raise BadInput("position.boards", f"{board.character} needs either a square or a Tower to stand on")
    figure.character = _deal_character(state, figure.seat, board.character)
    if board.square:
        figure.square = _square(state, board.square)
    figure.atop = board.atop
    figure.health = board.health
    figure.cubes = 0 if state.phase in ENEMY_PHASE else board.cubes
    figure.saved = int(board.saved)
    figure.exposed = board.exposed
    figure.hidden = board.hidden
    figure.chest = board.chest
    figure.dashed = board.dashed
    figure.stepped_out = board.stepped_out
    figure.resting = board.resting
    if board.automaton:
        figure.automaton = _deal_automaton(state, figure.seat, board.automaton)
    if board.escorting:
        _begin_escort(state, figure)


def _begin_escort(state: State, figure: Figure) -> None:
    for dottore in state.dottori:
        if dottore.square == figure.square and dottore.escort is None:
            dottore.escort = figure.number
            dottore.met = True
            return
    raise impossible(Rule.ESCORT, f"There is no Dottore for {figure.character} to escort on that square.")


def _fill_side(state: State, seat: int, standing: Standing) -> None:
    side = state.sides[seat]
    side.tower = standing.tower
    side.objective_xp = list(standing.objective_xp)
    side.mission_xp = standing.mission_xp
    side.effect = standing.effect
    if standing.leader:
        side.leader = _square(state, standing.leader)
    side.lost = [_deal_character(state, seat, name) for name in standing.eliminated]
    if standing.lost > len(side.bench):
        raise impossible(Rule.ELIMINATION, f"The {side.faction} do not have that many Characters to lose.")
    side.lost += side.bench[: standing.lost]
    side.bench = side.bench[standing.lost :]
    side.secrets = [
        _deal(state.secret_deck, name, state.box.secret_objective, Rule.SECRETS) for name in standing.secrets
    ]
    side.exploded = [_deal_automaton(state, seat, name) for name in standing.spent]
    for card in [_deal_automaton(state, seat, name) for name in standing.buried]:
        side.stock.bury(card, (seat,))
    side.feats |= standing.feats
    state.rival_side(seat).feats |= {Feat.TOWER_CUBES: TOWER_HEALTH - side.tower, Feat.ELIMINATIONS: len(side.lost)}


def _fill_map(state: State, position: Position) -> None:
    for placed in position.planted:
        card = _deal_automaton(state, placed.seat, placed.card)
        state.planted.append(Planted(placed.seat, _square(state, placed.square), card))
    for name in position.bodies:
        square = _square(state, name)
        state.bodies[square] = state.bodies.get(square, 0) + 1
    state.red_bases = [_square(state, square) for square in position.red_bases]
    if position.traitor_cubes is not None:
        state.traitor_cubes = min(state.traitor_cubes, position.traitor_cubes)
    if position.reserve is not None:
        while squads.in_reserve(state, Kind.CROSSBOWMAN) > position.reserve:
            squads.from_reserve(state, Kind.CROSSBOWMAN)


def _draw_events_and_reinforcements(state: State, position: Position) -> None:
    if len(position.past_events) >= position.turn:
        raise impossible(Rule.EVENT, "Only one Event is drawn in each turn.")
    if len(position.past_reinforcements) > timing.reinforcements_drawn(position):
        raise impossible(Rule.REINFORCE, "Only one Reinforcement card is drawn in each turn.")
    for name in position.past_events:
        _deal(state.events, name, state.box.event, Rule.EVENT)
    if position.event:
        state.event = _deal(state.events, position.event, state.box.event, Rule.EVENT)
    for name in position.past_reinforcements:
        _deal(state.reinforcements, name, state.box.reinforcement, Rule.REINFORCE)
