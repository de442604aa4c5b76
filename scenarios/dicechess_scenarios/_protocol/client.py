"""An engine in any language, asked over the protocol and restarted when it breaks down."""

from __future__ import annotations

import json
import math
import os
import shlex
import time
from collections import Counter
from typing import TYPE_CHECKING, Self

from .._model import EngineError, EngineFailureKind
from .._variants import DEFAULT_VARIANT
from . import limits
from .additions import Additions
from .messages import Message, Reply, excerpt, simplest
from .process import EngineProcess, EngineStartError
from .replies import RemoteAnswers

if TYPE_CHECKING:
    from .._model import Scenario


class OutsideEngine:
    """An `Engine` that runs ``command``, from the first request until it is closed.

    Any request may raise `EngineStartError`, after which there is no point in going on, or
    `EngineError`, after which there is.
    """

    def __init__(self, command: str, timeout: float = limits.DEFAULT_TIMEOUT) -> None:
        if not 0 < timeout < math.inf:
            raise EngineStartError(f"the time-out must be a number of seconds above 0: {timeout:g}")
        self.command = command
        self._arguments = _split(command)
        self._timeout = timeout
        self._process: EngineProcess | None = None
        self._last_id = 0
        self._can_start = False
        self._breakdowns: Counter[str] = Counter()  # in a row, by kind of request
        self._given_up: dict[str, EngineFailureKind] = {}
        self._ask_with_care = Additions(self._ask)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        self._stop(0 if error_type else limits.EXIT_GRACE)

    def close(self) -> None:
        """End the engine and every process that it started."""
        self._stop(limits.EXIT_GRACE)

    def __call__(self, scenario: Scenario) -> RemoteAnswers:
        return self.about(scenario.fen_as_written, scenario.variant)

    def about(self, dfen: str, variant: str = DEFAULT_VARIANT) -> RemoteAnswers:
        """The engine's answers about a position, which is sent exactly as it is given."""
        return RemoteAnswers(self._ask_with_care, dfen, variant)

    def try_to_start(self) -> None:
        """Raise `EngineStartError` now, if the first request would."""
        self._probe({"op": "moves"})

    def _ask(self, question: Message) -> Reply:
        variant = question.get("variant", DEFAULT_VARIANT)
        game = {DEFAULT_VARIANT: "", "classic": "classical "}.get(variant, f"{variant} ")
        kind = f'{game}"{question["op"]}"'
        if self._breakdowns[kind] >= limits.BREAKDOWNS_BEFORE_PROBE:
            self._breakdowns[kind] = 0
            if breakdown := self._probe(question):
                self._given_up[kind] = breakdown
        if kind in self._given_up:
            raise EngineError(
                f"not asked: the engine broke down on {limits.BREAKDOWNS_BEFORE_PROBE} {kind} "
                "requests in a row, and then on the simplest one",
                kind=self._given_up[kind],
            )
        self._breakdowns[kind] += 1
        reply = self._request(question)
        self._breakdowns[kind] = 0
        return reply

    def _probe(self, question: Message) -> EngineFailureKind | None:
        """How the engine breaks down on this kind of question about the simplest position."""
        try:
            self._request(simplest(question))
        except EngineError as error:
            return error.kind
        return None

    def _request(self, question: Message) -> Reply:
        self._last_id += 1
        request = json.dumps({"id": self._last_id, **question})
        began = time.monotonic()
        process = self._process or self._start()
        try:
            body = _decode(process.exchange(f"{request}\n".encode(), self._timeout), self._last_id)
            if stray := process.stray_output():
                raise EngineError(f"the engine wrote more after its reply: {_shown(stray)}")
        except EngineError as error:
            stderr = process.stderr_tail()
            self._stop()
            if error.kind == "crash" and not self._can_start:
                self._require_start(time.monotonic() - began)
            raise EngineError(error.cause, request, stderr, error.kind) from None
        self._can_start = True
        return Reply(body, request, process.stderr_tail())

    def _require_start(self, lifetime: float) -> None:
        """Tell a crash on the first request from an engine that ends even when asked nothing."""
        process = self._start()
        if ending := process.ending_within(min(self._timeout, 2 * lifetime + 0.5)):
            stderr = process.stderr_tail()
            self._stop()
            raise self._start_error(f"it {ending} before any request", stderr)
        self._can_start = True

    def _start(self) -> EngineProcess:
        if os.name != "posix":
            raise self._start_error("outside engines need Linux, macOS or WSL")
        try:
            self._process = EngineProcess(self._arguments)
        except OSError as error:
            raise self._start_error(f"{self._arguments[0]}: {error.strerror}") from None
        return self._process

    def _start_error(self, cause: str, stderr: str = "") -> EngineStartError:
        return EngineStartError(f"cannot start the engine `{self.command}`: {cause}", stderr)

    def _stop(self, grace: float = 0) -> None:
        process, self._process = self._process, None
        if process:
            process.stop(grace)


def _split(command: str) -> list[str]:
    try:
        arguments = shlex.split(command)
    except ValueError as error:
        cause = f"cannot split the engine's command `{command}`: {str(error).lower()}"
        raise EngineStartError(cause) from None
    if not arguments:
        raise EngineStartError("the engine's command is empty")
    return arguments


def _decode(line: bytes, request_id: int) -> Message:
    body, hint = None, "send logs to standard error"
    try:
        body = json.loads(line.decode("utf-8-sig").strip())
    except json.JSONDecodeError as error:
        if error.doc.startswith("{") and error.pos == len(error.doc):  # it goes on below
            hint = "write each reply on one line, without pretty-printing"
    except (ValueError, RecursionError):
        pass
    if not isinstance(body, dict):
        cause = f"the engine wrote a line that is not a JSON object: {_shown(line)}"
        raise EngineError(f"{cause} ({hint})")
    if body.get("id") != request_id or body["id"] is True:
        raise EngineError(f"the reply has the wrong id, not {request_id}: {_shown(line)}")
    return body


def _shown(output: bytes) -> str:
    return excerpt(output[: 4 * limits.MAX_QUOTED + 1].decode(errors="backslashreplace").strip())
