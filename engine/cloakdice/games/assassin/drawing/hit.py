"""The middle of the board during an attempt: the three classes, then the cards one by one, then the dice."""

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.core.facts import Revealed
from cloakdice.core.log import Listed
from cloakdice.drawing import parts
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.scene import Destination, Scene
from cloakdice.games.assassin import names, odds
from cloakdice.games.assassin.components import Grade, Weapon
from cloakdice.games.assassin.drawing import cards, contract, rolls, warnings
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.choices import CALL_GUARD, HireClass, offered
from cloakdice.games.assassin.rules.defences import guard_refusal, will_be_guarded
from cloakdice.games.assassin.rules.prices import FEES, guard_price
from cloakdice.games.assassin.state import Attempt, Guard, Outcome, View

ENDINGS = {
    Outcome.REFUSED: "The assassin refused the job.",
    Outcome.WRONG_PLACE: "No weapon that the assassin knows is allowed there.",
    Outcome.NO_WEAPON: "No weapon is on all three cards.",
    Outcome.BRIBED: "The bribe was taken.",
    Outcome.MISSED: "The dice missed.",
    Outcome.KILLED: "The target was eliminated.",
}


def draw(scene: Scene[View], attempt: Attempt) -> Node:
    heading = contract.heading(scene, attempt)
    if attempt.grade is None or scene.allows(CALL_GUARD):
        return [heading, _classes(scene, attempt)]
    return [heading, _cards(scene, attempt, attempt.grade), contract.obituary(scene, attempt)]


def _classes(scene: Scene[View], attempt: Attempt) -> Node:
    grades = list(Grade) if attempt.grade is None else [attempt.grade]
    return [
        h.div(".as-classes", data_spot="classes")[[_class(scene, attempt, grade) for grade in grades]],
        h.p(".as-aside")["The chance of a kill, from the cards not yet seen. We invented most of the cards."],
    ]


def _class(scene: Scene[View], attempt: Attempt, grade: Grade) -> Node:
    view = scene.view
    guarded = will_be_guarded(attempt.guard, view.players[attempt.victim].cash, grade)
    funnel = odds.funnel_at(view, attempt.victim, grade, guarded)
    has_come_round = not view.decks.dossiers[grade].shuffled
    next_file = f" Next: {odds.next_files(view.decks, grade)[0]}." if has_come_round else None
    face = [
        h.span(".as-grade")[h.b[grade.value], h.span[f"Class {grade}", h.strong[parts.money(FEES[grade])]]],
        cards.chance(funnel.kill),
        h.span(".as-meter")[h.span(style=f"width:{float(funnel.kill):.0%}")],
        h.small[_class_note(scene, attempt, grade, funnel), next_file],
    ]
    pile = names.file_pile(grade)
    if not offered(scene.decision, HireClass):
        return h.div(".as-class", data_spot=pile)[face]
    hire = HireClass(grade)
    words = f"Class {grade} costs {parts.money(FEES[grade])}, and kills {parts.percent(funnel.kill)} of the time."
    attributes = {**scene.control(hire, repeat=False), **parts.tip(words)}
    if scene.allows(hire):
        attributes |= scene.draggable({contract.TARGET: Destination([hire], words)})
    warning = warnings.takes_last_dollar(view, hire) and h.span(".as-warning")["Your last dollar"]
    return h.button(".as-class", attributes, type="button", data_spot=pile)[face, warning]


def _class_note(scene: Scene[View], attempt: Attempt, grade: Grade, funnel: odds.Funnel) -> Node:
    view = scene.view
    is_asked = scene.allows(CALL_GUARD)
    can_pay = guard_refusal(view.players[attempt.victim].cash, attempt.bonus, grade) is None
    price = cards.short_money(guard_price(grade))
    if is_asked and can_pay:
        kill = odds.kill_chance(view, attempt.victim, grade, guarded=True)
        return [f"With a {price} bodyguard: ", cards.chance(kill)]
    if not can_pay and (is_asked or attempt.guard is Guard.DECLARED):
        return f"A bodyguard of this class costs {price}: too much."
    return f"The cards match {parts.percent(funnel.weapon)} of the time."


