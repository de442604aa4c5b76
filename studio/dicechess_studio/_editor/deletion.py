"""What it takes to undo a deletion. The page keeps this *record* along with its drafts."""

from dataclasses import replace
from itertools import count

from dicechess_scenarios import Scenario, Suite, SuiteFile
from dicechess_scenarios._jsonc import Document, Part, patch_object, split_suite

from .drafts import revision
from .requests import Json, RefusalError, field, texts

_PIECES = ("lead", "body", "before_comma", "trailing")
_NEIGHBOURS = 20  # recorded on each side, since some of them may be deleted too


def record_of(key: str, file: SuiteFile, scenario: Scenario) -> Json:
    """The scenario's text as written, with its comments, and its place in the suite."""
    ids = [other.id for other in file.suite.scenarios]
    index = ids.index(scenario.id)
    frame, parts = split_suite(file.document)
    return {
        "suite": key,
        "id": scenario.id,
        "suiteTitle": file.suite.title,
        "text": {name: getattr(parts[index], name) for name in _PIECES},
        "opening": "" if frame.form == "array" else frame.opening,
        "above": ids[:index][::-1][:_NEIGHBOURS],
        "below": ids[index + 1 :][:_NEIGHBOURS],
        "revision": revision(scenario),
        "copies": len(_copies(file, revision(scenario))),
    }


def put_back(file: SuiteFile, record: Json) -> Scenario:
    """Does nothing if the scenario is there already, as after a retry or a failed deletion."""
    scenario_id, copies = field(record, "id", str), _copies(file, field(record, "revision", str))
    if copies and len(copies) >= field(record, "copies", int):
        return next((copy for copy in copies if copy.id == scenario_id), copies[0])
    text = field(record, "text", dict)
    lead, body, before_comma, trailing = (field(text, name, str) for name in _PIECES)
    part = _with_free_id(Part(lead, body, before_comma, trailing), file)
    index = _place(file, texts(record, "above"), texts(record, "below"))
    return file.insert(index, part, field(record, "opening", str))


def _copies(file: SuiteFile, wanted: str) -> list[Scenario]:
    return [scenario for scenario in file.suite.scenarios if revision(scenario) == wanted]


def _place(file: SuiteFile, above: list[str], below: list[str]) -> int:
    """After the nearest scenario that was above it, or else before the nearest that was below."""
    places = {scenario.id: index for index, scenario in enumerate(file.suite.scenarios)}
    after = [places[name] + 1 for name in above if name in places]
    before = [places[name] for name in below if name in places]
    return [*after, *before, len(places)][0]


def _with_free_id(part: Part, file: SuiteFile) -> Part:
    """Another scenario may have been given its id in the meantime."""
    document = Document(part.body)
    node = document.roots[0] if len(document.roots) == 1 else None
    if node is None or not isinstance(node.value, dict):
        raise RefusalError("the deleted scenario's text is damaged", 422)
    wanted = node.value.get("id")
    if not isinstance(wanted, str) or (free := free_id(wanted, file.suite)) == wanted:
        return part
    return replace(part, body=patch_object(document, node, node.value | {"id": free}))


def free_id(wanted: str, suite: Suite) -> str:
    taken = {scenario.id for scenario in suite.scenarios}
    names = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)
