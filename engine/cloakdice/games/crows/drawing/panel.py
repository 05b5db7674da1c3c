"""Beside the map: each faction's boards, the Event and the key. Above it: the turn track."""

import htpy as h
from htpy import Node

from cloakdice.core.facts import Rolled
from cloakdice.drawing import parts, standings
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.scene import Scene
from cloakdice.games.crows.components import (
    CUBES,
    FULL_HEALTH,
    TOWER_HEALTH,
    TURNS,
    Ability,
    Effect,
    Feat,
    SecretObjective,
)
from cloakdice.games.crows.drawing import briefing, cards, key, moments, scores, tokens
from cloakdice.games.crows.rules import combat, events, names, scoring
from cloakdice.games.crows.rules.about import EventDrawn
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import FACE_DOWN, Figure, Phase, View, rival_of
from cloakdice.games.crows.streets import Direction

MARCH = "march"
_ARROWS = {Direction.NORTH: "↑", Direction.EAST: "→", Direction.SOUTH: "↓", Direction.WEST: "←"}


def track(scene: Scene[View]) -> Node:
    """A practice question hides the order of the steps and the preview of the march, which would answer it."""
    view = scene.view
    lead = parts.icon(cards.FACTIONS[view.sides[view.initiative].faction])
    rest = parts.icon(cards.FACTIONS[view.rival_side(view.initiative).faction])
    stages: dict[Phase, tuple[Node, str]] = {
        Phase.EVENT: ("Event", "The Event"),
        Phase.FIRST: (lead, "The Initiative’s first Character"),
        Phase.SECOND: ([rest, rest], "Both Characters without the Initiative"),
        Phase.THIRD: (lead, "The Initiative’s second Character"),
        Phase.REINFORCEMENT: ("Arrive", "Enemy reinforcements"),
        Phase.MOVEMENT: ("March", "Enemy movement"),
        Phase.COMBAT: ("Fight", "Enemy combat"),
    }
    steps = [
        h.span(
            class_={"now": phase is view.phase},
            role="img",
            data_tip=words,
            aria_label=f"{words} (now)" if phase is view.phase else words,
        )[h.span[face]]
        for phase, (face, words) in stages.items()
    ]
    roll = scene.latest(Rolled)
    way = [_ARROWS[view.direction], h.span(".cr-roomy")[view.direction]] if view.direction else "?"
    march_button = h.button(
        ".cd-button.small", scene.toggle(MARCH), parts.tip("Show where the Enemies would walk"), type="button"
    )
    return h.div(".cr-track")[
        h.strong[f"Turn {view.turn}/{TURNS}" if view.turn else "Set-up"],
        not scene.is_quiz and h.span(".cr-stages", data_spot=names.STAGES)[steps],
        h.span(class_=["cr-bell", {"on": view.alert}], data_spot=names.ALERT, data_verdict=moments.is_testing(scene))[
            parts.icon(cards.BELL), "Alert" if view.alert else "Calm"
        ],
        h.span["March ", way] if scene.is_quiz else march_button["March ", way],
        None if roll is None else h.span(".cr-last-roll", data_verdict=roll in scene.facts)[cards.dice(roll)],
    ]


@cached_markup
def _chip(icon: str, name: Node, words: str, style: str = "", piece: str | None = None) -> Node:
    return h.span(class_=f"cr-chip {style}", data_tip=words, data_piece=piece)[parts.icon(icon), name]


@cached_markup
def _weapon(icon: str, name: str, dice: int, words: str) -> Node:
    return _chip(icon, [name, h.b[dice]], words, "ready")


