"""The end of an attempt, however it came about."""

from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.state import Step
from cloakdice.games.assassin import names
from cloakdice.games.assassin.rules.ending import eliminate
from cloakdice.games.assassin.state import Attempt, Guard, Outcome, State


def close_attempt(state: State, outcome: Outcome) -> None:
    state.open_attempt.outcome = outcome
    state.push(ClearAway())


@dataclass(frozen=True, slots=True)
class ClearAway(Step[State]):
    def run(self, state: State, log: Log) -> None:
        attempt = state.open_attempt
        decks = state.decks
        assert attempt.grade is not None and attempt.dossier is not None
        state.put_back(decks.dossiers[attempt.grade], attempt.dossier)
        if attempt.location is not None:
            state.put_back(decks.locations, attempt.location)
        if attempt.weapon_card is not None:
            state.put_back(decks.weapon_cards, attempt.weapon_card)
        if log.listening:
            _report_clearing(attempt, log)
        if attempt.outcome is Outcome.KILLED:
            eliminate(state, attempt.victim, log)


def _report_clearing(attempt: Attempt, log: Log) -> None:
    assert attempt.grade is not None and attempt.dossier is not None
    log.moved(names.file_card(attempt.dossier), names.FILE_SLOT, names.file_pile(attempt.grade))
    if attempt.location is not None:
        log.moved(names.location_card(attempt.location), names.LOCATION_SLOT, names.LOCATION_PILE)
    if attempt.weapon_card is not None:
        log.moved(names.weapon_card(attempt.weapon_card), names.WEAPON_SLOT, names.WEAPON_PILE)
    if attempt.guard is Guard.STANDING:
        log.removed(names.BODYGUARD, names.player(attempt.victim))
