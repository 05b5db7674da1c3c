"""Which choice gives the best chance of a kill in this turn."""

from dataclasses import dataclass, replace
from fractions import Fraction

from cloakdice.core.choice import Choice
from cloakdice.core.log import Who
from cloakdice.core.pending import Decision
from cloakdice.core.puzzle import Analysis, Worth
from cloakdice.games.assassin import names, odds
from cloakdice.games.assassin.components import Grade
from cloakdice.games.assassin.puzzles.wording import percent
from cloakdice.games.assassin.rules import matching
from cloakdice.games.assassin.rules.choices import (
    ROLL_TO_MOVE,
    Attack,
    BonusAttack,
    Buy,
    SellAll,
    SellCard,
    offered,
)
from cloakdice.games.assassin.rules.defences import guard_refusal, will_be_guarded
from cloakdice.games.assassin.rules.ids import Rule
from cloakdice.games.assassin.rules.matching import Mark, Quirk
from cloakdice.games.assassin.rules.prices import BONUS_PRICE, CARD_PRICE, FEES, GUARD_PRICE, affordable, guard_price
from cloakdice.games.assassin.rules.targets import attack_refusal
from cloakdice.games.assassin.rules.trade import taken_by_bank
from cloakdice.games.assassin.state import Guard, Landing, View

MARGIN = 0.025
CLOSE = Fraction(1, 2)
"""Rolling or another target must have this share of the best chance, or a bonus attempt is no puzzle."""
AIM = "Which choice gives the best chance of a kill this turn?"


@dataclass(frozen=True)
class Shot:
    """An attempt, with the class that kills most often."""

    victim: int
    grade: Grade
    guarded: bool
    kill: Fraction


