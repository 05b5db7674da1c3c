"""What must hold between the engine, the scenarios and the pages before a site is built."""

from collections.abc import Mapping
from pathlib import Path

from cloakdice import games
from cloakdice.core import scenario
from cloakdice.core.errors import BadInput
from cloakdice.core.game import AnyGame
from cloakdice.core.showing import Showing, showings
from cloakdice.publish import rule_index
from cloakdice.publish.project import BuildError
from cloakdice.publish.rule_index import FENCE, Rule


def check(docs: Path) -> tuple[dict[str, Rule], dict[str, Showing]]:
    """Returns the rules, and where each enforced one can be shown. Raises BuildError."""
    rules, shown = rule_index.scan(docs), dict[str, Showing]()
    for game in map(games.game, games.ids()):
        rule_index.check_game(rules, game)
        for page in (docs / game.id / "rules").glob("*.md"):
            if not any(fence[2] == "widget" for fence in FENCE.finditer(page.read_text("utf-8"))):
                raise BuildError(f"{page.relative_to(docs)}: a rule page needs at least one widget")
        try:
            _check_scenarios(game, rules)
        except BadInput as error:
            raise BuildError(str(error)) from None
        if not (docs / game.id / "show.md").is_file():
            continue
        shown |= showings(game)
        if unseen := [rule for rule in game.rules if rule not in shown]:
            raise BuildError(f"no scenario or lesson triggers these rules: {', '.join(unseen)}")
    return rules, shown


def _check_scenarios(game: AnyGame, rules: Mapping[str, Rule]) -> None:
    for each in scenario.load_all(game):
        scenario.verify(game, each)
        feedback = (mistake.feedback for mistake in each.mistakes)
        games.exhibit(game.id).quoting(" ".join((each.brief, each.goal, each.success, *each.hints, *feedback)))
        for rule in (*each.teaches, *(mistake.rule for mistake in each.mistakes)):
            rule_index.require(rules, rule, each.id)
