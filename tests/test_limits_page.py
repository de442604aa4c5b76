"""docs/limits.md states the limits that the code has."""

import re
from pathlib import Path

from dicechess import _dfen
from dicechess.classic import _history
from dicechess_scenarios._base import limits as _limits
from dicechess_scenarios._changes import file as changes
from dicechess_scenarios._changes import verdicts
from dicechess_scenarios._checking import check as _check
from dicechess_scenarios._checking import differences, positions
from dicechess_scenarios._house_rules import house_rules
from dicechess_scenarios._importing import importer, log, selection
from dicechess_scenarios._protocol import limits as protocol
from dicechess_scenarios._reports import failure as _report
from dicechess_scenarios._reports import terminal
from dicechess_studio._editor import acting as _acting
from dicechess_studio._editor import storage
from dicechess_studio._server import guard as _guard

PAGE = (Path(__file__).parent.parent / "docs/limits.md").read_text(encoding="utf-8")
UNITS = {"": 1, " s": 1, " KiB": 2**10, " MiB": 2**20}
ROWS = {
    "Size of a file": (_limits, "MAX_FILE_BYTES"),
    "Scenarios in a file": (_limits, "MAX_SCENARIOS"),
    "JSON values in a file": (_limits, "MAX_VALUES"),
    "Lists and objects in a file": (_limits, "MAX_CONTAINERS"),
    "Items in one list or object, or records in JSON Lines": (_limits, "MAX_ITEMS"),
    "Levels of nesting": (_limits, "MAX_NESTING"),
    "Characters in a string": (_limits, "MAX_TEXT_LENGTH"),
    "Characters in a number": (_limits, "MAX_NUMBER_LENGTH"),
    "Wait for another writer of a file": (_limits, "MAX_LOCK_WAIT_SECONDS"),
    "Size of a changes file": (changes, "MAX_CHANGES_BYTES"),
    "New verdicts on one scenario in a changes file": (verdicts, "MAX_VERDICTS_EACH"),
    "Turns behind a `results` request": (protocol, "MAX_LISTED_RESULTS"),
    "Lines of a report without `--verbose`": (terminal, "MAX_LINES"),
    "Turns of each kind listed under a wrong count": (differences, "MAX_DIFFERING_TURNS"),
    "Positions of each kind listed for a scenario": (positions, "MAX_DIFFERING_POSITIONS"),
    "Micro-moves to derive one answer under house rules": (
        house_rules,
        "MAX_DERIVING_STEPS",
    ),
    "Size of a file that is one JSON value": (_limits, "MAX_FILE_BYTES"),
    "Drafts of rare turns": (selection, "MAX_RARE_DRAFTS"),
    "Drafts of listed positions, or with `--all`": (selection, "MAX_DRAFTS"),
    "Games searched for rules that were not played": (selection, "MAX_GAMES_SEARCHED"),
    "Rejected turns shown, and wrong results": (importer, "MAX_LISTED_FINDINGS"),
    "Warnings of one kind": (log, "MAX_WARNINGS_OF_A_KIND"),
    "Characters in a DFEN": (_dfen, "_LONGEST"),
    "Digits in a DFEN's clock or move number": (_dfen, "MOST_DIGITS"),
    "Depth in a scenario or a request": (_limits, "MAX_CHECKED_PERFT_DEPTH"),
    "Count at one depth": (_limits, "MAX_PERFT_NODES"),
    "Count at one depth, with the uncompiled engine": (_limits, "MAX_PERFT_NODES_UNCOMPILED"),
    "Depth of `dicechess perft`, which has no limit on the count": (_history, "MAX_PERFT_DEPTH"),
    "Time for one request, the engine's start included": (protocol, "DEFAULT_TIMEOUT"),
    "Time to exit at the end of the input": (protocol, "EXIT_GRACE"),
    "Size of a reply": (protocol, "MAX_REPLY_BYTES"),
    "Moves in a listed turn": (protocol, "MAX_TURN_LENGTH"),
    "Turns in one list": (protocol, "MAX_LISTED_TURNS"),
    "Size of a request to `dicechess engine`": (protocol, "MAX_REQUEST_BYTES"),
    "Budget of a `best` request": (protocol, "MAX_SEARCH_SECONDS"),
    "Size of a request": (_guard, "MAX_BODY_BYTES"),
    "Moves in a turn that the editor plays out": (_acting, "MOST_MOVES"),
    "Characters in a new suite's file name": (storage, "_MAX_NAME_LENGTH"),
    "Errors reported for one file": (_limits, "MAX_PROBLEMS"),
    "Differences of one kind that text shows for a scenario": (_report, "MAX_SHOWN"),
    "Unexpected turns listed for a scenario": (_check, "MAX_UNEXPECTED_TURNS"),
    "Lines of an engine's standard error": (protocol, "STDERR_TAIL_LINES"),
    "Size of an engine's standard error": (protocol, "STDERR_TAIL_BYTES"),
    "Size of a report for `build --results`": (protocol, "MAX_REPORT_BYTES"),
}


def test_each_row_has_the_value_of_its_constant():
    rows = re.findall(r"(?m)^\| ([^|]+) \| ([0-9,]+)((?: \w+)?) \|", PAGE)
    stated = {name: int(number.replace(",", "")) * UNITS[unit] for name, number, unit in rows}
    assert stated == {name: getattr(*constant) for name, constant in ROWS.items()}


def test_no_limit_of_a_suite_is_left_out():
    listed = {name for module, name in ROWS.values() if module is _limits}
    assert listed == {name for name in vars(_limits) if name.isupper()}
