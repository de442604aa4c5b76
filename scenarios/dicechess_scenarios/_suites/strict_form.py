"""A valid suite's data in strict form. Order and the user's own fields stay as they are."""

from typing import Any

from .._jsonc import Document
from .._model import REVIEW_FIELDS, SCENARIO_FIELDS, SUITE_FIELDS, ValidationLog
from .._variants import DEFAULT_VARIANT, VARIANTS, Variant, read_position
from .normalise import is_absent, strict_header, strict_scenario
from .scenario_edits import Data, listed_reviews, strict_fields


def strict_suite(document: Document) -> Data | list[Data]:
    scenarios = [_scenario(entry.value) for entry in document.entries]
    if document.header is None:
        return scenarios
    written = document.header.value
    fields = strict_header(written, ValidationLog()) | {"scenarios": scenarios}
    unset = ("$schema",) if is_absent("$schema", written.get("$schema")) else ()
    return _overlay(written, fields, (*SUITE_FIELDS, *unset))


def _scenario(written: Data) -> Data:
    fields = strict_fields(written, like=written)
    if "expectedResults" in fields:
        variant = VARIANTS[fields.get("variant", DEFAULT_VARIANT)]
        fields["expectedResults"] = _results(written["expectedResults"], variant)
    if "reviews" in fields:
        pairs = zip(listed_reviews(written["reviews"]), fields["reviews"], strict=True)
        fields["reviews"] = [_overlay(old, new, REVIEW_FIELDS) for old, new in pairs]
    if "variant" in fields and "variant" not in written:
        fields["fen"] = written["fen"]  # a Chess960 address, which alone names the game
    return _overlay(written, fields, SCENARIO_FIELDS)


def _results(written: Data, variant: Variant) -> dict[str, str]:
    """Each result with the rights and targets that it was given, even those that reading drops."""
    results, strict = {}, strict_scenario({"expectedResults": written}, ValidationLog())
    for turn, text in strict["expectedResults"].items():
        read = read_position(text, (), ValidationLog(), variant)
        assert read
        results[turn] = read[1]
    return results


def _overlay(written: Data, fields: Data, known: tuple[str, ...]) -> dict[str, Any]:
    """A known field that has no strict form was null or empty, and is removed."""
    return {
        name: fields.get(name, value)
        for name, value in written.items()
        if name in fields or name not in known
    }
