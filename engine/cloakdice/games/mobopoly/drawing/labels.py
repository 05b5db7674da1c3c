"""Prompts and choices in words."""

from fractions import Fraction
from string import ascii_uppercase

from cloakdice.core.dice import TWO_DICE
from cloakdice.core.log import Who
from cloakdice.core.state import Step
from cloakdice.games.mobopoly.city import distances
from cloakdice.games.mobopoly.components import RED_PRICES, SITE_PRICE, THUG_REFUND
from cloakdice.games.mobopoly.rules import attempts, buying, movement
from cloakdice.games.mobopoly.rules.attempts import Crew, Declare
from cloakdice.games.mobopoly.rules.cards import Aim
from cloakdice.games.mobopoly.rules.deals import Answer, Deal, Propose
from cloakdice.games.mobopoly.rules.debt import Debt
from cloakdice.games.mobopoly.rules.movement import Move
from cloakdice.games.mobopoly.rules.turn import Act
from cloakdice.games.mobopoly.state import Piece, State, View
from cloakdice.widgets.parts import count, money, percent
from cloakdice.widgets.scene import Scene

_PLAIN = {
    "end": "End turn",
    "roll": "Roll the dice",
    "accept": "Accept",
    "refuse": "Refuse",
    "retire": "Give up and go broke",
    "buy": f"Buy a business {money(SITE_PRICE)}",
    "extort": "Demand this for peace",
    "attorney": "Pay this to borrow Thugs",
}


def open_step(scene: Scene[View]) -> Step[State] | None:
    """The step that the one looking is being asked."""
    return None if scene.decision is None else scene.view.table.steps[-1]


def initials(scene: Scene[View]) -> list[str]:
    """What tells the families' pieces apart besides colour: their initials, or seat numbers if those clash."""
    letters = [scene.name(seat)[:1].upper() for seat in range(len(scene.view.hands))]
    return letters if len(set(letters)) == len(letters) else [str(seat + 1) for seat in range(len(letters))]


def crew_letters(state: State, victim: Piece) -> dict[str, str]:
    tokens = sorted({state.token(piece) for piece in attempts.in_position(state, victim)})
    return dict(zip(tokens, ascii_uppercase, strict=False))


def prompt(scene: Scene[View]) -> str | None:
    state, step = scene.view.table, open_step(scene)
    moves, cash = count(state.now.moves, "move"), money(state.players[state.active].cash)
    match step:
        case Act():
            verbs = {choice.partition(":")[0] for choice in (scene.decision.choices if scene.decision else ())}
            advice = "Pick a piece to move." if state.now.moves and "pick" in verbs else "Spend, or end your turn."
            return f"{moves} and {cash}. {advice}{' A ringed rival can be attacked.' * ('hit' in verbs)}"
        case Move():
            return f"{moves} and {cash}. Click where your {step.piece.rank} goes: a number is moves, a price buys more."
        case Crew():
            return f"Who goes after {Who(step.victim.seat):'s} {step.victim.rank}? No moving or buying after this."
        case Declare():
            return "Call another attempt on a ringed rival, or go on."
        case Debt():
            short = money(step.shortfall(state))
            return f"You owe {money(step.amount)} and are {short} short. Let Thugs go at ${THUG_REFUND}, or use a card."
        case Propose():
            return f"Name your terms to {Who(step.rival)} ({money(state.players[step.rival].cash)} in hand)."
        case Answer():
            return _offer(state, step)
        case Aim() if step.rider is None:
            return f"{state.box.reds[step.card].name}: choose the Thug."
    return None


def _offer(state: State, offer: Answer) -> str:
    who, price = Who(offer.seat), money(offer.price)
    if state.on_show is not None:
        card = state.box.reds[state.on_show]
        return f"{who} will sell you {card.name} for {price}: “{state.box.text(card)}”"
    if offer.deal is Deal.EXTORTION:
        return f"{who} wants {price} to leave you alone this turn and next. The promise is not binding."
    return f"{who} offers {price} to move your Thugs and risk them in attempts this turn, and promises to spare you."


def _piece(scene: Scene[View], token: str) -> str:
    place, _, seat = token.rpartition(":")
    mine = scene.decision is not None and scene.decision.seat == int(seat)
    owner, city = "" if mine else f"{scene.names[int(seat)]}'s ", scene.view.table.box.city
    return f"{owner}Boss" if place == "boss" else f"{owner}Thug at {city.name(city.numbers[place])}"


def _crew(state: State, victim: Piece, choice: str) -> str:
    crew, letters = attempts.crews(state, victim)[choice], crew_letters(state, victim)
    odds = attempts.odds(state.box.chart(victim.boss, len(crew)), state.now.edge)
    kill, loss = (percent(Fraction(rolls, len(TWO_DICE))) for rolls in odds)
    names = [f"Boss {letters[state.token(piece)]}" if piece.boss else letters[state.token(piece)] for piece in crew]
    return f"{' + '.join(names)}: {kill} kill, {loss} lose one"


def _trip(state: State, step: Step[State] | None, space: int) -> str:
    city = state.box.city
    if not isinstance(step, Move):
        return city.name(space)
    walls = movement.walls(state, step.piece, movement.blocked(state))
    moves = distances(city, step.piece.at, walls, movement.reach(state))[space]
    return trip_words(city.name(space), moves, movement.fare(moves, state.now.moves))


def trip_words(place: str, moves: int, price: int) -> str:
    return f"{place}: {count(moves, 'move')}{f', {money(price)}' if price else ''}"


def label(scene: Scene[View], choice: str) -> str:
    state, step = scene.view.table, open_step(scene)
    verb, _, detail = choice.partition(":")
    wage = buying.thug_price(state, state.active)
    match verb:
        case "to" | "site":
            return _trip(state, step, state.box.city.numbers[detail])
        case "send" if detail == buying.NEW_THUG:
            return f"A new Thug {'(included)' if state.options.thug_included else money(wage)}"
        case "pick" | "hit" | "send" | "target" | "dismiss" | "lose":
            words = {"pick": "Move", "hit": "Attack", "target": "Choose", "dismiss": "Let go"}
            return f"{words.get(verb, verb.capitalize())} {_piece(scene, detail)}"
        case "crew" if isinstance(step, Crew):
            return _crew(state, step.victim, choice)
        case "hire":
            return f"Hire a Thug {money(wage)}"
        case "red":
            return f"Red card {money(RED_PRICES[state.now.reds_bought])}"
        case "play":
            return f"Play {state.box.reds[detail].name}"
        case "sell":
            return f"Show {state.box.reds[detail].name} and ask this"
        case "deal":
            return f"Deal with {scene.names[int(detail)]}"
        case "cancel":
            return "Leave him in the Agency" if isinstance(step, Move) and step.hired else "Back"
    return _PLAIN[verb]
