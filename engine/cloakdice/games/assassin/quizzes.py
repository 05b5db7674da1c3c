"""Practice questions. Each takes a real position a few steps on, and lets the rules say what follows."""

from collections.abc import Callable
from random import Random

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Move
from cloakdice.core.clone import clone
from cloakdice.core.coach import Question, Quiz
from cloakdice.core.dice import ROLLS
from cloakdice.core.log import SILENT, Listed, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import apply, settle
from cloakdice.formats.typed.reading import plain
from cloakdice.games.assassin.components import GRADES
from cloakdice.games.assassin.rules import defences, matching, prices, targets, trade
from cloakdice.games.assassin.rules.choices import Buy, HireClass, SellAll, offered
from cloakdice.games.assassin.rules.ending import net_worth
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.turn import skip_to_the_file
from cloakdice.games.assassin.state import Attempt, Guard, Landing, Outcome, Phase, State
from cloakdice.search.playing import play_on

Ask = Callable[[State, int, Random], Question[State] | None]
REFUNDED = "The attempt fails, and the fee is refunded"
FAILED = "The attempt fails, and the fee is lost"
ELIMINATED = "The target is eliminated"
LOCATION_NEXT = "A location is drawn"
WEAPON_NEXT = "A weapon card is drawn"
DICE_NEXT = "The dice are rolled"
GUARD_FALLS = "Only the bodyguard falls, and you roll again"
_FOLLOWS = {Rule.LOCATION: LOCATION_NEXT, Rule.WEAPON: WEAPON_NEXT, Rule.SECOND_ROLL: GUARD_FALLS}


def _what_follows(state: State, outcome: Move) -> str:
    after = clone(state)
    pending = apply(after, outcome)
    ending = after.open_attempt.outcome
    if ending is not None:
        return ELIMINATED if ending is Outcome.KILLED else FAILED
    return _FOLLOWS.get(Rule(pending.rule), DICE_NEXT)


def _attempt_up_to(rule: Rule, state: State, seat: int, rng: Random, guarded: bool = False) -> Chance | None:
    """Plays a fresh attempt up to the draw or roll of this rule, unless it ends sooner."""
    if state.about is not Phase.BEFORE_ROLL:
        return None
    victim = rng.choice(state.rivals(seat))
    guard = Guard.STANDING if guarded else Guard.NONE
    attempt = Attempt(seat, victim, bonus=guarded, guard=guard, grade=rng.choice(GRADES))
    skip_to_the_file(state, attempt)

    def any_move(state: State, pending: Decision | Chance) -> Move | None:
        is_there = isinstance(pending, Chance) and pending.rule == rule
        return None if is_there else pending.sample(rng)

    pending = play_on(state, any_move, until=lambda state: attempt.outcome is not None)
    return pending if isinstance(pending, Chance) else None


def _at_the_location(state: State, seat: int, rng: Random) -> Question[State] | None:
    draw = _attempt_up_to(Rule.LOCATION, state, seat, rng)
    if draw is None:
        return None
    answers = {name: _what_follows(state, name) for name in draw.outcomes}
    failures = [name for name, answer in answers.items() if answer == FAILED]
    # Few locations stop an assassin, so half the questions go looking for one.
    candidates = failures if failures and rng.random() < 0.5 else list(answers)
    name = rng.choice(candidates)
    state.open_attempt.location = name
    wrong = [FAILED, WEAPON_NEXT, REFUNDED, DICE_NEXT]
    why = "The assassin must know at least one of the weapons that the location allows. No fee is ever refunded."
    text = f"You have hired {state.open_attempt.dossier}, and the location is the {name}. What happens next?"
    return Question(state, seat, text, answers[name], wrong, why)


def _at_the_weapon(state: State, seat: int, rng: Random) -> Question[State] | None:
    draw = _attempt_up_to(Rule.WEAPON, state, seat, rng)
    if draw is None:
        return None
    name = draw.sample(rng)
    text = f"The weapon card that you now turn over lists {draw.source.label(name)}. What happens next?"
    wrong = [FAILED, DICE_NEXT, "Another weapon card is drawn", REFUNDED]
    why = "One and the same weapon must be on all three cards. Matching only two of them is not enough."
    return Question(state, seat, text, _what_follows(state, name), wrong, why)


