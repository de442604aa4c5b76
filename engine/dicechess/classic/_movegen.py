"""The moves of a position, in python-chess's order.

No move is tried and taken back. A check narrows the squares that are of use, a pinned piece keeps
to the line through its king, and the king steps only where it is not attacked.

Each generator takes masks of origins and targets, returns how many moves there are, and appends
them to ``moves`` unless that is None. Counting alone is a popcount for each piece.
"""

from __future__ import annotations

from typing import Any

from dicechess._core import attacks, bits, geometry
from dicechess._core.codes import KNIGHT, QUEEN
from dicechess._core.geometry import A1, ALL, E1, H1, Bitboard, Square
from dicechess.classic import _lines, _move
from dicechess.classic._state import State

BIT = geometry.BIT
PAWN_ATTACKS = _lines.PAWN_ATTACKS
BETWEEN = _lines.BETWEEN
LINES = _lines.LINES
NO_SQUARE = -1
USUAL_MOVES = 64  # few positions have more

_BACK_RANKS = geometry.RANK_1 | geometry.RANK_8
# Where a double step may end. As in python-chess, a pawn set on its first rank has one too.
_WHITE_DOUBLES = geometry.RANK_3 | geometry.RANK_4
_BLACK_DOUBLES = geometry.RANK_6 | geometry.RANK_5

Moves = list[Any] | None


def generate(state: State, origins: Bitboard, targets: Bitboard, legal: bool, moves: Moves) -> int:
    """The legal moves, or the pseudo-legal ones, which may leave the king attacked."""
    state.find_checks_and_pins()
    count, useful = 0, targets
    pinned = state.pinned if legal else 0
    checkers = state.checkers if legal else 0
    wary_king = state.king if legal else NO_SQUARE
    origins &= state.ours
    if checkers:
        king = origins & BIT[state.king]
        count = _pieces(state, king, targets, 0, wary_king, moves)
        if checkers & (checkers - 1):
            return count  # only the king can answer a double check
        origins &= ~state.kings
        useful &= checkers | BETWEEN[64 * state.king + bits.lsb(checkers)]
    count += _pieces(state, origins & ~state.pawns, useful, pinned, wary_king, moves)
    if state.rights:
        count += castling(state, origins, targets, moves)
    if origins & state.pawns:
        count += _pawn_captures(state, origins & state.pawns, useful, pinned, moves)
        count += _pawn_steps(state, origins & state.pawns, useful, pinned, moves)
        if state.target != NO_SQUARE:
            count += en_passant(state, origins, targets, legal, moves)
    return count


def _pieces(
    state: State, pieces: Bitboard, targets: Bitboard, pinned: Bitboard, king: Square, moves: Moves
) -> int:
    count = 0
    targets &= ~state.ours
    while pieces:
        origin = bits.msb(pieces)
        pieces ^= bits.bit(origin)
        reach = attacks.of_piece(state.kind_at(origin), origin, state.occupied) & targets
        if origin == king:
            reach = _safe_steps(state, reach)
        elif pinned & BIT[origin]:
            reach &= LINES[64 * state.king + origin]
        if reach:
            count += _add(origin, reach, moves)
    return count


def _safe_steps(state: State, steps: Bitboard) -> Bitboard:
    occupied = state.occupied & ~BIT[state.king]  # the king does not block a slider that attacks it
    rest = steps
    while rest:
        step = bits.msb(rest)
        rest ^= BIT[step]
        if state.attackers(not state.turn, step, occupied):
            steps ^= BIT[step]
    return steps


def castling(state: State, origins: Bitboard, targets: Bitboard, moves: Moves) -> int:
    """Never out of, through or into check. As in python-chess, the target is the rook."""
    king = E1 if state.turn else E1 + 56
    rooks = state.rights & targets & (BIT[king - E1 + A1] | BIT[king - E1 + H1])
    if not rooks or not origins & BIT[king] or state.in_check():
        return 0
    count = 0
    rooks &= state.castling_rooks()
    while rooks:
        corner = bits.msb(rooks)
        rooks ^= BIT[corner]
        step = 1 if corner > king else -1
        if not (
            BETWEEN[64 * king + corner] & state.occupied
            or state.attackers(not state.turn, king + step, state.occupied)
            or state.attackers(not state.turn, king + 2 * step, state.occupied)
        ):
            count += _add(king, BIT[king + 2 * step], moves)
    return count