def _gear(view: View, figure: Figure) -> list[Node]:
    box = view.box
    chips = []
    for slot, name in sorted(figure.weapons.items()):
        dice = combat.weapon_dice(view, figure, slot)
        chips.append(_weapon(cards.SLOTS[slot], name, dice, cards.gear_words(box.gear[name])))
    known = [box.gear[name] for name in figure.inventory if name in box.gear]
    chips += [_chip(cards.gear_icon(card), card.name, cards.gear_words(card)) for card in known]
    if backs := len(figure.inventory) - len(known):
        chips.append(h.span(".cr-chip.back")[f"{backs} face down"])
    if card := box.automaton.get(figure.automaton):
        chips.append(_chip(cards.AUTOMATON, card.name, cards.automaton_words(card)))
    elif figure.automaton:
        chips.append(_chip(cards.AUTOMATON, "Automaton", "Its card is face down.", "back"))
    if figure.chest:
        chips.append(_chip(cards.CHEST, "Chest", "Bring it to the foot of your Tower."))
    return chips


def _in_use(view: View, figure: Figure) -> bool:
    """A scenario may leave a board out altogether."""
    return bool(figure.character or figure.weapons or figure.inventory or not view.revealed)


def _remark(figure: Figure, ability: Ability) -> str:
    if figure.exposed or figure.hidden:
        return tokens.stance(figure)
    if figure.atop is not None:
        return "on a Tower"
    return "" if ability is Ability.NONE else ability.replace("-", " ")


def _board(scene: Scene[View], view: View, figure: Figure, acting: bool) -> Node:
    lost = moments.lost_to_the_dice(scene).get(names.figure(figure.number), 0)
    is_falling = lost > 0 and not figure.health
    is_being_seen = figure.exposed and moments.is_testing(scene)
    name = "Face down" if figure.character.startswith(FACE_DOWN) else figure.character or "Empty board"
    ability = view.ability(figure)
    faction = view.sides[figure.seat].faction
    return h.div(class_=["cr-board", {"acting": acting}], data_spot=names.board(figure.number))[
        h.span(".cr-portrait", parts.tip(cards.ABILITIES[ability]), data_verdict=is_falling)[
            parts.icon(cards.portrait(view.box, faction, figure.character))
        ],
        h.div(".cr-line", data_verdict=is_falling)[
            h.b[name],
            h.small(
                class_={"cr-exposed": figure.exposed}, data_tip=cards.ABILITIES[ability], data_verdict=is_being_seen
            )[_remark(figure, ability)],
            figure.health > 0
            and [
                cards.cubes("health", figure.health, FULL_HEALTH, "health cube", lost),
                cards.cubes("action", figure.cubes, CUBES, "action cube"),
                cards.cubes("saved", figure.saved, 1, "saved cube"),
            ],
        ],
        h.div(".cr-chips")[_gear(view, figure)],
    ]


def _secret(view: View, seat: int, card: SecretObjective) -> Node:
    met = scoring.achieved(view, seat, card)
    return h.div(class_=["cr-secret", {"met": met}], data_spot=names.SECRET, data_tip=f"Secret Objective: {card.name}")[
        parts.icon(cards.SCROLL),
        h.span[f"{cards.secret_words(card)}: {card.xp} XP"],
        h.b["met" if met else f"{scoring.progress(view, seat, card.feat)}/{card.count}"],
    ]


def _automatons_placed(view: View, seat: int) -> Node:
    placed = [(each.square, view.box.automaton.get(each.card)) for each in view.planted if each.seat == seat]
    return [
        h.div(".cr-secret", data_tip=cards.automaton_words(card))[
            parts.icon(cards.AUTOMATON), h.span[f"{card.name} on {square}: {cards.TRIGGERS[card.trigger]}"]
        ]
        for square, card in placed
        if card
    ]


def _initiative_blade() -> Node:
    return _chip(cards.BLADE, "Initiative", "Plays first and chooses for the Enemies.", piece=names.INITIATIVE_BLADE)


