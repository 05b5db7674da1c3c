"""A player between rounds, as a value that can be cached, and what one round can make of it.

The effects are not restated here. Each is found once, by playing it through the rules at a table for two.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.top_secret.components import Agents, Box, Card, hand_order
from cloakdice.games.top_secret.options import Options
from cloakdice.games.top_secret.rules.banking import ForcedBanking
from cloakdice.games.top_secret.rules.round import Reveal
from cloakdice.games.top_secret.rules.scoring import face_value, match_total, score, single_points
from cloakdice.games.top_secret.state import Player, State
from cloakdice.search.playing import play_on

HARMLESS = 1
"""A document for a rival to play, where a card is to meet no agent."""
_NO_BOX = Box(game="top-secret", format=1, agents=Agents(0, 0, 0), documents={})


class Holding(NamedTuple):
    points: int
    hand: tuple[Card, ...]
    waiting: Card | None

    @classmethod
    def of(cls, player: Player) -> "Holding":
        return cls(match_total(player), tuple(sorted(player.hand, key=hand_order)), player.waiting)

    @property
    def cards(self) -> list[Card]:
        """The different cards in the hand."""
        return list(dict.fromkeys(self.hand))


def holdings_of(players: Sequence[Player]) -> tuple[Holding, ...]:
    return tuple(map(Holding.of, players))


def after_round(holding: Holding, card: Card, met: Card, options: Options) -> list[Holding]:
    """What the player may hold after playing `card` against `met`: one holding for each way to bank."""
    gained, face_up = _meet(holding.waiting, card, met, options.keep_one, options.loot_apart)
    at = holding.hand.index(card)
    return ways_to_bank(holding.points + gained, holding.hand[:at] + holding.hand[at + 1 :], face_up)


def ways_to_bank(points: int, hand: tuple[Card, ...], face_up: Sequence[Card]) -> list[Holding]:
    """Banking everything comes first."""
    banked = points + single_points(face_up)
    ways = [Holding(banked, hand, None)]
    if hand:
        ways += [Holding(banked - face_value(card), hand, card) for card in face_up]
    return ways


@lru_cache(maxsize=20_000)
def _meet(
    waiting: Card | None, card: Card, met: Card, keep_one: bool, loot_apart: bool
) -> tuple[int, tuple[Card, ...]]:
    """The points that a player has gained when the time comes to bank or wait, and the cards then face up."""

    def only_move(state: State, pending: Decision | Chance) -> Choice:
        assert isinstance(pending, Decision)
        return pending.choices[0]

    player = Player([card], face_up=[] if waiting is None else [waiting])
    state = State(
        options=Options(players=2, keep_one=keep_one, loot_apart=loot_apart),
        box=_NO_BOX,
        players=[player, Player([met])],
        face_down={0: card, 1: met},
    )
    state.push(Reveal(), ForcedBanking())
    play_on(state, only_move)
    return score(player), tuple(player.face_up)
