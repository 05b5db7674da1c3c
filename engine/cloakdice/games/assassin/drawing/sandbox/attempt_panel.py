"""Laying out an attempt: its target, the three cards that came up, and the defence."""

from collections.abc import Collection

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.sandbox import Draft
from cloakdice.games.assassin.components import Grade, Weapon
from cloakdice.games.assassin.drawing import cards
from cloakdice.games.assassin.drawing.diagram_parts import whose
from cloakdice.games.assassin.drawing.sandbox.buttons import group, option
from cloakdice.games.assassin.drawing.sandbox.edits import Change, control
from cloakdice.games.assassin.drawing.sandbox.things import Part
from cloakdice.games.assassin.position import Defence, Position
from cloakdice.games.assassin.state import Attempt, State

_BRIBES = {Defence.NONE: "Undecided", Defence.BRIBE_OFFERED: "Offered", Defence.DECLINED: "None, or refused"}
_BODYGUARDS = {
    Defence.NONE: "Undecided",
    Defence.DECLINED: "None",
    Defence.GUARD_CALLED: "Called",
    Defence.GUARD_STANDING: "Paid for",
    Defence.GUARD_DOWN: "Hit",
}


def draw(draft: Draft[Position], state: State, wanted: Part | None = None) -> Node:
    """It offers the `wanted` card if that can be turned up yet, and otherwise the next one."""
    attempt = state.attempt
    if attempt is None:
        return _targets(draft, state)
    return [
        _picker(state, attempt, wanted),
        _defence(draft.position, attempt),
        controls.row(_put_back(attempt), controls.button("Call it off", control(Change.CALL_OFF), "small")),
        h.p(".cd-note")["Nothing is paid here. Set each player's cash as it stands now."],
        whose(state.box, "dossiers", "Most of these cards are ours."),
    ]


def _targets(draft: Draft[Position], state: State) -> Node:
    def targets(change: Change) -> Node:
        return [option(draft.names[seat], control(change, seat)) for seat in state.rivals(state.active)]

    return [
        group(f"{draft.names[state.active]} attacks", targets(Change.ATTACK)),
        group("Or makes a bonus attempt on", targets(Change.BONUS)),
    ]


def _picker(state: State, attempt: Attempt, wanted: Part | None) -> Node:
    if attempt.dossier is None or wanted is Part.FILE:
        return _files(state, attempt)
    if attempt.location is None or wanted is Part.LOCATION:
        return _locations(state, attempt)
    if attempt.weapon_card is None or wanted is Part.WEAPON_CARD:
        return _weapon_cards(state, attempt)
    return None


def _icons(weapons: Collection[Weapon]) -> Node:
    return h.span(".as-icons")[[parts.icon(cards.WEAPON_ICONS[weapon]) for weapon in sorted(weapons)]]


def _files(state: State, attempt: Attempt) -> Node:
    classes = [option(f"Class {grade}", control(Change.HIRE, grade), grade is attempt.grade) for grade in Grade]
    if attempt.grade is None:
        return group("Which class was hired?", classes)
    names = state.box.files[attempt.grade]
    files = [option(name, control(Change.FILE, name), name == attempt.dossier) for name in names]
    return [group("Which class was hired?", classes), group("Which file came up?", files)]


def _locations(state: State, attempt: Attempt) -> Node:
    locations = [
        option([name, _icons(weapons)], control(Change.LOCATION, name), name == attempt.location)
        for name, weapons in sorted(state.box.permitted.items())
    ]
    return group("Which location came up?", locations)


def _weapon_cards(state: State, attempt: Attempt) -> Node:
    weapon_cards = [
        option(
            ", ".join(sorted(weapons)),
            control(Change.WEAPON_CARD, name),
            name == attempt.weapon_card,
        )
        for name, weapons in sorted(state.box.available.items())
    ]
    return group("Which weapon card came up?", weapon_cards)


def _defence(position: Position, attempt: Attempt) -> Node:
    assert position.attempt is not None
    if attempt.bonus:
        return controls.segments("Bodyguard", "attempt.defence", position.attempt.defence, _BODYGUARDS)
    if attempt.weapon_card is None:
        return None
    return controls.segments("Bribe", "attempt.defence", position.attempt.defence, _BRIBES)


def _put_back(attempt: Attempt) -> Node:
    """Choosing the card before it again takes away the last one."""
    if attempt.weapon_card is not None:
        return controls.button("Put the weapon card back", control(Change.LOCATION, attempt.location), "small")
    if attempt.location is not None:
        return controls.button("Put the location back", control(Change.FILE, attempt.dossier), "small")
    if attempt.dossier is not None:
        return controls.button("Put the file back", control(Change.HIRE, attempt.grade), "small")
    return None
