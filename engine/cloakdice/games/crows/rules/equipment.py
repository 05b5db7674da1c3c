"""Equipment: gaining, readying, using, throwing and discarding it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from cloakdice.core.chance import Cards, Chance
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import FULL_HEALTH, INVENTORY_SLOTS, Bomb, Deck, Item, Use, Weapon
from cloakdice.games.crows.rules import blasts, damage, names, stealth
from cloakdice.games.crows.rules.action import ON_TOWER, TRUCE, UNSEEN, Action, Need, gain_cubes
from cloakdice.games.crows.rules.choices import Discard, Equip, Throw, UseItem
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import ENEMY_PHASE, Board, Figure, State, Table, seat_of

EQUIPMENT_DECK = Cards("Equipment deck")
CHEST_DECK = Cards("Chest deck")
NOT_HELD = Refusal(Rule.EQUIPMENT, "This Character holds no such card.")
G = TypeVar("G", Item, Bomb)


def free_slots(me: Figure) -> int:
    """The Roman armor fills one slot, and an Automaton's card another."""
    filled = 1 + len(me.inventory)
    if me.automaton:
        filled += 1
    return INVENTORY_SLOTS - filled


def held(table: Table, me: Figure, name: str, kind: type[G]) -> G | None:
    card = table.box.gear.get(name)
    return card if isinstance(card, kind) and name in me.inventory else None


def _names_held(table: Table, me: Figure, kind: type) -> list[str]:
    found = []
    for name in me.inventory:
        if isinstance(table.box.gear.get(name), kind) and name not in found:
            found.append(name)
    return found


def _discard(state: State, me: Figure, card: str, log: Log) -> None:
    me.inventory.remove(card)
    state.discards.append(card)
    names.report_open_card(log, card, names.board(me.number), names.DISCARDS)


@dataclass(frozen=True, slots=True)
class DrawGear(Step[State]):
    board: Board
    deck: Deck

    def _cards(self, state: State) -> list[str]:
        return state.treasures if self.deck is Deck.CHEST else state.equipment

    def pending(self, state: State) -> Chance | None:
        cards = self._cards(state)
        if not cards:
            return None
        source = CHEST_DECK if self.deck is Deck.CHEST else EQUIPMENT_DECK
        return Chance(Rule.EQUIPMENT, tuple(cards), seen_by=(seat_of(self.board),), source=source)

    def run(self, state: State, log: Log) -> None:
        log.tell(Rule.EQUIPMENT, "The deck had run out.")

    def apply(self, state: State, card: str, log: Log) -> None:
        me = state.figures[self.board]
        self._cards(state).remove(card)
        me.inventory.append(card)
        deck = names.CHEST_DECK if self.deck is Deck.CHEST else names.EQUIPMENT_DECK
        names.report_secret_card(log, card, me.seat, deck, names.board(me.number))
        log.tell(Rule.EQUIPMENT, "{} found: {}.", me.character, card, to=(me.seat,))
        state.push(MakeRoom(self.board))


@dataclass(frozen=True, slots=True)
class MakeRoom(Step[State]):
    board: Board

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if free_slots(me) >= 0:
            return None
        choices = [Discard(card) for card in dict.fromkeys(me.inventory)]
        return Decision(me.seat, Rule.EQUIPMENT, f"{me.character} has no slot left. Discard a card.", choices)

    def apply(self, state: State, choice: Discard, log: Log) -> None:
        Discarding().perform(state, state.figures[self.board], choice, log)
        state.push(self)


class Discarding(Action[Discard]):
    choice_type = Discard
    can_be_free = True
    needs = Need.CARD

    def candidates(self, table: Table, me: Figure) -> Sequence[Discard]:
        return () if free_slots(me) > 0 else [Discard(card) for card in dict.fromkeys(me.inventory)]

    def refusal(self, table: Table, me: Figure, choice: Discard) -> Refusal | None:
        if free_slots(me) > 0:
            return Refusal(Rule.EQUIPMENT, "There is still a free slot, so nothing needs to go.")
        return None if choice.card in me.inventory else NOT_HELD

    def cost(self, table: Table, me: Figure, choice: Discard) -> int:
        return 0

    def perform(self, state: State, me: Figure, choice: Discard, log: Log) -> None:
        _discard(state, me, choice.card, log)
        log.reveal(Rule.EQUIPMENT, "{} discarded: {}.", me.character, choice.card)


class Equipping(Action[Equip]):
    choice_type = Equip
    can_be_free = True
    needs = Need.CARD

    def candidates(self, table: Table, me: Figure) -> Sequence[Equip]:
        return [_equip(name) for name in _names_held(table, me, Weapon)]

    def refusal(self, table: Table, me: Figure, choice: Equip) -> Refusal | None:
        return None if choice.card in me.inventory and choice.card in table.box.weapon else NOT_HELD

    def cost(self, table: Table, me: Figure, choice: Equip) -> int:
        return 1 if table.box.weapon[choice.card].slot in me.weapons else 0

    def perform(self, state: State, me: Figure, choice: Equip, log: Log) -> None:
        slot = state.box.weapon[choice.card].slot
        me.inventory.remove(choice.card)
        if slot in me.weapons:
            me.inventory.append(me.weapons[slot])
        me.weapons[slot] = choice.card
        log.turned_up([choice.card], [names.board(me.number)])
        log.reveal(Rule.EQUIPMENT, "{} readied the {}.", me.character, choice.card)