def _pawn_captures(
    state: State, pawns: Bitboard, targets: Bitboard, pinned: Bitboard, moves: Moves
) -> int:
    count, victims, row = 0, state.theirs & targets, 64 if state.turn else 0
    beside = victims << 1 | victims >> 1  # it may wrap round the edge, which costs only time
    pawns &= beside >> 8 if state.turn else beside << 8
    while pawns:
        origin = bits.msb(pawns)
        pawns ^= bits.bit(origin)
        reach = PAWN_ATTACKS[row + origin] & victims
        if reach:
            if pinned & BIT[origin]:
                reach &= LINES[64 * state.king + origin]
            count += _add_pawn_moves(origin, 0, reach, moves)
    return count


def _pawn_steps(
    state: State, pawns: Bitboard, targets: Bitboard, pinned: Bitboard, moves: Moves
) -> int:
    if pinned:
        kings_file = LINES[64 * state.king + (state.king ^ 8)]
        pawns &= ~(pinned & ~kings_file)
    if state.turn:
        single = pawns << 8 & ALL & ~state.occupied
        twice = single << 8 & _WHITE_DOUBLES & ~state.occupied
    else:
        single = pawns >> 8 & ~state.occupied
        twice = single >> 8 & _BLACK_DOUBLES & ~state.occupied
    stride = 8 if state.turn else -8
    count = _add_pawn_moves(NO_SQUARE, stride, single & targets, moves)
    return count + _add_pawn_moves(NO_SQUARE, 2 * stride, twice & targets, moves)


def en_passant(
    state: State, origins: Bitboard, targets: Bitboard, legal: bool, moves: Moves
) -> int:
    capturers = state.en_passant_capturers(legal) & origins
    if not capturers or not targets & BIT[state.target]:
        return 0
    rest = capturers
    while rest:
        origin = bits.msb(rest)
        rest ^= BIT[origin]
        _add(origin, BIT[state.target], moves)
    return bits.popcount(capturers)


def _add(origin: Square, destinations: Bitboard, moves: Moves) -> int:
    if moves is not None:
        rest = destinations
        while rest:
            destination = bits.msb(rest)
            rest ^= bits.bit(destination)
            bits.append_from(moves, _move.SHARED, origin | destination << 6)
    return bits.popcount(destinations)


def _add_pawn_moves(origin: Square, stride: int, destinations: Bitboard, moves: Moves) -> int:
    """Moves from one origin or, given a stride, each from that far behind its destination."""
    if moves is not None:
        rest = destinations
        while rest:
            destination = bits.msb(rest)
            rest ^= bits.bit(destination)
            code = (destination - stride if stride else origin) | destination << 6
            if BIT[destination] & _BACK_RANKS:
                for kind in range(QUEEN, KNIGHT - 1, -1):
                    bits.append_from(moves, _move.SHARED, code | kind << 12)
            else:
                bits.append_from(moves, _move.SHARED, code)
    return bits.popcount(destinations) + 3 * bits.popcount(destinations & _BACK_RANKS)


def has_legal_move(state: State) -> bool:
    """A pawn can nearly always step, and that is the cheapest move to find."""
    if not state.in_check() and _pawn_steps(
        state, state.pawns & state.ours, ALL, state.pinned, None
    ):
        return True
    return generate(state, ALL, ALL, True, None) != 0


def allows(state: State, code: int, legal: bool) -> bool:
    """Whether ``generate`` offers a move. Castling may also be written ``e1h1``."""
    origin, destination, promotion = code & 63, code >> 6 & 63, code >> 12
    corner = state.castling_corner(origin, destination)
    if corner != NO_SQUARE:
        destination = corner
    count = generate(state, BIT[origin], BIT[destination], legal, None)
    return KNIGHT <= promotion <= QUEEN if count == 4 else count == 1 and promotion == 0


def count_leaves(state: State, depth: int) -> int:
    """Perft, for a depth of one or more."""
    if depth == 1:
        return generate(state, ALL, ALL, True, None)
    bits.check_signals()
    moves = bits.empty_list(USUAL_MOVES)
    generate(state, ALL, ALL, True, moves)
    leaves = 0
    for move in moves:
        leaves += count_leaves(state.after(_move.code_of(move)), depth - 1)
    return leaves
