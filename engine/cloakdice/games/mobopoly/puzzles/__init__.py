"""Puzzles from two-player games. Each choice is tried on the rules, so every value is exact."""

from random import Random

from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Analyst
from cloakdice.games.mobopoly.bots.policy import guess
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.puzzles.money import pay_off, seizure
from cloakdice.games.mobopoly.puzzles.sending import who_goes
from cloakdice.games.mobopoly.puzzles.trying import is_guard
from cloakdice.games.mobopoly.puzzles.turf import fight, raid
from cloakdice.games.mobopoly.rules.about import Acting, Aiming, Moving
from cloakdice.games.mobopoly.view import View

PLAYERS = 2
FEWEST_HELD = 16
"""Businesses. Until so many are taken, one game looks much like another."""
FEWEST_HELD_FOR_A_RECRUIT = 24
"""Every new Thug starts from an Agency, so his choices repeat until the nearest businesses are gone."""
SENDING_SHARE = 0.25
"""Nearly every turn asks whom to send. Only this share of them is mined, so that other puzzles come up too."""


def analyse(view: View, decision: Decision, rng: Random) -> Analysis | None:
    """No aim reads a rival's card or a deck, so one guess at them is as good as another."""
    if len(view.players) != PLAYERS:
        return None
    match view.about:
        case Acting() if _bosses_are_safe(view):
            return who_goes(guess(view), decision)
        case Moving(piece) if piece.boss:
            return pay_off(guess(view), decision, piece)
        case Moving(piece) if _bosses_are_safe(view) and not is_guard(view, piece):
            state = guess(view)
            return fight(state, decision) or seizure(state, decision, piece)
        case Aiming(None) if view.on_show is not None and view.box.reds[view.on_show].effect is Effect.RAID:
            return raid(guess(view), decision)
    return None


def _bosses_are_safe(view: View) -> bool:
    """Nobody should be asked about business while a Boss is within reach of an attack."""
    city = view.box.city
    streets_taken = {piece.at for piece in view.pieces}
    for seat in view.living():
        doors = city.adjacent[view.penthouse(seat)]
        if view.boss(seat).at != view.penthouse(seat) or not streets_taken.issuperset(doors):
            return False
        if any(piece.seat != seat and piece.at in (view.penthouse(seat), *doors) for piece in view.pieces):
            return False
    return True


def _analyse_if_fresh(view: View, decision: Decision, rng: Random) -> Analysis | None:
    if len(view.holders) < FEWEST_HELD:
        return None
    is_recruit = isinstance(view.about, Moving) and view.about.piece.at == view.agency(view.active)
    if is_recruit and len(view.holders) < FEWEST_HELD_FOR_A_RECRUIT:
        return None
    if isinstance(view.about, Acting) and rng.random() >= SENDING_SHARE:
        return None
    return analyse(view, decision, rng)


ANALYST = Analyst(_analyse_if_fresh, lambda rng: {"players": PLAYERS})
