"""The changes to a position that touch more than one field. Each is given the position and its state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any, TypeVar

from cloakdice.drawing import controls
from cloakdice.drawing.controls import Attributes
from cloakdice.games.assassin.components import Good, Grade
from cloakdice.games.assassin.drawing.sandbox import things
from cloakdice.games.assassin.drawing.sandbox.things import Commodity, Hand, Holding, Marker, TrackSquare
from cloakdice.games.assassin.position import Defence, Done, Holdings, Position, UnderWay
from cloakdice.games.assassin.state import State

T = TypeVar("T")
UNDER_THE_PILE = -1
"""Stands where a seat would, for the commodity cards that have been sold."""


class Change(StrEnum):
    GIVE_TURN = "give-turn"
    LAND = "land"
    UNROLL = "unroll"
    PLACE = "place"
    ELIMINATE = "eliminate"
    REVIVE = "revive"
    DEAL = "deal"
    TAKE_BACK = "take-back"
    NO_TRADE = "no-trade"
    BOUGHT = "bought"
    SOLD = "sold"
    ATTACK = "attack"
    BONUS = "bonus"
    CALL_OFF = "call-off"
    HIRE = "hire"
    FILE = "file"
    LOCATION = "location"
    WEAPON_CARD = "weapon-card"


def control(change: Change, *arguments: object) -> Attributes:
    """Attributes for a button that makes a change. Only the last argument may hold a space."""
    return controls.perform(change, " ".join(map(str, arguments)))


def perform(position: Position, state: State, name: str, value: str) -> Position:
    change, readers = _CHANGES[Change(name)]
    words = value.split(" ", len(readers) - 1) if readers else []
    return change(position, state, *(read(word) for read, word in zip(readers, words, strict=True)))


def move(position: Position, state: State, piece: str, spot: str) -> Position | None:
    named = things.by_name(state)
    match named.get(piece), named.get(spot):
        case Marker(seat), TrackSquare(at):
            return _place(position, state, seat, at)
        case Marker(seat), Marker(other):
            return _place(position, state, seat, state.players[other].square)
        case Commodity(good), Hand(seat) | Marker(seat) if state.commodities[good]:
            pile = state.commodities[good]
            top = max(map(int, pile.shuffled)) if pile.shuffled else int(pile.bottom[0].card)
            return _deal(position, state, seat, good, top)
        case Holding(seat, good), Commodity() if good in state.hands[seat]:
            return _take_back(position, state, seat, good, state.hands[seat][good][-1].value)
        case Holding(seat, good), Hand(other) | Marker(other) if good in state.hands[seat]:
            value = state.hands[seat][good][-1].value
            return _with_card(_without_card(position, seat, good, value), other, good, value)
    return None


def _with_player(position: Position, seat: int, **fields: Any) -> Position:
    players = list(position.players)
    players[seat] = replace(players[seat], **fields)
    return replace(position, players=tuple(players))


def _less_one(items: Sequence[T], item: T) -> tuple[T, ...]:
    rest = list(items)
    if item in rest:
        rest.remove(item)
    return tuple(rest)


def _call_off(position: Position, state: State) -> Position:
    """A bonus attempt that is called off was never used."""
    if position.attempt is not None and not position.landed:
        position = _with_player(position, position.active, bonus_ready=True)
    return replace(position, attempt=None)


def _give_turn(position: Position, state: State, seat: int) -> Position:
    if seat == position.active:
        return position
    return replace(_call_off(position, state), active=seat, free_turn=False, bribed=False, done=Done())


def _forget_the_landing(position: Position, state: State) -> Position:
    """A bribe outlasts the landing on which it was taken, unless a house rule says otherwise."""
    return replace(position, done=Done(), bribed=position.bribed and not state.options.short_ban)


def _land(position: Position, state: State) -> Position:
    if position.landed:
        return position
    return replace(_call_off(position, state), landed=True, always_ask=True)


def _unroll(position: Position, state: State) -> Position:
    position = _forget_the_landing(_call_off(position, state), state)
    return replace(position, landed=False, bribed=position.bribed and position.free_turn)


def _place(position: Position, state: State, seat: int, at: int) -> Position:
    if seat == position.active and at != state.players[seat].square:
        position = _forget_the_landing(position, state)
    return _with_player(position, seat, at=at)


def _eliminate(position: Position, state: State, seat: int) -> Position:
    if position.attempt is not None and position.attempt.victim == seat:
        position = _call_off(position, state)
    if seat == position.active:
        rivals = state.rivals(seat)
        position = _give_turn(position, state, next((other for other in rivals if other > seat), rivals[0]))
    return replace(_with_player(position, seat, cash=0, cards={}), out=(*position.out, seat))


def _revive(position: Position, state: State, seat: int) -> Position:
    return replace(position, out=_less_one(position.out, seat))


def cards_of(position: Position, holder: int) -> Holdings:
    return position.sold if holder == UNDER_THE_PILE else position.players[holder].cards


def _with_values(position: Position, holder: int, good: Good, values: tuple[int, ...]) -> Position:
    cards = {each: held for each, held in {**cards_of(position, holder), good: values}.items() if held}
    return replace(position, sold=cards) if holder == UNDER_THE_PILE else _with_player(position, holder, cards=cards)


def _with_card(position: Position, holder: int, good: Good, value: int) -> Position:
    return _with_values(position, holder, good, (*cards_of(position, holder).get(good, ()), value))


def _without_card(position: Position, holder: int, good: Good, value: int) -> Position:
    return _with_values(position, holder, good, _less_one(cards_of(position, holder).get(good, ()), value))


def _deal(position: Position, state: State, holder: int, good: Good, value: int) -> Position:
    """A player may be dealt a card from anywhere in the pile."""
    if holder != UNDER_THE_PILE and str(value) not in state.commodities[good].shuffled:
        position = _without_card(position, UNDER_THE_PILE, good, value)
    return _with_card(position, holder, good, value)


def _take_back(position: Position, state: State, holder: int, good: Good, value: int) -> Position:
    return _without_card(position, holder, good, value)


def _no_trade(position: Position, state: State) -> Position:
    return replace(position, done=Done(attempts=position.done.attempts))


def _bought(position: Position, state: State, good: Good) -> Position:
    """A buyer who holds none of the commodity is dealt one card of it."""
    pile = state.commodities[good]
    if good not in state.hands[position.active] and pile:
        position = _deal(position, state, position.active, good, int(pile.cards()[0]))
    return replace(position, done=Done(bought=good, cards=1, attempts=position.done.attempts))


def _sold(position: Position, state: State, good: Good) -> Position:
    return replace(position, done=Done(sold=good, cards=1, attempts=position.done.attempts))


def _attack(position: Position, state: State, victim: int) -> Position:
    return replace(_land(position, state), attempt=UnderWay(victim))


def _bonus(position: Position, state: State, victim: int) -> Position:
    position = _with_player(position, position.active, bonus_ready=False)
    return replace(position, landed=False, free_turn=False, done=Done(), attempt=UnderWay(victim))


def _with_cards(
    position: Position,
    grade: Grade | None,
    dossier: str | None = None,
    location: str | None = None,
    weapon_card: str | None = None,
) -> Position:
    """The attempt with these cards. Of its defence, only a bodyguard that has not yet been hit carries over."""
    attempt = position.attempt
    if attempt is None:
        return position
    defence = Defence.NONE
    if attempt.defence in (Defence.GUARD_CALLED, Defence.GUARD_STANDING, Defence.GUARD_DOWN) and grade is not None:
        defence = Defence.GUARD_STANDING
    return replace(position, attempt=UnderWay(attempt.victim, grade, dossier, location, weapon_card, defence))


def _hire(position: Position, state: State, grade: Grade) -> Position:
    return _with_cards(position, grade)


def _file(position: Position, state: State, name: str) -> Position:
    used = replace(position.used, dossiers=_less_one(position.used.dossiers, name))
    return _with_cards(replace(position, used=used), state.box.dossier[name].grade, name)


def _location(position: Position, state: State, name: str) -> Position:
    if state.attempt is None:
        return position
    used = replace(position.used, locations=_less_one(position.used.locations, name))
    return _with_cards(replace(position, used=used), state.attempt.grade, state.attempt.dossier, name)


def _weapon_card(position: Position, state: State, name: str) -> Position:
    attempt = state.attempt
    if attempt is None:
        return position
    if name not in state.decks.weapon_cards.shuffled:
        used = replace(position.used, weapon_cards=_less_one(position.used.weapon_cards, name))
        position = replace(position, used=used)
    return _with_cards(position, attempt.grade, attempt.dossier, attempt.location, name)


_CHANGES: Mapping[Change, tuple[Callable[..., Position], Sequence[Callable[[str], object]]]] = {
    Change.GIVE_TURN: (_give_turn, [int]),
    Change.LAND: (_land, []),
    Change.UNROLL: (_unroll, []),
    Change.PLACE: (_place, [int, int]),
    Change.ELIMINATE: (_eliminate, [int]),
    Change.REVIVE: (_revive, [int]),
    Change.DEAL: (_deal, [int, Good, int]),
    Change.TAKE_BACK: (_take_back, [int, Good, int]),
    Change.NO_TRADE: (_no_trade, []),
    Change.BOUGHT: (_bought, [Good]),
    Change.SOLD: (_sold, [Good]),
    Change.ATTACK: (_attack, [int]),
    Change.BONUS: (_bonus, [int]),
    Change.CALL_OFF: (_call_off, []),
    Change.HIRE: (_hire, [Grade]),
    Change.FILE: (_file, [str]),
    Change.LOCATION: (_location, [str]),
    Change.WEAPON_CARD: (_weapon_card, [str]),
}
"""Each change, with what reads each of its arguments."""