def _at_the_dice(guarded: bool, why: str) -> Ask:
    def ask(state: State, seat: int, rng: Random) -> Question[State] | None:
        roll = _attempt_up_to(Rule.ROLL, state, seat, rng, guarded)
        if roll is None:
            return None
        dice = roll.sample(rng)
        wrong = [ELIMINATED, FAILED, GUARD_FALLS if guarded else "You may roll once more"]
        target = Who(state.open_attempt.victim)
        situation = f"{target} has a bodyguard." if guarded else f"Your target is {target}."
        text = f"{situation} You roll {Listed(dice)}. What happens next?"
        return Question(state, seat, text, _what_follows(state, dice), wrong, why)

    return ask


def _at_the_file(state: State, seat: int, rng: Random) -> Question[State] | None:
    draw = _attempt_up_to(Rule.DOSSIER, state, seat, rng)
    if draw is None:
        return None
    specialists = [name for name in draw.outcomes if state.box.dossier[name].succeeds_in]
    if not specialists:
        return None
    attempt = state.open_attempt
    name = rng.choice(specialists)
    home = state.box.dossier[name].succeeds_in
    visitor = rng.choice([attempt.victim, seat])
    cities = [plain(square.name) for square in state.box.track]
    state.players[visitor].square = cities.index(plain(home))
    right = _what_follows(state, name)
    attempt.dossier = name
    city = matching.mark_of(state.box, state.players[attempt.victim]).city
    text = f"You draw {name}, the specialist for {home}. The target's marker is on {city}. What happens next?"
    why = "He succeeds at once if the target's marker is in his city. Where the attacker stands does not matter."
    return Question(state, seat, text, right, [ELIMINATED, LOCATION_NEXT, FAILED], why)


def _loot(state: State, seat: int, rng: Random) -> Question[State] | None:
    if _attempt_up_to(Rule.ROLL, state, seat, rng) is None:
        return None
    attempt = state.open_attempt
    cash = state.players[attempt.victim].cash
    if cash == 0:
        return None
    numbers = matching.numbers_in(state.box, attempt)
    after = clone(state)
    apply(after, next(dice for dice in ROLLS if sum(dice) in numbers))
    gain = net_worth(after, seat) - net_worth(state, seat)
    wrong = [f"${cash:,}, and the cards", f"${cash:,}, but no cards", "Your fee back"]
    text = f"Your roll hits. {Who(attempt.victim)} is eliminated, holding ${cash:,}. What do you collect?"
    why = "The victim's cash and cards go back to the bank."
    return Question(state, seat, text, f"${gain:,}" if gain else "Nothing", wrong, why)


def _has_just_landed(state: State, seat: int) -> bool:
    return state.about is Phase.LANDED and state.landing == Landing() and state.active == seat


def _selling(state: State, seat: int, rng: Random) -> Question[State] | None:
    square = state.box.track[state.players[seat].square]
    if not _has_just_landed(state, seat) or square.assassination:
        return None
    held = list(state.hands[seat])
    wanted = [good for good in held if not trade.market_refusal(state, good)]
    if wanted == held:
        return None
    text = f"You have landed in {square.name}. Which of your cards does it take?"
    right = f"Only {' or '.join(wanted)}" if wanted else "None of them"
    wrong = ["Any of them", "None of them", *(f"Only {good}" for good in held)]
    why = "A city takes only the commodities shown in black, at the lower right of its square."
    return Question(state, seat, text, right, wrong, why)


def _worthless(state: State, seat: int, rng: Random) -> Question[State] | None:
    if state.about is not Phase.BEFORE_ROLL:
        return None
    goods = [good for good in state.hands[seat] if 0 in trade.held_values(state, good)]
    if not goods:
        return None
    good = rng.choice(goods)
    state.players[seat].square = rng.choice(state.box.markets[good])
    city = state.box.track[state.players[seat].square].name
    state.landing = Landing()
    state.attempt = None
    held = trade.held_values(state, good)
    handed_over = trade.taken_by_bank(state, SellAll(good), held)
    stay = "They stay in your hand"
    go_back = "They go back for nothing"
    wrong = [stay, go_back, f"The bank pays ${prices.CARD_PRICE:,} for each"]
    worthless = held.count(0)
    holding = f"Your {good} cards: {worthless} worthless, {len(held) - worthless} with a value."
    text = f"{holding} In {city} you sell all that you can. What happens to worthless cards?"
    why = "Worthless cards go back only along with a card of the same commodity that has a value."
    return Question(state, seat, text, go_back if 0 in handed_over else stay, wrong, why)


