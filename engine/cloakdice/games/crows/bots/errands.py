"""What a Character could set out to do, and what each thing would bring."""

from math import fsum
from typing import NamedTuple

from cloakdice.games.crows.bots import values
from cloakdice.games.crows.components import CUBES, Ability, Bomb, Feat, Kind
from cloakdice.games.crows.rules import automatons, combat, scoring
from cloakdice.games.crows.rules.action import purse
from cloakdice.games.crows.state import Figure, State
from cloakdice.games.crows.streets import Square

PATIENCE = 0.84
"""How much of its worth a gain keeps for each cube that must be spent first."""
DENIAL = 1.25
"""A prize that one side takes is also lost to the other."""


class Errand(NamedTuple):
    name: str
    """Errands of one name are alternatives: doing one uses up the rest."""
    square: Square
    cost: int
    worth: float
    covert: bool = False
    """It cannot be done while exposed among hostiles."""
    on_foot: bool = False


def cubes_to_come(state: State, me: Figure) -> int:
    return CUBES * values.turns_left(state) + me.cubes * values.yet_to_play(state, me)


def gap(state: State, start: Square, squares: tuple[Square, ...], on_foot: bool = False) -> int:
    streets = state.mission.streets
    distances = (streets.distance_on_foot if on_foot else streets.distance)[start]
    return min((distances[square] for square in squares), default=0)


def whereabouts(state: State, me: Figure) -> Square:
    return me.square or state.foot(me.seat if me.atop is None else me.atop)[0]


def list_errands(state: State, me: Figure) -> list[Errand]:
    found = [*_prizes(state, me), *_deliveries(state, me), *_sabotage(state, me)]
    thrifty = int(state.ability(me) is not Ability.SCAVENGER)
    search = values.CARD * bool(values.turns_left(state)) + values.feat(state, me.seat, Feat.SEARCHES)
    found += [Errand(f"search:{square}", square, thrifty, search, covert=True) for square in state.bodies]
    if view := values.feat(state, me.seat, Feat.CLIMBS):
        found += [Errand("climb", square, 1, view, covert=True) for square in state.foot(1 - me.seat)]
    return found


def _prizes(state: State, me: Figure) -> list[Errand]:
    covert = not state.options.contested_objectives
    found = [
        Errand(f"objective:{square}", square, objective.cost, DENIAL * objective.xp, covert)
        for square, objective in state.objectives.items()
    ]
    loot = 1 + 1.5 * values.CARD * bool(values.turns_left(state)) + values.feat(state, me.seat, Feat.CHESTS)
    thrifty, home = int(state.ability(me) is not Ability.SCAVENGER), state.foot(me.seat)
    for square in dict.fromkeys(state.chests):
        if not state.mission.carry_chests:
            found.append(Errand(f"chest:{square}", square, thrifty, loot, covert=True))
        elif square not in home:
            theft = scoring.CHEST_HOME_XP * (square in state.foot(1 - me.seat))
            haul = 0 if me.chest or me.automaton else _haul(state, me, square, scoring.CHEST_HOME_XP * DENIAL)
            cost = 1 if haul > loot else thrifty
            found.append(Errand(f"chest:{square}", square, cost, theft + max(haul, loot), covert=True))
    if not state.escorted(me):
        found += [
            Errand("escort", each.square, 0, _haul(state, me, each.square, scoring.DOTTORE_XP * DENIAL, on_foot=True))
            for each in state.dottori
            if each.escort is None
        ]
    return found


def _haul(state: State, me: Figure, square: Square, worth: float, on_foot: bool = False) -> float:
    """What picking something up is worth, given the walk home."""
    walk = gap(state, square, state.foot(me.seat), on_foot)
    there = gap(state, whereabouts(state, me), (square,)) + (not on_foot)
    return worth * 0.93**walk if there + walk <= purse(state, me) + cubes_to_come(state, me) else 0


def _deliveries(state: State, me: Figure) -> list[Errand]:
    if state.escorted(me):
        return [Errand("home", to, 0, 2 * scoring.DOTTORE_XP, on_foot=True) for to in state.foot(me.seat)]
    if me.chest:
        return [Errand("home", to, 0, 2 * scoring.CHEST_HOME_XP) for to in state.foot(me.seat)]
    return []


def _sabotage(state: State, me: Figure) -> list[Errand]:
    found, target, streets = [], state.foot(1 - me.seat), state.mission.streets
    if card := state.box.automaton.get(me.automaton):
        spots = {*target, *(to for square in target for to in streets.nearby[square]), *state.objectives}
        here = whereabouts(state, me)
        closest = sorted(spots | {here}, key=lambda square: (streets.distance[here][square], square))
        tried = dict.fromkeys([*closest[:4], *(square for square in closest if square in target)][:7])
        found += [
            Errand(
                "plant", square, 1, values.blast(state, me, card, square) + values.feat(state, me.seat, Feat.AUTOMATONS)
            )
            for square in tried
        ]
    elif not me.automaton and not automatons.cannot_carry(state, me):
        stock = [state.box.automaton.get(name) for name in state.sides[me.seat].stock.cards()]
        worths = sorted(values.automaton_worth(each) if each else 2 for each in stock)
        likely = (worths[-1] + fsum(worths) / len(worths)) / 2 + values.feat(state, me.seat, Feat.AUTOMATONS)
        if state.mission.carry_chests:
            likely /= 3  # It fills the hands that a Chest needs.
        time = purse(state, me) + cubes_to_come(state, me) - 2
        for square in state.foot(me.seat):
            walk = gap(state, square, target)
            if walk + gap(state, whereabouts(state, me), (square,)) <= time:
                found.append(Errand("take", square, int(state.ability(me) is not Ability.TINKER), likely * 0.9**walk))
    for name in dict.fromkeys(me.inventory):
        if isinstance(bomb := state.box.gear.get(name), Bomb):
            worth = values.tower_harm(state, 1 - me.seat, bomb) * 0.9
            spots = {to for square in target for to in streets.nearby[square]}
            found += [Errand(f"throw:{name}", square, 1, worth) for square in sorted(spots)]
    return found


def fights(state: State, me: Figure) -> list[Errand]:
    """One attack on each exposed Opponent, and on the Traitor, from wherever it could be made."""
    marks = [each.square for each in state.boards(1 - me.seat) if combat.prey(state, me.seat, each.square)]
    marks += [square for square, squad in state.enemies.items() if squad[-1].kind is Kind.TRAITOR]
    found = []
    for square in dict.fromkeys(marks):
        for slot in sorted(me.weapons):
            worth = values.best_strike(state, combat.gather(state, square, (me, slot)))
            found += [Errand(f"fight:{square}", at, 1, worth) for at in combat.reach(state, square, slot)]
        if not me.exposed:
            found += [
                Errand(f"fight:{square}", square, 1, poison(state, me, victim), covert=True)
                for victim in combat.prey(state, me.seat, square)
            ]
    return [errand for errand in found if errand.worth > 0]


def poison(state: State, me: Figure, victim: Figure) -> float:
    kill = values.feat(state, me.seat, Feat.ELIMINATIONS) if victim.health <= combat.BLADE_DAMAGE else 0
    return values.harm(state, victim, combat.BLADE_DAMAGE) + kill + values.feat(state, me.seat, Feat.POISONINGS)
