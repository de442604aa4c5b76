"""``dicechess hunt``: find positions at which an engine and ours disagree."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import complain, fail, warn
from .._output import show
from .._outside import TimeoutOption, progress_bar, running

if TYPE_CHECKING:
    from dicechess_scenarios._hunt import Finding, Hunt

EngineOption = Annotated[
    str, typer.Option("--engine", metavar="COMMAND", help="The command that starts the engine.")
]
OutOption = Annotated[
    Path,
    typer.Option("--out", metavar="FILE", help="The suite to add the drafts to.", readable=False),
]
SeedOption = Annotated[
    int, typer.Option("--seed", metavar="N", help="The same seed gives the same positions.")
]
PositionsOption = Annotated[
    int | None,
    typer.Option("--positions", metavar="N", min=1, help="How many to try. Default: 3,000."),
]


def command(
    engine: EngineOption,
    out: OutOption,
    seed: SeedOption = 0,
    positions: PositionsOption = None,
    timeout: TimeoutOption = None,
) -> None:
    """Find where an engine disagrees with ours, and write small draft scenarios.

    Exits with 0 if they agree, 1 if not, 2 for bad input or no comparison.

    Examples:
      dicechess hunt --engine "node adapter.js" --out scenarios/found.json
      dicechess hunt --engine ./engine --out found.json --seed 7 --positions 50000
    """
    from dicechess_scenarios import SuiteError
    from dicechess_scenarios._hunt import require_room_for_drafts

    try:
        require_room_for_drafts(out)
        hunt, interrupted = _hunt(engine, seed, positions, timeout)
        findings = _report(hunt)
        if findings:
            _save(findings, out)
    except SuiteError as error:
        for problem in error.problems:
            complain(problem)
        raise typer.Exit(2) from None
    raise typer.Exit(130 if interrupted else int(bool(findings)))


def _hunt(command: str, seed: int, count: int | None, timeout: float | None) -> tuple["Hunt", bool]:
    from dicechess_scenarios._hunt import DEFAULT_POSITIONS, Hunt, patience_for

    count = count or DEFAULT_POSITIONS
    hunt = None
    try:
        with running(command, timeout) as engine, progress_bar(count) as advance:
            hunt = Hunt(engine.about, seed, patience_for(timeout))
            for disagreed in hunt.run(count):
                advance(disagreed)
    except KeyboardInterrupt:
        if hunt is None:
            raise
        warn("interrupted; keeping what was found so far")
        return hunt, True
    return hunt, False


def _report(hunt: "Hunt") -> list["Finding"]:
    from dicechess_scenarios._hunt import finding_lines, hunt_summary
    from dicechess_scenarios._reports import diagnosis_lines

    findings, diagnosis = hunt.conclude()
    if not hunt.ops_answered:
        unsupported = 'The engine answers none of "moves", "turns" and "apply".'
        fail(f"nothing was compared. {findings[0].disagreement.deed if findings else unsupported}")
    for finding in findings:
        show(finding_lines(finding))
    if diagnosis:
        show([*diagnosis_lines(diagnosis), ("", "plain")])
    show(hunt_summary(hunt, findings))
    return findings


def _save(findings: list["Finding"], out: Path) -> None:
    from dicechess_scenarios._base import counted
    from dicechess_scenarios._hunt import save_drafts

    added = save_drafts(out, [finding.draft() for finding in findings])
    present = f", {len(findings) - added} already there" if added < len(findings) else ""
    show([(f"{out}: {counted(added, 'draft')} added{present}", "plain")])
