"""The words for a line of play."""

from collections.abc import Sequence
from fractions import Fraction

from cloakdice.games.crows.puzzles.solver import Played
from cloakdice.games.crows.rules import choices
from cloakdice.games.crows.rules.words import Some

_PLAIN = {
    choices.Hide: "hide",
    choices.StepOut: "step out",
    choices.Climb: "climb the Tower",
    choices.Complete: "complete the Objective",
    choices.OpenChest: "open the Chest",
    choices.LiftChest: "lift the Chest",
    choices.DropChest: "put down the Chest",
    choices.Search: "search the Bodies",
    choices.Escort: "escort the Dottore",
    choices.PoisonGuard: "poison a Guard",
    choices.PoisonOpponent: "use the Poison Blade",
    choices.TakeAutomaton: "take an Automaton",
    choices.PlaceAutomaton: "place the Automaton",
}


def percent(chance: Fraction) -> str:
    """Of something that is neither sure nor impossible."""
    return f"{min(0.99, max(0.01, float(chance))):.0%}"


def times_in(chance: Fraction) -> str:
    return f"{Some(chance.numerator, 'time')} in {chance.denominator}"


def listed(items: Sequence[str]) -> str:
    return ", then ".join(items)


def damage(hits: int, dice: int) -> str:
    if not dice:
        return f"{Some(hits, 'hit')}"
    rolled = f"the hits on {Some(dice, 'die')}"
    return f"{Some(hits, 'hit')} plus {rolled}" if hits else rolled


def action(played: Played, board: int) -> str:
    match played.choice:
        case choices.Move(square):
            return f"move to {square}"
        case choices.Leap(square):
            return f"leap to {square}"
        case choices.Attack(slot, square):
            return f"attack {square} with the {played.before.figures[board].weapons[slot]}"
        case choices.Throw(square, card):
            return f"throw the {card} onto {square}"
        case choices.UseItem(card):
            return f"use the {card}"
        case choices.Equip(card):
            return f"ready the {card}"
        case choices.Discard(card):
            return f"discard the {card}"
    return _PLAIN[type(played.choice)]
