"""Reading and writing a house-rules file."""

import json
from collections.abc import Collection, Iterator
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from .._base import (
    Problem,
    SuiteError,
    decode,
    file_error,
    locked,
    quoted,
    read_bytes,
    write_atomically,
)
from .._checking import BOOKKEEPING
from .._faults import FAULTS
from .._jsonc import Document, Node
from .house_rules import HouseRules

HOUSE_RULES_SCHEMA = Path(__file__).with_name("house-rules.schema.json")
VERSION = 1  # also that of a file that names none

_FIELDS = ("version", "title", "description", "differences", "ignore")
_OWN_PREFIXES = ("_", "$", "x-")  # of the fields that are the user's own, as in a suite
_OWN_HINT = f"those are {', '.join(_FIELDS)}; begin one of your own with _"
_SHAPE = 'write {"title": "...", "differences": [...], "ignore": [...]}'
_WHERE_LISTED = {
    "differences": "`dicechess coverage` lists the known faults",
    "ignore": f"the choices are {', '.join(BOOKKEEPING)}",
}


def read_house_rules(path: Path) -> HouseRules:
    """Read the file, or raise a `SuiteError` that lists everything wrong with it."""
    reader = _Reader(Document(decode(read_bytes(path), path), path))
    rules = reader.read()
    if reader.problems:
        raise SuiteError(sorted(reader.problems, key=lambda problem: problem.line or 0))
    return rules


def write_house_rules(path: Path, rules: HouseRules) -> None:
    """Write the file, or raise `SuiteError`. Only house rules are ever written over."""
    try:
        with locked(path):
            if path.is_file() and path.stat().st_size:
                rules = replace(rules, title=_replaceable(path).title or rules.title)
            text = json.dumps({"version": VERSION, **rules.to_dict()}, indent=2, ensure_ascii=False)
            write_atomically(path, f"{text}\n".encode(errors="replace"))
    except OSError as error:
        raise SuiteError([file_error(path, "written", error)]) from None


def _replaceable(path: Path) -> HouseRules:
    try:
        return read_house_rules(path)
    except SuiteError:
        cause = "the file cannot be read as house rules, so it was left as it is"
        raise SuiteError([Problem(path=path, cause=cause, hint="name another file")]) from None


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.problems: list[Problem] = []

    def read(self) -> HouseRules:
        for slip in self._document.syntax_problems:
            self._report(*slip)
        root = self._root() if self._document.complete else None
        if root is None or not self._has_known_version(root):
            return HouseRules()
        for member in root.children:
            key = member.key or ""
            if key not in _FIELDS and not key.startswith(_OWN_PREFIXES):
                hint = _did_you_mean(key, _FIELDS) or _OWN_HINT
                self._report(member.head, "is not a field of house rules", hint, key)
        return HouseRules(
            self._title(root.member("title")),
            tuple(dict.fromkeys(self._names(root, "differences", FAULTS))),
            tuple(dict.fromkeys(self._names(root, "ignore", BOOKKEEPING))),
        )

    def _root(self) -> Node | None:
        roots = self._document.roots
        if not roots:
            self._report(0, "the file is empty", _SHAPE)
        elif not isinstance(roots[0].value, dict) or roots[0].member("scenarios"):
            self._report(roots[0].start, "the file does not hold house rules", _SHAPE)
        elif len(roots) > 1:
            self._report(roots[1].start, "more follows the end of the house rules")
        else:
            return roots[0]
        return None

    def _has_known_version(self, root: Node) -> bool:
        node = root.member("version")
        if node is None or node.value is None or str(node.value) in (f"{VERSION}", f"{VERSION}.0"):
            return True
        cause = f"is {quoted(node.value)}, and this dicechess reads only version {VERSION}"
        is_newer = isinstance(node.value, int) and node.value > VERSION
        self._report(node.head, cause, "upgrade dicechess" if is_newer else None, "version")
        return False

    def _title(self, node: Node | None) -> str:
        if node is None or node.value is None:
            return ""
        if not isinstance(node.value, str):
            cause = f"must be text in double quotes, not {quoted(node.value)}"
            self._report(node.head, cause, field="title")
        return " ".join(str(node.value).split())

    def _names(self, root: Node, field: str, known: Collection[str]) -> Iterator[str]:
        node = root.member(field)
        if node is None or node.value is None:
            return
        for item in node.children if isinstance(node.value, list) else [node]:
            if not isinstance(item.value, str):
                cause = f"must be a list of names in double quotes, not {quoted(item.value)}"
                self._report(item.start, cause, _WHERE_LISTED[field], field)
            elif (name := "-".join(item.value.lower().replace("_", " ").split())) in known:
                yield name
            else:
                cause = f"{quoted(item.value)} is not a known name"
                self._report(item.start, cause, _hint(name, field, known), field)

    def _report(
        self, offset: int, cause: str, hint: str | None = None, field: str | None = None
    ) -> None:
        path, line = self._document.path, self._document.line_of(offset)
        self.problems.append(Problem(path=path, line=line, field=field, cause=cause, hint=hint))


def _hint(name: str, field: str, known: Collection[str]) -> str:
    if name in FAULTS or name in BOOKKEEPING:
        return f'it belongs under "{"differences" if name in FAULTS else "ignore"}"'
    return _did_you_mean(name, known) or _WHERE_LISTED[field]


def _did_you_mean(word: str, choices: Collection[str]) -> str | None:
    nearest = get_close_matches(word.lower()[:100], choices, n=1)
    return f"did you mean {nearest[0]}?" if nearest else None
