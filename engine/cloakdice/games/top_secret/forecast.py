"""What the coach advises, and where the points of each choice come from. Its reasons are read from these forecasts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import fsum
from random import Random
from typing import NamedTuple

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.clone import clone
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret import knowledge
from cloakdice.games.top_secret.bots import planning
from cloakdice.games.top_secret.bots.evaluation import Evaluator, Judge
from cloakdice.games.top_secret.bots.habits import rule_of_thumb
from cloakdice.games.top_secret.bots.holdings import Holding, holdings_of
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.rules.choices import BANK, WAIT, PlayCard
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import is_pair, match_total
from cloakdice.games.top_secret.state import Player, State, View
from cloakdice.search.playing import play_on
from cloakdice.search.sealed import Plan

SEED = "coach"
"""The guesses are the same every time, so that a position has one forecast however often it is asked about."""
EFFORT = 15_000
"""Less than the hard bot's, since a person is waiting."""
NOISE = 2
"""In percentage points of the chance to win. The coach's estimates are no finer than this."""
DRAWS = 200
"""How many times the rivals' cards are drawn from their mixes."""
DISTINCT_GUESSES = 12
"""How many of the likeliest draws are played out."""


class Term(Enum):
    """The parts of a seat's lead over the average rival, in points."""

    BANKED = auto()
    """What it banks between now and the end of the look-ahead."""
    WAITING = auto()
    """The worth of its waiting card by then."""
    HAND = auto()
    """What the cards that it still holds are worth beside the rivals'."""
    RIVALS = auto()
    """What the average rival has banked or has waiting, negated."""


@dataclass(frozen=True)
class Forecast:
    terms: Mapping[Term, float]
    next_card: Card | None = None
    """After a banking choice, the card that the coach will advise if the rivals bank as expected."""

    @property
    def worth(self) -> float:
        return fsum(self.terms.values())


class _Guess(NamedTuple):
    cards: dict[int, Choice]
    """What each rival plays this round."""
    weight: int


def plan(view: View, decision: Decision) -> Plan:
    return planning.plan(view, decision, Random(SEED), EFFORT)


def ratings(view: View, decision: Decision) -> dict[Choice, float]:
    """The advised choice comes first. The rest of its mix is rated as high, and nothing is rated higher."""
    found = plan(view, decision)
    advised = _advised(view.players[decision.seat], found)
    if advised == WAIT and found.worths[BANK] >= found.value - NOISE and _is_pointless_to_wait(view, decision.seat):
        advised = BANK
    highest = found.value
    rated = {advised: highest}
    for choice, worth in found.worths.items():
        rated.setdefault(choice, highest if found.mix[choice] else min(worth, highest))
    return rated


def _advised(me: Player, found: Plan) -> Choice:
    """The largest part of the mix, unless it gives up on a pair that is about as good."""
    if WAIT in found.worths and can_pair(me) and found.worths[WAIT] >= found.value - NOISE / 2:
        return WAIT

    def preference(choice: Choice) -> tuple[bool, float]:
        is_giving_up = isinstance(choice, PlayCard) and gives_up(me.waiting, choice.card)
        return not is_giving_up, found.mix[choice]

    return max((choice for choice, share in found.mix.items() if share), key=preference)


def _is_pointless_to_wait(view: View, seat: int) -> bool:
    """Whether the next hint would give up the card that waits."""
    next_view, _, card = _next_hint(_play_out_round(_start_of_choice(view), {seat: WAIT}), seat)
    return gives_up(next_view.players[seat].waiting, card.card)


def gives_up(waiting: Card | None, card: Card) -> bool:
    """Whether playing `card` ends the waiting card's chance of a pair."""
    if waiting is None or card is Agent.MOLE or is_pair(waiting, card):
        return False
    return not (waiting is Agent.SPECIAL and card is Agent.ASSASSIN)


def can_pair(player: Player) -> bool:
    """Whether a card in hand pairs with one that is face up."""
    return any(is_pair(card, held) for card in player.face_up for held in player.hand)


