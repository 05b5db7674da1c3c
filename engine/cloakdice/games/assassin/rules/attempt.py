"""An attempt, step by step: hire, dossier, location, weapon card, dice."""

from collections.abc import Collection
from dataclasses import dataclass

from cloakdice.core.chance import Cards, Chance
from cloakdice.core.choice import Choice
from cloakdice.core.dice import SIX_SIDED_PAIR, two_dice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.assassin import names
from cloakdice.games.assassin.components import Grade, Weapon
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.bank import pay_bank
from cloakdice.games.assassin.rules.choices import ROLL_TO_HIT, HireClass, RollToHit
from cloakdice.games.assassin.rules.closing import close_attempt
from cloakdice.games.assassin.rules.defences import DeclareGuard, OfferBribe, PayGuard, defence_refusal, fell_guard
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.matching import Quirk
from cloakdice.games.assassin.rules.prices import FEES, affordable
from cloakdice.games.assassin.state import Attempt, Guard, Outcome, State, Table


def _weapons_on(card: str) -> str:
    return format(Listed(card.split("+")))


FILE_PILES = {grade: Cards(f"class {grade} assassin files") for grade in Grade}
LOCATION_PILE = Cards("location pile")
WEAPON_PILE = Cards("weapon pile", _weapons_on)
_ONE_ASSASSIN = Refusal(Rule.HIRE, "You may hire only one assassin for an attempt.")
_HIRES = {grade: HireClass(grade) for grade in Grade}


def begin_attempt(state: State, victim: int, bonus: bool) -> None:
    state.attempt = Attempt(state.active, victim, bonus)
    state.push(*steps_up_to_the_file(state, bonus))


def steps_up_to_the_file(table: Table, bonus: bool) -> tuple[Step[State], ...]:
    if not bonus:
        return Hire(), DrawDossier()
    if table.options.class_before_guard:
        return Hire(), DeclareGuard(), PayGuard(), DrawDossier()
    return DeclareGuard(), Hire(), PayGuard(), DrawDossier()


def step_after_the_bribe(table: Table, attempt: Attempt) -> Step[State]:
    automatic = table.options.home_needs_cards and matching.quirk_in(table, attempt) is Quirk.SUCCEEDS
    return HomeCity() if automatic else TakeAim()


def _turn_up(card: str, pile: str, slot: str, log: Log) -> None:
    log.moved(card, pile, slot)
    log.turned_up([card], [slot])


def _rule_of_the_roll(attempt: Attempt) -> Rule:
    return Rule.SECOND_ROLL if attempt.guard is Guard.DOWN else Rule.ROLL


@dataclass(slots=True)
class _Either:
    """Weapons in a log line, joined only if the line is written."""

    weapons: Collection[Weapon]

    def __format__(self, spec: str) -> str:
        return " or ".join(sorted(self.weapons))


@dataclass(frozen=True, slots=True)
class Hire(Step[State]):
    def pending(self, state: State) -> Decision:
        choices = [_HIRES[grade] for grade in affordable(state.players[state.active].cash)]
        return Decision(state.active, Rule.HIRE, "Which class of assassin will you hire?", choices, in_the_open=True)

    def why_not(self, state: State, choice: Choice) -> Refusal:
        if not isinstance(choice, HireClass):
            must_hire = Refusal(Rule.HIRE, "You have named your target. Now hire one assassin.")
            return defence_refusal(state, choice) or must_hire
        fee = FEES[choice.grade]
        cash = state.players[state.active].cash
        return Refusal(Rule.NO_CREDIT, f"Class {choice.grade} costs ${fee:,}. You have ${cash:,} and cannot borrow.")

    def apply(self, state: State, choice: HireClass, log: Log) -> None:
        fee = FEES[choice.grade]
        state.open_attempt.grade = choice.grade
        pay_bank(state, state.active, fee, log)
        log.tell(Rule.HIRE, "{} paid ${:,} for a class {} assassin.", Who(state.active), fee, choice.grade)


@dataclass(frozen=True, slots=True)
class DrawDossier(Step[State]):
    def pending(self, state: State) -> Chance:
        grade = state.open_attempt.grade
        assert grade is not None
        return state.decks.dossiers[grade].draw(Rule.DOSSIER, source=FILE_PILES[grade])

    def apply(self, state: State, name: str, log: Log) -> None:
        attempt = state.open_attempt
        dossier = state.box.dossier[name]
        attempt.dossier = state.decks.dossiers[dossier.grade].take(name)
        if log.listening:
            _turn_up(names.file_card(name), names.file_pile(dossier.grade), names.FILE_SLOT, log)
            log.tell(Rule.DOSSIER, "The file was opened: {}. {}", name, dossier.story)
        quirk = matching.quirk_in(state, attempt)
        if quirk is Quirk.FAILS:
            log.tell(Rule.CARTIER, "{} takes no contract on a woman. The fee was lost.", name)
            close_attempt(state, Outcome.REFUSED)
        elif quirk is Quirk.SUCCEEDS and not state.options.home_needs_cards:
            state.push(HomeCity())
        else:
            state.push(DrawLocation())


