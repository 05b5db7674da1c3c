"""The one JSON door between the browser and the engine."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Literal, cast, get_args

from cloakdice import games
from cloakdice.core.codec import Json, decode, parse_json
from cloakdice.core.errors import BadInput
from cloakdice.widgets import stored
from cloakdice.widgets.reply import Action, Reply, Visit, Widget

Kind = Literal["calculator", "scenario", "switch", "table", "course", "practice", "show", "box"]
KINDS = get_args(Kind)
_WHOLE_PAGE = {
    "table": ("table", "TableWidget"),
    "course": ("course", "CourseWidget"),
    "practice": ("practice", "PracticeWidget"),
    "show": ("show", "ShowWidget"),
    "box": ("box", "BoxWidget"),
}


@dataclass(frozen=True)
class Spec:
    """Which widget a page asks for."""

    kind: Kind
    game: str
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
    action: Action | None = None


def create(spec: Spec, visit: Visit) -> Widget:
    """Each kind is imported only when a page asks for it, since imports are most of the wait for the first widget."""
    exhibit = games.exhibit(spec.game)
    game = exhibit.game
    match spec.kind:
        case "calculator":
            from cloakdice.widgets.calculator import CalculatorWidget

            return CalculatorWidget(
                game, exhibit.form(spec.name), spec.key or spec.name, spec.input, spec.options, visit
            )
        case "scenario":
            from cloakdice.core.scenario import load
            from cloakdice.widgets.scenario import ScenarioWidget

            return ScenarioWidget(exhibit, load(game, spec.name), visit)
        case "switch":
            from cloakdice.widgets.house_rule import HouseRuleWidget

            return HouseRuleWidget(game, spec.name, visit)
    module, name = _WHOLE_PAGE[spec.kind]
    return cast(Widget, getattr(import_module(f"cloakdice.widgets.{module}"), name)(exhibit, visit))


class Door:
    """Holds the open widgets and answers requests for them."""

    def __init__(self) -> None:
        self._widgets: dict[int, tuple[Widget, str, Mapping[str, str]]] = {}
        """Each with its game, and the stored records that it opened with."""

    def prepare(self, game_id: str) -> None:
        """Does the imports and the reading that any widget of a game needs."""
        games.exhibit(game_id).game.edition()
        import_module("cloakdice.widgets.calculator")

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
            widget = create(request.spec, request.visit)
            self._widgets[request.widget] = widget, request.spec.game, request.visit.stored
            return widget.open()
        if request.action is None:
            self._widgets.pop(request.widget, None)
            return Reply()
        if request.widget not in self._widgets:
            raise BadInput("widget", "is not open")
        widget, game_id, records = self._widgets[request.widget]
        if request.action.do == stored.SET_ASIDE:
            return stored.set_aside(game_id, request.action.flag, records)
        return widget.act(request.action)
