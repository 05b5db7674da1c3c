"""C4 and C5: the Initiative, the factions, the draft and the first placements."""

from dataclasses import dataclass

from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Chance, Decision
from cloakdice.core.pile import Pile
from cloakdice.core.state import Step
from cloakdice.games.crows.components import Box, Deck, Feat, Kind, Mission
from cloakdice.games.crows.options import Allegiance, Options
from cloakdice.games.crows.rules import squads
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.turn import Place, StartTurn
from cloakdice.games.crows.state import Dottore, Enemy, Figure, Side, State
from cloakdice.games.crows.streets import Faction

SECRETS = 2
DRAFT_DRAWN = 4
DRAFT_KEPT = 2
DOTTORE_CARD = "Dottore"
CHESTS_CARD = "Chests!"
LEADER_EVENTS = {"Maestro!", "Like the wind.", "Peek-a-boo.", "Leave them to me!"}


def event_deck(box: Box, mission: Mission) -> list[str]:
    """Leaders who are already on the map cannot be called."""
    calls = (card.name for card in box.events if card.you.calls_leader or card.opponent.calls_leader)
    removed = {*LEADER_EVENTS, *calls} if mission.leaders else set()
    return [card.name for card in box.events if card.name not in removed]


def secret_deck(box: Box, mission: Mission) -> list[str]:
    removed = {card.name for card in box.secret_objectives if card.name == CHESTS_CARD or card.feat is Feat.CHESTS}
    return [card.name for card in box.secret_objectives if not (mission.carry_chests and card.name in removed)]


def equipment_deck(box: Box, mission: Mission) -> list[str]:
    return [card for card in box.deck(Deck.EQUIPMENT) if not (mission.dottori and card == DOTTORE_CARD)]


