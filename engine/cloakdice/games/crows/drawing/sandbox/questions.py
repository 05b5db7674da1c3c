"""What a table might ask at each kind of decision. The rules, and not this list, say what is allowed."""

from collections.abc import Iterator

from cloakdice.core.log import Listed
from cloakdice.core.pending import Decision
from cloakdice.drawing.sandbox import Question
from cloakdice.games.crows.components import Bomb, Item, Kind
from cloakdice.games.crows.rules import combat, equipment, movement, names, squads
from cloakdice.games.crows.rules.about import Acting, Occasion, Placing, Pool, Replacing
from cloakdice.games.crows.rules.choices import (
    Attack,
    Climb,
    Complete,
    CoordinatedAttack,
    Defer,
    Discard,
    DropChest,
    Enlist,
    Equip,
    Escort,
    Hide,
    KeepEvent,
    LeadWith,
    Leap,
    LiftChest,
    Move,
    OpenChest,
    Pass,
    Pick,
    PlaceAutomaton,
    PoisonGuard,
    PoisonOpponent,
    Search,
    Split,
    StartOn,
    StepOut,
    Switch,
    TakeAutomaton,
    Throw,
    Trade,
    UseItem,
)
from cloakdice.games.crows.rules.enemy_choices import AimAt, Hunt, OddDie
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Troop
from cloakdice.games.crows.state import SEATS, Figure, State, rival_of
from cloakdice.games.crows.streets import Direction, Square, coordinates


def at_this_decision(state: State) -> list[Question]:
    decision = state.waiting_for()
    assert isinstance(decision, Decision)
    match state.about:
        case Acting(board, occasion):
            return list(_actions(state, state.figures[board], occasion))
        case Placing(board):
            squares = [*state.foot(state.figures[board].seat), state.rival_foot(state.figures[board].seat)[0]]
            return [Question(f"Start on {square}", StartOn(square), [square]) for square in squares]
        case Replacing(board):
            team = state.box.team(state.sides[state.figures[board].seat].faction)
            return [Question(f"Bring in {name}", Enlist(name), [names.board(board)]) for name in team]
    return list(_other_decision(state, decision))


def _other_decision(state: State, decision: Decision) -> Iterator[Question]:
    in_play = [figure for figure in state.figures if figure.health]
    match decision.choices[0], state.about:
        case LeadWith(), _:
            for figure in in_play:
                yield Question(f"Lead with {figure.character}", LeadWith(figure.number), _marks(figure))
        case Pick(), _:
            for figure in in_play:
                yield Question(f"Pick {figure.character}", Pick(figure.number), _marks(figure))
            yield Question("Pick nobody", Pass(), [names.EVENT])
        case OddDie(), _:
            for figure in in_play:
                yield Question(f"Give the die to {figure.character}", OddDie(figure.number), _marks(figure))
        case AimAt(), _:
            for square in dict.fromkeys(figure.square for figure in in_play if figure.square):
                yield Question(f"Shoot at {square}", AimAt(square), _all_on(state, square))
        case KeepEvent(), _:
            yield Question("Set the Event aside", Pass(), [names.EVENT])
        case Hunt(kinds), _:
            yield Question("Send one Enemy more", Hunt((*kinds, kinds[-1])))
        case Split(), Pool() as pool:
            yield Question("Roll more dice for having two kinds of target", Split(pool.count + 1), [pool.square])


def _marks(figure: Figure) -> list[str]:
    return [names.figure(figure.number), names.board(figure.number)]


def _all_on(state: State, square: Square) -> list[str]:
    """The square, and the Characters and Enemies that stand on it."""
    characters = [names.figure(figure.number) for figure in state.figures if figure.square == square]
    return [square, *characters, *map(names.enemy, state.enemies.get(square, ()))]


def _actions(state: State, me: Figure, occasion: Occasion) -> Iterator[Question]:
    ally = state.ally(me)
    yield from _moves(state, me)
    yield from _attacks(state, me)
    yield from _poisonings(state, me)
    yield from _prizes(state, me)
    yield from _cards(state, me)
    if ally.health:
        yield Question(f"Trade with {ally.character}", Trade(), _marks(ally), Rule.TRADE)
    if occasion is Occasion.INTERLUDE:
        yield Question("Let the others go first", Defer(), _marks(me))
    elif ally.health:
        yield Question(f"Let {ally.character} act", Switch(), _marks(ally))


def _moves(state: State, me: Figure) -> Iterator[Question]:
    streets = state.mission.streets
    if me.square:
        squares = [streets.ahead[way][me.square] for way in Direction]
    else:
        squares = list(movement.destinations(state, me))
    for square in squares:
        if square in streets.terrain:
            yield Question(f"Move to {square}", Move(square), [square], Rule.MOVE)
        if me.atop is not None:
            yield Question(f"Leap into hiding on {square}", Leap(square), [square], Rule.CLIMB)
    if me.hidden:
        yield Question("Step out", StepOut(), _marks(me), Rule.HIDE)
    else:
        yield Question("Hide", Hide(), [*_marks(me), *_square_of(me)], Rule.HIDE)
    yield Question("Climb a Tower", Climb(), [names.tower(seat) for seat in SEATS], Rule.CLIMB)


