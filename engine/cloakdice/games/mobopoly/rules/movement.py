"""Moving pieces along streets, through properties, on the Freeway and by Subway."""

from collections.abc import Mapping
from dataclasses import dataclass

from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.games.mobopoly.components import MOVE_PRICE
from cloakdice.games.mobopoly.options import MOVE_CAP, Options
from cloakdice.games.mobopoly.routes import by_freeway, by_subway, distances, outside, route
from cloakdice.games.mobopoly.rules.about import Moving
from cloakdice.games.mobopoly.rules.asking import Question, ask, must_wait
from cloakdice.games.mobopoly.rules.choices import CANCEL, Cancel, GoTo, Token, all_named, go_to_each
from cloakdice.games.mobopoly.rules.control import first_to_leave, move_piece
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import BANK, Piece, Stage, State, Table

OFF_THE_CUT = Refusal(Rule.MOVES, "That is outside the part of the city that this scenario uses.")
STREET_TAKEN = Refusal(Rule.STREET, "A street space holds only one piece.")
MOVE_CAPPED = Refusal(Rule.BUY_MOVES, f"This table allows at most {MOVE_CAP} bought moves in a turn.")
_NOWHERE = frozenset[int]()


def closed(table: Table) -> frozenset[int]:
    """The spaces outside a scenario's cut of the city."""
    return outside(table.box.city, table.cut) if table.cut else _NOWHERE


def within_cut(table: Table, pieces: list[Piece]) -> list[Piece]:
    if not table.cut:
        return pieces
    return [piece for piece in pieces if piece.at not in closed(table)]


def commanded(table: Table) -> list[Piece]:
    """The pieces that the active player may move and attack with: the family's own, and any borrowed Thugs."""
    seat = table.active
    lenders = table.now.lenders
    if lenders:
        pieces = [piece for piece in table.pieces if piece.seat == seat or (piece.seat in lenders and not piece.boss)]
    else:
        pieces = [piece for piece in table.pieces if piece.seat == seat]
    return within_cut(table, pieces)


def blocked(table: Table) -> frozenset[int]:
    """Where no piece may stop. Only streets fill up."""
    taken = table.box.city.streets.intersection([piece.at for piece in table.pieces])
    return taken | closed(table) if table.cut else taken


def walls(table: Table, piece: Piece, taken: frozenset[int]) -> frozenset[int]:
    """Which of the `taken` spaces this piece may not even pass. A Boss walks through his own Thugs."""
    if not piece.boss:
        return taken
    own_thugs = [thug.at for thug in table.thugs(piece.seat)]
    return taken.difference(own_thugs) | closed(table)


def moves_for_sale(options: Options, cash: int, bought: int = 0) -> int:
    affordable = cash // MOVE_PRICE
    return min(affordable, MOVE_CAP - bought) if options.move_cap else affordable


def is_over_the_cap(options: Options, bought: int) -> bool:
    return options.move_cap and bought > MOVE_CAP


def reach(table: Table) -> int:
    """The moves that the active player has left or can still buy."""
    cash = table.players[table.active].cash
    return table.now.moves + moves_for_sale(table.options, cash, table.now.moves_bought)


def fare(moves: int, free: int) -> int:
    """What `moves` cost someone who has `free` of them in hand."""
    return max(0, moves - free) * MOVE_PRICE


def moves_needed(table: Table, piece: Piece) -> Mapping[int, int]:
    """For every space that this piece can get to or past now."""
    return distances(table.box.city, piece.at, walls(table, piece, blocked(table)), reach(table))


def moves_to(table: Table, piece: Piece) -> Mapping[int, int]:
    """As `moves_needed`, for someone who could pay for any number of moves."""
    return distances(table.box.city, piece.at, walls(table, piece, blocked(table)))


def destinations(table: Table, piece: Piece) -> Mapping[int, int]:
    """Every space where this piece can stop now, with the moves that it takes."""
    taken = blocked(table)
    found = dict(distances(table.box.city, piece.at, walls(table, piece, taken), reach(table)))
    del found[piece.at]
    for space in taken:
        found.pop(space, None)
    return found


def ways(table: Table, piece: Piece, goals: list[int]) -> list[tuple[int, ...]]:
    """A shortest open path to each of these destinations."""
    city = table.box.city
    impassable = walls(table, piece, blocked(table))
    found = distances(city, piece.at, impassable, reach(table))
    return [route(city, found, impassable, goal) for goal in goals]


def movable(table: Table) -> list[Piece]:
    """One of each set of like pieces that has somewhere to go."""
    return movable_among(table, commanded(table))


def picked(table: Table, token: Token) -> Piece:
    """The one of the `movable` pieces that a legal choice means."""
    return first_to_leave(table, all_named(table, table.pieces, token))[0]


