"""Cards, chips and markers, as the table and the calculators both draw them."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.drawing import parts
from cloakdice.drawing.controls import Attributes
from cloakdice.games.assassin.components import Dossier, Good, Weapon
from cloakdice.games.assassin.drawing.portraits import portrait

WEAPON_ICONS = {
    Weapon.BOMB: "unlit-bomb",
    Weapon.HANDGUN: "pistol-gun",
    Weapon.KNIFE: "bowie-knife",
    Weapon.POISON_DART: "dart",
    Weapon.RIFLE: "winchester-rifle",
}
GOOD_ICONS = {
    Good.DIAMONDS: "cut-diamond",
    Good.OIL: "drop",
    Good.GOLD: "metal-bar",
    Good.PLUTONIUM: "nuclear",
    Good.SECRETS: "key",
    Good.MUNITIONS: "tank",
    Good.DRUGS: "pill",
}
_PLACE_ICONS = {
    "Restaurant": "meal",
    "Opera House": "lyre",
    "Racetrack": "horse-head",
    "Night Train": "steam-locomotive",
    "Embassy Ball": "martini",
    "Ski Lift": "skis",
    "Casino": "card-ace-spades",
    "Harbour": "anchor",
    "Rooftop Garden": "flower-pot",
    "Motorcade": "city-car",
    "Steam Bath": "hot-surface",
    "Golf Course": "golf-flag",
    "Museum": "greek-temple",
    "Carnival": "domino-mask",
    "Desert Airstrip": "airplane-departure",
}
ANY_PLACE = "position-marker"
CASE = "briefcase"
FILE = "full-folder"
SHIELD = "checked-shield"
SIGHTS = "crosshair"
SKULL = "death-skull"
ICONS = (*WEAPON_ICONS.values(), *GOOD_ICONS.values(), *_PLACE_ICONS.values(), ANY_PLACE, CASE, SHIELD, SKULL, FILE)


def short_money(amount: int | Fraction) -> str:
    """For where space is tight: `$40k`, `$1.25m`."""
    thousands = round(amount / 1000)
    if thousands >= 1000:
        return f"${thousands / 1000:g}m"
    return f"${thousands}k" if thousands else "$0"


def chip(good: Good, style: str) -> Node:
    return h.span(class_=f"as-chip {style}")[parts.icon(GOOD_ICONS[good])]


def _commodity_words(good: Good, value: int | None) -> str:
    name = good.value.capitalize()
    if value is None:
        return f"{name}, face down."
    return f"{name}: sells for {parts.money(value)}." if value else f"{name}: worthless."


def commodity(good: Good, value: int | None, attributes: Attributes | None = None, label: str = "") -> Node:
    """A commodity card, face down if its value is None. With `attributes` it is a button."""
    face = [parts.icon(GOOD_ICONS[good]), h.b["?" if value is None else short_money(value)]]
    classes = {"as-goods": True, "worthless": value == 0, "unseen": value is None}
    tip = parts.tip(_commodity_words(good, value))
    if attributes is None:
        return h.span(tip, class_=classes)[face]
    return h.button(tip, attributes, class_=classes, type="button", aria_label=f"{short_money(value or 0)}: {label}")[
        face
    ]


def weapon_name(weapon: Weapon) -> Node:
    return [parts.icon(WEAPON_ICONS[weapon]), h.span(".as-word")[weapon.value]]


def _quirks(dossier: Dossier) -> list[str]:
    quirks = []
    if dossier.succeeds_in:
        quirks.append(f"Always kills in {dossier.succeeds_in}")
    if dossier.spares_women:
        quirks.append("Fails against a woman")
    return quirks


def dossier_head(dossier: Dossier | None) -> Node:
    """None stands for a card that the reader has made up."""
    name = "Your assassin" if dossier is None else dossier.name
    quirks = [] if dossier is None else _quirks(dossier)
    return [
        portrait(name),
        h.div[
            h.i["Assassin file", dossier is not None and f" · class {dossier.grade}"],
            h.strong[name, bool(quirks) and "*"],
            h.p["Type the numbers from your own card." if dossier is None else dossier.story],
            [h.em[f"* {quirk}"] for quirk in quirks],
        ],
    ]


def location_head(name: str) -> Node:
    return [parts.icon(_PLACE_ICONS.get(name, ANY_PLACE)), h.div[h.i["Location"], h.strong[name]]]


def weapons_head() -> Node:
    return [parts.icon(CASE), h.div[h.i["Weapons"], h.strong["Available"]]]


def card(
    kind: str,
    head: Node,
    lines: Mapping[Weapon, Node],
    listed: Collection[Weapon],
    lit: Collection[Weapon],
    stamp: str = "",
    marks: Attributes | None = None,
) -> Node:
    """One of an attempt's three cards. Every weapon keeps its own line, so a match reads straight across."""
    rows = [
        h.div(class_=["as-line", {"listed": weapon in listed, "lit": weapon in lit}])[lines.get(weapon)]
        for weapon in Weapon
    ]
    face: Node = [h.div(".as-head")[head], rows, stamp and h.span(".as-stamp")[stamp]]
    return h.div(marks or {}, class_=f"as-card {kind}")[face]


def dossier_card(dossier: Dossier, lit: Collection[Weapon], stamp: str, marks: Attributes) -> Node:
    lines = {weapon: [weapon_name(weapon), h.b[spans(numbers)]] for weapon, numbers in dossier.hits.items()}
    return card("dossier", dossier_head(dossier), lines, dossier.weapons, lit, stamp, marks)


def location_card(
    name: str,
    listed: Collection[Weapon],
    lit: Collection[Weapon] = (),
    stamp: str = "",
    marks: Attributes | None = None,
) -> Node:
    lines = {weapon: weapon_name(weapon) for weapon in listed}
    return card("location", location_head(name), lines, listed, lit, stamp, marks)


def weapon_card(
    listed: Collection[Weapon], lit: Collection[Weapon] = (), stamp: str = "", marks: Attributes | None = None
) -> Node:
    lines = {weapon: weapon_name(weapon) for weapon in listed}
    return card("weapons", weapons_head(), lines, listed, lit, stamp, marks)


def back(kind: str, icon: str, words: str, pile: str) -> Node:
    """The top of a pile, which lies where its card will be turned up."""
    tip = parts.tip(f"{words}: not yet turned up.")
    return h.div(tip, class_=f"as-card back {kind}", data_spot=pile)[parts.icon(icon), h.i[words]]


def triptych(*cards: Node) -> Node:
    return h.div(".as-cards", data_spot="cards")[h.div[cards]]


def dice(roll: Sequence[int]) -> Node:
    return h.span(".as-dice")[[parts.die(face) for face in roll]]


def chance(value: Fraction) -> Node:
    """A large percentage with its exact fraction unless that is too long to read."""
    exact = str(value) if 0 < value < 1 else "exactly"
    is_readable = value.denominator <= parts.LARGEST_DENOMINATOR
    return h.span(".as-chance")[h.b[parts.percent(value)], is_readable and [" ", h.small[exact]]]


def hit_grid(numbers: Collection[int], rolled: Sequence[int] | None = None) -> Node:
    caption = f"The 36 rolls of two dice. Those that hit: {', '.join(map(str, sorted(numbers))) or 'none'}."
    return parts.dice_grid(lambda total: "bad" if total in numbers else "", caption, rolled)
