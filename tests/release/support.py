"""Running the product as a user does, and reading what the release recorded."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

DATA = Path(__file__).parent / "data"
DICECHESS = shutil.which("dicechess", path=sysconfig.get_path("scripts"))
PLAIN = os.environ | {"COLUMNS": "200", "NO_COLOR": "1", "TERM": "dumb", "PYTHONUTF8": "1"}
FAULTY = shlex.join([sys.executable, "-m", "dicechess_scenarios._faults", "no-long-castling"])
CASTLING = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 RK"


def recorded(name):
    return json.loads((DATA / f"{name}.txt").read_text("utf-8"))


def run(*words, cwd=None, stdin="", status=0):
    done = subprocess.run(
        words, cwd=cwd, input=stdin, env=PLAIN, capture_output=True, encoding="utf-8", timeout=120
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def dicechess(*words, **options):
    return run(DICECHESS, *words, **options)


def furnish(folder):
    """Give a folder the stored files, under the names that they were written with."""
    shutil.copy(DATA / "reviewed.txt", folder / "reviewed.json")
    shutil.copy(DATA / "report.txt", folder / "report.json")
    shutil.copy(DATA / "known_failures.txt", folder / "known.txt")
    return folder


def keys_of(value, path=""):
    """The path of every key in a JSON value, and the type of each value that is not null."""
    found = {path} if value is None else {path, f"{path}: {type(value).__name__}"}
    if isinstance(value, dict):
        found.update(*(keys_of(item, f"{path}.{key}") for key, item in value.items()))
    elif isinstance(value, list):
        found.update(*(keys_of(item, f"{path}[]") for item in value))
    return found


def lost(old, new):
    return sorted(set(old) - set(new))
