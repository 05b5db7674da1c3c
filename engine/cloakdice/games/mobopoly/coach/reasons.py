"""Why a choice is good, in the game's terms."""

from cloakdice.core.choice import Choice
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.bots import bargaining, policy
from cloakdice.games.mobopoly.bots.judgement import ROLLS, Judge
from cloakdice.games.mobopoly.bots.mastermind import Mastermind
from cloakdice.games.mobopoly.bots.plans import Plan, Purpose
from cloakdice.games.mobopoly.coach.rating import cost_of_leaving, ratings
from cloakdice.games.mobopoly.rules import choices
from cloakdice.games.mobopoly.rules.about import Attacking, Deal, Moving, Offer, Owing, Proposing
from cloakdice.games.mobopoly.rules.attempts import odds_against
from cloakdice.games.mobopoly.rules.crews import victims
from cloakdice.games.mobopoly.state import Piece
from cloakdice.games.mobopoly.view import View


def explain(view: View, decision: Decision, choice: Choice) -> str:
    judge = Mastermind(policy.guess(view), decision.seat)
    rating = ratings(view, decision).get(choice)
    if rating is not None and rating.plan is not None:
        return _explain_plan(judge, rating.plan)
    match choice, view.about:
        case choices.Hit(token), _:
            victim = choices.named(view, victims(view), token)
            return _explain_attempt(judge, victim, judge.prospect(victim).crew)
        case choices.Crew(), Attacking(victim):
            return _explain_attempt(judge, victim, choice)
        case _, Offer() as offer:
            return _explain_answer(view, offer, choice)
        case choices.DealWith(), Owing():
            return "A Red card may fetch more than a Thug does, and selling it keeps your pieces on the board."
        case choices.DealWith(rival), _:
            meant = bargaining.terms_for(judge, Proposing(decision.seat, rival, in_debt=False))
            if meant:
                return _OPENINGS[type(meant[0])] + " " + _REASONS[type(meant[0])]
        case choices.Cancel(), Moving(piece) if cost_of_leaving(judge, piece, judge.prospects()):
            return f"This {piece.rank} is of more use where he stands."
        case choices.End(), _ if not judge.rounds_left:
            return "This is the last round, and only cash and Thugs count at the end."
    return _REASONS.get(type(choice), "It gains more than anything else that you can do now.")


_OPENINGS: dict[type[Choice], str] = {
    choices.Sell: "Offer a Red card.",
    choices.Extort: "Demand money for peace.",
    choices.Bid: "Bid for a Red card.",
    choices.Protect: "Offer protection money.",
    choices.Borrow: "Ask to borrow Thugs.",
}
_REASONS: dict[type[Choice], str] = {
    choices.End: "Nothing else is worth its price now. Keep your cash for bills.",
    choices.RollAttempts: "No other attempt is worth the risk to the attackers.",
    choices.Cancel: "Nothing here is worth its price.",
    choices.Lose: "Of the attackers, this one holds and guards the least.",
    choices.Dismiss: "Of your Thugs, this one holds and guards the least.",
    choices.Play: "This card helps with the debt without costing you a piece.",
    choices.Retire: "Your Thugs cannot cover the debt, and nothing else is likely to.",
    choices.Sell: "The card is worth more to you as cash.",
    choices.Extort: "Your attempts threaten them, so they may pay to be spared.",
    choices.Bid: "You have cash to spare, and you would see the card before you paid for it.",
    choices.Protect: "Their attempts in their next turn would cost you more, and they have kept their word so far.",
    choices.Borrow: "Their Thugs are in position, and would improve your attempts by more than the fee.",
}


def _explain_attempt(judge: Judge, victim: Piece, crew: choices.Crew) -> str:
    attackers = len(crew.attackers)
    kills, backfires = odds_against(judge.state, victim, attackers)
    prize = ""
    if victim.boss:
        prize = " and win you his family"
    elif judge.holders.get(victim.at) == victim:
        prize = " and win you the business"
    return (
        f"With {attackers} attacking, {kills} of the {ROLLS} rolls kill him{prize}, and {backfires} kill an attacker."
    )


def _explain_answer(view: View, offer: Offer, choice: Choice) -> str:
    pays = offer.answering == offer.payer
    other = Who(offer.payee if pays else offer.payer)
    if isinstance(choice, choices.Counter):
        worth = "the most that it is worth to you" if pays else "the least that makes it worth your while"
        return f"The price is wrong, but not by much: ${choice.price:,} is {worth}."
    if isinstance(choice, choices.Sell):
        return f"The money is worth more to you than this card, and {other} cannot open your door with it."
    if isinstance(choice, choices.Accept):
        return _WHY_ACCEPT[offer.deal, pays].format(other=other)
    buys_peace = pays and offer.deal in (Deal.EXTORTION, Deal.PROTECTION)
    if buys_peace and view.players[offer.payee].broken_promises:
        return f"{other} has broken a promise before, and nothing enforces this one."
    return _WHY_REFUSE[offer.deal, pays]


