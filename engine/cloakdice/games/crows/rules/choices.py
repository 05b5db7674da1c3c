"""The choices that a seat can make or try for its own faction."""

from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.games.crows.components import Kind, Slot
from cloakdice.games.crows.streets import Faction, Square

# Setting up


@dataclass(frozen=True, slots=True)
class PlayAs(Choice):
    ID = "faction:{faction}"
    faction: Faction


@dataclass(frozen=True, slots=True)
class Keep(Choice):
    """In the draft."""

    ID = "keep:{card}"
    card: str


@dataclass(frozen=True, slots=True)
class Enlist(Choice):
    ID = "enlist:{character}"
    character: str


@dataclass(frozen=True, slots=True)
class PutOn(Choice):
    """The board that gets a drafted card or a starting weapon."""

    ID = "board:{board}"
    board: int


@dataclass(frozen=True, slots=True)
class StartOn(Choice):
    ID = "place:{square}"
    square: Square


# The Event and the order of play


@dataclass(frozen=True, slots=True)
class KeepEvent(Choice):
    ID = "event:keep"


@dataclass(frozen=True, slots=True)
class GiveEvent(Choice):
    ID = "event:give"


@dataclass(frozen=True, slots=True)
class Pick(Choice):
    """The Character that an Event befalls."""

    ID = "pick:{board}"
    board: int


@dataclass(frozen=True, slots=True)
class LeadWith(Choice):
    ID = "lead:{board}"
    board: int


@dataclass(frozen=True, slots=True)
class Switch(Choice):
    ID = "switch"


@dataclass(frozen=True, slots=True)
class End(Choice):
    ID = "end"


@dataclass(frozen=True, slots=True)
class Pass(Choice):
    ID = "pass"


@dataclass(frozen=True, slots=True)
class Rest(Choice):
    """Keeps the saved cube through the rest of the Enemy Phase."""

    ID = "rest"


@dataclass(frozen=True, slots=True)
class Defer(Choice):
    ID = "defer"


@dataclass(frozen=True, slots=True)
class GoFirst(Choice):
    ID = "first:{board}"
    board: int


# Actions


@dataclass(frozen=True, slots=True)
class Move(Choice):
    ID = "move:{square}"
    square: Square


@dataclass(frozen=True, slots=True)
class Hide(Choice):
    ID = "hide"


@dataclass(frozen=True, slots=True)
class StepOut(Choice):
    ID = "emerge"


@dataclass(frozen=True, slots=True)
class Climb(Choice):
    ID = "climb"


@dataclass(frozen=True, slots=True)
class Leap(Choice):
    ID = "leap:{square}"
    square: Square


@dataclass(frozen=True, slots=True)
class Complete(Choice):
    ID = "objective"


@dataclass(frozen=True, slots=True)
class OpenChest(Choice):
    ID = "open"


@dataclass(frozen=True, slots=True)
class LiftChest(Choice):
    ID = "lift"


@dataclass(frozen=True, slots=True)
class DropChest(Choice):
    ID = "drop"


@dataclass(frozen=True, slots=True)
class Search(Choice):
    ID = "search"


@dataclass(frozen=True, slots=True)
class Escort(Choice):
    ID = "escort"


@dataclass(frozen=True, slots=True)
class Attack(Choice):
    ID = "attack:{slot}:{square}"
    slot: Slot
    square: Square


@dataclass(frozen=True, slots=True)
class CoordinatedAttack(Choice):
    ID = "joint:{slot}:{square}"
    slot: Slot
    square: Square


@dataclass(frozen=True, slots=True)
class PoisonGuard(Choice):
    ID = "blade:{kind}"
    kind: Kind


@dataclass(frozen=True, slots=True)
class PoisonOpponent(Choice):
    ID = "blade:{board}"
    board: int


@dataclass(frozen=True, slots=True)
class TakeAutomaton(Choice):
    ID = "take"


@dataclass(frozen=True, slots=True)
class PlaceAutomaton(Choice):
    ID = "plant"


@dataclass(frozen=True, slots=True)
class UseItem(Choice):
    ID = "use:{card}"
    card: str


@dataclass(frozen=True, slots=True)
class Throw(Choice):
    ID = "throw:{square}:{card}"
    square: Square
    card: str


@dataclass(frozen=True, slots=True)
class Equip(Choice):
    ID = "equip:{card}"
    card: str


@dataclass(frozen=True, slots=True)
class Discard(Choice):
    ID = "discard:{card}"
    card: str


@dataclass(frozen=True, slots=True)
class Trade(Choice):
    ID = "trade"


# Within an action


@dataclass(frozen=True, slots=True)
class JoinWith(Choice):
    ID = "with:{slot}"
    slot: Slot


@dataclass(frozen=True, slots=True)
class Split(Choice):
    ID = "split:{at_opponents}"
    at_opponents: int


@dataclass(frozen=True, slots=True)
class Share(Choice):
    """The hits that the first of two Opponents takes."""

    ID = "share:{on_first}"
    on_first: int


@dataclass(frozen=True, slots=True)
class Casualties(Choice):
    """What the hits of one attack take from the Enemies on a square."""

    ID = "fell:{crossbowmen}:{seekers}:{boss_cubes}"
    crossbowmen: int = 0
    seekers: int = 0
    boss_cubes: int = 0


@dataclass(frozen=True, slots=True)
class IgnoreOne(Choice):
    ID = "ignore"


@dataclass(frozen=True, slots=True)
class Endure(Choice):
    ID = "endure"


@dataclass(frozen=True, slots=True)
class Build(Choice):
    """The Automaton card to keep."""

    ID = "build:{card}"
    card: str


@dataclass(frozen=True, slots=True)
class GiveCard(Choice):
    """A face-down card is named by its place in the inventory, which is all that the other side sees."""

    ID = "give:{place}"
    place: int


@dataclass(frozen=True, slots=True)
class GiveWeapon(Choice):
    ID = "give:{slot}"
    slot: Slot


@dataclass(frozen=True, slots=True)
class GiveLoad(Choice):
    """The Automaton or Chest that a Character carries."""

    ID = "give:load"


@dataclass(frozen=True, slots=True)
class Done(Choice):
    ID = "done"


CHOICE_TYPES: tuple[type[Choice], ...] = (
    *(PlayAs, Keep, Enlist, PutOn, StartOn),
    *(KeepEvent, GiveEvent, Pick, LeadWith, Switch, End, Pass, Rest),
    *(Defer, GoFirst),
    *(Move, Hide, StepOut, Climb, Leap, Complete, OpenChest, LiftChest),
    *(DropChest, Search, Escort, Attack, CoordinatedAttack, PoisonGuard, PoisonOpponent, TakeAutomaton),
    *(PlaceAutomaton, UseItem, Throw, Equip, Discard, Trade),
    *(JoinWith, Split, Share, Casualties, IgnoreOne, Endure, Build, GiveCard),
    *(GiveWeapon, GiveLoad, Done),
)