def _side(scene: Scene[View], seat: int, acting: int | None) -> Node:
    view = scene.open_hands.get(seat, scene.view)
    side = view.sides[seat]
    caveat = "Without Secret Objectives" if scores.has_unseen_secrets(view, seat) else None
    tower_loss = moments.lost_to_the_dice(scene).get(names.tower(seat), 0)
    left = scoring.progress(view, seat, Feat.SURVIVORS)
    return h.section(class_=f"cr-side {side.faction.value}", data_spot=names.side(seat), data_seat=seat)[
        h.div(".cr-banner")[
            parts.icon(cards.FACTIONS[side.faction]),
            h.b[f"{side.faction}"],
            h.span[scene.name(seat)],
            seat == view.initiative and _initiative_blade(),
            h.strong(standings.wallet(seat), data_tip=caveat)[scores.xp_words(view, seat)],
        ],
        h.div(".cr-line.cr-stores")[
            h.span["Tower ", cards.cubes("health", side.tower, TOWER_HEALTH, "Tower cube", tower_loss)],
            h.span(data_tip="Characters left")[parts.icon(cards.FACTIONS[side.faction]), f" {left} left"],
            h.span(data_tip="Automatons in the Stock", data_spot=names.stock(seat))[
                parts.icon(cards.AUTOMATON), f" {len(side.stock)}"
            ],
        ],
        [_board(scene, view, figure, figure.number == acting) for figure in view.boards(seat) if _in_use(view, figure)],
        [_secret(view, seat, card) for card in scoring.known_secrets(view, seat)],
        _automatons_placed(view, seat),
    ]


def _event(view: View) -> Node:
    card = view.box.event.get(view.event)
    if card is None:
        return None
    halves: dict[str, Effect] = {
        f"{side.faction}": side.effect for side in view.sides if side.effect is not Effect.NOTHING
    }
    if isinstance(view.about, EventDrawn):
        halves = {"You": card.you, "Opponent": card.opponent}
    return h.div(".cr-event", data_spot=names.EVENT)[
        h.strong[card.name], [h.p[h.b[who, ": "], events.WORDING[effect]] for who, effect in halves.items()]
    ]


def _reference(view: View) -> Node:
    """Every card in sight, spelt out for those who cannot point at it."""
    box = view.box
    lines = {}
    for figure in view.figures:
        if figure.character in box.ability:
            lines[figure.character] = cards.ABILITIES[view.ability(figure)]
        held = (*figure.weapons.values(), *figure.inventory)
        lines |= {name: cards.gear_words(box.gear[name]) for name in held if name in box.gear}
    automatons_in_play = (*(figure.automaton for figure in view.figures), *(planted.card for planted in view.planted))
    lines |= {name: cards.automaton_words(box.automaton[name]) for name in automatons_in_play if name in box.automaton}
    return h.details(".cd-fold.cr-reference")[
        h.summary["Map key and cards in play ", parts.stamp("stand-in")],
        key.legend(),
        _definitions(lines),
    ]


@cached_markup
def _definitions(lines: dict[str, str]) -> Node:
    return [h.p[h.b[name, ". "], words] for name, words in lines.items()]


def _briefing(view: View) -> Node:
    """What this Mission scores, for as long as it is not obvious from the map."""
    mission = view.mission
    aims = briefing.special_rules(view)
    if mission.objectives and not view.turn:
        aims[Rule.OBJECTIVE] = "Complete the yellow Objectives first."
    lines = [h.p[parts.cite(rule, words)] for rule, words in aims.items()]
    return lines and h.div(".cr-event")[not view.turn and h.strong[mission.name], lines]


def _supply(view: View) -> Node:
    piles = {
        names.RESERVE: ("Reserve", len(view.reserve)),
        names.EQUIPMENT_DECK: ("Equipment", view.equipment_left),
        names.CHEST_DECK: ("Chests", view.treasures_left),
        names.EVENT_DECK: ("Events", TURNS - view.turn),
    }
    counts = [h.span(data_spot=spot)[f"{name} ", h.b[count]] for spot, (name, count) in piles.items()]
    discards = h.span(data_spot=names.DISCARDS, data_tip=", ".join(view.discards) or None)["Discards"]
    return h.div(".cr-supply", data_spot=names.SUPPLY)[counts, discards]


def panel(scene: Scene[View], acting: int | None) -> Node:
    view = scene.view
    first = scene.seat or 0
    sides = [_side(scene, seat, acting) for seat in (first, rival_of(first))]
    return h.div(".cr-panel")[sides, _briefing(view), _event(view), _supply(view), _reference(view)]
