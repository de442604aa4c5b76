"""Reading a parsed file as a suite. All of its errors are reported, each with its line."""

import json
import os
import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from .._base import MAX_PROBLEMS, MAX_SCENARIOS, Problem, SuiteError, quoted
from .._jsonc import Document, Node, SyntaxProblem
from .._model import (
    EXPECTATIONS,
    SCENARIO_FIELDS,
    FieldError,
    JsonPath,
    Scenario,
    Suite,
    ValidationLog,
    intended_field,
    is_private,
)
from .file_detection import EXCLUDE_HINT
from .normalise import is_absent, strict_header, strict_text
from .other_formats import other_format
from .own_fields import BOARD
from .scenario_reader import fast_replace, read_scenario
from .schema import schema_validators

ScenarioCache = dict[str, Scenario]  # by the text of each

SUITE_SHAPE_HINT = 'a suite is a list of scenarios, or an object with that list under "scenarios"'


def read_suite(document: Document, path: Path, cache: ScenarioCache | None = None) -> Suite:
    """Scenarios in ``cache`` are not read again. It is left holding those of this suite."""
    reader = _Reader(document, cache)
    header, scenarios = reader.read()
    stem = os.fsencode(path.stem).decode(errors="replace")
    name = unicodedata.normalize("NFC", stem)  # macOS may split accents off
    return Suite(
        path=path,
        name=name,
        title=header.get("title", name),
        description=header.get("description", ""),
        scenarios=scenarios,
        unchecked=tuple(reader.unchecked),
    )


def scenario_from_dict(data: Mapping[str, Any]) -> Scenario:
    """Read one scenario exactly as if it were in a file, or raise a SuiteError."""
    try:
        _, (scenario,) = _Reader(Document(f"[{as_json(data)}]")).read()
    except SuiteError as error:
        raise SuiteError(replace(problem, line=None) for problem in error.problems) from None
    return replace(scenario, line=None)


def as_json(data: Mapping[str, Any]) -> str:
    try:
        return json.dumps(dict(data) if isinstance(data, Mapping) else data)
    except (TypeError, ValueError, RecursionError) as error:
        raise SuiteError([Problem(cause=f"the scenario is not JSON data: {error}")]) from None


