"""Refuses a stored position that no game could have reached."""

from cloakdice.core.errors import BadInput
from cloakdice.core.state import Step
from cloakdice.games.top_secret.components import Agent, is_loot
from cloakdice.games.top_secret.rules.banking import (
    ForcedBanking,
    OptionalBanking,
    banking_choices,
    banking_steps,
    holders,
)
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moles import Steal, targets
from cloakdice.games.top_secret.rules.race import Aim, Grab, Race
from cloakdice.games.top_secret.rules.round import Deal, Round, effects, rest_of_round
from cloakdice.games.top_secret.rules.scoring import fits_double_side
from cloakdice.games.top_secret.state import Phase, Player, State

Steps = list[Step[State]]
"""In the order in which they are taken."""


def check_state(state: State) -> None:
    if len(state.players) != state.options.players:
        raise BadInput("players", f"the game is for {state.options.players} players, got {len(state.players)}")
    for seat, player in enumerate(state.players):
        _check_cards(player, f"players[{seat}]")
        if len(player.hand) != state.cards_left:
            raise BadInput(f"players[{seat}].hand", "all hands must be the same size")
        if player.played is not None and state.phase is not Phase.RESOLVE:
            raise BadInput(f"players[{seat}].played", "no card has been revealed yet")
    _check_sealed_choices(state)
    if not _steps_fit(state, state.steps[::-1]):
        raise BadInput("steps", "what is to happen next does not fit the cards on the table")


def _check_cards(player: Player, field: str) -> None:
    if not all(is_loot(card) for card in [*player.face_up, *player.single]):
        raise BadInput(field, "only documents and special agents can be kept")
    if not all(fits_double_side(pair) for pair in player.double):
        raise BadInput(f"{field}.double", "only pairs can lie on the ×2 side")
    if len(player.in_front) > 2:
        raise BadInput(f"{field}.face_up", "nobody can have more than two cards face up")


def _check_sealed_choices(state: State) -> None:
    """Any seats may have laid a card, as in the sandbox, but not all. Other sealed choices are made in seat order."""
    choosers = set(range(len(state.players))) if state.phase is Phase.CHOOSE else set()
    if state.face_down and not set(state.face_down) < choosers:
        raise BadInput("face_down", "it holds a choice that cannot have been made yet")
    for seat, card in state.face_down.items():
        if card not in state.players[seat].hand:
            raise BadInput("face_down", "a chosen card must come from its player's hand")

    is_aiming = any(isinstance(step, Aim) for step in state.steps)
    _check_order(list(state.sealed_aims), list(state.who_played(Agent.MOLE)) if is_aiming else [], "sealed_aims")
    if not all(victim in targets(state.players) for victim in state.sealed_aims.values()):
        raise BadInput("sealed_aims", "a mole is aimed at a card that it cannot take")

    bankers = holders(state) if state.phase is Phase.BANK and not state.options.bank_in_turn else []
    _check_order(list(state.sealed_banking), bankers, "sealed_banking")
    for seat, choice in state.sealed_banking.items():
        if choice not in banking_choices(state.players[seat]):
            raise BadInput("sealed_banking", "a banking choice does not fit its player's cards")


def _check_order(have_chosen: list[int], must_choose: list[int], field: str) -> None:
    if have_chosen and have_chosen != must_choose[:-1][: len(have_chosen)]:
        raise BadInput(field, "it holds a choice that cannot have been made yet")


def _steps_fit(state: State, steps: Steps) -> bool:
    if state.result is not None:
        return not steps and not state.cards_left and state.result.rule in (Rule.WINNER, Rule.TIES, Rule.MATCH)
    match state.phase:
        case Phase.CHOOSE:
            return _choosing_fits(state, steps)
        case Phase.RESOLVE:
            return steps[-3:] == [ForcedBanking(), OptionalBanking(), Round()] and _effects_fit(state, steps[:-3])
        case Phase.BANK:
            return steps[-1:] == [Round()] and _banking_fits(state, steps[:-1])


def _choosing_fits(state: State, steps: Steps) -> bool:
    if any(len(player.face_up) > 1 for player in state.players):
        return False
    if steps in ([Deal()], [Round()]):
        return not state.face_down
    return state.cards_left > 0 and steps == rest_of_round(state)


def _effects_fit(state: State, steps: Steps) -> bool:
    moles = state.who_played(Agent.MOLE)
    if state.who_played(Agent.ASSASSIN):
        return _is_end_of(effects(state), steps)
    match steps:
        case [Aim(), *_]:
            return steps == effects(state)[len(state.sealed_aims) :]
        case [Steal(seat), *rest]:
            return seat in moles and bool(targets(state.players)) and rest == Race(moles).without(seat)
        case [Grab(race, rival), *rest]:
            lot = race.pending(state)
            return lot is not None and lot.allows(rival) and _races_fit(state, [race, *rest])
    return _races_fit(state, steps)


def _races_fit(state: State, steps: Steps) -> bool:
    """Every mole is in just one race."""
    racers: list[int] = []
    for step in steps:
        if not isinstance(step, Race) or not step.moles or step.prize not in (None, *range(len(state.players))):
            return False
        racers += step.moles
    return sorted(racers) == list(state.who_played(Agent.MOLE))


def _banking_fits(state: State, steps: Steps) -> bool:
    has_two_cards = any(len(player.face_up) > 1 for player in state.players)
    if not state.cards_left or (has_two_cards and not state.options.keep_one):
        return False
    everyone = banking_steps(state, holders(state))
    if state.options.bank_in_turn:
        return _is_end_of(everyone, steps)
    return steps == everyone[len(state.sealed_banking) :]


def _is_end_of(whole: Steps, steps: Steps) -> bool:
    return bool(steps) and steps == whole[-len(steps) :]
