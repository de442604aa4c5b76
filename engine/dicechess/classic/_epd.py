"""The operations that follow the position in an EPD line, such as ``bm e4; id "first";``."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from dicechess._errors import quoted
from dicechess.classic._move import Move

if TYPE_CHECKING:
    from dicechess.classic._board import Board

Operations = dict[str, Any]

_OPCODE = re.compile(r"[A-Za-z][^\s;]*")
_OPERATION = re.compile(rf'({_OPCODE.pattern})\s*(?:"((?:[^"\\]|\\.)*)"\s*|([^;"]*))(?:;[\s;]*|$)')
_FILLER = re.compile(r"-(?:[\s;]+|$)")  # test suites write a dash where a FEN has its counters
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\t": "\\t", "\r": "\\r", "\n": "\\n"}
_ESCAPED = {"t": "\t", "r": "\r", "n": "\n"}
_MOVE_LISTS = ("pv", "am", "bm")  # pv is a line of play; the others are alternatives


def write(board: Board, operations: Mapping[str, object]) -> list[str]:
    for opcode in operations:
        if not _OPCODE.fullmatch(opcode):
            raise ValueError(f"{quoted(opcode)} is not an EPD opcode: it is one word, such as bm")
    return [
        " ".join([opcode, *_operands(board, opcode, value)]) + ";"
        for opcode, value in operations.items()
    ]


def _operands(board: Board, opcode: str, value: object) -> list[str]:
    if value is None:
        return []
    if isinstance(value, Move):
        return [board.san(value)]
    if isinstance(value, int | float):
        return [str(_finite(value))]
    if opcode in _MOVE_LISTS and isinstance(value, Iterable) and not isinstance(value, str):
        if opcode == "pv":
            line = board.copy(stack=False)
            return [line.san_and_push(move) for move in value]
        return sorted(board.san(move) for move in value)
    return ['"' + str(value).translate(str.maketrans(_ESCAPES)) + '"']


def _finite(number: float) -> float:
    if isinstance(number, float) and not math.isfinite(number):
        raise ValueError(f"an EPD operand must be finite, and {number} is not")
    return number


def read(board: Board, text: str) -> Operations:
    operations: Operations = {}
    text, start = text.strip(), 0
    while start < len(text):
        if filler := _FILLER.match(text, start):
            start = filler.end()
            continue
        match = _OPERATION.match(text, start)
        if not match:
            raise ValueError(f"{quoted(text[start:])} is not an EPD operation")
        opcode, string, words = match.groups()
        if string is None:
            operations[opcode] = _value(board, opcode, words.split())
        else:
            operations[opcode] = re.sub(
                r"\\(.)", lambda pair: _ESCAPED.get(pair[1], pair[1]), string
            )
        start = match.end()
    return operations


def _value(board: Board, opcode: str, words: list[str]) -> object:
    text = " ".join(words)
    if opcode == "pv":
        line = board.copy(stack=False)
        return [line.push_san(word) for word in words]
    if opcode in _MOVE_LISTS:
        return [board.parse_san(word) for word in words]
    if not words:
        return None
    if text == "--" or text[0] not in "+-.0123456789":
        return board.parse_san(text)
    return int(text) if text.lstrip("+-").isdecimal() else _finite(float(text))
