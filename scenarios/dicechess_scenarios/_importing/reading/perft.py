"""Classical test data: perft counts, and a position with its successors."""

import re
from typing import NamedTuple

from dicechess import DiceChessError, Position, dfen_fields

from ..._base import quoted
from ..._variants import VARIANTS, playable_board
from ..record import PERFT_LIMIT, Record, checkable
from .item import Item
from .reader import RecordReader, needs_chess960
from .values import member

_DEPTH = r"(?:D|depth\s*|perft\s*)"
# The counts are sought only after the fourth field, since "d6 0" is a target and a clock.
PERFT_LINE = re.compile(
    rf"""(?P<fen>\S+\s+\S+\s+\S+\s+[^\s;,]+[^;,]*?)
        (?P<counts>[\s;,]+(?:id\s+"[^"]*"[\s;]*)?{_DEPTH}[0-9]+[\s:=]+[0-9].*|(?:,\s*[0-9]+)+)""",
    re.IGNORECASE | re.VERBOSE,
)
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
    if re.fullmatch(r"[0-9,\s]+", text):
        text = " ".join(f"D{depth} {n}" for depth, n in enumerate(text.split(",")[1:], 1))
    text = _REMARK.sub("", text)
    if rest := _COUNT.sub("", text).strip(" \t;,"):
        reader.error(item, f"{quoted(rest)} is not a perft count", "write ;D1 20 ;D2 400")
    counts: dict[int, int] = {}
    for depth, count in ((int(d), int(c.replace(",", ""))) for d, c in _COUNT.findall(text)):
        if counts.setdefault(depth, count) != count:
            reader.error(item, f"depth {depth} has two counts")
    if counts and not checkable(counts):
        reader.error(item, f"every count here is beyond what a scenario may ask: {PERFT_LIMIT}")
    elif beyond := counts.keys() - checkable(counts):
        cause = f"depth {max(beyond)} is left out of the expectations, and kept in the description"
        reader.log.warn("depth", item.line, None, f"{cause}: a scenario may ask {PERFT_LIMIT}")
    given = item.with_value(fen)
    if not (fields := reader.parsed(given, dfen_fields)):
        return None
    position = reader.start(given) if fields.dice else _classical(given, reader)
    if position and counts and reader.is_valid:
        return Record(number, position, is_listed=True, perft=counts)
    return None


def record_of_successors(
    given: Item, listed: Item, number: int, reader: RecordReader
) -> Record | None:
    """``listed`` has every legal move, in SAN or UCI, with the position that it leads to."""
    position = _classical(given, reader)
    if not position:
        return None
    board, successors = playable_board(position), {}
    for entry in listed.children() if isinstance(listed.value, list) else [listed]:
        fields = reader.names.fields_of(entry if isinstance(entry.value, dict) else entry.empty())
        move, after = fields.given("moves"), fields.given("after", "position")
        if not (move and after):
            reader.missing(fields, "a successor needs its move and its position")
            continue
        reader.require_all_read(fields, move, after)
        try:
            successors[board.parse_san(str(move.value)).uci()] = str(after.value)
        except ValueError as error:
            reader.field_error(move, str(error))
    if not reader.is_valid:
        return None
    return Record(number, position, is_listed=True, successors=successors)


def _classical(given: Item, reader: RecordReader) -> Position | None:
    def read(fen: object) -> Position:
        if reader.chess960 or needs_chess960(str(fen)):
            raise DiceChessError("this is Chess960, which is not supported in classical chess")
        position = Position.from_dfen(VARIANTS["classic"].tidy(str(fen)))
        playable_board(position)
        return position

    return reader.parsed(given.with_value(member(given.value, "fen")), read)
