# cython: nonecheck=True
"""Positions and turns as text.

Each ``_write`` function puts its letters into ``out`` from index ``end``, and returns the index
after the last. So a whole DFEN costs one string, and none for its parts.
"""

from dicechess._core import bits
from dicechess._core.board import Board
from dicechess._core.codes import MOVE_MASK, PROMOTION
from dicechess._core.geometry import FILE_A, Bitboard, Square

_LETTERS = list(b" PNBRQK  pnbrqk ")  # as ``Board.squares`` numbers them
_PROMOTIONS = list(b"nbrq")
_FILES = list(b"abcdefgh")
_RANKS = list(b"12345678")


def dfen(board: Board, dice: tuple[int, ...]) -> str:
    """The normal form."""
    if not bits.is_compiled():
        # The placement takes up to 71 letters, the targets 32, and each count 19.
        out = bytearray(160)
    white = board.white_to_move
    end = _write_letter(ord(" "), out, _write_placement(board, out, 0))
    end = _write_letter(ord("w") if white else ord("b"), out, end)
    end = _write_rights(board, out, _write_letter(ord(" "), out, end))
    end = _write_targets(board.targets, out, _write_letter(ord(" "), out, end))
    end = _write_count(board.clock, out, _write_letter(ord(" "), out, end))
    end = _write_count(board.number, out, _write_letter(ord(" "), out, end))
    if dice:
        end = _write_letter(ord(" "), out, end)
        for face in dice[:3]:
            end = _write_letter(_LETTERS[(face & 7) + (0 if white else 8)], out, end)
    return bits.to_text(out, end)


def placement(board: Board) -> str:
    if not bits.is_compiled():
        out = bytearray(72)
    return bits.to_text(out, _write_placement(board, out, 0))


def rights(board: Board) -> str:
    if not bits.is_compiled():
        out = bytearray(4)
    return bits.to_text(out, _write_rights(board, out, 0))


def uci(turn: int) -> str:
    """``e2e4 g1f3``."""
    if not bits.is_compiled():
        out = bytearray(24)
    end = 0
    while turn:
        move, turn = turn & MOVE_MASK, turn >> 16
        end = _write_square(move >> 6 & 63, out, _write_square(move & 63, out, end))
        if move >> 12 & PROMOTION:
            end = _write_letter(_PROMOTIONS[move >> 12 & 3], out, end)
        if turn:
            end = _write_letter(ord(" "), out, end)
    return bits.to_text(out, end)


def _write_letter(letter: int, out: bytearray, end: int) -> int:
    out[end] = letter
    return end + 1


def _write_square(square: Square, out: bytearray, end: int) -> int:
    out[end] = _FILES[square & 7]
    out[end + 1] = _RANKS[square >> 3]
    return end + 2


def _write_count(count: int, out: bytearray, end: int) -> int:
    if count >= 10:
        end = _write_count(count // 10, out, end)
    return _write_letter(ord("0") + count % 10, out, end)


def _write_placement(board: Board, out: bytearray, end: int) -> int:
    """A gap is written whatever its length and kept unless it is 0, which spares a branch."""
    occupied = board.white | board.black
    for first in range(56, -8, -8):
        pieces, written = occupied >> first & 255, 0
        while pieces:
            file = bits.lsb(pieces)
            out[end] = ord("0") + file - written
            end += file > written
            out[end] = _LETTERS[board.squares[first + file]]
            end, written = end + 1, file + 1
            pieces &= pieces - 1
        out[end] = ord("0") + 8 - written
        end = _write_letter(ord("/"), out, end + (written < 8))
    return end - 1


def _write_rights(board: Board, out: bytearray, end: int) -> int:
    if not board.rights:
        return _write_letter(ord("-"), out, end)
    for index in range(4):  # K, Q, k, q
        white, kingside = index < 2, index % 2 == 0
        outer, letter = board.outer_rook(white, kingside), ord("K") if kingside else ord("Q")
        rook = board.rights & (board.wing(white, kingside) if board.chess960 else outer)
        if rook:
            if rook != outer:
                letter = ord("A") + (bits.lsb(rook) & 7)
            end = _write_letter(letter if white else letter + ord("a") - ord("A"), out, end)
    return end


def _write_targets(targets: Bitboard, out: bytearray, end: int) -> int:
    if not targets:
        return _write_letter(ord("-"), out, end)
    for file in range(8):
        on_file = targets & FILE_A << file
        while on_file:
            end = _write_square(bits.lsb(on_file), out, end)
            on_file &= on_file - 1
    return end
