"""Assassination attempts: calling them, rolling on the chart, and what follows a death."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.dice import ROLLS, SIX_SIDED_PAIR, two_dice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.components import Chart, Effect
from cloakdice.games.mobopoly.rules import hands
from cloakdice.games.mobopoly.rules.about import Attacking, Declaring, Losing
from cloakdice.games.mobopoly.rules.asking import Question, ask, must_wait
from cloakdice.games.mobopoly.rules.choices import (
    CANCEL,
    END,
    ROLL_ATTEMPTS,
    Cancel,
    Crew,
    End,
    Hit,
    Lose,
    RollAttempts,
    named,
    naming_each,
)
from cloakdice.games.mobopoly.rules.control import give_control, holds, remove_piece
from cloakdice.games.mobopoly.rules.crews import crew_refusal, crews, hit_refusal, position_rule, victims
from cloakdice.games.mobopoly.rules.endings import check_last_boss, disband, inherit
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.promises import turn_on
from cloakdice.games.mobopoly.state import Attempt, Piece, Stage, State, Table

HIGHEST_TOTAL = 12


class Outcome(NamedTuple):
    victim_dies: bool
    attacker_dies: bool


class Odds(NamedTuple):
    """How many of the 36 rolls kill the victim, and how many kill an attacker."""

    kills: int
    backfires: int


def chart_total(rolled: int, edge: int) -> int:
    return min(HIGHEST_TOTAL, rolled + edge)


def read_chart(chart: Chart, rolled: int, edge: int) -> Outcome:
    total = chart_total(rolled, edge)
    return Outcome(total in chart.victim_dies, total in chart.attacker_dies)


@lru_cache(maxsize=64)
def odds(chart: Chart, edge: int = 0) -> Odds:
    outcomes = [read_chart(chart, sum(roll), edge) for roll in ROLLS]
    kills = sum(outcome.victim_dies for outcome in outcomes)
    backfires = sum(outcome.attacker_dies for outcome in outcomes)
    return Odds(kills, backfires)


def odds_against(table: Table, victim: Piece, attackers: int) -> Odds:
    """With whatever cards have added to this turn's rolls."""
    return odds(table.box.chart(victim.boss, attackers), table.now.edge)


def next_holder(table: Table, attempt: Attempt, lost: Piece | None = None) -> Piece | None:
    """The attacker who would take over the victim's business: a survivor, and the active player's own if one is."""
    if not holds(table, attempt.victim):
        return None
    survivors = [piece for piece in attempt.crew if piece != lost]
    own = [piece for piece in survivors if piece.seat == table.active]
    return next(iter(own or survivors), None)


def holder_to_announce(table: Table, attempt: Attempt) -> Piece | None:
    """Where borrowed Thugs attack a business, everyone is told before the roll who would hold it."""
    has_borrowed = any(piece.seat != table.active for piece in attempt.crew)
    return next_holder(table, attempt) if has_borrowed else None


def possible_casualties(attempt: Attempt) -> list[Piece]:
    """One of each set of like attackers. A crew lists first the one whose death leaves a business held."""
    return list({(piece.at, piece.seat, piece.boss): piece for piece in reversed(attempt.crew)}.values())


@dataclass(frozen=True, slots=True)
class ChooseCrew(Question):
    victim: Piece

    def about(self, state: State) -> Attacking:
        return Attacking(self.victim)

    def pending(self, state: State) -> Decision:
        prompt = "Choose the attackers. After this you cannot move or buy."
        return ask(state, state.active, Rule.ATTEMPT, prompt, [*crews(state, self.victim), CANCEL])

    def choose(self, state: State, choice: Crew | Cancel, log: Log) -> None:
        if isinstance(choice, Cancel):
            return
        attempt = Attempt(self.victim, crews(state, self.victim)[choice])
        if log.listening:
            _announce(state, attempt, log)
        turn_on(state, self.victim.seat, log)
        now = state.now
        now.stage = Stage.ATTEMPTS
        now.spent += tuple(piece.id for piece in attempt.crew)
        now.targeted += (self.victim.id,)
        now.declared += (attempt,)
        if state.options.one_at_a_time:
            state.push(Shoot())

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Crew):
            return crew_refusal(state, self.victim, choice)
        return must_wait(choice, "Choose the attackers, or go back.")


def _announce(table: Table, attempt: Attempt, log: Log) -> None:
    victim = attempt.victim
    rule = Rule.BOSS_HIT if victim.boss else position_rule(table, victim)
    place = table.box.city.name(victim.at)
    heir = holder_to_announce(table, attempt)
    stake = "" if heir is None else f" A kill would give it to {Who(heir.seat)}."
    line = "{} sent {} against {:'s} {} at {}.{}"
    log.tell(rule, line, Who(table.active), len(attempt.crew), Who(victim.seat), victim.rank, place, stake)


