"""Scores every option of any decision, and a position as a whole."""

from dataclasses import replace
from functools import partial
from math import fsum
from random import Random
from typing import NamedTuple

from cloakdice.core.bot import Bot
from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.crows.bots import actions, goals, values
from cloakdice.games.crows.bots.planner import Planner, Sketch
from cloakdice.games.crows.bots.strategy.strategist import Strategist
from cloakdice.games.crows.bots.style import NORMAL, Style
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, Ability, Effect
from cloakdice.games.crows.rules import combat, events, scoring, squads
from cloakdice.games.crows.rules.about import (
    Acting,
    Arming,
    Crowding,
    DiceFacing,
    Helping,
    HitsOn,
    Hunted,
    Occasion,
    Placing,
    Pool,
    Replacing,
    Shot,
)
from cloakdice.games.crows.rules.choices import (
    Build,
    Casualties,
    Defer,
    Discard,
    Done,
    Endure,
    Enlist,
    GiveEvent,
    GoFirst,
    IgnoreOne,
    JoinWith,
    Keep,
    KeepEvent,
    LeadWith,
    Pass,
    Pick,
    PutOn,
    Rest,
    Share,
    Split,
    StartOn,
    Switch,
)
from cloakdice.games.crows.rules.enemy_choices import Admit, AimAt, DrawFrom, Enter, Guide, Hunt, OddDie, Send
from cloakdice.games.crows.state import Figure, Table, View, ally_of, rival_of, seat_of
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
_ABILITIES = {Ability.SCAVENGER: 3, Ability.IRONCLAD: 2, Ability.ROOF_RUNNER: 3, Ability.TINKER: 2, Ability.SHADOW: 1}


def planner_for(table: Table, me: Figure, style: Style, reacting: bool = False) -> Planner:
    kind = Strategist if style.plans_the_game else Planner
    return kind(table, me, style, reacting)


def bot_with(style: Style) -> Bot[View]:
    return Bot(partial(choose, style), needs_time=style.horizon > 0)


def choose(style: Style, view: View, decision: Decision, rng: Random) -> Choice:
    if style.whim and rng.random() < style.whim:
        return decision.sample(rng)
    scores = score_options(view, decision, style)
    for choice in scores:
        scores[choice] += style.habits.get(type(choice), 0) + style.blur * rng.random()
    return max(scores, key=lambda choice: scores[choice])


def evaluate(table: Table, seat: int) -> float:
    """How far ahead a seat is, in XP, counting health, exposure and what each Character can still reach."""
    if table.result is not None:
        return values.WIN if seat in table.result.winners else -values.WIN
    return _strength(table, seat) - _strength(table, rival_of(seat))


def _strength(table: Table, seat: int) -> float:
    total = float(scoring.xp(table, seat))
    for figure in table.boards(seat):
        if figure.health:
            planner = Planner(table, figure, NORMAL)
            total += planner.outlook(planner.now, 0)
            total -= values.for_later(table, values.HEALTH * (FULL_HEALTH - figure.health))
    return total


def score_options(view: View, decision: Decision, style: Style) -> dict[Choice, float]:
    """Each choice's worth in XP. Only the differences between them mean anything."""
    if len(decision.choices) == 1:
        return {decision.choices[0]: 0}
    if isinstance(view.about, Acting):
        return _score_actions(view, decision, view.about, style)
    return {choice: _score(view, decision.seat, choice, style) for choice in decision.choices}


def _score_actions(table: Table, decision: Decision, about: Acting, style: Style) -> dict[Choice, float]:
    me = table.figures[about.board]
    reacting = about.occasion is Occasion.REACTION
    planner = planner_for(table, me, style, reacting)
    scores = {choice: actions.score(planner, choice) for choice in decision.choices}
    has_played = not values.yet_to_play(table, me) and me.number not in table.active
    if reacting and me.cubes and has_played:
        # That cube would be lost anyway, so keeping it is worth nothing.
        scores[Pass()] = planner.stopping(planner.now._replace(cubes=0))
    for choice in scores:
        if isinstance(choice, Switch | Defer | GoFirst | Rest):
            scores[choice] -= 0.01
    return scores


def _score(view: View, seat: int, choice: Choice, style: Style) -> float:
    match choice, view.about:
        case StartOn(square), Placing(board):
            planner = planner_for(view, placed_on(view, board, square), style)
            return planner.moving(Sketch(square, CUBES, False), square, style.horizon)
        case LeadWith(board), _:
            return _lead_worth(view, view.figures[board], style)
        case (KeepEvent() | GiveEvent()) as holder, _:
            mine, theirs = events.halves(view, holder)
            return _effect_worth(view, seat, mine) - _effect_worth(view, rival_of(seat), theirs)
        case Pick(board), _:
            return _befalling(view, seat, view.figures[board], style)
        case Split(at_opponents), Pool() as pool:
            return values.strike(view, pool, at_opponents)
        case Share(on_first), HitsOn(hits, targets):
            shares = zip(targets, (on_first, hits - on_first), strict=True)
            return fsum(values.harm(view, view.figures[board], share) for board, share in shares)
        case JoinWith(slot), Helping(board):
            return combat.weapon_dice(view, view.figures[board], slot)
        case Casualties() as casualties, _:
            return values.casualties_worth(view, seat, casualties)
        case IgnoreOne(), HitsOn(hits, targets):
            me = view.figures[targets[0]]
            return values.harm(view, me, hits) - values.harm(view, me, hits - 1)
        case Endure(), HitsOn(_, targets):
            ally = view.figures[ally_of(targets[0])]
            return values.under_fire(view, ally, 1) if ally.exposed else 0
        case Switch(), Replacing():
            return -0.01
        case GoFirst(board), _:
            return 0.1 if seat_of(board) == seat else 0
        case ((OddDie() | Hunt() | Send() | Admit() | DrawFrom() | AimAt() | Enter() | Guide()), _):
            return _for_the_enemies(view, seat, choice)
    return _card_choice(view, choice, style)


