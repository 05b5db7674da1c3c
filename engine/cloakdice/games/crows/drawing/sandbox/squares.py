"""The controls for the map: for one square, and for all of its pieces as lists."""

from collections.abc import Sequence

from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.games.crows.components import CUBES, ENTRANCES, Kind
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.drawing.sandbox import boards, buttons, pieces
from cloakdice.games.crows.drawing.sandbox.edits import Change
from cloakdice.games.crows.mission import Objective
from cloakdice.games.crows.position.records import Placed, PlacedDottore, Position
from cloakdice.games.crows.rules import names, squads
from cloakdice.games.crows.state import SEATS, State
from cloakdice.games.crows.streets import Direction, Square, Terrain, edge

_TERRAIN_MARKS = {Terrain.STREET: ".", Terrain.ROOF: "R", Terrain.INTERIOR: "I"}
_MOST_XP = 20


def _new_objective(square: Square) -> controls.Attributes:
    return controls.append("pieces.objectives", Objective("Objective", square, cost=1, xp=1))


def _new_dottore(state: State, square: Square) -> Node:
    add = controls.append("pieces.dottori", PlacedDottore(square))
    return len(state.dottori) < len(state.mission.dottori) and _adder(cards.DOTTORE, "Dottore", add)


def _adder(icon: str, name: str, action: controls.Attributes) -> Node:
    return buttons.card(parts.icon(icon), name, "", action)


def automatons_to_place(state: State, seat: int, square: Square, label: str) -> Node:
    faces = [
        boards.automaton_card(state, name, controls.append("planted", Placed(seat, square, name)))
        for name in state.sides[seat].stock.shuffled
    ]
    return faces and buttons.cards(label, *faces)


def editor(state: State, square: Square) -> Node:
    may_add_traitor = bool(state.mission.traitor) and not state.traitor_cubes
    additions = [
        _adder(cards.ENEMIES[Kind.CROSSBOWMAN], "Crossbowman", controls.append("pieces.crossbowmen", square)),
        _adder(cards.ENEMIES[Kind.SEEKER], "Seeker", controls.append("pieces.seekers", square)),
        may_add_traitor and _adder(cards.ENEMIES[Kind.TRAITOR], "Traitor", controls.append("pieces.traitor", square)),
        _adder(cards.BODY, "Body", controls.append("bodies", square)),
        _adder(cards.EYE, "Red base", controls.append("red_bases", square)),
        _adder(cards.CHEST, "Chest", controls.append("pieces.chests", square)),
        square not in state.objectives and _adder(cards.SCROLL, "Objective", _new_objective(square)),
        _new_dottore(state, square),
    ]
    here = [piece for piece in pieces.on_the_map(state) if piece.square == square]
    removals = [buttons.card("✕ ", piece.title, "", controls.perform(Change.REMOVE, piece.name)) for piece in here]
    return [
        buttons.cards("Add", *additions),
        removals and buttons.cards("Remove", *removals),
        buttons.fold("Characters, Leaders and Automatons", [_of_a_faction(state, seat, square) for seat in SEATS]),
        buttons.fold("Terrain, walls and ladders", _terrain(state, square)),
    ]


def _of_a_faction(state: State, seat: int, square: Square) -> Node:
    side = state.sides[seat]
    people = [
        _adder(
            cards.portrait(state.box, side.faction, figure.character),
            figure.character,
            controls.perform(Change.MOVE, f"{names.figure(figure.number)} {square}"),
        )
        for figure in state.boards(seat)
        if figure.health
    ]
    leader = _adder(cards.LEADER, state.box.leader[side.faction].name, controls.set_to(f"sides.{seat}.leader", square))
    return [buttons.cards(f"{side.faction}", *people, leader), automatons_to_place(state, seat, square, "")]


def _terrain(state: State, square: Square) -> Node:
    mission = state.mission
    kinds = {f"{square} {mark}": kind.capitalize() for kind, mark in _TERRAIN_MARKS.items()}
    current = f"{square} {_TERRAIN_MARKS[mission.streets.terrain[square]]}"
    hiding = buttons.option("Hiding Spot", controls.perform(Change.HIDING_SPOT, square), square in mission.hiding_spots)
    entrances = [
        buttons.option(ENTRANCES[index], controls.perform(Change.ENTRANCE, f"{index} {square}"), at == square)
        for index, at in enumerate(mission.entrances)
    ]
    return controls.row(
        buttons.one_of("Terrain", Change.TERRAIN, current, kinds),
        *(_edge(state, square, way) for way in Direction),
        buttons.group("Has a", hiding),
        entrances and buttons.group("Entrance", *entrances),
    )


