"""What sets each rival apart."""

from collections import Counter
from functools import partial

from cloakdice.games.assassin import knowledge
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.rules.choices import (
    Attack,
    BonusAttack,
    Bribe,
    Buy,
    CallGuard,
    HireClass,
    SellAll,
    SellCard,
    offered,
)
from tests.bench import contest
from tests.bench.report import row, table


def _times(kind, played):
    return sum(times for choice, times in played.own_choices.items() if isinstance(choice, kind))


def class_c_hired(played):
    return played.own_choices[HireClass(Grade.C)]


def cards_bought(played):
    return sum(choice.count * times for choice, times in played.own_choices.items() if isinstance(choice, Buy))


HABITS = {
    "Class C hired": class_c_hired,
    "Bribes and bodyguards": partial(_times, Bribe | CallGuard),
    "Attacks from a landing": partial(_times, Attack),
    "Cards bought": cards_bought,
}


def hires_class_c(view, decision, choice):
    return choice.grade is Grade.C if isinstance(choice, HireClass) else None


def passes_up_an_attempt(view, decision, choice):
    can_attack = any(isinstance(each, Attack | BonusAttack) for each in decision.choices)
    if not can_attack or isinstance(choice, Buy | SellAll | SellCard):
        return None
    return not isinstance(choice, Attack | BonusAttack)


def buys_instead_of_selling(view, decision, choice):
    return isinstance(choice, Buy) if offered(decision, Buy) and offered(decision, SellAll) else None


def ends_on_a_known_dud(view, decision, choice):
    if not isinstance(choice, Buy):
        return None
    return knowledge.from_the_top(view, choice.good)[choice.count - 1] == 0


TENDENCIES = {
    "Hires class C": hires_class_c,
    "Passes up an attempt": passes_up_an_attempt,
    "Buys where it could sell": buys_instead_of_selling,
    "Ends a purchase on a known worthless card": ends_on_a_known_dud,
}
"""Each says whether a choice shows the tendency, or None if the decision gave no occasion for it."""


def observe(rival_id, seed):
    """One game's count of (tendency, whether it showed)."""
    seen = Counter()

    def choose(view, decision, rng):
        choice = GAME.rival(rival_id).bot.choose(view, decision, rng)
        seen.update((name, shows(view, decision, choice)) for name, shows in TENDENCIES.items())
        return choice

    contest.play("assassin", (choose, "normal"), seed)
    return seen


def tendencies(count):
    table(f"Assassin: how often each rival takes an occasion, {count:,} games each", "Rival", *TENDENCIES)
    for rival in GAME.rivals:
        seen = sum(contest.on_both_cores(partial(observe, rival.id), count), Counter())
        occasions = {name: seen[name, True] + seen[name, False] for name in TENDENCIES}
        row(rival.name, *(f"{seen[name, True] / total:.0%} of {total:,}" for name, total in occasions.items()))
