"""An engine's pipes. Threads serve them, since Windows cannot wait on several pipes at once."""

from __future__ import annotations

import os
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

_CHUNK = 1 << 16
_CATCH_UP_SECONDS = 2.0


class InputPipe:
    """Writes without making the caller wait for an engine that does not read."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._queue: SimpleQueue[bytes | None] = SimpleQueue()
        threading.Thread(target=self._write, args=(pipe,), daemon=True).start()

    def write(self, data: bytes) -> None:
        self._queue.put(data)

    def close(self) -> None:
        self._queue.put(None)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # the engine has exited, which the reading side reports
            for data in iter(self._queue.get, None):
                assert data is not None
                pipe.write(data)
                pipe.flush()


class OutputPipe:
    """Reads all that an engine writes, so that it never blocks, and keeps about ``limit`` bytes.

    Attributes:
        end: The file descriptor to which the engine writes.
        data: The first bytes that nobody has taken, or with ``keeps_last`` the last. Hold
            ``changed`` to use it.
    """

    def __init__(self, changed: threading.Condition, limit: int, *, keeps_last: bool) -> None:
        source, self.end = os.pipe()
        self.data = bytearray()
        self._changed, self._limit, self._keeps_last = changed, limit, keeps_last
        self._marker = os.urandom(16).hex().encode()
        self._awaits_marker = self._is_closed = False
        threading.Thread(target=self._read, args=(source,), daemon=True).start()

    def catch_up(self) -> None:
        """Wait until all that the engine has written so far is in `data`.

        The end of the file cannot tell: it never comes while a child of the engine holds the
        pipe. So we write a marker into the pipe ourselves, and wait for it to come out.
        """
        if self._is_closed:
            return
        self._awaits_marker = True
        with suppress(BlockingIOError):
            os.write(self.end, self._marker)
            with self._changed:
                self._changed.wait_for(lambda: not self._awaits_marker, _CATCH_UP_SECONDS)

    def close(self) -> None:
        self._is_closed = True
        os.close(self.end)

    def _read(self, source: int) -> None:
        with open(source, "rb", buffering=0) as pipe:
            while chunk := pipe.read(_CHUNK):
                with self._changed:
                    self._keep(chunk)
                    self._changed.notify_all()

    def _keep(self, chunk: bytes) -> None:
        start = max(0, len(self.data) - len(self._marker))  # it may come in two chunks
        self.data += chunk
        if self._awaits_marker and (found := self.data.find(self._marker, start)) >= 0:
            del self.data[found : found + len(self._marker)]
            self._awaits_marker = False
        if self._keeps_last:
            del self.data[: -self._limit]
        else:
            del self.data[self._limit :]
