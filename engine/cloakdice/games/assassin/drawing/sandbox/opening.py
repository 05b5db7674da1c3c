"""The position that the sandbox starts with: a landing among rivals, one of whom could pay a bribe."""

from cloakdice.games.assassin.components import Box
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.position import Place, Position
from cloakdice.games.assassin.rules.prices import BRIBE, FEES, STARTING_CASH


def _meeting_place(box: Box) -> int:
    """The city of a special assassin if the board has one, since the odds there are the least obvious."""
    homes = [dossier.succeeds_in for dossier in box.dossiers]
    cities = [at for at, square in enumerate(box.track) if not square.assassination]
    return next((at for at in cities if box.track[at].name in homes), next(iter(cities), 0))


def position(rules: Rules) -> Position:
    box = rules.box
    here = _meeting_place(box)
    for_sale = {}
    for good in box.track[here].sell[:1]:
        values = sorted(box.commodities[good], reverse=True)
        for_sale[good] = (values[0], *values[1:][-1:])
    places = (
        Place(here, sum(FEES.values()), for_sale),
        Place(here, BRIBE + STARTING_CASH),
        Place(here, STARTING_CASH),
        Place((here + len(box.track) // 2) % len(box.track), 2 * STARTING_CASH),
    )
    return Position(places[: rules.options.players], landed=True, always_ask=True)
