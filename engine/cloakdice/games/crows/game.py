"""Creed Versus Crows behind the game protocol."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any

from cloakdice.core.chance import Chance
from cloakdice.core.choice import Choice
from cloakdice.core.game import Game
from cloakdice.core.pending import Decision
from cloakdice.games.crows import knowledge, migrations
from cloakdice.games.crows.bots import BOTS
from cloakdice.games.crows.bots.rivals import RIVALS
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.box_check import check_box
from cloakdice.games.crows.calculators import CALCULATORS
from cloakdice.games.crows.coach import COACH
from cloakdice.games.crows.components import Deck, Feat, Kind
from cloakdice.games.crows.measures import measures
from cloakdice.games.crows.options import Options
from cloakdice.games.crows.position.arranging import arrange
from cloakdice.games.crows.position.describing import position_of
from cloakdice.games.crows.position.records import Position
from cloakdice.games.crows.quizzes import QUIZZES
from cloakdice.games.crows.rules import acting, names, scoring, setup, version_1
from cloakdice.games.crows.rules.choices import CHOICE_TYPES
from cloakdice.games.crows.rules.enemy_choices import ENEMY_CHOICE_TYPES
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.state_check import check_state
from cloakdice.games.crows.state import State, View, rival_of, seat_of


class Crows(Game[State, View, Options, Box]):
    id = "crows"
    title = "Creed Versus Crows"
    rules_version = 2
    rules = Rule
    seats = range(2, 3)
    step_cap = 5_000
    state_type = State
    options_type = Options
    box_type = Box
    position_type = Position
    choice_types = CHOICE_TYPES + ENEMY_CHOICE_TYPES
    bots = BOTS
    rivals = RIVALS
    calculators = CALCULATORS
    coach = COACH
    quizzes = QUIZZES

    def setup(self, options: Options, box: Box) -> State:
        return setup.start(options, box, box.missions[options.mission - 1])

    def arrange(self, options: Options, box: Box, position: Position) -> State:
        return arrange(options, box, position)

    def position_of(self, state: State) -> Position | None:
        return position_of(state)

    def view(self, state: State, seat: int | None) -> View:
        return knowledge.view(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return knowledge.imagine(view, rng)

    def measures(self, state: State, seat: int) -> Mapping[str, int]:
        return measures(state, seat, self.pending(state))

    def census(self, state: State) -> Mapping[str, int]:
        guards = state.reserve + [enemy for squad in state.enemies.values() for enemy in squad]
        found = Counter(names.enemy(guard) for guard in guards if guard.kind is not Kind.TRAITOR)
        found.update(_dealt_gear(state))
        found.update(_other_cards(state))
        opened = sum(side.feats.get(Feat.CHESTS, 0) for side in state.sides)
        found["chest"] += len(state.chests) + sum(figure.chest for figure in state.figures) + opened
        return found

    def roller(self, state: State) -> int | None:
        """A player throws the attack dice of their own Characters. All other dice fall by themselves."""
        attacker = acting.actor(state)
        # The table also asks between steps, when the state waits for nothing.
        pending = None if attacker is None else state.waiting_for()
        if not isinstance(pending, Chance) or attacker is None:
            return None
        seat = seat_of(attacker)
        throwers: dict[str, int] = {Rule.ATTACK: seat, Rule.DUEL: seat, Rule.COUNTER: rival_of(seat)}
        return throwers.get(pending.rule)

    def first_player(self, state: State) -> int:
        return scoring.first_initiative(state)

    def check_box(self, box: Box) -> list[str]:
        return check_box(box)

    def check_state(self, state: State) -> None:
        check_state(state)

    def upgrade_options(self, data: dict[str, Any]) -> None:
        migrations.upgrade_options(data)

    def implied_move(self, state: State, next_move_id: str | None) -> Choice | None:
        pending = self.pending(state)
        if not isinstance(pending, Decision):
            return None
        return version_1.implied_move(state, pending)

    def upgrade_state(self, data: dict[str, Any]) -> None:
        migrations.upgrade_state(data)


def _dealt_gear(state: State) -> list[str]:
    """Starting weapons are left out, because they come into the game only as the boards are armed."""
    box = state.box
    gear = state.equipment + state.treasures + state.set_aside + state.discards
    for side in state.sides:
        gear += side.hand + side.kept + side.passed_over
    for figure in state.figures:
        gear += [*figure.inventory, *figure.weapons.values()]
    starting = box.starting_weapons(True) + box.starting_weapons(False)
    return [card for card in gear if card not in starting and box.gear[card].deck is not Deck.START]


def _other_cards(state: State) -> list[str]:
    """Characters, Secret Objectives and Automatons."""
    cards = state.secret_deck + [planted.card for planted in state.planted]
    for side in state.sides:
        cards += side.bench + side.lost + side.secrets
        cards += side.stock.cards() + side.blueprints + side.scrapped + side.exploded
    for figure in state.figures:
        cards += [card for card in (figure.character, figure.automaton) if card]
    return cards


GAME = Crows()
