"""From a position to a state. An impossible position is refused with its rule."""

from cloakdice.core.errors import BadInput, Illegal, Refusal
from cloakdice.formats.typed import reading
from cloakdice.games.mobopoly.city import START
from cloakdice.games.mobopoly.components import Box
from cloakdice.games.mobopoly.options import Options
from cloakdice.games.mobopoly.position import USUAL_ROUND, Family, Occupant, Position, Queue, TurnSoFar
from cloakdice.games.mobopoly.rules.buying import BOUGHT_TWICE, NOT_A_BUSINESS
from cloakdice.games.mobopoly.rules.control import add_piece, line_up
from cloakdice.games.mobopoly.rules.deals import NO_THIRD_FAMILY
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import MOVE_CAPPED, STREET_TAKEN, is_over_the_cap
from cloakdice.games.mobopoly.rules.seating import empty_table
from cloakdice.games.mobopoly.rules.turn import Act, EndTurn, Resume, Roll, RollOff
from cloakdice.games.mobopoly.state import BANK, Promise, Stage, State, Turn

_SHARED_HOME = Refusal("mobopoly.setup", "Each family has a home district of its own.")
_ALREADY_WON = Refusal(Rule.LAST_BOSS, "With fewer than two Bosses left, the game is already over.")
_OUT_WITH_GOODS = Refusal(Rule.INHERIT, "A family that is out has no pieces, cash or cards.")
_OUT_AND_ACTIVE = Refusal(Rule.INHERIT, "A family that is out takes no turns. Give the turn to another first.")
_PAST_THE_LIMIT = Refusal("mobopoly.round-limit", "The money would have been counted before that round.")
_LATE_ROLL_OFF = Refusal(Rule.FIRST, "The roll for first turn comes before anyone has played.")
_BAD_LENDER = Refusal(Rule.ATTORNEY, "Thugs are lent by a rival who is still in the game, and only once in a turn.")
_BAD_PROMISE = Refusal(Rule.PROMISE, "A promise is made between two families that are still in the game.")
_BAD_QUEUE = Refusal(Rule.CONTROL, "The order of arrival must list exactly the pieces that are in that business.")


def arrange(options: Options, box: Box, position: Position) -> State:
    if len(position.families) != options.players or max(position.active, position.first) >= options.players:
        raise BadInput("position.families", f"needs {options.players} families, and seats among them")
    state = empty_table(options, box)
    for seat, family in enumerate(position.families):
        for space in family.holds:
            add_piece(state, seat, box.city.find(space, f"position.families[{seat}].holds"))
    for seat, family in enumerate(position.families):
        _seat_family(state, seat, family)
    for queue in position.queues:
        _order_business(state, queue)

    state.cut = tuple(district - 1 for district in position.cut)
    state.turn = 1
    state.round = position.round
    state.active = position.active
    state.first = position.first
    state.time_up = position.time_up
    state.promises = tuple(Promise(peace.by, peace.to, peace.turns) for peace in position.promises)
    _check_table(state)
    _open_turn(state, position)
    return state


def _seat_family(state: State, seat: int, family: Family) -> None:
    city = state.box.city
    player = state.players[seat]
    field = f"position.families[{seat}]"
    if family.home is not None:
        player.home = family.home - 1
    player.fallen = family.fallen
    player.broken_promises = family.broken_promises
    if family.out:
        if family.cash or family.boss or family.thugs or family.holds or family.cards:
            raise Illegal(field, _OUT_WITH_GOODS)
        player.out = True
        return
    state.pay(BANK, seat, family.cash)

    boss_at = state.penthouse(seat) if family.boss is None else city.find(family.boss, field)
    add_piece(state, seat, boss_at, boss=True)
    if family.thugs is None:
        thugs_at = city.marked(START, player.home)
    else:
        thugs_at = [city.find(space, field) for space in family.thugs]
    for space in thugs_at:
        add_piece(state, seat, space)

    for name in family.cards:
        card = reading.one_of(name, list(state.box.reds), field, "card")
        if card not in state.red.shuffled:
            reason = f"The Red deck has no other copy of {state.box.reds[card].name}."
            raise Illegal(field, Refusal("mobopoly.decks", reason))
        state.hands[seat].append(state.red.take(card))
    state.hands[seat].sort()


