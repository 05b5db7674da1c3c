"""What the board still shows of this turn: its dice, its White card, the last walk and the last attempt."""

from collections.abc import Sequence
from itertools import pairwise

from cloakdice.core.facts import Fact, Moved, Removed, Revealed, Rolled
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.city import City
from cloakdice.games.mobopoly.components import Card
from cloakdice.games.mobopoly.state import Stage
from cloakdice.games.mobopoly.view import View


def _since_the_roll(scene: Scene[View]) -> Sequence[Fact]:
    """Empty until the active player has rolled. A turn's facts begin with the move that ended the one before."""
    facts = scene.turn_facts
    for index in reversed(range(len(facts))):
        fact = facts[index]
        if isinstance(fact, Rolled) and fact.place == names.PLAZA:
            return facts[index:] if fact.seat == scene.view.active else ()
    return ()


def turn_roll(scene: Scene[View]) -> Rolled | None:
    return next((fact for fact in _since_the_roll(scene) if isinstance(fact, Rolled)), None)


def white_card(scene: Scene[View]) -> Card | None:
    for fact in _since_the_roll(scene):
        if isinstance(fact, Revealed) and names.PLAZA in fact.places:
            whites = scene.view.box.whites.items()
            return next((card for card_id, card in whites if names.white_card(card_id) in fact.cards), None)
    return None


def last_attempt(scene: Scene[View]) -> Rolled | None:
    """It stays on the board until the next turn is rolled."""
    rolled = scene.latest(Rolled)
    return rolled if rolled is not None and rolled.place in scene.view.box.city.numbers else None


def dead_of_last_attempt(scene: Scene[View]) -> set[str]:
    """The names of the pieces that have left the board since the last roll."""
    dead = set()
    for fact in reversed(scene.turn_facts):
        if isinstance(fact, Rolled):
            break
        if isinstance(fact, Removed):
            dead.add(fact.piece)
    return dead


def red_card_played(scene: Scene[View]) -> Card | None:
    """In this frame."""
    used = {fact.piece for fact in scene.facts if isinstance(fact, Moved) and fact.path[-1] == names.RED_DECK}
    return next((card for card_id, card in scene.view.box.reds.items() if names.red_card(card_id) in used), None)


def last_carry(scene: Scene[View]) -> list[int]:
    """From where to where a purchase or a card has put a piece, if that is this frame's last move."""
    city = scene.view.box.city
    for fact in reversed(scene.facts):
        if isinstance(fact, Moved) and len(fact.path) > 1 and fact.path[0] in city.numbers:
            path = [city.numbers[space] for space in fact.path]
            return [] if _is_a_walk(city, path) else path
    return []


def _is_a_walk(city: City, path: Sequence[int]) -> bool:
    return all(step in city.exits[space] for space, step in pairwise(path))


def sites_at_stake(scene: Scene[View]) -> set[int]:
    """The businesses whose colour would give this frame's story away: one just seized, or the scene of an attempt."""
    view = scene.view
    ids = view.box.city.ids
    moved = {fact.piece for fact in scene.facts if isinstance(fact, Moved)}
    fought_over = {fact.place for fact in scene.facts if isinstance(fact, Rolled)}
    return {site for site, holder in view.holders.items() if names.piece(holder) in moved or ids[site] in fought_over}


def last_walk(scene: Scene[View]) -> list[int]:
    """The spaces of the last move, unless the piece was carried or attempts have begun."""
    city = scene.view.box.city
    if scene.view.now.stage is Stage.ATTEMPTS:
        return []
    for fact in reversed(_since_the_roll(scene)):
        if isinstance(fact, Moved) and len(fact.path) > 1 and fact.path[0] in city.numbers:
            path = [city.numbers[space] for space in fact.path]
            return path if _is_a_walk(city, path) else []
    return []