@dataclass(frozen=True, slots=True)
class Declare(Question):
    """One attempt has been called. More may follow before the dice are rolled."""

    def about(self, state: State) -> Declaring:
        return Declaring()

    def pending(self, state: State) -> Decision | None:
        if state.now.stopped or state.players[state.active].out:
            return None
        choices = naming_each(Hit, state, victims(state))
        if not choices:
            return None
        choices.append(ROLL_ATTEMPTS if state.now.declared else END)
        return ask(state, state.active, Rule.SEVERAL, "Call another attempt, or go on.", choices)

    def run(self, state: State, log: Log) -> None:
        for _ in state.now.declared:
            state.push(Shoot())

    def choose(self, state: State, choice: Hit | RollAttempts | End, log: Log) -> None:
        if isinstance(choice, Hit):
            state.push(ChooseCrew(named(state, victims(state), choice.piece)), self)
        else:
            self.run(state, log)

    def why_not(self, state: State, choice: Choice) -> Refusal:
        if isinstance(choice, Hit):
            return hit_refusal(state, choice.piece)
        return Refusal(Rule.ATTEMPT, "Attempts end the turn. Nothing is moved or bought after one is called.")


@dataclass(frozen=True, slots=True)
class Shoot(Step[State]):
    """Rolls the first of the declared attempts, unless an earlier death has undone it."""

    def pending(self, state: State) -> Chance | None:
        victim, crew = state.now.declared[0]
        if state.players[state.active].out or any(piece not in state.pieces for piece in (victim, *crew)):
            return None
        return two_dice(Rule.CHART)

    def run(self, state: State, log: Log) -> None:
        state.now.declared = state.now.declared[1:]
        log.tell(Rule.SEVERAL, "An attempt was called off, because a piece in it had died or changed sides.")

    def apply(self, state: State, roll: tuple[int, int], log: Log) -> None:
        now = state.now
        attempt = now.declared[0]
        now.declared = now.declared[1:]
        victim = attempt.victim
        log.rolled(SIX_SIDED_PAIR, roll, state.active, state.box.city.ids[victim.at])

        total = chart_total(sum(roll), now.edge)
        killed, backfired = read_chart(state.box.chart(victim.boss, len(attempt.crew)), sum(roll), now.edge)
        double = _body_double(state, victim) if killed else None
        if double is not None:
            line = "The roll was {}, but {:'s} {} took the bullets."
            log.reveal(Rule.PLAY_RED, line, total, Who(victim.seat), state.box.reds[double].name)
            state.hands[victim.seat].remove(double)
            hands.use_up(state, victim.seat, double, log)
            killed = False
        elif killed:
            log.tell(Rule.CHART, "The roll was {}: {:'s} {} was killed.", total, Who(victim.seat), victim.rank)
        else:
            log.tell(Rule.CHART, "The roll was {}: {}.", total, "it went wrong" if backfired else "a miss")

        if backfired:
            state.push(Casualty(attempt, killed))
        else:
            _bury_the_dead(state, attempt, killed, None, log)


def _body_double(state: State, victim: Piece) -> str | None:
    """A card in the victim's hand that saves him."""
    if not victim.boss:
        return None
    return next((card for card in state.hands[victim.seat] if state.box.reds[card].effect is Effect.DOUBLE), None)


@dataclass(frozen=True, slots=True)
class Casualty(Question):
    attempt: Attempt
    killed: bool
    """Whether the victim dies too."""

    def about(self, state: State) -> Losing:
        return Losing(self.attempt)

    def pending(self, state: State) -> Decision | None:
        choices = naming_each(Lose, state, possible_casualties(self.attempt))
        if len(choices) == 1:
            return None
        return ask(state, state.active, Rule.CASUALTY, "Choose the attacker who dies.", choices)

    def run(self, state: State, log: Log) -> None:
        self._lose(state, possible_casualties(self.attempt)[0], log)

    def choose(self, state: State, choice: Lose, log: Log) -> None:
        self._lose(state, named(state, possible_casualties(self.attempt), choice.piece), log)

    def _lose(self, state: State, lost: Piece, log: Log) -> None:
        log.tell(Rule.CASUALTY, "{:'s} {} died in the attempt.", Who(lost.seat), lost.rank)
        _bury_the_dead(state, self.attempt, self.killed, lost, log)

    def why_not(self, state: State, choice: Choice) -> Refusal:
        return Refusal(Rule.CASUALTY, "One of the pieces that took part must die.")


def _bury_the_dead(state: State, attempt: Attempt, killed: bool, lost: Piece | None, log: Log) -> None:
    victim = attempt.victim
    killer = next_holder(state, attempt, lost) if killed else None
    if killer is not None:
        give_control(state, victim.at, killer)
        log.tell(Rule.TAKEOVER, "{} took over {}.", Who(killer.seat), state.box.city.name(victim.at))
    if lost is not None:
        _kill(state, lost, log)
    if killed:
        _kill(state, victim, log)

    victims_boss_died = killed and victim.boss
    attackers_boss_died = lost is not None and lost.boss
    if victims_boss_died and attackers_boss_died:
        log.tell(Rule.INHERIT, "Both Bosses died, so nobody inherited.")
        disband(state, victim.seat, log)
        disband(state, state.active, log)
    elif victims_boss_died:
        inherit(state, state.active, victim.seat, log)
    elif attackers_boss_died:
        inherit(state, victim.seat, state.active, log)
    check_last_boss(state, "assassination", log)


def _kill(state: State, piece: Piece, log: Log) -> None:
    remove_piece(state, piece, log)
    if not piece.boss:
        state.players[piece.seat].fallen += 1
