"""The attempt calculator: three cards that can be edited, the weapons they share, and the dice."""

import json
from dataclasses import replace
from random import Random
from typing import NamedTuple

import htpy as h
from htpy import Node

from cloakdice.core.dice import ROLLS, spans
from cloakdice.core.log import Listed
from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.formats.boxes import default_box
from cloakdice.formats.data import Json, encode
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.assassin import printed
from cloakdice.games.assassin.calculators.attempt import ATTEMPT, Cards, Verdict, attempt
from cloakdice.games.assassin.components import Box, Dossier, Weapon
from cloakdice.games.assassin.drawing import cards
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.odds import ROLL_COUNT, hitting_rolls
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.matching import Quirk, needs_cards
from cloakdice.games.assassin.state import Outcome

FIRST_NUMBERS = (6, 7, 8)
"""What a weapon gets when it is added to the file, until the reader types over it."""
_FAILURES = {
    Outcome.REFUSED: ("at the file", "This assassin will not take the job.", Rule.CARTIER),
    Outcome.WRONG_PLACE: ("at the location", "The assassin knows no weapon that is allowed there.", Rule.LOCATION),
    Outcome.NO_WEAPON: ("at the weapon card", "No weapon is on all three cards.", Rule.WEAPON),
}


def _dossier_of(given: Cards, box: Box) -> Dossier | None:
    return next((dossier for dossier in box.dossiers if dossier.hits == given.assassin), None)


def _location_of(given: Cards, box: Box) -> str:
    return next((name for name, weapons in box.permitted.items() if weapons == set(given.location)), "Your location")


def _toggle(weapon: Weapon, action: controls.Attributes, on: bool, card: str) -> Node:
    return h.button(action, controls.pressed(on), type="button", aria_label=f"{weapon} on the {card}")[
        cards.weapon_name(weapon)
    ]


def _file_line(given: Cards, weapon: Weapon) -> Node:
    path = ("assassin", weapon.value)
    known = weapon in given.known
    numbers = h.input(
        controls.field(path),
        type="text",
        value=spans(given.assassin.get(weapon, ())),
        aria_label=f"Numbers that hit with the {weapon}",
        autocomplete="off",
    )
    action = controls.remove(path) if known else controls.set_to(path, FIRST_NUMBERS)
    return [_toggle(weapon, action, known, "file"), numbers]


def _lines(field: str, listed: tuple[Weapon, ...], card: str) -> dict[Weapon, Node]:
    """A button for each weapon, which adds it to the card or takes it off."""
    lines = {}
    for weapon in Weapon:
        toggled = sorted(set(listed) ^ {weapon})
        lines[weapon] = _toggle(weapon, controls.set_to(field, toggled), weapon in listed, card)
    return lines


class _Stamps(NamedTuple):
    file: str = ""
    location: str = ""
    weapon_card: str = ""


def _stamps(given: Cards, verdict: Verdict, rules: Rules) -> _Stamps:
    if given.special is Quirk.SUCCEEDS and not needs_cards(given.special, given.bodyguard, rules.options):
        return _Stamps("Automatic", "Not drawn", "Not drawn")
    match verdict.fails_at:
        case Outcome.REFUSED:
            return _Stamps("Refused", "Not drawn", "Not drawn")
        case Outcome.WRONG_PLACE:
            return _Stamps(location="No match", weapon_card="Not drawn")
        case Outcome.NO_WEAPON:
            return _Stamps(weapon_card="No match")
    return _Stamps()


def _three_cards(given: Cards, rules: Rules) -> Node:
    verdict = attempt(given, rules)
    stamps = _stamps(given, verdict, rules)
    lit = verdict.designated
    file_head = cards.dossier_head(_dossier_of(given, rules.box))
    file_lines = {weapon: _file_line(given, weapon) for weapon in Weapon}
    location_head = cards.location_head(_location_of(given, rules.box))
    location_lines = _lines("location", given.location, "location")
    weapon_lines = _lines("weapons", given.weapons, "weapon card")
    return cards.triptych(
        cards.card("dossier", file_head, file_lines, given.known, lit, stamps.file),
        cards.card("location", location_head, location_lines, given.location, lit, stamps.location),
        cards.card("weapons", cards.weapons_head(), weapon_lines, given.weapons, lit, stamps.weapon_card),
    )


def _inputs(given: Cards, rules: Rules) -> Node:
    box = rules.box
    specials = [
        h.option(value=json.dumps(quirk), selected=quirk is given.special)[words]
        for quirk, words in _specials(box).items()
    ]
    deal = controls.perform("deal", json.dumps(_piles(box), separators=(",", ":")))
    return [
        h.div(".as-desk")[_three_cards(given, rules), _next_cards(given, box)],
        h.div(".as-extras")[
            controls.switch("Bodyguard", "bodyguard", given.bodyguard),
            h.select(controls.field("special"), aria_label="Special assassin")[specials],
            controls.button(["Deal", h.span[" three cards"]], deal),
        ],
    ]


def _specials(box: Box) -> dict[Quirk | None, str]:
    homes = [f"{each.name.split()[-1]} in {each.succeeds_in}" for each in box.dossiers if each.succeeds_in]
    sparing = [f"{each.name.split()[-1]} against a woman" for each in box.dossiers if each.spares_women]
    return {
        None: "No special assassin",
        Quirk.SUCCEEDS: ", ".join(homes) or "Succeeds automatically",
        Quirk.FAILS: ", ".join(sparing) or "Fails automatically",
    }


def _piles(box: Box) -> dict[str, list[Json]]:
    """The cards of the box, by the field of the input that each can fill."""
    return {
        "assassin": [encode(dossier.hits) for dossier in box.dossiers],
        "location": [encode(weapons) for weapons in box.permitted.values()],
        "weapons": [encode(frozenset(card.weapons)) for card in box.weapon_cards],
    }


