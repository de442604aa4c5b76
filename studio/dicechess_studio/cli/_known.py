"""``--known-failures`` and ``--update-known``, which `check` and `hunt` share."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ._common import fail

if TYPE_CHECKING:
    from dicechess_scenarios import Suite
    from dicechess_scenarios._reports import KnownFailures

KnownOption = Annotated[
    Path | None,
    typer.Option(
        "--known-failures",
        metavar="FILE",
        help="A list of wrong answers that do not fail the run.",
        readable=False,
    ),
]
UpdateOption = Annotated[
    bool, typer.Option("--update-known", help="Update that file with this run's wrong answers.")
]


def read_known(path: Path | None, updating: bool) -> "KnownFailures | None":
    from dicechess_scenarios._reports import KnownFailures

    if path is None:
        if updating:
            fail("--update-known needs --known-failures FILE")
        return None
    if os.path.exists(path):
        return KnownFailures.read(path)
    if not updating:
        fail(f"{path}: no such file (add --update-known to create it)")
    return KnownFailures(path)


def check_known_target(known: "KnownFailures", suites: Collection["Suite"]) -> None:
    from dicechess_scenarios._base import check_target

    contents = "known failures of these scenarios" if suites else "known failures"
    check_target(known.path, lambda _: known.is_recognisable(suites), contents)
