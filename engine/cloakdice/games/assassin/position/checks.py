"""Refuses a position that no game could reach, with the rule that it breaks."""

from cloakdice.core.errors import Illegal, Refusal
from cloakdice.games.assassin.position import Defence, Done, Position
from cloakdice.games.assassin.rules import defences, ending, matching, targets
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.matching import Quirk
from cloakdice.games.assassin.rules.prices import LOWEST_FEE
from cloakdice.games.assassin.state import Attempt, Guard, State

ATTEMPT = "position.attempt"
_DONE = "position.done"


def _refuse(field: str, rule: Rule, reason: str) -> Illegal:
    return Illegal(field, Refusal(rule, reason))


def check_table(state: State, position: Position) -> None:
    """`state` has all of the position but its attempt."""
    _check_players(state)
    if 0 < state.options.round_cap < state.round:
        raise _refuse("position.round", Rule.ROUND_CAP, f"The game ends with round {state.options.round_cap}.")
    if position.landed:
        _check_trade(state)
        _check_earlier_attempts(state)
    elif position.done != Done():
        raise _refuse(_DONE, Rule.LANDING, "A player trades and attacks only after landing.")
    is_before_the_roll = not position.landed and position.attempt is None
    if is_before_the_roll and ending.is_stalled(state):
        raise _refuse("position.players", Rule.STALL, "If nobody has cash or a card worth selling, the game is drawn.")
    if state.bribed and not state.landing.attempts:
        _check_earlier_bribe(state, is_before_the_roll)


def _check_players(state: State) -> None:
    if len(state.survivors()) < 2:
        raise _refuse("position.out", Rule.WINNER, "Two players must be left, or the game is already won.")
    if not state.players[state.active].alive:
        raise _refuse("position.active", Rule.ELIMINATION, "A player who is out takes no more turns.")
    for seat, player in enumerate(state.players):
        field = f"position.players[{seat}]"
        if not player.alive and (player.cash or state.hands[seat]):
            raise _refuse(field, Rule.ELIMINATION, "A player who is out has given all cash and cards to the bank.")
        if state.options.bonus_after_lap and player.bonus_ready and player.laps == 0:
            raise _refuse(field, Rule.BONUS_RENEWAL, "At this table nobody has a bonus attempt on the first lap.")


def _check_trade(state: State) -> None:
    landing = state.landing
    square = state.box.track[state.players[state.active].square]
    if landing.bought and landing.sold:
        raise _refuse(_DONE, Rule.ONE_TRADE, "In one turn a player may buy or sell, but not both.")
    if bool(landing.bought or landing.sold) != bool(landing.cards):
        raise _refuse(_DONE, Rule.ONE_TRADE, "A deal is for one commodity, and for at least one card.")
    if landing.worthless and not landing.sold:
        raise _refuse(_DONE, Rule.WORTHLESS, "A worthless card goes back only with a sale.")
    if state.options.one_for_one and landing.worthless > landing.cards:
        raise _refuse(_DONE, Rule.WORTHLESS_COUNT, "At this table each card sold takes only one worthless card back.")
    if landing.bought:
        if landing.bought not in square.buy:
            raise _refuse(_DONE, Rule.BUY, f"Nobody can buy {landing.bought} on this square.")
        if landing.cards > len(state.hands[state.active].get(landing.bought, ())):
            raise _refuse(_DONE, Rule.BUY, f"The player must still hold the {landing.bought} that was just bought.")
    if landing.sold:
        if landing.sold not in square.sell:
            raise _refuse(_DONE, Rule.SELL, f"Nobody can sell {landing.sold} on this square.")
        if landing.cards + landing.worthless > len(state.commodities[landing.sold]):
            raise _refuse(_DONE, Rule.SELL, f"The {landing.sold} that was just sold must be back in its pile.")


def _check_earlier_attempts(state: State) -> None:
    landing = state.landing
    if not landing.attempts:
        return
    others = [seat for seat in range(len(state.players)) if seat != state.active]
    if not any(targets.is_within_reach(state, seat) for seat in others):
        raise _refuse(_DONE, Rule.SAME_CITY, "No rival is in this city, so no attempt can have been made here.")
    if landing.attempts > 1 and not state.options.repeat_attempts:
        raise _refuse(_DONE, Rule.ONE_ATTEMPT, "A landing earns only one attempt.")
    if state.options.trade_or_attack and (landing.bought or landing.sold):
        raise _refuse(_DONE, Rule.TRADE_AND_ATTACK, "At this table a player trades or attacks, but not both.")


def _check_earlier_bribe(state: State, is_before_the_roll: bool) -> None:
    """The bribe was not taken on this square, so it was taken before a free turn."""
    field = "position.bribed"
    if state.options.short_ban:
        raise _refuse(field, Rule.BRIBE_CHAIN, "At this table a bribe does not count once a free turn has begun.")
    if is_before_the_roll and not state.free_turn:
        raise _refuse(field, Rule.BRIBE_CHAIN, "Before the roll, an earlier bribe counts only on a free turn.")


