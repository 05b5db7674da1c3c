"""One game in progress: who sits where, its journal, seeded chance and bots, and undo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, NamedTuple

from cloakdice.core.chance import Chance
from cloakdice.core.choice import id_of
from cloakdice.core.clone import clone
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput, Illegal, Refusal, quote, unknown
from cloakdice.core.facts import Fact
from cloakdice.core.game import AnyGame
from cloakdice.core.log import Event, Log
from cloakdice.core.pending import Decision, Over, Pending
from cloakdice.core.schema import Range, Size

CODE_NAMES = ("Heron", "Lynx", "Viper", "Magpie", "Otter", "Wasp")
Watcher = Callable[[Log], None]


@dataclass(frozen=True, slots=True)
class Seat:
    name: Annotated[str, Size(1, 30)]
    bot: str | None = None
    """One of the game's `bot_names`, or None for a person."""


@dataclass(frozen=True, slots=True)
class Entry:
    """The id of a seat's choice, or of a chance outcome if `seat` is None, with the events that followed."""

    seat: int | None
    move: str
    events: tuple[Event, ...] = ()
    ms: Annotated[int, Range(0, 10**9)] = 0


class Told(NamedTuple):
    """An event with its place in the game."""

    event: Event
    at: int
    """The length of the journal just after the move that it belongs to."""
    number: int
    """Its place among those events of that move that the reader may know."""
    turn: int | None
    """None if the move is from before the point at which the journal can be replayed."""


@dataclass(frozen=True, slots=True)
class Moment:
    """The state after the first `at` journal entries."""

    at: int
    state: Any


