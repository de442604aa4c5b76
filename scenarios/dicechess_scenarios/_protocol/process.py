"""Running an engine's process: writing and reading lines with time limits, and killing it."""

from __future__ import annotations

import math
import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE

from .._model import EngineError
from . import limits
from .pipes import InputPipe, OutputPipe

_WAKE_SECONDS = 0.2  # on Windows, Ctrl-C does not interrupt a wait

# Kills the engine's process group when its own standard input closes, which happens however this
# process ends, even by SIGKILL. The shell gets only the group's number, never the user's command.
_WATCHDOG = ("/bin/sh", "-c", 'read -r _; kill -s KILL -- "-$0"')


class EngineStartError(Exception):
    """The engine cannot be run at all. ``stderr`` is its standard error, if it started."""

    def __init__(self, cause: str, stderr: str = "") -> None:
        super().__init__(cause)
        self.cause, self.stderr = cause, stderr


class Command:
    """A user's command, which is split into words and never meets a shell."""

    def __init__(self, text: str) -> None:
        self._text = text
        words = shlex.shlex(text, posix=True)
        words.whitespace_split, words.commenters = True, ""
        if sys.platform == "win32":
            words.escape = ""  # there a backslash is part of a path
        try:
            self.words = list(words)
        except ValueError as error:
            cause = f"cannot split the engine's command `{text}`: {str(error).lower()}"
            raise EngineStartError(cause) from None
        if not self.words:
            raise EngineStartError("the engine's command is empty")

    def start(self, *arguments: str) -> EngineProcess:
        try:
            return EngineProcess([*self.words, *arguments])
        except OSError as error:
            raise self.start_error(f"{self.words[0]}: {error.strerror}") from None

    def start_error(self, cause: str, stderr: str = "") -> EngineStartError:
        return EngineStartError(f"cannot start the engine `{self._text}`: {cause}", stderr)


def checked_timeout(timeout: float) -> float:
    if not 0 < timeout < math.inf:
        raise EngineStartError(f"the time-out must be a number of seconds above 0: {timeout:g}")
    return timeout


class EngineProcess:
    """A running engine, in a process group of its own. No call waits past its time limit."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._changed = threading.Condition()
        self._output = OutputPipe(self._changed, 2 * limits.MAX_REPLY_BYTES, keeps_last=False)
        self._errors = OutputPipe(self._changed, limits.STDERR_TAIL_BYTES, keeps_last=True)
        try:
            self._process = subprocess.Popen(
                arguments,
                stdin=PIPE,
                stdout=self._output.end,
                stderr=self._errors.end,
                start_new_session=True,  # Windows ignores it
            )
        except BaseException:
            self._close_pipes()
            raise
        self._kill = _killer(self._process)
        assert self._process.stdin
        self.input = InputPipe(self._process.stdin)
        self._has_exited = False
        self._deadline = self._timeout = 0.0
        self._reply_bytes = 0
        threading.Thread(target=self._await_exit, daemon=True).start()

    def send(self, request: str, timeout: float) -> None:
        """Write a request, and start the clock and the count of bytes for its reply."""
        self._deadline, self._timeout = time.monotonic() + timeout, timeout
        self._reply_bytes = 0
        self.input.write(request.encode())

    def read_line(self, hint: str = "is each reply flushed?") -> bytes:
        """The reply's next line that is not blank. Raises `EngineError`, with the hint if late."""
        line = self.next_line(hint)
        if line is None:
            raise EngineError(f"the engine {self._exit_message()} without replying", kind="crash")
        return line

    def next_line(self, hint: str) -> bytes | None:
        """Like `read_line`, but None once the engine has exited and all is read."""
        unread, searched = self._output.data, 0
        while True:
            with self._changed:
                if unread[:1].isspace():
                    unread[:] = unread.lstrip()
                end, searched = unread.find(b"\n", searched), len(unread)
                if self._reply_bytes + (searched if end < 0 else end) > limits.MAX_REPLY_BYTES:
                    megabytes = limits.MAX_REPLY_BYTES >> 20
                    raise EngineError(f"the engine wrote a reply of more than {megabytes} MiB")
                if time.monotonic() > self._deadline:
                    hint = "end each reply with a line break" if unread and end < 0 else hint
                    cause = f"the engine timed out: no reply within {self._timeout:g} s ({hint})"
                    raise EngineError(cause, kind="timeout")
                if end >= 0 or self._has_exited:
                    line = bytes(unread[:end] if end >= 0 else unread)
                    del unread[: len(line) + 1]
                    self._reply_bytes += len(line)
                    return line or None
                self._changed.wait(min(_WAKE_SECONDS, self._deadline - time.monotonic()))

    def stray_output(self) -> bytes:
        """What the engine has written since its last reply."""
        with self._changed:
            return bytes(self._output.data.lstrip())

    def exit_within(self, seconds: float) -> str | None:
        """How the engine exited, in words, or None if it is still running after this time."""
        with self._changed:
            has_exited = self._changed.wait_for(lambda: self._has_exited, seconds)
        return self._exit_message() if has_exited else None

    @property
    def has_failed(self) -> bool:
        return bool(self._process.returncode)

    def stderr_tail(self) -> str:
        """The last lines of the engine's standard error."""
        self._errors.catch_up()
        with self._changed:
            lines = self._errors.data.decode(errors="backslashreplace").rstrip().splitlines()
        return "\n".join(lines[-limits.STDERR_TAIL_LINES :])

    def stop(self, grace: float = 0) -> None:
        """Close the engine's input, give it time to exit, then kill it and its children."""
        try:
            self.input.close()
            self.exit_within(grace)
        finally:
            self._kill()
            self._process.kill()
            with self._changed:
                self._changed.wait_for(lambda: self._has_exited)
            self._close_pipes()

    def _await_exit(self) -> None:
        self._process.wait()
        self._output.catch_up()
        with self._changed:
            self._has_exited = True
            self._changed.notify_all()

    def _close_pipes(self) -> None:
        self._output.close()
        self._errors.close()

    def _exit_message(self) -> str:
        status = self._process.returncode
        if status >= 0:
            return f"exited with status {status}"
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"


def _killer(process: subprocess.Popen[bytes]) -> Callable[[], None]:
    """A function that kills the process and all that it has started."""
    if not hasattr(os, "killpg"):  # Windows, which can find children only while their parent lives

        def kill_tree() -> None:
            if process.returncode is None:
                with suppress(OSError):
                    command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
                    subprocess.run(command, stdout=DEVNULL, stderr=DEVNULL, check=False)

        return kill_tree
    watchdog = subprocess.Popen(
        [*_WATCHDOG, str(process.pid)],
        stdin=PIPE,
        stdout=DEVNULL,
        stderr=DEVNULL,
        start_new_session=True,
    )

    def kill_group() -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        with watchdog:  # closes its pipe and reaps it
            watchdog.kill()

    return kill_group
