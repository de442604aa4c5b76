"""Reading and writing FEN. Reading asks only that the text be well formed."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Literal

from dicechess._core import bits
from dicechess._core.geometry import BIT, RANK_1, RANK_8, SQUARE_NAMES, Bitboard
from dicechess._errors import quoted
from dicechess._notation import SQUARES_BY_NAME

if TYPE_CHECKING:
    from dicechess.classic._attributes import Fields
    from dicechess.classic._board import Board

STARTING_BOARD_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
STARTING_FEN = f"{STARTING_BOARD_FEN} w KQkq - 0 1"

EnPassantSpec = Literal["legal", "fen", "xfen"]

_DEFAULTS = STARTING_FEN.replace("KQkq", "-").split()
_RANK = re.compile(r"(?:[pnbrqkPNBRQK]~?|[1-8](?![1-8]))*")
_CASTLING = re.compile(r"-|[KQA-H]{0,2}[kqa-h]{0,2}")
_KINDS = {letter: index % 6 for index, letter in enumerate("pnbrqkPNBRQK")}
_CORNERS = {"K": BIT[7], "Q": BIT[0], "k": BIT[63], "q": BIT[56]}


def read(fen: str) -> Fields:
    """Raises ``ValueError``. Any number of fields may be left off the end."""
    words = fen.split()
    if not 1 <= len(words) <= 6:
        raise ValueError(f"a FEN has 1 to 6 fields, and {quoted(fen)} has {len(words)}")
    placement, side, castling, target, clock, number = words + _DEFAULTS[len(words) :]
    pieces = read_placement(placement)
    if side not in ("w", "b"):
        raise ValueError(f"the side to move is w or b, not {quoted(side)}")
    if target != "-" and target not in SQUARES_BY_NAME:
        raise ValueError(f"the en passant field is a square or -, not {quoted(target)}")
    counters = _count(clock, "half-move clock"), max(_count(number, "move number"), 1)
    rights = read_castling(castling, pieces)
    return (*pieces, side == "w", rights, SQUARES_BY_NAME.get(target), *counters)


def _count(word: str, name: str) -> int:
    try:
        count = int(word)
    except ValueError:
        count = -1
    if count < 0:
        raise ValueError(f"the {name} is a whole number from 0 up, not {quoted(word)}")
    return count


def read_placement(placement: str) -> Fields:
    """The first ten fields of a position, which are its bitboards."""
    rows = placement.split("/")
    if len(rows) != 8:
        raise ValueError(f"a board has 8 ranks, and {quoted(placement)} has {len(rows)}")
    kinds, sides, promoted = [0] * 6, [0, 0], 0
    for rank, row in zip(range(7, -1, -1), rows, strict=True):
        if not _RANK.fullmatch(row):
            raise ValueError(
                f"rank {rank + 1}, {quoted(row)}, may hold only piece letters and lone digits 1-8"
            )
        file = 0
        for letter in row:
            if letter in _KINDS:
                bit = BIT[8 * rank + (file & 7)]
                kinds[_KINDS[letter]] |= bit
                sides[letter < "a"] |= bit
                file += 1
            elif letter == "~":
                promoted |= bit
            else:
                file += int(letter)
        if file != 8:
            raise ValueError(f"rank {rank + 1}, {quoted(row)}, has {file} squares instead of 8")
    black, white = sides
    return (*kinds, promoted, white, black, white | black)


def read_castling(castling: str, pieces: Fields) -> Bitboard:
    """The squares of the rooks named, by wing (``KQkq``) or by file (``HAha``)."""
    if not _CASTLING.fullmatch(castling):
        raise ValueError(f"the castling field is - or letters of KQkq, not {quoted(castling)}")
    rooks, kings, white, black = pieces[3], pieces[5], pieces[7], pieces[8]
    rights = 0
    for letter in castling.strip("-"):
        side, home = (white, RANK_1) if letter.isupper() else (black, RANK_8)
        if letter in _CORNERS:
            rook = _outer_rook(letter in "Kk", rooks & side & home, kings & side)
            rights |= rook or _CORNERS[letter]
        else:
            rights |= BIT["abcdefgh".index(letter.lower()) + (0 if letter.isupper() else 56)]
    return rights


def _outer_rook(kingside: bool, rooks: Bitboard, kings: Bitboard) -> Bitboard:
    """The rook that a wing's letter means: the farthest from the king on that side."""
    if not rooks or kings.bit_count() != 1:
        return 0
    rook = BIT[bits.msb(rooks) if kingside else bits.lsb(rooks)]
    return rook if (rook > kings) == kingside else 0


def write_castling(board: Board, shredder: bool) -> str:
    rights = board.clean_castling_rights()
    names = zip("HAha" if shredder else "KQkq", _CORNERS.values(), strict=True)
    return "".join([letter for letter, corner in names if rights & corner]) or "-"


def write_position(
    board: Board, shredder: bool, en_passant: EnPassantSpec, promoted: bool | None
) -> str:
    """The first four fields, without the counters."""
    target = board.ep_square
    square = "-" if target is None or not _shows_target(board, en_passant) else SQUARE_NAMES[target]
    side = "w" if board.turn else "b"
    return f"{board.board_fen(promoted=promoted)} {side} {write_castling(board, shredder)} {square}"


def _shows_target(board: Board, en_passant: EnPassantSpec) -> bool:
    if en_passant == "xfen":
        return board.has_pseudo_legal_en_passant()
    return en_passant == "fen" or board.has_legal_en_passant()
