"""What an engine that answers only some questions was, and was not, checked on."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from .._base import Line, counted
from .._model import EXPECTATIONS
from .._protocol import RequestKind
from .._variants import VARIANTS, Variant
from .counts import truncated
from .gaps import TOO_LARGE, answered_ops
from .paths import shown_path

if TYPE_CHECKING:
    from .._model import Result
    from .run import Run

_MAX_REASONS = 8
_MAX_EXAMPLES = 3

GAPS_TEST = "every expectation is checked"  # the test that gaps fail, in JUnit and pytest


def gap_lines(run: Run, verbose: bool = False) -> Iterator[Line]:
    """The gaps that fail the run, by cause, each with some of its scenarios."""
    answered, places = answered_ops(run.results), defaultdict(list)
    for suite, result, gaps in run.new_gaps:
        scenario = result.scenario
        place = Line(f"  {scenario.title} ({shown_path(suite.path)}, id {scenario.id})")
        for name, gap in gaps.items():
            kind = RequestKind(scenario.variant, name)
            if gap == TOO_LARGE and VARIANTS[kind.variant].why_unreachable(scenario.position):
                cause = f"{name} was not asked, in a position that no game reaches"
            elif gap == TOO_LARGE:
                cause = f"{name} is too large to check {_limit(run)}"
            elif kind in answered:
                cause = f"the engine declined {kind}, which it answers at other positions"
            elif run.known and kind in run.known.answers:
                cause = f"the engine declined {kind}, which the known failures say it answers"
            else:
                cause = f"the engine declined {VARIANTS[kind.variant].title}, which was asked for"
            places[cause].append(place)
    for cause, repeated in places.items():
        lines = list(dict.fromkeys(repeated))
        yield Line(f"NOT CHECKED in {counted(len(lines), 'scenario')}: {cause}", "bad")
        yield from truncated(lines, None if verbose else _MAX_EXAMPLES)
    if places:
        yield Line("To accept this, record it with `check --known-failures FILE --update-known`.")


def _limit(run: Run) -> str:
    if run.house_rules:
        return "under house rules"
    return "over the protocol" if run.outside else "without the compiled engine"


def skip_lines(results: Sequence[Result], verbose: bool = False) -> Iterator[Line]:
    """The reasons for skipping, then a count for each expectation. Nothing if none was skipped."""
    reasons: Counter[str] = Counter()
    for name, game in VARIANTS.items():
        own = [result for result in results if result.scenario.variant == name]
        reasons += _each_reason(own) if verbose else _reasons(game, own)
    if not reasons:
        return
    lines = [
        Line(f"Not checked in {counted(count, 'scenario')}: {reason}", "warning")
        for reason, count in reasons.most_common()
    ]
    yield from truncated(lines, None if verbose else _MAX_REASONS, "more reasons")
    for field in EXPECTATIONS:
        verdicts = Counter(_verdict(result, field) for result in results)
        words = (word for word in ("right", "wrong", "not checked") if verdicts[word])
        if tally := ", ".join(f"{verdicts[word]:,} {word}" for word in words):
            yield Line(f"  {field:<20} {tally}")


def _each_reason(results: Sequence[Result]) -> Counter[str]:
    return Counter(reason for result in results for reason in result.skip_reasons)


def _reasons(game: Variant, results: Sequence[Result]) -> Counter[str]:
    """One reason in place of one for each op, if the engine declined a whole game."""
    reasons = _each_reason(results)
    declined = all(result.status == "skipped" and not result.checked for result in results)
    if declined and len(reasons) > 1 and not game.is_default:
        title = game.title if game.has_dice else game.title.lower()
        return Counter({f"the engine does not play {title}": len(results)})
    return reasons


def _verdict(result: Result, field: str) -> str | None:
    by_positions = field in result.by_positions
    # A wrong board counts against all that positions judged, but a wrong field only as a result.
    if any(
        by_positions if d.op and d.kind != "wrong" else d.field == field for d in result.differences
    ):
        return "wrong"
    if field in result.checked:
        return "right"
    return "not checked" if field in result.unchecked else None
