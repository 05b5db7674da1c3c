"""Top Secret's calculators. Each runs the game's own rules on the reader's cards."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.codec import Range, Size
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.log import Event, Log, speak
from cloakdice.core.pending import Refusal
from cloakdice.games.top_secret.bots.habits import best_target
from cloakdice.games.top_secret.components import COLOURS, Agent, Card, Document, is_loot
from cloakdice.games.top_secret.options import Players, Rules
from cloakdice.games.top_secret.rules import deal, moles, scoring
from cloakdice.games.top_secret.rules.banking import ForcedBanking
from cloakdice.games.top_secret.rules.bomb import Bomb
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.round import effects
from cloakdice.games.top_secret.state import Player, State

SeatNumber = Annotated[int, Range(0, COLOURS - 1)]
LETTERS = [f"Player {letter}" for letter in "ABCDEF"]


def _require_loot(card: Card | None, field: str) -> None:
    if card is not None and not is_loot(card):
        raise BadInput(field, f"only a document or a special agent can be kept, not the {card}")


@dataclass(frozen=True)
class Safe:
    single: Annotated[tuple[Card, ...], Size(0, 200)] = ()
    double: Annotated[tuple[tuple[Card, Card], ...], Size(0, 100)] = ()
    missed_shouts: Annotated[int, Range(0, 99)] = 0
    waiting: Card | None = None
    """A face-up card that has no partner yet. It does not count."""

    def __post_init__(self) -> None:
        _require_loot(self.waiting, "waiting")
        for index, card in enumerate(self.single):
            _require_loot(card, f"single[{index}]")
        for index, pair in enumerate(self.double):
            # Two special agents are no pair, but they score nothing on either side, so they may lie here.
            if not scoring.is_pair(*pair) and pair != (Agent.SPECIAL, Agent.SPECIAL):
                raise BadInput(
                    f"double[{index}]", f"{pair[0]} and {pair[1]} are not a pair; they belong on the ×1 side"
                )


@dataclass(frozen=True)
class Score:
    total: int
    single_points: int
    pair_points: tuple[int, ...]
    penalty: int


def score(safe: Safe, rules: Rules) -> Score:
    player = Player(single=list(safe.single), double=list(safe.double), missed_shouts=safe.missed_shouts)
    pairs = tuple(map(scoring.pair_points, safe.double))
    return Score(scoring.score(player), scoring.single_points(safe.single), pairs, scoring.penalty(safe.missed_shouts))


@dataclass(frozen=True)
class Play:
    played: Card
    waiting: Card | None = None
    steals_from: SeatNumber | None = None
    """A mole that names nobody, or whose card has gone, takes the best one left."""

    def __post_init__(self) -> None:
        _require_loot(self.waiting, "waiting")


@dataclass(frozen=True)
class Plays:
    players: Annotated[tuple[Play, ...], Size(1, COLOURS)]
    quickest: SeatNumber | None = None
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
    players = [Player([], [] if play.waiting is None else [play.waiting], play.played) for play in plays.players]
    state, log = State(options=rules.options, box=rules.box, players=players), Log()
    match effects(state):
        case [moles.Race(seats)]:
            _raid(state, plays, sorted(seats, key=lambda seat: seat != plays.quickest), log)
        case [*_, Bomb() as bomb]:
            bomb.run(state, log)
    ForcedBanking().run(state, log)
    return Resolution(
        tuple(Outcome(scoring.score(player), player.waiting) for player in players),
        tuple(tuple(player.face_up) for player in players),
        tuple(Event(event.rule, speak(event.text, LETTERS)) for event in log.events),
    )


def _raid(state: State, plays: Plays, thieves: list[int], log: Log) -> None:
    for thief in thieves:
        wanted, field = plays.players[thief].steals_from, f"players[{thief}].steals_from"
        if wanted is not None and wanted >= len(state.players):
            raise BadInput(field, f"there is no player {wanted}; players count from 0")
        # Naming a rival is harmless when there is nothing to take from anyone.
        matters = wanted == thief or moles.targets(state.players)
        if wanted is not None and matters and (refusal := moles.why_not_steal(state.players, thief, wanted)):
            raise Illegal(field, refusal)
    for thief in thieves:
        wanted, left = plays.players[thief].steals_from, moles.targets(state.players)
        if left:
            victim = wanted if wanted in left else best_target(state.players, thief, left)
            moles.Steal(thief).apply(state, f"steal:{victim}", log)
        else:
            moles.Race((thief,)).run(state, log)


@dataclass(frozen=True)
class Table:
    players: Players


@dataclass(frozen=True)
class Preparation:
    hand: tuple[Card, ...]
    borrowed: tuple[Card, ...]
    left_out: tuple[Card, ...]
    cards: int
    """The safe included, as the rulebook counts them."""
    rounds: int


def prepare(table: Table, rules: Rules) -> Preparation:
    hand = tuple(deal.starting_hand(rules.box, table.players))
    out = tuple(deal.left_out(rules.box, table.players))
    return Preparation(hand, deal.borrowed(table.players), out, len(hand) + 1, len(hand))


@dataclass(frozen=True)
class Column:
    name: Annotated[str, Size(0, 30)] = ""
    earlier: Annotated[tuple[Annotated[int, Range(-9999, 10**7)], ...], Size(0, 50)] = ()
    safe: Safe = Safe()


@dataclass(frozen=True)
class Pad:
    players: Annotated[tuple[Column, ...], Size(1, COLOURS)]
    editing: SeatNumber = 0


@dataclass(frozen=True)
class Standings:
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    leaders: tuple[int, ...]
    match_winner: int | None
    """Judged on finished games only."""


def tally(pad: Pad, rules: Rules) -> Standings:
    scores = [score(column.safe, rules).total for column in pad.players]
    finished = [sum(column.earlier) for column in pad.players]
    totals = [before + now for before, now in zip(finished, scores, strict=True)]
    return Standings(tuple(scores), tuple(totals), scoring.leaders(totals), scoring.match_winner(finished))


@dataclass(frozen=True)
class RivalHand:
    assassins: Annotated[int, Range(0, 20)]
    moles: Annotated[int, Range(0, 20)]


@dataclass(frozen=True)
class Gamble:
    """You have `value` face up, and will play its twin or a special agent next."""

    value: Document
    cards_left: Annotated[int, Range(1, 60)]
    rivals: Annotated[tuple[RivalHand, ...], Size(1, COLOURS - 1)]
    with_agent: bool = False


@dataclass(frozen=True)
class Prospects:
    bomb: Fraction
    stolen: Fraction
    undisturbed: Fraction
    bank: Fraction
    """The points to expect from the two cards."""
    wait: Fraction


def weigh(gamble: Gamble, rules: Rules) -> Prospects:
    """Looks one round ahead. Rivals play any of their cards, and moles take any card, with equal chance."""
    hands = []
    for index, rival in enumerate(gamble.rivals):
        loot = gamble.cards_left - rival.assassins - rival.moles
        if loot < 0:
            reason = f"Rival {index + 1} cannot hold more assassins and moles than the {gamble.cards_left} cards left."
            raise Illegal(f"rivals[{index}]", Refusal(Rule.CHOOSE, reason))
        hands.append(((1, Fraction(rival.moles, gamble.cards_left)), (0, Fraction(loot, gamble.cards_left))))

    quiet = stolen = Fraction()
    for plays in product(*hands):
        chance, thieves = prod(share for _, share in plays), sum(is_mole for is_mole, _ in plays)
        prizes = 1 + len(plays) - thieves
        quiet += chance
        stolen += chance * Fraction(min(thieves, prizes), prizes)
    chances: dict[Card, Fraction] = {Agent.ASSASSIN: 1 - quiet, Agent.MOLE: stolen, gamble.value: quiet - stolen}

    def expected(waiting: Card | None) -> Fraction:
        mine = Play(Agent.SPECIAL if gamble.with_agent else gamble.value, waiting)
        ends = {card: resolve(Plays((mine, Play(card))), rules).players[0] for card in chances}
        return sum(
            (chances[card] * (end.banked + scoring.face_value(end.waiting)) for card, end in ends.items()), Fraction()
        )

    return Prospects(1 - quiet, stolen, quiet - stolen, gamble.value + expected(None), expected(gamble.value))


SCORE = Calculator("score", Safe, score)
ROUND = Calculator("round", Plays, resolve)
SETUP = Calculator("setup", Table, prepare)
PAD = Calculator("pad", Pad, tally)
BANK_OR_WAIT = Calculator("bank-or-wait", Gamble, weigh)
CALCULATORS = (SCORE, ROUND, SETUP, PAD, BANK_OR_WAIT)
