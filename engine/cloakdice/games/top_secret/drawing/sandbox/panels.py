"""The controls that edit a position."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from cloakdice.core.log import Listed, Log, speak
from cloakdice.drawing import controls, parts
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.sandbox import Draft, Panel, Tap
from cloakdice.games.top_secret.components import Agent, Card, is_loot
from cloakdice.games.top_secret.drawing.cards import card
from cloakdice.games.top_secret.drawing.sandbox.changes import Change, button_for, state_of
from cloakdice.games.top_secret.drawing.sandbox.finding import Zone, find_piece, find_spot
from cloakdice.games.top_secret.options import MATCH_TARGET, RaceStyle
from cloakdice.games.top_secret.position import Moment, Position
from cloakdice.games.top_secret.position_edits import next_to_leave
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.moles import targets
from cloakdice.games.top_secret.state import Phase, State
from cloakdice.search.playing import run_to_wait

Table = Draft[Position]
_NO_TIP = {"data-tip": None}


def panels(draft: Table) -> list[Panel]:
    clear = controls.button("Clear the played and waiting cards", button_for(Change.CLEAR), "small")
    safes = [h.details(".cd-fold")[h.summary[name], _safe(draft, seat)] for seat, name in enumerate(draft.names)]
    dealing = h.p(".cd-note")["Tap a card to deal it. It replaces the card that has been longest in that hand."]
    return [
        Panel("Played", [_for_each_seat(draft, _played), _what_happens(draft), h.div[clear]]),
        Panel("Waiting", _for_each_seat(draft, _waiting)),
        Panel("Hands", [_for_each_seat(draft, _deal), dealing, _hand_size(draft)]),
        Panel("Safes", safes),
        Panel("Round", _round(draft)),
    ]


def inspect(draft: Table, tap: Tap) -> Panel | None:
    state = state_of(draft)
    found = find_piece(state, tap.piece)
    location = found or find_spot(state, tap.spot)
    if location is None:
        return None
    seat = location.seat
    name = draft.names[seat]
    place = draft.position.players[seat]
    match location.zone:
        case Zone.HAND if found is not None:
            return Panel(f"{name}'s {found.card}", _held_card(draft, seat, found.card), seat)
        case Zone.HAND:
            words = f"Deal a card in place of the {next_to_leave(draft.position, seat)}"
            return Panel(f"{name}'s hand", [_labelled(words, _deal(draft, seat)), _hand_size(draft)], seat)
        case Zone.PLAYED:
            remove = _no_card(f"players.{seat}.chosen", place.chosen)
            return Panel(f"{name} plays", [_played(draft, seat), remove], seat)
        case Zone.WAITING:
            remove = _no_card(f"players.{seat}.waiting", place.waiting)
            return Panel(f"{name}'s waiting card", [_waiting(draft, seat), remove], seat)
        case Zone.SINGLE | Zone.DOUBLE:
            return Panel(f"{name}'s safe", _safe(draft, seat), seat)
    words = "It holds every card that is nowhere else. Drag a card here to take it off the table."
    return Panel("The discard pile", [h.p[words], _hand_size(draft)])


def _faces(draft: Table) -> list[Card]:
    return list(dict.fromkeys(starting_hand(draft.edition.box, len(draft.names))))


def _loot(draft: Table) -> list[Card]:
    return [face for face in _faces(draft) if is_loot(face)]


def _palette(faces: Sequence[Card], words: str, action: Callable[[Card], Attributes]) -> Node:
    """A button for each face. `words` has a gap for the card."""
    buttons = [card(face, {**action(face), **_NO_TIP}, words.replace("{}", f"{face}"), "mini") for face in faces]
    return h.div(".ts-palette")[buttons]


def _labelled(words: str, body: Node) -> Node:
    return h.div(".cd-field")[h.span[words], body]


def _for_each_seat(draft: Table, palette: Callable[[Table, int], Node]) -> Node:
    rows = [
        h.div(data_seat=seat, role="group", aria_label=name)[h.b[name], palette(draft, seat)]
        for seat, name in enumerate(draft.names)
    ]
    return h.div(".ts-seat-palettes")[rows]


def _no_card(path: str, lying: Card | None) -> Node:
    return h.div[controls.button("No card", controls.set_to(path, None), "small", disabled=lying is None)]


def _played(draft: Table, seat: int) -> Node:
    """A second tap on the chosen card takes it back."""
    chosen = draft.position.players[seat].chosen

    def action(face: Card) -> Attributes:
        if face == chosen:
            return {**controls.set_to(f"players.{seat}.chosen", None), **controls.pressed(True)}
        return {**button_for(Change.CHOOSE, seat, face), **controls.pressed(False)}

    return _palette(_faces(draft), "Plays: {}", action)


def _waiting(draft: Table, seat: int) -> Node:
    place = draft.position.players[seat]
    first = _face_up_card(draft, f"players.{seat}.waiting", place.waiting, "Waiting: {}")
    if not draft.edition.options.keep_one or draft.position.moment is not Moment.BANKING:
        return first
    second = _face_up_card(draft, f"players.{seat}.unmatched", place.unmatched, "Second card: {}")
    return h.div[first, _labelled("A second card that does not match", second)]


def _face_up_card(draft: Table, path: str, lying: Card | None, words: str) -> Node:
    def action(face: Card) -> Attributes:
        return {**controls.set_to(path, None if face == lying else face), **controls.pressed(face == lying)}

    return _palette(_loot(draft), words, action)


def _deal(draft: Table, seat: int) -> Node:
    return _palette(_faces(draft), "Deal: {}", lambda face: button_for(Change.DEAL, seat, face))


def _held_card(draft: Table, seat: int, held: Card) -> Node:
    others = [face for face in _faces(draft) if face != held]
    palette = _palette(others, "Change to: {}", lambda face: button_for(Change.EXCHANGE, seat, held, face))
    play = controls.button("Play it", button_for(Change.CHOOSE, seat, held), "small")
    return [_labelled("Tap a slot to move it there, or change it to", palette), h.div[play]]


def _hand_size(draft: Table) -> Node:
    size = len(draft.position.players[0].hand)
    most = len(starting_hand(draft.edition.box, len(draft.names)))
    return controls.row(
        h.span[f"{parts.count(size, 'card')} each"],
        controls.button("One fewer", button_for(Change.HAND_SIZE, size - 1), "small", disabled=size == 1),
        controls.button("One more", button_for(Change.HAND_SIZE, size + 1), "small", disabled=size == most),
    )


def _safe(draft: Table, seat: int) -> Node:
    place = draft.position.players[seat]
    path = f"players.{seat}"
    singles = _palette(_loot(draft), "Add at ×1: {}", lambda face: controls.append(f"{path}.single", face))
    documents = [face for face in _faces(draft) if isinstance(face, int)]
    twins = _palette(documents, "Add a pair: {}", lambda face: controls.append(f"{path}.double", (face, face)))
    with_agent = _palette(
        documents, "Add with a special agent: {}", lambda face: controls.append(f"{path}.double", (face, Agent.SPECIAL))
    )
    adders = {"Add ×1": singles, "Add a pair": twins, "With agent": with_agent}
    return [
        _banked(draft, seat),
        h.div(".ts-seat-palettes")[[h.div[h.b[words], palette] for words, palette in adders.items()]],
        controls.row(
            controls.stepper("Forgotten shouts", f"{path}.missed_shouts", place.missed_shouts, 0, 99),
            draft.edition.options.match
            and controls.stepper("Earlier games", f"{path}.earlier", place.earlier, -MATCH_TARGET, 9999, 50),
        ),
    ]


def _banked(draft: Table, seat: int) -> Node:
    place = draft.position.players[seat]
    cards: list[Node] = []
    for index, face in enumerate(place.single):
        cards.append(card(face, controls.remove(f"players.{seat}.single.{index}"), f"Take out the {face}", "mini"))
    for index, pair in enumerate(place.double):
        take_out = controls.remove(f"players.{seat}.double.{index}")
        cards.append(h.span(".ts-pair")[[card(face, take_out, f"Take out the {face} pair", "mini") for face in pair]])
    contents = h.div(".ts-palette")[cards] if cards else h.span["The safe is empty."]
    return h.div(".ts-seat-palettes")[h.div[h.b["Take out"], contents]]


def _round(draft: Table) -> Node:
    position = draft.position
    options = draft.edition.options
    is_banking = position.moment is Moment.BANKING
    moments = [
        h.button(controls.set_to("moment", Moment.PLAYING), controls.pressed(not is_banking), type="button")[
            "Playing cards"
        ],
        h.button(button_for(Change.BANKING), controls.pressed(is_banking), type="button")["Bank or wait"],
    ]
    names = dict(enumerate(draft.names))
    fields = [_labelled("The round is at", h.div(".cd-segments", role="group", aria_label="The round is at")[moments])]
    if is_banking and options.bank_in_turn:
        fields.append(controls.select("Next to decide", "next_to_bank", position.next_to_bank, names))
    if options.race is RaceStyle.ROTATING:
        fields.append(controls.select("Whose mole has priority", "first_in_line", position.first_in_line, names))
    if options.match:
        fields.append(controls.stepper("Game of the match", "game_number", position.game_number, 1, 99))
    return [fields, _hand_size(draft)]


def _what_happens(draft: Table) -> Node:
    """What the rules do with these cards, up to the first thing that somebody must decide."""
    state = state_of(draft)
    if len(state.face_down) < len(state.players):
        return h.p(".cd-note")["Tap the card that each player plays, to see what happens."]
    log = Log()
    turn = state.turn
    pending = run_to_wait(state, lambda now: now.turn != turn or now.game_number != draft.position.game_number, log)
    _, *after_reveal = log.events
    steps = [h.li[parts.cite(event.rule, speak(event.text, draft.names))] for event in after_reveal]
    if pending is not None and state.phase is Phase.RESOLVE:
        steps.append(
            h.li[parts.cite(pending.rule, _still_to_act(state, draft.names)), " Ask the rules to play it out."]
        )
    elif pending is not None:
        steps.append(h.li[parts.cite(pending.rule, "Each face-up card may now be banked, or wait.")])
    return h.ol(".cd-story", aria_label="What happens")[steps]


def _still_to_act(state: State, names: Sequence[str]) -> str:
    if state.who_played(Agent.ASSASSIN):
        return "The assassin must shout before the bomb goes off."
    loot = [f"{names[seat]}'s {state.players[seat].played}" for seat in targets(state.players)]
    return f"There is no bomb, so each mole steals. Within reach: {Listed(loot)}."
