"""Creed Versus Crows behind the game protocol."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from cloakdice.core.game import Game
from cloakdice.core.pending import Chance
from cloakdice.games.crows import knowledge
from cloakdice.games.crows.bots import BOTS
from cloakdice.games.crows.box_check import check_box
from cloakdice.games.crows.calculators import CALCULATORS
from cloakdice.games.crows.coach import COACH
from cloakdice.games.crows.components import Box, Deck, Feat, Kind
from cloakdice.games.crows.options import Options
from cloakdice.games.crows.position import Position, arrange
from cloakdice.games.crows.quizzes import QUIZZES
from cloakdice.games.crows.rules import scoring, setup
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import State, View


class Crows(Game[State, View, Options, Box]):
    id = "crows"
    title = "Creed Versus Crows"
    rules_version = 1
    rules = Rule
    seats = range(2, 3)
    step_cap = 5_000
    state_type = State
    options_type = Options
    box_type = Box
    position_type = Position
    bots = BOTS
    calculators = CALCULATORS
    coach = COACH
    quizzes = QUIZZES

    def setup(self, options: Options, box: Box) -> State:
        state = setup.lay_out(options, box, box.missions[options.mission - 1])
        state.push(setup.GuessSleeve())
        return state

    def arrange(self, options: Options, box: Box, position: Position) -> State:
        return arrange(options, box, position)

    def view(self, state: State, seat: int | None) -> View:
        return knowledge.view(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return knowledge.imagine(view, rng)

    def measures(self, state: State, seat: int) -> Mapping[str, int]:
        found = {
            "alert": int(state.alert),
            "enemies": sum(map(len, state.enemies.values())),
            "traitor": state.traitor_cubes,
            "rolling": int(isinstance(self.pending(state), Chance)),
        }
        for prefix, owner in (("", seat), ("rival_", 1 - seat)):
            side, boards = state.sides[owner], state.boards(owner)
            own = {
                "xp": scoring.xp(state, owner),
                "tower": side.tower,
                "lost": len(side.lost),
                "in_play": sum(figure.health > 0 for figure in boards),
                "health": sum(figure.health for figure in boards),
                "exposed": sum(figure.exposed for figure in boards),
                "hidden": sum(figure.hidden for figure in boards),
                "cubes": sum(figure.cubes + figure.saved for figure in boards),
                "saved": sum(figure.saved for figure in boards),
                "carried": sum(bool(figure.automaton) for figure in boards),
                "planted": sum(planted.seat == owner for planted in state.planted),
            }
            found |= {prefix + name: value for name, value in own.items()}
        return found

    def census(self, state: State) -> Mapping[str, int]:
        gear = [*state.equipment, *state.treasures, *state.set_aside, *state.discards]
        others = [*state.secret_deck, *(planted.card for planted in state.planted), *["chest"] * len(state.chests)]
        for side in state.sides:
            gear += [*side.hand, *side.kept, *side.passed_over]
            others += [*side.bench, *side.lost, *side.secrets, *["chest"] * side.feats.get(Feat.CHESTS, 0)]
            others += [*side.stock.cards(), *side.blueprints, *side.scrapped, *side.exploded]
        for figure in state.figures:
            gear += [*figure.inventory, *figure.weapons.values()]
            others += filter(None, (figure.character, figure.automaton, "chest" * figure.chest))
        enemies = [*state.reserve, *(enemy for squad in state.enemies.values() for enemy in squad)]
        others += [f"{kind}-{number}" for kind, number in enemies if kind is not Kind.TRAITOR]
        starting = {*state.box.starting_weapons(True), *state.box.starting_weapons(False)}
        return Counter(others + [c for c in gear if c not in starting and state.box.gear[c].deck is not Deck.START])

    def first_player(self, state: State) -> int:
        return scoring.first_initiative(state)

    def check_box(self, box: Box) -> list[str]:
        return check_box(box)


GAME = Crows()
