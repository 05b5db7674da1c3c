"""Beside the map: each faction's boards, the Event and the key. Above it: the turn track."""

import htpy as h
from htpy import Node

from cloakdice.core.log import Listed
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, TOWER_HEALTH, TURNS, Ability, Effect
from cloakdice.games.crows.drawing import cards, city
from cloakdice.games.crows.rules import combat, events, scoring
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import FACE_DOWN, Figure, Phase, State, View
from cloakdice.games.crows.streets import Direction
from cloakdice.widgets import controls, parts
from cloakdice.widgets.scene import Scene

MARCH = "march"
_ARROWS = {Direction.NORTH: "↑", Direction.EAST: "→", Direction.SOUTH: "↓", Direction.WEST: "←"}


def track(scene: Scene[View]) -> Node:
    state = scene.view.table
    lead, rest = (
        parts.icon(cards.FACTIONS[state.sides[seat].faction]) for seat in (state.initiative, 1 - state.initiative)
    )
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
            class_={"now": phase is state.phase},
            role="img",
            title=words,
            aria_label=words + " (now)" * (phase is state.phase),
        )[face]
        for phase, (face, words) in stages.items()
    ]
    way = f"{_ARROWS[state.direction]} {state.direction}" if state.direction else "?"
    return h.div(".cr-track")[
        h.strong[f"Turn {state.turn}/{TURNS}" if state.turn else "Set-up"],
        h.span(".cr-stages", data_spot="stages")[steps],
        h.span(class_=["cr-bell", {"on": state.alert}])[parts.icon(cards.BELL), "Alert" if state.alert else "Calm"],
        controls.button(f"March {way}", scene.toggle(MARCH), "small", title="Show where the Enemies would walk"),
        state.roll and cards.dice(state.roll),
    ]


def _chip(icon: str, name: Node, words: str, style: str = "") -> Node:
    return h.span(class_=f"cr-chip {style}", title=words)[parts.icon(icon), name]


def _gear(state: State, figure: Figure) -> list[Node]:
    box, chips = state.box, []
    for slot, name in sorted(figure.weapons.items()):
        dice = h.b[combat.weapon_dice(state, figure, slot)]
        chips.append(_chip(cards.SLOTS[slot], [name, dice], cards.gear_words(box.gear[name]), "ready"))
    known = [box.gear[name] for name in figure.inventory if name in box.gear]
    chips += [_chip(cards.gear_icon(card), card.name, cards.gear_words(card)) for card in known]
    if backs := len(figure.inventory) - len(known):
        chips.append(h.span(".cr-chip.back")[f"{backs} face down"])
    if card := box.automaton.get(figure.automaton):
        chips.append(_chip(cards.AUTOMATON, card.name, cards.automaton_words(card)))
    elif figure.automaton:
        chips.append(_chip(cards.AUTOMATON, "Automaton", "Its card is face down.", "back"))
    return chips + [_chip(cards.CHEST, "Chest", "Bring it to the foot of your Tower.")] * figure.chest


def _in_use(state: State, figure: Figure) -> bool:
    """A scenario may leave a board out altogether."""
    return bool(figure.character or figure.weapons or figure.inventory or not state.revealed)


def _board(state: State, figure: Figure, acting: bool) -> Node:
    name = "Face down" if figure.character.startswith(FACE_DOWN) else figure.character or "Empty board"
    ability = state.ability(figure)
    stance = "exposed" if figure.exposed else "hidden" if figure.hidden else "on a Tower" * (figure.atop is not None)
    talent = "" if ability is Ability.NONE else ability.replace("-", " ")
    return h.div(class_=["cr-board", {"acting": acting}], data_spot=f"board-{figure.number}")[
        h.div(".cr-line")[
            h.b[name],
            h.small(class_={"cr-exposed": figure.exposed}, title=cards.ABILITIES[ability])[stance or talent],
            figure.health > 0
            and [
                cards.cubes("health", figure.health, FULL_HEALTH, "health cube"),
                cards.cubes("action", figure.cubes, CUBES, "action cube"),
                cards.cubes("saved", figure.saved, 1, "saved cube"),
            ],
        ],
        h.div(".cr-chips")[_gear(state, figure)],
    ]


def _secrets(state: State, seat: int) -> Node:
    side = state.sides[seat]
    return [
        h.div(
            {"data-spot": "secret"},
            class_=["cr-secret", {"met": scoring.achieved(side, card)}],
            title=f"Secret Objective: {card.name}",
        )[
            parts.icon(cards.SCROLL),
            h.span[f"{cards.secret_words(card)}: {card.xp} XP"],
            h.b["done" if scoring.achieved(side, card) else f"{side.feats.get(card.feat, 0)}/{card.count}"],
        ]
        for name in side.secrets
        if (card := state.box.secret_objective.get(name))
    ]


