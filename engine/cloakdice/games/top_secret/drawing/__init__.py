"""How Top Secret appears on the site."""

from collections.abc import Mapping

from cloakdice.core.log import Listed
from cloakdice.games.top_secret import components
from cloakdice.games.top_secret.calculators import Table, prepare
from cloakdice.games.top_secret.drawing import cards, table
from cloakdice.games.top_secret.drawing.round_forms import GAMBLE_FORM, ROUND_FORM, SETUP_FORM
from cloakdice.games.top_secret.drawing.safe_forms import PAD_FORM, SCORE_FORM
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.options import MATCH_TARGET, SHOUT_PENALTY, Rules
from cloakdice.games.top_secret.rules.bomb import SHOUT_TIME
from cloakdice.games.top_secret.rules.scoring import pair_points, single_points
from cloakdice.widgets.exhibit import Exhibit, StandIn
from cloakdice.widgets.parts import count


def figures(rules: Rules) -> Mapping[str, str | int | StandIn]:
    box, low = rules.box, components.LOW_DOCUMENT
    agents = [
        count(box.agents.special, "special agent"),
        count(box.agents.assassins, "assassin"),
        count(box.agents.moles, "mole"),
    ]
    return {
        "colours": components.COLOURS,
        "documents": components.DOCUMENTS_PER_COLOUR,
        "agents": components.AGENTS_PER_COLOUR,
        "low": low,
        "low_count": components.LOW_DOCUMENTS_PER_COLOUR,
        "low_pair": pair_points((low, low)),
        "low_singles": single_points([low, low]),
        "shout_penalty": SHOUT_PENALTY,
        "shout_seconds": SHOUT_TIME.ms // 1000,
        "match_target": MATCH_TARGET,
        "values": StandIn(f"{Listed([f'{copies} × {value}' for value, copies in box.documents.items()])}"),
        "agent_mix": StandIn(f"{Listed(agents)}"),
        **{f"cards_for_{players}": prepare(Table(players), rules).cards for players in GAME.seats},
    }


EXHIBIT = Exhibit(
    GAME,
    pitch="Everyone reveals a card at once. Bank your secrets, or risk the bomb to pair them up.",
    players=f"{GAME.seats[0]} to {GAME.seats[-1]}",
    order=1,
    credit="Tom Schoeps; Blatz, 1995",
    emblem="spy",
    icons=cards.ICONS,
    draw=table.draw,
    label=table.label,
    forms=(SCORE_FORM, ROUND_FORM, SETUP_FORM, PAD_FORM, GAMBLE_FORM),
    figures=figures,
    first_game="bots=easy,easy,easy",
)
