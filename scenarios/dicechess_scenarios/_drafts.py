"""Draft scenarios: building one from our engine's answers, and adding them to a suite.

``import``, ``hunt`` and ``coverage`` all write their drafts through this module.
"""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import Any

from dicechess import Position, dfen_fields

from ._base import MAX_SCENARIOS, Problem, SuiteError, check_target
from ._model import Scenario
from ._suites import SuiteFile, scenario_from_dict
from ._variants import DEFAULT_VARIANT, VARIANTS

_NEAR_THE_DRAW = 97  # from here on, one turn can take the clock to 100


def new_draft(
    dfen: str,
    variant: str,
    *,
    title: str,
    description: str,
    rules: Iterable[str],
    expectations: Mapping[str, Any],
) -> dict[str, Any]:
    """A scenario's JSON, with the legal first moves and these further expectations."""
    game = VARIANTS[variant]
    position = game.position(dfen)
    return {
        "title": title,
        "description": description,
        "tags": [*dict.fromkeys(rules), "draft"],
        **({} if variant == DEFAULT_VARIANT else {"variant": variant}),
        "fen": dfen_fields(dfen).fen(),
        **({"dice": list(position.dice)} if game.has_dice else {}),
        "expectedMoves": sorted(game.answers(position).moves()),
        **expectations,
        "answerSource": "engine",
    }


def position_key(position: Position) -> tuple[bool, str]:
    """Equal for the same board and dice. The clock counts only where a draw is in reach."""
    clock = position.halfmove_clock if position.halfmove_clock >= _NEAR_THE_DRAW else 0
    fields = dfen_fields(position.dfen())._replace(clock=str(clock), number="1")
    return position.chess960, fields.dfen()


def check_draft_target(path: Path) -> None:
    """Raise, before any slow work, the `SuiteError` that `save_drafts` would raise after it."""
    check_target(path, SuiteFile.open, "scenarios")


def save_drafts(
    path: Path, drafts: Iterable[Mapping[str, Any]], *, one_per_position: bool = False
) -> int:
    """`add_drafts` to the suite at this path, which is created if need be."""
    with SuiteFile.editing(path) as file:
        return add_drafts(file, drafts, one_per_position=one_per_position)


def add_drafts(
    file: SuiteFile, drafts: Iterable[Mapping[str, Any]], *, one_per_position: bool = False
) -> int:
    """Append the drafts that the suite lacks, and return how many they were.

    The suite has a draft already if a scenario has its id or its content, or, with
    ``one_per_position``, its `position_key`.
    """
    scenarios, new = file.suite.scenarios, []
    if one_per_position:
        seen: set[Hashable] = {position_key(scenario.position) for scenario in scenarios}
    else:
        seen = {key for scenario in scenarios for key in _id_and_content(scenario)}
    for draft in drafts:
        if one_per_position:  # an import has thousands, so it reads only the position
            position = VARIANTS[draft.get("variant", DEFAULT_VARIANT)].position(draft["fen"])
            rolled = position.with_dice(draft["dice"]) if "dice" in draft else position
            keys: set[Hashable] = {position_key(rolled)}
        else:
            keys = _id_and_content(scenario_from_dict(draft))
        if seen.isdisjoint(keys):
            seen |= keys
            new.append(draft)
    if len(scenarios) + len(new) > MAX_SCENARIOS:
        cause = f"{len(new):,} drafts would pass the limit of {MAX_SCENARIOS:,} scenarios"
        raise SuiteError([Problem(path=file.suite.path, cause=cause, hint="use another file")])
    return len(file.extend(new))


def _id_and_content(scenario: Scenario) -> set[Hashable]:
    return {scenario.id, (scenario.digest, scenario.fen_as_written)}
