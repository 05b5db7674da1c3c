"""Scores every option of any decision, and a position as a whole."""

from dataclasses import replace
from math import fsum

from cloakdice.core.pending import Decision
from cloakdice.games.crows.bots import values
from cloakdice.games.crows.bots.errands import whereabouts
from cloakdice.games.crows.bots.planner import NOTHING, Planner
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, Ability, Effect, Slot
from cloakdice.games.crows.rules import acting, combat, damage, enemies, events, movement, scoring, setup, turn
from cloakdice.games.crows.rules.action import purse
from cloakdice.games.crows.state import Figure, State
from cloakdice.games.crows.streets import Square

_EFFECTS = {
    Effect.GAIN_CUBE: 0.6,
    Effect.LOSE_CUBE: -0.6,
    Effect.DRAW: values.CARD,
    Effect.SHIELD: 0.15,
    Effect.STEALTH: 0.15,
    Effect.GLARE: -0.2,
    Effect.FURY: 0.2,
    Effect.HEAL: 0.4,
    Effect.VANISH: 0.5,
    Effect.EXPOSE: -0.4,
    Effect.LEADER_JOINS: 0.1,
    Effect.LEADER_CLEARS: 0.4,
    Effect.LEADER_STRIKES: 0.8,
    Effect.LEADER_SPOTS: 0.2,
}
_NEEDS_A_TARGET = (Effect.HEAL, Effect.VANISH, Effect.EXPOSE, Effect.LEADER_CLEARS, Effect.LEADER_STRIKES)
_TALENTS = {Ability.SCAVENGER: 3, Ability.IRONCLAD: 2, Ability.ROOF_RUNNER: 3, Ability.TINKER: 2, Ability.SHADOW: 1}


def evaluate(state: State, seat: int) -> float:
    """How far ahead a seat is, in XP, counting health, exposure and what each Character can still reach."""
    if state.result is not None:
        return values.WIN if seat in state.result.winners else -values.WIN

    def strength(owner: int) -> float:
        total = float(scoring.xp(state, owner))
        for figure in state.boards(owner):
            if figure.health:
                planner = Planner(state, figure, 0)
                total += planner.outlook(whereabouts(state, figure), planner.cubes, figure.exposed, NOTHING, 0)
                total -= values.HEALTH * (FULL_HEALTH - figure.health) * bool(values.turns_left(state))
        return total

    return strength(seat) - strength(1 - seat)


def score_options(state: State, decision: Decision, horizon: int) -> dict[str, float]:
    """Each choice's worth in XP. Only the differences between them mean anything."""
    step = state.steps[-1]
    if isinstance(step, acting.Act | acting.React | acting.Interlude):
        return _actions(state, decision, step, horizon)
    return {choice: _other(state, decision.seat, choice, horizon) for choice in decision.choices}


def _actions(
    state: State, decision: Decision, step: acting.Act | acting.React | acting.Interlude, horizon: int
) -> dict[str, float]:
    me = state.figures[step.board]
    planner = Planner(state, me, horizon, isinstance(step, acting.React))
    scores = {choice: planner.score(choice) for choice in decision.choices}
    played = not values.yet_to_play(state, me) and me.number not in state.active
    if isinstance(step, acting.React) and me.cubes and played:
        # That cube would be lost anyway, so keeping it is worth nothing.
        scores["pass"] = planner.rest(whereabouts(state, me), 0, me.exposed, NOTHING)
    for passive in ("switch", "defer", "rest"):
        if passive in scores:
            scores[passive] -= 0.01
    return scores


def _stake(state: State, seat: int, figure: Figure, loss: float) -> float:
    return -loss if figure.seat == seat else loss


def _menace(state: State, seat: int, square: Square, count: int) -> float:
    """What it is worth to `seat` that Enemies bring these dice to a square."""
    return fsum(
        _stake(state, seat, figure, values.under_fire(state, figure, count) * (1 if figure.exposed else 0.3))
        for figure in state.figures
        if figure.square == square
    )


