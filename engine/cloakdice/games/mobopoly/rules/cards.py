"""Red cards, which wait in the hand, and the effects that they share with White ones."""

from dataclasses import dataclass

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.city import Kind
from cloakdice.games.mobopoly.components import Card, Effect
from cloakdice.games.mobopoly.rules import hands
from cloakdice.games.mobopoly.rules.about import Aiming
from cloakdice.games.mobopoly.rules.asking import Question, ask, must_wait
from cloakdice.games.mobopoly.rules.choices import CANCEL, Cancel, GoTo, Target, go_to_each, named, naming_each
from cloakdice.games.mobopoly.rules.control import carry_piece, first_in_line, first_to_leave, incomes, recruit
from cloakdice.games.mobopoly.rules.crews import ceasefire
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import closed, within_cut
from cloakdice.games.mobopoly.rules.promises import turn_on
from cloakdice.games.mobopoly.state import BANK, Cash, Face, Piece, State, Table

POLICE = (Effect.FRAME_UP, Effect.RAID)
AIMED = (*POLICE, Effect.CAB)
EARNERS = (Effect.COLLECT, Effect.SKIM, Effect.PAY_OFF, Effect.RECRUITS)
"""What can help with a debt."""


def take_effect(state: State, card: Card, log: Log) -> None:
    """Carries out a card that needs no target."""
    seat = state.active
    match card.effect:
        case Effect.MORE_MOVES:
            state.now.moves += card.amount
        case Effect.COLLECT:
            state.pay(BANK, seat, card.amount, log)
        case Effect.PAY_OFF:
            state.pay(BANK, seat, card.amount, log)
            state.now.paid_off = True
        case Effect.SKIM:
            state.pay(BANK, seat, incomes(state)[seat], log)
        case Effect.RECRUITS:
            for _ in range(card.amount):
                recruit(state, seat, log)
        case Effect.EDGE:
            state.now.edge += card.amount
        case Effect.GETAWAY:
            carry_piece(state, state.boss(seat), state.penthouse(seat), log)


@dataclass(frozen=True, slots=True)
class DrawRed(Step[State]):
    """The card is bought for `price`, won by a `double` of that number, or else given by a White card."""

    price: Cash = 0
    double: Face | None = None

    def pending(self, state: State) -> Chance | None:
        if not len(state.red):
            return None
        return state.red.draw(Rule.RED, (state.active,), source=state.box.red_source)

    def run(self, state: State, log: Log) -> None:
        if self.double is None:
            log.tell(Rule.RED, "The Red deck was empty.")
        else:
            log.tell(Rule.RED, "{} rolled {}, but the Red deck was empty.", Who(state.active), 2 * self.double)

    def apply(self, state: State, card: str, log: Log) -> None:
        seat = state.active
        hands.receive(state, seat, state.red.take(card), names.RED_DECK, log)
        if self.price:
            log.tell(Rule.BUY_RED, "{} bought a Red card for ${}.", Who(seat), self.price)
        elif self.double is not None:
            log.tell(Rule.RED, "{} rolled double {} and drew a Red card.", Who(seat), self.double)
        else:
            log.tell(Rule.RED, "{} drew a Red card.", Who(seat))
        log.tell(Rule.RED, "The Red card was {}.", state.box.reds[card].name, to=(seat,))


def targets(table: Table, card: Card) -> list[Piece]:
    """The Thugs that a card can be aimed at. Of like Thugs the police take a holder first, and a cab takes him last."""
    seat = table.active
    if card.effect is Effect.CAB:
        return first_to_leave(table, within_cut(table, table.thugs(seat)))
    city = table.box.city
    places = city.streets if card.effect is Effect.FRAME_UP else city.sites
    thugs = [piece for piece in table.pieces if piece.seat != seat and not piece.boss and piece.at in places]
    return first_in_line(table, within_cut(table, thugs))


def cab_stands(table: Table) -> list[int]:
    city = table.box.city
    return [space for space in (*city.stations, *city.of_kind(Kind.PUBLIC)) if space not in closed(table)]


def is_pay_off_place(table: Table, card: Card, space: int) -> bool:
    return table.box.city.spaces[space].letter == card.place.upper()