def movable_among(table: Table, pieces: list[Piece]) -> list[Piece]:
    if not reach(table):
        return []
    exits = table.box.city.exits
    taken = blocked(table)
    free_to_go = [
        piece
        for piece in pieces
        if not taken.issuperset(exits[piece.at]) or (piece.boss and _boss_gets_out(table, piece, taken))
    ]
    return first_to_leave(table, free_to_go)


def _boss_gets_out(table: Table, boss: Piece, taken: frozenset[int]) -> bool:
    # One step past a Thug of his own almost always settles it, and is far cheaper than the whole search.
    exits = table.box.city.exits
    if reach(table) >= 2 and not table.cut:
        for piece in table.pieces:
            is_own_guard = piece.at in exits[boss.at] and piece.seat == boss.seat
            if is_own_guard and any(space not in taken and space != boss.at for space in exits[piece.at]):
                return True
    return bool(destinations(table, boss))


def pick_refusal(table: Table, token: Token) -> Refusal:
    if not all_named(table, commanded(table), token):
        return Refusal(Rule.MOVES, "You move only your own pieces, and Thugs that are lent to you.")
    if not reach(table):
        return Refusal(Rule.BUY_MOVES, "You have no moves left and cannot buy another.")
    return Refusal(Rule.STREET, "That piece is boxed in: every street space beside it is taken.")


@dataclass(frozen=True, slots=True)
class Move(Question):
    """A piece is in hand. Moves beyond those left are bought on the way."""

    piece: Piece
    hired: bool = False
    """He has only just been hired, which is told together with his move."""

    def about(self, state: State) -> Moving:
        return Moving(self.piece, self.hired)

    def pending(self, state: State) -> Decision:
        go_to = go_to_each(state.box.city)
        choices: list[Choice] = [go_to[space] for space in destinations(state, self.piece)]
        choices.append(CANCEL)
        prompt = "Choose where your Boss goes." if self.piece.boss else "Choose where this Thug goes."
        return ask(state, state.active, Rule.MOVES, prompt, choices)

    def choose(self, state: State, choice: GoTo | Cancel, log: Log) -> None:
        if isinstance(choice, Cancel):
            if self.hired:
                log.tell(Rule.HIRE, "{} hired a Thug.", Who(state.active))
            return
        goal = state.box.city.numbers[choice.space]
        moves = moves_needed(state, self.piece)[goal]
        # Only the log needs the way that the piece takes.
        path = ways(state, self.piece, [goal])[0] if log.listening else (self.piece.at, goal)
        now = state.now
        price = fare(moves, now.moves)
        now.stage = Stage.MOVING
        now.moves_bought += price // MOVE_PRICE
        now.moves = max(0, now.moves - moves)
        state.pay(state.active, BANK, price, log)
        if log.listening:
            self._tell(state, path, price, log)
        move_piece(state, self.piece, path, log)

    def _tell(self, table: Table, path: tuple[int, ...], price: int, log: Log) -> None:
        """One line tells the whole move, and cites the least usual rule that it used."""
        city = table.box.city
        goal = path[-1]
        seized = goal in city.sites and goal not in table.holders
        how = ""
        if self.piece.boss and not blocked(table).isdisjoint(path[1:]):
            rule, how = Rule.BOSS_PASSES, " past his own Thugs"
        elif by_subway(city, path):
            rule, how = Rule.SUBWAY, " by Subway"
        elif by_freeway(city, path):
            rule, how = Rule.FREEWAY, " by Freeway"
        elif self.hired:
            rule = Rule.HIRE
        elif price:
            rule = Rule.BUY_MOVES
        else:
            rule = Rule.SEIZE if seized else Rule.MOVES
        mover = "new Thug" if self.hired else self.piece.rank
        verb = "seized" if seized else "went to"
        cost = f", for ${price:,} in moves" if price else ""
        log.tell(rule, "{:'s} {} {} {}{}{}.", Who(self.piece.seat), mover, verb, city.name(goal), how, cost)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if not isinstance(choice, GoTo):
            return must_wait(choice, "Move the piece in hand, or put it back.")
        city = state.box.city
        taken = blocked(state)
        space = city.numbers.get(choice.space)
        if space is None:
            return Refusal(Rule.MOVES, "The city has no such space.")
        if space == self.piece.at:
            return Refusal(Rule.MOVES, "The piece is already there.")
        if space in closed(state):
            return OFF_THE_CUT
        if space in taken:
            return STREET_TAKEN
        moves = moves_to(state, self.piece).get(space)
        if moves is None:
            return Refusal(Rule.STREET, "Every way there is blocked by a piece on the street.")
        in_hand = state.now.moves
        for_sale = reach(state) - in_hand
        reason = f"The shortest open way takes {moves} moves. You have {in_hand} and can buy {for_sale}."
        return Refusal(Rule.BUY_MOVES, reason)
