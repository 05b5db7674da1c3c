"""Practice questions. Each takes a real position a few steps on, and lets the rules say what follows."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.dice import TWO_DICE
from cloakdice.core.log import SILENT, Listed
from cloakdice.core.pending import Chance, Decision, Over
from cloakdice.core.state import apply, settle
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.rules import matching, prices, targets, trade
from cloakdice.games.assassin.rules.attempt import DrawDossier, DrawLocation, DrawWeapon, Strike
from cloakdice.games.assassin.rules.ending import net_worth, survivors
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.turn import END_TURN, TURN, VISIT
from cloakdice.games.assassin.state import Attempt, Guard, Landing, Outcome, State

Ask = Callable[[State, int, Random], Question[State] | None]
REFUNDED = "The attempt fails, and the fee is refunded"
FAILED = "The attempt fails, and the fee is lost"
ELIMINATED = "The target is eliminated"
LOCATION_NEXT, WEAPON_NEXT, DICE_NEXT = "A location is drawn", "A weapon card is drawn", "The dice are rolled"
GUARD_FALLS = "Only the bodyguard falls, and you roll again"
_FOLLOWS = {Rule.LOCATION: LOCATION_NEXT, Rule.WEAPON: WEAPON_NEXT, Rule.SECOND_ROLL: GUARD_FALLS}


def _what_follows(state: State, outcome: str) -> str:
    after = clone(state)
    pending = apply(after, outcome)
    ending = after.open_attempt.outcome
    if ending is not None:
        return ELIMINATED if ending is Outcome.KILLED else FAILED
    return _FOLLOWS.get(Rule(pending.rule), DICE_NEXT)


def _attempt_up_to(step: type, state: State, seat: int, rng: Random, guarded: bool = False) -> Chance | None:
    """Plays a fresh attempt until that step is about to draw or roll, unless it ends sooner."""
    if state.steps[-1] != TURN:
        return None
    victim = rng.choice([other for other in survivors(state) if other != seat])
    guard = Guard.STANDING if guarded else Guard.NONE
    state.attempt = Attempt(seat, victim, guarded, guard, rng.choice(list(Grade)))
    state.steps = [END_TURN, DrawDossier()]
    pending = settle(state)
    while state.attempt.outcome is None and not isinstance(pending, Over):
        if isinstance(state.steps[-1], step) and isinstance(pending, Chance):
            return pending
        pending = apply(state, pending.sample(rng))
    return None


def _at_the_location(state: State, seat: int, rng: Random) -> Question[State] | None:
    draw = _attempt_up_to(DrawLocation, state, seat, rng)
    if draw is None:
        return None
    # Few locations stop an assassin, so half the questions go looking for one.
    answers = {name: _what_follows(state, name) for name in draw.outcomes}
    stops = [name for name, answer in answers.items() if answer == FAILED]
    name = state.open_attempt.location = rng.choice(stops if stops and rng.random() < 0.5 else list(answers))
    why = "The assassin must know at least one of the weapons that the location allows. No fee is ever refunded."
    return Question(
        state,
        seat,
        "You draw this location. What happens next?",
        answers[name],
        [FAILED, WEAPON_NEXT, REFUNDED, DICE_NEXT],
        why,
    )


def _at_the_weapon(state: State, seat: int, rng: Random) -> Question[State] | None:
    draw = _attempt_up_to(DrawWeapon, state, seat, rng)
    if draw is None:
        return None
    name = draw.sample(rng)
    right = _what_follows(state, name)
    text = (
        f"The weapon card that you now turn over lists {Listed(sorted(state.box.available[name]))}. What happens next?"
    )
    why = "One and the same weapon must be on all three cards. Matching only two of them is not enough."
    return Question(state, seat, text, right, [FAILED, DICE_NEXT, "Another weapon card is drawn", REFUNDED], why)


def _at_the_dice(guarded: bool, why: str) -> Ask:
    def ask(state: State, seat: int, rng: Random) -> Question[State] | None:
        roll = _attempt_up_to(Strike, state, seat, rng, guarded)
        if roll is None:
            return None
        dice = roll.sample(rng)
        wrong = [ELIMINATED, FAILED, GUARD_FALLS if guarded else "You may roll once more"]
        text = f"You roll {Listed(TWO_DICE[dice])}. What happens next?"
        return Question(state, seat, text, _what_follows(state, dice), wrong, why)

    return ask


def _at_the_file(state: State, seat: int, rng: Random) -> Question[State] | None:
    draw = _attempt_up_to(DrawDossier, state, seat, rng)
    specials = [name for name in (draw.outcomes if draw else ()) if state.box.dossier[name].succeeds_in]
    if not specials:
        return None
    attempt, name = state.open_attempt, rng.choice(specials)
    home = state.box.dossier[name].succeeds_in
    visitor = rng.choice([attempt.victim, seat])
    state.players[visitor].square = [square.name for square in state.box.track].index(home)
    right = _what_follows(state, name)
    attempt.dossier = name
    city = matching.mark_of(state.box, state.players[attempt.victim]).city
    text = f"You draw {name}, the specialist for {home}. The target's marker is on {city}. What happens next?"
    why = "He succeeds at once if the target's marker is in his city. Where the attacker stands does not matter."
    return Question(state, seat, text, right, [ELIMINATED, LOCATION_NEXT, FAILED], why)


def _loot(state: State, seat: int, rng: Random) -> Question[State] | None:
    if _attempt_up_to(Strike, state, seat, rng) is None:
        return None
    attempt, after = state.open_attempt, clone(state)
    numbers, cash = matching.numbers_in(state.box, attempt), state.players[attempt.victim].cash
    apply(after, next(roll for roll, dice in TWO_DICE.items() if sum(dice) in numbers))
    gain = net_worth(after, seat) - net_worth(state, seat)
    wrong = [f"${cash:,}, and the cards", f"${cash:,}, but no cards", "Your fee back"]
    text = "Your roll hits, and the target is eliminated. What do you collect?"
    why = "The victim's cash and cards go back to the bank."
    return Question(state, seat, text, f"${gain:,}" if gain else "Nothing", wrong, why) if cash else None


def _landed(state: State, seat: int) -> bool:
    return state.steps[-1] == VISIT and state.landing == Landing() and state.active == seat


def _selling(state: State, seat: int, rng: Random) -> Question[State] | None:
    square = state.box.track[state.players[seat].square]
    if not _landed(state, seat) or not state.hands[seat] or square.assassination:
        return None
    held = list(state.hands[seat])
    wanted = [good for good in held if not trade.market_refusal(state, good)]
    wrong = ["Any of them", "None of them", *(f"Only {good}" for good in held)]
    right = f"Only {' or '.join(wanted)}" if wanted else "None of them"
    if wanted == held:
        return None
    why = "A city takes only the commodities shown in black, at the lower right of its square."
    return Question(
        state, seat, f"You have landed in {square.name}. Which of your cards does it take?", right, wrong, why
    )


def _worthless(state: State, seat: int, rng: Random) -> Question[State] | None:
    goods = [good for good, held in state.hands[seat].items() if any(not card.value for card in held)]
    if state.steps[-1] != TURN or not goods:
        return None
    good = rng.choice(goods)
    state.players[seat].square, state.landing, state.attempt = rng.choice(state.box.markets[good]), Landing(), None
    answers = ["They stay in your hand", "They go back for nothing", f"The bank pays ${prices.CARD_PRICE:,} for each"]
    text = f"You land here and hand over all the {good} that the bank will take. What of the worthless cards?"
    why = "Worthless cards go back only along with a card of the same commodity that has a value."
    return Question(state, seat, text, answers[0 in trade.lot(state, good, None)], answers, why)


def _after_buying(state: State, seat: int, rng: Random) -> Question[State] | None:
    pending = settle(state)
    if not _landed(state, seat) or not isinstance(pending, Decision):
        return None
    purchases = [choice for choice in pending.choices if choice.startswith("buy:")]
    if len(purchases) < 2:
        return None
    pending = apply(state, purchases[0])
    while isinstance(pending, Chance):
        pending = apply(state, pending.sample(rng))
    good = state.landing.bought
    assert good is not None
    answers = ["Yes, as many as you can pay for", "No, not this turn", "Only if the card was worthless"]
    text = f"You bought one card of {good} and looked at it. May you buy more?"
    why = "You name the number before you look, and there is no second helping."
    return Question(state, seat, text, answers[trade.buy_refusal(state, good) is not None], answers, why)


def _bonus_price(state: State, seat: int, rng: Random) -> Question[State] | None:
    if state.steps[-1] != TURN:
        return None
    victim, grade = rng.choice([other for other in survivors(state) if other != seat]), rng.choice(list(Grade))
    state.attempt = None
    state.players[seat] = replace(state.players[seat], cash=state.players[seat].cash + prices.BRIBE, bonus_ready=True)
    after = clone(state)
    after.players[victim].cash = 0
    targets.bonus_attack(after, victim, SILENT)
    settle(after)
    apply(after, f"hire:{grade}")
    price = state.players[seat].cash - after.players[seat].cash
    wrong = [f"${each:,}" for each in (prices.BONUS_PRICE, prices.FEES[grade], prices.BRIBE)]
    text = f"You make a bonus attempt with a class {grade} assassin. What do you pay in all?"
    return Question(state, seat, text, f"${price:,}", wrong, "The price of the bonus attempt comes on top of the fee.")


QUIZZES = (
    Quiz(Rule.SELL, _selling),
    Quiz(Rule.WORTHLESS, _worthless),
    Quiz(Rule.COUNT_FIRST, _after_buying),
    Quiz(Rule.BONUS, _bonus_price),
    Quiz(Rule.HOME_CITY, _at_the_file),
    Quiz(Rule.LOCATION, _at_the_location),
    Quiz(Rule.WEAPON, _at_the_weapon),
    Quiz(
        Rule.ROLL,
        _at_the_dice(False, "The total must be among the numbers beside a weapon that is on all three cards."),
    ),
    Quiz(Rule.SECOND_ROLL, _at_the_dice(True, "A first hit only disables the bodyguard. A miss ends the attempt.")),
    Quiz(Rule.ELIMINATION, _loot),
)
