"""Finds positions at which an engine's ops disagree with each other: a bug under any rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from .._base import counted
from .._variants import DEFAULT_VARIANT
from .counterexamples import Counterexample
from .followup_queries import FollowUps
from .observations import Observation

# A turn that stops early. Only an `apply` that checks whole turns refuses it.
_UNFINISHED = ("4k3/8/8/8/8/8/P7/4K1N1 w - - 0 1 PN", DEFAULT_VARIANT, "a2a3")
_KINDS = {  # each with its op and its message
    "unfollowed": ("moves", '"moves" lists {}, but no turn in "turns" begins with it.'),
    "unlisted": ("turns", '"turns" lists {}, but its first move is not in "moves".'),
    "refused": ("apply", '"turns" lists {}, but "apply" refuses it.'),
    "played": ("apply", '"apply" plays {} and refuses illegal turns, but "turns" lacks it.'),
    "begun": ("apply", '"apply" plays {} and refuses illegal turns, but "moves" lacks its start.'),
}


@dataclass
class _PositionAnswers:
    """Everything that the engine said about one position."""

    moves: frozenset[str] | None = None
    turns: frozenset[str] | None = None
    plays: dict[str, bool] = field(default_factory=dict)  # whether `apply` accepted each turn
    to_apply: list[str] = field(default_factory=list)  # an extra turn and a missing one


def find_contradictions(
    observations: Iterable[Observation],
    followups: FollowUps | None,
    scenario_ids: Mapping[tuple[str, str], str | None],
) -> tuple[Counterexample, ...]:
    """The smallest example of each kind. ``scenario_ids`` is keyed by DFEN and variant."""
    positions = _by_position(observations)
    for place, said in positions.items():
        for turn in said.to_apply:
            if followups and (plays := followups.plays(*place, turn)) is not None:
                said.plays.setdefault(turn, plays)
    # An `apply` is allowed to play any turn unchecked, and then playing one proves nothing.
    checks_turns = followups is not None and followups.plays(*_UNFINISHED) is False
    found: defaultdict[str, list[Counterexample]] = defaultdict(list)
    for place, said in positions.items():
        for kind, subject in dict(_contradictions_at(said, checks_turns)).items():
            op, message = _KINDS[kind]
            observed, scenario = message.format(subject), scenario_ids.get(place)
            found[kind].append(Counterexample(*place, op, subject, observed, scenario=scenario))
    return tuple(
        replace(
            min(alike, key=lambda e: e.size), note=f"Seen at {counted(len(alike), 'position')}."
        )
        for kind in _KINDS
        if (alike := found[kind])
    )


def _by_position(observations: Iterable[Observation]) -> dict[tuple[str, str], _PositionAnswers]:
    positions: defaultdict[tuple[str, str], _PositionAnswers] = defaultdict(_PositionAnswers)
    for seen in observations:
        said, given = positions[seen.question.dfen, seen.question.variant], seen.given
        if seen.op == "apply":
            said.plays[seen.question.turn] = bool(given)
        elif seen.op == "moves" and isinstance(given, frozenset):
            said.moves = given
        elif seen.op == "turns" and isinstance(given, frozenset):
            assert isinstance(seen.right, frozenset)
            said.turns = given
            said.to_apply = [min(odd) for odd in (given - seen.right, seen.right - given) if odd]
    return positions


def _contradictions_at(said: _PositionAnswers, checks_turns: bool) -> Iterator[tuple[str, str]]:
    """The kind of each, with the move or turn that it is about."""
    moves, turns = said.moves, said.turns
    if moves is not None and turns is not None:
        starts = {turn.partition(" ")[0]: turn for turn in sorted(turns, reverse=True)}
        yield from (("unfollowed", move) for move in sorted(moves - starts.keys())[:1])
        yield from (("unlisted", starts[move]) for move in sorted(starts.keys() - moves)[:1])
    for turn, plays in said.plays.items():
        if turns is not None and turn in turns and not plays:
            yield "refused", turn
        elif turn and plays and checks_turns:
            if turns is not None and turn not in turns:
                yield "played", turn
            elif turns is None and moves is not None and turn.partition(" ")[0] not in moves:
                yield "begun", turn
