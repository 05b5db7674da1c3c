"""The chances behind a choice, as its player sees them: the rivals' chosen cards count as unknown."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product

from cloakdice.core.chance import Chance
from cloakdice.core.clone import clone
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.drawing.sandbox import Risk
from cloakdice.games.top_secret.calculators.odds import RivalHand, fate_of_loot, fate_of_mole
from cloakdice.games.top_secret.components import Agent, Card
from cloakdice.games.top_secret.options import RaceStyle
from cloakdice.games.top_secret.rules.choices import StealFrom
from cloakdice.games.top_secret.rules.ids import Rule
from cloakdice.games.top_secret.rules.moles import targets
from cloakdice.games.top_secret.rules.scoring import is_pair
from cloakdice.games.top_secret.state import State
from cloakdice.search.chance_tree import Outlook, odds

_AT_RANDOM = "if rivals play at random"


def risks(state: State) -> list[Risk]:
    match state.waiting_for():
        case Chance() as lot:
            return [_race(lot)]
        case Decision(seat, Rule.CHOOSE):
            return _playing(state, seat)
        case Decision(seat, Rule.BANK_OR_WAIT):
            return [_waiting(state, seat, face) for face in dict.fromkeys(state.players[seat].face_up)]
        case Decision(seat, Rule.RACE_LOSER) if state.options.race is not RaceStyle.CLICK:
            return [_one_grab(state, seat)]
    return []


def _risk(title: str, chances: Mapping[str, Fraction]) -> Risk:
    return Risk(title, Outlook({words: chance for words, chance in chances.items() if chance}))


def _race(lot: Chance) -> Risk:
    chances: dict[str, Fraction] = {}
    for outcome, chance in lot.odds().items():
        words = format(Who(outcome.seat), "'s") + " mole"
        chances[words] = chances.get(words, Fraction()) + chance
    return _risk("The quickest mole, as this site draws it", chances)


def _rival_hands(state: State, seat: int) -> list[RivalHand]:
    hands = [player.hand for rival, player in enumerate(state.players) if rival != seat]
    return [RivalHand(hand.count(Agent.ASSASSIN), hand.count(Agent.MOLE)) for hand in hands]


def _playing(state: State, seat: int) -> list[Risk]:
    hand = state.players[seat].hand
    rivals = _rival_hands(state, seat)
    bomb, stolen, undisturbed = fate_of_loot(rivals, state.cards_left, state.options)
    found = []
    if any(isinstance(card, int) for card in hand):
        chances = {"Undisturbed": undisturbed, "Stolen": stolen, "Blown up": bomb}
        found.append(_risk(f"Play a document, {_AT_RANDOM}", chances))
    if Agent.SPECIAL in hand:
        found.append(_risk(f"Play a special agent, {_AT_RANDOM}", {"Kept": undisturbed + bomb, "Stolen": stolen}))
    if Agent.MOLE in hand:
        mole = fate_of_mole(rivals, state.cards_left)
        chances = {"Free pick": mole.free_pick, "A race": mole.race, "No loot": mole.nothing_to_take, "Blown up": bomb}
        found.append(_risk(f"Play a mole, {_AT_RANDOM}", chances))
    return found


def _waiting(state: State, seat: int, face: Card) -> Risk:
    """The next round, with the safest partner in hand."""
    bomb, stolen, undisturbed = fate_of_loot(_rival_hands(state, seat), state.cards_left, state.options)
    partners = [card for card in state.players[seat].hand if is_pair(face, card)]
    if Agent.SPECIAL in partners:
        title = f"Let the {face} wait and play a special agent on it, {_AT_RANDOM}"
        return _risk(title, {"A pair": undisturbed + bomb, "She is stolen": stolen})
    if partners:
        title = f"Let the {face} wait and play its partner, {_AT_RANDOM}"
        blast = "Partner blown up" if face is Agent.SPECIAL else "Both blown up"
        return _risk(title, {"A pair": undisturbed, "Partner stolen": stolen, blast: bomb})
    return _risk(f"Let the {face} wait with no partner in hand, {_AT_RANDOM}", {"No bomb": 1 - bomb, "A bomb": bomb})


def _one_grab(state: State, seat: int) -> Risk:
    """Every card is as likely to be fought over as any other, so the first stands for all."""
    prizes = targets(state.players)
    others = [mole for mole in state.who_played(Agent.MOLE) if mole != seat]
    every_aim = list(product(prizes, repeat=len(others)))
    success = Fraction()
    for picks in every_aim:
        aims = {seat: prizes[0], **dict(zip(others, picks, strict=True))}
        success += _chance_of_loot(state, seat, aims) / len(every_aim)
    return _risk("Grab a card, if the other moles pick at random", {"Gets it": success, "Gets nothing": 1 - success})


def _chance_of_loot(state: State, seat: int, aims: Mapping[int, int]) -> Fraction:
    """That a mole wins its card, once every mole's aim is known."""
    line = clone(state)
    line.sealed_aims = {mole: aims[mole] for mole in state.sealed_aims}
    chances = odds(
        line,
        lambda end: end.players[seat].has_stolen,
        until=lambda now: not now.who_played(Agent.MOLE),
        decide=lambda _, decision: StealFrom(aims[decision.seat]),
    )
    return chances.get(True, Fraction())
