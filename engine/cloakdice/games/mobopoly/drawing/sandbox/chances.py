"""The chances behind a roll, a draw or an attempt. All of them are exact."""

from collections.abc import Iterable
from fractions import Fraction

from cloakdice.core.chance import Chance
from cloakdice.core.clone import clone
from cloakdice.core.dice import ROLLS
from cloakdice.core.log import Who
from cloakdice.drawing.parts import count
from cloakdice.drawing.sandbox import Risk
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.rules import buying
from cloakdice.games.mobopoly.rules.about import Acting, Attacking, Declaring
from cloakdice.games.mobopoly.rules.attempts import Shoot
from cloakdice.games.mobopoly.rules.crews import crews, victims
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.turn import Deck, deck_for
from cloakdice.games.mobopoly.state import Attempt, Piece, State
from cloakdice.search.chance_tree import Outlook, outlook

_OUTCOMES = {
    (True, False): "The victim dies",
    (True, True): "The victim and an attacker die",
    (False, False): "Nobody dies",
    (False, True): "An attacker dies",
}
"""By whether the victim dies, and whether an attacker does."""
_RED_USES = {
    "Money": (Effect.COLLECT, Effect.SKIM, Effect.PAY_OFF),
    "Moves or a ride": (Effect.MORE_MOVES, Effect.GETAWAY, Effect.CAB),
    "Thugs": (Effect.RECRUITS,),
    "The police": (Effect.FRAME_UP, Effect.RAID),
    "Help in an attempt": (Effect.EDGE, Effect.DOUBLE),
}


def risks(state: State) -> list[Risk]:
    pending = state.waiting_for()
    if isinstance(pending, Chance):
        return _due(state, pending)
    about = state.about
    if isinstance(about, Attacking):
        by_size = {len(crew): crew for crew in crews(state, about.victim).values()}
        return [_attempt(state, Attempt(about.victim, crew)) for crew in by_size.values()]
    found = []
    if isinstance(about, Acting | Declaring):
        found += [_attempt(state, _strongest(state, victim)) for victim in victims(state)]
    if isinstance(about, Acting) and buying.red_refusal(state) is None:
        found.append(_red_card(state, "What a bought Red card brings."))
    return found


def _due(state: State, chance: Chance) -> list[Risk]:
    match chance.rule:
        case Rule.ROLL:
            return [_roll(state)]
        case Rule.CHART:
            return [_attempt(state, state.now.declared[0])]
        case Rule.RED:
            return [_red_card(state, "What the Red card brings.")]
        case Rule.WHITE:
            cards = [(state.box.whites[card].name, share) for card, share in chance.odds().items()]
            return [_summed("The White card.", sorted(cards, key=lambda card: -card[1]))]
    return []


def _summed(title: str, outcomes: Iterable[tuple[str, Fraction]]) -> Risk:
    chances: dict[str, Fraction] = {}
    for words, share in outcomes:
        chances[words] = chances.get(words, 0) + share
    return Risk(title, Outlook({words: share for words, share in chances.items() if share}))


def _roll(state: State) -> Risk:
    box = state.box
    draws = [deck_for(*roll) for roll in ROLLS]
    white = Fraction(draws.count(Deck.WHITE), len(ROLLS))
    red = Fraction(draws.count(Deck.RED), len(ROLLS)) if len(state.red) else Fraction()
    cards = state.white.draw(Rule.WHITE, source=box.white_source).odds()
    pay_day = white * sum(share for card, share in cards.items() if box.whites[card].effect is Effect.PAY_DAY)
    outcomes = {
        "Pay Day": pay_day,
        "Another White card": white - pay_day,
        "A Red card": red,
        "No card": 1 - white - red,
    }
    return _summed("What the roll draws.", outcomes.items())


def _red_card(state: State, title: str) -> Risk:
    box = state.box
    cards = state.red.draw(Rule.RED, source=box.red_source).odds()
    outcomes = [
        (use, share)
        for use, effects in _RED_USES.items()
        for card, share in cards.items()
        if box.reds[card].effect in effects
    ]
    return _summed(title, outcomes)


def _strongest(state: State, victim: Piece) -> Attempt:
    return Attempt(victim, next(iter(crews(state, victim).values())))


def _attempt(state: State, attempt: Attempt) -> Risk:
    """Rolls it on a copy of the state, so that a card's bonus and a Boss's double both count."""
    victim = attempt.victim
    trial = clone(state)
    trial.now.declared = (attempt,)
    trial.steps = [Shoot()]

    def deaths(after: State) -> tuple[bool, bool]:
        alive = {piece.id for piece in after.pieces}
        return victim.id not in alive, any(piece.id not in alive for piece in attempt.crew)

    chances, trials = outlook(trial, deaths, decide=lambda _, decision: decision.choices[0])
    in_words = {words: chances[outcome] for outcome, words in _OUTCOMES.items() if outcome in chances}
    attackers = count(len(attempt.crew), "attacker")
    title = f"{attackers} on {Who(victim.seat):'s} {victim.rank} at {state.box.city.name(victim.at)}."
    return Risk(title, Outlook(in_words, trials))