def _in_smoke(table: Table, me: Figure) -> list[Figure]:
    return [figure for figure in table.boards(me.seat) if figure.exposed and figure.square == me.square]


_UNHURT = Refusal(Rule.EQUIPMENT, "This Character is unhurt.")
_NOBODY_EXPOSED = Refusal(Rule.EQUIPMENT, "None of your Characters on this square is exposed.")
_CALM = Refusal(Rule.ALERT, "The Alert is not on.")
_OUT_OF_STEP = Refusal(Rule.EQUIPMENT, "Extra cubes can be gained only in this Character’s own step.")


class Using(Action[UseItem]):
    choice_type = UseItem
    can_be_free = True
    needs = Need.CARD

    def candidates(self, table: Table, me: Figure) -> Sequence[UseItem]:
        return [_use(name) for name in _names_held(table, me, Item)]

    def refusal(self, table: Table, me: Figure, choice: UseItem) -> Refusal | None:
        item = held(table, me, choice.card, Item)
        if item is None:
            return NOT_HELD
        match item.use:
            case Use.SMOKE if not _in_smoke(table, me):
                return _NOBODY_EXPOSED
            case Use.HEAL if me.health == FULL_HEALTH:
                return _UNHURT
            case Use.CALM if not table.alert:
                return _CALM
            case Use.HASTE if me.number not in table.active:
                return _OUT_OF_STEP
        return None

    def cost(self, table: Table, me: Figure, choice: UseItem) -> int:
        item = table.box.gear[choice.card]
        return 1 if isinstance(item, Item) and item.use in (Use.HEAL, Use.CALM) else 0

    def perform(self, state: State, me: Figure, choice: UseItem, log: Log) -> None:
        item = held(state, me, choice.card, Item)
        assert item is not None
        _discard(state, me, item.name, log)
        log.reveal(Rule.EQUIPMENT, "{} used the {}.", me.character, item.name)
        match item.use:
            case Use.SMOKE:
                for figure in _in_smoke(state, me):
                    stealth.vanish(state, figure, log)
            case Use.HEAL:
                damage.heal(me, item.amount, log)
            case Use.HASTE:
                gain_cubes(me, item.amount, log)
            case Use.CALM:
                stealth.end_alert(state, log)


_NO_TARGET = Refusal(Rule.EQUIPMENT, "There is no Enemy, Opponent or opposing Tower there.")


class Throwing(Action[Throw]):
    """A bomb explodes at once on one Nearby square."""

    choice_type = Throw
    needs = Need.CARD

    def candidates(self, table: Table, me: Figure) -> Sequence[Throw]:
        bombs = _names_held(table, me, Bomb)
        if not bombs or not me.square:
            return ()
        squares = table.mission.streets.in_range[me.square]
        first, second = table.rival_boards(me.seat)
        others = (first.square, second.square, *table.rival_foot(me.seat))
        targets = [square for square in squares if square in table.enemies or square in others]
        return [_throw(square, bomb) for bomb in bombs for square in targets]

    def refusal(self, table: Table, me: Figure, choice: Throw) -> Refusal | None:
        square = choice.square
        bomb = held(table, me, choice.card, Bomb)
        if bomb is None:
            return NOT_HELD
        if not me.square:
            return ON_TOWER
        if square != me.square and square not in table.mission.streets.nearby[me.square]:
            return Refusal(Rule.EQUIPMENT, "A bomb reaches your own square, or one beside it with no wall between.")
        at_their_tower = square in table.rival_foot(me.seat)
        opponents = [other for other in table.rival_boards(me.seat) if other.square == square]
        at_an_opponent = any(other.exposed for other in opponents)
        hurts_an_opponent = at_an_opponent or (opponents and blasts.hits_the_incognito(table, bomb))
        if (at_their_tower or hurts_an_opponent) and table.phase in ENEMY_PHASE:
            return TRUCE
        if at_their_tower or at_an_opponent or square in table.enemies:
            return None
        return UNSEEN if opponents else _NO_TARGET

    def perform(self, state: State, me: Figure, choice: Throw, log: Log) -> None:
        bomb = held(state, me, choice.card, Bomb)
        assert bomb is not None
        _discard(state, me, bomb.name, log)
        log.reveal(Rule.BLAST, "{} threw the {} onto {}.", me.character, bomb.name, choice.square)
        blasts.explode(state, me.seat, bomb, choice.square, log)


_equip = lru_cache(maxsize=256)(Equip)
_use = lru_cache(maxsize=256)(UseItem)
_throw = lru_cache(maxsize=1024)(Throw)
