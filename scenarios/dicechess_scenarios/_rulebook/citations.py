"""Citations: ``ID``, or ``suite/id`` where several suites have that id."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import unquote

from .._base import quoted
from .._model import Scenario, Suite

_SCHEME = "scenario:"
_MAX_HINTS = 20  # each one compares the name with every id


def cited_names(address: str) -> list[str] | None:
    """The names in a link's address, or None if it is an ordinary link."""
    if not address.lower().startswith(_SCHEME):
        return None
    names = (unquote(name).strip() for name in address[len(_SCHEME) :].split(","))
    return list(dict.fromkeys(filter(None, names)))


class UnresolvedError(LookupError):
    """A citation names no scenario, or several."""

    def __init__(self, cause: str, hint: str | None) -> None:
        super().__init__(f"{cause} ({hint})" if hint else cause)
        self.cause, self.hint = cause, hint


class ScenarioIndex:
    """Finds scenarios by citation. A suite is its file's name, with as many folders as needed."""

    def __init__(self, suites: Iterable[Suite]) -> None:
        self._by_id: dict[str, list[tuple[Suite, Scenario]]] = defaultdict(list)
        self._hints_left = _MAX_HINTS
        for suite in suites:
            for scenario in suite.scenarios:
                self._by_id[scenario.id].append((suite, scenario))

    def matches(self, name: str) -> list[tuple[Suite, Scenario]]:
        parts = name.split("/")  # an id may have slashes of its own
        return self._by_id.get(name) or [
            (suite, scenario)
            for cut in range(1, len(parts))
            for suite, scenario in self._by_id.get("/".join(parts[cut:]), ())
            if "/".join(parts[:cut]) in _suite_names(suite)
        ]

    def resolve(self, name: str) -> tuple[Suite, Scenario]:
        """The one scenario with this name, and its suite. Raises `UnresolvedError`."""
        found = self.matches(name)
        if len(found) == 1:
            return found[0]
        if found:
            choices = " or ".join(self.name_of(*match) for match in found[:3])
            cause = f"{quoted(name)} is the id of {len(found)} scenarios"
            raise UnresolvedError(cause, f"write {choices}")
        raise UnresolvedError(f"no scenario has the id {quoted(name)}", self._hint(name))

    def name_of(self, suite: Suite, scenario: Scenario) -> str:
        """The shortest citation that names this scenario alone."""
        names = [scenario.id, *(f"{prefix}/{scenario.id}" for prefix in _suite_names(suite))]
        return next((name for name in names if len(self.matches(name)) == 1), names[-1])

    def _hint(self, name: str) -> str | None:
        self._hints_left -= 1
        if self._hints_left < 0:
            return None
        name = name.rpartition("/")[2]
        # An id that was made from a title ends in a hash, which a writer may have left out.
        nearest = get_close_matches(name, self._by_id, n=1, cutoff=0.75) or [
            whole for whole in self._by_id if whole.startswith(f"{name}-")
        ]
        return f"did you mean {self.name_of(*self._by_id[nearest[0]][0])}?" if nearest else None


def _suite_names(suite: Suite) -> Iterator[str]:
    """``castling``, ``castling.json``, ``movegen/castling`` and so on."""
    path = Path(os.path.abspath(suite.path))
    for start in range(len(path.parts) - 1, 0, -1):
        tail = Path(*path.parts[start:])
        yield from (tail.with_suffix("").as_posix(), tail.as_posix())
