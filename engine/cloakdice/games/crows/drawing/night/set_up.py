"""The checklist and the set-up, as C4 and C5 print them. The map is always the booklet's own."""

from cloakdice.drawing import parts
from cloakdice.drawing.night import Party, Slide
from cloakdice.games.crows.components import CHARACTERS, CUBES, HEALTH, TOWER_HEALTH, TURNS, Kind, Slot
from cloakdice.games.crows.drawing import cards
from cloakdice.games.crows.drawing.diagrams import order
from cloakdice.games.crows.drawing.night import pictures, teams
from cloakdice.games.crows.drawing.night.pictures import card, spread, thing, token
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import setup
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import BOARDS
from cloakdice.games.crows.streets import Faction

_TABLE_RULE = "crows.table-setup"


def components(party: Party) -> list[str]:
    rules: Rules = party.edition
    box = rules.box
    mission = teams.mission(party)
    automatons = sum(len(box.stock(faction)) for faction in Faction)
    lines = [
        f"{box.crossbowman.miniatures} Crossbowmen, {box.seeker.miniatures} Seekers, their cards",
        f"{CHARACTERS * len(Faction)} Characters, {len(box.leaders)} Leaders, their cards",
        f"{automatons} Automatons and their cards",
        f"{len(BOARDS)} Character boards, {len(BOARDS)} Poison Blades",
        "Enemy and compass boards, Alert token",
        "Event, Reinforcement, Chest, Equipment and Secret Objective cards",
        "Initiative blade, Initiative and No Initiative cards",
        "Tiles, Towers, ladders, Chests, Objective bases and tokens",
        "Dice, red bases, health and action cubes",
    ]
    if mission.dottori:
        lines.append(f"{len(mission.dottori)} Dottore miniatures")
    if mission.traitor:
        lines.append("The Traitor’s miniatures and card")
    return lines


def slides(party: Party) -> list[Slide]:
    rules: Rules = party.edition
    return [
        _teams(party),
        _initiative(party),
        _enemies(rules),
        *_for_this_mission(party),
        _decks(),
        _map(party),
        _leaders(rules),
        _boards(),
        _draft(),
        _characters(),
        _stock(rules),
        Slide(
            "Take your places",
            "Turn your Character cards up. Each miniature starts at the foot of its own Tower, in this order. "
            "Anyone placed among Enemies takes a Detection Test.",
            [order.placement(rules), parts.stand_in("A sketch, in which the Assassins have the Initiative.")],
            Rule.PLACEMENT,
        ),
    ]


def _teams(party: Party) -> Slide:
    first, second = teams.name(party, 0), teams.name(party, 1)
    if len(party.names) == len(Faction):
        words = f"{first} plays against {second}. Each of you moves both Characters of one faction."
        return Slide("Two sides", words, pictures.seating(party), "crows.factions")
    words = f"It is {first} against {second}. Teammates move one Character each, and share their secrets. "
    return Slide("Two sides", [words, parts.stamp("ruling")], pictures.seating(party), "crows.teams")


def _initiative(party: Party) -> Slide:
    hider, guesser = teams.members(party, 0)[0], teams.members(party, 1)[0]
    words = (
        f"{hider} hides the blade up a sleeve, and {guesser} guesses which. A right guess wins the Initiative, "
        "and a wrong one loses it. The side that has it picks Assassins or Crows."
    )
    return Slide("Who has the Initiative?", words, pictures.sleeves(), Rule.INITIATIVE)


def _enemies(rules: Rules) -> Slide:
    box = rules.box
    picture = spread(
        thing(token(cards.ENEMIES[Kind.CROSSBOWMAN], "crossbowman"), f"{box.crossbowman.miniatures} Crossbowmen"),
        thing(token(cards.ENEMIES[Kind.SEEKER], "seeker"), f"{box.seeker.miniatures} Seekers"),
        thing(card(cards.ENEMIES[Kind.SEEKER], "back deck"), f"{len(box.reinforcements)} Reinforcements"),
        thing(token(cards.BELL, "calm"), "Green bell up"),
    )
    words = (
        "Put the Guards aside as the Reserve. Lay out the compass and Enemy boards, with the two Guard cards, "
        "the Reinforcements and the Alert token."
    )
    return Slide("The Enemies", words, picture, _TABLE_RULE)


