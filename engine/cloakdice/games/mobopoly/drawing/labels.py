"""Prompts and choices in words."""

from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase

from cloakdice.core.choice import Choice, id_of
from cloakdice.core.dice import ROLLS
from cloakdice.core.log import Who
from cloakdice.drawing.parts import count, money, percent
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly.components import RED_PRICES, SITE_PRICE
from cloakdice.games.mobopoly.drawing import deal_words
from cloakdice.games.mobopoly.rules import choices, movement
from cloakdice.games.mobopoly.rules.about import (
    About,
    Acting,
    Aiming,
    Attacking,
    Declaring,
    Moving,
    Offer,
    Owing,
    Proposing,
)
from cloakdice.games.mobopoly.rules.attempts import holder_to_announce, odds_against
from cloakdice.games.mobopoly.rules.buying import thug_price
from cloakdice.games.mobopoly.rules.choices import BossOf, Token
from cloakdice.games.mobopoly.rules.crews import crews, in_position
from cloakdice.games.mobopoly.rules.debt import remedies
from cloakdice.games.mobopoly.state import Attempt, Piece
from cloakdice.games.mobopoly.view import View

_FIXED: dict[Choice, str] = {
    choices.END: "End turn",
    choices.ROLL_ATTEMPTS: "Go on to the dice",
    choices.RETIRE: "Give up and go broke",
    choices.BUY_BUSINESS: f"Buy a business {money(SITE_PRICE)}",
}
_VERBS: dict[type[Choice], str] = {
    choices.Pick: "Move",
    choices.Hit: "Attack",
    choices.Send: "Send",
    choices.Target: "Choose",
    choices.Dismiss: "Let go",
    choices.Lose: "Lose",
}


def asked_about(scene: Scene[View]) -> About | None:
    """What the one looking is being asked about."""
    return None if scene.decision is None else scene.view.about


def offers(scene: Scene[View], kind: type[Choice]) -> bool:
    return scene.decision is not None and any(isinstance(choice, kind) for choice in scene.decision.choices)


def crew_letters(view: View, victim: Piece) -> dict[Token, str]:
    """What the board and the buttons call the pieces that could attack."""
    tokens = {choices.token_of(view, piece) for piece in in_position(view, victim)}
    return dict(zip(sorted(tokens, key=id_of), ascii_uppercase, strict=False))


def prompt(scene: Scene[View]) -> str | None:
    words = _question(scene)
    if scene.decision is None or not scene.view.time_up:
        return words
    last = "round" if scene.view.options.finish_round else "decision"
    return f"Time is up: this is the last {last}. {words or scene.decision.prompt}"


def _question(scene: Scene[View]) -> str | None:
    view = scene.view
    in_hand = f"{count(view.now.moves, 'move')} and {money(view.players[view.active].cash)}."
    match asked_about(scene):
        case Acting() if scene.is_puzzle:
            return f"{in_hand} Pick a glowing Thug, or a button."
        case Acting():
            can_move = view.now.moves and offers(scene, choices.Pick)
            advice = "Pick a piece to move." if can_move else "Spend, or end your turn."
            if offers(scene, choices.Hit):
                advice += " A ringed rival can be attacked."
            return f"{in_hand} {advice}"
        case Moving() if scene.is_puzzle:
            return f"{in_hand} Where to?"
        case Moving():
            return f"{in_hand} Where to? Unlit spaces cost extra."
        case Attacking(victim):
            return _attack_prompt(view, victim)
        case Declaring():
            return "Call another attempt on a ringed rival, or go on."
        case Owing(seat, amount) if scene.decision is not None:
            short = money(amount - view.players[seat].cash)
            return f"You owe {money(amount)} and are {short} short. {remedies(scene.decision.choices)}"
        case Proposing(_, rival):
            return f"Name your terms to {Who(rival)}, in dollars. {Who(rival)} has {money(view.players[rival].cash)}."
        case Offer() as offer:
            return deal_words.prompt(view, offer)
        case Aiming(None) if view.on_show is not None:
            return f"{view.box.reds[view.on_show].name}: choose the Thug."
    return None


def _attack_prompt(view: View, victim: Piece) -> str:
    words = f"Who goes after {Who(victim.seat):'s} {victim.rank}? No moving or buying after this."
    if any(holder_to_announce(view, Attempt(victim, crew)) for crew in crews(view, victim).values()):
        words += " If only borrowed Thugs take the business, their owner holds it."
    return words


def _piece_words(scene: Scene[View], token: Token) -> str:
    is_own = scene.decision is not None and scene.decision.seat == token.seat
    owner = "" if is_own else f"{scene.names[token.seat]}'s "
    if isinstance(token, BossOf):
        return f"{owner}Boss"
    city = scene.view.box.city
    return f"{owner}Thug at {city.name(city.numbers[token.space])}"


def _crew_words(scene: Scene[View], victim: Piece, crew: choices.Crew) -> str:
    view = scene.view
    letters = crew_letters(view, victim)
    names = [f"Boss {letters[token]}" if isinstance(token, BossOf) else letters[token] for token in crew.attackers]
    kills, backfires = odds_against(view, victim, len(crew.attackers))
    kill = percent(Fraction(kills, len(ROLLS)))
    loss = percent(Fraction(backfires, len(ROLLS)))
    words = f"{' + '.join(names)}: {kill} kill, {loss} lose one"
    heir = holder_to_announce(view, Attempt(victim, crews(view, victim)[crew]))
    if heir is None:
        return words
    holder = "you" if heir.seat == view.active else scene.names[heir.seat]
    return f"{words}; {holder} would hold it"


def _space_words(view: View, space_id: str) -> str:
    city = view.box.city
    space = city.numbers[space_id]
    if not isinstance(view.about, Moving):
        return city.name(space)
    moves = movement.moves_needed(view, view.about.piece)[space]
    return trip_words(city.name(space), moves, movement.fare(moves, view.now.moves))


@lru_cache(maxsize=1024)
def trip_cost(moves: int, price: int) -> str:
    words = count(moves, "move")
    return f"{words}, {money(price)}" if price else words


def trip_words(place: str, moves: int, price: int) -> str:
    return f"{place}: {trip_cost(moves, price)}"


def label(scene: Scene[View], choice: Choice) -> str:
    view = scene.view
    about = view.about
    match choice:
        case choices.GoTo(space) | choices.Site(space):
            return _space_words(view, space)
        case choices.PieceChoice(token):
            return f"{_VERBS[type(choice)]} {_piece_words(scene, token)}"
        case choices.SendNew():
            price = "(included)" if view.options.thug_included else money(thug_price(view, view.active))
            return f"A new Thug {price}"
        case choices.Crew() if isinstance(about, Attacking):
            return _crew_words(scene, about.victim, choice)
        case choices.Hire():
            return f"Hire a Thug {money(thug_price(view, view.active))}"
        case choices.BuyRed():
            return f"Red card {money(RED_PRICES[view.now.reds_bought])}"
        case choices.Play(card):
            return f"Play {view.box.reds[card].name}"
        case choices.DealWith(rival):
            return f"Deal with {scene.names[rival]}"
        case choices.Cancel():
            return "Leave him in the Agency" if isinstance(about, Moving) and about.hired else "Back"
    return _FIXED.get(choice) or deal_words.label(scene, choice)
