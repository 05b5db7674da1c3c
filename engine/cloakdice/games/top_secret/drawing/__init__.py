"""How Top Secret appears on the site."""

from collections.abc import Mapping

from cloakdice.core.log import Listed
from cloakdice.drawing.exhibit import Exhibit, StandIn
from cloakdice.drawing.parts import count
from cloakdice.games.top_secret import components
from cloakdice.games.top_secret.calculators.setup import Seating, prepare
from cloakdice.games.top_secret.drawing import box_preview, cards, scores, table, words
from cloakdice.games.top_secret.drawing.bank_or_wait_form import BANK_OR_WAIT_FORM
from cloakdice.games.top_secret.drawing.pad_form import PAD_FORM
from cloakdice.games.top_secret.drawing.round_form import ROUND_FORM
from cloakdice.games.top_secret.drawing.safe_form import SCORE_FORM
from cloakdice.games.top_secret.drawing.scorecard import SCORECARD
from cloakdice.games.top_secret.drawing.setup_form import SETUP_FORM
from cloakdice.games.top_secret.game import GAME
from cloakdice.games.top_secret.options import MATCH_TARGET, SHOUT_PENALTY, Rules
from cloakdice.games.top_secret.rules.bomb import SHOUT_TIME
from cloakdice.games.top_secret.rules.scoring import pair_points, single_points

PLAYERS = f"{GAME.seats[0]} to {GAME.seats[-1]}"


def figures(rules: Rules) -> Mapping[str, str | int | StandIn]:
    box = rules.box
    low = components.LOW_DOCUMENT
    documents = [f"{copies} × {value}" for value, copies in box.documents.items()]
    agents = [
        count(box.agents.special, "special agent"),
        count(box.agents.assassins, "assassin"),
        count(box.agents.moles, "mole"),
    ]
    return {
        "players": PLAYERS,
        "colours": components.COLOURS,
        "colour_cards": components.CARDS_PER_COLOUR,
        "box_cards": components.COLOURS * components.CARDS_PER_COLOUR,
        "box_safes": components.COLOURS * components.SAFES_PER_COLOUR,
        "box_agents": components.COLOURS * components.AGENTS_PER_COLOUR,
        "box_documents": components.COLOURS * components.DOCUMENTS_PER_COLOUR,
        "documents": components.DOCUMENTS_PER_COLOUR,
        "agents": components.AGENTS_PER_COLOUR,
        "low": low,
        "low_count": components.LOW_DOCUMENTS_PER_COLOUR,
        "low_pair": pair_points((low, low)),
        "low_singles": single_points([low, low]),
        "shout_penalty": SHOUT_PENALTY,
        "shout_seconds": SHOUT_TIME.ms // 1000,
        "match_target": MATCH_TARGET,
        "values": StandIn(f"{Listed(documents)}"),
        "agent_mix": StandIn(f"{Listed(agents)}"),
        **{f"cards_for_{players}": prepare(Seating(players), rules).cards for players in GAME.seats},
        **{f"rounds_for_{players}": prepare(Seating(players), rules).rounds for players in GAME.seats},
    }


EXHIBIT = Exhibit(
    GAME,
    pitch="Everyone reveals a card at once. Bank your secrets, or risk the bomb to pair them up.",
    players=PLAYERS,
    order=1,
    credit="Tom Schoeps; Blatz, 1995",
    emblem="spy",
    icons=cards.ICONS,
    draw=table.draw,
    label=words.label,
    forms=(SCORE_FORM, ROUND_FORM, SETUP_FORM, PAD_FORM, BANK_OR_WAIT_FORM),
    figures=figures,
    standings=scores.standings,
    scorecard=SCORECARD,
    has_dice=False,
    has_sandbox=True,
    preview=box_preview.preview,
)
