"""``dicechess hunt``: find positions at which an engine and ours disagree."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import HouseRulesOption, fail, load_house_rules, warn
from .._output import show
from .._outside import TimeoutOption, progress_bar, running, share_bar

if TYPE_CHECKING:
    from dicechess_scenarios._diagnosis import Diagnosis
    from dicechess_scenarios._hunt import Hunt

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
Chess960Option = Annotated[
    bool, typer.Option("--chess960", help="Hunt in Dice Chess from Chess960 layouts.")
]


def command(
    engine: EngineOption,
    out: OutOption,
    seed: SeedOption = 0,
    positions: PositionsOption = None,
    timeout: TimeoutOption = None,
    house_rules: HouseRulesOption = None,
    chess960: Chess960Option = False,
) -> None:
    """Find where an engine disagrees with ours, and write small draft scenarios.

    Exits with 0 if they agree, 1 if not or if some positions were declined, 2 for bad input.

    Examples:
      dicechess hunt --engine "node adapter.js" --out scenarios/found.json
      dicechess hunt --engine ./engine --out found.json --seed 7 --positions 50000
      dicechess hunt --engine ./engine --out found.json --house-rules ours.json --chess960
    """
    from dicechess_scenarios._drafts import check_draft_target
    from dicechess_scenarios._hunt import DEFAULT_POSITIONS, Hunt

    variant = "dice960" if chess960 else "dice"
    rules = load_house_rules(house_rules)
    check_draft_target(out)
    with running(engine, timeout) as client:
        hunt = Hunt(client, seed, variant=variant, house_rules=rules)
        diagnosis, interrupted = _run(hunt, positions or DEFAULT_POSITIONS)
    _report(hunt, diagnosis, chess960)
    if diagnosis.failures:
        _save(diagnosis, out)
    raise typer.Exit(130 if interrupted else hunt.verdict.exit_status)


def _run(hunt: "Hunt", count: int) -> tuple["Diagnosis", bool]:
    try:
        with progress_bar(count) as advance:
            for disagreed in hunt.run(count):
                advance(disagreed)
        with share_bar("Diagnosing") as progress:
            return hunt.diagnose(progress), False
    except KeyboardInterrupt:
        warn("interrupted; keeping what was found so far")
        return hunt.diagnose(may_ask=False), True


def _report(hunt: "Hunt", diagnosis: "Diagnosis", chess960: bool) -> None:
    from dicechess_scenarios._hunt import hunt_summary
    from dicechess_scenarios._reports import diagnosis_lines, with_statements

    if not hunt.ops_answered:
        game = " in dice960" if chess960 else ""
        unsupported = f'The engine answers none of "moves", "turns", "apply" and "results"{game}.'
        failures = (group.example.observed for group in diagnosis.unexplained)
        fail(f"nothing was compared. {next(failures, unsupported)}")
    if diagnosis.failures:
        show(diagnosis_lines(with_statements(diagnosis, Path("scenarios")), verbose=True))
    show(hunt_summary(hunt, diagnosis))


def _save(diagnosis: "Diagnosis", out: Path) -> None:
    from dicechess_scenarios._base import counted
    from dicechess_scenarios._drafts import save_drafts
    from dicechess_scenarios._hunt import drafts_for

    drafts = drafts_for(diagnosis)
    added = save_drafts(out, drafts)
    present = f", {len(drafts) - added} already there" if added < len(drafts) else ""
    show([(f"{out}: {counted(added, 'draft')} added{present}", "plain")])
