"""What ``dicechess hunt`` prints."""

from collections.abc import Iterator, Sequence

from dicechess import Position

from .._base import Line, counted, position_lines, stderr_lines
from .._model import Breakdown
from .comparison import OPS
from .grouping import Finding
from .hunt import Hunt


def finding_lines(finding: Finding) -> Iterator[Line]:
    found = finding.disagreement
    yield Line(f"{finding.title} (at {counted(finding.sightings, 'position')})", "bad")
    yield Line()
    *board, _ = position_lines(Position.from_dfen(found.dfen))
    yield from board
    yield Line(f"  {found.dfen}", "quiet")  # as it was sent, with any right that reading drops
    yield Line()
    yield from (Line(f"  {sentence}") for sentence in (found.deed, found.lesson) if sentence)
    if isinstance(found.detail, Breakdown):
        yield from stderr_lines(found.detail.stderr)
    yield Line()


def hunt_summary(hunt: Hunt, findings: Sequence[Finding]) -> Iterator[Line]:
    if unanswered := [f'"{op}"' for op in OPS if op not in hunt.ops_answered]:
        yield Line(f"Not compared: the engine never answered {' or '.join(unanswered)}", "warning")
    if hunt.gave_up:
        yield Line("Stopped early: crashes and hangs took too long", "warning")
    tried = f"{counted(hunt.positions_tried, 'position')} with seed {hunt.seed}"
    if findings:
        groups = counted(len(findings), "group")
        yield Line(f"Disagreed at {hunt.positions_differing:,} of {tried}, in {groups}", "bad")
    else:
        yield Line(f"No disagreement at {tried}", "good")
