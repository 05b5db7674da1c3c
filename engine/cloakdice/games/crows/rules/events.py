"""C8: the Event, which the Initiative keeps or gives away."""

from dataclasses import dataclass

from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Chance, Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, Deck, Effect, Kind
from cloakdice.games.crows.rules import automatons, damage, stealth
from cloakdice.games.crows.rules.equipment import DrawGear
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.squads import Toll
from cloakdice.games.crows.state import Figure, State

CLEARED = 2
WORDING = {
    Effect.NOTHING: "Nothing happens.",
    Effect.DELIVERY: f"One of your Characters, anywhere, may pay {CUBES} cubes now for an Automaton.",
    Effect.SHIELD: "One of your Characters may ignore one hit from Enemies this turn.",
    Effect.GAIN_CUBE: "One of your Characters gains a cube.",
    Effect.LOSE_CUBE: "One of your Characters loses a cube.",
    Effect.HEAL: "One of your Characters regains 1 health.",
    Effect.VANISH: "One of your Characters turns incognito.",
    Effect.EXPOSE: "One of your Characters in the open is exposed.",
    Effect.DRAW: "One of your Characters draws an Equipment card.",
    Effect.STEALTH: "You face one detection die fewer this turn, but at least one.",
    Effect.GLARE: "You face one detection die more this turn.",
    Effect.FURY: "You roll one more attack die this turn.",
    Effect.CALM: "The Alert ends.",
    Effect.LEADER_JOINS: "Your Leader joins one of your Characters this turn, to test and attack Opponents there.",
    Effect.LEADER_CLEARS: f"Your Leader kills up to {CLEARED} Guards on the square of one of your Characters.",
    Effect.LEADER_STRIKES: "Your Leader attacks one exposed Opponent.",
    Effect.LEADER_SPOTS: "Your Leader tests one Opponent in the open.",
}


@dataclass(frozen=True, slots=True)
class DrawEvent(Step[State]):
    """Drawing one a turn from all the cards is the same as dealing five unseen at the start."""

    def pending(self, state: State) -> Chance:
        return Chance(Rule.EVENT, tuple(state.events))

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.events.remove(choice)
        state.event, state.direction = choice, state.box.event[choice].direction
        state.push(KeepOrGive())


@dataclass(frozen=True, slots=True)
class KeepOrGive(Step[State]):
    def pending(self, state: State) -> Decision:
        prompt = f"You drew “{state.event}”. Whoever holds it gets its You half."
        return Decision(state.initiative, Rule.EVENT, prompt, ("event:keep", "event:give"))

    def apply(self, state: State, choice: str, log: Log) -> None:
        card, first = state.box.event[state.event], state.initiative
        holder = first if choice == "event:keep" else 1 - first
        state.sides[holder].effect, state.sides[1 - holder].effect = card.you, card.opponent
        verb = "kept" if holder == first else "gave away"
        log.tell(Rule.EVENT, "{} {} the Event “{}”.", Who(first), verb, card.name.removesuffix("."))
        state.push(ResolveEvent(first), ResolveEvent(1 - first))


def _eligible(state: State, effect: Effect, figure: Figure) -> bool:
    in_the_open = bool(figure.square) and not (figure.exposed or figure.hidden)
    match effect:
        case Effect.DELIVERY:
            return figure.cubes + figure.saved >= CUBES and not automatons.cannot_carry(state, figure)
        case Effect.GAIN_CUBE | Effect.LOSE_CUBE | Effect.DRAW:
            return True
        case Effect.HEAL:
            return figure.health < FULL_HEALTH
        case Effect.VANISH | Effect.LEADER_STRIKES:
            return figure.exposed
        case Effect.EXPOSE | Effect.LEADER_SPOTS:
            return in_the_open
        case Effect.LEADER_JOINS:
            return bool(figure.square)
        case Effect.LEADER_CLEARS:
            return any(enemy.kind is not Kind.TRAITOR for enemy in state.enemies.get(figure.square, ()))
    return False


def candidates(state: State, seat: int, effect: Effect) -> list[Figure]:
    owner = 1 - seat if effect in (Effect.LEADER_STRIKES, Effect.LEADER_SPOTS) else seat
    return [figure for figure in state.boards(owner) if figure.health and _eligible(state, effect, figure)]


@dataclass(frozen=True, slots=True)
class ResolveEvent(Step[State]):
    """A half that acts at once names a Character. One that lasts the turn is read by the rule that it changes."""

    seat: int

    def pending(self, state: State) -> Decision | None:
        effect = state.sides[self.seat].effect
        choices = [f"pick:{figure.number}" for figure in candidates(state, self.seat, effect)]
        choices += ["pass"] * (effect is Effect.DELIVERY)
        return Decision(self.seat, Rule.EVENT, f"{WORDING[effect]} Who?", choices) if len(choices) > 1 else None

    def run(self, state: State, log: Log) -> None:
        if state.sides[self.seat].effect is Effect.CALM and state.alert:
            state.alert = False
            log.tell(Rule.ALERT, "The Alert ended.")
        for figure in candidates(state, self.seat, state.sides[self.seat].effect):
            self._befall(state, figure, log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        if choice != "pass":
            self._befall(state, state.figures[int(choice[-1])], log)

    def _befall(self, state: State, figure: Figure, log: Log) -> None:
        side = state.sides[self.seat]
        leader, name = state.box.leader[side.faction], figure.character
        match side.effect:
            case Effect.DELIVERY:
                figure.saved -= max(0, CUBES - figure.cubes)
                figure.cubes = max(0, figure.cubes - CUBES)
                automatons.fetch(state, figure, log)
            case Effect.GAIN_CUBE:
                figure.cubes += 1
                log.tell(Rule.EVENT, "{} gained a cube.", name)
            case Effect.LOSE_CUBE:
                figure.cubes = max(0, figure.cubes - 1)
                log.tell(Rule.EVENT, "{} lost a cube.", name)
            case Effect.HEAL:
                figure.health += 1
                log.tell(Rule.EVENT, "{} regained 1 health.", name)
            case Effect.VANISH:
                stealth.vanish(state, figure, log)
            case Effect.EXPOSE:
                log.tell(Rule.EVENT, "{} was exposed.", name)
                stealth.expose(state, figure, log)
            case Effect.DRAW:
                log.tell(Rule.EVENT, "{} drew an Equipment card.", name)
                state.push(DrawGear(figure.number, Deck.EQUIPMENT))
            case Effect.LEADER_JOINS:
                side.leader = figure.square
                log.tell(Rule.LEADER, "{} joined {}.", leader.name, name)
            case Effect.LEADER_CLEARS:
                seekers = min(CLEARED, len(damage.of_kind(state, figure.square, Kind.SEEKER)))
                log.tell(Rule.EVENT, "{} came to the aid of {}.", leader.name, name)
                damage.exact_toll(state, self.seat, figure.square, Toll(CLEARED - seekers, seekers), Rule.EVENT, log)
            case Effect.LEADER_STRIKES:
                state.push(damage.LeaderAttack(figure.number))
            case Effect.LEADER_SPOTS:
                count = stealth.adjusted(state, figure, leader.dice)
                state.push(stealth.DetectionTest(figure.number, count, state.alert))
