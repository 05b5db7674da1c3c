"""Beside the board: the families' books, the hand of Red cards, and the danger to the Boss."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cloakdice.core.log import Listed
from cloakdice.drawing import controls, parts
from cloakdice.drawing.caching import cached_markup
from cloakdice.drawing.scene import Scene
from cloakdice.drawing.standings import wallet
from cloakdice.games.mobopoly import danger, names
from cloakdice.games.mobopoly.city import DISTRICTS
from cloakdice.games.mobopoly.components import Business, Chart
from cloakdice.games.mobopoly.drawing.figures import badge
from cloakdice.games.mobopoly.drawing.labels import asked_about
from cloakdice.games.mobopoly.drawing.streets import trade_icon
from cloakdice.games.mobopoly.drawing.table import DANGER, watched
from cloakdice.games.mobopoly.rules import attempts
from cloakdice.games.mobopoly.rules.about import Attacking
from cloakdice.games.mobopoly.rules.control import holdings, income
from cloakdice.games.mobopoly.rules.crews import crews
from cloakdice.games.mobopoly.state import Promise
from cloakdice.games.mobopoly.view import View


def threats_to_boss(scene: Scene[View]) -> Sequence[danger.Threat] | None:
    """None where no warning is given: to an onlooker, or in a lesson's corner of the city."""
    seat = watched(scene)
    return None if seat is None or scene.view.cut else danger.threats(scene.view, seat)


def panel(scene: Scene[View], threats: Sequence[danger.Threat] | None) -> Node:
    reference = h.details(".cd-fold")[
        h.summary["Pay table and map key ", parts.stamp("stand-in")], _pay_table(scene.view.box.businesses), _key()
    ]
    return [_attempt_odds(scene), _families(scene), _warning(scene, threats), reference]


def _attempt_odds(scene: Scene[View]) -> Node:
    view = scene.view
    about = asked_about(scene)
    if not isinstance(about, Attacking):
        return None
    strongest = next(iter(crews(view, about.victim)))
    attackers = len(strongest.attackers)
    chart = view.box.chart(about.victim.boss, attackers)
    return [h.p(".cd-caption")[f"With {attackers} attacking"], chart_grid(chart, view.now.edge)]


def _promise_words(scene: Scene[View], promise: Promise) -> str:
    to = "you" if promise.to == scene.you else scene.name(promise.to)
    return f"{scene.name(promise.by)} promised {to} peace."


def _families(scene: Scene[View]) -> Node:
    view = scene.view
    notes = [] if view.cut else [f"Round {view.round} of {view.options.rounds}."]
    notes += dict.fromkeys(_promise_words(scene, promise) for promise in view.promises)
    if view.now.edge:
        notes.append(f"Attempt rolls get +{view.now.edge}.")
    rows = [_family(scene, seat, sites) for seat, sites in enumerate(holdings(view))]
    return h.div(".mb-families")[h.p(".cd-caption.mb-heading")[" ".join(notes)], rows]


def _family(scene: Scene[View], seat: int, sites: list[int]) -> Node:
    view = scene.view
    player = view.players[seat]
    name = [badge(seat), h.b(".name")[scene.name(seat)]]
    if player.out:
        return h.div(".mb-family.out", data_seat=seat, data_spot=names.family(seat))[h.p[name, h.span["out"]]]
    cheat = h.span(".mb-liar", parts.tip("Has broken a promise"))["cheat"] if player.broken_promises else None
    cash = h.b(".cash", wallet(seat))[parts.money(player.cash)]
    is_active = seat == view.active and not scene.over
    return h.div(class_=["mb-family", {"active": is_active}], data_seat=seat)[
        h.p[name, cheat, _card_backs(view.hand_sizes[seat]), cash],
        _businesses(view.box.businesses, sites, shows_pay=not scene.is_quiz),
    ]


@cached_markup
def _card_backs(cards: int) -> Node:
    if not cards:
        return None
    words = parts.count(cards, "Red card")
    return h.span(".mb-back", parts.tip(words), role="img", aria_label=words)[cards]


@cached_markup
def _businesses(businesses: tuple[Business, ...], sites: list[int], *, shows_pay: bool) -> Node:
    if not any(sites):
        return None
    icons = [
        h.span(
            parts.tip(f"{business.name}: ${business.pays(held):,}" if shows_pay else business.name),
            role="img",
            aria_label=f"{business.name}: {held}",
        )[parts.icon(trade_icon(business.name, index)), held]
        for index, (business, held) in enumerate(zip(businesses, sites, strict=True))
        if held
    ]
    pay_day = h.small[f"Pay Day {parts.money(income(businesses, sites))}"] if shows_pay else None
    return h.p(".trades")[icons, pay_day]


def _threat_words(scene: Scene[View], threat: danger.Threat) -> str:
    terms = "any roll" if threat.roll == danger.WORST_ROLL else f"roll {threat.roll}+"
    if len(threat.crew) == 1:
        terms = f"Boss alone, {terms}"
    return f"{scene.name(threat.rival)} ({terms})"


def _warning(scene: Scene[View], threats: Sequence[danger.Threat] | None) -> Node:
    view = scene.view
    seat = watched(scene)
    if seat is None or threats is None:
        return None
    boss = "your Boss" if seat == scene.you else f"{scene.name(seat)}'s Boss"
    if threats:
        text = f"{Listed([_threat_words(scene, threat) for threat in threats])} can reach {boss}!"
    elif DANGER in scene.flags and (unguarded := danger.threats(view, seat, unguarded=True)):
        text = f"Safe now. Without a guard, {Listed([scene.name(threat.rival) for threat in unguarded])} could get in."
    else:
        text = f"No rival can reach {boss} without a card."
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


@cached_markup
def _key() -> Node:
    places = {"briefcase": "Employment Agency", "subway": "Subway Station", "oak": "Public property", "fedora": "Boss"}
    return h.p(".mb-key")[[h.span[parts.icon(icon), " ", name] for icon, name in places.items()]]


def chart_grid(chart: Chart, edge: int) -> Node:
    def tone(total: int) -> str:
        victim_dies, attacker_dies = attempts.read_chart(chart, total, edge)
        if attacker_dies:
            return "bad mb-both" if victim_dies else "bad"
        return "good" if victim_dies else ""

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
