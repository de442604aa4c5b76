"""Exporting scenarios as requests, each with what its reply must satisfy."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from dicechess import dfen_fields
from dicechess.classic import Board

from .._base import SuiteError, all_lines_have, check_target, file_error, write_atomically
from .._checking import ListsResults, result_pattern, takes_king, undisputed_turns
from .._model import Expectation, UnsupportedError, expectations_of
from .._variants import builtin_answers, variant_of
from . import limits
from .messages import Message, position_fields

if TYPE_CHECKING:
    from .._model import Scenario, Suite

EXPORT_SCHEMA = Path(__file__).with_name("export.schema.json")
VERSION = 1

_TURN_CLAIMS = {"all": "turns", "one": "count", "legal": "includes", "illegal": "excludes"}

_Check = tuple[Message, Message]  # the op with its arguments, and what the reply must satisfy


def export_lines(suites: Iterable[Suite]) -> Iterator[str]:
    """A line of ASCII for each request. An engine can be sent it as it stands."""
    ids = count(1)
    for suite in suites:
        for scenario in suite.scenarios:
            about = {
                "suite": suite.name,
                "id": scenario.id,
                "title": scenario.title,
                "tags": list(scenario.tags),
            }
            if rules := variant_of(scenario).house_rules:
                about["houseRules"] = rules.name
            for question, expect in _checks(scenario):
                request = question | position_fields(scenario.fen_as_written, scenario.variant)
                line = {"version": VERSION, "id": next(ids), **request}
                yield json.dumps({**line, "expect": expect, "scenario": about}) + "\n"


def write_export(path: Path, lines: Iterable[str]) -> None:
    """Raises `SuiteError` rather than overwrite a file that is not an earlier export."""
    check_target(path, _is_export, "exported requests")
    try:
        write_atomically(path, "".join(lines).encode())
    except OSError as error:
        raise SuiteError([file_error(path, "written", error)]) from None


def _is_export(path: Path) -> bool:
    return all_lines_have(path, {"op", "expect"})


def _checks(scenario: Scenario) -> Iterator[_Check]:
    if variant_of(scenario).why_left_out(scenario.fen_as_written):
        return
    rows = expectations_of(scenario)
    yield from _about_turns(scenario, [row for row in rows if row.op == "turns"])
    for row in rows:
        for key, claim in row.claims(scenario) if row.op != "turns" else ():
            if isinstance(claim, frozenset):
                yield {"op": row.op}, {row.op: sorted(claim)}
            elif row.reader == "results" and (pattern := _pattern(scenario, key, str(claim))):
                yield {"op": row.op, "turn": key.split(), "patterns": [pattern]}, {"legal": True}
            elif row.reader == "results":
                yield {"op": row.op, "turn": key.split()}, _result(scenario, key, str(claim))
            else:
                yield {"op": row.op} | ({"depth": int(key)} if key else {}), {row.op: claim}
    if variant_of(scenario).has_dice and scenario.dice:
        with suppress(UnsupportedError):  # too large for the referee
            yield from _about_positions(scenario, rows)


def _about_positions(scenario: Scenario, rows: list[Expectation]) -> Iterator[_Check]:
    """For an engine that names no moves. The boards are the referee's, so it must agree."""
    referee = builtin_answers(scenario)
    if referee.count_turns() > limits.MAX_EXPORTED_RESULTS:
        return
    assert isinstance(referee, ListsResults)
    reached = [dfen for turn, dfen in referee.results().items() if turn]
    plays = [row for row in rows if row.op in ("moves", "turns")]
    claims = [(row, *claim) for row in plays for claim in row.claims(scenario)]
    expect: Message = {}
    if claims and all(row.ask(referee, subject) == claim for row, subject, claim in claims):
        expect["boards"] = sorted({dfen.partition(" ")[0] for dfen in reached})
    results = {turn: dfen for turn, dfen in scenario.expected_results.items() if turn}
    patterns = {turn: p for turn, dfen in results.items() if (p := _pattern(scenario, turn, dfen))}
    if exact := [dfen for turn, dfen in results.items() if turn not in patterns]:
        expect["reaches"] = exact
    if expect or patterns:
        question: Message = {"op": "results"}
        question |= {"patterns": list(patterns.values())} if patterns else {}
        yield question, expect | {"kingCapture": takes_king(scenario.position, reached)}


def _pattern(scenario: Scenario, turn: str, dfen: str) -> str | None:
    """What a result must match, if house rules leave some of its bookkeeping open."""
    game, before = variant_of(scenario), scenario.position
    pattern = result_pattern(game.ignore, before, turn, dfen)
    if pattern and not game.has_dice:
        return result_pattern((*game.ignore, "unusable-targets"), before, turn, dfen)
    return pattern


def _about_turns(scenario: Scenario, rows: list[Expectation]) -> Iterator[_Check]:
    """One list of turns answers them all, unless it would be too long."""
    expect: Message = {}
    for row in rows:
        value = row.value(scenario)
        listed = value if row.comparison == "one" else [turn.split() for turn in value]
        expect[_TURN_CLAIMS[row.comparison]] = listed
    if not rows:
        return
    if "" in scenario.illegal_turns and variant_of(scenario).has_no_turn_or_pass(scenario):
        expect["excludes"].remove([])  # a runner would take the right answer, [], for that pass
        expect.setdefault("count", 0)
    if expect.keys() == {"excludes"} and (turn := _control_turn(scenario)):
        expect["includes"] = [turn.split()]
    if "turns" in expect or _can_be_listed(scenario):
        yield {"op": "turns"}, expect
        return
    if "count" in expect:
        yield {"op": "count"}, {"count": expect["count"]}
    for claim, legal in ("includes", True), ("excludes", False):
        for turn in expect.get(claim, ()):
            yield {"op": "apply", "turn": turn}, {"legal": legal}


def _control_turn(scenario: Scenario) -> str:
    """A legal turn, without which an engine that allows none would pass ``illegalTurns``.

    It is the referee's, so the referee must agree with the scenario.
    """
    with suppress(UnsupportedError):
        if not any(map(builtin_answers(scenario).allows, scenario.illegal_turns)):
            return next(iter(undisputed_turns(scenario)), "")
    return ""


def _can_be_listed(scenario: Scenario) -> bool:
    try:
        return builtin_answers(scenario).count_turns() <= limits.MAX_LISTED_TURNS
    except UnsupportedError:
        return False


def _result(scenario: Scenario, turn: str, dfen: str) -> Message:
    """In classical chess, also accept an en passant square on which no pawn can capture."""
    game = variant_of(scenario)
    if not game.has_dice:
        board = Board(scenario.dfen)
        if turn in {move.uci() for move in board.legal_moves}:
            board.push_uci(turn)
            passed = dfen_fields(board.fen(en_passant="fen")).en_passant
            named = dfen_fields(dfen)._replace(en_passant=passed).fen()
            if named != dfen and game.normal_result(turn, named) == dfen:
                return {"dfen": dfen, "orDfen": named}
    return {"dfen": dfen}