# These two go by the deal, and by whether the one who answers would pay.
_WHY_ACCEPT = {
    (Deal.SALE, True): "The card is worth that much.",
    (Deal.SALE, False): "The money is worth more to you now than the card.",
    (Deal.ATTORNEY, True): "Those Thugs would improve your attempts by more than the fee.",
    (Deal.ATTORNEY, False): "The fee is fair, and {other} cannot use your Thugs to get at your Boss.",
    (Deal.EXTORTION, True): "The attempts that {other} has lined up would cost you more.",
    (Deal.EXTORTION, False): "Your attempts can wait, and the money is certain.",
    (Deal.PROTECTION, True): "The attempts that {other} has lined up would cost you more.",
    (Deal.PROTECTION, False): "The money is certain, and nothing binds you to the promise.",
}
_WHY_REFUSE = {
    (Deal.SALE, True): "The card is not worth that much to you now.",
    (Deal.SALE, False): "The card is worth more than that.",
    (Deal.BID, False): "You hold no card that is safe to part with at about that price.",
    (Deal.ATTORNEY, True): "Those Thugs would not improve your attempts by that much.",
    (Deal.ATTORNEY, False): "Whoever moves your Thugs can walk them out of your businesses and away from your doors.",
    (Deal.EXTORTION, True): "Paying would not buy that much safety, and nothing enforces the promise.",
    (Deal.EXTORTION, False): "Your attempts are worth more than that.",
    (Deal.PROTECTION, True): "Paying would not buy that much safety, and nothing enforces the promise.",
    (Deal.PROTECTION, False): "Being free to attack them is worth more than that.",
}
_PURPOSES = {
    Purpose.CASH_IN: "What this card gives is most useful now.",
    Purpose.GUARD: "A Thug at {place} protects your Boss.",
    Purpose.FLEE: "Your Boss is better off at {place} than where he stands.",
    Purpose.SEIZE: "A cab to {place} saves a Thug a long walk to an empty business.",
    Purpose.MUSCLE: "A rival's Thug is in {place}, and it is worth fighting for.",
    Purpose.ASSAULT: "Go for the Boss at {place}: killing him wins his family.",
    Purpose.BESIEGE: "From {place} a Thug can attack a guard of a rival's Boss, and stand in the way of a new one.",
    Purpose.RELIEVE: "A rival's Thug stands beside your guards, and a Thug at {place} can attack him.",
    Purpose.PAY_OFF: "Your Boss can collect a pay-off at {place} and still get home this turn.",
    Purpose.ARM: "You have an attempt lined up, and this card makes it likelier to kill.",
    Purpose.ADVANCE: "Unused moves are lost, so spend them on a Thug's way to your next business.",
}


def _explain_plan(judge: Mastermind, plan: Plan) -> str:
    city = judge.city
    if plan.purpose is Purpose.SHOP:
        return _explain_shopping(judge)
    if plan.purpose in (Purpose.FLEE, Purpose.GUARD) and (reason := _explain_shelter(judge, plan)):
        return reason
    last = plan.actions[-1][-1]
    if plan.purpose is Purpose.ADVANCE and isinstance(last, choices.GoTo):
        end = city.numbers[last.space]
        if end in city.sites and end not in judge.holders:
            return _explain_seizure(judge, end)
    if plan.goal is None:
        # The only escape that names no space is by Getaway Car.
        return _PURPOSES[plan.purpose].format(place="home")
    if plan.purpose is Purpose.SEIZE and plan.goal in city.sites:
        return _explain_seizure(judge, plan.goal)
    return _PURPOSES[plan.purpose].format(place=city.name(plan.goal))


def _explain_shopping(judge: Mastermind) -> str:
    cards, _, pays_for_itself = judge.shopping_list()
    top = judge.count.coming[:cards]
    if not pays_for_itself:
        return "Used cards come round in order, and buying now leaves worse ones on top for the next player."
    if not any(top):
        return "The Red cards that you have not seen are worth more, on average, than this one costs."
    names = ", then ".join("one that you have not seen" if card is None else judge.card(card).name for card in top)
    return f"Used cards go under the deck, so you can know what is next: {names}. Buy before a rival does."


def _explain_shelter(judge: Mastermind, plan: Plan) -> str | None:
    """A Boss who leaves his Penthouse for the street needs a reason that a newcomer would not guess."""
    city = judge.city
    boss, guards = judge.stronghold
    if boss not in city.streets or judge.boss.at != judge.state.penthouse(judge.seat):
        return None
    if plan.goal == boss:
        return f"One lost guard opens a Penthouse. At {city.name(boss)}, with {len(guards)} guards, it takes two."
    if plan.goal is not None and plan.goal in guards:
        return f"A Thug at {city.name(plan.goal)} helps to ring {city.name(boss)}, where your Boss will be safer."
    return None


def _explain_seizure(judge: Judge, site: int) -> str:
    place = judge.city.name(site)
    kind = judge.city.sites[site]
    business = judge.state.box.businesses[kind]
    sites = judge.holdings[judge.seat][kind]
    more = business.pays(sites + 1) - business.pays(sites)
    if more:
        return f"{place} is empty, and a Thug there adds ${more:,} to every Pay Day."
    return f"{place} is empty. It pays nothing yet, but counts towards a set worth ${business.pay[-1]:,}."
