"""Moving pieces along streets, through properties, on the Freeway and by Subway."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision, Refusal
from cloakdice.games.mobopoly.city import City, distances, outside, route
from cloakdice.games.mobopoly.components import MOVE_PRICE
from cloakdice.games.mobopoly.options import MOVE_CAP, Options
from cloakdice.games.mobopoly.rules.asking import CANCEL, Question, ask
from cloakdice.games.mobopoly.rules.control import holder, put
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import BANK, Piece, Stage, State

OFF_THE_CUT = Refusal(Rule.MOVES, "That is outside the part of the city that this scenario uses.")


def closed(state: State) -> frozenset[int]:
    return outside(state.box.city, state.cut) if state.cut else frozenset()


def commanded(state: State) -> list[Piece]:
    """The pieces that the active player may move and attack with: the family's own, and any borrowed Thugs."""
    seat, lenders = state.active, state.now.lenders
    pieces = [piece for piece in state.pieces if piece.seat == seat or (piece.seat in lenders and not piece.boss)]
    return [piece for piece in pieces if piece.at not in closed(state)] if state.cut else pieces


def blocked(state: State) -> frozenset[int]:
    """Where no piece may stop. Only streets fill up."""
    taken = state.box.city.streets.intersection([piece.at for piece in state.pieces])
    return taken | closed(state) if state.cut else taken


def walls(state: State, piece: Piece, taken: frozenset[int]) -> frozenset[int]:
    """Which of the `taken` spaces this piece may not even pass. A Boss walks through his own Thugs."""
    return taken.difference([thug.at for thug in state.thugs(piece.seat)]) | closed(state) if piece.boss else taken


def moves_for_sale(options: Options, cash: int, bought: int = 0) -> int:
    return min(cash // MOVE_PRICE, MOVE_CAP - bought) if options.move_cap else cash // MOVE_PRICE


def reach(state: State) -> int:
    """The moves that the active player has left or can still buy."""
    return state.now.moves + moves_for_sale(state.options, state.players[state.active].cash, state.now.moves_bought)


def fare(moves: int, free: int) -> int:
    return max(0, moves - free) * MOVE_PRICE


def destinations(state: State, piece: Piece) -> Mapping[int, int]:
    """Every space where this piece can stop now, with the moves that it takes."""
    taken = blocked(state)
    found = distances(state.box.city, piece.at, walls(state, piece, taken), reach(state))
    return {space: moves for space, moves in found.items() if moves and space not in taken}


def way(state: State, piece: Piece, space: int) -> tuple[int, ...]:
    city, impassable = state.box.city, walls(state, piece, blocked(state))
    return route(city, distances(city, piece.at, impassable, reach(state)), impassable, space)


def movable(state: State) -> dict[str, Piece]:
    """By token. Of like Thugs on one space the last to arrive goes first, so that a business stays held."""
    if not reach(state):
        return {}
    exits, taken = state.box.city.exits, blocked(state)
    return {
        state.token(piece): piece
        for piece in commanded(state)
        if not taken.issuperset(exits[piece.at]) or (piece.boss and _boss_gets_out(state, piece, taken))
    }


def _boss_gets_out(state: State, boss: Piece, taken: frozenset[int]) -> bool:
    city, impassable = state.box.city, walls(state, boss, taken)
    # Two moves almost always settle it, and that search is far cheaper than the whole one.
    near = distances(city, boss.at, impassable, min(2, reach(state)))
    return any(moves and space not in taken for space, moves in near.items()) or bool(destinations(state, boss))


def pick_refusal(state: State, token: str) -> Refusal:
    if token not in map(state.token, commanded(state)):
        return Refusal(Rule.MOVES, "You move only your own pieces, and Thugs that are lent to you.")
    if not reach(state):
        return Refusal(Rule.BUY_MOVES, "You have no moves left and cannot buy another.")
    return Refusal(Rule.STREET, "That piece is boxed in: every street space beside it is taken.")


def by_subway(city: City, spaces: tuple[int, ...]) -> bool:
    return any(one in city.stations and other in city.stations for one, other in pairwise(spaces))


@dataclass(frozen=True, slots=True)
class Move(Question):
    """A piece is in hand. Moves beyond those left are bought on the way."""

    piece: Piece
    hired: bool = False
    """He has only just been hired, which is told together with his move."""

    def pending(self, state: State) -> Decision:
        ids = state.box.city.ids
        choices = [f"to:{ids[space]}" for space in destinations(state, self.piece)]
        prompt = "Choose where your Boss goes." if self.piece.boss else "Choose where this Thug goes."
        return ask(state, state.active, Rule.MOVES, prompt, [*choices, CANCEL])

    def choose(self, state: State, choice: str, log: Log) -> None:
        who, city, now = Who(state.active), state.box.city, state.now
        if choice == CANCEL:
            if self.hired:
                log.tell(Rule.HIRE, "{} hired a Thug.", who)
            return
        space = city.numbers[choice.removeprefix("to:")]
        now.trail = way(state, self.piece, space)
        moves = len(now.trail) - 1
        price = fare(moves, now.moves)
        now.stage = Stage.MOVING
        now.moves_bought += price // MOVE_PRICE
        now.moves = max(0, now.moves - moves)
        state.pay(state.active, BANK, price)

        seized = space in city.sites and holder(state, space) is None
        reason = Rule.HIRE if self.hired else Rule.BUY_MOVES if price else Rule.SEIZE if seized else Rule.MOVES
        rule, how = self._means(state) or (reason, "")
        log.tell(
            rule,
            "{:'s} {} {} {}{}, for ${:,} in moves." if price else "{:'s} {} {} {}{}.",
            *(Who(self.piece.seat), "new Thug" if self.hired else self.piece.rank),
            *("seized" if seized else "went to", city.name(space), how, price),
        )
        put(state, self.piece, space, log)

    def _means(self, state: State) -> tuple[Rule, str] | None:
        city, trail = state.box.city, state.now.trail
        if self.piece.boss and not blocked(state).isdisjoint(trail[1:]):
            return Rule.BOSS_PASSES, " past his own Thugs"
        if by_subway(city, trail):
            return Rule.SUBWAY, " by Subway"
        return None if city.freeways.isdisjoint(trail) else (Rule.FREEWAY, " by Freeway")

    def why_not(self, state: State, choice: str) -> Refusal | None:
        city, taken = state.box.city, blocked(state)
        space = city.numbers.get(choice.removeprefix("to:")) if choice.startswith("to:") else None
        if space is None:
            return None
        if space == self.piece.at:
            return Refusal(Rule.MOVES, "The piece is already there.")
        if space in closed(state):
            return OFF_THE_CUT
        if space in taken:
            return Refusal(Rule.STREET, "A street space holds only one piece.")
        moves = distances(city, self.piece.at, walls(state, self.piece, taken)).get(space)
        if moves is None:
            return Refusal(Rule.STREET, "Every way there is blocked by a piece on the street.")
        return Refusal(
            Rule.BUY_MOVES,
            f"The shortest open way takes {moves} moves. You have {state.now.moves} "
            f"and can buy {reach(state) - state.now.moves}.",
        )
