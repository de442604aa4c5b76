"""Standard algebraic notation."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from dicechess._core.geometry import ALL, BIT, FILES, RANKS, SQUARE_NAMES
from dicechess._errors import quoted
from dicechess._notation import PIECE_LETTERS, SQUARES_BY_NAME
from dicechess.classic._errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError
from dicechess.classic._move import Move
from dicechess.classic._piece import KING, PAWN

if TYPE_CHECKING:
    from dicechess.classic._board import Board

_MOVE = re.compile(
    r"(?P<piece>[NBRQK])?(?P<file>[a-h])?(?P<rank>[1-8])?[-x]?(?P<square>[a-h][1-8])"
    r"(?:=?(?P<promotion>[nbrqkNBRQK]))?[+#]?"
)
_CASTLING = re.compile(r"(O-O(-O)?|0-0(-0)?)[+#]?")
_NULL_MOVES = ("--", "Z0", "0000", "@@@@")


def write(board: Board, move: Move, long: bool) -> str:
    """``Nf3``, or ``Ng1-f3`` when long."""
    if not move:
        return "--"
    sign = ("#" if board.gives_checkmate(move) else "+") if board.gives_check(move) else ""
    if board.is_castling(move):
        return ("O-O-O" if board.is_queenside_castling(move) else "O-O") + sign
    kind, captures = board.piece_type_at(move.from_square) or KING, board.is_capture(move)
    if long:
        origin = SQUARE_NAMES[move.from_square]
    elif kind == PAWN:
        origin = SQUARE_NAMES[move.from_square][0] if captures else ""
    else:
        origin = _disambiguation(board, move, kind)
    letter = "" if kind == PAWN else PIECE_LETTERS[kind]
    link = "x" if captures else "-" if long else ""
    promotion = f"={PIECE_LETTERS[move.promotion]}" if move.promotion else ""
    return f"{letter}{origin}{link}{SQUARE_NAMES[move.to_square]}{promotion}{sign}"


def _disambiguation(board: Board, move: Move, kind: int) -> str:
    """What distinguishes a piece from others that reach the square: its file, rank or both."""
    origin = move.from_square
    others = board.pieces_mask(kind, board.turn) & ~BIT[origin]
    rivals = [
        rival.from_square for rival in board.generate_legal_moves(others, BIT[move.to_square])
    ]
    if not rivals:
        return ""
    name = SQUARE_NAMES[origin]
    if all(rival & 7 != origin & 7 for rival in rivals):
        return name[0]
    return name[1] if all(rival >> 3 != origin >> 3 for rival in rivals) else name


def write_variation(board: Board, variation: Iterable[Move]) -> str:
    board = board.copy(stack=False)
    words: list[str] = []
    for move in variation:
        if not board.is_legal(move):
            raise illegal(board, move.uci())
        if board.turn or not words:
            words.append(f"{board.fullmove_number}{'.' if board.turn else '...'}")
        words.append(board.san_and_push(move))
    return " ".join(words)


def read(board: Board, san: str) -> Move:
    """The one legal move that the text can mean. Signs of capture and check are not verified."""
    if match := _MOVE.fullmatch(san):
        moves = _candidates(board, match)
    elif _CASTLING.fullmatch(san):
        corner = FILES[0] if san.count("-") == 2 else FILES[7]
        moves = list(board.generate_castling_moves(ALL, corner))
    elif san in _NULL_MOVES:
        return Move.null()
    else:
        raise InvalidMoveError(f"{quoted(san)} is not a move in SAN, such as e4, Nxf3 or O-O")
    if not moves:
        raise illegal(board, san)
    if len(moves) > 1:
        choices = " or ".join(board.san(move) for move in moves)
        raise AmbiguousMoveError(f"{san} is ambiguous in {board.fen()}: write {choices}")
    return moves[0]


def _candidates(board: Board, match: re.Match[str]) -> list[Move]:
    piece, file, rank, square, suffix = match.groups()
    destination = SQUARES_BY_NAME[square]
    promotion = PIECE_LETTERS.index(suffix.upper()) if suffix else None
    if file and rank and not piece:  # both squares and no letter: any piece, as in UCI
        move = Move(SQUARES_BY_NAME[file + rank], destination, promotion)
        return [board._normalized(move)] if board.is_legal(move) else []
    origins = board.pieces_mask(PIECE_LETTERS.index(piece or "P"), board.turn)
    if file or not piece:  # a pawn that names no file stays on its own
        origins &= FILES[ord((file or square)[0]) - ord("a")]
    if rank:
        origins &= RANKS[int(rank) - 1]
    targets = BIT[destination] & ~board.occupied_co[board.turn]  # Kh1 is not castling
    moves = board.generate_legal_moves(origins, targets)
    return [move for move in moves if move.promotion == promotion]


def illegal(board: Board, written: str) -> IllegalMoveError:
    return IllegalMoveError(f"{written} is illegal in {board.fen()}")
