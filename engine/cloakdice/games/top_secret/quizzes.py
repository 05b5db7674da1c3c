"""Practice questions. Each stages a reveal from the cards really in hand, and lets the rules say what follows."""

from collections.abc import Sequence
from random import Random

from cloakdice.core.chance import Chance
from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.log import Event, Listed, Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import apply, settle
from cloakdice.games.top_secret.components import Agent, Card, WithArticle, is_loot
from cloakdice.games.top_secret.rules.choices import PlayCard, StealFrom
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moles import targets
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair, pair_points, score, single_points
from cloakdice.games.top_secret.state import Phase, State
from cloakdice.search.playing import play_on

TRIES = 6
"""How many reveals are staged before a position is given up as unsuitable."""


def _reveal(state: State, rng: Random) -> State:
    """The same round just after everyone has turned over a random card."""
    cards = [rng.choice(player.hand) for player in state.players]

    def choose(state: State, pending: Decision | Chance) -> PlayCard:
        assert isinstance(pending, Decision)
        return PlayCard(cards[pending.seat])

    staged = clone(state)
    for seat in staged.face_down:
        staged.face_down[seat] = cards[seat]
    play_on(staged, choose, until=lambda now: now.phase is not Phase.CHOOSE)
    return staged


def _moles_will_steal(staged: State) -> bool:
    return bool(staged.who_played(Agent.MOLE)) and not staged.who_played(Agent.ASSASSIN)


def _is_only_thief(staged: State, seat: int) -> bool:
    return _moles_will_steal(staged) and staged.who_played(Agent.MOLE) == (seat,)


def _fate(points: int, kept: Sequence[Card]) -> str:
    if kept:
        return f"The {Listed(kept)} stays face up"
    return f"{points} points go into the safe" if points else "No points, and nothing stays face up"


def _what_becomes_of(rule: Rule, why: str) -> Quiz[State]:
    """Asks what happens to the learner's cards in a round where `rule` acts on them."""

    def ask(state: State, seat: int, rng: Random) -> Question[State] | None:
        if state.phase is not Phase.CHOOSE or state.cards_left < 2:
            return None
        for _ in range(TRIES):
            staged = _reveal(state, rng)
            if _moles_will_steal(staged):
                continue
            after = clone(staged)
            log = Log()
            settle(after, log)
            if any(event.rule == rule and _is_about(event, seat) for event in log.events):
                gain = score(after.players[seat]) - score(staged.players[seat])
                right = _fate(gain, after.players[seat].face_up)
                text = _what_happens(staged, seat, rng)
                return Question(staged, seat, text, right, _likely_guesses(staged, seat), why)
        return None

    return Quiz(rule, ask)


def _what_happens(staged: State, seat: int, rng: Random) -> str:
    me = staged.players[seat]
    assert me.played is not None
    play = f"You play {WithArticle(me.played)}"
    if me.waiting is not None:
        play += f" with your {me.waiting} waiting"
    questions = ("What happens to your cards?", "How does the round end for you?", "What do you get from this round?")
    return f"{play}. {rng.choice(questions)}"


def _is_about(event: Event, seat: int) -> bool:
    who = Who(seat)
    return event.text.startswith((f"{who}", f"{who:'s}"))


def _likely_guesses(staged: State, seat: int) -> list[str]:
    """That the learner's cards are lost, stay out, score as a pair or score singly."""
    cards = [card for card in staged.players[seat].in_front if is_loot(card)]
    if not cards:
        biggest_played = max(face_value(player.played) for player in staged.players)
        cards = [biggest_played or Agent.SPECIAL]
    as_pair = pair_points((cards[0], cards[-1]))
    return [_fate(0, []), _fate(0, cards[:1]), _fate(as_pair, []), _fate(single_points(cards), [])]


