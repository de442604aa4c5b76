"""The one lock that every writer of a file takes, in whichever thread or process."""

import hashlib
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .limits import MAX_LOCK_WAIT_SECONDS
from .problems import Problem, SuiteError, file_error

_POLL_SECONDS = 0.005


class _Held(threading.local):
    def __init__(self) -> None:
        self.markers: set[Path] = set()


_HELD = _Held()


@contextmanager
def locked(path: str | os.PathLike[str]) -> Iterator[None]:
    """Keep other writers from a file, which need not exist. A thread may lock it again.

    Raises SuiteError if the lock cannot be had. The system frees the lock of a process that dies.
    """
    target = Path(os.path.realpath(path))
    # Beside the file, where every user and container that can write it looks.
    name = hashlib.sha256(os.fsencode(target.name.casefold())).hexdigest()[:16]
    marker = target.parent.joinpath(f".dicechess-{name}.lock")
    is_no_file = os.path.exists(target) and not os.path.isfile(target)  # its writer will say so
    if marker in _HELD.markers or is_no_file or sys.platform == "emscripten":  # a browser is alone
        yield
        return
    from filelock import FileLock, Timeout

    lock = FileLock(marker)
    try:
        lock.acquire(timeout=MAX_LOCK_WAIT_SECONDS, poll_interval=_POLL_SECONDS)
    except Timeout:
        cause = f"another program has been writing it for {MAX_LOCK_WAIT_SECONDS} seconds"
        raise SuiteError([Problem(path=Path(path), cause=cause, hint="try again")]) from None
    except OSError as error:
        raise SuiteError([file_error(Path(path), "written", error)]) from error
    _HELD.markers.add(marker)
    try:
        yield
    finally:
        _HELD.markers.remove(marker)
        # Removed while it is held: a waiter that then gets it sees that it is gone, and starts
        # again. Windows refuses, and there the release removes it.
        with suppress(OSError):
            marker.unlink()
        lock.release()
