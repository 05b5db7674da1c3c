"""The middle of the board during an attempt: the three classes, then the cards one by one, then the dice."""

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.core.log import Who
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.drawing import cards, track
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.defences import guard_refusal
from cloakdice.games.assassin.rules.prices import FEES, guard_price
from cloakdice.games.assassin.state import Attempt, Guard, Outcome, View
from cloakdice.widgets import parts
from cloakdice.widgets.scene import Scene

ENDINGS = {
    Outcome.REFUSED: "The assassin refused the job.",
    Outcome.WRONG_PLACE: "No weapon that the assassin knows is allowed there.",
    Outcome.NO_WEAPON: "No weapon is on all three cards.",
    Outcome.BRIBED: "The bribe was taken.",
    Outcome.MISSED: "The dice missed.",
    Outcome.KILLED: "The target was eliminated.",
}
_GUARDS = {Guard.DECLARED: "bodyguard called", Guard.STANDING: "bodyguard", Guard.DOWN: "bodyguard down"}


def draw(scene: Scene[View], attempt: Attempt) -> Node:
    choosing = attempt.grade is None or scene.allows("guard")
    return [_title(scene, attempt), _classes(scene, attempt) if choosing else _cards(scene, attempt)]


def _title(scene: Scene[View], attempt: Attempt) -> Node:
    words = scene.say(f"{Who(attempt.attacker):'s} {'bonus ' if attempt.bonus else ''}attempt on {Who(attempt.victim)}")
    guard = attempt.guard in _GUARDS and h.span(".as-badge")[parts.icon(cards.SHIELD), _GUARDS[attempt.guard]]
    return h.p(".as-title.small")[track.marker(scene, attempt.attacker), words, guard]


def _classes(scene: Scene[View], attempt: Attempt) -> Node:
    grades = list(Grade) if attempt.grade is None else [attempt.grade]
    return [
        h.div(".as-classes", data_spot="classes")[[_class(scene, attempt, grade) for grade in grades]],
        h.p(".as-aside")["The exact chance of a kill, from the cards not yet seen. Most cards are our stand-ins."],
    ]


def _class(scene: Scene[View], attempt: Attempt, grade: Grade) -> Node:
    view, victim = scene.view, scene.view.players[attempt.victim]
    can_pay = not guard_refusal(victim.cash, attempt.bonus, grade)
    funnel = odds.funnel(
        view.box,
        view.options,
        view.decks,
        grade,
        matching.mark_of(view.box, victim),
        can_pay and attempt.guard is Guard.DECLARED,
    )
    note: Node
    if scene.allows("guard") and can_pay:
        shielded = odds.kill_chance(view, attempt.victim, grade, guarded=True)
        note = [f"With a {cards.short_money(guard_price(grade))} bodyguard: ", cards.chance(shielded)]
    elif (scene.allows("guard") or attempt.guard is Guard.DECLARED) and not can_pay:
        note = f"A bodyguard of this class costs {cards.short_money(guard_price(grade))}: too much."
    else:
        note = f"The cards match {parts.percent(funnel.weapon)} of the time."
    pile = view.decks.dossiers[grade]
    face = [
        h.span(".as-grade")[h.b[grade.value], h.span[f"Class {grade}", h.strong[parts.money(FEES[grade])]]],
        cards.chance(funnel.kill),
        h.span(".as-meter")[h.span(style=f"width:{float(funnel.kill):.0%}")],
        h.small[note, not pile.shuffled and f" Next: {odds.next_cards(pile)[0]}."],
    ]
    if not any(scene.allows(f"hire:{each}") for each in Grade):
        return h.div(".as-class")[face]
    return h.button(".as-class", scene.control(f"hire:{grade}", repeat=False), type="button")[face]


def _cards(scene: Scene[View], attempt: Attempt) -> Node:
    box, outcome = scene.view.box, attempt.outcome
    lit = matching.designated_in(box, attempt)
    file = cards.back("dossier", cards.FILE, f"Class {attempt.grade}")
    place = cards.back("location", cards.ANY_PLACE, "Location")
    arms = cards.back("weapons", cards.CASE, "Weapons")
    if attempt.dossier is not None:
        automatic = outcome is Outcome.KILLED and not attempt.rolls
        stamp = "Refused" if outcome is Outcome.REFUSED else "Automatic" if automatic else ""
        file = cards.dossier_card(box.dossier[attempt.dossier], lit, stamp)
    if attempt.location is not None:
        stamp = "No match" if outcome is Outcome.WRONG_PLACE else ""
        place = cards.location_card(attempt.location, box.permitted[attempt.location], lit, stamp)
    if attempt.weapon_card is not None:
        stamp = "No match" if outcome is Outcome.NO_WEAPON else ""
        arms = cards.weapon_card(box.available[attempt.weapon_card], lit, stamp)
    return h.div(".as-scene")[cards.triptych(file, place, arms), _dice(scene.view, attempt)]


def _dice(view: View, attempt: Attempt) -> Node:
    numbers, last = matching.numbers_in(view.box, attempt), attempt.rolls[-1] if attempt.rolls else None
    words: Node = "The dice count only if one weapon is on all three cards."
    if attempt.outcome is not None:
        words = h.strong[ENDINGS[attempt.outcome]]
    elif numbers:
        twice = ", twice" if attempt.guard is Guard.STANDING else ""
        words = [
            cards.chance(odds.final_chance(view, attempt)),
            h.span[f"to kill, on {spans(numbers)}{twice}"],
        ]
    return h.div(".as-slip", data_spot="dice")[cards.hit_grid(numbers, last), h.p[last and cards.dice(last), words]]
