"""C4 and C5: the Initiative, the factions, the draft and the first placements."""

from dataclasses import dataclass
from functools import cache

from cloakdice.core.chance import Cards, Chance, Lot
from cloakdice.core.choice import Choice
from cloakdice.core.log import Listed, Log, Who
from cloakdice.core.pending import Decision
from cloakdice.core.pile import Pile
from cloakdice.core.state import Step
from cloakdice.games.crows.box import Box
from cloakdice.games.crows.components import Deck, EventCard, Feat, Kind, SecretObjective
from cloakdice.games.crows.mission import Mission
from cloakdice.games.crows.options import Allegiance, Options
from cloakdice.games.crows.rules import equipment, names, squads
from cloakdice.games.crows.rules.about import Arming
from cloakdice.games.crows.rules.choices import Enlist, Keep, PlayAs, PutOn
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.rules.replacement import Place
from cloakdice.games.crows.rules.turn import StartTurn
from cloakdice.games.crows.state import (
    BOARDS,
    NOWHERE,
    SEATS,
    Board,
    Dottore,
    Enemy,
    Figure,
    Seat,
    Side,
    Squad,
    State,
    boards_of,
    rival_of,
    seat_of,
)
from cloakdice.games.crows.streets import Faction

SECRETS = 2
DRAFT_DRAWN = 4
DRAFT_KEPT = 2
DOTTORE_CARD = "Dottore"
CHESTS_CARD = "Chests!"
LEADER_EVENTS = {"Maestro!", "Like the wind.", "Peek-a-boo.", "Leave them to me!"}


def _calls_a_leader(card: EventCard) -> bool:
    return card.name in LEADER_EVENTS or card.you.calls_leader or card.opponent.calls_leader


def event_deck(box: Box, mission: Mission) -> list[str]:
    """Leaders who are already on the map cannot be called."""
    return [card.name for card in box.events if not (mission.leaders and _calls_a_leader(card))]


def _is_about_chests(card: SecretObjective) -> bool:
    return card.name == CHESTS_CARD or card.feat is Feat.CHESTS


def secret_deck(box: Box, mission: Mission) -> list[str]:
    return [card.name for card in box.secret_objectives if not (mission.carry_chests and _is_about_chests(card))]


def equipment_deck(box: Box, mission: Mission) -> list[str]:
    return [card for card in box.deck(Deck.EQUIPMENT) if not (mission.dottori and card == DOTTORE_CARD)]


def _dottore_cards(box: Box, mission: Mission) -> list[str]:
    if not mission.dottori:
        return []
    return [card for card in box.deck(Deck.EQUIPMENT) if card == DOTTORE_CARD]


@cache
def _miniatures(kind: Kind, count: int) -> Squad:
    return tuple(Enemy(kind, number) for number in range(count))