def _cards(scene: Scene[View], attempt: Attempt, grade: Grade) -> Node:
    view = scene.view
    lit = frozenset() if scene.is_quiz else matching.designated_in(view.box, attempt)
    spread = cards.triptych(
        _file(view, attempt, grade, lit), _location(view, attempt, lit), _weapon_card(view, attempt, lit)
    )
    turns_last_card = any(isinstance(fact, Revealed) and names.WEAPON_SLOT in fact.places for fact in scene.facts)
    dice = None if scene.is_quiz else _dice(scene, attempt)
    return h.div(class_=["as-scene", {"turning": turns_last_card}])[spread, dice]


def _marks(card: str, slot: str, words: str) -> Attributes:
    return {"data-piece": card, "data-spot": slot, **parts.tip(words)}


def _file(view: View, attempt: Attempt, grade: Grade, lit: frozenset[Weapon]) -> Node:
    if attempt.dossier is None:
        return cards.back("dossier", cards.FILE, f"Class {grade}", names.file_pile(grade))
    had_guard = attempt.guard is not Guard.NONE
    needs_no_roll = matching.rolls_needed(matching.quirk_in(view, attempt), had_guard, view.options) == 0
    stamp = ""
    if attempt.outcome is Outcome.REFUSED:
        stamp = "Refused"
    elif attempt.outcome is Outcome.KILLED and needs_no_roll:
        stamp = "Automatic"
    dossier = view.box.dossier[attempt.dossier]
    skills = [f"Hits with the {weapon} on {spans(numbers)}." for weapon, numbers in dossier.hits.items()]
    words = "\n".join([f"{dossier.name}, class {dossier.grade}. {dossier.story}", *skills])
    marks = _marks(names.file_card(attempt.dossier), names.FILE_SLOT, words)
    return cards.dossier_card(dossier, lit, stamp, marks)


def _location(view: View, attempt: Attempt, lit: frozenset[Weapon]) -> Node:
    if attempt.location is None:
        return cards.back("location", cards.ANY_PLACE, "Location", names.LOCATION_PILE)
    stamp = "No match" if attempt.outcome is Outcome.WRONG_PLACE else ""
    words = f"{attempt.location}. It allows: {Listed(sorted(view.box.permitted[attempt.location]))}."
    marks = _marks(names.location_card(attempt.location), names.LOCATION_SLOT, words)
    return cards.location_card(attempt.location, view.box.permitted[attempt.location], lit, stamp, marks)


def _weapon_card(view: View, attempt: Attempt, lit: frozenset[Weapon]) -> Node:
    if attempt.weapon_card is None:
        return cards.back("weapons", cards.CASE, "Weapons", names.WEAPON_PILE)
    stamp = "No match" if attempt.outcome is Outcome.NO_WEAPON else ""
    words = f"The weapons available: {Listed(sorted(view.box.available[attempt.weapon_card]))}."
    marks = _marks(names.weapon_card(attempt.weapon_card), names.WEAPON_SLOT, words)
    return cards.weapon_card(view.box.available[attempt.weapon_card], lit, stamp, marks)


def _dice(scene: Scene[View], attempt: Attempt) -> Node:
    numbers = matching.numbers_in(scene.view.box, attempt)
    rolled = rolls.last_strike(scene)
    words: Node = "The dice count only if one weapon is on all three cards."
    if rolled and attempt.outcome in (Outcome.KILLED, Outcome.MISSED):
        verdict = "hit" if attempt.outcome is Outcome.KILLED else "miss"
        words = [h.strong[f"{sum(rolled)} is a {verdict}."], h.span[f"It took {spans(numbers)} to hit."]]
    elif attempt.outcome is not None:
        words = h.strong[ENDINGS[attempt.outcome]]
    elif numbers:
        twice = ", twice" if attempt.guard is Guard.STANDING else ""
        words = [
            cards.chance(odds.final_chance(scene.view, attempt)),
            h.span[f"to kill, on {spans(numbers)}{twice}"],
        ]
    # The grid with the roll ringed covers the plain one, which is all that shows while the dice tumble.
    ringed = rolled and h.div(data_verdict=True, aria_hidden="true")[cards.hit_grid(numbers, rolled)]
    return h.div(".as-slip", data_spot=names.HIT_DICE)[
        h.div(".as-grids")[cards.hit_grid(numbers), ringed],
        h.p(data_verdict=True)[rolled and cards.dice(rolled), words],
    ]
