"""What the coach says of explosions: whom a side's own Automatons will catch, and whether a Tower will fall."""

from collections.abc import Sequence
from math import fsum

from cloakdice.core.choice import Choice
from cloakdice.games.crows.bots import values
from cloakdice.games.crows.components import Automaton, Explosive, Trigger
from cloakdice.games.crows.rules import blasts
from cloakdice.games.crows.rules.choices import Climb, Leap, Move, PlaceAutomaton
from cloakdice.games.crows.state import Figure, Planted, Table, rival_of
from cloakdice.games.crows.streets import Square


def _fuses(table: Table, me: Figure, choice: Choice | None) -> list[tuple[Automaton, list[Square]]]:
    """The side's Automatons that explode at the end of the turn once the choice is made, each with its area."""
    placed = [planted for planted in table.planted if planted.seat == me.seat]
    if isinstance(choice, PlaceAutomaton):
        placed.append(Planted(me.seat, me.square, me.automaton))
    cards = [(table.box.automaton[planted.card], planted.square) for planted in placed]
    return [(card, blasts.blast_area(table, card, square)) for card, square in cards if card.trigger is Trigger.FUSE]


def threats(table: Table, me: Figure, choice: Choice | None = None) -> list[Automaton]:
    """Those that would hit the Character where it stands, or where the choice leaves it."""
    if isinstance(choice, Climb):
        return []
    square = choice.square if isinstance(choice, Move | Leap) else me.square
    return [card for card, area in _fuses(table, me, choice) if square in area and (card.hits or card.dice)]


def blast_of(cards: Sequence[Automaton]) -> str:
    return f"the blast of your {' and '.join(card.name for card in cards)}"


def _chance_of(table: Table, needed: int, hits: int, dice: int) -> float:
    return fsum(chance for total, chance in values.enemy_hits(table.box.enemy_die, dice, hits) if total >= needed)


def _percent(chance: float) -> str:
    """Of something that is neither sure nor impossible."""
    return f"{min(0.99, max(0.01, chance)):.0%}"


def warning(table: Table, me: Figure, choice: Choice) -> str:
    """Empty unless the choice leaves the Character in a coming blast."""
    cards = threats(table, me, choice)
    if not cards:
        return ""
    hits = sum(card.hits for card in cards)
    chance = _chance_of(table, me.health, hits, sum(card.dice for card in cards))
    words = f"Beware: this leaves {me.character} in {blast_of(cards)} at the end of the turn."
    if len(_fuses(table, me, choice)) > 1 and fall_by_fuses(table, me, choice):
        return words  # One explosion may end the game before the next.
    if hits >= me.health:
        return f"{words} Staying there means elimination."
    if chance:
        return f"{words} The chance of elimination there is {_percent(chance)}."
    return words


def _may_lose_too(table: Table, me: Figure, card: Explosive, area: Sequence[Square]) -> bool:
    """If one explosion beats both sides, XP decides."""
    if me.seat in blasts.towers_hit(table, card, area):
        return True
    living = [figure for figure in table.boards(me.seat) if figure.health]
    return not table.sides[me.seat].bench and any(figure.square in area for figure in living)


def _fall(table: Table, me: Figure, explosions: Sequence[tuple[Explosive, list[Square]]], subject: str) -> str:
    rival = rival_of(me.seat)
    cards = [card for card, area in explosions if rival in blasts.towers_hit(table, card, area)]
    health = table.sides[rival].tower
    hits = sum(card.tower_hits for card in cards)
    chance = _chance_of(table, health, hits, sum(card.tower_dice for card in cards))
    if not chance:
        return ""
    is_a_win = not any(_may_lose_too(table, me, card, area) for card, area in explosions)
    outcome = ", which wins the game" if is_a_win else ""
    if hits >= health:
        return f"{subject} their Tower is sure to fall{outcome}."
    return f"{subject} their Tower has a chance of {_percent(chance)} to fall{outcome}."


def fall_by_fuses(table: Table, me: Figure, choice: Choice) -> str:
    """Empty unless the side's Automatons can destroy the other Tower at the end of the turn."""
    return _fall(table, me, _fuses(table, me, choice), "At the end of the turn")


def fall_by_bomb(table: Table, me: Figure, bomb: Explosive, square: Square) -> str:
    """Empty unless this throw can destroy the other Tower."""
    return _fall(table, me, [(bomb, blasts.blast_area(table, bomb, square))], "With this throw")
