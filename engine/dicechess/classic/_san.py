# cython: nonecheck=True
"""Standard algebraic notation."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from dicechess._core import bits, geometry
from dicechess._core.codes import PAWN
from dicechess._core.geometry import ALL, FILE_A, FILE_H, RANK_1, SQUARE_NAMES, Bitboard, Square
from dicechess._errors import quoted
from dicechess._notation import PIECE_LETTERS
from dicechess.classic import _attributes, _move, _movegen, _play
from dicechess.classic._errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError
from dicechess.classic._state import State

if TYPE_CHECKING:
    from dicechess.classic._board import Board
    from dicechess.classic._move import Move

BIT = geometry.BIT
NO_SQUARE = -1

_CASTLING = re.compile(r"(O-O(-O)?|0-0(-0)?)[+#]?")
_NULL_MOVES = ("--", "Z0", "0000", "@@@@")


def write(board: Board, move: Move, long: bool) -> str:
    """``Nf3``, or ``Ng1-f3`` when long."""
    if not move:
        return "--"
    state, code = _attributes.present(board), _move.code_of(move)
    sign = _sign(_play.after(state, code, move))
    if _play.castles(state, code):
        return ("O-O-O" if _play.files_crossed(code) < 0 else "O-O") + sign
    origin, destination = code & 63, code >> 6 & 63
    kind, captures = state.kind_at(origin), _play.takes(state, code)
    if long:
        start = SQUARE_NAMES[origin]
    elif kind == PAWN:
        start = SQUARE_NAMES[origin][0] if captures else ""
    else:
        start = _disambiguation(state, kind, origin, destination)
    letter = "" if kind == PAWN else PIECE_LETTERS[kind]
    link = "x" if captures else "-" if long else ""
    promotion = f"={PIECE_LETTERS[code >> 12]}" if code >> 12 else ""
    return f"{letter}{start}{link}{SQUARE_NAMES[destination]}{promotion}{sign}"


def _sign(following: State) -> str:
    if not following.in_check():
        return ""
    return "+" if _movegen.has_legal_move(following) else "#"


def _disambiguation(state: State, kind: int, origin: Square, destination: Square) -> str:
    """What distinguishes a piece from others that reach the square: its file, rank or both."""
    others, target = state.of_kind(kind) & state.ours & ~BIT[origin], BIT[destination]
    if not others or not _movegen.generate(state, others, target, True, None):
        return ""
    name = SQUARE_NAMES[origin]
    if not _movegen.generate(state, others & FILE_A << (origin & 7), target, True, None):
        return name[0]
    if not _movegen.generate(state, others & RANK_1 << (origin & 56), target, True, None):
        return name[1]
    return name


def read(board: Board, san: str) -> Move:
    """The one legal move that the text can mean. Signs of capture and check are not verified."""
    state = _attributes.present(board)
    moves = _candidates(state, _move.plain(san))
    if moves is None:
        if san in _NULL_MOVES:
            return _move.Move.null()
        if not _CASTLING.fullmatch(san):
            raise InvalidMoveError(f"{quoted(san)} is not a move in SAN, such as e4, Nxf3 or O-O")
        moves = []
        _movegen.castling(state, ALL, FILE_A if san.count("-") == 2 else FILE_H, moves)
    if not moves:
        raise illegal(board, san)
    if len(moves) > 1:
        choices = " or ".join([board.san(move) for move in moves])
        raise AmbiguousMoveError(f"{san} is ambiguous in {board.fen()}: write {choices}")
    return moves[0]


def _candidates(state: State, san: str) -> list[Move] | None:
    """The legal moves that fit, or None if the text does not have this form:

        [NBRQK]? [a-h]? [1-8]? [-x]? [a-h][1-8] (=? [nbrqkNBRQK])? [+#]?

    It is read from the end, where one letter tells whether each optional part is there.
    """
    end, promotion, kind, file, rank = len(san), 0, 0, ALL, ALL
    if _letter_before(san, end) in (ord("+"), ord("#")):
        end -= 1
    if _move.kind_of(_letter_before(san, end)) > PAWN:
        promotion = _move.kind_of(_letter_before(san, end))
        end -= 2 if _letter_before(san, end - 1) == ord("=") else 1
    destination = _move.square_at(san, end - 2) if end >= 2 else NO_SQUARE
    end -= 3 if _letter_before(san, end - 2) in (ord("-"), ord("x")) else 2
    if ord("1") <= _letter_before(san, end) <= ord("8"):
        rank = RANK_1 << 8 * (_letter_before(san, end) - ord("1"))
        end -= 1
    if ord("a") <= _letter_before(san, end) <= ord("h"):
        file = FILE_A << _letter_before(san, end) - ord("a")
        end -= 1
    if _letter_before(san, end) < ord("a") and _move.kind_of(_letter_before(san, end)) > PAWN:
        kind = _move.kind_of(_letter_before(san, end))
        end -= 1
    if end or destination == NO_SQUARE:
        return None
    if kind:
        return _fitting(state, state.of_kind(kind) & file & rank, destination, promotion)
    if file != ALL and rank != ALL:  # both squares and no letter: any piece, as in UCI
        return _if_legal(state, bits.lsb(file & rank), destination, promotion)
    if file == ALL:  # a pawn that names no file stays on its own
        file = FILE_A << (destination & 7)
    return _fitting(state, state.pawns & file & rank, destination, promotion)


def _letter_before(text: str, end: int) -> int:
    """Its code, or 0 if there is none."""
    return ord(text[end - 1]) if end > 0 else 0


def _fitting(state: State, origins: Bitboard, destination: Square, promotion: int) -> list[Move]:
    moves: list[Any] = []
    _movegen.generate(state, origins, BIT[destination] & ~state.ours, True, moves)  # Kh1 is no O-O
    return [move for move in moves if _move.code_of(move) >> 12 == promotion]


def _if_legal(state: State, origin: Square, destination: Square, promotion: int) -> list[Move]:
    move = _move.Move(origin, destination, promotion if promotion else None)
    if not move or not _movegen.allows(state, _move.code_of(move), True):
        return []
    return [_play.castling_form(state, move, False)]


def illegal(board: Board, written: str) -> IllegalMoveError:
    return IllegalMoveError(f"{written} is illegal in {board.fen()}")
