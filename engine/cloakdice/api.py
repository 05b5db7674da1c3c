"""The one JSON door between the browser and the engine."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any, Literal, cast, get_args

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.drawing.actions import read_action
from cloakdice.formats.data import Json, decode, parse_json
from cloakdice.formats.typed.reading import tidy_parameter
from cloakdice.widgets.messages import Reply, Visit, Widget
from cloakdice.widgets.unreadable import SetAside, set_aside

Kind = Literal[
    "calculator",
    "scenario",
    "diagram",
    "switch",
    "table",
    "course",
    "practice",
    "show",
    "box",
    "backup",
    "sandbox",
    "night",
    "puzzles",
    "mastery",
    "record",
    "daily",
    "endless",
]
KINDS = get_args(Kind)
_WHOLE_PAGE = {
    "table": ("table.table", "TableWidget"),
    "course": ("lessons.course", "CourseWidget"),
    "practice": ("lessons.practice", "PracticeWidget"),
    "puzzles": ("lessons.puzzles", "PuzzlesWidget"),
    "show": ("lessons.show", "ShowWidget"),
    "box": ("editions.box", "BoxWidget"),
    "record": ("challenges.record", "RecordWidget"),
    "daily": ("challenges.daily", "DailyWidget"),
    "endless": ("challenges.endless", "EndlessWidget"),
}


@dataclass(frozen=True)
class Spec:
    """Which widget a page asks for."""

    kind: Kind
    game: str = ""
    name: str = ""
    key: str = ""
    """The parameter of the address in which a calculator keeps its input."""
    input: Any = None
    options: Any = None


@dataclass(frozen=True)
class Request:
    """Opens a widget if it has a `spec`, gives it an input if it has an `action`, runs a `job`, or else closes it."""

    widget: int = 0
    game: str = ""
    job: str | None = None
    spec: Spec | None = None
    visit: Visit = field(default_factory=Visit)
    action: Any = None


def create(spec: Spec, visit: Visit) -> Widget:
    """Each kind is imported only when a page asks for it, since imports are most of the wait for the first widget.

    The build runs this to learn which code each kind needs. So import a game's part here, not later by its name.
    """
    if spec.kind == "backup":
        from cloakdice.widgets.backup import BackupWidget

        return BackupWidget(visit)
    exhibit = games.exhibit(spec.game)
    game = exhibit.game
    match spec.kind:
        case "calculator":
            from cloakdice.widgets.calculators.calculator import CalculatorWidget

            return CalculatorWidget(
                game, exhibit.form(spec.name), spec.key or spec.name, spec.input, spec.options, visit
            )
        case "scenario":
            from cloakdice.teaching.scenario import load
            from cloakdice.widgets.lessons.scenario import ScenarioWidget

            return ScenarioWidget(exhibit, load(game, spec.name), visit)
        case "diagram":
            from cloakdice.widgets.diagram import DiagramWidget

            return DiagramWidget(game, games.diagram(spec.game, spec.name), visit)
        case "sandbox":
            from cloakdice.widgets.sandbox.sandbox import SandboxWidget

            return SandboxWidget(exhibit, games.editor(spec.game), visit)
        case "night":
            from cloakdice.widgets.night.night import NightWidget

            return NightWidget(exhibit, games.night(spec.game), visit)
        case "mastery":
            from cloakdice.widgets.lessons.mastery import MasteryWidget

            return MasteryWidget(exhibit, spec.input, visit)
        case "switch":
            from cloakdice.widgets.editions.house_rule import HouseRuleWidget

            return HouseRuleWidget(game, spec.name, visit)
    module, name = _WHOLE_PAGE[spec.kind]
    return cast(Widget, getattr(import_module(f"cloakdice.widgets.{module}"), name)(exhibit, visit))


def prepare(spec_text: str) -> None:
    """Opens a widget for nobody and drops it, which leaves its imports done and its caches filled."""
    # If the widget is at fault, that is reported when a reader opens it.
    with suppress(Exception):
        spec = decode(Spec, parse_json(spec_text, "spec"))
        # A table's lobby draws no board, and the first drawing of a board is the slow one.
        query = {"bots": "easy", "seed": "1"} if spec.kind == "table" else {}
        create(spec, Visit(query=query)).open()


class Door:
    """Holds the open widgets and answers requests for them."""

    def __init__(self) -> None:
        self._widgets: dict[int, tuple[Widget, str, Mapping[str, str]]] = {}
        """Each with its game, and the stored records that it opened with."""

    def __call__(self, text: str) -> str:
        """Answers with a Reply, or with `{"error": ...}`; a fault of ours also gets a `report` to copy."""
        answer: Json
        try:
            answer = self._answer(decode(Request, parse_json(text, "request")))
        except BadInput as error:
            answer = {"error": str(error)}
        except Exception as error:
            from traceback import format_exc

            answer = {"error": f"The engine hit a fault: {error!r}", "report": format_exc()}
        return json.dumps(answer, default=vars, ensure_ascii=False)

    def _answer(self, request: Request) -> Json:
        if request.job is not None:
            from cloakdice import jobs

            return {"result": jobs.run(games.game(request.game), json.loads(request.job))}
        if request.spec is not None:
            query = {name: tidy_parameter(value) for name, value in request.visit.query.items()}
            widget = create(request.spec, replace(request.visit, query=query))
            self._widgets[request.widget] = widget, request.spec.game, request.visit.stored
            return widget.open()
        if request.action is None:
            self._widgets.pop(request.widget, None)
            return Reply()
        if request.widget not in self._widgets:
            raise BadInput("widget", "is not open")
        widget, game_id, records = self._widgets[request.widget]
        action = read_action([*widget.ACTIONS, SetAside], request.action)
        if isinstance(action, SetAside):
            return set_aside(game_id, action.key, records)
        return widget.act(action)
