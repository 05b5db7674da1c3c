"""The Enemy Phase: reinforcement, movement and combat. The Initiative settles whatever is left open."""

from collections.abc import Mapping
from dataclasses import dataclass

from cloakdice.core.log import Listed, Log
from cloakdice.core.pending import Chance, Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import ENTRANCES, Kind
from cloakdice.games.crows.rules import squads, stealth
from cloakdice.games.crows.rules.blasts import Tread
from cloakdice.games.crows.rules.damage import LeaderAttack, Volley
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.stealth import DetectionTest
from cloakdice.games.crows.rules.words import Some, Troop
from cloakdice.games.crows.state import Squad, State
from cloakdice.games.crows.streets import Direction, Square


def _arrive(state: State, square: Square, squad: Squad) -> None:
    squads.put(state, square, squad)
    state.arrivals[square] = state.arrivals.get(square, ()) + squad


@dataclass(frozen=True, slots=True)
class Reinforce(Step[State]):
    def pending(self, state: State) -> Chance | None:
        ready = state.reinforcements and state.mission.entrances
        return Chance(Rule.REINFORCE, tuple(state.reinforcements)) if ready else None

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.reinforcements.remove(choice)
        card = next(card for card in state.box.reinforcements if card.name == choice)
        called = {
            Kind.SEEKER: card.alert_seekers if state.alert else card.seekers,
            Kind.CROSSBOWMAN: card.alert_crossbowmen if state.alert else card.crossbowmen,
        }
        gates = dict(zip(ENTRANCES, state.mission.entrances, strict=False))
        musters = [
            Muster(kind, tuple(gates[at] for at in entrances if at in gates)) for kind, entrances in called.items()
        ]
        state.push(*musters, Announce(), LookAround())


