"""Puts pieces on a small map and plays moves and dice by name."""

from cloakdice import games
from cloakdice.core.chance import Chance
from cloakdice.core.choice import id_of
from cloakdice.core.log import Log
from cloakdice.formats.boxes import default_box
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.crows.rules import scoring, squads

GAME = games.game("crows")
TOWN = """
. . . . . . .
 A
. . . . . . .
           C
. . . . . . .
"""
MISSION_FIELDS = default_box(GAME).missions[0].__dataclass_fields__


def town(**marks):
    """The usual map, with marks on squares (`d1="R"`) and between them (`c2d2="|"`)."""
    grid = [list(line.ljust(13)) for line in TOWN.strip().split("\n")]
    for place, mark in marks.items():
        (x, y), (i, j) = (("abcdefg".index(name[0]), int(name[1]) - 1) for name in (place[:2], place[-2:]))
        grid[y + j][x + i] = mark
    return "\n".join(map("".join, grid))


def at(character, square, **more):
    return {"character": character, "square": square, **more}


class Table:
    """Seat 0 is the Assassins, has the Initiative and is about to play its first board, unless told otherwise."""

    def __init__(self, assassins=(), crows=(), options=None, **position):
        mission = {name: position.pop(name) for name in list(position) if name in MISSION_FIELDS}
        boards = [*(*assassins, {}, {})[:2], *crows]
        data = {"mission": {"name": "Test", "map": TOWN} | mission, "boards": boards, "direction": "north"} | position
        edition = read_edition(GAME, options)
        self.state = GAME.arrange(edition.options, edition.box, read_fields(GAME.position_type, data))
        self.log = Log()
        self.pending = GAME.settle(self.state, self.log)

    def play(self, *moves):
        for move in moves:
            assert self.pending.find(move) is not None, f"{move} is not among {self.pending}"
            self.pending = GAME.replay(self.state, move, self.log)
        return self

    def __getitem__(self, character):
        return next(figure for figure in self.state.figures if figure.character == character)

    def refused(self, choice):
        refusal = GAME.why_not(self.state, self.pending.seat, choice)
        return refusal and refusal.rule.removeprefix("crows.")

    @property
    def rule(self):
        return self.pending.rule.removeprefix("crows.")

    @property
    def choices(self):
        """The ids of the choices on offer, or of the outcomes that chance can give."""
        moves = self.pending.outcomes if isinstance(self.pending, Chance) else self.pending.choices
        return [id_of(move) for move in moves]

    @property
    def dice(self):
        assert isinstance(self.pending, Chance)
        return self.pending.source.number

    def enemies(self, square):
        return [kind.value for kind in squads.kinds(self.state.enemies.get(square, ()))]

    def xp(self, seat):
        return scoring.xp(self.state, seat)
