"""Validating one JSON object and building a Scenario from it."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from dicechess import STARTING_DFEN

from .._base import quoted
from .._model import EXPECTATIONS, FieldError, Review, Scenario, ValidationLog, is_future_dated
from .._variants import DEFAULT_VARIANT, VARIANTS, Setup, read_setup
from .normalise import strict_scenario
from .schema import schema_validators

_SLUG_LENGTH = 40


def read_scenario(data: Any, line: int | None, log: ValidationLog) -> Scenario | None:
    """The scenario, or None with all of the reasons in ``log``."""
    if not isinstance(data, dict):
        log.error((), f"a scenario must be an object in {{ }}, not {quoted(data)}")
        return None
    fields = strict_scenario(data, log)
    setup = read_setup(fields, log)
    _require_an_expectation(fields, log)
    _apply_schema(fields, log, position_read=setup is not None)
    if log.errors or setup is None:
        return None
    scenario = _assemble(fields, setup, line)
    return fast_replace(
        scenario,
        id=scenario.id or _derived_id(scenario, fields),
        warnings=(*(f.message for f in log.unchecked), *log.warnings, *_review_warnings(scenario)),
        unchecked=tuple(log.unchecked),
    )


def review_errors(written: Any) -> list[FieldError]:
    """What is wrong with a review on its own, with paths that start at its fields."""
    log = ValidationLog()
    fields = strict_scenario({"reviews": [written]}, log)
    _apply_schema(fields | {"fen": STARTING_DFEN}, log, position_read=True)
    return [error._replace(where=error.where[2:]) for error in log.errors]


def fast_replace(scenario: Scenario, **outside_the_digest: Any) -> Scenario:
    """A faster ``dataclasses.replace`` that keeps the cached digest."""
    copy = object.__new__(Scenario)
    vars(copy).update(vars(scenario), **outside_the_digest)
    return copy


def _apply_schema(fields: dict[str, Any], log: ValidationLog, *, position_read: bool) -> None:
    """Add the schema's errors, except for values that already have a more precise one."""
    reported = {error.where for error in log.errors}
    if not position_read and isinstance(fields.get("fen"), str):
        reported.add(("fen",))
    errors = schema_validators()["scenario"](fields)
    log.errors += [error for error in errors if error.where not in reported]


def _require_an_expectation(fields: dict[str, Any], log: ValidationLog) -> None:
    if fields.keys().isdisjoint(EXPECTATIONS) and not log.has_error_in(*EXPECTATIONS):
        game = VARIANTS.get(str(fields.get("variant")), VARIANTS[DEFAULT_VARIANT])
        *others, last = game.expectations
        log.error((), "there is no expectation to check", f"add {', '.join(others)} or {last}")


def _assemble(fields: dict[str, Any], setup: Setup, line: int | None) -> Scenario:
    rows = (row for name, row in EXPECTATIONS.items() if name in fields)
    return Scenario(
        id=fields.get("id", ""),
        title=fields.get("title", setup.default_title),
        description=fields.get("description", ""),
        tags=tuple(fields.get("tags", ())),
        variant=fields.get("variant", DEFAULT_VARIANT),
        dfen=setup.position.dfen(),
        fen_as_written=setup.fen_as_written,
        position=setup.position,
        dice=setup.position.dice,
        **{row.attribute: row.from_json(fields[row.name]) for row in rows},
        answer_source=fields.get("answerSource"),
        corrected_after_engine=fields.get("correctedAfterEngine", False),
        reviews=tuple(Review(**review) for review in fields.get("reviews", ())),
        reviewed_content=fields.get("reviewedContent"),
        line=line,
    )


def _review_warnings(scenario: Scenario) -> Iterator[str]:
    for review in scenario.reviews:
        if review.is_answer:
            disputes = (r for r in scenario.reviews if r.verdict == "disputed")
            if not any(r.on == review.answers and r.is_by(review.to) for r in disputes):
                yield (
                    f"the answer by {quoted(review.by)} has no effect: "
                    'its "to" and "answers" are not the name and date of a dispute'
                )
        elif not review.digest:
            effect = (
                "outlasts any correction" if review.verdict == "disputed" else "counts as stale"
            )
            yield (
                f"the review by {quoted(review.by)} has no digest, so it {effect}; "
                f"this scenario's digest is {scenario.digest}"
            )
        if is_future_dated(review):
            yield f"the review by {quoted(review.by)} is dated in the future, {review.on}"


def _derived_id(scenario: Scenario, fields: dict[str, Any]) -> str:
    """The title as a slug, and a hash. URLs contain these, so the algorithm must never change."""
    title = fields.get("title", "")
    fingerprint = hashlib.sha256(f"{scenario.digest} {title}".encode()).hexdigest()[:10]
    return f"{slug_of(title) or 'scenario'}-{fingerprint}"


def is_derived(scenario_id: str) -> bool:
    """Whether an id has the form of a derived one, which no other scenario has by chance."""
    return re.fullmatch(r".+-[0-9a-f]{10}(-[0-9]+)?", scenario_id) is not None


def slug_of(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:_SLUG_LENGTH].rstrip("-")
