"""One game in progress: who sits where, its journal, seeded chance and bots, and undo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Literal

from cloakdice.core.clone import clone
from cloakdice.core.codec import Range, Size
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput, Illegal, quote
from cloakdice.core.game import AnyGame
from cloakdice.core.log import Event, Log
from cloakdice.core.pending import Chance, Decision, Over, Pending, Refusal

CODE_NAMES = ("Heron", "Lynx", "Viper", "Magpie", "Otter", "Wasp")
Seed = Annotated[int, Range(-(2**53) + 1, 2**53 - 1)]
"""Bounded so that it passes through JavaScript unchanged."""
Watcher = Callable[[Sequence[Event]], None]


@dataclass(frozen=True, slots=True)
class Seat:
    name: Annotated[str, Size(1, 30)]
    bot: Literal["random", "easy", "normal", "hard"] | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """A seat's choice, or a chance outcome if `seat` is None, with the events that followed."""

    seat: int | None
    move: str
    events: tuple[Event, ...] = ()
    ms: Annotated[int, Range(0, 10**9)] = 0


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
        self.game = game
        self.edition = edition
        self.seats = tuple(seats)
        self.seed = seed
        self.state = game.setup(edition.options, edition.box) if start is None else start
        log = Log()
        self.pending: Pending = game.settle(self.state, log)
        self.opening = tuple(log.events)
        self.journal: list[Entry] = []
        self.checkpoint = Moment(0, clone(self.state))
        """The last turn boundary."""
        self.origin = None if start is None else self.checkpoint
        """Where a replay begins, if not at the set-up."""
        self._draws = 0
        self._undo: list[tuple[Moment, Moment]] = []

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def automatic(self) -> bool:
        """Whether chance or a bot moves next."""
        return isinstance(self.pending, Chance) or self.next_bot is not None

    def play(self, move: str, ms: int = 0, watch: Watcher | None = None) -> None:
        """Makes the pending choice, `ms` after it was offered, or takes a chance outcome.

        `watch` is called between the steps that follow, with the move's events so far. Raises Illegal.
        """
        pending = self.pending
        seat = pending.seat if isinstance(pending, Decision) else None
        timer = pending.timer if isinstance(pending, Decision) else None
        if isinstance(pending, Over) or not pending.allows(move):
            refusal = None if isinstance(pending, Chance) else self.game.why_not(self.state, seat or 0, move)
            raise Illegal(f"move {quote(move)}", refusal or Refusal(pending.rule, "Chance cannot give that."))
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
        self.journal.append(Entry(seat, move, tuple(log.events), ms))
        self._draws += seat is None
        if self.state.turn != turn or isinstance(self.pending, Over):
            self.checkpoint = Moment(len(self.journal), clone(self.state))

    def automatic_move(self) -> str:
        """What chance or the bot does next. The seed and the journal fix it, so a reload cannot change it."""
        if isinstance(self.pending, Chance):
            return self.pending.sample(Random(f"{self.seed}:chance:{self._draws}"))
        assert isinstance(self.pending, Decision)
        return self.game.bot_choice(str(self.next_bot), self.state, self.pending, Random(self.bot_seed))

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

    def events(self, seat: int | None, last: int | None = None) -> list[Event]:
        """What `seat` has been told, oldest first; with `last`, only that many of the newest."""
        found: list[Event] = []
        for index in range(len(self.journal) - 1, -2, -1):
            events = self.journal[index].events if index >= 0 else self.opening
            found.extend(event for event in reversed(events) if event.visible_to(seat))
            if last is not None and len(found) >= last:
                break
        return found[:last][::-1]
