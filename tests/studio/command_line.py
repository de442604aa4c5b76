"""Runs the ``dicechess`` command for a test."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest

from dicechess_studio.cli import main

PROCESS = [sys.executable, "-m", "dicechess_studio"]


class CommandOutput(NamedTuple):
    status: int
    out: str
    err: str


class Terminal(io.StringIO):
    def isatty(self):
        return True


def dicechess(*arguments, terminal=False):
    out, err = Terminal() if terminal else io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as stop:
        main([str(argument) for argument in arguments])
    return CommandOutput(stop.value.code, out.getvalue(), err.getvalue())
