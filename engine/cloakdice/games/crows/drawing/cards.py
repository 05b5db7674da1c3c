"""Icons, dice and the faces of cards."""

import htpy as h
from htpy import Node

from cloakdice.core.facts import Rolled
from cloakdice.core.log import Listed
from cloakdice.drawing import parts
from cloakdice.drawing.caching import cached_markup
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import (
    Ability,
    AttackDie,
    Automaton,
    Bomb,
    DetectionDie,
    Diagram,
    Die,
    EnemyDie,
    Feat,
    Gear,
    Guard,
    Item,
    Kind,
    SecretObjective,
    Slot,
    Trigger,
    Use,
    Weapon,
    WeaponAbility,
)
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.streets import Faction

FACTIONS = {Faction.ASSASSINS: "hood", Faction.CROWS: "raven"}
_PORTRAITS = {
    Faction.ASSASSINS: ("cowled", "hooded-assassin", "woman-elf-face", "steampunk-goggles"),
    Faction.CROWS: ("female-vampire", "visored-helm", "executioner-hood", "bird-mask"),
}
"""In the order in which a box lists each faction's Characters, so that any box's are all different."""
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
EYE = _FACES["eye"]
BELL = _FACES["alert_eye"]
COINS = _USES[Use.CALM]
AUTOMATON = "clockwork"
BOMB = "unlit-bomb"
CHEST = "locked-chest"
STRAW = "round-straw-bale"
TOWER = "stone-tower"
BODY = "dead-head"
DOTTORE = "plague-doctor-profile"
LEADER = "crown"
BLADE = "stiletto"
SCROLL = "scroll-unfurled"
ARMOR = "breastplate"
_DIE_STYLES = {DetectionDie.NAME: "detection", AttackDie.NAME: "attack", EnemyDie.NAME: "enemy"}
ROLL_CAPTIONS = {DetectionDie.NAME: "Seen?", AttackDie.NAME: "Attack", EnemyDie.NAME: "Hit?"}
ICONS = sorted(
    {*FACTIONS.values(), *ENEMIES.values(), *SLOTS.values(), *_USES.values(), *_FACES.values()}
    | {AUTOMATON, BOMB, CHEST, STRAW, TOWER, BODY, DOTTORE, LEADER, BLADE, SCROLL, ARMOR}
    | {icon for team in _PORTRAITS.values() for icon in team}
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
    Feat.TOWER_LEFT: ("End with {} on your Tower", "cube"),
    Feat.SURVIVORS: ("End with {} alive", "Character"),
    Feat.INCOGNITO: ("End with {} incognito", "Character"),
    Feat.CARDS_HELD: ("End with {} in your inventories", "card"),
}
WEAPON_ABILITIES = {
    WeaponAbility.PARRY: "cancels the crossed swords of its roll",
    WeaponAbility.SWIFT: "gives back the cube, in your own step",
    WeaponAbility.DAZE: "costs the Opponents attacked an action cube",
}


def portrait(box: Box, faction: Faction, character: str) -> str:
    """A Character who is face down, or an empty board, has the faction's emblem."""
    portraits = dict(zip(box.team(faction), _PORTRAITS[faction], strict=False))
    return portraits.get(character, FACTIONS[faction])


def damage_words(hits: int, dice: int) -> str:
    amounts = (Some(hits, "hit"), Some(dice, "die"))
    return " + ".join(f"{amount}" for amount in amounts if amount.number) or "nothing"


def _harm(card: Automaton | Bomb) -> str:
    return (
        f"Characters: {damage_words(card.hits, card.dice)}. Towers: {damage_words(card.tower_hits, card.tower_dice)}."
    )


def gear_icon(card: Gear) -> str:
    if isinstance(card, Item):
        return _USES[card.use]
    return BOMB if isinstance(card, Bomb) else SLOTS[card.slot]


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
    return _weapon_words(card)


def _weapon_words(card: Weapon) -> str:
    sentences = [f"{'Blade' if card.blade else card.slot.capitalize()}, {Some(card.dice, 'die')}."]
    abilities = [f"adds {Some(card.special, 'hit')}"] if card.special else []
    if card.ability in WEAPON_ABILITIES:
        abilities.append(WEAPON_ABILITIES[card.ability])
    if abilities:
        sentences.append(f"The special face {Listed(abilities)}.")
    sentences.append("Exposes you." if card.loud else "Silent.")
    return " ".join(sentences)


def guard_words(card: Guard) -> str:
    traits = [f"toughness {card.toughness}", f"{Some(card.dice, 'die')}", "ranged" if card.ranged else "melee"]
    if card.finds_hidden:
        traits.append("can find hidden Characters")
    return ", ".join(traits)


def automaton_words(card: Automaton) -> str:
    words = f"Explodes {TRIGGERS[card.trigger]}. {_harm(card)}"
    return f"{words} Gas passes walls." if card.gas else words


def automaton_sentence(card: Automaton) -> str:
    """All that a card does, in one sentence that names it."""
    blast = "its gas" if card.gas else "it"
    to_characters = damage_words(card.hits, card.dice)
    to_towers = damage_words(card.tower_hits, card.tower_dice)
    harm = f"{blast} deals {to_characters} to each Character and {to_towers} to a Tower"
    return f"The {card.name} explodes {TRIGGERS[card.trigger]}, and {harm}."


def secret_words(card: SecretObjective) -> str:
    line, noun = _FEATS[card.feat]
    return line.format("once" if (card.count, noun) == (1, "time") else Some(card.count, noun))


def diagram(box: Box, card: Automaton) -> Node:
    return pattern(box.diagram(card), card.gas)


def pattern(area: Diagram, gas: bool) -> Node:
    offsets = area.offsets
    reach = max(1, *(abs(part) for offset in offsets for part in offset))
    span = range(-reach, reach + 1)
    tone = "gas" if gas else "fire"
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
    return h.span(class_=f"cr-die {_DIE_STYLES[die]}", role="img", aria_label=words, **parts.tip(words))[
        parts.icon(_FACES[name]) if name in _FACES else None
    ]


def dice(roll: Rolled) -> Node:
    return h.span(".cr-dice")[[face(roll.dice.name, str(name)) for name in roll.faces]]


def sides(die: Die) -> Node:
    return h.span(".cr-dice")[[face(die.NAME, name) for name, count in die.faces().items() for _ in range(count)]]


@cached_markup
def cubes(kind: str, count: int, slots: int, noun: str, losing: int = 0) -> Node:
    """The cubes that dice are taking away stay filled until the dice have landed."""
    marks = [h.i for _ in range(count)]
    marks += [h.i(".losing")[h.b(data_verdict=True)] for _ in range(losing)]
    marks += [h.i(".spent") for _ in range(slots - len(marks))]
    words = f"{Some(count, noun)}"
    return h.span(class_=f"cr-cubes {kind}", role="img", aria_label=words, **parts.tip(words))[marks]