def _other(state: State, seat: int, choice: str, horizon: int) -> float:
    step, (verb, _, target) = state.steps[-1], choice.partition(":")
    match step:
        case turn.Place():
            placed = replace(state.figures[step.board], health=FULL_HEALTH, square=target)
            return Planner(state, placed, horizon).arrive(target, target, CUBES, False, NOTHING, horizon)
        case turn.Lead():
            return _urgency(state, state.figures[int(target)], horizon)
        case events.KeepOrGive():
            card = state.box.event[state.event]
            mine, theirs = (card.you, card.opponent) if target == "keep" else (card.opponent, card.you)
            return _effect_worth(state, seat, mine) - _effect_worth(state, 1 - seat, theirs)
        case events.ResolveEvent():
            return 0 if verb == "pass" else _pick(state, seat, state.figures[int(target)], horizon)
        case combat.SplitDice():
            return values.strike(state, step.pool, int(target))
        case combat.ShareHits():
            shares = zip(step.targets, (int(target), step.hits - int(target)), strict=True)
            return fsum(values.harm(state, state.figures[board], hits) for board, hits in shares)
        case combat.JoinIn():
            return combat.weapon_dice(state, state.figures[step.board ^ 1], Slot(target))
        case damage.SpendHits():
            return values.toll_worth(state, seat, step.options(state)[choice])
        case damage.Volley():
            figure, share = state.figures[int(target)], step.count // len(step.targets)
            extra = values.under_fire(state, figure, share + 1) - values.under_fire(state, figure, share)
            return _stake(state, seat, figure, extra)
        case damage.IgnoreHit():
            me = state.figures[step.board]
            if verb == "ignore":
                return values.harm(state, me, step.hits) - values.harm(state, me, step.hits - 1)
            return values.under_fire(state, state.ally(me), 1) * state.ally(me).exposed
        case movement.Leave():
            count = sum(state.box.enemy[enemy.kind].dice for enemy in step.packs(state)[target])
            return _stake(state, seat, state.figures[step.board], values.HEALTH * count / 2)
        case enemies.Advance():
            goal, party = step.options(state)[choice]
            return _menace(state, seat, goal, sum(state.box.enemy[enemy.kind].dice for enemy in party))
        case enemies.Aim() | enemies.Muster() | enemies.LeaderAdvance():
            return _menace(state, seat, target, step.count if isinstance(step, enemies.Aim) else 1)
        case acting.OrderReactions():
            return 0.1 * (int(target) // 2 == seat)
        case setup.PackCard() | setup.ArmBoard():
            figure = state.figures[int(target)]
            return -0.05 * len(figure.inventory if isinstance(step, setup.PackCard) else figure.weapons)
    return _card_choice(state, verb, target, horizon)


def _card_choice(state: State, verb: str, name: str, horizon: int) -> float:
    match verb:
        case "keep":
            return values.card_worth(state, name)
        case "discard":
            return -values.card_worth(state, name)
        case "build":
            return values.automaton_worth(state.box.automaton[name])
        case "enlist":
            return 0.05 * _TALENTS.get(state.box.ability[name], 0) * bool(horizon)
    return 0.01 * (verb == "done")


def _effect_worth(state: State, seat: int, effect: Effect) -> float:
    if effect in _NEEDS_A_TARGET and not events.candidates(state, seat, effect):
        return 0
    return _EFFECTS.get(effect, 0)


def _prospect(state: State, figure: Figure, cubes: int, horizon: int) -> float:
    return Planner(state, figure, horizon).outlook(whereabouts(state, figure), cubes, figure.exposed, NOTHING, horizon)


def _urgency(state: State, figure: Figure, horizon: int) -> float:
    """Whoever is in danger, or in a race, should not wait for the Opponents."""
    if not figure.health:
        return -1
    if not horizon:
        return float(figure.exposed)
    here, cubes = whereabouts(state, figure), figure.cubes + figure.saved
    planner = Planner(state, figure, horizon)
    distance = state.mission.streets.distance[here]
    races = [each.worth - later for each, later in planner.prospects if distance[each.square] + each.cost <= cubes]
    return max(races, default=0) + (planner.danger(here, True) if figure.exposed else 0)


def _pick(state: State, seat: int, figure: Figure, horizon: int) -> float:
    effect, cubes = state.sides[seat].effect, figure.cubes + purse(state, figure)
    match effect:
        case Effect.GAIN_CUBE | Effect.LOSE_CUBE:
            change = 1 if effect is Effect.GAIN_CUBE else -1
            return _prospect(state, figure, cubes + change, horizon) - _prospect(state, figure, cubes, horizon)
        case Effect.DELIVERY:
            walk = min(state.mission.streets.distance[whereabouts(state, figure)][to] for to in state.foot(1 - seat))
            return 1.0 - 0.4 * walk if walk < 3 * values.turns_left(state) + figure.saved else -1
        case Effect.EXPOSE:
            return -Planner(state, figure, horizon).danger(figure.square, True)
    return values.HEALTH * (FULL_HEALTH - figure.health)
