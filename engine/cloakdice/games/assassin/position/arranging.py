"""From a position to the state that it describes."""

from collections.abc import Collection, Sequence

from cloakdice.core.errors import BadInput, Illegal, Refusal
from cloakdice.core.pile import Pile
from cloakdice.core.state import Step
from cloakdice.formats.typed.reading import one_of
from cloakdice.games.assassin.components import Box, Good
from cloakdice.games.assassin.options import Options
from cloakdice.games.assassin.position import GUARDS, Defence, Place, Position, UnderWay, Used, checks, square_named
from cloakdice.games.assassin.rules.attempt import (
    DrawLocation,
    DrawWeapon,
    Hire,
    TakeAim,
    step_after_the_bribe,
    steps_up_to_the_file,
)
from cloakdice.games.assassin.rules.defences import AnswerBribe, DeclareGuard, OfferBribe
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.opening import lay_out
from cloakdice.games.assassin.rules.turn import begin_turn, skip_to_attempt, skip_to_landing
from cloakdice.games.assassin.state import Attempt, Decks, Guard, Held, Landing, Player, State

_COMPONENTS = "assassin.components"


def arrange(options: Options, box: Box, position: Position) -> State:
    _check_seats(options, position)
    state = lay_out(options, box)
    _seat_players(state, position)
    for good, values in position.sold.items():
        for value in values:
            card = _take_commodity(state, good, value, f"position.sold.{good}")
            state.commodities[good].bury(card)
    put_under(state.decks, position.used, box, "position.used")
    state.first = position.first
    state.round = position.round
    state.free_turn = position.free_turn
    state.bribed = position.bribed
    done = position.done
    state.landing = Landing(done.bought, done.sold, done.cards, done.worthless, done.attempts)
    begin_turn(state, position.active)
    checks.check_table(state, position)
    if position.attempt is not None:
        _open_attempt(state, position.attempt, bonus=not position.landed)
    elif position.landed:
        skip_to_landing(state, position.always_ask)
    return state


def _check_seats(options: Options, position: Position) -> None:
    seats = range(options.players)
    if len(position.players) != options.players or position.active not in seats:
        raise BadInput("position.players", f"needs {options.players} players, one of them active")
    named = [("first", position.first), *(("out", seat) for seat in position.out)]
    if position.attempt is not None:
        named.append(("attempt.victim", position.attempt.victim))
    for field, seat in named:
        if seat not in seats:
            raise BadInput(f"position.{field}", f"must be a seat from 0 to {seats[-1]}, got {seat}")
    if len(set(position.out)) < len(position.out):
        raise Illegal("position.out", Refusal(Rule.ELIMINATION, "A player can be eliminated only once."))


def _take(pile: Pile, card: str, words: str, field: str) -> str:
    if card not in pile.shuffled:
        raise Illegal(field, Refusal(_COMPONENTS, f"The box has no further card {words}."))
    return pile.take(card)


def _take_named(pile: Pile, card: str, field: str) -> str:
    return _take(pile, card, f'"{card}"', field)


def _take_commodity(state: State, good: Good, value: int, field: str) -> str:
    return _take(state.commodities[good], str(value), f"of {good} worth ${value:,}", field)


def put_under(decks: Decks, used: Used, box: Box, field: str) -> None:
    for text in used.dossiers:
        dossier = box.dossier[one_of(text, box.dossier, f"{field}.dossiers", "assassin")]
        pile = decks.dossiers[dossier.grade]
        pile.bury(_take_named(pile, dossier.name, f"{field}.dossiers"))
    _put_cards_under(decks.locations, used.locations, box.permitted, f"{field}.locations")
    _put_cards_under(decks.weapon_cards, used.weapon_cards, box.available, f"{field}.weapon_cards")


def _put_cards_under(pile: Pile, texts: Sequence[str], known: Collection[str], field: str) -> None:
    for text in texts:
        card = one_of(text, known, field, "card")
        pile.bury(_take_named(pile, card, field))


def _characters(box: Box, places: Sequence[Place]) -> list[int]:
    """A seat that names no character gets the one with its own number, or else the first that is free."""
    names = [each.name for each in box.characters]
    chosen: dict[int, int] = {}
    for seat, place in enumerate(places):
        if place.character is None:
            continue
        field = f"position.players[{seat}]"
        name = one_of(place.character, names, field, "character")
        if names.index(name) in chosen.values():
            raise Illegal(field, Refusal(Rule.CHARACTER, f"Only one player can be {name}."))
        chosen[seat] = names.index(name)
    for seat in range(len(places)):
        if seat not in chosen:
            chosen[seat] = next(index for index in (seat, *range(len(names))) if index not in chosen.values())
    return [chosen[seat] for seat in range(len(places))]


def _seat_players(state: State, position: Position) -> None:
    characters = _characters(state.box, position.players)
    for seat, place in enumerate(position.players):
        field = f"position.players[{seat}]"
        square = square_named(state.box, place.at, f"{field}.at")
        state.players[seat] = Player(place.cash, place.bonus_ready, characters[seat], square, place.laps)
        for good, values in place.cards.items():
            for value in values:
                _take_commodity(state, good, value, f"{field}.cards.{good}")
                state.hands[seat].setdefault(good, []).append(Held(value, (seat,)))
    for outlived, seat in enumerate(position.out):
        state.players[seat].alive = False
        state.players[seat].outlived = outlived


def _open_attempt(state: State, under_way: UnderWay, bonus: bool) -> None:
    guard = GUARDS.get(under_way.defence, Guard.NONE)
    attempt = Attempt(state.active, under_way.victim, bonus, guard, under_way.grade)
    _turn_up_cards(state, attempt, under_way)
    checks.check_attempt(state, attempt, under_way.defence)
    if not bonus:
        state.landing.attempts += 1
    skip_to_attempt(state, attempt, _steps_left(state, attempt, under_way.defence))


def _turn_up_cards(state: State, attempt: Attempt, under_way: UnderWay) -> None:
    box = state.box
    decks = state.decks
    field = checks.ATTEMPT
    if under_way.dossier is not None:
        dossier = box.dossier[one_of(under_way.dossier, box.dossier, field, "assassin")]
        attempt.dossier = _take_named(decks.dossiers[dossier.grade], dossier.name, field)
        attempt.grade = attempt.grade or dossier.grade
    if under_way.location is not None:
        location = one_of(under_way.location, box.permitted, field, "card")
        attempt.location = _take_named(decks.locations, location, field)
    if under_way.weapon_card is not None:
        weapon_card = one_of(under_way.weapon_card, box.available, field, "card")
        attempt.weapon_card = _take_named(decks.weapon_cards, weapon_card, field)


def _steps_left(state: State, attempt: Attempt, defence: Defence) -> list[Step[State]]:
    if attempt.dossier is None:
        steps = list(steps_up_to_the_file(state, attempt.bonus))
        if attempt.grade is not None:
            steps = steps[steps.index(Hire()) + 1 :]
        return [step for step in steps if defence is Defence.NONE or step != DeclareGuard()]
    if attempt.location is None:
        return [DrawLocation()]
    if attempt.weapon_card is None:
        return [DrawWeapon()]
    if attempt.guard is Guard.DOWN:
        return [TakeAim()]
    last = step_after_the_bribe(state, attempt)
    if defence is Defence.NONE:
        return [OfferBribe(), last]
    return [AnswerBribe(), last] if defence is Defence.BRIBE_OFFERED else [last]
