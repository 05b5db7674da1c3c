"""Says why a puzzle's answer is right, and how each of the other choices can fail."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from cloakdice.core.choice import Choice
from cloakdice.core.log import Listed, Who
from cloakdice.games.top_secret.components import Agent, WithArticle
from cloakdice.games.top_secret.puzzles.story import Happening, Story, story_of
from cloakdice.games.top_secret.puzzles.worst_case import Line
from cloakdice.games.top_secret.rules.choices import Bank, PlayCard, StealFrom
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.state import Phase, State

_LESSONS: dict[str, str] = {
    Rule.AGENT_OVER: "A special agent shields the document under her.",
    Rule.OWN_BOMB: "A bomb destroys its owner's waiting document too.",
    Rule.PAIR: "A pair scores twice what its two cards would score apart.",
    Rule.MOLE_BOMBED: "A bomb destroys a mole before it can steal.",
    Rule.AGENT_UNDER: "A special agent cannot shield a document on top of her.",
    Rule.MOLE: "What a mole steals is lost to one player and gained by another.",
    Rule.BOMB: "A bomb destroys the documents that are face up.",
    Rule.MUST_STEAL: "A mole gets nothing unless there is a document or a special agent to take.",
    Rule.SCORE: "Only what reaches a safe is scored.",
}
"""The rules that an answer can turn on, the most telling first."""


class Explainer:
    """Tells each choice's worst case. It keeps to what sets that case apart, for the player and the best rival."""

    def __init__(self, state: State, seat: int, lines: Mapping[Choice, Line], answer: Choice) -> None:
        self.state = state
        self.seat = seat
        self.answer = answer
        self.now = state.cards_left - 1 if state.phase is Phase.CHOOSE else state.cards_left
        """The `cards_left` of what happens in this round."""
        self.won = story_of(state, lines[answer])
        wrong = sorted((choice for choice in lines if choice != answer), key=lambda choice: -lines[choice].lead)
        self.lost = {choice: story_of(state, lines[choice]) for choice in wrong}
        """The best of the wrong choices comes first."""

    def why(self) -> tuple[str, str]:
        """The rule that the answer turns on, and the explanation."""
        runner_up = next(iter(self.lost.values()))
        rivals = {self.won.best_rival(self.seat), runner_up.best_rival(self.seat)}
        differences = self._beyond_the_loot(self._only_in(self.won, runner_up, rivals))
        gains = [each for each in differences if each.points and (each.gainer == self.seat or each.loser in rivals)]
        risks = self._risks_of_every_other_choice()
        deciding = min([*gains, *risks], key=_rank, default=None)
        if isinstance(self.answer, StealFrom) and (deciding is None or deciding.rule != Rule.PAIR):
            rule: str = Rule.MOLE
        else:
            rule = Rule.SCORE if deciding is None else deciding.rule
        opening = f"{_LESSONS[rule]} If you {self._doing(self.answer)}, you are sure to win."
        if deciding is not None and deciding in risks:
            opening += f" Otherwise you run the risk that {deciding.words}."
        told = self._beyond_the_loot(self._worth_telling(self.won, runner_up, rivals))
        rounds = self._rounds(self.won, self.answer, told)
        if rounds:
            opening += " Here is your closest finish."
        ending = f"At worst you win {self._result(self.won)}."
        return rule, "\n".join([opening, *rounds, ending])

    def fault(self, choice: Choice) -> str:
        """How a wrong choice can end without the win."""
        story = self.lost[choice]
        rival = story.best_rival(self.seat)
        told = self._worth_telling(story, self.won, {rival})
        is_level = story.scores[rival] == story.scores[self.seat]
        opening = f"If you {self._doing(choice)}, {Who(rival)} can {'draw level' if is_level else 'beat you'}."
        ending = f"You {'draw' if is_level else 'lose'} {self._result(story)}."
        return "\n".join([opening, *self._rounds(story, choice, told), ending])

    def _beyond_the_loot(self, happenings: list[Happening]) -> list[Happening]:
        """To say that the right card is stolen and banked would only repeat the answer."""
        if not isinstance(self.answer, StealFrom):
            return happenings
        own_move = [(self.now, self.seat, Rule.MOLE), (self.now, self.seat, Rule.SCORE)]
        return [each for each in happenings if (each.cards_left, each.gainer, each.rule) not in own_move]

    def _worth_telling(self, story: Story, other: Story, rivals: Collection[int]) -> list[Happening]:
        """The differences, and what is needed to follow them: the effects of the cards played now, and some thefts."""
        differences = self._only_in(story, other, rivals)
        contenders = {self.seat, *rivals}
        told = []
        for each in story.happenings:
            is_effect_now = self.state.phase is Phase.CHOOSE and each.cards_left == self.now and each.rule != Rule.SCORE
            is_needed = (is_effect_now or _feeds(each, differences)) and each.touches(contenders)
            if is_needed or any(each is difference for difference in differences):
                told.append(each)
        return told

    def _only_in(self, story: Story, other: Story, rivals: Collection[int]) -> list[Happening]:
        contenders = {self.seat, *rivals}
        unmatched = list(other.happenings)
        found = []
        for happening in story.happenings:
            if happening in unmatched:
                unmatched.remove(happening)
            elif happening.touches(contenders):
                found.append(happening)
        return found

    def _risks_of_every_other_choice(self) -> list[Happening]:
        first, *others = self.lost.values()
        rival = first.best_rival(self.seat)
        differences = self._only_in(first, self.won, {rival})
        harms = [each for each in differences if each.loser == self.seat or (each.gainer, each.loser) == (rival, None)]
        return [harm for harm in harms if all(harm in other.happenings for other in others)]

    def _rounds(self, story: Story, choice: Choice, told: list[Happening]) -> list[str]:
        """A line for each round in which something counts."""
        now = self.now
        # A special agent that is banked alone is worth a word only if she was the chosen loot.
        looter = self.seat if isinstance(choice, StealFrom) else None
        told = [each for each in told if each.rule != Rule.SCORE or each.points or each.gainer == looter]
        if not isinstance(choice, PlayCard):
            told = [each for each in told if not (each.cards_left == now and self._is_the_move(each, choice))]
        sentences = {
            cards_left: _sentences(happenings)
            for cards_left, happenings in groupby(told, key=lambda each: each.cards_left)
        }
        lines = []
        if isinstance(choice, PlayCard):
            first_round = [f"Suppose that {self._replies(story)}."]
            is_anything_lost = any(each.cards_left == now and each.loser is not None for each in story.happenings)
            if choice.card is Agent.ASSASSIN and not is_anything_lost:
                first_round.append("Your bomb destroys nothing.")
            if now in sentences:
                first_round.append(sentences.pop(now))
            lines.append(" ".join(first_round))
        for cards_left, words in sentences.items():
            lines.append(f"{_when(now, cards_left)}, {words}")
        return lines

    def _is_the_move(self, happening: Happening, choice: Choice) -> bool:
        rule = Rule.MOLE if isinstance(choice, StealFrom) else Rule.SCORE
        return happening.gainer == self.seat and happening.rule == rule

    def _replies(self, story: Story) -> str:
        plays = sorted(story.plays[0].items())
        return f"{Listed([f'{Who(seat)} plays {WithArticle(card)}' for seat, card in plays if seat != self.seat])}"

    def _doing(self, choice: Choice) -> str:
        players = self.state.players
        match choice:
            case PlayCard(card):
                return f"play the {card}"
            case StealFrom(victim):
                return f"take {Who(victim):'s} {players[victim].played}"
            case Bank():
                return f"bank the {players[self.seat].waiting}"
        return f"let the {players[self.seat].waiting} wait"

    def _result(self, story: Story) -> str:
        return f"{story.scores[self.seat]} to {story.scores[story.best_rival(self.seat)]}"


