"""Keeps the questions that the first release did not ask from failing an engine written for it.

Such an engine should reply ``unsupported``, but it may as well give an error, crash, stay silent
or answer another question. If it does so for the simplest position too, it has never heard of
the question. Otherwise the breakdown is the engine's fault, as with any other.
"""

from __future__ import annotations

from collections.abc import Callable

from .._model import EngineError, UnsupportedError
from .messages import Message, Reply, simplest, unanswered

_ASKED_FROM_THE_START = {
    "dice": {"moves", "turns", "apply", "count"},
    "classic": {"moves", "turns", "apply", "count", "perft", "outcome"},
}
_CLASSICAL_PERFT_OF_SIMPLEST = 7


class Additions:
    """Asks like ``ask``, but raises `UnsupportedError` for a question new to the engine."""

    def __init__(self, ask: Callable[[Message], Reply]) -> None:
        self._ask = ask
        self._known = {(game, op) for game, ops in _ASKED_FROM_THE_START.items() for op in ops}
        self._unknown: dict[tuple[str, str], str] = {}  # with what the engine did instead

    def __call__(self, question: Message) -> Reply:
        kind = question.get("variant", "dice"), question["op"]
        if kind in self._known:
            return self._ask(question)
        if kind not in self._unknown:
            outcome = self._attempt(question)
            if isinstance(outcome, Reply) and outcome.is_unsupported:
                return outcome
            if not (sign := self._sign_of_ignorance(question, outcome)):
                self._known.add(kind)
                if isinstance(outcome, EngineError):
                    raise outcome
                return outcome
            self._unknown[kind] = sign
        raise UnsupportedError(f"{unanswered(question)} ({self._unknown[kind]})")

    def _sign_of_ignorance(self, question: Message, outcome: Reply | EngineError) -> str | None:
        op = question["op"]
        if op != "perft" and not _trouble(op, outcome):
            return None
        probed = self._attempt(simplest(question))
        if isinstance(probed, Reply) and probed.body.get("perft") == _CLASSICAL_PERFT_OF_SIMPLEST:
            return "it counts as in classical chess"
        return _trouble(op, outcome) and _trouble(op, probed)

    def _attempt(self, question: Message) -> Reply | EngineError:
        try:
            return self._ask(question)
        except EngineError as error:
            return error


def _trouble(op: str, outcome: Reply | EngineError) -> str | None:
    if isinstance(outcome, EngineError):
        return outcome.cause
    try:
        if not outcome.is_unsupported:
            outcome.value(op)
    except EngineError as error:
        return error.cause
    return None
