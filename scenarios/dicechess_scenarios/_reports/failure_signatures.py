"""Failure signatures: an engine's wrong answers in a short form that is stable between runs.

Known-failures files store them, so their form can change only with their version.
"""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .._base import Line
from .._model import EXPECTATIONS

if TYPE_CHECKING:
    from .._model import Difference, Result

Signature = dict[str, str]  # each wrong answer, by its question: a field, and any turn or depth

_NO_ANSWER, _RESULTS = "breakdown", "results"
_MAX_ANSWER_LENGTH = 100  # characters of an answer that is stored in full


def signature_of(result: Result) -> Signature:
    answers: dict[str, list[str]] = defaultdict(list)
    for difference in result.differences:
        # Which of too many unexpected turns are listed depends on the engine's order.
        if not (result.omitted and _is_unexpected_in_list(difference)):
            answers[_question(difference)] += _words(difference)
    if result.omitted:
        answers["expectedTurns"].append(f"+{result.omitted} more")
    signature = {question: _shortened(words) for question, words in answers.items()}
    return signature | ({_NO_ANSWER: result.error.kind} if result.error else {})


def was_asked(question: str, result: Result) -> bool:
    """Whether the run can tell if the engine still answers this wrongly."""
    if result.status == "passed":
        return True
    if question == _NO_ANSWER:
        return bool(result.checked)
    if question == _RESULTS:
        return bool(result.by_positions)
    return question.partition(" ")[0] in result.checked


def change_lines(listed: Signature, result: Result) -> Iterator[Line]:
    """Explain why a listed scenario still fails the run."""
    yield Line("  A known failure, but with another wrong answer:", "warning")
    for question, answer in signature_of(result).items():
        if answer != listed.get(question):
            yield Line(f"    {question}: now {answer}; listed: {listed.get(question, 'nothing')}")


def _is_unexpected_in_list(difference: Difference) -> bool:
    return (difference.field, difference.kind) == ("expectedTurns", "unexpected")


def _question(difference: Difference) -> str:
    if difference.op == _RESULTS:
        return _RESULTS
    if EXPECTATIONS[difference.field].comparison in ("all", "one"):
        return difference.field
    return f"{difference.field} {difference.subject or 'pass'}"


def _words(difference: Difference) -> list[str]:
    if difference.kind != "wrong":
        return [f"{'-' if difference.kind == 'missing' else '+'}{difference.subject or 'pass'}"]
    lacking = (f"-{turn}" for turn in difference.missing_turns)
    extra = (f"+{turn}" for turn in difference.unexpected_turns)
    return [str(difference.actual), *lacking, *extra]


def _shortened(words: list[str]) -> str:
    words = sorted(words, key=lambda word: (word.startswith(("+", "-")), word))
    text = ", ".join(words)
    if len(text) <= _MAX_ANSWER_LENGTH:
        return text
    digest = hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]
    return f"{words[0][:_MAX_ANSWER_LENGTH]}, ... (digest {digest})"
