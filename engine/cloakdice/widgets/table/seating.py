"""Who plays a new game, and how: from the last set-up, or from an address."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from cloakdice.core.bot import BotName
from cloakdice.core.errors import BadInput, quote, unknown
from cloakdice.core.game import AnyGame
from cloakdice.core.match import CODE_NAMES, Match, Seat
from cloakdice.core.options import PLAYERS
from cloakdice.core.schema import Range, Size
from cloakdice.formats.data import encode
from cloakdice.formats.editions import read_edition
from cloakdice.formats.options import describe
from cloakdice.formats.records import LastSetUp
from cloakdice.formats.save import LARGEST_EXACT_NUMBER
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import read_fields
from cloakdice.widgets.editions.own import OwnEdition
from cloakdice.widgets.stage.pacing import Pace

USUAL_BOT: BotName = "normal"
READER = ("you", "your")
"""What the log calls whoever is reading it."""


@dataclass(frozen=True)
class Place:
    name: Annotated[str, Size(0, 30)] = ""
    bot: str | None = None


@dataclass(frozen=True)
class Seating:
    places: tuple[Place, ...]
    options: Mapping[str, Any]
    pace: Pace = Pace.NORMAL
    seed: Annotated[int, Range(-LARGEST_EXACT_NUMBER, LARGEST_EXACT_NUMBER)] | None = None
    coach: bool = False


def usual(game: AnyGame, own: OwnEdition) -> Seating:
    rivals = game.seat_count(read_edition(game).options) - 1
    return Seating((Place(), *[Place(bot=USUAL_BOT)] * rivals), own.options)


def to_remember(seating: Seating, own: OwnEdition) -> LastSetUp:
    """The house rules are remembered with it, so that a later change to one of them can be noticed."""
    return LastSetUp(seating=encode(replace(seating, seed=None)), house_rules=own.options)


def remembered(game: AnyGame, last: LastSetUp, own: OwnEdition) -> Seating:
    """The last set-up, under any house rule that the reader has changed since. If it no longer fits, the usual one."""
    try:
        seating = _with_known_bots(game, read_fields(Seating, last.seating))
        read_edition(game, dict(seating.options), seats=len(seating.places))
    except BadInput:
        return usual(game, own)
    unchanged = {
        name: value for name, value in seating.options.items() if own.options.get(name) == last.house_rules.get(name)
    }
    return replace(seating, options={**own.options, **unchanged})


def _with_known_bots(game: AnyGame, seating: Seating) -> Seating:
    for place in seating.places:
        if place.bot is not None and place.bot not in game.bot_names:
            raise unknown("seating", "bot", place.bot, game.bot_names)
    return seating


def from_query(game: AnyGame, query: Mapping[str, str], base: Seating) -> Seating:
    """Reads `?seed=7&bots=easy,hard&pace=fast` and any of the game's options. Other parameters are not ours."""
    names = {reading.plain(option.name): option.name for option in describe(game.options_type)}
    asked = {names[reading.plain(key)]: value for key, value in query.items() if reading.plain(key) in names}
    options = encode(read_edition(game, asked).options)
    rivals = [reading.one_of(bot, game.bot_names, "bots", "bot") for bot in reading.word_list(query.get("bots", ""))]
    if PLAYERS in asked:
        base = resized(game, base, options[PLAYERS])
    data = encode(base)
    if rivals:
        data["places"] = [{}, *({"bot": bot} for bot in rivals)]
    read_edition(game, asked, seats=len(data["places"]))
    data["options"] |= {name: options[name] for name in asked if name != PLAYERS}
    data |= {key: query[key] for key in ("seed", "pace", "coach") if key in query}
    return read_fields(Seating, data)


def resized(game: AnyGame, seating: Seating, count: int) -> Seating:
    count = max(game.seats[0], min(count, game.seats[-1]))
    extra = [Place(bot=seating.places[-1].bot)] * count
    return replace(seating, places=(*seating.places, *extra)[:count])


def duel(seating: Seating, bot: str) -> Seating:
    """The first person of this seating against one bot, with a fresh deal."""
    person = next((place for place in seating.places if place.bot is None), Place())
    return replace(seating, places=(person, Place(bot=bot)), seed=None)


def begin(game: AnyGame, seating: Seating, own: OwnEdition, entropy: int) -> Match:
    _check_names(seating)
    unnamed = default_names(game, seating)
    seats = [Seat(place.name.strip() or unnamed[index], place.bot) for index, place in enumerate(seating.places)]
    edition = read_edition(game, dict(seating.options), own.box, seats=len(seats))
    match = Match(game, edition, seats, entropy if seating.seed is None else seating.seed)
    game.check_seating(edition.options, match.people)
    return match


def default_names(game: AnyGame, seating: Seating) -> list[str]:
    """What each seat is called if it is given no name. None of them is a name that someone has taken."""
    taken = {reading.plain(place.name) for place in seating.places}
    code_names = iter(name for name in CODE_NAMES if reading.plain(name) not in taken)
    names = []
    for number, place in enumerate(seating.places, 1):
        rival = game.rival(place.bot)
        if rival is not None and rival.name not in names and reading.plain(rival.name) not in taken:
            names.append(rival.name)
        elif place.bot is not None and not place.name.strip():
            names.append(next(code_names))
        else:
            names.append(f"Seat {number}" if f"player {number}" in taken else f"Player {number}")
    return names


def _check_names(seating: Seating) -> None:
    people = [place for place in seating.places if place.bot is None]
    taken = set()
    for index, place in enumerate(seating.places):
        name = reading.plain(place.name)
        field = f"places[{index}].name"
        if name in READER and people != [place]:
            raise BadInput(field, f"the table says {quote(place.name)} to whoever is looking, so choose another")
        if name and name in taken:
            raise BadInput(field, f"two players are called {quote(place.name)}")
        taken.add(name)
