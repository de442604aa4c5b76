# cython: nonecheck=True
"""The third layer of ``Board``: listing moves, classifying, playing and undoing them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from dicechess._core import bits, geometry
from dicechess._core.geometry import ALL, FILE_A, FILE_H, RANK_1, RANK_8, Bitboard, Square
from dicechess.classic import _attributes, _move, _movegen, _square_set
from dicechess.classic._attributes import BoardAttributes
from dicechess.classic._errors import IllegalMoveError
from dicechess.classic._piece import Color
from dicechess.classic._placement import BoardPlacement
from dicechess.classic._state import State

if TYPE_CHECKING:
    from dicechess.classic._move import Move
    from dicechess.classic._square_set import SquareSet

BIT = geometry.BIT
NO_SQUARE = -1
UNKNOWN = -1
BB_ALL = geometry.ALL
_NO_MOVES: Iterator[Move] = iter(())


class MoveView:
    """The moves of whatever position its board holds when it is asked."""

    def __init__(self, board: BoardAttributes, legal: bool) -> None:
        self.board = board
        self._legal = legal

    def count(self) -> int:
        return _count(self.board._now, self._legal)

    def __len__(self) -> int:
        return _count(self.board._now, self._legal)

    def __iter__(self) -> Iterator[Move]:
        return _listed(self.board._now, ALL, ALL, self._legal)

    def __bool__(self) -> bool:
        return _movegen.has_legal_move(self.board._now) if self._legal else self.count() > 0

    def __contains__(self, move: Move) -> bool:
        return _allows(self.board._now, move, self._legal)

    def __repr__(self) -> str:
        board: Any = self.board
        written = [board.san(move) if board.is_legal(move) else move.uci() for move in self]
        return f"<{type(self).__name__} at {id(self):#x} ({', '.join(written)})>"


class LegalMoveGenerator(MoveView):
    def __init__(self, board: BoardAttributes) -> None:
        self.board, self._legal = board, True


class PseudoLegalMoveGenerator(MoveView):
    def __init__(self, board: BoardAttributes) -> None:
        self.board, self._legal = board, False


class BoardPlay(BoardPlacement):
    @property
    def legal_moves(self) -> LegalMoveGenerator:
        """Iterate it, ask ``in``, ``count()`` it, or test it for truth."""
        return _legal_moves(self)

    @property
    def pseudo_legal_moves(self) -> PseudoLegalMoveGenerator:
        """The legal moves, and those that fail only by leaving the king attacked."""
        return PseudoLegalMoveGenerator(self)

    def generate_legal_moves(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        origins, targets = _attributes.bitboard(from_mask), _attributes.bitboard(to_mask)
        return _listed(self._now, origins, targets, True)

    def generate_pseudo_legal_moves(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        origins, targets = _attributes.bitboard(from_mask), _attributes.bitboard(to_mask)
        return _listed(self._now, origins, targets, False)

    def generate_legal_captures(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return _captures(self._now, from_mask, to_mask, True)

    def generate_pseudo_legal_captures(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return _captures(self._now, from_mask, to_mask, False)

    def generate_legal_ep(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return _en_passant(self._now, from_mask, to_mask, True)

    def generate_pseudo_legal_ep(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return _en_passant(self._now, from_mask, to_mask, False)

    def generate_castling_moves(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        """Legal castling. ``to_mask`` selects by the rook's square."""
        origins, targets = _attributes.bitboard(from_mask), _attributes.bitboard(to_mask)
        moves: list[Move] = []
        _movegen.castling(self._now, origins, targets, moves)
        return iter(moves)

    def push(self, move: Move) -> None:
        """Play a move, which is trusted to be at least pseudo-legal, or the null move."""
        state, code = self._now, _move.code_of(move)
        following = after(state, code, move)
        corner = state.castling_corner(code & 63, code >> 6 & 63)
        if corner != NO_SQUARE:  # e1h1 is remembered as e1g1
            move = _move.SHARED[code & 63 | _beside(corner) << 6]
        if self.move_stack is None or self._past is None:
            raise AttributeError("the board has no move stack")
        bits.append(self.move_stack, move)
        bits.append(self._past, state)
        self._now = following

    def pop(self) -> Move:
        """Take the last move back and return it. Raises ``IndexError`` if there is none."""
        if not self._past or not self.move_stack:
            raise IndexError("there is no move to take back")
        move: Move = bits.pop(self.move_stack)
        self._now = bits.pop(self._past)
        if self._seen is not None and self._seen.total > len(self._past):
            self._seen.remove(self._now.key())
        return move

    def peek(self) -> Move:
        """The last move. Raises ``IndexError`` if there is none."""
        if not self.move_stack:
            raise IndexError("no move has been played")
        return self.move_stack[len(self.move_stack) - 1]

    def uci(self, move: Move, *, chess960: bool | None = None) -> str:
        """With ``chess960``, castling is written as the king taking its rook."""
        return castling_form(self._now, move, bool(chess960)).uci()

    def _normalized(self, move: Move) -> Move:
        return castling_form(self._now, move, False)

    def is_legal(self, move: Move) -> bool:
        return _allows(self._now, move, True)

    def is_pseudo_legal(self, move: Move) -> bool:
        return _allows(self._now, move, False)

    def is_into_check(self, move: Move) -> bool:
        """Whether a pseudo-legal move would leave the mover's king attacked."""
        return _allows(self._now, move, False) and not _allows(self._now, move, True)

    def gives_check(self, move: Move) -> bool:
        return after(self._now, _move.code_of(move), move).in_check()

    def gives_checkmate(self, move: Move) -> bool:
        state = after(self._now, _move.code_of(move), move)
        return state.in_check() and not _movegen.has_legal_move(state)

    def is_check(self) -> bool:
        return self._now.in_check()

    def checkers_mask(self) -> Bitboard:
        self._now.find_checks_and_pins()
        return self._now.checkers

    def checkers(self) -> SquareSet:
        self._now.find_checks_and_pins()
        return _square_set.of(self._now.checkers)

    def is_capture(self, move: Move) -> bool:
        return takes(self._now, _move.code_of(move))

    def is_en_passant(self, move: Move) -> bool:
        return _is_en_passant(self._now, _move.code_of(move))

    def is_zeroing(self, move: Move) -> bool:
        """Whether a move resets the half-move clock."""
        return _touched(_move.code_of(move)) & (self._now.pawns | self._now.theirs) != 0

    def is_irreversible(self, move: Move) -> bool:
        """Whether the present position can never return after a move."""
        if self.is_zeroing(move) or self.has_legal_en_passant():
            return True
        return after(self._now, _move.code_of(move), move).rights != self._now.castling_rooks()

    def is_castling(self, move: Move) -> bool:
        return castles(self._now, _move.code_of(move))

    def is_kingside_castling(self, move: Move) -> bool:
        code = _move.code_of(move)
        return castles(self._now, code) and files_crossed(code) > 0

    def is_queenside_castling(self, move: Move) -> bool:
        code = _move.code_of(move)
        return castles(self._now, code) and files_crossed(code) < 0

    def clean_castling_rights(self) -> Bitboard:
        """The castling rights whose king and rook are at home."""
        return self._now.castling_rooks()

    def has_castling_rights(self, color: Color) -> bool:
        return self._now.castling_rooks() & (RANK_1 if color else RANK_8) != 0

    def has_kingside_castling_rights(self, color: Color) -> bool:
        return self._now.castling_rooks() & (RANK_1 if color else RANK_8) & FILE_H != 0

    def has_queenside_castling_rights(self, color: Color) -> bool:
        return self._now.castling_rooks() & (RANK_1 if color else RANK_8) & FILE_A != 0

    def has_legal_en_passant(self) -> bool:
        return self._now.en_passant_capturers(True) != 0

    def has_pseudo_legal_en_passant(self) -> bool:
        return self._now.en_passant_capturers(False) != 0