def play_refusal(table: Table, card: Card) -> Refusal | None:
    seat = table.active
    effect = card.effect
    if effect is Effect.DOUBLE:
        return Refusal(Rule.PLAY_RED, "This card plays itself, to save your Boss from an attempt on him.")
    if effect is Effect.SKIM and not incomes(table)[seat]:
        return Refusal(Rule.PLAY_RED, "You hold no business that pays, so the card would be wasted.")
    if effect is Effect.EDGE:
        return ceasefire(table)
    if effect is Effect.PAY_OFF and not is_pay_off_place(table, card, table.boss(seat).at):
        return Refusal(Rule.PAY_OFF, "A pay-off is collected in person. Take your Boss to the place on the card.")
    if effect is Effect.GETAWAY and table.boss(seat).at == table.penthouse(seat):
        return Refusal(Rule.PLAY_RED, "Your Boss is already at home.")
    if effect in POLICE and table.round == 1:
        return Refusal(Rule.PLAY_RED, "The police take no orders in the first round.")
    if effect in POLICE and table.players[seat].cash < card.amount:
        return Refusal(Rule.PLAY_RED, "The police want more money than you have.")
    if effect in AIMED and not targets(table, card):
        return Refusal(Rule.PLAY_RED, "There is no Thug to use this card on.")
    return None


def playable(state: State) -> list[str]:
    distinct = dict.fromkeys(state.hands[state.active])
    return [card for card in distinct if play_refusal(state, state.box.reds[card]) is None]


def play_card(state: State, card_id: str, log: Log) -> None:
    seat = state.active
    card = state.box.reds[card_id]
    if card.effect in AIMED:
        hands.take_out(state, seat, card_id)
        state.push(Aim())
        return
    if card.effect is Effect.PAY_OFF:
        log.tell(Rule.PAY_OFF, "{:'s} Boss collected {}: ${:,}.", Who(seat), card.name, card.amount)
    elif card.effect is Effect.GETAWAY:
        log.tell(Rule.PLAY_RED, "{:'s} Boss went home by {}.", Who(seat), card.name)
    elif log.listening:
        log.tell(Rule.PLAY_RED, "{} played {}: “{}”", Who(seat), card.name, state.box.text(card))
    state.hands[seat].remove(card_id)
    hands.use_up(state, seat, card_id, log)
    take_effect(state, card, log)


def _aimed_card(state: State) -> Card:
    assert state.on_show is not None
    return state.box.reds[state.on_show]


@dataclass(frozen=True, slots=True)
class Aim(Question):
    """A card needs a Thug, and a cab then needs somewhere to take him. Until then nobody else sees the card."""

    rider: Piece | None = None

    def about(self, state: State) -> Aiming:
        return Aiming(self.rider)

    def pending(self, state: State) -> Decision:
        if self.rider is None:
            thugs = naming_each(Target, state, targets(state, _aimed_card(state)))
            return ask(state, state.active, Rule.PLAY_RED, "Choose the Thug.", [*thugs, CANCEL])
        go_to = go_to_each(state.box.city)
        stands = [go_to[space] for space in cab_stands(state) if space != self.rider.at]
        return ask(state, state.active, Rule.PLAY_RED, "Choose where the cab goes.", [*stands, CANCEL])

    def choose(self, state: State, choice: Target | GoTo | Cancel, log: Log) -> None:
        card = _aimed_card(state)
        if isinstance(choice, Cancel):
            hands.put_back(state, state.active)
        elif isinstance(choice, GoTo):
            self._ride(state, card, state.box.city.numbers[choice.space], log)
        elif card.effect is Effect.CAB:
            state.push(Aim(named(state, targets(state, card), choice.piece)))
        else:
            self._arrest(state, card, named(state, targets(state, card), choice.piece), log)

    def _ride(self, state: State, card: Card, stand: int, log: Log) -> None:
        assert self.rider is not None
        seat = state.active
        log.tell(Rule.PLAY_RED, "{:'s} Thug went by {} to {}.", Who(seat), card.name, state.box.city.name(stand))
        hands.use_up(state, seat, hands.release(state), log)
        carry_piece(state, self.rider, stand, log)

    def _arrest(self, state: State, card: Card, thug: Piece, log: Log) -> None:
        seat = state.active
        line = "{} played {} on {:'s} Thug at {}."
        log.tell(Rule.PLAY_RED, line, Who(seat), card.name, Who(thug.seat), state.box.city.name(thug.at))
        hands.use_up(state, seat, hands.release(state), log)
        state.pay(seat, BANK, card.amount, log)
        turn_on(state, thug.seat, log)
        carry_piece(state, thug, state.agency(thug.seat), log)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Target | GoTo):
            return Refusal(Rule.PLAY_RED, f"The card says: {state.box.text(_aimed_card(state))}")
        return must_wait(choice, "Finish with the card that you have begun to play, or go back.")
