"""Which class to hire, and the two defences."""

from collections.abc import Sequence
from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.core.dice import spans
from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.games.assassin.calculators import hiring
from cloakdice.games.assassin.calculators.hiring import Bargain, Contract, Offer, Protection, Quote, Quotes, Threat
from cloakdice.games.assassin.components import MARKERS, NOTE, Box, Grade
from cloakdice.games.assassin.drawing import cards, form_positions
from cloakdice.games.assassin.options import Rules
from cloakdice.games.assassin.printed import MONTROSE_DART

RICHEST = 9_990_000
TYPICAL_RIVAL = 400_000
_ESTIMATE = "The kill is exact. Chances of winning the game are the hard bot's estimate, from cash alone."


def _cash(words: str, path: str, value: int) -> Node:
    return controls.stepper(words, path, value, 0, RICHEST, 5 * NOTE)


def _victim(box: Box, city: str, woman: bool) -> Node:
    homes = [dossier.succeeds_in for dossier in box.dossiers if dossier.succeeds_in]
    places = {"": "Any other city"} | {name: name for name in (*homes, city) if name}
    return [
        controls.select("The victim is in", "victim_in", city, places),
        controls.switch("The victim's character is a woman", "victim_is_woman", woman),
    ]


def _pile(words: str, field: str, names: Sequence[str], used: Sequence[str]) -> Node:
    """A button for each card, which marks it as seen or takes the mark off. Like cards are marked one by one."""
    unclaimed = dict(enumerate(used))
    buttons = []
    for name in names:
        index = next((index for index, card in unclaimed.items() if card == name), None)
        if index is None:
            action = controls.append(f"used.{field}", name)
        else:
            del unclaimed[index]
            action = controls.remove(f"used.{field}.{index}")
        buttons.append(h.button(action, controls.pressed(index is not None), type="button")[name.replace("+", " + ")])
    return h.div(".cd-field")[h.span[words], h.div(".cd-segments.as-tags", role="group", aria_label=words)[buttons]]


def _hire_inputs(contract: Contract, rules: Rules) -> Node:
    box = rules.box
    used = contract.used
    files = [_pile(f"Class {grade}", "dossiers", box.files[grade], used.dossiers) for grade in Grade]
    count = len(used.dossiers) + len(used.locations) + len(used.weapon_cards)
    return [
        controls.row(
            controls.switch("Bonus attempt", "bonus", contract.bonus),
            controls.switch("Bodyguard", "bodyguard", contract.bodyguard),
        ),
        controls.row(_victim(box, contract.victim_in, contract.victim_is_woman)),
        h.details(".cd-fold")[
            h.summary[f"Cards already seen ({count})"],
            h.p(".cd-note")[
                "At this table they are shuffled back in, so they change nothing."
                if rules.options.reshuffle
                else "They lie under their piles. Mark them in the order in which they came up."
            ],
            _pile("Locations", "locations", list(box.permitted), used.locations),
            _pile("Weapon cards", "weapon_cards", [card.name for card in box.weapon_cards], used.weapon_cards),
            files,
        ],
    ]


def _funnel(grade: Grade, quote: Quote, result: Quotes) -> Node:
    funnel = quote.funnel
    stages = {"Takes the job": funnel.dossier, "Location fits": funnel.location, "Weapon fits": funnel.weapon}
    bands = [
        h.div(class_={"last": words == "Kills"}, style=f"--share:{float(chance):.1%}", title=str(chance))[
            h.span[words], h.b[parts.percent(chance)]
        ]
        for words, chance in (stages | {"Kills": funnel.kill}).items()
    ]
    merits = []
    if grade is result.likeliest:
        merits.append("likeliest")
    if grade is result.best_value:
        merits.append("best value")
    return h.div(".as-funnel")[
        h.p[h.strong[f"Class {grade}"], h.span[parts.money(quote.price)]],
        bands,
        h.small[funnel.kill.denominator <= parts.LARGEST_DENOMINATOR and f"exactly {funnel.kill}"],
        h.p[
            h.b["No kill" if quote.cost_per_kill is None else parts.money(round(quote.cost_per_kill, -3))],
            h.span["per kill"],
        ],
        h.p[[h.span(".cd-stamp")[merit] for merit in merits]],
    ]


