"""One-track strategies, which neither a `hard` bot nor a stand-in box should fall to."""

from functools import cached_property

from cloakdice import games
from cloakdice.games.crows.bots.errands import gap, whereabouts
from cloakdice.games.crows.rules.acting import Act, React
from cloakdice.games.mobopoly.bots import policy
from cloakdice.games.mobopoly.bots.plans import Planner, Purpose
from cloakdice.games.mobopoly.city import distances
from cloakdice.games.mobopoly.components import THUG_PRICE, Effect


def insisting(game_id, *wanted, never=()):
    """Takes a choice that starts with one of `wanted` whenever it can, and otherwise plays as `normal`."""

    def bot(view, decision, rng):
        allowed = [choice for choice in decision.choices if not choice.startswith(never)] or decision.choices
        for start in wanted:
            if found := [choice for choice in allowed if choice.startswith(start)]:
                return rng.choice(found)
        choice = games.game(game_id).bots["normal"](view, decision, rng)
        return choice if choice in allowed else rng.choice(allowed)

    return bot


class Rush(Planner):
    """Buys cards until it can open a door, waits beside the rival's Penthouse, and saves the rest for the assault."""

    @cached_property
    def purse(self):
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


def planning(planner):
    def ranking(state, begun):
        plans = policy.starting_with(planner(state, state.active).plans(), begun)
        return (plan for plan in plans if (begun or plan.gain > 0) and policy.after(state, plan.errands[:1]))

    return lambda view, decision, rng: policy.choose(view, decision, ranking)


def heading_for(goal, *wanted):
    """A Crows player who does one of `wanted` if it can, and otherwise walks straight to the squares of `goal`."""
    usual = insisting("crows", *wanted)

    def bot(view, decision, rng):
        state, step, choice = view.table, view.table.steps[-1], usual(view, decision, rng)
        if not isinstance(step, Act | React) or choice.startswith(wanted):
            return choice
        me = state.figures[step.board]
        squares = goal(state, me)
        ways = {way: gap(state, way[5:], squares) for way in decision.choices if way.startswith("move:")}
        nearer = [way for way, far in ways.items() if far < gap(state, whereabouts(state, me), squares)]
        return rng.choice(nearer) if nearer else choice

    return bot


def _towers(state, me):
    return state.foot(1 - me.seat if me.automaton or not state.sides[me.seat].stock else me.seat)


def _opponents(state, me):
    return tuple(other.square for other in state.boards(1 - me.seat) if other.square)


TRICKS = {
    "top-secret": {
        "always bank": insisting("top-secret", "bank"),
        "always wait": insisting("top-secret", "wait", "keep:"),
        "moles first, then assassins": insisting("top-secret", "play:mole", "play:assassin"),
        "assassins first, then moles": insisting("top-secret", "play:assassin", "play:mole"),
    },
    "assassin": {
        "attack at every chance": insisting("assassin", "sell:", "attack:", "bonus:"),
        "always the cheapest class": insisting("assassin", "hire:C"),
        "never attack": insisting("assassin", never=("attack:", "bonus:")),
    },
    "mobopoly": {"rush": planning(Rush), "only bank": planning(Bank), "stay at home": planning(Home)},
    "crows": {
        "rush the Tower": heading_for(_towers, "take"),
        "hunt the Opponents": heading_for(_opponents, "objective"),
        "hide": insisting("crows", "hide", "climb", "end", "pass"),
    },
}
