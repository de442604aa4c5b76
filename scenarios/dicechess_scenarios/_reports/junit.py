"""A whole run as JUnit XML, which CI servers show as tests."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .._base import Line, Problem, literal
from .._variants import variant_of
from .counts import house_rules_lines
from .failure import failure_summary, failure_text, scenario_name, skip_text
from .paths import shown_path, without_home
from .skips import GAPS_TEST, gap_lines

if TYPE_CHECKING:
    from .run import Run, ScenarioCheck

_COUNTED_TAGS = {
    "tests": "testcase",
    "failures": "failure",
    "errors": "error",
    "skipped": "skipped",
}
_NOT_IN_JUNIT_10 = {"testsuites": ("skipped",), "testcase": ("file", "line")}


def junit_xml(run: Run, strict: bool = False) -> str:
    """The report, in ASCII for any locale. `strict` keeps to the schema that Jenkins uses."""
    name = "dicechess under house rules" if run.house_rules else "dicechess"
    root = Element("testsuites", name=name, time=_time(run.checks))
    names = Counter(checks[0].suite.name for checks in run.suites)
    for checks in run.suites:  # GitLab keeps only the first of the tests that share their names
        suite = checks[0].suite
        name = suite.name if names[suite.name] == 1 else shown_path(suite.path)
        root.append(_suite_element(run, checks, literal(name)))
    if len(element := _input_element(run)):
        root.append(element)
    for element in (root, *root):
        for attribute, tag in _COUNTED_TAGS.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    for element in root.iter() if strict else ():
        for attribute in _NOT_IN_JUNIT_10.get(element.tag, ()):
            element.attrib.pop(attribute, None)
    for element in root.iter():
        element.text = element.text and without_home(element.text)
        element.attrib = {key: without_home(value) for key, value in element.items()}
    indent(root)
    body: bytes = tostring(root, "us-ascii")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body.decode()}'


def _suite_element(run: Run, checks: Sequence[ScenarioCheck], suite_name: str) -> Element:
    suite = checks[0].suite
    element = Element("testsuite", name=suite_name, time=_time(checks))
    if rules := variant_of(checks[0].scenario).house_rules:
        derived = sum(check.derived for check in checks)
        properties = SubElement(element, "properties")
        for name, value in ("house rules", rules.title or "untitled"), ("derived answers", derived):
            SubElement(properties, "property", name=name, value=literal(value))
    file = literal(shown_path(suite.path))
    element.extend([_case_element(run, check, suite_name, file) for check in checks])
    if rules:
        SubElement(element, "system-out").text = _text(house_rules_lines(run))
    return element


def _case_element(run: Run, check: ScenarioCheck, suite_name: str, file: str) -> Element:
    scenario, result = check.scenario, check.result
    case = Element("testcase", classname=suite_name, name=scenario_name(scenario))
    case.attrib |= {"time": _time([check]), "file": file}
    if scenario.line is not None:
        case.set("line", str(scenario.line))
    known = run.is_known(check)
    if result.status == "failed" and not known:
        text = "\n\n".join(
            filter(
                None, [failure_text(result, check.broken), _text(run.changed_answer_lines(check))]
            )
        )
        SubElement(case, "failure", message=failure_summary(result)).text = text
    elif unvetted := run.why_unvetted(scenario):
        message = literal(f"not vetted: {unvetted}")
        text = f"{literal(scenario.title)} ({literal(scenario.id)})\n\n{message}"
        SubElement(case, "failure", message=message).text = text
    elif known and result.status == "failed":
        SubElement(case, "skipped", message=f"known failure: {failure_summary(result)}")
    elif result.status == "skipped":
        SubElement(case, "skipped", message=literal(skip_text(result)))
    if scenario.warnings:
        warnings = (Line(f"warning: {warning}") for warning in scenario.warnings)
        SubElement(case, "system-err").text = _text(warnings)
    return case


def _input_element(run: Run) -> Element:
    """What was not checked. Without it a CI server would show the run as clean."""
    errors = _by_file([*run.problems, *run.warnings])
    if run.verdict.checked_nothing and not errors:
        errors["scenarios"] = ["Nothing was checked."]
    gaps = {GAPS_TEST: [literal(line.text) for line in gap_lines(run)]} if run.new_gaps else {}
    element = Element("testsuite", name="input", time=_time([]))
    for tag, cases in ("error", errors), ("failure", gaps):
        for name, messages in cases.items():
            case = SubElement(element, "testcase", classname="input", name=name, time=_time([]))
            SubElement(case, tag, message=messages[0]).text = "\n".join(messages)
    return element


def _by_file(problems: Iterable[Problem]) -> dict[str, list[str]]:
    messages: dict[str, list[str]] = {}
    for problem in problems:
        messages.setdefault(
            literal(shown_path(problem.path) if problem.path else "input"), []
        ).append(literal(problem))
    return messages


def _time(checks: Iterable[ScenarioCheck]) -> str:
    return f"{sum(check.seconds for check in checks):.3f}"


def _text(lines: Iterable[Line]) -> str:
    return "\n".join(literal(line.text) for line in lines)
