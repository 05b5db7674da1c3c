"""What every game must say about itself: typed choices, described chance, facts, and a view that lists its fields."""

import dataclasses
import re
from pathlib import Path
from typing import get_args

from cloakdice import games
from cloakdice.core.box import Box
from cloakdice.core.chance import Chance, Dice
from cloakdice.core.choice import Choice, id_of
from cloakdice.core.facts import Rolled
from cloakdice.core.pending import Decision
from cloakdice.core.schema import hints
from cloakdice.core.state import State
from cloakdice.core.view import OpenSteps, View
from tests.contract.playing import every_game, every_variant, finished, moments, variants


@every_variant
def test_every_choice_is_typed_and_its_id_reads_back(variant):
    for _, _, decision in moments(variant, 40, lambda pending: isinstance(pending, Decision)):
        offered = [*decision.choices, *(run.choice(run.values()[-1]) for run in decision.amounts)]
        for choice in offered:
            assert isinstance(choice, Choice)
            assert variant.game.read_choice(id_of(choice)) == choice
        assert decision.find(id_of(offered[-1])) == offered[-1]


@every_variant
def test_chance_asks_a_question_and_labels_each_outcome_differently(variant):
    for _, _, chance in moments(variant, 40, lambda pending: isinstance(pending, Chance)):
        labels = chance.labels()
        assert chance.source.question.endswith("?")
        assert len(set(labels.values())) == len(labels) == len(chance.odds())
        assert all(labels.values())


@every_variant
def test_every_roll_is_reported_as_a_fact(variant):
    match = finished(variant)
    for index, _, chance in moments(variant, 40, lambda pending: isinstance(pending, Chance)):
        if isinstance(chance.source, Dice):
            rolled = next(fact for fact in match.facts[index + 1] if isinstance(fact, Rolled))
            assert (rolled.dice, id_of(rolled.faces)) == (chance.source, match.journal[index].move)


def shown_fields(kind, options_type, seen):
    """Every field of every record that a value of this type can hold, the box and the options apart."""
    for argument in get_args(kind):
        yield from shown_fields(argument, options_type, seen)
    is_record = isinstance(kind, type) and (dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"))
    if not is_record or kind in seen or kind in (options_type, OpenSteps) or issubclass(kind, Box):
        return
    assert not issubclass(kind, State), "a view may not hold a state"
    seen.add(kind)
    yield f"{kind.__name__}: {', '.join(hints(kind))}"
    for hint in hints(kind).values():
        yield from shown_fields(hint, options_type, seen)


@every_game
def test_a_view_shows_only_the_fields_that_are_listed_for_it(game_id, request):
    """A record that the view shares with the state may gain a field. If it is no secret, run with --update-golden."""
    game, path = games.game(game_id), Path(__file__).with_name("golden") / f"{game_id}.view.txt"
    _, state, _ = next(moments(variants(game_id)[0], 1))
    view = game.view(state, 0)
    assert isinstance(view, View)
    listing = "".join(f"{line}\n" for line in shown_fields(type(view), game.options_type, set()))
    if request.config.getoption("--update-golden"):
        path.write_text(listing, "utf-8")
    assert listing == path.read_text("utf-8")


@every_game
def test_only_the_rules_look_at_the_steps_and_nothing_takes_an_id_apart(game_id):
    folder = games.game(game_id).folder
    for file in folder.rglob("*.py"):
        source = file.read_text("utf-8")
        assert not re.search(r"""(partition|split)\(":"|(startswith|removeprefix)\(f?"[\w-]+:""", source), file
        if "rules" not in file.relative_to(folder).with_suffix("").parts:
            assert not re.search(r"(state|view|table|seen)\.steps\[|\._steps", source), file
