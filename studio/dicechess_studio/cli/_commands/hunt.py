"""``dicechess hunt``: find positions at which an engine and ours disagree."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import HouseRulesOption, complain, fail, load_house_rules, warn
from .._known import KnownOption, UpdateOption, check_known_target, read_known
from .._output import show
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
from .._selection import Game, GameOption

if TYPE_CHECKING:
    from dicechess_scenarios._diagnosis import Diagnosis
    from dicechess_scenarios._hunt import Hunt
    from dicechess_scenarios._reports import KnownFindings

OutOption = Annotated[
    Path,
    typer.Option("--out", metavar="FILE", help="The suite to add the drafts to.", readable=False),
]
SeedOption = Annotated[
    int, typer.Option("--seed", metavar="N", help="The same seed gives the same positions.")
]
PositionsOption = Annotated[
    int | None,
    typer.Option(
        "--positions",
        metavar="N",
        min=1,
        help="How many to try. Default: 3,000, or 1,000 in classic.",
    ),
]
Chess960Option = Annotated[
    bool, typer.Option("--chess960", help="Hunt in Dice Chess from Chess960 layouts.")
]


def command(
    out: OutOption,
    engine: EngineOption = None,
    uci: UciOption = None,
    perft_script: PerftScriptOption = None,
    variant: GameOption = None,
    seed: SeedOption = 0,
    positions: PositionsOption = None,
    timeout: TimeoutOption = None,
    house_rules: HouseRulesOption = None,
    chess960: Chess960Option = False,
    known_failures: KnownOption = None,
    update_known: UpdateOption = False,
) -> None:
    """Find where an engine disagrees with ours, and write small draft scenarios.

    Exits with 0 if they agree, 1 if not or if some positions were declined, 2 for bad input.

    Examples:
      dicechess hunt --engine "node adapter.js" --out scenarios/found.json
      dicechess hunt --uci ./my-engine --out found.json
      dicechess hunt --engine ./engine --out found.json --seed 7 --positions 50000
      dicechess hunt --engine ./engine --out found.json --house-rules ours.json --chess960
      dicechess hunt --engine ./engine --out found.json --known-failures known.txt
    """
    from dicechess_scenarios._drafts import check_draft_target
    from dicechess_scenarios._hunt import DEFAULT_CLASSICAL_POSITIONS, DEFAULT_POSITIONS, Hunt
    from dicechess_scenarios._reports import KnownFindings

    if not (chosen := chosen_engine(engine, uci, perft_script)):
        fail("name the engine with --engine, --uci or --perft-script")
    if chess960 and variant not in (None, Game.DICE960):
        fail(f"--chess960 cannot go with --variant {variant}")
    usual = Game.CLASSIC if chosen.is_classical else Game.DICE
    game = Game.DICE960 if chess960 else variant or usual
    chosen.require_game([game])
    count = positions or (
        DEFAULT_CLASSICAL_POSITIONS if game is Game.CLASSIC else DEFAULT_POSITIONS
    )
    rules = load_house_rules(house_rules)
    check_draft_target(out)
    listed = read_known(known_failures, update_known)
    if listed and update_known:
        check_known_target(listed, ())
    with running(chosen.command, timeout, chosen.speaks) as client:
        hunt = Hunt(client, seed, variant=game.value, house_rules=rules)
        # Known failures must not end the hunt before it reaches a new one.
        diagnosis, interrupted = _run(hunt, count, to_the_end=listed is not None)
    _require_answers(hunt, diagnosis)
    known = KnownFindings(listed, hunt) if listed else None
    new = known.new(diagnosis) if known else diagnosis
    if known and update_known and not interrupted:
        known = known.updated(diagnosis)
        known.known.save()
        show([(f"{known.known.path}: updated", "plain")], sys.stderr)
    _report(hunt, diagnosis, known, in_full=bool(new.groups))
    if new.groups:
        _save(new, out, hunt)
    verdict = hunt.verdict
    if known and diagnosis.groups:
        verdict = replace(verdict, failed=len(known.new(diagnosis).groups))
    raise typer.Exit(130 if interrupted else verdict.exit_status)


def _run(hunt: "Hunt", count: int, *, to_the_end: bool) -> tuple["Diagnosis", bool]:
    try:
        with progress_bar(count) as advance:
            for disagreed in hunt.run(count, to_the_end=to_the_end):
                advance(disagreed)
        with share_bar("Diagnosing") as progress:
            return hunt.diagnose(progress), False
    except KeyboardInterrupt:
        warn("interrupted; keeping what was found so far")
        return hunt.diagnose(may_ask=False), True


def _require_answers(hunt: "Hunt", diagnosis: "Diagnosis") -> None:
    from dicechess_scenarios._base import stderr_lines

    if not hunt.ops_answered:
        game = "" if hunt.game.is_default else f" in {hunt.game.name}"
        *others, last = (f'"{op}"' for op in hunt.ops)
        unsupported = f"The engine answers none of {', '.join(others)} and {last}{game}."
        failure = next((group.example for group in diagnosis.unexplained), None)
        complain(f"nothing was compared. {failure.observed if failure else unsupported}")
        show(stderr_lines(failure.stderr if failure else ""), sys.stderr)
        raise typer.Exit(2)


def _report(
    hunt: "Hunt", diagnosis: "Diagnosis", known: "KnownFindings | None", in_full: bool
) -> None:
    from dicechess_scenarios._hunt import hunt_summary
    from dicechess_scenarios._reports import diagnosis_lines, with_statements

    if in_full:
        quoted = with_statements(diagnosis, Path("scenarios"), hunt.house_rules)
        show(diagnosis_lines(quoted, verbose=True))
    excused = 0
    if known:
        show(known.lines(diagnosis))
        excused = len(diagnosis.groups) - len(known.new(diagnosis).groups)
    show(hunt_summary(hunt, diagnosis, excused))


def _save(diagnosis: "Diagnosis", out: Path, hunt: "Hunt") -> None:
    from dicechess_scenarios._base import counted
    from dicechess_scenarios._drafts import save_drafts
    from dicechess_scenarios._hunt import drafts_for

    drafts = drafts_for(diagnosis, hunt.house_rules)
    added = save_drafts(out, drafts)
    present = f", {len(drafts) - added} already there" if added < len(drafts) else ""
    show([(f"{out}: {counted(added, 'draft')} added{present}", "plain")])
