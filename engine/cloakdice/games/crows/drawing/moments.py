"""What is going on just now: where to look, what the Enemies are doing, and the marks that dice and blasts leave."""

from collections.abc import Iterator, Sequence

import htpy as h
from htpy import Node

from cloakdice.core.facts import Blasted, Damaged, Fact, Moved, Removed, Rolled
from cloakdice.core.log import Listed
from cloakdice.drawing import parts
from cloakdice.drawing.scene import Scene
from cloakdice.games.crows.components import ENTRANCES, DetectionDie, EnemyDie, Kind
from cloakdice.games.crows.drawing import cards, city, previews, tokens
from cloakdice.games.crows.rules import enemy_combat, march, names, squads
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import SEATS, Enemy, Phase, Table, View
from cloakdice.games.crows.streets import Square

Point = tuple[int, int]
Shot = tuple[Square, Square]
"""The square that Enemies attack from, and the square that they attack."""


def _point(view: View, place: str) -> Point | None:
    """None for a place that is not on the map."""
    streets = view.mission.streets
    if place in streets.terrain:
        return city.centre(place)
    for seat in SEATS:
        if place == names.tower(seat) and view.foot(seat):
            return city.tower_place(streets, view.sides[seat].faction)
    return None


def _places(fact: Fact) -> Sequence[str]:
    match fact:
        case Moved(path=path):
            return path[-1:]
        case Blasted(places=places):
            return places
        case Rolled(place=str(place)) | Removed(place=place):
            return [place]
    return ()


def _middle(view: View, places: Sequence[str]) -> Point | None:
    """The middle of places that lie together, and the first of places that are scattered."""
    points = [point for place in places if (point := _point(view, place))]
    if not points:
        return None
    across = [x for x, _ in points]
    down = [y for _, y in points]
    if max(across) - min(across) > 3 * city.CELL:
        return points[0]
    return (min(across) + max(across)) // 2, (min(down) + max(down)) // 2


def focus(scene: Scene[View], acting: int | None, on_offer: Sequence[Square]) -> Point | None:
    """Where a zoomed map looks: at what a player must choose between, or else at what has just happened."""
    view = scene.view
    actor = [] if acting is None else [names.place_of(view.figures[acting])]
    happened = [place for fact in scene.facts for place in _places(fact)]
    candidates = [actor, on_offer, happened] if scene.decision else [happened, actor, list(view.incoming)]
    return next((point for places in candidates if (point := _middle(view, places))), None)


def scorch_marks(scene: Scene[View]) -> Node:
    """This turn's blasts. One that is only now going off leaves its mark with the next frame."""
    blasts = [fact for fact in scene.turn_facts if isinstance(fact, Blasted)]
    if scene.decision is None:
        blasts = [blast for blast in blasts if blast not in scene.facts]
    squares = dict.fromkeys(square for blast in blasts for square in blast.places)
    return [city.cell(square, {}, "cr-scorch") for square in squares]


def _enemy_paths(view: View, facts: Sequence[Fact]) -> list[tuple[str, str]]:
    enemies = {names.enemy(enemy) for squad in view.enemies.values() for enemy in squad}
    moves = [fact for fact in facts if isinstance(fact, Moved) and fact.piece in enemies]
    return list(dict.fromkeys((move.path[0], move.path[-1]) for move in moves))


def enemy_tracks(scene: Scene[View]) -> Node:
    """Through the Enemy Phase: the squares that Guards have come in on, and the steps that they have just taken."""
    view = scene.view
    if view.phase is Phase.REINFORCEMENT:
        gates = [to for origin, to in _enemy_paths(view, scene.turn_facts) if origin == names.RESERVE]
        return [city.cell(gate, {}, "cr-arrival") for gate in gates]
    if view.phase is Phase.MOVEMENT:
        on_foot = view.mission.streets.on_foot
        steps = [(origin, to) for origin, to in _enemy_paths(view, scene.facts) if to in on_foot.get(origin, ())]
        return h.g(".cr-arrows.taken")[[previews.arrow(origin, to) for origin, to in steps]]
    return None


def shots(scene: Scene[View]) -> list[Shot]:
    """The Enemies' attacks stay on the map until their step is over."""
    if scene.view.phase is not Phase.COMBAT:
        return []
    moves = [fact for fact in scene.turn_facts if isinstance(fact, Moved)]
    return [(move.path[0], move.path[-1]) for move in moves if move.piece == names.shot(move.path[0], move.path[-1])]


