"""The set-up, round and bank-or-wait calculators."""

from fractions import Fraction

import htpy as h
from htpy import Node

from cloakdice.games.top_secret.calculators import (
    BANK_OR_WAIT,
    LETTERS,
    ROUND,
    SETUP,
    Gamble,
    Play,
    Plays,
    Preparation,
    Prospects,
    Resolution,
    RivalHand,
    Table,
)
from cloakdice.games.top_secret.components import COLOURS, Agent, Card
from cloakdice.games.top_secret.drawing.cards import card, minis
from cloakdice.games.top_secret.drawing.safe_forms import STAND_IN_VALUES, bankable
from cloakdice.games.top_secret.options import Rules
from cloakdice.widgets import controls, parts
from cloakdice.widgets.exhibit import Form


def _setup_inputs(table: Table, rules: Rules) -> Node:
    return controls.segments("Players", "players", table.players, {count: count for count in range(2, COLOURS + 1)})


def _setup_answer(table: Table, result: Preparation, rules: Rules) -> Node:
    return [
        parts.headline(f"{result.cards} cards", f"each, counting the safe, for {result.rounds} rounds"),
        h.ol[
            h.li["Take one whole colour each, and lay down its safe."],
            result.left_out and h.li["Put back in the box: ", minis(result.left_out)],
            result.borrowed and h.li["Add from the spare colours: ", minis(result.borrowed)],
            h.li["Hold the rest:"],
        ],
        h.div(".ts-table.ts-spread")[[card(face) for face in result.hand]],
        parts.stand_in(f"{STAND_IN_VALUES} So is the mix of agents in a colour."),
    ]


def _options(cards: list[Card], chosen: Card | None) -> dict[Card | None, str]:
    return {face: f"{face}".capitalize() for face in (*cards, chosen) if face is not None}


def _round_inputs(plays: Plays, rules: Rules) -> Node:
    count = len(plays.players)
    thieves = {seat: LETTERS[seat] for seat, play in enumerate(plays.players) if play.played is Agent.MOLE}
    places = []
    for seat, play in enumerate(plays.players):
        at = f"players.{seat}"
        victims = {None: "Best card"} | {other: LETTERS[other] for other in range(count) if other != seat}
        playable = _options([*bankable(rules), Agent.MOLE, Agent.ASSASSIN], play.played)
        places.append(
            h.div(".ts-play", data_seat=seat, role="group", aria_label=LETTERS[seat])[
                h.div(".ts-table")[
                    h.div(".ts-name")[h.strong[LETTERS[seat]]],
                    h.div(".ts-spot")[play.waiting is not None and card(play.waiting), card(play.played)],
                ],
                controls.select(
                    "Waiting",
                    f"{at}.waiting",
                    play.waiting,
                    {None: "Nothing"} | _options(bankable(rules), play.waiting),
                ),
                controls.select("Plays", f"{at}.played", play.played, playable),
                seat in thieves and controls.select("Steals from", f"{at}.steals_from", play.steals_from, victims),
            ]
        )
    quickest = plays.quickest if plays.quickest in thieves else next(iter(thieves), None)
    return [
        h.div(".ts-plays")[places],
        controls.row(
            len(thieves) > 1 and controls.select("Quickest mole", "quickest", quickest, thieves),
            controls.button(
                "Add a player", controls.append("players", Play(bankable(rules)[0])), "small", disabled=count == COLOURS
            ),
            controls.button("Remove one", controls.remove("players.-1"), "small", disabled=count <= 2),
            parts.stand_in(STAND_IN_VALUES),
        ),
    ]


def _round_answer(plays: Plays, result: Resolution, rules: Rules) -> Node:
    steps = [h.li(data_rule=step.rule)[parts.cite(step.rule, step.text)] for step in result.steps]
    ends: dict[str, Node] = {}
    for name, outcome, face_up in zip(LETTERS, result.players, result.face_up, strict=False):
        banked = outcome.banked and ["banks ", h.b[outcome.banked], " "]
        ends[name] = [
            banked or None,
            face_up and ["may bank or keep ", minis(face_up)],
            not (banked or face_up) and "gets nothing",
        ]
    return [h.ol(".cd-steps")[steps] if steps else h.p["Nothing disturbs the cards."], parts.ledger(ends)]


def _gamble_inputs(gamble: Gamble, rules: Rules) -> Node:
    values = {value: value for value in sorted({*rules.box.documents, gamble.value})}
    count = len(gamble.rivals)
    rivals = [
        controls.row(
            controls.stepper(f"Rival {index + 1}: assassins", f"rivals.{index}.assassins", rival.assassins, 0, 20),
            controls.stepper(f"Rival {index + 1}: moles", f"rivals.{index}.moles", rival.moles, 0, 20),
        )
        for index, rival in enumerate(gamble.rivals)
    ]
    return [
        controls.row(
            controls.segments("Your face-up document", "value", gamble.value, values),
            controls.segments(
                "Your next card", "with_agent", gamble.with_agent, {False: "Its twin", True: "Special agent"}
            ),
            controls.stepper("Cards left in each hand", "cards_left", gamble.cards_left, 1, 60),
        ),
        h.div(".ts-rival-hands")[rivals],
        controls.row(
            controls.button(
                "Add a rival", controls.append("rivals", gamble.rivals[-1]), "small", disabled=count == COLOURS - 1
            ),
            controls.button("Remove one", controls.remove("rivals.-1"), "small", disabled=count == 1),
        ),
    ]


def _gamble_answer(gamble: Gamble, result: Prospects, rules: Rules) -> Node:
    def points(words: str, mean: Fraction) -> Node:
        return parts.bar(
            words, mean / max(result.bank, result.wait), [h.b[f"{float(mean):.1f}"], " ", h.small["points"]]
        )

    verdict = "Wait" if result.wait > result.bank else "Bank" if result.bank > result.wait else "Either"
    return [
        parts.headline(verdict, f"{float(abs(result.wait - result.bank)):.1f} points better on average"),
        points("Bank now", result.bank),
        points("Wait", result.wait),
        h.p(".cd-subhead")["Next round"],
        parts.odds("Undisturbed", result.undisturbed, "good"),
        parts.odds("Card stolen", result.stolen, "plain"),
        parts.odds("Bomb", result.bomb, "bad"),
        h.p(".cd-note")[
            "This looks one round ahead and assumes that rivals play and steal at random. People aim better."
        ],
        parts.stand_in(STAND_IN_VALUES),
    ]


SETUP_FORM = Form(SETUP, "Set up for your table", Table(4), _setup_inputs, _setup_answer)
ROUND_FORM = Form(
    ROUND,
    "What happens this round?",
    Plays((Play(Agent.MOLE, 20), Play(20), Play(30, 40))),
    _round_inputs,
    _round_answer,
)
GAMBLE_FORM = Form(
    BANK_OR_WAIT, "Bank or wait?", Gamble(50, 8, (RivalHand(1, 2), RivalHand(1, 1))), _gamble_inputs, _gamble_answer
)