def _legal_moves(board: BoardAttributes) -> LegalMoveGenerator:
    """Searches ask at every node, so this skips the call of ``__init__``."""
    view = LegalMoveGenerator.__new__(LegalMoveGenerator)
    view.board, view._legal = board, True
    return view


def _count(state: State, legal: bool) -> int:
    if legal and state.move_count != UNKNOWN:
        return state.move_count
    return _movegen.generate(state, ALL, ALL, legal, None)


def _listed(state: State, origins: Bitboard, targets: Bitboard, legal: bool) -> Iterator[Move]:
    moves = bits.empty_list(_movegen.USUAL_MOVES)
    count = _movegen.generate(state, origins, targets, legal, moves)
    if legal and origins & targets == ALL:
        state.move_count = count  # list() asks for the length next
    return iter(moves)


def _captures(state: State, from_mask: Bitboard, to_mask: Bitboard, legal: bool) -> Iterator[Move]:
    origins, targets = _attributes.bitboard(from_mask), _attributes.bitboard(to_mask)
    moves: list[Move] = []
    _movegen.generate(state, origins, targets & state.theirs, legal, moves)
    _movegen.en_passant(state, origins, targets, legal, moves)
    return iter(moves)


def _en_passant(
    state: State, from_mask: Bitboard, to_mask: Bitboard, legal: bool
) -> Iterator[Move]:
    origins, targets = _attributes.bitboard(from_mask), _attributes.bitboard(to_mask)
    if state.target == NO_SQUARE:
        return _NO_MOVES
    moves: list[Move] = []
    _movegen.en_passant(state, origins, targets, legal, moves)
    return iter(moves)


