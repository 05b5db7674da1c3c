"""From plans to single choices. A bot has no memory, so in the middle of an errand it works out again what it meant."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from cloakdice.core.clone import clone
from cloakdice.core.log import SILENT
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly import knowledge
from cloakdice.games.mobopoly.bots import bargaining
from cloakdice.games.mobopoly.bots.judgement import BOSS, Judge, card_worth
from cloakdice.games.mobopoly.bots.plans import Errand, Plan, Planner
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.rules import attempts
from cloakdice.games.mobopoly.rules.asking import CANCEL
from cloakdice.games.mobopoly.rules.buying import Purchase, Station
from cloakdice.games.mobopoly.rules.cards import Aim
from cloakdice.games.mobopoly.rules.deals import NOTE, Answer, Deal, Propose
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.movement import Move
from cloakdice.games.mobopoly.rules.turn import Act
from cloakdice.games.mobopoly.state import State, View

Ranking = Callable[[State, Errand], Iterable[Plan]]
"""The plans whose first errand starts with the given choices, best first."""
ERRAND_STEPS = (Act, Move, Purchase, Station, Aim)
HIT, OFFER = 1, 2
"""Scores that put attempts last of all, and offers just before them."""


def after(state: State, errands: Iterable[Errand]) -> State | None:
    """The position that these errands lead to, or None if the rules refuse one. It stops short of any chance."""
    state = clone(state)
    for errand in errands:
        for choice in errand:
            pending = state.steps[-1].pending(state)
            if not isinstance(pending, Decision) or not pending.allows(choice):
                return None
            state.steps.pop().apply(state, choice, SILENT)
    return state


def starting_with(plans: Iterable[Plan], begun: Errand) -> Iterator[Plan]:
    return (plan for plan in plans if plan.errands and plan.errands[0][: len(begun)] == begun)


def sound_plans(state: State, begun: Errand = ()) -> Iterator[Plan]:
    """The plans that gain something and that the rules allow to begin. One that is already begun need not gain."""
    for plan in starting_with(Planner(state, state.active).plans(), begun):
        if (plan.gain > 0 or begun) and after(state, plan.errands[:1]) is not None:
            yield plan


def rewind(state: State) -> Errand:
    """Steps back to the turn's main prompt, and returns the choices that were made since."""
    step = state.steps[-1]
    if isinstance(step, Act):
        return ()
    state.steps.pop()
    state.now.stopped = False
    if isinstance(step, Move):
        return (f"pick:{state.token(step.piece)}",)
    if isinstance(step, Station):
        return ("buy", f"site:{state.box.city.ids[step.site]}")
    if isinstance(step, Aim):
        step.choose(state, CANCEL, SILENT)
        return (f"play:{step.card}", *([f"target:{state.token(step.rider)}"] if step.rider else []))
    return ("buy",)


def scores(view: View, decision: Decision, ranking: Ranking = sound_plans, most: int = 40) -> dict[str, int]:
    """Dollars that each choice should gain, for the choices worth weighing. At most `most` plans are looked at."""
    # The guess only fills the decks so that the rules can run; nothing below reads a card that the seat cannot see.
    state = knowledge.imagine(view, Random(0))
    step, seat = state.steps[-1], decision.seat
    if isinstance(step, ERRAND_STEPS):
        begun, found = rewind(state), dict[str, int]()
        for rank, plan in enumerate(ranking(state, begun), 1):
            found.setdefault(plan.errands[0][len(begun)], max(plan.gain, 0) + OFFER + 1)
            if rank == most:
                break
        if not begun and (not found or most > 1):
            found = _closing(Judge(state, seat)) | found
        return {choice: gain for choice, gain in found.items() if decision.allows(choice)} or {CANCEL: 0}
    judge = Judge(state, seat)
    if isinstance(step, attempts.Declare):
        return {decision.choices[-1]: 0} | {f"hit:{token}": worth for token, (worth, _) in judge.hits().items()}
    if isinstance(step, attempts.Crew):
        crews = attempts.crews(state, step.victim)
        return {choice: judge.attempt_worth(step.victim, crew) for choice, crew in crews.items()}
    if isinstance(step, attempts.Casualty):
        return {choice: -judge.loss(piece) for choice, piece in step.candidates(state).items()}
    if isinstance(step, Answer):
        return {"accept": bargaining.acceptance_worth(state, step), "refuse": 0}
    if isinstance(step, Propose):
        return _terms(judge, step, decision)
    assert isinstance(step, Debt)
    return _raise_money(judge, step, decision)


def _closing(judge: Judge) -> dict[str, int]:
    found = {"end": 0}
    if hits := judge.hits():
        token = max(hits, key=hits.__getitem__)
        found[f"hit:{token}"] = HIT if hits[token][0] > 0 else hits[token][0] - 1
    for rival, _ in bargaining.offers(judge):
        found[f"deal:{rival}"] = OFFER
    return found


def _for_sale(judge: Judge) -> str | None:
    """The best card that will not be turned against the seller's Boss."""
    harmless = [card for card in judge.player.cards if card not in judge.held(Effect.FRAME_UP)]
    return max(harmless, key=lambda card: card_worth(judge.state.box.reds[card]), default=None)


def _terms(judge: Judge, step: Propose, decision: Decision) -> dict[str, int]:
    if step.in_debt:
        card = _for_sale(judge) or judge.player.cards[0]
        # Each refusal halves the price.
        price = min(
            card_worth(judge.state.box.reds[card]) >> judge.state.now.snubs.count((step.seat, step.rival)),
            judge.state.players[step.rival].cash,
        )
        return {f"{Deal.SALE}:{card}:{price // NOTE * NOTE}": OFFER}
    meant = [terms for rival, terms in bargaining.offers(judge) if rival == step.rival and decision.allows(terms)]
    return dict.fromkeys(meant, OFFER) or {CANCEL: 0}


def _raise_money(judge: Judge, debt: Debt, decision: Decision) -> dict[str, int]:
    state = judge.state
    found = {f"dismiss:{state.token(thug)}": -judge.loss(thug) for thug in debt.spare_thugs(state)}
    qualm = 250 if _for_sale(judge) else BOSS // 5
    found |= {f"deal:{rival}": min(state.players[rival].cash // 10, 200) - qualm for rival in judge.rivals}
    if decision.allows("retire"):
        # Thugs alone cannot cover it, so try the cards before breaking up the family.
        found = {choice: gain for choice, gain in found.items() if choice.startswith("deal:")}
    found |= {choice: OFFER for choice in decision.choices if choice.startswith("play:")}
    return {choice: gain for choice, gain in (found | {"retire": -2 * BOSS}).items() if decision.allows(choice)}


def choose(view: View, decision: Decision, ranking: Ranking) -> str:
    found = scores(view, decision, ranking, most=1)
    return max(found, key=found.__getitem__)
