"""Red cards, which wait in the hand, and the effects that they share with White ones."""

from bisect import insort
from dataclasses import dataclass

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.city import Kind
from cloakdice.games.mobopoly.components import Card, Effect, Wording
from cloakdice.games.mobopoly.rules.asking import CANCEL, Question, ask
from cloakdice.games.mobopoly.rules.attempts import ceasefire
from cloakdice.games.mobopoly.rules.control import incomes, put
from cloakdice.games.mobopoly.rules.deals import offend
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import closed
from cloakdice.games.mobopoly.state import BANK, Piece, State

POLICE = (Effect.FRAME_UP, Effect.RAID)
EARNERS = (Effect.COLLECT, Effect.SKIM, Effect.PAY_OFF, Effect.RECRUITS)
"""What can help with a debt."""
AIMED = (*POLICE, Effect.CAB)


def take_effect(state: State, card: Card, log: Log) -> None:
    """Carries out a card that needs no target."""
    seat, now, amount = state.active, state.now, card.amount
    match card.effect:
        case Effect.MORE_MOVES:
            now.moves += amount
        case Effect.COLLECT | Effect.PAY_OFF:
            state.pay(BANK, seat, amount)
        case Effect.SKIM:
            state.pay(BANK, seat, incomes(state)[seat])
        case Effect.RECRUITS:
            for _ in range(amount):
                state.add(seat, state.agency(seat))
        case Effect.EDGE:
            now.edge += amount
        case Effect.GETAWAY:
            put(state, state.boss(seat), state.penthouse(seat), log)


@dataclass(frozen=True, slots=True)
class DrawRed(Step[State]):
    price: int = 0
    for_double: bool = False

    def pending(self, state: State) -> Chance | None:
        return state.red.draw(Rule.RED, (state.active,)) if len(state.red) else None

    def run(self, state: State, log: Log) -> None:
        log.tell(Rule.RED, "{} rolled {}, but the Red deck was empty.", Who(state.active), sum(state.now.dice))

    def apply(self, state: State, choice: str, log: Log) -> None:
        seat = state.active
        insort(state.players[seat].cards, state.red.take(choice))
        if self.price:
            log.tell(Rule.BUY_RED, "{} bought a Red card for ${}.", Who(seat), self.price)
        elif self.for_double:
            log.tell(Rule.RED, "{} rolled double {} and drew a Red card.", Who(seat), state.now.dice[0])
        else:
            log.tell(Rule.RED, "{} drew a Red card.", Who(seat))
        log.tell(Rule.RED, "It was {}.", state.box.reds[choice].name, to=(seat,))


def targets(state: State, card: Card) -> dict[str, Piece]:
    """The Thugs that a card can be aimed at, by token. The police take the first to arrive; a cab, the last."""
    seat, city, off = state.active, state.box.city, closed(state)
    if card.effect is Effect.CAB:
        return {state.token(thug): thug for thug in state.thugs(seat) if thug.at not in off}
    where = city.streets if card.effect is Effect.FRAME_UP else city.sites
    return {
        state.token(piece): piece
        for piece in reversed(state.pieces)
        if piece.seat != seat and not piece.boss and piece.at in where and piece.at not in off
    }


def cab_stands(state: State) -> list[int]:
    city = state.box.city
    return [space for space in (*city.stations, *city.of_kind(Kind.PUBLIC)) if space not in closed(state)]


def play_refusal(state: State, card: Card) -> Refusal | None:
    seat, effect = state.active, card.effect
    if effect is Effect.DOUBLE:
        return Refusal(Rule.PLAY_RED, "This card plays itself, to save your Boss from an attempt on him.")
    if effect is Effect.SKIM and not incomes(state)[seat]:
        return Refusal(Rule.PLAY_RED, "You hold no business that pays, so the card would be wasted.")
    if effect is Effect.EDGE and (refusal := ceasefire(state)):
        return refusal
    if effect is Effect.PAY_OFF and state.box.city.spaces[state.boss(seat).at].letter != card.place.upper():
        return Refusal(Rule.PAY_OFF, "A pay-off is collected in person. Take your Boss to the place on the card.")
    if effect is Effect.GETAWAY and state.boss(seat).at == state.penthouse(seat):
        return Refusal(Rule.PLAY_RED, "Your Boss is already at home.")
    if effect in POLICE and state.round == 1:
        return Refusal(Rule.PLAY_RED, "The police take no orders in the first round.")
    if effect in POLICE and state.players[seat].cash < card.amount:
        return Refusal(Rule.PLAY_RED, "The police want more money than you have.")
    if effect in AIMED and not targets(state, card):
        return Refusal(Rule.PLAY_RED, "There is no Thug to use this card on.")
    return None


def playable(state: State) -> list[str]:
    hand = dict.fromkeys(state.players[state.active].cards)
    return [card for card in hand if play_refusal(state, state.box.reds[card]) is None]


def play(state: State, card_id: str, log: Log) -> None:
    card = state.box.reds[card_id]
    state.players[state.active].cards.remove(card_id)
    if card.effect in AIMED:
        state.on_show = card_id
        state.push(Aim(card_id))
        return
    if card.effect is Effect.PAY_OFF:
        log.tell(Rule.PAY_OFF, "{:'s} Boss collected {}: ${:,}.", Who(state.active), card.name, card.amount)
    elif card.effect is Effect.GETAWAY:
        log.tell(Rule.PLAY_RED, "{:'s} Boss went home by {}.", Who(state.active), card.name)
    else:
        log.tell(Rule.PLAY_RED, "{} played {}: “{}”", Who(state.active), card.name, Wording(state.box, card))
    state.red.bury(card_id)
    take_effect(state, card, log)


@dataclass(frozen=True, slots=True)
class Aim(Question):
    """A face-up card needs a Thug, and a cab then needs somewhere to take him."""

    card: str
    rider: Piece | None = None

    def pending(self, state: State) -> Decision:
        if self.rider is None:
            choices = [f"target:{token}" for token in targets(state, state.box.reds[self.card])]
            return ask(state, state.active, Rule.PLAY_RED, "Choose the Thug.", [*choices, CANCEL])
        stands = [f"to:{state.box.city.ids[space]}" for space in cab_stands(state) if space != self.rider.at]
        return ask(state, state.active, Rule.PLAY_RED, "Choose where the cab goes.", [*stands, CANCEL])

    def choose(self, state: State, choice: str, log: Log) -> None:
        seat, card, city, detail = state.active, state.box.reds[self.card], state.box.city, choice.partition(":")[2]
        if choice == CANCEL:
            insort(state.players[seat].cards, self.card)
            state.on_show = None
            return
        if self.rider is not None:
            stand = city.numbers[detail]
            log.tell(Rule.PLAY_RED, "{:'s} Thug went by {} to {}.", Who(seat), card.name, city.name(stand))
            put(state, self.rider, stand, log)
        elif card.effect is Effect.CAB:
            state.push(Aim(self.card, targets(state, card)[detail]))
            return
        else:
            thug = targets(state, card)[detail]
            line = "{} played {} on {:'s} Thug at {}."
            log.tell(Rule.PLAY_RED, line, Who(seat), card.name, Who(thug.seat), city.name(thug.at))
            state.pay(seat, BANK, card.amount)
            offend(state, thug.seat, log)
            put(state, thug, state.agency(thug.seat), log)
        state.red.bury(self.card)
        state.on_show = None
        state.now.trail = ()

    def why_not(self, state: State, choice: str) -> Refusal:
        return Refusal(Rule.PLAY_RED, f"The card says: {state.box.text(state.box.reds[self.card])}")
