"""The three-way merge as git's merge driver."""

import subprocess
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from .._base import (
    Problem,
    SuiteError,
    decode,
    encode_like,
    file_error,
    locked,
    read_bytes,
    write_atomically,
)
from .._jsonc import LINE_END, Document
from .._suites import merge_suite


class GitMergeResult(NamedTuple):
    """Whether there were no conflicts, and the warnings to show."""

    is_clean: bool
    notes: tuple[Problem, ...] = ()


def merge_for_git(base: Path, ours: Path, theirs: Path) -> GitMergeResult:
    """Leave the merge in ``ours``. Markers enclose only what conflicts, and never a review."""
    with locked(ours):
        contents = [read_bytes(path) for path in (base, ours, theirs)]
        try:
            texts = [decode(content, ours) for content in contents]
            merged = merge_suite(texts[0], texts[1], texts[2], _typical_name(texts))
        except SuiteError as error:
            return _merged_by_line(base, ours, theirs, error.problems[0])
        text = "".join(_with_markers(merged.ours, merged.theirs))
        try:
            write_atomically(ours, encode_like(contents[1], text))
        except OSError as error:
            raise SuiteError([file_error(ours, "written", error)]) from error
    notes = (
        Problem(
            scenario=name,
            field=conflict.field,
            cause="both sides changed it"
            if conflict.field
            else "one side deleted it or moved it to another file, and the other changed it",
        )
        for name, conflict in merged.conflicts
    )
    return GitMergeResult(not merged.conflicts, tuple(notes))


def _typical_name(texts: list[str]) -> Path:
    """git's files have no suffix to tell JSON Lines with one record or none."""
    if any(text.lstrip().startswith("[") for text in texts):
        return Path("suite.json")
    documents = [Document(text) for text in texts]
    is_lines = all(not (document.array or document.header) for document in documents) and any(
        d.is_lines or not LINE_END.search(d.text.strip()) for d in documents[1:]
    )
    return Path("suite.jsonl" if is_lines else "suite.json")


def _with_markers(ours: str, theirs: str) -> Iterator[str]:
    if ours == theirs:
        yield ours
        return
    newline = line_end[0] if (line_end := LINE_END.search(ours)) else "\n"
    mine, other = (
        [line + newline for line in LINE_END.split(text.rstrip())] for text in (ours, theirs)
    )
    for one, two in _stretches(mine, other):
        if one == two:
            yield from one
            continue
        for tag, start, end, their_start, their_end in SequenceMatcher(
            None, one, two
        ).get_opcodes():
            if tag == "equal":
                yield from one[start:end]
            else:
                yield from (f"<<<<<<< ours{newline}", *one[start:end], f"======={newline}")
                yield from (*two[their_start:their_end], f">>>>>>> theirs{newline}")


def _stretches(mine: list[str], other: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Cut both at the lines that each has once, because difflib's time grows with the square."""
    counts, their_counts = Counter(mine), Counter(other)
    places = {line: place for place, line in enumerate(other) if their_counts[line] == 1}
    start = their_start = 0
    for end, line in enumerate(mine):
        if counts[line] == 1 and (their_end := places.get(line, -1)) >= their_start:
            yield mine[start:end], other[their_start:their_end]
            start, their_start = end, their_end
    yield mine[start:], other[their_start:]


def _merged_by_line(base: Path, ours: Path, theirs: Path, why: Problem) -> GitMergeResult:
    """What git would have done without us, for other JSON and for a damaged suite."""
    labels = ("-L", "ours", "-L", "base", "-L", "theirs")
    try:
        run = subprocess.run(["git", "merge-file", *labels, "--", ours, base, theirs], check=False)
    except OSError as error:
        raise SuiteError([file_error(Path("git"), "run", error)]) from error
    cause = f"merged line by line, as it is not a valid suite on every side: {why.cause}"
    return GitMergeResult(run.returncode == 0, (Problem(scenario=why.scenario, cause=cause),))
