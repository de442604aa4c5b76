"""Setting up the merge driver in a git repository."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from .._base import Problem, SuiteError, file_error, read_bytes, write_atomically
from .._suites import find_suite_files


def install_driver(folder: Path) -> Path:
    """Configure this clone, and return the .gitattributes file that names the folder's suites."""
    if not folder.is_dir():
        raise SuiteError([Problem(path=folder, cause="no such folder")])
    top = Path(_git(folder, "rev-parse", "--show-toplevel"))
    prefix = re.sub(r"[][*?\\!#]", r"\\\g<0>", _git(folder, "rev-parse", "--show-prefix"))
    prefix = re.sub(r'[\s"]', "?", prefix)
    suffixes = sorted({".json", *(path.suffix for path in find_suite_files([folder]))})
    wanted = (f"{prefix}**/*{suffix} merge=dicechess".encode() for suffix in suffixes)
    path = top / ".gitattributes"
    old = read_bytes(path) if path.exists() else b""
    newline = b"\r\n" if b"\r\n" in old else b"\n"
    if added := b"".join(line + newline for line in wanted if line not in old.splitlines()):
        try:
            write_atomically(path, old + newline * (old[-1:] not in (b"", b"\n")) + added)
        except OSError as error:
            raise SuiteError([file_error(path, "written", error)]) from error
    _git(folder, "config", "merge.dicechess.name", "Dice Chess suites")
    _git(folder, "config", "merge.dicechess.driver", _driver())
    return path


def _driver() -> str:
    """Runs this installation, or else the one on the PATH, or else git's own merge.

    Were the driver simply missing, git would leave our side without markers and lose theirs.
    """
    python = shlex.quote(Path(sys.executable).as_posix()).replace("%", "%%")
    attempts = (
        f"{program} --version >/dev/null 2>&1 && exec {program} merge --git %O %A %B"
        for program in (f"{python} -P -m dicechess_studio", "dicechess")
    )
    return "; ".join((*attempts, "git merge-file -L ours -L base -L theirs %A %O %B"))


def _git(folder: Path, *words: str) -> str:
    try:
        run = subprocess.run(
            ["git", *words], cwd=folder, capture_output=True, encoding="utf-8", check=False
        )
    except OSError as error:
        raise SuiteError([file_error(Path("git"), "run", error)]) from error
    if run.returncode:
        raise SuiteError([Problem(path=folder, cause=f"git says: {run.stderr.strip()}")])
    return run.stdout.rstrip("\n")
