"""Suites and an engine in which every word of the user's tries to be more than text."""

import shlex
import sys

from tests.docgen.suites import FREE_A_ROOK, lone_pawn, write_suite

TEXT = (
    '<img src=x onerror="window.hit=1"> </div> **b** `c` [a](b) {: onclick=x} {{ 7*7 }} {% if %} '
    "--8<-- [red]r[/] ]]> &amp; $& :smile: 'é' 象 ש"
)
SHORT = "<i id=hit>*b*{{1}}[red]&amp;é象"  # for tags and file names
ESCAPES = "\x1b[31m\x1b]0;title\x07\x9b2J\x00\u202e"
SPELT_OUT = r"\x1b[31m\x1b]0;title\x07\x9b2J\x00\u202e"
LONG_WORD = "w" * 150
FILE = f"a b #1 100%25 {SHORT}.json"
PATH_LIKE_IDS = ["../x", "/x", "Pawn", "pawn", "__search", "..", "a#b?c=d&id=%2e", "two  spaces"]


def marked(place):
    return f"{place} {TEXT}"


_REPLIES = f"""
import json, sys
for line in sys.stdin:
    error = {marked("reply") + ESCAPES!a}
    print(json.dumps({{"id": json.loads(line)["id"], "error": error}}), flush=True)
"""
ENGINE = shlex.join([sys.executable, "-c", _REPLIES])


def write_suites(folder):
    review = {"by": f"by {SHORT}", "on": "2026-01-02", "verdict": "disputed", "digest": "0"}
    wordy = lone_pawn(
        marked("id"),
        title=marked("title"),
        fen=FREE_A_ROOK["fen"],  # catches faults, and so is named on their pages
        expectedMoves=FREE_A_ROOK["expectedMoves"],
        description=f'{marked("description")}\n\n--8<-- "mkdocs.yml"\n# {ESCAPES} {LONG_WORD}',
        tags=[SHORT, "../t", "Tag", "tag", LONG_WORD[:60]],
        reviews=[review | {"note": marked("note")}],
    )
    wrong = lone_pawn(
        ESCAPES, title=f"wrong {SHORT} {ESCAPES} {LONG_WORD}", tags=[ESCAPES], expectedMoves=[]
    )
    header = {"title": marked("suite"), "description": marked("about")}
    write_suite(folder / FILE, wordy, wrong, **header)
    write_suite(folder / f"{LONG_WORD}.json", *map(lone_pawn, PATH_LIKE_IDS))
    return folder
