"""Identities for changes that were sent without one, as all of version 1 were.

They are stored in users' logs, so these algorithms must never change.
"""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from .._jsonc import canonical_json

Data = dict[str, Any]


def fingerprint(*values: object) -> str:
    return hashlib.sha256(canonical_json(values).encode()).hexdigest()[:16]


def edit_identities(suite: str, scenario_id: str, versions: Sequence[Data | None]) -> Iterator[str]:
    """One for each step from a version to the next.

    Only the fields that a step changed count, since a rebuilt site updates the others.
    """
    for step, (before, after) in enumerate(pairwise(version or {} for version in versions)):
        names = (before | after).keys() - {"id"}
        changed = {n: (before.get(n), after.get(n)) for n in names if before.get(n) != after.get(n)}
        yield fingerprint(suite, scenario_id, step, changed)


def verdict_identity(scenario_id: str, review: Data, repeat: int) -> str:
    """``repeat`` tells apart a verdict that was given, withdrawn and given again on one day."""
    return fingerprint(scenario_id, review, repeat)
