"""The `cloakdice` command."""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NoReturn

from cloakdice import games
from cloakdice.core.bot import BOT_NAMES
from cloakdice.core.box import LARGEST_BOX
from cloakdice.core.edition import Edition
from cloakdice.core.errors import BadInput, quote
from cloakdice.core.game import AnyGame
from cloakdice.core.match import Match
from cloakdice.core.pending import Over
from cloakdice.core.schema import Range
from cloakdice.formats import save
from cloakdice.formats.boxes import read_box
from cloakdice.formats.calculations import answer
from cloakdice.formats.data import Json, encode, parse_json
from cloakdice.formats.editions import read_edition
from cloakdice.formats.options import describe
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import parse_toml
from cloakdice.publish import rule_index
from cloakdice.publish.project import BuildError, Project
from cloakdice.search.simulate import Simulation, Tally
from cloakdice.teaching import scenario


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput("", message)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parser().parse_args(argv)
        args.run(args)
    except BadInput as error:
        return _fail(str(error), 2)
    except BuildError as error:
        return _fail(str(error), 1)
    except BrokenPipeError:
        return 0
    except OSError as error:
        return _fail(f"{error.filename or 'file'}: {error.strerror}", 2)
    except KeyboardInterrupt:
        return 130
    return 0


def _fail(message: str, status: int) -> int:
    print(f"cloakdice: {' '.join(message.splitlines()) if status == 2 else message}", file=sys.stderr)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="cloakdice", description="A rulebook you can play.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Any, summary: str, group: Any = commands) -> Any:
        sub = group.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        return sub

    build = command("build", _build, "write the static site")
    build.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR")
    build.add_argument("--site-url", metavar="URL", help="the public address, for canonical links and the sitemap")
    command("serve", _serve, "build the site and serve it on loopback").add_argument(
        "--port", default="8000", metavar="N"
    )
    command("catalog", _catalog, "list every game's rules, calculators, scenarios and house rules as JSON")

    calc = command("calc", _calc, "print a calculator's result as JSON")
    calc.add_argument("calculator", metavar="GAME.NAME")
    calc.add_argument("input", metavar="JSON")

    simulate = command("simulate", _simulate, "let bots play, with seats rotated")
    simulate.add_argument("game", metavar="GAME")
    simulate.add_argument(
        "--bots", required=True, metavar="A,B", help=f"one per seat, from {', '.join(BOT_NAMES)} and the game's rivals"
    )
    simulate.add_argument("--games", default="100", metavar="N")
    simulate.add_argument("--seed", default="0", metavar="S")
    simulate.add_argument("--save-dir", type=Path, metavar="DIR", help="write each game there as a save")
    simulate.add_argument("--json", action="store_true")

    for sub in (calc, simulate):
        sub.add_argument("--option", action="append", default=[], metavar="K=V")
        sub.add_argument("--box", type=Path, metavar="FILE")

    command("replay", _replay, "open a save and say how it stands").add_argument("file", type=Path, metavar="FILE")

    box = commands.add_parser("box", help="export or check components").add_subparsers(required=True, metavar="ACTION")
    command("export", _box_export, "print a game's components as TOML", box).add_argument("game", metavar="GAME")
    command("check", _box_check, "validate a components file", box).add_argument("file", type=Path, metavar="FILE")
    return parser


def _print(data: Json) -> None:
    print(json.dumps(data))


def _number(text: str, flag: str, bounds: Range) -> int:
    value = reading.whole_number(text, flag)
    bounds.check(value, flag)
    return value


def _read(path: Path, limit: int) -> str:
    from cloakdice.formats.typed.files import file_text

    with path.open("rb") as file:
        return file_text(file.read(limit + 1), str(path), limit)


def _box_data(path: Path) -> Json:
    return parse_toml(_read(path, LARGEST_BOX), str(path))


def _edition(game: AnyGame, args: argparse.Namespace, seats: int | None = None) -> Edition[Any, Any]:
    options = {}
    for pair in args.option:
        name, equals, value = pair.partition("=")
        if not equals:
            raise BadInput("--option", f"expected NAME=VALUE, got {quote(pair)}")
        options[name] = value
    edition = read_edition(game, options, args.box and _box_data(args.box), seats)
    game.check_winnable(edition.box)
    return edition


