"""Recording a sender's verdicts, and nobody else's."""

from collections import Counter

from .._base import Problem, SuiteError, quoted
from .._model import Review, latest_verdicts
from .file import Changes
from .identity import Data
from .receipt import Note
from .workspace import TrackedScenario, Workspace

MAX_VERDICTS_EACH = 100  # each is compared with all earlier ones


def describe_review(review: Review) -> str:
    return f"{review.verdict} by {review.by}" + (f": {quoted(review.note)}" if review.note else "")


class VerdictRecorder:
    """A version 1 file may name no sender. If its verdicts all bear one name they are taken, but
    they cannot replace a verdict that is already here."""

    def __init__(self, changes: Changes, workspace: Workspace) -> None:
        self._workspace, self._is_signed = workspace, bool(changes.by)
        reviews = [verdict.review for verdict in changes.verdicts]
        is_alone = reviews and all(review.is_by(reviews[0].by) for review in reviews)
        self._sender = changes.by or (reviews[0].by if is_alone else "")
        self._own = set(reviews)
        self._counts: Counter[TrackedScenario] = Counter()

    def record(self, target: TrackedScenario, review: Review, written: Data, repeat: int) -> Note:
        """``repeat`` counts the equal verdicts before this one, which were withdrawn in between."""
        reviews, text = target.scenario.reviews, describe_review(review)
        if reviews.count(review) > repeat:
            return Note("already", f"{text}; already there")
        if not review.is_by(self._sender):
            return Note("refused", f"{text}; not recorded: it is not the sender's own", review)
        if review.verdict == "closed":
            why = "a dispute is closed in the maintainer's own studio, never by a changes file"
            return Note("refused", f"{text}; not recorded: {why}", review)
        self._counts[target] += 1
        if self._counts[target] > MAX_VERDICTS_EACH:
            cause = f"the changes have more verdicts on it than the limit of {MAX_VERDICTS_EACH}"
            raise SuiteError([Problem(scenario=target.scenario.id, cause=cause)])
        standing = latest_verdicts((*reviews, review)) if reviews else []
        for old in (old for old in latest_verdicts(reviews) if old not in standing):
            if not (self._is_signed or old in self._own):
                why = f"only a file from {old.by} can replace their verdict"
                return Note("refused", f"{text}; not recorded: {why}", review)
            text += f"; this replaces their verdict of {old.on} ({old.verdict})"
        self._workspace.add_review(target, review, written)
        if not review.is_answer and not review.applies_to(self._workspace.reviewed_digest(target)):
            return Note(
                "stale", f"{text}; the scenario has changed since, so this is stale", review
            )
        return Note("reviewed", text, review)
