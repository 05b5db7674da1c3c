"""Diagrams of what a round does to the cards. The rules play each example, and the words report the result."""

from collections import Counter

import htpy as h
from htpy import Node

from cloakdice.core.log import Log
from cloakdice.drawing import diagram
from cloakdice.drawing.diagram import Step
from cloakdice.games.top_secret.calculators.round import Play, Plays, play_out
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.drawing.cards import back, safe
from cloakdice.games.top_secret.drawing.diagrams.pieces import labelled, pile, row, still, two_documents
from cloakdice.games.top_secret.drawing.stand_ins import stand_in_note
from cloakdice.games.top_secret.options import Rules
from cloakdice.games.top_secret.rules.scoring import score
from cloakdice.games.top_secret.state import Player


def _after(rules: Rules, *plays: Play) -> list[Player]:
    return play_out(Plays(plays), rules, Log()).players


def _lost(play: Play, after: Player) -> tuple[bool, bool]:
    """Whether the waiting card has gone, and whether the played one has. Of two equal cards, the top one goes first."""
    kept = Counter([*after.face_up, *after.single, *after.doubled])
    lost_waiting = play.waiting is not None and not kept[play.waiting]
    if play.waiting is not None:
        kept[play.waiting] -= 1
    return lost_waiting, kept[play.played] < 1


def _what_is_kept(player: Player) -> list[str]:
    sentences = []
    if player.double:
        sentences.append(f"The pair scores {score(player)} at ×2.")
    if len(player.single) == 1:
        sentences.append(f"The {player.single[0]} goes to ×1.")
    if len(player.single) == 2:
        sentences.append(f"Both go to ×1, for {score(player)} points.")
    if len(player.face_up) == 1:
        sentences.append(f"The {player.face_up[0]} stays.")
    if len(player.face_up) == 2:
        sentences.append("One may stay, and the other goes to ×1.")
    return sentences


def _what_is_lost(cards: list[Card], rival: Agent | None) -> list[str]:
    fate = "stolen" if rival is Agent.MOLE else "blown up"
    if len(cards) == 2:
        return [f"Both are {fate}."]
    if cards:
        return [f"The new card is {fate}."]
    return ["You lose nothing."] if rival is Agent.ASSASSIN else []


def _case(rules: Rules, title: str, play: Play, rival: Agent | None = None) -> Step:
    """One player's cards, and what becomes of them when a rival plays this agent."""
    rivals = [] if rival is None else [Play(rival)]
    after = _after(rules, play, *rivals)[0]
    lost_waiting, lost_played = _lost(play, after)
    cards = []
    lost = []
    if play.waiting is not None:
        cards.append(labelled(still(play.waiting), "waiting", lost_waiting))
        if lost_waiting:
            lost.append(play.waiting)
    cards.append(labelled(still(play.played), "new", lost_played))
    if lost_played:
        lost.append(play.played)
    return Step(pile(*cards), title, " ".join([*_what_is_lost(lost, rival), *_what_is_kept(after)]))


def whole_round(rules: Rules) -> Node:
    smaller, bigger = two_documents(rules)
    plays = (Play(smaller), Play(Agent.MOLE, steals_from=2), Play(bigger))
    after = _after(rules, *plays)
    backs = [back({"data-seat": seat}) for seat in range(len(plays))]
    held = [h.span(".ts-card.gap") if player.waiting is None else still(player.waiting) for player in after]
    picture = diagram.steps(
        Step(row(*backs), "Choose", "Each lays a card face down."),
        Step(row(*[still(play.played) for play in plays]), "Reveal", "All turn over together."),
        Step(row(*held), "Agents act", f"The mole steals the {after[1].waiting}."),
        Step(safe(0), "Bank or wait", "Each may bank the card that they have."),
    )
    return [h.div(".ts-small-cards")[picture], stand_in_note(rules.box, smaller, bigger)]


