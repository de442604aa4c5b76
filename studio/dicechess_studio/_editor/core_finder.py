"""Finds a folder's core, in a background thread if there are too many scenarios to wait for."""

import threading

from dicechess_scenarios import Scenario

_MAX_WAITED_FOR = 1000  # scenarios


class CoreFinder:
    def __init__(self) -> None:
        self._found: tuple[object, frozenset[str]] = (None, frozenset())
        self._working = threading.Lock()

    def digests(self, scenarios: list[Scenario], in_a_hurry: bool) -> tuple[frozenset[str], bool]:
        """Return the core's digests, and whether they are outdated while the thread runs."""
        facts = [(s.digest, s.fen_as_written, s.tags) for s in scenarios]
        if facts != self._found[0]:
            if not in_a_hurry or len(scenarios) <= _MAX_WAITED_FOR:
                self._find(scenarios, facts)
            elif not self._working.locked():
                threading.Thread(target=self._find, args=(scenarios, facts), daemon=True).start()
        known, core = self._found
        return core, facts != known

    def _find(self, scenarios: list[Scenario], facts: object) -> None:
        from dicechess_scenarios._coverage import core  # a slow import

        with self._working:
            if facts != self._found[0]:
                self._found = facts, frozenset(scenario.digest for scenario in core(scenarios))
