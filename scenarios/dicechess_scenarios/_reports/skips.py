"""What an engine that answers only some questions was, and was not, checked on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from .._base import Line, counted
from .._model import EXPECTATIONS
from .._variants import variant_of

if TYPE_CHECKING:
    from .._model import Result


def skip_lines(results: Sequence[Result]) -> Iterator[Line]:
    """The reasons for skipping, then a count for each expectation. Nothing if none was skipped."""
    dice = [result for result in results if variant_of(result.scenario).has_dice]
    classical = [result for result in results if not variant_of(result.scenario).has_dice]
    reasons = _reasons(dice) + _classical_reasons(classical)
    if not reasons:
        return
    for reason, count in reasons.most_common():
        yield Line(f"Not checked in {counted(count, 'scenario')}: {reason}", "warning")
    for field in EXPECTATIONS:
        verdicts = Counter(_verdict(result, field) for result in results)
        words = (word for word in ("right", "wrong", "not checked") if verdicts[word])
        if tally := ", ".join(f"{verdicts[word]:,} {word}" for word in words):
            yield Line(f"  {field:<18} {tally}")


def _reasons(results: Sequence[Result]) -> Counter[str]:
    return Counter(reason for result in results for reason in result.skip_reasons)


def _classical_reasons(results: Sequence[Result]) -> Counter[str]:
    """One reason in place of one for each op, if the engine turned every question down."""
    reasons = _reasons(results)
    if len(reasons) > 1 and all(r.status == "skipped" and not r.checked for r in results):
        return Counter({"the engine does not play classical chess": len(results)})
    return reasons


def _verdict(result: Result, field: str) -> str | None:
    if any(difference.field == field for difference in result.differences):
        return "wrong"
    if field in result.checked:
        return "right"
    return "not checked" if field in result.unchecked else None