def _edge(state: State, square: Square, way: Direction) -> Node:
    streets = state.mission.streets
    beyond = streets.ahead[way][square]
    if beyond not in streets.terrain:
        return None
    kinds = {streets.terrain[square], streets.terrain[beyond]}
    marks = {" ": "Open", "|": "Wall"}
    if Terrain.INTERIOR in kinds and len(kinds) > 1:
        del marks[" "]
    if kinds == {Terrain.STREET, Terrain.ROOF}:
        marks["H"] = "Ladder"
    if kinds == {Terrain.STREET, Terrain.INTERIOR}:
        marks["D"] = "Door"
    built = {"|": streets.walls, "H": streets.ladders, "D": streets.doors}
    current = next((mark for mark, edges in built.items() if edge(square, beyond) in edges), " ")
    options = {f"{square} {way} {mark}": words for mark, words in marks.items()}
    return buttons.one_of(way.capitalize(), Change.EDGE, f"{square} {way} {current}", options)


def objective(state: State, square: Square) -> Node:
    token = state.objectives[square]
    at = f"pieces.objectives.{list(state.objectives).index(square)}"
    return [
        controls.stepper("Cubes", f"{at}.cost", token.cost, 1, CUBES + 1),
        controls.stepper("XP", f"{at}.xp", token.xp, 0, _MOST_XP),
        buttons.square_list("Square", f"{at}.square", square, state),
    ]


def dottore(state: State, index: int) -> Node:
    doctor = state.dottori[index]
    at = f"pieces.dottori.{index}"
    beside = {figure.number: figure.character for figure in state.figures if figure.square == doctor.square}
    return [
        buttons.square_list("Square", f"{at}.square", doctor.square, state),
        controls.segments("Escort", f"{at}.escort", doctor.escort, {None: "Nobody", **beside}),
        controls.switch("His card has been taken", f"{at}.met", doctor.met),
        controls.switch("Has changed escort on this square", f"{at}.relayed", doctor.relayed),
    ]


def traitor(state: State) -> Node:
    return controls.stepper("The Traitor’s cubes", "traitor_cubes", state.traitor_cubes, 1, len(state.box.traitor.xp))


def remover(action: controls.Attributes) -> Node:
    return controls.button("Remove", action, "small")


def lists(position: Position, state: State) -> Node:
    """With these, every piece can be placed from a keyboard."""

    def squares(label: str, path: str, listed: Sequence[Square]) -> Node:
        return controls.text(label, path, ", ".join(listed), "No square")

    placed = position.pieces
    assert placed is not None
    vacant = next((square for square in state.mission.streets.terrain if square not in state.objectives), None)
    objectives = [
        controls.row(objective(state, square), remover(controls.remove(f"pieces.objectives.{index}")))
        for index, square in enumerate(state.objectives)
    ]
    planted = [
        controls.row(
            buttons.square_list(
                f"{each.card} of the {state.sides[each.seat].faction}", f"planted.{index}.square", each.square, state
            ),
            remover(controls.remove(f"planted.{index}")),
        )
        for index, each in enumerate(state.planted)
    ]
    dottori = [
        controls.row(dottore(state, index), remover(controls.remove(f"pieces.dottori.{index}")))
        for index in range(len(state.dottori))
    ]
    in_reserve = squads.in_reserve(state, Kind.CROSSBOWMAN)
    most_in_reserve = state.box.crossbowman.miniatures - len(placed.crossbowmen)
    return [
        parts.stand_in("Our maps are not the booklet’s. Tap a square to change its terrain and walls."),
        squares("Crossbowmen", "pieces.crossbowmen", placed.crossbowmen),
        squares("Seekers", "pieces.seekers", placed.seekers),
        bool(state.mission.traitor) and squares("The Traitor", "pieces.traitor", placed.traitor),
        state.traitor_cubes > 0 and traitor(state),
        squares("Bodies", "bodies", position.bodies),
        squares("Red bases left behind", "red_bases", position.red_bases),
        squares("Chests", "pieces.chests", placed.chests),
        controls.select(
            "Crossbowmen in the Reserve", "reserve", in_reserve, {n: str(n) for n in range(most_in_reserve + 1)}
        ),
        buttons.fold("Objectives", objectives, vacant and controls.button("Add one", _new_objective(vacant), "small")),
        planted and buttons.fold("Automatons", planted),
        bool(state.mission.dottori) and buttons.fold("Dottori", dottori, _new_dottore(state, state.mission.dottori[0])),
    ]
