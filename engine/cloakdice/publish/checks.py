"""What must hold between the engine, the scenarios and the pages before a site is built."""

from collections.abc import Mapping
from pathlib import Path

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.publish import asked, booklet, lesson_checks, one_page, rule_index
from cloakdice.publish.project import PACKAGE, BuildError, Project, fingerprint, progress, stamped
from cloakdice.publish.rule_index import HEADING, Rule
from cloakdice.teaching import scenario
from cloakdice.teaching.showing import Showing, showings


def check(docs: Path) -> tuple[dict[str, Rule], dict[str, Showing]]:
    """Returns the rules, and where each enforced one can be shown. Raises BuildError."""
    rules, shown = rule_index.scan(docs), dict[str, Showing]()
    for game in map(games.game, games.ids()):
        rule_index.check_game(rules, game)
        for page in (docs / game.id / "rules").glob("*.md"):
            _check_topic_page(page.relative_to(docs).as_posix(), page.read_text("utf-8"))
        one_page.check(docs, game.id, rules)
        try:
            booklet.index(docs, game.id, rules)
            asked.read(docs, game.id, rules)
            _check_scenarios(game, rules)
        except BadInput as error:
            raise BuildError(str(error)) from None
        if not (docs / game.id / "show.md").is_file():
            continue
        shown |= showings(game)
        if unseen := [rule for rule in game.rules if rule not in shown]:
            raise BuildError(f"no scenario or lesson triggers these rules: {', '.join(unseen)}")
    return rules, shown


def check_lessons(project: Project) -> None:
    """Explores each game that has a course, unless the engine and its glossary are as they were when it last passed."""
    for game in map(games.game, games.ids()):
        stamp = project.cache / f"explored-{game.id}"
        sources = [PACKAGE / "core", PACKAGE / "teaching", game.folder, project.docs / game.id / "glossary.md"]
        wanted = fingerprint(sources)
        if not scenario.names(game, "lessons") or stamped(stamp, wanted):
            continue
        progress(f"Exploring the lessons of {game.title}")
        if faults := list(lesson_checks.faults(project.docs, game)):
            raise BuildError("\n".join(faults))
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.write_text(wanted)


def _check_topic_page(name: str, markdown: str) -> None:
    if not rule_index.widget_blocks(markdown):
        raise BuildError(f"{name}: a rule page needs at least one widget")
    first_rule = HEADING.search(markdown)
    if first_rule and rule_index.widget_blocks(markdown[: first_rule.start()]):
        raise BuildError(f"{name}: state a rule before the first widget")


def _check_scenarios(game: AnyGame, rules: Mapping[str, Rule]) -> None:
    for each in scenario.load_all(game):
        scenario.verify(game, each)
        games.exhibit(game.id).quoting(scenario.Attempt(game, each).with_measures(" ".join(each.texts())))
        for rule in (*each.teaches, *(mistake.rule for mistake in each.mistakes)):
            rule_index.require(rules, rule, each.id)