def lay_out(options: Options, box: Box, mission: Mission) -> State:
    """The map and the decks, before anyone has made a choice."""
    seekers = _miniatures(Kind.SEEKER, box.seeker.miniatures)
    crossbowmen = _miniatures(Kind.CROSSBOWMAN, box.crossbowman.miniatures)
    state = State(
        options=options,
        box=box,
        mission=mission,
        sides=[],
        figures=[Figure(number, seat_of(number)) for number in BOARDS],
        reserve=[*seekers, *crossbowmen],
        chests=list(mission.chests),
        objectives={objective.square: objective for objective in mission.objectives},
        dottori=[Dottore(square, number=number) for number, square in enumerate(mission.dottori)],
        equipment=equipment_deck(box, mission),
        treasures=box.deck(Deck.CHEST),
        set_aside=_dottore_cards(box, mission),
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


def start(options: Options, box: Box, mission: Mission) -> State:
    state = lay_out(options, box, mission)
    state.push(GuessSleeve())
    return state


def take_sides(state: State, first_seat: Faction) -> None:
    box = state.box
    leaders = dict(zip(Faction, state.mission.leaders, strict=False))
    state.sides = [
        Side(faction, bench=box.team(faction), stock=Pile(box.stock(faction)), leader=leaders.get(faction, NOWHERE))
        for faction in (first_seat, first_seat.rival)
    ]


@dataclass(frozen=True, slots=True)
class BladeHolder(Choice):
    """The outcome of the guess."""

    ID = "{seat}"
    seat: int


_SLEEVE = Chance(
    Rule.INITIATIVE,
    tuple(BladeHolder(seat) for seat in SEATS),
    source=Lot("Who wins the Initiative blade?", lambda holder: f"{Who(holder.seat)}"),
)


@dataclass(frozen=True, slots=True)
class GuessSleeve(Step[State]):
    def pending(self, state: State) -> Chance:
        return _SLEEVE

    def apply(self, state: State, holder: BladeHolder, log: Log) -> None:
        first = holder.seat
        second = rival_of(first)
        state.initiative = first
        log.moved(names.INITIATIVE_BLADE, names.side(first))
        log.tell(Rule.INITIATIVE, "{} won the Initiative blade.", Who(first))
        opener, closer = boards_of(first)
        placements = [Place(board, Rule.PLACEMENT) for board in (opener, *boards_of(second), closer)]
        state.push(ChooseFaction(), Prepare(first), Prepare(second), RevealCharacters(), *placements, StartTurn())


@dataclass(frozen=True, slots=True)
class ChooseFaction(Step[State]):
    def pending(self, state: State) -> Decision | None:
        if state.options.faction is not Allegiance.CHOOSE:
            return None
        choices = [PlayAs(faction) for faction in Faction]
        prompt = "You have the Initiative. Choose your faction."
        return Decision(state.initiative, Rule.INITIATIVE, prompt, choices, in_the_open=True)

    def apply(self, state: State, choice: PlayAs, log: Log) -> None:
        take_sides(state, choice.faction if state.initiative == 0 else choice.faction.rival)
        log.tell(Rule.INITIATIVE, "{} chose the {}.", Who(state.initiative), choice.faction)


@dataclass(frozen=True, slots=True)
class Prepare(Step[State]):
    """Cards go onto the boards last, when their owner knows who will hold them."""

    seat: Seat

    def run(self, state: State, log: Log) -> None:
        seat = self.seat
        steps: list[Step[State]] = []
        steps += [DrawSecret(seat)] * SECRETS
        steps += [DrawDraft(seat)] * DRAFT_DRAWN
        steps += [KeepCard(seat)] * DRAFT_KEPT
        steps += [ChooseCharacter(board) for board in boards_of(seat)]
        steps += [PackCard(seat)] * DRAFT_KEPT
        steps += [ArmBoard(seat, weapon) for weapon in state.box.starting_weapons(seat == state.initiative)]
        state.push(*steps)


@dataclass(frozen=True, slots=True)
class DrawSecret(Step[State]):
    seat: Seat

    def pending(self, state: State) -> Chance:
        deck = Cards("Secret Objectives deck")
        return Chance(Rule.SECRETS, tuple(state.secret_deck), seen_by=(self.seat,), source=deck)

    def apply(self, state: State, card: str, log: Log) -> None:
        state.secret_deck.remove(card)
        state.sides[self.seat].secrets.append(card)
        names.report_secret_card(log, card, self.seat, names.SUPPLY, names.side(self.seat))


@dataclass(frozen=True, slots=True)
class DrawDraft(Step[State]):
    seat: Seat

    def pending(self, state: State) -> Chance:
        return Chance(Rule.SETUP, tuple(state.equipment), seen_by=(self.seat,), source=equipment.EQUIPMENT_DECK)

    def apply(self, state: State, card: str, log: Log) -> None:
        state.equipment.remove(card)
        state.sides[self.seat].hand.append(card)
        names.report_secret_card(log, card, self.seat, names.EQUIPMENT_DECK, names.side(self.seat))


@dataclass(frozen=True, slots=True)
class KeepCard(Step[State]):
    seat: Seat

    def pending(self, state: State) -> Decision:
        side = state.sides[self.seat]
        prompt = f"Keep {DRAFT_KEPT} Equipment cards. Pick the {'second' if side.kept else 'first'}."
        choices = [Keep(card) for card in dict.fromkeys(side.hand)]
        return Decision(self.seat, Rule.SETUP, prompt, choices, secret=True)

    def apply(self, state: State, choice: Keep, log: Log) -> None:
        side = state.sides[self.seat]
        side.hand.remove(choice.card)
        side.kept.append(choice.card)
        if len(side.kept) < DRAFT_KEPT:
            return
        side.passed_over = side.hand
        side.hand = []
        for _ in side.passed_over:
            log.moved(names.CARD, names.side(self.seat), names.DISCARDS)
        log.tell(Rule.SETUP, "{} drew Secret Objectives and drafted Equipment.", Who(self.seat))


@dataclass(frozen=True, slots=True)
class ChooseCharacter(Step[State]):
    board: Board

    def pending(self, state: State) -> Decision:
        seat = seat_of(self.board)
        prompt = f"Choose your {'first' if self.board == boards_of(seat)[0] else 'second'} Character."
        return Decision(seat, Rule.SETUP, prompt, [Enlist(name) for name in state.sides[seat].bench], secret=True)

    def apply(self, state: State, choice: Enlist, log: Log) -> None:
        me = state.figures[self.board]
        state.sides[me.seat].bench.remove(choice.character)
        me.character = choice.character
        names.report_secret_card(log, me.character, me.seat, names.side(me.seat), names.board(me.number))


@dataclass(frozen=True, slots=True)
class PackCard(Step[State]):
    seat: Seat

    def pending(self, state: State) -> Decision:
        choices = [PutOn(board) for board in boards_of(self.seat)]
        return Decision(self.seat, Rule.SETUP, f"Who carries the {state.sides[self.seat].kept[0]}?", choices)

    def apply(self, state: State, choice: PutOn, log: Log) -> None:
        card = state.sides[self.seat].kept.pop(0)
        state.figures[choice.board].inventory.append(card)
        names.report_secret_card(log, card, self.seat, names.side(self.seat), names.board(choice.board))


@dataclass(frozen=True, slots=True)
class ArmBoard(Step[State]):
    """One of the Initiative or No Initiative cards."""

    seat: Seat
    weapon: str

    def about(self, state: State) -> Arming:
        return Arming(self.weapon)

    def choices(self, state: State) -> list[PutOn]:
        slot = state.box.weapon[self.weapon].slot
        return [PutOn(figure.number) for figure in state.boards(self.seat) if slot not in figure.weapons]

    def pending(self, state: State) -> Decision | None:
        choices = self.choices(state)
        if len(choices) == 1:
            return None
        return Decision(self.seat, Rule.SETUP, f"Who wields the {self.weapon}?", choices)

    def run(self, state: State, log: Log) -> None:
        self.apply(state, self.choices(state)[0], log)

    def apply(self, state: State, choice: PutOn, log: Log) -> None:
        slot = state.box.weapon[self.weapon].slot
        state.figures[choice.board].weapons[slot] = self.weapon
        names.report_open_card(log, self.weapon, names.SUPPLY, names.board(choice.board))


@dataclass(frozen=True, slots=True)
class RevealCharacters(Step[State]):
    def run(self, state: State, log: Log) -> None:
        state.revealed = True
        for seat, side in enumerate(state.sides):
            characters = [figure.character for figure in state.boards(seat)]
            log.turned_up(characters, [names.board(board) for board in boards_of(seat)])
            log.reveal(Rule.PLACEMENT, "The {} revealed {}.", side.faction, Listed(characters))
