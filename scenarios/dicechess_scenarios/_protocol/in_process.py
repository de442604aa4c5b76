"""The transport for an engine that is a Python object in this process."""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from .._model import EngineError
from .._variants import DEFAULT_VARIANT
from .limits import MAX_LISTED_TURNS, STDERR_TAIL_LINES
from .messages import Message, Reply, excerpt

_DICE_METHODS = ("moves", "turns", "apply", "count", "results", "perft", "capture_rolls", "outcome")


class ObjectTransport:
    """Calls an object's ``moves(dfen)``, ``turns(dfen)``, ``apply(dfen, turn)`` and so on.

    The object may have a method for any op. A plain function stands for ``moves``. Questions about
    the other games go to its ``dice960`` and ``classic`` attributes, which are such objects too.
    """

    def __init__(self, engine: object) -> None:
        self._methods = {
            "dice": _methods(engine, _DICE_METHODS),
            "dice960": _methods(getattr(engine, "dice960", None), _DICE_METHODS),
            "classic": _methods(
                getattr(engine, "classic", None), ("moves", "apply", "perft", "outcome")
            ),
        }
        # `count` alone does not make an engine: every list and string has that method.
        if all(methods.keys() <= {"count"} for methods in self._methods.values()):
            raise TypeError(
                "an engine is a function from a DFEN to its moves, or an object with the methods "
                f"moves, turns, apply or results; this is {excerpt(repr(engine))}"
            )

    def send(self, question: Message) -> Reply:
        request = json.dumps(question)
        try:
            return Reply(self._answer(question), request)
        except NotImplementedError:
            return Reply({"unsupported": True}, request)
        except Exception as error:
            if question["op"] == "apply" and isinstance(error, ValueError):
                return Reply({"error": str(error) or type(error).__name__}, request)
            trace = "".join(traceback.format_exception(error)).splitlines()[-STDERR_TAIL_LINES:]
            cause = f"the engine raised {type(error).__name__}: {excerpt(str(error))}"
            raise EngineError(cause, request, "\n".join(trace)) from None

    def close(self, grace: float = 0) -> None:
        pass

    def _answer(self, question: Message) -> Message:
        op, dfen = question["op"], question["dfen"]
        name = "capture_rolls" if op == "captureRolls" else op
        method = self._methods[question.get("variant", DEFAULT_VARIANT)].get(name)
        if method is None:
            raise NotImplementedError
        if op == "apply":
            after = method(dfen, list(question["turn"]))  # a copy, which the engine may change
            return {"error": "None"} if after is None else {"dfen": str(after)}
        answer = method(dfen, question["depth"]) if op == "perft" else method(dfen)
        if op == "results" and isinstance(answer, Mapping):
            return {op: [{"turn": _moves_of(t), "dfen": str(after)} for t, after in answer.items()]}
        is_list = isinstance(answer, Iterable) and not isinstance(answer, str)
        if op not in ("moves", "turns", "results") or not is_list:
            return {op: answer}
        entries = islice(answer, 2 * MAX_LISTED_TURNS)  # a generator may never end
        return {op: list(map({"turns": _moves_of, "results": _result}.get(op, str), entries))}


def _methods(engine: object, ops: tuple[str, ...]) -> dict[str, Callable[..., Any]]:
    methods = {op: method for op in ops if callable(method := getattr(engine, op, None))}
    if callable(engine) and methods.keys().isdisjoint(("moves", "turns", "apply")):
        methods["moves"] = engine
    return methods


def _moves_of(turn: object) -> list[str]:
    return list(map(str, turn)) if isinstance(turn, list | tuple) else str(turn).split()


def _result(entry: object) -> object:
    """A position, or an entry as the protocol has it."""
    return entry if isinstance(entry, dict) else str(entry)
