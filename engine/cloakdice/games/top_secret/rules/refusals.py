"""Why a choice cannot be made outside the step that offers it."""

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.games.top_secret.rules.choices import Banking, PlayCard, StealFrom, TakeWaiting, Unbank
from cloakdice.games.top_secret.rules.ids import Rule


def out_of_place(choice: Choice) -> Refusal | None:
    match choice:
        case Unbank():
            return Refusal(Rule.SAFE, "A card in a safe stays there, on its side, until the end of the game.")
        case TakeWaiting():
            return Refusal(Rule.MOLE_FRESH, "A mole can take only a card played this round, not one that was waiting.")
        case StealFrom():
            return Refusal(Rule.MOLE, "To steal, play a mole. It then takes a card revealed in the same round.")
        case Banking():
            return Refusal(Rule.WAIT_LIMIT, "A face-up card can be banked only at the end of a round.")
        case PlayCard():
            return Refusal(Rule.CHOOSE, "You play one card a round, and this round is not over yet.")
    return None
