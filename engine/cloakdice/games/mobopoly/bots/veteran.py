"""Better habits than `normal` has: more Red cards, savings for an assault, and a stronghold."""

from functools import cached_property

from cloakdice.games.mobopoly.bots.planner import Planner
from cloakdice.games.mobopoly.bots.plans import Plan, Purpose
from cloakdice.games.mobopoly.bots.stronghold import Stronghold, strongest
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.state import State

URGENT = 1500
WAR_CHEST = 2600
"""A rival's cash and Pay Day together, at which an assault is expected."""
BUILDING_FUND = 900
"""The cash that it takes to begin a stronghold."""
SAVING_FROM = 800
ALLOWANCE = 300
"""With a frame-up in hand and `SAVING_FROM` in cash, only this is spent on anything but the assault."""


class Veteran(Planner):
    new_card = 450

    def __init__(self, state: State, seat: int) -> None:
        super().__init__(state, seat)
        # Businesses change hands, so few of them are kept for as long as `normal` hopes.
        self.pay_days_ahead = self.pay_days_ahead * 2 // 3

    @cached_property
    def stronghold(self) -> Stronghold:
        """Once an assault is in sight, the Boss moves to where one frame-up cannot reach him, and stays there."""
        usual = super().stronghold
        strong = strongest(self.city, usual.boss, self.state.agency(self.seat))
        begun = any(thug.at in strong.guards and thug.at not in usual.guards for thug in self.state.thugs(self.seat))
        needed = any(self._could_assault(rival) for rival in self.rivals)
        return strong if begun or (needed and self.player.cash >= BUILDING_FUND) else usual

    def _could_assault(self, rival: int) -> bool:
        return bool(self.state.hands[rival]) and self.state.players[rival].cash + self.income(rival) >= WAR_CHEST

    @cached_property
    def spendable(self) -> int:
        if self.held(Effect.FRAME_UP) and self.player.cash >= SAVING_FROM:
            return ALLOWANCE
        return super().spendable

    def plans(self) -> list[Plan]:
        """Cards are bought before anything ordinary, since what they are may change the rest of the turn."""
        return sorted(super().plans(), key=_can_wait)


def _can_wait(plan: Plan) -> bool:
    buys_a_card = plan.purpose is Purpose.SHOP and plan.gain > 0
    return plan.gain < URGENT and not buys_a_card
