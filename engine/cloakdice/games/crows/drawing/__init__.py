"""How Creed Versus Crows appears on the site."""

from collections.abc import Mapping

from cloakdice.core.log import Listed
from cloakdice.drawing.exhibit import Exhibit, StandIn
from cloakdice.games.crows import components
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import Deck, Die
from cloakdice.games.crows.drawing import cards, labels, scores, table
from cloakdice.games.crows.drawing.box_previews import preview
from cloakdice.games.crows.drawing.map_forms import BLAST_FORM, MISSION_FORM, PATROL_FORM
from cloakdice.games.crows.drawing.odds_forms import ATTACK_FORM, DETECTION_FORM
from cloakdice.games.crows.drawing.referee_forms import ALLOWED_FORM, STEPS_FORM, XP_FORM
from cloakdice.games.crows.drawing.scorecard import SCORECARD
from cloakdice.games.crows.game import GAME
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import automatons, poison, scoring, setup
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.streets import Faction


def _faces(die: Die) -> StandIn:
    words = {"alert_eye": "Alert-only eye", "retaliation": "Retaliation"}
    counts = [f"{count} × {words.get(face, face)}" for face, count in die.faces().items() if count]
    return StandIn(f"{Listed(counts)}")


def _card_texts(box: Box) -> dict[str, str]:
    """What each card does, under a name such as `item_smoke_bomb`. Their rules are stamped as stand-ins."""
    texts = {f"character {card.name}": cards.ABILITIES[card.ability] for card in box.characters}
    texts |= {f"item {card.name}": cards.gear_words(card) for card in box.items}
    texts |= {f"automaton {card.name}": cards.automaton_sentence(card) for card in box.automatons}
    return {name.lower().replace(" ", "_").replace("’", ""): text for name, text in texts.items()}


def figures(rules: Rules) -> Mapping[str, str | int | StandIn]:
    box = rules.box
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
        "blade": poison.BLADE_DAMAGE,
        "chest_xp": scoring.CHEST_XP,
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
        "crossbowman": StandIn(cards.guard_words(box.crossbowman)),
        "seeker": StandIn(cards.guard_words(box.seeker)),
        "leader_dice": StandIn(f"{Some(box.leaders[0].dice, 'die')}"),
        "traitor": StandIn(f"{Some(box.traitor.dice, 'die')} and cubes worth {Listed(box.traitor.xp)} XP"),
        "starting_weapons": StandIn(f"{Listed(box.initiative_cards)}"),
        "other_starting_weapons": StandIn(f"{Listed(box.no_initiative_cards)}"),
        "blades": StandIn(f"{Listed([card.name for card in box.weapons if card.blade])}" or "none"),
        "chest_cards": StandIn(f"{Listed(list(dict.fromkeys(box.deck(Deck.CHEST))))}"),
        "secret_cards": StandIn(str(len(box.secret_objectives))),
        "leader_events": f"{Listed([f'“{name}”' for name in sorted(setup.LEADER_EVENTS)])}",
        **_card_texts(box),
    }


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
    standings=scores.standings,
    scorecard=SCORECARD,
    die=lambda dice, face: cards.face(dice.name, str(face)),
    money=lambda cubes: "",
    is_set_up=lambda decision: decision.rule in (Rule.INITIATIVE, Rule.SETUP, Rule.PLACEMENT),
    preview=preview,
    has_sandbox=True,
)
