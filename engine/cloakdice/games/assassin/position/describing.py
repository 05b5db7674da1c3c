"""From a state back to its position."""

from cloakdice.core.pile import Pile
from cloakdice.games.assassin.components import MOST_CASH
from cloakdice.games.assassin.position import GUARDS, Defence, Done, Place, Position, UnderWay, Used
from cloakdice.games.assassin.rules import progress
from cloakdice.games.assassin.state import Attempt, State


def position_of(state: State) -> Position | None:
    if not progress.is_at_rest(state) or any(player.cash > MOST_CASH for player in state.players):
        return None
    attempt = progress.attempt_under_way(state)
    landed = progress.has_landed(state)
    out = [seat for seat, player in enumerate(state.players) if not player.alive]
    return Position(
        players=tuple(_place(state, seat) for seat in range(len(state.players))),
        active=state.active,
        first=state.first,
        landed=landed,
        free_turn=state.free_turn,
        round=state.round,
        used=_used(state),
        sold={good: tuple(map(int, _underneath(pile))) for good, pile in state.commodities.items() if pile.bottom},
        out=tuple(sorted(out, key=lambda seat: state.players[seat].outlived)),
        bribed=state.bribed,
        done=_done(state, is_attacking=attempt is not None) if landed else Done(),
        attempt=None if attempt is None else _under_way(state, attempt),
        always_ask=True,
    )


def _place(state: State, seat: int) -> Place:
    player = state.players[seat]
    return Place(
        at=player.square,
        cash=player.cash,
        cards={good: tuple(card.value for card in cards) for good, cards in state.hands[seat].items()},
        character=None if player.character is None else state.box.characters[player.character].name,
        bonus_ready=player.bonus_ready,
        laps=player.laps,
    )


def _underneath(pile: Pile) -> tuple[str, ...]:
    return tuple(buried.card for buried in pile.bottom)


def _used(state: State) -> Used:
    decks = state.decks
    dossiers = tuple(name for pile in decks.dossiers.values() for name in _underneath(pile))
    return Used(dossiers, _underneath(decks.locations), _underneath(decks.weapon_cards))


def _done(state: State, is_attacking: bool) -> Done:
    landing = state.landing
    finished_attempts = landing.attempts - 1 if is_attacking else landing.attempts
    return Done(landing.bought, landing.sold, landing.cards, landing.worthless, finished_attempts)


def _under_way(state: State, attempt: Attempt) -> UnderWay:
    defence = _defence(state, attempt)
    return UnderWay(attempt.victim, attempt.grade, attempt.dossier, attempt.location, attempt.weapon_card, defence)


def _defence(state: State, attempt: Attempt) -> Defence:
    for defence, guard in GUARDS.items():
        if attempt.guard is guard:
            return defence
    if progress.is_bribe_on_offer(state):
        return Defence.BRIBE_OFFERED
    return Defence.DECLINED if progress.is_too_late_to_defend(state) else Defence.NONE
