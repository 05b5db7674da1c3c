"""C8: the Event, which the Initiative keeps or gives away."""

from dataclasses import dataclass

from cloakdice.core.chance import Cards, Chance
from cloakdice.core.choice import Choice
from cloakdice.core.errors import Refusal
from cloakdice.core.log import Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.state import Step
from cloakdice.games.crows.components import CUBES, FULL_HEALTH, Deck, Effect, Kind
from cloakdice.games.crows.rules import automatons, damage, enemy_fire, equipment, names, squads, stealth
from cloakdice.games.crows.rules.about import EventDrawn
from cloakdice.games.crows.rules.action import gain_cubes, lose_cubes, not_in_the_open
from cloakdice.games.crows.rules.choices import Casualties, GiveEvent, KeepEvent, Pass, Pick
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Figure, Seat, State, Table, rival_of

_DECK = Cards("Event deck")
CLEARED = 2
WORDING = {
    Effect.NOTHING: "Nothing happens.",
    Effect.DELIVERY: f"One of your Characters, anywhere, may pay {CUBES} cubes now for an Automaton.",
    Effect.SHIELD: "One of your Characters may ignore one hit from Guards this turn.",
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


_AIMED_AT_OPPONENTS = (Effect.LEADER_STRIKES, Effect.LEADER_SPOTS)


@dataclass(frozen=True, slots=True)
class DrawEvent(Step[State]):
    """Drawing one a turn from all the cards is the same as dealing five unseen at the start."""

    def pending(self, state: State) -> Chance:
        return Chance(Rule.EVENT, tuple(state.events), source=_DECK)

    def apply(self, state: State, name: str, log: Log) -> None:
        state.events.remove(name)
        state.event = name
        state.direction = state.box.event[name].direction
        names.report_open_card(log, name, names.EVENT_DECK, names.EVENT)
        state.push(KeepOrGive())


def halves(table: Table, choice: KeepEvent | GiveEvent) -> tuple[Effect, Effect]:
    """What this choice gives the Initiative, and the other faction."""
    card = table.box.event[table.event]
    return (card.you, card.opponent) if isinstance(choice, KeepEvent) else (card.opponent, card.you)


@dataclass(frozen=True, slots=True)
class KeepOrGive(Step[State]):
    def about(self, state: State) -> EventDrawn:
        return EventDrawn()

    def pending(self, state: State) -> Decision:
        prompt = f"You drew “{state.event}”. Each choice shows the half that you get."
        return Decision(state.initiative, Rule.EVENT, prompt, (KeepEvent(), GiveEvent()))

    def apply(self, state: State, choice: KeepEvent | GiveEvent, log: Log) -> None:
        first = state.initiative
        mine, theirs = halves(state, choice)
        state.sides[first].effect = mine
        state.rival_side(first).effect = theirs
        verb = "kept" if isinstance(choice, KeepEvent) else "gave away"
        log.tell(Rule.EVENT, "{} {} the Event “{}”.", Who(first), verb, state.event.removesuffix("."))
        state.push(ResolveEvent(first), ResolveEvent(rival_of(first)))

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        if isinstance(choice, Pass):
            return Refusal(Rule.EVENT, "The Event is always played. The Initiative decides only who holds it.")
        return None


def _eligible(table: Table, effect: Effect, figure: Figure) -> bool:
    match effect:
        case Effect.DELIVERY:
            return figure.cubes + figure.saved >= CUBES and not automatons.cannot_carry(table, figure)
        case Effect.GAIN_CUBE | Effect.LOSE_CUBE | Effect.DRAW:
            return True
        case Effect.HEAL:
            return figure.health < FULL_HEALTH
        case Effect.VANISH | Effect.LEADER_STRIKES:
            return figure.exposed
        case Effect.EXPOSE | Effect.LEADER_SPOTS:
            return not figure.exposed and not not_in_the_open(figure)
        case Effect.LEADER_JOINS:
            return bool(figure.square)
        case Effect.LEADER_CLEARS:
            return any(kind is not Kind.TRAITOR for kind in squads.kinds_on(table, figure.square))
    return False


def candidates(table: Table, seat: int, effect: Effect) -> list[Figure]:
    boards = table.rival_boards(seat) if effect in _AIMED_AT_OPPONENTS else table.boards(seat)
    return [figure for figure in boards if figure.health and _eligible(table, effect, figure)]


@dataclass(frozen=True, slots=True)
class ResolveEvent(Step[State]):
    """A half that acts at once names a Character. One that lasts the turn is read by the rule that it changes."""

    seat: Seat

    def pending(self, state: State) -> Decision | None:
        effect = state.sides[self.seat].effect
        choices: list[Choice] = [Pick(figure.number) for figure in candidates(state, self.seat, effect)]
        if effect is Effect.DELIVERY:
            choices.append(Pass())
        if len(choices) < 2:
            return None
        return Decision(self.seat, Rule.EVENT, f"{WORDING[effect]} Who?", choices)

    def run(self, state: State, log: Log) -> None:
        effect = state.sides[self.seat].effect
        if effect is Effect.CALM:
            stealth.end_alert(state, log)
        for figure in candidates(state, self.seat, effect):
            self._befall(state, figure, log)

    def apply(self, state: State, choice: Pick | Pass, log: Log) -> None:
        if isinstance(choice, Pick):
            self._befall(state, state.figures[choice.board], log)

    def why_not(self, state: State, choice: Choice) -> Refusal | None:
        wording = WORDING[state.sides[self.seat].effect]
        if isinstance(choice, Pick):
            return Refusal(Rule.EVENT, f"This half of the Event cannot apply to that Character. {wording}")
        if isinstance(choice, Pass):
            return Refusal(Rule.EVENT, "Each faction must follow its half of the Event.")
        return None

    def _befall(self, state: State, figure: Figure, log: Log) -> None:
        side = state.sides[self.seat]
        leader = state.box.leader[side.faction]
        name = figure.character
        match side.effect:
            case Effect.DELIVERY:
                _pay_for_delivery(figure, log)
                automatons.fetch(state, figure, log)
            case Effect.GAIN_CUBE:
                gain_cubes(figure, 1, log)
                log.tell(Rule.EVENT, "{} gained a cube.", name)
            case Effect.LOSE_CUBE:
                lose_cubes(figure, 1, log)
                log.tell(Rule.EVENT, "{} lost a cube.", name)
            case Effect.HEAL:
                damage.heal(figure, 1, log)
                log.tell(Rule.EVENT, "{} regained 1 health.", name)
            case Effect.VANISH:
                stealth.vanish(state, figure, log)
            case Effect.EXPOSE:
                log.tell(Rule.EVENT, "{} was exposed.", name)
                stealth.expose(state, figure, log)
            case Effect.DRAW:
                log.tell(Rule.EVENT, "{} drew an Equipment card.", name)
                state.push(equipment.DrawGear(figure.number, Deck.EQUIPMENT))
            case Effect.LEADER_JOINS:
                side.leader = figure.square
                log.moved(names.leader(self.seat), names.side(self.seat), figure.square)
                log.tell(Rule.LEADER, "{} joined {}.", leader.name, name)
            case Effect.LEADER_CLEARS:
                seekers = min(CLEARED, len(squads.of_kind(state, figure.square, Kind.SEEKER)))
                log.tell(Rule.EVENT, "{} came to the aid of {}.", leader.name, name)
                damage.inflict(state, self.seat, figure.square, Casualties(CLEARED - seekers, seekers), Rule.EVENT, log)
            case Effect.LEADER_STRIKES:
                state.push(enemy_fire.LeaderAttack(figure.number))
            case Effect.LEADER_SPOTS:
                count = stealth.adjusted(state, figure, leader.dice)
                state.push(stealth.DetectionTest(figure.number, count, state.alert))


def _pay_for_delivery(figure: Figure, log: Log) -> None:
    fresh = min(CUBES, figure.cubes)
    figure.cubes -= fresh
    figure.saved -= CUBES - fresh
    log.paid(figure.seat, None, CUBES)
