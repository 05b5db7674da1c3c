"""Refuses a position that the cards or the rules make impossible."""

from collections import Counter

from cloakdice.core.errors import BadInput, Illegal, Refusal
from cloakdice.games.top_secret.components import Agent, Box, Card, WithArticle, is_loot
from cloakdice.games.top_secret.options import MATCH_TARGET, Options
from cloakdice.games.top_secret.position import Moment, Place, Position
from cloakdice.games.top_secret.rules.deal import left_out, starting_hand
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import fits_double_side, is_pair, match_winner

_PLAYERS = "position.players"


def check_position(options: Options, box: Box, position: Position) -> None:
    if len(position.players) != options.players:
        raise BadInput(_PLAYERS, f"needs {options.players} players")
    for name, seat in (("next_to_bank", position.next_to_bank), ("first_in_line", position.first_in_line)):
        if seat >= options.players:
            raise BadInput(f"position.{name}", "that player is not at this table")
    for seat, place in enumerate(position.players):
        refusal = _why_not_kept(place) or _why_not_now(options, position, seat)
        if refusal is not None:
            raise Illegal(f"{_PLAYERS}[{seat}]", refusal)
    refusal = _why_not_hand_sizes(position) or why_not_dealt(box, position) or _why_not_match(options, position)
    if refusal is not None:
        raise Illegal(_PLAYERS, refusal)


def _why_not_hand_sizes(position: Position) -> Refusal | None:
    sizes = {len(place.hand) for place in position.players}
    if len(sizes) > 1:
        return Refusal(Rule.CHOOSE, "Everyone plays one card a round, so all hands are of one size.")
    if sizes == {0}:
        return Refusal(Rule.SCORE, "With no cards in hand the game is already over.")
    return None


def _why_not_kept(place: Place) -> Refusal | None:
    if Agent.MOLE in place.kept:
        return Refusal(Rule.MOLE, "A mole is discarded in the round in which it is played. It cannot be kept.")
    if not all(map(is_loot, place.kept)):
        return Refusal(Rule.BOMB, "An assassin is discarded with its bomb. It cannot be kept.")
    if not all(map(fits_double_side, place.double)):
        return Refusal(Rule.PAIR, "Only pairs lie at ×2: two equal documents, or a document and a special agent.")
    return None


def _why_not_now(options: Options, position: Position, seat: int) -> Refusal | None:
    """Whether a player's cards fit this moment of the round."""
    place = position.players[seat]
    is_banking = position.moment is Moment.BANKING
    if place.chosen is not None and is_banking:
        return Refusal(Rule.BANK_OR_WAIT, "Nobody chooses the next card until the banking is done.")
    if place.chosen is not None and place.chosen not in place.hand:
        return Refusal(Rule.CHOOSE, "A player can play only a card from their own hand.")
    if len(place.face_up) < 2:
        return None
    if is_pair(place.waiting, place.unmatched):
        return Refusal(Rule.PAIR, "Those two cards are a pair, which goes into the safe at once.")
    has_decided = options.bank_in_turn and seat < position.next_to_bank
    if not options.keep_one or not is_banking or has_decided:
        return Refusal(Rule.MISMATCH, "At most one card can wait.")
    return None


def why_not_dealt(box: Box, position: Position) -> Refusal | None:
    """Whether the deal has the cards for a position. The hands may be of any sizes."""
    players = len(position.players)
    dealt = Counter(starting_hand(box, players))
    for card, copies in cards_in_play(position).items():
        if card in left_out(box, players):
            return Refusal(Rule.DEAL, f"With {players} players, every {card} is taken out of the game.")
        if not dealt[card]:
            return Refusal(Rule.DEAL, f"This box has no {card}.")
        if copies > dealt[card] * players:
            return Refusal(Rule.DEAL, f"{players} players have only {_copies(dealt[card] * players, card)} in all.")
    for place in position.players:
        refusal = _why_not_from_one_hand(dealt, place)
        if refusal is not None:
            return refusal
    return None


def _why_not_from_one_hand(dealt: Counter[Card], place: Place) -> Refusal | None:
    held = Counter(place.hand)
    for card in held - dealt:
        reason = f"A hand starts with only {_copies(dealt[card], card)}, and a stolen card never joins it."
        return Refusal(Rule.DEAL, reason)
    played = dealt - held
    stolen = Counter(place.kept) - played
    if stolen.total() > played[Agent.MOLE]:
        loot = WithArticle(next(iter(stolen)))
        return Refusal(Rule.MOLE, f"That player would have had to steal {loot}, and has not played enough moles.")
    if place.missed_shouts > played[Agent.ASSASSIN]:
        return Refusal(Rule.SHOUT, "A player can forget only one shout for each assassin that they have played.")
    return None


def _why_not_match(options: Options, position: Position) -> Refusal | None:
    totals = [place.earlier for place in position.players]
    if any(totals) and not options.match:
        return Refusal(Rule.MATCH, "Points from earlier games count only in a match.")
    if match_winner(totals) is not None:
        return Refusal(Rule.MATCH, f"A sole leader with {MATCH_TARGET} points or more has already won the match.")
    return None


def cards_in_play(position: Position) -> Counter[Card]:
    """Every card that has not been discarded."""
    return Counter(card for place in position.players for card in (*place.hand, *place.kept))


def _copies(number: int, card: Card) -> str:
    return f"one {card}" if number == 1 else f"{number} × {card}"
