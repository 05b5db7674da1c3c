"""The ladder. Each rival is one of the usual bots with a habit that it cannot shake off."""

from random import Random

from cloakdice.core.bot import Bot
from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.core.rival import Likeness, Rival
from cloakdice.games.top_secret.bots import hard, normal
from cloakdice.games.top_secret.components import Agent
from cloakdice.games.top_secret.rules.choices import BANK, WAIT, play_card
from cloakdice.games.top_secret.state import View

BOMBING = 0.8
"""How often the bomber plays an assassin without thinking."""
STEALING = 0.5
"""How often the pickpocket plays a mole without thinking."""


def hoarder(view: View, decision: Decision, rng: Random) -> Choice:
    if decision.allows(BANK):
        return BANK
    return normal(view, decision, rng)


def bomber(view: View, decision: Decision, rng: Random) -> Choice:
    bomb = play_card(Agent.ASSASSIN)
    if decision.allows(bomb) and rng.random() < BOMBING:
        return bomb
    return normal(view, decision, rng)


def gambler(view: View, decision: Decision, rng: Random) -> Choice:
    if decision.allows(WAIT):
        return WAIT
    return normal(view, decision, rng)


def pickpocket(view: View, decision: Decision, rng: Random) -> Choice:
    mole = play_card(Agent.MOLE)
    if decision.allows(mole) and rng.random() < STEALING:
        return mole
    return hard(view, decision, rng)


RIVALS: tuple[Rival[View], ...] = (
    Rival(
        "padlock",
        "Mr Padlock",
        "the hoarder",
        "Banks every card at once, and never lets one wait for a pair.",
        Likeness("bowler", "spectacles", "moustache", "tie"),
        Bot(hoarder),
    ),
    Rival(
        "fuse",
        "Short Fuse",
        "the bomber",
        "Sets off bombs early, even with a document of his own face up.",
        Likeness("cap", "goggles", "grin", "trench coat"),
        Bot(bomber),
    ),
    Rival(
        "roulette",
        "Lady Roulette",
        "the gambler",
        "Lets every card wait, even with no partner for it in hand.",
        Likeness("bob", "open", "lipstick", "pearls"),
        Bot(gambler),
    ),
    Rival(
        "velvet",
        "Velvet Glove",
        "the pickpocket",
        "Sends the moles in early, and plays shrewdly with what is left.",
        Likeness("beret", "mask", "smile", "bow tie"),
        Bot(pickpocket, needs_time=True),
    ),
    Rival(
        "cipher",
        "The Cipher",
        "the poker face",
        "Mixes every play by the odds, and has no habit to read.",
        Likeness("fedora", "dark glasses", "scarf", "trench coat"),
        Bot(hard, needs_time=True),
    ),
)
