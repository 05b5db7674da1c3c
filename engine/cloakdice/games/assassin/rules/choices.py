"""Everything that a player can choose."""

from dataclasses import dataclass
from typing import TypeVar

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.assassin.components import Good, Grade

C = TypeVar("C", bound=Choice)


@dataclass(frozen=True, slots=True)
class PlayCharacter(Choice):
    ID = "character:{index}"
    index: int
    """The character's place in the box."""


@dataclass(frozen=True, slots=True)
class RollToMove(Choice):
    ID = "roll"


@dataclass(frozen=True, slots=True)
class BonusAttack(Choice):
    ID = "bonus:{victim}"
    victim: int


@dataclass(frozen=True, slots=True)
class Buy(Choice):
    ID = "buy:{good}:{count}"
    good: Good
    count: int


@dataclass(frozen=True, slots=True)
class SellAll(Choice):
    """Every card of one commodity that the bank will take."""

    ID = "sell:{good}"
    good: Good


@dataclass(frozen=True, slots=True)
class SellCard(Choice):
    ID = "sell:{good}:{value}"
    good: Good
    value: int


@dataclass(frozen=True, slots=True)
class Attack(Choice):
    ID = "attack:{victim}"
    victim: int


@dataclass(frozen=True, slots=True)
class FinishTurn(Choice):
    ID = "end"


@dataclass(frozen=True, slots=True)
class HireClass(Choice):
    ID = "hire:{grade}"
    grade: Grade


@dataclass(frozen=True, slots=True)
class RollToHit(Choice):
    ID = "strike"


@dataclass(frozen=True, slots=True)
class CallGuard(Choice):
    ID = "guard"


@dataclass(frozen=True, slots=True)
class NoGuard(Choice):
    ID = "no-guard"


@dataclass(frozen=True, slots=True)
class Bribe(Choice):
    ID = "bribe"


@dataclass(frozen=True, slots=True)
class NoBribe(Choice):
    ID = "no-bribe"


@dataclass(frozen=True, slots=True)
class AcceptBribe(Choice):
    ID = "accept"


@dataclass(frozen=True, slots=True)
class RefuseBribe(Choice):
    ID = "refuse"


Sale = SellAll | SellCard

ROLL_TO_MOVE = RollToMove()
FINISH_TURN = FinishTurn()
ROLL_TO_HIT = RollToHit()
CALL_GUARD = CallGuard()
ACCEPT_BRIBE = AcceptBribe()

CHOICE_TYPES = (
    PlayCharacter,
    RollToMove,
    BonusAttack,
    Buy,
    SellAll,
    SellCard,
    Attack,
    FinishTurn,
    HireClass,
    RollToHit,
    CallGuard,
    NoGuard,
    Bribe,
    NoBribe,
    AcceptBribe,
    RefuseBribe,
)


def offered(decision: Decision | None, kind: type[C]) -> list[C]:
    """The choices of one kind that a decision offers."""
    if decision is None:
        return []
    return [choice for choice in decision.choices if isinstance(choice, kind)]
