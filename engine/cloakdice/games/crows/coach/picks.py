"""Reasons for picking a card, and for choosing on the Enemies' behalf. They quote what the ratings are made of."""

from collections.abc import Mapping
from math import fsum

from cloakdice.core.choice import Choice
from cloakdice.games.crows.bots import values
from cloakdice.games.crows.components import Automaton, Bomb, Explosive, Item, Trigger, Use, Weapon
from cloakdice.games.crows.rules.about import Crowding
from cloakdice.games.crows.rules.choices import Build, Discard, Keep
from cloakdice.games.crows.rules.enemy_choices import Admit, AimAt, DrawFrom, Enter, Guide, OddDie, Send
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, Table, View

CardChoice = Keep | Discard | Build
EnemyChoice = OddDie | AimAt | Enter | Send | Admit | DrawFrom | Guide
_WHEN = {
    Trigger.FUSE: "at the end of the turn in which you place it",
    Trigger.ANYONE: "only if an Enemy or an Opponent steps on it",
    Trigger.OPPONENT: "only if an Opponent steps on it",
}


def _on_a_tower(table: Table, card: Explosive) -> str:
    odds = values.enemy_hits(table.box.enemy_die, card.tower_dice, card.tower_hits)
    mean = fsum(hits * chance for hits, chance in odds)
    return f"takes {round(mean, 1):g} health from a Tower on average" if mean else "cannot harm a Tower"


def _what_it_does(table: Table, card: Weapon | Item | Bomb | Automaton) -> str:
    match card:
        case Automaton():
            return f"{_on_a_tower(table, card)}, and explodes {_WHEN[card.trigger]}"
        case Bomb():
            return _on_a_tower(table, card)
        case Weapon():
            return f"attacks with {Some(card.dice, 'die')}"
    return {
        Use.SMOKE: "turns you incognito at no cost",
        Use.HEAL: f"restores {card.amount} health for a cube",
        Use.CALM: "ends the Alert for a cube",
        Use.HASTE: f"gives {Some(card.amount, 'extra cube')}",
    }[card.use]


def card_reason(table: Table, choice: CardChoice, ratings: Mapping[Choice, float]) -> str:
    card = table.box.automaton[choice.card] if isinstance(choice, Build) else table.box.gear[choice.card]
    words = f"The {card.name} {_what_it_does(table, card)}."
    others = [other for other in ratings if isinstance(other, CardChoice) and other != choice]
    if not others:
        return words
    closest = max(others, key=lambda other: ratings[other])
    worth = f"{abs(ratings[choice]):.1f}"
    closest_worth = f"{abs(ratings[closest]):.1f}"
    if worth == closest_worth:
        return f"{words} The coach rates it and the {closest.card} about alike."
    return f"{words} The coach puts it at {worth} XP, and the {closest.card} at {closest_worth}."


def _troubled(view: View, choice: EnemyChoice) -> list[Figure]:
    if isinstance(choice, OddDie):
        return [view.figures[choice.board]]
    square = view.about.square if isinstance(view.about, Crowding) else choice.square
    return [figure for figure in view.figures if figure.square == square]


def _named(figure: Figure, seat: int) -> str:
    whose = "your" if figure.seat == seat else "their"
    return f"{whose} {figure.character} ({figure.health} health)"


def enemy_reason(view: View, seat: int, choice: EnemyChoice, ratings: Mapping[Choice, float]) -> str:
    if len(set(ratings.values())) == 1:
        return "The coach rates these choices alike, so any will do."
    troubled = _troubled(view, choice)
    if not troubled:
        return "No Character stands there, so it troubles nobody."
    who = " and ".join(_named(figure, seat) for figure in troubled)
    rating = ratings[choice]
    effect = "gain" if rating >= 0 else "cost"
    words = f"It puts {who} in danger. The coach expects that to {effect} you {abs(rating):.1f} XP."
    is_the_least_harm = rating < 0 and rating == max(ratings.values())
    return f"{words} No other choice costs less." if is_the_least_harm else words
