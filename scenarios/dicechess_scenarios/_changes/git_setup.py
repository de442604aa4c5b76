"""Setting up the merge driver and its hook in a git repository."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from .._base import Problem, SuiteError, file_error, read_bytes, write_atomically
from .._suites import find_suite_files

_HOOK_HEADER = b"#!/bin/sh\n# Written by dicechess merge --install-git.\n"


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
    # Were the driver simply missing, git would leave our side without markers and lose theirs.
    attempts = _attempts("--git {} {} {}").replace("%", "%%").replace("{} {} {}", "%O %A %B")
    by_line = "git merge-file -L ours -L base -L theirs %A %O %B"
    _git(folder, "config", "merge.dicechess.driver", f"{attempts}; {by_line}")
    return path


def install_hook(folder: Path) -> bool:
    """Add the hook of git_moves.py, unless the user has their own or keeps hooks elsewhere."""
    hook = folder / _git(folder, "rev-parse", "--git-path", "hooks/pre-merge-commit")
    own = folder / _git(folder, "rev-parse", "--git-common-dir")
    if not hook.resolve().is_relative_to(own.resolve()) or (
        hook.exists() and not read_bytes(hook).startswith(_HOOK_HEADER)
    ):
        return False
    try:
        write_atomically(hook, _HOOK_HEADER + os.fsencode(f"{_attempts('--git-hook')}\nexit 0\n"))
        hook.chmod(0o755)
    except OSError as error:
        raise SuiteError([file_error(hook, "written", error)]) from error
    return True


def _attempts(arguments: str) -> str:
    """Shell that runs this installation, or else the one on the PATH, or else carries on."""
    python = shlex.quote(Path(sys.executable).as_posix())
    return "; ".join(
        f"{program} --version >/dev/null 2>&1 && exec {program} merge {arguments}"
        for program in (f"{python} -P -m dicechess_studio", "dicechess")
    )


def _git(folder: Path, *words: str) -> str:
    return os.fsdecode(run_git(folder, *words)).rstrip("\n")


def run_git(folder: Path, *words: str) -> bytes:
    try:
        run = subprocess.run(["git", *words], cwd=folder, capture_output=True, check=False)
    except OSError as error:
        raise SuiteError([file_error(Path("git"), "run", error)]) from error
    if run.returncode:
        raise SuiteError(
            [Problem(path=folder, cause=f"git says: {os.fsdecode(run.stderr).strip()}")]
        )
    return run.stdout