def forecasts(view: View, decision: Decision, choices: Sequence[Choice]) -> dict[Choice, Forecast]:
    seat = decision.seat
    me = view.players[seat]
    start = _start_of_choice(view)
    if decision.rule == Rule.BANK_OR_WAIT:
        return {choice: _after_banking(_play_out_round(start, {seat: choice}), me, seat) for choice in choices}

    evaluator = Judge.of(view).evaluator
    guesses = _guesses(view, seat) if decision.rule == Rule.CHOOSE else [_Guess({}, 1)]
    total_weight = sum(guess.weight for guess in guesses)
    found = {}
    for choice in choices:
        terms = dict.fromkeys(Term, 0.0)
        for guess in guesses:
            end = _play_out_round(start, guess.cards | {seat: choice})
            for term, points in _terms(evaluator, holdings_of(end.players), me, seat).items():
                terms[term] += points * guess.weight / total_weight
        found[choice] = Forecast(terms)
    return found


def _start_of_choice(view: View) -> State:
    """The state before any rival sealed the choice that is now being made."""
    start = knowledge.imagine(view, Random(SEED))
    knowledge.reopen(start)
    return start


def _guesses(view: View, seat: int) -> list[_Guess]:
    """Likely plays of all the rivals together, each weighted by how often it was drawn."""
    rng = Random(SEED)
    plans = dict(enumerate(planning.card_plans(view, EFFORT)))
    del plans[seat]
    draws_by_rival = [rng.choices(list(each.mix), list(each.mix.values()), k=DRAWS) for each in plans.values()]
    likeliest = Counter(zip(*draws_by_rival, strict=True)).most_common(DISTINCT_GUESSES)
    return [_Guess(dict(zip(plans, cards, strict=True)), times) for cards, times in likeliest]


def _play_out_round(start: State, first_choices: Mapping[int, Choice]) -> State:
    """The end of the round, if these seats begin with these choices and all then go by rule of thumb."""
    rng = Random(SEED)
    unmade = dict(first_choices)

    def answer(state: State, pending: Decision | Chance) -> Choice:
        if isinstance(pending, Chance):
            outcome: Choice = pending.sample(rng)
            return outcome
        return unmade.pop(pending.seat, None) or rule_of_thumb(state, pending, rng)

    state = clone(start)
    play_on(state, answer, until=lambda now: now.turn != start.turn)
    return state


def _next_hint(state: State, seat: int) -> tuple[View, Decision, PlayCard]:
    """The seat's choice of card in the round that `state` begins, and the advice there."""

    def any_card_for_rivals(state: State, pending: Decision | Chance) -> Choice | None:
        assert isinstance(pending, Decision)
        return None if pending.seat == seat else pending.choices[0]

    decision = play_on(state, any_card_for_rivals)
    assert isinstance(decision, Decision)
    view = knowledge.view(state, seat)
    advised = _advised(view.players[seat], plan(view, decision))
    assert isinstance(advised, PlayCard)
    return view, decision, advised


def _after_banking(state: State, before: Player, seat: int) -> Forecast:
    """Banking is explained by the card that follows it, since waiting is worth only what can be played next."""
    view, decision, advised = _next_hint(state, seat)
    me = view.players[seat]
    terms = dict(forecasts(view, decision, [advised])[advised].terms)
    terms[Term.BANKED] += match_total(me) - match_total(before)
    return Forecast(terms, advised.card)


def _terms(evaluator: Evaluator, holdings: Sequence[Holding], before: Player, seat: int) -> dict[Term, float]:
    """The lead is taken apart by clearing the seat's waiting card, and then all that the rivals have."""
    own = holdings[seat]
    without_waiting = list(holdings)
    without_waiting[seat] = own._replace(waiting=None)
    only_hands = [Holding(0, holding.hand, None) for holding in holdings]
    hand = evaluator.lead(only_hands, seat)
    rest = evaluator.lead(without_waiting, seat)
    return {
        Term.BANKED: own.points - match_total(before),
        Term.WAITING: evaluator.lead(holdings, seat) - rest,
        Term.HAND: hand,
        Term.RIVALS: rest - hand - own.points,
    }
