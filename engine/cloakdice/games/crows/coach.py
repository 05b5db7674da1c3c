"""The coach. It weighs choices as the hard bot does, and says what each is for."""

from collections.abc import Mapping
from math import exp
from random import Random

from cloakdice.core.coach import Coach
from cloakdice.core.pending import Decision
from cloakdice.games.crows.bots import HORIZON, values
from cloakdice.games.crows.bots.errands import PATIENCE, Errand, whereabouts
from cloakdice.games.crows.bots.judgement import evaluate, score_options
from cloakdice.games.crows.bots.planner import Planner
from cloakdice.games.crows.components import Bomb, Explosive, Item, Slot, Trigger, Use
from cloakdice.games.crows.rules import acting, blasts, combat, events, movement, stealth, turn
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, State, View
from cloakdice.games.crows.streets import Square

_REASONS = {
    "faction": "The two factions follow the same rules, so take the Characters that you like.",
    "keep": "Of these it does most: bombs score against a Tower, and spare cubes win races.",
    "enlist": "An ability that saves cubes or health pays in every turn.",
    "board": "Sharing out the cards keeps inventory slots free on both boards.",
    "build": "It is the surer way to damage the opposing Tower, where each cube is 1 XP.",
    "discard": "It is the card that you are least likely to need.",
    "odd": "An extra die does most for you there: every elimination gives the other faction 2 XP.",
    "aim": "Those dice hurt your side least, or theirs most, on that square.",
    "enter": "Guards who arrive there trouble your side least, or theirs most.",
    "send": "Enemies who end up there trouble your side least, or theirs most.",
    "guide": "The Leader troubles your side least, or theirs most, on that square.",
    "hunt": "Send the weakest hunters after your own Character, and the strongest after an Opponent.",
    "first": "Reacting first lets your own Character act before the position changes.",
    "split": "That split does the most expected damage for the Retaliation that it risks.",
    "share": "Hits count most where they eliminate someone, or come closest to it.",
    "fell": "That spends the hits where they are worth most. Hits left over are lost.",
    "with": "It adds the most dice to the pool.",
    "give": "Your Ally may be better placed to use it.",
    "ignore": "A hit cancelled now is certain, and there may be no other this turn.",
    "endure": "Your Ally is in more danger, and may need the Event more.",
    "done": "Nothing else is worth handing over.",
    "search": "It draws an Equipment card, and leaves no Body to raise the Alert.",
    "open": "A Chest is worth 1 XP, and holds a card.",
    "lift": "A Chest at the foot of your Tower is worth 3 XP, and one in your hands is not theirs.",
    "drop": "It scores just as well on the ground at your Tower, and frees your hands.",
    "escort": "Joining him is free, and he is worth 4 XP at your Tower.",
    "take": "There is still time to carry it to their Tower, where each cube is 1 XP.",
    "equip": "A weapon works only from its slot, and this one gives you more to attack with.",
    "hide": "Hiding is free, and passing Crossbowmen do not test a hidden Character.",
    "emerge": "You must be in the open for what you want to do here.",
    "climb": "Nobody can touch you on a Tower, and climbing theirs can be a Secret Objective.",
    "trade": "Your Ally may be better placed to use what you carry.",
    "switch": "Your other Character should act before this one goes on.",
    "defer": "You can see what the others do before you spend your own cube.",
}
_USES = {
    Use.SMOKE: "Turning incognito stops Enemies and Opponents from attacking you.",
    Use.HEAL: "Being eliminated would give away 2 XP, so the health is worth a cube.",
    Use.CALM: "Without the Alert, tests are easier and fewer Guards arrive.",
    Use.HASTE: "The extra cubes let you finish something in this step.",
}


def standing(view: View, seat: int) -> float:
    """A lead counts for more as the turns run out."""
    return 1 / (1 + exp(-evaluate(view.table, seat) / (2 + values.turns_left(view.table))))


def rate(view: View, decision: Decision, rng: Random) -> Mapping[str, float]:
    return score_options(view.table, decision, HORIZON)


def explain(view: View, decision: Decision, choice: str) -> str:
    state, (verb, _, target) = view.table, choice.partition(":")
    match step := state.steps[-1]:
        case acting.Act() | acting.React() | acting.Interlude() if verb not in _REASONS:
            return _action(state, state.figures[step.board], verb, target)
        case turn.Place():
            return "It is the best start toward what is left to score. " + _risk(
                state, state.figures[step.board], target
            )
        case turn.Lead():
            me = state.figures[int(target)]
            if me.exposed:
                return f"{me.character} is exposed, and should act before the Opponents can attack."
            return (
                "Whoever goes second must watch both Opponents play, so lead with the one who has most to lose by it."
            )
        case events.KeepOrGive():
            card = state.box.event[state.event]
            mine, theirs = (card.you, card.opponent) if target == "keep" else (card.opponent, card.you)
            return f"That is the better half just now. Yours: {events.WORDING[mine]} Theirs: {events.WORDING[theirs]}"
        case events.ResolveEvent():
            if verb == "pass":
                return "A whole step’s cubes can do more than fetch an Automaton from here."
            return f"For your side, this Event works out best on {state.figures[int(target)].character}."
    return _REASONS[verb]