def _feeds(theft: Happening, differences: list[Happening]) -> bool:
    """Whether this is a theft, and the thief's points from then on are among the differences."""
    later = [each for each in differences if each.cards_left <= theft.cards_left and each.points]
    return theft.rule == Rule.MOLE and any(each.gainer == theft.gainer for each in later)


def _sentences(happenings: Iterable[Happening]) -> str:
    """A round has one blast, so what it destroys is told in one sentence."""
    sentences = []
    for subject, group in groupby(happenings, key=lambda each: each.words.partition(" destroys ")[0]):
        losses = [each.words.partition(" destroys ")[2] for each in group]
        if not all(losses):
            sentences.append(f"{subject}.")
        elif len(losses) > 1 and any(" and " in loss for loss in losses):
            sentences.append(f"{subject} destroys {', '.join(losses[:-1])}, as well as {losses[-1]}.")
        else:
            sentences.append(f"{subject} destroys {Listed(losses)}.")
    return " ".join(sentences)


def _rank(happening: Happening) -> tuple[bool, int, int]:
    """The most telling comes first: anything before plain banking, and then the most points."""
    return happening.rule == Rule.SCORE, -happening.points, list(_LESSONS).index(happening.rule)


def _when(now: int, cards_left: int) -> str:
    if cards_left == now:
        return "In this round"
    if cards_left == 0:
        return "In the last round"
    return "In the next round" if cards_left == now - 1 else "Two rounds from now"