def _square_of(me: Figure) -> list[Square]:
    return [me.square] if me.square else []


def _is_close(me: Figure, square: Square) -> bool:
    """On the Character's square or beside it, whether or not a wall lies between."""
    if not me.square:
        return False
    (x1, y1), (x2, y2) = coordinates(me.square), coordinates(square)
    return abs(x1 - x2) + abs(y1 - y2) <= 1


def _target_words(state: State, me: Figure, square: Square) -> str:
    """An attack on Guards must not read as one on an Opponent who stands unseen among them."""
    opponents = [figure for figure in state.rival_boards(me.seat) if figure.square == square]
    attackable = combat.attackable(state, me.seat, square)
    if square not in state.enemies:
        return f"{Listed([figure.character for figure in attackable or opponents])}"
    return f"the Enemies on {square}" if opponents and not attackable else square


def _targets(state: State, me: Figure) -> dict[Square, str]:
    """Each square worth aiming at, with whom or what the attack would be on."""
    opponents = [figure for figure in state.rival_boards(me.seat) if figure.square]
    squares = [square for square in state.enemies if _is_close(me, square)] + [each.square for each in opponents]
    targets = {square: _target_words(state, me, square) for square in squares}
    for square in state.rival_foot(me.seat):
        if _is_close(me, square) and square not in targets:
            targets[square] = f"the Tower, on {square}"
    return targets


def _attacks(state: State, me: Figure) -> Iterator[Question]:
    ally = state.ally(me)
    for square, target in _targets(state, me).items():
        about = _all_on(state, square)
        if square in state.rival_foot(me.seat):
            about.append(names.tower(rival_of(me.seat)))
        rule = Rule.DUEL if combat.attackable(state, me.seat, square) else Rule.ATTACK
        for slot, weapon in sorted(me.weapons.items()):
            yield Question(f"{weapon} at {target}", Attack(slot, square), about, rule)
            if ally.health and me.square and square in combat.reach(state, me.square, slot):
                words = f"{weapon} with {ally.character} at {target}"
                yield Question(words, CoordinatedAttack(slot, square), about, Rule.COORDINATED)
        for card in dict.fromkeys(me.inventory):
            if equipment.held(state, me, card, Bomb):
                yield Question(f"{card} on {square}", Throw(square, card), about, Rule.BLAST)


def _poisonings(state: State, me: Figure) -> Iterator[Question]:
    for kind in Kind:
        victims = [names.enemy(enemy) for enemy in squads.of_kind(state, me.square, kind)]
        if victims:
            yield Question(f"Poison {Troop([kind])}", PoisonGuard(kind), victims, Rule.BLADE)
    for opponent in state.rival_boards(me.seat):
        if opponent.health:
            yield Question(
                f"Poison {opponent.character}", PoisonOpponent(opponent.number), _marks(opponent), Rule.BLADE
            )


def _prizes(state: State, me: Figure) -> Iterator[Question]:
    """Only what lies on the Character's own square is asked about."""
    here = me.square
    if here in state.objectives:
        yield Question("Complete the Objective", Complete(), [here, names.objective(here)], Rule.OBJECTIVE)
    if here in state.chests:
        yield Question("Open the Chest", OpenChest(), [here, names.chest(here)], Rule.CHEST)
        yield Question("Pick up the Chest", LiftChest(), [here, names.chest(here)], Rule.CARRY)
    if me.chest:
        yield Question("Put the Chest down", DropChest(), _marks(me), Rule.CARRY)
    if here in state.bodies:
        yield Question("Search the Bodies", Search(), [here, names.body(here)], Rule.SEARCH)
    if dottori := [names.dottore(dottore.number) for dottore in state.dottori if dottore.square == here]:
        yield Question("Escort the Dottore", Escort(), [here, *dottori], Rule.ESCORT)


def _cards(state: State, me: Figure) -> Iterator[Question]:
    mine = _marks(me)
    placed_here = [names.automaton(seat, me.square) for seat in SEATS]
    sources = [names.tower(me.seat), names.stock(me.seat), *placed_here]
    yield Question("Take an Automaton", TakeAutomaton(), sources, Rule.TAKE)
    yield Question("Place an Automaton", PlaceAutomaton(), [*mine, *_square_of(me)], Rule.PLANT)
    for card in dict.fromkeys(me.inventory):
        if equipment.held(state, me, card, Item):
            yield Question(f"Use the {card}", UseItem(card), mine, Rule.EQUIPMENT)
        if card in state.box.weapon:
            yield Question(f"Ready the {card}", Equip(card), mine, Rule.EQUIPMENT)
        if equipment.free_slots(me) < 1:
            yield Question(f"Discard the {card}", Discard(card), mine, Rule.EQUIPMENT)
