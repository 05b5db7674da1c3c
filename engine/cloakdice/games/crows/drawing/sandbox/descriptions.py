"""What a tapped piece or place is."""

from cloakdice.core.log import Listed
from cloakdice.drawing.sandbox import Tap
from cloakdice.games.crows.components import Kind
from cloakdice.games.crows.drawing import cards, city, tokens
from cloakdice.games.crows.drawing.sandbox import pieces
from cloakdice.games.crows.drawing.sandbox.pieces import Piece, Sort
from cloakdice.games.crows.rules import damage, events, names, scoring
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import Figure, State


def describe(state: State, tap: Tap) -> str:
    if piece := pieces.find(state, tap.piece):
        return _piece(state, piece)
    if tap.piece == names.INITIATIVE_BLADE:
        return f"The {state.sides[state.initiative].faction} have the Initiative, and make the Enemies’ choices."
    if tap.spot in state.mission.streets.terrain:
        return f"Square {city.describe(state, tap.spot)}."
    return _places(state).get(tap.spot, "That is no longer on the table.")


def _character(state: State, figure: Figure) -> str:
    if not figure.health:
        return "This board is empty. Its cards stay on it for a replacement."
    place = "on a Tower" if figure.atop is not None else f"{tokens.stance(figure)} on {figure.square}"
    holdings = [f"{figure.health} health", f"{Some(figure.cubes, 'cube')}"]
    if figure.saved:
        holdings.append("a saved cube")
    safety = "" if figure.exposed else " No weapon can attack a Character who is not exposed."
    return f"{figure.character} is {place}, with {Listed(holdings)}.{safety} {cards.ABILITIES[state.ability(figure)]}"


def _piece(state: State, piece: Piece) -> str:
    start = f"{piece.title} on {piece.square}"
    match piece.sort:
        case Sort.CHARACTER:
            return _character(state, state.figures[piece.number])
        case Sort.ENEMY if piece.enemy and piece.enemy.kind is not Kind.TRAITOR:
            return f"{start}: {cards.guard_words(state.box.enemy[piece.enemy.kind])}."
        case Sort.ENEMY:
            price = Some(damage.traitor_price(state), "hit")
            return f"{start}, with {Some(state.traitor_cubes, 'cube')}. The next one takes {price} in one attack."
        case Sort.BODY:
            return f"{start}. It can be searched for a card. Enemies who find it raise the Alert."
        case Sort.RED_BASE:
            return f"{start}, where a Character was last seen. It draws Nearby Enemies until the turn ends."
        case Sort.CHEST:
            return f"{start}. Opening it gives a card and {scoring.CHEST_XP} XP."
        case Sort.OBJECTIVE:
            token = state.objectives[piece.square]
            return f"“{token.name}” on {piece.square} takes {Some(token.cost, 'cube')}, and gives {token.xp} XP."
        case Sort.AUTOMATON:
            owner = state.sides[state.planted[piece.number].seat].faction
            return f"{start}, placed by the {owner}. {cards.automaton_words(state.box.automaton[piece.title])}"
        case Sort.DOTTORE:
            return f"{start}. Escorted to the foot of his escort’s Tower, he gives {scoring.DOTTORE_XP} XP."
        case Sort.LEADER:
            return f"{start}. A Leader cannot be attacked, and attacks exposed Opponents on his square."


def _event(state: State) -> str:
    card = state.box.event.get(state.event)
    if card is None:
        return "No Event card is in play."
    return f"“{card.name}” You: {events.WORDING[card.you]} Opponent: {events.WORDING[card.opponent]}"


def _places(state: State) -> dict[str, str]:
    places = {
        names.STAGES: "A turn runs from the Event, through the three steps of the factions, to the Enemy Phase.",
        names.SECRET: "A Secret Objective. It scores at the end of the game, if it has been met.",
        names.EVENT: _event(state),
        names.EVENT_DECK: "The Event deck. The Initiative draws one card at the start of each turn.",
        names.RESERVE: f"The Enemy Reserve holds {Troop([enemy.kind for enemy in state.reserve])}.",
        names.EQUIPMENT_DECK: f"The Equipment deck has {Some(len(state.equipment), 'card')} left.",
        names.CHEST_DECK: f"The Chest deck has {Some(len(state.treasures), 'card')} left.",
        names.DISCARDS: f"The discards: {', '.join(state.discards) or 'none'}.",
        names.SUPPLY: "The decks and miniatures that lie beside the map.",
    }
    for figure in state.figures:
        places[names.board(figure.number)] = _character(state, figure)
    for seat, side in enumerate(state.sides):
        places[names.tower(seat)] = (
            f"The Tower of the {side.faction} has {Some(side.tower, 'cube')} left. Only an explosion can harm it."
        )
        places[names.side(seat)] = f"The {side.faction} would score {scoring.xp(state, seat)} XP if the game ended now."
        places[names.stock(seat)] = f"The Stock of the {side.faction} holds {Some(len(side.stock), 'Automaton')}."
    return places