def pair_at_risk(rules: Rules) -> Node:
    document, _ = two_documents(rules)
    play = Play(document, waiting=document)
    picture = diagram.cases(
        _case(rules, "A bomb", play, Agent.ASSASSIN),
        _case(rules, "A mole", play, Agent.MOLE),
        _case(rules, "Neither", play),
    )
    return [picture, stand_in_note(rules.box, document)]


def pairs(rules: Rules) -> Node:
    document, _ = two_documents(rules)
    picture = diagram.cases(
        _case(rules, "Equal documents", Play(document, waiting=document)),
        _case(rules, "With a special agent", Play(Agent.SPECIAL, waiting=document)),
    )
    return [picture, stand_in_note(rules.box, document)]


def not_pairs(rules: Rules) -> Node:
    first, second = two_documents(rules)
    picture = diagram.cases(
        _case(rules, "Different values", Play(second, waiting=first)),
        _case(rules, "Two special agents", Play(Agent.SPECIAL, waiting=Agent.SPECIAL)),
    )
    return [picture, stand_in_note(rules.box, first, second)]


def bomb(rules: Rules) -> Node:
    document, _ = two_documents(rules)
    picture = diagram.cases(
        _case(rules, "Documents", Play(document, waiting=document), Agent.ASSASSIN),
        _case(rules, "A mole", Play(Agent.MOLE), Agent.ASSASSIN),
        _case(rules, "A special agent", Play(Agent.SPECIAL), Agent.ASSASSIN),
    )
    return [picture, stand_in_note(rules.box, document)]


def _beside_the_bomb(rules: Rules, title: str, play: Play) -> Node:
    case = _case(rules, title, play, Agent.ASSASSIN)
    assassin = labelled(still(Agent.ASSASSIN), "rival")
    return diagram.cases(case._replace(picture=[assassin, case.picture]))


def agent_over(rules: Rules) -> Node:
    document, _ = two_documents(rules)
    picture = _beside_the_bomb(rules, "She is on top", Play(Agent.SPECIAL, waiting=document))
    return [picture, stand_in_note(rules.box, document)]


def agent_under(rules: Rules) -> Node:
    document, _ = two_documents(rules)
    picture = _beside_the_bomb(rules, "She is underneath", Play(document, waiting=Agent.SPECIAL))
    return [picture, stand_in_note(rules.box, document)]


def agent_over_and_under(rules: Rules) -> Node:
    document, _ = two_documents(rules)
    picture = diagram.cases(
        _case(rules, "A bomb, and she is on top", Play(Agent.SPECIAL, waiting=document), Agent.ASSASSIN),
        _case(rules, "A bomb, and she is under", Play(document, waiting=Agent.SPECIAL), Agent.ASSASSIN),
    )
    return [picture, stand_in_note(rules.box, document)]


def fresh_cards(rules: Rules) -> Node:
    document, _ = two_documents(rules)
    picture = diagram.cases(
        _case(rules, "A new document", Play(document, waiting=Agent.SPECIAL), Agent.MOLE),
        _case(rules, "A new special agent", Play(Agent.SPECIAL, waiting=document), Agent.MOLE),
    )
    return [picture, stand_in_note(rules.box, document)]


def _loot_case(rules: Rules, title: str, waiting: Card | None, stolen: Card) -> Step:
    thief = _after(rules, Play(Agent.MOLE, waiting), Play(stolen))[0]
    kept = waiting is not None and labelled(still(waiting), "waiting")
    words = _what_is_kept(thief)
    if waiting is None:
        words.append("You may bank it or wait.")
    return Step(row(kept, labelled(still(stolen), "stolen")), title, " ".join(words))


def loot(rules: Rules) -> Node:
    stolen, other = two_documents(rules)
    picture = diagram.cases(
        _loot_case(rules, "Nothing waiting", None, stolen),
        _loot_case(rules, "A match", stolen, stolen),
        _loot_case(rules, "No match", other, stolen),
    )
    return [picture, stand_in_note(rules.box, stolen, other)]
