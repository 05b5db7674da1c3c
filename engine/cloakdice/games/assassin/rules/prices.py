"""The sums that the rulebook prints."""

from cloakdice.games.assassin.components import Grade

STARTING_CASH = 50_000
CARD_PRICE = 10_000
FEES = {Grade.A: 100_000, Grade.B: 50_000, Grade.C: 10_000}
LOWEST_FEE = min(FEES.values())
BONUS_PRICE = 500_000
GUARD_PRICE = 500_000
BRIBE = 1_000_000


def affordable(cash: int) -> list[Grade]:
    """The classes that this much cash can hire, dearest first."""
    return [grade for grade, fee in FEES.items() if fee <= cash]


def attempt_price(grade: Grade, bonus: bool) -> int:
    return FEES[grade] + (BONUS_PRICE if bonus else 0)


def guard_price(grade: Grade) -> int:
    return GUARD_PRICE + FEES[grade]
