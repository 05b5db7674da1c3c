"""The `hard` bot: better habits than `normal`, and a look at how the whole turn would end."""

from collections.abc import Iterator
from functools import cached_property

from cloakdice.games.mobopoly.bots.plans import Errand, Plan, Planner, Purpose
from cloakdice.games.mobopoly.bots.policy import after, starting_with
from cloakdice.games.mobopoly.bots.stronghold import Stronghold, strongest
from cloakdice.games.mobopoly.components import Effect
from cloakdice.games.mobopoly.rules.control import incomes
from cloakdice.games.mobopoly.state import State

OPENINGS = 3
"""How many ways to go on with a turn are played out."""
DEPTH = 3
"""How many more plans follow each of them."""
MARGIN = 200
"""How much better a turn must end for the order of the plans to be overruled."""
URGENT = 1500
WAR_CHEST = 2600
"""A rival's cash and Pay Day together, at which an assault is expected."""
BUILDING_FUND = 900
SAVING_FROM, ALLOWANCE = 800, 300
"""With a frame-up in hand and this much cash, only the allowance is spent on anything but the assault."""
_UNWEIGHED = (Purpose.CASH_IN, Purpose.SHOP, Purpose.PAY_OFF, Purpose.ADVANCE, Purpose.GUARD, Purpose.FLEE)
"""What these gain is certain, or is not on the board at the end of the turn."""


class Veteran(Planner):
    new_card = 450

    def __init__(self, state: State, seat: int) -> None:
        super().__init__(state, seat)
        # Businesses change hands, so few of them are kept for as long as `normal` hopes.
        self.horizon = self.horizon * 2 // 3

    @cached_property
    def stronghold(self) -> Stronghold:
        """Once an assault is in sight, the Boss moves to where one frame-up cannot reach him, and stays there."""
        state, usual = self.state, super().stronghold
        strong = strongest(self.city, usual.boss, state.agency(self.seat))
        if any(thug.at in strong.guards and thug.at not in usual.guards for thug in state.thugs(self.seat)):
            return strong
        paid = incomes(state)
        armed = any(
            state.players[each].cards and state.players[each].cash + paid[each] >= WAR_CHEST for each in self.rivals
        )
        return strong if armed and self.player.cash >= BUILDING_FUND else usual

    @cached_property
    def purse(self) -> int:
        return ALLOWANCE if self.held(Effect.FRAME_UP) and self.player.cash >= SAVING_FROM else super().purse

    def plans(self) -> list[Plan]:
        """Cards are bought before anything ordinary, since what they are may change the rest of the turn."""
        return sorted(
            super().plans(),
            key=lambda plan: plan.gain < URGENT and not (plan.purpose is Purpose.SHOP and plan.gain > 0),
        )


def look_ahead(state: State, begun: Errand) -> Iterator[Plan]:
    """Plays out the turn after the best plan of each kind, and takes the one whose turn ends best."""
    openings: dict[Purpose, tuple[Plan, State]] = {}
    for plan in starting_with(Veteran(state, state.active).plans(), begun):
        wanted = (plan.gain > 0 or begun) and plan.purpose not in openings
        if wanted and (done := after(state, plan.errands) or after(state, plan.errands[:1])):
            if plan.purpose not in _UNWEIGHED:
                openings[plan.purpose] = plan, done
            elif not openings:
                yield plan
        if len(openings) == OPENINGS:
            break
    turns = list(openings.values())
    if len(turns) > 1:
        ends = [_best_end(done) + MARGIN * (rank == 0) for rank, (_, done) in enumerate(turns)]
        yield turns[ends.index(max(ends))][0]
    yield from (plan for plan, _ in turns)


def _best_end(state: State) -> int:
    """The best evaluation on the way, if each further plan is simply the most promising one."""
    planner = Veteran(state, state.active)
    best = planner.evaluate()
    for _ in range(DEPTH):
        rest = (plan for plan in planner.plans() if plan.gain > 0 and plan.purpose is not Purpose.SHOP)
        done = next(filter(None, (after(planner.state, plan.errands) for plan in rest)), None)
        if done is None:
            break
        planner = Veteran(done, done.active)
        best = max(best, planner.evaluate())
    return best