def _for_this_mission(party: Party) -> list[Slide]:
    mission = teams.mission(party)
    title = "For this Mission"
    found = []
    if mission.carry_chests:
        words = f"Whoever draws the Secret Objective “{setup.CHESTS_CARD}” later on discards it, and draws another."
        found.append(Slide(title, words, spread(thing(card(cards.CHEST, "unused"), setup.CHESTS_CARD)), Rule.CARRY))
    if mission.leaders:
        words = "Take these Events out before you form the deck. Both Leaders will start on the map."
        events = [thing(card(cards.LEADER, "unused"), name) for name in sorted(setup.LEADER_EVENTS)]
        found.append(Slide(title, words, spread(*events), Rule.LEADER))
    if mission.dottori:
        words = "Take the Dottore cards out of the Equipment, and lay them by the map. Fetch their miniatures."
        picture = spread(
            thing([card(cards.DOTTORE) for _ in mission.dottori], "Cards"),
            thing([token(cards.DOTTORE, "dottore") for _ in mission.dottori], "Miniatures"),
        )
        found.append(Slide(title, words, picture, Rule.ESCORT))
    if mission.traitor:
        skull = cards.ENEMIES[Kind.TRAITOR]
        picture = spread(thing(token(skull, "traitor"), "From the base game"), thing(card(skull), "From the expansion"))
        found.append(Slide(title, "Fetch the Traitor’s miniatures and his card.", picture, "crows.traitor"))
    return found


def _decks() -> Slide:
    decks = {
        f"{TURNS} Events": cards.BELL,
        "Chests": cards.CHEST,
        "Equipment": cards.SLOTS[Slot.MELEE],
        "Secret Objectives": cards.SCROLL,
    }
    words = (
        f"Set the {len(BOARDS)} Roman armors aside from the Equipment. Shuffle each deck. Keep only {TURNS} Events, "
        "and put the others back in the box unseen."
    )
    picture = spread(*(thing(card(icon, "back deck"), name) for name, icon in decks.items()))
    return Slide("The decks", words, picture, _TABLE_RULE)


def _map(party: Party) -> Slide:
    rules: Rules = party.edition
    number = rules.options.mission
    words = (
        f"Build Mission {number} from the picture in your booklet, not from this site. Put {TOWER_HEALTH} health "
        "cubes on each Tower, and the dice and red bases within reach."
    )
    picture = [
        pictures.booklet(f"Mission {number}", teams.mission(party).name),
        spread(*(thing(pictures.tower(faction), f"{faction}") for faction in Faction)),
    ]
    return Slide("The map", words, picture, _TABLE_RULE)


def _leaders(rules: Rules) -> Slide:
    rows = [
        spread(
            thing(token(cards.LEADER, faction.value), rules.box.leader[faction].name),
            thing([card(cards.SCROLL, "back")] * setup.SECRETS, f"{faction}’ secrets"),
        )
        for faction in Faction
    ]
    words = (
        f"Each side takes its Leader’s card and miniature. Draw {setup.SECRETS} Secret Objectives, read them, "
        "and lay them face down."
    )
    return Slide("Leaders and secrets", words, rows, Rule.SETUP)


def _boards() -> Slide:
    words = (
        f"Each side takes two boards. Each board gets {HEALTH} health cubes, a Roman armor with one more, "
        f"{CUBES} action cubes, and one action cube beside it."
    )
    return Slide("The Character boards", words, pictures.character_board(), Rule.SETUP)


def _draft() -> Slide:
    icon = cards.SLOTS[Slot.MELEE]
    left = setup.DRAFT_DRAWN - setup.DRAFT_KEPT
    picture = spread(
        thing([card(icon, "back")] * setup.DRAFT_KEPT, f"Keep {setup.DRAFT_KEPT}"),
        thing([card(icon, "unused")] * left, f"Discard {left}"),
    )
    words = (
        f"Each side draws {setup.DRAFT_DRAWN} Equipment cards, and keeps {setup.DRAFT_KEPT} face down on either board."
    )
    return Slide("Equipment", words, picture, Rule.SETUP)


def _characters() -> Slide:
    picture = spread(
        thing([card(cards.FACTIONS[Faction.ASSASSINS], "back")] * 2, "Characters, face down"),
        thing([card(cards.BLADE)] * 2, "Poison Blades"),
        thing([card(cards.SCROLL)] * 3, "Initiative or No Initiative cards"),
    )
    words = (
        f"Choose two of your {CHARACTERS} Characters in secret. Give each board one, and a Poison Blade. "
        "Share your Initiative or No Initiative cards between the boards."
    )
    return Slide("The Characters", words, picture, Rule.SETUP)


def _stock(rules: Rules) -> Slide:
    rows = [
        spread(
            thing([token(cards.AUTOMATON, f"small {faction.value}") for _ in rules.box.stock(faction)], f"{faction}"),
            thing(card(cards.AUTOMATON, "back deck"), "Their deck"),
        )
        for faction in Faction
    ]
    words = "Stand your Automatons between your boards, as your Stock. Shuffle their cards into a face-down deck."
    return Slide("The Automatons", words, rows, Rule.SETUP)