def lay_out(options: Options, box: Box, mission: Mission) -> State:
    """The map and the decks, before anyone has made a choice."""
    guards = [Enemy(kind, n) for kind in (Kind.SEEKER, Kind.CROSSBOWMAN) for n in range(box.enemy[kind].miniatures)]
    state = State(
        options=options,
        box=box,
        mission=mission,
        sides=[Side(faction) for faction in Faction],
        figures=[Figure(number, number // 2) for number in range(4)],
        reserve=guards,
        chests=list(mission.chests),
        objectives={objective.square: objective for objective in mission.objectives},
        dottori=[Dottore(square) for square in mission.dottori],
        equipment=equipment_deck(box, mission),
        treasures=box.deck(Deck.CHEST),
        set_aside=[card for card in box.deck(Deck.EQUIPMENT) if mission.dottori and card == DOTTORE_CARD],
        secret_deck=secret_deck(box, mission),
        events=event_deck(box, mission),
        reinforcements=[card.name for card in box.reinforcements],
    )
    for kind, squares in ((Kind.CROSSBOWMAN, mission.crossbowmen), (Kind.SEEKER, mission.seekers)):
        for square in squares:
            if guard := squads.from_reserve(state, kind):
                squads.put(state, square, (guard,))
    for square in mission.traitor:
        squads.put(state, square, (Enemy(Kind.TRAITOR, 0),))
        state.traitor_cubes = len(box.traitor.xp)
    take_sides(state, Faction.CROWS if options.faction is Allegiance.CROWS else Faction.ASSASSINS)
    return state


def take_sides(state: State, first_seat: Faction) -> None:
    leaders = dict(zip(Faction, state.mission.leaders, strict=False))
    state.sides = [
        Side(side, bench=state.box.team(side), stock=Pile(state.box.stock(side)), leader=leaders.get(side, ""))
        for side in (first_seat, first_seat.rival)
    ]


@dataclass(frozen=True, slots=True)
class GuessSleeve(Step[State]):
    def pending(self, state: State) -> Chance:
        return Chance(Rule.INITIATIVE, ("0", "1"))

    def apply(self, state: State, choice: str, log: Log) -> None:
        first = state.initiative = int(choice)
        log.tell(Rule.INITIATIVE, "{} won the Initiative blade.", Who(first))
        mine, theirs = 2 * first, 2 * (1 - first)
        placements = [Place(board, Rule.PLACEMENT) for board in (mine, theirs, theirs + 1, mine + 1)]
        state.push(ChooseFaction(), Prepare(first), Prepare(1 - first), RevealCharacters(), *placements, StartTurn())


@dataclass(frozen=True, slots=True)
class ChooseFaction(Step[State]):
    def pending(self, state: State) -> Decision | None:
        if state.options.faction is not Allegiance.CHOOSE:
            return None
        choices = [f"faction:{faction.value}" for faction in Faction]
        prompt = "You have the Initiative. Choose your faction."
        return Decision(state.initiative, Rule.INITIATIVE, prompt, choices, in_the_open=True)

    def apply(self, state: State, choice: str, log: Log) -> None:
        chosen = Faction(choice.partition(":")[2])
        take_sides(state, chosen.rival if state.initiative else chosen)
        log.tell(Rule.INITIATIVE, "{} chose the {}.", Who(state.initiative), chosen)


@dataclass(frozen=True, slots=True)
class Prepare(Step[State]):
    """Cards go onto the boards last, when their owner knows who will hold them."""

    seat: int

    def run(self, state: State, log: Log) -> None:
        seat = self.seat
        state.push(
            *[DrawSecret(seat)] * SECRETS,
            *[DrawDraft(seat)] * DRAFT_DRAWN,
            *[KeepCard(seat)] * DRAFT_KEPT,
            *(ChooseCharacter(figure.number) for figure in state.boards(seat)),
            *[PackCard(seat)] * DRAFT_KEPT,
            *(ArmBoard(seat, weapon) for weapon in state.box.starting_weapons(seat == state.initiative)),
        )


@dataclass(frozen=True, slots=True)
class DrawSecret(Step[State]):
    seat: int

    def pending(self, state: State) -> Chance:
        return Chance(Rule.SECRETS, tuple(state.secret_deck), None, (self.seat,))

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.secret_deck.remove(choice)
        state.sides[self.seat].secrets.append(choice)


@dataclass(frozen=True, slots=True)
class DrawDraft(Step[State]):
    seat: int

    def pending(self, state: State) -> Chance:
        return Chance(Rule.SETUP, tuple(state.equipment), None, (self.seat,))

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.equipment.remove(choice)
        state.sides[self.seat].hand.append(choice)


@dataclass(frozen=True, slots=True)
class KeepCard(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        side = state.sides[self.seat]
        prompt = f"Keep {DRAFT_KEPT} Equipment cards. Pick the {'second' if side.kept else 'first'}."
        choices = [f"keep:{card}" for card in dict.fromkeys(side.hand)]
        return Decision(self.seat, Rule.SETUP, prompt, choices, secret=True)

    def apply(self, state: State, choice: str, log: Log) -> None:
        side, card = state.sides[self.seat], choice.partition(":")[2]
        side.hand.remove(card)
        side.kept.append(card)
        if len(side.kept) == DRAFT_KEPT:
            side.passed_over, side.hand = side.hand, []
            log.tell(Rule.SETUP, "{} drew Secret Objectives and drafted Equipment.", Who(self.seat))


@dataclass(frozen=True, slots=True)
class ChooseCharacter(Step[State]):
    board: int

    def pending(self, state: State) -> Decision:
        seat = self.board // 2
        prompt = f"Choose your {'second' if self.board % 2 else 'first'} Character."
        return Decision(seat, Rule.SETUP, prompt, [f"enlist:{name}" for name in state.sides[seat].bench], secret=True)

    def apply(self, state: State, choice: str, log: Log) -> None:
        me = state.figures[self.board]
        me.character = choice.partition(":")[2]
        state.sides[me.seat].bench.remove(me.character)


@dataclass(frozen=True, slots=True)
class PackCard(Step[State]):
    seat: int

    def pending(self, state: State) -> Decision:
        choices = [f"board:{figure.number}" for figure in state.boards(self.seat)]
        return Decision(self.seat, Rule.SETUP, f"Who carries the {state.sides[self.seat].kept[0]}?", choices)

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.figures[int(choice[-1])].inventory.append(state.sides[self.seat].kept.pop(0))


@dataclass(frozen=True, slots=True)
class ArmBoard(Step[State]):
    """One of the Initiative or No Initiative cards."""

    seat: int
    weapon: str

    def choices(self, state: State) -> list[str]:
        slot = state.box.weapon[self.weapon].slot
        return [f"board:{figure.number}" for figure in state.boards(self.seat) if slot not in figure.weapons]

    def pending(self, state: State) -> Decision | None:
        choices = self.choices(state)
        return Decision(self.seat, Rule.SETUP, f"Who wields the {self.weapon}?", choices) if len(choices) > 1 else None

    def run(self, state: State, log: Log) -> None:
        self.apply(state, self.choices(state)[0], log)

    def apply(self, state: State, choice: str, log: Log) -> None:
        state.figures[int(choice[-1])].weapons[state.box.weapon[self.weapon].slot] = self.weapon


@dataclass(frozen=True, slots=True)
class RevealCharacters(Step[State]):
    def run(self, state: State, log: Log) -> None:
        state.revealed = True
        for seat, side in enumerate(state.sides):
            names = Listed([figure.character for figure in state.boards(seat)])
            log.reveal(Rule.PLACEMENT, "The {} revealed {}.", side.faction, names)