def _hire_answer(contract: Contract, result: Quotes, rules: Rules) -> Node:
    return [
        h.div(".as-funnels")[[_funnel(grade, quote, result) for grade, quote in result.classes.items()]],
        parts.stand_in("These odds come from the cards in the box, most of which are ours."),
    ]


def _others(others: Sequence[int]) -> Node:
    padded = tuple(others) + (TYPICAL_RIVAL,) * MARKERS
    sizes = {padded[: players - 2]: str(players) for players in range(2, MARKERS + 1)}
    return controls.row(
        controls.segments("Players left", "others", tuple(others), sizes),
        [_cash(f"Cash of bystander {index + 1}", f"others.{index}", cash) for index, cash in enumerate(others)],
    )


def _estimate(words: str, percent: int, tone: str) -> Node:
    return parts.bar(words, Fraction(percent, 100), h.b[f"about {percent}%"], tone)


def _bribe_inputs(offer: Offer, rules: Rules) -> Node:
    return [
        controls.row(
            controls.text("Numbers that hit", "numbers", spans(offer.numbers), "3-7"),
            controls.switch("Bonus attempt", "bonus", offer.bonus),
        ),
        controls.row(
            _cash("Attacker's cash", "attacker_cash", offer.attacker_cash),
            _cash("Victim's cash", "victim_cash", offer.victim_cash),
        ),
        _others(offer.others),
    ]


def _bribe_answer(offer: Offer, result: Bargain, rules: Rules) -> Node:
    stake = "removes one rival, for everybody's benefit" if offer.others else "wins the game"
    richer = parts.money(result.attacker_cash)
    poorer = parts.money(result.victim_cash)
    after = f"Taking it leaves the attacker with {richer} and the victim with {poorer}."
    return [
        h.div(".as-verdict")[
            cards.hit_grid(offer.numbers),
            h.div[
                parts.headline("Take it" if result.take else "Refuse it", "if you are the attacker"),
                h.p[
                    "The roll kills ",
                    h.strong[f"{result.kill} ({parts.percent(result.kill)})"],
                    f" of the time, which {stake}.",
                ],
                h.p[after],
            ],
        ],
        _estimate("Attacker wins: taken", result.if_taken.attacker, ""),
        _estimate("Attacker wins: refused", result.if_refused.attacker, ""),
        _estimate("Victim wins: taken", result.if_taken.victim, "plain"),
        _estimate("Victim wins: refused", result.if_refused.victim, "plain"),
        parts.stand_in(_ESTIMATE),
    ]


def _guard_inputs(threat: Threat, rules: Rules) -> Node:
    return [
        controls.row(
            controls.segments("Attacking class", "grade", threat.grade, {grade: grade.value for grade in Grade}),
            _cash("Victim's cash", "victim_cash", threat.victim_cash),
            _cash("Attacker's cash, after paying", "attacker_cash", threat.attacker_cash),
        ),
        controls.row(_victim(rules.box, threat.victim_in, threat.victim_is_woman)),
        _others(threat.others),
    ]


def _guard_answer(threat: Threat, result: Protection, rules: Rules) -> Node:
    return [
        parts.headline("Hire one" if result.hire else "Go without", f"at a price of {parts.money(result.price)}"),
        h.p[
            f"A bodyguard saves you in {parts.percent(result.saved)} of attempts, ",
            f"and leaves you {parts.money(result.cash_left)}.",
        ],
        parts.odds("Killed: no guard", result.kill_unguarded),
        parts.odds("Killed: guarded", result.kill_guarded),
        _estimate("You win: no guard", result.unguarded.victim, "plain"),
        _estimate("You win: guarded", result.guarded.victim, "plain"),
        parts.stand_in(_ESTIMATE.replace("is exact", "is exact for the unseen cards of the box")),
    ]


HIRE_FORM = Form(
    hiring.HIRE, "Which class should I hire?", Contract(), _hire_inputs, _hire_answer, position=form_positions.hire
)
BRIBE_FORM = Form(
    hiring.BRIBE,
    "Take the bribe?",
    Offer(MONTROSE_DART, 100_000, 1_200_000),
    _bribe_inputs,
    _bribe_answer,
    position=form_positions.bribe,
)
BODYGUARD_FORM = Form(
    hiring.BODYGUARD,
    "Hire the bodyguard?",
    Threat(victim_cash=1_100_000),
    _guard_inputs,
    _guard_answer,
    position=form_positions.bodyguard,
)
