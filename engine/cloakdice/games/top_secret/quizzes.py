"""Practice questions. Each stages a reveal from the cards really in hand, and lets the rules say what follows."""

from collections.abc import Sequence
from random import Random

from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.log import SILENT, Listed, Log, Who
from cloakdice.core.state import settle
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moles import targets
from cloakdice.games.top_secret.rules.round import Choose, Reveal
from cloakdice.games.top_secret.rules.scoring import face_value, pair_points, score, single_points
from cloakdice.games.top_secret.state import Phase, State

TRIES = 6


def _reveal(state: State, rng: Random) -> State:
    """The same round just after everyone has turned over a random card."""
    staged = clone(state)
    staged.steps = [step for step in staged.steps if not isinstance(step, Choose | Reveal)]
    staged.sealed = {seat: f"play:{rng.choice(player.hand)!s}" for seat, player in enumerate(staged.players)}
    Reveal().run(staged, SILENT)
    return staged


def _fate(points: int, kept: Sequence[Card]) -> str:
    if kept:
        return f"The {Listed(kept)} stays face up"
    return f"{points} points go into the safe" if points else "No points, and nothing stays face up"


def _what_becomes_of(rule: Rule, why: str) -> Quiz[State]:
    """Asks what happens to the learner's cards in a round where `rule` acts on them."""

    def ask(state: State, seat: int, rng: Random) -> Question[State] | None:
        if state.phase is not Phase.CHOOSE or len(state.players[seat].hand) < 2:
            return None
        for _ in range(TRIES):
            staged = _reveal(state, rng)
            plays = [player.played for player in staged.players]
            if Agent.MOLE in plays and Agent.ASSASSIN not in plays:
                continue
            after, log = clone(staged), Log()
            settle(after, log)
            if any(event.rule == rule and event.text.startswith(f"{Who(seat)}"[:-1]) for event in log.events):
                before, now = staged.players[seat], after.players[seat]
                cards = [card for card in (before.waiting, before.played) if card is not None]
                loot: list[Card] = [card for card in cards if card not in (Agent.MOLE, Agent.ASSASSIN)]
                loot = loot or [_biggest(staged)]
                guesses = [_fate(0, []), _fate(0, loot[:1]), _fate(pair_points((loot[0], loot[-1])), [])]
                guesses.append(_fate(single_points(loot), []))
                right = _fate(score(now) - score(before), now.face_up)
                return Question(staged, seat, "The cards are revealed. What happens to yours?", right, guesses, why)
        return None

    return Quiz(rule, ask)


def _biggest(state: State) -> Card:
    return max(face_value(player.played) for player in state.players) or Agent.SPECIAL


def _mole_reach(state: State, seat: int, rng: Random) -> Question[State] | None:
    if state.phase is not Phase.CHOOSE or Agent.MOLE not in state.players[seat].hand:
        return None
    for _ in range(TRIES):
        staged = _reveal(state, rng)
        plays = [player.played for player in staged.players]
        waiting = [rival.waiting for other, rival in enumerate(staged.players) if other != seat and rival.face_up]
        if plays[seat] is Agent.MOLE and plays.count(Agent.MOLE) == 1 and Agent.ASSASSIN not in plays and waiting:
            fresh = [plays[victim] for victim in targets(staged.players)]
            wrong = [_any_of([*fresh, *waiting]), _any_of(waiting), _any_of([])]
            why = "A mole reaches only the cards that were played this round."
            return Question(staged, seat, "You played the only mole. What can it take?", _any_of(fresh), wrong, why)
    return None


def _any_of(cards: Sequence[Card | None]) -> str:
    return " or ".join(f"the {card}" for card in dict.fromkeys(cards)).capitalize() or "Nothing"


def _pair_worth(state: State, seat: int, rng: Random) -> Question[State] | None:
    me = state.players[seat]
    if state.phase is not Phase.CHOOSE or not isinstance(me.waiting, int) or Agent.SPECIAL not in me.hand:
        return None
    points = pair_points((me.waiting, Agent.SPECIAL))
    text = f"You play your special agent on the {me.waiting}, and no mole takes her. What do the two score?"
    wrong = [str(me.waiting * times) for times in (1, 2, 3)]
    why = "She is worth the document that she pairs with, and both count double."
    return Question(state, seat, text, str(points), wrong, why)


QUIZZES = (
    _what_becomes_of(Rule.PAIR, "A pair that nobody disturbs is banked at once, and both cards count double."),
    _what_becomes_of(Rule.MISMATCH, "Two cards that are not a pair are both banked at face value."),
    _what_becomes_of(Rule.BOMB, "A bomb destroys every document that is face up and not under a special agent."),
    _what_becomes_of(Rule.OWN_BOMB, "A bomb makes no exception for the player who set it off."),
    _what_becomes_of(Rule.AGENT_OVER, "She shields the document under her, and the two make a pair."),
    _what_becomes_of(Rule.AGENT_UNDER, "She survives, but cannot shield a document that lies on top of her."),
    _what_becomes_of(Rule.AGENT_IMMUNE, "No bomb harms a special agent."),
    _what_becomes_of(Rule.MOLE_BOMBED, "The bomb goes off before any mole can steal."),
    Quiz(Rule.MOLE_FRESH, _mole_reach),
    Quiz(Rule.SCORE, _pair_worth),
)