def shooters(table: Table, fired: Sequence[Shot]) -> frozenset[Enemy]:
    return frozenset(
        enemy
        for origin, target in fired
        for enemy in table.enemies.get(origin, ())
        if squads.attack_dice(table.box, [enemy.kind], at_range=origin != target)
    )


def lines_of_fire(fired: Sequence[Shot]) -> Node:
    """An arrow for each shot at another square, and a red tint for an attack on the Enemies' own."""
    return [
        h.g(".cr-shot", data_piece=names.shot(origin, target))[
            city.cell(target, {}, "cr-melee") if origin == target else previews.arrow(origin, target)
        ]
        for origin, target in dict.fromkeys(fired)
    ]


def sights(scene: Scene[View]) -> Iterator[Node]:
    """Frames the squares that the Enemies aim at, and the one that dice have just been rolled for."""
    view = scene.view
    captions = {square: f"{Some(count, 'die')}" for square, count in view.incoming.items() if count}
    is_watching = scene.decision is None and view.result is None
    for fact in scene.facts:
        if is_watching and isinstance(fact, Rolled) and fact.place:
            captions[fact.place] = cards.ROLL_CAPTIONS[fact.dice.name]
    for place, caption in captions.items():
        if point := _point(view, place):
            corners = h.path(d="M-49-27v-22h22M27-49h22v22M49 27v22h-22M-27 49h-22v-22")
            plate = h.rect(x=-34, y=33, width=68, height=20, rx=5)
            yield tokens.at(*point, "cr-sight", corners, plate, h.text(y=48)[caption])


def _rolls(scene: Scene[View], die: str) -> bool:
    return any(isinstance(fact, Rolled) and fact.dice.name == die for fact in scene.facts)


def is_testing(scene: Scene[View]) -> bool:
    """Whether detection dice are rolled in this frame."""
    return _rolls(scene, DetectionDie.NAME)


def _arrival_words(scene: Scene[View]) -> str:
    """Names the Entrances, since a phone may not have them all in sight."""
    gates = {to for origin, to in _enemy_paths(scene.view, scene.turn_facts) if origin == names.RESERVE}
    letters = [letter for letter, gate in zip(ENTRANCES, scene.view.mission.entrances, strict=False) if gate in gates]
    return f"Arrivals at {Listed(letters)}" if letters else "Guards arrive"


def _movement_words(scene: Scene[View]) -> str:
    goals = {to for _, to in _enemy_paths(scene.view, scene.facts)}
    if goals and goals <= march.red_bases(scene.view):
        return "A red base draws them"
    return f"Guards march {scene.view.direction or ''}"


def _combat_words(scene: Scene[View]) -> str:
    view = scene.view
    if shots(scene) or enemy_combat.aims(view):
        return "Guards attack"
    if any(enemy_combat.faces_their_leader(view, figure) for figure in view.figures):
        return "A Leader attacks"
    return "Guards attack" if _rolls(scene, EnemyDie.NAME) else "Nobody to attack"


def _enemy_phase_words(scene: Scene[View]) -> str:
    view = scene.view
    if view.phase is Phase.COMBAT and _rolls(scene, EnemyDie.NAME):
        return _combat_words(scene)
    if view.actor is not None and view.figures[view.actor].character:
        return f"{view.figures[view.actor].character} may act"
    if is_testing(scene):
        return "Guards look around"
    if view.phase is Phase.REINFORCEMENT:
        return _arrival_words(scene)
    if view.phase is Phase.MOVEMENT:
        return _movement_words(scene)
    return _combat_words(scene)


def enemy_phase_ribbon(scene: Scene[View]) -> Node:
    view = scene.view
    is_watching = scene.decision is None and view.result is None
    if not is_watching or view.phase not in (Phase.REINFORCEMENT, Phase.MOVEMENT, Phase.COMBAT):
        return None
    return h.p(".cr-ribbon")[parts.icon(cards.ENEMIES[Kind.SEEKER]), h.b["Enemy Phase"], _enemy_phase_words(scene)]


def lost_to_the_dice(scene: Scene[View]) -> dict[str, int]:
    """The health that each piece loses in this frame, which must not show until the dice have landed."""
    lost: dict[str, int] = {}
    if any(isinstance(fact, Rolled) for fact in scene.facts):
        for fact in scene.facts:
            if isinstance(fact, Damaged) and fact.amount > 0:
                lost[fact.piece] = lost.get(fact.piece, 0) + fact.amount
    return lost
