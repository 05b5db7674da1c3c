"""The sandbox's tabs: the turn, each faction and the map."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.sandbox import Panel
from cloakdice.games.crows.components import TOWER_HEALTH, TURNS, Effect, Feat
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.drawing.sandbox import boards, buttons, squares
from cloakdice.games.crows.drawing.sandbox.edits import CHOOSING_THE_LEAD, Change
from cloakdice.games.crows.position import timing
from cloakdice.games.crows.position.records import Position
from cloakdice.games.crows.rules import events, setup
from cloakdice.games.crows.rules.acting import can_react
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import BOARDS, ENEMY_PHASE, SEATS, Phase, State, seat_of
from cloakdice.games.crows.streets import Direction

_MOMENTS = {
    Phase.EVENT: "Event",
    CHOOSING_THE_LEAD: "Who leads?",
    Phase.FIRST: "Step 1",
    Phase.SECOND: "Step 2",
    Phase.THIRD: "Step 3",
    Phase.REINFORCEMENT: "Arrive",
    Phase.MOVEMENT: "March",
    Phase.COMBAT: "Fight",
    Phase.END: "End",
}
_DEEDS = {
    Feat.CHESTS: "Chests opened",
    Feat.GUARDS: "Guards killed",
    Feat.SEARCHES: "Searches",
    Feat.AUTOMATONS: "Automatons placed",
    Feat.CLIMBS: "Climbs of their Tower",
    Feat.POISONINGS: "Poisonings",
}
_MOST = 99


def all_panels(position: Position, state: State) -> list[Panel]:
    factions = [faction(position, state, seat) for seat in SEATS]
    return [turn(position, state), *factions, Panel("Map", squares.lists(position, state))]


def turn(position: Position, state: State) -> Panel:
    moment = CHOOSING_THE_LEAD if position.choose_lead else position.phase
    body = [
        buttons.one_of("What comes now", Change.MOMENT, moment, _MOMENTS),
        timing.is_in_a_step(position) and _who_acts(position, state),
        controls.row(
            buttons.one_of("Turn", Change.TURN, position.turn, {turn: str(turn) for turn in range(1, TURNS + 1)}),
            buttons.one_of("Initiative", Change.INITIATIVE, position.initiative, _factions(state)),
            controls.switch("Alert", "alert", position.alert),
        ),
        _flips("Has just survived an attack, and may react", "reacting", position.reacting, state, BOARDS),
        _cannot_react(position, state),
        position.phase in ENEMY_PHASE and _flips("Has let this pause go by", "done", position.done, state, BOARDS),
        buttons.fold("The Event", event(position, state)),
        buttons.fold("Cards that have been used", _used_cards(position, state)),
    ]
    return Panel("Turn", body)


def _factions(state: State) -> dict[int, str]:
    return {seat: f"{side.faction}" for seat, side in enumerate(state.sides)}


def _flips(label: str, path: str, chosen: Sequence[int], state: State, numbers: Sequence[int]) -> Node:
    figures = [state.figures[number] for number in numbers if state.figures[number].health or number in chosen]
    options = [
        buttons.option(boards.title(figure), controls.flip(path, figure.number), figure.number in chosen)
        for figure in figures
    ]
    return options and buttons.group(label, *options)


def _cannot_react(position: Position, state: State) -> Node:
    """The rules do not ask such a Character at all, so the answer is given here."""
    names = [state.figures[board].character for board in position.reacting if not can_react(state, board)]
    return [h.p(".cd-hint")[f"{name} has no cube to react with. ", parts.cite(Rule.REACTION)] for name in names]


def _who_acts(position: Position, state: State) -> Node:
    playing = {figure.number: boards.title(figure) for figure in state.boards(seat_of(state.active[0]))}
    unfinished = [board for board in state.active if board not in position.done]
    acting = (unfinished or state.active)[0] if position.acting is None else position.acting
    first, second = map(boards.title, state.boards(position.initiative))
    return controls.row(
        controls.segments("Acts now", "acting", acting, playing),
        buttons.one_of("Plays step 1", Change.LEAD, position.second_leads, {False: first, True: second}),
        len(state.active) > 1 and _flips("Has finished", "done", position.done, state, state.active),
    )


def event(position: Position, state: State) -> Node:
    faces = []
    for name in setup.event_deck(state.box, state.mission):
        card = state.box.event[name]
        words = f"You: {events.WORDING[card.you]} Opponent: {events.WORDING[card.opponent]}"
        is_drawn = name == state.event
        draw = controls.perform(Change.EVENT, "" if is_drawn else name)
        faces.append(buttons.card(parts.icon(cards.SCROLL), name, words, draw, is_drawn))
    holder = None
    if drawn := state.box.event.get(state.event):
        holder = next((seat for seat in SEATS if state.sides[seat].effect is drawn.you), None)
    is_held = bool(state.event) and position.phase is not Phase.EVENT
    ways = {None: "?"} | {way: way.capitalize() for way in Direction}
    return [
        controls.segments("The Enemies march", "direction", position.direction, ways),
        is_held and buttons.one_of("Held by the", Change.EVENT_HOLDER, holder, _factions(state)),
        buttons.cards("This turn’s card", *faces),
    ]


def _used_cards(position: Position, state: State) -> Node:
    def flips(label: str, path: str, names: Sequence[str], used: Sequence[str]) -> Node:
        return buttons.cards(
            label, *(buttons.card(None, name, "", controls.flip(path, name), name in used) for name in names)
        )

    earlier_events = [name for name in setup.event_deck(state.box, state.mission) if name != state.event]
    discarded = [
        boards.gear_card(state.box.gear[name], controls.remove(f"discards.{place}"), True)
        for place, name in enumerate(state.discards)
    ]
    free = [boards.gear_card(card, controls.append("discards", card.name)) for card in boards.free_gear(state)]
    return [
        flips("Earlier Events", "past_events", earlier_events, position.past_events),
        flips(
            "Reinforcement cards", "past_reinforcements", list(state.box.reinforcement), position.past_reinforcements
        ),
        buttons.cards("Discards", *discarded, *free),
    ]


def tower(state: State, seat: int) -> Node:
    return controls.stepper("Tower’s cubes", f"sides.{seat}.tower", state.sides[seat].tower, 1, TOWER_HEALTH)


def faction(position: Position, state: State, seat: int) -> Panel:
    side = state.sides[seat]
    at = f"sides.{seat}"
    halves = {effect: events.WORDING[effect] for effect in Effect}
    body = [
        [buttons.fold(boards.title(figure), boards.editor(position, state, figure)) for figure in state.boards(seat)],
        buttons.fold("Tower and XP", tower(state, seat), _score(position, state, seat)),
        buttons.fold("Secret Objectives", _secrets(state, seat)),
        buttons.fold("Stock of Automatons", _stock(position, state, seat)),
        buttons.fold(
            "Leader and Event",
            controls.text("The Leader’s square", f"{at}.leader", side.leader, "Off the map"),
            controls.select("Their half of the Event", f"{at}.effect", side.effect, halves),
        ),
    ]
    return Panel(f"{side.faction}", body, seat)


def _score(position: Position, state: State, seat: int) -> Node:
    side = state.sides[seat]
    at = f"sides.{seat}"
    lost = [
        buttons.option(name, controls.flip(f"{at}.eliminated", name), name in side.lost)
        for name in state.box.team(side.faction)
        if name in side.bench + side.lost
    ]
    has_mission_xp = bool(state.mission.dottori or state.mission.traitor)
    deeds = [
        controls.select(words, f"{at}.feats.{feat}", side.feats.get(feat, 0), _counts(side.feats.get(feat, 0)))
        for feat, words in _DEEDS.items()
    ]
    return [
        buttons.group("Eliminated", *lost),
        controls.text(
            "XP on each Objective taken", f"{at}.objective_xp", ", ".join(map(str, side.objective_xp)), "2, 3"
        ),
        has_mission_xp and controls.stepper("Dottore or Traitor XP", f"{at}.mission_xp", side.mission_xp, 0, _MOST),
        controls.row(*deeds),
    ]


def _counts(current: int) -> dict[int, str]:
    return {count: str(count) for count in range(current + 10)}


def _secrets(state: State, seat: int) -> Node:
    held = state.sides[seat].secrets
    faces = [
        buttons.card(
            h.b[f"{card.xp} XP"],
            cards.secret_words(card),
            card.name,
            controls.flip(f"sides.{seat}.secrets", card.name),
            card.name in held,
        )
        for card in state.box.secret_objectives
        if card.name in held or card.name in state.secret_deck
    ]
    return buttons.cards("", *faces)


def _stock(position: Position, state: State, seat: int) -> Node:
    standing = position.sides[seat]
    stock = state.sides[seat].stock.shuffled

    def flips(label: str, field: str, chosen: Sequence[str]) -> Node:
        path = f"sides.{seat}.{field}"
        names = sorted({*stock, *chosen})
        return buttons.cards(
            label, *(boards.automaton_card(state, name, controls.flip(path, name), name in chosen) for name in names)
        )

    return [
        squares.automatons_to_place(state, seat, state.foot(seat)[0], "Place at the Tower, then move it"),
        flips("Out of the game", "spent", standing.spent),
        flips("Under the deck", "buried", standing.buried),
    ]
