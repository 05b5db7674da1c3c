"""The calculators' inputs as positions for the sandbox. What an input leaves open is filled with spare documents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cloakdice.games.top_secret.calculators.bank_or_wait import Gamble
from cloakdice.games.top_secret.calculators.round import Plays
from cloakdice.games.top_secret.components import COLOURS, Agent, Box, Card
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.position import Moment, Place, Position
from cloakdice.games.top_secret.position_edits import fill_hands, with_place
from cloakdice.games.top_secret.rules.deal import left_out, starting_hand

CARDS_IN_HAND = 3
"""Enough for the round to be followed by a choice to bank or wait."""
FEWEST_PLAYERS = 2


def position_of_plays(plays: Plays, rules: Rules) -> tuple[Position, Mapping[str, int]]:
    """A player who has to be added plays a document."""
    places = [Place((play.played,), play.waiting, chosen=play.played) for play in plays.players]
    position = _seated(rules.box, places)
    size = min(CARDS_IN_HAND, len(starting_hand(rules.box, len(position.players))))
    position = fill_hands(rules.box, position, size)
    for seat in range(len(places), len(position.players)):
        position = with_place(position, seat, chosen=position.players[seat].hand[0])
    return position, {"players": len(position.players)}


def position_of_gamble(gamble: Gamble, rules: Rules) -> tuple[Position, Mapping[str, int]]:
    partner: Card = Agent.SPECIAL if gamble.with_agent else gamble.value
    places = [Place((partner,), gamble.value)]
    for rival in gamble.rivals:
        places.append(Place((Agent.ASSASSIN,) * rival.assassins + (Agent.MOLE,) * rival.moles))
    position = fill_hands(rules.box, _seated(rules.box, places), gamble.cards_left, (Agent.ASSASSIN, Agent.MOLE))
    return replace(position, moment=Moment.BANKING), {"players": len(position.players)}


def _seated(box: Box, places: Sequence[Place]) -> Position:
    """Small tables play without the lowest documents, so an input that has one gets more players."""
    cards = {card for place in places for card in (*place.hand, *place.kept)}
    counts = range(max(FEWEST_PLAYERS, len(places)), COLOURS + 1)
    players = next(count for count in counts if cards.isdisjoint(left_out(box, count)))
    added = [Place(())] * (players - len(places))
    return Position((*places, *added), has_discards=True)
