"""The last lines of ``dicechess hunt``: what was compared, and how much of it differed."""

from collections.abc import Iterator

from .._base import Line, Tone, counted
from .._diagnosis import Diagnosis, impossible_lines
from .hunt import Hunt


def hunt_summary(hunt: Hunt, diagnosis: Diagnosis, known: int = 0) -> Iterator[Line]:
    """``known`` is how many of the groups the known failures list."""
    answered = hunt.ops_answered
    if "results" in answered:
        yield Line('Compared by "results": turns that lead to one position look alike', "warning")
    elif unanswered := [f'"{op}"' for op in hunt.ops if op not in (*answered, "results")]:
        yield Line(f"Not compared: the engine never answered {' or '.join(unanswered)}", "warning")
    if hunt.client.is_out_of_patience:
        yield Line("Stopped early: crashes and hangs took too long", "warning")
    if hunt.has_seen_enough:
        yield Line("Stopped early: fix these, then hunt again")
    if aside := hunt.positions_set_aside:
        yield Line(f"Not grouped: {counted(aside, 'position')} with only the commonest symptoms")
    if declined := hunt.positions_declined:
        positions = f"{declined:,} of {counted(hunt.positions_tried, 'position')}"
        yield Line(f"NOT CHECKED: at {positions}, the engine declined an op that it answers", "bad")
    if not diagnosis.failures and (failures := hunt.client.log.failures):
        yield Line(f"FAILED: the engine crashed or erred on {counted(failures, 'request')}", "bad")
    yield from impossible_lines(hunt.positions_impossible, hunt.positions_differing, "position")
    tried = f"{counted(hunt.positions_compared, 'position')} with seed {hunt.seed}"
    if rules := hunt.house_rules:
        tried += f", under house rules{f' ({rules.title})' if rules.title else ''}"
    if diagnosis.failures:
        groups = counted(len(diagnosis.groups), "group")
        if known:
            groups += f", {known:,} known"
        # A position may add a wrong answer and a failed request, or be set aside.
        if diagnosis.failures != hunt.positions_differing:
            groups += f" ({counted(diagnosis.failures, diagnosis.unit)})"
        tone: Tone = "bad" if known < len(diagnosis.groups) else "plain"
        yield Line(f"Disagreed at {hunt.positions_differing:,} of {tried}, in {groups}", tone)
    else:
        yield Line(f"No disagreement at {tried}", "bad" if hunt.verdict.exit_status else "good")
