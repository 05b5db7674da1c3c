"""Small positions to test rules on."""

from cloakdice.core.choice import id_of
from cloakdice.core.log import Log
from cloakdice.formats.boxes import default_box
from cloakdice.formats.calculations import answer
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.position import Position
from cloakdice.games.mobopoly.rules import movement
from cloakdice.games.mobopoly.rules.choices import named

CITY = default_box(GAME).city


def calculate(name, data, **options):
    return answer(GAME, name, data, read_edition(GAME, options))


class Table:
    """Seat 0 has just rolled 10, unless `dice` says otherwise. With `dice=None` it has yet to roll."""

    def __init__(self, *families, dice=(4, 6), position=None, **options):
        families = [*families, {}, {}][: max(2, len(families))]
        edition = read_edition(GAME, options, seats=len(families))
        data = {"families": families, "dice": dice and list(dice), **(position or {})}
        self.state = GAME.arrange(edition.options, edition.box, read_fields(Position, data))
        self.log = Log()
        self.pending = GAME.settle(self.state)

    def play(self, *moves):
        for move in moves:
            assert self.allows(move), f"{move} is not among {self.pending}"
            self.pending = GAME.replay(self.state, move, self.log)
        return self

    def allows(self, move):
        return self.pending.find(move) is not None

    def choices(self):
        return [id_of(choice) for choice in self.pending.choices]

    def move(self, start, goal, seat=0):
        return self.play(f"pick:{start}:{seat}", f"to:{goal}")

    def attack(self, victim):
        """With the strongest crew."""
        return self.play(f"hit:{victim}").play(self.choices()[0])

    def refusal(self, choice):
        refused = GAME.why_not(self.state, self.pending.seat, choice)
        return refused and refused.rule.removeprefix("mobopoly.")

    def reach(self, token):
        piece = named(self.state, movement.movable(self.state), GAME.read_choice(f"pick:{token}").piece)
        return {CITY.ids[space]: moves for space, moves in movement.destinations(self.state, piece).items()}

    def holder(self, site):
        piece = self.state.holders.get(CITY.numbers[site])
        return piece and piece.seat

    def cash(self, seat=0):
        return self.state.players[seat].cash

    def thugs(self, seat=0):
        return sorted(CITY.ids[thug.at] for thug in self.state.thugs(seat))

    def cards(self, seat=0):
        return self.state.hands[seat]
