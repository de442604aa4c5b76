"""The forgiving reader of ``placement side castling en-passant clock number [dice]``.

It takes a DFEN as people write and paste it, and says what is wrong with one that it cannot read.
"""

import re
from typing import NamedTuple

from dicechess._core.board import Board
from dicechess._core.codes import KING, PAWN
from dicechess._core.geometry import BIT, RANK_1, RANK_8, SQUARE_NAMES, Bitboard, squares_of
from dicechess._core.reader import MAX_DIGITS, read
from dicechess._errors import DfenError, DiceError, quoted
from dicechess._notation.castling_rights import check_wings, claimed_rooks
from dicechess._notation.dice import Dice, parse_dice
from dicechess._notation.links import read_link
from dicechess._notation.names import BLACK, PIECE_LETTERS, SQUARES_BY_NAME, WHITE, color_name

STARTING_DFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

_MAX_LENGTH = 1000  # a DFEN in normal form has about 100 characters
_PIECES = {
    (letter if color else letter.lower()): (kind, color)
    for kind, letter in enumerate(PIECE_LETTERS)
    for color in (WHITE, BLACK)
    if kind
}
_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb "
# What a copy from a URL or a word processor leaves behind: other spaces, and other dashes.
_INVISIBLE = "_\u200b\u2060\ufeff"
_TIDY = str.maketrans(
    dict.fromkeys(_INVISIBLE, " ") | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
)


def split_words(text: str) -> list[str]:
    """The fields that were written, without the quotes or address around them."""
    text = _unquoted(text)
    if link := read_link(text):
        text = link.text
    return text.translate(_TIDY).replace("%20", " ").split()


def is_chess960_link(text: str) -> bool:
    """Whether the text is the address of a Chess960 board. Raises ``DfenError`` for a bad one."""
    link = read_link(_unquoted(text))
    return link is not None and link.chess960


def _unquoted(text: str) -> str:
    if not isinstance(text, str):
        raise DfenError(f"expected text, not {quoted(text)}")
    if len(text) > _MAX_LENGTH:
        raise DfenError(f"{len(text)} characters are too many for a position")
    return " ".join(text.split()).strip(_QUOTES + _INVISIBLE)


class DfenFields(NamedTuple):
    """A DFEN's fields as text. ``dice`` is empty if there are none."""

    placement: str
    side: str
    castling: str
    en_passant: str
    clock: str
    number: str
    dice: str

    def fen(self) -> str:
        return " ".join(self[:6])

    def dfen(self) -> str:
        return " ".join(self).rstrip()


def dfen_fields(text: str) -> DfenFields:
    """The fields as written, with the clocks filled in. Only their number is checked."""
    fields = split_words(text)
    if len(fields) < 4:
        missing = ("placement", "side", "castling", "en passant")[len(fields)]
        cause = f"{quoted(text)} ends too soon: its {missing} field is missing"
        raise DfenError(cause, f"a DFEN looks like {STARTING_DFEN} PNB", missing)
    if len(fields) > 7:
        raise DfenError(
            f"{quoted(fields[7])} is an eighth field, and a DFEN has at most 7",
            "write the dice as one word, such as PNB",
        )
    rest = fields[4:]
    # Where clocks are missing, only letters or a dash can be the dice.
    has_dice = len(rest) == 3 or (rest and (rest[-1].isalpha() or rest[-1] == "-"))
    dice = rest.pop() if has_dice else "-"
    rest += ["0", "1"][len(rest) :]
    return DfenFields._make([*fields[:4], *rest, "" if dice == "-" else dice])


