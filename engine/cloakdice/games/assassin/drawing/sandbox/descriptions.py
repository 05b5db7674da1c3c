"""What each thing on the table is, in a sentence or two."""

from cloakdice.core.dice import spans
from cloakdice.core.log import Listed, Who
from cloakdice.drawing.parts import count, money, percent
from cloakdice.drawing.sandbox import Tap
from cloakdice.games.assassin import odds
from cloakdice.games.assassin.components import Good, Grade
from cloakdice.games.assassin.drawing.sandbox import things
from cloakdice.games.assassin.drawing.sandbox.things import (
    Commodity,
    FilePile,
    Hand,
    Holding,
    Marker,
    Part,
    TrackSquare,
)
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.prices import CARD_PRICE, FEES
from cloakdice.games.assassin.state import Attempt, Phase, State


def describe(state: State, tap: Tap) -> str:
    match things.tapped(state, tap):
        case Marker(seat) | Hand(seat):
            return _player(state, seat)
        case Holding(seat, good):
            return _holding(state, seat, good)
        case Commodity(good):
            return _commodity(state, good)
        case TrackSquare(at):
            return _square(state, at)
        case FilePile(grade):
            return _files(state, grade)
        case Part() as part if state.attempt is not None:
            return _part_of(state, state.attempt, part)
    return f"It is {Who(state.active):'s} turn."


def _player(state: State, seat: int) -> str:
    player = state.players[seat]
    if not player.alive:
        return f"{Who(seat)} is out of the game."
    held = sum(len(cards) for cards in state.hands[seat].values())
    square = state.box.track[player.square]
    where = "on an assassination square" if square.assassination else f"in {square.name}"
    bonus = "The bonus attempt for this lap is unused." if player.bonus_ready else "There is no bonus attempt this lap."
    return f"{Who(seat)} is {where}, with {money(player.cash)} and {count(held, 'card')}. {bonus}"


def _holding(state: State, seat: int, good: Good) -> str:
    values = [card.value for card in state.hands[seat].get(good, ())]
    markets = Listed(state.box.market_names(good))
    return f"{Who(seat)} holds {len(values)} × {good}, worth {money(sum(values))} in all. It sells in {markets}."


def _commodity(state: State, good: Good) -> str:
    box = state.box
    sources = Listed([square.name for square in box.track if good in square.buy])
    return (
        f"The {good} pile has {count(len(state.commodities[good]), 'card')}. "
        f"Buy them for {money(CARD_PRICE)} each in {sources}. Sell them in {Listed(box.market_names(good))}."
    )


def _square(state: State, at: int) -> str:
    square = state.box.track[at]
    if square.assassination:
        words = "An assassination square. A player who lands here may attack anyone."
    else:
        buy = Listed(square.buy) if square.buy else "nothing"
        sell = Listed(square.sell) if square.sell else "nothing"
        words = f"{square.name}. A player who lands here may buy {buy}, or sell {sell}."
    here = state.players[state.active].square
    chance = odds.chance_to_reach(state.box, here, [at])
    if state.about is Phase.BEFORE_ROLL and chance:
        return f"{words} It takes a roll of {odds.squares_ahead(state.box, here, at)}: {percent(chance)}."
    return words


def _files(state: State, grade: Grade) -> str:
    unseen = count(len(state.decks.dossiers[grade].shuffled), "file")
    return f"A class {grade} assassin costs {money(FEES[grade])}. The pile has {unseen} that nobody has seen."


def _part_of(state: State, attempt: Attempt, part: Part) -> str:
    box = state.box
    match part:
        case Part.FILE if attempt.dossier is not None:
            hits = box.dossier[attempt.dossier].hits
            skills = Listed([f"the {weapon} on {spans(numbers)}" for weapon, numbers in hits.items()])
            return f"{attempt.dossier} hits with {skills}."
        case Part.LOCATION if attempt.location is not None:
            return f"The {attempt.location} allows: {Listed(sorted(box.permitted[attempt.location]))}."
        case Part.LOCATION:
            return "The location is turned up after the file. It says which weapons are allowed."
        case Part.WEAPON_CARD if attempt.weapon_card is not None:
            return f"The weapons available: {Listed(sorted(box.available[attempt.weapon_card]))}."
        case Part.WEAPON_CARD:
            return "The weapon card is turned up only if the assassin knows a weapon that the location allows."
        case Part.DICE if numbers := matching.numbers_in(box, attempt):
            return f"With the {Listed(sorted(matching.designated_in(box, attempt)))}, {spans(numbers)} hits."
        case Part.DICE:
            return "The dice are rolled only if one weapon is on all three cards."
        case Part.BODYGUARD:
            return f"{Who(attempt.victim):'s} bodyguard takes the first hit. It takes a second hit to kill."
    return f"This is {Who(attempt.attacker):'s} attempt on {Who(attempt.victim)}."
