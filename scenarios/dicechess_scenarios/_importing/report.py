"""What an import found, in words."""

from collections.abc import Iterator

from .._base import Line, counted, position_lines
from .._variants import Variant
from .importer import Import
from .replay import Rejection, WrongResult


def report_lines(result: Import) -> Iterator[Line]:
    """Each rejected turn and wrong result, with its position and the reason."""
    findings: list[Rejection | WrongResult] = [*result.rejected, *result.wrong]
    for finding in sorted(findings, key=lambda f: (f.game, f.recorded.number)):
        turn, is_rejection = finding.recorded, isinstance(finding, Rejection)
        place = f"{result.log.path}:{line}" if (line := turn.line()) else result.log.path
        heading = "REJECTED" if is_rejection else "WRONG RESULT"
        where = f"game {finding.game}, turn {turn.number}"
        if isinstance(finding, WrongResult) and finding.is_listed:
            where = f"position {finding.game}"
        yield Line(f"{heading} {place}: {where}", "bad")
        yield from position_lines(finding.position)
        yield Line()
        if turn.moves is not None:
            yield Line(f"  played: {turn.moves or 'a pass'}")
        yield from (
            _rejection(finding, result.game) if isinstance(finding, Rejection) else _wrong(finding)
        )
        yield Line()
    if more := result.rejected_count + result.wrong_count - len(findings):
        yield Line(f"... and {more:,} more, counted below", "quiet")


def _rejection(rejection: Rejection, game: Variant) -> Iterator[Line]:
    yield Line(f"  illegal: {rejection.message}")
    yield Line(f"  rule: {game.rule_title(rejection.rule)}")
    if rejection.turns_left_out:
        later = counted(rejection.turns_left_out, "later turn")
        yield Line(f"  {later} of this game cannot be replayed", "warning")


def _wrong(wrong: WrongResult) -> Iterator[Line]:
    for mismatch in wrong.mismatches:
        yield Line(f"  wrong: {mismatch.subject}")
        yield Line(f"    recorded:     {mismatch.recorded}")
        yield Line(f"    by the rules: {mismatch.ours}")


def summary(result: Import, added: int, destination: str) -> Line:
    """``2 games, 61 turns, 0 rejected: 9 drafts written to drafts.json``."""
    read, selection = [], result.selection
    if result.games:
        games, turns = counted(result.games, "game"), counted(result.turns, "turn")
        read.append(f"{games}, {turns}, {result.rejected_count:,} rejected")
    if result.positions:
        read.append(counted(result.positions, "position"))
    game = f" under the rules of {result.game.title}" if result.game.house_rules else ""
    wrong = f", {counted(result.wrong_count, 'wrong result')}" if result.wrong_count else ""
    text = f"{'; '.join(read)}{wrong}{game}: {counted(added, 'draft')} written to {destination}"
    if duplicates := len(selection.drafts) - added + selection.duplicates:
        text += f", {counted(duplicates, 'duplicate')} left out"
    if selection.over_limit:
        text += f", {selection.over_limit:,} more not kept (--max-drafts raises the bound)"
    if result.log.error_count:
        text += f"; {counted(result.log.error_count, 'error')} in the input"
    elif not (selection.drafts or selection.over_limit) and result.turns > result.rejected_count:
        text += " (no rare rule mattered; --all keeps every turn)"
    return Line(text, "bad" if result.verdict.exit_status else "good")
