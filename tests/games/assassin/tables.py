"""Sets up a position and plays moves on it."""

from cloakdice.core.choice import id_of
from cloakdice.core.log import Log
from cloakdice.formats.calculations import answer
from cloakdice.formats.editions import read_edition
from cloakdice.formats.typed.fields import read_fields
from cloakdice.games.assassin.game import GAME
from cloakdice.games.assassin.position import Position

SQUARE = "Assassination"
MONTROSE = ("Constantine Montrose", "Restaurant", "knife+poison dart")
HIT, MISS = "2+3", "4+5"


def at(square, cash=50_000, character=None, bonus_ready=True, laps=1, **cards):
    return {
        "at": square,
        "cash": cash,
        "character": character,
        "bonus_ready": bonus_ready,
        "laps": laps,
        "cards": cards,
    }


class Table:
    def __init__(self, *players, landed=True, options=None, **position):
        edition = read_edition(GAME, options, seats=len(players))
        position = read_fields(Position, {"players": list(players), "landed": landed, **position})
        self.state, self.log = GAME.arrange(edition.options, edition.box, position), Log()
        self.pending = GAME.settle(self.state)

    def play(self, *moves):
        for move in moves:
            assert self.pending.find(move) is not None, f"{move} is not in {self.pending}"
            self.pending = GAME.replay(self.state, move, self.log)
        return self

    def refusal(self, choice):
        """The rule that forbids a choice, without its game prefix, or None."""
        refusal = GAME.why_not(self.state, self.pending.seat, choice)
        return refusal and refusal.rule.removeprefix("assassin.")

    @property
    def offered(self):
        return [id_of(choice) for choice in self.pending.choices]

    @property
    def cash(self):
        return [player.cash for player in self.state.players]

    @property
    def alive(self):
        return [player.alive for player in self.state.players]

    def hand(self, good, seat=0):
        return sorted(card.value for card in self.state.hands[seat].get(good, ()))


def calculate(name, data, **options):
    return answer(GAME, name, data, read_edition(GAME, options))
