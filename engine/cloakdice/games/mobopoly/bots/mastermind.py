"""The planner of `hard` and of the coach. It counts the Red cards, on which most games between good players turn."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from cloakdice.games.mobopoly.bots import siege
from cloakdice.games.mobopoly.bots.counting import CardCount
from cloakdice.games.mobopoly.bots.judgement import CERTAIN, FORESIGHT, card_worth
from cloakdice.games.mobopoly.bots.planner import Planner
from cloakdice.games.mobopoly.bots.plans import RESERVE, Plan, Purpose
from cloakdice.games.mobopoly.bots.shelter import best_shelter, shifting_plans
from cloakdice.games.mobopoly.bots.stronghold import Stronghold
from cloakdice.games.mobopoly.components import RED_PRICES, THUG_PRICE, Effect
from cloakdice.games.mobopoly.routes import distances
from cloakdice.games.mobopoly.rules import buying
from cloakdice.games.mobopoly.rules.choices import BUY_RED
from cloakdice.games.mobopoly.rules.crews import victims
from cloakdice.games.mobopoly.state import Piece, State

FRAME_UP = 1800
BODY_DOUBLE = 1500
GETAWAY = 350
"""What these three cards are worth."""
TRIP_MOVE = 80
"""What each move to a pay-off and back is taken to cost."""
BEHIND_A_DOUBLE = 600
"""What a kill is worth, in thousandths, if it only uses up a Body Double."""
PAY_DAYS_KEPT = 7
"""In tenths of those that `normal` counts on in a long game. Businesses change hands."""
PRIZE = 15
"""In tenths of what `normal` makes of a rival's Boss. Attackers who miss often get another try."""
WORKING_CASH = 600
USUAL_DRAWS = 2
"""The most Red cards that a rival is expected to buy in a turn."""


class ShoppingList(NamedTuple):
    cards: int
    gain: int
    pays_for_itself: bool
    """Otherwise it gains only by what it leaves on top for the next rival."""


