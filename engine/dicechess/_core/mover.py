"""The side to move during its turn: the pseudo-legal generator, and making and unmaking moves."""

from dicechess._core import attacks, bits, geometry
from dicechess._core.board import Board
from dicechess._core.codes import (
    CAPTURE,
    DOUBLE_STEP,
    EN_PASSANT,
    KING,
    KINGSIDE,
    KNIGHT,
    MIRROR,
    MOVE_MASK,
    PAWN,
    PROMOTION,
    QUEENSIDE,
    QUIET,
    ROOK,
)
from dicechess._core.geometry import (
    A1,
    ALL,
    B1,
    C1,
    D1,
    E1,
    F1,
    FILE_A,
    FILE_H,
    G1,
    H1,
    RANK_1,
    RANK_3,
    RANK_6,
    RANK_8,
    Bitboard,
)

BIT = geometry.BIT


class Mover:
    """One side's pieces and dice, as they change in the course of a turn.

    Black's board is flipped on the way in, so the rules are written once, for a side that moves
    up the board. The opponent never moves and can only lose pieces, which one bitboard records.

    Generators write steps (see ``codes``) into ``steps`` from an index and return the index
    after the last. A deeper ply starts where the one before it ended, so nothing is allocated.
    A mover serves one call, which is why threads share nothing.
    """

    def __init__(self, board: Board, dice: tuple[int, ...]) -> None:
        if not bits.is_compiled():  # compiled, these are arrays within the object
            # At most 16 pieces reach a square, by 8 rays and 8 jumps, and promotions and castling
            # add at most 74 moves, so three plies fit on any board.
            self.steps = [0] * 3300
            self.mine = [0] * 7
            self.dice = [0] * 7
            self.unmoved = [0] * 4
        self._load(board, dice)

    def _load(self, board: Board, dice: tuple[int, ...]) -> None:
        for face in dice:
            self.dice[face] += 1
        self.rolled = len(dice)
        self.spent = 0

        white = board.white_to_move
        self.mirror = 0 if white else MIRROR
        self.us = self.view(board.white if white else board.black)
        self.them = self.view(board.black if white else board.white)
        for kind in range(1, 7):
            self.mine[kind] = self.view(board.kinds[kind]) & self.us
        self.their_king = self.view(board.kinds[KING]) & self.them
        self.rights = self.view(board.rights) & RANK_1
        # A side never captures on its own targets, which are on its third rank.
        self.targets = self.view(board.targets) & RANK_6
        self.unmoved[0] = self.us  # our pieces that have not moved this turn, by dice spent

    def view(self, bitboard: Bitboard) -> Bitboard:
        """A bitboard as the mover sees it."""
        return bits.flip(bitboard) if self.mirror else bitboard

    def move_of(self, step: int) -> int:
        """A step as a move on the real board."""
        return (step & MOVE_MASK) ^ self.mirror

    def takes_king(self, step: int) -> bool:
        return self.their_king & BIT[step >> 6 & 63] != 0

    # Generating moves

    def generate(self, start: int) -> int:
        """Every micro-move that the unspent dice allow."""
        for kind in range(1, 7):
            if self.dice[kind]:
                start = self.generate_kind(kind, start)
        return start

    def generate_kind(self, kind: int, end: int) -> int:
        if kind == PAWN:
            return self._generate_pawns(end)
        pieces = self.mine[kind]
        while pieces:
            origin = bits.lsb(pieces)
            pieces &= pieces - 1
            reach = attacks.of_piece(kind, origin, self.us | self.them) & ~self.us
            while reach:
                destination = bits.lsb(reach)
                reach &= reach - 1
                flag = CAPTURE if self.them & BIT[destination] else QUIET
                self.steps[end] = kind << 16 | flag << 12 | destination << 6 | origin
                end += 1
        if kind == KING and self.rights:
            end = self._generate_castling(end)
        return end

    def _generate_pawns(self, end: int) -> int:
        pawns = self.mine[PAWN]
        empty = ALL & ~(self.us | self.them)
        single = pawns << 8 & empty
        end = self._add_pawn_moves(single, 8, QUIET, end)
        end = self._add_pawn_moves((single & RANK_3) << 8 & empty, 16, DOUBLE_STEP, end)
        end = self._add_pawn_moves((pawns & ~FILE_A) << 7 & self.them, 7, CAPTURE, end)
        end = self._add_pawn_moves((pawns & ~FILE_H) << 9 & self.them, 9, CAPTURE, end)
        if self.targets:
            end = self._add_pawn_moves(self._en_passant(FILE_A, 7), 7, EN_PASSANT, end)
            end = self._add_pawn_moves(self._en_passant(FILE_H, 9), 9, EN_PASSANT, end)
        return end

    def _en_passant(self, edge: Bitboard, stride: int) -> Bitboard:
        """The targets that can be taken in one direction.

        The victim must still be there, the target square empty, and the capturing pawn one that
        has stood beside its victim since the turn began.
        """
        entitled = self.mine[PAWN] & self.unmoved[self.spent] & ~edge
        return entitled << stride & self.targets & self.them << 8 & ~(self.us | self.them)

    def _add_pawn_moves(self, destinations: Bitboard, stride: int, flag: int, end: int) -> int:
        while destinations:
            destination = bits.lsb(destinations)
            destinations &= destinations - 1
            step = PAWN << 16 | flag << 12 | destination << 6 | destination - stride
            # A pawn that takes the king on the last rank does not promote.
            if destination < 56 or self.their_king & BIT[destination]:
                self.steps[end] = step
                end += 1
                continue
            for choice in range(4):
                self.steps[end] = step | (PROMOTION + choice) << 12
                end += 1
        return end

    def _generate_castling(self, end: int) -> int:
        """Castling needs a rook die as well as the king's. Attacked squares do not matter."""
        unmoved = self.unmoved[self.spent]
        if not (self.dice[ROOK] and unmoved & BIT[E1]):
            return end
        occupied = self.us | self.them
        if self.rights & unmoved & BIT[H1] and not occupied & (BIT[F1] | BIT[G1]):
            self.steps[end] = KING << 16 | KINGSIDE << 12 | G1 << 6 | E1
            end += 1
        if self.rights & unmoved & BIT[A1] and not occupied & (BIT[B1] | BIT[C1] | BIT[D1]):
            self.steps[end] = KING << 16 | QUEENSIDE << 12 | C1 << 6 | E1
            end += 1
        return end

    # Counting moves without listing them. Property tests tie this to the generator.

    def mobility(self, kind: int) -> int:
        """How many moves the pieces of a kind have, castling aside."""
        if kind == PAWN:
            return self._pawn_mobility()
        count = 0
        pieces = self.mine[kind]
        while pieces:
            reach = attacks.of_piece(kind, bits.lsb(pieces), self.us | self.them)
            count += bits.popcount(reach & ~self.us)
            pieces &= pieces - 1
        return count

    def _pawn_mobility(self) -> int:
        pawns = self.mine[PAWN]
        empty = ALL & ~(self.us | self.them)
        single = pawns << 8 & empty
        left = (pawns & ~FILE_A) << 7 & self.them
        right = (pawns & ~FILE_H) << 9 & self.them
        if self.targets:
            left |= self._en_passant(FILE_A, 7)
            right |= self._en_passant(FILE_H, 9)
        count = bits.popcount(single | (single & RANK_3) << 8 & empty)
        count += bits.popcount(left) + bits.popcount(right)
        promoting = RANK_8 & ~self.their_king
        if (single | left | right) & promoting:
            count += 3 * bits.popcount(single & promoting)
            count += 3 * (bits.popcount(left & promoting) + bits.popcount(right & promoting))
        return count

    # Making moves

    def make(self, step: int) -> None:
        unmoved = self.unmoved[self.spent] & ~BIT[step & 63]
        self._toggle(step, 1)
        self.unmoved[self.spent] = unmoved

    def unmake(self, step: int) -> None:
        self._toggle(step, -1)

    def _toggle(self, step: int, sign: int) -> None:
        """Move the pieces, which done twice restores them, and spend or refund the dice."""
        kind, flag = step >> 16, step >> 12 & 15
        destination = BIT[step >> 6 & 63]
        path = BIT[step & 63] | destination
        self.mine[kind] ^= path
        self.us ^= path
        self.dice[kind] -= sign
        self.spent += sign
        if flag <= DOUBLE_STEP:
            return
        if flag & CAPTURE:
            self.them ^= destination >> 8 if flag == EN_PASSANT else destination
        if flag & PROMOTION:
            self.mine[PAWN] ^= destination
            self.mine[KNIGHT + (flag & 3)] ^= destination
        elif flag <= QUEENSIDE:
            path = BIT[H1] | BIT[F1] if flag == KINGSIDE else BIT[A1] | BIT[D1]
            self.mine[ROOK] ^= path
            self.us ^= path
            self.dice[ROOK] -= sign
            self.spent += sign

    def replay(self, turn: int) -> None:
        """Make moves, given on the real board, that are known to be playable."""
        while turn:
            move = (turn & MOVE_MASK) ^ self.mirror
            for kind in range(1, 7):
                if self.mine[kind] & BIT[move & 63]:
                    self.make(kind << 16 | move)
                    break
            turn >>= 16

    def pseudo_legal_moves(self) -> list[int]:
        return [self.move_of(self.steps[index]) for index in range(self.generate(0))]
