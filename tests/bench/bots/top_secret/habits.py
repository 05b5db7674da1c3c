"""A family of simple habits, and a search for the one that does best against a bot."""

from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.rules.choices import BANK, WAIT, PlayCard
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value, is_pair, score
from tests.bench import contest
from tests.bench.tricks import insisting

TRICKS = {
    "always bank": insisting("top-secret", "bank"),
    "always wait": insisting("top-secret", "wait", "keep:"),
    "moles first, then assassins": insisting("top-secret", "play:mole", "play:assassin"),
    "assassins first, then moles": insisting("top-secret", "play:assassin", "play:mole"),
}


class Habit(NamedTuple):
    """The defaults are: highest documents first, bank while the rival has an assassin, attack a waiting card."""

    documents: str = "highest"
    leads_with: str = "documents"
    """What it plays when there is nothing to pair or attack."""
    waits_against: int = 0
    """It lets a card wait only if the rival has no more assassins than this."""
    waits_for_loot: bool = False
    """It counts a mole in hand as a partner."""
    attacks_with: str = "assassin"
    attacks_from: int = 30
    """The least waiting document that it attacks."""
    pairs: str = "at once"
    agent_waits: bool = True
    ends_with: str = "moles"
    """What it plays first once its documents are gone."""
    whim: int = 0
    """How often it plays any card at all, in percent."""

    def __str__(self):
        parts = [
            f"leads with {self.leads_with}",
            f"{self.documents} documents first",
            f"waits against at most {self.waits_against} assassins" + ", even for loot" * self.waits_for_loot,
            f"then {self.ends_with}",
            f"pairs {self.pairs}",
            f"attacks a waiting {self.attacks_from} or more with: {self.attacks_with}",
        ]
        parts += ["always lets the special agent wait"] * self.agent_waits
        parts += [f"plays {self.whim}% of its cards at random"] * bool(self.whim)
        return "; ".join(parts)

    @property
    def player(self):
        return partial(_follow, self)


_ATTACKS = {
    "assassin": [Agent.ASSASSIN, Agent.MOLE],
    "assassin only": [Agent.ASSASSIN],
    "mole": [Agent.MOLE, Agent.ASSASSIN],
    "mole only": [Agent.MOLE],
    "either": [Agent.ASSASSIN, Agent.MOLE],
    "nothing": [],
}
VARIANTS = {
    "documents": ("highest", "lowest", "twinned", "random"),
    "leads_with": ("documents", "moles", "assassins", "the special agent", "anything"),
    "waits_against": (0, 1, 2, 3),
    "waits_for_loot": (False, True),
    "attacks_with": tuple(_ATTACKS),
    "attacks_from": (30, 40, 50, 60),
    "pairs": ("at once", "after a mole", "with the special agent first"),
    "agent_waits": (False, True),
    "ends_with": ("moles", "assassins", "the special agent"),
    "whim": (0, 10, 25),
}
_LEADS = {"moles": Agent.MOLE, "assassins": Agent.ASSASSIN, "the special agent": Agent.SPECIAL}


def _follow(habit, view, decision, rng):
    me = view.players[decision.seat]
    rival = view.players[1 - decision.seat]
    if decision.rule == Rule.CHOOSE:
        return PlayCard(rng.choice(me.hand) if rng.randrange(100) < habit.whim else _card(habit, me, rival, rng))
    if decision.rule != Rule.BANK_OR_WAIT:
        return decision.choices[0]
    if me.waiting is Agent.SPECIAL and habit.agent_waits:
        return WAIT
    has_hope = any(is_pair(me.waiting, card) for card in me.hand) or (habit.waits_for_loot and Agent.MOLE in me.hand)
    return WAIT if has_hope and rival.hand.count(Agent.ASSASSIN) <= habit.waits_against else BANK


def _card(habit, me, rival, rng):
    """The first card that the hand holds, of those that the habit would like."""
    partners = sorted((card for card in me.hand if is_pair(me.waiting, card)), key=face_value, reverse=True)
    if partners and habit.pairs == "after a mole" and rng.random() < 0.5:
        partners.insert(0, Agent.MOLE)
    if partners and habit.pairs == "with the special agent first" and me.waiting is not Agent.SPECIAL:
        partners.insert(0, Agent.SPECIAL)

    attacks = []
    if face_value(rival.waiting) >= habit.attacks_from or rival.waiting is Agent.SPECIAL:
        attacks = list(_ATTACKS[habit.attacks_with])
        if habit.attacks_with == "either":
            rng.shuffle(attacks)

    documents = [card for card in me.hand if isinstance(card, int)]
    rng.shuffle(documents)
    if habit.documents != "random":
        documents.sort(reverse=habit.documents != "lowest")
    if habit.documents == "twinned":
        documents.sort(key=lambda card: -me.hand.count(card))
    lead = rng.choice(me.hand) if habit.leads_with == "anything" else _LEADS.get(habit.leads_with)
    wishes = [*partners, *attacks, lead, *documents, _LEADS[habit.ends_with], Agent.MOLE, Agent.SPECIAL, Agent.ASSASSIN]
    return next(card for card in wishes if card in me.hand)


def _lead(player, bot, seed):
    played = contest.play("top-secret", [player, bot], seed)
    scores = [score(each) for each in played.state.players]
    return scores[played.seat] - scores[1 - played.seat]


def search(bot, seed, generations, brood, games):
    """The description and the player of the best habit found, by its average lead in points.

    Each generation adds variants of the two best so far, and gives the leaders more games.
    """
    rng = Random(f"{seed}:habits")
    first_seed = rng.randrange(10**6, 10**9)
    leads = {}
    habits = {}
    players = dict(TRICKS)

    def enter(habit):
        habits[str(habit)] = habit
        players[str(habit)] = habit.player

    def test(names):
        for name in names:
            found = leads.setdefault(name, [])
            found += [_lead(players[name], bot, first_seed + len(found) + number) for number in range(games)]

    def ranked():
        return sorted(leads, key=lambda name: -fmean(leads[name]))

    enter(Habit())
    for _ in range(brood):
        enter(Habit(**{trait: rng.choice(values) for trait, values in VARIANTS.items()}))
    for _ in range(generations):
        test([name for name in players if name not in leads])
        test(ranked()[: brood // 2])
        parents = [habits[name] for name in ranked() if name in habits][:2]
        for _ in range(brood):
            traits = rng.sample(list(VARIANTS), 2)
            enter(rng.choice(parents)._replace(**{trait: rng.choice(VARIANTS[trait]) for trait in traits}))
    finalists = ranked()[:3]
    test(finalists * 3)
    best = max(finalists, key=lambda name: fmean(leads[name]))
    return best, players[best]
