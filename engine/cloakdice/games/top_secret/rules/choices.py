"""What a seat can choose or try, and how a race between moles can turn out."""

from dataclasses import dataclass
from functools import cache

from cloakdice.core.choice import Choice
from cloakdice.core.schema import Tagged
from cloakdice.games.top_secret.components import Card


@dataclass(frozen=True, slots=True)
class PlayCard(Choice):
    ID = "play:{card}"
    card: Card


@dataclass(frozen=True, slots=True)
class ShoutBoom(Choice):
    ID = "shout"


@dataclass(frozen=True, slots=True)
class Forget(Choice):
    """The time to shout ran out."""

    ID = "forget"


@dataclass(frozen=True, slots=True)
class StealFrom(Choice):
    ID = "steal:{victim}"
    victim: int


@dataclass(frozen=True, slots=True)
class TooSlow(Choice):
    """The time to grab a card ran out."""

    ID = "too-slow"


class Banking(Choice, Tagged):
    """What a player does with their face-up cards at the end of a round."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Bank(Banking):
    ID = "bank"


@dataclass(frozen=True, slots=True)
class Wait(Banking):
    ID = "wait"


@dataclass(frozen=True, slots=True)
class Keep(Banking):
    """Lets one of two unmatched cards wait, and banks the other. The lower card has index 0."""

    ID = "keep:{index}"
    index: int


@dataclass(frozen=True, slots=True)
class TakeWaiting(Choice):
    """Reaches for a rival's waiting card. It is always refused."""

    ID = "take-waiting:{victim}"
    victim: int


@dataclass(frozen=True, slots=True)
class Unbank(Choice):
    """Reaches into a safe. It is always refused."""

    ID = "unbank:{seat}"
    seat: int


@dataclass(frozen=True, slots=True)
class Pass(Choice):
    """Plays no card, or steals none. It is always refused."""

    ID = "pass"


@dataclass(frozen=True, slots=True)
class Quickest(Choice):
    """The lot falls on this seat's mole."""

    ID = "first:{seat}"
    seat: int


@dataclass(frozen=True, slots=True)
class Reach(Choice):
    """In a real-time race, the quickest bot and the milliseconds that its hand takes."""

    ID = "reach:{seat}:{ms}"
    seat: int
    ms: int


CHOICE_TYPES = (PlayCard, ShoutBoom, Forget, StealFrom, TooSlow, Bank, Wait, Keep, TakeWaiting, Unbank, Pass)
SHOUT = ShoutBoom()
FORGET = Forget()
TOO_SLOW = TooSlow()
BANK = Bank()
WAIT = Wait()


@cache
def play_card(card: Card) -> PlayCard:
    return PlayCard(card)


@cache
def steal_from(victim: int) -> StealFrom:
    return StealFrom(victim)
