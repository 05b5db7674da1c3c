"""The end of an attempt, however it came about."""

from dataclasses import dataclass

from cloakdice.core.log import Log
from cloakdice.core.state import Step
from cloakdice.games.assassin.rules.ending import eliminate
from cloakdice.games.assassin.state import Outcome, State


def close_attempt(state: State, outcome: Outcome) -> None:
    state.open_attempt.outcome = outcome
    state.push(ClearAway())


@dataclass(frozen=True, slots=True)
class ClearAway(Step[State]):
    def run(self, state: State, log: Log) -> None:
        attempt, decks = state.open_attempt, state.decks
        assert attempt.grade is not None
        for pile, card in (
            (decks.dossiers[attempt.grade], attempt.dossier),
            (decks.locations, attempt.location),
            (decks.weapon_cards, attempt.weapon_card),
        ):
            if card is not None:
                state.put_back(pile, card)
        if attempt.outcome is Outcome.KILLED:
            eliminate(state, attempt.victim, log)
