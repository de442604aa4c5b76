"""FieldError a scenario again after its id has changed, as a derived id does with every edit."""

from collections.abc import Sequence
from typing import NamedTuple

from ..._model import Scenario


class Clues(NamedTuple):
    """What is known of a scenario, the surest sign first. Unknown ones are empty."""

    digest: str = ""
    title: str = ""
    dfen: str = ""


def find_by_clues(clues: Clues, candidates: Sequence[Scenario]) -> Scenario | None:
    """The one candidate that a sign points to. Where one fits several, the next must part them."""
    fitting: Sequence[Scenario] = ()
    for name, sign in clues._asdict().items():
        among = fitting or candidates
        fitting = [s for s in among if sign and getattr(s, name) == sign] or fitting
        if len(fitting) == 1:
            return fitting[0]
    return None
