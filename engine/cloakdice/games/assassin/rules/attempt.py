"""An attempt, step by step: hire, dossier, location, weapon card, dice."""

from collections.abc import Collection
from dataclasses import dataclass

from cloakdice.core.dice import TWO_DICE, roll_two_dice
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.assassin.components import GRADES, Grade, Weapon
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.closing import close_attempt
from cloakdice.games.assassin.rules.defences import DeclareGuard, OfferBribe, PayGuard
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.matching import Quirk
from cloakdice.games.assassin.rules.prices import FEES
from cloakdice.games.assassin.state import Attempt, Guard, Outcome, State

_HIRES = {f"hire:{grade}": grade for grade in Grade}


def begin_attempt(state: State, victim: int, bonus: bool) -> None:
    state.attempt = Attempt(state.active, victim, bonus)
    if not bonus:
        state.push(Hire(), DrawDossier())
    elif state.options.class_before_guard:
        state.push(Hire(), DeclareGuard(), PayGuard(), DrawDossier())
    else:
        state.push(DeclareGuard(), Hire(), PayGuard(), DrawDossier())


def affordable(cash: int) -> list[Grade]:
    return [grade for grade, fee in FEES.items() if fee <= cash]


def _quirk(state: State) -> Quirk | None:
    attempt = state.open_attempt
    mark = matching.mark_of(state.box, state.players[attempt.victim])
    return matching.quirk_of(state.box.dossier[attempt.dossier or ""], mark, state.options)


@dataclass(slots=True)
class _Either:
    """Weapons in a log line, joined only if the line is written."""

    weapons: Collection[Weapon]

    def __format__(self, spec: str) -> str:
        return " or ".join(sorted(self.weapons))


@dataclass(frozen=True, slots=True)
class Hire(Step[State]):
    def pending(self, state: State) -> Decision:
        grades = affordable(state.players[state.active].cash)
        choices = [choice for choice, grade in _HIRES.items() if grade in grades]
        return Decision(state.active, Rule.HIRE, "Which class of assassin will you hire?", choices, in_the_open=True)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        if choice not in _HIRES:
            return Refusal(Rule.HIRE, "You have named your target. Now hire one assassin.")
        grade, cash = _HIRES[choice], state.players[state.active].cash
        return Refusal(Rule.NO_CREDIT, f"Class {grade} costs ${FEES[grade]:,}. You have ${cash:,} and cannot borrow.")

    def apply(self, state: State, choice: str, log: Log) -> None:
        grade = state.open_attempt.grade = GRADES[choice[-1]]
        state.players[state.active].cash -= FEES[grade]
        log.tell(Rule.HIRE, "{} paid ${:,} for a class {} assassin.", Who(state.active), FEES[grade], grade)


@dataclass(frozen=True, slots=True)
class DrawDossier(Step[State]):
    def pending(self, state: State) -> Chance:
        assert state.open_attempt.grade is not None
        return state.decks.dossiers[state.open_attempt.grade].draw(Rule.DOSSIER)

    def apply(self, state: State, choice: str, log: Log) -> None:
        attempt, dossier = state.open_attempt, state.box.dossier[choice]
        attempt.dossier = state.decks.dossiers[dossier.grade].take(choice)
        log.tell(Rule.DOSSIER, "The file was opened: {}. {}", dossier.name, dossier.story)
        quirk = _quirk(state)
        if quirk is Quirk.FAILS:
            log.tell(Rule.CARTIER, "{} takes no contract on a woman. The fee was lost.", dossier.name)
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
        dossier, guarded = state.box.dossier[attempt.dossier or ""], attempt.guard is Guard.STANDING
        if guarded:
            attempt.guard = Guard.DOWN
        if matching.rolls_needed(Quirk.SUCCEEDS, guarded, state.options):
            log.tell(Rule.HOME_CITY, "{} never fails in {}: the bodyguard fell.", dossier.name, dossier.succeeds_in)
            state.push(DrawLocation() if attempt.location is None else TakeAim())
        else:
            log.tell(Rule.HOME_CITY, "{} never fails in {}. No roll was needed.", dossier.name, dossier.succeeds_in)
            close_attempt(state, Outcome.KILLED)


@dataclass(frozen=True, slots=True)
class DrawLocation(Step[State]):
    def pending(self, state: State) -> Chance:
        return state.decks.locations.draw(Rule.LOCATION)

    def apply(self, state: State, choice: str, log: Log) -> None:
        attempt, permitted = state.open_attempt, state.box.permitted[choice]
        attempt.location = state.decks.locations.take(choice)
        log.tell(Rule.LOCATION, "The location was the {}: {}.", choice, _Either(permitted))
        if matching.suits_location(state.box.dossier[attempt.dossier or ""].weapons, permitted):
            state.push(DrawWeapon())
        else:
            log.tell(Rule.LOCATION, "{} knew no weapon that is allowed there. The attempt failed.", attempt.dossier)
            close_attempt(state, Outcome.WRONG_PLACE)


@dataclass(frozen=True, slots=True)
class DrawWeapon(Step[State]):
    def pending(self, state: State) -> Chance:
        return state.decks.weapon_cards.draw(Rule.WEAPON)

    def apply(self, state: State, choice: str, log: Log) -> None:
        attempt = state.open_attempt
        attempt.weapon_card = state.decks.weapon_cards.take(choice)
        log.tell(Rule.WEAPON, "The weapon card offered {}.", _Either(state.box.available[choice]))
        if designated := matching.designated_in(state.box, attempt):
            log.tell(Rule.ROLL, "On all three cards: {}.", _Either(designated))
            automatic = state.options.home_needs_cards and _quirk(state) is Quirk.SUCCEEDS
            state.push(OfferBribe(), HomeCity() if automatic else TakeAim())
        else:
            log.tell(Rule.WEAPON, "No weapon was on all three cards. The attempt failed.")
            close_attempt(state, Outcome.NO_WEAPON)


@dataclass(frozen=True, slots=True)
class TakeAim(Step[State]):
    """There is nothing to choose, but the attacker gets to see the cards and throw the dice."""

    def pending(self, state: State) -> Decision | None:
        attempt = state.open_attempt
        if attempt.outcome is not None:
            return None
        rule = Rule.SECOND_ROLL if attempt.guard is Guard.DOWN else Rule.ROLL
        return Decision(attempt.attacker, rule, "The three cards match. Roll the dice.", ("strike",), in_the_open=True)

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.push(Strike())


@dataclass(frozen=True, slots=True)
class Strike(Step[State]):
    def pending(self, state: State) -> Chance:
        return roll_two_dice(Rule.ROLL)

    def apply(self, state: State, choice: str, log: Log) -> None:
        attempt, dice = state.open_attempt, TWO_DICE[choice]
        attempt.rolls += (dice,)
        who, total = Who(attempt.attacker), sum(dice)
        rule = Rule.SECOND_ROLL if attempt.guard is Guard.DOWN else Rule.ROLL
        if total not in matching.numbers_in(state.box, attempt):
            log.tell(rule, "{} rolled {}: a miss.", who, total)
            close_attempt(state, Outcome.MISSED)
        elif attempt.guard is Guard.STANDING:
            attempt.guard = Guard.DOWN
            log.tell(Rule.SECOND_ROLL, "{} rolled {}: a hit, but only on the bodyguard.", who, total)
            state.push(TakeAim())
        else:
            log.tell(rule, "{} rolled {}: a hit.", who, total)
            close_attempt(state, Outcome.KILLED)
