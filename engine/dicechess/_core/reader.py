"""Reading a well-formed DFEN, quickly.

It returns None for anything that needs tidying, a warning or an error, and ``_notation.dfen``
then reads that. A property test checks that the two readers agree.
"""

from dicechess._core import bits, geometry
from dicechess._core.board import Board
from dicechess._core.codes import KING, PAWN
from dicechess._core.geometry import RANK_1, RANK_8
from dicechess._core.rolls import DICE_BY_LETTERS

BIT = geometry.BIT

MAX_DIGITS = 15  # so that a clock fits in 64 bits, however long the game goes on
_MAX_DIGITS = MAX_DIGITS

_KINDS = ["PNBRQK".find(chr(code).upper()) + 1 for code in range(128)]  # 0 for other letters


def read(text: object, chess960: bool) -> tuple[Board, tuple[int, ...]] | None:
    """The board and the dice, or None."""
    if type(text) is not str or not text.isascii():
        return None
    fields = text.encode("ascii").split(b" ", 6)
    dice = DICE_BY_LETTERS.get(fields[6]) if len(fields) == 7 else ()
    if len(fields) < 6 or dice is None or fields[1] not in (b"w", b"b"):
        return None
    board = Board()
    board.chess960, board.white_to_move = chess960, fields[1] == b"w"
    board.clock, board.number = read_count(fields[4]), read_count(fields[5])
    if (
        board.clock >= 0
        and board.number > 0
        and read_placement(board, fields[0])
        and _read_rights(board, fields[2])
        and _read_targets(board, fields[3])
        and _needs_no_fixing(board)
    ):
        return board, dice
    return None


def read_placement(board: Board, field: bytes) -> bool:
    """Put the pieces on an empty board, if the field is well formed. It must be ASCII."""
    rank, file, after_gap = 7, 0, False
    for letter in field:
        if _KINDS[letter] and file < 8:
            # Not toggle(), whose branch on the colour is often guessed wrong.
            square, black = 8 * rank + file, letter >= ord("a")
            board.kinds[_KINDS[letter]] |= BIT[square]
            board.squares[square] = _KINDS[letter] + 8 * black
            board.white |= BIT[square] * (not black)
            board.black |= BIT[square] * black
            file, after_gap = file + 1, False
        elif ord("1") <= letter <= ord("8") - file and not after_gap:
            file, after_gap = file + letter - ord("0"), True
        elif letter == ord("/") and file == 8 and rank:
            rank, file, after_gap = rank - 1, 0, False
        else:
            return False
    return rank == 0 and file == 8


def _read_rights(board: Board, field: bytes) -> bool:
    if field == b"-":
        return True
    for letter in field:
        if letter not in b"KQkq":
            return False
        rook = board.outer_rook(letter < ord("a"), _KINDS[letter] == KING)
        if not rook & ~board.rights:
            return False
        board.rights |= rook
    return board.rights != 0


def _read_targets(board: Board, field: bytes) -> bool:
    if len(field) % 2 or len(field) > 32:
        return field == b"-"
    for index in range(0, len(field), 2):
        file, rank = field[index] - ord("a"), field[index + 1] - ord("1")
        if not (0 <= file < 8 and rank in (2, 5)):
            return False
        board.targets |= BIT[8 * rank + file]
    return board.targets != 0


def read_count(field: bytes) -> int:
    """-1 for anything but digits."""
    if not 0 < len(field) <= _MAX_DIGITS:
        return -1
    count = 0
    for letter in field:
        if not ord("0") <= letter <= ord("9"):
            return -1
        count = 10 * count + letter - ord("0")
    return count


def _needs_no_fixing(board: Board) -> bool:
    """Whether there is no second king, no pawn on a back rank, and no right or target to drop."""
    rights, targets = board.rights, board.targets
    board.drop_invalid_rights_and_targets()
    return (
        (board.rights == rights and board.targets == targets)
        and bits.popcount(board.pieces(KING, True)) < 2
        and bits.popcount(board.pieces(KING, False)) < 2
        and not board.kinds[PAWN] & (RANK_1 | RANK_8)
    )