class Match:
    """A game being played. The same seed and the same choices always give the same game."""

    def __init__(
        self, game: AnyGame, edition: Edition[Any, Any], seats: Sequence[Seat], seed: int, start: Any = None
    ) -> None:
        """Begins from the game's set-up, or from the state `start`."""
        if len(seats) != game.seat_count(edition.options):
            raise BadInput("seats", f"the options call for {game.seat_count(edition.options)} seats, got {len(seats)}")
        for index, seat in enumerate(seats):
            if seat.bot is not None and seat.bot not in game.bot_names:
                raise unknown(f"seats[{index}].bot", "bot", seat.bot, game.bot_names)
        self.game = game
        self.edition = edition
        self.seats = tuple(seats)
        self.seed = seed
        self.name = ""
        """What the player calls this game."""
        self.state = game.setup(edition.options, edition.box) if start is None else start
        log = Log()
        self.pending: Pending = game.settle(self.state, log)
        self.opening = tuple(log.events)
        self.journal: list[Entry] = []
        self.facts: dict[int, Sequence[Fact]] = {0: log.facts}
        """What happened, by the length of the journal just afterwards. Facts are not stored: a replay makes them."""
        self.turns: dict[int, int] = {0: 0 if start is None else self.state.turn}
        """The turn in which each move was made, kept as the facts are."""
        self.checkpoint = Moment(0, clone(self.state))
        """The last turn boundary."""
        self.last_turn_at = 0
        """The length of the journal at the boundary before that."""
        self.origin = None if start is None else self.checkpoint
        """Where a replay begins, if not at the set-up."""
        self._draws = 0
        self._undo: list[tuple[Moment, Moment]] = []

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def decided(self) -> bool:
        return isinstance(self.pending, Over)

    @property
    def automatic(self) -> bool:
        """Whether chance or a bot moves next."""
        return not self.decided and (isinstance(self.pending, Chance) or self.next_bot is not None)

    def play(self, move_id: str, ms: int = 0, watch: Watcher | None = None) -> Log:
        """Makes the pending choice, `ms` after it was offered, or takes a chance outcome.

        `watch` is called between the steps that follow, with the move's log so far. Raises Illegal.
        """
        pending = self.pending
        seat = pending.seat if isinstance(pending, Decision) else None
        timer = pending.timer if isinstance(pending, Decision) else None
        move = None if isinstance(pending, Over) else pending.find(move_id)
        if move is None:
            refusal = None if isinstance(pending, Chance) else self.game.why_not(self.state, seat or 0, move_id)
            raise Illegal(f"move {quote(move_id)}", refusal or Refusal(pending.rule, "Chance cannot give that."))
        ms = 0 if timer is None else max(0, min(ms, timer.ms))
        if timer is not None and ms >= timer.ms:
            move = timer.default

        by_person = seat is not None and self.seats[seat].bot is None
        before = (Moment(len(self.journal), clone(self.state)), self.checkpoint) if by_person else None
        turn = self.state.turn
        log = Log(watch)
        self.state.clock += ms
        self.pending = self.game.apply(self.state, move, log)

        if before is None or log.revealed or (timer is not None and timer.reflex):
            self._undo = []
        else:
            if seat != self.undo_seat:
                self._undo = []
            self._undo.append(before)
        self.journal.append(Entry(seat, id_of(move), tuple(log.events), ms))
        self.facts[len(self.journal)] = log.facts
        self.turns[len(self.journal)] = turn
        self._draws += seat is None
        if self.state.turn != turn or isinstance(self.pending, Over):
            self.last_turn_at = self.checkpoint.at
            self.checkpoint = Moment(len(self.journal), clone(self.state))
        return log

    def automatic_move(self) -> str:
        """What chance or the bot does next. The seed and the journal fix it, so a reload cannot change it."""
        if isinstance(self.pending, Chance):
            return id_of(self.pending.sample(Random(f"{self.seed}:chance:{self._draws}")))
        assert isinstance(self.pending, Decision)
        return id_of(self.game.bot_choice(str(self.next_bot), self.state, self.pending, Random(self.bot_seed)))

    @property
    def next_bot(self) -> str | None:
        return self.seats[self.pending.seat].bot if isinstance(self.pending, Decision) else None

    @property
    def bot_seed(self) -> str:
        return f"{self.seed}:bot:{len(self.journal)}"

    def advance(self) -> None:
        """Plays chance and the bots until a person must choose, the game ends or it reaches the step cap."""
        for _ in range(self.game.step_cap):
            if not self.automatic:
                return
            self.play(self.automatic_move())

    @property
    def undo_seat(self) -> int | None:
        """The seat that may take back its last choice. Chance, a reveal or another seat's decision ends that right."""
        return self.journal[-1].seat if self._undo else None

    @property
    def undoable(self) -> Decision | None:
        """The decision that `undo` would go back to."""
        if not self._undo:
            return None
        moment, _ = self._undo[-1]
        decision = self.game.pending(moment.state)
        assert isinstance(decision, Decision)
        return decision

    def undo(self) -> None:
        if not self._undo:
            raise BadInput("undo", "there is no move that can be taken back")
        moment, self.checkpoint = self._undo.pop()
        del self.journal[moment.at :]
        self.state = moment.state
        self.pending = self.game.pending(self.state)

    def resume(self, moment: Moment, journal: Sequence[Entry]) -> None:
        """Jumps to a recorded moment, keeping the journal up to it as history."""
        self.origin = self.checkpoint = moment
        self.state = clone(moment.state)
        self.pending = self.game.settle(self.state)
        self.journal = list(journal[: moment.at])
        self.facts = {}
        self.turns = {}
        self._draws = sum(entry.seat is None for entry in self.journal)
        self._undo = []

    def first_moment(self) -> Moment:
        """The earliest moment from which the journal replays."""
        return self.origin or Match(self.game, self.edition, self.seats, self.seed).checkpoint

    def branch(self, at: int) -> "Match":
        """A new match that has made only the first `at` moves of this one."""
        branch = Match(self.game, self.edition, self.seats, self.seed)
        branch.opening = self.opening
        if self.origin is not None:
            branch.resume(self.origin, self.journal)
        for entry in self.journal[len(branch.journal) : at]:
            branch.play(entry.move, entry.ms)
        return branch

    def events(self, seat: int | None) -> list[Event]:
        """What `seat` has been told, oldest first."""
        return [told.event for told in self.told(seat)]

    def told(self, seat: int | None, most: int | None = None, until: int | None = None) -> list[Told]:
        """The same with each event's place: the newest `most` of them, from the first `until` moves."""
        found: list[Told] = []
        for at in range(len(self.journal) if until is None else until, -1, -1):
            events = self.journal[at - 1].events if at else self.opening
            known = [event for event in events if event.visible_to(seat)]
            found += reversed([Told(event, at, number, self.turns.get(at)) for number, event in enumerate(known)])
            if most is not None and len(found) >= most:
                break
        return found[:most][::-1]

    def facts_between(self, first: int, last: int, seat: int | None) -> list[Fact]:
        """What `seat` saw happen in the moves that made the journal from `first` to `last` entries long."""
        return [fact for at in range(first, last + 1) for fact in self.facts.get(at, ()) if fact.visible_to(seat)]
