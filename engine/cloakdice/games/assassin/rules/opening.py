"""Set-up: piles, cash, characters and the roll for who starts."""

from dataclasses import dataclass
from functools import cache

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.dice import SIX_SIDED_PAIR, two_dice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.pile import Pile
from cloakdice.core.state import Step
from cloakdice.games.assassin.components import GRADES, Box
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.rules.choices import PlayCharacter
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.prices import STARTING_CASH
from cloakdice.games.assassin.rules.turn import begin_turn
from cloakdice.games.assassin.state import Decks, Player, State


def fresh_decks(box: Box) -> Decks:
    return Decks(
        dossiers={grade: Pile(list(box.files[grade])) for grade in GRADES},
        locations=Pile(sorted(box.permitted)),
        weapon_cards=Pile(sorted([card.name for card in box.weapon_cards])),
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
    state = lay_out(options, box)
    seats = tuple(range(options.players))
    choosing = [ChooseCharacter(seat) for seat in seats]
    state.push(*choosing, OpeningRoll(seats))
    return state


@cache
def _character_choices(count: int) -> tuple[PlayCharacter, ...]:
    return tuple(PlayCharacter(index) for index in range(count))


@dataclass(frozen=True, slots=True)
class ChooseCharacter(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        taken = [player.character for player in state.players]
        choices = [choice for choice in _character_choices(len(state.box.characters)) if choice.index not in taken]
        return Decision(self.seat, Rule.CHARACTER, "Choose the character you will play.", choices, in_the_open=True)

    def why_not(self, state: State, choice: Choice) -> Refusal:
        return Refusal(Rule.CHARACTER, "Choose a character whom nobody else has taken.")

    def apply(self, state: State, choice: PlayCharacter, log: Log) -> None:
        state.players[self.seat].character = choice.index
        log.tell(Rule.CHARACTER, "{} took the part of {}.", Who(self.seat), state.box.characters[choice.index].name)


@dataclass(frozen=True, slots=True)
class OpeningRoll(Step[State]):
    seats: tuple[int, ...]
    totals: tuple[int, ...] = ()
    """What the first of the `seats` have rolled."""

    @property
    def roller(self) -> int:
        return self.seats[len(self.totals)]

    def pending(self, state: State) -> Chance:
        return two_dice(Rule.OPENING_ROLL)

    def apply(self, state: State, dice: tuple[int, int], log: Log) -> None:
        state.active = self.roller
        log.rolled(SIX_SIDED_PAIR, dice, state.active)
        log.tell(Rule.OPENING_ROLL, "{} rolled {} for the start.", Who(state.active), sum(dice))
        totals = (*self.totals, sum(dice))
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


def opening_roller(state: State) -> int | None:
    """Whose roll for the start the table is waiting for, if anyone's."""
    step = state.steps[-1] if state.steps else None
    return step.roller if isinstance(step, OpeningRoll) else None
