"""Choices in words."""

from cloakdice.core.choice import Choice
from cloakdice.drawing.scene import Scene
from cloakdice.games.crows.rules import acting, events, squads
from cloakdice.games.crows.rules.about import Acting, Helping, HitsOn, Occasion, Pool, Replacing
from cloakdice.games.crows.rules.choices import (
    Attack,
    Build,
    Casualties,
    Climb,
    Complete,
    CoordinatedAttack,
    Defer,
    Discard,
    Done,
    DropChest,
    End,
    Endure,
    Enlist,
    Equip,
    Escort,
    GiveCard,
    GiveEvent,
    GiveWeapon,
    GoFirst,
    Hide,
    IgnoreOne,
    JoinWith,
    Keep,
    KeepEvent,
    LeadWith,
    Leap,
    LiftChest,
    Move,
    OpenChest,
    Pick,
    PlaceAutomaton,
    PlayAs,
    PoisonGuard,
    PoisonOpponent,
    PutOn,
    Rest,
    Search,
    Share,
    Split,
    StartOn,
    StepOut,
    Switch,
    TakeAutomaton,
    Throw,
    Trade,
    UseItem,
)
from cloakdice.games.crows.rules.enemy_choices import Admit, AimAt, DrawFrom, Enter, Guide, Hunt, OddDie, Send
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import Figure, View, ally_of

_FIXED: dict[type[Choice], str] = {
    OpenChest: "Open the Chest",
    Search: "Search the Bodies",
    LiftChest: "Pick up the Chest",
    DropChest: "Put the Chest down",
    Escort: "Escort the Dottore",
    TakeAutomaton: "Take an Automaton",
    Trade: "Trade",
    Hide: "Hide",
    StepOut: "Step out",
    Climb: "Climb the Tower",
    IgnoreOne: "Ignore one now",
    Endure: "Keep that for later",
    Done: "Nothing more",
    Rest: "Keep it through this phase",
    Defer: "Let the others go first",
    Move: "Move to {0.square}",
    Leap: "Leap into hiding on {0.square}",
    StartOn: "Start on {0.square}",
    Enter: "Entrance on {0.square}",
    AimAt: "Shoot at {0.square}",
    Guide: "To {0.square}",
    Throw: "{0.card} on {0.square}",
    UseItem: "Use {0.card}",
    Equip: "Ready {0.card}",
    Discard: "Discard {0.card}",
    Keep: "Keep {0.card}",
    Build: "Carry the {0.card}",
    Enlist: "{0.character}",
    PlayAs: "{0.faction}",
}
"""Words that depend on nothing but the choice, whose fields fill the braces."""


def label(scene: Scene[View], choice: Choice) -> str:
    view = scene.view
    about = view.about
    words = _words(view, choice)
    if not (isinstance(about, Acting) and about.occasion is Occasion.STEP and acting.is_action(choice)):
        return words
    cost = acting.price(view, view.figures[about.board], choice)
    if cost == 1:
        return words
    return f"{words} ({Some(cost, 'cube') if cost else 'free'})"


def _board_name(figure: Figure) -> str:
    return figure.character or ("The replacement" if figure.due else "Nobody: play later")


def _words(view: View, choice: Choice) -> str:
    if type(choice) in _FIXED:
        return _FIXED[type(choice)].format(choice)
    match choice, view.about:
        case _, Acting(board, occasion):
            return _action(view, view.figures[board], choice, occasion)
        case ((LeadWith(board) | PutOn(board) | Pick(board) | OddDie(board) | GoFirst(board)), _):
            return _board_name(view.figures[board])
        case KeepEvent(), _:
            return f"Keep it: {events.WORDING[view.box.event[view.event].you]}"
        case GiveEvent(), _:
            return f"Give it away: {events.WORDING[view.box.event[view.event].opponent]}"
        case Split(count), Pool() as pool:
            return f"{count} at Opponents, {pool.count - count} at Enemies"
        case Share(on_first), HitsOn(hits, targets):
            first, second = (view.figures[board].character for board in targets)
            return f"{first} {on_first}, {second} {hits - on_first}"
        case Hunt(kinds), _:
            return f"{Troop(kinds)}"
        case Switch(), Replacing(board):
            return f"Later: {view.figures[ally_of(board)].character or 'the other board'} goes first"
        case Admit(_, kinds), _:
            return f"{Troop(kinds)}"
        case DrawFrom(square, count), _:
            return f"{count} from {square}, which holds {Troop(squads.kinds_on(view, square))}"
        case Send(square, kinds), _:
            return f"{Troop(kinds)} to {square}"
        case JoinWith(slot), _:
            return f"{slot.capitalize()} weapon"
        case Casualties(crossbowmen, seekers, boss_cubes), _:
            fallen = (Some(crossbowmen, "Crossbowman"), Some(seekers, "Seeker"), Some(boss_cubes, "Boss cube"))
            return " and ".join(f"{some}" for some in fallen if some.number)
        case _, Helping(board):
            return _gift(view.figures[board], choice)
    return "Nobody"


def _gift(me: Figure, choice: Choice) -> str:
    match choice:
        case GiveCard(place):
            return me.inventory[place]
        case GiveWeapon(slot):
            return me.weapons[slot]
    return "The Chest" if me.chest else f"The {me.automaton}"


def _action(view: View, me: Figure, choice: Choice, occasion: Occasion) -> str:
    match choice:
        case Complete():
            return f"Objective: {view.objectives[me.square].xp} XP"
        case PlaceAutomaton():
            return f"Place the {me.automaton}"
        case Attack(slot, square):
            return f"{me.weapons[slot]}: attack {square}"
        case CoordinatedAttack(slot, square):
            return f"{me.weapons[slot]} with {view.ally(me).character}: {square}"
        case PoisonGuard(kind):
            return f"Poison a {kind.capitalize()}"
        case PoisonOpponent(board):
            return f"Poison {view.figures[board].character}"
        case Switch():
            return "Bring in the replacement" if view.ally(me).due else f"Switch to {view.ally(me).character}"
        case GoFirst(board):
            return f"Let {view.figures[board].character} go first"
        case End() if me.cubes and not me.saved and me.number in view.active:
            return f"{me.character} is done: save a cube"
        case End():
            return f"{me.character} is done"
    return "Do not react" if occasion is Occasion.REACTION else "Wait"
