"""How a check and a hunt count their failures at positions that the game cannot reach."""

from collections import Counter
from collections.abc import Iterator

from .._base import Line, counted


def impossible_lines(reasons: Counter[str], total: int, noun: str) -> Iterator[Line]:
    if not reasons:
        return
    share = f"{reasons.total():,} of {counted(total, f'failing {noun}')}"
    yield Line(f"Impossible in this game: {share}", "warning")
    yield from (Line(f"  {count:,} where {why}") for why, count in reasons.most_common())
    yield Line('  House rules can leave them out: "ignore": ["impossible-positions"]', "quiet")