def _card_after(current: Json, pile: list[Json]) -> Json:
    """The next different card of a pile, or its first if `current` is not in it."""
    distinct = [card for index, card in enumerate(pile) if card not in pile[:index]]
    if current not in distinct:
        return distinct[0]
    return distinct[(distinct.index(current) + 1) % len(distinct)]


def _next_cards(given: Cards, box: Box) -> Node:
    """A button under each card that turns up the next different one in the box."""
    tidied = replace(given, location=tuple(sorted(given.location)), weapons=tuple(sorted(given.weapons)), rolls=())
    shown = encode(tidied)
    buttons = []
    for field, pile in _piles(box).items():
        after = shown | {field: _card_after(shown[field], pile)}
        noun = field
        if field == "assassin":
            after["special"] = None
            noun = "file"
        buttons.append(h.button(controls.set_to("", after), type="button")["Next", h.span[f" {noun}"], " ›"])
    return h.div(".as-next")[buttons]


def _answer(given: Cards, verdict: Verdict, rules: Rules) -> Node:
    odds = [
        parts.odds("No bodyguard", verdict.kill_unguarded, "plain" if given.bodyguard else ""),
        parts.odds("With a bodyguard", verdict.kill_guarded, "" if given.bodyguard else "plain"),
        given.bodyguard and parts.odds("Only the guard falls", verdict.guard_only, "plain"),
    ]
    last = given.rolls[len(verdict.hits) - 1] if verdict.hits else None
    return [
        _trail(given, verdict, rules),
        h.div(".as-verdict")[
            cards.hit_grid(verdict.numbers, last),
            h.div[_headline(verdict), verdict.rolls_needed > 0 and _thrower(given, verdict)],
        ],
        odds,
        parts.stand_in(
            "Tap and type to match your own cards. The rulebook's example has the Restaurant, the weapon card "
            "and Montrose's dart; his other numbers and the write-up are ours."
        ),
    ]


def _trail(given: Cards, verdict: Verdict, rules: Rules) -> Node:
    """The four steps, each marked as passed, failed or never reached."""
    drawn = needs_cards(given.special, given.bodyguard, rules.options)
    steps = {"File": Outcome.REFUSED, "Location": Outcome.WRONG_PLACE, "Weapon": Outcome.NO_WEAPON}
    marks = dict.fromkeys(steps, "skipped")
    for name, failure in steps.items():
        if verdict.fails_at is failure:
            marks[name] = "fails"
            break
        marks[name] = "passes"
        if not drawn:
            break
    marks["Roll"] = "decides" if verdict.rolls_needed else "skipped"
    return h.div(".as-trail")[[h.span(class_=mark)[h.b[name], " ", mark] for name, mark in marks.items()]]


def _headline(verdict: Verdict) -> Node:
    if verdict.fails_at is not None:
        step, why, rule = _FAILURES[verdict.fails_at]
        return [parts.headline("Fails", step), h.p[f"{why} There is no roll, and no refund. ", parts.cite(rule)]]
    if not verdict.rolls_needed:
        return [parts.headline("Certain", "kill"), h.p["The dice are not rolled. ", parts.cite(Rule.HOME_CITY)]]
    needs = f"{spans(verdict.numbers) or 'no number'}{', twice running' if verdict.rolls_needed > 1 else ''}"
    return [
        parts.headline(str(verdict.kill), f"to kill ({parts.percent(verdict.kill)})"),
        h.p[
            h.strong[f"{Listed(verdict.designated)}".capitalize()],
            f" {'is' if len(verdict.designated) == 1 else 'are'} on all three cards. Roll ",
            h.strong[needs],
            f": {hitting_rolls(frozenset(verdict.numbers))} of the {ROLL_COUNT} rolls hit. ",
            parts.cite(Rule.SECOND_ROLL if verdict.rolls_needed > 1 else Rule.ROLL),
        ],
    ]


def _throw(roll: tuple[int, int], hit: bool, is_last: bool) -> Node:
    result = "missed"
    if hit:
        result = "eliminated" if is_last else "guard down"
    return h.p(".as-throw")[cards.dice(roll), h.span(class_=["as-result", {"hit": hit}])[f"{sum(roll)}: {result}"]]


def _thrower(given: Cards, verdict: Verdict) -> Node:
    hits = verdict.hits
    guard_is_down = all(hits) and 0 < len(hits) < verdict.rolls_needed
    if guard_is_down:
        button = controls.button("Roll for the victim", controls.perform("roll", len(hits)), "primary")
    else:
        button = controls.button("Roll again" if hits else "Roll the dice", controls.perform("roll", 0), "primary")
    throws = [_throw(given.rolls[index], hit, index + 1 == verdict.rolls_needed) for index, hit in enumerate(hits)]
    return [button, throws]


def _roll(given: Cards, kept: str, rng: Random) -> Cards:
    """`kept` is the number of earlier rolls that stay."""
    return replace(given, rolls=(*given.rolls[: int(kept)], rng.choice(ROLLS)))


def _deal(given: Cards, piles: str, rng: Random) -> Cards:
    """An action is not told the reader's box, so the button brings its three piles along."""
    drawn = {field: rng.choice(pile) for field, pile in json.loads(piles).items()}
    return read_fields(Cards, drawn | {"bodyguard": given.bodyguard})


EXAMPLE = Cards(default_box(GAME).dossier[printed.MONTROSE].hits, printed.RESTAURANT_WEAPONS, printed.EXAMPLE_CARDS[0])
ATTEMPT_FORM = Form(ATTEMPT, "Does the attempt succeed?", EXAMPLE, _inputs, _answer, {"roll": _roll, "deal": _deal})
