"""The editor's groups of controls: the turn, and each family."""

import htpy as h
from htpy import Node

from cloakdice.drawing import controls, parts
from cloakdice.drawing.sandbox import Draft, Panel, Tap
from cloakdice.games.mobopoly.components import MOST_MONEY, RED_PRICES, Box
from cloakdice.games.mobopoly.drawing.figures import badge
from cloakdice.games.mobopoly.drawing.sandbox.edits import Change, change
from cloakdice.games.mobopoly.drawing.tray import card_face
from cloakdice.games.mobopoly.options import REFUSALS_A_TURN
from cloakdice.games.mobopoly.position import Peace, Position, TurnSoFar

CASH_STEP = 100
MOST_COUNTED = 99


def panels(draft: Draft[Position]) -> list[Panel]:
    families = [family_panel(draft, seat) for seat in range(len(draft.names))]
    return [turn_panel(draft), *families]


def living(draft: Draft[Position]) -> list[int]:
    return [seat for seat, family in enumerate(draft.position.families) if not family.out]


def buttons(label: str, each: list[Node]) -> Node:
    return h.div(".cd-field")[h.span[label], h.div(".cd-segments.mb-options", role="group", aria_label=label)[each]]


def seat_button(draft: Draft[Position], seat: int, action: controls.Attributes, is_on: bool | None = None) -> Node:
    pressed = {} if is_on is None else controls.pressed(is_on)
    return h.button(action, pressed, type="button", data_seat=seat)[badge(seat), draft.names[seat]]


def turn_panel(draft: Draft[Position]) -> Panel:
    position = draft.position
    so_far = position.so_far
    seats = [
        seat_button(draft, seat, change(Change.GIVE_TURN, seat), seat == position.active) for seat in living(draft)
    ]
    is_unrolled = so_far is None and position.dice is None
    moments: list[Node] = [
        h.button(change(Change.UNROLL), controls.pressed(is_unrolled), type="button")["To come"],
        h.button(change(Change.ROLL), controls.pressed(so_far is not None), type="button")["Rolled"],
    ]
    moves = None if so_far is None else controls.stepper("Moves left", "so_far.moves", so_far.moves, 0, MOST_COUNTED)
    rounds = controls.row(
        controls.stepper("Round", "round", position.round, 1, draft.edition.options.rounds),
        controls.select("Starts each round", "first", position.first, dict(enumerate(draft.names))),
    )
    body = [
        _cut_note(position),
        controls.row(buttons("The dice", moments), moves),
        buttons("Whose turn", seats),
        None if so_far is None else _turn_so_far(draft, so_far),
        rounds,
        controls.switch("Time has run out", "time_up", position.time_up),
        _spaces(draft),
    ]
    return Panel("Turn", body)


def _cut_note(position: Position) -> Node:
    if not position.cut:
        return None
    lift = controls.button("Use the whole city", controls.set_to("cut", ()), "small")
    return h.p(".cd-hint")["This turn keeps to a scenario's districts until a piece or card is changed. ", lift]


def _turn_so_far(draft: Draft[Position], so_far: TurnSoFar) -> Node:
    options = draft.edition.options
    rivals = [seat for seat in living(draft) if seat != draft.position.active]
    lenders = [
        seat_button(draft, seat, controls.flip("so_far.lenders", seat), seat in so_far.lenders) for seat in rivals
    ]
    counts = [
        controls.stepper("Red cards bought", "so_far.reds_bought", so_far.reds_bought, 0, len(RED_PRICES)),
        controls.stepper("Card bonus to attempts", "so_far.edge", so_far.edge, 0, MOST_COUNTED),
        controls.stepper("Unpaid bill, $", "so_far.owes", so_far.owes, 0, MOST_MONEY, CASH_STEP),
    ]
    switches = [controls.switch("A White card forbids attempts", "so_far.crackdown", so_far.crackdown)]
    # These change nothing except under a house rule.
    if options.move_cap:
        counts.append(controls.stepper("Moves bought", "so_far.moves_bought", so_far.moves_bought, 0, MOST_COUNTED))
    if options.refusal_limit:
        counts.append(controls.stepper("Offers refused", "so_far.refusals", so_far.refusals, 0, REFUSALS_A_TURN))
    if options.strict_order:
        switches.append(controls.switch("A piece has moved", "so_far.has_moved", so_far.has_moved))
        switches.append(controls.switch("The Boss has collected a pay-off", "so_far.paid_off", so_far.paid_off))
    return [controls.row(*counts), len(rivals) > 1 and buttons("Has borrowed the Thugs of", lenders), switches]


def family_panel(draft: Draft[Position], seat: int) -> Panel:
    family = draft.position.families[seat]
    name = draft.names[seat]
    if family.out:
        bring_back = controls.button("Bring back into the game", change(Change.BRING_BACK, seat), "small")
        return Panel(name, [h.p[f"{name} is out."], controls.row(bring_back)], seat)
    box: Box = draft.edition.box
    path = f"families.{seat}"
    fallen = controls.stepper("Dead Thugs", f"{path}.fallen", family.fallen, 0, MOST_COUNTED)
    held = [
        card_face(box, box.reds[card], change(Change.DISCARD, seat, card)) for card in family.cards if card in box.reds
    ]
    homes = dict(enumerate(box.districts, 1))
    body = [
        controls.row(
            controls.stepper("Cash, $", f"{path}.cash", family.cash, 0, MOST_MONEY, CASH_STEP),
            controls.button("Out of the game", change(Change.KNOCK_OUT, seat), "small"),
        ),
        held and _cards("Holds these Red cards. Tap one to put it back.", held),
        _deck(draft, seat),
        _promises(draft, seat),
        controls.row(
            family.home is not None and controls.select("Home district", f"{path}.home", family.home, homes),
            draft.edition.options.free_rehire and fallen,
        ),
    ]
    return Panel(name, body, seat)


def _cards(label: Node, faces: list[Node]) -> Node:
    return h.div(".cd-field")[h.span[label], h.div(".mb-dealing")[faces]]


def _deck(draft: Draft[Position], seat: int) -> Node:
    box: Box = draft.edition.box
    dealt = [card for family in draft.position.families for card in family.cards]
    faces = [
        card_face(box, card, change(Change.DEAL, seat, card_id))
        for card_id, card in box.reds.items()
        if dealt.count(card_id) < card.copies
    ]
    return _cards(["Tap a Red card to deal it. ", parts.stamp("stand-in")], faces)


def _promises(draft: Draft[Position], seat: int) -> Node:
    promises = draft.position.promises
    rivals = []
    for rival in living(draft):
        if rival == seat:
            continue
        others = [peace for peace in promises if (peace.by, peace.to) != (seat, rival)]
        is_made = len(others) < len(promises)
        after = others if is_made else [*others, Peace(seat, rival)]
        rivals.append(seat_button(draft, rival, controls.set_to("promises", after), is_made))
    return buttons("Has promised peace to", rivals)


def _spaces(draft: Draft[Position]) -> Node:
    """A keyboard's way to any space."""
    box: Box = draft.edition.box
    districts = []
    for district, name in enumerate(box.districts):
        spaces = [space for space in box.city.spaces if space.district == district]
        spaces.sort(key=lambda space: box.city.numbers[space.id] in box.city.streets)
        opening = [controls.button(space.short_name, controls.act(Tap(spot=space.id)), "small") for space in spaces]
        districts.append(h.details(".cd-fold")[h.summary[name], controls.row(*opening)])
    return h.details(".cd-fold")[h.summary["Choose a space from a list"], districts]
