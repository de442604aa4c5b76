"""Everything that the commands print goes through here.

User text is never treated as markup, a pipe gets no colour or wrapping, and neither a limited
encoding nor a closed pipe causes a traceback.
"""

from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, TextIO

from dicechess_scenarios._base import literal

if TYPE_CHECKING:
    from dicechess_scenarios._base import Tone

_STYLES: dict[Tone, str] = {
    "plain": "",
    "heading": "bold",
    "quiet": "dim",
    "good": "bold green",
    "bad": "bold red",
    "warning": "yellow",
}
_PIECES_PER_WRITE = 2_000


def prepare_streams() -> None:
    """Escape the characters that a stream cannot encode, such as Japanese in a Windows pipe."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # the caller closed it
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def on_terminal() -> bool:
    """Whether a person, rather than a pipe or a file, reads standard output."""
    return sys.stdout.isatty()


def write(text: str, stream: TextIO | None = None) -> bool:
    """Write text that is already safe to show. Returns False if the pipe was closed."""
    stream = stream or sys.stdout
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Python flushes once more at exit, and would complain of the same failure then.
        with open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        if isinstance(error, BrokenPipeError):
            return False
        write(f"error: cannot write the output: {error.strerror}\n", sys.stderr)
        raise SystemExit(2) from None
    return True


def write_all(pieces: Iterable[str], stream: TextIO | None = None) -> None:
    """Write the pieces as they come, and stop asking for more once the pipe is closed."""
    pieces = iter(pieces)
    while batch := list(islice(pieces, _PIECES_PER_WRITE)):
        if not write("".join(batch), stream):
            return


def write_json(data: object) -> None:
    """Write one JSON document, in ASCII."""
    write(json.dumps(data, indent=2) + "\n")


def show(lines: Iterable[tuple[str, Tone]], stream: TextIO | None = None) -> None:
    """Show lines that may hold users' text, in colour on a terminal."""
    stream = stream or sys.stdout
    if not stream.isatty():
        write_all((f"{literal(text)}\n" for text, _ in lines), stream)
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(file=stream, soft_wrap=True)
    for text, tone in lines:
        console.print(Text(literal(text), _STYLES[tone]))
