"""One-track strategies, which neither `hard` nor the stand-in box should fall to."""

from functools import cached_property, partial

from cloakdice.games.mobopoly.bots import policy
from cloakdice.games.mobopoly.bots.planner import Planner, sound_plans
from cloakdice.games.mobopoly.bots.plans import Purpose
from cloakdice.games.mobopoly.components import THUG_PRICE, Effect
from cloakdice.games.mobopoly.routes import distances


class Rush(Planner):
    """Buys cards until it can open a door, waits beside the rival's Penthouse, and saves the rest for the assault."""

    @cached_property
    def spendable(self):
        return min(self.player.cash, THUG_PRICE) if self.held(Effect.FRAME_UP) else self.player.cash

    def plans(self):
        self.new_card = 0 if self.held(Effect.FRAME_UP) else 2000
        return super().plans()

    def site_worth(self, seat, site, held):
        near = any(distances(self.city, self.state.penthouse(rival))[site] <= 4 for rival in self.rivals)
        return super().site_worth(seat, site, held) // 4 + 600 * near


class Bank(Planner):
    """Takes businesses and waits for the count."""

    def plans(self):
        return [plan for plan in super().plans() if plan.purpose not in (Purpose.ASSAULT, Purpose.SHOP)]


class Home(Bank):
    """Keeps its doors shut and stays in its own district."""

    def site_worth(self, seat, site, held):
        return super().site_worth(seat, site, held) * (self.city.spaces[site].district == self.player.home)


def planning(planner, view, decision, rng):
    return policy.choose(view, decision, lambda state, begun: sound_plans(state, begun, planner))


TRICKS = {
    "rush": partial(planning, Rush),
    "only bank": partial(planning, Bank),
    "stay at home": partial(planning, Home),
}
