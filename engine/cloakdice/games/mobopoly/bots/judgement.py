"""What a position is worth to a seat, in dollars."""

from collections.abc import Sequence
from functools import cached_property

from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.bots.stronghold import Stronghold, behind_doors
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import MOVE_PRICE, THUG_PRICE, THUGS_FOR_A_BOSS, Card, Effect
from cloakdice.games.mobopoly.rules import attempts
from cloakdice.games.mobopoly.rules.control import holders, holdings, income
from cloakdice.games.mobopoly.rules.deals import promised
from cloakdice.games.mobopoly.rules.movement import blocked
from cloakdice.games.mobopoly.state import Piece, State

ROLLS = 36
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


class Judge:
    """One seat's reading of one position. It counts other seats' Red cards but never looks at them."""

    new_card = 250
    """What a Red card off the deck is worth buying for."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.city = state.box.city
        self.player = state.players[seat]
        self.rivals = state.rivals(seat)
        self.holders = holders(state)
        self.holdings = holdings(state)
        self.taken = blocked(state)
        self.rounds_left = 0 if state.time_up else state.options.rounds - state.round
        pay_days = sum(card.copies for card in state.box.white if card.effect is Effect.PAY_DAY)
        turns = min(self.rounds_left, FORESIGHT) * (len(self.rivals) + 1)
        # Half of all rolls draw a White card.
        self.horizon = min(MOST_PAY_DAYS, 5 * turns * pay_days // len(state.box.white_deck))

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

    def held(self, effect: Effect) -> list[str]:
        return [card for card in self.player.cards if self.state.box.reds[card].effect is effect]

    def estate(self, business: int, sites: int) -> int:
        """Some of a full set's pay is credited early, so that a set that starts at nothing gets started."""
        kind = self.state.box.businesses[business]
        return (3 * kind.pays(sites) + sites * kind.pay[-1] // DISTRICTS) * self.horizon // 40

    def site_worth(self, seat: int, site: int, held: bool) -> int:
        business = self.city.sites[site]
        others = min(self.holdings[seat][business] - held, DISTRICTS - 1)
        return self.estate(business, others + 1) - self.estate(business, others)

    def prize(self, rival: int) -> int:
        return BOSS if len(self.rivals) == 1 else BOSS // 3 + self.standing(rival)

    def stake(self, victim: Piece) -> int:
        """What this victim's death would bring."""
        if victim.boss:
            return self.prize(victim.seat)
        holder, worth = self.holders.get(victim.at), THUG_PRICE
        if holder == victim:
            swing = self.site_worth(victim.seat, victim.at, True) // len(self.rivals)
            return worth + swing + self.site_worth(self.seat, victim.at, False)
        if holder is not None and holder.seat == self.seat:
            worth += self.site_worth(self.seat, victim.at, True) // 2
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
        return self.site_worth(self.seat, piece.at, True) if self.holders.get(piece.at) == piece else 0

    def attempt_worth(self, victim: Piece, crew: Sequence[Piece], edge: int = 0) -> int:
        kills, backfires = attempts.odds(self.state.box.chart(victim.boss, len(crew)), self.state.now.edge + edge)
        gain = kills * self.stake(victim) - backfires * (THUG_PRICE + min(map(self.loss, crew)))
        return gain // ROLLS - GOOD_NAME * promised(self.state, self.seat, victim.seat)

    def hits(self, edge: int = 0) -> dict[str, tuple[int, str]]:
        """For each victim in reach, by token: the worth of the best crew, and that crew's choice."""
        found = {}
        for token, victim in attempts.victims(self.state).items():
            crews = attempts.crews(self.state, victim)
            found[token] = max((self.attempt_worth(victim, crew, edge), choice) for choice, crew in crews.items())
        return found

    def spoils(self, edge: int = 0) -> int:
        """What the attempts in reach are worth together. Attackers on one space are counted for one of them."""
        best: dict[int, int] = {}
        victims = attempts.victims(self.state)
        for token, (worth, _) in self.hits(edge).items():
            best[victims[token].at] = max(worth, best.get(victims[token].at, 0))
        return sum(best.values())

    def standing(self, seat: int) -> int:
        player, reds = self.state.players[seat], self.state.box.reds
        cards = sum(card_worth(reds[card]) if seat == self.seat else UNSEEN_CARD for card in player.cards)
        sites = sum(self.estate(business, count) for business, count in enumerate(self.holdings[seat]))
        return player.cash + THUG_PRICE * len(self.state.thugs(seat)) + sites + cards * (self.rounds_left > 0)

    def risk(self, boss: Piece | None = None) -> int:
        """The chance in a thousand that the Boss dies before this seat's next turn, were he standing as `boss`."""
        safe = 1000
        for rival in self.rivals:
            safe -= safe * self.risk_from(rival, boss or self.boss) // 1000
        return 1000 - safe

    def risk_from(self, rival: int, boss: Piece) -> int:
        state, player = self.state, self.state.players[rival]
        walls = danger.obstacles(state, rival) - {self.boss.at} | (self.city.streets & {boss.at})
        cash = player.cash + income(state.box.businesses, self.holdings[rival]) // 3
        risk = self.kill_chance(rival, boss, walls, cash)
        openers = [card for card in state.box.red if card.effect is Effect.FRAME_UP and card.copies]
        guards = [space for space in (*self.doors, *self.city.adjacent[boss.at]) if space in walls and space != boss.at]
        if openers and guards and cash >= openers[0].amount:
            # Each card in a rival's hand, or about to be bought, may be the one that clears a guard away.
            share = 1000 * sum(card.copies for card in openers) // len(state.box.red_deck)
            likely = min(900, share * (2 * len(player.cards) + 1))
            # Indoors one gap lets everybody in, so the gaps need not be tried one by one.
            gaps = [{guard} for guard in sorted(set(guards))] if boss.at in self.city.streets else [set(guards)]
            worst = max(self.kill_chance(rival, boss, walls - gap, cash - openers[0].amount) for gap in gaps)
            risk = max(risk, likely * worst // 1000)
        return risk

    def kill_chance(self, rival: int, boss: Piece, walls: frozenset[int], cash: int) -> int:
        legs = danger.muster(self.state, rival, boss, walls)
        while len(legs) >= THUGS_FOR_A_BOSS:
            if danger.affordable(self.state, legs, cash, danger.AVERAGE_ROLL + 2):
                return 1000 * attempts.odds(self.state.box.chart(True, len(legs))).kills // ROLLS
            legs.pop()
        return 0

    def evaluate(self) -> int:
        """The seat's wealth and the attempts it has lined up, less its rivals' average and the danger to its Boss."""
        lead = self.standing(self.seat) - sum(map(self.standing, self.rivals)) // len(self.rivals)
        return lead + self.spoils() - self.risk() * BOSS // 1000
