"""The second layer of ``Board``: where the pieces stand and what they attack."""

from __future__ import annotations

from collections.abc import Mapping
from operator import index
from typing import TYPE_CHECKING, Any

from dicechess._core import attacks as piece_attacks
from dicechess._core import bits, geometry
from dicechess._core.codes import KING, PAWN
from dicechess._core.geometry import ALL, Bitboard, Square
from dicechess._errors import quoted
from dicechess.classic import _attributes, _fen, _lines, _square_set
from dicechess.classic._attributes import BoardAttributes
from dicechess.classic._piece import Color, Piece, PieceType
from dicechess.classic._state import State

if TYPE_CHECKING:
    from dicechess.classic._square_set import IntoSquareSet, SquareSet

BIT = geometry.BIT
PAWN_ATTACKS = _lines.PAWN_ATTACKS
BETWEEN = _lines.BETWEEN
LINES = _lines.LINES

# Indexed by _piece_number.
_PIECES: list[Any] = [None, *map(Piece.from_symbol, "pnbrqkPNBRQK")]


class BoardPlacement(BoardAttributes):
    def piece_at(self, square: Square) -> Piece | None:
        piece: Piece | None = _PIECES[_piece_number(self._now, _attributes.checked_square(square))]
        return piece

    def piece_type_at(self, square: Square) -> PieceType | None:
        kind = self._now.kind_at(_attributes.checked_square(square))
        return kind if kind else None

    def color_at(self, square: Square) -> Color | None:
        bit = BIT[_attributes.checked_square(square)]
        if self._now.side(True) & bit:
            return True
        return False if self._now.side(False) & bit else None

    def piece_map(self, *, mask: Bitboard = geometry.ALL) -> dict[Square, Piece]:
        """The pieces by square, from h8 down."""
        pieces = {}
        rest = _attributes.bitboard(mask) & self._now.occupied
        while rest:
            square = bits.msb(rest)
            rest ^= BIT[square]
            pieces[square] = _PIECES[_piece_number(self._now, square)]
        return pieces

    def piece_count(self) -> int:
        return bits.popcount(self._now.occupied)

    def pieces_mask(self, piece_type: PieceType, color: Color) -> Bitboard:
        return self._now.of_kind(_checked_kind(piece_type)) & self._now.side(color)

    def pieces(self, piece_type: PieceType, color: Color) -> SquareSet:
        return _square_set.of(self._now.of_kind(_checked_kind(piece_type)) & self._now.side(color))

    def king(self, color: Color) -> Square | None:
        """The king's square, or None unless the side has exactly one."""
        kings = self._now.kings & self._now.side(color)
        return bits.lsb(kings) if bits.popcount(kings) == 1 else None

    def attacks_mask(self, square: Square) -> Bitboard:
        """The squares that the piece on a square attacks or defends."""
        return _attacks_from(self._now, _attributes.checked_square(square))

    def attacks(self, square: Square) -> SquareSet:
        return _square_set.of(_attacks_from(self._now, _attributes.checked_square(square)))

    def attackers_mask(
        self, color: Color, square: Square, occupied: Bitboard | None = None
    ) -> Bitboard:
        """One side's attackers of a square, pinned or not. ``occupied`` replaces the blockers."""
        return _attackers(self._now, color, square, occupied)

    def attackers(
        self, color: Color, square: Square, occupied: IntoSquareSet | None = None
    ) -> SquareSet:
        return _square_set.of(_attackers(self._now, color, square, occupied))

    def is_attacked_by(
        self, color: Color, square: Square, occupied: IntoSquareSet | None = None
    ) -> bool:
        return _attackers(self._now, color, square, occupied) != 0

    def pin_mask(self, color: Color, square: Square) -> Bitboard:
        """The line along which a square is pinned to a side's king, or else the whole board."""
        return _pin_line(self._now, color, _attributes.checked_square(square))

    def pin(self, color: Color, square: Square) -> SquareSet:
        return _square_set.of(_pin_line(self._now, color, _attributes.checked_square(square)))

    def is_pinned(self, color: Color, square: Square) -> bool:
        return _pin_line(self._now, color, _attributes.checked_square(square)) != ALL

    def set_piece_at(self, square: Square, piece: Piece | None, promoted: bool = False) -> None:
        """Put a piece on a square, or empty it. This clears the move stack."""
        where, state = _attributes.checked_square(square), self._now.copy()
        state.lift(where)
        if piece is not None:
            state.put(where, _checked_kind(piece.piece_type), bool(piece.color))
            if promoted:
                state.promoted |= BIT[where]
        self._start(state)

    def remove_piece_at(self, square: Square) -> Piece | None:
        """Empty a square and return what stood there. This clears the move stack."""
        piece = self.piece_at(square)
        BoardPlacement.set_piece_at(self, square, None)
        return piece

    def set_piece_map(self, pieces: Mapping[Square, Piece]) -> None:
        """Replace all the pieces. This clears the move stack."""
        state = self._now.with_pieces_of(State())
        for square, piece in pieces.items():
            where = _attributes.checked_square(square)
            state.put(where, _checked_kind(piece.piece_type), bool(piece.color))
        self._start(state)

    def board_fen(self, *, promoted: bool | None = None) -> str:
        """The first field of a FEN. With ``promoted``, a ``~`` follows each promoted piece."""
        return _fen.write_placement(self._now, self._now.promoted if promoted else 0)

    def __str__(self) -> str:
        return _fen.write_diagram(self._now)


def _checked_kind(piece_type: PieceType) -> PieceType:
    if type(piece_type) is not int:
        piece_type = index(piece_type)
    if not 1 <= piece_type <= 6:
        raise AssertionError(f"{quoted(piece_type)} is not a piece type, 1 (pawn) to 6 (king)")
    return piece_type


def _piece_number(state: State, square: Square) -> int:
    """0 for an empty square, 1 to 6 for Black's pieces, and 7 to 12 for White's."""
    kind = state.kind_at(square)
    return kind + KING if kind and state.side(True) & BIT[square] else kind


def _attacks_from(state: State, square: Square) -> Bitboard:
    kind = state.kind_at(square)
    if kind == PAWN:
        return PAWN_ATTACKS[64 + square if state.side(True) & BIT[square] else square]
    return piece_attacks.of_piece(kind, square, state.occupied) if kind else 0


def _attackers(
    state: State, color: Color, square: Square, occupied: IntoSquareSet | None
) -> Bitboard:
    blockers = state.occupied if occupied is None else _square_set.mask_of(occupied)
    return state.attackers(color, _attributes.checked_square(square), blockers)


def _pin_line(state: State, color: Color, square: Square) -> Bitboard:
    kings = state.kings & state.side(color)
    if bits.popcount(kings) != 1:
        return ALL
    king = bits.lsb(kings)
    line = LINES[64 * king + square]
    straight = piece_attacks.rook(king, 0) & BIT[square]
    snipers = line & state.side(not color)
    snipers &= state.queens | (state.rooks if straight else state.bishops)
    while snipers:
        between = BETWEEN[64 * king + bits.lsb(snipers)]
        if between & (state.occupied | BIT[square]) == BIT[square]:
            return line
        snipers &= snipers - 1
    return ALL
