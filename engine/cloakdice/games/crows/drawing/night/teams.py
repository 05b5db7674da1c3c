"""Who sits with whom. Neighbours at the table are teammates, and with three people the first plays alone."""

from collections.abc import Sequence

from cloakdice.drawing.night import Party
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.options import Rules


def members(party: Party, team: int) -> Sequence[str]:
    half = len(party.names) // 2
    return party.names[half:] if team else party.names[:half]


def name(party: Party, team: int) -> str:
    return " and ".join(members(party, team))


def mission(party: Party) -> Mission:
    rules: Rules = party.edition
    return rules.box.missions[rules.options.mission - 1]
