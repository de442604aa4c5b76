"""The transport for an engine that runs as a process and speaks JSON lines."""

from __future__ import annotations

import json
import math
import os
import shlex
import time

from .._model import EngineError
from . import limits
from .messages import Message, Reply, excerpt
from .process import EngineProcess, EngineStartError


class JsonLinesTransport:
    """Starts ``command`` at the first request, and again after each request that fails."""

    def __init__(self, command: str, timeout: float) -> None:
        if not 0 < timeout < math.inf:
            raise EngineStartError(f"the time-out must be a number of seconds above 0: {timeout:g}")
        self.timeout = timeout
        self._command = command
        self._arguments = _split(command)
        self._process: EngineProcess | None = None
        self._last_id = 0
        self._can_start = False

    def send(self, question: Message) -> Reply:
        self._last_id += 1
        request = json.dumps({"id": self._last_id, **question})
        began = time.monotonic()
        process = self._process or self._start()
        try:
            body = _decode(process.exchange(f"{request}\n".encode(), self.timeout), self._last_id)
            if stray := process.stray_output():
                raise EngineError(f"the engine wrote more after its reply: {_shown(stray)}")
        except EngineError as error:
            stderr = process.stderr_tail()
            self.close()
            if error.kind == "crash" and not self._can_start:
                self._require_start(time.monotonic() - began)
            raise EngineError(error.cause, request, stderr, error.kind) from None
        self._can_start = True
        return Reply(body, request, process.stderr_tail())

    def close(self, grace: float = 0) -> None:
        process, self._process = self._process, None
        if process:
            process.stop(grace)

    def _require_start(self, lifetime: float) -> None:
        """After a crash on the first request, check that the engine stays up when left alone."""
        process = self._start()
        if ending := process.exit_within(min(self.timeout, 2 * lifetime + 0.5)):
            stderr = process.stderr_tail()
            self.close()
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
        return EngineStartError(f"cannot start the engine `{self._command}`: {cause}", stderr)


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
        if error.doc.startswith("{") and error.pos == len(error.doc):  # the rest is on later lines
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
