"""What a plan is, and what every kind of plan draws on: spare Thugs, spare cash and the choices that move them."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from cloakdice.core.choice import Choice
from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.bots.judgement import ROLLS, Judge
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, THUG_PRICE, Effect
from cloakdice.games.mobopoly.danger import Approach
from cloakdice.games.mobopoly.routes import distances
from cloakdice.games.mobopoly.rules import buying, movement
from cloakdice.games.mobopoly.rules.attempts import odds
from cloakdice.games.mobopoly.rules.choices import BUY_BUSINESS, CANCEL, HIRE, SEND_NEW, GoTo, Pick, Site, ThugAt
from cloakdice.games.mobopoly.state import Piece

Action = tuple[Choice, ...]
"""The choices from one main prompt of a turn to the next."""

RESERVE = 400
"""Kept for bills, unless a Boss is at stake."""
FREE_MOVE = 60
"""What a move from the dice could have earned elsewhere."""
MOST_SPARE_THUGS = 3
"""Plans are made for no more than this many."""


class Purpose(StrEnum):
    CASH_IN = "cash in"
    GUARD = "guard"
    FLEE = "flee"
    SEIZE = "seize"
    MUSCLE = "muscle in"
    ASSAULT = "assault"
    BESIEGE = "besiege"
    RELIEVE = "relieve"
    PAY_OFF = "pay-off"
    SHOP = "shop"
    ARM = "arm"
    ADVANCE = "advance"


class Plan(NamedTuple):
    gain: int
    purpose: Purpose
    actions: Sequence[Action]
    goal: int | None = None
    """The space that it is about, if there is one."""


class SpareThug(NamedTuple):
    piece: Piece | None
    """None is one who could be hired."""
    start: int
    wage: int


def cost_of_moves(moves: int, free: int) -> int:
    """Moves from the dice are not free, since they could have been used elsewhere."""
    return movement.fare(moves, free) + FREE_MOVE * min(moves, free)


class Organiser(Judge):
    """The active seat's means."""

    @cached_property
    def spendable(self) -> int:
        """The cash that ordinary business may use. A wage can nearly always be spared, or the roll would go unused."""
        cash = self.player.cash
        fees = [self.card(card).amount for card in self.held(Effect.FRAME_UP)]
        # Once the price of a frame-up is in hand, it is put by until there is money for the attackers too.
        put_by = fees[0] if fees and cash >= fees[0] + RESERVE else 0
        at_least = THUG_PRICE if cash >= RESERVE // 2 else 0
        return max(cash - RESERVE - put_by, at_least)

    @cached_property
    def spare_thugs(self) -> list[SpareThug]:
        """Thugs with nothing to do where they stand, one to a space, and one who could be hired."""
        state = self.state
        busy = self.busy_spaces()
        idle = {
            thug.at: thug
            for thug in state.thugs(self.seat)
            if thug.at not in busy and self.holders.get(thug.at) != thug
        }
        found = [SpareThug(thug, thug.at, 0) for thug in idle.values()][-MOST_SPARE_THUGS:]
        agency = state.agency(self.seat)
        if agency not in idle and buying.hire_refusal(state) is None:
            found.append(SpareThug(None, agency, buying.thug_price(state, self.seat)))
        return found

    def busy_spaces(self) -> set[int]:
        """Where a Thug is of use although he holds nothing: at a door, in a fight, or within reach of a Boss."""
        busy = set(self.doors)
        for piece in self.state.pieces:
            if piece.seat == self.seat:
                continue
            if piece.at in self.city.sites or piece.at in self.city.penthouses:
                busy.add(piece.at)
            if piece.boss:
                busy.update(self.city.posts[piece.at])
        return busy

    def moves_from(self, space: int) -> Mapping[int, int]:
        return distances(self.city, space, self.taken)

    def actions_for(self, approach: Approach) -> list[Action]:
        """The choices that hire or station a Thug, if need be, and walk him to his post."""
        start = self.city.ids[approach.start]
        go = GoTo(self.city.ids[approach.post])
        walk: list[Action] = [(Pick(ThugAt(start, self.seat)), go)] if approach.moves else []
        if approach.bought:
            return [(BUY_BUSINESS, Site(start), SEND_NEW), *walk]
        if approach.piece is not None:
            return walk
        if self.state.options.strict_order:
            return [(HIRE,), *walk]
        return [(HIRE, go if approach.moves else CANCEL)]

    def cost_of(self, crew: Sequence[Approach], cash: int) -> int | None:
        """None if `cash` is not enough."""
        now = self.state.now
        if not danger.affordable(self.state, crew, cash, now.moves, now.moves_bought):
            return None
        return danger.total_price(crew) + cost_of_moves(danger.total_moves(crew), now.moves)

    def send(self, purpose: Purpose, goals: Mapping[int, int], cash: int) -> Iterator[Plan]:
        """Each spare Thug's best two of these spaces, which come with what reaching them gains."""
        if not goals:
            return
        now = self.state.now
        for piece, start, wage in self.spare_thugs:
            if wage > cash:
                continue
            moves_to = self.moves_from(start)
            reach = now.moves + movement.moves_for_sale(self.state.options, cash - wage, now.moves_bought)
            options = [
                (gain - wage - cost_of_moves(moves_to[space], now.moves), space)
                for space, gain in goals.items()
                if 0 < moves_to.get(space, 0) <= reach and space not in self.taken
            ]
            for gain, space in sorted(options, reverse=True)[:2]:
                yield Plan(gain, purpose, self.actions_for(Approach(piece, start, space, moves_to[space], wage)), space)

    def one_more_attacker(self, victim: Piece) -> int:
        """What one more attacker on the space of this Thug would add."""
        present = sum(piece.at == victim.at and piece.seat == self.seat for piece in self.state.pieces)
        if present >= MOST_ATTACKERS or self.cost_of_betraying(victim.seat):
            return 0
        box = self.state.box
        kills_now = odds(box.chart(False, present)).kills if present else 0
        kills_then = odds(box.chart(False, present + 1)).kills
        return (kills_then - kills_now) * self.stake(victim) // ROLLS
