"""A row a turn: which rows are one game, and the record that they make."""

from ..record import Record
from .field_names import Fields
from .reader import RecordReader
from .values import whole_number

POSITION_ROLES = ("before", "position", "start")

_MAX_ROWS = 100_000  # of one game, which is held in memory


def continues(rows: list[Fields], row: Fields) -> bool:
    """By the game's id, or else by rising numbers, or else by having no position of its own."""
    if not 0 < len(rows) < _MAX_ROWS or not row.given("dice", *POSITION_ROLES):
        return False
    if (start := row.given("start")) and start.value != rows[0].roles.get("start", row.item).value:
        return False
    if (game := row.given("game")) and (last_game := rows[-1].given("game")):
        return bool(game.value == last_game.value)
    if (number := _number(row)) is not None and (last_number := _number(rows[-1])) is not None:
        return number > last_number
    return not row.given("before", "position")


def record_of_rows(rows: list[Fields], game: int, reader: RecordReader) -> Record | None:
    numbered = [(_number(row), row) for row in rows]
    if all(number is not None for number, _ in numbered):
        numbered.sort(key=lambda pair: pair[0] or 0)
    (previous, first), last = numbered[0], numbered[-1][1]
    reader.note_variant(first)
    given = (first.given("start") if previous == 1 else None) or first.given(*POSITION_ROLES)
    if not given and (previous or 0) > 1:
        reader.missing(first, f"the game begins at turn {previous}, with no position", "before")
    if not ((start := reader.recorded_start(given)) and reader.is_valid):
        return None
    is_game = bool(first.given("game", "number")) or not given
    record = Record(game, start.position, [], start.has_clocks, may_end_mid_turn=is_game)
    for count, (number, row) in enumerate(numbered, 1):
        shown = count if number is None else number
        reader.place = f"game {game}, turn {shown}"
        rolled = start.position.dice if row is first else ()
        own = row.without("start", "result", "termination")  # every row may repeat these
        turn = reader.turn(own, shown, rolled, last=row is last and row is not first)
        turn.result = reader.read_ending(row, record)
        turn.follows_gap = number is not None and previous is not None and number > previous + 1
        record.turns.append(turn)
        previous = number
    return record if reader.is_valid else None


def _number(row: Fields) -> int | None:
    return whole_number(row.roles["number"].value) if "number" in row.roles else None
