"""What makes a box unplayable, and the printed facts that it is checked against."""

from collections import Counter
from collections.abc import Mapping

from cloakdice.core.box import contradictions
from cloakdice.core.errors import BadInput, quote
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import CHARACTERS, ENTRANCES, TURNS, Deck, Effect, Kind, Trigger
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.rules import setup
from cloakdice.games.crows.state import FACE_DOWN
from cloakdice.games.crows.streets import FAR, Faction

OBJECTIVE_COSTS = {2: {1, 2, 3}, 3: {1, 2, 3}, 5: {2}, 6: {1, 3}}
"""The numbers that each Mission's Objective tokens show, where the booklet lists them."""


def check_box(box: Box) -> list[str]:
    _check_names(box)
    _check_teams(box)
    for index, mission in enumerate(box.missions):
        _check_mission(box, mission, f"box.missions[{index}]")
    return contradictions(_printed_facts(box).items())


def _check_names(box: Box) -> None:
    _check_distinct(box, "weapons", "items", "bombs")
    for field in ("characters", "diagrams", "automatons", "events", "reinforcements", "secret_objectives"):
        _check_distinct(box, field)
    for card in box.automatons:
        box.diagram(card)


def _check_distinct(box: Box, *fields: str) -> None:
    seen = set()
    for field in fields:
        for index, card in enumerate(getattr(box, field)):
            place = f"box.{field}[{index}].name"
            if card.name in seen:
                raise BadInput(place, f"two cards are called {quote(card.name)}")
            if card.name.startswith(FACE_DOWN) or not card.name.strip() or not card.name.isprintable():
                raise BadInput(place, f"a name is one line of text that does not start with {FACE_DOWN}")
            seen.add(card.name)


def _check_teams(box: Box) -> None:
    for faction in Faction:
        if len(box.team(faction)) < 2:
            raise BadInput("box.characters", f"the {faction} need at least 2 Characters")
        if faction not in box.leader:
            raise BadInput("box.leaders", f"the {faction} need a Leader")
    for initiative, field in ((True, "initiative_cards"), (False, "no_initiative_cards")):
        slots = Counter(box.weapon[name].slot for name in box.starting_weapons(initiative))
        for slot, count in slots.items():
            if count > 2:
                raise BadInput(f"box.{field}", f"two boards hold only two {slot} weapons")


def _check_mission(box: Box, mission: Mission, field: str) -> None:
    streets = mission.streets
    if len(streets.feet) != len(Faction):
        raise BadInput(f"{field}.map", "needs both Towers, A and C")
    home, away = streets.feet.values()
    if set(home) & set(away):
        raise BadInput(f"{field}.map", "the two Towers cannot share a square")
    if streets.distance[home[0]][away[0]] == FAR:
        raise BadInput(f"{field}.map", "no route leads from one Tower to the other")
    if len(mission.entrances) != len(ENTRANCES):
        raise BadInput(f"{field}.entrances", f"needs a square for each of {', '.join(ENTRANCES)}")
    if len(mission.leaders) == 1:
        raise BadInput(f"{field}.leaders", "needs a square for each Leader, or none")
    for kind, name in ((Kind.CROSSBOWMAN, "crossbowmen"), (Kind.SEEKER, "seekers")):
        if len(getattr(mission, name)) > box.enemy[kind].miniatures:
            raise BadInput(f"{field}.{name}", f"places more than the box's {box.enemy[kind].miniatures} miniatures")
    if len(setup.event_deck(box, mission)) < TURNS:
        raise BadInput("box.events", f"needs {TURNS} cards that call no Leader, for {quote(mission.name)}")
    if len(setup.secret_deck(box, mission)) < 2 * setup.SECRETS:
        raise BadInput("box.secret_objectives", f"needs 4 cards that are not about Chests, for {quote(mission.name)}")
    if len(setup.equipment_deck(box, mission)) < 2 * setup.DRAFT_DRAWN:
        raise BadInput("box.items", f"the Equipment deck needs {2 * setup.DRAFT_DRAWN} cards for the draft")


def _printed_facts(box: Box) -> Mapping[str, bool]:
    suicidio = box.automaton.get("Suicidio")
    delivery = box.event.get("30 Second Delivery")
    missions = dict(enumerate(box.missions, 1))
    return {
        "there are 30 Crossbowmen and 10 Seekers": (box.crossbowman.miniatures, box.seeker.miniatures) == (30, 10),
        f"each faction has {CHARACTERS} Characters": all(len(box.team(side)) == CHARACTERS for side in Faction),
        "Bastiano is an Assassin": "Bastiano" in box.team(Faction.ASSASSINS),
        "Carestia and Matteo Favero are Crows": {"Carestia", "Matteo Favero"} <= set(box.team(Faction.CROWS)),
        "the Leaders are Ezio Auditore and Cesare Borgia": (
            [box.leader[side].name for side in Faction] == ["Ezio Auditore", "Cesare Borgia"]
        ),
        "there are 3 Initiative and 3 No Initiative cards": (
            len(box.initiative_cards) == len(box.no_initiative_cards) == 3
        ),
        "each faction has 4 Automatons": all(len(box.stock(side)) == 4 for side in Faction),
        "there are three blast diagrams": len(box.diagrams) == 3,
        "the Suicidio is set off by an Enemy or Opponent, for 1 hit and 1 die on Characters and Towers": (
            suicidio is not None
            and suicidio.trigger is Trigger.ANYONE
            and {suicidio.hits, suicidio.dice, suicidio.tower_hits, suicidio.tower_dice} == {1}
        ),
        "Explosive Bombs in the Equipment deck can damage a Tower": any(
            bomb.deck is Deck.EQUIPMENT and bomb.copies and bomb.tower_hits + bomb.tower_dice for bomb in box.bombs
        ),
        "the Equipment deck holds 2 Dottore cards": box.deck(Deck.EQUIPMENT).count(setup.DOTTORE_CARD) == 2,
        "there are 8 Reinforcement cards": len(box.reinforcements) == 8,
        "30 Second Delivery offers an Automaton, and shields the other side from a hit": (
            delivery is not None and (delivery.you, delivery.opponent) == (Effect.DELIVERY, Effect.SHIELD)
        ),
        "the four Events that Mission 6 removes exist": box.event.keys() >= setup.LEADER_EVENTS,
        "one Secret Objective is called Chests!": setup.CHESTS_CARD in box.secret_objective,
        "the detection die has an eye": box.detection_die.eye > 0,
        "the attack die shows hits and Retaliation": bool(box.attack_die.hit and box.attack_die.retaliation),
        "the Enemy die shows hits and failures": bool(box.enemy_die.hit and box.enemy_die.miss),
        **{
            f"Mission {number}'s Objectives cost {', '.join(map(str, sorted(costs)))}": (
                {objective.cost for objective in missions[number].objectives} == costs
            )
            for number, costs in OBJECTIVE_COSTS.items()
        },
        "Mission 4's Chests can be carried": missions[4].carry_chests,
        "Mission 5 has two Objectives, on roofs": (
            [missions[5].streets.terrain[each.square] for each in missions[5].objectives] == ["roof", "roof"]
        ),
        "Mission 6 has both Leaders": bool(missions[6].leaders),
        "Mission 7 has two Dottore": len(missions[7].dottori) == 2,
        "Mission 8 has the Traitor": bool(missions[8].traitor),
    }
