"""Gathers a hunt's disagreements by cause, so that one mistake makes one draft."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from .._base import literal
from .._diagnosis import (
    Cause,
    Claim,
    Explanation,
    Observation,
    Sign,
    cause_of,
    clarity,
    lacking,
    point_of,
    unexplained_signs,
)
from .._faults import FAULTS, Fault
from .disagreement import Disagreement
from .drafts import draft
from .shrinking import shrink

STARTS = 3  # one shrink can end far from the smallest; the best of a few seldom does
SMALL = 4  # pieces: a position of this size is not worth improving on

# The engine's answers at a position, to the questions that are like one that it got wrong.
Look = Callable[[str, Disagreement], Sequence[Observation]]


@dataclass(frozen=True)
class Finding:
    """The smallest of a group of disagreements, and at how many positions the group was seen."""

    disagreement: Disagreement
    sightings: int
    cause: Cause | None = None

    @property
    def fault(self) -> Fault | None:
        return self.cause.fault if self.cause else None

    @property
    def title(self) -> str:
        if self.cause:
            return f"Engine fault: {self.cause.sentence}"
        return f"The engine {self.disagreement.sign.text}"

    def draft(self) -> dict[str, Any]:
        """A scenario that the engine fails. Its id comes from the position and the question."""
        found = self.disagreement
        key = f"{found.dfen} {found.op} {found.subject}"
        return draft(
            found,
            name=f"hunt-{hashlib.sha256(key.encode()).hexdigest()[:10]}",
            title=self.title,
            description=literal(f"{found.deed} {found.lesson}".strip()),
            rule=found.sign.rule,
        )


class Grouping:
    """The wrong answers under each cause, and under each sign that the causes leave.

    Args:
        tried: Those at the hunt's own positions, which are counted.
        shrunk: Those at positions that shrinking came to.
    """

    def __init__(
        self,
        explanation: Explanation,
        look: Look,
        tried: Iterable[Observation],
        shrunk: Iterable[Observation],
    ) -> None:
        self._explanation = explanation
        self._look = look
        self._groups: defaultdict[Claim | Sign, list[Observation]] = defaultdict(list)
        self._sightings: defaultdict[Claim | Sign, set[str]] = defaultdict(set)
        for answers in (tried, shrunk):
            for seen in sorted((o for o in answers if o.errors), key=lambda seen: seen.work):
                for key in self._keys(seen):
                    self._groups[key].append(seen)
                    if answers is tried:
                        self._sightings[key].add(seen.question.dfen)

    @property
    def positions_left(self) -> set[str]:
        """Those with an answer that the causes do not wholly explain."""
        return {d for key, dfens in self._sightings.items() if isinstance(key, Sign) for d in dfens}

    def findings(self) -> list[Finding]:
        """Causes of play, bookkeeping, and then the rest."""
        causes = []
        for claim in (key for key in list(self._groups) if isinstance(key, Claim)):
            smallest = self._smallest(claim)
            assert smallest.seen
            cause = cause_of(claim, self._explanation, [(smallest.seen, None)])
            causes.append(Finding(smallest, max(1, len(self._sightings[claim])), cause))
        return [*sorted(causes, key=_rank), *sorted(self._by_sign(), key=_rank)]

    def _by_sign(self) -> Iterator[Finding]:
        """Signs that stay together on a board from which nothing can be taken have one cause."""
        groups: list[tuple[Disagreement, set[Sign], set[str]]] = []
        signs = [key for key in self._groups if isinstance(key, Sign)]
        for found in sorted(map(self._smallest, signs), key=lambda found: found.size):
            beside = (self._keys(seen) for seen in self._look(found.dfen, found) if seen.errors)
            kin = {found.sign} | {
                key
                for keys in beside
                for key in keys
                if isinstance(key, Sign) and key.bookkeeping == found.sign.bookkeeping
            }
            if alike := next((group for group in groups if group[1] & kin), None):
                alike[1].add(found.sign)
                alike[2].update(self._sightings[found.sign])
            else:
                groups.append((found, kin, set(self._sightings[found.sign])))
        return (Finding(found, max(1, len(dfens))) for found, _, dfens in groups)

    def _keys(self, seen: Observation) -> list[Claim | Sign]:
        causes = self._explanation.blame(seen).causes
        claims = [claim for claim in causes if not lacking(claim, self._explanation)]
        return [*claims, *unexplained_signs(seen, self._explanation)]

    def _smallest(self, key: Claim | Sign) -> Disagreement:
        def shown_at(dfen: str, like: Disagreement) -> Disagreement | None:
            assert like.seen
            alike = (o for o in self._look(dfen, like) if o.errors and key in self._keys(o))
            seen = min(alike, key=lambda seen: self._clarity(key, seen), default=None)
            # A smaller board is no gain if another cause comes to share the mistake.
            if seen is None or self._clarity(key, seen)[:-1] > self._clarity(key, like.seen)[:-1]:
                return None
            return self._disagreement(key, seen)

        shrunk: list[Disagreement] = []
        for seen in sorted(self._groups[key], key=lambda seen: self._clarity(key, seen))[:STARTS]:
            shrunk.append(shrink(self._disagreement(key, seen), shown_at))
            if shrunk[-1].piece_count <= SMALL:
                break
        return min(shrunk, key=lambda found: found.size)

    def _clarity(self, key: Claim | Sign, seen: Observation) -> tuple[Any, ...]:
        if isinstance(key, Claim):
            return clarity(key, seen, self._explanation)
        return (seen.size,)

    def _disagreement(self, key: Claim | Sign, seen: Observation) -> Disagreement:
        if isinstance(key, Sign):
            return Disagreement.at(seen, unexplained_signs(seen, self._explanation)[key], key)
        fault = FAULTS[key.name]
        sign = Sign(fault.sentence, fault.rule, fault.is_bookkeeping)
        return Disagreement.at(seen, point_of(key, seen, self._explanation), sign)


def _rank(finding: Finding) -> tuple[bool, int, str]:
    return finding.disagreement.sign.bookkeeping, -finding.sightings, finding.title
