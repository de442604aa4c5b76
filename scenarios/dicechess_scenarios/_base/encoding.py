"""Reading and decoding a file, and encoding new text in the file's own encoding."""

import codecs
import json
from pathlib import Path

from .limits import MAX_FILE_BYTES
from .problems import Problem, SuiteError, file_error


def read_bytes(path: Path) -> bytes:
    """Read at most one byte more than the size limit, so that `decode` can refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SuiteError([file_error(path, "read", error)]) from error


def decode(content: bytes, path: Path) -> str:
    """The text of a suite. Legacy code pages are refused: nothing says which one is meant."""
    if len(content) > MAX_FILE_BYTES:
        cause = f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
        raise SuiteError([Problem(path=path, cause=cause, hint="split it into several suites")])
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        detail = f"byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()}"
    else:
        if "\0" not in text:
            return text
        before, detail = text[: text.index("\0")], "it holds a zero byte"
    cause = f"the file is not text in a known encoding: {detail}"
    line = before.count("\n") + 1
    raise SuiteError([Problem(path=path, line=line, cause=cause, hint="save it as UTF-8")])


def encode_like(content: bytes, text: str) -> bytes:
    """The text in the encoding that ``content`` has."""
    codec = json.detect_encoding(content)
    if codec in ("utf-16", "utf-32"):  # these would write the machine's byte order
        order = "le" if content.startswith(codecs.BOM_LE) else "be"
        return f"\ufeff{text}".encode(f"{codec}-{order}")
    return text.encode(codec)
