"""The one JSON door between the browser and the engine."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from cloakdice import games
from cloakdice.core import scenario
from cloakdice.core.codec import Json, decode, parse_json
from cloakdice.core.errors import BadInput
from cloakdice.widgets.calculator import CalculatorWidget
from cloakdice.widgets.reply import Action, Reply, Visit, Widget
from cloakdice.widgets.scenario import ScenarioWidget
from cloakdice.widgets.table import TableWidget

Kind = Literal["calculator", "scenario", "table"]
KINDS = get_args(Kind)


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
    """Opens a widget if it has a `spec`, gives it an input if it has an `action`, and otherwise closes it."""

    widget: int
    spec: Spec | None = None
    visit: Visit = field(default_factory=Visit)
    action: Action | None = None


def create(spec: Spec, visit: Visit) -> Widget:
    exhibit = games.exhibit(spec.game)
    if spec.kind == "calculator":
        edition = exhibit.game.edition(spec.options)
        return CalculatorWidget(exhibit.form(spec.name), edition, spec.key or spec.name, spec.input, visit)
    if spec.kind == "scenario":
        return ScenarioWidget(exhibit, scenario.load(exhibit.game, spec.name), visit)
    return TableWidget(exhibit, visit)


class Door:
    """Holds the open widgets and answers requests for them."""

    def __init__(self) -> None:
        self._widgets: dict[int, Widget] = {}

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

    def _answer(self, request: Request) -> Reply:
        if request.spec is not None:
            widget = self._widgets[request.widget] = create(request.spec, request.visit)
            return widget.open()
        if request.action is None:
            self._widgets.pop(request.widget, None)
            return Reply()
        if request.widget not in self._widgets:
            raise BadInput("widget", "is not open")
        return self._widgets[request.widget].act(request.action)
