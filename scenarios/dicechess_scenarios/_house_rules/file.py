"""Reading and writing a house-rules file."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from .._base import (
    Problem,
    SuiteError,
    check_target,
    decode,
    encode_like,
    file_error,
    locked,
    quoted,
    read_bytes,
    write_atomically,
)
from .._checking import BOOKKEEPING
from .._faults import DIFFERENCES, NEEDS
from .._jsonc import Document, patch_object
from .._model import FieldError, Validator, validator
from .house_rules import IMPOSSIBLE_POSITIONS, STANDARD_DICE, HouseRules

HOUSE_RULES_SCHEMA = Path(__file__).with_name("house-rules.schema.json")
VERSION = 1  # also that of a file that names none

_NAME_LISTS = {"differences": [*DIFFERENCES], "ignore": [*BOOKKEEPING, IMPOSSIBLE_POSITIONS]}
_BUGS = "_bugs"
_SHAPE = 'write {"title": "...", "differences": [...], "ignore": [...]}'


def read_house_rules(path: Path) -> HouseRules:
    """Read the file, or raise a `SuiteError` that lists everything wrong with it."""
    document = Document(decode(read_bytes(path), path), path)
    problems = [document.problem_at(*problem) for problem in document.syntax_problems]
    if not document.complete:
        raise SuiteError(problems)
    if problem := _wrong_kind_of_file(document):
        raise SuiteError([*problems, problem])
    root = document.roots[0]
    fields = _normalised(root.value)
    for error in _validator()(fields):
        offset, field = root.offset_of(error.where), str(error.where[0])
        problems.append(document.problem_at(offset, error.cause, _hint(error, fields), field))
    if problems:
        raise SuiteError(sorted(problems, key=lambda problem: problem.line or 0))
    differences, ignored = (dict.fromkeys(fields.get(field, ())) for field in _NAME_LISTS)
    for name in NEEDS.keys() & differences:
        if lacking := ", ".join(other for other in NEEDS[name] if other not in differences):
            offset, cause = root.offset_of(["differences"]), f"{name} needs a game with check"
            raise SuiteError([document.problem_at(offset, cause, f"add {lacking}", "differences")])
    return HouseRules(
        " ".join(fields.get("title", "").split()),
        tuple(differences),
        tuple(kind for kind in ignored if kind in BOOKKEEPING),
        int(fields.get("dice", STANDARD_DICE)),
        IMPOSSIBLE_POSITIONS in ignored,
    )


def check_house_rules_target(path: Path) -> None:
    """Raise `SuiteError` unless `write_house_rules` may write here."""
    check_target(path, _holds_house_rules, "house rules")


def write_house_rules(path: Path, rules: HouseRules, bugs: Mapping[str, str] = {}) -> HouseRules:
    """Add these rules to the file, and return all that it then holds. Raises `SuiteError`.

    Nothing that the file already has is removed or reworded. The ``bugs``, each a fault's name and
    sentence, go in a field that has no effect.
    """
    try:
        with locked(path):
            check_house_rules_target(path)
            if path.is_file() and path.stat().st_size:
                content = _extended(path, rules, bugs)
            else:
                data = {"version": VERSION, **rules.to_dict(), **({_BUGS: bugs} if bugs else {})}
                text = json.dumps(data, indent=2, ensure_ascii=False)
                content = f"{text}\n".encode(errors="replace")
            write_atomically(path, content)
    except OSError as error:
        raise SuiteError([file_error(path, "written", error)]) from None
    return read_house_rules(path)


def _extended(path: Path, rules: HouseRules, bugs: Mapping[str, str]) -> bytes:
    declared, content = read_house_rules(path), read_bytes(path)
    document = Document(text := decode(content, path), path)
    root = document.roots[0]
    data = dict(root.value)
    known = {*declared.differences, *declared.ignored}
    for field, names in ("differences", rules.differences), ("ignore", rules.ignored):
        if added := [name for name in names if name not in known]:
            written = data.get(field) or []
            data[field] = [*(written if isinstance(written, list) else [written]), *added]
    if rules.dice != STANDARD_DICE:
        data.setdefault("dice", rules.dice)
    new = {name: text for name, text in bugs.items() if name not in known}
    if new and isinstance(listed := data.get(_BUGS, {}), dict):
        data[_BUGS] = listed | new | listed
    patched = patch_object(document, root, data)
    return encode_like(content, text[: root.start] + patched + text[root.end :])


def _holds_house_rules(path: Path) -> bool:
    """Every field is optional, so another program's JSON may read as house rules too."""
    try:
        read_house_rules(path)
    except SuiteError:
        return False
    root = Document(decode(read_bytes(path), path), path).roots[0]
    return not root.value or any(field in root.value for field in (*_NAME_LISTS, "dice"))


def _wrong_kind_of_file(document: Document) -> Problem | None:
    if not document.roots:
        return document.problem_at(0, "the file is empty", _SHAPE)
    root, *rest = document.roots
    if not isinstance(root.value, dict) or root.member("scenarios"):
        return document.problem_at(root.start, "the file does not hold house rules", _SHAPE)
    if rest:
        return document.problem_at(rest[0].start, "more follows the end of the house rules")
    version = root.value.get("version")
    if version is None or str(version) in (f"{VERSION}", f"{VERSION}.0"):
        return None
    cause = f"is {quoted(version)}, and this dicechess reads only version {VERSION}"
    hint = "upgrade dicechess" if isinstance(version, int) and version > VERSION else None
    return document.problem_at(root.offset_of(["version"]), cause, hint, "version")


def _normalised(written: dict[str, Any]) -> dict[str, Any]:
    """The fields to validate. Null means absent, one name is a list, and spelling is relaxed."""
    fields = {name: v for name, v in written.items() if name not in ("version", "description")}
    for field in ("title", "dice", *_NAME_LISTS):
        if (value := fields.get(field)) is None:
            fields.pop(field, None)
        elif field in _NAME_LISTS:
            fields[field] = [
                "-".join(name.lower().replace("_", " ").split()) if isinstance(name, str) else name
                for name in (value if isinstance(value, list) else [value])
            ]
    return fields


@cache
def _validator() -> Validator:
    schema = json.loads(HOUSE_RULES_SCHEMA.read_bytes())
    for field, names in _NAME_LISTS.items():
        schema["properties"][field]["items"] = {"enum": list(names)}
    return validator(schema)


def _hint(error: FieldError, fields: dict[str, Any]) -> str | None:
    field, *index = error.where
    if not index:
        is_known = field in ("title", "dice")
        return error.hint or (None if is_known else "begin a field of your own with _")
    name = str(fields[str(field)][index[0]])
    if other := next((key for key, names in _NAME_LISTS.items() if name in names), None):
        return f'it belongs under "{other}"'
    listing = "`dicechess coverage` lists the known faults" if field == "differences" else None
    return error.hint or listing