def _beside(corner: Square) -> Square:
    """Where the king stands after castling with the rook in a corner."""
    return corner - 1 if corner & 7 else corner + 2


def castling_form(state: State, move: Move, to_rook: bool) -> Move:
    """Castling as the board lists it, ``e1g1``, or as ``e1h1``. Any other move is left alone."""
    code = _move.code_of(move)
    corner = state.castling_corner(code & 63, code >> 6 & 63)
    if corner == NO_SQUARE:
        return move
    return _move.Move(code & 63, corner if to_rook else _beside(corner))


def _allows(state: State, move: Move, legal: bool) -> bool:
    return bool(move) and _movegen.allows(state, _move.code_of(move), legal)


def after(state: State, code: int, move: Move) -> State:
    """Any piece goes anywhere, as in python-chess. What cannot be carried out is refused."""
    origin, destination = code & 63, code >> 6 & 63
    if code & _move.DROP:
        raise IllegalMoveError(f"{move} drops a piece, which only variants allow")
    if code and not state.occupied & BIT[origin]:
        raise AssertionError(f"{move} cannot be played: {geometry.SQUARE_NAMES[origin]} is empty")
    if code and state.kings & BIT[origin]:
        if code >> 12:
            raise IllegalMoveError(f"{move} cannot be played: a king does not promote")
        corner = state.castling_corner(origin, destination)
        if corner == NO_SQUARE and state.ours & BIT[destination]:
            raise IllegalMoveError(f"{move} cannot be played: the king's own piece stands there")
        if corner != NO_SQUARE and not (
            state.rooks & state.ours & BIT[corner] and origin >> 3 == (0 if state.turn else 7)
        ):
            raise IllegalMoveError(f"{move} cannot be played: there is no rook to castle with")
    return state.after(code)


def _touched(code: int) -> Bitboard:
    return BIT[code & 63] ^ BIT[code >> 6 & 63]


def takes(state: State, code: int) -> bool:
    return _touched(code) & state.theirs != 0 or _is_en_passant(state, code)


def _is_en_passant(state: State, code: int) -> bool:
    origin, destination = code & 63, code >> 6 & 63
    return (
        destination == state.target
        and state.pawns & BIT[origin] != 0
        and abs(destination - origin) in (7, 9)
        and state.occupied & BIT[destination] == 0
    )


def files_crossed(code: int) -> int:
    """Positive towards the kingside."""
    return (code >> 6 & 7) - (code & 7)


def castles(state: State, code: int) -> bool:
    onto_own_rook = state.rooks & state.ours & BIT[code >> 6 & 63] != 0
    return state.kings & BIT[code & 63] != 0 and (onto_own_rook or abs(files_crossed(code)) > 1)
