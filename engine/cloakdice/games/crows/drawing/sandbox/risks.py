"""The chances behind each choice on offer, or behind the roll that is due."""

from cloakdice.core.pending import Decision
from cloakdice.drawing.sandbox import Risk
from cloakdice.games.crows.drawing.sandbox import questions
from cloakdice.games.crows.rules import rolls_ahead
from cloakdice.games.crows.rules.about import Pool
from cloakdice.games.crows.rules.choices import Pass, Split, Switch
from cloakdice.games.crows.state import State
from cloakdice.search.chance_tree import Outlook

_WITH_NO_ROLL_OF_THEIR_OWN = (Pass, Switch)


def ahead(state: State) -> list[Risk]:
    pending = state.waiting_for()
    if not isinstance(pending, Decision):
        return [Risk(roll.title, Outlook(roll.chances)) for roll in rolls_ahead.due(state)]
    words = {question.choice: question.words for question in questions.at_this_decision(state)}
    if isinstance(state.about, Pool):
        words = {Split(count): f"{count} at Opponents" for count in range(state.about.count + 1)}
    return [
        Risk(f"{words[choice]}: {roll.title}", Outlook(roll.chances))
        for choice in pending.choices
        if choice in words and not isinstance(choice, _WITH_NO_ROLL_OF_THEIR_OWN)
        for roll in rolls_ahead.after(state, choice)
    ]
