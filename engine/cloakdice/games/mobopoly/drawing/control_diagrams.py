"""Diagrams of who controls a business. The rules decide whose colour it takes."""

from htpy import Node

from cloakdice.core.log import SILENT
from cloakdice.drawing import diagram
from cloakdice.drawing.diagram import Step
from cloakdice.drawing.parts import money
from cloakdice.games.mobopoly.components import SITE_PRICE
from cloakdice.games.mobopoly.drawing.sketch import RIVAL, YOU, Sketch
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules import attempts, control
from cloakdice.games.mobopoly.state import Attempt

SHOP_FRONT = ("BBB", "...")


def _moment(sketch: Sketch, title: str, over: Node = None) -> Step:
    holder = sketch.state.holders.get(sketch.space(0, 0))
    if holder is None:
        owner = "Nobody controls it."
    else:
        owner = "You control it." if holder.seat == YOU else "The rival controls it."
    return Step(sketch.picture(f"{title}. {owner}", over=over), title, owner)


def seizing(rules: Rules) -> Node:
    sketch = Sketch(rules, SHOP_FRONT)
    yours = sketch.put(YOU, 0, 0)
    theirs = sketch.put(RIVAL, 0, 1)
    first = _moment(sketch, "You walk in")
    sketch.carry(theirs, 0, 0)
    second = _moment(sketch, "A rival follows")
    sketch.carry(yours, 2, 1)
    return diagram.steps(first, second, _moment(sketch, "You walk out"))


def buying(rules: Rules) -> Node:
    sketch = Sketch(rules, ("BB#.", "..#."))
    thug = sketch.put(YOU, 3, 1)
    before = _moment(sketch, f"Pay {money(SITE_PRICE)}")
    if rules.options.thug_included:
        sketch.put(YOU, 0, 0)
        return diagram.steps(before, _moment(sketch, "Put a new Thug in"))
    sketch.carry(thug, 0, 0)
    return diagram.steps(before, _moment(sketch, "Put a Thug in, from anywhere"))


def taking_by_force(rules: Rules) -> Node:
    sketch = Sketch(rules, SHOP_FRONT)
    victim = sketch.put(RIVAL, 0, 0)
    attacker = sketch.put(YOU, 0, 0)
    before = _moment(sketch, "Go in and attack", sketch.attack(victim))
    if killer := attempts.next_holder(sketch.state, Attempt(victim, (attacker,))):
        control.give_control(sketch.state, victim.at, killer)
    control.remove_piece(sketch.state, victim, SILENT)
    return diagram.steps(before, _moment(sketch, "The holder dies"))
