"""What the calculators' inputs have in common."""

from cloakdice.core.errors import BadInput
from cloakdice.games.top_secret.components import Card, is_loot

PLAYER_NAMES = [f"Player {letter}" for letter in "ABCDEF"]


def require_loot(card: Card | None, field: str) -> None:
    if card is not None and not is_loot(card):
        raise BadInput(field, f"only a document or a special agent can be kept, not the {card}")
