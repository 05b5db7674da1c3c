"""The pictures that only the slides use. None of them shows a stand-in."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from cloakdice.drawing import diagram, parts
from cloakdice.drawing.diagram import Step
from cloakdice.drawing.night import Party
from cloakdice.drawing.parts import count, money
from cloakdice.games.mobopoly import components
from cloakdice.games.mobopoly.city import START
from cloakdice.games.mobopoly.drawing import turn_diagrams
from cloakdice.games.mobopoly.drawing.figures import badge, figure
from cloakdice.games.mobopoly.drawing.sketch import YOU, Sketch
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules.turn import Deck

HOME = (".PPP.", ".PPP.", ".SSS.", ".....")


def large(picture: Node) -> Node:
    return h.div(".mb-slide")[picture]


def stacked(cases: Node) -> Node:
    """Wide pictures go one above the other on a phone."""
    return h.div(".mb-stacked")[cases]


def rolls(rules: Rules) -> Node:
    return h.div(".mb-roll-rows")[turn_diagrams.cards_by_roll(rules)]


def roll_call(party: Party, beside: Node = None) -> Node:
    names = [h.li(data_seat=seat)[badge(seat), h.b[name], beside] for seat, name in enumerate(party.names)]
    return h.ul(".mb-roll-call")[names]


def seats(party: Party) -> Node:
    return [turn_diagrams.seating_plan(party.edition, len(party.names)), roll_call(party)]


def _home(rules: Rules) -> Sketch:
    sketch = Sketch(rules, HOME)
    sketch.put(YOU, 2, 1, boss=True)
    return sketch


def boss_at_home(rules: Rules) -> Node:
    return _home(rules).picture("A Boss in his Penthouse")


def family_at_home(rules: Rules) -> Node:
    sketch = _home(rules)
    for row, letters in enumerate(HOME):
        for column, letter in enumerate(letters):
            if letter == START:
                sketch.put(YOU, column, row)
    return sketch.picture("A Boss in his Penthouse, with a Thug on each space marked S")


def bosses(party: Party) -> Node:
    portraits = [
        h.li[
            h.svg(".mb-city", viewBox="-18 -23 36 41", aria_hidden="true")[
                h.g(".mb-counter", data_seat=seat)[figure(seat, boss=True)]
            ],
            h.b[name],
        ]
        for seat, name in enumerate(party.names)
    ]
    return h.ul(".mb-portraits")[portraits]


def starting_cash(party: Party) -> Node:
    return [_emblem("money-stack"), roll_call(party, h.span[money(components.STARTING_CASH)])]


def _emblem(*icons: str) -> Node:
    return h.div(".mb-emblem")[[parts.icon(icon) for icon in icons]]


def decks() -> Node:
    white = Step(turn_diagrams.card_back(Deck.WHITE), "White", "Obeyed at once.")
    red = Step(turn_diagrams.card_back(Deck.RED), "Red", "Kept, played or sold.")
    return h.div(".mb-big-cards")[diagram.cases(white, red)]


def roll_off(party: Party) -> Node:
    return [h.div(".mb-emblem")[parts.die(6), parts.die(5)], roll_call(party)]


def handshake() -> Node:
    return _emblem("fedora", "shaking-hands", "fedora")


def shared_roll(rules: Rules) -> Node:
    sketch = Sketch(rules, (".......", ".......", ".......", "#######"))
    first = sketch.put(YOU, 1, 0)
    second = sketch.put(YOU, 1, 2)
    paths = [sketch.way(first, 4, 0), sketch.way(second, 5, 2)]
    moves = [len(path) - 1 for path in paths]
    picture = sketch.picture("Two Thugs share one roll", [sketch.route(path) for path in paths])
    return [h.div(".mb-emblem.small")[[parts.die(face) for face in (sum(moves) - 1, 1)]], picture]


def bootlegging() -> Node:
    """Only the amounts that the rulebook prints."""
    pay = components.BOOTLEGGING_PAY
    rows = [
        h.li[h.span(role="img", aria_label=count(sites, "site"))[[parts.icon("barrel")] * sites], h.b[money(amount)]]
        for sites, amount in pay.items()
    ]
    return [h.p(".cd-caption")["What Bootlegging pays"], h.ul(".mb-price-list")[rows]]


def prices() -> Node:
    goods: Mapping[tuple[str, str], Sequence[int]] = {
        ("briefcase", "A Thug"): [components.THUG_PRICE],
        ("footsteps", "An extra move"): [components.MOVE_PRICE],
        ("envelope", "Red cards"): components.RED_PRICES,
        ("barrel", "An empty business"): [components.SITE_PRICE],
    }
    rows = [
        h.li[h.span[parts.icon(icon), " ", words], h.b[", ".join(map(money, amounts))]]
        for (icon, words), amounts in goods.items()
    ]
    return h.ul(".mb-price-list")[rows]