def _order_business(state: State, queue: Queue) -> None:
    field = "position.queues"
    site = state.box.city.find(queue.business, field)
    unlisted = [piece for piece in state.pieces if piece.at == site]
    in_order = []
    for occupant in queue.occupants:
        piece = next((each for each in unlisted if Occupant(each.seat, each.boss) == occupant), None)
        if piece is None:
            raise Illegal(field, _BAD_QUEUE)
        unlisted.remove(piece)
        in_order.append(piece)
    if unlisted or site not in state.holders:
        raise Illegal(field, _BAD_QUEUE)
    line_up(state, in_order)


def _check_table(state: State) -> None:
    on_streets = [piece.at for piece in state.pieces if piece.at in state.box.city.streets]
    if len(set(on_streets)) < len(on_streets):
        raise Illegal("position.families", STREET_TAKEN)
    if len({player.home for player in state.players}) < len(state.players):
        raise Illegal("position.families", _SHARED_HOME)
    living = state.living()
    if len(living) < 2:
        raise Illegal("position.families", _ALREADY_WON)
    if state.active not in living:
        raise Illegal("position.active", _OUT_AND_ACTIVE)
    # A scenario that names no round may still have a shorter limit. It is then in its last round.
    if state.round > max(state.options.rounds, USUAL_ROUND):
        raise Illegal("position.round", _PAST_THE_LIMIT)
    for promise in state.promises:
        if promise.by not in living or promise.to not in state.rivals(promise.by):
            raise Illegal("position.promises", _BAD_PROMISE)


def _open_turn(state: State, position: Position) -> None:
    if position.so_far is not None and position.dice is not None:
        raise BadInput("position.so_far", "give either this or the dice")
    if position.roll_off:
        if position.so_far is not None or any(player.out for player in state.players):
            raise Illegal("position.roll_off", _LATE_ROLL_OFF)
        state.push(RollOff(tuple(state.living())))
    elif position.so_far is not None:
        state.now = _turn(state, position.so_far)
        state.push(Act(), EndTurn())
        if position.so_far.owes:
            state.push(Debt(state.active, position.so_far.owes))
    elif position.dice is not None:
        state.push(Resume(position.dice))
    else:
        state.push(Roll())


def _turn(state: State, so_far: TurnSoFar) -> Turn:
    field = "position.so_far"
    city = state.box.city
    sites = tuple(city.find(site, field) for site in so_far.sites_bought)
    if any(site not in city.sites for site in sites):
        raise Illegal(field, NOT_A_BUSINESS)
    if len(set(sites)) < len(sites):
        raise Illegal(field, BOUGHT_TWICE)
    if is_over_the_cap(state.options, so_far.moves_bought):
        raise Illegal(field, MOVE_CAPPED)
    rivals = state.rivals(state.active)
    if len(set(rivals).intersection(so_far.lenders)) < len(so_far.lenders):
        raise Illegal(field, _BAD_LENDER)
    if so_far.lenders and len(rivals) < 2:
        raise Illegal(field, NO_THIRD_FAMILY)
    return Turn(
        stage=_stage(so_far),
        moves=so_far.moves,
        moves_bought=so_far.moves_bought,
        reds_bought=so_far.reds_bought,
        sites_bought=sites,
        paid_off=so_far.paid_off,
        offers=so_far.offers,
        refusals=so_far.refusals,
        lenders=so_far.lenders,
        edge=so_far.edge,
        crackdown=so_far.crackdown,
    )


def _stage(so_far: TurnSoFar) -> Stage:
    if so_far.has_moved or so_far.moves_bought:
        return Stage.MOVING
    return Stage.BUYING if so_far.reds_bought else Stage.HIRING
