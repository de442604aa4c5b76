"""Tries the known faults on a catalog's scenarios, within a budget, and never twice.

That runs a deliberately slow engine many times over, and would otherwise be most of a build.
Work is estimated, not timed, so that the same suites always give the same pages.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import dicechess_scenarios
from dicechess_scenarios import Scenario
from dicechess_scenarios._coverage import Catches, Coverage, catches, coverage
from dicechess_scenarios._faults import FAULTS

from .._cards import Card
from .._text import fingerprint

RECORD = "faults/tried.txt"  # not JSON, which could be taken for a suite
_MAX_WORK = 11_000  # for a catalog; a unit is about a millisecond

_catches = lru_cache(maxsize=2_000)(catches)  # `mkdocs serve` starts each build afresh


@dataclass(frozen=True)
class Findings:
    """The coverage of the scenarios that were tried, and how many were not."""

    coverage: Coverage
    over_budget: int
    put_off: int  # within the budget, but left for later

    @property
    def core(self) -> tuple[Scenario, ...]:
        """Empty unless every scenario was tried, since it must be that of ``check --core``."""
        return () if self.over_budget or self.put_off else self.coverage.core


class FaultTrials:
    """Remembers what each scenario catches, starting from the record in an earlier site.

    With `put_off`, a run only reports what is known, and leaves the rest `waiting`.
    """

    def __init__(self, earlier: Path | None = None, *, put_off: bool = False) -> None:
        self._known = _read_record(earlier / RECORD) if earlier else {}
        self._used: dict[str, Catches] = {}  # by the last run
        self._puts_off = put_off
        self.waiting: list[Scenario] = []

    def catch_up(self) -> None:
        """Try what the last run put off. This only adds to what is known, so it needs no lock."""
        for scenario in self.waiting:
            self._known[_key(scenario)] = _catches(scenario)

    def run(self, cards: Sequence[Card]) -> Findings:
        """Try the cheapest scenarios first: small positions are the telling ones anyway."""
        used: dict[str, Catches] = {}
        waiting = []
        spent = over_budget = 0
        for work, key, scenario in sorted(map(_trial, cards), key=lambda trial: trial[:2]):
            if key in used:
                continue
            spent += work
            if spent > _MAX_WORK:
                over_budget += 1
            elif key in self._known:
                used[key] = self._known[key]
            elif self._puts_off:
                waiting.append(scenario)
            else:
                used[key] = self._known[key] = _catches(scenario)
        self._used, self.waiting = used, waiting
        tried = [card.scenario for card in cards if _key(card.scenario) in used]
        return Findings(coverage(tried, lambda s: used[_key(s)]), over_budget, len(waiting))

    def record(self) -> bytes:
        """A line a scenario, with its faults as bits. A wrong one is quick to find again."""
        lines = [
            f"{key} {_bits(found.faults):x} {_bits(found.by_first_moves):x} {found.is_partial:d}"
            for key, found in self._used.items()
            if not found.is_wrong
        ]
        return "\n".join([_stamp(), *lines, ""]).encode()


def _key(scenario: Scenario) -> str:
    return fingerprint(f"{scenario.digest} {scenario.fen_as_written}")


def _trial(card: Card) -> tuple[int, str, Scenario]:
    """The work grows with the pieces and the questions, and with the turns if all are asked for."""
    scenario = card.scenario
    whole = scenario.expected_turns is not None or scenario.expected_turn_count is not None
    chosen = (scenario.legal_turns, scenario.illegal_turns, scenario.expected_results)
    questions = 1 + whole + sum(map(len, chosen))
    turns = min(card.turns.total if card.turns else 0, 4_000)
    work = 1 + card.piece_count * (1 + questions) // 2 + turns // (8 if whole else 50)
    return work, _key(scenario), scenario


@cache
def _stamp() -> str:
    """A record is trusted only by the very code that wrote it."""
    sources = [Path(__file__), *sorted(Path(dicechess_scenarios.__file__).parent.rglob("*.py"))]
    code = "".join(source.read_text(encoding="utf-8") for source in sources)
    return f"# What the scenarios catch, kept to speed up the next build: {fingerprint(code)}"


def _bits(names: frozenset[str]) -> int:
    return sum(1 << place for place, name in enumerate(FAULTS) if name in names)


def _names(bits: int) -> frozenset[str]:
    return frozenset(name for place, name in enumerate(FAULTS) if bits >> place & 1)


def _read_record(path: Path) -> dict[str, Catches]:
    with suppress(OSError, ValueError):  # without it a build is only slower
        stamp, *lines = path.read_text(encoding="utf-8").splitlines()
        if stamp == _stamp():
            return {
                key: Catches(_names(int(faults, 16)), _names(int(first, 16)), is_partial=cut == "1")
                for key, faults, first, cut in map(str.split, lines)
            }
    return {}
