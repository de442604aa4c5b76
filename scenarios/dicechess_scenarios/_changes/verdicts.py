"""Recording a sender's verdicts, so that none displaces another reviewer's."""

from collections import Counter
from collections.abc import Iterable

from .._base import Problem, SuiteError, quoted
from .._model import Review, latest_verdicts
from .._suites import parse_review, with_review
from .file import Changes, Data
from .receipt import Note
from .workspace import TrackedScenario, Workspace

MAX_VERDICTS_EACH = 100  # each is compared with all earlier ones


def describe_review(review: Review) -> str:
    return f"{review.verdict} by {review.by}" + (f": {quoted(review.note)}" if review.note else "")


class VerdictRecorder:
    def __init__(self, changes: Changes, workspace: Workspace) -> None:
        self._workspace = workspace
        reviews = [parse_review(verdict.review) for verdict in changes.verdicts]
        is_alone = reviews and all(review.is_by(reviews[0].by) for review in reviews)
        self._sender = changes.by or (reviews[0].by if is_alone else "")
        self._counts: Counter[TrackedScenario] = Counter()
        self._recorded: set[Review] = set()
        self._seen: Counter[tuple[TrackedScenario, Review]] = Counter()

    def record(self, target: TrackedScenario, written: Data) -> Note:
        """One of the file's verdicts."""
        return self._record(target, written, self._seen)

    def record_missing(self, target: TrackedScenario, reviews: Iterable[Data]) -> list[Note]:
        """Those of an edited scenario's reviews that we lack."""
        seen: Counter[tuple[TrackedScenario, Review]] = Counter()
        notes = [self._record(target, written, seen) for written in reviews]
        return [note for note in notes if note.outcome != "already"]

    def _record(
        self, target: TrackedScenario, written: Data, seen: Counter[tuple[TrackedScenario, Review]]
    ) -> Note:
        review = parse_review(written)
        if target.copy and target.copy.scenario.digest == review.digest != target.scenario.digest:
            target = target.copy
        reviews, text = target.scenario.reviews, describe_review(review)
        seen[target, review] += 1  # it may have been given, withdrawn and given again
        if reviews.count(review) >= seen[target, review]:
            return Note("already", f"{text}; already there")
        self._counts[target] += 1
        if self._counts[target] > MAX_VERDICTS_EACH:
            cause = f"the changes have more verdicts on it than the limit of {MAX_VERDICTS_EACH}"
            raise SuiteError([Problem(scenario=target.scenario.id, cause=cause)])
        standing = latest_verdicts((*reviews, review))
        for old in (old for old in latest_verdicts(reviews) if old not in standing):
            if not (review.is_by(self._sender) or old in self._recorded):
                return Note("conflict", f"{text}; not recorded: only {old.by} can replace theirs")
            text += f"; this replaces their verdict of {old.on} ({old.verdict})"
        data = self._workspace.data(target)
        self._workspace.change(target, with_review(data, reviews, written))
        self._recorded.add(review)
        if review.digest != target.scenario.digest:
            return Note("stale", f"{text}; the scenario has changed since, so this is stale")
        return Note("reviewed", text)
