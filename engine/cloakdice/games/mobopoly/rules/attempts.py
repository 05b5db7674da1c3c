"""Assassination attempts: who is in position, what the chart says, and what follows a death."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cloakdice.core.dice import TWO_DICE, roll_two_dice
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Chance, Decision, Refusal
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, THUGS_FOR_A_BOSS, Chart, Effect
from cloakdice.games.mobopoly.rules.asking import CANCEL, Question, ask
from cloakdice.games.mobopoly.rules.control import holder, lift
from cloakdice.games.mobopoly.rules.deals import offend
from cloakdice.games.mobopoly.rules.endings import check_last_boss, disband, inherit
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import commanded
from cloakdice.games.mobopoly.state import Attempt, Piece, Stage, State

HIGHEST_TOTAL = 12
_LONE_THUG = Refusal(Rule.BOSS_HIT, "One Thug cannot attack a Boss unaided. Bring a second.")
_NOT_BESIDE = Refusal(
    Rule.STREET_HIT, "A victim on the street is attacked from a street space or property beside him, not diagonally."
)
_NOT_INSIDE = Refusal(Rule.INDOOR_HIT, "A victim in a property or on the Freeway is attacked from the same space.")


class Odds(NamedTuple):
    """How many of the 36 rolls kill the victim, and how many kill an attacker."""

    kills: int
    backfires: int


def chart_total(total: int, edge: int) -> int:
    return min(HIGHEST_TOTAL, total + edge)


@lru_cache(maxsize=64)
def odds(chart: Chart, edge: int = 0) -> Odds:
    totals = [chart_total(sum(roll), edge) for roll in TWO_DICE.values()]
    return Odds(*(sum(total in deadly for total in totals) for deadly in (chart.victim_dies, chart.attacker_dies)))


def ceasefire(state: State) -> Refusal | None:
    if state.options.truce and state.round == 1:
        return Refusal(Rule.TRUCE, "The first round is a truce at this table.")
    return Refusal(Rule.WHITE, "Your White card forbids attempts this turn.") if state.now.crackdown else None


def in_position(state: State, victim: Piece) -> list[Piece]:
    """The pieces that could attack this victim now. Borrowed Thugs do not turn on their own family."""
    posts, spent = state.box.city.posts[victim.at], state.now.spent
    return [
        piece for piece in commanded(state) if piece.at in posts and piece.id not in spent and piece.seat != victim.seat
    ]


def position_rule(state: State, victim: Piece) -> Rule:
    return Rule.STREET_HIT if victim.at in state.box.city.streets else Rule.INDOOR_HIT


def crew_refusal(state: State, victim: Piece, crew: Sequence[Piece]) -> Refusal | None:
    """Why pieces that are in position cannot make this attempt together."""
    on_street = victim.at in state.box.city.streets
    if not crew:
        return _NOT_BESIDE if on_street else _NOT_INSIDE
    if on_street and len({piece.at for piece in crew}) < len(crew):
        return Refusal(Rule.STREET_HIT, "Attackers who share a property count as one against a victim on the street.")
    if victim.boss and len(crew) < THUGS_FOR_A_BOSS and not crew[0].boss:
        return _LONE_THUG
    return None


def crews(state: State, victim: Piece) -> dict[str, tuple[Piece, ...]]:
    """Every distinct crew for this victim, by its choice: the largest first, and the Boss kept out where he can be."""
    alike: dict[str, list[Piece]] = {}
    for piece in reversed(in_position(state, victim)):
        alike.setdefault(state.token(piece), []).append(piece)
    ready = [(token, piece) for token in sorted(alike) for piece in alike[token][:MOST_ATTACKERS]]
    found: dict[str, tuple[Piece, ...]] = {}
    for size in range(MOST_ATTACKERS, 0, -1):
        for group in combinations(ready, size):
            tokens, crew = zip(*group, strict=True)
            if crew_refusal(state, victim, crew) is None:
                found.setdefault(f"crew:{'+'.join(tokens)}", crew)
    return found


def victims(state: State) -> dict[str, Piece]:
    """Who can be attacked now, by token. Of like Thugs on one space the first to arrive is the first victim."""
    if ceasefire(state) is not None:
        return {}
    covered, now = state.box.city.covered, state.now
    within_reach = frozenset[int]().union(*[covered[piece.at] for piece in commanded(state)])
    return {
        state.token(piece): piece
        for piece in reversed(state.pieces)
        if piece.at in within_reach and piece.seat != state.active and piece.id not in now.targeted
        if (crews(state, piece) if piece.boss else in_position(state, piece))
    }


def hit_refusal(state: State, token: str) -> Refusal | None:
    named = [piece for piece in state.pieces if state.token(piece) == token]
    fresh = [piece for piece in named if piece.id not in state.now.targeted]
    if not named or named[0].seat == state.active:
        return Refusal(Rule.ATTEMPT, "The victim must be a rival's piece.")
    if not fresh:
        return Refusal(Rule.SEVERAL, "A victim can be attacked only once in a turn.")
    crew, posts = in_position(state, fresh[0]), state.box.city.posts[fresh[0].at]
    if not crew and any(piece.at in posts and piece.id in state.now.spent for piece in commanded(state)):
        return Refusal(Rule.SEVERAL, "Each piece takes part in only one attempt in a turn.")
    return ceasefire(state) or crew_refusal(state, fresh[0], crew[:THUGS_FOR_A_BOSS])


@dataclass(frozen=True, slots=True)
class Crew(Question):
    victim: Piece

    def pending(self, state: State) -> Decision:
        prompt = "Choose the attackers. After this you cannot move or buy."
        return ask(state, state.active, Rule.ATTEMPT, prompt, [*crews(state, self.victim), CANCEL])

    def choose(self, state: State, choice: str, log: Log) -> None:
        if choice == CANCEL:
            return
        victim, now = self.victim, state.now
        crew = crews(state, victim)[choice]
        log.tell(
            Rule.BOSS_HIT if victim.boss else position_rule(state, victim),
            "{} sent {} against {:'s} {} at {}.",
            *(Who(state.active), len(crew), Who(victim.seat), victim.rank, state.box.city.name(victim.at)),
        )
        offend(state, victim.seat, log)
        now.stage, now.trail = Stage.ATTEMPTS, ()
        now.spent += tuple(piece.id for piece in crew)
        now.targeted += (victim.id,)
        now.declared += (Attempt(victim, crew),)
        if state.options.one_at_a_time:
            state.push(Shoot())


@dataclass(frozen=True, slots=True)
class Declare(Question):
    """One attempt has been called. More may follow before the dice are rolled."""

    def pending(self, state: State) -> Decision | None:
        others = None if state.now.stopped or state.players[state.active].out else victims(state)
        if not others:
            return None
        choices = [*(f"hit:{token}" for token in others), "roll" if state.now.declared else "end"]
        return ask(state, state.active, Rule.SEVERAL, "Call another attempt, or go on.", choices)

    def run(self, state: State, log: Log) -> None:
        state.push(*[Shoot()] * len(state.now.declared))

    def choose(self, state: State, choice: str, log: Log) -> None:
        if choice.startswith("hit:"):
            state.push(Crew(victims(state)[choice.removeprefix("hit:")]), self)
        else:
            self.run(state, log)

    def why_not(self, state: State, choice: str) -> Refusal | None:
        if choice.startswith("hit:"):
            return hit_refusal(state, choice.removeprefix("hit:"))
        return Refusal(Rule.ATTEMPT, "Attempts end the turn. Nothing is moved or bought after one is called.")


@dataclass(frozen=True, slots=True)
class Shoot(Step[State]):
    """Rolls the first of the declared attempts, unless an earlier death has undone it."""

    def pending(self, state: State) -> Chance | None:
        victim, crew = state.now.declared[0]
        stands = not state.players[state.active].out and all(piece in state.pieces for piece in (victim, *crew))
        return roll_two_dice(Rule.CHART) if stands else None

    def run(self, state: State, log: Log) -> None:
        state.now.declared = state.now.declared[1:]
        log.tell(Rule.SEVERAL, "An attempt was called off, because a piece in it had died or changed sides.")

    def apply(self, state: State, choice: str, log: Log) -> None:
        now = state.now
        attempt, now.declared = now.declared[0], now.declared[1:]
        victim, total = attempt.victim, chart_total(sum(TWO_DICE[choice]), now.edge)
        chart = state.box.chart(victim.boss, len(attempt.crew))
        killed, backfired = total in chart.victim_dies, total in chart.attacker_dies
        state.last_shot = (victim.at, *TWO_DICE[choice])
        if killed and victim.boss and (double := _double(state, victim.seat)):
            line = "The roll was {}, but {:'s} {} took the bullets."
            log.reveal(Rule.PLAY_RED, line, total, Who(victim.seat), state.box.reds[double].name)
            state.players[victim.seat].cards.remove(double)
            state.red.bury(double)
            killed = False
        elif killed:
            log.tell(Rule.CHART, "The roll was {}: {:'s} {} was killed.", total, Who(victim.seat), victim.rank)
        else:
            log.tell(Rule.CHART, "The roll was {}: {}.", total, "it went wrong" if backfired else "a miss")
        if backfired:
            state.push(Casualty(attempt, killed))
        else:
            _bury_the_dead(state, attempt, killed, None, log)


def _double(state: State, seat: int) -> str | None:
    return next((card for card in state.players[seat].cards if state.box.reds[card].effect is Effect.DOUBLE), None)


@dataclass(frozen=True, slots=True)
class Casualty(Question):
    attempt: Attempt
    killed: bool

    def candidates(self, state: State) -> dict[str, Piece]:
        return {f"lose:{state.token(piece)}": piece for piece in reversed(self.attempt.crew)}

    def pending(self, state: State) -> Decision | None:
        choices = list(self.candidates(state))
        return (
            ask(state, state.active, Rule.CASUALTY, "Choose the attacker who dies.", choices) if choices[1:] else None
        )

    def run(self, state: State, log: Log) -> None:
        self.choose(state, next(iter(self.candidates(state))), log)

    def choose(self, state: State, choice: str, log: Log) -> None:
        lost = self.candidates(state)[choice]
        log.tell(Rule.CASUALTY, "{:'s} {} died in the attempt.", Who(lost.seat), lost.rank)
        _bury_the_dead(state, self.attempt, self.killed, lost, log)

    def why_not(self, state: State, choice: str) -> Refusal:
        return Refusal(Rule.CASUALTY, "One of the pieces that took part must die.")


def _bury_the_dead(state: State, attempt: Attempt, killed: bool, lost: Piece | None, log: Log) -> None:
    victim, attacker = attempt.victim, state.active
    survivors = sorted((piece for piece in attempt.crew if piece != lost), key=lambda piece: piece.seat != attacker)
    if killed and survivors and holder(state, victim.at) == victim:
        state.pieces.remove(survivors[0])
        state.pieces.insert(0, survivors[0])
        log.tell(Rule.TAKEOVER, "{} took over {}.", Who(survivors[0].seat), state.box.city.name(victim.at))
    for piece in (lost, victim if killed else None):
        if piece is not None:
            lift(state, piece, log)
            state.players[piece.seat].fallen += not piece.boss

    victim_fell, attacker_fell = killed and victim.boss, lost is not None and lost.boss
    if victim_fell and attacker_fell:
        log.tell(Rule.INHERIT, "Both Bosses died, so nobody inherited.")
        disband(state, victim.seat, log)
        disband(state, attacker, log)
    elif victim_fell:
        inherit(state, attacker, victim.seat, log)
    elif attacker_fell:
        inherit(state, victim.seat, attacker, log)
    check_last_boss(state, "assassination", log)
