"""Between a file's bytes and its text, in a way that can be reversed exactly."""

import codecs
import errno
import os
import select
from dataclasses import dataclass
from pathlib import Path

from .limits import MAX_FILE_BYTES, PIPE_PATIENCE
from .problems import Problem, SuiteError, file_error


@dataclass(frozen=True)
class Encoding:
    codec: str = "utf-8"
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec)

    def decode(self, content: bytes, errors: str = "strict") -> str:
        return content[len(self.mark) :].decode(self.codec, errors)


_MARKED = (  # UTF-32 comes first because its little-endian mark begins with UTF-16's
    Encoding("utf-32-le", codecs.BOM_UTF32_LE),
    Encoding("utf-32-be", codecs.BOM_UTF32_BE),
    Encoding("utf-16-le", codecs.BOM_UTF16_LE),
    Encoding("utf-16-be", codecs.BOM_UTF16_BE),
    Encoding("utf-8", codecs.BOM_UTF8),
)
# A suite begins with an ASCII character, so the zero bytes around it tell the unmarked apart.
_UNMARKED = {"x000": "utf-32-le", "000x": "utf-32-be", "x0x0": "utf-16-le", "0x0x": "utf-16-be"}


def detect_encoding(content: bytes) -> Encoding:
    for encoding in _MARKED:
        if content.startswith(encoding.mark):
            return encoding
    zeros = "".join("x" if byte else "0" for byte in content[:4])
    return Encoding(_UNMARKED.get(zeros, "utf-8"))


def read_bytes(path: Path) -> bytes:
    """The file's content, cut just past the size limit."""
    try:
        return read_start(path, MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SuiteError([file_error(path, "read", error)]) from error


def read_start(path: Path, size: int) -> bytes:
    """Up to so many bytes of a file or a pipe. Raises OSError."""
    if not path.is_fifo():
        with path.open("rb") as file:
            return file.read(size)
    # An ordinary open would wait for ever on a pipe that no program writes to.
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        select.select([pipe], [], [], PIPE_PATIENCE)
        os.set_blocking(pipe.fileno(), True)
        if content := pipe.read(size):
            return content
    raise OSError(errno.EPIPE, "it is a pipe, and nothing was written to it")


def decode(content: bytes, path: Path) -> str:
    """The text of a suite. Legacy code pages are refused: nothing says which one is meant."""
    if len(content) > MAX_FILE_BYTES:
        cause = f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
        raise SuiteError([Problem(path=path, cause=cause, hint="split it into several suites")])
    encoding = detect_encoding(content)
    try:
        text = encoding.decode(content)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding.codec, "replace")
        detail = f"byte 0x{error.object[error.start]:02X} is not {encoding.codec.upper()}"
    else:
        if "\0" not in text:
            return text
        before, detail = text[: text.index("\0")], "it holds a zero byte"
    cause = f"the file is not text in a known encoding: {detail}"
    line = before.count("\n") + 1
    raise SuiteError([Problem(path=path, line=line, cause=cause, hint="save it as UTF-8")])
