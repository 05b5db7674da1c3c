"""Icons, dice and the faces of cards."""

import htpy as h
from htpy import Node

from cloakdice.core.dice import faces_of
from cloakdice.games.crows.components import (
    Ability,
    Automaton,
    Bomb,
    Box,
    Die,
    Feat,
    Gear,
    Item,
    Kind,
    SecretObjective,
    Slot,
    Trigger,
    Use,
)
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Roll
from cloakdice.games.crows.streets import Faction
from cloakdice.widgets import parts

FACTIONS = {Faction.ASSASSINS: "hood", Faction.CROWS: "raven"}
ENEMIES = {Kind.CROSSBOWMAN: "crossbow", Kind.SEEKER: "halberd", Kind.TRAITOR: "death-skull"}
SLOTS = {Slot.MELEE: "broadsword", Slot.RANGED: "crossbow"}
_USES = {Use.SMOKE: "smoke-bomb", Use.HEAL: "health-potion", Use.CALM: "two-coins", Use.HASTE: "round-potion"}
_FACES = {
    "eye": "semi-closed-eye",
    "alert_eye": "ringing-bell",
    "hit": "spiky-explosion",
    "special": "hood",
    "retaliation": "crossed-swords",
    "miss": "shield",
}
EYE, BELL, AUTOMATON, BOMB = _FACES["eye"], _FACES["alert_eye"], "clockwork", "unlit-bomb"
CHEST, STRAW, TOWER, BODY = "locked-chest", "round-straw-bale", "stone-tower", "dead-head"
DOTTORE, LEADER, BLADE, SCROLL = "plague-doctor-profile", "crown", "stiletto", "scroll-unfurled"
ICONS = sorted(
    {*FACTIONS.values(), *ENEMIES.values(), *SLOTS.values(), *_USES.values(), *_FACES.values()}
    | {AUTOMATON, BOMB, CHEST, STRAW, TOWER, BODY, DOTTORE, LEADER, BLADE, SCROLL}
)

ABILITIES = {
    Ability.NONE: "No ability.",
    Ability.DUELLIST: "Duellist: one more die in melee.",
    Ability.MARKSMAN: "Marksman: one more die with a ranged weapon.",
    Ability.SHADOW: "Shadow: faces one detection die fewer, but at least one.",
    Ability.WATCHFUL: "Watchful: rolls two detection dice against Opponents.",
    Ability.ROOF_RUNNER: "Roof runner: one move onto a roof is free in each own step.",
    Ability.TINKER: "Tinker: takes Automatons for free in their own step.",
    Ability.IRONCLAD: "Ironclad: ignores one hit of each attack by Enemies.",
    Ability.SCAVENGER: "Scavenger: opens Chests and searches Bodies for free in their own step.",
}
TRIGGERS = {
    Trigger.ANYONE: "when an Enemy or Opponent enters",
    Trigger.OPPONENT: "when an Opponent enters",
    Trigger.FUSE: "at the end of the turn",
}
_FEATS = {
    Feat.CHESTS: ("Open {}", "Chest"),
    Feat.GUARDS: ("Kill {}", "Guard"),
    Feat.SEARCHES: ("Search Bodies {}", "time"),
    Feat.AUTOMATONS: ("Place {}", "Automaton"),
    Feat.CLIMBS: ("Climb their Tower {}", "time"),
    Feat.TOWER_CUBES: ("Take {} off their Tower", "cube"),
    Feat.ELIMINATIONS: ("See {} eliminated", "Opponent"),
    Feat.POISONINGS: ("Use the Poison Blade {}", "time"),
}


def damage_words(hits: int, dice: int) -> str:
    return " + ".join(f"{Some(n, noun)}" for n, noun in ((hits, "hit"), (dice, "die")) if n) or "nothing"


def _harm(card: Automaton | Bomb) -> str:
    return (
        f"Characters: {damage_words(card.hits, card.dice)}. Towers: {damage_words(card.tower_hits, card.tower_dice)}."
    )


def gear_icon(card: Gear) -> str:
    return _USES[card.use] if isinstance(card, Item) else BOMB if isinstance(card, Bomb) else SLOTS[card.slot]


def gear_words(card: Gear) -> str:
    if isinstance(card, Bomb):
        return f"1 cube: blows up a Nearby square. {_harm(card)}"
    if isinstance(card, Item):
        return {
            Use.SMOKE: "Free: your Characters on this square turn incognito.",
            Use.HEAL: f"1 cube: regain {card.amount} health.",
            Use.CALM: "1 cube: the Alert ends.",
            Use.HASTE: f"Free, in your step: gain {Some(card.amount, 'cube')}.",
        }[card.use]
    special = f" The special face adds {Some(card.special, 'hit')}." if card.special else ""
    return f"{card.slot.capitalize()}, {Some(card.dice, 'die')}.{special} {'Exposes you.' if card.loud else 'Silent.'}"


def automaton_words(card: Automaton) -> str:
    return f"Explodes {TRIGGERS[card.trigger]}. {_harm(card)}{' Gas passes walls.' * card.gas}"


def secret_words(card: SecretObjective) -> str:
    line, noun = _FEATS[card.feat]
    return line.format("once" if (card.count, noun) == (1, "time") else Some(card.count, noun))


def diagram(box: Box, card: Automaton) -> Node:
    offsets = box.diagram(card).offsets
    reach = max(1, *(abs(part) for offset in offsets for part in offset))
    span = range(-reach, reach + 1)
    tone = "gas" if card.gas else "fire"
    cells = [
        h.rect(x=10 * x - 4, y=10 * y - 4, width=8, height=8, class_=tone if (x, y) in offsets else None)
        for y in span
        for x in span
    ]
    edge = 10 * reach + 5
    return h.svg(".cr-diagram", viewBox=f"{-edge} {-edge} {2 * edge} {2 * edge}", aria_hidden="true")[
        cells, h.circle(r=2)
    ]


def face(die: str, name: str) -> Node:
    words = name.replace("alert_eye", "eye under Alert")
    return h.span(class_=f"cr-die {die}", role="img", aria_label=words, title=words)[
        parts.icon(_FACES[name]) if name in _FACES else None
    ]


def dice(roll: Roll) -> Node:
    return h.span(".cr-dice")[[face(roll.die, name) for name in faces_of(roll.outcome)]]


def sides(kind: str, die: Die) -> Node:
    return h.span(".cr-dice")[[face(kind, name) for name, count in vars(die).items() for _ in range(count)]]


def cubes(kind: str, count: int, slots: int, noun: str) -> Node:
    marks = [h.i(class_={"spent": index >= count}) for index in range(max(count, slots))]
    words = f"{Some(count, noun)}"
    return h.span(class_=f"cr-cubes {kind}", role="img", aria_label=words, title=words)[marks]
