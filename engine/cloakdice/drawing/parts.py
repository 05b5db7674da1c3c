"""Small drawings that every game uses: icons, stamps, dice and odds."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

import htpy as h
from htpy import Attribute, Node

from cloakdice.core.chance import Dice
from cloakdice.core.dice import ROLLS
from cloakdice.drawing.caching import cached_markup

LARGEST_DENOMINATOR = 6**4
"""A fraction with a larger one says less than its percentage."""
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""The cells of a three-by-three grid that each face fills."""


def use(symbol: str, **attributes: Attribute) -> Node:
    return h.use(href=f"#{symbol}", **attributes)


@cached_markup
def icon(name: str) -> Node:
    """An icon among text. Its name must be in the game's `Exhibit.icons`."""
    return h.svg(".cd-icon", aria_hidden="true")[use(f"gi-{name}")]


@cached_markup
def glyph(name: str, x: float, y: float, size: float) -> Node:
    """An icon inside an SVG, centred on a point."""
    return use(f"gi-{name}", x=f"{x - size / 2:g}", y=f"{y - size / 2:g}", width=f"{size:g}", height=f"{size:g}")


def source_words(source: str) -> str:
    return {"ruling": "our ruling", "base-game": "base game"}.get(source, str(source))


@cached_markup
def stamp(source: str) -> Node:
    """Labels something as `printed`, `derived`, `base-game`, `ruling` or `stand-in`."""
    return h.span(".cd-stamp", data_source=str(source))[source_words(source)]


@cached_markup
def stand_in(text: Node) -> Node:
    """A note that what is shown depends on our invented components."""
    return h.p(".cd-note")[stamp("stand-in"), " ", text]


def tip(words: str) -> Mapping[str, Attribute]:
    """Attributes that make a piece or card explain itself on hover, on focus or on a long press."""
    return {"data-tip": words}


@cached_markup
def cite(rule: str, text: Node = "Rule") -> Node:
    """A button that opens a rule over the page."""
    return h.button(".cd-cite", type="button", data_cite=str(rule))[text]


def alert(message: Node, rule: str | None = None) -> Node:
    return h.p(".cd-alert", role="alert", data_rule=rule and str(rule))[message, rule and [" ", cite(rule)]]


@cached_markup
def die(face: int) -> Node:
    pips = [h.circle(cx=6 + int(cell) % 3 * 6, cy=6 + int(cell) // 3 * 6, r="2.2") for cell in _PIPS[face]]
    return h.svg(".cd-die", viewBox="0 0 24 24", role="img", aria_label=f"a die showing {face}")[
        h.rect(x="0.75", y="0.75", width="22.5", height="22.5", rx=5), pips
    ]


def plain_die(dice: Dice, face: int | str) -> Node:
    """Pips for a number, and words for any other face."""
    return die(face) if isinstance(face, int) and face in _PIPS else h.span(".cd-worded-die")[dice.label([face])]


def money(amount: int) -> str:
    return f"{'−' if amount < 0 else ''}${abs(amount):,}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to a certainty that is not one."""
    rounded = round(chance * 100)
    if rounded in (0, 100) and 0 < chance < 1:
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def bar(label: Node, share: Fraction | float, figure: Node, tone: str = "") -> Node:
    """A labelled bar. `tone` may be `good`, `bad` or `plain`; without one it takes the game's accent."""
    width = float(max(0, min(share, 1)))
    return h.div(class_=f"cd-bar {tone}")[
        h.span[label], h.span(".cd-bar-track")[h.span(style=f"width:{width:.1%}")], h.span(".cd-bar-figure")[figure]
    ]


@cached_markup
def odds(label: Node, chance: Fraction, tone: str = "") -> Node:
    """A chance as a bar, with its exact fraction unless that is too long to read."""
    is_readable = 0 < chance < 1 and chance.denominator <= LARGEST_DENOMINATOR
    return bar(
        label, chance, [h.b(title=str(chance))[percent(chance)], is_readable and [" ", h.small[str(chance)]]], tone
    )


def dice_grid(tone: Callable[[int], str], caption: str, rolled: Sequence[int] | None = None) -> Node:
    """The 36 rolls of two dice. `tone` shades each total `good`, `bad` or not at all; `rolled` is ringed."""
    return _dice_grid({total: tone(total) for total in range(2, 13)}, caption, rolled)


@cached_markup
def _dice_grid(tones: Mapping[int, str], caption: str, rolled: Sequence[int] | None) -> Node:
    cells = [
        h.span(class_=[tones[sum(roll)], {"rolled": rolled is not None and tuple(rolled) == roll}])[sum(roll)]
        for roll in ROLLS
    ]
    return h.div(".cd-dice-grid", role="img", aria_label=caption)[cells]


def headline(figure: Node, words: Node) -> Node:
    """A calculator's main answer."""
    return h.p(".cd-headline")[h.strong[figure], " ", h.span[words]]


def ledger(lines: Mapping[str, Node], total: tuple[str, Node] | None = None) -> Node:
    """A sum, line by line."""
    rows = [h.tr[h.th(scope="row")[label], h.td[value]] for label, value in lines.items()]
    last = total and h.tr(".total")[h.th(scope="row")[total[0]], h.td[total[1]]]
    return h.table(".cd-ledger")[h.tbody[rows, last]]


def zoomable(drawing: Node, width: int, height: int, label: str, phone_zoom: float = 1) -> Node:
    """An SVG board of this size that pans and zooms, and keeps its `data-follow` element in sight when zoomed in.

    Give the class `cd-holds-map` to each element around it, so that it fills the board of a whole game.
    """
    return h.div(".cd-map", style=f"--ratio:{width / height:.4f};--phone-zoom:{phone_zoom:g}")[
        h.div(".cd-map-window", tabindex=0, role="group", aria_label=label)[
            h.svg(viewBox=f"0 0 {width} {height}")[drawing]
        ],
        _zoom_buttons(),
    ]


@cached_markup
def _zoom_buttons() -> Node:
    buttons = [
        h.button(".cd-button.small", type="button", data_zoom=factor, aria_label=words)[sign]
        for sign, factor, words in (("+", "1.5", "Zoom in"), ("−", "0.667", "Zoom out"))
    ]
    return h.div(".cd-map-buttons")[buttons]
