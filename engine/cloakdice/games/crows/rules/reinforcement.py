"""The Enemy Phase's first step: Guards come in through the Entrances."""

from collections.abc import Sequence
from dataclasses import dataclass

from cloakdice.core.chance import Cards, Chance
from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Listed, Log
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import ENTRANCES, Entrance, Kind
from cloakdice.games.crows.rules import names, squads, stealth
from cloakdice.games.crows.rules.enemy_choices import Admit, Enter
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.words import Troop
from cloakdice.games.crows.state import State, Table
from cloakdice.games.crows.streets import Square

_DECK = Cards("Reinforcement deck", "Card {}".format)


@dataclass(frozen=True, slots=True)
class Reinforce(Step[State]):
    def pending(self, state: State) -> Chance | None:
        if not state.reinforcements or not state.mission.entrances:
            return None
        return Chance(Rule.REINFORCE, tuple(state.reinforcements), source=_DECK)

    def apply(self, state: State, name: str, log: Log) -> None:
        state.reinforcements.remove(name)
        names.report_open_card(log, name, names.SUPPLY, names.DISCARDS)
        card = state.box.reinforcement[name]
        seekers = _squares_of(state, card.alert_seekers if state.alert else card.seekers)
        crossbowmen = _squares_of(state, card.alert_crossbowmen if state.alert else card.crossbowmen)
        state.push(LastPlaces(seekers, crossbowmen), Announce(), stealth.LookAround())


def _squares_of(table: Table, entrances: Sequence[Entrance]) -> tuple[Square, ...]:
    squares = dict(zip(ENTRANCES, table.mission.entrances, strict=False))
    return tuple(squares[entrance] for entrance in entrances if entrance in squares)


def _with_only(squares: tuple[Square, ...], square: Square, count: int) -> tuple[Square, ...]:
    """`squares`, with `square` listed no more than `count` times."""
    kept: list[Square] = []
    for each in squares:
        if each != square or kept.count(square) < count:
            kept.append(each)
    return tuple(kept)


@dataclass(frozen=True, slots=True)
class LastPlaces(Step[State]):
    """Where an Entrance has no room for all, the Initiative says who comes in. Each list has a square a Guard."""

    seekers: tuple[Square, ...]
    crossbowmen: tuple[Square, ...]

    def _choices(self, state: State, square: Square) -> list[Admit]:
        """Those with the most Seekers first."""
        room = squads.room(state, square)
        if self.seekers.count(square) + self.crossbowmen.count(square) <= room:
            return []
        seekers = min(self.seekers.count(square), squads.in_reserve(state, Kind.SEEKER), room)
        crossbowmen = min(self.crossbowmen.count(square), squads.in_reserve(state, Kind.CROSSBOWMAN))
        return [
            Admit(square, (Kind.CROSSBOWMAN,) * (room - count) + (Kind.SEEKER,) * count)
            for count in range(seekers, -1, -1)
            if room - count <= crossbowmen
        ]

    def pending(self, state: State) -> Decision | None:
        for square in self.seekers:
            choices = self._choices(state, square)
            if len(choices) > 1:
                prompt = f"The Entrance on {square} has no room for all. Who comes in?"
                return Decision(state.initiative, Rule.REINFORCE, prompt, choices, in_the_open=True)
        return None

    def run(self, state: State, log: Log) -> None:
        state.push(Muster(Kind.SEEKER, self.seekers), Muster(Kind.CROSSBOWMAN, self.crossbowmen))

    def apply(self, state: State, choice: Admit, log: Log) -> None:
        seekers = _with_only(self.seekers, choice.square, choice.kinds.count(Kind.SEEKER))
        crossbowmen = _with_only(self.crossbowmen, choice.square, choice.kinds.count(Kind.CROSSBOWMAN))
        state.push(LastPlaces(seekers, crossbowmen))


@dataclass(frozen=True, slots=True)
class Muster(Step[State]):
    """Guards of one kind, one for each square listed. Any that find their square full stay away."""

    kind: Kind
    squares: tuple[Square, ...]

    def pending(self, state: State) -> Decision | None:
        if len(set(self.squares)) < 2:
            return None
        left = squads.in_reserve(state, self.kind)
        if left == 0 or left >= len(self.squares):
            return None
        prompt = f"The Reserve is short: {Troop([self.kind] * left)} for {len(self.squares)} places. Pick an Entrance."
        choices = [Enter(square) for square in dict.fromkeys(self.squares)]
        return Decision(state.initiative, Rule.RESERVE, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        for square in self.squares:
            guard = squads.from_reserve(state, self.kind) if squads.room(state, square) else None
            if guard is not None:
                squads.put(state, square, (guard,))
                squads.note_arrival(state, square, (guard,))
                log.moved(names.enemy(guard), names.RESERVE, square)

    def apply(self, state: State, choice: Enter, log: Log) -> None:
        others = list(self.squares)
        others.remove(choice.square)
        log.tell(Rule.RESERVE, "With the Reserve short, the Initiative chose {}.", choice.square)
        state.push(Muster(self.kind, (choice.square,)), Muster(self.kind, tuple(others)))

    def why_not(self, state: State, choice: Choice) -> Refusal:
        return Refusal(Rule.REINFORCE, "Guards come in only through the Entrances that the Reinforcement card names.")


@dataclass(frozen=True, slots=True)
class Announce(Step[State]):
    def run(self, state: State, log: Log) -> None:
        if not state.arrivals:
            log.tell(Rule.REINFORCE, "Reinforcements: nobody came in.")
        elif log.listening:
            troop = Troop([enemy.kind for squad in state.arrivals.values() for enemy in squad])
            log.tell(Rule.REINFORCE, "Reinforcements: {} came in on {}.", troop, Listed(sorted(state.arrivals)))
