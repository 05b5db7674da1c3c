"""Choices in words."""

from cloakdice.games.crows.components import Kind, Slot
from cloakdice.games.crows.rules import acting, combat, events
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import Figure, State, View
from cloakdice.games.crows.streets import Faction
from cloakdice.widgets.scene import Scene

_FIXED = {
    "open": "Open the Chest",
    "search": "Search the Bodies",
    "lift": "Pick up the Chest",
    "drop": "Put the Chest down",
    "escort": "Escort the Dottore",
    "take": "Take an Automaton",
    "trade": "Trade",
    "hide": "Hide",
    "emerge": "Step out",
    "climb": "Climb the Tower",
    "ignore": "Ignore one now",
    "endure": "Keep that for later",
    "done": "Nothing more",
    "rest": "Keep it through this phase",
    "defer": "Let the others go first",
}
_WITH_TARGET = {
    "move": "Move to {}",
    "leap": "Leap into hiding on {}",
    "place": "Start on {}",
    "enter": "Entrance on {}",
    "aim": "Shoot at {}",
    "guide": "To {}",
    "use": "Use {}",
    "equip": "Ready {}",
    "discard": "Discard {}",
    "keep": "Keep {}",
    "build": "Carry the {}",
    "enlist": "{}",
}


def actor(state: State) -> Figure | None:
    """The Character whose action is awaited or under way."""
    steps = (step for step in reversed(state.steps) if isinstance(step, acting.Act | acting.React | acting.Interlude))
    return next((state.figures[step.board] for step in steps), None)


def board_name(figure: Figure) -> str:
    return figure.character or ("The replacement" if figure.due else "Nobody: play later")


def _troop(names: str) -> str:
    return f"{Troop([Kind(name) for name in names.split('+')])}"


def label(scene: Scene[View], choice: str) -> str:
    state, verb = scene.view.table, choice.partition(":")[0]
    step, words = state.steps[-1], _words(state, choice)
    if isinstance(step, acting.Act) and verb in acting.ACTIONS:
        cost = acting.price(state, state.figures[step.board], choice)
        return words + ("" if cost == 1 else f" ({Some(cost, 'cube') if cost else 'free'})")
    return words


def _words(state: State, choice: str) -> str:
    verb, _, target = choice.partition(":")
    if verb in _FIXED or verb in _WITH_TARGET:
        return _FIXED.get(verb) or _WITH_TARGET[verb].format(target)
    if verb in ("lead", "board", "pick", "odd", "first"):
        return board_name(state.figures[int(target)])
    step, (first, _, second) = state.steps[-1], target.partition(":")
    match step:
        case events.KeepOrGive():
            card = state.box.event[state.event]
            return (
                f"Keep it: {events.WORDING[card.you]}"
                if first == "keep"
                else f"Give it away: {events.WORDING[card.opponent]}"
            )
        case combat.SplitDice():
            return f"{target} at Opponents, {step.pool.count - int(target)} at Enemies"
        case combat.ShareHits():
            one, other = (state.figures[board].character for board in step.targets)
            return f"{one} {target}, {other} {step.hits - int(target)}"
        case acting.Act() | acting.React() | acting.Interlude():
            return _action(state, state.figures[step.board], verb, first, second)
    match verb:
        case "faction":
            return f"{Faction(target)}"
        case "hunt":
            return _troop(target)
        case "send":
            return f"{_troop(second)} to {first}"
        case "with":
            return f"{target.capitalize()} weapon"
        case "fell":
            counts = zip(map(int, target.split(":")), ("Crossbowman", "Seeker", "Boss cube"), strict=True)
            return " and ".join(f"{Some(count, noun)}" for count, noun in counts if count)
        case "give":
            return _gift(state.figures[getattr(step, "board", 0)], target)
    return "Nobody"


def _gift(me: Figure, what: str) -> str:
    if what == "load":
        return "The Chest" if me.chest else f"The {me.automaton}"
    return me.inventory[int(what)] if what.isdigit() else me.weapons[Slot(what)]


def _action(state: State, me: Figure, verb: str, first: str, second: str) -> str:
    match verb:
        case "objective":
            return f"Objective: {state.objectives[me.square].xp} XP"
        case "plant":
            return f"Place the {me.automaton}"
        case "attack":
            return f"{me.weapons[Slot(first)]}: attack {second}"
        case "joint":
            return f"{me.weapons[Slot(first)]} with {state.ally(me).character}: {second}"
        case "throw":
            return f"{second} on {first}"
        case "blade":
            return f"Poison {state.figures[int(first)].character if first.isdigit() else 'a ' + first.capitalize()}"
        case "switch":
            return f"Switch to {state.ally(me).character}"
        case "end":
            saving = me.cubes and not me.saved and me.number in state.active
            return f"{me.character} is done" + (": save a cube" if saving else "")
    return "Do not react" if isinstance(state.steps[-1], acting.React) else "Wait"