def parse_dfen(text: str, chess960: bool) -> tuple[Board, Dice, list[str]]:
    """The board, the dice, and a warning for each right or target that was dropped."""
    placement, side, castling, targets, clock, number, dice = dfen_fields(text)
    board = _parse_placement(placement)
    _check_pieces(board)
    if side.lower() not in ("w", "b"):
        raise DfenError(f"{quoted(side)} is not a side", "write w or b", "side")
    board.white_to_move = side.lower() == "w"
    board.chess960 = bool(chess960) or is_chess960_link(text)
    rights = claimed_rooks(board, castling)
    board.rights = sum(set(rights.values()))
    claimed = board.targets = _parse_targets(targets)
    board.clock = _parse_count(clock, "clock")
    board.number = max(1, _parse_count(number, "move number"))
    board.drop_invalid_rights_and_targets()
    if board.chess960:
        check_wings(board)
    dropped = [letter for letter, rook in rights.items() if not rook & board.rights]
    return board, _parse_dice(dice), _warnings(board, dropped, claimed ^ board.targets)


def _parse_placement(text: str) -> Board:
    rows = text.split("/")
    if len(rows) != 8:
        raise DfenError(f"a board has 8 ranks, not {len(rows)}", "join them with /", "placement")
    board = Board()
    for rank, row in zip(range(7, -1, -1), rows, strict=True):
        file = 0
        for letter in row:
            if letter in "123456789":
                file += int(letter)
                continue
            if letter not in _PIECES:
                raise DfenError(
                    f"{quoted(letter)} on rank {rank + 1} is not a piece",
                    "use PNBRQK for White, pnbrqk for Black and 1 to 8 for empty squares",
                    "placement",
                )
            if file < 8:
                board.toggle(8 * rank + file, *_PIECES[letter])
            file += 1
        if file != 8:
            cause = f"rank {rank + 1}, {quoted(row)}, has {file} squares instead of 8"
            raise DfenError(cause, field="placement")
    return board


def _check_pieces(board: Board) -> None:
    for color, first_rank, last_rank in (WHITE, RANK_1, RANK_8), (BLACK, RANK_8, RANK_1):
        name, pawns = color_name(color), board.pieces(PAWN, color)
        kings = board.pieces(KING, color)
        if kings & (kings - 1):
            cause = f"{name} has more than one king, on {' and '.join(_names(kings))}"
        elif pawns & first_rank:
            cause = f"{name} has a pawn on its own first rank, on {_names(pawns & first_rank)[0]}"
        elif pawns & last_rank and board.pieces(KING, not color):
            cause = (
                f"{name} has a pawn on the last rank, on {_names(pawns & last_rank)[0]},"
                " where it can stand only after capturing the king"
            )
        else:
            continue
        raise DfenError(cause, field="placement")


def _parse_targets(text: str) -> Bitboard:
    if text == "-":
        return 0
    if not re.fullmatch(r"([a-h][36],?)+", text.lower()):
        hint = "join squares on ranks 3 and 6, as in b3d3, or write -"
        raise DfenError(f"{quoted(text)} is not a list of targets", hint, "en passant")
    return sum({BIT[SQUARES_BY_NAME[name]] for name in re.findall(r"[a-h][36]", text.lower())})


def _parse_count(text: str, field: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise DfenError(f"{quoted(text)} is not a whole number from 0 up", field=field)
    if len(text) > MAX_DIGITS:
        raise DfenError(f"{quoted(text)} has more than {MAX_DIGITS} digits", field=field)
    return int(text)


def _parse_dice(text: str) -> Dice:
    try:
        return parse_dice(text) if text else ()
    except DiceError as error:
        raise DfenError(error.cause, error.hint, "dice") from None


def _warnings(board: Board, rights: list[str], targets: Bitboard) -> list[str]:
    where = "on their first rank" if board.chess960 else "at home"
    return [
        f"castling right {letter} is dropped: its king and rook are not both {where}"
        for letter in rights
    ] + [
        f"en passant target {name} is dropped: no pawn stands in front of it"
        for name in _names(targets)
    ]


def _names(bitboard: Bitboard) -> list[str]:
    return sorted([SQUARE_NAMES[square] for square in squares_of(bitboard)])


def dfen_warnings(text: str, chess960: bool = False) -> list[str]:
    """A sentence for each castling right and en passant target that reading the DFEN drops."""
    return [] if read(text, chess960) else parse_dfen(text, chess960)[2]