def _mines(state: State, seat: int) -> Node:
    placed = [(each.square, state.box.automaton.get(each.card)) for each in state.planted if each.seat == seat]
    return [
        h.div(".cr-secret", title=cards.automaton_words(card))[
            parts.icon(cards.AUTOMATON), h.span[f"{card.name} on {square}: {cards.TRIGGERS[card.trigger]}"]
        ]
        for square, card in placed
        if card
    ]


def _side(scene: Scene[View], seat: int, acting: int | None) -> Node:
    state = scene.open_hands.get(seat, scene.view).table
    side = state.sides[seat]
    unseen = any(name.startswith(FACE_DOWN) for name in side.secrets)
    left = len(side.bench) + sum(bool(figure.character) for figure in state.boards(seat))
    return h.section(class_=f"cr-side {side.faction.value}")[
        h.div(".cr-banner")[
            parts.icon(cards.FACTIONS[side.faction]),
            h.b[f"{side.faction}"],
            h.span[scene.name(seat)],
            seat == state.initiative and _chip(cards.BLADE, "Initiative", "Plays first and chooses for the Enemies."),
            h.strong(title="Without Secret Objectives" if unseen else None)[
                scoring.xp(state, seat), "+" * unseen, " XP"
            ],
        ],
        h.div(".cr-line.cr-stores")[
            h.span["Tower ", cards.cubes("health", side.tower, TOWER_HEALTH, "Tower cube")],
            h.span(title="Characters left")[parts.icon(cards.FACTIONS[side.faction]), f" {left} left"],
            h.span(title="Automatons in the Stock")[parts.icon(cards.AUTOMATON), f" {len(side.stock)}"],
        ],
        [_board(state, figure, figure.number == acting) for figure in state.boards(seat) if _in_use(state, figure)],
        _secrets(state, seat),
        _mines(state, seat),
    ]


def _event(state: State) -> Node:
    card = state.box.event.get(state.event)
    if card is None:
        return None
    halves: dict[str, Effect] = {
        f"{side.faction}": side.effect for side in state.sides if side.effect is not Effect.NOTHING
    }
    if isinstance(state.steps[-1] if state.steps else None, events.KeepOrGive):
        halves = {"You": card.you, "Opponent": card.opponent}
    return h.div(".cr-event", data_spot="event")[
        h.strong[card.name], [h.p[h.b[who, ": "], events.WORDING[effect]] for who, effect in halves.items()]
    ]


def _reference(state: State) -> Node:
    """Tooltips need a mouse, so every card in sight is also spelt out here."""
    box, lines = state.box, {}
    for figure in state.figures:
        if figure.character in box.ability:
            lines[figure.character] = cards.ABILITIES[state.ability(figure)]
        held = (*figure.weapons.values(), *figure.inventory)
        lines |= {name: cards.gear_words(box.gear[name]) for name in held if name in box.gear}
    machines = (*(figure.automaton for figure in state.figures), *(planted.card for planted in state.planted))
    lines |= {name: cards.automaton_words(box.automaton[name]) for name in machines if name in box.automaton}
    return h.details(".cd-fold.cr-reference")[
        h.summary["Map key and cards in play ", parts.stamp("stand-in")],
        city.legend(),
        [h.p[h.b[name, ". "], words] for name, words in lines.items()],
    ]


def _briefing(state: State) -> Node:
    """What this Mission scores, for as long as it is not obvious from the map."""
    mission = state.mission
    aims = {
        Rule.CARRY: mission.carry_chests and f"Carry Chests to your Tower: {scoring.CHEST_HOME_XP} XP each.",
        Rule.ESCORT: mission.dottori and f"Escort each Dottore to your Tower: {scoring.DOTTORE_XP} XP.",
        Rule.BOSS: mission.traitor and f"The Traitor’s cubes score {Listed(state.box.traitor.xp)} XP.",
        Rule.LEADER: mission.leaders and "The crowned Leaders test anyone, and attack Opponents.",
        Rule.OBJECTIVE: mission.objectives and not state.turn and "Complete the yellow Objectives first.",
    }
    lines = [h.p[parts.cite(rule, words)] for rule, words in aims.items() if words]
    return lines and h.div(".cr-event")[not state.turn and h.strong[mission.name], lines]


def panel(scene: Scene[View], acting: int | None) -> Node:
    first = scene.seat or 0
    sides = [_side(scene, seat, acting) for seat in (first, 1 - first)]
    return h.div(".cr-panel")[
        sides, _briefing(scene.view.table), _event(scene.view.table), _reference(scene.view.table)
    ]
