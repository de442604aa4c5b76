"""``dicechess check``: validate suites and run them, against our engine or another."""

import sys
from contextlib import nullcontext
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import ExcludeOption, HouseRulesOption, SuitePaths, fail
from .._known import KnownOption, UpdateOption, check_known_target, read_known
from .._output import show, write, write_json
from .._outside import (
    EngineOption,
    PerftScriptOption,
    TimeoutOption,
    UciOption,
    chosen_engine,
    progress_bar,
    running,
    share_bar,
)
from .._selection import CoreOption, Game, Selection, TagOption, VariantOption, WordsOption

if TYPE_CHECKING:
    from dicechess_scenarios import Library
    from dicechess_scenarios._model import Engine
    from dicechess_scenarios._reports import KnownFailures, Run, ScenarioCheck


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JUNIT = "junit"
    JUNIT_STRICT = "junit-strict"


FormatOption = Annotated[
    Format,
    typer.Option(
        "--format",
        metavar="FORMAT",
        help="text, json, junit, or junit-strict for Jenkins's schema.",
    ),
]
VerboseOption = Annotated[bool, typer.Option("--verbose", "-v", help="Show every failure.")]
NameOption = Annotated[
    str | None,
    typer.Option("--name", metavar="NAME", help="What the JSON report calls the engine."),
]
WriteRulesOption = Annotated[
    Path | None,
    typer.Option(
        "--write-house-rules",
        metavar="FILE",
        help="Write the rules that the engine plays, with its bugs kept apart.",
        readable=False,
    ),
]
VettedOption = Annotated[
    bool, typer.Option("--require-vetted", help="Fail unless a person approved every scenario.")
]


def command(
    paths: SuitePaths = None,
    engine: EngineOption = None,
    uci: UciOption = None,
    perft_script: PerftScriptOption = None,
    timeout: TimeoutOption = None,
    variant: VariantOption = None,
    tag: TagOption = None,
    words: WordsOption = None,
    core: CoreOption = False,
    report: FormatOption = Format.TEXT,
    verbose: VerboseOption = False,
    name: NameOption = None,
    known_failures: KnownOption = None,
    update_known: UpdateOption = False,
    house_rules: HouseRulesOption = None,
    write_house_rules: WriteRulesOption = None,
    require_vetted: VettedOption = False,
    exclude: ExcludeOption = None,
) -> None:
    """Validate suites and check every scenario, against our engine or yours.

    Exits with 0 if all held, 1 if something failed or was left unchecked, 2 for bad input.
    A PATH may also be FILE:LINE, FILE::ID or a pytest id, for one scenario.

    Examples:
      dicechess check
      dicechess check --core --require-vetted
      dicechess check --engine "node adapter.js" --tag castling --verbose
      dicechess check --engine "node adapter.js" --known-failures known.txt
      dicechess check --engine "node adapter.js" --house-rules ours.json
      dicechess check --uci ./my-engine
      dicechess check --format junit > report.xml
    """
    from dicechess_scenarios._reports import Run

    if write_house_rules and engine is None:
        fail("--write-house-rules needs --engine COMMAND, whose differences it writes")
    if chosen := chosen_engine(engine, uci, perft_script):
        chosen.require_game(variant or ())
        variant = [Game.CLASSIC] if chosen.is_classical else variant
    selection = Selection(paths or (), variant or (), tag or (), words or (), core, exclude or ())
    known = read_known(known_failures, update_known)
    library = selection.load(house_rules)
    _check_targets(known if update_known else None, write_house_rules, library)
    with running(chosen.command, timeout, chosen.speaks) if chosen else nullcontext() as outside:
        run = Run(
            checks=_check(library, outside),
            problems=library.problems,
            warnings=library.unchecked,
            name=name,
            known=known,
            require_vetted=require_vetted,
            outside=outside is not None,
            variants=tuple(selection.variants),
            selected=selection.is_partial,
        )
        if known and update_known:
            run = _update_known(run.with_answers_recorded())
        is_shown = report is Format.TEXT and (verbose or run.new_failures)
        if is_shown or report is Format.JSON or write_house_rules:
            with share_bar("Diagnosing") as progress:
                run = replace(run, diagnosis=run.diagnose(outside, progress))
    _print(run, report, verbose)
    if write_house_rules:
        _write_house_rules(write_house_rules, run)
    raise typer.Exit(run.verdict.exit_status)


def _check(library: "Library", engine: "Engine | None") -> tuple["ScenarioCheck", ...]:
    from dicechess_scenarios._reports import check_one

    scenarios = [(suite, scenario) for suite in library.suites for scenario in suite.scenarios]
    checks = []
    with progress_bar(len(scenarios)) as advance:
        for suite, scenario in scenarios:
            citing = library.statements_citing(suite, scenario)
            checks.append(check_one(suite, scenario, engine, citing))
            advance(checks[-1].result.status == "failed")
    return tuple(checks)


def _check_targets(
    known: "KnownFailures | None", house_rules: Path | None, library: "Library"
) -> None:
    if known:
        check_known_target(known, library.suites)
    if house_rules:
        from dicechess_scenarios._house_rules import check_house_rules_target

        check_house_rules_target(house_rules)


def _update_known(run: "Run") -> "Run":
    known = run.known
    assert known
    updated = known.updated(run.findings)
    updated.save()
    new = [finding for finding in run.findings if finding.fails and not known.excuses(finding)]
    changed = sum(bool(known.entries_for(finding.suite, finding.result)) for finding in new)
    counts = f"{len(new) - changed} added, {changed} changed, {len(run.fixed)} removed"
    show([(f"{known.path}: {counts}", "plain")], sys.stderr)
    return replace(run, known=updated)


def _write_house_rules(path: Path, run: "Run") -> None:
    from dicechess_scenarios._base import counted
    from dicechess_scenarios._house_rules import write_house_rules
    from dicechess_scenarios._reports import chosen_rules

    chosen = chosen_rules(run)
    rules = write_house_rules(path, *chosen)
    differences = counted(len(rules.differences), "difference")
    ignored = f", ignoring {', '.join(rules.ignored)}" if rules.ignored else ""
    advice = "remove any that you did not choose, then pass the file to --house-rules"
    show([(f"{path}: {differences} written{ignored}; {advice}", "plain")], sys.stderr)
    if bugs := [name for name in chosen.bugs if name not in rules.differences]:
        show(
            [(f'Taken for bugs, and listed under "_bugs": {", ".join(bugs)}', "plain")], sys.stderr
        )


def _print(run: "Run", report: Format, verbose: bool) -> None:
    from dicechess_scenarios._reports import junit_xml, report_data, run_lines, warning_lines

    show(warning_lines(run), sys.stderr)
    if report is Format.TEXT:
        show(run_lines(run, verbose))
    elif report is Format.JSON:
        write_json(report_data(run))
    else:
        write(junit_xml(run, strict=report is Format.JUNIT_STRICT) + "\n")
