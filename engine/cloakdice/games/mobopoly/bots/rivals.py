"""The ladder. Each rival is the planner of a bot, with one thing changed."""

from functools import cached_property, partial

from cloakdice.core.bot import Bot
from cloakdice.core.rival import Likeness, Rival
from cloakdice.games.mobopoly.bots import BOTS
from cloakdice.games.mobopoly.bots.planner import Planner
from cloakdice.games.mobopoly.bots.plans import Plan, Purpose
from cloakdice.games.mobopoly.bots.policy import follow
from cloakdice.games.mobopoly.bots.veteran import Veteran
from cloakdice.games.mobopoly.components import THUG_PRICE
from cloakdice.games.mobopoly.state import Piece
from cloakdice.games.mobopoly.view import View

GRUDGE = 900
"""What the brawler thinks any rival's Thug is worth killing for, on top of what he holds."""
LEVERAGE = 200
"""The same for the double-crosser, who needs an attempt in reach before he can sell peace."""


class Hoarder(Planner):
    """Pays for wages, and for little else unless a Boss is at stake."""

    new_card = 0

    @cached_property
    def spendable(self) -> int:
        return min(super().spendable, THUG_PRICE)

    def plans(self) -> list[Plan]:
        """A fight may cost a Thug, and a pay-off costs the fare."""
        return [plan for plan in super().plans() if plan.purpose not in (Purpose.MUSCLE, Purpose.PAY_OFF)]


class Brawler(Planner):
    def stake(self, victim: Piece) -> int:
        return super().stake(victim) + GRUDGE

    def plans(self) -> list[Plan]:
        """A fight comes before an empty business."""
        return sorted(super().plans(), key=lambda plan: plan.purpose in (Purpose.SEIZE, Purpose.ADVANCE))


class DoubleCrosser(Planner):
    new_card = 400
    keeps_promises = False

    def stake(self, victim: Piece) -> int:
        return super().stake(victim) + LEVERAGE


def _bot(planner: type[Planner]) -> Bot[View]:
    return Bot(partial(follow, planner))


RIVALS = (
    Rival(
        "penny",
        "Penny Pockets",
        "the hoarder",
        "She sits on her cash, and never pays for a Red card off the deck.",
        Likeness("bun", "spectacles", "frown", "pearls"),
        _bot(Hoarder),
    ),
    Rival(
        "knuckles",
        "Knuckles Dunn",
        "the brawler",
        "He would rather fight for your business than walk into an empty one.",
        Likeness("cap", "patch", "grin", "trench coat"),
        _bot(Brawler),
    ),
    Rival(
        "sal",
        "Handshake Sal",
        "the double-crosser",
        "He takes your money for peace, and then attacks you anyway.",
        Likeness("fedora", "narrow", "smile", "bow tie"),
        _bot(DoubleCrosser),
    ),
    Rival(
        "deadbolt",
        "Old Deadbolt",
        "the fortifier",
        "When you grow rich, he rings his Boss with five guards.",
        Likeness("bowler", "monocle", "moustache", "tie"),
        _bot(Veteran),
    ),
    Rival(
        "abacus",
        "Madame Abacus",
        "the card counter",
        "She remembers each Red card that goes under the deck, and buys the good ones as they come round.",
        Likeness("bob", "dark glasses", "lipstick", "pearls"),
        BOTS["hard"],
    ),
)
