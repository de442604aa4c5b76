"""Where the pieces stand, and what a micro-move or the end of a turn does to that."""

from dicechess._core import bits, geometry
from dicechess._core.codes import (
    CAPTURE,
    DOUBLE_STEP,
    EN_PASSANT,
    KING,
    KINGSIDE,
    KNIGHT,
    MOVE_MASK,
    PAWN,
    PROMOTION,
    QUEENSIDE,
    ROOK,
)
from dicechess._core.geometry import (
    A1,
    C1,
    D1,
    E1,
    E8,
    F1,
    G1,
    H1,
    RANK_1,
    RANK_3,
    RANK_4,
    RANK_5,
    RANK_6,
    RANK_8,
    Bitboard,
    Square,
)

BIT = geometry.BIT
COMPILED = bits.is_compiled()


def dice_spent(turn: int) -> int:
    """Castling spends two dice, and every other move one."""
    spent = 0
    while turn:
        flag = turn >> 12 & 15
        spent += 2 if KINGSIDE <= flag <= QUEENSIDE else 1
        turn >>= 16
    return spent


class Board:
    """A position without its dice. Once a ``Position`` holds a board, nothing changes it."""

    def __init__(self) -> None:
        if not bits.is_compiled():  # compiled, these are arrays within the object
            self.kinds = [0] * 7  # both sides' pieces, by kind
            self.squares = [0] * 64  # the same again by square: the kind, plus 8 for Black
        self.white = 0
        self.black = 0
        self.white_to_move = True
        self.chess960 = False
        self.rights = 0  # the home squares of the rooks that may castle
        self.targets = 0  # en passant targets: White's on rank 3, Black's on rank 6
        self.clock = 0
        self.number = 1

    def copy(self) -> "Board":
        board = Board.__new__(Board)  # compiled, this skips the call of __init__
        board.kinds = self.kinds
        board.squares = self.squares
        if not bits.is_compiled():  # assigning copies a C array, and would share a list
            board.kinds, board.squares = list(self.kinds), list(self.squares)
        board.white, board.black = self.white, self.black
        board.white_to_move, board.chess960 = self.white_to_move, self.chess960
        board.rights, board.targets = self.rights, self.targets
        board.clock, board.number = self.clock, self.number
        return board

    def key(self) -> tuple[int, ...]:
        """A value that is equal for equal boards of one game."""
        pieces = [self.kinds[kind] for kind in range(1, 7)]
        state = [self.white_to_move, self.rights, self.targets, self.clock, self.number]
        return (*pieces, self.white, *state)

    def pieces(self, kind: int, white: bool) -> int:
        return self.kinds[kind] & (self.white if white else self.black)

    def kind_at(self, square: Square) -> int:
        """The kind of the piece on a square, or 0."""
        return self.squares[square] & 7

    def toggle(self, square: Square, kind: int, white: bool) -> None:
        """Put a piece on an empty square, or take it off again."""
        self.kinds[kind] ^= BIT[square]
        self.squares[square] ^= kind if white else kind + 8
        if white:
            self.white ^= BIT[square]
        else:
            self.black ^= BIT[square]

    def wing(self, white: bool, kingside: bool) -> Bitboard:
        """The rooks on one side of a king that stands on its first rank."""
        rank = RANK_1 if white else RANK_8
        king, rooks = self.pieces(KING, white) & rank, self.pieces(ROOK, white) & rank
        if not king:
            return 0
        return rooks & ~(king - 1) if kingside else rooks & (king - 1)

    def outer_rook(self, white: bool, kingside: bool) -> Bitboard:
        """The square that K, Q, k or q names: the corner, or in Chess960 the outermost rook's."""
        if not self.chess960:
            return BIT[(H1 if kingside else A1) + (0 if white else 56)]
        rooks = self.wing(white, kingside)
        return BIT[bits.msb(rooks) if kingside else bits.lsb(rooks)] if rooks else 0

    def captures_king(self, turn: int) -> bool:
        """Whether the last of these moves lands on the enemy king."""
        while turn >> 16:
            turn >>= 16
        return turn != 0 and self.pieces(KING, not self.white_to_move) & BIT[turn >> 6 & 63] != 0

    def after_moves(self, turn: int) -> "Board":
        """The board in the middle of a turn, after moves that are known to be playable."""
        board = self.copy()
        while turn:
            board._play(turn & MOVE_MASK)
            turn >>= 16
        return board

    def after_turn(self, turn: int) -> "Board":
        """The board after a whole turn; 0 is a pass."""
        board = self.after_moves(turn)
        # The opponent's targets expire with this turn, and the mover's own stay for the reply.
        board.targets &= RANK_3 if self.white_to_move else RANK_6
        board.white_to_move = not self.white_to_move
        if board.white_to_move:
            board.number += 1
        return board

    def _play(self, move: int) -> None:
        origin, destination, flag = move & 63, move >> 6 & 63, move >> 12
        white = self.white_to_move
        kind = self.kind_at(origin)
        self.clock = 0 if kind == PAWN or flag & CAPTURE else self.clock + 1
        if kind == KING:
            self.rights &= RANK_8 if white else RANK_1
        if KINGSIDE <= flag <= QUEENSIDE:
            self._castle(origin, destination, flag)
            return

        if flag & CAPTURE:
            victim = (origin & 56 | destination & 7) if flag == EN_PASSANT else destination
            self.toggle(victim, self.kind_at(victim), not white)
        self.toggle(origin, kind, white)
        self.toggle(destination, KNIGHT + (flag & 3) if flag & PROMOTION else kind, white)

        if flag == DOUBLE_STEP:
            self.targets |= BIT[(origin + destination) >> 1]
        if self.rights | self.targets:
            self.drop_invalid_rights_and_targets()

    def _castle(self, king: Square, written: Square, flag: int) -> None:
        """In Chess960 either piece may stay put or take the other's square, which toggles allow."""
        rank, kingside, white = king & 56, flag == KINGSIDE, self.white_to_move
        rook = written if self.chess960 else rank + (H1 if kingside else A1)
        self.toggle(king, KING, white)
        self.toggle(rook, ROOK, white)
        self.toggle(rank + (G1 if kingside else C1), KING, white)
        self.toggle(rank + (F1 if kingside else D1), ROOK, white)

    def drop_invalid_rights_and_targets(self) -> None:
        """Drop each right whose king or rook is not at home, and each target without its pawn.

        Doing this after every micro-move covers moves and captures alike, and nothing comes
        back when a piece returns. In Chess960 a king is at home anywhere on its first rank.
        """
        homes = RANK_1 | RANK_8 if self.chess960 else BIT[E1] | BIT[E8]
        rooks = 0
        if self.pieces(KING, True) & homes & RANK_1:
            rooks |= self.pieces(ROOK, True) & RANK_1
        if self.pieces(KING, False) & homes & RANK_8:
            rooks |= self.pieces(ROOK, False) & RANK_8
        self.rights &= rooks
        behind_white = (self.pieces(PAWN, True) & RANK_4) >> 8
        behind_black = (self.pieces(PAWN, False) & RANK_5) << 8
        self.targets &= behind_white | behind_black
