"""The script to show round, and a first round with the table's own cards. Both follow the house rules."""

import htpy as h
from htpy import Node

from cloakdice.drawing import parts
from cloakdice.drawing.night import Party, Slide
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.drawing.cards import safe
from cloakdice.games.top_secret.drawing.diagrams import contents, rounds
from cloakdice.games.top_secret.drawing.diagrams.pieces import labelled, row, still, two_documents
from cloakdice.games.top_secret.drawing.night.pictures import face_down, seated
from cloakdice.games.top_secret.drawing.stand_ins import stand_in_note
from cloakdice.games.top_secret.options import SHOUT_PENALTY, Options
from cloakdice.games.top_secret.rules.deal import starting_hand
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.scoring import single_points

GOAL_RULE = "top-secret.goal"


def script(party: Party) -> list[Slide]:
    rules = party.edition
    options = rules.options
    return [
        Slide(
            "The goal",
            "“We are rival spies with identical hands. The numbered cards are secret documents. "
            "Whoever gets the most points into their safe wins.”",
            _documents_to_safe(party),
            GOAL_RULE,
        ),
        Slide(
            "No turns",
            "“We each pick a card and turn them over together, until the cards run out.”",
            _revealed(party),
            Rule.REVEAL,
        ),
        Slide(
            "Bank it, or try for a pair",
            "“Bank a document left of your safe, for its number. Or leave it out. "
            "If your next card matches, both go on the right and count double.”",
            contents.full_safe(rules),
            Rule.PAIR,
        ),
        Slide("No match", _ruling(f"“{_unmatched_cards(options)}”"), rounds.not_pairs(rules), Rule.MISMATCH),
        Slide(
            "The assassin",
            [
                f"“Play him and shout Boom, or lose {SHOUT_PENALTY} points. He blows up face-up documents. ",
                _ruling("Yours go too.”"),
            ],
            _blast(party, lost="blown up", kept="unharmed"),
            Rule.BOMB,
        ),
        Slide(
            "The mole",
            "“A mole grabs one card that somebody has just played. The faster hand wins. "
            "If there is a bomb, the moles get nothing.”",
            _within_reach(party),
            Rule.MOLE,
        ),
        Slide(
            "The stolen card",
            "“It becomes yours, and can even finish your pair.”",
            rounds.loot(rules),
            Rule.LOOT,
        ),
        Slide(
            "The special agent",
            "“She pairs with any document, and no bomb hurts her. She shields only a document under her. "
            "Alone she is worth nothing.”",
            rounds.agent_over_and_under(rules),
            Rule.AGENT_OVER,
        ),
        Slide(
            "Go",
            "“Every card is played exactly once, so watch which bombs are gone.”",
            rounds.whole_round(rules),
            Rule.CHOOSE,
        ),
    ]


def first_round(party: Party) -> list[Slide]:
    rules = party.edition
    options = rules.options
    backs = [face_down(seat) for seat in range(len(party.names))]
    slower_mole = "gets nothing" if options.one_grab else "takes another card, if one is left"
    order = f"{party.names[0]} decides first, then go round." if options.bank_in_turn else "Everyone decides at once."
    rounds_left = len(starting_hand(rules.box, len(party.names))) - 1
    return [
        Slide(
            "Choose a card",
            "Everyone picks any card from their hand, and lays it face down. Wait until all are ready.",
            seated(party.names, backs),
            Rule.CHOOSE,
        ),
        Slide(
            "Turn them over",
            f"{party.names[0]} counts to three, and all turn together. An assassin’s player shouts “Boom!” at once.",
            _revealed(party),
            Rule.REVEAL,
        ),
        Slide(
            "Is there an assassin?",
            "Then discard every card just played, except special agents. No mole steals. If there is none, go on.",
            _blast(party, lost="discard", kept="stays"),
            Rule.BOMB,
        ),
        Slide(
            "No bomb, and a mole?",
            [
                "Its player grabs a rival’s document or special agent, and discards the mole. ",
                _ruling(f"A slower mole {slower_mole}."),
            ],
            _theft(party),
            Rule.MOLE,
        ),
        Slide(
            "Bank or wait",
            ["Do you have a card face up? Bank it face down at ×1, or let it wait for a pair. ", _ruling(order)],
            _bank_or_wait(party),
            Rule.BANK_OR_WAIT,
        ),
        Slide(
            "The next round",
            ["Play again, on top of any waiting card. A pair goes to ×2 at once. ", _ruling(_unmatched_cards(options))],
            rounds.pairs(rules),
            Rule.PAIR,
        ),
        Slide(
            "Play on, then count",
            [
                f"After {rounds_left} more rounds the hands are empty. Add up each safe. ",
                _ruling("A card that is still face up counts at ×1."),
            ],
            contents.full_safe(rules),
            Rule.SCORE,
        ),
    ]


def _ruling(sentence: str) -> Node:
    """A sentence that settles what the booklet leaves open."""
    return [sentence, " ", parts.stamp("ruling")]


def _unmatched_cards(options: Options) -> str:
    if options.keep_one:
        return "If your two cards do not match, one may wait and the other goes to ×1."
    return "If your two cards do not match, both go to ×1."


def _documents_to_safe(party: Party) -> Node:
    documents = two_documents(party.edition)
    picture = row(*map(still, documents), _arrow(), safe(single_points(documents)))
    return [h.div(".ts-flow")[picture], stand_in_note(party.edition.box, *documents)]


def _revealed(party: Party) -> Node:
    smaller, bigger = two_documents(party.edition)
    cards: list[Card] = [smaller, Agent.MOLE, bigger, Agent.SPECIAL, smaller, bigger]
    shown = cards[: len(party.names)]
    values = [value for value in (smaller, bigger) if value in shown]
    return [seated(party.names, [still(face) for face in shown]), stand_in_note(party.edition.box, *values)]


def _blast(party: Party, lost: str, kept: str) -> Node:
    document, _ = two_documents(party.edition)
    victims = [labelled(still(face), lost, lost=True) for face in (document, Agent.MOLE)]
    picture = row(labelled(still(Agent.ASSASSIN), "Boom!"), *victims, labelled(still(Agent.SPECIAL), kept))
    return [h.div(".ts-flow")[picture], stand_in_note(party.edition.box, document)]


def _within_reach(party: Party) -> Node:
    waiting, played = two_documents(party.edition)
    picture = row(
        labelled(still(waiting), [h.b["Waiting"], "out of reach"]),
        labelled(still(played), [h.b["Just played"], "can be taken"]),
        _arrow(),
        still(Agent.MOLE),
    )
    return [h.div(".ts-flow")[picture], stand_in_note(party.edition.box, waiting, played)]


def _theft(party: Party) -> Node:
    document, _ = two_documents(party.edition)
    picture = row(labelled(still(document), "a rival’s card"), _arrow(), labelled(still(Agent.MOLE), "your mole"))
    return [h.div(".ts-large")[picture], stand_in_note(party.edition.box, document)]


def _bank_or_wait(party: Party) -> Node:
    document, _ = two_documents(party.edition)
    banked = labelled(row(face_down(0), safe(document)), [h.b["Bank"], "It is safe."])
    waiting = labelled(row(still(document), h.span(".ts-card.gap")["?"]), [h.b["Wait"], "A bomb can hit it."])
    return [h.div(".ts-flow.ts-either")[banked, waiting], stand_in_note(party.edition.box, document)]


def _arrow() -> Node:
    return h.span(".ts-arrow", aria_hidden="true")["→"]