class _Reader:
    def __init__(self, document: Document, cache: ScenarioCache | None = None) -> None:
        self.document = document
        self.cache = {} if cache is None else cache
        self.entries = document.entries
        self.problems: list[Problem] = []
        self.unchecked: list[Problem] = []
        self.id_lines: dict[str, int] = {}

    def read(self) -> tuple[dict[str, Any], tuple[Scenario, ...]]:
        for problem in self.document.syntax_problems:
            self.report_syntax_problem(problem)
        header = self.read_header()
        scenarios = self.read_entries() if self.has_the_shape_of_a_suite() else []
        if self.problems:
            self.problems += self.unchecked
            raise SuiteError(
                [self.why_no_suite()] if self.is_no_suite() else self.listed_problems()
            )
        return header, _with_distinct_ids(scenarios, [_text_field(n, "id") for n in self.entries])

    def is_no_suite(self) -> bool:
        """Whether a file is something else altogether, so that its fields are not to blame."""
        document = self.document
        if document.path is None or not document.roots:
            return False
        if document.syntax_problems:  # such as a table of positions, which is no JSON at all
            return "{" not in document.text and bool(re.search(BOARD, document.text, re.I))
        return bool(self.entries) and all(map(_is_foreign, self.entries))

    def why_no_suite(self) -> Problem:
        if other := other_format(self.document.text):
            cause, hint = f"this is {other.name}, not a suite", other.hint
        else:
            cause = 'this is not a suite, which lists scenarios with "fen" and an expectation'
            hint = f"dicechess import makes scenarios of games and positions; or {EXCLUDE_HINT}"
        return Problem(path=self.document.path, cause=cause, hint=hint)

    def has_the_shape_of_a_suite(self) -> bool:
        document, roots = self.document, self.document.roots
        if len(self.entries) > MAX_SCENARIOS:
            cause = f"more scenarios than the limit of {MAX_SCENARIOS:,}"
            self.report(self.entries[MAX_SCENARIOS].start, cause, "split the file")
        elif not roots and not document.is_lines:
            self.report(0, "the file is empty", SUITE_SHAPE_HINT)
        else:
            if self.entries is not roots and len(roots) > 1 and roots[1].end:
                self.report(roots[1].start, "more follows the end of the suite", SUITE_SHAPE_HINT)
            return True
        return False

    def read_header(self) -> dict[str, Any]:
        node = self.document.header
        if node is None or not node.end:
            return {}
        log = ValidationLog()
        fields = strict_header(node.value, log)
        if not is_absent("$schema", address := node.value.get("$schema")):
            fields["$schema"] = address
        log.errors += schema_validators()["suite"](fields)
        for name in node.value:
            if name in ("variant", "fen", "dice", *EXPECTATIONS):
                log.error((name,), "has no effect on a suite", "move it into a scenario")
                log.unchecked = [found for found in log.unchecked if found.where != (name,)]
        self.report_fields(node, log.errors, log.unchecked, None)
        return fields

    def read_entries(self) -> list[Scenario]:
        scenarios, earlier = [], self.cache.copy()
        self.cache.clear()
        for index, node in enumerate(self.entries):
            if len(self.problems) > MAX_PROBLEMS:
                break
            if not node.end:
                continue
            log, line = ValidationLog(), self.document.line_of(node.start)
            text = self.document.text[node.start : node.end]
            if scenario := earlier.get(text) or read_scenario(node.value, line, log):
                self.cache[text] = _on_line(scenario, line)
                scenarios.append(self.cache[text])
            self.claim_id(node, line, log)
            self.report_fields(node, log.errors, (scenario or log).unchecked, index)
        return scenarios

    def claim_id(self, node: Node, line: int, log: ValidationLog) -> None:
        given = _text_field(node, "id")
        if given in self.id_lines:
            cause = f"the id {quoted(given)} is given twice, first on line {self.id_lines[given]}"
            log.error(("id",), cause, "rename one of the two")
        elif given:
            self.id_lines[given] = line

    def report_syntax_problem(self, problem: SyntaxProblem) -> None:
        index = bisect_right(self.entries, problem.offset, key=lambda node: node.start) - 1
        if index < 0 or 0 < self.entries[index].end <= problem.offset:
            self.report(*problem, field=_field_at(self.document.header, problem.offset))
        else:
            node = self.entries[index]
            entry = index if isinstance(node.value, dict) else None
            self.report(*problem, entry=entry, field=_field_at(node, problem.offset))

    def report_fields(
        self,
        node: Node,
        errors: Iterable[FieldError],
        unchecked: Iterable[FieldError],
        entry: int | None,
    ) -> None:
        for found, problems in (errors, self.problems), (unchecked, self.unchecked):
            for where, cause, hint in dict.fromkeys(found):
                if len(problems) <= MAX_PROBLEMS:
                    offset, field = node.offset_of(where), _field_name(where)
                    problems.append(self.problem(offset, cause, hint, entry, field))

    def report(
        self,
        offset: int,
        cause: str,
        hint: str | None,
        entry: int | None = None,
        field: str | None = None,
    ) -> None:
        self.problems.append(self.problem(offset, cause, hint, entry, field))

    def problem(
        self, offset: int, cause: str, hint: str | None, entry: int | None, field: str | None
    ) -> Problem:
        problem = self.document.problem_at(offset, cause, hint, field)
        if entry is None:
            return problem
        node = self.entries[entry]
        name = _text_field(node, "title") or _text_field(node, "id") or f"#{entry + 1}"
        return replace(problem, scenario=name)

    def listed_problems(self) -> list[Problem]:
        problems = sorted(self.problems, key=lambda problem: problem.line or 0)
        if len(problems) > MAX_PROBLEMS:
            cause = f"reading stopped after {MAX_PROBLEMS:,} problems"
            problems[MAX_PROBLEMS:] = [Problem(path=self.document.path, cause=cause)]
        return problems


def _on_line(scenario: Scenario, line: int) -> Scenario:
    return scenario if scenario.line == line else fast_replace(scenario, line=line)


def _is_foreign(node: Node) -> bool:
    """Whether a value lacks a position or an expectation, and has fields that no scenario has."""
    keys = node.value if isinstance(node.value, dict) else ()
    public = (key for key in keys if not is_private(key))
    names = {
        key if key == "dfen" else intended_field(key, SCENARIO_FIELDS) or key for key in public
    }
    is_scenario = "fen" in names and not names.isdisjoint(EXPECTATIONS)
    return not is_scenario and not names <= set(SCENARIO_FIELDS)


def _text_field(node: Node, name: str) -> str:
    """A text field of a scenario that may be too broken to load."""
    value = node.value.get(name) if isinstance(node.value, dict) else None
    text = strict_text(value)
    return text if isinstance(text, str) else ""


def _field_at(node: Node | None, offset: int) -> str | None:
    members = node.children if node else ()
    index = bisect_right(members, offset, key=lambda member: member.head) - 1
    return None if index < 0 or 0 < members[index].end <= offset else members[index].key


def _field_name(where: JsonPath) -> str | None:
    """The field, and for a review the field within it. The line tells the items of a list apart."""
    if len(where) == 3:
        return f"{where[0]}[{where[1]}].{where[2]}"
    return str(where[0]) if where else None


def _with_distinct_ids(scenarios: list[Scenario], given: list[str]) -> tuple[Scenario, ...]:
    """Number the repeats of a derived id, in an order that does not depend on their position."""
    taken = set(given)
    repeats: Counter[str] = Counter()
    derived = [index for index, name in enumerate(given) if not name]
    for index in sorted(derived, key=lambda i: (scenarios[i].description, scenarios[i].tags)):
        name = stem = scenarios[index].id
        while name in taken:
            repeats[stem] += 1
            name = f"{stem}-{repeats[stem] + 1}"
        taken.add(name)
        if name != stem:
            scenarios[index] = replace(scenarios[index], id=name)
    return tuple(scenarios)
