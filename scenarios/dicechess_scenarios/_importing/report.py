"""What an import found, in words."""

from collections.abc import Iterator

from .._base import Line, counted, position_lines
from .._variants import rule_text
from .importer import Import


def report_lines(result: Import) -> Iterator[Line]:
    """Each rejected turn, with its position and the reason."""
    for rejection in result.rejected:
        turn = rejection.recorded
        place = f"{result.path}:{turn.line}"
        yield Line(f"REJECTED {place}: game {rejection.game}, turn {turn.number}", "bad")
        yield from position_lines(rejection.position)
        yield Line()
        yield Line(f"  played: {turn.moves or 'a pass'}")
        yield Line(f"  illegal: {rejection.message}")
        yield Line(f"  rule: {rule_text(rejection.rule)}")
        if rejection.turns_left_out:
            later = counted(rejection.turns_left_out, "later turn")
            yield Line(f"  {later} of this game cannot be replayed", "warning")
        yield Line()


def summary(result: Import, added: int, destination: str) -> Line:
    """``2 games, 61 turns, 0 rejected: 9 drafts written to drafts.json``."""
    read = []
    if result.games:
        games, turns = counted(result.games, "game"), counted(result.turns, "turn")
        read.append(f"{games}, {turns}, {len(result.rejected):,} rejected")
    if result.positions:
        read.append(counted(result.positions, "position"))
    text = f"{'; '.join(read)}: {counted(added, 'draft')} written to {destination}"
    if repeats := len(result.drafts) - added:
        text += f", {counted(repeats, 'duplicate')} left out"
    if result.problems:
        text += f"; {counted(len(result.problems), 'error')} in the input"
    elif not result.drafts and result.turns > len(result.rejected):
        text += " (no rare rule mattered; --all keeps every turn)"
    return Line(text, "bad" if result.exit_status else "good")
