"""``dicechess coverage``: which of the known faults the suites would catch."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import ExcludeOption, HouseRulesOption, SuitePaths, fail, load_library
from .._output import show, write_json
from .._outside import progress_bar

if TYPE_CHECKING:
    from dicechess_scenarios import Scenario
    from dicechess_scenarios._coverage import Catches, Coverage

JsonOption = Annotated[bool, typer.Option("--json", help="Print the report as JSON.")]
AllOption = Annotated[bool, typer.Option("--all", help="Name every scenario that catches a fault.")]
OutOption = Annotated[
    Path | None,
    typer.Option(
        "--out", metavar="FILE", help="Add the proposed scenarios to this suite.", readable=False
    ),
]
StrictOption = Annotated[bool, typer.Option("--strict", help="Fail if a fault is not caught.")]


def command(
    paths: SuitePaths = None,
    as_json: JsonOption = False,
    name_all: AllOption = False,
    out: OutOption = None,
    strict: StrictOption = False,
    exclude: ExcludeOption = None,
    house_rules: HouseRulesOption = None,
) -> None:
    """Say which engine faults the suites catch, and propose scenarios for the rest.

    Exits with 0 if all is well, 1 if a scenario is wrong, 2 for bad input.

    Examples:
      dicechess coverage
      dicechess coverage my/suites --out my/suites/proposed.json
      dicechess coverage --json --strict
    """
    from dicechess_scenarios._coverage import coverage_lines
    from dicechess_scenarios._drafts import check_draft_target

    if out:
        check_draft_target(out)
    library = load_library(paths, exclude, house_rules)
    found = _measure([scenario for suite in library.suites for scenario in suite.scenarios])
    if not found.scenario_count:
        if library.problems:
            raise typer.Exit(2)
        fail("there are no Dice Chess scenarios here, and the faults are those of Dice Chess")
    if as_json:
        write_json(found.to_dict())
    else:
        show(coverage_lines(found, name_all=name_all))
    if out:
        _save_proposals(found, out)
    failed = bool(found.wrong or (strict and found.uncaught))
    raise typer.Exit(2 if library.problems or library.unchecked else int(failed))


def _measure(scenarios: list["Scenario"]) -> "Coverage":
    from dicechess_scenarios._coverage import catches, coverage

    with progress_bar(len(scenarios)) as advance:

        def find(scenario: "Scenario") -> "Catches":
            found = catches(scenario)
            advance(found.is_wrong)
            return found

        return coverage(scenarios, find)


def _save_proposals(found: "Coverage", out: Path) -> None:
    from dicechess_scenarios._base import counted
    from dicechess_scenarios._drafts import save_drafts

    proposals = [entry.proposal_data for entry in found if entry.proposal_data]
    added = save_drafts(out, proposals) if proposals else 0
    show([(f"{out}: {counted(added, 'draft')} added", "plain")], sys.stderr)
