"""The ladder. The rivals are our own characters, and none of them is in the published game."""

from dataclasses import replace

from cloakdice.core.bot import Bot
from cloakdice.core.rival import Likeness, Rival
from cloakdice.games.assassin.bots import BOTS, NORMAL
from cloakdice.games.assassin.bots.styles import Style
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.rules.choices import Attack, BonusAttack, Bribe, Buy, CallGuard, SellAll
from cloakdice.games.assassin.state import View

CHEAPSKATE = Style(NORMAL, always=(SellAll, Attack), classes=(Grade.C,), most_cards=2)
HOARDER = Style(NORMAL, always=(Bribe, CallGuard), savings=600_000)
HOTHEAD = Style(
    NORMAL, always=(BonusAttack, Attack), never=(Bribe, CallGuard), classes=(Grade.B, Grade.C), most_cards=5
)
SMUGGLER = Style(replace(NORMAL, power=1, patience=1), always=(Buy,))

RIVALS: tuple[Rival[View], ...] = (
    Rival(
        id="tuppence",
        name="Tuppence",
        style="the cheapskate",
        habit="Hires only class C, and never buys more than two cards at a time.",
        likeness=Likeness("cap", "spectacles", "scarf", "tie"),
        bot=Bot(CHEAPSKATE.choose),
    ),
    Rival(
        id="strongbox",
        name="Old Strongbox",
        style="the hoarder",
        habit="Piles up a fortune before attacking, and pays for every bribe and bodyguard.",
        likeness=Likeness("top hat", "monocle", "beard", "bow tie"),
        bot=Bot(HOARDER.choose),
    ),
    Rival(
        id="hairtrigger",
        name="Hairtrigger",
        style="the hothead",
        habit="Attacks at every chance, and never pays for class A, a bribe or a bodyguard.",
        likeness=Likeness("bald", "patch", "grin", "trench coat"),
        bot=Bot(HOTHEAD.choose),
    ),
    Rival(
        id="cargo",
        name="Madame Cargo",
        style="the smuggler",
        habit="Buys cards whenever she can, even in a city where she could sell.",
        likeness=Likeness("bob", "dark glasses", "lipstick", "pearls"),
        bot=Bot(SMUGGLER.choose),
    ),
    Rival(
        id="actuary",
        name="The Actuary",
        style="the card counter",
        habit="Remembers every card that has been shown, and knows where to stop buying.",
        likeness=Likeness("bowler", "narrow", "moustache", "tie"),
        bot=BOTS["hard"],
    ),
)
