"""The attempt calculator: three cards that can be edited, the weapons they share, and the dice."""

import json
from dataclasses import replace
from random import Random

import htpy as h
from htpy import Node

from cloakdice.core.codec import Json, decode, encode
from cloakdice.core.dice import TWO_DICE, spans
from cloakdice.core.log import Listed
from cloakdice.games.assassin import printed
from cloakdice.games.assassin.calculators.attempt import ATTEMPT, Cards, Verdict, attempt
from cloakdice.games.assassin.components import Box, Dossier, Weapon
from cloakdice.games.assassin.drawing import cards
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.odds import ROLLS, hitting_rolls
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.matching import Quirk, needs_cards
from cloakdice.games.assassin.state import Outcome
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Form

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
    path, known = ("assassin", weapon.value), weapon in given.known
    numbers = h.input(
        controls.field(path),
        type="text",
        value=spans(given.assassin.get(weapon, ())),
        aria_label=f"Numbers that hit with the {weapon}",
        autocomplete="off",
    )
    return [
        _toggle(weapon, controls.remove(path) if known else controls.set_to(path, FIRST_NUMBERS), known, "file"),
        numbers,
    ]


def _lines(field: str, listed: tuple[Weapon, ...], card: str) -> dict[Weapon, Node]:
    return {
        weapon: _toggle(
            weapon,
            controls.set_to(field, [each for each in Weapon if (each in listed) != (each is weapon)]),
            weapon in listed,
            card,
        )
        for weapon in Weapon
    }


def _inputs(given: Cards, rules: Rules) -> Node:
    box, verdict = rules.box, attempt(given, rules)
    lit, failed = verdict.designated, verdict.fails_at
    automatic = given.special is Quirk.SUCCEEDS and not needs_cards(given.special, given.bodyguard, rules.options)
    at_file = automatic or failed is Outcome.REFUSED
    spread = cards.triptych(
        cards.card(
            "dossier",
            cards.dossier_head(_dossier_of(given, box)),
            {weapon: _file_line(given, weapon) for weapon in Weapon},
            given.known,
            lit,
            "Automatic" if automatic else "Refused" if at_file else "",
        ),
        cards.card(
            "location",
            cards.location_head(_location_of(given, box)),
            _lines("location", given.location, "location"),
            given.location,
            lit,
            "Not drawn" if at_file else "No match" if failed is Outcome.WRONG_PLACE else "",
        ),
        cards.card(
            "weapons",
            cards.weapons_head(),
            _lines("weapons", given.weapons, "weapon card"),
            given.weapons,
            lit,
            "No match" if failed is Outcome.NO_WEAPON else "Not drawn" if at_file or failed else "",
        ),
    )
    return [
        h.div(".as-desk")[spread, _next_cards(given, box)],
        h.div(".as-extras")[
            controls.switch("Bodyguard", "bodyguard", given.bodyguard),
            h.select(controls.field("special"), aria_label="Special assassin")[
                [
                    h.option(value=json.dumps(quirk), selected=quirk is given.special)[words]
                    for quirk, words in _specials(box).items()
                ]
            ],
            controls.button(
                ["Deal", h.span[" three cards"]],
                controls.perform("deal", json.dumps(_piles(box), separators=(",", ":"))),
            ),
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


def _next_cards(given: Cards, box: Box) -> Node:
    """A button under each card that turns up the next different one in the box."""
    table = encode(
        replace(given, location=tuple(sorted(given.location)), weapons=tuple(sorted(given.weapons)), rolls=())
    )
    buttons = []
    for field, pile in _piles(box).items():
        distinct = [card for index, card in enumerate(pile) if card not in pile[:index]]
        following = distinct[(distinct.index(table[field]) + 1) % len(distinct) if table[field] in distinct else 0]
        is_file = field == "assassin"
        action = controls.set_to("", table | {field: following} | ({"special": None} if is_file else {}))
        buttons.append(h.button(action, type="button")["Next", h.span[" file" if is_file else f" {field}"], " ›"])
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
    marks, going = {}, True
    for name, failure in steps.items():
        marks[name] = "skipped" if not going else "fails" if verdict.fails_at is failure else "passes"
        going = drawn and marks[name] == "passes"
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
            f": {hitting_rolls(frozenset(verdict.numbers))} of the {ROLLS} rolls hit. ",
            parts.cite(Rule.SECOND_ROLL if verdict.rolls_needed > 1 else Rule.ROLL),
        ],
    ]


def _thrower(given: Cards, verdict: Verdict) -> Node:
    hits = verdict.hits
    halfway = all(hits) and 0 < len(hits) < verdict.rolls_needed
    words = "Roll for the victim" if halfway else "Roll again" if hits else "Roll the dice"
    throws = [
        h.p(".as-throw")[
            cards.dice(roll),
            h.span(class_=["as-result", {"hit": hit}])[
                f"{sum(roll)}: ",
                "missed" if not hit else "eliminated" if count == verdict.rolls_needed else "guard down",
            ],
        ]
        for count, (roll, hit) in enumerate(zip(given.rolls, hits, strict=False), 1)
    ]
    return [controls.button(words, controls.perform("roll", len(hits) if halfway else 0), "primary"), throws]


def _roll(given: Cards, kept: str, rng: Random) -> Cards:
    return replace(given, rolls=(*given.rolls[: int(kept)], rng.choice(list(TWO_DICE.values()))))


def _deal(given: Cards, piles: str, rng: Random) -> Cards:
    """An action is not told the reader's box, so the button brings its three piles along."""
    drawn = {field: rng.choice(pile) for field, pile in json.loads(piles).items()}
    return decode(Cards, drawn | {"bodyguard": given.bodyguard})


EXAMPLE = Cards(GAME.default_box.dossier[printed.MONTROSE].hits, printed.RESTAURANT_WEAPONS, printed.EXAMPLE_CARDS[0])
ATTEMPT_FORM = Form(ATTEMPT, "Does the attempt succeed?", EXAMPLE, _inputs, _answer, {"roll": _roll, "deal": _deal})
