"""The controls for one Character board."""

from dataclasses import replace

from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, Ability, Gear, Slot
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.drawing.sandbox import buttons
from cloakdice.games.crows.drawing.sandbox.edits import Change
from cloakdice.games.crows.position.arranging import starting_cards
from cloakdice.games.crows.position.records import MOST_CUBES, Board, Position
from cloakdice.games.crows.rules import names
from cloakdice.games.crows.state import ENEMY_PHASE, SEATS, Figure, State, boards_of


def title(figure: Figure) -> str:
    return figure.character or f"Empty board {boards_of(figure.seat).index(figure.number) + 1}"


def editor(position: Position, state: State, figure: Figure) -> Node:
    board = position.boards[figure.number]
    at = f"boards.{figure.number}"
    if not figure.health:
        arrives = controls.switch("A replacement arrives this turn", f"{at}.due", board.due)
        return [_characters(state, figure, board, at), arrives, _gear(state, figure, board, at)]
    piece = names.figure(figure.number)
    return [
        controls.row(_stance(board, at), controls.switch("Saved cube", f"{at}.saved", board.saved)),
        controls.row(
            controls.stepper("Health", f"{at}.health", board.health, 1, FULL_HEALTH),
            state.phase not in ENEMY_PHASE and controls.stepper("Cubes", f"{at}.cubes", board.cubes, 0, MOST_CUBES),
        ),
        buttons.fold("Cards and load", _gear(state, figure, board, at), _load(state, figure, board, at)),
        buttons.fold("Who and where", _characters(state, figure, board, at), _place(state, figure, at)),
        buttons.fold("Earlier this turn", _earlier(state, figure, board, at)),
        controls.row(
            controls.button("Eliminate", controls.perform(Change.ELIMINATE, piece), "small"),
            controls.button("Take off the map", controls.perform(Change.REMOVE, piece), "small"),
        ),
    ]


def _stance(board: Board, at: str) -> Node:
    stances = {
        replace(board, exposed=False, hidden=False): "Incognito",
        replace(board, exposed=True, hidden=False): "Exposed",
        replace(board, exposed=False, hidden=True): "Hidden",
    }
    return buttons.segments(
        "Stance", *(buttons.option(words, controls.set_to(at, each), each == board) for each, words in stances.items())
    )


def _characters(state: State, figure: Figure, board: Board, at: str) -> Node:
    side = state.sides[figure.seat]
    standing = board if figure.health else replace(board, square=state.foot(figure.seat)[0], cubes=CUBES, due=False)
    faces = [
        buttons.card(
            parts.icon(cards.portrait(state.box, side.faction, name)),
            name,
            cards.ABILITIES[state.box.ability[name]],
            controls.set_to(at, replace(standing, character=name)),
            name == figure.character,
        )
        for name in state.box.team(side.faction)
        if name in side.bench or name == figure.character
    ]
    return buttons.cards("Character", *faces)


def _place(state: State, figure: Figure, at: str) -> Node:
    piece = names.figure(figure.number)
    if figure.atop is not None:
        down = controls.perform(Change.MOVE, f"{piece} {state.foot(figure.atop)[0]}")
        return controls.row(controls.button("Off the Tower", down, "small"))
    towers = {f"{piece} {names.tower(seat)}": f"{state.sides[seat].faction}" for seat in SEATS}
    return controls.row(
        buttons.square_list("Square", f"{at}.square", figure.square, state),
        buttons.one_of("Or on the Tower of the", Change.MOVE, None, towers),
    )


def _earlier(state: State, figure: Figure, board: Board, at: str) -> Node:
    is_runner = state.ability(figure) is Ability.ROOF_RUNNER
    return [
        controls.switch("Has just stepped out of hiding", f"{at}.stepped_out", board.stepped_out),
        is_runner and controls.switch("Has had the free move onto a roof", f"{at}.dashed", board.dashed),
        controls.switch("Keeps the saved cube through the Enemy Phase", f"{at}.resting", board.resting),
    ]


def gear_card(card: Gear, action: controls.Attributes, is_on: bool | None = None) -> Node:
    return buttons.card(parts.icon(cards.gear_icon(card)), card.name, cards.gear_words(card), action, is_on)


def free_gear(state: State) -> list[Gear]:
    """The cards of which the box still has a copy to deal."""
    starting = starting_cards(state.box)
    for name in [
        *state.discards,
        *(name for each in state.figures for name in (*each.weapons.values(), *each.inventory)),
    ]:
        if name in starting:
            starting.remove(name)
    left = {*starting, *state.set_aside, *state.treasures, *state.equipment}
    return [card for name, card in state.box.gear.items() if name in left]


def _weapon_slot(state: State, figure: Figure, slot: Slot, at: str) -> Node:
    others = [name for each, name in figure.weapons.items() if each is not slot]
    free = free_gear(state)
    faces = []
    for weapon in state.box.weapons:
        is_ready = figure.weapons.get(slot) == weapon.name
        if is_ready or (weapon.slot is slot and weapon in free):
            after = others if is_ready else [*others, weapon.name]
            faces.append(gear_card(weapon, controls.set_to(f"{at}.weapons", after), is_ready))
    return buttons.cards(f"{slot.capitalize()} weapon", *faces)


def _gear(state: State, figure: Figure, board: Board, at: str) -> Node:
    held = [
        gear_card(state.box.gear[name], controls.remove(f"{at}.inventory.{place}"), True)
        for place, name in enumerate(figure.inventory)
    ]
    free = [gear_card(card, controls.append(f"{at}.inventory", card.name)) for card in free_gear(state)]
    return [
        [_weapon_slot(state, figure, slot, at) for slot in Slot],
        buttons.cards("Inventory: tap a card to deal it or take it back", *held, *free),
    ]


def automaton_card(state: State, name: str, action: controls.Attributes, is_on: bool | None = None) -> Node:
    card = state.box.automaton[name]
    return buttons.card(cards.diagram(state.box, card), name, cards.automaton_words(card), action, is_on)


def _load(state: State, figure: Figure, board: Board, at: str) -> Node:
    stock = state.sides[figure.seat].stock.shuffled
    path = f"{at}.automaton"
    carried = figure.automaton and automaton_card(state, figure.automaton, controls.set_to(path, ""), True)
    free = [automaton_card(state, name, controls.set_to(path, name), False) for name in stock]
    return [
        buttons.cards("Automaton", carried, *free),
        state.mission.carry_chests and controls.switch("Carries a Chest", f"{at}.chest", board.chest),
    ]
