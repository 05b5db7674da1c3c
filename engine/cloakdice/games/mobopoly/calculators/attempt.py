"""The attempt builder: who counts on a street corner, and what their chances are."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Annotated

from cloakdice.core.calculator import Calculator
from cloakdice.core.dice import ROLLS
from cloakdice.core.errors import BadInput, Illegal
from cloakdice.core.schema import Label, Range, Size
from cloakdice.formats.typed import reading
from cloakdice.games.mobopoly.calculators.route import SpaceId
from cloakdice.games.mobopoly.city import DISTRICTS, slug
from cloakdice.games.mobopoly.components import (
    Box,
    Business,
    Chart,
    Public,
    Rank,
    Totals,
)
from cloakdice.games.mobopoly.options import Rules
from cloakdice.games.mobopoly.rules import attempts, crews, movement
from cloakdice.games.mobopoly.rules.choices import token_of
from cloakdice.games.mobopoly.rules.control import add_piece
from cloakdice.games.mobopoly.state import Piece, Player, Table

ATTACKERS = 0
VICTIM = 1
"""The two seats."""

CORNER = """
B B . . U
B B . . U
. . . . .
. . . . .
K K . . #
"""


@cache
def corner() -> Box:
    """A street corner that is the same whichever box is in use."""
    return Box(
        game="mobopoly",
        districts=("the",) * DISTRICTS,
        map=CORNER,
        freeway=2,
        businesses=(Business("B", "Business", (0,) * DISTRICTS),),
        public=(Public("K", "Park"),),
        charts=(),
        white=(),
        red=(),
    )


def corner_spaces() -> dict[str, int]:
    """By the names that the attempt builder takes, such as `c3`, `business` and `freeway-1`."""
    city = corner().city
    return {slug(space.short_name): number for number, space in enumerate(city.spaces) if space.district == 0}


@dataclass(frozen=True)
class Figure:
    at: SpaceId
    rank: Rank = Rank.THUG


class Tool(StrEnum):
    THUG = "thug"
    BOSS = "boss"
    VICTIM = "victim"


class Row(StrEnum):
    """Of the charts: how many attack whom."""

    ONE_ON_A_THUG = "1-on-thug"
    TWO_ON_A_THUG = "2-on-thug"
    THREE_ON_A_THUG = "3-on-thug"
    ONE_ON_A_BOSS = "1-on-boss"
    TWO_ON_A_BOSS = "2-on-boss"
    THREE_ON_A_BOSS = "3-on-boss"


def row_for(victim: Rank, attackers: int) -> Row:
    return Row(f"{attackers}-on-{victim}")


@dataclass(frozen=True)
class Ambush:
    victim: Figure
    attackers: Annotated[tuple[Figure, ...], Size(0, 12)] = ()
    edge: Annotated[int, Range(0, 10), Label("Card bonus")] = 0
    victim_dies: Totals | None = None
    attacker_dies: Totals | None = None
    """These two replace the chart for this one attempt, however many attack."""
    placing: Tool = Tool.THUG
    """What a click on the corner puts down."""
    victim_dies_by_row: Annotated[Mapping[Row, Totals | None], Label("The victim dies on")] = field(
        default_factory=dict
    )
    attacker_dies_by_row: Annotated[Mapping[Row, Totals | None], Label("An attacker dies on")] = field(
        default_factory=dict
    )
    """The reader's own charts. Each row counts only for its own victim and number of attackers."""

    def typed_totals(self, row: Row) -> tuple[Totals | None, Totals | None]:
        """On which the victim dies, and on which an attacker does. None leaves the box's."""
        kills = self.victim_dies_by_row.get(row)
        backfires = self.attacker_dies_by_row.get(row)
        return self.victim_dies if kills is None else kills, self.attacker_dies if backfires is None else backfires


@dataclass(frozen=True)
class Prospects:
    legal: bool
    strength: int
    counted: tuple[int, ...]
    """The attackers who take part, by their place in the input."""
    rule: str
    reason: str | None
    kill: Fraction
    attacker_dies: Fraction
    kill_totals: tuple[int, ...] = ()
    death_totals: tuple[int, ...] = ()


def attempt(ambush: Ambush, rules: Rules) -> Prospects:
    table = Table(options=rules.options, box=corner(), players=[Player(0), Player(1)], round=2)
    victim = _place(table, VICTIM, ambush.victim, "victim")
    attackers = [_place(table, ATTACKERS, each, f"attackers[{index}]") for index, each in enumerate(ambush.attackers)]
    if sum(piece.boss for piece in attackers) > 1:
        raise BadInput("attackers", "a family has only one Boss")

    crew = next(iter(crews.crews(table, victim).values()), None)
    if crew is None:
        refusal = crews.hit_refusal(table, token_of(table, victim))
        return Prospects(False, 0, (), refusal.rule, refusal.reason, Fraction(), Fraction())
    chart = _with_typed_totals(rules.box.chart(victim.boss, len(crew)), ambush)
    kills, backfires = attempts.odds(chart, ambush.edge)
    return Prospects(
        legal=True,
        strength=len(crew),
        counted=tuple(index for index, piece in enumerate(attackers) if piece in crew),
        rule=crews.position_rule(table, victim),
        reason=None,
        kill=Fraction(kills, len(ROLLS)),
        attacker_dies=Fraction(backfires, len(ROLLS)),
        kill_totals=chart.victim_dies,
        death_totals=chart.attacker_dies,
    )


def _place(table: Table, seat: int, figure: Figure, name: str) -> Piece:
    spaces = corner_spaces()
    space = spaces[reading.one_of(figure.at, spaces, f"{name}.at", "space")]
    if space in movement.blocked(table):
        raise Illegal(f"{name}.at", movement.STREET_TAKEN)
    return add_piece(table, seat, space, boss=figure.rank is Rank.BOSS)


def _with_typed_totals(chart: Chart, ambush: Ambush) -> Chart:
    kills, backfires = ambush.typed_totals(row_for(chart.victim, chart.attackers))
    if kills is not None:
        chart = replace(chart, victim_dies=kills)
    if backfires is not None:
        chart = replace(chart, attacker_dies=backfires)
    return chart


ATTEMPT = Calculator("attempt", Ambush, attempt)