def _aim(state: State, errand: Errand) -> str:
    kind = errand.name.partition(":")[0]
    if kind == "objective":
        return f"the Objective on {errand.square}, worth {state.objectives[errand.square].xp} XP"
    return {
        "chest": f"the Chest on {errand.square}",
        "search": f"the Bodies on {errand.square}, which hold a card",
        "escort": f"the Dottore on {errand.square}",
        "home": "your Tower, where what you are bringing scores",
        "take": "your Tower, to take an Automaton",
        "plant": f"{errand.square}, a good place for your Automaton",
        "throw": "a square from which your bomb reaches their Tower",
        "climb": "their Tower, for your Secret Objective",
        "fight": f"an attack on {errand.name.partition(':')[2]}",
    }[kind]


def _risk(state: State, me: Figure, to: Square) -> str:
    if me.exposed:
        hunted = movement.hunter_count(state, me, to) or stealth.among_hostiles(state, me, to)
        return "You stay exposed." if hunted else "Nobody follows, so you turn incognito."
    chance = values.exposure(state.box.detection_die, stealth.newcomer_dice(state, me, to), state.alert)
    return f"The chance of being exposed there is {chance:.0%}." if chance else "Nobody is there to test you."


def _move(state: State, me: Figure, to: Square) -> str:
    planner, here = Planner(state, me, HORIZON), whereabouts(state, me)
    distance = state.mission.streets.distance
    ahead = [
        (worth * PATIENCE ** (distance[to][errand.square] + errand.cost), errand)
        for errand, worth in planner.prospects
        if distance[to][errand.square] < distance[here][errand.square]
        and distance[to][errand.square] + errand.cost < planner.cubes + planner.later
    ]
    if planner.danger(here, me.exposed) > planner.danger(to, False) + 0.5 or not ahead:
        return f"It takes {me.character} out of harm’s way. {_risk(state, me, to)}"
    return f"It leads toward {_aim(state, max(ahead)[1])}. {_risk(state, me, to)}"


def _bang(state: State, me: Figure, card: Explosive, square: Square) -> str:
    if 1 - me.seat not in blasts.towers_hit(state, card, blasts.blast_area(state, card, square)):
        return "The blast covers Enemies or Opponents, or ground that they are likely to cross."
    when = "now" if isinstance(card, Bomb) else "this turn" if card.trigger is Trigger.FUSE else "once it is set off"
    return f"It hits their Tower {when}, for at least {Some(card.tower_hits, 'cube')} at 1 XP each."


def _action(state: State, me: Figure, verb: str, target: str) -> str:
    first, _, second = target.partition(":")
    match verb:
        case "move" | "leap":
            return _move(state, me, target)
        case "objective":
            return f"It scores {state.objectives[me.square].xp} XP, which the other faction then cannot."
        case "plant":
            return _bang(state, me, state.box.automaton[me.automaton], me.square)
        case "throw" if isinstance(bomb := state.box.gear[second], Bomb):
            return _bang(state, me, bomb, first)
        case "use" if isinstance(item := state.box.gear[target], Item):
            return _USES[item.use]
        case "blade" if target.isdigit():
            victim = state.figures[int(target)]
            fate = "eliminates" if victim.health <= combat.BLADE_DAMAGE else "all but eliminates"
            return f"A sure {combat.BLADE_DAMAGE} health {fate} {victim.character}, and an elimination is worth 2 XP."
        case "blade":
            return "It kills a Guard without dice and leaves you incognito."
        case "attack" | "joint":
            victims = combat.prey(state, me.seat, second)
            count = Some(combat.weapon_dice(state, me, Slot(first)), "die")
            pool = f"Your {count}{', pooled with your Ally’s,' * (verb == 'joint')}"
            if victims:
                victim = min(victims, key=lambda figure: figure.health)
                return f"{pool} can hit {victim.character}, who is exposed and has {victim.health} health."
            return f"{pool} can thin out the Enemies on {second}, which is worth the risk of Retaliation."
    if me.saved or me.cubes:
        return "Nothing here is worth a cube just now, and one that you keep can pay for a reaction or a dodge."
    return "There are no cubes left, and no free action would help."


COACH = Coach(standing, rate, explain)
