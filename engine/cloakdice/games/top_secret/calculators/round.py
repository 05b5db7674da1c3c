"""What happens to the cards of one round."""

from dataclasses import dataclass, replace
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.log import Event, Log, speak
from cloakdice.core.pending import Decision
from cloakdice.core.schema import Label, Size
from cloakdice.games.top_secret.bots.habits import best_victim, victims_offered
from cloakdice.games.top_secret.calculators.inputs import PLAYER_NAMES, require_loot
from cloakdice.games.top_secret.components import COLOURS, Agent, Card
from cloakdice.games.top_secret.options import RaceStyle, Rules
from cloakdice.games.top_secret.position import SeatNumber
from cloakdice.games.top_secret.rules import moles
from cloakdice.games.top_secret.rules.banking import ForcedBanking
from cloakdice.games.top_secret.rules.choices import Quickest, StealFrom
from cloakdice.games.top_secret.rules.round import effects
from cloakdice.games.top_secret.rules.scoring import score
from cloakdice.games.top_secret.state import Phase, Player, State
from cloakdice.search.playing import play_on


@dataclass(frozen=True)
class Play:
    played: Annotated[Card, Label("Plays")]
    waiting: Card | None = None
    steals_from: SeatNumber | None = None
    """A mole that names nobody goes for the best card. So does one whose card has gone, if it may try again."""

    def __post_init__(self) -> None:
        require_loot(self.waiting, "waiting")


@dataclass(frozen=True)
class Plays:
    players: Annotated[tuple[Play, ...], Size(1, COLOURS)]
    quickest: Annotated[SeatNumber | None, Label("Quickest mole")] = None
    """The mole that wins the race. The others follow in seat order."""


@dataclass(frozen=True)
class Outcome:
    banked: int
    waiting: Card | None


@dataclass(frozen=True)
class Resolution:
    players: tuple[Outcome, ...]
    face_up: tuple[tuple[Card, ...], ...]
    """Differs from `waiting` only under the house rule that lets two unmatched cards stay for a choice."""
    steps: tuple[Event, ...]


def resolve(plays: Plays, rules: Rules) -> Resolution:
    """One round from the reveal up to, but not including, the choice to bank or wait."""
    log = Log()
    state = play_out(plays, rules, log)
    return Resolution(
        players=tuple(Outcome(score(player), player.waiting) for player in state.players),
        face_up=tuple(tuple(player.face_up) for player in state.players),
        steps=tuple(Event(event.rule, speak(event.text, PLAYER_NAMES)) for event in log.events),
    )


def play_out(plays: Plays, rules: Rules, log: Log) -> State:
    """The table after the bomb or the moles, and after any banking that is forced."""
    state = _just_revealed(plays, rules)
    if not state.who_played(Agent.ASSASSIN):
        for thief in state.who_played(Agent.MOLE):
            _check_victim(state, thief, plays.players[thief].steals_from)
    play_on(state, lambda now, pending: _as_entered(plays, now, pending), log=log)
    return state


def _just_revealed(plays: Plays, rules: Rules) -> State:
    players = []
    for play in plays.players:
        face_up = [] if play.waiting is None else [play.waiting]
        players.append(Player(face_up=face_up, played=play.played))
    # Nobody is timed here, and the reader says how the lot between the moles falls.
    options = replace(rules.options, shout=False, race=RaceStyle.RANDOM)
    state = State(options=options, box=rules.box, players=players, phase=Phase.RESOLVE)
    state.push(*effects(state), ForcedBanking())
    return state


def _check_victim(state: State, thief: int, victim: int | None) -> None:
    if victim is None:
        return
    field = f"players[{thief}].steals_from"
    if victim >= len(state.players):
        raise BadInput(field, f"{PLAYER_NAMES[victim]} is not at this table")
    # Naming a rival is harmless when there is nothing to take from anyone.
    if victim != thief and not moles.targets(state.players):
        return
    refusal = moles.why_not_steal(state.players, thief, victim)
    if refusal is not None:
        raise Illegal(field, refusal)


def _as_entered(plays: Plays, state: State, pending: Decision | Chance) -> Choice:
    """Who wins a race, or what a mole takes."""
    if isinstance(pending, Chance):
        racers: list[int] = [outcome.seat for outcome in pending.outcomes]
        return Quickest(plays.quickest if plays.quickest in racers else racers[0])
    victims = victims_offered(pending)
    wanted = plays.players[pending.seat].steals_from
    return StealFrom(wanted if wanted in victims else best_victim(state.players, pending.seat, victims))


ROUND = Calculator("round", Plays, resolve)
