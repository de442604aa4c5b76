"""The manual promises a figure for every call, so a new one needs a row in the benchmark."""

import ast
from pathlib import Path

import dicechess.classic as chess
from benchmarks import classic, classic_calls

ROWS = [call for calls in classic_calls.CALLS.values() for call in calls] + classic_calls.ATTRIBUTES
PAGE = Path(__file__).parents[3] / "docs" / "classical-speed.md"
# The class of each object that a statement names.
CLASSES = {
    "board": "Board",
    "spare": "Board",
    "replayed": "Board",
    "board.legal_moves": "LegalMoveGenerator",
    "board.pseudo_legal_moves": "PseudoLegalMoveGenerator",
    "move": "Move",
    "piece": "Piece",
    "squares": "SquareSet",
    "outcome": "Outcome",
}


def public_calls():
    """Functions, constructors and methods. Aliases, errors and enums do no work of ours."""
    for name in chess.__all__:
        value = getattr(chess, name)
        if not callable(value) or value in (int, bool) or type(value).__module__ == "typing":
            continue
        if not isinstance(value, type):
            yield name
            continue
        if not issubclass(value, Exception | chess.Status | chess.Termination):
            yield name
        ours = [base for base in value.__mro__ if base.__module__.startswith("dicechess.")]
        for member in {member for base in ours for member in vars(base)}:
            if member[0] != "_" and callable(getattr(value, member)):
                yield f"{name}.{member}"


def timed_names():
    for row in ROWS:
        for node in ast.walk(ast.parse(row.ours)):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                owner = ast.unparse(node.func.value)
                yield f"{CLASSES.get(owner, owner)}.{node.func.attr}".removeprefix("chess.")


def test_every_public_call_has_a_row():
    public = set(public_calls())
    assert {"square_file", "Move", "Board.push", "SquareSet.ray", "Status.describe"} <= public
    assert sorted(public - set(timed_names())) == []


def test_every_row_runs_in_each_library():
    lanes = classic.make_lanes(seed=0, positions=2)
    for row in ROWS:
        for one_pass in classic.timers(lanes, row).values():
            one_pass()


def test_the_manual_shows_every_row():
    page = PAGE.read_text(encoding="utf-8")
    assert [row.ours for row in ROWS if f"| {classic.code(row.ours)} |" not in page] == []
