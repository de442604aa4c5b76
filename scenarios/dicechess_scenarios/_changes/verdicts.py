"""Recording a sender's verdicts, so that none displaces another reviewer's."""

from collections import Counter
from collections.abc import Iterable

from .._base import Problem, SuiteError, quoted
from .._model import Review, last_words
from .._suites import review_key, with_review
from .file import Changes, Data
from .receipt import Remark
from .workspace import Held, Workspace

MAX_VERDICTS_EACH = 100  # each is weighed against all before it


def in_words(review: Review) -> str:
    return f"{review.verdict} by {review.by}" + (f": {quoted(review.note)}" if review.note else "")


class Recorder:
    def __init__(self, changes: Changes, workspace: Workspace) -> None:
        self._workspace = workspace
        reviews = [review_key(verdict.review) for verdict in changes.verdicts]
        is_alone = reviews and all(review.is_by(reviews[0].by) for review in reviews)
        self._sender = changes.by or (reviews[0].by if is_alone else "")
        self._counts: Counter[Held] = Counter()
        self._recorded: set[Review] = set()
        self._seen: Counter[tuple[Held, Review]] = Counter()

    def record(self, held: Held, written: Data) -> Remark:
        """One of the file's verdicts."""
        return self._record(held, written, self._seen)

    def record_news(self, held: Held, reviews: Iterable[Data]) -> list[Remark]:
        """Those of an edited scenario's reviews that we lack."""
        seen: Counter[tuple[Held, Review]] = Counter()
        remarks = [self._record(held, written, seen) for written in reviews]
        return [remark for remark in remarks if remark.outcome != "already"]

    def _record(self, held: Held, written: Data, seen: Counter[tuple[Held, Review]]) -> Remark:
        review = review_key(written)
        if held.copy and held.copy.scenario.digest == review.digest != held.scenario.digest:
            held = held.copy
        reviews, text = held.scenario.reviews, in_words(review)
        seen[held, review] += 1  # it may have been given, withdrawn and given again
        if reviews.count(review) >= seen[held, review]:
            return Remark("already", f"{text}; already there")
        self._counts[held] += 1
        if self._counts[held] > MAX_VERDICTS_EACH:
            cause = f"the changes have more verdicts on it than the limit of {MAX_VERDICTS_EACH}"
            raise SuiteError([Problem(scenario=held.scenario.id, cause=cause)])
        standing = last_words((*reviews, review))
        for old in (old for old in last_words(reviews) if old not in standing):
            if not (review.is_by(self._sender) or old in self._recorded):
                return Remark("conflict", f"{text}; not recorded: only {old.by} can replace theirs")
            text += f"; this replaces their verdict of {old.on} ({old.verdict})"
        data = self._workspace.data(held)
        self._workspace.change(held, with_review(data, reviews, written))
        self._recorded.add(review)
        if review.digest != held.scenario.digest:
            return Remark("stale", f"{text}; the scenario has changed since, so this is stale")
        return Remark("reviewed", text)
