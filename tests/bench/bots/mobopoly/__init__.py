"""How strong the bots of MOBopoly are."""

from functools import partial

from cloakdice.games.mobopoly.bots.stronghold import strongest
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.rules.choices import BuyRed, Crew, Play
from tests.bench import contest, shared_search
from tests.bench.bots.mobopoly import exploits
from tests.bench.bots.mobopoly.released import released_hard
from tests.bench.bots.mobopoly.tricks import TRICKS
from tests.bench.report import row, table
from tests.bench.strength import against_tricks, ladder, usual_pairings


def _times(kind, played):
    return sum(times for choice, times in played.own_choices.items() if isinstance(choice, kind))


def _promises_broken(played):
    """In ten games, since a game has few of them."""
    return 10 * played.state.players[played.seat].broken_promises


def _ends_in_a_stronghold(played):
    """In ten games. The guards are counted, since the Boss may be dead."""
    state = played.state
    guards = strongest(state.box.city, state.penthouse(played.seat), state.agency(played.seat)).guards
    return 10 * {piece.at for piece in state.pieces}.issuperset(guards)


def _pay_offs_collected(played):
    reds = played.state.box.reds
    plays = {choice.card: times for choice, times in played.own_choices.items() if isinstance(choice, Play)}
    return sum(times for card, times in plays.items() if reds[card].effect is Effect.PAY_OFF)


def _pay_offs_in_ten_cards(played):
    return 10 * _pay_offs_collected(played) / max(1, _times(BuyRed, played))


HABITS = {
    "Red cards bought": partial(_times, BuyRed),
    "Attempts": partial(_times, Crew),
    "Promises broken in 10 games": _promises_broken,
    "Strongholds in 10 games": _ends_in_a_stronghold,
    "Pay-offs in 10 cards bought": _pay_offs_in_ten_cards,
}


def against_the_released(count):
    table("MOBopoly: `hard` against the released `hard`, two players", "Games", "`hard` wins")
    row(count, contest.win_rate("mobopoly", ("hard", released_hard), count))


def measure():
    against_the_released(200)
    usual_pairings("mobopoly", 100)
    ladder("mobopoly", HABITS, 80)
    against_tricks("mobopoly", TRICKS, 40)
    exploits.measure()
    shared_search.against_normal("mobopoly", 20)
