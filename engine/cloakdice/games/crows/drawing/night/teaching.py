"""The three-minute script, and a first turn for a table to follow with its own cards."""

from htpy import Node

from cloakdice.drawing.night import Party, Slide
from cloakdice.games.crows.components import CHARACTERS, CROWD, CUBES, TURNS, Kind, Slot
from cloakdice.games.crows.drawing import cards, moments
from cloakdice.games.crows.drawing.diagrams import enemies, order, places, sketch, stealth
from cloakdice.games.crows.drawing.diagrams.sketch import ASSASSINS, CROWS
from cloakdice.games.crows.drawing.night import pictures
from cloakdice.games.crows.drawing.night.pictures import card, spread, thing, token
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import automatons, scoring
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.streets import Faction


def script(party: Party) -> list[Slide]:
    rules: Rules = party.edition
    ways_to_win = spread(
        thing(pictures.tower(Faction.CROWS), "Their Tower"),
        thing([token(cards.FACTIONS[Faction.CROWS], "small crows")] * CHARACTERS, "All their Characters"),
        thing([token(cards.SCROLL, "plain"), token(cards.CHEST, "plain")], "The most XP"),
    )
    cubes = spread(
        thing([pictures.miniature(Faction.ASSASSINS), pictures.action_cubes(CUBES)], "Every turn"),
        thing(pictures.action_cubes(1, 1), "One can be saved"),
    )
    return [
        Slide(
            "Three ways to win",
            f"Blow up their Tower, or eliminate their {CHARACTERS} Characters. If neither happens in {TURNS} turns, "
            "we count XP, mostly from Objectives and Chests.",
            ways_to_win,
            Rule.GOAL,
        ),
        Slide(
            "Cubes",
            f"Each Character has {CUBES} cubes a turn, and nearly everything costs one. One Character with the "
            "Initiative plays, then both Opponents, then the other. Next turn we swap.",
            [cubes, order.steps(rules)],
            Rule.STEPS,
        ),
        Slide(
            "Being seen",
            "Step onto a square with Guards or Opponents, and you face a die for each. An eye exposes you. "
            "Only then can anyone attack you.",
            stealth.meeting(rules),
            Rule.TWO_WAY,
        ),
        Slide(
            "Getting away",
            "Reach an empty square to vanish. But half of the Guards will chase you, unless you take to the roofs.",
            pictures.in_rows(stealth.hunt(rules)),
            Rule.HUNT,
        ),
        Slide(
            "Guards",
            "After we play, more Guards arrive. They walk the way that the Event points, or onto a red base beside "
            "them. Then they attack whoever is exposed.",
            enemies.march(rules),
            Rule.MARCH,
        ),
        Slide(
            "Reactions",
            "If an Opponent attacks you and you live, you can spend a cube at once, to run or to hit back.",
            _reaction(rules),
            Rule.REACTION,
        ),
        Slide(
            "Automatons",
            "Take one at your Tower, and put it down anywhere. Only you know what sets it off. It hits everyone in "
            "its pattern, you included.",
            places.blast(rules),
            Rule.BLAST,
        ),
    ]


def _reaction(rules: Rules) -> Node:
    state = sketch.lay_out(rules, ". . .")
    sketch.add_character(state, CROWS, "a1")
    sketch.add_character(state, ASSASSINS, "b1", exposed=True)
    label = "A Crow shoots at an exposed Assassin, who runs to the next square."
    shot = moments.lines_of_fire([("a1", "b1")])
    picture = sketch.picture(state, label, under=shot, over=sketch.arrows([("b1", "c1")]))
    return [picture, spread(thing(pictures.action_cubes(CUBES - 1), "The cube is then spent"))]


def _who_moves(party: Party) -> str:
    if len(party.names) == len(Faction):
        return "Pick one of your two Characters."
    return "Teammates agree whose Character it is."


def first_round(party: Party) -> list[Slide]:
    rules: Rules = party.edition
    halves = spread(
        thing(pictures.event_card("You"), "If you keep it"),
        thing(pictures.event_card("Opponent"), "If you give it away"),
    )
    actions = pictures.menu(
        [
            (cards.SLOTS[Slot.MELEE], "Attack"),
            (cards.COINS, "Trade"),
            (cards.CHEST, "Open a Chest"),
            (cards.AUTOMATON, "Automaton"),
            (cards.TOWER, "Climb"),
            (cards.SCROLL, "Objective"),
        ]
    )
    blueprints = spread(
        thing(card(cards.AUTOMATON, "back"), "Keep one, face down"),
        thing(card(cards.AUTOMATON, "back deck"), "The other goes under"),
    )
    last_cube = spread(
        thing([pictures.miniature(Faction.ASSASSINS), pictures.action_cubes(1)], "A cube left over"),
        thing(pictures.action_cubes(1, 1), "Save it"),
    )
    arrivals = spread(
        thing(card(cards.ENEMIES[Kind.SEEKER]), "Your Reinforcement card"),
        thing([token(cards.BELL, "calm"), token(cards.BELL, "alert")], "Read the column for the Alert token"),
    )
    passing = spread(
        thing(token(cards.EYE, "loose"), "Clear red bases left behind"),
        thing(token(cards.BLADE, "plain"), "Pass the blade"),
    )
    return [
        Slide(
            "Draw an Event",
            "The side with the Initiative reads the top Event aloud, and keeps it or gives it away. Whoever holds it "
            "follows “You”. The other side follows “Opponent”.",
            halves,
            Rule.EVENT,
        ),
        Slide(
            "Step 1: one Character",
            f"The Initiative plays one Character. {_who_moves(party)} Start with a move: one cube, one square.",
            places.move(rules),
            Rule.MOVE,
        ),
        Slide(
            "Did you meet anyone?",
            "The other side rolls a red die for each Enemy and Opponent on your new square. If you are exposed, "
            "take a red base and turn the Alert on.",
            pictures.in_rows(stealth.detection(rules)),
            Rule.DETECTION,
        ),
        Slide(
            "Spend the other cubes",
            f"Each of these costs one cube, but an Objective costs the number on its token. A Chest gives a card and "
            f"{scoring.CHEST_XP} XP.",
            actions,
            Rule.CUBES,
        ),
        Slide(
            "Step 2: both Opponents",
            f"The other side plays both Characters, in any order. Try an Automaton: at your Tower, pay one cube and "
            f"draw {automatons.DRAWN} of its cards.",
            blueprints,
            Rule.TAKE,
        ),
        Slide(
            "Step 3: the last Character",
            "The Initiative plays its other Character. Anyone may save one cube, to react with or to spend between "
            "the Enemy steps.",
            last_cube,
            Rule.SAVE,
        ),
        Slide(
            "Guards arrive",
            f"Turn over a Reinforcement card. The Initiative puts its Guards on their Entrances, at most {CROWD} to a "
            "square.",
            arrivals,
            Rule.REINFORCE,
        ),
        Slide(
            "Guards move",
            "Guards beside a red base step onto it. The others go one square the way that your Event points. They "
            "test any incognito Character that they reach.",
            enemies.march(rules),
            Rule.MARCH,
        ),
        Slide(
            "Guards attack",
            "Each attacks an exposed Character on its own square. If there is none, a Crossbowman shoots at a "
            "Nearby one. Roll the dice on its card.",
            pictures.in_rows(enemies.targets(rules)),
            Rule.ENEMY_ATTACK,
        ),
        Slide(
            "End the turn",
            f"The Initiative changes sides, and everyone takes {CUBES} fresh cubes. That was turn 1 of {TURNS}. "
            "The tracker keeps count from here.",
            passing,
            "crows.phases",
        ),
    ]
