"""Equipment: gaining, readying, using, throwing, discarding and trading it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.crows.components import FULL_HEALTH, INVENTORY_SLOTS, Bomb, Deck, Item, Use
from cloakdice.games.crows.rules import blasts, stealth
from cloakdice.games.crows.rules.action import ON_TOWER, PLAIN, Action, out_of_reach
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import ENEMY_PHASE, Figure, State

NOT_HELD = Refusal(Rule.EQUIPMENT, "This Character holds no such card.")
UNSEEN = Refusal(Rule.DUEL, "An Opponent can be attacked only while exposed.")
TRUCE = Refusal(Rule.INTERLUDE, "In the Enemy Phase you cannot attack an Opponent or the opposing Tower.")


def free_slots(me: Figure) -> int:
    """The Roman armor fills one slot, and an Automaton's card another."""
    return INVENTORY_SLOTS - 1 - len(me.inventory) - bool(me.automaton)


def _held(state: State, me: Figure, kind: type) -> list[str]:
    gear = state.box.gear
    return [name for name in dict.fromkeys(me.inventory) if isinstance(gear.get(name), kind)]


def discard(state: State, me: Figure, card: str) -> None:
    me.inventory.remove(card)
    state.discards.append(card)


@dataclass(frozen=True, slots=True)
class DrawGear(Step[State]):
    board: int
    deck: Deck

    def cards(self, state: State) -> list[str]:
        return state.treasures if self.deck is Deck.CHEST else state.equipment

    def pending(self, state: State) -> Chance | None:
        cards = self.cards(state)
        return Chance(Rule.EQUIPMENT, tuple(cards), None, (self.board // 2,)) if cards else None

    def run(self, state: State, log: Log) -> None:
        log.tell(Rule.EQUIPMENT, "The deck had run out.")

    def apply(self, state: State, choice: str, log: Log) -> None:
        me = state.figures[self.board]
        self.cards(state).remove(choice)
        me.inventory.append(choice)
        log.tell(Rule.EQUIPMENT, "{} found: {}.", me.character, choice, to=(me.seat,))
        state.push(MakeRoom(self.board))


@dataclass(frozen=True, slots=True)
class MakeRoom(Step[State]):
    board: int

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        if free_slots(me) >= 0:
            return None
        choices = [f"discard:{card}" for card in dict.fromkeys(me.inventory)]
        return Decision(me.seat, Rule.EQUIPMENT, f"{me.character} has no slot left. Discard a card.", choices)

    def apply(self, state: State, choice: str, log: Log) -> None:
        Discard().perform(state, state.figures[self.board], choice.partition(":")[2], log)
        state.push(self)


class Discard(Action):
    verb = "discard"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return () if free_slots(me) > 0 else list(dict.fromkeys(me.inventory))

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        if free_slots(me) > 0:
            return Refusal(Rule.EQUIPMENT, "There is still a free slot, so nothing needs to go.")
        return None if target in me.inventory else NOT_HELD

    def cost(self, state: State, me: Figure, target: str) -> int:
        return 0

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        discard(state, me, target)
        log.reveal(Rule.EQUIPMENT, "{} discarded: {}.", me.character, target)


class Equip(Action):
    verb = "equip"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return [name for name in dict.fromkeys(me.inventory) if name in state.box.weapon]

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        return None if target in me.inventory and target in state.box.weapon else NOT_HELD

    def cost(self, state: State, me: Figure, target: str) -> int:
        return int(state.box.weapon[target].slot in me.weapons)

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        slot = state.box.weapon[target].slot
        me.inventory.remove(target)
        if slot in me.weapons:
            me.inventory.append(me.weapons[slot])
        me.weapons[slot] = target
        log.reveal(Rule.EQUIPMENT, "{} readied the {}.", me.character, target)


def _in_smoke(state: State, me: Figure) -> list[Figure]:
    return [figure for figure in state.boards(me.seat) if figure.exposed and figure.square == me.square]


class UseItem(Action):
    verb = "use"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return _held(state, me, Item)

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        card = state.box.gear.get(target)
        if not isinstance(card, Item) or target not in me.inventory:
            return NOT_HELD
        if card.use is Use.SMOKE and not _in_smoke(state, me):
            return Refusal(Rule.EQUIPMENT, "None of your Characters on this square is exposed.")
        if card.use is Use.HEAL and me.health == FULL_HEALTH:
            return Refusal(Rule.EQUIPMENT, "This Character is unhurt.")
        if card.use is Use.CALM and not state.alert:
            return Refusal(Rule.ALERT, "The Alert is not on.")
        if card.use is Use.HASTE and me.number not in state.active:
            return Refusal(Rule.EQUIPMENT, "Extra cubes can be gained only in this Character’s own step.")
        return None

    def cost(self, state: State, me: Figure, target: str) -> int:
        card = state.box.gear[target]
        return int(isinstance(card, Item) and card.use in (Use.HEAL, Use.CALM))

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        card = state.box.gear[target]
        assert isinstance(card, Item)
        discard(state, me, target)
        log.reveal(Rule.EQUIPMENT, "{} used the {}.", me.character, target)
        if card.use is Use.SMOKE:
            for figure in _in_smoke(state, me):
                stealth.vanish(state, figure, log)
        elif card.use is Use.HEAL:
            me.health = min(FULL_HEALTH, me.health + card.amount)
        elif card.use is Use.HASTE:
            me.cubes += card.amount
        else:
            state.alert = False
            log.tell(Rule.ALERT, "The Alert ended.")


class Throw(Action):
    """A bomb explodes at once on one Nearby square. The target reads `c3:Explosive Bomb`."""

    verb = "throw"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        bombs = _held(state, me, Bomb)
        if not bombs or not me.square:
            return ()
        return [
            f"{square}:{bomb}" for bomb in bombs for square in (me.square, *state.mission.streets.nearby[me.square])
        ]

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        square, _, name = target.partition(":")
        if not isinstance(state.box.gear.get(name), Bomb) or name not in me.inventory:
            return NOT_HELD
        if not me.square:
            return ON_TOWER
        if square != me.square and square not in state.mission.streets.nearby[me.square]:
            return Refusal(Rule.EQUIPMENT, "A bomb reaches your own square, or one beside it with no wall between.")
        tower = square in state.foot(1 - me.seat)
        opponents = [other for other in state.boards(1 - me.seat) if other.square == square]
        if (tower or opponents) and state.phase in ENEMY_PHASE:
            return TRUCE
        if tower or square in state.enemies or any(other.exposed for other in opponents):
            return None
        return UNSEEN if opponents else Refusal(Rule.EQUIPMENT, "There is no Enemy, Opponent or opposing Tower there.")

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        square, _, name = target.partition(":")
        card = state.box.gear[name]
        assert isinstance(card, Bomb)
        discard(state, me, name)
        log.reveal(Rule.BLAST, "{} threw the {} onto {}.", me.character, name, square)
        blasts.explode(state, me.seat, card, square, log)


class Trade(Action):
    verb = "trade"

    def targets(self, state: State, me: Figure) -> Sequence[str]:
        return PLAIN if state.ally(me).square == me.square else ()

    def refusal(self, state: State, me: Figure, target: str) -> Refusal | None:
        ally = state.ally(me)
        if me.square and ally.square != me.square:
            return Refusal(Rule.TRADE, "Your Ally must be on the same square.")
        if not any(figure.inventory or figure.weapons or figure.automaton or figure.chest for figure in (me, ally)):
            return Refusal(Rule.TRADE, "Neither of you has anything to trade.")
        return out_of_reach(me)

    def perform(self, state: State, me: Figure, target: str, log: Log) -> None:
        ally = state.ally(me)
        log.tell(Rule.TRADE, "{} traded with {}.", me.character, ally.character)
        state.push(HandOver(me.number), HandOver(ally.number), MakeRoom(me.number), MakeRoom(ally.number))


@dataclass(frozen=True, slots=True)
class HandOver(Step[State]):
    """One half of a trade. A face-down card is named by its place, which is all that the other side sees."""

    board: int

    def pending(self, state: State) -> Decision | None:
        me = state.figures[self.board]
        choices = [f"give:{place}" for place in (*range(len(me.inventory)), *sorted(me.weapons))]
        choices += ["give:load"] * bool(me.automaton or me.chest)
        prompt = f"What does {me.character} hand to {state.ally(me).character}?"
        return Decision(me.seat, Rule.TRADE, prompt, [*choices, "done"]) if choices else None

    def apply(self, state: State, choice: str, log: Log) -> None:
        me, what = state.figures[self.board], choice.partition(":")[2]
        ally = state.ally(me)
        if what == "load":
            # An exchange, so that nobody ends up with two. Asking again could pass them back and forth for ever.
            me.automaton, ally.automaton, me.chest, ally.chest = ally.automaton, me.automaton, ally.chest, me.chest
            log.tell(Rule.TRADE, "{} handed over {}.", me.character, "a Chest" if ally.chest else "an Automaton")
            if me.automaton or me.chest:
                return
        elif what:
            slot = next((slot for slot in me.weapons if slot == what), None)
            ally.inventory.append(me.inventory.pop(int(what)) if slot is None else me.weapons.pop(slot))
            log.tell(Rule.TRADE, "{} handed over a card.", me.character)
        if what:
            state.push(self)
