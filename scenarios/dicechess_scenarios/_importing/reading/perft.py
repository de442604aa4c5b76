"""EPD lines of perft counts: ``7k/8/8/8/8/8/8/K7 w - - 0 1 ;D1 3 ;D2 9``."""

import re
from typing import NamedTuple

from dicechess import DiceChessError, Position, dfen_fields

from ..._base import MAX_CHECKED_PERFT_DEPTH, MAX_PERFT_NODES, quoted
from ..._variants import VARIANTS
from ..record import Record
from .item import Item
from .reader import RecordReader

_DEPTH = r"(?:D|depth\s*|perft\s*)"
FIRST_COUNT = re.compile(rf"[\s;,]+{_DEPTH}[0-9]+[\s:=]+[0-9]", re.IGNORECASE)
_COUNT = re.compile(
    rf"{_DEPTH}([0-9]{{1,2}})[\s:=]+([0-9]{{1,3}}(?:,[0-9]{{3}})+|[0-9]{{1,30}})(?![\w.])", re.I
)
_REMARK = re.compile(r'\b(?:id|c[0-9])\s+"[^"]*"')


class PerftLine(NamedTuple):
    fen: str
    counts: str


def record_of_perft(item: Item, number: int, reader: RecordReader) -> Record | None:
    """With dice the counts are of Dice Chess, and without them of classical chess."""
    fen, text = item.value
    text = _REMARK.sub("", text)
    if rest := _COUNT.sub("", text).strip(" \t;,"):
        reader.error(item, f"{quoted(rest)} is not a perft count", "write ;D1 20 ;D2 400")
    counts: dict[int, int] = {}
    for depth, count in ((int(d), int(c.replace(",", ""))) for d, c in _COUNT.findall(text)):
        if counts.get(depth, count) != count:
            reader.error(item, f"depth {depth} has two counts")
        elif 0 < depth <= MAX_CHECKED_PERFT_DEPTH and count <= MAX_PERFT_NODES:
            counts[depth] = count
        else:
            cause = f"depth {depth} is left out: it is beyond what a scenario may ask"
            reader.log.warn("depth", item.line, None, cause)
    position = reader.parsed(item.with_value(fen), lambda fen: _position(fen, reader.chess960))
    if position and counts and reader.is_valid:
        return Record(number, position, perft=counts)
    return None


def _position(fen: str, chess960: bool) -> Position:
    if dfen_fields(fen).dice:
        return Position.from_dfen(fen, chess960=chess960)
    if chess960:
        raise DiceChessError("classical chess has no Chess960 here")
    return Position.from_dfen(VARIANTS["classic"].tidy(fen))
