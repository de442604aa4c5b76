"""Finding a scenario again after its id has changed, as a derived id does with every edit."""

from collections.abc import Sequence
from typing import NamedTuple

from ..._model import Scenario


class Clues(NamedTuple):
    """What is known about a scenario, the most reliable first. Unknown values are empty."""

    digest: str = ""
    title: str = ""
    dfen: str = ""


def find_by_clues(clues: Clues, candidates: Sequence[Scenario]) -> Scenario | None:
    """The only candidate that matches. If several match one clue, the next clue decides."""
    fitting: Sequence[Scenario] = ()
    for name, clue in clues._asdict().items():
        among = fitting or candidates
        fitting = [s for s in among if clue and getattr(s, name) == clue] or fitting
        if len(fitting) == 1:
            return fitting[0]
    return None
