"""Small positions to test rules on."""

from cloakdice.core.codec import decode
from cloakdice.core.log import Log
from cloakdice.games.mobopoly.game import GAME
from cloakdice.games.mobopoly.position import Position
from cloakdice.games.mobopoly.rules import control, movement

CITY = GAME.default_box.city


def calculate(name, data, **options):
    return GAME.calculator(name).answer(data, GAME.edition(options))


class Table:
    """Seat 0 has just rolled 10, unless `dice` says otherwise. With `dice=None` it has yet to roll."""

    def __init__(self, *families, dice=(4, 6), position=None, **options):
        families = [*families, {}, {}][: max(2, len(families))]
        edition = GAME.edition(options, seats=len(families))
        data = {"families": families, "dice": dice and list(dice), **(position or {})}
        self.state = GAME.arrange(edition.options, edition.box, decode(Position, data))
        self.log = Log()
        self.pending = GAME.settle(self.state)

    def play(self, *moves):
        for move in moves:
            assert self.pending.allows(move), f"{move} is not among {self.pending}"
            self.pending = GAME.apply(self.state, move, self.log)
        return self

    def move(self, start, goal, seat=0):
        return self.play(f"pick:{start}:{seat}", f"to:{goal}")

    def attack(self, victim):
        """With the strongest crew."""
        return self.play(f"hit:{victim}").play(self.pending.choices[0])

    def refusal(self, choice):
        refused = GAME.why_not(self.state, self.pending.seat, choice)
        return refused and refused.rule.removeprefix("mobopoly.")

    def reach(self, token):
        piece = movement.movable(self.state)[token]
        return {CITY.ids[space]: moves for space, moves in movement.destinations(self.state, piece).items()}

    def holder(self, site):
        piece = control.holder(self.state, CITY.numbers[site])
        return piece and piece.seat

    def cash(self, seat=0):
        return self.state.players[seat].cash

    def thugs(self, seat=0):
        return sorted(CITY.ids[thug.at] for thug in self.state.thugs(seat))

    def cards(self, seat=0):
        return self.state.players[seat].cards
