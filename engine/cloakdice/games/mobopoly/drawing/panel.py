"""Beside the board: the families' books, the hand of Red cards, and the danger to the Boss."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.core.log import Listed
from cloakdice.games.mobopoly import danger
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import Box, Business, Card, Chart, Effect
from cloakdice.games.mobopoly.drawing.labels import initials, label, open_step
from cloakdice.games.mobopoly.drawing.streets import trade_icon
from cloakdice.games.mobopoly.drawing.table import DANGER, watched
from cloakdice.games.mobopoly.rules import attempts
from cloakdice.games.mobopoly.rules.attempts import Crew
from cloakdice.games.mobopoly.rules.cards import Aim
from cloakdice.games.mobopoly.rules.control import holdings, income
from cloakdice.games.mobopoly.state import View
from cloakdice.widgets import controls, parts
from cloakdice.widgets.controls import Attributes
from cloakdice.widgets.scene import Scene

CARD_ICONS = {
    Effect.MORE_MOVES: "footsteps",
    Effect.RECRUITS: "fedora",
    Effect.EDGE: "crosshair",
    Effect.PAY_OFF: "envelope",
    Effect.GETAWAY: "city-car",
    Effect.CAB: "city-car",
    Effect.FRAME_UP: "handcuffed",
    Effect.RAID: "police-badge",
    Effect.DOUBLE: "fedora",
}
ICONS = (*CARD_ICONS.values(), "money-stack", "shaking-hands")


def panel(scene: Scene[View]) -> Node:
    state, step = scene.view.table, open_step(scene)
    odds = None
    if isinstance(step, Crew):
        strongest, *weaker = crews = attempts.crews(state, step.victim)
        strength = len(crews[strongest])
        # The strongest crew is nearly always the one wanted, so the others get the small buttons.
        for choice in weaker:
            scene.control(choice)
        chart = state.box.chart(step.victim.boss, strength)
        odds = [h.p(".cd-caption")[f"With {strength} attacking"], chart_grid(chart, state.now.edge)]
    return [
        odds,
        _hand(scene),
        _families(scene),
        _warning(scene),
        h.details(".cd-fold")[
            h.summary["Pay table and map key ", parts.stamp("stand-in")], _pay_table(state.box.businesses), _key()
        ],
    ]


def card_face(box: Box, card: Card, control: Attributes | None = None) -> Node:
    face = [h.b[parts.icon(CARD_ICONS.get(card.effect, "money-stack")), card.name], h.span[box.text(card)]]
    return h.div(".mb-card")[face] if control is None else h.button(".mb-card", control, type="button")[face]


def _hand(scene: Scene[View]) -> Node:
    state = scene.view.table
    box, held = state.box, [] if scene.seat is None else state.players[scene.seat].cards
    cards = [card_face(box, box.reds[card], scene.control(f"play:{card}") if scene.decision else None) for card in held]
    # A card that is only being aimed may yet go back into the hand, so the others do not see it.
    aimed_by_another = scene.seat != state.active and isinstance(state.steps[-1] if state.steps else None, Aim)
    shown = not aimed_by_another and state.on_show and h.div(".mb-shown")[card_face(box, box.reds[state.on_show])]
    others = [
        h.div(".mb-shown")[card_face(box, box.reds[card]), h.small[scene.name(seat)]]
        for seat, view in scene.open_hands.items()
        if seat != scene.seat
        for card in view.table.players[seat].cards
    ]
    hand = h.div(".mb-hand", role="group", aria_label="Red cards")[shown, cards, others]
    return (cards or shown or others) and hand


def _families(scene: Scene[View]) -> Node:
    state = scene.view.table
    notes = [] if state.cut else [f"Round {state.round} of {state.options.rounds}."]
    notes += [
        f"{scene.name(promise.by)} promised {'you' if promise.to == scene.you else scene.name(promise.to)} peace."
        for promise in state.promises
    ]
    notes += [f"Attempt rolls get +{state.now.edge}."] * bool(state.now.edge)
    return h.div(".mb-families")[
        h.p(".cd-caption")[" ".join(notes)],
        [
            _family(scene, seat, sites, mark)
            for seat, (sites, mark) in enumerate(zip(holdings(state), initials(scene), strict=True))
        ],
    ]


def _family(scene: Scene[View], seat: int, sites: list[int], mark: str) -> Node:
    state = scene.view.table
    player, businesses = state.players[seat], state.box.businesses
    name = [h.i(".mb-chip", aria_hidden="true")[mark], h.b(".name")[scene.name(seat)]]
    if player.out:
        return h.div(".mb-family.out", data_seat=seat)[h.p[name, h.span["out"]]]
    deal = f"deal:{seat}"
    talk = (
        scene.allows(deal)
        and h.button(
            ".mb-talk", scene.control(deal), type="button", aria_label=label(scene, deal), title=label(scene, deal)
        )[parts.icon("shaking-hands")]
    )
    trades = [
        h.span(role="img", aria_label=f"{business.name}: {held}", title=f"{business.name}: ${business.pays(held):,}")[
            parts.icon(trade_icon(business.name, index)), held
        ]
        for index, (business, held) in enumerate(zip(businesses, sites, strict=True))
        if held
    ]
    cards = parts.count(scene.view.hands[seat], "Red card")
    return h.div(
        class_=["mb-family", {"active": seat == state.active and not scene.over}],
        data_seat=seat,
        data_spot=f"family{seat}",
    )[
        h.p[
            name,
            player.broken_promises > 0 and h.span(".mb-liar", title="Has broken a promise")["cheat"],
            scene.view.hands[seat] > 0
            and h.span(".mb-back", role="img", aria_label=cards, title=cards)[scene.view.hands[seat]],
            h.b(".cash")[parts.money(player.cash)],
            talk,
        ],
        trades and h.p(".trades")[trades, h.small[f"Pay Day {parts.money(income(businesses, sites))}"]],
    ]


def _threat_words(scene: Scene[View], threat: danger.Threat) -> str:
    roll = "any roll" if threat.roll == danger.WORST_ROLL else f"roll {threat.roll}+"
    return f"{scene.name(threat.rival)} ({'Boss alone, ' if len(threat.legs) == 1 else ''}{roll})"


def _warning(scene: Scene[View]) -> Node:
    state, seat = scene.view.table, watched(scene)
    if seat is None or state.cut:
        return None
    if threats := danger.threats(state, seat):
        text = f"{Listed([_threat_words(scene, threat) for threat in threats])} can reach your Boss!"
    elif DANGER in scene.flags and (unguarded := danger.threats(state, seat, unguarded=True)):
        text = f"Safe now. Without a guard, {Listed([scene.name(threat.rival) for threat in unguarded])} could get in."
    else:
        text = "No rival can reach your Boss without a card."
    return h.div(class_=["mb-warning", {"alarm": bool(threats)}])[
        h.span[text], controls.button("Danger", scene.toggle(DANGER), "small")
    ]


@lru_cache(maxsize=4)
def _pay_table(businesses: tuple[Business, ...]) -> Markup:
    head = h.tr[h.th(scope="col")["Sites"], [h.th(scope="col")[sites + 1] for sites in range(DISTRICTS)]]
    rows = [
        h.tr[
            h.th(scope="row")[parts.icon(trade_icon(business.name, index)), " ", business.name],
            [h.td[pay] for pay in business.pay],
        ]
        for index, business in enumerate(businesses)
    ]
    return Markup(
        h.fragment[
            h.table(".mb-pay")[h.thead[head], h.tbody[rows]],
            parts.stand_in("The map, charts, cards and most pay are ours."),
        ]
    )


def _key() -> Node:
    places = {"briefcase": "Employment Agency", "subway": "Subway Station", "oak": "Public property", "fedora": "Boss"}
    return h.p(".mb-key")[[h.span[parts.icon(icon), " ", name] for icon, name in places.items()]]


def chart_grid(chart: Chart, edge: int) -> Node:
    def tone(total: int) -> str:
        read = attempts.chart_total(total, edge)
        tones = ["good"] * (read in chart.victim_dies) + ["bad"] * (read in chart.attacker_dies)
        return "bad mb-both" if len(tones) == 2 else "".join(tones)

    kills, backfires = attempts.odds(chart, edge)
    both = set(chart.victim_dies) & set(chart.attacker_dies)
    return h.div(".mb-chart")[
        parts.dice_grid(tone, f"Of 36 rolls, {kills} kill the victim and {backfires} kill an attacker."),
        h.div[
            h.p[h.b[f"{kills} of 36"], " kill the victim (squares)."],
            h.p[h.b[f"{backfires} of 36"], " kill an attacker (circles)."],
            bool(both) and h.p["A split circle kills both."],
        ],
    ]
