"""An engine that is a Python object, held to the same protocol as one in its own process."""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

from .._model import Answers, EngineError
from .._variants import DEFAULT_VARIANT
from .limits import MAX_LISTED_TURNS, STDERR_TAIL_LINES
from .replies import Message, RemoteAnswers, Reply, excerpt

if TYPE_CHECKING:
    from .._model import Scenario


class PythonEngine:
    """An `Engine` over ``moves(dfen)``, ``turns(dfen)`` and ``apply(dfen, turn)``.

    The object may have any of the three. A plain function stands for ``moves``. Classical
    scenarios go to its ``classic`` attribute: another such engine, which may also have
    ``perft(fen, depth)`` and ``outcome(fen)``.
    """

    def __init__(self, engine: object) -> None:
        self._methods = {
            "dice": _methods(engine, ("moves", "turns", "apply", "count")),
            "classic": _methods(
                getattr(engine, "classic", None), ("moves", "apply", "perft", "outcome")
            ),
        }
        # Any list or string has a count.
        if self._methods["dice"].keys() <= {"count"} and not self._methods["classic"]:
            raise TypeError(
                "an engine is a function from a DFEN to its moves, or an object with the methods "
                f"moves, turns or apply; this is {excerpt(repr(engine))}"
            )

    def __call__(self, scenario: Scenario) -> Answers:
        return RemoteAnswers(self._ask, scenario.fen_as_written, scenario.variant)

    def _ask(self, question: Message) -> Reply:
        request = json.dumps(question)
        try:
            return Reply(self._answer(question), request)
        except NotImplementedError:
            return Reply({"unsupported": True}, request)
        except Exception as error:
            if question["op"] == "apply" and isinstance(error, ValueError):
                return Reply({"error": str(error)}, request)
            trace = "".join(traceback.format_exception(error)).splitlines()[-STDERR_TAIL_LINES:]
            cause = f"the engine raised {type(error).__name__}: {excerpt(str(error))}"
            raise EngineError(cause, request, "\n".join(trace)) from None

    def _answer(self, question: Message) -> Message:
        op, dfen = question["op"], question["dfen"]
        method = self._methods[question.get("variant", DEFAULT_VARIANT)].get(op)
        if method is None:
            raise NotImplementedError
        if op == "apply":
            after = method(dfen, question["turn"])
            return {"error": "None"} if after is None else {"dfen": str(after)}
        answer = method(dfen, question["depth"]) if op == "perft" else method(dfen)
        if (
            op not in ("moves", "turns")
            or isinstance(answer, str)
            or not isinstance(answer, Iterable)
        ):
            return {op: answer}
        entries = islice(answer, 2 * MAX_LISTED_TURNS)  # a generator may never end
        return {op: list(map(str if op == "moves" else _moves_of, entries))}


def _methods(engine: object, ops: tuple[str, ...]) -> dict[str, Callable[..., Any]]:
    methods = {op: method for op in ops if callable(method := getattr(engine, op, None))}
    return {"moves": engine} if not methods and callable(engine) else methods


def _moves_of(turn: object) -> list[str]:
    return list(map(str, turn)) if isinstance(turn, list | tuple) else str(turn).split()
