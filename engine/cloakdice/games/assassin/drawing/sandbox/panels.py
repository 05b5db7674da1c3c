"""The controls for a position: all of them by topic, and the few for one thing that was tapped."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from cloakdice.drawing import controls
from cloakdice.drawing.sandbox import Draft, Panel, Tap
from cloakdice.games.assassin.components import NOTE, Good
from cloakdice.games.assassin.drawing.sandbox import attempt_panel, dealing, things
from cloakdice.games.assassin.drawing.sandbox.buttons import group, option
from cloakdice.games.assassin.drawing.sandbox.edits import UNDER_THE_PILE, Change, control
from cloakdice.games.assassin.drawing.sandbox.things import Commodity, Hand, Holding, Marker, Part, TrackSquare
from cloakdice.games.assassin.position import Position
from cloakdice.games.assassin.state import State

_MOST_BY_STEPPING = 9_990_000


def every_panel(draft: Draft[Position], state: State) -> list[Panel]:
    panels = [Panel("Turn", _turn(draft, state)), Panel("Attempt", attempt_panel.draw(draft, state))]
    panels += [_player(draft, state, seat) for seat in range(len(state.players))]
    if not state.options.reshuffle:
        panels.append(Panel("Used cards", _used_cards(draft, state)))
    return panels


def inspect(draft: Draft[Position], state: State, tap: Tap) -> Panel:
    match things.tapped(state, tap):
        case Marker(seat) | Hand(seat):
            return _player(draft, state, seat)
        case Holding(seat, good):
            faces = dealing.whole_set(draft, state, seat, good, "Tap a card to deal it or take it back")
            return Panel(f"{draft.names[seat]}'s {good}", [faces, dealing.stand_in_note(state)], seat)
        case Commodity(good):
            return Panel(f"Deal {good}", dealing.commodity(draft, state, good))
        case TrackSquare(at):
            return _square(draft, state, at)
        case Part.TURN:
            return Panel("This turn", _turn(draft, state))
        case Part() as part:
            return Panel("The attempt", attempt_panel.draw(draft, state, part))
    return Panel("The attempt", attempt_panel.draw(draft, state, Part.FILE))


def _turn(draft: Draft[Position], state: State) -> Node:
    position = draft.position
    seats = [
        option(draft.names[seat], control(Change.GIVE_TURN, seat), seat == state.active) for seat in state.survivors()
    ]
    moments = [
        option("Before the roll", control(Change.UNROLL), not position.landed),
        option("Has landed", control(Change.LAND), position.landed),
    ]
    doubles = "Moved on doubles" if position.landed else "Free turn, from doubles"
    return [
        controls.row(
            controls.switch(doubles, "free_turn", position.free_turn),
            controls.switch("Took a bribe", "bribed", position.bribed),
        ),
        group("How far the turn has got", moments),
        group("Whose turn", seats),
        position.landed and _landing(position, state),
        state.options.round_cap > 0 and _rounds(draft, state),
    ]


def _landing(position: Position, state: State) -> Node:
    done = position.done
    square = state.box.track[state.players[state.active].square]
    deals = [
        option("No deal", control(Change.NO_TRADE), not done.bought and not done.sold),
        [option(f"Bought {good}", control(Change.BOUGHT, good), good is done.bought) for good in square.buy],
        [option(f"Sold {good}", control(Change.SOLD, good), good is done.sold) for good in square.sell],
    ]
    attempts = [
        option("Has not attacked", controls.set_to("done.attempts", 0), done.attempts == 0),
        option("Has attacked", controls.set_to("done.attempts", 1), done.attempts > 0),
    ]
    return [
        group("Earlier attempts on this square", attempts),
        not square.assassination and group("Trade on this square", deals),
        done.sold is not None and state.options.one_for_one and _sale(position, state, done.sold),
    ]


def _sale(position: Position, state: State, good: Good) -> Node:
    most = len(state.box.commodities[good])
    return controls.row(
        controls.stepper("Cards sold", "done.cards", position.done.cards, 1, most),
        controls.stepper("Worthless cards returned", "done.worthless", position.done.worthless, 0, most),
    )


def _rounds(draft: Draft[Position], state: State) -> Node:
    return controls.row(
        controls.stepper("Round", "round", state.round, 1, state.options.round_cap),
        controls.select("Begins each round", "first", state.first, dict(enumerate(draft.names))),
    )


def _player(draft: Draft[Position], state: State, seat: int) -> Panel:
    name = draft.names[seat]
    player = state.players[seat]
    if not player.alive:
        revive = controls.button("Bring back into the game", control(Change.REVIVE, seat), "small")
        return Panel(name, [h.p[f"{name} is out."], controls.row(revive)], seat)
    path = f"players.{seat}"
    box = state.box
    squares = {at: square.name for at, square in enumerate(box.track)}
    characters = {each.name: f"{each.name} ({'woman' if each.woman else 'man'})" for each in box.characters}
    laps_matter = state.options.truce or state.options.bonus_after_lap
    body = [
        controls.row(
            controls.stepper("Cash", f"{path}.cash", player.cash, 0, _MOST_BY_STEPPING, NOTE),
            controls.button("Eliminate", control(Change.ELIMINATE, seat), "small"),
        ),
        controls.switch("Bonus attempt unused this lap", f"{path}.bonus_ready", player.bonus_ready),
        controls.row(
            controls.select("Square", f"{path}.at", player.square, squares),
            controls.select("Character", f"{path}.character", box.characters[player.character or 0].name, characters),
            laps_matter and controls.stepper("Laps finished", f"{path}.laps", player.laps, 0, 99),
        ),
        dealing.hand(draft, state, seat),
    ]
    return Panel(name, body, seat)


def _square(draft: Draft[Position], state: State, at: int) -> Panel:
    markers = [
        option(draft.names[seat], control(Change.PLACE, seat, at), state.players[seat].square == at)
        for seat in state.survivors()
    ]
    return Panel(state.box.track[at].name, group("Put a marker here", markers))


def _used_cards(draft: Draft[Position], state: State) -> Node:
    box = state.box
    used = draft.position.used
    weapon_cards = {name: name.replace("+", ", ") for name in sorted(box.available)}
    return [
        h.p(".cd-note")["Tap the cards that have gone under their piles, oldest first. They change the chances."],
        _used("Assassin files", "dossiers", {name: name for name in box.dossier}, used.dossiers),
        _used("Locations", "locations", {name: name for name in sorted(box.permitted)}, used.locations),
        _used("Weapon cards", "weapon_cards", weapon_cards, used.weapon_cards),
        [dealing.whole_set(draft, state, UNDER_THE_PILE, good, f"Sold {good}") for good in Good],
    ]


def _used(label: str, field: str, cards: Mapping[str, str], used: Sequence[str]) -> Node:
    options = [option(words, controls.flip(f"used.{field}", name), name in used) for name, words in cards.items()]
    return h.details[h.summary[f"{label}: {len(used)} used"], group(label, options)]
