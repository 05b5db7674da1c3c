"""Advice in the game's own terms."""

from collections.abc import Mapping
from math import fsum
from random import Random

from cloakdice.core.choice import Choice
from cloakdice.core.coach import Coach
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret.bots.evaluation import Judge
from cloakdice.games.top_secret.bots.holdings import holdings_of
from cloakdice.games.top_secret.components import Agent, Card, WithArticle
from cloakdice.games.top_secret.forecast import NOISE, Forecast, Term, can_pair, forecasts, gives_up, plan, ratings
from cloakdice.games.top_secret.options import SHOUT_PENALTY
from cloakdice.games.top_secret.rules.choices import Bank, Keep, PlayCard, ShoutBoom, StealFrom
from cloakdice.games.top_secret.rules.scoring import is_pair, pair_points
from cloakdice.games.top_secret.state import Player, View

_SHORTFALLS = {
    Term.BANKED: "you should score less from it",
    Term.WAITING: "it leaves you less chance of a good pair",
    Term.HAND: "it leaves you a weaker hand",
    Term.RIVALS: "your rivals do better",
}


def standing(view: View, seat: int) -> float:
    judge = Judge.of(view)
    prospects = judge.evaluator.prospects(holdings_of(view.players))
    return judge.chances(prospects, view.cards_left)[seat]


def rate(view: View, decision: Decision, rng: Random) -> Mapping[Choice, float]:
    return ratings(view, decision)


def mix(view: View, decision: Decision) -> Mapping[Choice, float]:
    return plan(view, decision).mix


def compare(view: View, decision: Decision, better: Choice, worse: Choice) -> str:
    rated = ratings(view, decision)
    gap = round(rated[better] - rated[worse])
    cost = "It turns a win into a loss" if gap >= 100 else f"It lowers your chance of winning by about {gap} in 100"
    found = forecasts(view, decision, [better, worse])
    if found[better].worth <= found[worse].worth:
        return f"{cost}, though it may score as well on average."
    term = deciding_term(found[better], [found[worse]])
    if term is Term.WAITING and isinstance(better, Bank):
        return f"{cost}, mainly because your next card could not start a pair of its own."
    return f"{cost}, mainly because {_SHORTFALLS[term]}."


def deciding_term(forecast: Forecast, others: list[Forecast]) -> Term:
    """The term in which a choice is furthest ahead of the others' average."""

    def advantage(term: Term) -> float:
        return forecast.terms[term] - fsum(other.terms[term] for other in others) / len(others)

    return max(Term, key=advantage)


def explain(view: View, decision: Decision, choice: Choice) -> str:
    if isinstance(choice, ShoutBoom):
        return f"Silence costs {SHOUT_PENALTY} points."
    if len(decision.choices) == 1:
        return "You have no other choice."
    me = view.players[decision.seat]
    if isinstance(choice, Bank) and not can_pair(me):
        return "No card in your hand pairs with it, and in the safe it cannot be lost."
    found = forecasts(view, decision, decision.choices)
    forecast = found.pop(choice)
    others = list(found.values())
    term = deciding_term(forecast, others)
    match choice:
        case PlayCard(card):
            return _why_play(view, me, card, term) + _about_waiting_card(me.waiting, card)
        case StealFrom(victim):
            return _why_steal(view, me, victim, term)
        case Bank():
            return _why_bank(me, found, term)
    return _why_wait(me, _kept(me, choice), forecast)


def _kept(me: Player, choice: Choice) -> Card:
    return me.face_up[choice.index if isinstance(choice, Keep) else 0]


def _is_spoilt(waiting: Card, forecast: Forecast) -> bool:
    return forecast.next_card is not None and gives_up(waiting, forecast.next_card)


def _why_play(view: View, me: Player, card: Card, term: Term) -> str:
    if me.waiting is not None and is_pair(me.waiting, card):
        return _why_pair(me.waiting, card, term)
    if term is Term.HAND:
        return "You can spare it, and you keep a stronger hand for later."
    if term is Term.RIVALS:
        return _how_it_hurts_rivals(view, me, card)
    if term is Term.WAITING:
        return _what_may_wait(me, card)
    if card is Agent.MOLE:
        return "Your mole may steal a card that you can bank."
    return "It should bank more in this round than your other cards do on average."


