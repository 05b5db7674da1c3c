"""Replays a line through the rules, and notes what wins or loses points in it as things that could happen."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cloakdice.core.clone import clone
from cloakdice.core.log import Audience, Log, Who
from cloakdice.core.state import apply
from cloakdice.games.top_secret.components import Agent, Card, WithArticle, hand_order
from cloakdice.games.top_secret.puzzles.worst_case import Line
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import face_value, pair_points, score, single_points
from cloakdice.games.top_secret.state import State


@dataclass(frozen=True)
class Happening:
    """Two are equal if the same thing happens, even in different rounds."""

    rule: str
    words: str
    """A clause in the present tense. It begins with a seat."""
    points: int
    """How many are at stake."""
    cards_left: int = field(compare=False)
    """In each hand, once the round's cards are revealed."""
    gainer: int | None = None
    loser: int | None = None

    def touches(self, seats: Collection[int]) -> bool:
        return self.gainer in seats or self.loser in seats


class Story(NamedTuple):
    plays: list[dict[int, Card]]
    """Each round's cards, by seat."""
    happenings: list[Happening]
    scores: list[int]

    def best_rival(self, seat: int) -> int:
        rivals = [rival for rival in range(len(self.scores)) if rival != seat]
        return max(rivals, key=lambda rival: self.scores[rival])


def story_of(start: State, line: Line) -> Story:
    state = clone(start)
    notes = _Notes(state)
    for move in line.moves:
        apply(state, move, notes)
    return Story(notes.plays, notes.happenings, [score(player) for player in state.players])


class _Notes(Log):
    """Takes the values of each report that the rules make, in place of its words."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state = state
        self.plays: list[dict[int, Card]] = []
        self.happenings: list[Happening] = []
        self._assassins: tuple[int, ...] = ()
        self._singles = [len(player.single) for player in state.players]

    def tell(self, rule: str, text: str, *values: Any, to: Audience = None) -> None:
        self._note_single_cards()
        match rule, values:
            case Rule.REVEAL, _:
                self.plays.append(dict(self.state.face_down))
            case Rule.MOLE, (thief, loot, victim):
                words = f"{thief:'s} mole steals {victim:'s} {loot.card}"
                self._note(rule, words, face_value(loot.card), gainer=thief, loser=victim)
            case Rule.MUST_STEAL, (thief,):
                self._note(rule, f"{thief:'s} mole gets nothing", 0, loser=thief)
            case Rule.PAIR, (who, first, second, points):
                document, partner = sorted((first.card, second.card), key=hand_order)
                cards = f"two {document}s" if document == partner else f"{WithArticle(document)} with a {partner}"
                self._note(rule, f"{who} {who:pairs/pair} {cards} for {points}", points, gainer=who)
            case Rule.BOMB, (_,):
                self._assassins = self.state.who_played(Agent.ASSASSIN)
            case Rule.BOMB, (who, _):
                lost = [card for card in self.state.players[who].in_front if isinstance(card, int)]
                self._note(rule, f"{self._bomb()} destroys {who:'s} {_named(lost)}", sum(lost), loser=who)
            case Rule.OWN_BOMB, (who, waiting):
                self._note(rule, f"{who:'s} own bomb destroys the waiting {waiting}", waiting, loser=who)
            case Rule.MOLE_BOMBED, (who,):
                self._note(rule, f"{self._bomb()} destroys {who:'s} mole", 0, loser=who)
            case Rule.AGENT_OVER, (who, waiting):
                words = f"{who:'s} special agent shields the {waiting} from a bomb"
                self._note(rule, words, pair_points((waiting, Agent.SPECIAL)), gainer=who)
            case Rule.AGENT_UNDER, (who, played):
                words = f"{self._bomb()} destroys the {played} on top of {who:'s} special agent"
                self._note(rule, words, played, loser=who)

    def _note_single_cards(self) -> None:
        """Several rules put cards on ×1. Which of them did so makes no difference to the score."""
        for seat, player in enumerate(self.state.players):
            banked = player.single[self._singles[seat] :]
            self._singles[seat] = len(player.single)
            if banked:
                who = Who(seat)
                points = single_points(banked)
                what = points or "a special agent for no points"
                self._note(Rule.SCORE, f"{who} {who:banks/bank} {what}", points, gainer=seat)

    def _bomb(self) -> str:
        return f"{Who(self._assassins[0]):'s} bomb"

    def _note(self, rule: str, words: str, points: int, gainer: int | None = None, loser: int | None = None) -> None:
        self.happenings.append(Happening(rule, words, points, self.state.cards_left, gainer, loser))


def _named(documents: list[int]) -> str:
    if len(documents) == 2 and documents[0] == documents[1]:
        return f"two {documents[0]}s"
    return " and ".join(map(str, documents))
