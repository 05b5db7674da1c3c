"""Set-up: piles, cash, characters and the roll for who starts."""

from dataclasses import dataclass

from cloakdice.core.dice import TWO_DICE, roll_two_dice
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.pile import Pile
from cloakdice.core.state import Step
from cloakdice.games.assassin.components import GRADES, Box
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import STARTING_CASH
from cloakdice.games.assassin.rules.turn import begin_turn
from cloakdice.games.assassin.state import Decks, Player, State


def fresh_decks(box: Box) -> Decks:
    return Decks(
        {grade: Pile(sorted([each.name for each in box.dossiers if each.grade is grade])) for grade in GRADES.values()},
        Pile(sorted(box.permitted)),
        Pile(sorted([card.name for card in box.weapon_cards])),
    )


def lay_out(options: Options, box: Box) -> State:
    """The table with nothing open."""
    return State(
        options=options,
        box=box,
        players=[Player(STARTING_CASH, bonus_ready=not options.bonus_after_lap) for _ in range(options.players)],
        hands=[{} for _ in range(options.players)],
        commodities={good: Pile(list(cards)) for good, cards in box.commodity_cards.items()},
        decks=fresh_decks(box),
    )


def set_up(options: Options, box: Box) -> State:
    state, seats = lay_out(options, box), range(options.players)
    state.push(*map(ChooseCharacter, seats), OpeningRoll(tuple(seats)))
    return state


@dataclass(frozen=True, slots=True)
class ChooseCharacter(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        taken = [player.character for player in state.players]
        choices = [f"character:{index}" for index in range(len(state.box.characters)) if index not in taken]
        return Decision(self.seat, Rule.CHARACTER, "Choose the character you will play.", choices, in_the_open=True)

    def why_not(self, state: State, choice: str) -> Refusal:
        return Refusal(Rule.CHARACTER, "Choose a character whom nobody else has taken.")

    def apply(self, state: State, choice: str, log: Log) -> None:
        index = state.players[self.seat].character = int(choice.partition(":")[2])
        log.tell(Rule.CHARACTER, "{} took the part of {}.", Who(self.seat), state.box.characters[index].name)


@dataclass(frozen=True, slots=True)
class OpeningRoll(Step[State]):
    seats: tuple[int, ...]
    totals: tuple[int, ...] = ()

    def pending(self, state: State) -> Chance:
        return roll_two_dice(Rule.OPENING_ROLL)

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.active, state.dice = self.seats[len(self.totals)], TWO_DICE[choice]
        totals = (*self.totals, sum(state.dice))
        log.tell(Rule.OPENING_ROLL, "{} rolled {} for the start.", Who(state.active), totals[-1])
        if len(totals) < len(self.seats):
            state.push(OpeningRoll(self.seats, totals))
            return
        highest = tuple(seat for seat, total in zip(self.seats, totals, strict=True) if total == max(totals))
        if len(highest) > 1:
            log.tell(Rule.OPENING_ROLL, "{} tied, and rolled again.", Listed([Who(seat) for seat in highest]))
            state.push(OpeningRoll(highest))
        else:
            state.first = highest[0]
            log.tell(Rule.OPENING_ROLL, "{} had the highest roll, and went first.", Who(state.first))
            begin_turn(state, state.first)
