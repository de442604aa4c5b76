"""The file lock that every writer takes, across threads and processes."""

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
    """Lock a file, which need not exist, against other writers. The lock is reentrant.

    Raises SuiteError if it cannot be acquired. The system frees the lock of a process that dies.
    """
    target = Path(os.path.realpath(path))
    # The lock file is in the same folder, so that other users and containers see it too.
    name = hashlib.sha256(os.fsencode(target.name.casefold())).hexdigest()[:16]
    marker = target.parent.joinpath(f".dicechess-{name}.lock")
    is_no_file = os.path.exists(target) and not os.path.isfile(target)  # writing will fail
    # In a browser there are no other processes.
    if marker in _HELD.markers or is_no_file or sys.platform == "emscripten":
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
        # Delete it before releasing it: the next process sees that it is gone, and retries.
        # Windows does not allow this, but there the release deletes it.
        with suppress(OSError):
            marker.unlink()
        lock.release()
