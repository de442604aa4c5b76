"""What the editor would reply, so that pages draw at once and the queue needs no Python."""

import json
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from dicechess_docgen import BuildError
from dicechess_scenarios import Scenario, Suite

from .._editor import Editor, Json


class BuiltView(NamedTuple):
    """`content` is deflated JSON. Views repeat themselves, and would be a site's largest files."""

    scenario: Scenario
    fails: bool
    content: bytes


class ViewCache:
    """Holds the scenarios' views from the last build, and older ones while a suite is damaged."""

    def __init__(self) -> None:
        self._views: dict[tuple[str, str], BuiltView] = {}

    def views(
        self, editor: Editor, suites: Mapping[str, Suite], *, keep_old: bool
    ) -> dict[tuple[str, str], BuiltView]:
        """By the suite's key and the scenario's id. A view is new only if its scenario changed."""
        views = {}
        for key, suite in suites.items():
            for scenario in suite.scenarios:
                view = self._views.get((key, scenario.id))
                if view is None or view.scenario != scenario:
                    view = _view(editor, key, scenario)
                views[key, scenario.id] = view
        self._views = self._views | views if keep_old else views
        return views


def reply_of(editor: Editor, operation: str, **body: object) -> Json:
    status, reply = editor.dispatch(operation, body)
    if status != 200:
        raise BuildError(f"the studio cannot be built: {reply['error']}")
    return reply


def compact_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), check_circular=False).encode()


def _view(editor: Editor, key: str, scenario: Scenario) -> BuiltView:
    view = reply_of(editor, "scenario-view", suite=key, id=scenario.id)
    read = reply_of(editor, "read-question", dfen=scenario.dfen, variant=scenario.variant)
    view["asked"] = {"read": read, "answer": reply_of(editor, "ask", setup=read["setup"])}
    return BuiltView(scenario, view["fails"], zlib.compress(compact_json(view), level=4))
