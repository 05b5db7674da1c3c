"""What the facts of the latest round leave on the table: where cards came from, and what befell each seat."""

import htpy as h
from htpy import Node

from cloakdice.core.facts import Fact, Moved, Removed, Revealed, Scored
from cloakdice.core.log import Listed
from cloakdice.drawing import parts
from cloakdice.drawing.controls import Attributes
from cloakdice.drawing.scene import Scene
from cloakdice.games.top_secret import places
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.drawing.cards import card
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.state import View


def latest_round(scene: Scene[View]) -> list[Fact]:
    """The latest reveal and all since, unless everyone has just picked up a new hand."""
    view = scene.view
    # The move that ends a turn is in both lists. Two facts can be equal, so only identity tells a repeat.
    facts = list({id(fact): fact for fact in (*scene.last_turn_facts, *scene.turn_facts)}.values())
    reveals = [index for index, fact in enumerate(facts) if isinstance(fact, Revealed)]
    if not reveals or view.players[0].hand == starting_hand(view.box, len(view.players)):
        return []
    return facts[reveals[-1] :]


def last_played(scene: Scene[View], seat: int) -> Card | None:
    match latest_round(scene):
        case [Revealed(cards), *_]:
            return places.face_of(cards[seat])
    return None


def is_revealing(scene: Scene[View]) -> bool:
    return any(isinstance(fact, Revealed) for fact in scene.facts)


def arriving(scene: Scene[View], piece: str) -> Attributes:
    """Marks a face-up card as a piece. If it has just left a spot, this also gives the name that it had there."""
    for seat, player in enumerate(scene.view.players):
        spot = places.spot(seat)
        beneath = player.in_front
        for fact in scene.facts:
            if not isinstance(fact, Moved) or fact.path[0] != spot:
                continue
            face = places.face_of(fact.piece)
            if fact.piece == piece:
                return {"data-piece": piece, "data-from": places.card_at(spot, face, beneath)}
            beneath.append(face)
    return {"data-piece": piece}


def just_bombed(scene: Scene[View], seat: int) -> list[Card]:
    return _bombed(list(scene.facts), seat)


def _bombed(facts: list[Fact], seat: int) -> list[Card]:
    spot = places.spot(seat)
    return [places.face_of(fact.piece) for fact in facts if isinstance(fact, Removed) and fact.place == spot]


def burst(scene: Scene[View], seat: int) -> Node:
    """Shows whose bomb it was, for as long as the shell plays the blast."""
    if Agent.ASSASSIN not in just_bombed(scene, seat):
        return None
    return h.span(".ts-burst", aria_hidden="true")[parts.icon("spiky-explosion"), h.b["Boom!"]]


def remains(scene: Scene[View], seat: int) -> Node:
    """Grey copies of the cards that a seat has lost, for a spot that the round has left empty."""
    seats = len(scene.view.players)
    facts = latest_round(scene)
    bombed = _bombed(facts, seat)
    stolen = [loot for _, victim, loot in _thefts(facts, seats) if victim == seat]
    copies = []
    for face in (*bombed, *stolen):
        is_destroyed = bool(bombed) and face is not Agent.ASSASSIN
        copies.append(h.span(class_={"ts-crossed-out": is_destroyed})[card(face)])
    classes = {"ts-remains": True, "ts-afterwards": bool(just_bombed(scene, seat))}
    return bool(copies) and h.span(class_=classes, aria_hidden="true")[copies]


def tags(scene: Scene[View], seat: int) -> Node:
    """What the round did to a seat. They stay until its next card goes down."""
    if seat in scene.view.face_down:
        return None
    fresh = set(_outcomes(scene, list(scene.facts), seat))
    if not is_revealing(scene):
        # A card in flight does not say why it moves, so a theft is named while it happens.
        fresh -= set(_theft_outcomes(scene, list(scene.facts), seat))
    outcomes = _outcomes(scene, latest_round(scene), seat)
    drawn = [h.span(class_=[tone, {"ts-afterwards": words in fresh}])[words] for words, tone in outcomes.items()]
    return bool(drawn) and h.span(".ts-tags")[drawn]


def _outcomes(scene: Scene[View], facts: list[Fact], seat: int) -> dict[str, str]:
    """Each in a few words, with its tone."""
    outcomes = {}
    bombed = _bombed(facts, seat)
    lost = [_short(face) for face in bombed if face is not Agent.ASSASSIN]
    if Agent.ASSASSIN in bombed:
        outcomes["Set off a bomb"] = "plain"
    if lost:
        outcomes[f"{Listed(lost)} blown up"] = "bad"
    outcomes |= _theft_outcomes(scene, facts, seat)
    points = [fact.points for fact in facts if isinstance(fact, Scored) and fact.seat == seat]
    banked = sum(each for each in points if each > 0)
    if banked:
        outcomes[f"Banked {banked}"] = "good"
    return outcomes


def _theft_outcomes(scene: Scene[View], facts: list[Fact], seat: int) -> dict[str, str]:
    outcomes = {}
    for thief, victim, loot in _thefts(facts, len(scene.view.players)):
        if seat == thief:
            outcomes[f"Stole {_short(loot)}"] = "plain"
        if seat == victim:
            outcomes[f"{scene.name(thief)} took {_short(loot)}"] = "bad"
    return outcomes


def _thefts(facts: list[Fact], seats: int) -> list[tuple[int, int, Card]]:
    """Each thief, victim and card."""
    owners = {place(seat): seat for seat in range(seats) for place in (places.spot, places.single_side)}
    thefts = []
    for fact in facts:
        if not isinstance(fact, Moved) or not set(fact.path) <= set(owners):
            continue
        victim = owners[fact.path[0]]
        thief = owners[fact.path[-1]]
        if thief != victim:
            thefts.append((thief, victim, places.face_of(fact.piece)))
    return thefts


def _short(face: Card) -> str:
    return face.value if isinstance(face, Agent) else str(face)