def _why_pair(waiting: Card, card: Card, term: Term) -> str:
    also = {
        Term.BANKED: "",
        Term.WAITING: f" If that fails, your {waiting} may still be left to wait.",
        Term.HAND: " You also keep a stronger hand for later.",
        Term.RIVALS: " On average your rivals gain less from it, too.",
    }
    return f"It pairs with your waiting {waiting}, for {pair_points((waiting, card))} points.{also[term]}"


def _how_it_hurts_rivals(view: View, me: Player, card: Card) -> str:
    if card is Agent.MOLE:
        return "Your mole may take a card away from a rival."
    if card is not Agent.ASSASSIN:
        return "On average it leaves your rivals with less than your other cards do."
    exposed = sum(rival.waiting for rival in view.players if rival is not me and isinstance(rival.waiting, int))
    if exposed:
        return f"Your rivals have {exposed} points waiting, which the bomb may destroy."
    return "The bomb destroys any document or mole that a rival plays now."


def _what_may_wait(me: Player, card: Card) -> str:
    if me.waiting is not None:
        return "It keeps your chance of a pair for a later round."
    if card is Agent.MOLE:
        return "Your mole may steal a card that can start a pair."
    if card is Agent.SPECIAL:
        return "No bomb can hurt her, and she can start a pair with any document."
    rest_of_hand = list(me.hand)
    rest_of_hand.remove(card)
    partner = next((held for held in rest_of_hand if is_pair(card, held)), None)
    if partner is None:
        return "It leaves you no worse placed for a pair than your other cards do."
    return f"You also hold {_name(partner, card)}, so you can then choose to wait for a pair."


def _about_waiting_card(waiting: Card | None, card: Card) -> str:
    if waiting is None or is_pair(waiting, card):
        return ""
    if gives_up(waiting, card):
        return f" It gives up on a pair for your {waiting}."
    return f" It does no harm to your waiting {waiting}."


def _why_steal(view: View, me: Player, victim: int, term: Term) -> str:
    loot = view.players[victim].played
    assert loot is not None
    if term is Term.RIVALS and is_pair(view.players[victim].waiting, loot):
        return f"It would have completed {Who(victim):'s} pair."
    if term is Term.RIVALS:
        return f"Losing the {loot} sets {Who(victim)} back."
    if me.waiting is not None and is_pair(me.waiting, loot):
        return f"It pairs with your waiting {me.waiting}, for {pair_points((me.waiting, loot))} points."
    if term is Term.WAITING:
        return "It leaves you a card that can wait for a pair."
    if term is Term.BANKED:
        return f"You can bank the {loot} in this round."
    return "It leaves your hand with better chances in the rounds to come."


def _why_bank(me: Player, waits: Mapping[Choice, Forecast], term: Term) -> str:
    if all(_is_spoilt(_kept(me, choice), forecast) for choice, forecast in waits.items()):
        return "You could try for a pair, but your best next card would spoil it."
    reasons = {
        Term.BANKED: "banking should put more in your safe by the end of the next round",
        Term.WAITING: "banking frees you to start another",
        Term.HAND: "banking should leave you a stronger hand",
        Term.RIVALS: "your rivals should score less if you bank",
    }
    return f"You could try for a pair, but {reasons[term]}."


def _why_wait(me: Player, waiting: Card, forecast: Forecast) -> str:
    """The next card depends on how the rivals bank, which is not yet known. So the plan is a pair, not that card."""
    card = forecast.next_card
    assert card is not None
    if is_pair(waiting, card):
        points = pair_points((waiting, card))
        return f"The plan is to pair it, probably with {_name(card, waiting)}, for {points} points."
    if gives_up(waiting, card):
        return f"It costs little to keep your rivals guessing, though your next card may well be {WithArticle(card)}."
    if any(is_pair(waiting, held) for held in me.hand):
        return f"The plan is to pair it, perhaps after playing {WithArticle(card)}."
    if card is Agent.MOLE:
        return "The plan is to play a mole, which may steal a card that pairs with it."
    return f"It can stay out while you play {WithArticle(card)}."


def _name(card: Card, beside: Card) -> str:
    return f"another {card}" if card == beside else f"{WithArticle(card)}"


def kind(choice: Choice) -> object:
    """Each agent is a lesson of its own, and the documents are one together."""
    return choice.card if isinstance(choice, PlayCard) and isinstance(choice.card, Agent) else type(choice)


COACH = Coach(standing, rate, explain, compare=compare, noise=NOISE, kind=kind, mix=mix)