@dataclass(frozen=True, slots=True)
class HomeCity(Step[State]):
    """An automatic success, at the dossier or, under a house rule, in place of the roll."""

    def run(self, state: State, log: Log) -> None:
        attempt = state.open_attempt
        if attempt.outcome is not None:
            return
        assert attempt.dossier is not None
        dossier = state.box.dossier[attempt.dossier]
        guarded = attempt.guard is Guard.STANDING
        if guarded:
            fell_guard(attempt, log)
        if matching.rolls_needed(Quirk.SUCCEEDS, guarded, state.options):
            log.tell(Rule.HOME_CITY, "{} never fails in {}: the bodyguard fell.", dossier.name, dossier.succeeds_in)
            state.push(DrawLocation() if attempt.location is None else TakeAim())
        else:
            log.tell(Rule.HOME_CITY, "{} never fails in {}. No roll was needed.", dossier.name, dossier.succeeds_in)
            close_attempt(state, Outcome.KILLED)


@dataclass(frozen=True, slots=True)
class DrawLocation(Step[State]):
    def pending(self, state: State) -> Chance:
        return state.decks.locations.draw(Rule.LOCATION, source=LOCATION_PILE)

    def apply(self, state: State, name: str, log: Log) -> None:
        attempt = state.open_attempt
        assert attempt.dossier is not None
        attempt.location = state.decks.locations.take(name)
        permitted = state.box.permitted[name]
        if log.listening:
            _turn_up(names.location_card(name), names.LOCATION_PILE, names.LOCATION_SLOT, log)
            log.tell(Rule.LOCATION, "The location was the {}: {}.", name, _Either(permitted))
        if matching.suits_location(state.box.dossier[attempt.dossier].weapons, permitted):
            state.push(DrawWeapon())
        else:
            log.tell(Rule.LOCATION, "{} knew no weapon that is allowed there. The attempt failed.", attempt.dossier)
            close_attempt(state, Outcome.WRONG_PLACE)


@dataclass(frozen=True, slots=True)
class DrawWeapon(Step[State]):
    def pending(self, state: State) -> Chance:
        return state.decks.weapon_cards.draw(Rule.WEAPON, source=WEAPON_PILE)

    def apply(self, state: State, name: str, log: Log) -> None:
        attempt = state.open_attempt
        attempt.weapon_card = state.decks.weapon_cards.take(name)
        if log.listening:
            _turn_up(names.weapon_card(name), names.WEAPON_PILE, names.WEAPON_SLOT, log)
            log.tell(Rule.WEAPON, "The weapon card offered {}.", _Either(state.box.available[name]))
        designated = matching.designated_in(state.box, attempt)
        if not designated:
            log.tell(Rule.WEAPON, "No weapon was on all three cards. The attempt failed.")
            close_attempt(state, Outcome.NO_WEAPON)
            return
        log.tell(Rule.ROLL, "On all three cards: {}.", _Either(designated))
        state.push(OfferBribe(), step_after_the_bribe(state, attempt))


@dataclass(frozen=True, slots=True)
class TakeAim(Step[State]):
    """There is nothing to choose, but the attacker gets to see the cards and throw the dice."""

    def pending(self, state: State) -> Decision | None:
        attempt = state.open_attempt
        if attempt.outcome is not None:
            return None
        prompt = "The three cards match. Roll the dice."
        return Decision(attempt.attacker, _rule_of_the_roll(attempt), prompt, (ROLL_TO_HIT,), in_the_open=True)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        return _ONE_ASSASSIN if isinstance(choice, HireClass) else defence_refusal(state, choice)

    def apply(self, state: State, choice: RollToHit, log: Log) -> None:
        state.push(Strike())


@dataclass(frozen=True, slots=True)
class Strike(Step[State]):
    def pending(self, state: State) -> Chance:
        return two_dice(Rule.ROLL)

    def apply(self, state: State, dice: tuple[int, int], log: Log) -> None:
        attempt = state.open_attempt
        attacker = Who(attempt.attacker)
        total = sum(dice)
        log.rolled(SIX_SIDED_PAIR, dice, attempt.attacker, names.HIT_DICE)
        if total not in matching.numbers_in(state.box, attempt):
            log.tell(_rule_of_the_roll(attempt), "{} rolled {}: a miss.", attacker, total)
            close_attempt(state, Outcome.MISSED)
        elif attempt.guard is Guard.STANDING:
            fell_guard(attempt, log)
            log.tell(Rule.SECOND_ROLL, "{} rolled {}: a hit, but only on the bodyguard.", attacker, total)
            state.push(TakeAim())
        else:
            log.tell(_rule_of_the_roll(attempt), "{} rolled {}: a hit.", attacker, total)
            close_attempt(state, Outcome.KILLED)