@dataclass(frozen=True, slots=True)
class Muster(Step[State]):
    """Guards of one kind, one for each square listed. Any that find their square full stay away."""

    kind: Kind
    squares: tuple[Square, ...]

    def pending(self, state: State) -> Decision | None:
        left = squads.kinds(state.reserve).count(self.kind) if len(self.squares) > 1 else 0
        if not 0 < left < len(self.squares) or len(set(self.squares)) == 1:
            return None
        prompt = f"The Reserve is short: {Troop([self.kind] * left)} for {len(self.squares)} places. Pick an Entrance."
        choices = [f"enter:{square}" for square in dict.fromkeys(self.squares)]
        return Decision(state.initiative, Rule.RESERVE, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        for square in self.squares:
            if squads.room(state, square) and (guard := squads.from_reserve(state, self.kind)):
                _arrive(state, square, (guard,))

    def apply(self, state: State, choice: str, log: Log) -> None:
        squares = list(self.squares)
        square = squares.pop(squares.index(choice.partition(":")[2]))
        log.tell(Rule.RESERVE, "With the Reserve short, the Initiative chose {}.", square)
        state.push(Muster(self.kind, (square,)), Muster(self.kind, tuple(squares)))


@dataclass(frozen=True, slots=True)
class Announce(Step[State]):
    def run(self, state: State, log: Log) -> None:
        troop = Troop([enemy.kind for squad in state.arrivals.values() for enemy in squad])
        line = "Reinforcements: {} came in" + (" on {}." if state.arrivals else ".")
        log.tell(Rule.REINFORCE, line, troop, Listed(sorted(state.arrivals)))


@dataclass(frozen=True, slots=True)
class LookAround(Step[State]):
    """When all have arrived, they test Characters and Bodies together, and only then do Automatons go off."""

    leaders_from: tuple[Square, ...] = ()
    """Where each seat's Leader stood before the step."""

    def run(self, state: State, log: Log) -> None:
        arrivals, state.arrivals = state.arrivals, {}
        leaders = [side.leader for side, old in zip(state.sides, self.leaders_from, strict=False) if side.leader != old]
        steps: list[Step[State]] = []
        for figure in state.figures:
            count = stealth.lookouts(state, figure, arrivals.get(figure.square, ()))
            count += 0 if figure.hidden else leaders.count(figure.square)
            if count and not figure.exposed:
                steps.append(DetectionTest(figure.number, stealth.adjusted(state, figure, count), state.alert))
        for square in sorted(arrivals.keys() & state.bodies.keys()):
            steps += stealth.body_tests(state, square, arrivals[square])
        mined = sorted(arrivals.keys() & {planted.square for planted in state.planted})
        state.push(*steps, *(Tread(square, None, True) for square in mined))


def red_bases(state: State) -> set[Square]:
    return {*state.red_bases, *(figure.square for figure in state.figures if figure.exposed)}


def heading(state: State, origin: Square, bases: set[Square], way: Direction | None) -> tuple[bool, tuple[Square, ...]]:
    """Whether a red base draws the Enemies on a square, and where they may go. Their own square's base holds them."""
    streets = state.mission.streets
    if origin in bases:
        return True, ()
    if not bases.isdisjoint(streets.nearby[origin]):
        return True, tuple(square for square in streets.on_foot[origin] if square in bases)
    ahead = streets.ahead[way][origin] if way else None
    return False, (ahead,) if ahead in streets.on_foot[origin] else ()


@dataclass(frozen=True, slots=True)
class EnemyMovement(Step[State]):
    def pending(self, state: State) -> Chance | None:
        return None if state.direction else Chance(Rule.MARCH, [way.value for way in Direction])

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.direction = Direction(choice)
        self.run(state, log)

    def run(self, state: State, log: Log) -> None:
        way, bases = state.direction, red_bases(state)
        assert way is not None
        drawn, marching = list[Step[State]](), list[Step[State]]()
        for origin in state.mission.streets.leading_first(state.enemies, way):
            lured, goals = heading(state, origin, bases, way)
            if goals:
                (drawn if lured else marching).append(Advance(origin, goals, lured))
        leaders = [
            LeaderAdvance(seat, goals)
            for seat, side in enumerate(state.sides)
            if state.mission.leaders and (goals := heading(state, side.leader, bases, way)[1])
        ]
        before = tuple(side.leader for side in state.sides)
        state.push(*drawn, *marching, Marched(), *leaders, LookAround(before))


@dataclass(frozen=True, slots=True)
class Advance(Step[State]):
    origin: Square
    goals: tuple[Square, ...]
    lured: bool

    def options(self, state: State) -> Mapping[str, tuple[Square, Squad]]:
        """Between several red bases they are sent one at a time, so that a squad can be split."""
        free, squad = squads.free_to_leave(state, self.origin), state.enemies[self.origin]
        free = free if len(self.goals) == 1 else min(free, 1)
        return {
            f"send:{goal}:{name}": (goal, party)
            for goal in self.goals
            if (count := min(free, squads.room(state, goal)))
            for name, party in squads.detachments(squad, count).items()
        }

    def pending(self, state: State) -> Decision | None:
        if len(self.goals) == len(state.enemies[self.origin]) == 1 or len(options := self.options(state)) < 2:
            return None
        prompt = f"The Enemies on {self.origin} could move in more than one way. You have the Initiative: choose."
        return Decision(state.initiative, Rule.MARCH, prompt, tuple(options), in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        for goal, party in self.options(state).values():
            self._go(state, goal, party, log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        self._go(state, *self.options(state)[choice], log)

    def _go(self, state: State, goal: Square, party: Squad, log: Log) -> None:
        squads.take(state, self.origin, party)
        _arrive(state, goal, party)
        if len(self.goals) > 1 and self.origin in state.enemies:
            state.push(self)
        if self.lured:
            log.tell(Rule.MARCH, "The red base on {} drew {} from {}.", goal, Troop(squads.kinds(party)), self.origin)


@dataclass(frozen=True, slots=True)
class Marched(Step[State]):
    def run(self, state: State, log: Log) -> None:
        log.tell(Rule.MARCH, "Every Enemy that was free to march went {}.", state.direction)


@dataclass(frozen=True, slots=True)
class LeaderAdvance(Step[State]):
    seat: int
    goals: tuple[Square, ...]

    def pending(self, state: State) -> Decision | None:
        if len(self.goals) == 1:
            return None
        prompt = f"Which red base draws {state.box.leader[state.sides[self.seat].faction].name}?"
        return Decision(state.initiative, Rule.LEADER, prompt, [f"guide:{to}" for to in self.goals], in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, self.goals[0], log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        side = state.sides[self.seat]
        side.leader = choice.rpartition(":")[2]
        log.tell(Rule.LEADER, "{} moved to {}.", state.box.leader[side.faction].name, side.leader)


@dataclass(frozen=True, slots=True)
class EnemyCombat(Step[State]):
    def run(self, state: State, log: Log) -> None:
        exposed = {figure.square for figure in state.figures if figure.exposed}
        aims = []
        for origin in sorted(state.enemies) if exposed else ():
            at_range = origin not in exposed
            marks = [to for to in state.mission.streets.nearby[origin] if to in exposed] if at_range else [origin]
            for enemy in state.enemies[origin] if marks else ():
                if count := squads.attack_dice(state.box, [enemy.kind], at_range):
                    aims.append(Aim(origin, count, tuple(marks)))
        if not aims:
            log.tell(Rule.ENEMY_ATTACK, "No Enemy had an exposed Character in reach.")
        state.push(*aims, OpenFire(), LeadersFight())


@dataclass(frozen=True, slots=True)
class Aim(Step[State]):
    origin: Square
    count: int
    marks: tuple[Square, ...]

    def pending(self, state: State) -> Decision | None:
        if len(self.marks) == 1:
            return None
        prompt = f"An Enemy on {self.origin} has {Some(self.count, 'die')} and several targets. Where does it shoot?"
        choices = [f"aim:{square}" for square in self.marks]
        return Decision(state.initiative, Rule.ENEMY_ATTACK, prompt, choices, in_the_open=True)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, self.marks[0], log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        square = choice.rpartition(":")[2]
        state.incoming[square] = state.incoming.get(square, 0) + self.count


@dataclass(frozen=True, slots=True)
class OpenFire(Step[State]):
    def run(self, state: State, log: Log) -> None:
        incoming, state.incoming = state.incoming, {}
        for square in sorted(incoming, reverse=True):
            targets = tuple(figure.number for figure in state.figures if figure.exposed and figure.square == square)
            state.push(Volley(Rule.ENEMY_ATTACK, incoming[square], targets))


@dataclass(frozen=True, slots=True)
class LeadersFight(Step[State]):
    def run(self, state: State, log: Log) -> None:
        caught = [each for each in state.figures if each.exposed and each.square == state.sides[1 - each.seat].leader]
        state.push(*(LeaderAttack(figure.number) for figure in caught))
