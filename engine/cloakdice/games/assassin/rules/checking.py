"""Refuses a stored position that no game could have reached."""

from collections import Counter
from collections.abc import Sequence

from cloakdice.core.errors import BadInput
from cloakdice.core.pile import Pile
from cloakdice.core.state import Step
from cloakdice.games.assassin.components import Good, Grade
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.attempt import (
    DrawLocation,
    DrawWeapon,
    Hire,
    Strike,
    TakeAim,
    step_after_the_bribe,
    steps_up_to_the_file,
)
from cloakdice.games.assassin.rules.defences import AnswerBribe, OfferBribe, PayGuard, bribe_refusal
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.opening import ChooseCharacter, OpeningRoll, fresh_decks
from cloakdice.games.assassin.rules.prices import LOWEST_FEE
from cloakdice.games.assassin.rules.trade import steps_of_a_purchase
from cloakdice.games.assassin.rules.turn import END_TURN, IDLE_VISIT, MOVE, TURN, VISIT
from cloakdice.games.assassin.state import Attempt, Guard, Landing, State

Steps = Sequence[Step[State]]
"""In the order in which they will be taken."""
_OUT_OF_ORDER = "these are not steps that a game takes together"


def check_state(state: State) -> None:
    _check_players(state)
    if state.attempt is not None:
        _check_attempt(state, state.attempt)
    _check_decks(state)
    _check_commodities(state)
    steps = state.steps[::-1]
    if state.result is not None:
        _require(state.result.rule in set(Rule), "result.rule", "is not a rule of this game")
        _require(not _attempt_is_open(state), "attempt", "is still going on after the end of the game")
    elif state.turn == 0:
        _check_opening(state, steps)
    else:
        _check_turn(state, steps)


def _require(holds: bool, field: str, cause: str) -> None:
    if not holds:
        raise BadInput(field, cause)


def _attempt_is_open(state: State) -> bool:
    return state.attempt is not None and state.attempt.outcome is None


def _check_players(state: State) -> None:
    seats = range(state.options.players)
    _require(len(state.players) == len(seats), "players", f"must list {len(seats)} players")
    _require(len(state.hands) == len(seats), "hands", f"must list {len(seats)} hands")
    _require(state.first in seats, "first", "is not a seat")
    _require(state.active in seats, "active", "is not a seat")
    for seat, player in enumerate(state.players):
        field = f"players[{seat}]"
        _require(player.square in range(len(state.box.track)), f"{field}.square", "is not on the track")
        if player.character is not None or state.turn > 0:
            _require(player.character in range(len(state.box.characters)), f"{field}.character", "is not in the box")
        _require(player.outlived in seats, f"{field}.outlived", "is more than the number of rivals")
        if not player.alive:
            _require(player.cash == 0 and not state.hands[seat], field, "is eliminated, but still has cash or cards")
    if state.result is None:
        _require(state.players[state.active].alive, "active", "is eliminated")
        _require(len(state.survivors()) > 1, "players", "only one is left, but the game is not over")


def _check_attempt(state: State, attempt: Attempt) -> None:
    box = state.box
    seats = range(len(state.players))
    has_two_sides = attempt.attacker in seats and attempt.victim in seats and attempt.attacker != attempt.victim
    _require(has_two_sides, "attempt", "needs an attacker and another player as the victim")
    _require(attempt.bonus or attempt.guard is Guard.NONE, "attempt.guard", "only a bonus attempt meets a bodyguard")
    if attempt.dossier is not None:
        in_its_class = attempt.grade is not None and attempt.dossier in box.files[attempt.grade]
        _require(in_its_class, "attempt.dossier", "is not a file of the class that was hired")
    if attempt.location is not None:
        _require(attempt.dossier is not None, "attempt.location", "is drawn before the file")
        _require(attempt.location in box.permitted, "attempt.location", "is not in the box")
    if attempt.weapon_card is not None:
        _require(attempt.location is not None, "attempt.weapon_card", "is drawn before the location")
        _require(attempt.weapon_card in box.available, "attempt.weapon_card", "is not in the box")
    if attempt.outcome is None:
        _require(attempt.attacker == state.active, "attempt.attacker", "is not the player whose turn it is")
        _require(state.players[attempt.victim].alive, "attempt.victim", "is already eliminated")
    else:
        _require(attempt.dossier is not None, "attempt.outcome", "is settled before the file is drawn")


def _check_decks(state: State) -> None:
    """Each pile holds its own cards, less the one that an attempt has out."""
    decks = state.decks
    whole = fresh_decks(state.box)
    attempt = state.attempt if _attempt_is_open(state) else None
    _require(set(decks.dossiers) == set(Grade), "decks.dossiers", "needs a pile for each class")
    for grade, pile in decks.dossiers.items():
        file_out = attempt.dossier if attempt and attempt.grade is grade else None
        _check_deck(pile, whole.dossiers[grade], file_out, f"decks.dossiers.{grade}")
    _check_deck(decks.locations, whole.locations, attempt.location if attempt else None, "decks.locations")
    _check_deck(decks.weapon_cards, whole.weapon_cards, attempt.weapon_card if attempt else None, "decks.weapon_cards")


