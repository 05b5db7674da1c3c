"""The round calculator."""

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.exhibit import Form
from cloakdice.games.top_secret.calculators.inputs import PLAYER_NAMES
from cloakdice.games.top_secret.calculators.positions import position_of_plays
from cloakdice.games.top_secret.calculators.round import ROUND, Play, Plays, Resolution
from cloakdice.games.top_secret.components import COLOURS, Agent, Card
from cloakdice.games.top_secret.drawing.cards import bankable, card, minis
from cloakdice.games.top_secret.drawing.stand_ins import values_note
from cloakdice.games.top_secret.options import Rules


def _inputs(plays: Plays, rules: Rules) -> Node:
    count = len(plays.players)
    newcomer = Play(bankable(rules)[0])
    return [
        h.div(".ts-plays")[[_player_inputs(plays, seat, rules) for seat in range(count)]],
        controls.row(
            _race_input(plays),
            controls.button("Add a player", controls.append("players", newcomer), "small", disabled=count == COLOURS),
            controls.button("Remove one", controls.remove("players.-1"), "small", disabled=count <= 2),
            values_note(rules.box),
        ),
    ]


def _player_inputs(plays: Plays, seat: int, rules: Rules) -> Node:
    play = plays.players[seat]
    path = f"players.{seat}"
    may_wait = {None: "Nothing"} | _card_options(bankable(rules), play.waiting)
    playable = _card_options([*bankable(rules), Agent.MOLE, Agent.ASSASSIN], play.played)
    rivals = {other: PLAYER_NAMES[other] for other in range(len(plays.players)) if other != seat}
    victims = {None: "Best card"} | rivals
    return h.div(".ts-play", data_seat=seat, role="group", aria_label=PLAYER_NAMES[seat])[
        h.div(".ts-table")[
            h.div(".ts-name")[h.strong[PLAYER_NAMES[seat]]],
            h.div(".ts-spot")[play.waiting is not None and card(play.waiting), card(play.played)],
        ],
        controls.select("Waiting", f"{path}.waiting", play.waiting, may_wait),
        controls.select("Plays", f"{path}.played", play.played, playable),
        play.played is Agent.MOLE and controls.select("Steals from", f"{path}.steals_from", play.steals_from, victims),
    ]


def _card_options(cards: list[Card], chosen: Card | None) -> dict[Card | None, str]:
    """The chosen card is always among them, even if it is not in the box."""
    return {face: f"{face}".capitalize() for face in (*cards, chosen) if face is not None}


def _race_input(plays: Plays) -> Node:
    thieves = [seat for seat, play in enumerate(plays.players) if play.played is Agent.MOLE]
    if len(thieves) < 2:
        return None
    quickest = plays.quickest if plays.quickest in thieves else thieves[0]
    return controls.select("Quickest mole", "quickest", quickest, {seat: PLAYER_NAMES[seat] for seat in thieves})


def _answer(plays: Plays, result: Resolution, rules: Rules) -> Node:
    steps = [h.li(data_rule=step.rule)[parts.cite(step.rule, step.text)] for step in result.steps]
    story = h.ol(".cd-story")[steps] if steps else h.p["Nothing disturbs the cards."]
    endings = {
        PLAYER_NAMES[seat]: _ending(outcome.banked, result.face_up[seat]) for seat, outcome in enumerate(result.players)
    }
    return [story, parts.ledger(endings)]


def _ending(banked: int, face_up: tuple[Card, ...]) -> Node:
    words: list[Node] = []
    if banked:
        words += ["banks ", h.b[banked], " "]
    if face_up:
        words += ["may bank or keep ", minis(face_up)]
    return words or "gets nothing"


_EXAMPLE = Plays((Play(Agent.MOLE, waiting=20), Play(20), Play(30, waiting=40)))
ROUND_FORM = Form(ROUND, "What happens this round?", _EXAMPLE, _inputs, _answer, position=position_of_plays)