def _mole_reach(state: State, seat: int, rng: Random) -> Question[State] | None:
    if state.phase is not Phase.CHOOSE or Agent.MOLE not in state.players[seat].hand:
        return None
    waiting = [rival.waiting for other, rival in enumerate(state.players) if other != seat and rival.face_up]
    for _ in range(TRIES):
        staged = _reveal(state, rng)
        if waiting and _is_only_thief(staged, seat):
            fresh = [staged.players[victim].played for victim in targets(staged.players)]
            wrong = [_any_of([*fresh, *waiting]), _any_of(waiting), _any_of([])]
            why = "A mole reaches only the cards that were played this round."
            text = rng.choice(("You play the only mole. What can it take?", "What can your mole steal in this round?"))
            return Question(staged, seat, text, _any_of(fresh), wrong, why)
    return None


def _unmatched_loot(state: State, seat: int, rng: Random) -> Question[State] | None:
    me = state.players[seat]
    waiting = me.waiting
    if state.phase is not Phase.CHOOSE or state.cards_left < 2 or Agent.MOLE not in me.hand or waiting is None:
        return None
    for _ in range(TRIES):
        staged = _reveal(state, rng)
        if not _is_only_thief(staged, seat):
            continue
        for victim in targets(staged.players):
            loot = staged.players[victim].played
            if isinstance(loot, int) and not is_pair(waiting, loot):
                return _ask_about_loot(staged, seat, victim, (waiting, loot))
    return None


def _ask_about_loot(staged: State, seat: int, victim: int, cards: tuple[Card, Card]) -> Question[State]:
    waiting, loot = cards
    after = clone(staged)
    settle(after)
    apply(after, StealFrom(victim))
    answers = {
        (): "Both are banked at ×1",
        (waiting,): f"The {loot} is banked, and the {waiting} may wait",
        (loot,): f"The {waiting} is banked, and the {loot} may wait",
        (waiting, loot): "Both stay face up",
    }
    right = answers[tuple(after.players[seat].face_up)]
    text = f"Your mole takes {Who(victim):'s} {loot}. What happens to it, and to your waiting {waiting}?"
    why = "Loot that does not match goes straight beside the safe, so it spoils nothing."
    return Question(staged, seat, text, right, list(answers.values()), why)


def _any_of(cards: Sequence[Card | None]) -> str:
    if not cards:
        return "Nothing"
    return " or ".join(f"the {card}" for card in dict.fromkeys(cards)).capitalize()


def _pair_worth(state: State, seat: int, rng: Random) -> Question[State] | None:
    me = state.players[seat]
    partners = [card for card in me.hand if is_pair(me.waiting, card)]
    if state.phase is not Phase.CHOOSE or me.waiting is None or not partners:
        return None
    cards = (me.waiting, rng.choice(partners))
    question = rng.choice(("What do the two score?", "What are they worth together?"))
    text = f"You play {WithArticle(cards[1])} on your waiting {cards[0]}, and lose neither. {question}"
    document = max(map(face_value, cards))
    wrong = [f"{document * times} points" for times in (1, 2, 3)]
    why = "Both cards of a pair count double."
    if Agent.SPECIAL in cards:
        why = "A special agent is worth the document that she pairs with, and both count double."
    return Question(state, seat, text, f"{pair_points(cards)} points", wrong, why)


QUIZZES = (
    _what_becomes_of(Rule.PAIR, "A pair that nobody disturbs is banked at once, and both cards count double."),
    _what_becomes_of(Rule.MISMATCH, "Two cards that are not a pair both go to ×1, where only a document scores."),
    _what_becomes_of(Rule.BOMB, "A bomb destroys every document that is face up and not under a special agent."),
    _what_becomes_of(Rule.OWN_BOMB, "A bomb makes no exception for the player who set it off."),
    _what_becomes_of(Rule.AGENT_OVER, "She shields the document under her, and the two make a pair."),
    _what_becomes_of(Rule.AGENT_UNDER, "She survives, but cannot shield a document that lies on top of her."),
    _what_becomes_of(Rule.AGENT_IMMUNE, "No bomb harms a special agent."),
    _what_becomes_of(Rule.MOLE_BOMBED, "The bomb goes off before any mole can steal."),
    Quiz(Rule.MOLE_FRESH, _mole_reach),
    Quiz(Rule.LOOT, _unmatched_loot),
    Quiz(Rule.SCORE, _pair_worth),
)