def check_attempt(state: State, attempt: Attempt, defence: Defence) -> None:
    """`state` does not count this attempt yet."""
    _check_opening(state, attempt)
    _check_guard(state, attempt)
    _check_cards(state, attempt)
    cannot_bribe = defences.bribe_refusal(state.players[attempt.victim].cash, attempt.bonus)
    if defence is Defence.BRIBE_OFFERED and cannot_bribe:
        raise Illegal(ATTEMPT, cannot_bribe)
    is_too_early_to_decline = attempt.bonus and state.options.class_before_guard and attempt.grade is None
    if defence is Defence.DECLINED and is_too_early_to_decline:
        raise Illegal(ATTEMPT, defences.GUARD_TOO_EARLY)
    is_about_a_bribe = defence in (Defence.BRIBE_OFFERED, Defence.DECLINED) and not attempt.bonus
    if is_about_a_bribe and attempt.weapon_card is None:
        raise Illegal(ATTEMPT, defences.BRIBE_TOO_EARLY)


def _check_opening(state: State, attempt: Attempt) -> None:
    attacker = state.players[attempt.attacker]
    if attempt.bonus:
        refusal = targets.target_refusal(state, attempt.victim)
    else:
        refusal = targets.opening_refusal(state, attempt.victim)
    if refusal is not None:
        raise Illegal(ATTEMPT, refusal)
    if attempt.grade is None and attacker.cash < LOWEST_FEE:
        raise Illegal(ATTEMPT, targets.NO_FEE)
    if not attempt.bonus:
        return
    if attacker.bonus_ready:
        raise _refuse(ATTEMPT, Rule.BONUS_LAP, "This attempt has used up the attacker's bonus attempt for the lap.")
    if state.options.bonus_after_lap and attacker.laps == 0:
        raise Illegal(ATTEMPT, targets.BONUS_UNEARNED)
    if state.free_turn:
        raise _refuse(ATTEMPT, Rule.BONUS, "A bonus attempt takes the place of the roll, so there are no doubles.")


def _check_guard(state: State, attempt: Attempt) -> None:
    if attempt.guard is Guard.NONE:
        return
    if not attempt.bonus:
        raise Illegal(ATTEMPT, defences.GUARD_IN_BONUS_ONLY)
    if attempt.guard is not Guard.DECLARED:
        if attempt.grade is None:
            raise _refuse(ATTEMPT, Rule.BODYGUARD, "A bodyguard is paid for only when the attacker has chosen a class.")
        return
    if attempt.grade is not None or state.options.class_before_guard:
        raise _refuse(ATTEMPT, Rule.GUARD_TIMING, "Once the class is known, a bodyguard is paid for at once.")
    if refusal := defences.guard_refusal(state.players[attempt.victim].cash, attempt.bonus, None):
        raise Illegal(ATTEMPT, refusal)


def _check_cards(state: State, attempt: Attempt) -> None:
    """Cards that would have settled the attempt are refused, and the refusal says how they settle it."""
    box = state.box
    if attempt.weapon_card is not None and attempt.location is None:
        raise _refuse(ATTEMPT, Rule.WEAPON, "The weapon card is drawn after the location.")
    if attempt.location is not None and attempt.dossier is None:
        raise _refuse(ATTEMPT, Rule.LOCATION, "The location is drawn after the assassin's file.")
    falls_at_the_file = _check_file(state, attempt)
    if attempt.guard is Guard.DOWN and attempt.weapon_card is None and not falls_at_the_file:
        raise _refuse(ATTEMPT, Rule.SECOND_ROLL, "A bodyguard can be hit only after all three cards match.")
    if attempt.dossier is None or attempt.location is None:
        return
    if not matching.suits_location(box.dossier[attempt.dossier].weapons, box.permitted[attempt.location]):
        reason = f"That attempt fails: {attempt.dossier} knows no weapon that the {attempt.location} allows."
        raise _refuse(ATTEMPT, Rule.LOCATION, reason)
    if attempt.weapon_card is not None and not matching.designated_in(box, attempt):
        raise _refuse(ATTEMPT, Rule.WEAPON, "That attempt fails: no weapon is on all three cards.")


def _check_file(state: State, attempt: Attempt) -> bool:
    """Returns whether the file alone has felled the bodyguard."""
    if attempt.dossier is None:
        return False
    dossier = state.box.dossier[attempt.dossier]
    if dossier.grade is not attempt.grade:
        raise _refuse(ATTEMPT, Rule.DOSSIER, f"{dossier.name} is not in class {attempt.grade}.")
    quirk = matching.quirk_in(state, attempt)
    if quirk is Quirk.FAILS:
        raise _refuse(ATTEMPT, Rule.CARTIER, f"That attempt fails: {dossier.name} takes no contract on a woman.")
    if quirk is None:
        return False
    never_fails = f"{dossier.name} never fails in {dossier.succeeds_in}"
    is_decided = attempt.guard is Guard.DOWN or not state.options.home_needs_cards
    if is_decided and not matching.rolls_needed(quirk, attempt.guard is not Guard.NONE, state.options):
        raise _refuse(ATTEMPT, Rule.HOME_CITY, f"That attempt succeeds at once: {never_fails}.")
    if state.options.home_needs_cards:
        return False
    if attempt.guard is Guard.STANDING:
        raise _refuse(ATTEMPT, Rule.HOME_CITY, f"The bodyguard falls at once: {never_fails}.")
    return True