class Mastermind(Planner):
    never_sold = (Effect.FRAME_UP, Effect.DOUBLE, Effect.EDGE)
    budget = 10_000
    """Less than the others have, since each of its steps takes more thought."""
    trust = CERTAIN // 2

    def __init__(self, state: State, seat: int) -> None:
        super().__init__(state, seat)
        self.pay_days_ahead = min(self.pay_days_ahead, self.pay_days_in(FORESIGHT) * PAY_DAYS_KEPT // 10)

    @cached_property
    def count(self) -> CardCount:
        return CardCount(self.state, self.seat)

    @cached_property
    def stronghold(self) -> Stronghold:
        return best_shelter(self, self.count)

    @cached_property
    def spendable(self) -> int:
        """A family with no income never recovers, so its last dollars go on a wage."""
        cash = self.player.cash
        can_spare_a_wage = cash >= RESERVE // 2 or not self.income(self.seat)
        return max(cash - RESERVE, min(cash, THUG_PRICE) if can_spare_a_wage else 0)

    @cached_property
    def sieges(self) -> list[Piece]:
        """The guard of each rival who is best attacked."""
        return [guard for rival in self.rivals if (guard := siege.weakest_guard(self, rival)) is not None]

    @cached_property
    def besiegers(self) -> list[Piece]:
        return siege.besiegers(self)

    def busy_spaces(self) -> set[int]:
        posts = [post for victim in self.sieges + self.besiegers for post in self.city.posts[victim.at]]
        # A new Thug must be free to leave, or he could not be sent where he was hired to go.
        return super().busy_spaces().union(posts) - {self.state.agency(self.seat)}

    def stake(self, victim: Piece) -> int:
        is_at_a_boss = victim in self.sieges or victim in self.besiegers
        return super().stake(victim) + (siege.GUARD_WORTH if is_at_a_boss else 0)

    def plans(self) -> list[Plan]:
        found = [*super().plans(), *siege.siege_plans(self, self.sieges), *siege.relief_plans(self, self.besiegers)]
        # A first business comes before a card, whose price could leave nothing for a wage.
        if not any(self.holdings[self.seat]) and any(plan.purpose is Purpose.SEIZE and plan.gain > 0 for plan in found):
            found = [plan for plan in found if plan.purpose is not Purpose.SHOP]
        # A card that adds to the roll is kept for a Boss. Used on a Thug, it would come round to a rival.
        if self.rounds_left and not any(victim.boss for victim in victims(self.state)):
            found = [plan for plan in found if plan.purpose is not Purpose.ARM]
        return sorted(found, key=lambda plan: -plan.gain)

    def defence(self) -> list[Plan]:
        return [*super().defence(), *shifting_plans(self)]

    def prize(self, rival: int) -> int:
        """A Body Double makes a kill worth less."""
        has_double = self.count.chance_of(rival, Effect.DOUBLE)
        share = CERTAIN - has_double * (CERTAIN - BEHIND_A_DOUBLE) // CERTAIN
        return super().prize(rival) * PRIZE // 10 * share // CERTAIN

    def trade_value(self, card_id: str) -> int:
        return self.worth_to(self.seat, card_id)

    def worth_to(self, seat: int, card_id: str) -> int:
        card = self.card(card_id)
        match card.effect:
            case Effect.FRAME_UP:
                return FRAME_UP
            case Effect.DOUBLE:
                return BODY_DOUBLE
            case Effect.GETAWAY:
                return GETAWAY
            case Effect.SKIM:
                return self.income(seat)
            case Effect.PAY_OFF:
                moves_to = distances(self.city, self.state.penthouse(seat))
                nearest = next(space for space in moves_to if self.city.spaces[space].letter == card.place.upper())
                return max(0, card.amount - 2 * moves_to[nearest] * TRIP_MOVE)
        return card_worth(card)

    def _worth_of_the_top(self, seat: int, cards: int) -> list[int]:
        """To this seat, of each of the deck's first few cards. One that is not known is worth the average."""
        top = self.count.coming[:cards]
        unseen = self.count.unseen
        average = 0
        if None in top:
            total = sum(self.worth_to(seat, card) * copies for card, copies in Counter(unseen).items())
            average = total // len(unseen)
        return [average if card is None else self.worth_to(seat, card) for card in top]

    def _prices_within_reach(self, rival: int) -> list[int]:
        """Of the cards that a rival is likely to buy in his turn."""
        means = self.state.players[rival].cash + self.income(rival) // 4
        return [price for price in RED_PRICES[:USUAL_DRAWS] if 2 * price + RESERVE // 2 <= means]

    def shopping_list(self) -> ShoppingList:
        """Weighs each number of cards that could still be bought, with what that leaves on top for the next rival."""
        cash = self.player.cash
        prices = RED_PRICES[self.state.now.reds_bought :]
        rival = next((seat for seat in self.rivals if seat > self.seat), self.rivals[0])
        rivals_draws = len(self._prices_within_reach(rival))
        to_us = self._worth_of_the_top(self.seat, len(prices))
        to_rival = self._worth_of_the_top(rival, len(prices) + rivals_draws)

        def outcome(cards: int) -> int:
            cost = sum(prices[:cards])
            # The last few dollars count twice, since bills and trips to pay-offs need them.
            from_reserve = min(cost, max(0, WORKING_CASH + cost - cash))
            left_for_rival = sum(to_rival[cards : cards + rivals_draws]) // len(self.rivals)
            return sum(to_us[:cards]) - cost - from_reserve - left_for_rival

        affordable = [cards for cards in range(1, len(to_us) + 1) if sum(prices[:cards]) <= cash]
        best = max(affordable, key=outcome)
        return ShoppingList(best, outcome(best) - outcome(0), sum(to_us[:best]) > sum(prices[:best]))

    def shopping(self) -> Iterator[Plan]:
        if buying.red_refusal(self.state) is None and self.rounds_left > 2:
            yield Plan(self.shopping_list().gain, Purpose.SHOP, [(BUY_RED,)])
