"""What a position is worth to a seat, in dollars."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from cloakdice.core import dice
from cloakdice.core.choice import id_of
from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.bots.stronghold import Stronghold, behind_doors
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import MOVE_PRICE, THUG_PRICE, THUGS_FOR_A_BOSS, Card, Effect
from cloakdice.games.mobopoly.rules.attempts import odds
from cloakdice.games.mobopoly.rules.choices import Crew
from cloakdice.games.mobopoly.rules.control import holdings, income
from cloakdice.games.mobopoly.rules.crews import crews, victims
from cloakdice.games.mobopoly.rules.movement import blocked
from cloakdice.games.mobopoly.rules.promises import promised
from cloakdice.games.mobopoly.state import Piece, State

ROLLS = len(dice.ROLLS)
CERTAIN = 1000
"""Chances are whole numbers out of this, so that no rounding differs between machines."""
BOSS = 12_000
"""What it is worth to keep one's own Boss, and to kill the last rival's."""
GOOD_NAME = 900
"""A promise is broken only for more than this."""
UNSEEN_CARD = 380
FORESIGHT = 12
"""Rounds of income that a business is credited with."""
MOST_PAY_DAYS = 45
"""In tenths."""
_CARD_WORTH = {Effect.FRAME_UP: 1000, Effect.DOUBLE: 1200, Effect.RAID: 300, Effect.GETAWAY: 150, Effect.CAB: 150}


def card_worth(card: Card) -> int:
    match card.effect:
        case Effect.COLLECT:
            return card.amount
        case Effect.MORE_MOVES | Effect.RECRUITS:
            return card.amount * MOVE_PRICE * 2 // 3
        case Effect.EDGE:
            return card.amount * 250
        case Effect.PAY_OFF:
            return card.amount // 4
    return _CARD_WORTH.get(card.effect, UNSEEN_CARD)


class Prospect(NamedTuple):
    """An attempt that could be called now, with its best crew."""

    victim: Piece
    crew: Crew
    worth: int


def best_of(prospects: Sequence[Prospect]) -> Prospect:
    """The crew's id settles a tie, so that the order of the list does not."""
    return max(prospects, key=lambda prospect: (prospect.worth, id_of(prospect.crew)))


