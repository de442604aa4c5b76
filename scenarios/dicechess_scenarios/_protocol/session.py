"""What the transports share whose engine stays running from one request to the next."""

from __future__ import annotations

import time
from collections.abc import Callable

from .._model import EngineError
from .messages import Message, Reply
from .process import Command, EngineProcess, checked_timeout


class Session:
    """Starts ``command`` at the first request, and again after each request that fails."""

    def __init__(self, command: str, timeout: float) -> None:
        self.timeout = checked_timeout(timeout)
        self._command = Command(command)
        self._process: EngineProcess | None = None
        self._can_start = False

    def close(self, grace: float = 0) -> None:
        process, self._process = self._process, None
        if process:
            process.stop(grace)

    def _exchange(self, request: str, talk: Callable[[EngineProcess], Message]) -> Reply:
        """``talk`` sends the request and reads the reply. It may raise `EngineError`."""
        began = time.monotonic()
        process = self._process or self._start()
        try:
            body = talk(process)
        except EngineError as error:
            stderr = process.stderr_tail()
            self.close()
            if error.kind == "crash" and not self._can_start:
                self._require_start(time.monotonic() - began)
            raise EngineError(error.cause, request, stderr, error.kind, error.output) from None
        self._can_start = True
        return Reply(body, request, process.stderr_tail)

    def _require_start(self, lifetime: float) -> None:
        """After a crash on the first request, check that the engine stays up when left alone."""
        process = self._start()
        if ending := process.exit_within(min(self.timeout, 2 * lifetime + 0.5)):
            stderr = process.stderr_tail()
            self.close()
            raise self._command.start_error(f"it {ending} before any request", stderr)
        self._can_start = True

    def _start(self) -> EngineProcess:
        self._process = self._command.start()
        return self._process
