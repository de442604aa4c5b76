"""Running an engine's process: writing and reading lines with time limits, and killing it."""

from __future__ import annotations

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE

from .._model import EngineError
from . import limits

_CHUNK = 1 << 16
_POLL_SECONDS = 0.05  # the pipes stay open after the engine exits if its children hold them

# Kills the engine's process group when its own standard input closes, which happens however this
# process ends, even by SIGKILL. The shell gets only the group's number, never the user's command.
_WATCHDOG = ("/bin/sh", "-c", 'read -r _; kill -s KILL -- "-$0"')


class EngineStartError(Exception):
    """The engine cannot be run at all. ``stderr`` is its standard error, if it started."""

    def __init__(self, cause: str, stderr: str = "") -> None:
        super().__init__(cause)
        self.cause, self.stderr = cause, stderr


class EngineProcess:
    """A running engine, in a process group of its own. No call waits past its time limit."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._process = subprocess.Popen(
            arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0, start_new_session=True
        )
        self._watchdog = subprocess.Popen(
            [*_WATCHDOG, str(self._process.pid)],
            stdin=PIPE,
            stdout=DEVNULL,
            stderr=DEVNULL,
            start_new_session=True,
        )
        assert self._process.stdin
        assert self._process.stdout
        assert self._process.stderr
        self._input = self._process.stdin
        self._output = self._process.stdout
        self._errors = self._process.stderr
        self._selector = selectors.DefaultSelector()
        for pipe in (self._input, self._output, self._errors):
            os.set_blocking(pipe.fileno(), False)
        for pipe in (self._output, self._errors):
            self._selector.register(pipe, selectors.EVENT_READ)
        self._unsent = b""
        self._unread = bytearray()
        self._tail = b""

    def exchange(self, request: bytes, timeout: float) -> bytes:
        """Send a line and return the next one that is not blank. Raises `EngineError`."""
        deadline = time.monotonic() + timeout
        self._unsent += request
        searched = 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            searched = len(self._unread)
            if searched > limits.MAX_REPLY_BYTES:
                megabytes = limits.MAX_REPLY_BYTES >> 20
                raise EngineError(f"the engine wrote a line of more than {megabytes} MiB")
            if time.monotonic() > deadline:
                raise EngineError(self._timeout_message(timeout), kind="timeout")
            exited = self._process.poll() is not None
            self._pump(0 if exited else _POLL_SECONDS)
            if exited and len(self._unread) == searched:
                raise EngineError(
                    f"the engine {self._exit_message()} without replying", kind="crash"
                )
        line = bytes(self._unread[:end])
        self._unread = self._unread[end + 1 :].lstrip()
        return line

    def stray_output(self) -> bytes:
        """What the engine has written since its last reply."""
        self._pump(0)
        return bytes(self._unread)

    def exit_within(self, seconds: float) -> str | None:
        """How the engine exited, in words, or None if it is still running after this time."""
        deadline = time.monotonic() + seconds
        while self._process.poll() is None:
            if time.monotonic() > deadline:
                return None
            self._pump(0.005)
            self._unread.clear()
        return self._exit_message()

    def stderr_tail(self) -> str:
        """The last lines of the engine's standard error."""
        self._pump(0)
        lines = self._tail.decode(errors="backslashreplace").rstrip().splitlines()
        return "\n".join(lines[-limits.STDERR_TAIL_LINES :])

    def stop(self, grace: float = 0) -> None:
        """Close the engine's input, give it time to exit, then kill its whole process group."""
        try:
            self._unsent = b""
            self._input.close()
            self.exit_within(grace)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._selector.close()
            for process in (self._watchdog, self._process):
                with process:  # closes its pipes and reaps it
                    process.kill()

    def _pump(self, wait: float) -> None:
        """Write and read whatever is ready on all three pipes, so that none of them fills up."""
        if self._unsent:
            with suppress(BlockingIOError, BrokenPipeError):
                self._unsent = self._unsent[os.write(self._input.fileno(), self._unsent) :]
        for key, _ in self._selector.select(wait):
            chunk = os.read(key.fd, _CHUNK)
            if not chunk:
                self._selector.unregister(key.fileobj)
            elif key.fileobj is self._errors:
                self._tail = (self._tail + chunk)[-limits.STDERR_TAIL_BYTES :]
            else:
                self._unread += chunk if self._unread else chunk.lstrip()

    def _timeout_message(self, timeout: float) -> str:
        hint = "end each reply with a line break" if self._unread else "is each reply flushed?"
        return f"the engine timed out: no reply within {timeout:g} s ({hint})"

    def _exit_message(self) -> str:
        status = self._process.returncode
        if status >= 0:
            return f"exited with status {status}"
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"