class Judge:
    """One seat's reading of one position. It counts other seats' Red cards but never looks at them."""

    new_card = 250
    """What a Red card off the deck is worth buying for."""
    keeps_promises = True
    """Unless breaking one gains more than `GOOD_NAME`."""
    budget = 20_000
    """For moves and purchases in one turn. It is about twice the most that `normal` spends with the stand-in box."""
    trust = CERTAIN
    """The chance that it gives a rival's promise of being kept, until that rival has broken one."""
    never_sold: tuple[Effect, ...] = (Effect.FRAME_UP,)
    """The cards that a buyer could turn against the seller's Boss."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.city = state.box.city
        self.player = state.players[seat]
        self.hand = state.hands[seat]
        self.rivals = state.rivals(seat)
        self.holders = state.holders
        self.holdings = holdings(state)
        self.taken = blocked(state)
        self.rounds_left = 0 if state.time_up else state.options.rounds - state.round
        self.pay_days_ahead = self.pay_days_in(min(self.rounds_left, FORESIGHT))

    def pay_days_in(self, rounds: int) -> int:
        """In tenths."""
        box = self.state.box
        turns = rounds * (len(self.rivals) + 1)
        # Half of all rolls draw a White card, which makes five tenths of a card a turn.
        return min(MOST_PAY_DAYS, 5 * turns * box.pay_days // len(box.white_deck))

    @cached_property
    def boss(self) -> Piece:
        return self.state.boss(self.seat)

    @cached_property
    def stronghold(self) -> Stronghold:
        return behind_doors(self.city, self.state.penthouse(self.seat))

    @property
    def doors(self) -> Sequence[int]:
        """Where the guards belong. They stay even while the Boss is out, for his return."""
        return self.stronghold.guards

    def card(self, card_id: str) -> Card:
        return self.state.box.reds[card_id]

    def trade_value(self, card_id: str) -> int:
        """What a card is worth having, when it is bought or sold."""
        return card_worth(self.card(card_id))

    def held(self, effect: Effect) -> list[str]:
        return [card for card in self.hand if self.card(card).effect is effect]

    def income(self, seat: int) -> int:
        return income(self.state.box.businesses, self.holdings[seat])

    def cost_of_betraying(self, rival: int) -> int:
        return GOOD_NAME if self.keeps_promises and promised(self.state, self.seat, rival) else 0

    def set_worth(self, business: int, sites: int) -> int:
        """Some of a full set's pay is credited early, so that a set that starts at nothing gets started."""
        kind = self.state.box.businesses[business]
        share_of_full_set = sites * kind.pays(DISTRICTS) // DISTRICTS
        return (3 * kind.pays(sites) + share_of_full_set) * self.pay_days_ahead // 40

    def site_worth(self, seat: int, site: int, held: bool) -> int:
        """What a site adds for a seat that already has it, if `held`, or else would add."""
        business = self.city.sites[site]
        sites = self.holdings[seat][business]
        others = min(sites - 1 if held else sites, DISTRICTS - 1)
        return self.set_worth(business, others + 1) - self.set_worth(business, others)

    def prize(self, rival: int) -> int:
        """For killing this rival's Boss."""
        return BOSS if len(self.rivals) == 1 else BOSS // 3 + self.wealth(rival)

    def stake(self, victim: Piece) -> int:
        """What this victim's death would bring."""
        if victim.boss:
            return self.prize(victim.seat)
        holder = self.holders.get(victim.at)
        worth = THUG_PRICE
        if holder == victim:
            rivals_loss = self.site_worth(victim.seat, victim.at, held=True) // len(self.rivals)
            return worth + rivals_loss + self.site_worth(self.seat, victim.at, held=False)
        if holder is not None and holder.seat == self.seat:
            worth += self.site_worth(self.seat, victim.at, held=True) // 2
        if victim.at in self.city.posts[self.boss.at] or victim.at in self.doors:
            worth += BOSS // 6
        return worth

    def loss(self, piece: Piece) -> int:
        """What it would cost for this piece to die or leave its place."""
        if piece.boss:
            return BOSS
        if piece.seat != self.seat:
            return 0
        if piece.at in self.doors:
            return 4 * THUG_PRICE + (BOSS // 4 if self.rounds_left else 0)
        if self.holders.get(piece.at) == piece:
            return self.site_worth(self.seat, piece.at, held=True)
        return 0

    def attempt_worth(self, victim: Piece, crew: Sequence[Piece], more_edge: int = 0) -> int:
        kills, backfires = odds(self.state.box.chart(victim.boss, len(crew)), self.state.now.edge + more_edge)
        casualty = THUG_PRICE + min(self.loss(piece) for piece in crew)
        expected = (kills * self.stake(victim) - backfires * casualty) // ROLLS
        return expected - self.cost_of_betraying(victim.seat)

    def prospect(self, victim: Piece, more_edge: int = 0) -> Prospect:
        options = crews(self.state, victim).items()
        return best_of([Prospect(victim, crew, self.attempt_worth(victim, men, more_edge)) for crew, men in options])

    def prospects(self, more_edge: int = 0) -> list[Prospect]:
        """One for each victim in reach. Only the active seat has any."""
        return [self.prospect(victim, more_edge) for victim in victims(self.state)]

    def spoils(self, more_edge: int = 0) -> int:
        """What the attempts in reach are worth together. Attackers on one space are counted for one of them."""
        best_at: dict[int, int] = {}
        for victim, _, worth in self.prospects(more_edge):
            best_at[victim.at] = max(worth, best_at.get(victim.at, 0))
        return sum(best_at.values())

    def wealth(self, seat: int) -> int:
        state = self.state
        total = state.players[seat].cash + THUG_PRICE * len(state.thugs(seat))
        total += sum(self.set_worth(business, sites) for business, sites in enumerate(self.holdings[seat]))
        if self.rounds_left <= 0:
            return total
        if seat == self.seat:
            return total + sum(card_worth(self.card(card)) for card in self.hand)
        return total + UNSEEN_CARD * len(state.hands[seat])

    def risk(self, boss: Piece | None = None) -> int:
        """The chance that the Boss dies before this seat's next turn, were he standing as `boss`."""
        safe = CERTAIN
        for rival in self.rivals:
            safe -= safe * self.risk_from(rival, boss or self.boss) // CERTAIN
        return CERTAIN - safe

    def risk_from(self, rival: int, boss: Piece) -> int:
        walls = danger.obstacles(self.state, rival) - {self.boss.at}
        if boss.at in self.city.streets:
            walls |= {boss.at}
        cash = self.state.players[rival].cash + self.income(rival) // 3
        return max(self.kill_chance(rival, boss, walls, cash), self._risk_of_frame_up(rival, boss, walls, cash))

    def _risk_of_frame_up(self, rival: int, boss: Piece, walls: frozenset[int], cash: int) -> int:
        """Each card in a rival's hand, or about to be bought, may be the one that clears a guard away."""
        box = self.state.box
        frame_ups = [card for card in box.red if card.effect is Effect.FRAME_UP and card.copies]
        guards = walls.intersection([*self.doors, *self.city.adjacent[boss.at]]) - {boss.at}
        if not frame_ups or not guards or cash < frame_ups[0].amount:
            return 0
        share_of_deck = CERTAIN * sum(card.copies for card in frame_ups) // len(box.red_deck)
        has_one = min(CERTAIN * 9 // 10, share_of_deck * (2 * len(self.state.hands[rival]) + 1))
        # Indoors one gap lets everybody in, so the gaps need not be tried one by one.
        gaps = [frozenset([guard]) for guard in sorted(guards)] if boss.at in self.city.streets else [guards]
        worst = max(self.kill_chance(rival, boss, walls - gap, cash - frame_ups[0].amount) for gap in gaps)
        return has_one * worst // CERTAIN

    def kill_chance(self, rival: int, boss: Piece, walls: frozenset[int], cash: int) -> int:
        """With the largest crew that the rival can afford on a good roll."""
        crew = danger.cheapest_crew(self.state, rival, boss, walls)
        while len(crew) >= THUGS_FOR_A_BOSS:
            if danger.affordable(self.state, crew, cash, danger.AVERAGE_ROLL + 2):
                return CERTAIN * odds(self.state.box.chart(True, len(crew))).kills // ROLLS
            crew.pop()
        return 0

    def evaluate(self) -> int:
        """The seat's wealth and the attempts it has lined up, less its rivals' average and the danger to its Boss."""
        rivals_average = sum(self.wealth(rival) for rival in self.rivals) // len(self.rivals)
        return self.wealth(self.seat) - rivals_average + self.spoils() - self.risk() * BOSS // CERTAIN