def _check_deck(pile: Pile, whole: Pile, card_out: str | None, field: str) -> None:
    cards = pile.cards()
    if card_out is not None:
        cards.append(card_out)
    _require(Counter(cards) == Counter(whole.cards()), field, "does not hold the cards of the box")


def _check_commodities(state: State) -> None:
    _require(set(state.commodities) == set(Good), "commodities", "needs a pile for each commodity")
    found = {good: Counter(pile.cards()) for good, pile in state.commodities.items()}
    for seat, hand in enumerate(state.hands):
        for good, cards in hand.items():
            field = f"hands[{seat}].{good}"
            _require(len(cards) > 0, field, "is listed, but holds no card")
            for card in cards:
                _require(card.seen_by is None or seat in card.seen_by, field, "has a card that its holder never saw")
                found[good][str(card.value)] += 1
    for good, values in found.items():
        is_whole = values == Counter(state.box.commodity_cards[good])
        _require(is_whole, f"commodities.{good}", "the pile and the hands do not add up to the set in the box")


def _check_opening(state: State, steps: Steps) -> None:
    choosing = [ChooseCharacter(seat) for seat, player in enumerate(state.players) if player.character is None]
    *before, roll = steps
    if before != choosing or not isinstance(roll, OpeningRoll):
        raise BadInput("steps", _OUT_OF_ORDER)
    _require(set(roll.seats) <= set(state.survivors()), "steps", "somebody who rolls for the start has no seat")
    _require(len(roll.totals) < len(roll.seats), "steps", "nobody is left to roll for the start")
    _require(all(2 <= total <= 12 for total in roll.totals), "steps", "two dice cannot show that total")
    _require(state.attempt is None, "attempt", "is made before the first turn")


def _check_turn(state: State, steps: Steps) -> None:
    *steps, last = steps
    _require(last == END_TURN, "steps", _OUT_OF_ORDER)
    has_landed = steps[-1:] == [VISIT] or steps == [IDLE_VISIT]
    if has_landed:
        steps = steps[:-1]
        _check_landing(state, steps)
    if _attempt_is_open(state):
        _check_attempt_steps(state, state.open_attempt, steps)
    elif not has_landed:
        _require(steps in ([TURN], [MOVE]), "steps", _OUT_OF_ORDER)
        _require(steps == [TURN] or state.landing == Landing(), "landing", "has a deal before the marker has moved")


def _check_landing(state: State, steps: Steps) -> None:
    """`steps` are those that come before the player is next asked what to do on the square."""
    good = state.landing.bought
    buying = () if _attempt_is_open(state) else tuple(steps)
    if good is None:
        _require(not buying, "steps", _OUT_OF_ORDER)
        return
    # The last step of a purchase is the look at the cards.
    to_take = max(len(buying) - 1, 0)
    _require(not buying or buying == steps_of_a_purchase(good, to_take), "steps", _OUT_OF_ORDER)
    _require(to_take <= len(state.commodities[good]), "steps", "the pile is too short for the purchase")
    held = len(state.hands[state.active].get(good, ()))
    _require(0 < state.landing.cards <= held + to_take, "landing.cards", "is not the number that was bought")


def _check_attempt_steps(state: State, attempt: Attempt, steps: Steps) -> None:
    _require(list(steps) in _what_may_follow(state, attempt), "steps", "do not fit the cards of the attempt")
    must_hire = Hire() in steps
    _require(must_hire == (attempt.grade is None), "attempt.grade", "does not fit the steps of the attempt")
    if must_hire:
        _require(state.players[attempt.attacker].cash >= LOWEST_FEE, "attempt", "the attacker can hire nobody")
    if attempt.guard is Guard.DECLARED:
        _require(PayGuard() in steps, "attempt.guard", "is declared, but will never be paid for")
    if AnswerBribe() in steps:
        refusal = bribe_refusal(state.players[attempt.victim].cash, attempt.bonus)
        _require(refusal is None, "steps", "a bribe is on offer that the victim could not make")


def _what_may_follow(state: State, attempt: Attempt) -> list[list[Step[State]]]:
    """Each run of steps at which an attempt can wait with these cards face up."""
    if attempt.dossier is None:
        opening = list(steps_up_to_the_file(state, attempt.bonus))
        return [opening[start:] for start in range(len(opening))]
    if attempt.location is None:
        return [[DrawLocation()]]
    if attempt.weapon_card is None:
        return [[DrawWeapon()]]
    if not matching.designated_in(state.box, attempt):
        return []
    after_bribe = step_after_the_bribe(state, attempt)
    return [[OfferBribe(), after_bribe], [AnswerBribe(), after_bribe], [TakeAim()], [Strike()]]