class Shots:
    """Works out each chance of a kill once."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._known: dict[tuple[int, Grade, Guard], Shot] = {}

    def best(self, victims: list[int], cash: int, guard: Guard = Guard.NONE) -> Shot | None:
        """`cash` is what there is for the fee."""
        shots = [self._shot(victim, grade, guard) for victim in victims for grade in affordable(cash)]
        return max(shots, key=lambda shot: shot.kill, default=None)

    def _shot(self, victim: int, grade: Grade, guard: Guard) -> Shot:
        key = (victim, grade, guard)
        if key not in self._known:
            guarded = will_be_guarded(guard, self.view.players[victim].cash, grade)
            self._known[key] = Shot(victim, grade, guarded, odds.kill_chance(self.view, victim, grade, guarded))
        return self._known[key]


def _kill(shot: Shot | None) -> Fraction:
    return Fraction() if shot is None else shot.kill


def _worth(chance: Fraction) -> Worth:
    return Worth(float(chance), f"Kills {percent(chance)} of the time" if chance else "Cannot kill")


def _odds_in_words(view: View, cash: int, with_guard: bool = False) -> str:
    """The table shows neither the fees nor which files have been drawn, so the question gives fees and chances."""
    grades = affordable(cash)

    def chance(grade: Grade, guarded: bool) -> str:
        return percent(odds.funnel(view.box, view.options, view.decks, grade, Mark(), guarded).kill)

    def terms(grade: Grade) -> str:
        usual = f"{grade} ${FEES[grade]:,}, {chance(grade, False)}"
        return f"{usual} ({chance(grade, True)})" if with_guard else usual

    heading = "Fees and usual odds (if guarded)" if with_guard else "Fees and usual odds"
    sentences = [f"{heading}: class {'; '.join(map(terms, grades))}."]
    for grade in grades:
        files = odds.next_files(view.decks, grade)
        for name in files:
            if any(_quirk(view, name, rival) for rival in view.rivals(view.active)):
                likelihood = "is" if len(files) == 1 else f"has 1 chance in {len(files)} of being"
                sentences.append(f"{name} {likelihood} the next class {grade} file.")
    return " ".join(sentences)


def _quirk(view: View, name: str, victim: int) -> Quirk | None:
    return matching.quirk_of(view.box.dossier[name], matching.mark_of(view.box, view.players[victim]), view.options)


def _special_assassin(view: View, shot: Shot, quirk: Quirk) -> str | None:
    """The one who may be drawn next, and has this quirk against the victim."""
    files = odds.next_files(view.decks, shot.grade)
    return next((name for name in files if _quirk(view, name, shot.victim) is quirk), None)


def _in_words(shot: Shot) -> str:
    return f"Class {shot.grade} kills {Who(shot.victim)} {percent(shot.kill)} of the time."


def at_a_landing(view: View, decision: Decision) -> Analysis | None:
    """Whom to attack, and whether to sell first."""
    victims = _targets_from(view, view.players[view.active].square)
    if not victims or len(decision.choices) < 2 or decision.allows(ROLL_TO_MOVE):
        return None
    known = Shots(view)
    shots: dict[Choice, Shot | None] = {}
    for choice in decision.choices:
        if isinstance(choice, Attack):
            shots[choice] = known.best([choice.victim], _cash_after(view, choice))
        elif isinstance(choice, Buy | SellAll | SellCard):
            shots[choice] = known.best(victims, _cash_after(view, choice))
        else:
            shots[choice] = None
    best, second = sorted(shots, key=lambda choice: -_kill(shots[choice]))[:2]
    shot = shots[best]
    if shot is None:
        return None
    if isinstance(best, Attack):
        reason = _why_this_victim(view, shot, shots[second]) if isinstance(second, Attack) else None
    else:
        reason = _why_sell_first(view, best, shot, known.best(victims, view.players[view.active].cash))
    if reason is None:
        return None
    most_cash = max(_cash_after(view, choice) for choice in decision.choices)
    can_trade = any(isinstance(choice, Buy | SellAll) for choice in decision.choices)
    one_deal = "Trade at most once, and take no bribe." if can_trade else "You take no bribe."
    question = f"{AIM} {one_deal} {_odds_in_words(view, most_cash)}"
    worths = {choice: _worth(_kill(each)) for choice, each in shots.items()}
    rule, why = reason
    return Analysis(question, worths, MARGIN, rule, why, answer_points=_cities_of_those_named(view, why))


def _cities_of_those_named(view: View, why: str) -> tuple[str, ...]:
    squares = names.squares(view.box.track)
    named = [rival for rival in view.rivals(view.active) if f"{Who(rival)}" in why]
    return tuple(dict.fromkeys(squares[view.players[rival].square] for rival in named))


def _targets_from(view: View, square: int) -> list[int]:
    """Whom the player could attack after landing here with the fee in hand."""
    players = list(view.players)
    players[view.active] = replace(players[view.active], square=square, cash=max(FEES.values()))
    landed = replace(view, players=players, landing=Landing())
    return [rival for rival in view.rivals(view.active) if attack_refusal(landed, rival) is None]


def _cash_after(view: View, choice: Choice) -> int:
    cash = view.players[view.active].cash
    if isinstance(choice, Buy):
        return cash - choice.count * CARD_PRICE
    if isinstance(choice, SellAll | SellCard):
        return cash + sum(taken_by_bank(view, choice, view.own_values(view.active, choice.good)))
    return cash


def _why_this_victim(view: View, shot: Shot, other: Shot | None) -> tuple[Rule, str] | None:
    assert other is not None
    figures = f"{_in_words(shot)} The next best target is {Who(other.victim)}, at {percent(other.kill)}."
    if name := _special_assassin(view, shot, Quirk.SUCCEEDS):
        city = view.box.dossier[name].succeeds_in
        return Rule.HOME_CITY, f"{Who(shot.victim)} is in {city}, where {name} never fails. {figures}"
    if name := _special_assassin(view, replace(other, grade=shot.grade), Quirk.FAILS):
        return Rule.CARTIER, f"{name} always fails against a woman, and {Who(other.victim)} plays one. {figures}"
    return None


def _why_sell_first(view: View, sale: Choice, shot: Shot, without: Shot | None) -> tuple[Rule, str] | None:
    if not isinstance(sale, SellAll):
        return None
    rule = "You may trade and attack on one landing, so a sale can pay the fee."
    proceeds = f"Selling your {sale.good} brings your cash to ${_cash_after(view, sale):,}."
    otherwise = "you cannot hire anyone" if without is None else f"your best chance is {percent(without.kill)}"
    return Rule.TRADE_AND_ATTACK, f"{rule} {proceeds} {_in_words(shot)} Without a sale, {otherwise}."


def roll_or_bonus(view: View, decision: Decision) -> Analysis | None:
    """A bonus attempt is certain to happen, but a bodyguard may meet it and little may be left for the fee."""
    bonuses = offered(decision, BonusAttack)
    if not any(_can_call_a_guard(view, bonus.victim) for bonus in bonuses):
        return None
    cash = view.players[view.active].cash
    known = Shots(view)
    shots = [known.best([bonus.victim], cash - BONUS_PRICE, Guard.DECLARED) for bonus in bonuses]
    openings, by_rolling = _after_a_roll(view, known)
    chances: dict[Choice, Fraction] = {ROLL_TO_MOVE: by_rolling}
    chances.update(zip(bonuses, map(_kill, shots), strict=True))
    highest, second = sorted(chances.values(), reverse=True)[:2]
    if second < CLOSE * highest:
        return None
    best_bonus = max(shots, key=_kill)
    assert best_bonus is not None
    rule, bonus = _why_bonus(view, best_bonus)
    rolling = f"Rolling lets you attack on {openings} of {odds.ROLL_COUNT} rolls, so it comes to {percent(by_rolling)}."
    why = f"{bonus} {rolling}"
    if by_rolling == highest:
        rule = Rule.BODYGUARD
        why = f"A bodyguard can be hired only against a bonus attempt. {why}"
    assumptions = (
        f"Count no free turn or bribe. A bonus attempt costs ${BONUS_PRICE:,} plus the fee. "
        f"Its target hires a bodyguard if able, for ${GUARD_PRICE:,} plus that fee."
    )
    question = f"{AIM} {assumptions} {_odds_in_words(view, cash, with_guard=True)}"
    worths = {choice: _worth(chance) for choice, chance in chances.items()}
    return Analysis(question, worths, MARGIN, rule, why, answer_points=_cities_of_those_named(view, why))


def _can_call_a_guard(view: View, victim: int) -> bool:
    return guard_refusal(view.players[victim].cash, bonus=True, grade=None) is None


def _after_a_roll(view: View, known: Shots) -> tuple[int, Fraction]:
    """How many of the rolls earn an attempt, and the chance of a kill over all of them."""
    player = view.players[view.active]
    openings = 0
    kill = Fraction()
    for square, rolls in odds.stops_of_one_roll(view.box, player.square).items():
        shot = known.best(_targets_from(view, square), player.cash)
        if shot is not None:
            openings += rolls
            kill += Fraction(rolls, odds.ROLL_COUNT) * shot.kill
    return openings, kill


def _why_bonus(view: View, shot: Shot) -> tuple[Rule, str]:
    """What the best bonus attempt comes to."""
    victim = Who(shot.victim)
    price = guard_price(shot.grade)
    kill = f"kills {percent(shot.kill)} of the time."
    if shot.guarded:
        guard = f"{victim} can pay ${price:,} for a class {shot.grade} bodyguard, and it then takes two hits."
        return Rule.SECOND_ROLL, f"{guard} The best bonus attempt {kill}"
    cash = view.players[shot.victim].cash
    guard = f"A class {shot.grade} bodyguard costs ${price:,}, and {victim} has ${cash:,}."
    rule = Rule.GUARD_TIMING if _can_call_a_guard(view, shot.victim) else Rule.BODYGUARD
    return rule, f"{guard} So a bonus attempt with that class is unguarded, and {kill}"
