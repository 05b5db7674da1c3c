"""The things worth doing in a turn, each with the choices that do it and what it should gain."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.bots.judgement import BOSS, GOOD_NAME, ROLLS, Judge, card_worth
from cloakdice.games.mobopoly.city import distances, route
from cloakdice.games.mobopoly.components import (
    MOST_ATTACKERS,
    MOVE_PRICE,
    RED_PRICES,
    SITE_PRICE,
    THUG_PRICE,
    THUGS_FOR_A_BOSS,
    Effect,
)
from cloakdice.games.mobopoly.danger import Leg
from cloakdice.games.mobopoly.rules import attempts, buying, cards, movement
from cloakdice.games.mobopoly.rules.deals import promised
from cloakdice.games.mobopoly.state import Piece

Errand = tuple[str, ...]
"""The choices from one main prompt of a turn to the next."""

RESERVE = 400
"""Kept for bills, unless a Boss is at stake."""
FREE_MOVE = 60
"""What a move from the dice could have earned elsewhere."""
MOST_RUNNERS = 3
AT_ONCE = (Effect.COLLECT, Effect.RECRUITS, Effect.MORE_MOVES, Effect.SKIM, Effect.PAY_OFF)


class Purpose(StrEnum):
    CASH_IN = "cash in"
    GUARD = "guard"
    FLEE = "flee"
    SEIZE = "seize"
    MUSCLE = "muscle in"
    ASSAULT = "assault"
    PAY_OFF = "pay-off"
    SHOP = "shop"
    ARM = "arm"
    ADVANCE = "advance"


class Plan(NamedTuple):
    gain: int
    purpose: Purpose
    errands: tuple[Errand, ...]


class Planner(Judge):
    """Lists plans for the active seat. A plan may yet be refused by the rules, so try it before trusting it."""

    def plans(self) -> list[Plan]:
        found = [*self._cards(), *self._guard(), *self._boss_trips(), *self._business(), *self._shop()]
        for rival in self.rivals:
            found += self._assault(rival)
        return sorted(found, key=lambda plan: -plan.gain)

    @cached_property
    def purse(self) -> int:
        """The cash that ordinary business may use. A wage can nearly always be spared, or the roll would go unused."""
        cash, fees = self.player.cash, [self.state.box.reds[card].amount for card in self.held(Effect.FRAME_UP)]
        # Once the price of a frame-up is in hand, it is put by until there is money for the attackers too.
        put_by = fees[0] if fees and cash >= fees[0] + RESERVE else 0
        return max(cash - RESERVE - put_by, THUG_PRICE if cash >= RESERVE // 2 else 0)

    @cached_property
    def runners(self) -> list[Piece | None]:
        """Thugs with nothing to do where they stand, one to a space. None is one who could be hired."""
        contested = {piece.at for piece in self.state.pieces if piece.seat != self.seat}
        idle = {
            thug.at: thug
            for thug in self.state.thugs(self.seat)
            if not (thug.at in contested and (thug.at in self.city.sites or thug.at in self.city.penthouses))
            if self.holders.get(thug.at) != thug and thug.at not in self.doors and thug.at not in self.posted
        }
        found: list[Piece | None] = [*list(idle.values())[-MOST_RUNNERS:]]
        if self.state.agency(self.seat) not in idle and buying.hire_refusal(self.state) is None:
            found.append(None)
        return found

    @cached_property
    def posted(self) -> set[int]:
        """Spaces where a Thug is of use although he holds nothing."""
        bosses = [self.state.boss(rival).at for rival in self.rivals]
        return {post for at in bosses for post in self.city.posts[at]}

    def _errands(self, leg: Leg) -> list[Errand]:
        ids = self.city.ids
        walk = (f"pick:{ids[leg.start]}:{self.seat}", f"to:{ids[leg.post]}")
        if leg.bought:
            return [("buy", f"site:{ids[leg.start]}", f"send:{buying.NEW_THUG}"), *([walk] if leg.moves else [])]
        if leg.thug is not None:
            return [walk] if leg.moves else []
        if self.state.options.strict_order:
            return [("hire",), *([walk] if leg.moves else [])]
        return [("hire", walk[1] if leg.moves else "cancel")]

    def _ways(self, thug: Piece | None) -> tuple[int, int, Mapping[int, int]]:
        """Where a runner starts, what he costs to hire, and how far everything is."""
        start = self.state.agency(self.seat) if thug is None else thug.at
        wage = buying.thug_price(self.state, self.seat) if thug is None else 0
        return start, wage, distances(self.city, start, self.taken)

    def _cost(self, legs: list[Leg], cash: int) -> int | None:
        now = self.state.now
        if not danger.affordable(self.state, legs, cash, now.moves, now.moves_bought):
            return None
        return danger.bill(legs, now.moves) + FREE_MOVE * min(now.moves, sum(leg.moves for leg in legs))

    def _send(self, purpose: Purpose, goals: Mapping[int, int], cash: int) -> Iterator[Plan]:
        """Each runner's best two of these spaces, which come with what reaching them gains."""
        free = self.state.now.moves
        for thug in self.runners if goals else ():
            start, wage, found = self._ways(thug)
            reach = free + movement.moves_for_sale(self.state.options, cash - wage, self.state.now.moves_bought)
            worth = [
                (gain - wage - movement.fare(moves, free) - FREE_MOVE * min(moves, free), space)
                for space, gain in goals.items()
                if 0 < (moves := found.get(space, 0)) <= reach and wage <= cash and space not in self.taken
            ]
            for gain, space in sorted(worth, reverse=True)[:2]:
                yield Plan(gain, purpose, tuple(self._errands(Leg(thug, start, space, found[space], wage))))

    def _guard(self) -> Iterator[Plan]:
        # The farthest place is filled first, before the nearer ones shut it off.
        far = distances(self.city, self.state.agency(self.seat))
        worth = {door: BOSS // 6 + 2 * MOVE_PRICE * far[door] for door in self.doors if door not in self.taken}
        yield from self._send(Purpose.GUARD, worth, self.player.cash)
        intruders = [
            piece
            for piece in self.state.pieces
            if piece.at == self.boss.at and piece.seat != self.seat and not piece.boss
        ]
        if intruders:
            yield from self._send(Purpose.GUARD, {self.boss.at: self._extra_gun(intruders[0])}, self.player.cash)

    def _extra_gun(self, victim: Piece) -> int:
        """What one more attacker beside this victim would add."""
        present = sum(piece.at == victim.at and piece.seat == self.seat for piece in self.state.pieces)
        if present >= MOST_ATTACKERS or promised(self.state, self.seat, victim.seat):
            return 0
        chart = self.state.box.chart
        before = attempts.odds(chart(False, present)).kills if present else 0
        return (attempts.odds(chart(False, present + 1)).kills - before) * self.stake(victim) // ROLLS

    def _business(self) -> Iterator[Plan]:
        empty = {site: self.site_worth(self.seat, site, False) for site in self.city.sites if site not in self.holders}
        rivals = {
            piece.at: piece for piece in reversed(self.state.pieces) if piece.seat != self.seat and not piece.boss
        }
        # Thugs who miss stay inside and try again, so a fight is worth more than its first roll.
        fights = {site: self._extra_gun(rivals[site]) * 4 // 3 for site in self.holders if site in rivals}
        yield from self._send(Purpose.SEIZE, empty, self.purse)
        yield from self._send(Purpose.MUSCLE, fights, self.purse)
        price = SITE_PRICE + buying.thug_price(self.state, self.seat)
        if empty and self.purse >= price:
            site = max(empty, key=empty.__getitem__)
            yield Plan(empty[site] - price, Purpose.SEIZE, tuple(self._errands(Leg(None, site, site, 0, price, True))))
        yield from self._advance(empty | fights)

    def _advance(self, goals: Mapping[int, int]) -> Iterator[Plan]:
        """Moves that are left over take a runner towards next turn's business."""
        free = self.state.now.moves
        for thug in self.runners if free and self.rounds_left else ():
            start, wage, found = self._ways(thug)
            worth = [(gain - wage - FREE_MOVE * found[site], site) for site, gain in goals.items() if found.get(site)]
            if not worth or wage > self.purse or (thug is None and (free < 3 or len(self.runners) > MOST_RUNNERS)):
                continue
            gain, site = max(worth)
            way = route(self.city, found, self.taken, site)
            if goals[site] > wage:
                stop = min(free, len(way) - 1)
                errands = self._errands(Leg(thug, start, way[stop], stop, wage))
                yield Plan(max(1, min(20, 10 + gain // 100)), Purpose.ADVANCE, tuple(errands))

    def _assault(self, rival: int) -> Iterator[Plan]:
        state, victim = self.state, self.state.boss(rival)
        if attempts.ceasefire(state) is not None:
            return
        walls, frame_ups = danger.obstacles(state, self.seat), self.held(Effect.FRAME_UP)
        if victim.at not in self.city.streets and walls.issuperset(self.city.exits[victim.at]) and not frame_ups:
            return
        reluctance = {thug.id: self.loss(thug) for thug in state.thugs(self.seat)}
        edge = state.now.edge + sum(state.box.reds[card].amount for card in self.held(Effect.EDGE))
        kills = [0, 0, *(attempts.odds(state.box.chart(True, size), edge).kills for size in (2, MOST_ATTACKERS))]
        for guards in self._breaches(victim, walls, len(frame_ups), reluctance):
            played = list(zip(frame_ups, guards, strict=False))
            fees = sum(state.box.reds[card].amount for card, _ in played)
            legs = danger.muster(state, self.seat, victim, walls.difference(guard.at for guard in guards), reluctance)
            present = sum(not leg.moves and leg.thug is not None for leg in legs)
            for size in range(max(THUGS_FOR_A_BOSS, present + 1), len(legs) + 1):
                crew = sorted(legs[:size], key=lambda leg: leg.moves)
                if (cost := self._cost(crew, self.player.cash - fees)) is None:
                    break
                cost += fees + sum(card_worth(state.box.reds[card]) for card, _ in played)
                cost += sum(reluctance[leg.thug.id] for leg in crew if leg.thug is not None and leg.moves)
                gain = (kills[size] - kills[present]) * self.prize(rival) // ROLLS - cost
                errands: list[Errand] = [(f"play:{card}", f"target:{state.token(guard)}") for card, guard in played]
                errands += [errand for leg in crew for errand in self._errands(leg)]
                yield Plan(gain - GOOD_NAME * promised(state, self.seat, rival), Purpose.ASSAULT, tuple(errands))

    def _breaches(
        self, victim: Piece, walls: frozenset[int], frame_ups: int, reluctance: Mapping[int, int]
    ) -> Iterator[list[Piece]]:
        """The sets of guards worth removing: none, and those on the best way in."""
        yield []
        if not frame_ups:
            return
        guards = {piece.at: piece for piece in self.state.pieces if piece.at in walls and not piece.boss}
        beside = [guards[space] for space in self.city.adjacent[victim.at] if space in guards]
        if victim.at in self.city.streets:
            for count in range(1, frame_ups + 1):
                yield from map(list, combinations(beside, count))
            return
        for fewer in (walls.difference(guard.at for guard in beside), walls.difference(guards)):
            for leg in danger.muster(self.state, self.seat, victim, fewer, reluctance)[:1]:
                way = route(self.city, distances(self.city, leg.post, fewer), fewer, leg.start)
                if 0 < len(in_the_way := [guards[space] for space in way if space in guards]) <= frame_ups:
                    yield in_the_way
                    return

    def _boss_trips(self) -> Iterator[Plan]:
        state, boss, home = self.state, self.boss, self.stronghold.boss
        pay_offs, posts = self.held(Effect.PAY_OFF), self.city.posts[boss.at]
        shut_in = boss.at == home and not any(piece.at in posts and piece.seat != self.seat for piece in state.pieces)
        safe = shut_in and all(door in self.taken for door in self.doors)
        if safe and not pay_offs:
            return
        found, free, pick = movement.destinations(state, boss), state.now.moves, f"pick:{state.token(boss)}"
        for card in (state.box.reds[card] for card in pay_offs if safe):
            places = [(moves, at) for at, moves in found.items() if self.city.spaces[at].letter == card.place.upper()]
            for moves, place in sorted(places)[:1]:
                trip = moves if self.held(Effect.GETAWAY) else 2 * moves
                if free + movement.moves_for_sale(state.options, self.player.cash + card.amount) >= trip:
                    gain = card.amount - movement.fare(trip, free) - FREE_MOVE * min(trip, free)
                    yield Plan(gain, Purpose.PAY_OFF, ((pick, f"to:{self.city.ids[place]}"),))
        if safe:
            return
        risk = self.risk()
        if boss.at != home:
            gain = (risk - self.risk(boss._replace(at=home))) * BOSS // 1000 + BOSS // 4
            for card_id in self.held(Effect.GETAWAY)[:1] if boss.at != state.penthouse(self.seat) else ():
                yield Plan(gain - 200, Purpose.FLEE, ((f"play:{card_id}",),))
            if home in found:
                cost = movement.fare(found[home], free) + FREE_MOVE * min(found[home], free)
                yield Plan(gain - cost, Purpose.FLEE, ((pick, f"to:{self.city.ids[home]}"),))
        if risk > 200 and not shut_in:
            refuges = [space for space in found if space not in self.city.streets and space != home]
            for space in refuges[:: max(1, len(refuges) // 5)]:
                gain = (risk - self.risk(boss._replace(at=space))) * BOSS // 1000 - BOSS // 8
                errand = (pick, f"to:{self.city.ids[space]}")
                yield Plan(gain - movement.fare(found[space], free), Purpose.FLEE, (errand,))

    def _cards(self) -> Iterator[Plan]:
        state = self.state
        for card_id in cards.playable(state):
            card, play = state.box.reds[card_id], f"play:{card_id}"
            if card.effect in AT_ONCE and (card.effect is not Effect.SKIM or sum(self.holdings[self.seat]) > 3):
                yield Plan(BOSS, Purpose.CASH_IN, ((play,),))
            elif card.effect is Effect.EDGE and self.spoils(card.amount) - self.spoils() > card_worth(card):
                yield Plan(25, Purpose.ARM, ((play,),))
            elif card.effect is Effect.RAID and card.amount <= self.purse:
                for token, thug in cards.targets(state, card).items():
                    inside = [piece for piece in state.pieces if piece.at == thug.at]
                    if inside[0] == thug and not promised(state, self.seat, thug.seat):
                        mine = len(inside) > 1 and inside[1].seat == self.seat
                        gain = self.stake(thug) // (1 if mine else 3) - card.amount - card_worth(card)
                        yield Plan(gain, Purpose.MUSCLE, ((play, f"target:{token}"),))
            elif card.effect is Effect.CAB:
                yield from self._cab(play)

    def _cab(self, play: str) -> Iterator[Plan]:
        empty = [site for site in self.city.sites if site not in self.holders]
        if not empty:
            return
        found = distances(self.city, max(empty, key=lambda site: self.site_worth(self.seat, site, False)), self.taken)
        for _, stand in sorted((found[stand], stand) for stand in cards.cab_stands(self.state) if stand in found)[:1]:
            for thug in self.runners:
                if thug is not None and thug.at in found:
                    errand = (play, f"target:{self.state.token(thug)}", f"to:{self.city.ids[stand]}")
                    yield Plan((found[thug.at] - found[stand] - 2) * FREE_MOVE, Purpose.SEIZE, (errand,))

    def _shop(self) -> Iterator[Plan]:
        if buying.red_refusal(self.state) is None and self.rounds_left > 2:
            price = RED_PRICES[self.state.now.reds_bought]
            # A card is worth more to a family that has the money for an assault but no way through the door.
            eager = 200 if self.purse > 2 * SITE_PRICE and not self.held(Effect.FRAME_UP) else 0
            if price <= self.purse:
                yield Plan(self.new_card + eager - price, Purpose.SHOP, (("red",),))
