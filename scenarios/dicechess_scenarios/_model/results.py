"""The result of checking a scenario. The command line, pytest and the catalog all show this."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from .scenario import Scenario

Status = Literal["passed", "failed", "skipped"]
DifferenceKind = Literal["missing", "unexpected", "wrong"]
EngineFailureKind = Literal["crash", "timeout", "reply"]

_LISTS = {  # attributes of a difference, with their keys in a report
    "bookkeeping": "bookkeeping",
    "missing_turns": "missingTurns",
    "unexpected_turns": "unexpectedTurns",
}


@dataclass(frozen=True)
class Trace:
    """Where a wrong perft count comes from.

    Attributes:
        route: The moves, or the rolls in brackets and the turns, that lead to the error.
        found: The position that shows it.
        dfen: That position, without the pieces that do not matter.
        observed: A sentence that says what the engine does there.
        note: Sentences to follow it, usually what the rules say.
        rule: The anchor of the rule that decides it.
    """

    route: str
    found: str
    dfen: str
    observed: str
    note: str
    rule: str | None = None


@dataclass(frozen=True)
class Difference:
    """One point on which a scenario and an engine disagree.

    Attributes:
        field: The expectation as a suite spells it, such as ``expectedMoves``.
        kind: ``missing`` if only the scenario has the move or turn, ``unexpected`` if only the
            engine has it, ``wrong`` if a count, a resulting position or an outcome differs.
        subject: The move, the turn or a perft's depth. Otherwise, as for a pass, it is empty.
        expected: What the scenario says: ``legal``, ``illegal``, a count, a DFEN or an outcome.
        actual: What the engine says, in the same terms.
        message: A sentence that explains what the rules say about the subject.
        rule: The id of the rule that decides it in the scenario's game, if one does.
        witness: A legal turn that proves the message.
        bookkeeping: If nothing else differs in a position after a turn, which of ``clock``,
            ``move-number``, ``unusable-targets`` and ``side-after-win`` do.
        missing_turns: Under a wrong count, some legal turns that the engine's list lacks.
        unexpected_turns: Under a wrong count, some illegal turns that its list has.
        op: ``results`` if it was found in a set of positions without their turns. An unexpected
            subject is then a DFEN, and a missing one a turn that leads to ``expected``.
        trace: Under a wrong perft count, the move that causes it.
    """

    field: str
    kind: DifferenceKind
    subject: str
    expected: str | int
    actual: str | int
    message: str
    rule: str | None = None
    witness: str | None = None
    bookkeeping: tuple[str, ...] = ()
    missing_turns: tuple[str, ...] = ()
    unexpected_turns: tuple[str, ...] = ()
    op: str | None = None
    trace: Trace | None = None

    def to_dict(self) -> dict[str, object]:
        """The difference as JSON-ready data."""
        data = asdict(self) | {"message": str(self.message)}  # plain text, for any serialiser
        for name, key in _LISTS.items():
            data[key] = list(data.pop(name))
        return data

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Difference:
        """The reverse of `to_dict`. A later version's report may have more keys."""
        given = {f.name: data[f.name] for f in fields(cls) if data.get(f.name) is not None}
        given |= {name: tuple(data.get(key) or ()) for name, key in _LISTS.items()}
        if trace := data.get("trace"):
            given["trace"] = Trace(**{f.name: trace.get(f.name) for f in fields(Trace)})
        return cls(**given)


@dataclass(frozen=True)
class EngineFailure:
    """An engine crashed, timed out or gave a bad reply. The fields hold untrusted text.

    Attributes:
        cause: What the engine did instead, such as ``the engine exited with status 1``.
        request: The line that was sent. It is empty if the engine was no longer being asked.
        stderr: The last lines of the engine's standard error.
        kind: Which of the three it was.
        output: The part of ``cause`` that quotes stray output, which may be a private log.
    """

    cause: str
    request: str = ""
    stderr: str = ""
    kind: EngineFailureKind = field(default="reply", compare=False)
    output: str = field(default="", compare=False)

    def __str__(self) -> str:
        return self.cause


@dataclass(frozen=True)
class Result:
    """The outcome of checking one scenario.

    Attributes:
        scenario: What was checked.
        status: ``skipped`` if nothing differed but an expectation could not be checked.
        differences: Every disagreement, in the order of the scenario's expectations.
        omitted: How many unexpected turns were counted but left out of ``differences``.
        skip_reasons: Why expectations could not be checked.
        checked: The expectations that the engine answered, correctly or not, by field name.
        unchecked: Those that it did not answer.
        error: The engine's crash, time-out or bad reply, if any. That fails the scenario.
        by_positions: Those of ``checked`` that were judged only by where the turns lead.
        answered: The ops of the protocol that an outside engine answered here.
        declined: Those that it declined here.
        too_large: The expectations that were not checked because of a limit of ours.
    """

    scenario: Scenario
    status: Status
    differences: tuple[Difference, ...] = ()
    omitted: int = 0
    skip_reasons: tuple[str, ...] = ()
    checked: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()
    error: EngineFailure | None = None
    by_positions: tuple[str, ...] = ()
    answered: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()
    too_large: tuple[str, ...] = ()

    @property
    def skip_reason(self) -> str | None:
        return "; ".join(self.skip_reasons) or None

    @property
    def passed_in_part(self) -> bool:
        """Whether the engine answered only some of the expectations, and those correctly."""
        return self.status == "skipped" and bool(self.checked)

    @property
    def only_bookkeeping(self) -> bool:
        """Whether it failed only on bookkeeping, such as the clocks, and not on the moves."""
        differences = self.differences
        return bool(differences) and not self.error and all(d.bookkeeping for d in differences)

    @property
    def missing(self) -> tuple[str, ...]:
        """The moves and turns that the scenario expects and the engine does not give."""
        return self._subjects("missing")

    @property
    def unexpected(self) -> tuple[str, ...]:
        """The moves and turns that the engine gives and the scenario does not allow."""
        return self._subjects("unexpected")

    def _subjects(self, kind: DifferenceKind) -> tuple[str, ...]:
        return tuple(dict.fromkeys(d.subject for d in self.differences if d.kind == kind))

    def to_dict(self) -> dict[str, object]:
        """The result as an entry of ``dicechess check --format json``."""
        return {
            "id": self.scenario.id,
            "title": self.scenario.title,
            "status": self.status,
            "variant": self.scenario.variant,
            "dfen": self.scenario.dfen,
            "sent": self.scenario.fen_as_written,
            "digest": self.scenario.digest,
            "tags": list(self.scenario.tags),
            "missing": list(self.missing),
            "unexpected": list(self.unexpected),
            "omitted": self.omitted,
            "differences": [difference.to_dict() for difference in self.differences],
            "onlyBookkeeping": self.only_bookkeeping,
            "warnings": list(self.scenario.warnings),
            "skipReason": self.skip_reason,
            "skipReasons": list(self.skip_reasons),
            "checked": list(self.checked),
            "unchecked": list(self.unchecked),
            "byPositions": list(self.by_positions),
            "answered": list(self.answered),
            "declined": list(self.declined),
            "tooLarge": list(self.too_large),
            "error": self.error and asdict(self.error),
        }
