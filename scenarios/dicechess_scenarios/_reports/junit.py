"""A whole run as JUnit XML, which CI servers show as tests."""

from __future__ import annotations

from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .._base import literal
from .failure import failure_summary, failure_text, scenario_name, skip_text

if TYPE_CHECKING:
    from .._model import Result, Suite
    from .run import Run, SuiteRun

_COUNTED_TAGS = {
    "tests": "testcase",
    "failures": "failure",
    "errors": "error",
    "skipped": "skipped",
}


def junit_xml(run: Run) -> str:
    """The report of ``dicechess check --format junit``. It is ASCII, so any locale prints it."""
    root = Element("testsuites", name="dicechess")
    root.extend([_suite_element(run, suite) for suite in run.suites])
    if errors := _input_errors(run):
        root.append(_errors_element(errors))
    for element in (root, *root):
        for attribute, tag in _COUNTED_TAGS.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    body: bytes = tostring(root, "us-ascii")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body.decode()}'


def _suite_element(run: Run, suite: SuiteRun) -> Element:
    element = Element("testsuite", name=literal(suite.suite.name))
    element.extend([_case_element(run, suite.suite, result) for result in suite.results])
    return element


def _case_element(run: Run, suite: Suite, result: Result) -> Element:
    scenario = result.scenario
    case = Element("testcase", classname=literal(suite.name), name=scenario_name(scenario))
    case.set("file", literal(suite.path))
    if scenario.line is not None:
        case.set("line", str(scenario.line))
    known = run.is_known(suite.name, result)
    if result.status == "failed" and not known:
        SubElement(case, "failure", message=failure_summary(result)).text = failure_text(result)
    elif unvetted := run.vetting_fault(scenario):
        SubElement(case, "failure", message=literal(f"not vetted: {unvetted}"))
    elif known:
        SubElement(case, "skipped", message=f"known failure: {failure_summary(result)}")
    elif result.status == "skipped":
        SubElement(case, "skipped", message=literal(skip_text(result)))
    if scenario.warnings:
        warnings = (literal(f"warning: {warning}") for warning in scenario.warnings)
        SubElement(case, "system-err").text = "\n".join(warnings)
    return case


def _input_errors(run: Run) -> dict[str, list[str]]:
    """The errors by file. A server that reads only the report must not take them for a pass."""
    errors: dict[str, list[str]] = {}
    for problem in run.problems:
        errors.setdefault(literal(problem.path), []).append(literal(problem))
    if run.checked_nothing and not errors:
        errors["scenarios"] = ["Nothing was checked."]
    return errors


def _errors_element(errors: dict[str, list[str]]) -> Element:
    element = Element("testsuite", name="input")
    for name, messages in errors.items():
        case = SubElement(element, "testcase", classname="input", name=name)
        SubElement(case, "error", message=messages[0]).text = "\n".join(messages)
    return element
