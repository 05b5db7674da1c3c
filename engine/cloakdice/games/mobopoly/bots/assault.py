"""Plans for bringing attackers to a rival's Boss."""

from collections.abc import Iterator
from itertools import combinations

from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.bots.judgement import ROLLS, card_worth
from cloakdice.games.mobopoly.bots.plans import Action, Organiser, Plan, Purpose
from cloakdice.games.mobopoly.components import THUGS_FOR_A_BOSS, Effect
from cloakdice.games.mobopoly.danger import Approach
from cloakdice.games.mobopoly.routes import distances, route
from cloakdice.games.mobopoly.rules.attempts import odds
from cloakdice.games.mobopoly.rules.choices import Play, Target, naming
from cloakdice.games.mobopoly.rules.crews import ceasefire
from cloakdice.games.mobopoly.state import Piece


def assault_plans(family: Organiser, rival: int) -> Iterator[Plan]:
    if ceasefire(family.state) is not None:
        return
    victim = family.state.boss(rival)
    walls = danger.obstacles(family.state, family.seat)
    shut_in = victim.at not in family.city.streets and walls.issuperset(family.city.exits[victim.at])
    if shut_in and not family.held(Effect.FRAME_UP):
        return
    assault = _Assault(family, victim, walls)
    for guards in assault.guards_to_frame():
        yield from assault.plans_without(guards)


class _Assault:
    def __init__(self, family: Organiser, victim: Piece, walls: frozenset[int]) -> None:
        self.family = family
        self.state = family.state
        self.victim = victim
        self.walls = walls
        self.frame_ups = family.held(Effect.FRAME_UP)
        self.reluctance = {thug.id: family.loss(thug) for thug in self.state.thugs(family.seat)}
        self.edge = self.state.now.edge + sum(family.card(card).amount for card in family.held(Effect.EDGE))

    def _crew(self, walls: frozenset[int]) -> list[Approach]:
        return danger.cheapest_crew(self.state, self.family.seat, self.victim, walls, self.reluctance)

    def _kills(self, thugs: int) -> int:
        if thugs < THUGS_FOR_A_BOSS:
            return 0
        return odds(self.state.box.chart(True, thugs), self.edge).kills

    def guards_to_frame(self) -> Iterator[list[Piece]]:
        """The sets of guards worth removing: none, and those on the best way in."""
        yield []
        if not self.frame_ups:
            return
        city = self.family.city
        guard_at = {piece.at: piece for piece in self.state.pieces if piece.at in self.walls and not piece.boss}
        beside = [guard_at[space] for space in city.adjacent[self.victim.at] if space in guard_at]
        if self.victim.at in city.streets:
            for count in range(1, len(self.frame_ups) + 1):
                for guards in combinations(beside, count):
                    yield list(guards)
            return
        for ignored in ([guard.at for guard in beside], list(guard_at)):
            walls = self.walls.difference(ignored)
            crew = self._crew(walls)
            if not crew:
                continue
            path = route(city, distances(city, crew[0].post, walls), walls, crew[0].start)
            in_the_way = [guard_at[space] for space in path if space in guard_at]
            if 0 < len(in_the_way) <= len(self.frame_ups):
                yield in_the_way
                return

    def plans_without(self, guards: list[Piece]) -> Iterator[Plan]:
        """Frames these guards, then sends each size of crew that can be paid for."""
        family = self.family
        rival = self.victim.seat
        cards = self.frame_ups[: len(guards)]
        fees = sum(family.card(card).amount for card in cards)
        cards_worth = sum(card_worth(family.card(card)) for card in cards)
        framing: list[Action] = [
            (Play(card), naming(Target, self.state, guard)) for card, guard in zip(cards, guards, strict=True)
        ]
        cheapest = self._crew(self.walls.difference([guard.at for guard in guards]))
        in_place = sum(approach.piece is not None and not approach.moves for approach in cheapest)

        for size in range(max(THUGS_FOR_A_BOSS, in_place + 1), len(cheapest) + 1):
            crew = sorted(cheapest[:size], key=lambda approach: approach.moves)
            cost = family.cost_of(crew, family.player.cash - fees)
            if cost is None:
                break
            cost += fees + cards_worth + family.cost_of_betraying(rival)
            cost += sum(self.reluctance[each.piece.id] for each in crew if each.piece is not None and each.moves)
            prize = (self._kills(size) - self._kills(in_place)) * family.prize(rival) // ROLLS
            walks = [action for approach in crew for action in family.actions_for(approach)]
            yield Plan(prize - cost, Purpose.ASSAULT, framing + walks, self.victim.at)