def placed_on(table: Table, board: int, square: Square) -> Figure:
    return replace(table.figures[board], health=FULL_HEALTH, square=square)


def _as_seen_by(seat: int, figure: Figure, loss: float) -> float:
    return -loss if figure.seat == seat else loss


def _menace(table: Table, seat: int, square: Square, count: int) -> float:
    """What it is worth to `seat` that Enemies bring these dice to a square."""
    return fsum(
        _as_seen_by(seat, figure, values.under_fire(table, figure, count) * (1 if figure.exposed else 0.3))
        for figure in table.figures
        if figure.square == square
    )


def _for_the_enemies(view: View, seat: int, choice: Choice) -> float:
    match choice, view.about:
        case OddDie(board), DiceFacing(shares):
            figure = view.figures[board]
            share = dict(shares)[board]
            extra = values.under_fire(view, figure, share + 1) - values.under_fire(view, figure, share)
            return _as_seen_by(seat, figure, extra)
        case Hunt(kinds), Hunted(board):
            return _as_seen_by(seat, view.figures[board], values.HEALTH * squads.attack_dice(view.box, kinds) / 2)
        case DrawFrom(origin, count), Crowding(square):
            strongest = squads.kinds_on(view, origin)[-count:]
            return _menace(view, seat, square, squads.attack_dice(view.box, strongest)) / count
        case ((Send(square, kinds) | Admit(square, kinds)), _):
            return _menace(view, seat, square, squads.attack_dice(view.box, kinds))
        case AimAt(square), Shot(count):
            return _menace(view, seat, square, count)
        case ((Enter(square) | Guide(square)), _):
            return _menace(view, seat, square, 1)
    return 0


def _card_choice(view: View, choice: Choice, style: Style) -> float:
    match choice:
        case Keep(card):
            return values.card_worth(view, card)
        case Discard(card):
            return -values.card_worth(view, card)
        case Build(card):
            return values.automaton_worth(view.box.automaton[card])
        case Enlist(character) if style.horizon:
            return 0.05 * _ABILITIES.get(view.box.ability[character], 0)
        case PutOn(board):
            figure = view.figures[board]
            return -0.05 * len(figure.weapons if isinstance(view.about, Arming) else figure.inventory)
        case Done():
            return 0.01
    return 0


def _effect_worth(table: Table, seat: int, effect: Effect) -> float:
    if effect in _NEEDS_A_TARGET and not events.candidates(table, seat, effect):
        return 0
    return _EFFECTS.get(effect, 0)


def _outlook_with(table: Table, figure: Figure, cubes: int, style: Style) -> float:
    planner = planner_for(table, figure, style)
    return planner.outlook(planner.now._replace(cubes=cubes), style.horizon)


def _lead_worth(table: Table, figure: Figure, style: Style) -> float:
    """Whoever is in danger, or in a race, should not wait for the Opponents."""
    if not figure.health:
        return -1
    if not style.horizon:
        return 1 if figure.exposed else 0
    urgency = urgency_of(table, figure, style)
    return urgency.race + urgency.danger


class Urgency(NamedTuple):
    race: float
    """The most that a prize within reach loses by waiting."""
    prize: goals.Goal | None
    danger: float


def urgency_of(table: Table, figure: Figure, style: Style) -> Urgency:
    planner = planner_for(table, figure, style)
    here = planner.now.square
    distance = table.mission.streets.distance[here]
    lost_by_waiting = [
        (task.worth - worth_later, task.goal)
        for task, worth_later in planner.prospects
        if distance[task.square] + task.cost <= figure.cubes + figure.saved
    ]
    race, prize = max(lost_by_waiting, default=(0, None))
    danger = planner.danger.at(here, True) if figure.exposed else 0
    return Urgency(race, prize if race else None, danger)


def _befalling(table: Table, seat: int, figure: Figure, style: Style) -> float:
    """The worth of picking this Character for the seat's half of the Event."""
    effect = table.sides[seat].effect
    match effect:
        case Effect.GAIN_CUBE | Effect.LOSE_CUBE:
            before = figure.cubes + figure.saved
            after = before + 1 if effect is Effect.GAIN_CUBE else before - 1
            return _outlook_with(table, figure, after, style) - _outlook_with(table, figure, before, style)
        case Effect.DELIVERY:
            return planner_for(table, figure, style).delivery()
        case Effect.EXPOSE:
            return -planner_for(table, figure, style).danger.at(figure.square, True)
    return values.HEALTH * (FULL_HEALTH - figure.health)