def _build(args: argparse.Namespace) -> None:
    from cloakdice.publish.build import build

    build(Project.find(), args.out, args.site_url)


def _serve(args: argparse.Namespace) -> None:
    from cloakdice.publish.build import build
    from cloakdice.publish.serve import listen

    project = Project.find()
    with listen(project.served, _number(args.port, "--port", Range(0, 65535))) as server:
        build(project, project.served)
        print(f"Serving Cloak & Dice at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def _catalog(args: argparse.Namespace) -> None:
    index = rule_index.scan(Project.find().docs)
    listing = {}
    for game in map(games.game, games.ids()):
        listing[game.id] = {
            "rules": [
                {"id": rule.id, "source": rule.source, "url": rule.url}
                | ({"printed_at": rule.printed_at} if rule.printed_at else {})
                for rule in index.values()
                if rule.game == game.id
            ],
            "calculators": [f"{game.id}.{calculator.name}" for calculator in game.calculators],
            "scenarios": [f"{game.id}.{name}" for name in scenario.names(game)],
            "house_rules": [option.name for option in describe(game.options_type) if option.house_rule],
        }
    _print({"games": listing})


def _calc(args: argparse.Namespace) -> None:
    game_id, _, name = args.calculator.partition(".")
    game = games.game(game_id)
    _print(answer(game, name, parse_json(args.input, "input"), _edition(game, args)))


def _simulate(args: argparse.Namespace) -> None:
    game = games.game(args.game)
    bots = [reading.one_of(bot, game.bot_names, "--bots", "bot") for bot in reading.word_list(args.bots)]
    game.check_seats(len(bots), "--bots")
    total = _number(args.games, "--games", Range(1, 10_000_000))
    seed = _number(args.seed, "--seed", Range(-(2**53) + 1, 2**53 - 1))
    simulation = Simulation(game, _edition(game, args, len(bots)), bots, seed)

    def keep(match: Match) -> None:
        args.save_dir.mkdir(parents=True, exist_ok=True)
        path = args.save_dir / f"{game.id}-{seed}-{simulation.tally.games:05}.json"
        path.write_text(json.dumps(save.dump(match)), "utf-8")

    started = shown = time.perf_counter()
    for done in range(1, total + 1):
        simulation.play_next(keep if args.save_dir else None)
        if time.perf_counter() - shown > 2 or done == total:
            shown = time.perf_counter()
            print(f"{done:,} of {total:,} games", file=sys.stderr)
    report = _report(simulation.tally, time.perf_counter() - started)
    if args.json:
        _print(report)
        return
    for bot, wins in zip(bots, report["wins"], strict=True):
        print(f"{bot:<8}{wins:>10g} wins  {wins / total:.1%}")
    for name, value in report.items():
        if name != "wins":
            print(f"{name.replace('_', ' ')}: {value}")


def _report(tally: Tally, seconds: float) -> Json:
    def plain(wins: Fraction) -> float:
        return int(wins) if wins.denominator == 1 else float(wins)

    return {
        "games": tally.games,
        "wins": [plain(wins) for wins in tally.wins],
        "wins_by_seat": [plain(wins) for wins in tally.wins_by_seat],
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "endings": dict(sorted(tally.endings.items())),
        "median_turns": statistics.median(tally.turns),
        "steps": tally.steps,
        "seconds": round(seconds, 6),
    }


def _replay(args: argparse.Namespace) -> None:
    data = parse_json(_read(args.file, save.LARGEST_SAVE), str(args.file))
    match = save.load(games.game(save.game_of(data)), data)
    over = match.pending if isinstance(match.pending, Over) else None
    _print({"game": match.game.id, "steps": len(match.journal), "over": over is not None, "result": encode(over)})


def _box_export(args: argparse.Namespace) -> None:
    sys.stdout.buffer.write((games.game(args.game).folder / "box.toml").read_bytes())


def _box_check(args: argparse.Namespace) -> None:
    data = _box_data(args.file)
    if not isinstance(data.get("game"), str):
        raise BadInput("box.game", "is missing; it names the game that the box is for")
    game = games.game(data["game"])
    _print({"game": game.id, "warnings": game.check_box(read_box(game, data))})
