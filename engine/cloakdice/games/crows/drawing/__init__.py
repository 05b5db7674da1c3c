"""How Creed Versus Crows appears on the site."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from cloakdice.core.log import Listed
from cloakdice.games.crows import components
from cloakdice.games.crows.components import Box, Die, Guard
from cloakdice.games.crows.drawing import cards, city, labels, table
from cloakdice.games.crows.drawing.map_forms import BLAST_FORM, MISSION_FORM, PATROL_FORM
from cloakdice.games.crows.drawing.odds_forms import ATTACK_FORM, DETECTION_FORM
from cloakdice.games.crows.drawing.referee_forms import ALLOWED_FORM, STEPS_FORM, XP_FORM
from cloakdice.games.crows.game import GAME
from cloakdice.games.crows.options import Options, Rules
from cloakdice.games.crows.rules import automatons, combat, scoring, setup
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.streets import Faction
from cloakdice.widgets.exhibit import Exhibit, StandIn


def _faces(die: Die) -> StandIn:
    names = {"alert_eye": "Alert-only eye", "retaliation": "Retaliation"}
    return StandIn(f"{Listed([f'{count} × {names.get(face, face)}' for face, count in vars(die).items() if count])}")


def _guard(card: Guard) -> StandIn:
    extra = ", can find hidden Characters" * card.finds_hidden
    return StandIn(
        f"toughness {card.toughness}, {Some(card.dice, 'die')}, {'ranged' if card.ranged else 'melee'}{extra}"
    )


def figures(rules: Rules) -> Mapping[str, str | int | StandIn]:
    box = rules.box
    teams = {
        side.value: StandIn(" ".join(f"{name}. {cards.ABILITIES[box.ability[name]]}" for name in box.team(side)))
        for side in Faction
    }
    return {
        "turns": components.TURNS,
        "cubes": components.CUBES,
        "health": components.HEALTH,
        "full_health": components.FULL_HEALTH,
        "tower": components.TOWER_HEALTH,
        "slots": components.INVENTORY_SLOTS,
        "characters": components.CHARACTERS,
        "crowd": components.CROWD,
        "posts": components.POSTS,
        "secrets": setup.SECRETS,
        "drawn": setup.DRAFT_DRAWN,
        "kept": setup.DRAFT_KEPT,
        "blueprints": automatons.DRAWN,
        "stock": len(box.stock(Faction.ASSASSINS)),
        "blade": combat.BLADE_DAMAGE,
        "elimination_xp": scoring.ELIMINATION_XP,
        "chest_home_xp": scoring.CHEST_HOME_XP,
        "dottore_xp": scoring.DOTTORE_XP,
        "crossbowmen": box.crossbowman.miniatures,
        "seekers": box.seeker.miniatures,
        "reinforcements": len(box.reinforcements),
        "events": StandIn(str(len(box.events))),
        "detection_die": _faces(box.detection_die),
        "attack_die": _faces(box.attack_die),
        "enemy_die": _faces(box.enemy_die),
        "crossbowman": _guard(box.crossbowman),
        "seeker": _guard(box.seeker),
        "leader_dice": StandIn(f"{Some(box.leaders[0].dice, 'die')}"),
        "traitor": StandIn(f"{Some(box.traitor.dice, 'die')} and cubes worth {Listed(box.traitor.xp)} XP"),
        "starting_weapons": StandIn(f"{Listed(box.initiative_cards)}"),
        "automatons": StandIn(f"{Listed(list(box.automaton))}"),
        **teams,
    }


def preview(box: Box, path: Sequence[str]) -> Node:
    section, place = (*path, "", "")[:2]
    index = int(place) if place.isdecimal() else 0
    if section == "missions" and index < len(box.missions):
        mission = box.missions[index]
        return [city.plain_map(setup.lay_out(Options(), box, mission), f"The map of {mission.name}"), city.legend()]
    if section in ("automatons", "diagrams"):
        return h.div(".cr-dice")[[h.span(".cr-chip")[cards.diagram(box, card), card.name] for card in box.automatons]]
    if section.endswith("_die"):
        return cards.sides(section.removesuffix("_die"), getattr(box, section))
    return None


EXHIBIT = Exhibit(
    GAME,
    pitch="Assassins and Templars stalk one another over guarded rooftops, with clockwork bombs and five turns to win.",
    players="2 to 4",
    order=4,
    credit="Triton Noir",
    emblem="raven",
    icons=cards.ICONS,
    draw=table.draw,
    label=labels.label,
    forms=(DETECTION_FORM, BLAST_FORM, ATTACK_FORM, ALLOWED_FORM, STEPS_FORM, PATROL_FORM, XP_FORM, MISSION_FORM),
    figures=figures,
    first_game="bots=easy&mission=1&faction=assassins",
    preview=preview,
)
