"""Who is after whom, and what is left of the target after a kill."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cloakdice.core.facts import Fact, Paid, Removed
from cloakdice.core.log import Who
from cloakdice.drawing import parts
from cloakdice.drawing.scene import Scene
from cloakdice.games.assassin import names
from cloakdice.games.assassin.drawing import cards, track
from cloakdice.games.assassin.drawing.portraits import portrait_of
from cloakdice.games.assassin.state import Attempt, Guard, View

TARGET = "target"
"""The spot of the victim's photograph, on which an assassin's class can be dropped."""


def heading(scene: Scene[View], attempt: Attempt) -> Node:
    view = scene.view
    kind = "bonus attempt" if attempt.bonus else "attempt"
    words = scene.say(f"{Who(attempt.attacker):'s} {kind} on {Who(attempt.victim)}")
    mark = cards.SIGHTS if view.players[attempt.victim].alive else cards.SKULL
    return h.p(".as-contract")[
        h.span(".as-photo", data_seat=attempt.attacker)[portrait_of(view, attempt.attacker)],
        h.span[h.strong[words], _bodyguard(attempt.guard, scene.is_quiz)],
        h.span(".as-photo", data_seat=attempt.victim, data_spot=TARGET)[
            portrait_of(view, attempt.victim), parts.icon(mark)
        ],
    ]


def _bodyguard(guard: Guard, is_quiz: bool) -> Node:
    shield = parts.icon(cards.SHIELD)
    match guard:
        case Guard.DECLARED:
            return h.span(".as-badge")[shield, "bodyguard called"]
        case Guard.STANDING:
            tip = {} if is_quiz else parts.tip("The first hit fells the bodyguard. It takes a second to kill.")
            return h.span(".as-badge", tip, data_piece=names.BODYGUARD)[shield, "bodyguard"]
        case Guard.DOWN:
            return h.span(".as-badge.down", data_verdict=True)[shield, "bodyguard down"]
    return None


def _from_the_removal(facts: Sequence[Fact], victim: int) -> Sequence[Fact]:
    for index, fact in enumerate(facts):
        if isinstance(fact, Removed) and fact.piece == names.marker(victim):
            return facts[index:]
    return ()


def obituary(scene: Scene[View], attempt: Attempt) -> Node:
    """Lies over the cards, only in the frame in which the victim leaves the board."""
    victim = attempt.victim
    aftermath = _from_the_removal(scene.facts, victim)
    if not aftermath:
        return None
    return h.div(".as-obituary", data_seat=victim)[
        h.div[
            h.span(".as-photo")[portrait_of(scene.view, victim), parts.icon(cards.SIGHTS)],
            h.strong[track.marker(scene, victim), scene.name(victim)],
            h.span[scene.say(f"Killed by {attempt.dossier}, hired by {Who(attempt.attacker)}.")],
            _estate(aftermath, victim),
            h.b["Eliminated"],
        ]
    ]


def _estate(aftermath: Sequence[Fact], victim: int) -> Node:
    """Explains the money that is about to fly from the victim to the middle of the board."""
    cash = sum(fact.amount for fact in aftermath if isinstance(fact, Paid) and fact.payer == victim)
    return cash > 0 and h.span[f"The bank takes {parts.money(cash)}."]


def epitaph(scene: Scene[View], attempt: Attempt) -> Node:
    """The obituary in one line, for a killer who can still trade and so needs the middle of the board."""
    victim = attempt.victim
    if scene.view.players[victim].alive:
        return None
    return h.span(".as-epitaph", data_seat=victim)[
        h.span(".as-photo")[portrait_of(scene.view, victim), parts.icon(cards.SIGHTS)],
        h.strong[scene.name(victim)],
        h.b["Eliminated"],
    ]
