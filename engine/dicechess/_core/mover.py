"""The side to move during its turn: the pseudo-legal generator, and making and unmaking moves."""

from dicechess._core import bits, fans, geometry
from dicechess._core.board import Board
from dicechess._core.codes import (
    CAPTURE,
    EN_PASSANT,
    KING,
    KINGSIDE,
    KNIGHT,
    MIRROR,
    MOVE_MASK,
    ORDINARY,
    PAWN,
    PROMOTION,
    QUEENSIDE,
    ROOK,
    STEP_MASK,
)
from dicechess._core.geometry import (
    A1,
    ALL,
    C1,
    D1,
    F1,
    FILE_A,
    FILE_H,
    G1,
    H1,
    RANK_1,
    RANK_6,
    Bitboard,
    Square,
)

BIT = geometry.BIT
DIE = [1 << 4 * kind for kind in range(7)]  # dice are counted in one integer, four bits a face


def _span(one: Square, other: Square) -> Bitboard:
    """Two squares of the first rank, and those between them."""
    return 2 * BIT[max(one, other)] - BIT[min(one, other)]


class Mover:
    """One side's pieces and dice, as they change in the course of a turn.

    Black's board is flipped on the way in, so the rules are written once, for a side that moves
    up the board. The opponent never moves and can only lose pieces, which one bitboard records.

    Searches generate into ``fans``, a deeper ply starting where the one before it ended, so
    nothing is allocated. A mover serves one call, which is why threads share nothing.
    """

    def __init__(self, board: Board, dice: tuple[int, ...]) -> None:
        if not bits.is_compiled():  # compiled, these are arrays within the object
            # Three plies of the fullest board: 2 fans for each of 64 pieces, 18 for the pawns
            # and 2 for castling, at two words a fan, and a spare fan for ``fans.add``.
            self.fans = [0] * 890
            self.mine = [0] * 7
            self.unmoved = [0] * 4
        self._load(board, dice)

    def _load(self, board: Board, dice: tuple[int, ...]) -> None:
        self.dice = 0
        for face in dice:
            self.dice += DIE[face]
        self.spent = 0
        self.line = 0  # the moves so far, shifted to make room for the next

        white = board.white_to_move
        self.mirror = 0 if white else MIRROR
        self.us = self.view(board.white if white else board.black)
        self.them = self.view(board.black if white else board.white)
        for kind in range(1, 7):
            self.mine[kind] = self.view(board.kinds[kind]) & self.us
        self.their_king = self.view(board.kinds[KING]) & self.them
        self.chess960 = board.chess960
        self.rights = self.view(board.rights) & RANK_1
        # A side never captures on its own targets, which are on its third rank.
        self.targets = self.view(board.targets) & RANK_6
        self.unmoved[0] = self.us  # our pieces that have not moved this turn, by dice spent

    def view(self, bitboard: Bitboard) -> Bitboard:
        """A bitboard as the mover sees it."""
        return bits.flip(bitboard) if self.mirror else bitboard

    def move_of(self, line: int) -> int:
        """The latest move of a line, on the real board."""
        return (line & MOVE_MASK) ^ self.mirror

    def takes_king(self, line: int) -> bool:
        return self.their_king & BIT[line >> 6 & 63] != 0

    def dice_for(self, kind: int) -> int:
        return self.dice >> 4 * kind & 15

    # Generating moves

    def generate(self, out: list[int], end: int) -> int:
        """Every micro-move that the unspent dice allow."""
        dice = self.dice
        while dice:
            kind = bits.lsb(dice) >> 2
            dice &= ~(15 * DIE[kind])
            end = self.generate_kind(kind, out, end)
        return end

    def generate_kind(self, kind: int, out: list[int], end: int) -> int:
        line, pieces = self.line, self.mine[kind]
        if kind == PAWN:
            end = fans.of_pawns(line, pieces, self.us, self.them, self.their_king, out, end)
            return self._generate_en_passant(out, end) if self.targets else end
        end = fans.of_pieces(line, kind, pieces, self.us, self.them, out, end)
        return self._generate_castling(out, end) if kind == KING and self.rights else end

    def generate_endings(self, head: int, reach: Bitboard, out: list[int], end: int) -> int:
        """The moves that can follow each line of a fan, when only one more die can be spent.

        Most of a full walk is spent here, so an ordinary move is not made and unmade: its effect
        is worked out in locals and handed to the same generators.
        """
        moved, flag = head >> 16 & 15, head >> 12 & 15
        dice = self.dice - DIE[moved]
        kind = bits.lsb(dice) >> 2
        one_kind = dice >> 4 * kind < 16
        ordinary = one_kind and ORDINARY >> flag & 1 and not (kind == PAWN and self.targets)
        while reach:
            line = fans.first_line(head, reach)
            reach &= reach - 1
            if not ordinary:
                self.make(line)
                end = self.generate(out, end)
                self.unmake(line)
                continue
            path = BIT[line & 63] | BIT[line >> 6 & 63]
            us, them = self.us ^ path, self.them & ~path
            pieces = self.mine[kind] ^ path if kind == moved else self.mine[kind]
            if kind == PAWN:
                end = fans.of_pawns(line << 20, pieces, us, them, self.their_king, out, end)
            else:
                end = fans.of_pieces(line << 20, kind, pieces, us, them, out, end)
        return end

    def _generate_en_passant(self, out: list[int], end: int) -> int:
        """En passant needs the victim still there, an empty target square, and a capturing pawn
        that has stood beside its victim since the turn began."""
        targets = self.targets & self.them << 8 & ~(self.us | self.them)
        entitled = self.mine[PAWN] & self.unmoved[self.spent]
        head = self.line | PAWN << 16 | EN_PASSANT << 12
        end = fans.add(head | 7, (entitled & ~FILE_A) << 7 & targets, out, end)
        return fans.add(head | 9, (entitled & ~FILE_H) << 9 & targets, out, end)

    def _generate_castling(self, out: list[int], end: int) -> int:
        """Castling needs a rook die as well as the king's, and every square that king or rook
        crosses or ends on must be empty but for those two. Attacked squares do not matter."""
        unmoved = self.unmoved[self.spent]
        if not (self.dice_for(ROOK) and unmoved & self.mine[KING]):
            return end
        king, rooks = bits.lsb(self.mine[KING]), self.rights & unmoved
        while rooks:
            rook = bits.msb(rooks)
            rooks ^= BIT[rook]
            if rook > king:
                flag, king_to, rook_to = KINGSIDE, G1, F1
            else:
                flag, king_to, rook_to = QUEENSIDE, C1, D1
            crossed = _span(king, king_to) | _span(rook, rook_to)
            if not crossed & (self.us | self.them) & ~(BIT[king] | BIT[rook]):
                head = self.line | KING << 16 | flag << 12 | king
                end = fans.add(head, BIT[rook if self.chess960 else king_to], out, end)
        return end

    # Making moves

    def make(self, line: int) -> None:
        """Play the latest move of a line that the generator has just offered."""
        unmoved = self.unmoved[self.spent] & ~BIT[line & 63]
        self._toggle(line & STEP_MASK, 1)
        self.unmoved[self.spent] = unmoved
        self.line = line << 20 & ALL

    def unmake(self, line: int) -> None:
        self._toggle(line & STEP_MASK, -1)
        self.line = line & ~STEP_MASK

    def _toggle(self, step: int, sign: int) -> None:
        """Move the pieces, which done twice restores them, and spend or refund the dice."""
        kind, flag = step >> 16, step >> 12 & 15
        destination = BIT[step >> 6 & 63]
        path = BIT[step & 63] | destination
        self.mine[kind] ^= path
        self.us ^= path
        self.them ^= destination * (flag >> 2 & 1)  # the capture flag, without a branch
        self.dice -= sign * DIE[kind]
        self.spent += sign
        if not ORDINARY >> flag & 1:
            self._toggle_special(flag, destination, sign)

    def _toggle_special(self, flag: int, destination: Bitboard, sign: int) -> None:
        if flag & PROMOTION:
            self.mine[PAWN] ^= destination
            self.mine[KNIGHT + (flag & 3)] ^= destination
        elif flag == EN_PASSANT:
            self.them ^= destination | destination >> 8  # the victim is not on the target
        else:
            # The king has gone to the square that is written, which in Chess960 is the rook's.
            kingside = flag == KINGSIDE
            rook = destination if self.chess960 else BIT[H1 if kingside else A1]
            king_path = destination ^ BIT[G1 if kingside else C1]
            rook_path = rook ^ BIT[F1 if kingside else D1]
            self.mine[KING] ^= king_path
            self.mine[ROOK] ^= rook_path
            self.us ^= king_path ^ rook_path
            self.dice -= sign * DIE[ROOK]
            self.spent += sign

    def replay(self, turn: int) -> None:
        """Make moves, given on the real board, that are known to be playable."""
        while turn:
            move = (turn & MOVE_MASK) ^ self.mirror
            for kind in range(1, 7):
                if self.mine[kind] & BIT[move & 63]:
                    self.make(self.line | kind << 16 | move)
                    break
            turn >>= 16

    def follow(self, uci: str) -> int:
        """Make a move that is written in normal form, and return it. 0 if it cannot be made."""
        line = 0 if self.has_won() else self._find(uci)
        if not line:
            return 0
        self.make(line)
        return self.move_of(line)

    def has_won(self) -> bool:
        return self.their_king & ~self.them != 0

    def _find(self, uci: str) -> int:
        """The line that this move adds, or 0."""
        origin = 8 * (ord(uci[1]) - ord("1")) + ord(uci[0]) - ord("a")
        destination = 8 * (ord(uci[3]) - ord("1")) + ord(uci[2]) - ord("a")
        squares = (origin | destination << 6) ^ self.mirror
        promotion = PROMOTION + "nbrq".index(uci[4]) if len(uci) == 5 else 0
        for index in range(0, self.generate(self.fans, 0), 2):
            reach = self.fans[index + 1] & BIT[squares >> 6]
            line = fans.first_line(self.fans[index], reach) if reach else 0
            flag = line >> 12 & 15
            if line & 4095 == squares and promotion == (flag & ~CAPTURE if flag & PROMOTION else 0):
                return line
        return 0

    def pseudo_legal_moves(self) -> list[int]:
        moves = []
        for index in range(0, self.generate(self.fans, 0), 2):
            reach = self.fans[index + 1]
            while reach:
                moves.append(self.move_of(fans.first_line(self.fans[index], reach)))
                reach &= reach - 1
        return moves
