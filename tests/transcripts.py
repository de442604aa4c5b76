"""Reads the manual's code blocks, and runs its console sessions as a reader would."""

import os
import re
import subprocess
import sys
from pathlib import Path

_PATH = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))


def blocks(text, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", text)


def commands(text):
    """Each command of a page, with the output that the page shows for it."""
    _, *steps = re.split(r"(?m)^\$ ", "".join(blocks(text, "console")))
    return [step.split("\n", 1) for step in steps]


def run(command, folder):
    return subprocess.run(
        ["sh", "-c", command],
        cwd=folder,
        env=os.environ | {"PATH": _PATH},
        capture_output=True,
        text=True,
        check=False,
    )
