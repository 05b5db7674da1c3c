"""The pictures of game night. Unless one is labelled as a stand-in, it shows only what the rulebook prints."""

from collections.abc import Sequence
from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.drawing import diagram, parts
from cloakdice.drawing.diagram import Step
from cloakdice.games.assassin import printed
from cloakdice.games.assassin.components import Good, Grade, Square
from cloakdice.games.assassin.drawing import cards
from cloakdice.games.assassin.drawing.diagram_parts import banknote, dice_for, face_down, guard, marker, tile, whose
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.rules import prices

_RIVAL = 1
_OPENING_ROLLS = (5, 9, 4, 7)
_ASSASSINATION = Square("Assassination", assassination=True)


def pawn(seat: int, name: str) -> Node:
    return h.span(".as-pawn", data_seat=seat, aria_hidden="true")[name[0].upper()]


def _by_player(names: Sequence[str], things: Sequence[Node]) -> Node:
    rows = [h.div[pawn(seat, name), h.b[name], h.span[things[seat]]] for seat, name in enumerate(names)]
    return h.div(".as-seats")[rows]


def _pile(kind: str, icon: str, name: str, note: str) -> Node:
    return h.div[face_down(kind, icon), h.b[name], h.span[note]]


def attempt_piles() -> Node:
    return h.div(".as-big-piles.two")[
        _pile("weapons", cards.CASE, "Weapons", parts.count(printed.WEAPON_CARDS, "card")),
        _pile("location", cards.ANY_PLACE, "Locations", parts.count(printed.LOCATIONS, "card")),
    ]


def commodity_piles() -> Node:
    piles = [
        _pile("goods", cards.GOOD_ICONS[good], good.capitalize(), parts.count(printed.SET_SIZES[good], "card"))
        for good in Good
    ]
    return h.div(".as-big-piles.seven")[piles]


def file_piles() -> Node:
    size = parts.count(printed.DOSSIERS_PER_GRADE, "card")
    return h.div(".as-big-piles")[[_pile("dossier", cards.FILE, f"Class {grade}", size) for grade in Grade]]


def starting_cash(names: Sequence[str]) -> Node:
    note = min(printed.NOTES)
    notes = [banknote(note) for _ in range(prices.STARTING_CASH // note)]
    return _by_player(names, [notes] * len(names))


def start(names: Sequence[str]) -> Node:
    pawns = [pawn(seat, name) for seat, name in enumerate(names)]
    return h.div(".as-close-up")[tile(Square(printed.START), pawns)]


def opening_rolls(names: Sequence[str]) -> Node:
    totals = _OPENING_ROLLS[: len(names)]
    rolls = [[total == max(totals) and h.em["would start"], dice_for(total)] for total in totals]
    return [_by_player(names, rolls), h.figcaption["These rolls are an example."]]


def last_one_alive(names: Sequence[str]) -> Node:
    fates: list[Node] = [["Assassinated", parts.icon(cards.SKULL)] for _ in names]
    fates[-1] = h.em["Alive: wins"]
    return [_by_player(names, fates), h.figcaption["One way that it could end."]]


def landing_openings() -> list[Step]:
    shared_city = tile(Square(printed.START), [marker(0), marker(_RIVAL, is_target=True)])
    return [
        Step(tile(_ASSASSINATION, marker(0)), "On this square", "Attack anyone."),
        Step(shared_city, "In a rival's city", "Attack that rival."),
    ]


def openings() -> Node:
    bonus = Step(banknote(prices.BONUS_PRICE), "Instead of moving", "Attack anyone, once a lap.")
    return h.div(".as-listed")[diagram.cases(*landing_openings(), bonus)]


def classes() -> Node:
    piles = [
        h.div[
            face_down("dossier", cards.FILE, grade.value),
            h.b[parts.money(prices.FEES[grade])],
            h.span[parts.count(printed.WEAPONS_KNOWN[grade], "weapon")],
        ]
        for grade in Grade
    ]
    return h.div(".as-big-piles")[piles]


def defences() -> Node:
    guard_price = f"{parts.money(prices.GUARD_PRICE)} plus the fee."
    return diagram.cases(
        Step(banknote(prices.BRIBE), "A bribe", "Not against a bonus attempt."),
        Step(guard(), "A bodyguard", f"Only against a bonus attempt. {guard_price}"),
    )


def doubles() -> Node:
    return diagram.cases(
        Step(cards.dice((4, 4)), "Doubles", "Go again."), Step(dice_for(7), "No doubles", "Pass the dice.")
    )


def average_values() -> Node:
    means = {good: printed.SET_TOTALS[good] // printed.SET_SIZES[good] for good in Good}
    bars = [
        parts.bar(
            [cards.chip(good, "buy"), " ", good.capitalize()], Fraction(mean, max(means.values())), parts.money(mean)
        )
        for good, mean in sorted(means.items(), key=lambda each: -each[1])
    ]
    return [bars, h.figcaption["What one card resells for, on average."]]


def sale(rules: Rules) -> Node:
    values = sorted(rules.box.commodities[Good.DIAMONDS])
    shown = [values[-1], values[0]][: len(values)]
    return [
        diagram.steps(
            Step([cards.commodity(Good.DIAMONDS, value) for value in shown], "Show the cards"),
            Step(banknote(sum(shown)), "Collect"),
            Step(face_down("goods", cards.GOOD_ICONS[Good.DIAMONDS]), "Put them under"),
        ),
        whose(rules.box, "commodities", "The values of single cards are ours."),
    ]


def turn_order(names: Sequence[str]) -> Node:
    following = [*names[1:], names[0]]
    return _by_player(names, [f"passes to {name}" for name in following])