def _after_buying(state: State, seat: int, rng: Random) -> Question[State] | None:
    decision = settle(state)
    if not _has_just_landed(state, seat) or not isinstance(decision, Decision):
        return None
    purchases = offered(decision, Buy)
    if len(purchases) < 2:
        return None
    purchase = rng.choice(purchases[:-1])
    good = purchase.good
    state.take(purchase)
    play_on(state, lambda state, pending: pending.sample(rng) if isinstance(pending, Chance) else None)
    any_number = "As many as you can pay for"
    no_more = "No more this turn"
    right = no_more if trade.buy_refusal(state, good) else any_number
    text = f"You bought {purchase.count} × {good}, and looked. How many more may you buy?"
    why = "You name the number before you look, and cannot add to it."
    return Question(state, seat, text, right, [any_number, no_more, "One for each worthless card"], why)


def _bonus_price(state: State, seat: int, rng: Random) -> Question[State] | None:
    if state.about is not Phase.BEFORE_ROLL:
        return None
    victim = rng.choice(state.rivals(seat))
    grade = rng.choice(GRADES)
    state.attempt = None
    player = state.players[seat]
    player.cash += prices.BRIBE
    player.bonus_ready = True
    after = clone(state)
    # A victim with no cash is not asked about a bodyguard.
    after.players[victim].cash = 0
    targets.bonus_attack(after, victim, SILENT)
    settle(after)
    apply(after, HireClass(grade))
    price = player.cash - after.players[seat].cash
    wrong = [f"${each:,}" for each in (prices.BONUS_PRICE, prices.FEES[grade], prices.BRIBE)]
    text = f"You make a bonus attempt on {Who(victim)} with a class {grade} assassin. What do you pay in all?"
    return Question(state, seat, text, f"${price:,}", wrong, "The price of the bonus attempt comes on top of the fee.")


def _who_is_in_reach(state: State, seat: int, rng: Random) -> Question[State] | None:
    rivals = state.rivals(seat)
    player = state.players[seat]
    if not _has_just_landed(state, seat) or len(rivals) < 2 or player.cash < prices.LOWEST_FEE or state.bribed:
        return None
    track = state.box.track
    deadly = [at for at, square in enumerate(track) if square.assassination]
    # Most landings allow no attack, so two questions in three move the marker to one that does.
    player.square = rng.choice([player.square, rng.choice(deadly), state.players[rng.choice(rivals)].square])
    in_reach = [rival for rival in rivals if not targets.attack_refusal(state, rival)]
    anyone = "Any rival"
    nobody = "Nobody"
    right = nobody
    if in_reach == rivals:
        right = anyone
    elif in_reach:
        right = "Only " + " or ".join(f"{Who(rival)}" for rival in in_reach)
    square = track[player.square]
    place = "on an assassination square" if square.assassination else f"in {square.name}"
    wrong = [anyone, nobody, *(f"Only {Who(rival)}" for rival in rivals)]
    why = "In a city you may attack only a rival who stands there. From an assassination square you may attack anyone."
    return Question(state, seat, f"You have landed {place}. Whom may you attack?", right, wrong, why)


def _which_defence(state: State, seat: int, rng: Random) -> Question[State] | None:
    if _attempt_up_to(Rule.DOSSIER, state, seat, rng) is None:
        return None
    attempt = state.open_attempt
    attempt.bonus = rng.choice([True, False])
    assert attempt.grade is not None
    cash = rng.choice([prices.GUARD_PRICE, prices.guard_price(attempt.grade), prices.BRIBE, 2 * prices.BRIBE])
    state.players[attempt.victim].cash = cash
    can_bribe = defences.bribe_refusal(cash, attempt.bonus) is None
    can_guard = defences.guard_refusal(cash, attempt.bonus, attempt.grade) is None
    answers = {
        (True, False): "Only a bribe",
        (False, True): "Only a bodyguard",
        (False, False): "Neither a bribe nor a bodyguard",
        (True, True): "Either a bribe or a bodyguard",
    }
    kind = "a bonus attempt" if attempt.bonus else "an ordinary attempt"
    text = f"{Who(attempt.victim)} has ${cash:,}. Which defence is allowed against {kind} by class {attempt.grade}?"
    why = (
        f"A bodyguard is only for a bonus attempt, and costs ${prices.GUARD_PRICE:,} plus the fee. "
        f"A bribe is only for any other attempt, and takes ${prices.BRIBE:,}."
    )
    return Question(state, seat, text, answers[can_bribe, can_guard], list(answers.values()), why)


QUIZZES = (
    Quiz(Rule.SAME_CITY, _who_is_in_reach),
    Quiz(Rule.BODYGUARD, _which_defence),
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
