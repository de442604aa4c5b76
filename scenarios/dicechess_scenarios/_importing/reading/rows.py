"""A row a turn: which rows are one game, and the record that they make."""

from ..record import Record, RecordedTurn
from .field_names import Fields
from .reader import TURN_SHAPE, RecordReader, winner_in
from .values import whole_number

POSITION_ROLES = ("before", "position", "start")

_MAX_ROWS = 100_000  # of one game, which is held in memory


def continues(rows: list[Fields], row: Fields) -> bool:
    """By the game's id, or else by rising numbers, or else by having no position of its own."""
    if not 0 < len(rows) < _MAX_ROWS or not row.given("dice", *POSITION_ROLES):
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
    given = first.given(*POSITION_ROLES)
    if not given and (previous or 0) > 1:
        hint = "keep the rows of a game together, or give each its position"
        reader.error(first.item, f"the game begins at turn {previous}", hint)
    start = reader.start(given)
    turns: list[RecordedTurn] = []
    for count, (number, row) in enumerate(numbered if reader.is_valid else (), 1):
        row.roles.pop("start", None)  # every row may repeat it
        shown = count if number is None else number
        reader.place = f"game {game}, turn {shown}"
        begun = (start, given.name) if start and given and row is first else None
        if turn := reader.turn(row, shown, begun, last=row is last):
            turn.follows_gap = number is not None and previous is not None and number > previous + 1
            turns.append(turn)
        previous = number
    if reader.is_valid and not turns:
        reader.missing_dice_error(first, TURN_SHAPE)
    if not (start and reader.is_valid):
        return None
    is_game = bool(first.given("game", "number")) or not given
    return Record(game, start, turns, winner_in(last), may_end_mid_turn=is_game)


def _number(row: Fields) -> int | None:
    return whole_number(row.roles["number"].value) if "number" in row.roles else None
