"""Where an engine's ops disagree with each other, which shows a bug without any referee."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from .._base import counted
from .._faults import Question
from .counterexamples import Counterexample
from .followup_queries import FollowUps, NoAnswerError
from .observations import Observation

MIN_REFUSALS = 3
# Only an `apply` that judges whole turns refuses this one, which stops early.
_UNFINISHED = Question("4k3/8/8/8/8/8/P7/4K1N1 w - - 0 1 PN", "expectedResults", "a2a3")
_WAYS = {
    "unfollowed": ("moves", '"moves" lists {}, but no turn in "turns" begins with it.'),
    "unlisted": ("turns", '"turns" lists {}, but its first move is not in "moves".'),
    "refused": ("apply", '"turns" lists {}, but "apply" refuses it.'),
    "played": ("apply", '"apply" plays {} and refuses illegal turns, but "turns" lacks it.'),
    "begun": ("apply", '"apply" plays {} and refuses illegal turns, but "moves" lacks its start.'),
}


@dataclass
class _Testimony:
    """All that the engine said about one position."""

    moves: frozenset[str] | None = None
    turns: frozenset[str] | None = None
    plays: dict[str, bool] = field(default_factory=dict)
    doubtful: list[str] = field(default_factory=list)  # the turns that are worth applying


def contradictions(
    observations: Iterable[Observation],
    followups: FollowUps | None = None,
    scenarios: Mapping[tuple[str, str], str] | None = None,
) -> tuple[Counterexample, ...]:
    """The smallest of each kind. ``scenarios`` gives the id for a DFEN and a variant."""
    testimonies = _testimonies(observations)
    for (dfen, variant), said in testimonies.items() if followups else ():
        for turn in said.doubtful:
            if followups and turn not in said.plays:
                with suppress(NoAnswerError):
                    question = Question(dfen, "expectedResults", turn, variant)
                    said.plays[turn] = followups.answer(question, "apply") is not None
    judges = _judges_turns(testimonies.values(), followups)
    found: defaultdict[str, list[Counterexample]] = defaultdict(list)
    for place, said in testimonies.items():
        for way, subject in dict(_clashes(said, judges)).items():
            op, observed = _WAYS[way]
            name = (scenarios or {}).get(place)
            found[way].append(
                Counterexample(*place, op, subject, observed.format(subject), "", name)
            )
    return tuple(
        replace(
            min(alike, key=lambda e: e.size), note=f"Seen at {counted(len(alike), 'position')}."
        )
        for way in _WAYS
        if (alike := found[way])
    )


def _testimonies(observations: Iterable[Observation]) -> dict[tuple[str, str], _Testimony]:
    testimonies: defaultdict[tuple[str, str], _Testimony] = defaultdict(_Testimony)
    for seen in observations:
        said, given = testimonies[seen.question.dfen, seen.question.variant], seen.given
        if seen.op == "apply":
            said.plays[seen.question.turn] = bool(given)
        elif seen.op == "moves" and isinstance(given, frozenset):
            said.moves = given
        elif seen.op == "turns" and isinstance(given, frozenset):
            assert isinstance(seen.right, frozenset)
            said.turns = given
            said.doubtful = [min(odd) for odd in (given - seen.right, seen.right - given) if odd]
    return testimonies


def _judges_turns(testimonies: Iterable[_Testimony], followups: FollowUps | None) -> bool:
    """An `apply` may trust its caller, and then it contradicts nothing by playing a turn."""
    if followups:
        with suppress(NoAnswerError):
            return followups.answer(_UNFINISHED, "apply") is None
    unlisted = [
        plays
        for said in testimonies
        for turn, plays in said.plays.items()
        if said.turns is not None and turn and turn not in said.turns
    ]
    return unlisted.count(False) >= MIN_REFUSALS * max(1, unlisted.count(True))


def _clashes(said: _Testimony, judges: bool) -> Iterator[tuple[str, str]]:
    moves, turns = said.moves, said.turns
    if moves is not None and turns is not None:
        starts = {turn.partition(" ")[0]: turn for turn in sorted(turns, reverse=True)}
        yield from (("unfollowed", move) for move in sorted(moves - starts.keys())[:1])
        yield from (("unlisted", starts[move]) for move in sorted(starts.keys() - moves)[:1])
    for turn, plays in said.plays.items():
        if turns is not None and turn in turns and not plays:
            yield "refused", turn
        elif turn and plays and judges:
            if turns is not None and turn not in turns:
                yield "played", turn
            elif turns is None and moves is not None and turn.partition(" ")[0] not in moves:
                yield "begun", turn
