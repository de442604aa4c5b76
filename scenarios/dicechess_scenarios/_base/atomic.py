"""Replacing a file so that a crash leaves either the old content or the new."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from .locking import locked


def write_atomically(path: Path, content: bytes) -> None:
    """Raises OSError, or SuiteError if the file cannot be locked."""
    target = Path(os.path.realpath(path))  # write through a link instead of replacing it
    exists = target.exists()
    if exists and not target.is_file():  # a rename would replace a pipe or a device
        raise OSError(errno.EINVAL, "it is not a file")
    if target.is_symlink():  # only a loop of links is left unresolved
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    if exists and not os.access(target, os.W_OK):  # a rename would ignore the file's protection
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    with locked(path):
        _replace(target, content)


def _replace(target: Path, content: bytes) -> None:
    # Hidden, and not named .json: if the process is killed, the leftover is not read as a suite.
    temporary = target.with_name(f".dicechess-{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("xb") as file:
            if target.exists():
                shutil.copymode(target, temporary)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut, where the system lets a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
