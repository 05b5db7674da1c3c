"""Puzzles about taking business from the rival. Their aim is the lead: your Pay Day less the rival's."""

from fractions import Fraction

from cloakdice.core.choice import Choice
from cloakdice.core.dice import ROLLS
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Worth
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.components import MOST_ATTACKERS
from cloakdice.games.mobopoly.puzzles.trying import (
    MARGIN,
    best_few,
    best_first,
    counter,
    gain_words,
    pay_change,
    shortlist,
    signs,
    taking,
)
from cloakdice.games.mobopoly.rules import cards, movement
from cloakdice.games.mobopoly.rules.about import Moving
from cloakdice.games.mobopoly.rules.attempts import Shoot, odds
from cloakdice.games.mobopoly.rules.choices import GoTo, Target, named
from cloakdice.games.mobopoly.rules.control import holds, incomes
from cloakdice.games.mobopoly.rules.crews import ceasefire, crews
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.promises import promised
from cloakdice.games.mobopoly.state import Attempt, State
from cloakdice.search import chance_tree

AVERAGE_MARGIN = 30
"""Dollars. An average of rolls is smaller than a sure gain, and so is a clear lead in it."""
OUT_OF_REACH = Worth(-1_000_000, "Needs bought moves", fault="It is too far for the moves that you have left.")


def _lead(state: State) -> int:
    paid = incomes(state)
    return paid[state.active] - paid[1 - state.active]


def _lead_after_attempt(state: State, site: int) -> Fraction:
    """The average, if everyone who can attacks the holder of this site."""
    holder = state.holders[site]
    largest_crew = next(iter(crews(state, holder).values()))
    state.now.declared = (Attempt(holder, largest_crew),)
    state.steps = [Shoot()]
    return sum((lead * chance for lead, chance in chance_tree.odds(state, _lead).items()), Fraction())


def _is_rivals(state: State, space: int) -> bool:
    return space in state.holders and state.holders[space].seat != state.active


def fight(state: State, decision: Decision) -> Analysis | None:
    """Only where a fight is within the dice's reach, and something else gains too."""
    assert isinstance(state.about, Moving)
    thug = state.about.piece
    seat = decision.seat
    rival = 1 - seat
    city = state.box.city
    if holds(state, thug) or _is_rivals(state, thug.at) or state.now.edge:
        return None
    if ceasefire(state) is not None or promised(state, seat, rival):
        return None
    free = {space for space, moves in movement.destinations(state, thug).items() if moves <= state.now.moves}
    if not any(_is_rivals(state, space) for space in free):
        return None

    lead = _lead(state)
    worths: dict[Choice, Worth] = {}
    for choice in decision.choices:
        if not isinstance(choice, GoTo):
            worths[choice] = Worth(0, gain_words(0))
            continue
        space = city.numbers[choice.space]
        if space not in free:
            worths[choice] = OUT_OF_REACH
        elif _is_rivals(state, space):
            average = float(_lead_after_attempt(taking(state, choice), space) - lead)
            worths[choice] = Worth(average, f"{gain_words(average)} on average")
        else:
            gain = _lead(taking(state, choice)) - lead
            worths[choice] = Worth(gain, gain_words(gain))

    best, second = best_first(worths)[:2]
    if not isinstance(best, GoTo) or not isinstance(second, GoTo) or worths[second].value <= 0:
        return None
    spaces = [city.numbers[choice.space] for choice in (best, second)]
    if not any(_is_rivals(state, space) for space in spaces):
        return None
    one, two, three = (odds(state.box.chart(False, size)).kills for size in range(1, MOST_ATTACKERS + 1))
    places = best_few(worths, GoTo)
    figures = {city.numbers[choice.space]: _stake_words(state, choice, worths[choice]) for choice in places}
    question = (
        f"You want your Pay Day as far ahead of {Who(rival):'s} as you can. "
        f"Where does this Thug add most to that lead, on average: {shortlist(state, figures)}? "
        f"One attacker kills on {one} of {len(ROLLS)} rolls, two on {two}, three on {three}. "
        "Count one attempt, with no card or bought move."
    )
    why = f"{_outcome(state, best, worths[best])} {_outcome(state, second, worths[second])}"
    rule = Rule.TAKEOVER if _is_rivals(state, spaces[0]) else Rule.SEIZE
    asked = [counter(state, thug), *signs(state, figures)]
    answered = [counter(state, thug), names.sign(best.space)]
    return Analysis(question, worths, AVERAGE_MARGIN, rule, why, asked, answered, shortlist=places)


def _attack(state: State, choice: GoTo, worth: Worth) -> tuple[int, int, int]:
    """How many attack there, how many rolls kill, and what a kill adds to the lead."""
    moved = taking(state, choice)
    holder = moved.holders[state.box.city.numbers[choice.space]]
    attackers = len(next(iter(crews(moved, holder).values())))
    kills = odds(state.box.chart(False, attackers)).kills
    return attackers, kills, round(worth.value * len(ROLLS) / kills)


def _stake_words(state: State, choice: GoTo, worth: Worth) -> str:
    if not _is_rivals(state, state.box.city.numbers[choice.space]):
        return f"empty, +${round(worth.value):,}"
    attackers, _, swing = _attack(state, choice, worth)
    return f"+${swing:,} for a kill, {attackers} attacking"


def _outcome(state: State, choice: GoTo, worth: Worth) -> str:
    site = state.box.city.numbers[choice.space]
    place = state.box.city.name(site)
    if not _is_rivals(state, site):
        return f"{place} is empty, so walking in adds ${round(worth.value):,} for certain."
    attackers, kills, swing = _attack(state, choice, worth)
    return (
        f"Killing the holder of {place} takes it from {Who(1 - state.active)}, which adds ${swing:,} to your lead. "
        f"With {attackers} attacking, {kills} of {len(ROLLS)} rolls do that: ${round(worth.value):,} on average."
    )


def raid(state: State, decision: Decision) -> Analysis | None:
    seat = decision.seat
    rival = 1 - seat
    lead = _lead(state)
    worths: dict[Choice, Worth] = {}
    for choice in decision.choices:
        gain = _lead(taking(state, choice)) - lead
        worths[choice] = Worth(gain, gain_words(gain))
    best, second = best_first(worths)[:2]
    if not isinstance(best, Target) or worths[second].value <= 0:
        return None

    assert state.on_show is not None
    card = state.box.reds[state.on_show]
    site = named(state, cards.targets(state, card), best.piece).at
    place = state.box.city.name(site)
    before = incomes(state)
    then = incomes(taking(state, best))
    why = f"Without {place}, {Who(rival):'s} Pay Day falls by ${before[rival] - then[rival]:,}."
    if then[seat] > before[seat]:
        why += f" It passes to whoever has been inside longest, so yours rises by ${then[seat] - before[seat]:,}."
    why += f" No other raid adds more than ${worths[second].value:,} to your lead."
    targets = best_few(worths, Target)
    figures = {}
    for choice in targets:
        held = named(state, cards.targets(state, card), choice.piece).at
        figures[held] = f"pays ${-pay_change(state, rival, held, -1):,}"
    question = (
        f"You want your Pay Day as far ahead of {Who(rival):'s} as you can. "
        f"The {card.name} sends one Thug back to his Agency. "
        f"Where does that add most to your lead at once: {shortlist(state, figures)}?"
    )
    rule = Rule.CONTROL if then[seat] > before[seat] else Rule.PAY_DAY
    return Analysis(question, worths, MARGIN, rule, why, signs(state, figures), signs(state, [site]), shortlist=targets)
